package phrase

import (
	"slices"

	"pag/engine/ir"
	"pag/internal/solve/rules"
)

// Explorer tries every command that the game could treat differently in one position. It is for one goroutine.
//
// Two commands that agree in all that a turn looked at go the same way. So it is enough to start from each verb with
// the nouns that head its rules, and, whenever a turn looks at a word, to try the command again with that word changed.
type Explorer struct {
	*Vocabulary
	// anyOf has the words of each class to try where any might do, and things the nouns that name objects.
	anyOf  [ir.Conjunction + 1][]int32
	things []int32
	narrow bool
	// always are the looks that every turn counts as taking. Words can matter though no condact looks at them: a text
	// may name their object, or a later turn read what the pronoun has come to mean.
	always []look

	roots    []*variant
	variants map[wording]*variant
	queue    []*variant
	round    uint32
	extent   Extent
}

// Try plays a line, and passes to saw the marks of each way that its turn can go. It returns false to stop.
type Try func(line string, saw Saw) bool

// Saw takes the marks of a turn. It returns false if the line did only what shorter lines do, one after another.
type Saw func(marks []int32) (counts bool)

type wording struct {
	rules.Command
	form Form
}

// variant is a command, with the ones that each look at it has been found to call for.
type variant struct {
	wording
	line string
	// startsWithNoun says that one word is both the verb and the first noun of its last phrase.
	startsWithNoun bool
	round          uint32 // the last in which it was queued
	next           map[look][]*variant
}

// maxVariants bounds the commands that are tried in one position, and so an explorer's memory.
const maxVariants = 1 << 15

// Extent says whether an exploration left out any command that could matter.
type Extent uint8

// The extents.
const (
	Whole      Extent = iota
	LongSpeech        // the game reads more phrases of speech than the one that is tried
	TooMany           // there were too many commands
)

// NewExplorer returns an explorer that varies words over the whole vocabulary.
func (v *Vocabulary) NewExplorer() *Explorer {
	e := &Explorer{Vocabulary: v, anyOf: v.values, things: v.values[ir.Noun]}
	if v.spareNoun != ir.None && !v.isThing(v.spareNoun) { // it stands for all the nouns that name nothing
		e.things = slices.DeleteFunc(slices.Clone(e.things), func(noun int32) bool {
			return !v.isThing(noun) && noun != v.spareNoun
		})
	}
	if v.analysis.Goal.Composed && v.HasLongCommands() {
		e.always = looksAt(ir.NounSlot, ir.AdjectiveSlot)
	}
	for number, flag := range v.game.Flags {
		known := v.analysis.Flags[number]
		if known.Lasts && (flag.Use == ir.PronounFlag || flag.Use == ir.PhraseFlag && known.Parsed) {
			e.always = looksAt(ir.NounSlot, ir.AdjectiveSlot, ir.SecondNounSlot, ir.SecondAdjectiveSlot)
		}
	}
	return e
}

// Narrow makes the explorer try only the words for some objects, where any might do. It is then no longer exhaustive.
func (e *Explorer) Narrow(objects []*ir.Object) {
	e.things, e.anyOf[ir.Adjective], e.narrow, e.always = nil, nil, true, nil
	for _, object := range objects {
		if e.things = append(e.things, object.Noun); object.Adjective != ir.None {
			e.anyOf[ir.Adjective] = append(e.anyOf[ir.Adjective], object.Adjective)
		}
	}
	e.anyOf[ir.Noun], e.variants, e.roots = e.things, map[wording]*variant{}, nil
}

// Explore tries every command.
func (e *Explorer) Explore(try Try) Extent {
	if e.roots == nil || len(e.variants) > maxVariants/2 {
		e.variants = map[wording]*variant{}
		e.roots = e.openings(wording{Command: rules.NoCommand})
	}
	return e.explore(e.roots, try)
}

// Elaborate tries a command, and those that add words to it. The explorer must have been narrowed.
func (e *Explorer) Elaborate(command rules.Command, try Try) {
	e.explore(e.add(nil, wording{Command: command}), try)
}

func (e *Explorer) explore(roots []*variant, try Try) Extent {
	e.round++
	e.queue, e.extent = e.queue[:0], Whole
	e.enqueue(roots)
	var current *variant
	saw := func(marks []int32) bool {
		e.saw(current, marks)
		return current.form&inTwoPhrases == 0 || e.heedsNoun(marks, current.Phrase[ir.NounSlot])
	}
	for next := 0; next != len(e.queue); next++ { // the queue grows meanwhile
		if current = e.queue[next]; !try(current.line, saw) {
			return TooMany
		}
	}
	if len(e.queue) > maxVariants {
		return TooMany
	}
	return e.extent
}

func (e *Explorer) enqueue(variants []*variant) {
	for _, next := range variants {
		if next.round != e.round {
			next.round, e.queue = e.round, append(e.queue, next)
		}
	}
}

// heedsNoun reports whether the first noun can have made a difference to a turn.
func (e *Explorer) heedsNoun(marks []int32, noun int32) bool {
	return slices.ContainsFunc(marks, func(mark int32) bool {
		return e.analysis.Watched[mark].Rule.Noun == noun ||
			slices.ContainsFunc(e.looks[mark], func(l look) bool { return l.slot == ir.NounSlot })
	})
}

// saw queues the variants that the looks of one turn call for.
func (e *Explorer) saw(current *variant, marks []int32) {
	for _, l := range e.always {
		e.follow(current, l)
	}
	var parsed, renamed bool
	for _, mark := range marks {
		for _, l := range e.looks[mark] {
			switch {
			case l.kind == atSpeech && parsed && current.Speaks:
				e.extent = max(e.extent, LongSpeech)
			case l.kind == atSpeech:
				parsed = true
			case l.kind == changeNoun:
				renamed = true
			case l.kind == forObject && renamed && l.slot.Class() == ir.Adjective:
				l.kind = atSlot // the noun that was typed no longer tells whether the adjective counts
			}
			// What is looked at before the speech is read is varied when the command is tried without speech.
			if parsed || !current.Speaks {
				e.follow(current, l)
			}
			// There, the noun that is typed next is the second.
			if l.slot >= ir.SecondNounSlot && current.startsWithNoun {
				e.follow(current, look{atSlot, l.slot - ir.SecondNounSlot + ir.NounSlot, 0})
			}
		}
	}
}

func (e *Explorer) follow(current *variant, l look) {
	if len(e.queue) > maxVariants || !e.callsForMore(current, l) {
		return
	}
	next, known := current.next[l]
	if !known {
		if next = e.vary(current.wording, l); current.next == nil {
			current.next = map[look][]*variant{}
		}
		current.next[l] = next
	}
	e.enqueue(next)
}

// callsForMore reports whether a look calls for more variants of one. Every verb is an opening, and a second noun needs
// a first. A word that has been put in stays, as the command without it is tried too and is varied in its turn; but
// not one that may be standing in for others.
func (e *Explorer) callsForMore(v *variant, l look) bool {
	phrase := v.Last()
	switch word := phrase[l.slot]; {
	case v.form&onlyConjunction != 0:
		return false
	case l.kind == atSpeech:
		return !v.Speaks
	case l.kind == atForm:
		return true
	case l.slot == ir.VerbSlot, l.slot == ir.SecondNounSlot && phrase[ir.NounSlot] == ir.None:
		return false
	case l.slot.Class() == ir.Noun:
		return word == ir.None || word == e.spareNoun
	case l.kind == forObject && !v.startsWithNoun && !e.isThing(phrase[l.slot-1]): // the adjective's noun
		return false
	default:
		return word == ir.None || l.slot.Class() == ir.Adjective && slices.Contains(e.untested, word)
	}
}

// add appends the variant for a wording, if it can be typed.
func (e *Explorer) add(variants []*variant, w wording) []*variant {
	found, known := e.variants[w]
	if !known {
		found = &variant{wording: w, line: e.Spell(w.Command, w.form), startsWithNoun: e.doubles(w.Last()[ir.VerbSlot])}
		e.variants[w] = found
	}
	if found.line == "" {
		return variants
	}
	return append(variants, found)
}

// each appends the variants that have each of some words in a slot.
func (e *Explorer) each(variants []*variant, w wording, slot ir.Slot, words ...int32) []*variant {
	for _, word := range words {
		w.Last()[slot] = word
		variants = e.add(variants, w)
	}
	return variants
}

// openings returns the variants that the last phrase of a wording starts from.
func (e *Explorer) openings(w wording) (variants []*variant) {
	library := e.game.Verbs
	for _, verb := range e.heads {
		if len(variants) > 4*maxVariants { // none is listed more than four times, so these are too many already
			break
		}
		w.Last()[ir.VerbSlot] = verb
		variants = e.each(variants, w, ir.NounSlot, ir.None)
		if verb != ir.None && (verb == library.Go || verb == library.Take || verb == library.Drop) {
			variants = e.each(variants, w, ir.NounSlot, e.anyOf[ir.Noun]...)
		}
		variants = e.each(variants, w, ir.NounSlot, e.nounsFor(verb)...)
		if e.doubles(verb) && !w.Speaks { // then it takes another noun only as the verb that a second phrase inherits
			variants = e.each(variants, wording{w.Command, inTwoPhrases}, ir.NounSlot, e.nounsFor(verb)...)
		}
	}
	// A line with neither verb nor noun may take a turn if it has some other word.
	w.Last()[ir.VerbSlot] = ir.None
	for _, slot := range []ir.Slot{ir.AdjectiveSlot, ir.AdverbSlot, ir.PrepositionSlot} {
		variants = e.each(variants, w, slot, e.anyOf[slot.Class()]...)
	}
	if len(e.anyOf[ir.Conjunction]) > 0 && !w.Speaks {
		variants = e.add(variants, wording{w.Command, onlyConjunction})
	}
	return variants
}

// nounsFor returns the nouns that head rules for a verb, and one that stands for the rest.
func (e *Explorer) nounsFor(verb int32) []int32 {
	if e.spareNoun == ir.None {
		return slices.Concat(e.nounsOf[verb], e.nounsOf[ir.AnyWord], e.anyOf[ir.Noun])
	}
	return slices.Concat(e.nounsOf[verb], e.nounsOf[ir.AnyWord], []int32{e.spareNoun})
}

// vary returns the variants of a wording that a look could tell from it.
func (e *Explorer) vary(w wording, l look) (variants []*variant) {
	words := e.anyOf[l.slot.Class()]
	switch {
	case l.kind == atSpeech:
		w.Speaks = true
		return e.openings(w)
	case l.kind == atForm:
		for _, form := range []Form{earlyPreposition, withUnknownWord} {
			variants = e.add(variants, wording{w.Command, w.form | form})
		}
		if w.Last()[ir.PrepositionSlot] != ir.None {
			return variants
		}
		return e.each(variants, w, ir.PrepositionSlot, e.anyOf[ir.Preposition]...)
	case l.kind == forWord:
		words = []int32{l.word}
	case l.kind == changeVerb:
		words = e.nounsFor(l.word)
	case l.kind == forObject && l.slot.Class() == ir.Noun:
		words = e.things
	case l.kind == forObject && !e.doubles(w.Last()[ir.VerbSlot]):
		words = e.adjectivesFor(w.Last()[l.slot-1])
	}
	if variants = e.each(nil, w, l.slot, words...); e.narrow {
		return variants
	}
	return e.withAdjectives(variants, w, l.slot, words)
}

// adjectivesFor returns the adjectives of a noun's objects, and one that stands for the rest. If there is no such one,
// it returns them all.
func (e *Explorer) adjectivesFor(noun int32) []int32 {
	own := e.adjectivesOf[noun]
	for _, other := range e.untested {
		if !slices.Contains(own, other) {
			return append(slices.Clip(own), other)
		}
	}
	return e.anyOf[ir.Adjective]
}

// withAdjectives appends the variants that need more words in order to be understood. A parser may fill the second
// adjective only after the first, and take one noun twice only with two adjectives.
func (e *Explorer) withAdjectives(variants []*variant, w wording, slot ir.Slot, words []int32) []*variant {
	phrase, adjectives := w.Last(), e.anyOf[ir.Adjective]
	switch {
	case slot == ir.SecondNounSlot && slices.Contains(words, phrase[ir.NounSlot]):
		if phrase[slot] = phrase[ir.NounSlot]; phrase[slot] == e.spareNoun {
			// It cannot stand for the rest in both slots.
			variants = e.each(variants, w, ir.NounSlot, e.anyOf[ir.Noun]...)
		}
		slot, words = ir.SecondAdjectiveSlot, adjectives
	case slot != ir.SecondAdjectiveSlot || phrase[ir.AdjectiveSlot] != ir.None:
		return variants
	case len(e.untested) > 0:
		adjectives = e.untested[:1] // it is varied in its turn if anything looks at it
	}
	for _, adjective := range adjectives {
		phrase[ir.AdjectiveSlot] = adjective
		variants = e.each(variants, w, slot, words...)
	}
	return variants
}
