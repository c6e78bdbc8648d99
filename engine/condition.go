package engine

import (
	"math"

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
		return c.junction(steps, condition.Args, condition.Kind == ir.KindOr, want, action)
	}
	steps, test := c.comparison(steps, condition)
	if !want {
		test = test.opposite()
	}
	return append(steps, action.onlyIf(test))
}

// junction compiles And or Or, where the first condition whose truth is decisive gives the whole that truth.
func (c *compiler) junction(steps []step, conditions []*ir.Node, decisive, want bool, action step) []step {
	start, last := len(steps), len(conditions)-1
	past := c.newSkip()
	for _, condition := range conditions[:last] {
		if decisive == want {
			steps = c.branch(steps, condition, decisive, action)
		} else {
			steps = c.branch(steps, condition, decisive, past)
		}
	}
	return land(c.branch(steps, conditions[last], want, action), start, past)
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

// either appends the steps of one part if a condition holds, and of another, which may be nil, if it does not.
func (c *compiler) either(steps []step, condition, then, otherwise *ir.Node, part func([]step, *ir.Node) []step) []step {
	start, toOtherwise := len(steps), c.newSkip()
	steps = part(c.branch(steps, condition, false, toOtherwise), then)
	if otherwise.IsNothing() {
		return land(steps, start, toOtherwise)
	}
	middle, toEnd := len(steps), c.newSkip()
	steps = land(append(steps, toEnd), start, toOtherwise)
	return land(part(steps, otherwise), middle, toEnd)
}

// newSkip returns a skip whose length is not known yet. A negative target tells it from all others.
func (c *compiler) newSkip() step {
	c.skips++
	return skip(-c.skips)
}

// land makes each copy of a new skip, from some step on, lead to the end of the steps.
func land(steps []step, from int, open step) []step {
	for i := from; i < len(steps); i++ {
		if steps[i].target == open.target {
			steps[i].target = int32(len(steps) - i - 1)
		}
	}
	return steps
}
