package engine

import "pag/engine/ir"

// CompileWatched prepares a game so that each of the given condacts leaves its mark in [Machine.Marks] as it starts.
// Unlike a trace, that costs the other condacts nothing.
func CompileWatched(game *ir.Game, marks map[*ir.Condact]int32) *Program {
	return compile(game, false, marks)
}

// Marks returns the marks that the latest run has left, in order. The next run overwrites them.
func (m *Machine) Marks() []int32 { return m.marks }

// Callers appends the condacts that ran the tables that are running, outermost first. It is for a host that has been
// asked a question.
func (m *Machine) Callers(condacts []*ir.Condact) []*ir.Condact {
	for _, number := range m.callers[:m.depth] {
		if number != 0 {
			condacts = append(condacts, m.program.sites[number].Condact)
		}
	}
	return condacts
}

func leaveMark(mark int32) step {
	return step{run: func(m *Machine) signal {
		m.marks = append(m.marks, mark)
		return proceed
	}}
}
