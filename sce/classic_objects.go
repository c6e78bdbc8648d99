package sce

import (
	"strings"
	"unicode"
	"unicode/utf8"

	. "pag/engine/ir"
	"pag/sce/syntax"
)

// maxNesting is the depth at which a container weighs nothing. It ends the sum for one that is inside itself.
const maxNesting = 9

// upToStop cuts a name before its first full stop, unless that is its first character.
func upToStop(text string) string {
	if text != "" {
		if stop := strings.IndexByte(text[1:], '.'); stop >= 0 {
			return text[:1+stop]
		}
	}
	return text
}

// shortName is an object's name without its article. A text that starts in lower case has none.
func shortName(text string) string {
	text = strings.TrimLeft(text, " ")
	if first, _ := utf8.DecodeRuneInString(text); !unicode.IsLower(first) {
		_, text, _ = strings.Cut(text, " ")
	}
	return upToStop(strings.TrimLeft(text, " "))
}

// listName is an object's name as it reads in the middle of a sentence.
func listName(text string) string {
	text = upToStop(strings.TrimLeft(text, " "))
	if first, size := utf8.DecodeRuneInString(text); unicode.IsUpper(first) {
		return string(unicode.ToLower(first)) + text[size:]
	}
	return text
}

func (c *classic) name(obj Expr) Stmt {
	return c.perObject("shortName", obj, func(o syntax.Object) Stmt { return Print(shortName(o.Content)) })
}

func (c *classic) nameInSentence(obj Expr) Stmt {
	return c.perObject("listName", obj, func(o syntax.Object) Stmt { return Print(listName(o.Content)) })
}

func (c *classic) nameOnLine(obj Expr) Stmt { return c.wholeText(obj) }

func (c *classic) wholeText(obj Expr) Stmt {
	return c.perObject("objectText", obj, func(o syntax.Object) Stmt { return c.text(o.Content, "") })
}

func (c *classic) weight(obj Expr) Expr { return c.weightAtDepth(obj, E(0)) }

func (c *classic) weightAtDepth(obj, depth Expr) Expr {
	return c.apply("weight obj depth", func(r *Routine) Stmt {
		inner, total := r.Local("inner"), r.Local("total")
		return Seq(
			Set(total, At(c.objects.weights, obj)),
			If(c.weighsContents(obj),
				If(Eq(depth, maxNesting), Result(0)),
				Each(inner, c.places, obj, Increase(total, c.weightAtDepth(inner, Add(depth, 1))))),
			Result(Min(total, maxByte)))
	}, &obj, &depth)
}

func (c *classic) traits(obj Expr) (Expr, Expr) {
	const yes = 128
	return Choose(c.has(obj, E(syntax.Container)), yes, 0), Choose(c.has(obj, E(syntax.Wearable)), yes, 0)
}

func (c *classic) answersTo(own, typed Expr) Expr {
	return Or(Eq(typed, syntax.NoWord), Eq(typed, own))
}
func (c *classic) outranks(rank, best Expr) Expr { return Lt(rank, best) }

// outOfReach refers to the named object wherever it is. A noun that names no object at all cannot be acted on.
func (c *classic) outOfReach(obj Expr) Stmt {
	return c.call("outOfReach obj", func(*Routine) Stmt {
		return Seq(c.refer(obj), c.refuseIf(And(Eq(obj, noObject), Ne(c.noun, syntax.NoWord)), 8))
	}, &obj)
}

func (c *classic) tooHeavy(obj Expr) Expr {
	return Gt(Add(c.weight(obj), c.atMostByte(c.burden())), c.flag(maxWeightFlag))
}

// checkHands refuses when the hands are full, which also ends a DOALL.
func (c *classic) checkHands(message int) Stmt {
	return If(c.handsFull(), Set(c.lastPass, 1), c.refuse(c.sys(message)))
}

func (c *classic) get(obj Expr) Stmt {
	return c.call("get obj", func(*Routine) Stmt {
		return Seq(c.checkTakeable(obj), c.refuseIf(c.tooHeavy(obj), 43), c.checkHands(27), c.take(obj))
	}, &obj)
}

func (c *classic) remove(obj Expr) Stmt {
	return c.call("remove obj", func(*Routine) Stmt {
		return Seq(c.checkWorn(obj), c.refuseIf(Not(c.has(obj, E(syntax.Wearable))), 41), c.checkHands(42), c.takeOff(obj))
	}, &obj)
}

func (c *classic) putIn(obj, container Expr) Stmt { return c.insert(obj, container) }

func (c *classic) takeOut(obj, container Expr) Stmt {
	return c.call("takeOut obj container", func(*Routine) Stmt {
		return Seq(c.refer(obj),
			c.refuseIf(c.held(obj), 25),
			If(Ne(c.place(obj), container), c.refuse(IfElse(c.isHere(obj), c.naming(45, container), c.naming(52, container)))),
			c.refuseIf(And(Not(c.held(container)), c.tooHeavy(obj)), 43),
			c.checkHands(27), c.take(obj))
	}, &obj, &container)
}

func (c *classic) referring(obj Expr, move Stmt) Stmt { return Seq(c.refer(obj), move) }

// relocate refers to an object and then moves it.
func (c *classic) relocate(obj, to Expr) Stmt {
	return c.call("relocate obj to", func(*Routine) Stmt { return c.referring(obj, c.move(obj, to)) }, &obj, &to)
}

// survivesReset tests that an object is carried, worn or inside a container.
func (c *classic) survivesReset(obj Expr) Expr {
	return Or(c.held(obj), c.has(c.place(obj), E(syntax.Container)))
}

// listHere is LISTOBJ.
func (c *classic) listHere() Stmt {
	return c.call("listHere", func(r *Routine) Stmt {
		heading := func(Expr) Stmt {
			return Seq(c.sys(1), If(Not(BitAnd(c.flag(listFlag), listsAreSentences)), newline))
		}
		return c.listOr(r, c.here, everyObject, heading, clearBits(c.flag(listFlag), listHadObjects))
	})
}

// listAt is LISTAT.
func (c *classic) listAt(place Expr) Stmt {
	return c.call("listAt place", func(r *Routine) Stmt {
		return c.listOr(r, place, everyObject, noHeading, Seq(clearBits(c.flag(listFlag), listHadObjects), c.sys(53)))
	}, &place)
}

// showInventory is INVEN.
func (c *classic) showInventory() Stmt {
	return c.call("showInventory", func(r *Routine) Stmt { return Seq(c.inventory(r, everyObject), c.finish()) })
}
