package phrase

import (
	"maps"

	"pag/engine/ir"
	"pag/internal/solve/rules"
)

// Parse plays a line, and returns the word that ends up in a slot of the command.
type Parse func(line string, slot ir.Slot) int32

// TestParser learns the parser's ways by trying some lines. It is for use before any explorer is made.
func (v *Vocabulary) TestParser(parse Parse) {
	v.testNounVerbs(parse)
	v.testVerbs(parse)
}

// testNounVerbs finds out whether a noun that stands for the verb can have a noun of its own.
func (v *Vocabulary) testNounVerbs(parse Parse) {
	command, nouns := rules.NoCommand, v.values[ir.Noun]
	for _, verb := range v.heads {
		if v.doubles(verb) && verb != nouns[len(nouns)-1] {
			command.Phrase[ir.VerbSlot], command.Phrase[ir.NounSlot] = verb, nouns[len(nouns)-1]
			v.nounVerbsTakeNouns = parse(v.Spell(command, 0), ir.NounSlot) == command.Phrase[ir.NounSlot]
			return
		}
	}
}

// testVerbs changes to a synonym where the parser keeps the chosen word for itself, as it may QUIT.
func (v *Vocabulary) testVerbs(parse Parse) {
	works := map[string]bool{}
	gives := func(word string, verb int32) bool {
		if _, tried := works[word]; !tried {
			works[word] = parse(word, ir.VerbSlot) == verb
		}
		return works[word]
	}
	for _, word := range v.game.Words {
		key, synonym := meaning{ir.Verb, word.Value}, v.lowered(word.Spelling)
		if word.Class != ir.Verb || word.Hidden || !v.isTypable(synonym) || synonym == v.spellings[key] {
			continue
		}
		if !gives(v.spellings[key], word.Value) && gives(synonym, word.Value) {
			v.spellings[key] = synonym
			maps.DeleteFunc(v.headings, func(words [2]int32, _ [2]string) bool {
				return words[ir.VerbSlot] == word.Value
			})
		}
	}
}
