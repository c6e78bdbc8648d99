package relax

import (
	"slices"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/solve/rules"
)

// isPortable guesses whether the player can ever pick an object up.
func (b *builder) isPortable(object int32) bool {
	takes := func(w write) bool { return w.Value == ir.Lit(b.game.Places.Carried) }
	return slices.ContainsFunc(b.writes[target{ir.OnPlace, object}], takes) ||
		b.game.Objects[object].Noun != ir.None && slices.ContainsFunc(b.writes[target{ir.OnPlace, ir.None}], takes)
}

// place returns the node for an object being in a place, or not being there.
func (b *builder) place(object int32, place ir.Term, there bool, s scene) id {
	switch {
	case place.Kind == ir.Literal && there:
		return b.placeIs(object, place.Value)
	case place.Kind == ir.Literal:
		return b.placeIsNot(object, place.Value)
	case there && b.strict && b.strays(), !there && b.strict:
		return always
	case there && b.strict && s.room != ir.None && place.Kind == ir.HerePlace:
		return b.placeIs(object, s.room)
	case there && b.strict && s.room != ir.None:
		return b.either(nil, b.placeIs(object, s.room), b.carrying(object), b.placeIs(object, b.game.Places.Worn))
	case there && b.strict:
		return b.reach(object)
	case there:
		return b.atHand(object, place.Kind == ir.HerePlace, s)
	case s.room != ir.None:
		return b.placeIsNot(object, s.room)
	}
	other := s.anchor
	if other == ir.None && len(s.props) > 0 {
		other = s.props[0]
	}
	if other == ir.None || other == object {
		return always
	}
	apart := func(v *view) bool { return !b.together(v, object, other) }
	return b.either(apart, b.moves(object, func(write) id { return always })...)
}

func (b *builder) together(v *view, a, c int32) bool {
	return v.places[a] == v.places[c] && v.places[a] != b.game.Places.Nowhere
}

// atHand returns the node for an object being where an action is to happen: lying there, or, unless it must lie, held.
func (b *builder) atHand(object int32, lying bool, s scene) id {
	if !b.isPortable(object) && s.room == ir.None || len(s.props) == 1 && s.room == ir.None && s.anchor == ir.None {
		return b.reach(object)
	}
	brought := never
	if b.isPortable(object) {
		brought = b.either(nil, b.carrying(object), b.placeIs(object, b.game.Places.Worn))
	}
	if lying {
		brought = b.all(1, brought)
	}
	if s.room != ir.None {
		return b.either(nil, b.placeIs(object, s.room), brought)
	}
	there := func(v *view) bool { return v.places[object] == b.venue(v, s) }
	// What a rule makes appear tends to appear where it is needed.
	made := b.moves(object, func(w write) id {
		_, exchanged := takesPlaceOf(w, object)
		return b.only(w.Index.Kind == ir.Literal && w.Value.Kind != ir.Literal && (!exchanged || !b.isPortable(object)))
	})
	return b.all(0, b.reach(object), b.either(there, append(made, brought)...))
}

func (b *builder) only(condition bool) id {
	if condition {
		return always
	}
	return never
}

// venue returns the room where a scene is best played: its anchor's, or else the one where most of its props lie.
func (b *builder) venue(v *view, s scene) int32 {
	if s.anchor != ir.None {
		return v.places[s.anchor]
	}
	venue, most := int32(ir.None), 0
	for _, prop := range s.props {
		count := 0
		for _, other := range s.props {
			if b.together(v, prop, other) {
				count++
			}
		}
		if count > most && b.isRoom(v.places[prop]) {
			venue, most = v.places[prop], count
		}
	}
	return venue
}

func (b *builder) placeIs(object, place int32) id {
	if place == ir.None {
		return never
	}
	holds := func(v *view) bool { return v.places[object] == place }
	return b.fact(factKey{kind: placeIs, a: object, b: place}, holds, func() []id {
		return b.moves(object, func(w write) id {
			switch {
			case w.Op != ir.Changes && w.Value.Kind == ir.Literal:
				return b.only(w.Value.Value == place)
			case w.Op != ir.Changes && w.Value.Kind == ir.HerePlace && b.strict:
				return b.room(place)
			case w.Op != ir.Changes && w.Value.Kind == ir.HerePlace:
				return b.dropping(w, object, place)
			}
			if other, ok := takesPlaceOf(w, object); ok {
				return b.placeIs(other, place)
			}
			return b.only(b.strict || !b.isRoom(place) || !b.isPortable(object))
		})
	})
}

// takesPlaceOf returns the one other object whose place a write gives to an object, if it is that kind of write.
func takesPlaceOf(w write, object int32) (other int32, ok bool) {
	if w.condact == nil || w.Index.Kind != ir.Literal || w.Value.Kind != ir.Unknown || w.condact.Indirect() {
		return 0, false
	}
	for _, e := range w.condact.Effects {
		if e.Op == ir.Reads && e.Subject == ir.OnPlace && e.Index.Kind == ir.Literal && e.Index.Value != object {
			return e.Index.Value, true
		}
	}
	return 0, false
}

// dropping returns what a write that leaves an object by the player needs, in order to leave it in a room.
func (b *builder) dropping(w write, object, room int32) id {
	if !b.isRoom(room) {
		return never
	}
	if w.operator == nil {
		return b.room(room)
	}
	switch s := b.sceneOf(w.operator.Needs, ir.None); {
	case s.room != ir.None:
		return b.only(s.room == room)
	case s.anchor != ir.None:
		return b.placeIs(s.anchor, room)
	case w.Index.Kind == ir.Literal && w.Op == ir.MaySet:
		return b.all(0, b.room(room), b.carrying(object))
	}
	return b.room(room)
}

func (b *builder) placeIsNot(object, place int32) id {
	holds := func(v *view) bool { return v.places[object] != place }
	return b.fact(factKey{kind: placeIsNot, a: object, b: place}, holds, func() []id {
		return b.moves(object, func(w write) id { return b.only(w.Op == ir.Changes || w.Value != ir.Lit(place)) })
	})
}

// reach returns the node for the player being able to get at an object.
func (b *builder) reach(object int32) id {
	key := factKey{kind: inReach, a: object}
	return b.fact(key, func(v *view) bool { return b.game.Places.IsHeld(v.places[object]) }, func() []id {
		b.reaches = append(b.reaches, reach{object, b.facts[key]})
		return b.moves(object, func(w write) id {
			switch other, exchanged := takesPlaceOf(w, object); {
			case exchanged:
				return b.reach(other)
			case w.Op == ir.Changes || w.Value.Kind != ir.Literal || b.game.Places.IsHeld(w.Value.Value):
				return b.only(b.strict || w.Index.Kind == ir.Literal && w.Op != ir.MaySet)
			case b.isRoom(w.Value.Value):
				return b.spot(w.Value.Value)
			}
			return never
		})
	})
}

// spot returns the node for the player being able to get at what lies in a room: by being there, or by a rule that
// takes things out of it.
func (b *builder) spot(room int32) id {
	return b.fact(factKey{kind: atSpot, a: room}, nil, func() []id {
		ways := []id{b.room(room)}
		for _, w := range b.writes[target{ir.OnPlace, ir.None}] {
			if w.operator != nil && b.takesFrom(w, room) {
				ways = append(ways, b.doing(w, ir.None))
			}
		}
		return ways
	})
}

func (b *builder) takesFrom(w write, room int32) bool {
	names := func(o ir.Operand) bool {
		return (o.Type == ir.RoomOperand || o.Type == ir.PlaceOperand) && (o.Indirect && b.strict || o.Value == room)
	}
	looksThere := func(test *rules.Condact) bool {
		return slices.Contains(test.Effects, ir.Effect{Op: ir.Is, Subject: ir.OnPlace, Value: ir.Lit(room)})
	}
	return w.Value == ir.Lit(b.game.Places.Carried) &&
		(slices.ContainsFunc(w.condact.Operands, names) || slices.ContainsFunc(w.operator.Needs, looksThere))
}

// moves returns a node for each write that can move an object. serves says what more the write needs to be of use.
func (b *builder) moves(object int32, serves func(write) id) (ways []id) {
	for _, w := range b.writes[target{ir.OnPlace, object}] {
		need := serves(w)
		if need == never {
			continue
		}
		if !b.strict && w.Op == ir.MaySet && w.Value.Kind == ir.Literal { // it refuses what is out of reach
			need = b.all(0, need, b.reach(object))
		}
		ways = append(ways, b.all(0, need, b.doing(w, ir.None)))
	}
	for _, w := range b.writes[target{ir.OnPlace, ir.None}] {
		if need := serves(w); need != never {
			ways = append(ways, b.all(0, need, b.handling(w, object)))
		}
	}
	return ways
}

// handling returns the node for a write that can move any object moving a given one.
func (b *builder) handling(w write, object int32) id {
	takes := w.Value == ir.Lit(b.game.Places.Carried)
	within := b.reach(object)
	if !takes && (w.operator == nil || !b.strict) {
		within = b.carrying(object)
	}
	switch {
	case w.operator == nil:
		return b.all(0, within, b.libraryHandling(object, takes))
	case b.strict && (w.Index.Kind != ir.NamedThing || w.Op == ir.Changes):
		return b.doing(w, object)
	case !b.strict && (w.operator.Rule().Ambient || w.operator.Command.Phrase[ir.VerbSlot] == ir.None):
		return never
	}
	return b.all(0, within, b.doing(w, object))
}

// libraryHandling returns the node for the library's own verbs taking or dropping an object.
func (b *builder) libraryHandling(object int32, takes bool) id {
	thing, verb := b.game.Objects[object], b.game.Verbs.Drop
	if takes {
		verb = b.game.Verbs.Take
	}
	hides := func(table *ir.Table) bool { return b.analysis.Answers(table, verb, thing.Noun) }
	switch {
	case !thing.Portable, !b.strict && slices.ContainsFunc(b.game.Tables, hides):
		return never
	case b.strict:
		return always
	}
	return b.all(1)
}

// needsAll reports whether a full score takes every one of the treasures. A compiled game may say otherwise.
func (b *builder) needsAll(treasures []int32) bool {
	const full = 100
	m := engine.New(b.analysis.Program, nil, engine.Options{})
	score, places := b.analysis.Program.Evaluator(b.game.State.Score), m.Cells(b.game.State.Places)
	for _, treasure := range treasures {
		places[treasure] = b.game.Treasury
	}
	places[treasures[0]] = b.game.Places.Carried
	return score(m) < full
}
