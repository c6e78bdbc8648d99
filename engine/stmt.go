package engine

import "pag/engine/ir"

// cellsPerStep is how many cells may be copied, or rules passed over, for one step of the budget.
const cellsPerStep = 16

// closure compiles the statements that a [step] cannot do in place.
func (c *compiler) closure(n *ir.Node) stmt {
	switch n.Kind {
	case ir.KindSet, ir.KindCopy, ir.KindReset:
		return c.store(n)
	case ir.KindWhile:
		return c.loop(n)
	case ir.KindSwitch:
		return c.choice(n)
	case ir.KindRun:
		return c.runTable(c.tables[n.Table], c.operand(n.Args[0]))
	case ir.KindUnwind, ir.KindAwait, ir.KindHalt:
		return c.jump(n)
	case ir.KindView:
		return c.view(n)
	default:
		return c.output(n)
	}
}

// store compiles the statements that write to an array at places that are not known before play.
func (c *compiler) store(n *ir.Node) stmt {
	switch n.Kind {
	case ir.KindSet:
		array, index, value := c.region(n.Args[0].Array), c.operand(n.Args[0].Args[0]), c.operand(n.Args[1])
		return func(m *Machine) signal {
			if i, v := index.of(m), value.of(m); array.has(i) {
				m.cells[array.start+i] = v
			}
			return proceed
		}
	case ir.KindCopy:
		to, from, count := c.region(n.Args[0].Array), c.region(n.Args[1].Array), c.operand(n.Args[2])
		return func(m *Machine) signal {
			m.spend(copy(to.of(m), from.of(m)[:min(max(count.of(m), 0), from.size)]) / cellsPerStep)
			return proceed
		}
	default:
		array, initial := c.region(n.Array), n.Array.Init
		return func(m *Machine) signal {
			m.spend(copy(array.of(m), initial) / cellsPerStep)
			return proceed
		}
	}
}

func (c *compiler) loop(n *ir.Node) stmt {
	pass := c.steps(c.branch(nil, n.Args[0], false, exit(breakLoop)), n.Args[1])
	return func(m *Machine) signal {
		for {
			if ending := m.exec(pass); ending == breakLoop {
				return proceed
			} else if ending != proceed {
				return ending
			}
			m.spend(1)
		}
	}
}

func (c *compiler) choice(n *ir.Node) stmt {
	selector, cases := c.operand(n.Args[0]), make([]stmt, len(n.Args)-1)
	for i, body := range n.Args[1:] {
		if steps := c.steps(nil, body); len(steps) == 1 && steps[0].op == opRun {
			cases[i] = steps[0].run
		} else {
			cases[i] = func(m *Machine) signal { return m.exec(steps) }
		}
	}
	return func(m *Machine) signal {
		if i := uint(uint32(selector.of(m))); i < uint(len(cases)) {
			return cases[i](m)
		}
		return proceed
	}
}

func restart(m *Machine) signal {
	m.noteJump()
	return restartTable
}

// jump compiles the statements that abandon all that is running.
func (c *compiler) jump(n *ir.Node) stmt {
	switch n.Kind {
	case ir.KindUnwind:
		entry := c.routines[n.Routine]
		return func(m *Machine) signal {
			m.next = entry
			m.noteJump()
			return unwound
		}
	case ir.KindAwait:
		seconds, mode := c.operand(n.Args[0]), c.operand(n.Args[1])
		return func(m *Machine) signal {
			m.stop = Stop{Seconds: seconds.of(m), Mode: ir.WaitMode(mode.of(m))}
			return unwound
		}
	default:
		return func(m *Machine) signal {
			m.stop = Stop{Halted: true}
			return unwound
		}
	}
}
