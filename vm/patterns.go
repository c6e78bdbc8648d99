package vm

import (
	"slices"

	"pag/engine/ir"
	"pag/vm/asm"
)

// This file recognises the shapes of tree that have quicker code than their nodes would one by one.

// contains reports whether a node, or any below it, passes a test.
func contains(n *ir.Node, test func(*ir.Node) bool) bool {
	return test(n) || slices.ContainsFunc(n.Args, func(arg *ir.Node) bool { return contains(arg, test) })
}

// hasEffects reports whether evaluating an expression might do more than give a value.
func (c *compiler) hasEffects(n *ir.Node) bool {
	if n.Kind == ir.KindAsk {
		return true
	}
	if n.Kind == ir.KindApply {
		if native, isNative := c.glue.Native(n.Routine); !isNative || native.Op == asm.Glk {
			return true
		}
	}
	return slices.ContainsFunc(n.Args, c.hasEffects)
}

func isSameLocal(a, b *ir.Node) bool {
	return a.Kind == ir.KindLocal && b.Kind == ir.KindLocal && a.Value == b.Value
}

// isElaborate reports whether a node is more than an operand or a comparison.
func isElaborate(n *ir.Node) bool {
	_, _, isCell := n.Cell()
	return !isCell && n.Kind != ir.KindConst && n.Kind != ir.KindLocal && (n.Kind < ir.KindEq || n.Kind > ir.KindNot)
}

// sets reports whether a statement could write a local.
func sets(statement, local *ir.Node) bool {
	return contains(statement, func(n *ir.Node) bool { return n.Kind == ir.KindSet && isSameLocal(n.Args[0], local) })
}

// rangeTest recognises the conditions of And(Ge(value, 0), Lt(value, limit)), which are one unsigned comparison.
func (c *compiler) rangeTest(conditions []*ir.Node) (value *ir.Node, limit int32, ok bool) {
	if len(conditions) != 2 || conditions[0].Kind != ir.KindNot {
		return nil, 0, false
	}
	negative, below := conditions[0].Args[0], conditions[1]
	if negative.Kind != ir.KindLt || below.Kind != ir.KindLt {
		return nil, 0, false
	}
	value = below.Args[0]
	zero, zeroKnown := negative.Args[1].Constant()
	limit, limitKnown := below.Args[1].Constant()
	same := value == negative.Args[0] && !c.hasEffects(value) || isSameLocal(value, negative.Args[0])
	return value, limit, same && zeroKnown && zero == 0 && limitKnown && limit >= 0
}

// gate returns a cell without which a call would do nothing, if its procedure starts by testing one. Most such calls
// can then be skipped.
func gate(call *ir.Node) *ir.Node {
	body := call.Routine.Body.Node
	if len(call.Args) > 0 || body == nil || body.Kind != ir.KindIf || !body.Args[2].IsNothing() {
		return nil
	}
	if _, _, isCell := body.Args[0].Cell(); !isCell {
		return nil
	}
	return body.Args[0]
}

// longestBoundedLoop is the most passes that are let by without being counted as steps.
const longestBoundedLoop = 1 << 12

// counterOf recognises the loops that [ir.For], with constant bounds, and [ir.Each] make. It returns their index, which
// in the body is at least 0 and below the limit. before is the statement just before the loop.
func counterOf(before, loop *ir.Node) (index *ir.Node, limit int32, ok bool) {
	if before == nil || before.Kind != ir.KindSet {
		return nil, 0, false
	}
	index, first, test, body := before.Args[0], before.Args[1], loop.Args[0], loop.Args[1]
	statements := []*ir.Node{body}
	if body.Kind == ir.KindSeq && len(body.Args) > 0 {
		statements = body.Args
	}
	setsIndex := func(n *ir.Node) bool { return sets(n, index) }
	step, others := statements[len(statements)-1], statements[:len(statements)-1]
	if step.Kind != ir.KindSet || !setsIndex(step) || slices.ContainsFunc(others, setsIndex) {
		return nil, 0, false
	}
	// with matches an operation on the index and a constant.
	with := func(n *ir.Node, kind ir.Kind) (int32, bool) {
		if n.Kind != kind || !isSameLocal(n.Args[0], index) {
			return 0, false
		}
		return n.Args[1].Constant()
	}
	is := func(n *ir.Node, kind ir.Kind, wanted int32) bool {
		value, ok := with(n, kind)
		return ok && value == wanted
	}
	next := step.Args[1]
	if limit, ok := with(test, ir.KindLt); ok && is(next, ir.KindAdd, 1) {
		return index, limit, first.Kind == ir.KindConst && first.Value >= 0 && limit <= longestBoundedLoop
	}
	if first.Kind != ir.KindFind || next.Kind != ir.KindFind || next.Array != first.Array {
		return nil, 0, false
	}
	isEach := test.Kind == ir.KindNot && is(test.Args[0], ir.KindLt, 0) && is(next.Args[1], ir.KindAdd, 1)
	return index, int32(len(first.Array.Init)), isEach
}
