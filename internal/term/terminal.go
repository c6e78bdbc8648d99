// Package term is the [session.Console] of a person at a terminal.
//
// The terminal stays in raw mode, and everything happens on the session's goroutine:
//
//	game ──> screen: styles, wraps and counts rows ──> standard output
//	standard input ──> keyboard: a queue of keys ──> a pause, a wait for a key, or a line editor
//
// Only the keyboard reads the terminal. The line editor is handed one key at a time, so it never holds a key that was
// meant for something else, and it can be closed in mid-word when a clock runs out or the game has something to say.
// What was typed is then kept as a draft, and the next editor opens with it.
package term

import (
	"bytes"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/peterh/liner"
	xterm "golang.org/x/term"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/session"
)

// DefaultWidth is a width at which prose is easy to read.
const DefaultWidth = 80

// Options are the player's wishes.
type Options struct {
	// Width is the most columns that text may take, or 0 for all that the terminal has.
	Width int
	// Plain sends no escape codes and writes nothing twice, which suits a screen reader.
	Plain    bool
	Language lang.Language
}

// Terminal is standard input and output. Its methods are for one goroutine.
type Terminal struct {
	options  Options
	device   *device
	screen   *screen
	keyboard *keyboard
	game     game
	palette  palette
	style    int32
	view     []byte // the last one shown
	words    completer
	line     line
	keyClock session.Clock
	hinting  bool // the screen's row is pag's own request for a key

	// fatal has the signals that end play, and continued the news that pag was stopped and is running again.
	fatal, continued chan os.Signal
	// gone says that the player has left, and signal what drove them off, if anything did.
	gone   bool
	signal syscall.Signal
}

// game is what the terminal knows of the game being played.
type game struct {
	session *session.Session
	program *engine.Program
	// unpaged and pageSeconds are nil if the game has no say in paging.
	unpaged, pageSeconds func(*engine.Machine) int32
}

// Available reports whether in and out are standard input and output, and both are terminals.
func Available(in io.Reader, out io.Writer) bool {
	return in == os.Stdin && out == os.Stdout &&
		xterm.IsTerminal(int(os.Stdin.Fd())) && xterm.IsTerminal(int(os.Stdout.Fd()))
}

// Open takes over the terminal, until [Terminal.Close].
func Open(options Options) (*Terminal, error) {
	device, err := openDevice()
	if err != nil {
		return nil, err
	}
	options.Plain = options.Plain || !liner.TerminalSupported() || !device.takesEscapes
	t := &Terminal{
		options:   options,
		device:    device,
		keyboard:  newKeyboard(os.Stdin),
		palette:   newPalette(nil, options.Plain),
		line:      line{drafts: map[session.Want]draft{}},
		fatal:     make(chan os.Signal, 1),
		continued: make(chan os.Signal, 1),
	}
	t.screen = newScreen(os.Stdout, options, t.more)
	signal.Notify(t.fatal, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	notifyContinued(t.continued)
	if err := device.makeRaw(); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// Close ends the last line, and gives the terminal back as it was found.
func (t *Terminal) Close() {
	t.withdrawEditor()
	t.screen.endLine()
	_ = t.screen.flush() // a terminal that has been closed needs no more
	t.device.restore()
	signal.Stop(t.fatal)
	signal.Stop(t.continued)
}

// Signal returns the signal that ended play, or 0 if none did. Ctrl-C counts as SIGINT.
func (t *Terminal) Signal() syscall.Signal { return t.signal }

// Follow names the session that is about to play here. Its game decides the styles, the paging and the completions.
func (t *Terminal) Follow(s *session.Session) { t.game = game{session: s} }

// refresh catches up with the size of the window and with the game, either of which may change at any time.
func (t *Terminal) refresh() {
	columns, rows, _ := xterm.GetSize(int(os.Stdout.Fd())) // a size that is unknown is 0
	t.screen.resize(columns, rows)
	if t.game.session == nil || t.game.session.Machine().Program() == t.game.program {
		return
	}
	program := t.game.session.Machine().Program()
	evaluator := func(e ir.Expr) func(*engine.Machine) int32 {
		if e.Node == nil {
			return nil
		}
		return program.Evaluator(e)
	}
	state := program.Game.State
	t.game = game{t.game.session, program, evaluator(state.Unpaged), evaluator(state.PageSeconds)}
	t.palette = newPalette(program.Game.Presentation.Styles, t.options.Plain)
	t.words.setGame(program.Game, t.game.session.SlashCommands())
}

// value returns what one of the game's evaluators gives now, or 0 if there is none.
func (g *game) value(evaluator func(*engine.Machine) int32) int32 {
	if evaluator == nil {
		return 0
	}
	return evaluator(g.session.Machine())
}

// makeWay readies the screen for output, which may come while the player is typing.
func (t *Terminal) makeWay() {
	t.withdrawEditor()
	if t.hinting {
		t.screen.erase()
		t.screen.dropRow()
		t.hinting = false
	}
	t.refresh()
}

// Print shows the game's text.
func (t *Terminal) Print(text []byte) {
	if len(text) == 0 || t.gone {
		return
	}
	t.makeWay()
	t.words.learn(string(text))
	t.screen.write(string(text), t.palette.game[t.style])
}

// View shows the room view as a paragraph of its own, if it has changed or is forced. Its first line stands out.
func (t *Terminal) View(text []byte, forced bool) {
	if t.gone || !forced && bytes.Equal(text, t.view) {
		return
	}
	t.view = append(t.view[:0], text...)
	t.makeWay()
	t.words.learn(string(text) + "\n")
	place, rest, _ := strings.Cut(string(text), "\n\n")
	t.screen.endParagraph()
	t.screen.write(place, t.palette.heading)
	t.screen.endLine()
	t.screen.write(strings.ReplaceAll(rest, "\n\n", "\n"), "")
	t.screen.endParagraph()
}

// Notify presents an event, unless it is about pictures or sound.
func (t *Terminal) Notify(event engine.Event) {
	if t.gone {
		return
	}
	switch event.Kind {
	case ir.EventClear:
		t.makeWay()
		t.screen.clear()
	case ir.EventStyle:
		if t.style = event.A; t.style < 0 || t.style >= ir.NumStyles {
			t.style = 0
		}
	case ir.EventPause:
		t.pause(time.Duration(event.A) * time.Millisecond)
	case ir.EventBell:
		t.screen.ring()
	}
}

// Note shows pag's own words.
func (t *Terminal) Note(text string) { t.say(text, t.palette.note) }

// Warn shows a failure.
func (t *Terminal) Warn(text string) { t.say(text, t.palette.warning) }

func (t *Terminal) say(text string, look look) {
	t.makeWay()
	t.screen.endLine()
	for line := range strings.Lines(text + "\n") {
		t.screen.writeHanging(line, look)
	}
}

// Playing reports false: there is no sound.
func (t *Terminal) Playing(int32) bool { return false }

// Read waits for the player.
func (t *Terminal) Read(wait session.Wait) (session.Input, error) {
	if t.gone || wait.For == session.Farewell {
		return session.Input{}, io.EOF
	}
	var in session.Input
	if wait.For == session.AnyKey || wait.For == session.Key {
		in = t.readKey(wait)
	} else {
		in = t.readLine(wait)
	}
	if t.gone {
		return session.Input{}, io.EOF
	}
	return in, nil
}

// TypedAhead reports whether a whole line is waiting to be read, so that the player is not waiting for a prompt.
func (t *Terminal) TypedAhead() bool { return t.keyboard.holds(keyEnter) }
