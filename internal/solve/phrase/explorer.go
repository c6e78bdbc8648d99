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
	// nounsAlwaysCount says that a noun can matter though no condact looks at it: a text may name its object, or a
	// later turn read what the pronoun has come to mean.
	nounsAlwaysCount bool

	roots    []*variant
	variants map[wording]*variant
	queue    []*variant
	round    uint32
	extent   Extent
}

// Try plays a line, and passes to saw the marks of each way that its turn can go. It returns false to stop.
type Try func(line string, saw func(marks []int32)) bool

type wording struct {
	rules.Command
	form Form
}

// variant is a command, with the ones that each look at it has been found to call for.
type variant struct {
	wording
	line  string
	round uint32 // the last in which it was queued
	next  map[look][]*variant
}

// maxVariants bounds the commands that an explorer keeps in mind, and so its memory.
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
	if v.spareNoun != ir.None && !v.isThing[v.spareNoun] { // it stands for all the nouns that name nothing
		e.things = slices.DeleteFunc(slices.Clone(e.things), func(noun int32) bool { return !v.isThing[noun] && noun != v.spareNoun })
	}
	e.nounsAlwaysCount = v.analysis.Goal.Composed && v.HasLongCommands()
	for number, flag := range v.game.Flags {
		e.nounsAlwaysCount = e.nounsAlwaysCount || flag.Use == ir.PronounFlag && v.analysis.Flags[number].Lasts
	}
	return e
}

// Narrow makes the explorer try only the words for some objects, where any might do. It is then no longer exhaustive.
func (e *Explorer) Narrow(objects []*ir.Object) {
	e.things, e.anyOf[ir.Adjective], e.narrow, e.nounsAlwaysCount = nil, nil, true, false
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
	if extent := e.explore(e.roots, try); len(e.variants) <= maxVariants {
		return extent
	}
	return TooMany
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
	saw := func(marks []int32) { e.saw(current, marks) }
	for i := 0; i < len(e.queue); i++ {
		if current = e.queue[i]; !try(current.line, saw) {
			return TooMany
		}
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

// saw queues the variants that the looks of one turn call for.
func (e *Explorer) saw(current *variant, marks []int32) {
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
			if (parsed || !current.Speaks) && e.callsForMore(&current.wording, l) {
				e.follow(current, l)
			}
		}
	}
}

func (e *Explorer) follow(current *variant, l look) {
	next, known := current.next[l]
	if !known {
		if len(e.variants) > maxVariants {
			return
		}
		if next = e.vary(current.wording, l); current.next == nil {
			current.next = map[look][]*variant{}
		}
		current.next[l] = next
	}
	e.enqueue(next)
}

// callsForMore reports whether a look calls for variants of a wording. Every verb is an opening, and a second noun
// needs a first. A word that has been put in stays, as the command without it is tried too and is varied in its turn.
func (e *Explorer) callsForMore(w *wording, l look) bool {
	phrase := w.Last()
	switch {
	case l.kind == atSpeech:
		return !w.Speaks
	case l.kind == atForm:
		return true
	case l.slot == ir.VerbSlot, l.slot == ir.SecondNounSlot && phrase[ir.NounSlot] == ir.None:
		return false
	case l.slot.Class() == ir.Noun:
		return phrase[l.slot] == ir.None || phrase[l.slot] == e.spareNoun
	case l.kind == forObject && l.slot == ir.AdjectiveSlot:
		return phrase[l.slot] == ir.None && e.mayNameThing(phrase, ir.NounSlot)
	case l.kind == forObject && l.slot == ir.SecondAdjectiveSlot:
		return phrase[l.slot] == ir.None && e.mayNameThing(phrase, ir.SecondNounSlot)
	}
	return phrase[l.slot] == ir.None
}

// mayNameThing reports whether a phrase has an object's noun in a slot. A noun that stands for the verb may count.
func (e *Explorer) mayNameThing(phrase *rules.Phrase, slot ir.Slot) bool {
	_, isVerb := e.spellings[meaning{ir.Verb, phrase[ir.VerbSlot]}]
	return e.isThing[phrase[slot]] || !isVerb && phrase[ir.VerbSlot] != ir.None
}

// add appends the variant for a wording, if it can be typed.
func (e *Explorer) add(variants []*variant, w wording) []*variant {
	found, known := e.variants[w]
	if !known {
		found = &variant{wording: w, line: e.Spell(w.Command, w.form)}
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
		if len(e.variants) > maxVariants {
			break
		}
		w.Last()[ir.VerbSlot] = verb
		variants = e.each(variants, w, ir.NounSlot, ir.None)
		if verb != ir.None && (verb == library.Go || verb == library.Take || verb == library.Drop) || e.nounsAlwaysCount {
			variants = e.each(variants, w, ir.NounSlot, e.anyOf[ir.Noun]...)
		}
		variants = e.each(variants, w, ir.NounSlot, e.nounsFor(verb)...)
		if _, isVerb := e.spellings[meaning{ir.Verb, verb}]; !isVerb && verb != ir.None && !w.Speaks {
			// A parser may take a noun for the verb only when it stands alone.
			variants = e.each(variants, wording{w.Command, inTwoPhrases}, ir.NounSlot, e.nounsOf[verb]...)
		}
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
	}
	if variants = e.each(nil, w, l.slot, words...); e.narrow {
		return variants
	}
	return e.withAdjectives(variants, w, l.slot, words)
}

// withAdjectives appends the variants that need more words in order to be understood. A parser may fill the second
// adjective only after the first, and take one noun twice only with two adjectives.
func (e *Explorer) withAdjectives(variants []*variant, w wording, slot ir.Slot, words []int32) []*variant {
	phrase, adjectives := w.Last(), e.anyOf[ir.Adjective]
	if slot == ir.SecondNounSlot && slices.Contains(words, phrase[ir.NounSlot]) {
		if phrase[slot] = phrase[ir.NounSlot]; phrase[slot] == e.spareNoun { // it cannot stand for the rest in both slots
			variants = e.each(variants, w, ir.NounSlot, e.anyOf[ir.Noun]...)
		}
		slot, words = ir.SecondAdjectiveSlot, adjectives
	} else if slot != ir.SecondAdjectiveSlot || phrase[ir.AdjectiveSlot] != ir.None {
		return variants
	}
	for _, adjective := range adjectives {
		phrase[ir.AdjectiveSlot] = adjective
		variants = e.each(variants, w, slot, words...)
	}
	return variants
}
