package sce

import (
	. "pag/engine/ir"
	"pag/sce/syntax"
)

// refuse prints a refusal, drops the rest of the line, and leaves the table with the done mark set.
func (l *library) refuse(message ...Stmt) Stmt {
	return Seq(Seq(message...), l.call("refused", func(*Routine) Stmt { return Seq(l.discard(), l.finish()) }))
}

// refuseIf refuses with a system message when a condition holds.
func (l *library) refuseIf(condition Expr, message int) Stmt {
	return If(condition, l.refuse(l.sys(message)))
}

// naming prints a system message and ends its sentence with the name of a container.
func (l *library) naming(message int, container Expr) Stmt {
	return Seq(l.sys(message), l.dialect.name(container), l.sys(51))
}

// take ends a successful GET or TAKEOUT.
func (l *library) take(obj Expr) Stmt { return Seq(l.move(obj, E(syntax.Carried)), l.sys(36)) }

// takeOff ends a successful REMOVE.
func (l *library) takeOff(obj Expr) Stmt { return Seq(l.move(obj, E(syntax.Carried)), l.sys(38)) }

// checkTakeable starts GET.
func (l *library) checkTakeable(obj Expr) Stmt {
	return Seq(l.refer(obj), l.refuseIf(l.held(obj), 25), l.refuseIf(Not(l.isHere(obj)), 26))
}

// checkWorn starts REMOVE.
func (l *library) checkWorn(obj Expr) Stmt {
	return Seq(l.refer(obj), l.refuseIf(Or(l.carried(obj), l.isHere(obj)), 50), l.refuseIf(Not(l.worn(obj)), 23))
}

// checkInHand starts DROP and PUTIN.
func (l *library) checkInHand(obj Expr) Stmt {
	return l.call("checkInHand obj", func(*Routine) Stmt {
		return Seq(l.refer(obj),
			l.refuseIf(l.worn(obj), 24), l.refuseIf(l.isHere(obj), 49), l.refuseIf(Not(l.carried(obj)), 28))
	}, &obj)
}

func (l *library) drop(obj Expr) Stmt {
	return l.call("drop obj", func(*Routine) Stmt { return Seq(l.checkInHand(obj), l.move(obj, l.here), l.sys(39)) }, &obj)
}

func (l *library) wear(obj Expr) Stmt {
	return l.call("wear obj", func(*Routine) Stmt {
		return Seq(l.refer(obj),
			l.refuseIf(l.isHere(obj), 49),
			l.refuseIf(l.worn(obj), 29),
			l.refuseIf(Not(l.carried(obj)), 28),
			l.refuseIf(Not(l.has(obj, E(syntax.Wearable))), 40),
			l.move(obj, E(syntax.Worn)), l.sys(37))
	}, &obj)
}

// insert is PUTIN, as far as the dialects agree.
func (l *library) insert(obj, container Expr) Stmt {
	return l.call("insert obj container", func(*Routine) Stmt {
		return Seq(l.checkInHand(obj), l.move(obj, container), l.naming(44, container))
	}, &obj, &container)
}

// automatic is the body of an automatic action. It finds the object that the command names, looking first in one place
// and then at hand, and acts on it. If it is in none of those it refuses.
func (l *library) automatic(r *Routine, first Expr, act func(obj Expr) Stmt, refusal Stmt) Stmt {
	obj := r.Local("obj")
	return Seq(
		Set(obj, l.named(l.noun, l.flag(adjectiveFlag), l.searchOrder(first))),
		IfElse(And(Ne(obj, noObject), Or(Eq(l.place(obj), first), l.present(obj))),
			act(obj),
			Seq(l.dialect.outOfReach(obj), l.refuse(refusal))))
}

// auto is an automatic action that has no argument.
func (l *library) auto(name string, first Expr, act func(obj Expr) Stmt, refusal int) Stmt {
	return l.call(name, func(r *Routine) Stmt { return l.automatic(r, first, act, l.sys(refusal)) })
}

func (l *library) autoPutIn(container Expr) Stmt {
	return l.call("autoPutIn container", func(r *Routine) Stmt {
		putIn := func(obj Expr) Stmt { return l.dialect.putIn(obj, container) }
		return l.automatic(r, E(syntax.Carried), putIn, l.sys(28))
	}, &container)
}

func (l *library) autoTakeOut(container Expr) Stmt {
	return l.call("autoTakeOut container", func(r *Routine) Stmt {
		takeOut := func(obj Expr) Stmt { return l.dialect.takeOut(obj, container) }
		return l.automatic(r, container, takeOut, l.naming(52, container))
	}, &container)
}
