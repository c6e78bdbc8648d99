package sce

import (
	. "pag/engine/ir"
	"pag/sce/syntax"
)

// The classes of a character in a Superglús line. A digit is also part of a word.
const (
	wordCharacters uint8 = 1 << iota
	spaces
	marks
	digits
)

const (
	superglusMaxLine = 255
	// pronounSlot is one more slot of a phrase, which has no flag.
	pronounSlot = NumSlots
)

func (s *superglus) classifyCharacters() {
	lexicon := &s.game.Lexicon
	lexicon.HighClasses, lexicon.Heeded = wordCharacters, superglusMaxLine
	for r := range lexicon.Classes {
		switch {
		case r == ' ':
			lexicon.Classes[r] = spaces
		case r == '"' || r == ',' || r == '.':
			lexicon.Classes[r] = marks
		case r >= '0' && r <= '9':
			lexicon.Classes[r] = wordCharacters | digits
		default:
			lexicon.Classes[r] = wordCharacters
		}
	}
}

// lineUsedUp tests that nothing but spaces and marks is left of the line.
func (s *superglus) lineUsedUp() Expr {
	length := s.game.Lexicon.Length
	return Ge(Span(spaces|marks, s.cursor, length), length)
}

// slots is a local with a bit for each slot of the phrase that is filled. A flag alone could not tell: a word's
// number may be 255.
type slots struct{ Expr }

func (f slots) has(slot Slot) Expr   { return BitAnd(f.Expr, 1<<slot) }
func (f slots) lacks(slot Slot) Expr { return Not(f.has(slot)) }

// fill puts a word in a slot.
func (s *superglus) fill(filled slots, slot Slot, word Expr) Stmt {
	return Seq(Set(s.flag(commandFlags[slot]), word), setBits(filled.Expr, 1<<slot))
}

// readPhrase puts the phrase at the cursor into the word flags, and tests that some word of it was known.
func (s *superglus) readPhrase() Expr {
	return s.apply("readPhrase", func(r *Routine) Stmt {
		length, options := s.game.Lexicon.Length, s.flag(optionsFlag)
		from, to, key, suffixed := r.Local("from"), r.Local("to"), r.Local("key"), r.Local("suffixed")
		known, filled := r.Local("known"), slots{r.Local("filled")}
		return Seq(
			clearBits(options, unknownAfterVerb|prepositionAfterNoun), s.emptyFlags(commandFlags[:]...),
			Set(known, 0), Set(filled.Expr, 0), Set(to, s.cursor),
			While(Lt(to, length),
				Set(from, Span(spaces, Span(marks, to, length), length)),
				Set(to, Span(wordCharacters, from, length)),
				If(Eq(from, length), Break()),
				s.lookUp(r, from, to, key, suffixed),
				IfElse(Eq(key, unknownWord),
					If(filled.has(VerbSlot), setBits(options, unknownAfterVerb)),
					Seq(Set(known, 1), s.fileWord(key, suffixed, filled), Set(s.understood, 1))),
				If(And(Lt(to, length), Not(s.typedIs(to, ' '))), Break())),
			// A mark that ends a phrase belongs to it, but reading the next one starts by skipping marks anyway.
			Set(s.cursor, to),
			s.completePhrase(filled),
			Result(known))
	})
}

// lookUp finds the key of the word between two indexes, or of its stem if it has a pronoun attached.
func (s *superglus) lookUp(r *Routine, from, to, key, suffixed Expr) Stmt {
	cut, stemEnd, stem := r.Local("cut"), r.Local("stemEnd"), r.Local("stem")
	return Seq(
		Set(key, Lookup(from, to)), Set(suffixed, 0),
		Set(cut, Min(Add(from, s.game.Lexicon.Significant), to)),
		s.ifSuffixed(from, cut, stemEnd, If(BitAnd(s.flag(optionsFlag), suffixesOn),
			Set(stem, Lookup(from, stemEnd)),
			If(Or(s.isA(stem, Verb), And(Ne(stem, unknownWord), Eq(key, unknownWord))), Set(key, stem), Set(suffixed, 1)))))
}

// fileWord puts a known word in its slot, if that is free. A conjunction breaks out of the loop over the words.
func (s *superglus) fileWord(key, suffixed Expr, filled slots) Stmt {
	word := s.valueOf(key)
	into := func(slot Slot, then ...Stmt) Clause {
		return When(filled.lacks(slot), s.fill(filled, slot, word), Seq(then...))
	}
	opensPhrase := Not(BitAnd(filled.Expr, 1<<VerbSlot|1<<NounSlot))
	return s.byClass(key, [...]Stmt{
		Verb: First(into(VerbSlot, If(suffixed, s.fill(filled, NounSlot, s.lastNoun)))),
		Noun: First(
			When(And(opensPhrase, Lt(word, syntax.FirstPlainNoun)), s.fill(filled, VerbSlot, word)),
			into(NounSlot), into(SecondNounSlot)),
		Adjective: First(into(AdjectiveSlot), into(SecondAdjectiveSlot)),
		Adverb:    First(into(AdverbSlot)),
		Preposition: First(into(PrepositionSlot,
			If(filled.has(NounSlot), setBits(s.flag(optionsFlag), prepositionAfterNoun)))),
		Pronoun:     setBits(filled.Expr, 1<<pronounSlot),
		Conjunction: Break(),
	})
}

// completePhrase supplies what a phrase leaves to be understood, and remembers what the next one may.
func (s *superglus) completePhrase(filled slots) Stmt {
	adjective, itNoun, itAdjective := s.flag(adjectiveFlag), s.flag(itNounFlag), s.flag(itAdjectiveFlag)
	isCommon := Ge(s.noun, firstCommonNoun)
	return Seq(
		If(filled.has(NounSlot),
			If(filled.lacks(VerbSlot), Set(s.verb, s.lastVerb)),
			If(isCommon, Set(itNoun, s.noun), Set(itAdjective, syntax.NoWord))),
		If(And(filled.has(AdjectiveSlot), isCommon), Set(itAdjective, adjective)),
		If(And(filled.has(pronounSlot), filled.lacks(NounSlot)), Set(s.noun, itNoun), Set(adjective, itAdjective)),
		Set(s.lastVerb, s.verb),
		If(Ne(s.noun, syntax.NoWord), Set(s.lastNoun, s.noun)),
		s.referToNamed())
}

// parseNext is PARSE.
func (s *superglus) parseNext() Stmt {
	return s.call("parseNext", func(*Routine) Stmt {
		return If(Not(s.lineUsedUp()), Set(s.result, s.readPhrase()), NextRule())
	})
}

// isMovement is ISMOV.
func (s *superglus) isMovement() Expr {
	return s.apply("isMovement", func(*Routine) Stmt {
		moves := func(word Expr) Expr { return Lt(word, firstNonMovement) }
		return Result(Or(
			And(moves(s.verb), Eq(s.noun, syntax.NoWord)),
			And(moves(s.noun), Or(moves(s.verb), Eq(s.verb, syntax.NoWord)))))
	})
}

// debugLine deals with a line that is meant for the debugger, and then prompts again.
func (s *superglus) debugLine() Stmt {
	if s.debugging.Node == nil {
		return Seq()
	}
	return If(s.debugging, s.call("debugLine", func(r *Routine) Stmt {
		assigns, number, cell := r.Local("assigns"), r.Local("number"), At(s.flags, s.watched)
		return First(
			When(s.typedIs(E(0), '!'), s.askForLine()),
			When(s.typedIs(E(0), '@'),
				Set(assigns, And(Gt(s.game.Lexicon.Length, 1), s.typedIs(E(1), '='))),
				Set(number, s.typedByte(Add(assigns, 1))),
				First(
					When(Lt(number, 0), Print("Error: @0-255, @=0-255\n")),
					When(assigns, Set(cell, number), Print("Flag "), PrintNumber(s.watched), Print("="), PrintNumber(number)),
					Otherwise(Set(s.watched, number), PrintNumber(cell))),
				s.askForLine()))
	}))
}

// typedByte is the number from 0 to 255 that fills the line from an index on, or -1.
func (s *superglus) typedByte(at Expr) Expr {
	return s.apply("typedByte at", func(r *Routine) Stmt {
		lexicon, number := &s.game.Lexicon, r.Local("number")
		return Seq(
			If(Or(Ge(at, lexicon.Length), Lt(Span(digits, at, lexicon.Length), lexicon.Length)), Result(-1)),
			Set(number, 0),
			For(at, at, lexicon.Length,
				Set(number, Add(Mul(number, 10), Sub(At(lexicon.Line, at), '0'))),
				If(Gt(number, maxByte), Result(-1))),
			Result(number))
	}, &at)
}
