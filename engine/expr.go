package engine

import "pag/engine/ir"

// expr is a compiled expression.
type expr func(*Machine) int32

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
	if simple, ok := c.simpleOperand(n); ok {
		return simple
	}
	return operand{compute: c.expr(n)}
}

func (c *compiler) simpleOperand(n *ir.Node) (operand, bool) {
	if value, ok := n.Constant(); ok {
		return operand{cell: c.zeroCell, offset: value}, true
	}
	var offset int32
	if (n.Kind == ir.KindAdd || n.Kind == ir.KindSub) && n.Args[1].Kind == ir.KindConst {
		n, offset = n.Args[0], ir.Compute(n.Kind, 0, n.Args[1].Value)
	}
	cell, ok := c.cell(n)
	return operand{cell: cell, offset: offset}, ok
}

func (c *compiler) expr(n *ir.Node) expr {
	switch n.Kind {
	case ir.KindLoad:
		array, index, outside := c.region(n.Array), c.operand(n.Args[0]), n.Array.Outside
		return func(m *Machine) int32 {
			if i := index.of(m); array.has(i) {
				return m.cells[array.start+i]
			}
			return outside
		}
	case ir.KindAdd, ir.KindSub, ir.KindMul, ir.KindDiv, ir.KindMod,
		ir.KindBitAnd, ir.KindBitOr, ir.KindBitXor, ir.KindShiftLeft, ir.KindShiftRight:
		return c.arithmetic(n)
	case ir.KindConst, ir.KindLocal, ir.KindApply, ir.KindChoose,
		ir.KindEq, ir.KindLt, ir.KindGt, ir.KindNot, ir.KindAnd, ir.KindOr:
		steps, result := c.assign(nil, c.resultCell, n), c.resultCell
		return func(m *Machine) int32 {
			m.exec(steps)
			return m.cells[result]
		}
	case ir.KindFind:
		return c.find(n)
	case ir.KindSpan:
		return c.span(n)
	case ir.KindLookup:
		return c.lookup(n)
	case ir.KindAsk:
		kind, a, b := ir.Question(n.Value), c.operand(n.Args[0]), c.operand(n.Args[1])
		return func(m *Machine) int32 { return m.ask(kind, a.of(m), b.of(m)) }
	}
	panic("engine: no expression of kind " + n.Kind.String())
}

// arithmetic spells out the commonest operators, so that the Go compiler reduces each to an instruction or two.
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
	case ir.KindShiftRight:
		return func(m *Machine) int32 { return int32(uint32(a.of(m)) >> uint32(b.of(m))) }
	default:
		return func(m *Machine) int32 { return ir.Compute(kind, a.of(m), b.of(m)) }
	}
}

func (c *compiler) find(n *ir.Node) expr {
	array, value, from := c.region(n.Array), c.operand(n.Args[0]), c.operand(n.Args[1])
	return func(m *Machine) int32 {
		wanted, start, cells := value.of(m), uint(uint32(from.of(m))), array.of(m)
		for i, cell := range cells[min(start, uint(len(cells))):] {
			if cell == wanted {
				return int32(start) + int32(i)
			}
		}
		return -1
	}
}
