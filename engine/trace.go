package engine

import "pag/engine/ir"

// Site is a place in the rules: a table, a rule in it, or a condact in that.
type Site struct {
	Table   *ir.Table
	Rule    *ir.Rule
	Condact *ir.Condact
}

// Trace is one thing that a run did.
type Trace struct {
	Kind TraceKind
	Site
}

// TraceKind is what a [Trace] reports.
type TraceKind uint8

// The kinds of trace.
const (
	TableEntered   TraceKind = iota
	TableLeft                // however it ended, unless the whole run was abandoned
	RuleEntered              // its words matched
	RuleFinished             // all its condacts ran, and none left the table
	CondactStarted           // it is about to run
	CondactFailed            // it passed to the next rule: a condition was false
	RunEnded                 // the run has reached a prompt or halted; its last text is not yet shown
)

func (m *Machine) trace(t Trace) {
	if m.options.Trace != nil {
		m.options.Trace(t)
	}
}

func report(t Trace) step {
	return step{run: func(m *Machine) signal {
		m.trace(t)
		return proceed
	}}
}

func tracedCondact(site Site, body []step) step {
	return step{run: func(m *Machine) signal {
		m.trace(Trace{CondactStarted, site})
		ending := m.exec(body)
		if ending == nextRule {
			m.trace(Trace{CondactFailed, site})
		}
		return ending
	}}
}
