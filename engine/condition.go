package engine

import (
	"math"

	"pag/engine/ir"
)

// interval is a run of values that may wrap round from the highest to the lowest. Every comparison with a constant is
// one, and so is its opposite.
type interval struct {
	low  int32
	span uint32
}

var (
	zero       = interval{}
	everything = interval{span: math.MaxUint32}
)

func (i interval) has(value int32) bool { return uint32(value-i.low) <= i.span }

// opposite returns the values that the interval lacks. It must lack some.
func (i interval) opposite() interval { return interval{i.low + int32(i.span) + 1, ^i.span - 1} }

// guard tests that some bits of one cell lie in an interval. Nearly every condition that authors write is one, and
// it costs no call.
type guard struct {
	cell, mask int32
	interval
}

func (g *guard) passes(cells []int32) bool { return g.has(cells[g.cell] & g.mask) }

// test is a compiled condition: a guard, unless check is set.
type test struct {
	check func(*Machine) bool
	guard
}

func (t *test) holds(m *Machine) bool {
	if t.check != nil {
		return t.check(m)
	}
	return uint32(m.cells[t.cell]&t.mask-t.low) <= t.span
}

func (c *compiler) test(n *ir.Node) test { return c.testFor(n, true) }

// testFor compiles the test that a condition's truth is want.
func (c *compiler) testFor(n *ir.Node, want bool) test {
	switch n.Kind {
	case ir.KindNot:
		return c.testFor(n.Args[0], !want)
	case ir.KindAnd:
		return c.junction(n.Args, false, want)
	case ir.KindOr:
		return c.junction(n.Args, true, want)
	case ir.KindEq, ir.KindLt, ir.KindGt:
		if values, ok := comparedWithConstant(n); ok {
			return c.within(n.Args[0], values, want)
		}
		return comparison(n.Kind, c.operand(n.Args[0]), c.operand(n.Args[1]), want)
	default:
		return c.within(n, zero, !want)
	}
}

// comparedWithConstant returns the values of its first operand for which a comparison holds, if those are known, and
// are neither all values nor none.
func comparedWithConstant(n *ir.Node) (interval, bool) {
	limit, ok := n.Args[1].Constant()
	switch n.Kind {
	case ir.KindLt:
		return interval{math.MinInt32, uint32(limit - 1 - math.MinInt32)}, ok && limit > math.MinInt32
	case ir.KindGt:
		return interval{limit + 1, uint32(math.MaxInt32 - limit - 1)}, ok && limit < math.MaxInt32
	default:
		return interval{low: limit}, ok
	}
}

// within compiles the test that a value lies inside an interval, or outside it.
func (c *compiler) within(n *ir.Node, values interval, inside bool) test {
	if !inside {
		values = values.opposite()
	}
	if cell, ok := c.cell(n); ok {
		return test{guard: guard{cell, -1, values}}
	}
	if value, ok := n.Constant(); ok {
		return test{guard: guard{c.zeroCell, 0, interval{values.low - value, values.span}}}
	}
	if n.Kind == ir.KindBitAnd {
		cell, isCell := c.cell(n.Args[0])
		if mask, ok := n.Args[1].Constant(); ok && isCell {
			return test{guard: guard{cell, mask, values}}
		}
	}
	value := c.expr(n)
	return test{check: func(m *Machine) bool { return values.has(value(m)) }}
}

func comparison(kind ir.Kind, a, b operand, want bool) test {
	switch kind {
	case ir.KindLt:
		return test{check: func(m *Machine) bool { return a.of(m) < b.of(m) == want }}
	case ir.KindGt:
		return test{check: func(m *Machine) bool { return a.of(m) > b.of(m) == want }}
	default:
		return test{check: func(m *Machine) bool { return a.of(m) == b.of(m) == want }}
	}
}

// junction compiles And or Or: the first condition whose truth is decisive gives the whole that truth.
func (c *compiler) junction(conditions []*ir.Node, decisive, want bool) test {
	decides := make([]test, len(conditions))
	for i, condition := range conditions {
		decides[i] = c.testFor(condition, decisive)
	}
	return test{check: func(m *Machine) bool {
		for i := range decides {
			if t := &decides[i]; t.check == nil && t.passes(m.cells) || t.check != nil && t.check(m) {
				return decisive == want
			}
		}
		return decisive != want
	}}
}
