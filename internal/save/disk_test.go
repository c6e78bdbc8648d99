package save

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pag/engine/ir"
	"pag/internal/testenv"
)

func TestOnlyASavedGameIsReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	first, second := ir.SaveMagic+"first", ir.SaveMagic+"second"
	for _, contents := range []string{first, second} {
		if err := (Disk{}).WriteSave("game", []byte(contents)); err != nil || testenv.ReadFile(t, "game") != contents {
			t.Fatalf("saving %q: %v", contents, err)
		}
	}
	for _, contents := range []string{"a novel", "PAG", ""} {
		testenv.WriteFile(t, "other", contents)
		if err := (Disk{}).WriteSave("other", []byte(first)); !errors.Is(err, errOccupied) ||
			testenv.ReadFile(t, "other") != contents {
			t.Errorf("saving over %q: %v", contents, err)
		}
	}
	if _, err := (Disk{}).Create("game"); !errors.Is(err, fs.ErrExist) {
		t.Errorf("creating over a file: %v", err)
	}
}

func TestAFailedSaveLeavesNothingBehind(t *testing.T) {
	t.Chdir(t.TempDir())
	locked := testenv.WriteFile(t, filepath.Join("folder", "locked"), ir.SaveMagic)
	if err := os.Chmod(locked, 0o444); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]error{
		"a\x00b": ErrBadName, strings.Repeat("x", 300): ErrBadName, "nowhere/game": fs.ErrNotExist,
		locked: fs.ErrPermission, os.DevNull: errOccupied,
	} {
		if err := (Disk{}).WriteSave(name, []byte(ir.SaveMagic+"new")); !errors.Is(err, want) {
			t.Errorf("saving to %.20q: got %v, want %v", name, err, want)
		}
	}
	files, _ := filepath.Glob("*")
	if len(files) != 1 || testenv.ReadFile(t, locked) != ir.SaveMagic {
		t.Errorf("the folder has %v", files)
	}
}

func TestATildeIsTheHomeFolder(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	if err := (Disk{}).WriteSave("~/game", []byte(ir.SaveMagic)); err != nil {
		t.Fatal(err)
	}
	if data, err := (Disk{}).ReadSave("~/game"); string(data) != testenv.ReadFile(t, filepath.Join(home, "game")) {
		t.Errorf("read %q, %v", data, err)
	}
}
