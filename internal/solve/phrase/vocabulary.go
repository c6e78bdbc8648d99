// Package phrase says what a player could type: the lines for commands, and the answers to questions.
//
// A game with 100 verbs, 200 nouns and two noun slots understands millions of commands, nearly all of which it treats
// alike. An [Explorer] finds those that differ by playing: it starts from short commands, and varies a word only once
// some condact has looked at it.
package phrase

import (
	"maps"
	"slices"
	"strings"

	"pag/engine/ir"
	"pag/internal/solve/rules"
)

// Vocabulary is a game's words, one for each meaning. Nothing changes it once a search has begun.
type Vocabulary struct {
	analysis  *rules.Analysis
	game      *ir.Game
	spellings map[meaning]string
	// headings has the author's words for each verb and noun that head a rule.
	headings map[[2]int32][2]string
	// values lists the meanings of each class, and heads those that can start a command.
	values [ir.Conjunction + 1][]int32
	heads  []int32
	// nounsOf has the nouns that rules pair with each verb, or with any verb.
	nounsOf map[int32][]int32
	// spareNoun is a noun that no rule names, nor, if there is a choice, any object. It may be None.
	spareNoun int32
	// adjectivesOf has an entry for each noun that names objects, with their adjectives.
	adjectivesOf map[int32][]int32
	// untested are the adjectives that no rule names.
	untested []int32
	// looks has, for each mark, what that condact finds out about the command.
	looks              [][]look
	nounVerbsTakeNouns bool
	// unknown is a word that the game does not know.
	unknown string
	// Replies are the answers to a yes or no question that the game tells apart, and Keys those to a wait for a key.
	Replies, Keys []string
}

type meaning struct {
	class ir.WordClass
	value int32
}

type spelling struct {
	meaning
	text string
}

// New gathers a game's words.
func New(analysis *rules.Analysis) *Vocabulary {
	v := &Vocabulary{
		analysis: analysis, game: analysis.Game, spellings: map[meaning]string{}, nounsOf: map[int32][]int32{},
		headings: map[[2]int32][2]string{}, adjectivesOf: map[int32][]int32{},
	}
	v.chooseSpellings()
	for _, object := range v.game.Objects {
		if object.Noun != ir.None {
			v.adjectivesOf[object.Noun] = append(v.adjectivesOf[object.Noun], object.Adjective)
		}
	}
	v.pairNouns()
	v.findLooks()
	v.unknown = v.inventWord()
	v.Replies, v.Keys = v.findReplies(), v.findKeys()
	return v
}

// chooseSpellings takes for each meaning a word that the text of its object has, or else the one that the author's
// rules use most, or else the first. A verb and noun that head a rule are spelt as they are there.
func (v *Vocabulary) chooseSpellings() {
	uses, described := map[string]int{}, map[int32]string{}
	for _, rule := range v.analysis.Rules {
		for word := range strings.FieldsSeq(rule.Words) {
			uses[strings.ToLower(word)]++
		}
	}
	for _, object := range v.game.Objects {
		if object.Noun != ir.None {
			described[object.Noun] += " " + strings.ToLower(object.Text)
		}
	}
	merit := func(text string, key meaning) int {
		if key.class == ir.Noun && len(text) > 2 && strings.Contains(described[key.value], text) {
			return uses[text] + len(v.analysis.Rules)
		}
		return uses[text]
	}
	heads, spelt := map[int32]bool{}, map[spelling]bool{}
	for _, word := range v.game.Words {
		text, key := v.lowered(word.Spelling), meaning{word.Class, word.Value}
		if word.Hidden || !v.isTypable(word.Spelling) {
			continue
		}
		chosen, known := v.spellings[key]
		if spelt[spelling{key, text}] = true; !known {
			v.values[word.Class] = append(v.values[word.Class], word.Value)
		}
		if !known || merit(text, key) > merit(chosen, key) {
			v.spellings[key] = text
		}
		if word.Class == ir.Verb || word.ActsAsVerb && v.game.Verbs.Go == ir.None {
			heads[word.Value] = true
		}
	}
	v.heads = append(slices.Sorted(maps.Keys(heads)), ir.None)
	for _, rule := range slices.Backward(v.analysis.Rules) {
		verb, noun, _ := strings.Cut(strings.ToLower(rule.Words), " ")
		if spelt[spelling{meaning{ir.Verb, rule.Verb}, verb}] && spelt[spelling{meaning{ir.Noun, rule.Noun}, noun}] {
			v.headings[[2]int32{rule.Verb, rule.Noun}] = [2]string{ir.VerbSlot: verb, ir.NounSlot: noun}
		}
	}
}

// isTypable reports whether a word can stand in a line. A leading slash would make it one of pag's own commands.
func (v *Vocabulary) isTypable(spelling string) bool {
	return spelling != "" && len(spelling) < ir.MaxLine/4 && !strings.HasPrefix(spelling, "/") &&
		!strings.ContainsAny(spelling, " \t\r\n.\"")
}

func (v *Vocabulary) fold(word string) string { return strings.Map(v.game.Lexicon.FoldRune, word) }

// lowered returns a word in lower case, if the game takes that for the same word.
func (v *Vocabulary) lowered(word string) string {
	if lower := strings.ToLower(word); v.fold(lower) == v.fold(word) {
		return lower
	}
	return word
}

func (v *Vocabulary) pairNouns() {
	paired, heading := map[[2]int32]bool{}, map[int32]bool{}
	for _, rule := range v.analysis.Rules {
		if pair := [2]int32{rule.Verb, rule.Noun}; rule.Noun != ir.AnyWord && !paired[pair] {
			paired[pair], heading[rule.Noun] = true, true
			v.nounsOf[rule.Verb] = append(v.nounsOf[rule.Verb], rule.Noun)
		}
	}
	v.untested = slices.Clone(v.values[ir.Adjective])
	for _, condact := range v.analysis.Watched {
		for _, e := range condact.Effects {
			if e.Subject != ir.OnWord || e.Value.Kind != ir.Literal {
				continue
			}
			if class := ir.Slot(e.Index.Value).Class(); class == ir.Noun {
				heading[e.Value.Value] = true
			} else if class == ir.Adjective {
				v.untested = slices.DeleteFunc(v.untested, func(word int32) bool { return word == e.Value.Value })
			}
		}
	}
	v.spareNoun = ir.None
	for _, word := range v.game.Words {
		free := word.Class == ir.Noun && !word.ActsAsVerb && !heading[word.Value]
		free = free && v.spellings[meaning{ir.Noun, word.Value}] != ""
		if free && (v.spareNoun == ir.None || !v.isThing(word.Value)) {
			v.spareNoun = word.Value
		}
	}
}

func (v *Vocabulary) isThing(noun int32) bool { return v.adjectivesOf[noun] != nil }

// isVerb reports whether a value is that of a verb, rather than of a noun that can stand for one.
func (v *Vocabulary) isVerb(value int32) bool { return v.spellings[meaning{ir.Verb, value}] != "" }

// doubles reports whether the word for a verb is a noun, which fills the first noun's slot as well.
func (v *Vocabulary) doubles(verb int32) bool {
	return !v.nounVerbsTakeNouns && verb != ir.None && !v.isVerb(verb)
}

// inventWord returns a word that is not in the game's vocabulary, if there can be one.
func (v *Vocabulary) inventWord() string {
	lexicon := &v.game.Lexicon
	for _, start := range "xzjkqw0123456789ðþ" {
		word := []rune(string(start) + "yzzy")
		if !slices.Contains(lexicon.Keys, v.fold(string(word[:min(len(word), lexicon.Significant)]))) {
			return string(word)
		}
	}
	return "?"
}

// Form is how a command's words are laid out, where a game can tell the difference.
type Form uint8

// The bits of a form.
const (
	earlyPreposition Form = 1 << iota // the preposition comes before the first noun
	withUnknownWord                   // an unknown word follows the rest
	inTwoPhrases                      // the verb stands alone, and the rest inherits it
	onlyConjunction                   // there is nothing else on the line
)

// Spell returns the line for a command, or "" if the vocabulary lacks one of its words.
func (v *Vocabulary) Spell(command rules.Command, form Form) string {
	if form&onlyConjunction != 0 {
		return v.spellings[meaning{ir.Conjunction, v.values[ir.Conjunction][0]}]
	}
	line := v.spellPhrase(command.Phrase, form)
	if !command.Speaks || line == "" {
		return line
	}
	speech := v.spellPhrase(command.Speech, form&^inTwoPhrases)
	if speech == "" {
		return ""
	}
	return line + ` "` + speech + `"`
}

var (
	usualOrder = []ir.Slot{ir.VerbSlot, ir.AdjectiveSlot, ir.NounSlot, ir.PrepositionSlot, ir.SecondAdjectiveSlot,
		ir.SecondNounSlot, ir.AdverbSlot}
	earlyOrder = []ir.Slot{ir.VerbSlot, ir.PrepositionSlot, ir.AdjectiveSlot, ir.NounSlot, ir.SecondAdjectiveSlot,
		ir.SecondNounSlot, ir.AdverbSlot}
)

func (v *Vocabulary) spellPhrase(phrase rules.Phrase, form Form) string {
	order := usualOrder
	if form&earlyPreposition != 0 {
		order = earlyOrder
	}
	var words []string
	for _, slot := range order {
		if phrase[slot] == ir.None {
			continue
		}
		word, known := v.spellings[meaning{slot.Class(), phrase[slot]}]
		if !known && slot == ir.VerbSlot && slices.Contains(v.heads, phrase[slot]) {
			word, known = v.spellings[meaning{ir.Noun, phrase[slot]}]
		}
		if !known {
			return ""
		}
		if heading, ok := v.headings[[2]int32(phrase[:])]; ok && slot <= ir.NounSlot {
			word = heading[slot]
		}
		if slot == ir.VerbSlot && form&inTwoPhrases != 0 {
			word += "."
		}
		words = append(words, word)
	}
	if len(words) == 0 || form&withUnknownWord != 0 {
		words = append(words, v.unknown)
	}
	return strings.Join(words, " ")
}

// HasLongCommands reports whether a command can have more than a verb and a noun.
func (v *Vocabulary) HasLongCommands() bool {
	return v.game.State.Command[ir.SecondNounSlot].Node != nil
}

// NeedsPronoun reports whether a rule can make the pronoun stand for a value that no word would put in its place. The
// explorer never types a pronoun, so it would miss such commands.
func (v *Vocabulary) NeedsPronoun() bool {
	typable := map[int32]bool{0: true, v.game.State.NoWord: true} // these two are how stories clear it
	for _, word := range v.game.Words {
		if word.Class == ir.Adjective || word.Class == ir.Noun && !word.ActsAsVerb {
			typable[word.Value] = true
		}
	}
	isOdd := func(e ir.Effect) bool {
		return e.Op == ir.Sets && e.Subject == ir.OnFlag && e.Index.Kind == ir.Literal && e.Value.Kind == ir.Literal &&
			v.game.Flags[e.Index.Value].Use == ir.PronounFlag && !typable[e.Value.Value]
	}
	return slices.ContainsFunc(v.analysis.Rules, func(rule *rules.Rule) bool { return rule.Has(isOdd) })
}

// Moving returns the command that follows the exit in a direction.
func (v *Vocabulary) Moving(direction int32) rules.Command {
	command := rules.NoCommand
	if command.Phrase[ir.VerbSlot] = direction; v.game.Verbs.Go != ir.None {
		command.Phrase[ir.VerbSlot], command.Phrase[ir.NounSlot] = v.game.Verbs.Go, direction
	}
	return command
}
