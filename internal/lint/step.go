package lint

import (
	"fmt"
	"slices"

	"pag/engine/ir"
)

// step is a condact, and what it means.
type step struct {
	*ir.Condact
	*meaning
}

// meaning is what all condacts of one form and the same operands do.
type meaning struct {
	effects []ir.Effect
	// claims is all that a condition requires. It is nil for an action, and if the answer could differ with nothing
	// changed.
	claims []claim
	// changes says that conditions may answer differently afterwards, and upsets that any of them may.
	changes, upsets bool
	// acts is set for an action, and for a condition that changes something.
	acts bool
	// mayFail says that it can pass to the next rule, and stops that it always leaves the table.
	mayFail, stops bool
}

// claim is one thing that a condition requires: a comparison of a cell with a term. A condition that is more than that
// is a claim with only a name, which is the same for all that are written alike.
type claim struct {
	cell cell
	op   ir.Op
	term ir.Term
	name string
}

// maxMeanings bounds the meanings that are kept for reuse. Real games have a tenth as many.
const maxMeanings = 1 << 14

// reader gives condacts their meanings.
type reader struct {
	game *ir.Game
	// bookkeeping is what the library changes as objects move and phrases are read, such as the count of what is
	// carried.
	bookkeeping []ir.Effect
	meanings    map[wording]*meaning
}

// wording is a condact less its texts, which mean nothing here.
type wording struct {
	form     *ir.Form
	operands [3]struct {
		value    int32
		indirect bool
	}
}

func newReader(game *ir.Game) *reader {
	r := &reader{game: game, meanings: map[wording]*meaning{}}
	for _, e := range game.LibraryEffects {
		if e.Subject != ir.OnFlag || e.Op != ir.Changes {
			continue
		}
		if use := game.Flags[e.Index.Value].Use; use == ir.SystemFlag || use == ir.PhraseFlag {
			r.bookkeeping = append(r.bookkeeping, e)
		}
	}
	return r
}

func (r *reader) steps(rule *ir.Rule) []step {
	steps := make([]step, len(rule.Condacts))
	for i := range steps {
		condact := &rule.Condacts[i]
		key := wording{form: condact.Form}
		for i, operand := range condact.Operands[:min(len(condact.Operands), len(key.operands))] {
			key.operands[i].value, key.operands[i].indirect = operand.Value, operand.Indirect
		}
		m, known := r.meanings[key]
		if !known {
			if m = r.read(condact); len(r.meanings) < maxMeanings && len(condact.Operands) <= len(key.operands) {
				r.meanings[key] = m
			}
		}
		steps[i] = step{condact, m}
	}
	return steps
}

func (r *reader) read(condact *ir.Condact) *meaning {
	m := &meaning{effects: r.game.Effects(condact), mayFail: condact.Form.IsTest}
	keepsBooks := false
	for _, e := range m.effects {
		m.upsets = m.upsets || e.Op == ir.Runs || e.Op == ir.MayPass || e.Op == ir.Reads && e.Subject == ir.OnSaved
		m.changes = m.changes || m.upsets || e.Op.IsWrite()
		m.mayFail = m.mayFail || e.Op == ir.MayPass
		m.stops = m.stops || e.Op == ir.Stops
		keepsBooks = keepsBooks || e.Subject == ir.OnPlace && e.Op.IsWrite() || e.Subject == ir.OnSpeech && e.Op == ir.Reads
	}
	m.acts = m.changes || !condact.Form.IsTest
	switch {
	case keepsBooks:
		m.effects = append(m.effects, r.bookkeeping...)
	case !m.acts:
		m.claims = claimsOf(condact, m.effects)
	case !m.changes:
		// What such an action reads bears on no check, and may be long: a score reads the place of every treasure.
		m.effects = slices.DeleteFunc(m.effects, func(e ir.Effect) bool { return e.Op == ir.Reads })
	}
	return m
}

func claimsOf(condition *ir.Condact, effects []ir.Effect) []claim {
	var claims []claim
	for _, e := range effects {
		if e.Subject == ir.OnDice || e.Subject == ir.OnHost {
			return nil
		}
		if c, known := cellOf(e); known && isComparison(e.Op) && e.Value.Kind != ir.Unknown {
			claims = append(claims, claim{cell: c, op: e.Op, term: e.Value})
		}
	}
	if len(claims) == 0 || len(claims) < len(effects) {
		return []claim{{name: fmt.Sprint(condition.Form.Name, condition.Operands)}}
	}
	return claims
}

// endOf returns the index of the step that always leaves the table, or -1.
func endOf(steps []step) int { return slices.IndexFunc(steps, func(s step) bool { return s.stops }) }
