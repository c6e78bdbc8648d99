package vm

import (
	"slices"

	"pag/engine/ir"
	"pag/vm/asm"
)

var arithmeticOps = [ir.NumKinds]asm.Op{
	ir.KindAdd: asm.Add, ir.KindSub: asm.Sub, ir.KindMul: asm.Mul, ir.KindDiv: asm.Div, ir.KindMod: asm.Mod,
	ir.KindBitAnd: asm.BitAnd, ir.KindBitOr: asm.BitOr, ir.KindBitXor: asm.BitXor,
	ir.KindShiftLeft: asm.ShiftL, ir.KindShiftRight: asm.UShiftR,
}

var comparisonOps = [ir.NumKinds]asm.Op{ir.KindEq: asm.Jeq, ir.KindLt: asm.Jlt, ir.KindGt: asm.Jgt}

// direct returns the operand that is an expression's value, if it takes no instruction to work out.
func (f *function) direct(n *ir.Node) (asm.Operand, bool) {
	switch n.Kind {
	case ir.KindConst:
		return asm.Const(n.Value), true
	case ir.KindLocal:
		return f.slots[n.Value], true
	case ir.KindLoad:
		index, known := f.number(n.Args[0])
		switch {
		case !known:
		case !n.Array.Has(index):
			return asm.Const(n.Array.Outside), true
		case n.Array.Part == ir.Fixed:
			return asm.Const(n.Array.Init[index]), true
		default:
			return asm.Memory(f.glue.Place(n.Array).Label, index*asm.WordSize), true
		}
	case ir.KindAdd:
		if offset, known := n.Args[1].Constant(); known && n.Args[0].Kind == ir.KindApply {
			if native, _ := f.glue.Native(n.Args[0].Routine); native.Address != asm.NoLabel {
				return asm.Address(native.Address, offset), true
			}
		}
	case ir.KindApply:
		switch native, _ := f.glue.Native(n.Routine); {
		case native.Address != asm.NoLabel:
			return asm.Address(native.Address, 0), true
		case native.AddressOf != nil:
			return f.routineAddress(native.AddressOf), true
		}
	default:
	}
	return asm.Operand{}, false
}

// number returns an expression's value if it is a constant, or an inlined function's parameter that was given one.
func (f *function) number(n *ir.Node) (int32, bool) {
	if n.Kind == ir.KindLocal {
		return f.slots[n.Value].Number()
	}
	return n.Constant()
}

// value evaluates an expression, and returns an operand that must be read once, and next.
func (f *function) value(n *ir.Node) asm.Operand {
	if operand, ok := f.direct(n); ok {
		return operand
	}
	f.into(asm.Stack, n)
	return asm.Stack
}

// held evaluates an expression, and returns an operand that may be read often. It stays the same while the later
// expressions are evaluated.
func (f *function) held(n *ir.Node, later ...*ir.Node) asm.Operand {
	operand, ok := f.direct(n)
	if !ok || operand.IsMemory() && slices.ContainsFunc(later, f.hasEffects) {
		operand = f.temporary()
		f.into(operand, n)
	}
	return operand
}

// operands evaluates expressions for one instruction. Glulx pops its first operand first, so unless their order of
// evaluation is of no account, only one of them can go on the stack.
func (f *function) operands(operands []asm.Operand, args []*ir.Node) []asm.Operand {
	if !slices.ContainsFunc(args, f.hasEffects) {
		first := len(operands)
		for _, arg := range slices.Backward(args) {
			operands = append(operands, f.value(arg))
		}
		slices.Reverse(operands[first:])
		return operands
	}
	stacked := false
	for i, arg := range args {
		if _, ok := f.direct(arg); ok || stacked {
			operands = append(operands, f.held(arg, args[i+1:]...))
		} else {
			operands, stacked = append(operands, f.value(arg)), true
		}
	}
	return operands
}

// instruction evaluates an instruction's first operands, and emits it with some last ones.
func (f *function) instruction(op asm.Op, args []*ir.Node, last ...asm.Operand) {
	var space [8]asm.Operand
	locals := f.locals
	f.Emit(op, append(f.operands(space[:0], args), last...)...)
	f.release(locals)
}

// into evaluates an expression, and stores its value. Nothing is stored until all has been read.
func (f *function) into(target asm.Operand, n *ir.Node) {
	if operand, ok := f.direct(n); ok {
		if operand != target {
			f.Emit(asm.Copy, operand, target)
		}
		return
	}
	defer f.release(f.locals)
	switch n.Kind {
	case ir.KindAdd, ir.KindSub, ir.KindMul, ir.KindBitAnd, ir.KindBitOr, ir.KindBitXor,
		ir.KindShiftLeft, ir.KindShiftRight:
		f.instruction(arithmeticOps[n.Kind], n.Args, target)
	case ir.KindDiv, ir.KindMod:
		f.divide(target, n)
	case ir.KindEq, ir.KindLt, ir.KindGt, ir.KindNot, ir.KindAnd, ir.KindOr:
		f.choose(target, n, ir.Bool(true).Node, ir.Bool(false).Node)
	case ir.KindChoose:
		f.choose(target, n.Args[0], n.Args[1], n.Args[2])
	case ir.KindLoad:
		f.load(target, n.Array, n.Args[0])
	case ir.KindFind:
		f.find(target, n.Array, n.Args[0], n.Args[1])
	case ir.KindApply:
		f.call(target, n)
	default:
		f.into(target, f.lowered(n))
	}
}

// lowered returns the glue's version of a node.
func (f *function) lowered(n *ir.Node) *ir.Node {
	lowered := f.glue.Lower(n)
	if lowered == nil {
		panic("vm: no Glulx form for the node kind " + n.Kind.String())
	}
	return lowered
}

// otherwise returns the label of an aside that stores a value and goes on at done.
func (f *function) otherwise(target, value asm.Operand, done asm.Label) asm.Operand {
	return asm.To(f.aside(func() {
		f.Emit(asm.Copy, value, target)
		f.jump(done)
	}))
}

// divide steers round the two divisors that can stop an interpreter.
func (f *function) divide(target asm.Operand, n *ir.Node) {
	op := arithmeticOps[n.Kind]
	if divisor, known := f.number(n.Args[1]); known && divisor != 0 && divisor != -1 {
		f.instruction(op, n.Args, target)
		return
	}
	a, b, done := f.held(n.Args[0], n.Args[1]), f.held(n.Args[1]), f.NewLabel()
	f.Emit(asm.Add, b, asm.Const(1), asm.Stack)
	f.Emit(asm.Jltu, asm.Stack, asm.Const(2), asm.To(f.aside(func() {
		if op == asm.Div {
			f.Emit(asm.Mul, a, b, target)
		} else {
			f.Emit(asm.Copy, asm.Const(0), target)
		}
		f.jump(done)
	})))
	f.Emit(op, a, b, target)
	f.MarkLoop(done)
}

func (f *function) choose(target asm.Operand, condition, then, otherwise *ir.Node) {
	second, done := f.NewLabel(), f.NewLabel()
	f.branch(condition, false, second)
	f.into(target, then)
	f.jump(done)
	f.Mark(second)
	f.into(target, otherwise)
	f.Mark(done)
}

func length(array *ir.Array) asm.Operand { return asm.Const(int32(len(array.Init))) }

func (f *function) load(target asm.Operand, array *ir.Array, index *ir.Node) {
	place, at := f.glue.Place(array), f.held(index)
	if f.isWithin(at, array) {
		f.Emit(place.Load(), asm.Address(place.Label, 0), at, target)
		return
	}
	done := f.NewLabel()
	f.Emit(asm.Jgeu, at, length(array), f.otherwise(target, asm.Const(array.Outside), done))
	f.Emit(place.Load(), asm.Address(place.Label, 0), at, target)
	f.MarkLoop(done)
}

// find is one linearsearch, and what it takes to start that part of the way along.
func (f *function) find(target asm.Operand, array *ir.Array, value, from *ir.Node) {
	place, done := f.glue.Place(array), f.NewLabel()
	wanted, first := f.held(value, from), f.held(from)
	absent := f.otherwise(target, asm.Const(-1), done)
	width := asm.Const(place.Width)
	search := func(start, count, result asm.Operand) {
		f.Emit(asm.LinearSearch, wanted, width, start, width, count, asm.Const(0), asm.Const(asm.ReturnIndex), result)
	}
	if place.Width < asm.WordSize { // the search would look only at the low bytes
		f.Emit(asm.Jgeu, wanted, asm.Const(1<<(8*place.Width)), absent)
	}
	if first == asm.Const(0) {
		search(asm.Address(place.Label, 0), length(array), target)
		f.MarkLoop(done)
		return
	}
	found := f.temporary()
	f.Emit(asm.Jgeu, first, length(array), absent)
	f.Emit(asm.Sub, length(array), first, found)
	offset := first
	if place.Width > 1 {
		offset = asm.Stack
		f.Emit(asm.Mul, first, width, offset)
	}
	f.Emit(asm.Add, offset, asm.Address(place.Label, 0), asm.Stack)
	search(asm.Stack, found, found)
	f.Emit(asm.Jlt, found, asm.Const(0), absent)
	f.Emit(asm.Add, found, first, target)
	f.MarkLoop(done)
}

// call calls a routine, and stores what it returns.
func (f *function) call(target asm.Operand, n *ir.Node) {
	native, isNative := f.glue.Native(n.Routine)
	switch {
	case !isNative && f.inlines && n.Kind == ir.KindApply && f.isWorthInlining(n.Routine):
		f.inline(target, n)
	case !isNative && len(n.Args) <= asm.MaxCallF:
		var space [asm.MaxCallF + 2]asm.Operand
		operands := f.operands(append(space[:0], f.routineAddress(n.Routine)), n.Args)
		f.Emit(asm.CallF+asm.Op(len(n.Args)), append(operands, target)...)
	case !isNative:
		f.Emit(asm.Call, f.routineAddress(n.Routine), f.push(n.Args), target)
	case native.Op == asm.Glk:
		f.Emit(asm.Glk, asm.Const(n.Args[0].Value), f.push(n.Args[1:]), target)
	case n.Routine.IsFunction:
		f.instruction(native.Op, n.Args, target)
	default:
		f.instruction(native.Op, n.Args)
	}
}

// push evaluates arguments from left to right, leaves them on the stack with the first on top, and returns their count.
func (f *function) push(args []*ir.Node) asm.Operand {
	operands := make([]asm.Operand, len(args))
	for i, arg := range args {
		operands[i] = f.held(arg, args[i+1:]...)
	}
	for _, operand := range slices.Backward(operands) {
		f.Emit(asm.Copy, operand, asm.Stack)
	}
	return asm.Const(int32(len(args)))
}

// branch goes to a label if a condition's truth is the one given.
func (f *function) branch(n *ir.Node, when bool, label asm.Label) {
	switch n.Kind {
	case ir.KindConst:
		if (n.Value != 0) == when {
			f.jump(label)
		}
	case ir.KindNot:
		f.branch(n.Args[0], !when, label)
	case ir.KindAnd, ir.KindOr:
		f.junction(n.Args, n.Kind == ir.KindOr, when, label)
	case ir.KindEq, ir.KindLt, ir.KindGt:
		if value, known := n.Args[1].Constant(); known && value == 0 && n.Kind == ir.KindEq {
			f.branch(n.Args[0], !when, label)
		} else {
			f.test(comparisonOps[n.Kind], n.Args, when, label)
		}
	default:
		f.test(asm.Jnz, []*ir.Node{n}, when, label)
	}
}

// test emits a conditional branch, or its negation if when is false.
func (f *function) test(op asm.Op, args []*ir.Node, when bool, label asm.Label) {
	if !when {
		op = op.Negated()
	}
	f.instruction(op, args, asm.To(label))
}

// junction branches on an And or an Or, which the first condition whose truth is decisive settles.
func (f *function) junction(conditions []*ir.Node, decisive, when bool, label asm.Label) {
	if value, limit, ok := f.rangeTest(conditions); ok && !decisive {
		below := ir.Lt(ir.Expr{Node: value}, limit)
		f.test(asm.Jltu, below.Args, when, label)
		return
	}
	settled, past := label, f.NewLabel()
	if when != decisive {
		settled = past
	}
	last := len(conditions) - 1
	for _, condition := range conditions[:last] {
		f.branch(condition, decisive, settled)
	}
	f.branch(conditions[last], when, label)
	f.Mark(past)
}
