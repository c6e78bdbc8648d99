package sce

import (
	"slices"
	"unicode"

	. "pag/engine/ir"
	"pag/sce/syntax"
)

// The classes of a character in a classic line. A quote has none.
const (
	letters uint8 = 1 << iota
	blanks
	punctuation
)

const (
	noQuote = -1
	// maxPhraseWords leaves room for a line of one-letter words, and for a cell after the last.
	maxPhraseWords = MaxLine/2 + 2
)

func (c *classic) classifyCharacters() {
	lexicon := &c.game.Lexicon
	lexicon.HighClasses = letters
	for r := range rune(len(lexicon.Classes)) {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			lexicon.Classes[r] = letters
		case r == ' ' || r == '\t':
			lexicon.Classes[r] = blanks
		case r != '"':
			lexicon.Classes[r] = punctuation
		}
	}
	// Beyond Latin-1 everything counts as a letter, so the dashes, apostrophes and dots that keyboards put in by
	// themselves are stored as plain punctuation.
	for r := '‐'; r <= '…'; r++ {
		if _, isQuote := lexicon.Fold[r]; !isQuote {
			lexicon.Fold[r] = ','
		}
	}
}

// skipSeparators is the first index, from at on, that is past all blanks, punctuation and conjunctions.
func (c *classic) skipSeparators(at, to Expr) Expr {
	return c.apply("skipSeparators at to", func(r *Routine) Stmt {
		end := r.Local("end")
		return Seq(
			While(Lt(at, to),
				Set(at, Span(blanks|punctuation, at, to)), Set(end, Span(letters, at, to)),
				If(Not(c.isA(Lookup(at, end), Conjunction)), Break()),
				Set(at, end)),
			Result(at))
	}, &at, &to)
}

// readPhrase puts the phrase that starts at an index into the word flags, and tests that it is a command. It leaves
// in result the index where the phrase ends.
func (c *classic) readPhrase(at, to Expr) Expr {
	return c.apply("readPhrase at to", func(r *Routine) Stmt {
		count, wellQuoted, end, key := r.Local("count"), r.Local("wellQuoted"), r.Local("end"), r.Local("key")
		collect := func(key Expr) Stmt { return Seq(Set(At(c.phrase, count), key), Increase(count, 1)) }
		return Seq(
			c.emptyFlags(nounFlag, adjectiveFlag, prepositionFlag, noun2Flag, adjective2Flag),
			Set(c.result, at),
			If(Or(Ge(at, to), c.typedIs(at, '"')), Result(0)),
			Set(count, 0), Set(wellQuoted, 1),
			While(Lt(at, to),
				IfElse(c.typedIs(at, '"'),
					Seq(
						Set(end, Span(letters|blanks|punctuation, Add(at, 1), to)),
						If(Or(Eq(end, to), Ne(c.quoteEnd, noQuote)), Set(wellQuoted, 0), Break()),
						Set(c.quoteAt, Add(at, 1)), Set(c.quoteEnd, end), Increase(end, 1)),
					Seq(
						Set(end, Span(letters, at, to)), Set(key, Lookup(at, end)),
						If(Or(Eq(end, at), c.isA(key, Conjunction)), Break()),
						c.detachPronoun(r, at, end, key, collect), collect(key))),
				Set(at, Span(blanks, end, to))),
			Set(c.result, at),
			Result(c.understand(c.reorder(count), wellQuoted)))
	}, &at, &to)
}

// hasPronoun reports whether the vocabulary has one of the spellings as a pronoun.
func (c *classic) hasPronoun(spellings ...string) bool {
	return slices.ContainsFunc(c.parsed.Words, func(w Word) bool {
		return w.Class == Pronoun && slices.Contains(spellings, w.Key)
	})
}

// detachPronoun splits a word such as CÓGELO. It collects the verb, and leaves the pronoun in key.
func (c *classic) detachPronoun(r *Routine, from, to, key Expr, collect func(Expr) Stmt) Stmt {
	if !c.hasPronoun("LO", "LA", "LE", "LOS", "LAS", "LES") {
		return Seq()
	}
	stemEnd := r.Local("stemEnd")
	stem, ending := Lookup(from, stemEnd), Lookup(stemEnd, to)
	return If(Or(Eq(key, unknownWord), c.isA(key, Verb)),
		c.ifSuffixed(from, to, stemEnd,
			If(And(c.isA(ending, Pronoun), c.isA(stem, Verb)), collect(stem), Set(key, ending))))
}

// reorder puts the collected words into English order, and gives how many are left. It drops unknown words and
// Spanish articles, and moves an adjective in front of the noun that it follows.
func (c *classic) reorder(count Expr) Expr {
	return c.apply("reorder count", func(r *Routine) Stmt {
		i, kept, key, next := r.Local("i"), r.Local("kept"), r.Local("key"), r.Local("next")
		back := func(places int) Expr { return At(c.phrase, Sub(kept, places)) }
		var articles []Expr
		for index, word := range c.parsed.Words {
			if word.Class == Pronoun && slices.Contains([]string{"EL", "LA", "LOS", "LAS"}, word.Key) {
				articles = append(articles, Eq(key, index))
			}
		}
		isArticle := And(Or(articles...), Or(c.isA(next, Noun), c.isA(next, Adjective)))
		followsItsNoun := And(c.isA(key, Adjective), Not(c.isA(next, Noun)),
			Gt(kept, 0), c.isA(back(1), Noun), Or(Eq(kept, 1), Not(c.isA(back(2), Adjective))))
		return Seq(
			Set(At(c.phrase, count), unknownWord), Set(kept, 0),
			For(i, 0, count,
				Set(key, At(c.phrase, i)), Set(next, At(c.phrase, Add(i, 1))),
				If(And(Ne(key, unknownWord), Not(isArticle)),
					IfElse(followsItsNoun, Seq(Set(back(0), back(1)), Set(back(1), key)), Set(back(0), key)),
					Increase(kept, 1))),
			Result(kept))
	}, &count)
}

// understand fills the word flags from the collected words, and tests that they make a command.
func (c *classic) understand(count, wellQuoted Expr) Expr {
	return c.apply("understand count wellQuoted", func(r *Routine) Stmt {
		hasVerb, hasAdverb := r.Local("hasVerb"), r.Local("hasAdverb")
		isCommon := func(noun Expr) Expr { return And(Ge(noun, firstCommonNoun), Ne(noun, syntax.NoWord)) }
		remember := func(noun, adjective int) Clause {
			return When(isCommon(c.flag(noun)),
				Set(c.flag(itNounFlag), c.flag(noun)), Set(c.flag(itAdjectiveFlag), c.flag(adjective)))
		}
		return Seq(
			c.fillFlags(r, count, hasVerb, hasAdverb),
			If(Not(wellQuoted), Result(0)),
			If(hasVerb,
				If(Not(hasAdverb), c.emptyFlags(adverbFlag)),
				First(remember(nounFlag, adjectiveFlag), remember(noun2Flag, adjective2Flag)),
				Result(1)),
			If(Lt(c.noun, syntax.FirstPlainNoun), Set(c.verb, c.noun)),
			Result(Ne(c.noun, syntax.NoWord)))
	}, &count, &wellQuoted)
}

// fillFlags puts each collected word in its flag, and notes in two locals whether there were a verb and an adverb.
func (c *classic) fillFlags(r *Routine, count, hasVerb, hasAdverb Expr) Stmt {
	i, value, nouns, hasAdjective := r.Local("i"), r.Local("value"), r.Local("nouns"), r.Local("hasAdjective")
	adjective, adjective2, it := c.flag(adjectiveFlag), c.flag(adjective2Flag), c.flag(itNounFlag)
	// Nouns and adjectives go to the first pair of flags until it has its noun, and then to the second.
	storeAdjective := func(word Expr) Stmt { return Switch(nouns, Set(adjective, word), Set(adjective2, word)) }
	toldApart := And(Ne(adjective, syntax.NoWord), Ne(adjective2, syntax.NoWord), Ne(adjective, adjective2))
	storeNoun := func(word Expr) Stmt {
		return Seq(Set(hasAdjective, 0), Switch(nouns,
			Seq(Set(c.noun, word), Set(nouns, 1)),
			If(Or(Ne(word, c.noun), toldApart), Set(c.flag(noun2Flag), word), Set(nouns, 2))))
	}
	return Seq(
		Set(hasVerb, 0), Set(hasAdverb, 0), Set(hasAdjective, 0), Set(nouns, 0),
		For(i, 0, count,
			Set(value, c.valueOf(At(c.phrase, i))),
			c.byClass(At(c.phrase, i), [...]Stmt{
				Verb:        If(Not(hasVerb), Set(c.verb, value), Set(hasVerb, 1)),
				Adverb:      If(Not(hasAdverb), Set(c.flag(adverbFlag), value), Set(hasAdverb, 1)),
				Preposition: If(Eq(c.flag(prepositionFlag), syntax.NoWord), Set(c.flag(prepositionFlag), value)),
				Adjective:   If(Not(hasAdjective), storeAdjective(value), Set(hasAdjective, 1)),
				Noun:        storeNoun(value),
				Pronoun:     If(Ne(it, syntax.NoWord), storeAdjective(c.flag(itAdjectiveFlag)), storeNoun(it)),
				Conjunction: {},
			})))
}

// parseSpeech is PARSE.
func (c *classic) parseSpeech() Stmt {
	return c.call("parseSpeech", func(r *Routine) Stmt {
		understood := r.Local("understood")
		return Seq(
			If(Ne(c.quoteEnd, noQuote),
				c.emptyFlags(verbFlag, adverbFlag),
				Set(understood, c.readPhrase(c.skipSeparators(c.quoteAt, c.quoteEnd), c.quoteEnd)),
				Set(c.quoteAt, c.result),
				If(understood, c.mark, NextRule())),
			c.discard())
	})
}
