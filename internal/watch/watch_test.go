package watch

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/session"
)

// desk is an author's folder with a watcher on it. Its game is a toy: the file "main" lists the files that it
// includes, and must end in a full stop. The clock is synctest's, so the tests neither wait nor depend on the load.
type desk struct {
	*testing.T
	folder string
	news   <-chan session.Input
}

func atDesk(t *testing.T, test func(*desk)) {
	synctest.Test(t, func(t *testing.T) {
		d := &desk{T: t, folder: t.TempDir()}
		d.write("main", "one .")
		d.write("one", "1")
		_, inputs, _ := d.load()
		d.news = Start(t.Context(), inputs, lang.English, d.load)
		t.Cleanup(func() { time.Sleep(pollEvery) }) // for the watcher to stop
		test(d)
		d.expectSilence(3 * retryEvery)
	})
}

func (d *desk) path(name string) string { return filepath.Join(d.folder, name) }

func (d *desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desk) write(name, text string) { d.must(os.WriteFile(d.path(name), []byte(text), 0o644)) }

// load gives a program whose Dialect is the text of the includes.
func (d *desk) load() (*engine.Program, []string, error) {
	inputs := []string{d.path("main")}
	main, _ := os.ReadFile(inputs[0])
	names, whole := strings.CutSuffix(string(main), ".")
	if !whole {
		return nil, inputs, errors.New("no full stop")
	}
	game := &ir.Game{}
	for name := range strings.FieldsSeq(names) {
		text, err := os.ReadFile(d.path(name))
		if err != nil {
			return nil, inputs, errors.New("no " + name)
		}
		inputs, game.Dialect = append(inputs, d.path(name)), game.Dialect+string(text)
	}
	return &engine.Program{Game: game}, inputs, nil
}

const promptly = 60 * time.Millisecond

func (d *desk) next(within time.Duration) string {
	select {
	case in := <-d.news:
		if in.Kind == session.Reload {
			return "reload " + in.Program.Game.Dialect
		}
		return string(in.Text)
	case <-time.After(within):
		return "nothing"
	}
}

func (d *desk) expect(want string, within time.Duration) {
	d.Helper()
	if got := d.next(within); !strings.HasPrefix(got, want) {
		d.Fatalf("got %q, want %q", got, want)
	}
}

func (d *desk) expectSilence(duration time.Duration) {
	d.Helper()
	d.expect("nothing", duration)
}

func TestSavesInPlace(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.write("one", "22")
		d.expect("reload 22", promptly)
		d.write("main", "one one .")
		d.expect("reload 2222", promptly)
	})
}

func TestSaveThatReplacesTheFile(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.must(os.Rename(d.path("one"), d.path("one~")))
		d.expectSilence(vacancyGrace / 2)
		d.write("new", "2")
		d.must(os.Rename(d.path("new"), d.path("one")))
		d.expect("reload 2", promptly)
	})
}

func TestSaveInSteps(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.write("main", "")
		d.expectSilence(vacancyGrace / 2)
		d.write("main", "one o")
		d.expectSilence(2 * pollEvery)
		d.write("main", "one one .")
		d.expect("reload 11", promptly)
	})
}

func TestErrorsAreToldOnceForEachSave(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.write("main", "one")
		d.expect("no full stop\nThe old version is still running.", promptly)
		d.expectSilence(3 * retryEvery)
		d.write("one", "still watched")
		d.expect("no full stop", promptly)
		d.write("main", "one.")
		d.expect("reload still watched", promptly)
	})
}

func TestIncludesComeAndGo(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.must(os.Mkdir(d.path("lib"), 0o755))
		d.write("main", "two lib/three .")
		d.expect("no two", promptly)
		d.write("two", "2")
		d.expect("no lib/three", 2*retryEvery)
		d.write("lib/three", "3")
		d.expect("reload 23", 2*retryEvery)
		d.write("one", "no longer part of the game")
		d.expectSilence(retryEvery)
		d.must(os.Remove(d.path("two")))
		d.expect("no two", 2*vacancyGrace)
	})
}

func TestOtherFilesAreIgnored(t *testing.T) {
	atDesk(t, func(d *desk) { d.write(".main.swp", "an editor's own") })
}
