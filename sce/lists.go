package sce

import (
	. "pag/engine/ir"
	"pag/sce/syntax"
)

// selection picks objects by their first 32 attributes: those whose bits under mask equal want.
type selection struct{ mask, want Expr }

var everyObject = selection{E(0), E(0)}

func (l *library) selected(obj Expr, s selection) Expr {
	return Eq(BitAnd(At(l.objects.attributes[0], obj), s.mask), s.want)
}

// count is the number of selected objects at a place.
func (l *library) count(place Expr, s selection) Expr {
	return l.apply("count place mask want", func(r *Routine) Stmt {
		obj, total := r.Local("obj"), r.Local("total")
		return Seq(Set(total, 0), Each(obj, l.places, place, If(l.selected(obj, s), Increase(total, 1))), Result(total))
	}, &place, &s.mask, &s.want)
}

// list prints the selected objects at a place, of which there are left, as a sentence or one to a line.
func (l *library) list(place Expr, s selection, left Expr) Stmt {
	return l.call("list place mask want left", func(r *Routine) Stmt {
		obj, style := r.Local("obj"), l.flag(listFlag)
		return Seq(
			setBits(style, listHadObjects),
			Each(obj, l.places, place, If(l.selected(obj, s),
				Increase(left, -1),
				IfElse(BitAnd(style, listsAreSentences),
					Seq(l.dialect.nameInSentence(obj), l.separator(left)),
					Seq(l.dialect.nameOnLine(obj), newline)))))
	}, &place, &s.mask, &s.want, &left)
}

// listOr is the body of a routine that lists the selected objects at a place under a heading, which may depend on how
// many there are. If there are none, it runs none.
func (l *library) listOr(r *Routine, place Expr, s selection, heading func(total Expr) Stmt, none Stmt) Stmt {
	total := r.Local("total")
	return Seq(Set(total, l.count(place, s)), IfElse(total, Seq(heading(total), l.list(place, s, total)), none))
}

func noHeading(Expr) Stmt { return Seq() }

// nextHeld is the lowest object, from a number on, that is carried or worn. It is noObject if there is none.
func (l *library) nextHeld(from Expr) Expr {
	return l.apply("nextHeld from", func(r *Routine) Stmt {
		carried, worn := r.Local("carried"), r.Local("worn")
		return Seq(
			Set(carried, Find(l.places, syntax.Carried, from)), Set(worn, Find(l.places, syntax.Worn, from)),
			Result(Choose(Or(Lt(carried, 0), Lt(worn, 0)), Max(carried, worn), Min(carried, worn))))
	}, &from)
}

// inventory lists what is worn, and the selected objects that are carried.
func (l *library) inventory(r *Routine, s selection) Stmt {
	obj, empty := r.Local("obj"), r.Local("empty")
	return Seq(
		l.sys(9), newline, Set(empty, 1),
		Set(obj, l.nextHeld(E(0))),
		While(Ne(obj, noObject),
			If(Or(l.worn(obj), l.selected(obj, s)),
				l.dialect.wholeText(obj), If(l.worn(obj), l.sys(10)), newline, Set(empty, 0)),
			Set(obj, l.nextHeld(Add(obj, 1)))),
		If(empty, l.sys(11)))
}
