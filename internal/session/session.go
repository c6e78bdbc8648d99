// Package session is one sitting at a game: it joins the engine to a [Console] and to the player's files, and adds the
// slash commands, undo and reload. Plain mode, the terminal, the page and recorded play-throughs all play through it.
//
// Everything from outside that a game's course depends on (a seed, a line, an answer, a timeout, a loaded file) goes
// into a history, and [Session.Play] does nothing but perform the history's next input, asking the console for one
// when there is none. To undo, redo or reload is to move the history's cursor back, and let it catch up in silence.
// That works in the middle of a question as well as at a prompt.
package session

import (
	"errors"
	"io"
	"math/rand/v2"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/source"
)

// ErrLongLine refuses a line of more than [ir.MaxLine] characters.
var ErrLongLine = lang.Text{
	En: "the line of input is longer than the limit of %d characters",
	Es: "la línea de entrada supera el límite de %d caracteres",
}.With(ir.MaxLine)

var (
	msgTakenBack = lang.Text{
		En: "The game is back at the previous prompt.",
		Es: "El juego ha vuelto al momento anterior a esa orden.",
	}
	msgOver = lang.Text{
		En: "The game is over. You can /undo, /restart, /load or /quit.",
		Es: "La partida ha terminado. Puedes usar /undo, /restart, /load o /quit.",
	}
)

// errMoved abandons a run or a wait, because the history has other inputs to perform.
var errMoved = errors.New("the history's cursor has moved")

// Options are the settings of a session.
type Options struct {
	Engine engine.Options
	// Reseed makes /restart choose a new seed. Otherwise it plays the same dice again.
	Reseed   bool
	Language lang.Language
	Files    Files
	// From, if set, is a saved game to begin with. It must fit: see [Open].
	From *engine.Save
	// Interactive says that a person is playing. A runaway or an overlong line is then reported and taken back, where
	// otherwise it would end the session with an error.
	Interactive bool
	// KeepHistory keeps every turn, not just the last UndoDepth, as Reload needs.
	KeepHistory bool
	// Commands are further slash commands.
	Commands []SlashCommand
	// Outside is passed on as Wait.Outside.
	Outside <-chan Input
	// Observe, if set, hears of each step just before the game takes it, in a silent replay too. It gives Engine.Trace
	// its context.
	Observe func(*Session, Step)
}

// Step is an input that starts a run of the game, other than a tick.
type Step struct {
	Kind StepKind
	// Turn is what [Session.Turns] is while this step is the latest.
	Turn int
	// Line is what was typed. It is valid only during the call.
	Line []byte
}

// StepKind is a way for a run to start.
type StepKind uint8

// The kinds of step.
const (
	StepLine    StepKind = iota
	StepTimeout          // the wait for a command ran out
	StepSet              // see [Session.Set]
	StepJump             // the game starts, or goes on from a saved game
)

var stepKinds = map[inputKind]StepKind{
	typed: StepLine, timedOut: StepTimeout, poked: StepSet, started: StepJump, restored: StepJump,
}

// Session is one play of a game. Its methods are for the goroutine that runs Play: call them from the console or from
// a slash command.
type Session struct {
	options Options
	console Console
	machine *engine.Machine
	history history
	stop    engine.Stop

	// muted hides what the game shows while the history catches up. Then comes what arrival says.
	muted   bool
	arrival arrival
	// fallback is the program that was replaced, until the new one has caught up.
	fallback *engine.Program

	asking    bool   // a run is waiting for an answer
	question  []byte // the words that asked it
	forceView bool
	ended     bool
	noTicks   bool // a tick ran away, and so would the next

	transcript *transcript
}

// New returns a session that has not begun.
func New(program *engine.Program, console Console, options Options) *Session {
	s := &Session{options: options, console: console, history: history{keepAll: options.KeepHistory}}
	s.machine = engine.New(program, (*host)(s), options.Engine)
	if options.From == nil {
		s.history.begin(input{kind: started, number: options.Engine.Seed})
	} else {
		s.history.begin(input{kind: seeded, number: options.Engine.Seed})
		s.restore(options.From, s.history.add)
	}
	return s
}

// RandomSeed returns a seed for a player who chose none.
func RandomSeed() int32 { return rand.Int32() }

// Machine returns the engine that is playing. Read it freely, but change it only through [Session.Set].
func (s *Session) Machine() *engine.Machine { return s.machine }

// Game returns the game that is being played.
func (s *Session) Game() *ir.Game { return s.machine.Program().Game }

// Turns returns how many turns are in effect, not counting the start. /undo lowers it by one.
func (s *Session) Turns() int { return s.history.played - 1 }

// Undone returns how many turns /redo can bring back.
func (s *Session) Undone() int { return s.history.recorded - s.history.played }

// Ended reports whether the story has ended, and not started again.
func (s *Session) Ended() bool { return s.ended || s.stop.Halted }

// Replaying reports whether the game is running in silence, to catch up.
func (s *Session) Replaying() bool { return s.muted }

// Play plays until the player leaves.
func (s *Session) Play() error {
	defer s.endTranscript()
	for {
		var err error
		if next := s.history.peek(); next != nil {
			err = s.perform(next)
		} else {
			err = s.awaitCommand()
		}
		if err == nil {
			continue
		}
		var runaway *engine.LimitError
		switch {
		case errors.Is(err, errMoved):
		case errors.Is(err, io.EOF):
			return nil
		case !errors.As(err, &runaway) || !s.survive(runaway):
			return err
		}
	}
}

// perform runs the game on the input at the history's cursor.
func (s *Session) perform(in *input) error {
	if s.muted {
		if s.stop.Halted && !in.kind.replacesState() && in.kind != answered {
			s.cutShort()
			return nil
		}
		s.beginEncore(in)
	}
	if s.options.Observe != nil {
		if kind, ok := stepKinds[in.kind]; ok {
			s.options.Observe(s, Step{kind, s.history.cursor.turn, in.text})
		}
	}
	m := s.machine
	s.history.take(m.State())
	switch in.kind {
	case typed:
		return s.reach(m.Line(in.text))
	case timedOut:
		return s.reach(m.Timeout())
	case ticked:
		for range in.number {
			if err := s.reach(m.Tick()); err != nil {
				return err
			}
		}
	case started:
		m.Reset(in.number)
		return s.reach(m.Start())
	case seeded:
		m.Reset(in.number)
	case restored:
		return s.performRestore(in.text)
	case poked:
		return s.performPoke(in)
	case answered: // since a reload, the game no longer asks this
	}
	return nil
}

// reach notes how a run ended.
func (s *Session) reach(stop engine.Stop, err error) error {
	if err == nil {
		s.stop, s.ended = stop, false
	}
	return err
}

// awaitCommand adds the player's next input to the history.
func (s *Session) awaitCommand() error {
	if s.muted {
		s.surface()
	}
	if s.stop.Halted {
		return s.awaitSlashCommand()
	}
	in, err := s.read(Wait{For: Command, Seconds: s.stop.Seconds, Mode: s.stop.Mode})
	switch {
	case err != nil:
		return err
	case in.Kind == Tick:
		s.history.ticks++
		return s.reach(s.machine.Tick())
	case in.Kind == Timeout:
		s.history.add(input{kind: timedOut})
	case firstMark(in.Text) == 0 && len(s.history.last().inputs) < checkpointEvery:
		// Nobody means to undo an empty line, so it joins the last turn. The bound keeps memory flat.
		s.history.add(input{kind: typed, text: in.Text})
	default:
		s.history.begin(input{kind: typed, text: in.Text})
	}
	return nil
}

// awaitSlashCommand waits after the program is over.
func (s *Session) awaitSlashCommand() error {
	wait, inputs := Wait{For: Epilogue}, s.history.last().inputs
	if last := inputs[len(inputs)-1]; last.kind == answered && ir.Question(last.detail) == ir.AskReply {
		wait.For = Farewell
	}
	if wait.For == Epilogue && s.options.Interactive {
		s.Note(msgOver)
	}
	_, err := s.read(wait)
	return err
}

// read returns the next input that is for the game. It obeys slash commands and reloads on the way, and returns
// errMoved if one of them leaves the history with inputs to perform.
func (s *Session) read(wait Wait) (Input, error) {
	s.fallback, wait.Outside = nil, s.options.Outside
	if s.noTicks {
		wait.Mode &^= ir.WaitTicks
	}
	for {
		in, err := s.console.Read(wait)
		if err != nil {
			return in, err
		}
		if in.Kind == Typed && !isPrintableASCII(in.Text) {
			in.Text = norm.NFC.Bytes(in.Text)
		}
		if s.transcript != nil {
			s.transcribeInput(wait, in)
		}
		if handled, err := s.intercept(wait, in); !handled || err != nil {
			return in, err
		}
		if s.history.peek() != nil {
			return in, errMoved
		}
		s.promptAgain()
	}
}

// intercept deals with an input that is not for the game, and reports whether it was one.
func (s *Session) intercept(wait Wait, in Input) (bool, error) {
	switch {
	case in.Kind == Reload:
		s.reload(in.Program)
		return true, nil
	case in.Kind == Notice:
		s.console.Warn(source.Printable(string(in.Text)))
		return true, nil
	case isTooLong(in.Text) && s.options.Interactive:
		s.Warn(ErrLongLine)
		return true, nil
	case isTooLong(in.Text):
		return true, ErrLongLine
	case in.Kind == Order:
		_, err := s.obey(string(in.Text))
		return true, err
	case in.Kind == Typed && wait.For != Key && wait.For != FileName && firstMark(in.Text) == '/':
		return s.obey(string(in.Text))
	}
	return false, nil
}

// survive takes back a run that ran away, and reports whether play can go on.
func (s *Session) survive(runaway *engine.LimitError) bool {
	if s.fallback != nil {
		s.Warn(runaway)
		s.replayIn(s.fallback)
		s.fallback = nil
		s.Note(msgKeptOld)
		return true
	}
	failed := s.history.lastRun()
	kind := s.history.last().inputs[failed.input].kind
	if !s.options.Interactive || failed.turn == 0 && kind.replacesState() {
		return false
	}
	s.noTicks = s.noTicks || kind == ticked
	s.history.cut(failed)
	s.rewind(s.history.played, atPrompt)
	s.Warn(runaway)
	s.Note(msgTakenBack)
	return true
}

// firstMark returns the first byte of a line that is not a blank, or 0 if there is none.
func firstMark(line []byte) byte {
	for _, b := range line {
		if b != ' ' && b != '\t' {
			return b
		}
	}
	return 0
}

func isTooLong(line []byte) bool { return len(line) > ir.MaxLine && utf8.RuneCount(line) > ir.MaxLine }
