package autosave

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pag/engine/ir"
	"pag/internal/source"
)

func TestASlowDiskGetsOnlyTheLatestPosition(t *testing.T) {
	var stored []string
	began, release := make(chan bool, 3), make(chan bool)
	w := writer{store: func(data []byte) error {
		began <- true
		<-release
		stored = append(stored, string(data))
		return nil
	}}
	w.put([]byte("first"))
	<-began
	w.put([]byte("second"))
	written := w.put([]byte("third"))
	close(release)
	<-written
	if want := []string{"first", "third"}; !slices.Equal(stored, want) {
		t.Errorf("stored %q, want %q", stored, want)
	}
}

func TestAGameHasOneSlotHoweverItIsNamed(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("XDG_STATE_HOME", "relative")
	if err := os.WriteFile("game.sce", nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("game.sce", "link.sce"); err != nil {
		t.Skipf("skipped: %v", err)
	}
	pathFor := func(name string) string {
		s, err := slotFor(ir.NewGame("test", source.NewFile(name, nil)))
		if err != nil {
			t.Fatal(err)
		}
		return s.latest
	}
	path := pathFor("game.sce")
	if !filepath.IsAbs(path) {
		t.Errorf("%s depends on the working folder", path)
	}
	if pathFor("./game.sce") != path || pathFor("link.sce") != path || pathFor("other/game.sce") == path {
		t.Errorf("%s is not the slot of that file and no other", path)
	}
}
