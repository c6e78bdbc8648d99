package syntax

import (
	"iter"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/source"
	"pag/sce/txp"
)

const (
	// faultyWord stands for a word whose definition had an error. It is accepted wherever it is used.
	faultyWord = -1
	// FirstPlainNoun is the lowest value of a noun that does not act as a verb.
	FirstPlainNoun = 20
)

// wordClasses gives the meaning of each keyword for a class of word.
var wordClasses = map[string]ir.WordClass{
	"verb": ir.Verb, "noun": ir.Noun, "adjective": ir.Adjective, "adverb": ir.Adverb, "preposition": ir.Preposition,
	"pronoun": ir.Pronoun, "conjunction": ir.Conjunction, "conjugation": ir.Conjunction,
}

func (r *reader) readVocabulary(section *section) {
	r.vocabularyLost = section == nil || section.misspelt
	if section == nil {
		return
	}
	size := min(len(section.lines), MaxWords)
	r.words, r.game.Words = make(map[string]int, size), make([]ir.Word, 0, size)
	for s := r.scan(section); s.more() && !r.stopped(); {
		if s.next.kind == itemToken && !r.items[txp.SystemMessages].present {
			return // the body of the missing section
		}
		first := s.next
		if len(r.words) == MaxWords {
			r.exceed(r.pos(first), msgTooManyWords, MaxWords)
		}
		word := ir.Word{Spelling: first.text, Key: r.wordKey(first.text), Pos: r.pos(first)}
		if r.readWord(s, &word) {
			r.addWord(first, word)
		} else if _, known := r.words[word.Key]; !known {
			r.words[word.Key] = faultyWord
		}
	}
}

// wordKey returns the part of a word that counts, folded.
func (r *reader) wordKey(word string) string {
	key := r.folded(word, r.dialect.Significant())
	if start := word[:min(len(key), len(word))]; start == string(key) {
		return start
	}
	return string(key)
}

// readWord fills in a word's value and class, and reports whether its statement is sound.
func (r *reader) readWord(s *scanner, word *ir.Word) bool {
	tree, taken := r.grammar.word.read(r, s)
	if tree == nil || !r.endsLine(s, taken) {
		return false
	}
	errorsBefore := r.errors()
	lowest, highest := int32(0), int32(math.MaxInt32)
	if r.dialect == Classic {
		lowest, highest = 1, NoWord-1
		if strings.ContainsFunc(word.Key, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }) {
			r.fail(taken.at(tree.Word), msgBadLetters, word.Spelling)
		}
	}
	word.Value, _ = r.numberWithin(taken.at(tree.Value), theWordValue, lowest, highest)
	word.Class = wordClasses[tree.Class]
	word.ActsAsVerb = word.Class == ir.Noun && word.Value < FirstPlainNoun
	return r.errors() == errorsBefore
}

func (r *reader) addWord(t token, word ir.Word) {
	index, known := r.words[word.Key]
	if !known || index == faultyWord {
		r.words[word.Key] = len(r.game.Words)
		r.game.Words = append(r.game.Words, word)
		return
	}
	earlier, length := r.game.Words[index], utf8.RuneCountInString(word.Key)
	sameAccents := strings.EqualFold(source.Prefix(earlier.Spelling, length), source.Prefix(word.Spelling, length))
	switch {
	case !sameAccents && r.dialect == Superglus:
		r.diags.Warn(r.pos(t), msgWordDropped, word.Spelling, earlier.Spelling, earlier.Pos).Code = source.WordCollision
		return
	case strings.EqualFold(earlier.Spelling, word.Spelling):
		r.fail(t, msgWordRepeated, word.Spelling, earlier.Pos)
	default:
		r.fail(t, msgWordsCollide, word.Spelling, earlier.Spelling, earlier.Pos, r.dialect.Significant())
	}
	if earlier.Class != word.Class {
		r.words[word.Key] = faultyWord // it will be used as both
	}
}

// lookUp returns the vocabulary word that a token spells. One that is known but nil is in doubt: its definition, or the
// whole vocabulary, had an error.
func (r *reader) lookUp(t token) (word *ir.Word, known bool) {
	index, known := r.words[string(r.folded(t.text, r.dialect.Significant()))]
	if !known || index == faultyWord {
		return nil, known || r.words == nil
	}
	return &r.game.Words[index], true
}

// serves reports whether a word can stand where a class is called for.
func serves(word *ir.Word, class ir.WordClass) bool {
	return word.Class == class || class == ir.Verb && word.ActsAsVerb
}

// isWordOf reports whether a token is the null character, or may be a word of a class.
func (r *reader) isWordOf(t token, class ir.WordClass) bool {
	if t.kind == nullToken {
		return true
	}
	word, known := r.lookUp(t)
	return t.couldBeWord() && known && (word == nil || serves(word, class))
}

// wordValue returns the value of a word that must be of a class, or none for the null character.
func (r *reader) wordValue(t token, class ir.WordClass, none int32) (int32, bool) {
	if t.kind == nullToken {
		return none, true
	}
	word, known := r.lookUp(t)
	switch {
	case !known:
		r.unknownWord(t, class)
	case word == nil:
		return none, true
	case serves(word, class):
		return word.Value, true
	case class == ir.Verb && word.Class == ir.Noun:
		r.fail(t, msgNounIsNoVerb, t.written(), word.Value, FirstPlainNoun)
	default:
		r.fail(t, msgWrongClass, t.written(), className(word.Class), className(class))
	}
	return none, false
}

// unknownWord reports a word that the vocabulary lacks, with the nearest of the class that is called for.
func (r *reader) unknownWord(t token, class ir.WordClass) {
	if written := t.written(); written != t.text {
		r.fail(t, msgNameForWord, written, t.text, className(class))
		return
	}
	r.failOnce("word "+r.wordKey(t.text), t, func() *source.Diagnostic {
		fault := r.fail(t, msgUnknownWord, t.text, className(class))
		fault.Suggestion = r.nearestWord(t.text, class)
		return fault
	})
}

// nearestWord returns the word of a class that a spelling is most likely a slip for, or "".
func (r *reader) nearestWord(spelling string, class ir.WordClass) string {
	if meant := r.source.Nearest(spelling, r.wordsOf(class, func(w *ir.Word) string { return w.Spelling })); meant != "" {
		return meant
	}
	// Old games define only the letters that count, and spell words out where they use them.
	key := r.source.Nearest(r.wordKey(spelling), r.wordsOf(class, func(w *ir.Word) string { return w.Key }))
	if index, found := r.words[key]; found && index != faultyWord {
		return r.game.Words[index].Spelling
	}
	return ""
}

// wordsOf yields a form of each word that serves as a class.
func (r *reader) wordsOf(class ir.WordClass, form func(*ir.Word) string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range r.game.Words {
			if word := &r.game.Words[i]; serves(word, class) && !yield(form(word)) {
				return
			}
		}
	}
}

func className(class ir.WordClass) lang.Text {
	return [...]lang.Text{
		{En: "a verb", Es: "un verbo"},
		{En: "a noun", Es: "un nombre"},
		{En: "an adjective", Es: "un adjetivo"},
		{En: "an adverb", Es: "un adverbio"},
		{En: "a preposition", Es: "una preposición"},
		{En: "a pronoun", Es: "un pronombre"},
		{En: "a conjunction", Es: "una conjunción"},
	}[class]
}
