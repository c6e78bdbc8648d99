package vm

import (
	"slices"

	"pag/engine/ir"
	"pag/vm/asm"
)

// largestInlined is the most nodes in a function that is written out where a library routine applies it. A call costs
// as much as several instructions, and the parser makes many.
const largestInlined = 96

// scope is what belongs to the routine whose nodes are being compiled, which may be inlined in another.
type scope struct {
	// slots has the operand for each local. That of an inlined function's parameter may be its argument's own.
	slots []asm.Operand
	// trusted says that the routine's loops need no limit.
	trusted bool
	// returned is where a Return leads. In an inlined function, a Result is first stored in result.
	returned  asm.Label
	isInlined bool
	result    asm.Operand
}

// isWorthInlining reports whether a function is small, and does not lead back to itself.
func (c *compiler) isWorthInlining(function *ir.Routine) bool {
	worth, known := c.inlined[function]
	if !known {
		nodes := 0
		function.Body.Walk(func(n *ir.Node) {
			if nodes++; n.Kind == ir.KindApply && n.Routine.Body.Node != nil {
				nodes += largestInlined
			}
		})
		worth = nodes <= largestInlined && !c.flows.recursive[function]
		c.inlined[function] = worth
	}
	return worth
}

// inline evaluates a function where it is applied, and stores its result.
func (f *function) inline(target asm.Operand, n *ir.Node) {
	function, outer := n.Routine, f.scope
	inner := scope{trusted: f.glue.Owns(function), returned: f.NewLabel(), isInlined: true, result: target}
	for slot := range function.Locals {
		if slot < len(n.Args) {
			inner.slots = append(inner.slots, f.parameter(target, n, slot))
		} else {
			inner.slots = append(inner.slots, f.temporary())
		}
	}
	f.scope = inner
	f.run(ir.Seq(function.Body, ir.Result(0)))
	f.Mark(inner.returned)
	f.scope = outer
}

// parameter evaluates an argument of an inlined function, with no copy if that can be helped, and returns where it is.
func (f *function) parameter(target asm.Operand, n *ir.Node, slot int) asm.Operand {
	body, arg, later := n.Routine.Body.Node, n.Args[slot], n.Args[slot+1:]
	isSet := sets(body, &ir.Node{Kind: ir.KindLocal, Value: int32(slot)})
	operand, ok := f.direct(arg)
	mayChange := operand.IsMemory() && (contains(body, f.mayWriteCell) || slices.ContainsFunc(later, f.hasEffects))
	if ok && !isSet && !mayChange {
		return operand
	}
	// The local that awaits the result is free until then, once the arguments have read it.
	readsTarget := func(n *ir.Node) bool { return n.Kind == ir.KindLocal && f.slots[n.Value] == target }
	if operand = target; slot > 0 || !target.IsLocal() || contains(&ir.Node{Args: later}, readsTarget) {
		operand = f.temporary()
	}
	f.into(operand, arg)
	return operand
}

// mayWriteCell reports whether a node, apart from those below it, could change a cell.
func (c *compiler) mayWriteCell(n *ir.Node) bool {
	switch n.Kind {
	case ir.KindSet:
		return n.Args[0].Kind != ir.KindLocal
	case ir.KindCall, ir.KindCopy, ir.KindReset, ir.KindView, ir.KindNotify:
		return true
	default:
		return (n.Kind == ir.KindApply || n.Kind == ir.KindAsk) && c.hasEffects(n)
	}
}
