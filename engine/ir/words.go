package ir

import "pag/internal/source"

// MaxLine is the most characters that a line of input may have. A host refuses a longer one.
const MaxLine = 1000

// Lexicon is how the player's line becomes words. The host folds each line into Line, and the dialect's parser, which
// is a routine, walks it with [Span] and [Lookup].
type Lexicon struct {
	// Fold maps a typed character to the one that is stored. A character that it lacks stands for itself, and one
	// that it maps to 0 is dropped. Accents are composed first.
	Fold map[rune]rune
	// Classes gives each stored character below 256 a set of bits, whose meaning is the dialect's. Every higher
	// character has HighClasses.
	Classes     [256]uint8
	HighClasses uint8
	// Significant is how many characters of a word count.
	Significant int
	// Heeded, if above 0, says that the parser ignores all of a line past so many characters.
	Heeded int
	// Keys are the words that Lookup knows: folded, cut to Significant, and all different.
	Keys []string
	// Line is the scratch array that holds the folded line, and Length the cell that holds its length. What lies past
	// that length is stale.
	Line   *Array
	Length Expr
}

// FoldRune returns what a typed character is stored as, or 0 if it is dropped.
func (l *Lexicon) FoldRune(r rune) rune {
	if folded, ok := l.Fold[r]; ok {
		return folded
	}
	return r
}

// Key returns the part of a typed word that counts, as [Lexicon.Keys] would have it.
func (l *Lexicon) Key(typed string) string {
	var key []rune
	for _, r := range typed {
		if r = l.FoldRune(r); r != 0 && len(key) < l.Significant {
			key = append(key, r)
		}
	}
	return string(key)
}

// Span is the first index of the line, from from on, whose character has none of the classes. If there is none
// before to, it is to; if from is past to, it is from. The indexes must be 0 to MaxLine.
func Span[A, B Value](classes uint8, from A, to B) Expr {
	return Expr{&Node{Kind: KindSpan, Value: int32(classes), Args: []*Node{E(from).Node, E(to).Node}}}
}

// Lookup is the index in [Lexicon.Keys] of the word that runs from from up to to, once that is cut to the significant
// length. It is -1 for an unknown word, and if the range is empty or not within the array.
func Lookup[A, B Value](from A, to B) Expr { return Expr{node(KindLookup, E(from).Node, E(to).Node)} }

// Word is one entry of the vocabulary. Words of one class and value are synonyms.
type Word struct {
	// Spelling is the word as the author wrote it, and Key the part that counts, folded.
	Spelling, Key string
	Class         WordClass
	Value         int32
	// Pos is unset for a word that the dialect supplies.
	Pos source.Pos
	// Hidden says that typing the word gives another meaning, because an earlier word has its key.
	Hidden bool
	// ActsAsVerb says that a noun, typed alone, is a command: it matches rules and exits as the verb of its value,
	// or is a move.
	ActsAsVerb bool
}

// WordClass is a part of speech.
type WordClass uint8

// The word classes.
const (
	Verb WordClass = iota
	Noun
	Adjective
	Adverb
	Preposition
	Pronoun
	Conjunction
)

// Slot is one word of a parsed command.
type Slot uint8

// The slots.
const (
	VerbSlot Slot = iota
	NounSlot
	AdjectiveSlot
	AdverbSlot
	PrepositionSlot
	SecondNounSlot
	SecondAdjectiveSlot
	NumSlots
)

// Class returns the class of word that fills the slot.
func (s Slot) Class() WordClass {
	return [NumSlots]WordClass{Verb, Noun, Adjective, Adverb, Preposition, Noun, Adjective}[s]
}
