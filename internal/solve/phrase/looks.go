package phrase

import (
	"slices"

	"pag/engine/ir"
	"pag/internal/solve/rules"
)

// look is one thing that a condact finds out about the command, or does to it.
type look struct {
	kind lookKind
	slot ir.Slot
	word int32
}

type lookKind uint8

const (
	forWord    lookKind = iota // whether the slot holds the word
	atSlot                     // what the slot holds
	forObject                  // which object the noun or adjective in the slot helps to name
	atForm                     // how the words were laid out
	atSpeech                   // what was said
	changeVerb                 // it makes the word the verb, so that other rules match
	changeNoun                 // it replaces a noun
)

func looksAt(slots ...ir.Slot) (looks []look) {
	for _, slot := range slots {
		looks = append(looks, look{kind: atSlot, slot: slot})
	}
	return looks
}

func (v *Vocabulary) findLooks() {
	v.looks = make([][]look, len(v.analysis.Watched))
	for mark, condact := range v.analysis.Watched {
		for _, e := range condact.Effects {
			switch {
			case e.Subject == ir.OnSpeech && e.Op == ir.Reads:
				v.looks[mark] = append(v.looks[mark], look{kind: atSpeech})
			case e.Subject == ir.OnFlag && v.analysis.IsLookedAt(e):
				v.looks[mark] = append(v.looks[mark], v.looksThroughFlag(condact, e.Index)...)
			case e.Subject == ir.OnWord && !condact.Has(ir.Reads, ir.OnSpeech):
				v.looks[mark] = append(v.looks[mark], v.looksAtWord(condact, e)...)
			}
		}
	}
}

// looksThroughFlag returns what a condact learns of the command by reading a flag.
func (v *Vocabulary) looksThroughFlag(condact *rules.Condact, flag ir.Term) (looks []look) {
	switch {
	case flag.Kind != ir.Literal:
		for slot := range ir.NumSlots {
			looks = append(looks, look{kind: atSlot, slot: slot})
		}
		return append(looks, look{kind: atForm})
	case !v.analysis.Flags[flag.Value].Parsed:
		return nil
	case !slices.Contains(v.game.LibraryEffects, ir.Effect{Op: ir.Changes, Subject: ir.OnFlag, Index: flag}):
		return []look{{kind: forObject, slot: ir.NounSlot}, {kind: forObject, slot: ir.AdjectiveSlot}}
	case condact.Touches(ir.OnPlace): // one that handles objects is after other bits than the parser's
		return nil
	}
	return []look{{kind: atForm}}
}

func (v *Vocabulary) looksAtWord(condact *rules.Condact, e ir.Effect) (looks []look) {
	slot, known := ir.Slot(e.Index.Value), e.Value.Kind == ir.Literal
	finds := !condact.Indirect() && slices.ContainsFunc(condact.Effects, func(e ir.Effect) bool {
		return e.Op == ir.Reads && e.Subject == ir.OnPlace && e.Index.Kind != ir.Literal
	})
	switch {
	case (e.Op == ir.Is || e.Op == ir.IsNot) && known && e.Value.Value != v.game.State.NoWord:
		looks = append(looks, look{forWord, slot, e.Value.Value})
	case rules.IsRead(e.Op) && finds:
		looks = append(looks, look{kind: forObject, slot: slot})
	case v.analysis.IsLookedAt(e), e.Op == ir.Changes:
		looks = append(looks, look{kind: atSlot, slot: slot})
	}
	switch {
	case !e.Op.IsWrite():
	case slot == ir.VerbSlot && known:
		looks = append(looks, look{changeVerb, ir.NounSlot, e.Value.Value})
	case slot == ir.VerbSlot:
		looks = append(looks, look{kind: atSlot, slot: ir.NounSlot})
	case slot.Class() == ir.Noun && !finds: // one that goes through objects gives each its own adjective too
		looks = append(looks, look{kind: changeNoun})
	}
	return looks
}
