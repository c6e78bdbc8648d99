package debug

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"pag/engine/ir"
	"pag/internal/lang"
)

var (
	classNames = [...]lang.Text{
		ir.Verb:        {En: "verb", Es: "verbo"},
		ir.Noun:        {En: "noun", Es: "nombre"},
		ir.Adjective:   {En: "adjective", Es: "adjetivo"},
		ir.Adverb:      {En: "adverb", Es: "adverbio"},
		ir.Preposition: {En: "preposition", Es: "preposición"},
		ir.Pronoun:     {En: "pronoun", Es: "pronombre"},
		ir.Conjunction: {En: "conjunction", Es: "conjunción"},
	}
	msgSecond  = lang.Text{En: "second %v", Es: "segundo %v"}
	msgOr      = lang.Text{En: " or ", Es: " o "}
	msgKnown   = lang.Text{En: "Words understood: %s", Es: "Palabras entendidas: %s"}
	msgUnknown = lang.Text{En: "Not in the vocabulary: %s", Es: "No están en el vocabulario: %s"}
)

func slotName(slot ir.Slot) lang.Translatable {
	if slot >= ir.SecondNounSlot {
		return msgSecond.With(classNames[slot.Class()])
	}
	return classNames[slot.Class()]
}

// fills reports whether a word could have put a value in a slot.
func fills(w *ir.Word, slot ir.Slot, value int32) bool {
	return w.Value == value && (w.Class == slot.Class() || slot == ir.VerbSlot && w.ActsAsVerb)
}

// spell returns a word for the value in a slot: the one that was typed, if any was.
func (d *Debugger) spell(slot ir.Slot, value int32) string {
	for _, typed := range d.typedWords() {
		for _, w := range d.meanings(typed) {
			if fills(w, slot, value) {
				return strings.ToUpper(w.Spelling)
			}
		}
	}
	for i := range d.names.game.Words {
		if w := &d.names.game.Words[i]; fills(w, slot, value) {
			return strings.ToUpper(w.Spelling)
		}
	}
	return strconv.Itoa(int(value))
}

// phrase words the slots of a command: "verb GET, noun LAMP".
func (d *Debugger) phrase(words [ir.NumSlots]int32) string {
	var parts []string
	for slot := range ir.NumSlots {
		if words[slot] != d.names.game.State.NoWord {
			parts = append(parts, d.say(slotName(slot))+" "+d.spell(slot, words[slot]))
		}
	}
	return strings.Join(parts, ", ")
}

// typedWords splits the last command at blanks and marks, except at a mark inside a word of the vocabulary.
func (d *Debugger) typedWords() (words []string) {
	isMark := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for field := range strings.FieldsSeq(string(d.log.line)) {
		if key := d.names.game.Lexicon.Key(field); strings.ContainsFunc(key, isMark) && d.names.words[key] != nil {
			words = append(words, field)
		} else {
			words = append(words, strings.FieldsFunc(field, isMark)...)
		}
	}
	return words
}

// meanings returns what a typed word is in the vocabulary. One that is not there may be a verb with a pronoun joined
// to it, if the parser found that verb.
func (d *Debugger) meanings(typed string) []*ir.Word {
	if words := d.names.words[d.names.game.Lexicon.Key(typed)]; words != nil {
		return words
	}
	const shortestSuffix, longestSuffix = 2, 3
	letters := []rune(typed)
	for end := len(letters) - shortestSuffix; end > 0 && end >= len(letters)-longestSuffix; end-- {
		for _, w := range d.names.words[d.names.game.Lexicon.Key(string(letters[:end]))] {
			isVerb := func(p pass) bool {
				return p.table.Role == ir.Responses && fills(w, ir.VerbSlot, p.words[ir.VerbSlot])
			}
			if w.Class == ir.Verb && slices.ContainsFunc(d.log.passes, isVerb) {
				return []*ir.Word{w}
			}
		}
	}
	return nil
}

// explainWords says which words of the last command the game knows.
func (d *Debugger) explainWords() (lines []Line) {
	var known, unknown []string
	for _, typed := range d.typedWords() {
		var classes []string
		for _, w := range d.meanings(typed) {
			classes = append(classes, d.say(classNames[w.Class]))
		}
		if classes == nil {
			unknown = append(unknown, typed)
		} else {
			known = append(known, typed+" ("+strings.Join(slices.Compact(classes), d.say(msgOr))+")")
		}
	}
	if known != nil {
		lines = append(lines, d.remark(0, msgKnown.With(strings.Join(known, ", "))))
	}
	if unknown != nil {
		lines = append(lines, d.remark(0, msgUnknown.With(strings.Join(unknown, ", "))))
	}
	return lines
}
