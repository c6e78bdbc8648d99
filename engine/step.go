package engine

import "pag/engine/ir"

// signal is how a statement ended. Any but proceed passes outwards until something takes it.
type signal uint8

const (
	proceed      signal = iota
	breakLoop           // taken by the loop
	returned            // taken by the call; a function's value is in the result cell
	nextRule            // taken by the table
	leaveTable          // taken by the table
	restartTable        // taken by the table; the start point is in the result cell
	unwound             // taken by the run, which goes on with Machine.next, or stops if that is nil
)

// stmt is a compiled statement that has a closure of its own: a loop, a call, a table, output.
type stmt func(*Machine) signal

// step is one thing that a sequence of statements does. Tests and assignments, which are most of any game, are done in
// place, because a call would cost more than they do.
type step struct {
	op     stepOp
	signal signal
	// target is the cell to be written, or how many steps to skip.
	target int32
	guard
	run     stmt
	compute expr
}

type stepOp uint8

const (
	opRun     stepOp = iota // run
	opCompute               // target becomes what compute gives
	opAssign                // target becomes the guard's cell plus its low
	opSkip                  // pass over the next steps
	opExit                  // end the sequence with signal
	opSkipIf                // opSkip, if the guard passes
	opExitIf                // opExit, if the guard passes
)

func skip(count int) step     { return step{op: opSkip, target: int32(count)} }
func exit(ending signal) step { return step{op: opExit, signal: ending} }

func assign(target, source, offset int32) step {
	return step{op: opAssign, target: target, guard: guard{cell: source, low: int64(offset)}}
}

// onlyIf makes a skip or an exit depend on a guard.
func (s step) onlyIf(test guard) step {
	s.op += opSkipIf - opSkip
	s.guard = test
	return s
}

// exec runs steps until one ends with a signal. It is the engine's inner loop: the tests are in order of frequency,
// and the unsigned indexes each save the Go compiler two instructions.
func (m *Machine) exec(steps []step) signal {
	cells := m.cells
	for i := uint(0); i < uint(len(steps)); i++ {
		switch s := &steps[i]; {
		case s.op >= opSkipIf:
			if !s.passes(cells) {
				continue
			}
			if s.op == opExitIf {
				return s.signal
			}
			i += uint(uint32(s.target))
		case s.op == opAssign:
			cells[uint32(s.target)] = cells[uint32(s.cell)] + int32(s.low)
		case s.op == opRun:
			if ending := s.run(m); ending != proceed {
				return ending
			}
		case s.op == opCompute:
			cells[uint32(s.target)] = s.compute(m)
		case s.op == opSkip:
			i += uint(uint32(s.target))
		default:
			return s.signal
		}
	}
	return proceed
}

// exits has the signal of each kind of statement that only ends something.
var exits = [ir.NumKinds]signal{ir.KindBreak: breakLoop, ir.KindLeave: leaveTable, ir.KindReturn: returned}

// steps appends the steps of a statement, which may be nil.
func (c *compiler) steps(steps []step, n *ir.Node) []step {
	if n == nil {
		return steps
	}
	switch n.Kind {
	case ir.KindSeq:
		for _, statement := range n.Args {
			steps = c.steps(steps, statement)
		}
		return steps
	case ir.KindRequire:
		return c.branch(steps, n.Args[0], false, exit(nextRule))
	case ir.KindIf:
		if then := n.Args[1]; exits[then.Kind] != proceed && len(then.Args) == 0 {
			return c.steps(c.branch(steps, n.Args[0], true, exit(exits[then.Kind])), n.Args[2])
		}
		return c.either(steps, n.Args[0], n.Args[1], n.Args[2], c.steps)
	case ir.KindBreak, ir.KindLeave, ir.KindReturn:
		if len(n.Args) > 0 {
			steps = c.assign(steps, c.resultCell, n.Args[0])
		}
		return append(steps, exit(exits[n.Kind]))
	case ir.KindRestart:
		return append(c.assign(steps, c.resultCell, n.Args[0]), step{run: restart})
	case ir.KindCall:
		return c.call(steps, n)
	case ir.KindSet:
		if cell, ok := c.cell(n.Args[0]); ok {
			return c.assign(steps, cell, n.Args[1])
		}
	}
	if c.closures[n] == nil {
		c.closures[n] = c.closure(n)
	}
	return append(steps, step{run: c.closures[n]})
}

// assign appends steps that work out a value, and only then store it in a cell.
func (c *compiler) assign(steps []step, target int32, value *ir.Node) []step {
	if simple, ok := c.simpleOperand(value); ok {
		return append(steps, assign(target, simple.cell, simple.offset))
	}
	part := func(steps []step, value *ir.Node) []step { return c.assign(steps, target, value) }
	switch value.Kind {
	case ir.KindApply:
		if steps = c.call(steps, value); target != c.resultCell {
			steps = append(steps, assign(target, c.resultCell, 0))
		}
		return steps
	case ir.KindChoose:
		return c.either(steps, value.Args[0], value.Args[1], value.Args[2], part)
	case ir.KindEq, ir.KindLt, ir.KindGt, ir.KindNot, ir.KindAnd, ir.KindOr:
		return c.either(steps, value, ir.E(1).Node, ir.E(0).Node, part)
	default:
		return append(steps, step{op: opCompute, target: target, compute: c.expr(value)})
	}
}
