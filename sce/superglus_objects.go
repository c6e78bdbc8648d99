package sce

import (
	"strconv"
	"strings"

	. "pag/engine/ir"
	"pag/sce/syntax"
)

const characterBit = 1 << syntax.Character

var onlyCharacters = selection{E(characterBit), E(characterBit)}

// listable selects the objects that lists show. The bit of flag 12 that hides characters is also their attribute's.
func (s *superglus) listable() selection {
	return selection{BitAnd(s.flag(optionsFlag), charactersHidden&characterBit), E(0)}
}

// plainName is an object's text up to its first full stop.
func plainName(text string) string {
	name, _, _ := strings.Cut(strings.TrimLeft(text, " "), ".")
	return name
}

// name prints an object's name, which starts in lower case unless the object is a character.
func (s *superglus) name(obj Expr) Stmt {
	return s.call("name obj", func(*Routine) Stmt {
		lowered := s.perObject("loweredName", obj, func(o syntax.Object) Stmt {
			name := plainName(o.Content)
			if name != "" && name[0] >= 'A' && name[0] <= 'Z' {
				name = strings.ToLower(name[:1]) + name[1:]
			}
			return Print(name)
		})
		return IfElse(s.has(obj, E(syntax.Character)), s.nameOnLine(obj), lowered)
	}, &obj)
}

func (s *superglus) nameInSentence(obj Expr) Stmt { return s.name(obj) }

func (s *superglus) nameOnLine(obj Expr) Stmt {
	return s.perObject("plainName", obj, func(o syntax.Object) Stmt { return Print(plainName(o.Content)) })
}

func (s *superglus) wholeText(obj Expr) Stmt {
	return s.perObject("objectText", obj, func(o syntax.Object) Stmt { return Print(o.Content) })
}

func (s *superglus) weight(obj Expr) Expr {
	return Choose(s.weighsContents(obj), s.weightWithin(obj, obj), At(s.objects.weights, obj))
}

// weightWithin is the weight of an object that is, or is somewhere inside, outermost. Each object has one place, so a
// loop of containers can only be one that leads back to outermost, and skipping that ends it.
func (s *superglus) weightWithin(obj, outermost Expr) Expr {
	return s.apply("weight obj outermost", func(r *Routine) Stmt {
		inner, total := r.Local("inner"), r.Local("total")
		return Seq(
			Set(total, At(s.objects.weights, obj)),
			If(s.weighsContents(obj),
				Each(inner, s.places, obj, If(Ne(inner, outermost), Increase(total, s.weightWithin(inner, outermost))))),
			Result(total))
	}, &obj, &outermost)
}

func (s *superglus) traits(obj Expr) (Expr, Expr) {
	return At(s.objects.attributes[0], obj), At(s.objects.attributes[1], obj)
}

func (s *superglus) answersTo(own, typed Expr) Expr {
	return Or(Eq(typed, syntax.NoWord), Eq(own, syntax.NoWord), Eq(typed, own))
}

func (s *superglus) outranks(rank, best Expr) Expr { return Le(rank, best) }
func (s *superglus) outOfReach(Expr) Stmt          { return Seq() }

func (s *superglus) referring(obj Expr, move Stmt) Stmt { return Seq(move, s.refer(obj)) }

// giveUpIf refuses with a system message when a condition holds, and also ends a DOALL.
func (s *superglus) giveUpIf(condition Expr, message int) Stmt {
	return If(condition, Set(s.looping, 0), s.refuse(s.sys(message)))
}

func (s *superglus) get(obj Expr) Stmt {
	return s.call("get obj", func(*Routine) Stmt {
		return Seq(s.checkTakeable(obj),
			s.giveUpIf(Gt(Add(s.burden(), s.weight(obj)), s.flag(maxWeightFlag)), 43),
			s.giveUpIf(s.handsFull(), 27),
			s.take(obj))
	}, &obj)
}

func (s *superglus) remove(obj Expr) Stmt {
	return s.call("remove obj", func(*Routine) Stmt {
		return Seq(s.checkWorn(obj), s.refuseIf(s.handsFull(), 42), s.takeOff(obj))
	}, &obj)
}

func (s *superglus) putIn(obj, container Expr) Stmt {
	return s.call("putIn obj container", func(*Routine) Stmt {
		return Seq(s.refuseIf(Eq(obj, container), 8), s.insert(obj, container))
	}, &obj, &container)
}

func (s *superglus) takeOut(obj, container Expr) Stmt {
	return s.call("takeOut obj container", func(r *Routine) Stmt {
		burden := r.Local("burden")
		return Seq(s.refer(obj),
			s.refuseIf(s.held(obj), 25),
			If(s.isHere(obj), s.refuse(s.naming(45, container))),
			If(Ne(s.place(obj), container), s.refuse(s.naming(52, container))),
			// The container may itself be part of the burden, so weigh it all with the object already out.
			Set(s.place(obj), syntax.Carried), Set(burden, s.burden()), Set(s.place(obj), container),
			s.refuseIf(Gt(burden, s.flag(maxWeightFlag)), 43),
			s.giveUpIf(s.handsFull(), 27),
			s.take(obj))
	}, &obj, &container)
}

// moveCurrent is PUTO.
func (s *superglus) moveCurrent(to Expr) Stmt {
	return s.call("moveCurrent to", func(*Routine) Stmt {
		return Seq(s.move(s.flag(objectFlag), to), Set(s.flag(objectPlaceFlag), to))
	}, &to)
}

// asFlag is the result of a search as a flag holds it.
func (s *superglus) asFlag(obj Expr) Expr {
	return s.apply("asFlag obj", func(*Routine) Stmt { return Result(Choose(Lt(obj, 0), noObjectInFlag, obj)) }, &obj)
}

// findWith is OBJFOUND.
func (s *superglus) findWith(attribute, place Expr) Expr {
	return s.apply("findWith attribute place", func(r *Routine) Stmt {
		obj := r.Local("obj")
		return Seq(Set(obj, s.firstWith(attribute, place)), Set(s.flag(escapeFlag), s.asFlag(obj)), Result(Ne(obj, noObject)))
	}, &attribute, &place)
}

// listHere is LISTOBJ.
func (s *superglus) listHere() Stmt {
	return s.call("listHere", func(r *Routine) Stmt {
		return s.listOr(r, s.here, s.listable(), func(Expr) Stmt { return s.sys(1) }, Seq())
	})
}

// listAt is LISTAT.
func (s *superglus) listAt(place Expr) Stmt {
	return s.call("listAt place", func(r *Routine) Stmt {
		return s.listOr(r, place, s.listable(), noHeading, s.sys(53))
	}, &place)
}

// listCharacters is LISTNPC.
func (s *superglus) listCharacters(place Expr) Stmt {
	return s.call("listCharacters place", func(r *Routine) Stmt {
		heading := func(total Expr) Stmt {
			return IfElse(Eq(place, syntax.Carried), s.sys(9), Seq(s.sys(63), IfElse(Eq(total, 1), s.sys(64), s.sys(65))))
		}
		return s.listOr(r, place, onlyCharacters, heading, Seq())
	}, &place)
}

// showInventory is INVEN.
func (s *superglus) showInventory() Stmt {
	return s.call("showInventory", func(r *Routine) Stmt {
		return Seq(s.inventory(r, s.listable()), s.listCharacters(E(syntax.Carried)), s.finish())
	})
}

// listExits is EXITS. It uses a block of messages: a heading, what to say if there are no exits, and one for each
// direction. If the block is known, the routine is made for it, and needs no other message.
func (s *superglus) listExits(room, heading Expr) Stmt {
	const blockSize = 2 + numDirections
	name, block := "listExits", s.parsed.Messages
	first, known := heading.Constant()
	if known {
		from, _ := syntax.FindText(block, first)
		to := from
		for to < len(block) && block[to].Number-first < blockSize {
			to++
		}
		name, block = name+strconv.Itoa(int(first)), block[from:to]
	}
	return s.call(name+" room heading", func(r *Routine) Stmt {
		say := s.message
		if known {
			say = func(number Expr) Stmt { return s.numbered(name+"Message", block, number) }
			for _, text := range block {
				s.effects = append(s.effects, shows(OnMessage, Lit(text.Number))...)
			}
		}
		message, ways := r.Local("message"), r.Local("ways")
		// The separator needs to know only whether none, one or more are left.
		left := Choose(BitAnd(ways, Sub(ways, 1)), 2, Ne(ways, 0))
		return Seq(
			Set(ways, s.exitBits(room)),
			If(Or(Not(ways), s.inDarkness()), say(Add(heading, 1)), Return()),
			say(heading), Set(message, Add(heading, 2)),
			While(ways,
				If(BitAnd(ways, 1), Increase(ways, -1), say(message), s.separator(left)),
				Set(ways, ShiftRight(ways, 1)), Increase(message, 1)))
	}, &room, &heading)
}
