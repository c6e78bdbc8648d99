//go:build unix

package term_test

import (
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"

	"pag/engine"
	"pag/internal/load"
	"pag/internal/session"
	"pag/internal/term"
	"pag/internal/testenv"
)

const (
	up, left, home, del = "\x1b[A", "\x1b[D", "\x1b[H", "\x1b[3~"
	ctrlC, ctrlD, ctrlZ = "\x03", "\x04", "\x1a"
	ctrlU, backspace    = "\x15", "\x7f"
)

func TestEditingAndHistory(t *testing.T) {
	p := play(t, setup{})
	p.gets("xyontz"+backspace+left+left+"u"+home+del+ctrlD+"c", "> count")
	p.gets("\r", "> count\nCount is 1\n>")
	p.gets(up+"\x1b[1;2A\r", "> count\nCount is 2\n>")
	p.gets("talk"+ctrlU+"\x12ou\r", "> count\nCount is 3\n>")
	p.gets("count "+strings.Repeat("x ", 40)+"end\r", " x end\nCount is 4\n>")
	p.saw("> count x x")
}

func TestOverlongPasteIsRefused(t *testing.T) {
	p := play(t, setup{})
	p.gets(strings.Repeat("x", 50_000)+"\rcount\r", "characters\n> count\nCount is 1\n>")
}

func TestCompletionSpoilsNothing(t *testing.T) {
	p := play(t, setup{})
	p.gets("cou\tla\t\r", "> count lantern\nCount is 1\n>")
	p.gets("count las\t!", "> count las!")
	p.gets(ctrlU+"/und\t\r", "> /undo\nUndone: count lantern\nA hall with a lantern.\n>")
}

func TestWrappingFollowsTheWindow(t *testing.T) {
	p := play(t, setup{size: &pty.Winsize{Cols: 40, Rows: 24}, flags: []string{"--width", "50"}})
	p.gets("talk\r", "The keeper talks at great length about\nthe tides, the gulls and the price of\noil.\n>")
	p.resize(120, 24)
	p.gets("talk\r", "The keeper talks at great length about the tides,\nthe gulls and the price of oil.\n>")
	p.resize(8, 24)
	p.gets("count\r", "Count is\n1\n>")
}

func TestPaging(t *testing.T) {
	p := play(t, setup{size: &pty.Winsize{Cols: 40, Rows: 9}})
	p.gets("sing\r", "Verse 8.\nRead on...")
	p.hasScreen("Verse 1.\nVerse 2.\nVerse 3.\nVerse 4.\nVerse 5.\nVerse 6.\nVerse 7.\nVerse 8.\nRead on...")
	p.gets(" ", "Verse 16.\nRead on...")
	p.gets("x", "Verse 20.\n>")
	p.saw("Verse 8.\nVerse 9.")

	p.gets("sing\rcount\r", "Verse 20.\n> count\nCount is 1\n>")
	p.gets("chant\r", "Verse 20.\n>")
}

func TestPagingTimesOut(t *testing.T) {
	p := play(t, setup{size: &pty.Winsize{Cols: 40, Rows: 15}})
	p.types("hum\r")
	p.saw("Verse 20.")
	p.wasSent("Read on...", true)
}

func TestClearingLosesNothing(t *testing.T) {
	p := play(t, setup{})
	p.gets("north\r", "A yard.\n>")
	p.hasScreen("A yard.\n>")
	p.saw("A hall with a lantern.\n> north")
	p.gets("wipe\r", "After.\n>")
	p.hasScreen("A yard.\n> wipe\nBefore.\n\nAfter.\n>")
	p.gets("count\rlook\r", "Count is 1\n> look\n\nA yard.\n>")
}

func TestAnyKey(t *testing.T) {
	p := play(t, setup{})
	for i, key := range []string{"x", " ", "\r", up, "ñ", "\x1b"} {
		p.gets("wait\r", "Before.\nPress a key.")
		p.gets(key, "Press a key.\nAfter.\n>")
		p.gets("count\r", fmt.Sprintf("After.\n> count\nCount is %d\n>", i+1))
	}
}

func TestTypedAheadCommandsAreNotEaten(t *testing.T) {
	p := play(t, setup{})
	p.gets("wait\r\ncount\r\nwait\ncount\n", "After.\n> count\nCount is 2\n>")
	p.gets("wait\r", "Press a key.")
	p.gets("count\r", "After.\n> count\nCount is 3\n>")
	p.gets("wait\rcou", "Press a key.")
	p.gets("n", "After.\n> coun")
	p.gets("t\r", "Count is 4\n>")
}

func TestACommandGetsBackTheLetterThatAPauseTook(t *testing.T) {
	p := play(t, setup{})
	for _, c := range []struct{ key, rest, want string }{
		{"c", "ount\r", "> count\nCount is 1\n>"},
		{"c", "count\r", "> count\nCount is 2\n>"},
		{"x", "ount\r", "> ount\nPardon?\n>"},
		{"/", "redo\r", "> /redo\nThere is nothing to redo.\n>"},
	} {
		p.gets("wait\r", "Press a key.")
		p.gets(c.key, "After.\n>")
		p.gets(c.rest, c.want)
	}
	p.gets("wait. die\r", "Press a key.")
	p.gets("/", "Again?>")
	p.types("undo\r")
	p.saw("Undone: wait. die")
}

func TestLongPaste(t *testing.T) {
	p := play(t, setup{})
	p.gets(strings.Repeat("wait\rcount\rxyzzy xyzzy xyzzy\r", 200)+"count\r", "Count is 201\n>")
}

func TestGetKey(t *testing.T) {
	p := play(t, setup{game: superglusGame()})
	for key, code := range map[string]int{"A": 65, "ñ": 241, "€": 63, "\r": -6, up: -4, "\x1bOQ": -18, backspace: -7} {
		p.gets("key\r", "Choose.\n[Press a key]")
		p.gets(key, fmt.Sprintf("Choose.\nCode %d\n>", code))
	}
}

func TestPauseAndBell(t *testing.T) {
	p := play(t, setup{})
	began := time.Now()
	p.types("nap\r")
	p.saw("Before.")
	p.gets("count\r", "After.\n> count\nCount is 1\n>")
	if waited := time.Since(began); waited < 500*time.Millisecond {
		t.Errorf("PAUSE 25 took %v", waited)
	}
	p.wasSent("\a", true)
	p.gets("doze\r", "Before.")
	p.types(ctrlC)
	p.exits(130)
}

func TestTimeoutInMidWordKeepsTheText(t *testing.T) {
	p := play(t, setup{})
	p.gets("hurry\rcot"+left, "Time passes.\n> cot")
	p.types("un\r")
	p.saw("Time passes.\n> count\nCount is 1")
}

func TestTextThatATimeoutDropsIsInTheHistory(t *testing.T) {
	p := play(t, setup{})
	p.types("rush\rcou")
	p.saw("> cou\nTime passes.\n>")
	p.types(up + "nt\r")
	p.saw("> count\nCount is 1")
}

func TestInterruptSpeaksAboveTheLine(t *testing.T) {
	p := play(t, setup{game: superglusGame()})
	p.gets("arm\reo"+left, "> arm\nA bell tolls.\n> eo")
	p.gets("ch\r", "> arm\nA bell tolls.\n> echo\nEchoed.\n>")
}

func TestStyles(t *testing.T) {
	p := play(t, setup{})
	p.gets("shout\r", "!\n>")
	p.wasSent("\x1b[1;38;5;160mDanger", true)
	for _, control := range []string{"\x1b]", "\a", "\u009b", "\u202e"} {
		p.wasSent(control, false)
	}
}

func TestSuperglusColours(t *testing.T) {
	play(t, setup{game: superglusGame()}).wasSent("A \x1b[38;5;100mgolden\x1b[m tower", true)
}

func TestNoColor(t *testing.T) {
	p := play(t, setup{env: []string{"NO_COLOR=1"}})
	p.gets("shout\r", "!\n>")
	p.wasSent("\x1b[1mDanger", true)
	p.wasSent("38;5", false)
}

func TestPlainTerminals(t *testing.T) {
	for name, s := range map[string]setup{"flag": {flags: []string{"--plain"}}, "dumb": {env: []string{"TERM=dumb"}}} {
		t.Run(name, func(t *testing.T) {
			s.size = &pty.Winsize{Cols: 40, Rows: 9}
			p := play(t, s)
			p.gets("sing\r", "Verse 20.\n>")
			p.gets("shout\rlook\r", "> look\n\nA hall with a lantern.\n>")
			p.gets("wait\r", "Press a key.")
			p.gets("x", "After.\n>")
			p.gets("cox"+backspace+"u\t\r", "> count\nCount is 1\n>")
			p.gets(up+"\r", "> count\nCount is 2\n>")
			p.wasSent("\x1b", false)
			if _, _, raw := p.seen(); strings.Count(raw, "sing") != 1 || strings.Count(raw, "\r") != strings.Count(raw, "\r\n") {
				t.Errorf("something was written twice in %q", raw)
			}
			p.types(ctrlD)
			p.exits(0)
		})
	}
}

func TestTerminalWithNoSize(t *testing.T) {
	p := play(t, setup{size: &pty.Winsize{}})
	p.gets("talk\r", "the price of\noil.\n>")
	p.gets("sing\r", "Verse 20.\n>")
	p.resize(40, 24)
	p.gets("count\rount"+home+"c\r", "> count\nCount is 2\n>")
}

func TestUndoAfterTheEnd(t *testing.T) {
	p := play(t, setup{})
	p.gets("count\rdie\r", "Again?>")
	p.gets("/undo\r", "Undone: die\nA hall with a lantern.\n>")
	p.gets("count\r", "Count is 2\n>")
	p.types("die\rn\r")
	p.exits(0)
}

func TestEveryWayOutRestoresTheTerminal(t *testing.T) {
	for _, way := range []struct {
		name, keys, before string
		signal             syscall.Signal
		status             int
	}{
		{name: "Ctrl-D", keys: ctrlD},
		{name: "slash quit", keys: "/quit\r"},
		{name: "Ctrl-C in a word", keys: "cou" + ctrlC, status: 130},
		{name: "Ctrl-C at ANYKEY", before: "wait\r", keys: ctrlC, status: 130},
		{name: "SIGTERM", signal: syscall.SIGTERM, status: 143},
		{name: "SIGHUP at ANYKEY", before: "wait\r", signal: syscall.SIGHUP, status: 129},
	} {
		t.Run(way.name, func(t *testing.T) {
			p := play(t, setup{})
			if p.modes() == p.original {
				t.Error("the terminal is not in raw mode")
			}
			if way.before != "" {
				p.gets(way.before, "Press a key.")
			}
			if p.types(way.keys); way.signal != 0 {
				check(t, p.process.Process.Signal(way.signal))
			}
			p.exits(way.status)
		})
	}
}

func TestRunawayAtTheStartRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	p := start(t, setup{game: classicGame() + "_ _ PROCESS 3\n/PRO 3\n_ _ PROCESS 4\n/PRO 4\n_ _ PROCESS 3\n"})
	p.exits(1)
	p.saw("game.sce:")
}

func TestSuspend(t *testing.T) {
	t.Parallel()
	// Unlike bash, dash leaves the terminal's modes to the job that stops.
	p := start(t, setup{command: []string{testenv.Program(t, "dash", "sh"), "-i"}, env: []string{"PS1=shell$ ", "ENV="}})
	p.sees("shell$")
	p.gets("pag run game.sce\r", "lantern.\n>")
	p.gets("cou", "> cou")
	p.gets(ctrlZ, "shell$")
	if p.modes() != p.original {
		t.Error("the shell has the terminal in raw mode")
	}
	p.gets("fg\r", "> cou")
	p.gets("nt\r", "> count\nCount is 1\n>")
	p.gets("/quit\r", "to carry on.\nshell$") // killing the shell would leave pag writing its autosave
}

func TestRoomView(t *testing.T) {
	t.Parallel()
	p := start(t, setup{game: `Greeting "Hello.$n"; Startroom kitchen; Noun cheese; Verb sing;
Room kitchen (d:cellar) "warm kitchen"; cellar (u:kitchen) "cold cellar";
Item cheese =cheese @cellar "Old cheese";
Action sing: => "La.$n";
`})
	const prompt = "Tell me what to do:"
	p.sees(prompt)
	p.gets("d\r", "cold cellar.\nVisible items here: Old cheese.\nObvious exits: Up\n\n"+prompt)
	p.gets("sing\r", prompt+" sing\nLa.\n"+prompt)
}

// outsider plays the classic game at the terminal, and gives it an order from outside on SIGUSR1.
func outsider() {
	signals, outside := make(chan os.Signal, 1), make(chan session.Input)
	signal.Notify(signals, syscall.SIGUSR1)
	go func() {
		<-signals
		outside <- session.Input{Kind: session.Order, Text: []byte("/look")}
	}()
	terminal, err := term.Open(term.Options{})
	if err != nil {
		panic(err)
	}
	defer terminal.Close()
	program := engine.Compile(load.Text("game.sce", classicGame()).Game)
	s := session.New(program, terminal, session.Options{Outside: outside})
	terminal.Follow(s)
	if err := s.Play(); err != nil {
		panic(err)
	}
}

func TestInputFromOutsideKeepsTheLine(t *testing.T) {
	p := play(t, setup{command: []string{"outsider"}})
	p.gets("count\rcou", "Count is 1\n> cou")
	check(t, p.process.Process.Signal(syscall.SIGUSR1))
	p.sees("Count is 1\nA hall with a lantern.\n> cou")
	p.gets("nt\r", "> count\nCount is 2\n>")
}
