package record

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/save"
	"pag/internal/session"
)

var msgStopped = lang.Text{
	En: "The recording has stopped (%v), but play goes on.",
	Es: "La grabación se ha detenido (%v), pero la partida sigue.",
}

// Recorder is a console that writes down what passes through another. Its file is up to date whenever the game waits.
type Recorder struct {
	session.Console
	out  *bufio.Writer
	tape *tape
	// ticks have printed nothing, and are not yet written.
	ticks int32
	// offRecord says that the last input was left out, and so is what is printed until the next wait.
	offRecord bool
	reloaded  *engine.Program
	language  lang.Language
	// warned says that the player knows that the file cannot be written.
	warned bool
}

// NewRecorder starts a recording of a session that is yet to be made. It takes the settings from the options, and
// adjusts those so that the play can be repeated.
func NewRecorder(out io.Writer, console session.Console, options *session.Options, game string, debug bool) *Recorder {
	r := &Recorder{Console: console, out: bufio.NewWriter(out), tape: newTape(), language: options.Language}
	play := options.Engine
	header := Header{Game: game, Seed: play.Seed, Dice: play.Dice, Name: play.Name, Debug: debug}
	if options.From != nil {
		header.From = options.From.Encode()
	}
	header.writeSettings(r.out)
	options.Reseed, options.Files = false, &notedFiles{options.Files, save.Memory{}, r.out}
	return r
}

// Print shows text, and records it.
func (r *Recorder) Print(text []byte) {
	r.Console.Print(text)
	r.tape.Print(text)
}

// View shows the room view, and records it as plain mode would print it.
func (r *Recorder) View(text []byte, forced bool) {
	r.Console.View(text, forced)
	r.tape.View(text, forced)
}

// Notify passes an event on.
func (r *Recorder) Notify(event engine.Event) {
	r.Console.Notify(event)
	r.tape.Notify(event)
}

// Playing reports false, as it does in a replay.
func (r *Recorder) Playing(int32) bool { return false }

// Read writes the last response, waits for the player, and writes the input.
func (r *Recorder) Read(wait session.Wait) (session.Input, error) {
	if err := r.writeResponse(); err != nil && !r.warned {
		r.warned = true
		return session.Input{Kind: session.Notice, Text: []byte(msgStopped.With(err).In(r.language))}, nil
	}
	got, err := r.Console.Read(wait)
	if err != nil {
		return got, err
	}
	in, counts := inputOf(wait, got)
	r.offRecord = !counts
	switch {
	case got.Kind == session.Reload:
		r.reloaded = got.Program
	case !counts:
	case in.kind == ticked:
		if r.ticks++; r.ticks == maxTicks {
			r.writeTicks()
		}
	default:
		r.writeTicks()
		fmt.Fprintln(r.out, in)
	}
	_ = r.out.Flush() // now, in case the game never comes back from this input. The writer keeps any error
	return got, nil
}

// inputOf returns what a console gave as a step's input, and whether it has any effect on the game's course.
func inputOf(wait session.Wait, got session.Input) (input, bool) {
	switch got.Kind {
	case session.Typed, session.Order:
		in := input{kind: typed, text: string(got.Text)}
		return in, utf8.RuneCount(got.Text) <= ir.MaxLine && (!isOver(wait) || in.isSlashCommand())
	case session.Pressed:
		if wait.For == session.AnyKey {
			return input{kind: pressedAny}, true
		}
		return input{kind: pressed, number: got.Key}, true
	case session.Timeout:
		return input{kind: timedOut}, true
	case session.Tick:
		return input{kind: ticked}, true
	default:
		return input{}, false
	}
}

func (in input) isSlashCommand() bool {
	return in.kind == typed && strings.HasPrefix(strings.TrimSpace(in.text), "/")
}

func (r *Recorder) writeTicks() {
	if r.ticks > 0 {
		fmt.Fprintln(r.out, input{kind: ticked, number: r.ticks})
		r.ticks = 0
	}
}

func (r *Recorder) writeResponse() error {
	if text := r.tape.cut(); text != "" && !r.offRecord {
		r.writeTicks()
		writeResponse(r.out, responseOf(text))
	}
	return r.out.Flush()
}

// Finish writes what the game printed last, and returns the first failure of any write.
func (r *Recorder) Finish() error { return r.writeResponse() }

// Reloaded returns the last program that a reload brought, or nil. The responses before it came from an older one.
func (r *Recorder) Reloaded() *engine.Program { return r.reloaded }
