// Package debug lets an author look inside a game while playing it.
//
// A [Debugger] listens to the engine's trace, and keeps a log of the last command: each table and entry that was tried
// and, for a condition that failed, the values that it saw. A silent replay fills the log as play does, so it is right
// after an undo or a reload. The slash commands and [Debugger.Report] word that log and the game's state in the
// author's own names. All that it knows of a condact is the effects that it declares, so no dialect is special.
package debug

import (
	"bytes"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/session"
)

// Debugger serves one session, whose programs should come from [engine.CompileTraced]. Like the session's, its methods
// are for the goroutine that plays.
type Debugger struct {
	language lang.Language
	session  *session.Session
	names    *names
	log      log
	// logging says that the current run belongs in the log.
	logging bool
	// depth is how many tables are running. interruptDepth is the depth of the interrupt table, while that is one.
	depth, interruptDepth int
	// running is the condact that started last, until something else happens.
	running engine.Site
	watches watches
	tracer  tracer
}

// Install adds a debugger, and its slash commands, to the options of a session that is yet to be made.
func Install(options *session.Options) *Debugger {
	d := &Debugger{language: options.Language}
	options.Observe, options.Engine.Trace = d.beginStep, d.hear
	options.Commands = append(options.Commands, d.commands()...)
	return d
}

func (d *Debugger) beginStep(s *session.Session, step session.Step) {
	d.session, d.depth, d.interruptDepth, d.running = s, 0, 0, engine.Site{}
	if d.names == nil || d.names.game != s.Game() {
		d.names, d.log = newNames(s.Game()), log{}
		d.watches.resolve(d.names)
	}
	d.tracer.lines = 0
	d.watches.begin(d.flags(), step.Kind == session.StepLine || step.Kind == session.StepTimeout)

	// Neither setting a flag nor an empty line is a command to explain. The log stands, unless its turn was undone.
	d.logging = step.Kind != session.StepSet && (step.Kind != session.StepLine || len(bytes.TrimSpace(step.Line)) > 0)
	if d.logging {
		d.log.begin(step)
	} else if step.Turn < d.log.turn {
		d.log = log{}
	}
}

// hear takes one event of the engine's trace.
func (d *Debugger) hear(t engine.Trace) {
	d.checkWatches()
	if t.Kind == engine.TableEntered {
		// The interrupt table runs many times a second, whatever the player does. It would drown all else.
		if d.depth++; t.Table.Role == ir.Interrupt && d.interruptDepth == 0 && !d.isCalling() {
			d.interruptDepth = d.depth
		}
	}
	if d.interruptDepth == 0 {
		if d.logging {
			d.log.add(t, d.depth, d.session.Machine())
		}
		d.trace(t)
	}
	d.running = engine.Site{}
	switch t.Kind {
	case engine.CondactStarted:
		d.running = t.Site
	case engine.TableLeft:
		if d.depth--; d.depth < d.interruptDepth {
			d.interruptDepth = 0
		}
	case engine.RunEnded:
		d.logging = false
	}
}

// isCalling reports whether the running condact is one that runs a table.
func (d *Debugger) isCalling() bool {
	return d.running.Condact != nil && d.running.Condact.Form.Declares(ir.Runs)
}

func (d *Debugger) flags() []int32 { return d.session.Machine().Cells(d.names.game.State.Flags) }

func (d *Debugger) places() []int32 { return d.session.Machine().Cells(d.names.game.State.Places) }

func (d *Debugger) room() int32 { return d.session.Machine().Value(d.names.game.State.Player) }

func (d *Debugger) say(text lang.Translatable) string { return text.In(d.language) }
