package lint

import (
	"slices"

	"pag/engine/ir"
)

// move is a change of an object's place, which happens only if the object has already been as needs says.
type move struct {
	object, to value
	needs      fate
}

func (s *survey) noteMove(at *site, e ir.Effect, object, to value) {
	number, known := object.only()
	if known {
		s.flow.store(placeOf(number), to)
	} else {
		s.flow.store(strayPlace, to)
	}
	switch {
	case known:
		s.moves = append(s.moves, move{object, to, s.needs(at, e, number)})
	case e.Index.Kind == ir.NamedThing || at.located[e.Index] || isHandling(at.step, e):
		// The object is one that has appeared already.
	case e.Index.From == ir.OnFlag && s.game.Flags[e.Index.Value].Use == ir.PhraseFlag:
		// It is the object that the player named, wherever that is. A rule for any command is taken to be the rest of
		// another, which has chosen the object: the body of a DOALL, say.
		if !at.locatedCurrent && (at.rule.Verb != ir.AnyWord || at.rule.Noun != ir.AnyWord) {
			s.moves = append(s.moves, move{object: nounOf(at.rule), to: to})
		}
	default:
		s.moves = append(s.moves, move{object: object, to: to})
	}
}

// nounOf stands for the objects that a rule's noun can name.
func nounOf(rule *ir.Rule) value { return copyOf(cell{ir.OnWord, rule.Noun}) }

// isHandling reports whether a move is one like GET or DROP, which looks at where the object is and may refuse.
func isHandling(condact step, e ir.Effect) bool {
	looks := ir.Effect{Op: ir.Reads, Subject: ir.OnPlace, Index: e.Index}
	return e.Op == ir.MaySet && slices.Contains(condact.effects, looks)
}

// needs returns what must have become of an object for a move of it to happen.
func (s *survey) needs(at *site, e ir.Effect, object int32) fate {
	sure := func(op ir.Op, place ir.Term) bool {
		return at.facts.prove(claim{cell: placeOf(object), op: op, term: place})
	}
	inHand := ir.Lit(s.game.Places.Carried)
	switch {
	case sure(ir.Is, inHand) || isHandling(at.step, e) && e.Value != inHand:
		return carried
	case sure(ir.Is, ir.Term{Kind: ir.NearPlace}):
		return reached
	case isHandling(at.step, e) || sure(ir.IsNot, ir.Lit(s.game.Places.Nowhere)):
		return appeared
	}
	return 0
}
