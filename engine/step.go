package engine

import "pag/engine/ir"

// signal is how a statement ended. Any but proceed passes outwards until something takes it.
type signal uint8

const (
	proceed      signal = iota
	breakLoop           // taken by the loop
	returned            // taken by the call; a function's value is in Machine.result
	nextRule            // taken by the table
	leaveTable          // taken by the table
	restartTable        // taken by the table; the start point is in Machine.result
	unwound             // taken by the run, which goes on with Machine.next, or stops if that is nil
)

// stmt is a compiled statement.
type stmt func(*Machine) signal

// step is one statement of a sequence. The simplest and commonest are done in place, without a call.
type step struct {
	run stmt
	guard
	op     stepOp
	signal signal
}

type stepOp uint8

const (
	opRun    stepOp = iota // run
	opRunIf                // run, if the guard passes
	opExitIf               // end with signal, if the guard passes
	opAssign               // the cell numbered mask becomes the guard's cell plus low
)

func assign(target int32, value operand) step {
	return step{op: opAssign, guard: guard{cell: value.cell, mask: target, interval: interval{low: value.offset}}}
}

// exec runs steps until one ends with a signal.
func (m *Machine) exec(steps []step) signal {
	cells := m.cells
	for i := range steps {
		switch s := &steps[i]; s.op {
		case opAssign:
			cells[s.mask] = cells[s.cell] + s.low
		case opExitIf:
			if s.passes(cells) {
				return s.signal
			}
		case opRunIf:
			if !s.passes(cells) {
				continue
			}
			fallthrough
		default:
			if ending := s.run(m); ending != proceed {
				return ending
			}
		}
	}
	return proceed
}

// steps appends the steps of a statement, which may be nil.
func (c *compiler) steps(steps []step, n *ir.Node) []step {
	switch {
	case n == nil:
	case n.Kind == ir.KindSeq:
		for _, statement := range n.Args {
			steps = c.steps(steps, statement)
		}
	default:
		s, ok := c.compiled[n]
		if !ok {
			s = c.step(n)
			c.compiled[n] = s
		}
		steps = append(steps, s)
	}
	return steps
}

// step compiles a statement that is not a sequence.
func (c *compiler) step(n *ir.Node) step {
	if ending, ok := bareSignal(n); ok {
		return exitIf(test{guard: guard{interval: everything}}, ending)
	}
	switch {
	case n.Kind == ir.KindRequire:
		return exitIf(c.testFor(n.Args[0], false), nextRule)
	case n.Kind == ir.KindSet:
		return c.set(n.Args[0], c.operand(n.Args[1]))
	case n.Kind == ir.KindIf && n.Args[2].IsNothing():
		condition := c.test(n.Args[0])
		if ending, ok := bareSignal(n.Args[1]); ok {
			return exitIf(condition, ending)
		}
		return runIf(condition, c.stmt(n.Args[1]))
	default:
		return step{run: c.closure(n)}
	}
}

// bareSignal returns the signal of a statement that does nothing else.
func bareSignal(n *ir.Node) (signal, bool) {
	switch n.Kind {
	case ir.KindBreak:
		return breakLoop, true
	case ir.KindLeave:
		return leaveTable, true
	default:
		return returned, n.Kind == ir.KindReturn && len(n.Args) == 0
	}
}

func exitIf(condition test, ending signal) step {
	check := condition.check
	if check == nil {
		return step{op: opExitIf, guard: condition.guard, signal: ending}
	}
	return step{run: func(m *Machine) signal {
		if check(m) {
			return ending
		}
		return proceed
	}}
}

func runIf(condition test, then stmt) step {
	check := condition.check
	if check == nil {
		return step{op: opRunIf, guard: condition.guard, run: then}
	}
	return step{run: func(m *Machine) signal {
		if check(m) {
			return then(m)
		}
		return proceed
	}}
}

func (c *compiler) set(target *ir.Node, value operand) step {
	if cell, ok := c.cell(target); ok {
		compute := value.compute
		if compute == nil {
			return assign(cell, value)
		}
		return step{run: func(m *Machine) signal {
			m.cells[cell] = compute(m)
			return proceed
		}}
	}
	index, base, size := c.operand(target.Args[0]), c.bases[target.Array], uint32(len(target.Array.Init))
	return step{run: func(m *Machine) signal {
		if i, v := index.of(m), value.of(m); uint32(i) < size {
			m.cells[base+i] = v
		}
		return proceed
	}}
}

// stmt compiles any statement to one closure.
func (c *compiler) stmt(n *ir.Node) stmt {
	steps := c.steps(nil, n)
	if len(steps) == 1 && steps[0].op == opRun {
		return steps[0].run
	}
	return func(m *Machine) signal { return m.exec(steps) }
}
