package vm

import (
	"slices"

	"pag/engine/ir"
	"pag/vm/asm"
	"pag/vm/glue"
)

// function compiles one routine or table.
type function struct {
	*compiler
	scope
	// locals is how many locals are in use: the routine's own, and then temporary ones.
	locals int
	// epilogue runs before each return.
	epilogue ir.Stmt
	// inlines says that speed matters more than size here, as it does in a dialect's library.
	inlines bool

	// The labels that the other endings lead to.
	broken, passed, left, restarted asm.Label
	// ranges is what is known of the locals at this point.
	ranges []localRange
	// asides is rarely run code, which goes after the rest so that the usual path takes no jump.
	asides []func()
}

func (c *compiler) newFunction(label asm.Label, locals int) *function {
	c.Function(label)
	f := &function{compiler: c, scope: scope{returned: asm.ReturnZero}}
	for range locals {
		f.slots = append(f.slots, f.temporary())
	}
	return f
}

func (c *compiler) compileRoutine(routine *ir.Routine) {
	f := c.newFunction(c.routineLabels[routine], len(routine.Locals))
	f.trusted = c.glue.Owns(routine)
	f.inlines = !f.trusted
	if c.flows.recursive[routine] {
		f.guard(c.glue.CallNesting())
	}
	f.left, f.passed, f.restarted = f.returning(signalLeave), f.returning(signalPass), f.returning(signalRestart)
	f.statement(routine.Body.Node, f.returned)
	f.finish()
}

// guard begins a function that could be part of a runaway.
func (f *function) guard(nesting glue.Nesting) {
	f.run(nesting.Enter)
	f.run(f.glue.Spend(1))
	f.epilogue = nesting.Exit
	f.returned = f.returning(0)
}

// returning returns a label that leads to returning a number.
func (f *function) returning(value int32) asm.Label {
	if f.epilogue.IsNothing() && (value == 0 || value == 1) {
		return asm.ReturnZero + asm.Label(value)
	}
	return f.aside(func() { f.leaveWith(asm.Const(value)) })
}

// leaveWith returns from the function.
func (f *function) leaveWith(value asm.Operand) {
	f.run(f.epilogue)
	f.Emit(asm.Return, value)
}

// aside returns the label of some code, which is written at the end of the function if anything leads to it. The code
// must not run off its end.
func (f *function) aside(write func()) asm.Label {
	label := f.NewLabel()
	f.asides = append(f.asides, func() {
		if f.Used(label) {
			f.Mark(label)
			write()
		}
	})
	return label
}

// finish writes the asides, the latest first: one may lead to an earlier one.
func (f *function) finish() {
	for len(f.asides) > 0 {
		last := f.asides[len(f.asides)-1]
		f.asides = f.asides[:len(f.asides)-1]
		last()
	}
}

// jump goes to a label. It does nothing for NoLabel, which stands for whatever comes next.
func (f *function) jump(label asm.Label) {
	switch label {
	case asm.NoLabel:
	case asm.ReturnZero, asm.ReturnOne:
		f.Emit(asm.Return, asm.Const(int32(label-asm.ReturnZero)))
	default:
		f.Emit(asm.Jump, asm.To(label))
	}
}

// orNew returns a label that leads where next does, and one that must be marked at the end of the statement.
func (f *function) orNew(next asm.Label) (label, toMark asm.Label) {
	if next != asm.NoLabel {
		return next, f.NewLabel()
	}
	label = f.NewLabel()
	return label, label
}

// temporary returns a local that is free until [function.locals] is set back.
func (f *function) temporary() asm.Operand {
	f.locals++
	f.NeedLocals(f.locals)
	f.mostLocals = max(f.mostLocals, f.locals)
	return asm.Local(f.locals - 1)
}

// release frees the temporaries that were taken since there were so many locals.
func (f *function) release(locals int) { f.locals = locals }

// localRange says that a local lies from 0 up to, but not including, a limit.
type localRange struct {
	local asm.Operand
	limit int32
}

// assume notes the range of a local, until [function.ranges] is set back.
func (f *function) assume(local *ir.Node, limit int32) {
	f.ranges = append(slices.Clip(f.ranges), localRange{f.slots[local.Value], limit})
}

// isWithin reports whether an index is known to lie within an array.
func (f *function) isWithin(index asm.Operand, array *ir.Array) bool {
	return slices.ContainsFunc(f.ranges, func(r localRange) bool {
		return r.local == index && int(r.limit) <= len(array.Init)
	})
}
