package lint

import (
	"fmt"
	"math"
	"slices"

	"pag/engine/ir"
)

// step is a condact with its effects filled in.
type step struct {
	*ir.Condact
	effects []ir.Effect
}

func (s step) does(op ir.Op) bool {
	return slices.ContainsFunc(s.effects, func(e ir.Effect) bool { return e.Op == op })
}

// acts reports whether the step is an action, or a condition that changes something.
func (s step) acts() bool { return !s.Form.IsTest || s.changes() }

// changes reports whether conditions may answer differently after the step.
func (s step) changes() bool {
	return s.upsets() || slices.ContainsFunc(s.effects, func(e ir.Effect) bool { return isWrite(e.Op) })
}

// upsets reports whether anything at all may have changed after the step.
func (s step) upsets() bool {
	return slices.ContainsFunc(s.effects, func(e ir.Effect) bool {
		return e.Op == ir.Runs || e.Op == ir.MayPass || e.Op == ir.Reads && e.Subject == ir.OnSaved
	})
}

// mayFail reports whether the step can pass to the next rule.
func (s step) mayFail() bool { return s.Form.IsTest || s.does(ir.MayPass) }

// claim is one thing that a condition requires: a comparison of a cell with a term. A condition that is more than that
// is a claim with only a name, which is the same for all that are written alike.
type claim struct {
	cell cell
	op   ir.Op
	term ir.Term
	name string
}

// claims returns all that a condition requires. It has none if the answer could differ with nothing changed.
func (s step) claims() []claim {
	var claims []claim
	for _, e := range s.effects {
		if e.Subject == ir.OnDice || e.Subject == ir.OnHost || isWrite(e.Op) {
			return nil
		}
		if c, known := cellOf(e); known && isComparison(e.Op) && e.Value.Kind != ir.Unknown {
			claims = append(claims, claim{cell: c, op: e.Op, term: e.Value})
		}
	}
	if len(claims) == 0 || len(claims) < len(s.effects) {
		return []claim{{name: fmt.Sprint(s.Form.Name, s.Operands)}}
	}
	return claims
}

// facts is what is certain at some point of a rule, given that the rule got that far.
type facts struct {
	places ir.Places
	// cells has what is known of each cell that the rule tested or wrote.
	cells map[cell]*knowledge
	// named has the claims with only a name. They last until anything is written.
	named map[string]bool
}

// knowledge is what is certain of one cell.
type knowledge struct {
	bounds span
	claims map[claim]bool
	// stored is the value that the rule put there, if it did.
	stored *value
}

func newFacts(places ir.Places) *facts {
	return &facts{places: places, cells: map[cell]*knowledge{}, named: map[string]bool{}}
}

func (f *facts) of(c cell) *knowledge {
	if f.cells[c] == nil {
		f.cells[c] = &knowledge{bounds: anything}
		if c.subject == ir.OnWord {
			f.cells[c].bounds.low = 0
		}
	}
	return f.cells[c]
}

// assume adds the claims of a condition that held.
func (f *facts) assume(claims []claim) {
	for _, c := range claims {
		if c.name != "" {
			f.named[c.name] = true
			continue
		}
		known := f.of(c.cell)
		if c.term.Kind == ir.Literal {
			known.bounds = known.bounds.intersect(passing(c.op, c.term.Value))
		}
		if known.claims == nil {
			known.claims = map[claim]bool{}
		}
		known.claims[c] = true
	}
}

// prove reports whether a claim is sure to hold.
func (f *facts) prove(c claim) bool {
	known := f.cells[c.cell]
	if c.name != "" || known == nil {
		return f.named[c.name]
	}
	was := func(op ir.Op, kind ir.TermKind) bool { return known.claims[claim{c.cell, op, ir.Term{Kind: kind}, ""}] }
	switch {
	case known.claims[c]:
		return true
	case c.op == ir.Is && c.term.Kind == ir.NearPlace:
		place, fixed := known.bounds.only()
		return fixed && f.isHeld(place) || was(ir.Is, ir.HerePlace)
	case c.op == ir.IsNot && c.term.Kind == ir.HerePlace:
		return was(ir.IsNot, ir.NearPlace)
	case c.term.Kind != ir.Literal:
		return false
	case c.op == ir.IsNot:
		return !known.bounds.has(c.term.Value) || f.isHeld(c.term.Value) && was(ir.IsNot, ir.NearPlace)
	}
	return known.bounds.intersect(passing(c.op, c.term.Value)) == known.bounds
}

var opposites = [...]ir.Op{
	ir.Is: ir.IsNot, ir.IsNot: ir.Is, ir.IsAbove: ir.AtMost, ir.AtMost: ir.IsAbove,
	ir.IsBelow: ir.AtLeast, ir.AtLeast: ir.IsBelow,
}

// refute reports whether a claim is sure to fail.
func (f *facts) refute(c claim) bool {
	if c.name != "" {
		return false
	}
	c.op = opposites[c.op]
	return f.prove(c)
}

func (f *facts) isHeld(place int32) bool { return place == f.places.Carried || place == f.places.Worn }

// valueOf returns what a term can be at this point.
func (f *facts) valueOf(term ir.Term) value {
	switch {
	case term.Kind == ir.Literal:
		return literal(term.Value)
	case term.Kind == ir.HerePlace:
		return f.contentOf(playerRoom)
	case term.From != ir.OnNothing:
		return f.contentOf(cell{term.From, term.Value})
	}
	return unknown
}

func (f *facts) contentOf(c cell) value {
	switch known := f.of(c); {
	case known.stored != nil && !known.bounds.isBounded():
		return *known.stored
	case known.bounds.isBounded() || c.subject == ir.OnWord:
		return value{span: known.bounds}
	}
	return copyOf(c)
}

// written returns what an effect stores.
func (f *facts) written(e ir.Effect) value {
	if c, known := cellOf(e); known && e.Adds.Kind == ir.Literal {
		amount := int64(e.Adds.Value)
		if old := f.contentOf(c).span; old.isBounded() && old.high+amount < math.MaxInt32 {
			return value{span: span{old.low + amount, old.high + amount}}
		}
	}
	return f.valueOf(e.Value)
}

// pass moves the facts past a step that let its rule go on.
func (f *facts) pass(s step) {
	if !s.changes() {
		if s.Form.IsTest {
			f.assume(s.claims())
		}
		return
	}
	// All that the step stores is worked out from how things were before it.
	stored, lost := map[cell]value{}, s.upsets()
	for _, e := range s.effects {
		c, known := cellOf(e)
		switch {
		case !isWrite(e.Op):
		case !known:
			lost = lost || e.Subject == ir.OnFlag || e.Subject == ir.OnPlace
		case e.Op == ir.MaySet:
			stored[c] = newFacts(f.places).contentOf(c)
		default:
			stored[c] = f.written(e)
		}
	}
	// What is here or near depends on the player's room too.
	if _, moved := stored[playerRoom]; lost || moved {
		f.cells = map[cell]*knowledge{}
	}
	f.named = map[string]bool{}
	isSum := slices.ContainsFunc(s.effects, func(e ir.Effect) bool { return e.Adds.Kind == ir.Literal })
	for c, v := range stored {
		if delete(f.cells, c); !lost {
			known := f.of(c)
			// A sum may have been clamped or have wrapped, so it proves nothing.
			if known.stored = &v; !isSum {
				known.bounds = known.bounds.intersect(v.span)
			}
		}
	}
}
