package relax

import (
	"slices"

	"pag/engine/ir"
	"pag/internal/solve/rules"
)

// scene is where an action has to happen, as far as its conditions tell.
type scene struct {
	// room is the one that they name, and anchor an object that must be at hand, fixed if there is such a one. Either
	// may be None.
	room, anchor int32
	// props are the portable objects that must be at hand.
	props []int32
	// risky says that it is enough to get into the room.
	risky bool
}

// comparison returns the effect of a test that is a single comparison with a known subject and value.
func comparison(test *rules.Condact) (ir.Effect, bool) {
	if len(test.Effects) != 1 {
		return ir.Effect{}, false
	}
	e := test.Effects[0]
	known := e.Value.Kind != ir.Unknown && (e.Index.Kind == ir.Literal || e.Subject == ir.OnPlayer)
	return e, known && rules.IsExact(e.Op)
}

func isAtHand(e ir.Effect) bool {
	return e.Subject == ir.OnPlace && (e.Value.Kind == ir.HerePlace || e.Value.Kind == ir.NearPlace)
}

func (b *builder) sceneOf(tests []*rules.Condact, named int32) scene {
	s := scene{room: ir.None, anchor: ir.None}
	for _, test := range tests {
		switch e, ok := comparison(test); {
		case !ok || e.Op != ir.Is:
		case e.Subject == ir.OnPlayer:
			s.room = e.Value.Value
		case isAtHand(e) && b.isPortable(e.Index.Value):
			s.props = append(s.props, e.Index.Value)
		case isAtHand(e) && s.anchor == ir.None:
			s.anchor = e.Index.Value
		}
	}
	if named != ir.None && !slices.Contains(s.props, named) {
		s.props = append(s.props, named)
	}
	return s
}

// conditions returns the nodes for some tests all passing, and for each obstacle being out of the way.
func (b *builder) conditions(tests []*rules.Condact, s scene, obstacles [][]*rules.Condact) (needs []id) {
	for _, test := range tests {
		needs = append(needs, b.test(test, true, s))
	}
	return append(needs, b.clearing(obstacles, tests, s)...)
}

// clearing returns a node for each obstacle: one of its tests fails, other than those that have to pass anyway.
func (b *builder) clearing(obstacles [][]*rules.Condact, passing []*rules.Condact, s scene) (needs []id) {
	for _, obstacle := range obstacles {
		var options []id
		for _, test := range obstacle {
			if !slices.ContainsFunc(passing, func(p *rules.Condact) bool { return isSameTest(p, test) }) {
				options = append(options, b.test(test, false, s))
			}
		}
		// A rule that is always in the way may well do the job itself.
		if cleared := b.either(nil, options...); cleared != never {
			needs = append(needs, cleared)
		}
	}
	return needs
}

func isSameTest(a, b *rules.Condact) bool {
	return a.Form.Name == b.Form.Name && slices.Equal(a.Operands, b.Operands)
}

// test returns the node for a test having an outcome.
func (b *builder) test(test *rules.Condact, want bool, s scene) id {
	if test.Test == nil || test.Touches(ir.OnLight) {
		return always
	}
	e, simple := comparison(test)
	switch {
	case simple && e.Subject == ir.OnPlace && (e.Op == ir.Is || e.Op == ir.IsNot):
		return b.place(e.Index.Value, e.Value, want == (e.Op == ir.Is), s)
	case test.Indirect():
		return always
	case test.Touches(ir.OnDice): // they always roll the same
		return b.either(func(v *view) bool { return test.Test(v.machine) == want })
	case test.Touches(ir.OnPlayer):
		return b.whereabouts(test, want, s)
	}
	key := factKey{kind: tested, condact: test, fails: !want}
	if simple {
		key = factKey{kind: tested, a: e.Index.Value, b: e.Value.Value, op: e.Op, fails: !want}
	}
	holds := func(v *view) bool { return test.Test(v.machine) == want }
	fact := b.fact(key, holds, func() []id { return b.changers(test, want) })
	if simple && e.Subject == ir.OnFlag && b.isCounted(e.Index.Value) {
		b.nodes[fact].repeats = func(v *view) int { return stepsBetween(v.flags[e.Index.Value], e.Value.Value) }
	}
	return fact
}

// isCounted reports whether the player's actions add to a flag, or take from it.
func (b *builder) isCounted(flag int32) bool {
	return slices.ContainsFunc(b.writes[target{ir.OnFlag, flag}], func(w write) bool {
		return w.Op == ir.Changes && w.operator != nil && (len(w.operator.Needs) > 0 || !w.operator.Rule().Ambient)
	}) && b.game.Flags[flag].Use == ir.AuthorFlag
}

// stepsBetween guesses how many steps past the first it takes to count from one value to another. A high count is taken
// to go in larger steps.
func stepsBetween(from, to int32) int {
	const most = 10
	distance, scale := max(int(from)-int(to), int(to)-int(from)), max(int(to), most)
	return min(max(distance*most-1, 0)/scale, most)
}

// whereabouts returns the node for a test of the player's room having an outcome.
func (b *builder) whereabouts(test *rules.Condact, want bool, s scene) id {
	if slices.ContainsFunc(test.Effects, func(e ir.Effect) bool { return !rules.IsExact(e.Op) }) {
		return always
	}
	suits := func(room int32) bool {
		return want != slices.ContainsFunc(test.Effects, func(e ir.Effect) bool {
			return !rules.Compare(e.Op, room, e.Value.Value)
		})
	}
	if e, simple := comparison(test); simple && e.Op == ir.Is && want {
		if s.risky {
			return b.entering(e.Value.Value)
		}
		return b.room(e.Value.Value)
	}
	switch {
	case b.strict && b.strays():
		return always
	case !b.strict && s.room != ir.None && !suits(s.room):
		return never
	case !b.strict && s.room != ir.None, test.Effects[0].Op == ir.IsNot && want, test.Effects[0].Op == ir.Is:
		return always
	}
	var rooms []id
	for room := range int32(len(b.game.Rooms)) {
		if suits(room) {
			rooms = append(rooms, b.room(room))
		}
	}
	return b.either(nil, rooms...)
}

// strays reports whether the player might be moved to a number that is no room.
func (b *builder) strays() bool {
	return len(b.writes[target{ir.OnFlag, ir.None}]) > 0 ||
		slices.ContainsFunc(b.writes[target{ir.OnPlayer, ir.None}], func(w write) bool {
			return w.Op == ir.Changes || w.Value.Kind != ir.Literal || !b.isRoom(w.Value.Value)
		})
}

// changers returns the nodes for whatever could give a test of flags or attributes an outcome.
func (b *builder) changers(test *rules.Condact, want bool) []id {
	var precise []id
	var vague []write
	_, simple := comparison(test)
	for _, e := range test.Effects {
		if e.Index.Kind != ir.Literal {
			return []id{b.all(1)}
		}
		for _, w := range b.writes[target{e.Subject, e.Index.Value}] {
			stores := w.Op != ir.Changes && w.Value.Kind == ir.Literal
			switch {
			case e.Subject == ir.OnAttribute && !mayBeEqual(e.Value, w.Value):
			case simple && stores && rules.Compare(e.Op, w.Value.Value, e.Value.Value) != want:
			case w.operator == nil && b.game.Flags[e.Index.Value].Use == ir.TimerFlag:
				precise = append(precise, b.countingDown(e, simple, want))
			default:
				precise = append(precise, b.doing(w, ir.None))
			}
		}
		for _, w := range b.writes[target{e.Subject, ir.None}] {
			if b.strict || e.Subject != ir.OnAttribute {
				vague = append(vague, w)
			} else if mayBeEqual(e.Value, w.Value) {
				precise = append(precise, b.all(0, b.doing(w, e.Index.Value), b.reach(e.Index.Value)))
			}
		}
	}
	return b.achievers(precise, vague)
}

func mayBeEqual(a, b ir.Term) bool { return a.Kind != ir.Literal || b.Kind != ir.Literal || a == b }

// countingDown returns the node for a timer passing through a value that gives a test an outcome.
func (b *builder) countingDown(e ir.Effect, simple, want bool) id {
	if b.strict || !simple || rules.Compare(e.Op, 0, e.Value.Value) == want {
		return always
	}
	var starts []id
	for _, w := range b.writes[target{ir.OnFlag, e.Index.Value}] {
		if w.operator != nil && w.Value != ir.Lit(0) {
			starts = append(starts, b.doing(w, ir.None))
		}
	}
	return b.either(func(v *view) bool { return v.flags[e.Index.Value] > e.Value.Value }, starts...)
}
