//go:build unix

package term_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/sys/unix"

	"pag/internal/cli"
	"pag/internal/term"
)

// TestMain puts the programs pag and outsider on the PATH.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"pag":      func() { os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) },
		"outsider": outsider,
	})
}

// systemMessages returns a /STX section whose prompt is ">". The messages that no test reads are empty.
func systemMessages() string {
	texts := map[int]string{
		6: "Pardon?\n", 8: "You cannot.\n", 12: "Sure?", 13: "Again?", 16: "Press a key.", 30: "Y", 31: "N",
		32: "Read on...", 33: "> ", 35: "Time passes.\n",
	}
	section := "/STX\n"
	for n := range 61 {
		if section += fmt.Sprintf("/%d\n", n); texts[n] != "" {
			section += texts[n] + "\n"
		}
	}
	return section
}

// classicGame has a verb for each thing that a terminal must present.
func classicGame() string {
	var verses strings.Builder
	for n := 1; n <= 20; n++ {
		fmt.Fprintf(&verses, "Verse %d.\n\n", n)
	}
	return `/CTL
_
/VOC
NORTH 1 verb
LOOK 20 verb
COUNT 21 verb
WAIT 22 verb
SING 23 verb
TALK 24 verb
WIPE 25 verb
HURRY 26 verb
RUSH 27 verb
NAP 28 verb
SHOUT 29 verb
QUIT 30 verb
DIE 31 verb
CHANT 32 verb
HUM 33 verb
DOZE 34 verb
LANTERN 50 noun
LASER 51 noun
` + systemMessages() + `/MTX
/0
Count is 
/1
` + verses.String() + `/2
The keeper talks at great length about the tides, the gulls and the price of oil.
/3
Before.
/4
After.
/5
Danger` + "\x1b]0;title\x07\u009b2J\u202e" + `!
/OTX
/0
A laser
/LTX
/0
A hall with a lantern.

/1
A yard.

/CON
/0
NORTH 1
/1
/OBJ
/0 _ 1 _ _ LASER _
/PRO 0
LOOK _ DESC
COUNT _ PLUS 100 1
 MES 0
 PRINT 100
 NEWLINE
 DONE
WAIT _ MESSAGE 3
 ANYKEY
 MESSAGE 4
 DONE
SING _ MES 1
 DONE
CHANT _ MODE 2
 MES 1
 DONE
HUM _ TIME 1 2
 MES 1
 TIME 1 2
 DONE
TALK _ MESSAGE 2
 DONE
WIPE _ MESSAGE 3
 CLS
 MESSAGE 4
 DONE
HURRY _ TIME 1 32
 DONE
RUSH _ TIME 1 0
 DONE
NAP _ MESSAGE 3
 PAUSE 25
 BELL
 MESSAGE 4
 DONE
DOZE _ MESSAGE 3
 PAUSE 0
 PAUSE 0
 DONE
SHOUT _ CHARSET 5
 MESSAGE 5
 CHARSET 0
 DONE
QUIT _ QUIT
 END
DIE _ END
/PRO 1
/PRO 2
`
}

// superglusGame has an interrupt process, which speaks some ticks after the command ARM.
func superglusGame() string {
	return `/CTL
_
$FOREGROUND_1=ffff00
/VOC
ARM 21 verb
KEY 22 verb
ECHO 23 verb
` + systemMessages() + `/MTX
/OTX
/0
a cup
/LTX
/0
A \1golden\0 tower.

/CON
/0
/OBJ
/0 _ 1 _ _
/PRO 0
ARM _ LET 100 10 DONE
KEY _ WRITELN "Choose." GETKEY 101 WRITE "Code " PRINT 101 NEWLINE DONE
ECHO _ WRITELN "Echoed." DONE
/PRO 1
/PRO 2
/PRO INTERRUPT 3
_ _ EQ 100 1 WRITELN "A bell tolls."
_ _ GT 100 0 MINUS 100 1
`
}

// setup is how pag is started. The zero value plays the classic game on an xterm of 60 columns and 24 rows.
type setup struct {
	// folder holds the game and the state folder. Runs that share it share an autosave.
	folder, game string
	size         *pty.Winsize
	flags, env   []string
	// command replaces pag run.
	command []string
}

// player sits at a pseudo-terminal.
type player struct {
	*testing.T
	process  *exec.Cmd
	keys     *os.File
	device   *os.File
	original unix.Termios
	exited   chan struct{}

	mutex  sync.Mutex
	output []byte
	screen emulator
}

func start(t *testing.T, s setup) *player {
	t.Helper()
	s.folder, s.size = cmp.Or(s.folder, t.TempDir()), cmp.Or(s.size, &pty.Winsize{Cols: 60, Rows: 24})
	check(t, os.WriteFile(filepath.Join(s.folder, "game.sce"), []byte(cmp.Or(s.game, classicGame())), 0o644))
	if s.command == nil {
		s.command = append([]string{"pag", "run", "game.sce"}, s.flags...)
	}
	p := &player{T: t, process: exec.Command(s.command[0], s.command[1:]...), exited: make(chan struct{})}
	var err error
	p.keys, p.device, err = pty.Open()
	check(t, err)
	p.resize(s.size.Cols, s.size.Rows)
	p.original = p.modes()
	p.process.Dir = s.folder
	p.process.Env = append(os.Environ(), "TERM=xterm", "LC_ALL=C", "NO_COLOR=", "XDG_STATE_HOME="+s.folder+"/state")
	p.process.Env = append(p.process.Env, s.env...)
	p.process.Stdin, p.process.Stdout, p.process.Stderr = p.device, p.device, p.device
	p.process.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	check(t, p.process.Start())
	go p.watch()
	go func() {
		_ = p.process.Wait() // ProcessState has the result
		close(p.exited)
	}()
	t.Cleanup(func() {
		_ = p.process.Process.Kill() // as a rule it is still running
		<-p.exited
		p.device.Close()
		p.keys.Close()
	})
	return p
}

// play starts a game beside the other tests, and waits for its first prompt.
func play(t *testing.T, s setup) *player {
	t.Helper()
	t.Parallel()
	p := start(t, s)
	p.sees(".\n>")
	return p
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (p *player) watch() {
	buffer := make([]byte, 4096)
	for {
		n, err := p.keys.Read(buffer)
		p.mutex.Lock()
		p.output = append(p.output, buffer[:n]...)
		p.screen.feed(buffer[:n])
		p.mutex.Unlock()
		if err != nil {
			return
		}
	}
}

func (p *player) resize(columns, rows uint16) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.screen.columns, p.screen.rows = int(columns), int(rows)
	check(p.T, pty.Setsize(p.keys, &pty.Winsize{Cols: columns, Rows: rows}))
}

func (p *player) modes() unix.Termios {
	modes, err := unix.IoctlGetTermios(int(p.keys.Fd()), term.GetModes)
	check(p.T, err)
	return *modes
}

func (p *player) types(keys string) {
	p.Helper()
	_, err := p.keys.WriteString(keys)
	check(p.T, err)
}

// seen returns the screen, all the text with the scrollback, and the bytes that were sent.
func (p *player) seen() (screen, all, raw string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.screen.text(p.screen.top), p.screen.text(0), string(p.output)
}

// until waits for a condition. Only a failure takes long.
func (p *player) until(what string, holds func() bool) {
	p.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			_, all, _ := p.seen()
			p.Fatalf("waited in vain for %s; the terminal has:\n%s", what, all)
		}
	}
}

// sees waits until the text on the terminal ends so.
func (p *player) sees(ending string) {
	p.Helper()
	p.until(fmt.Sprintf("the ending %q", ending), func() bool {
		_, all, _ := p.seen()
		return strings.HasSuffix(all, ending)
	})
}

// saw waits until a text is anywhere on the terminal.
func (p *player) saw(text string) {
	p.Helper()
	p.until(fmt.Sprintf("%q", text), func() bool {
		_, all, _ := p.seen()
		return strings.Contains(all, text)
	})
}

// gets types some keys, and waits until the text on the terminal ends so.
func (p *player) gets(keys, ending string) {
	p.Helper()
	p.types(keys)
	p.sees(ending)
}

// wasSent checks whether some bytes have been sent to the terminal.
func (p *player) wasSent(bytes string, want bool) {
	p.Helper()
	if _, _, raw := p.seen(); strings.Contains(raw, bytes) != want {
		p.Errorf("sent %q: %v, want %v, in %q", bytes, !want, want, raw)
	}
}

func (p *player) hasScreen(want string) {
	p.Helper()
	if screen, _, _ := p.seen(); screen != want {
		p.Errorf("the screen has:\n%s\nwant:\n%s", screen, want)
	}
}

// exits waits for pag to end, and checks its status and that it has left the terminal as it found it.
func (p *player) exits(status int) {
	p.Helper()
	p.until("pag to exit", func() bool {
		select {
		case <-p.exited:
			return true
		default:
			return false
		}
	})
	if got := p.process.ProcessState.ExitCode(); got != status {
		p.Errorf("exit status %d, want %d", got, status)
	}
	if status >= 0 && p.modes() != p.original {
		p.Errorf("the terminal's modes are %+v, want %+v", p.modes(), p.original)
	}
}
