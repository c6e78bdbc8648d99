package debug

import (
	"slices"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/session"
)

// maxAttempts bounds the log of a command that loops.
const maxAttempts = 5000

// log is what the rules did with the last command. It holds numbers only, because a replay fills it for every turn.
type log struct {
	begun bool
	kind  session.StepKind
	turn  int
	line  []byte
	// passes are the tables that the run-time library ran, and attempts the entries that were tried, in order.
	passes   []pass
	attempts []attempt
	facts    []fact
	overflow bool
	// open has the index of the attempt that is going on at each depth, from 1.
	open []int
	// read remembers what each condact looks at.
	read map[*ir.Condact][]fact
}

// pass is one run of a table that no rule called.
type pass struct {
	table *ir.Table
	// words are the slots of the command as the table began.
	words [ir.NumSlots]int32
}

// attempt is one entry whose words matched. Its Condact is the last that started, if any did.
type attempt struct {
	engine.Site
	pass, depth int
	outcome     outcome
	// The facts from firstFact up to endFact are what a failed condact saw.
	firstFact, endFact int
}

type outcome uint8

const (
	stopped  outcome = iota // its last condact left the table, or is waiting for an answer
	failed                  // its last condact passed to the next entry
	finished                // all its condacts ran
)

// fact is the value that something had.
type fact struct {
	subject      ir.Subject
	index, value int32
}

func (l *log) begin(step session.Step) {
	l.begun, l.kind, l.turn, l.line, l.overflow = true, step.Kind, step.Turn, l.line[:0], false
	if step.Kind == session.StepLine {
		l.line = append(l.line, step.Line...)
	}
	l.passes, l.attempts, l.facts, l.open = l.passes[:0], l.attempts[:0], l.facts[:0], l.open[:0]
}

// add takes an event that happened with so many tables running.
func (l *log) add(t engine.Trace, depth int, m *engine.Machine) {
	if l.overflow = l.overflow || len(l.attempts)+len(l.passes) >= maxAttempts; l.overflow {
		return
	}
	switch t.Kind {
	case engine.TableEntered:
		if l.open = l.open[:min(depth-1, len(l.open))]; depth == 1 {
			l.passes = append(l.passes, pass{t.Table, commandWords(m)})
		}
	case engine.RuleEntered:
		l.enter(t.Site, depth)
	case engine.CondactStarted:
		l.current(t.Site, depth).Condact = t.Condact
	case engine.RuleFinished:
		l.current(t.Site, depth).outcome = finished
	case engine.CondactFailed:
		a := l.current(t.Site, depth)
		a.outcome, a.firstFact = failed, len(l.facts)
		l.noteFacts(t.Condact, m)
		a.endFact = len(l.facts)
	}
}

func (l *log) enter(site engine.Site, depth int) {
	for len(l.open) < depth {
		l.open = append(l.open, len(l.attempts))
	}
	l.open[depth-1] = len(l.attempts)
	l.attempts = append(l.attempts, attempt{Site: site, pass: len(l.passes) - 1, depth: depth})
}

// current returns the attempt that an event belongs to. A table may start in the middle of an entry, unannounced.
func (l *log) current(site engine.Site, depth int) *attempt {
	if len(l.open) < depth || l.attempts[l.open[depth-1]].Rule != site.Rule {
		l.enter(site, depth)
	}
	return &l.attempts[l.open[depth-1]]
}

func commandWords(m *engine.Machine) (words [ir.NumSlots]int32) {
	state := &m.Program().Game.State
	for slot, cell := range state.Command {
		if words[slot] = state.NoWord; cell.Node != nil {
			words[slot] = m.Value(cell)
		}
	}
	return words
}

// noteFacts adds the present value of all that a condact looks at.
func (l *log) noteFacts(c *ir.Condact, m *engine.Machine) {
	game := m.Program().Game
	subjects, known := l.read[c]
	if !known {
		subjects = subjectsOf(game, c, nil)
		if direct, differs := withoutIndirection(c, m.Cells(game.State.Flags)); differs {
			subjects = subjectsOf(game, direct, subjects)
		} else if l.read == nil {
			l.read = map[*ir.Condact][]fact{c: subjects}
		} else {
			l.read[c] = subjects
		}
	}
	for _, f := range subjects {
		switch f.subject {
		case ir.OnFlag:
			f.value = m.Cells(game.State.Flags)[f.index]
		case ir.OnPlace:
			f.value = m.Cells(game.State.Places)[f.index]
		case ir.OnPlayer:
			f.value = m.Value(game.State.Player)
		case ir.OnWord:
			f.value = commandWords(m)[f.index]
		}
		l.facts = append(l.facts, f)
	}
}

// withoutIndirection returns a condact as it stands with the flags' present values, and whether that differs from it.
func withoutIndirection(c *ir.Condact, flags []int32) (direct *ir.Condact, differs bool) {
	direct = &ir.Condact{Form: c.Form, Operands: slices.Clone(c.Operands)}
	for i, operand := range c.Operands {
		if operand.Indirect {
			direct.Operands[i], differs = ir.Operand{Type: operand.Type, Value: flags[operand.Value]}, true
		}
	}
	return direct, differs
}

// subjectsOf appends the things that a condact looks at and that can be named, each once and without its value.
func subjectsOf(game *ir.Game, c *ir.Condact, subjects []fact) []fact {
	add := func(subject ir.Subject, index int32) {
		if f := (fact{subject: subject, index: index}); !slices.Contains(subjects, f) {
			subjects = append(subjects, f)
		}
	}
	for _, e := range game.Effects(c) {
		literal := e.Index.Kind == ir.Literal
		switch {
		case e.Op > ir.Reads:
			continue
		case e.Subject == ir.OnFlag && literal && game.State.Flags.Has(e.Index.Value),
			e.Subject == ir.OnPlace && literal && game.State.Places.Has(e.Index.Value),
			e.Subject == ir.OnWord && literal:
			add(e.Subject, e.Index.Value)
		case e.Subject == ir.OnDice:
			add(ir.OnDice, 0)
		case e.Subject == ir.OnPlayer || e.Subject == ir.OnExit || e.Subject == ir.OnLight:
			add(ir.OnPlayer, 0)
		}
		if e.Value.Kind == ir.HerePlace || e.Value.Kind == ir.NearPlace {
			add(ir.OnPlayer, 0)
		}
	}
	return subjects
}
