package record

import (
	"io"
	"slices"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/debug"
	"pag/internal/lang"
	"pag/internal/save"
	"pag/internal/session"
)

var (
	msgEnded      = lang.Text{En: "the game is over before %q", Es: "el juego termina antes de %q"}
	msgNotWaiting = lang.Text{En: "the game is not waiting for %q", Es: "el juego no está esperando %q"}
	msgBrokeOff   = lang.Text{En: "the game broke off here:\n%v", Es: "el juego se interrumpió aquí:\n%v"}
	msgCannotFrom = lang.Text{
		En: "the recording begins from a saved game that can no longer be used, so record it again: %v",
		Es: "la grabación empieza desde una partida que ya no sirve, así que hay que grabarla de nuevo: %v",
	}
)

// Replay is a recording as a program plays it now.
type Replay struct {
	// Recording has the same steps and comments as the original, and the new responses.
	Recording
	original *Recording
	// played is how many steps were taken. If that is not all of them, fault says what was wrong with the next.
	played int
	fault  lang.Translatable
	// warnings has what pag said of failures, by step.
	warnings map[int][]string
}

// Replay plays the recording's inputs. It touches no file. trace, which may be nil, is for [engine.Options].
func (r *Recording) Replay(program *engine.Program, language lang.Language, trace func(engine.Trace)) *Replay {
	replay := &Replay{Recording: *r, original: r, played: 1, warnings: map[int][]string{}}
	replay.steps = slices.Clone(r.steps)
	p := &player{tape: newTape(), replay: replay, files: &stagedFiles{saves: save.Memory{}}}
	options := session.Options{
		Engine: engine.Options{Seed: r.Seed, Dice: r.Dice, Name: r.Name}, Language: language, Files: p.files,
	}
	if r.Debug {
		debug.Install(&options) // for its commands; what it would say of the trace is not recorded
	}
	options.Engine.Trace = trace
	if r.From != nil {
		const name = "from"
		var err error
		if options.From, err = session.Open(program, save.Memory{name: r.From}, name); err != nil {
			replay.played, replay.fault = 0, msgCannotFrom.With(err)
			return replay
		}
	}
	p.files.stage(r.steps[0].files)
	err := session.New(program, p, options).Play()
	p.endStep()
	switch {
	case err != nil:
		replay.played--
		replay.fault = msgBrokeOff.With(err)
	case replay.fault == nil && replay.played < len(r.steps):
		p.refuse(msgEnded)
	}
	return replay
}

// player is the console of a replay.
type player struct {
	*tape
	replay *Replay
	files  *stagedFiles
	// ticks is how many of the current step's are still to come.
	ticks int32
}

func (p *player) Note(string) {}

func (p *player) Warn(text string) {
	current := p.replay.played - 1
	p.replay.warnings[current] = append(p.replay.warnings[current], text)
}

func (p *player) Playing(int32) bool { return false }

func (p *player) endStep() { p.replay.steps[p.replay.played-1].response = responseOf(p.cut()) }

// refuse notes why the next step cannot be taken.
func (p *player) refuse(reason lang.Text) {
	r := p.replay
	r.fault = reason.With(r.steps[r.played].String())
}

// Read gives the next step's input. A key that only lets the game go on need not be in the recording, and one that the
// game no longer waits for is passed over, as are ticks that it has no use for.
func (p *player) Read(wait session.Wait) (session.Input, error) {
	for r := p.replay; ; {
		if p.ticks > 0 && wait.Mode&ir.WaitTicks != 0 {
			p.ticks--
			return session.Input{Kind: session.Tick}, nil
		}
		if p.ticks = 0; r.played == len(r.steps) {
			return session.Input{}, io.EOF
		}
		next := &r.steps[r.played]
		in, answers := next.answer(wait)
		switch {
		case answers || next.kind == ticked || next.kind == pressedAny:
			p.endStep()
			r.played++
			p.files.stage(next.files)
		case wait.For == session.AnyKey:
			p.EndLine()
			return session.Input{Kind: session.Pressed}, nil
		case isOver(wait):
			return session.Input{}, io.EOF
		default:
			p.refuse(msgNotWaiting)
			return session.Input{}, io.EOF
		}
		if answers {
			return in, nil
		}
		if next.kind == ticked {
			p.ticks = next.number
		}
	}
}

// answer returns the input as a session takes it, and whether it can end the wait. It leaves ticks to the caller.
func (in input) answer(wait session.Wait) (session.Input, bool) {
	takesKeys := wait.For == session.AnyKey || wait.For == session.Key
	switch in.kind {
	case typed:
		takesLines := wait.For != session.AnyKey && (!isOver(wait) || in.isSlashCommand())
		return session.Input{Kind: session.Typed, Text: []byte(in.text)}, takesLines
	case pressedAny:
		return session.Input{Kind: session.Pressed, Key: ir.KeyEnter}, takesKeys
	case pressed:
		return session.Input{Kind: session.Pressed, Key: in.number}, takesKeys
	case timedOut:
		return session.Input{Kind: session.Timeout}, wait.Seconds > 0
	default:
		return session.Input{}, false
	}
}
