package lint

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"pag/engine/ir"
)

// cell is one part of a game's state: a flag, a word of the command, an object's place.
type cell struct {
	subject ir.Subject
	index   int32
}

var (
	playerRoom = cell{subject: ir.OnPlayer}
	// exitEnd holds wherever an exit leads.
	exitEnd = cell{subject: ir.OnExit}
	// somePlace holds the place of every object.
	somePlace = placeOf(ir.None)
	// strayPlace holds wherever an object is sent when it is not known which object that is.
	strayPlace = placeOf(ir.None + 1)
)

func flagCell(flag int32) cell  { return cell{ir.OnFlag, flag} }
func placeOf(object int32) cell { return cell{ir.OnPlace, object} }

// cellOf returns the cell that an effect is about, if that is known.
func cellOf(e ir.Effect) (cell, bool) {
	if e.Subject == ir.OnPlayer {
		return playerRoom, true
	}
	return cell{e.Subject, e.Index.Value}, e.Index.Kind == ir.Literal
}

func isComparison(op ir.Op) bool { return op <= ir.AtMost }

// span is the numbers from low to high, both included. It is wider than a cell, so that sums do not wrap.
type span struct{ low, high int64 }

var anything = span{math.MinInt32, math.MaxInt32}

func exactly(n int32) span { return span{int64(n), int64(n)} }

// passing returns the numbers that pass a comparison other than IsNot.
func passing(op ir.Op, n int32) span {
	s := anything
	switch op {
	case ir.Is:
		s = exactly(n)
	case ir.IsAbove:
		s.low = int64(n) + 1
	case ir.AtLeast:
		s.low = int64(n)
	case ir.IsBelow:
		s.high = int64(n) - 1
	case ir.AtMost:
		s.high = int64(n)
	}
	return s
}

func (s span) has(n int32) bool          { return s.low <= int64(n) && int64(n) <= s.high }
func (s span) isEmpty() bool             { return s.low > s.high }
func (s span) isBounded() bool           { return s.low > anything.low && s.high < anything.high }
func (s span) only() (int32, bool)       { return int32(s.low), s.low == s.high }
func (s span) intersect(other span) span { return span{max(s.low, other.low), min(s.high, other.high)} }

// value is what a condact uses or stores: any number of a span, or whatever a cell can hold.
type value struct {
	span   span
	copyOf cell
}

var unknown = value{span: anything}

func literal(n int32) value { return value{span: exactly(n)} }
func copyOf(c cell) value   { return value{span: anything, copyOf: c} }

func (v value) isCopy() bool        { return v.copyOf != cell{} }
func (v value) only() (int32, bool) { return v.span.only() }

// numbers is a set of numbers, as spans that are in order and apart.
type numbers []span

func newNumbers(spans []span) numbers {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.low, b.low) })
	var all numbers
	for _, s := range spans {
		switch last := len(all) - 1; {
		case s.isEmpty():
		case last >= 0 && s.low <= all[last].high:
			all[last].high = max(all[last].high, s.high)
		default:
			all = append(all, s)
		}
	}
	return all
}

// meets reports whether the set has a number of a span.
func (all numbers) meets(s span) bool {
	at, _ := slices.BinarySearchFunc(all, s.low, func(have span, low int64) int { return cmp.Compare(have.high, low) })
	return at < len(all) && !all[at].intersect(s).isEmpty()
}

func (all numbers) has(n int32) bool { return all.meets(exactly(n)) }

// set is a set whose zero value is empty.
type set[T comparable] map[T]bool

func add[T comparable](s *set[T], member T) {
	if *s == nil {
		*s = set[T]{}
	}
	(*s)[member] = true
}

// flow records every value that is ever stored in each cell.
type flow map[cell]set[value]

func (f flow) store(c cell, v value) {
	if f[c] == nil {
		f[c] = set[value]{}
	}
	f[c][v] = true
}

// hasCopies reports whether a cell is ever given what another holds.
func (f flow) hasCopies(c cell) bool {
	for v := range f[c] {
		if v.isCopy() {
			return true
		}
	}
	return false
}

// follow returns every number that some values can be. It leaves out what they copy from the player's room or from an
// exit, and reports whether they do.
func (f flow) follow(values ...value) (spans []span, copiesRoom bool) {
	seen := map[cell]bool{}
	for pending := slices.Clone(values); len(pending) > 0; {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch {
		case !v.isCopy():
			spans = append(spans, v.span)
		case v.copyOf == playerRoom || v.copyOf == exitEnd:
			copiesRoom = true
		case !seen[v.copyOf]:
			seen[v.copyOf] = true
			pending = slices.AppendSeq(pending, maps.Keys(f[v.copyOf]))
		}
	}
	return spans, copiesRoom
}
