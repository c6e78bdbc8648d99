package engine

import (
	"slices"

	"pag/engine/ir"
)

// expr is a compiled expression.
type expr func(*Machine) int32

func (c *compiler) expr(n *ir.Node) expr {
	if cell, ok := c.cell(n); ok {
		return func(m *Machine) int32 { return m.cells[cell] }
	}
	switch n.Kind {
	case ir.KindConst:
		value := n.Value
		return func(*Machine) int32 { return value }
	case ir.KindLoad:
		return c.load(n.Array, n.Args[0])
	case ir.KindAdd, ir.KindSub, ir.KindMul, ir.KindDiv, ir.KindMod,
		ir.KindBitAnd, ir.KindBitOr, ir.KindBitXor, ir.KindShiftLeft, ir.KindShiftRight:
		return c.arithmetic(n)
	case ir.KindEq, ir.KindLt, ir.KindGt, ir.KindNot, ir.KindAnd, ir.KindOr:
		return asNumber(c.test(n))
	case ir.KindChoose:
		return choose(c.test(n.Args[0]), c.expr(n.Args[1]), c.expr(n.Args[2]))
	case ir.KindApply:
		return c.apply(n)
	case ir.KindFind:
		return find(c.region(n.Array), c.operand(n.Args[0]), c.operand(n.Args[1]))
	case ir.KindSpan:
		return c.lexicon.span(uint8(n.Value), c.operand(n.Args[0]), c.operand(n.Args[1]))
	case ir.KindLookup:
		return c.lexicon.lookup(c.operand(n.Args[0]), c.operand(n.Args[1]))
	case ir.KindAsk:
		kind, a, b := ir.Question(n.Value), c.operand(n.Args[0]), c.operand(n.Args[1])
		return func(m *Machine) int32 { return m.ask(kind, a.of(m), b.of(m)) }
	}
	panic("engine: no expression of kind " + n.Kind.String())
}

// operand is an expression that costs no call when it is a cell, a constant, or the sum of the two, as most are.
type operand struct {
	compute      expr
	cell, offset int32
}

func (o operand) of(m *Machine) int32 {
	if o.compute != nil {
		return o.compute(m)
	}
	return m.cells[o.cell] + o.offset
}

func (c *compiler) operand(n *ir.Node) operand {
	if cell, ok := c.cell(n); ok {
		return operand{cell: cell}
	}
	if value, ok := n.Constant(); ok {
		return operand{cell: c.zeroCell, offset: value}
	}
	if n.Kind == ir.KindAdd || n.Kind == ir.KindSub {
		cell, isCell := c.cell(n.Args[0])
		if amount, ok := n.Args[1].Constant(); ok && isCell {
			return operand{cell: cell, offset: ir.Compute(n.Kind, 0, amount)}
		}
	}
	return operand{compute: c.expr(n)}
}

func (c *compiler) load(array *ir.Array, indexNode *ir.Node) expr {
	index, outside := c.operand(indexNode), array.Outside
	if array.Part == ir.Fixed {
		cells := array.Init
		return func(m *Machine) int32 {
			if i := uint(uint32(index.of(m))); i < uint(len(cells)) {
				return cells[i]
			}
			return outside
		}
	}
	base, size := c.bases[array], uint32(len(array.Init))
	return func(m *Machine) int32 {
		if i := index.of(m); uint32(i) < size {
			return m.cells[base+i]
		}
		return outside
	}
}

// arithmetic spells out the commonest operators, so that the Go compiler reduces each to one instruction.
func (c *compiler) arithmetic(n *ir.Node) expr {
	kind, a, b := n.Kind, c.operand(n.Args[0]), c.operand(n.Args[1])
	switch kind {
	case ir.KindAdd:
		return func(m *Machine) int32 { return a.of(m) + b.of(m) }
	case ir.KindSub:
		return func(m *Machine) int32 { return a.of(m) - b.of(m) }
	case ir.KindMul:
		return func(m *Machine) int32 { return a.of(m) * b.of(m) }
	case ir.KindBitAnd:
		return func(m *Machine) int32 { return a.of(m) & b.of(m) }
	case ir.KindBitXor:
		return func(m *Machine) int32 { return a.of(m) ^ b.of(m) }
	default:
		return func(m *Machine) int32 { return ir.Compute(kind, a.of(m), b.of(m)) }
	}
}

func asNumber(condition test) expr {
	return func(m *Machine) int32 {
		if condition.holds(m) {
			return 1
		}
		return 0
	}
}

func choose(condition test, then, otherwise expr) expr {
	return func(m *Machine) int32 {
		if condition.holds(m) {
			return then(m)
		}
		return otherwise(m)
	}
}

func find(array region, value, from operand) expr {
	return func(m *Machine) int32 {
		wanted, start, cells := value.of(m), from.of(m), array.of(m)
		if uint32(start) >= uint32(len(cells)) {
			return -1
		}
		if found := slices.Index(cells[start:], wanted); found >= 0 {
			return start + int32(found)
		}
		return -1
	}
}
