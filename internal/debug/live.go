package debug

import (
	"slices"

	"pag/engine"
	"pag/internal/lang"
)

// This file has what is told while the game runs. The game's text is held back until it waits, and so comes after.

var (
	msgChangedBy = lang.Text{En: "%v: %d -> %d, by %s", Es: "%v: %d -> %d, por %s"}
	msgRuntime   = lang.Text{En: "the game's own turn loop", Es: "el propio ciclo de turnos del juego"}
	msgEntered   = lang.Text{En: "entry %s", Es: "entrada %s"}
	msgHushed    = lang.Text{
		En: "Nothing more is shown of this turn: it is over %d lines.",
		Es: "No se muestra nada más de este turno: pasa de %d líneas.",
	}
)

// maxLiveLines bounds what is told of one turn, which may loop.
const maxLiveLines = 2000

// tracer is the state of /trace.
type tracer struct {
	on    bool
	lines int // told in this turn, watches included
}

// tell shows a line, unless the game is only catching up.
func (d *Debugger) tell(line Line) {
	if d.session.Replaying() {
		return
	}
	switch d.tracer.lines++; {
	case d.tracer.lines <= maxLiveLines:
		d.session.Note(verbatim(line.String()))
	case d.tracer.lines == maxLiveLines+1:
		d.session.Note(msgHushed.With(maxLiveLines))
	}
}

// trace shows an event, if /trace is on.
func (d *Debugger) trace(t engine.Trace) {
	if !d.tracer.on || d.session.Replaying() || d.tracer.lines > maxLiveLines {
		return
	}
	indent := 2 * d.depth
	switch t.Kind {
	case engine.TableEntered:
		d.tell(d.remark(indent-2, msgTable.With(t.Table)))
	case engine.RuleEntered:
		if t.Rule.Words != "" {
			d.tell(lineAt(t.Rule.Pos, Remark, indent-1, d.say(msgEntered.With(t.Rule.Words))))
		}
	case engine.CondactStarted:
		d.tell(lineAt(t.Condact.Pos, Ran, indent, brief(t.Condact.Spelling)))
	case engine.CondactFailed:
		var seen log
		seen.noteFacts(t.Condact, d.session.Machine())
		d.tell(d.remark(indent+1, msgFailed.With(t.Condact.Spelling+d.explainFacts(seen.facts))))
	}
}

// watches are the flags that /watch follows.
type watches struct {
	list []watch
	// primed says that the values are those of this play, and not of one that a load or an undo has replaced.
	primed bool
}

type watch struct {
	// name, if the flag has one, finds it again after a reload, which may renumber it.
	name          string
	number, value int32
}

func (w *watches) add(n *names, number, value int32) {
	w.remove(number)
	w.list = append(w.list, watch{n.flags.items[number].name, number, value})
}

func (w *watches) remove(number int32) {
	w.list = slices.DeleteFunc(w.list, func(old watch) bool { return old.number == number })
}

// resolve finds the flags in another version of the game, and drops those that have gone.
func (w *watches) resolve(n *names) {
	kept := w.list[:0]
	for _, old := range w.list {
		if old.name != "" {
			old.number = int32(slices.IndexFunc(n.flags.items, func(it item) bool { return it.name == old.name }))
		}
		if n.game.State.Flags.Has(old.number) {
			kept = append(kept, old)
		}
	}
	w.list = kept
}

// begin notes the values before a run. Unless it goes on from them, they are noted again at its first event.
func (w *watches) begin(flags []int32, goesOn bool) {
	for i := range w.list {
		w.list[i].value = flags[w.list[i].number]
	}
	w.primed = goesOn
}

// checkWatches tells of each watched flag that has changed since the last event.
func (d *Debugger) checkWatches() {
	for i := range d.watches.list {
		w := &d.watches.list[i]
		value := d.flags()[w.number]
		if value != w.value && d.watches.primed {
			d.tell(d.change(w, value))
		}
		w.value = value
	}
	d.watches.primed = true
}

func (d *Debugger) change(w *watch, value int32) Line {
	label := d.names.flags.label(w.number)
	if c := d.running.Condact; c != nil {
		return lineAt(c.Pos, Remark, 0, d.say(msgChangedBy.With(label, w.value, value, brief(c.Spelling))))
	}
	return d.remark(0, msgChangedBy.With(label, w.value, value, msgRuntime))
}
