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

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
)

var msgTakenBack = lang.Text{
	En: "The game is back at the previous prompt.",
	Es: "El juego ha vuelto al momento anterior a esa orden.",
}

// errMoved abandons a run or a wait, because the history has other inputs to perform.
var errMoved = errors.New("the history's cursor has moved")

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
