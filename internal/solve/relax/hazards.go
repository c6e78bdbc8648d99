package relax

import (
	"slices"

	"pag/engine/ir"
	"pag/internal/solve/rules"
)

// A hazard is something that happens by itself and undoes what the player has done: it ends the game, throws them out
// of a room, or takes an object from their hands. A wary guide wants one of its tests to fail first.

// likely is the least chance at which a hazard counts.
const likely = 0.3

func (b *builder) findHazards() {
	for _, event := range b.analysis.Events {
		tests, odds := []*rules.Condact{}, 1.0
		for _, test := range event.Needs {
			if test.Test != nil && !test.Touches(ir.OnDice) {
				tests = append(tests, test)
			} else {
				odds *= test.Odds
			}
		}
		if odds >= likely && event.Rule().Ambient && event.Command == rules.NoCommand {
			event.Effects(func(_ *rules.Condact, e ir.Effect) { b.noteHazard(e, tests) })
		}
	}
}

func (b *builder) noteHazard(e ir.Effect, tests []*rules.Condact) {
	switch carried := ir.Lit(b.game.Places.Carried); {
	case e.Op == ir.Finishes, e.Op == ir.Sets && e.Subject == ir.OnPlayer:
		s := b.sceneOf(tests, ir.None)
		if s.room == ir.None && s.anchor != ir.None {
			s.room = b.game.Objects[s.anchor].Start
		}
		if b.isRoom(s.room) {
			key := target{ir.OnPlayer, s.room}
			b.hazards[key] = append(b.hazards[key], tests)
		}
	case e.Op == ir.Sets && e.Subject == ir.OnPlace && e.Index.Kind == ir.Literal && e.Value != carried:
		holding := ir.Effect{Op: ir.Is, Subject: ir.OnPlace, Index: e.Index, Value: carried}
		others := slices.DeleteFunc(slices.Clone(tests), func(t *rules.Condact) bool {
			return slices.Contains(t.Effects, holding)
		})
		if key := (target{ir.OnPlace, e.Index.Value}); len(others) < len(tests) {
			b.hazards[key] = append(b.hazards[key], others)
		}
	}
}

// safely returns the node for a fact holding with the hazards to a room or an object out of the way.
func (b *builder) safely(fact id, from target, s scene, holds func(*view) bool) id {
	if len(b.hazards[from]) == 0 {
		return fact
	}
	return b.fact(factKey{kind: safe, a: from.index, b: int32(from.subject)}, holds, func() []id {
		return []id{b.all(0, append(b.clearing(b.hazards[from], nil, s), fact)...)}
	})
}

// room returns the node for the player being in a room, and able to stay there.
func (b *builder) room(room int32) id {
	isThere := func(v *view) bool { return v.room == room }
	return b.safely(b.entering(room), target{ir.OnPlayer, room}, scene{room: room, anchor: ir.None}, isThere)
}

// carrying returns the node for the player carrying an object, and able to keep it.
func (b *builder) carrying(object int32) id {
	held := b.placeIs(object, b.game.Places.Carried)
	return b.safely(held, target{ir.OnPlace, object}, scene{room: ir.None, anchor: ir.None}, nil)
}
