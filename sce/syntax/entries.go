package syntax

import (
	"strings"

	"pag/engine/ir"
	"pag/sce/txp"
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
	list := entryList{entries: make([]Entry, 0, countUnindented(s.lines))}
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

// countUnindented counts the lines that have something in their first column, which is about how many entries they have.
func countUnindented(lines []txp.Line) (count int) {
	for i := range lines {
		if text := lines[i].Text; text != "" && !endsToken(text, 0) {
			count++
		}
	}
	return min(count, MaxCondacts)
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

// startsEntry reports whether the next token opens an entry. One in the first column does, and in Superglús so does a
// null or a number anywhere. The rest is recovery: where the place says one thing and the tokens plainly say the
// other, it reports the error and goes by the tokens.
func (r *reader) startsEntry(s *scanner, list *entryList) bool {
	if list.bare && s.onLine(list.open) {
		return false
	}
	t, first, signature := s.next, list.open.line == nil, r.signature(s.next)
	byPlace := t.start == 0 || r.dialect == Superglus &&
		(first || t.kind == nullToken || t.kind == numberToken && r.looksLikeHeading(s))
	var byTokens bool
	switch {
	case signature == nil:
		byTokens = byPlace || first || r.isWordOf(t, ir.Verb) && r.looksLikeHeading(s)
	case byPlace:
		byTokens = r.couldBeHeading(s, list.bare)
	default:
		byTokens = r.isWordOf(t, ir.Verb) && r.mustBeHeading(s, signature)
	}
	switch {
	case byTokens && !byPlace:
		r.fail(t, msgEntryIndented)
	case byTokens:
	case first:
		r.fail(t, msgCondactWithoutEntry, t.text)
		list.open = t
	case byPlace && (!list.bare || r.dialect == Classic):
		r.fail(t, msgCondactNotIndented, t.text)
	}
	return byTokens
}

// looksLikeHeading reports whether the next token is followed by what could be a noun, and then by a condact.
func (r *reader) looksLikeHeading(s *scanner) bool {
	noun, condact := s.ahead()
	unknownNoun := noun.kind == wordToken && noun.line == s.next.line && r.signature(noun) == nil
	return (unknownNoun || r.isWordOf(noun, ir.Noun)) && r.signature(condact) != nil
}

// couldBeHeading reports whether a token that spells a condact, where an entry may start, is better read as a verb. It
// takes more to believe so where a condact is due.
func (r *reader) couldBeHeading(s *scanner, condactDue bool) bool {
	noun, _ := s.ahead()
	isVerb, sameLine := r.isWordOf(s.next, ir.Verb), noun.line == s.next.line
	if condactDue {
		return isVerb && r.mustBeHeading(s, r.signature(s.next))
	}
	if isVerb && r.isWordOf(noun, ir.Noun) {
		return sameLine || r.dialect == Superglus
	}
	return sameLine && (isVerb && noun.kind == wordToken || r.looksLikeHeading(s))
}

// mustBeHeading reports whether a verb that spells a condact is followed by a noun and a condact, and by nothing that
// would make sense of it as a condact.
func (r *reader) mustBeHeading(s *scanner, signature *Signature) bool {
	noun, condact := s.ahead()
	isArgument := len(signature.Params) > 0 && r.fits(noun, signature.Params[0])
	opensEntry := noun.kind != wordToken && r.isWordOf(condact, ir.Noun)
	return noun.line == s.next.line && !isArgument && !opensEntry &&
		r.signature(noun) == nil && r.isWordOf(noun, ir.Noun) && r.signature(condact) != nil
}

// readHeading reads the verb and noun that open an entry.
func (r *reader) readHeading(s *scanner, list *entryList) {
	list.open, list.bare = s.next, false
	if !r.isWordOf(s.next, ir.Verb) && !r.looksLikeHeading(s) {
		r.rejectHeading(s)
		return
	}
	// The grammar would take a condact, or the next line's first word, for a noun that was left out.
	if second, _ := s.ahead(); !r.isWordOf(second, ir.Noun) && (second.line != s.next.line || r.signature(second) != nil) {
		verb := s.take()
		r.missing(verb, aNoun)
		s.skipLine(verb)
		return
	}
	tree, heading := r.grammar.heading.read(r, s)
	if tree == nil {
		return
	}
	verb, verbOK := r.wordValue(heading.at(tree.Verb), ir.Verb, ir.AnyWord)
	noun, nounOK := r.wordValue(heading.at(tree.Noun), ir.Noun, ir.AnyWord)
	list.open, list.bare = heading.last(), verbOK && nounOK
	if !nounOK {
		r.skipArguments(s, heading.last())
	}
	list.entries = append(list.entries, Entry{Pos: r.pos(heading[0]), Verb: verb, Noun: noun, Words: heading.written()})
}

// rejectHeading gives one error for a line that should open an entry and is nothing like one.
func (r *reader) rejectHeading(s *scanner) {
	t := s.take()
	s.skipLine(t)
	if t.text == "{" || t.text == "}" {
		r.noteNgPAWS(t)
	}
	switch {
	case strings.HasPrefix(t.text, "#"):
		r.fail(t, msgUnknownDirective, t.text)
	case t.couldBeWord():
		r.wordValue(t, ir.Verb, ir.AnyWord)
	default:
		r.unexpected(t, aVerb)
	}
}
