//go:build unix

package term_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const offer = "Resume it? [Y/n]"

// autosaves returns the paths of the latest autosaves in a test's folder.
func autosaves(t *testing.T, folder string) []string {
	paths, err := filepath.Glob(filepath.Join(folder, "state", "pag", "game.sce-????????????????.sav"))
	check(t, err)
	return paths
}

// leftAfterCounting returns a folder where a game was left unfinished, with the count at 1.
func leftAfterCounting(t *testing.T) string {
	folder := t.TempDir()
	p := play(t, setup{folder: folder})
	p.gets("count\r", "Count is 1\n>")
	p.gets(ctrlD, "Run it again to carry on.")
	p.exits(0)
	return folder
}

// answer starts pag in a folder, and answers its offer to resume.
func answer(t *testing.T, folder, keys, ending string) *player {
	t.Helper()
	p := start(t, setup{folder: folder})
	p.sees(offer)
	p.gets(keys, ending)
	return p
}

func TestResumeAfterASignal(t *testing.T) {
	for signal, status := range map[syscall.Signal]int{syscall.SIGKILL: -1, syscall.SIGHUP: 129, syscall.SIGINT: 130} {
		t.Run(signal.String(), func(t *testing.T) {
			folder := t.TempDir()
			p := play(t, setup{folder: folder})
			position := func() []byte {
				p.until("an autosave", func() bool { return len(autosaves(t, folder)) == 1 })
				data, err := os.ReadFile(autosaves(t, folder)[0])
				check(t, err)
				return data
			}
			first := position()
			p.gets("north\r", "A yard.\n>")
			p.until("a new autosave", func() bool { return !bytes.Equal(position(), first) }) // the disk may be slow
			check(t, p.process.Process.Signal(signal))
			p.exits(status)
			answer(t, folder, "\r", "A yard.\n>")
		})
	}
}

func TestResumeInTheMiddleOfATurn(t *testing.T) {
	folder := leftAfterCounting(t)
	p := answer(t, folder, "y\r", "lantern.\n>")
	p.gets("wait\r", "Press a key.")
	p.types(ctrlC)
	p.exits(130)
	p = answer(t, folder, "y\r", "Press a key.")
	p.gets(" count\r", "After.\n> count\nCount is 2\n>")
}

func TestAutosaveIsPrivate(t *testing.T) {
	path := autosaves(t, leftAfterCounting(t))[0]
	for _, name := range []string{path, filepath.Dir(path)} {
		info, err := os.Stat(name)
		if check(t, err); info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", name, info.Mode())
		}
	}
}

func TestASlipAtTheOfferLosesNothing(t *testing.T) {
	folder := leftAfterCounting(t)
	p := answer(t, folder, "north\r", "north\nYou left this game unfinished. "+offer)
	p.types(ctrlC)
	p.exits(130)

	p = answer(t, folder, "n\r", "lantern.\n>")
	p.types(ctrlD)
	p.exits(0)

	p = answer(t, folder, "n\r", "lantern.\n>")
	p.gets("north\r", "A yard.\n>")
	p.types(ctrlD)
	p.exits(0)

	p = answer(t, folder, "y\r", "A yard.\n>")
	p.gets("/resume\rcount\r", "Count is 2\n>")
}

func TestTwoWindowsLoseNeitherGame(t *testing.T) {
	folder := t.TempDir()
	first := play(t, setup{folder: folder})
	first.gets("count\r", "Count is 1\n>")
	first.until("an autosave", func() bool { return len(autosaves(t, folder)) > 0 })
	second := answer(t, folder, "n\r", "lantern.\n>")
	second.gets("count\rcount\rcount\r", "Count is 3\n>")
	for _, p := range []*player{second, first} {
		p.types(ctrlD)
		p.exits(0)
	}
	p := answer(t, folder, "y\rcount\r", "Count is 2\n>")
	p.gets("/resume\rcount\r", "Count is 4\n>")
}

func TestAnEndedGameIsNotOffered(t *testing.T) {
	for name, keys := range map[string]string{"death": "die\r" + ctrlD, "quit": "quit\ry\rn\r"} {
		t.Run(name, func(t *testing.T) {
			folder := leftAfterCounting(t)
			p := answer(t, folder, "y\r", "lantern.\n>")
			p.types(keys)
			p.exits(0)
			start(t, setup{folder: folder}).sees("lantern.\n>")
		})
	}
}

func TestGamesDoNotShareAnAutosave(t *testing.T) {
	folder := leftAfterCounting(t)
	start(t, setup{env: []string{"XDG_STATE_HOME=" + folder + "/state"}}).sees("lantern.\n>")
	start(t, setup{folder: folder, game: superglusGame()}).sees("tower.\n>")
}

func TestAutosaveIsLeftAlone(t *testing.T) {
	folder := leftAfterCounting(t)
	p := start(t, setup{folder: folder, flags: []string{"--no-autosave"}})
	p.sees("lantern.\n>")
	p.gets("count\rdie\r", "Count is 1\n> die\nAgain?>")

	piped := exec.Command("pag", "run", "game.sce")
	piped.Dir, piped.Env = folder, p.process.Env
	piped.Stdin = strings.NewReader("count\ndie\n")
	if output, err := piped.Output(); err != nil || !strings.Contains(string(output), "Count is 1") {
		t.Errorf("plain mode gave %q, %v", output, err)
	}
	answer(t, folder, "y\rcount\r", "Count is 2\n>")
}

func TestDamagedAutosave(t *testing.T) {
	folder := leftAfterCounting(t)
	check(t, os.Truncate(autosaves(t, folder)[0], 40))
	p := start(t, setup{folder: folder})
	p.sees("lantern.\n>")
	p.saw("damaged")
}

func TestUnwritableFolderIsSaidOnce(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, "state"), nil, 0o644))
	p := start(t, setup{folder: folder})
	p.saw("lantern.")
	p.types("count\r")
	p.saw("Count is 1")
	p.types("count\r" + ctrlD)
	p.exits(0)
	p.saw("Count is 2")
	p.saw("cannot be saved automatically")
	if _, all, _ := p.seen(); strings.Count(all, "cannot be saved") != 1 || strings.Contains(all, "is saved") {
		t.Errorf("the terminal has:\n%s", all)
	}
}
