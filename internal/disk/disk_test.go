//go:build unix

package disk

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
	"testing"

	"pag/internal/testenv"
)

func TestMain(m *testing.M) {
	syscall.Umask(0o027)
	m.Run()
}

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestReplaceRespectsPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("private", nil, 0o600), os.WriteFile("script", nil, 0o600))
	for _, c := range []struct {
		path       string
		mode, want fs.FileMode
	}{{"new", 0o666, 0o640}, {"private", 0o666, 0o600}, {"script", 0o777, 0o710}} {
		check(t, Replace(c.path, []byte("data"), c.mode))
		if info, err := os.Stat(c.path); err != nil || info.Mode() != c.want {
			t.Errorf("%s: got %v, %v, want mode %v", c.path, info, err, c.want)
		}
	}
}

func TestReplaceFollowsLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.MkdirAll("far/away", 0o755), os.Symlink("far/away", "near"), os.Symlink("../target", "near/link"),
		os.Symlink("near/link", "first"))
	for _, contents := range []string{"made", "replaced"} {
		check(t, Replace("first", []byte(contents), 0o666))
		if got := testenv.ReadFile(t, "far/target"); got != contents {
			t.Errorf("the links lead to %q, want %q", got, contents)
		}
	}
}

func TestReplaceSaysWhyNot(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("locked", nil, 0o444), os.Symlink("loop", "loop"), syscall.Mkfifo("pipe", 0o600))
	for path, want := range map[string]error{
		"locked": fs.ErrPermission, "loop": syscall.ELOOP, "pipe": ErrNotRegular, ".": syscall.EISDIR,
		"": fs.ErrNotExist, "no/file": fs.ErrNotExist, "no/": fs.ErrNotExist, "locked/file": syscall.ENOTDIR,
	} {
		if err := Replace(path, []byte("data"), 0o666); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", path, err, want)
		}
	}
}
