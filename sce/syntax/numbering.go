package syntax

import (
	"pag/internal/lang"
	"pag/sce/txp"
)

// numbering follows the numbers of a section's items.
type numbering struct {
	// present is false for a section that the game lacks, which nothing is checked against.
	present bool
	// count is how many items there were, and bound is one more than the highest number.
	count, bound int64
	following    int64 // the number after the last one
	// faulty says that a number was wrong, so that count is in doubt.
	faulty bool
	// adrift says that a faulty line may have been meant as an item, so that the next number cannot be judged.
	adrift bool
}

// lacks reports whether the section surely has no item as high as a number.
func (n *numbering) lacks(number int32) bool {
	return n.present && int64(number) >= max(n.bound, n.count)
}

// sure reports whether count can be trusted.
func (n *numbering) sure() bool { return n.present && !n.faulty && n.count > 0 }

func (n *numbering) add(number int32) {
	n.count++
	n.adrift = false
	n.following = int64(number) + 1
	n.bound = max(n.bound, n.following)
}

// skip counts an item whose number could not be read.
func (n *numbering) skip() {
	n.count++
	n.following++
	n.faulty = true
}

// doubt notes a faulty line that may have been meant as an item.
func (n *numbering) doubt() { n.faulty, n.adrift = true, true }

// inTurn counts an item that must have the next number. After a wrong one, the next may follow it or ignore it.
func (r *reader) inTurn(kind txp.Section, t token, number int32) {
	n := &r.items[kind]
	if !n.adrift && int64(number) != n.following && (!n.faulty || int64(number) != n.count) {
		r.fail(t, msgOutOfTurn, kind, n.following, number)
		n.faulty = true
	}
	n.add(number)
}

// itemNumber returns the number of an item such as /12.
func (r *reader) itemNumber(kind txp.Section, t token) (number int32, ok bool) {
	if digits := txp.LeadingDigits(t.text[1:]); digits != "" {
		number, ok = r.number(t, digits)
	} else if kind.HoldsTexts() && (!r.source.Preprocessed || !isName(t.text[1:])) {
		r.fail(t, msgSlashInText)
	} else {
		r.unexpected(t, anItem)
	}
	if !ok {
		r.items[kind].skip()
	}
	return number, ok
}

// checkExists reports a number that names no item of a section.
func (r *reader) checkExists(kind txp.Section, t token, number int32) bool {
	n := &r.items[kind]
	if !n.lacks(number) {
		return true
	}
	absent := map[txp.Section]lang.Text{
		txp.SystemMessages: noSystemMessage, txp.Messages: noMessage, txp.ObjectTexts: noObject,
		txp.LocationTexts: noLocation, txp.Process: noProcess,
	}[kind].With(spelt(t))
	if n.count == 0 {
		r.fail(t, msgSectionHasNone, absent, kind)
	} else {
		r.fail(t, msgPastTheLast, absent, max(n.bound, n.count)-1)
	}
	return false
}

// checkPaired reports an item of /CON or /OBJ that has no text. Superglús ignores the exits of such a location.
func (r *reader) checkPaired(kind, texts txp.Section, t token, number int32) {
	switch {
	case !r.items[texts].sure() || !r.items[kind].sure() || !r.items[texts].lacks(number):
	case r.dialect == Superglus && kind == txp.Connections:
		r.warn(t, msgItemWithoutText, kind, number, texts)
	default:
		r.fail(t, msgItemWithoutText, kind, number, texts)
	}
}

// checkComplete reports a /CON or /OBJ that has fewer items than there are texts. In Superglús the last locations may
// be left out, and so may the last objects, which then are not created.
func (r *reader) checkComplete(section *section, texts txp.Section) {
	have, want := r.items[section.kind], r.items[texts]
	switch {
	case !want.sure() || have.faulty || have.count >= want.count || r.stopped():
	case r.dialect == Classic:
		r.fail(section.header, msgItemsMissing, section.kind, have.count, texts, want.count-1)
	case section.kind == txp.Objects:
		r.warn(section.header, msgItemsMissing, section.kind, have.count, texts, want.count-1)
	}
}
