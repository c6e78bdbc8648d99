package vm

import (
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pag/engine/ir"
	"pag/vm/asm"
)

// run compiles a statement that goes on to whatever comes next.
func (f *function) run(statement ir.Stmt) { f.statement(statement.Node, asm.NoLabel) }

// statement compiles a statement that goes on at next, or at whatever comes next for NoLabel.
func (f *function) statement(n *ir.Node, next asm.Label) {
	if !f.Reachable() {
		return
	}
	if label, ok := f.destination(n, next); ok {
		f.jump(label)
		return
	}
	defer f.release(f.locals)
	switch n.Kind {
	case ir.KindSeq:
		f.sequence(n.Args, next)
	case ir.KindIf:
		f.conditional(n.Args[0], n.Args[1], n.Args[2], next)
	case ir.KindWhile:
		f.loop(nil, n, next)
	case ir.KindSwitch:
		f.selection(n.Args[0], n.Args[1:], next)
	case ir.KindCall:
		f.procedureCall(n)
	case ir.KindSet:
		f.set(n.Args[0], n.Args[1])
	case ir.KindReturn:
		f.giveResult(n.Args[0])
	case ir.KindRun:
		f.runTable(n.Table, n.Args[0])
	case ir.KindRequire:
		f.branch(n.Args[0], false, f.passed)
	case ir.KindRestart:
		f.into(f.restartPoint, n.Args[0])
		f.jump(f.restarted)
	case ir.KindUnwind:
		f.Emit(asm.Throw, f.routineAddress(n.Routine), f.catchToken)
	case ir.KindPrint:
		f.print(n.Text)
	case ir.KindPrintNumber:
		f.instruction(asm.StreamNum, n.Args)
		f.run(f.glue.AfterPrint("0"))
	default:
		f.statement(f.lowered(n), next)
	}
	f.jump(next)
}

// destination returns where a statement leads, if all that it does is go there.
func (f *function) destination(n *ir.Node, next asm.Label) (asm.Label, bool) {
	switch {
	case n.IsNothing():
		return next, true
	case n.Kind == ir.KindBreak:
		return f.broken, true
	case n.Kind == ir.KindLeave:
		return f.left, true
	case n.Kind == ir.KindRequire && n.Args[0].Kind == ir.KindConst && n.Args[0].Value == 0:
		return f.passed, true
	case n.Kind != ir.KindReturn:
		return asm.NoLabel, false
	case len(n.Args) == 0:
		return f.returned, true
	}
	if value, known := n.Args[0].Constant(); known && (value == 0 || value == 1) && !f.isInlined {
		return f.returning(value), true
	}
	return asm.NoLabel, false
}

func (f *function) sequence(statements []*ir.Node, next asm.Label) {
	if label, ok := f.destination(statements[len(statements)-1], next); ok && len(statements) > 1 {
		statements, next = statements[:len(statements)-1], label
	}
	var before *ir.Node
	for i, statement := range statements {
		after := asm.NoLabel
		if i == len(statements)-1 {
			after = next
		}
		if statement.Kind == ir.KindWhile {
			f.loop(before, statement, after)
		} else {
			f.statement(statement, after)
		}
		before = statement
	}
	f.jump(next)
}

func (f *function) conditional(condition, then, otherwise *ir.Node, next asm.Label) {
	if then.IsNothing() && otherwise.IsNothing() && !f.hasEffects(condition) {
		return
	}
	done, end := f.orNew(next)
	if label, ok := f.destination(then, done); ok && !then.IsNothing() {
		f.branch(condition, true, label)
		f.statement(otherwise, next)
	} else if label, ok := f.destination(otherwise, done); ok {
		f.branch(condition, false, label)
		f.given(condition, then, next)
	} else {
		second := f.NewLabel()
		f.branch(condition, false, second)
		f.given(condition, then, done)
		f.Mark(second)
		f.statement(otherwise, next)
	}
	f.Mark(end)
}

// given compiles a statement that runs only if a condition holds, which may spare it some checks of an index.
func (f *function) given(condition, n *ir.Node, next asm.Label) {
	outer := f.ranges
	if condition.Kind == ir.KindAnd && len(condition.Args) == 2 {
		value, limit, ok := f.rangeTest(condition.Args)
		if ok && value.Kind == ir.KindLocal && !sets(n, value) {
			f.assume(value, limit)
		}
	}
	f.statement(n, next)
	f.ranges = outer
}

// loop puts the test at the bottom, so that a pass takes one branch. before is the statement before the loop, or nil.
func (f *function) loop(before, n *ir.Node, next asm.Label) {
	if !f.Reachable() {
		return
	}
	outerBroken, outerRanges := f.broken, f.ranges
	done, end := f.orNew(next)
	top, test := f.NewLabel(), f.NewLabel()
	// Repeating a simple test at the top is quicker than jumping to it.
	if contains(n.Args[0], isElaborate) {
		f.jump(test)
	} else {
		f.branch(n.Args[0], false, done)
	}
	f.MarkLoop(top)
	if index, limit, bounded := counterOf(before, n); bounded {
		f.assume(index, limit)
	} else if !f.trusted {
		f.run(f.glue.Spend(1))
	}
	f.broken = done
	f.statement(n.Args[1], asm.NoLabel)
	f.broken, f.ranges = outerBroken, outerRanges
	f.Mark(test)
	f.branch(n.Args[0], true, top)
	f.Mark(end)
}

// selection jumps through a table. Cases that are the same node share their code.
func (f *function) selection(selector *ir.Node, cases []*ir.Node, next asm.Label) {
	// A switch may have a case for each of a game's texts.
	defer func(outer bool) { f.inlines = outer }(f.inlines)
	f.inlines = false
	done, end := f.orNew(next)
	chosen := f.held(selector)
	f.Emit(asm.Jgeu, chosen, asm.Const(int32(len(cases))), asm.To(done))
	if !f.printCase(chosen, cases) {
		labels, targets := make(map[*ir.Node]asm.Label, len(cases)), make([]asm.Operand, len(cases))
		var distinct []*ir.Node
		for i, body := range cases {
			if labels[body] == asm.NoLabel {
				labels[body], distinct = f.NewLabel(), append(distinct, body)
			}
			targets[i] = asm.Address(labels[body], 0)
		}
		f.jumpThrough(asm.Address(f.Words("cases", targets), 0), chosen)
		for _, body := range distinct {
			f.Mark(labels[body])
			f.statement(body, done)
		}
	}
	f.Mark(end)
}

func (f *function) jumpThrough(table, index asm.Operand) {
	f.Emit(asm.ALoad, table, index, asm.Stack)
	f.Emit(asm.JumpAbs, asm.Stack)
}

// printCase prints from a table of texts, and reports true, if that is all that the cases do.
func (f *function) printCase(chosen asm.Operand, cases []*ir.Node) bool {
	doesMore := func(n *ir.Node) bool { return n.Kind != ir.KindPrint && !n.IsNothing() }
	if !f.glue.AfterPrint("").IsNothing() || slices.ContainsFunc(cases, doesMore) {
		return false
	}
	texts := make([]asm.Operand, len(cases))
	for i, body := range cases {
		texts[i] = f.text(body.Text)
	}
	f.Emit(asm.ALoad, asm.Address(f.Words("texts", texts), 0), chosen, asm.Stack)
	f.Emit(asm.StreamStr, asm.Stack)
	return true
}

// text returns the address of a text. Glk cannot print a tab, so that becomes a space.
func (f *function) text(content string) asm.Operand {
	return asm.Address(f.Text(strings.ReplaceAll(content, "\t", " ")), 0)
}

func (f *function) print(content string) {
	if r, size := utf8.DecodeRuneInString(content); size == len(content) && r <= unicode.MaxASCII && r != '\t' {
		f.Emit(asm.StreamChar, asm.Const(r))
	} else {
		f.Emit(asm.StreamStr, f.text(content))
	}
	f.run(f.glue.AfterPrint(content))
}

func (f *function) set(target, value *ir.Node) {
	if target.Kind == ir.KindLocal {
		f.into(f.slots[target.Value], value)
		return
	}
	array, index := target.Array, target.Args[0]
	keep := f.glue.BeforeSet(target)
	if cell, ok := f.direct(target); ok {
		if !cell.IsMemory() { // it is outside the array
			cell = asm.Discard
		}
		f.run(keep)
		f.into(cell, value)
		return
	}
	at, stored, done := f.held(index, value), f.held(value), f.NewLabel()
	if !f.isWithin(at, array) {
		f.Emit(asm.Jgeu, at, length(array), asm.To(done))
	}
	f.run(keep)
	f.Emit(asm.AStore, asm.Address(f.glue.Place(array).Label, 0), at, stored)
	f.Mark(done)
}

func (f *function) giveResult(n *ir.Node) {
	if f.isInlined {
		f.into(f.result, n)
		f.jump(f.returned)
		return
	}
	switch n.Kind {
	case ir.KindEq, ir.KindLt, ir.KindGt, ir.KindNot, ir.KindAnd, ir.KindOr:
		f.branch(n, true, f.returning(1))
		f.jump(f.returned)
	default:
		f.leaveWith(f.value(n))
	}
}

// procedureCall calls a procedure, and acts on whichever signals it might return.
func (f *function) procedureCall(n *ir.Node) {
	past := f.NewLabel()
	defer f.Mark(past)
	if cell := gate(n); cell != nil {
		f.branch(cell, false, past)
	}
	possible := f.flows.ofCall(n.Routine)
	if possible == proceeds || possible == 0 {
		f.call(asm.Discard, n)
		return
	}
	// The last possible ending needs no test, and the stack can be read only once.
	returned := asm.Stack
	if tests := bits.OnesCount8(uint8(possible)) - 1; tests == 0 {
		returned = asm.Discard
	} else if tests > 1 {
		returned = f.temporary()
	}
	f.call(returned, n)
	actOn := func(ending endings, signal int32, label asm.Label) {
		if possible == ending {
			f.jump(label)
		} else if possible&ending != 0 {
			f.Emit(asm.Jeq, returned, asm.Const(signal), asm.To(label))
		}
		possible &^= ending
	}
	actOn(leaves, signalLeave, f.left)
	actOn(passes, signalPass, f.passed)
	actOn(restarts, signalRestart, f.restarted)
}

func (f *function) runTable(table *ir.Table, point *ir.Node) {
	switch value, known := point.Constant(); {
	case !known || value != 0:
		f.Emit(asm.CallF+1, f.tableAddress(table), f.value(point), asm.Discard)
	case len(table.Rules) > 0:
		f.Emit(asm.CallF, f.tableAddress(table), asm.Discard)
	}
}
