package engine

import (
	"math"
	"slices"

	"pag/engine/ir"
)

// guard tests that some bits of one cell, less another cell, lie from low to low+span. Every comparison of a cell with
// a constant or with a cell is one, and so is its opposite, because the range may wrap round.
type guard struct {
	cell, mask, other int32
	low               int64
	span              uint64
}

// always is the guard that every state passes.
var always = guard{span: math.MaxUint64}

func (g *guard) passes(cells []int32) bool {
	return uint64(int64(cells[uint32(g.cell)]&g.mask)-int64(cells[uint32(g.other)])-g.low) <= g.span
}

// opposite returns the guard that passes when this one, which must not be always, does not.
func (g guard) opposite() guard {
	g.low, g.span = g.low+int64(g.span)+1, ^g.span-1
	return g
}

// branch appends steps that do an action, which is a skip or an exit, if a condition's truth is want. Otherwise they
// go on to the step after them.
func (c *compiler) branch(steps []step, condition *ir.Node, want bool, action step) []step {
	switch condition.Kind {
	case ir.KindConst:
		if (condition.Value != 0) == want {
			steps = append(steps, action)
		}
		return steps
	case ir.KindNot:
		return c.branch(steps, condition.Args[0], !want, action)
	case ir.KindAnd, ir.KindOr:
		return append(steps, c.junction(condition.Args, condition.Kind == ir.KindOr, want, action)...)
	}
	steps, test := c.comparison(steps, condition)
	if !want {
		test = test.opposite()
	}
	return append(steps, action.onlyIf(test))
}

// junction compiles And or Or, where the first condition whose truth is decisive gives the whole that truth. It works
// backwards, so that each condition knows how many steps it has to skip.
func (c *compiler) junction(conditions []*ir.Node, decisive, want bool, action step) (rest []step) {
	for i, condition := range slices.Backward(conditions) {
		switch {
		case i == len(conditions)-1:
			rest = c.branch(nil, condition, want, action)
		case decisive == want:
			rest = append(c.branch(nil, condition, decisive, action.further(len(rest))), rest...)
		default:
			rest = append(c.branch(nil, condition, decisive, skip(len(rest))), rest...)
		}
	}
	return rest
}

// comparison returns the guard that passes when a condition holds, and appends any steps that must come before it.
func (c *compiler) comparison(steps []step, condition *ir.Node) ([]step, guard) {
	// A condition that is no comparison of the right shape is compared with 0.
	kind, subject, test := ir.KindEq, condition, guard{mask: -1, other: c.zeroCell}
	if condition.Kind >= ir.KindEq && condition.Kind <= ir.KindGt {
		if limit, ok := condition.Args[1].Constant(); ok {
			kind, subject, test.low = condition.Kind, condition.Args[0], int64(limit)
		} else if other, ok := c.cell(condition.Args[1]); ok {
			kind, subject, test.other = condition.Kind, condition.Args[0], other
		}
	}
	const farthest = 1 << 40 // beyond any difference of two cells
	switch {
	case subject == condition:
		test = test.opposite()
	case kind == ir.KindLt:
		test.low, test.span = test.low-1-farthest, farthest
	case kind == ir.KindGt:
		test.low, test.span = test.low+1, farthest
	}
	if subject.Kind == ir.KindBitAnd && subject.Args[1].Kind == ir.KindConst {
		subject, test.mask = subject.Args[0], subject.Args[1].Value
	}
	var ok bool
	if test.cell, ok = c.cell(subject); ok {
		return steps, test
	}
	test.cell = c.resultCell
	if subject == condition && condition.Kind >= ir.KindEq && condition.Kind <= ir.KindGt {
		return append(steps, step{op: opCompute, target: c.resultCell, compute: c.arithmetic(subject)}), test
	}
	return c.assign(steps, c.resultCell, subject), test
}

// either appends steps that go through one list if a condition holds, and through another if it does not.
func (c *compiler) either(steps []step, condition *ir.Node, then, otherwise []step) []step {
	if len(then) == 1 && then[0].op == opExit {
		return append(c.branch(steps, condition, true, then[0]), otherwise...)
	}
	if len(otherwise) > 0 {
		then = append(then, skip(len(otherwise)))
	}
	return append(append(c.branch(steps, condition, false, skip(len(then))), then...), otherwise...)
}
