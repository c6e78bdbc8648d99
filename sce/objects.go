package sce

import (
	. "pag/engine/ir"
	"pag/sce/syntax"
)

const (
	// noObject is the result of a search that finds nothing. A flag holds noObjectInFlag instead.
	noObject       = -1
	noObjectInFlag = 255
	// attributesPerCell is how many of an object's 64 attributes each of its two cells holds.
	attributesPerCell = 32
)

// objectArrays have a cell for each object. Outside them is an object that has nothing and is nowhere.
type objectArrays struct {
	weights, nouns, adjectives *Array
	attributes                 [2]*Array
}

// column returns one number for each object.
func (l *library) column(of func(*syntax.Object) int32) []int32 {
	cells := make([]int32, len(l.parsed.Objects))
	for i := range cells {
		cells[i] = of(&l.parsed.Objects[i])
	}
	return cells
}

func (l *library) layOutObjects() {
	l.places = l.worldArray("places", l.column(func(o *syntax.Object) int32 { return o.Start }))
	l.places.Outside = syntax.NotCreated
	for _, place := range l.places.Init {
		if place == syntax.Carried {
			l.flags.Init[carriedFlag]++
		}
	}
	l.objects = objectArrays{
		weights:    l.fixedArray("weights", l.column(func(o *syntax.Object) int32 { return o.Weight }), 0),
		nouns:      l.fixedArray("nouns", l.column(func(o *syntax.Object) int32 { return o.Noun }), 0),
		adjectives: l.fixedArray("adjectives", l.column(func(o *syntax.Object) int32 { return o.Adjective }), 0),
	}
	for half, name := range [...]string{"attributes", "highAttributes"} {
		bits := l.column(func(o *syntax.Object) int32 { return int32(o.Attributes >> (half * attributesPerCell)) })
		if l.survey.writesAttributes[half] {
			l.objects.attributes[half] = l.worldArray(name, bits)
		} else {
			l.objects.attributes[half] = l.fixedArray(name, bits, 0)
		}
	}
}

func (l *library) exists(obj Expr) Expr  { return within(obj, len(l.parsed.Objects)) }
func (l *library) place(obj Expr) Expr   { return At(l.places, obj) }
func (l *library) carried(obj Expr) Expr { return Eq(l.place(obj), syntax.Carried) }
func (l *library) worn(obj Expr) Expr    { return Eq(l.place(obj), syntax.Worn) }
func (l *library) isHere(obj Expr) Expr  { return Eq(l.place(obj), l.here) }
func (l *library) held(obj Expr) Expr    { return Or(l.carried(obj), l.worn(obj)) }
func (l *library) present(obj Expr) Expr { return Or(l.isHere(obj), l.carried(obj), l.worn(obj)) }
func (l *library) handsFull() Expr       { return Ge(l.flag(carriedFlag), l.flag(maxCarriedFlag)) }

// attributeCells calls use for each cell of an object that may hold an attribute, with the attribute's bit there.
func (l *library) attributeCells(obj, attribute Expr, use func(cell, mask Expr)) {
	for half, array := range l.objects.attributes {
		mask := ShiftLeft(1, Sub(attribute, half*attributesPerCell))
		if bits, known := mask.Constant(); !known || bits != 0 {
			use(At(array, obj), mask)
		}
	}
}

// has tests an attribute. Those outside 0 to 63 are never set.
func (l *library) has(obj, attribute Expr) Expr {
	var tests []Expr
	l.attributeCells(obj, attribute, func(cell, mask Expr) { tests = append(tests, BitAnd(cell, mask)) })
	return Or(tests...)
}

// firstWith is the lowest object at a place that has an attribute, or noObject.
func (l *library) firstWith(attribute, place Expr) Expr {
	return l.apply("firstWith attribute place", func(r *Routine) Stmt {
		obj := r.Local("obj")
		return Seq(Each(obj, l.places, place, If(l.has(obj, attribute), Result(obj))), Result(noObject))
	}, &attribute, &place)
}

// inDarkness tests that the location is dark and no light is present.
func (l *library) inDarkness() Expr {
	return And(l.flag(darkFlag), l.apply("noLight", func(*Routine) Stmt {
		none := func(place Expr) Expr { return Eq(l.firstWith(E(syntax.Light), place), noObject) }
		return Result(And(none(E(syntax.Carried)), none(E(syntax.Worn)), none(l.here)))
	}))
}

// move puts an object in a place, and keeps count of what is carried.
func (l *library) move(obj, to Expr) Stmt {
	return l.call("move obj to", func(*Routine) Stmt {
		count := l.flag(carriedFlag)
		return If(And(l.exists(obj), Ne(l.place(obj), to)),
			If(l.carried(obj), Set(count, l.dialect.minus(count, E(1)))),
			If(Eq(to, syntax.Carried), Set(count, l.dialect.plus(count, E(1)))),
			Set(l.place(obj), to))
	}, &obj, &to)
}

// refer makes an object the current one. If it does not exist, none is.
func (l *library) refer(obj Expr) Stmt {
	return l.call("refer obj", func(*Routine) Stmt {
		describe := func(values ...Expr) Stmt {
			var steps []Stmt
			for i, flag := range []int{objectFlag, objectPlaceFlag, objectWeightFlag, traitsFlag, traits2Flag} {
				steps = append(steps, Set(l.flag(flag), values[i]))
			}
			return Seq(steps...)
		}
		traits, traits2 := l.dialect.traits(obj)
		return IfElse(l.exists(obj),
			describe(obj, l.place(obj), l.dialect.weight(obj), traits, traits2),
			describe(E(noObjectInFlag), E(0), E(0), E(0), E(0)))
	}, &obj)
}

// eachHeld runs statements for each object that is carried, and then for each that is worn.
func (l *library) eachHeld(obj Expr, body ...Stmt) Stmt {
	return Seq(Each(obj, l.places, syntax.Carried, body...), Each(obj, l.places, syntax.Worn, body...))
}

// burden is the weight of all that is carried or worn.
func (l *library) burden() Expr {
	return l.apply("burden", func(r *Routine) Stmt {
		obj, total := r.Local("obj"), r.Local("total")
		return Seq(Set(total, 0), l.eachHeld(obj, Increase(total, l.dialect.weight(obj))), Result(total))
	})
}

// weighsContents tests that an object's weight includes what is inside it.
func (l *library) weighsContents(obj Expr) Expr {
	return And(l.has(obj, E(syntax.Container)), At(l.objects.weights, obj))
}

// named is the object that a noun and an adjective name, or noObject. Those in the four places come first, in that
// order, and then those anywhere else.
func (l *library) named(noun, adjective Expr, places [4]Expr) Expr {
	return l.apply("named noun adjective first second third fourth", func(r *Routine) Stmt {
		obj, place, rank, best, found := r.Local("obj"), r.Local("place"), r.Local("rank"), r.Local("best"), r.Local("found")
		rankOfPlace := E(len(places))
		for i := len(places) - 1; i >= 0; i-- {
			rankOfPlace = Choose(Eq(place, places[i]), i, rankOfPlace)
		}
		return Seq(
			If(Eq(noun, syntax.NoWord), Result(noObject)),
			Set(found, noObject), Set(best, len(places)+1),
			Each(obj, l.objects.nouns, noun,
				If(l.dialect.answersTo(At(l.objects.adjectives, obj), adjective),
					Set(place, l.place(obj)), Set(rank, rankOfPlace),
					If(l.dialect.outranks(rank, best), Set(found, obj), Set(best, rank)))),
			Result(found))
	}, &noun, &adjective, &places[0], &places[1], &places[2], &places[3])
}

// searchOrder is the order in which places are searched for a named object: first, and then the usual one.
func (l *library) searchOrder(first Expr) [4]Expr {
	return [4]Expr{first, E(syntax.Carried), E(syntax.Worn), l.here}
}

// whatObject is the object that two word flags name, preferring those at hand.
func (l *library) whatObject(noun, adjective int) Expr {
	return l.named(l.flag(noun), l.flag(adjective), l.searchOrder(E(syntax.Carried)))
}

// referToNamed is WHATO.
func (l *library) referToNamed() Stmt {
	return l.call("referToNamed", func(*Routine) Stmt { return l.refer(l.whatObject(nounFlag, adjectiveFlag)) })
}

// swap is SWAP.
func (l *library) swap(first, second Expr) Stmt {
	return l.call("swap first second", func(r *Routine) Stmt {
		place := r.Local("place")
		exchange := Seq(Set(place, l.place(first)), Set(l.place(first), l.place(second)), Set(l.place(second), place))
		return If(And(l.exists(first), l.exists(second)), l.dialect.referring(second, exchange))
	}, &first, &second)
}

// join is COPYOO.
func (l *library) join(first, second Expr) Stmt {
	return l.call("join first second", func(*Routine) Stmt {
		return If(And(l.exists(first), l.exists(second)), l.dialect.referring(second, l.move(second, l.place(first))))
	}, &first, &second)
}

// dropAll is DROPALL.
func (l *library) dropAll() Stmt {
	return l.call("dropAll", func(r *Routine) Stmt {
		obj := r.Local("obj")
		return Seq(l.eachHeld(obj, Set(l.place(obj), l.here)), Set(l.flag(carriedFlag), 0))
	})
}

// reset is RESET. Objects for which stays holds do not move.
func (l *library) reset(room Expr, stays func(obj Expr) Expr) Stmt {
	return l.call("reset room", func(r *Routine) Stmt {
		obj, starts := r.Local("obj"), l.fixedArray("starts", l.places.Init, 0)
		return Seq(
			For(obj, 0, len(l.parsed.Objects), If(Not(stays(obj)), l.move(obj, Choose(l.isHere(obj), room, At(starts, obj))))),
			Set(l.here, room), l.dialect.desc())
	}, &room)
}
