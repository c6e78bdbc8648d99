package sce

import (
	"unicode"

	. "pag/engine/ir"
	"pag/sce/syntax"
)

// unknownWord is the class of a word that is not in the vocabulary, and the key that Lookup gives it.
const unknownWord = -1

// lastFolded ends the blocks of Latin letters, all of which a player may type in either case.
const lastFolded = 0x24f

// wordArrays give the class and the value of each key of the lexicon.
type wordArrays struct {
	classes, values *Array
}

// layOutWords makes the lexicon, apart from the classes of characters.
func (l *library) layOutWords() {
	lexicon := &l.game.Lexicon
	lexicon.Fold, lexicon.Significant = make(map[rune]rune, 256), l.parsed.Dialect.Significant()
	fold := func(r rune) {
		if folded := syntax.FoldRune(l.parsed.Dialect, r); folded != r {
			lexicon.Fold[r] = folded
		}
	}
	for r := range rune(lastFolded + 1) {
		fold(r)
	}
	count := len(l.parsed.Words)
	lexicon.Keys = make([]string, 0, count)
	classes, values := make([]int32, 0, count), make([]int32, 0, count)
	for _, word := range l.parsed.Words {
		lexicon.Keys = append(lexicon.Keys, word.Key)
		classes, values = append(classes, int32(word.Class)), append(values, word.Value)
		for _, r := range word.Spelling {
			if r > lastFolded {
				fold(unicode.ToLower(r))
				fold(unicode.ToUpper(r))
			}
		}
	}
	for _, quote := range "«»“”" {
		lexicon.Fold[quote] = '"'
	}
	l.words.classes = l.fixedArray("wordClasses", classes, unknownWord)
	l.words.values = l.fixedArray("wordValues", values, syntax.NoWord)
}

func (l *library) classOf(key Expr) Expr { return At(l.words.classes, key) }
func (l *library) valueOf(key Expr) Expr { return At(l.words.values, key) }

// isA tests the class of the word that has a key.
func (l *library) isA(key Expr, class WordClass) Expr { return Eq(l.classOf(key), int(class)) }

// byClass runs the case for the class of the word that has a key.
func (l *library) byClass(key Expr, cases [Conjunction + 1]Stmt) Stmt {
	return Switch(l.classOf(key), cases[:]...)
}

// typedIs tests the character of the line at an index.
func (l *library) typedIs(index Expr, char rune) Expr {
	return Eq(At(l.game.Lexicon.Line, index), char)
}

// ifSuffixed runs statements if the word between two indexes is a stem followed by LO, LA, LE, LOS, LAS or LES. The
// local stemEnd then says where the stem ends.
func (l *library) ifSuffixed(from, to, stemEnd Expr, then ...Stmt) Stmt {
	vowel := Add(stemEnd, 1)
	return Seq(
		Set(stemEnd, Sub(to, Choose(l.typedIs(Sub(to, 1), 'S'), 3, 2))),
		If(And(l.typedIs(stemEnd, 'L'), Gt(stemEnd, from),
			Or(l.typedIs(vowel, 'O'), l.typedIs(vowel, 'A'), l.typedIs(vowel, 'E'))), then...))
}

// discard drops what is left of the line.
func (l *library) discard() Stmt { return Set(l.cursor, MaxLine) }

// emptyFlags puts "no word" in flags.
func (l *library) emptyFlags(flags ...int) Stmt {
	steps := make([]Stmt, len(flags))
	for i, flag := range flags {
		steps[i] = Set(l.flag(flag), syntax.NoWord)
	}
	return Seq(steps...)
}
