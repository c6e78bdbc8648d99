package advgen

import (
	"slices"

	. "pag/engine/ir"
)

// The classes of character. A full stop has neither.
const (
	blankClass = 1 << iota
	wordClass
)

// The indexes of the keys that the run-time knows in every game. Their initials differ, so no Wordsize merges them.
const (
	saveKey = iota
	loadKey
	quitKey
	gameKey
)

const quitWord = "QUIT"

// defineLexicon fills in the lexicon, and returns each key's meaning as a verb and as a noun.
func (r *runtime) defineLexicon() (verbOf, nounOf *Array) {
	lexicon := &r.out.Lexicon
	lexicon.Fold, lexicon.Significant, lexicon.HighClasses = folding(), int(min(r.wordSize, MaxLine)), wordClass
	for c := range lexicon.Classes {
		lexicon.Classes[c] = wordClass
	}
	for _, blank := range " \t\r\f\v\u00a0" {
		lexicon.Classes[blank] = blankClass
	}
	lexicon.Classes['.'] = 0

	seen := make(map[string]bool, len(r.verbs.words)+len(r.nouns.words))
	addKey := func(key string) {
		// Nobody can type a key that is longer than a line.
		if !seen[key] && len([]rune(key)) <= MaxLine {
			seen[key], lexicon.Keys = true, append(lexicon.Keys, key)
		}
	}
	for _, known := range []string{saveKey: "SAVE", loadKey: "LOAD", quitKey: quitWord, gameKey: "GAME"} {
		addKey(r.keyOf(known))
	}
	for _, words := range [][]word{r.verbs.words, r.nouns.words} {
		for _, w := range words {
			addKey(w.key)
		}
	}
	meanings := func(name string, v *vocabulary) *Array {
		return r.out.NewArray(name, Fixed, column(lexicon.Keys, func(key *string) int32 { return v.meaningOf(*key) }))
	}
	return meanings("verbOf", &r.verbs), meanings("nounOf", &r.nouns)
}

func (r *runtime) skipBlanks(from Expr) Expr { return Span(blankClass, from, r.out.Lexicon.Length) }

// command takes one or two words from the line, and runs turn if they give a verb and noun. Before and after, the
// cursor is on the first word of a command, on a full stop that ends an empty sentence, or at the end of the line.
func (r *runtime) command(in *Routine, turn Stmt) Stmt {
	verbOf, nounOf := r.defineLexicon()
	line, length := r.out.Lexicon.Line, r.out.Lexicon.Length
	start, end, key := in.Local("start"), in.Local("end"), in.Local("key")
	second, secondKey := in.Local("second"), in.Local("secondKey")
	const absent = -2 // as secondKey; an unknown word is -1

	readWords := Seq(
		Set(start, r.cursor),
		Set(end, Span(wordClass, start, length)),
		Set(key, Lookup(start, end)),
		Set(second, r.skipBlanks(end)),
		Set(r.cursor, Span(wordClass, second, length)),
		Set(secondKey, absent),
		If(Gt(r.cursor, second), Set(secondKey, Lookup(second, r.cursor))),
		If(Lt(r.cursor, length),
			Set(r.cursor, r.skipBlanks(r.cursor)),
			If(And(Lt(r.cursor, length), Eq(At(line, r.cursor), '.')),
				Set(r.cursor, r.skipBlanks(Add(r.cursor, 1))))))

	understand := IfElse(Eq(secondKey, absent),
		Seq(Set(r.noun, At(nounOf, key)),
			IfElse(And(Ne(r.noun, noWord), Le(r.noun, numDirections)),
				Set(r.verb, goVerb),
				Seq(Set(r.verb, At(verbOf, key)), Set(r.noun, noWord)))),
		Seq(Set(r.noun, At(nounOf, secondKey)),
			IfElse(Eq(r.noun, noWord), Set(r.verb, noWord), Set(r.verb, At(verbOf, key)))))

	// These are not the game's commands, and take no turn. One test passes over all three.
	const attended = -1 // as the verb
	aside := If(Le(key, quitKey), First(
		When(And(Eq(key, saveKey), Eq(secondKey, gameKey)), Call(r.defineSave()), Set(r.verb, attended)),
		When(And(Eq(key, loadKey), Eq(secondKey, gameKey)), Call(r.defineLoad()), Set(r.verb, attended)),
		When(And(Eq(key, quitKey), r.meansQuit(start, Sub(end, start))), r.end(GaveUp))))

	return Seq(readWords, understand, aside,
		If(Eq(r.verb, noWord), Print("You use word(s) I don't know.\n")),
		If(Gt(r.verb, noWord), turn))
}

// meansQuit tests that a typed word, which has the key of QUIT, is QUIT itself or a shortening that the game has no use
// for. A longer word with that key, such as QUICK, must not end the game.
func (r *runtime) meansQuit(start, length Expr) Expr {
	shortest := min(int(r.wordSize), len(quitWord))
	if r.uses(r.keyOf(quitWord)) {
		shortest = len(quitWord)
	}
	tests := []Expr{Ge(length, shortest), Le(length, len(quitWord))}
	for i := int(r.wordSize); i < len(quitWord); i++ {
		tests = append(tests, Or(Le(length, i), Eq(At(r.out.Lexicon.Line, Add(start, i)), int(quitWord[i]))))
	}
	return And(tests...)
}

// uses reports whether a key is a direction, a built-in verb, or the verb of a rule.
func (g *game) uses(key string) bool {
	verb, noun := g.verbs.meaningOf(key), g.nouns.meaningOf(key)
	hasRule := slices.ContainsFunc(g.rules, func(r rule) bool { return r.verb == verb })
	return noun != noWord && noun <= numDirections || verb != noWord && (verb <= dropVerb || hasRule)
}
