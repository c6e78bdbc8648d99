package session

import (
	"pag/engine"
	"pag/internal/lang"
)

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
