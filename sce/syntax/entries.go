package syntax

import (
	"strings"

	"pag/engine/ir"
)

// entryList gathers the entries of one process.
type entryList struct {
	entries []Entry
	// open is a token of the heading of the entry being read, if there is one.
	open token
	// bare says that the open entry is sound so far, and has no condact yet.
	bare bool
	// condacts are those of the open entry.
	condacts []Condact
}

func (r *reader) readEntries(s *scanner) []Entry {
	var list entryList
	for s.more() && !r.stopped() {
		if r.startsEntry(s, &list) {
			r.closeEntry(&list)
			r.readHeading(s, &list)
			continue
		}
		list.bare = false
		if condact, ok := r.readCondact(s); ok {
			list.condacts = append(list.condacts, condact)
		}
	}
	r.closeEntry(&list)
	return list.entries
}

func (r *reader) closeEntry(list *entryList) {
	if list.bare && !list.open.line.Faulty {
		r.fail(list.open, msgEmptyEntry)
	}
	if len(list.entries) > 0 {
		list.entries[len(list.entries)-1].Condacts = carve(&r.condactSlab, list.condacts)
	}
	list.condacts = list.condacts[:0]
}

// carve returns a copy of some items. Many such copies share one allocation, the slab.
func carve[T any](slab *[]T, items []T) []T {
	const slabLength = 256
	if len(items) > cap(*slab)-len(*slab) {
		*slab = make([]T, 0, max(len(items), slabLength))
	}
	start := len(*slab)
	*slab = append(*slab, items...)
	return (*slab)[start:len(*slab):len(*slab)]
}

// startsEntry reports whether the next token opens an entry. That depends on its column. Where the column says one
// thing and the tokens plainly say the other, it reports the error and goes by the tokens.
func (r *reader) startsEntry(s *scanner, list *entryList) bool {
	t, first := s.next, list.open.line == nil
	if list.bare && s.onLine(list.open) {
		return false
	}
	expected := t.start == 0 || r.dialect == Superglus && (first || t.kind == nullToken || t.kind == numberToken)
	switch {
	case r.signature(t) == nil && expected:
		return true
	case r.signature(t) == nil:
		if r.isWordOf(t, ir.Verb) && r.looksLikeHeading(s) || first {
			r.fail(t, msgEntryIndented)
			return true
		}
	case (expected || first) && r.couldBeHeading(s, list.bare):
		if !expected {
			r.fail(t, msgEntryIndented)
		}
		return true
	case first:
		r.fail(t, msgCondactWithoutEntry, t.text)
		list.open = t
	case expected && !(list.bare && r.dialect == Superglus):
		r.fail(t, msgCondactNotIndented, t.text)
	}
	return false
}

// looksLikeHeading reports whether the next token is followed by what could be a noun, and then by a condact.
func (r *reader) looksLikeHeading(s *scanner) bool {
	noun, condact := s.ahead()
	plausible := r.isWordOf(noun, ir.Noun) || noun.kind == wordToken && noun.line == s.next.line && r.signature(noun) == nil
	return plausible && r.signature(condact) != nil
}

// couldBeHeading reports whether the next token, which spells a condact, is better read as the verb of an entry. It
// takes more to believe so where a condact is due.
func (r *reader) couldBeHeading(s *scanner, condactDue bool) bool {
	noun, _ := s.ahead()
	if !condactDue && r.isWordOf(s.next, ir.Verb) && (noun.kind == wordToken || r.isWordOf(noun, ir.Noun)) &&
		(noun.line == s.next.line || r.dialect == Superglus) {
		return true
	}
	return noun.line == s.next.line && r.looksLikeHeading(s) && (r.isWordOf(s.next, ir.Verb) || !condactDue)
}

// readHeading reads the verb and noun that open an entry.
func (r *reader) readHeading(s *scanner, list *entryList) {
	list.open, list.bare = s.next, false
	if !r.isWordOf(s.next, ir.Verb) && !r.looksLikeHeading(s) {
		r.rejectHeading(s)
		return
	}
	heading := append(statement(r.statement[:0]), s.take())
	if r.isWordOf(s.next, ir.Noun) && r.dialect == Superglus || s.onLine(heading[0]) &&
		(r.isWordOf(s.next, ir.Noun) || r.signature(s.next) == nil) {
		heading = append(heading, s.take())
	}
	tree := r.grammar.heading.read(r, heading)
	if tree == nil {
		s.skipLine(heading.last())
		return
	}
	verb, verbOK := r.wordValue(heading.at(tree.Verb), ir.Verb, ir.AnyWord)
	noun, nounOK := r.wordValue(heading.at(tree.Noun), ir.Noun, ir.AnyWord)
	list.open, list.bare = heading.last(), verbOK && nounOK
	list.entries = append(list.entries, Entry{Pos: r.pos(heading[0]), Verb: verb, Noun: noun, Words: heading.written()})
}

// rejectHeading gives one error for a line that should open an entry and is nothing like one.
func (r *reader) rejectHeading(s *scanner) {
	t := s.take()
	s.skipLine(t)
	switch {
	case strings.HasPrefix(t.text, "#"):
		r.stray(t, msgUnknownDirective)
	case t.couldBeWord():
		r.wordValue(t, ir.Verb, ir.AnyWord)
	default:
		r.unexpected(t, aVerb)
	}
}
