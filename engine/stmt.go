package engine

import (
	"strconv"

	"pag/engine/ir"
)

// cellsPerStep is how many cells may be copied, or rules passed over, for one step of the budget.
const cellsPerStep = 16

// closure compiles the statements that a [step] cannot do in place.
func (c *compiler) closure(n *ir.Node) stmt {
	switch n.Kind {
	case ir.KindCopy:
		return copyCells(c.region(n.Args[0].Array), c.region(n.Args[1].Array), c.operand(n.Args[2]))
	case ir.KindReset:
		return copyCells(c.region(n.Array), region{fixed: n.Array.Init}, c.operand(ir.E(len(n.Array.Init)).Node))
	case ir.KindIf:
		return ifElse(c.test(n.Args[0]), c.stmt(n.Args[1]), c.stmt(n.Args[2]))
	case ir.KindWhile:
		return loop(c.test(n.Args[0]), c.steps(nil, n.Args[1]))
	case ir.KindSwitch:
		return c.choice(c.operand(n.Args[0]), n.Args[1:])
	case ir.KindCall:
		return c.call(n)
	case ir.KindReturn:
		value := c.operand(n.Args[0])
		return func(m *Machine) signal {
			m.result = value.of(m)
			return returned
		}
	case ir.KindRun:
		return c.runTable(c.tables[n.Table], c.operand(n.Args[0]))
	case ir.KindRestart, ir.KindUnwind, ir.KindAwait, ir.KindHalt:
		return c.jump(n)
	default:
		return c.output(n)
	}
}

func copyCells(to, from region, count operand) stmt {
	return func(m *Machine) signal {
		cells := from.of(m)
		copied := copy(to.of(m), cells[:min(max(int(count.of(m)), 0), len(cells))])
		m.spend(copied / cellsPerStep)
		return proceed
	}
}

func ifElse(condition test, then, otherwise stmt) stmt {
	return func(m *Machine) signal {
		if condition.holds(m) {
			return then(m)
		}
		return otherwise(m)
	}
}

func loop(condition test, body []step) stmt {
	return func(m *Machine) signal {
		for condition.holds(m) {
			m.spend(1)
			if ending := m.exec(body); ending == breakLoop {
				break
			} else if ending != proceed {
				return ending
			}
		}
		return proceed
	}
}

func (c *compiler) choice(selector operand, caseNodes []*ir.Node) stmt {
	cases := make([]stmt, len(caseNodes))
	for i, body := range caseNodes {
		cases[i] = c.stmt(body)
	}
	return func(m *Machine) signal {
		if i := uint(uint32(selector.of(m))); i < uint(len(cases)) {
			return cases[i](m)
		}
		return proceed
	}
}

// jump compiles the statements that abandon what is running.
func (c *compiler) jump(n *ir.Node) stmt {
	switch n.Kind {
	case ir.KindRestart:
		point := c.operand(n.Args[0])
		return func(m *Machine) signal {
			m.result = point.of(m)
			m.noteJump()
			return restartTable
		}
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

// output compiles the statements that address the host.
func (c *compiler) output(n *ir.Node) stmt {
	switch n.Kind {
	case ir.KindPrint:
		text := n.Text
		return func(m *Machine) signal { return m.print(text) }
	case ir.KindPrintName:
		return func(m *Machine) signal { return m.print(m.options.Name) }
	case ir.KindPrintNumber:
		value := c.operand(n.Args[0])
		return func(m *Machine) signal {
			number := int64(value.of(m)) // first, because it may print
			m.held.text = strconv.AppendInt(m.held.text, number, 10)
			return proceed
		}
	case ir.KindView:
		force, body := c.test(n.Args[0]), c.stmt(n.Args[1])
		return func(m *Machine) signal {
			forced := force.holds(m)
			start := len(m.held.text)
			body(m)
			return m.hold(cue{start: start, isView: true, forced: forced})
		}
	case ir.KindNotify:
		kind, a, b, third := ir.EventKind(n.Value), c.operand(n.Args[0]), c.operand(n.Args[1]), c.operand(n.Args[2])
		return func(m *Machine) signal {
			event := Event{kind, a.of(m), b.of(m), third.of(m)}
			return m.hold(cue{start: len(m.held.text), event: event})
		}
	}
	panic("engine: no statement of kind " + n.Kind.String())
}
