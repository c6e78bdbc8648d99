package lint

import (
	"math"
	"slices"

	"pag/engine/ir"
)

// facts is what is certain at some point of a rule, given that the rule got that far.
type facts struct {
	places ir.Places
	// cells has what is known of each cell that the rule tested or wrote.
	cells map[cell]*knowledge
	// named has the claims with only a name. They last until anything is written.
	named set[string]
}

// knowledge is what is certain of one cell.
type knowledge struct {
	bounds span
	claims set[claim]
	// stored is the value that the rule has written there, if it has.
	stored  value
	written bool
}

func nothingKnown(c cell) knowledge {
	if c.subject == ir.OnWord {
		return knowledge{bounds: span{0, anything.high}}
	}
	return knowledge{bounds: anything}
}

func newFacts(places ir.Places) *facts {
	return &facts{places: places, cells: map[cell]*knowledge{}}
}

func (f *facts) of(c cell) *knowledge {
	if f.cells[c] == nil {
		f.cells[c] = new(nothingKnown(c))
	}
	return f.cells[c]
}

// assume adds the claims of a condition that held.
func (f *facts) assume(claims []claim) {
	for _, c := range claims {
		if c.name != "" {
			add(&f.named, c.name)
			continue
		}
		known := f.of(c.cell)
		if c.term.Kind == ir.Literal {
			known.bounds = known.bounds.intersect(passing(c.op, c.term.Value))
		}
		add(&known.claims, c)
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
		return fixed && f.places.IsHeld(place) || was(ir.Is, ir.HerePlace)
	case c.op == ir.IsNot && c.term.Kind == ir.HerePlace:
		return was(ir.IsNot, ir.NearPlace)
	case c.term.Kind != ir.Literal:
		return false
	case c.op == ir.IsNot:
		return !known.bounds.has(c.term.Value) || f.places.IsHeld(c.term.Value) && was(ir.IsNot, ir.NearPlace)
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
	known := f.cells[c]
	if known == nil {
		known = new(nothingKnown(c))
	}
	switch {
	case known.written && !known.bounds.isBounded():
		return known.stored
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
	if !s.changes {
		f.assume(s.claims)
		return
	}
	// All that the step stores is worked out from how things were before it.
	type write struct {
		cell  cell
		value value
	}
	stored, lost, moved := make([]write, 0, 8), s.upsets, false
	for _, e := range s.effects {
		c, known := cellOf(e)
		switch {
		case !e.Op.IsWrite():
		case !known:
			lost = lost || e.Subject == ir.OnFlag || e.Subject == ir.OnPlace
		case e.Op == ir.MaySet:
			stored = append(stored, write{c, new(facts).contentOf(c)})
		default:
			stored = append(stored, write{c, f.written(e)})
		}
		moved = moved || c == playerRoom && e.Op.IsWrite()
	}
	// What is here or near depends on the player's room too.
	if lost || moved {
		f.cells = map[cell]*knowledge{}
	}
	f.named = nil
	isSum := slices.ContainsFunc(s.effects, func(e ir.Effect) bool { return e.Adds.Kind == ir.Literal })
	if lost {
		return
	}
	for _, w := range stored {
		known := f.of(w.cell)
		*known = nothingKnown(w.cell)
		known.stored, known.written = w.value, true
		// A sum may have been clamped or have wrapped, so it proves nothing.
		if !isSum {
			known.bounds = known.bounds.intersect(w.value.span)
		}
	}
}
