package advgen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"pag/advgen/syntax"
)

// namer invents the names that a compiled file has lost.
type namer struct {
	// uses counts how often each name was asked for.
	uses map[string]int
}

// smallWords say nothing about the thing that a text describes.
var smallWords = strings.Fields(`a an the i im ive you your my me it its is am are was be been has have in on
	at of to with by for from and or but that this there theres very some up into`)

// longestPart bounds each word of an invented name.
const longestPart = 16

// wordsOf returns the words of a text, folded to what a name can hold.
func wordsOf(text string) []string {
	folded := strings.Map(func(c rune) rune {
		if c == '\'' {
			return -1
		}
		if c = unicode.ToLower(cmp.Or(folding()[c], c)); 'a' <= c && c <= 'z' || '0' <= c && c <= '9' {
			return c
		}
		return ' '
	}, text)
	return strings.Fields(folded)
}

// name returns a new name made from the first telling words of a text, or from fallback.
func (n *namer) name(text, fallback string) string {
	const partsWanted = 3
	var parts []string
	for _, part := range wordsOf(text) {
		if len(parts) < partsWanted && !slices.Contains(smallWords, part) {
			parts = append(parts, part[:min(len(part), longestPart)])
		}
	}
	base := cmp.Or(strings.Join(parts, "_"), fallback)
	name := base
	for n.uses[name] > 0 {
		n.uses[base]++
		name = fmt.Sprintf("%s_%d", base, n.uses[base])
	}
	n.uses[name]++
	return name
}

// firstClause cuts a description where it stops naming the thing and starts to tell of it.
func firstClause(text string) string {
	if end := strings.IndexAny(text, ".,:;(\"\n"); end > 0 {
		return text[:end]
	}
	return text
}

// nameEverything names the rooms, items and variables, and each message that is not said exactly once.
func (n *namer) nameEverything(g *game) {
	for i := range g.variables {
		g.variables[i].name = n.name("", fmt.Sprintf("v%d", i))
	}
	g.rooms[limbo].name = limboName
	for i := 1; i < len(g.rooms); i++ {
		g.rooms[i].name = n.name(firstClause(g.rooms[i].description), fmt.Sprintf("room%d", i))
	}
	for i := range g.items {
		g.items[i].name = n.name(firstClause(g.items[i].description), fmt.Sprintf("item%d", int32(i)+1-g.firstItem))
	}
	said := make([]int, len(g.messages))
	g.eachStep(func(s *step) {
		if s.says() {
			said[s.operands[0]]++
		}
	})
	for i := greeting + 1; i < len(g.messages); i++ {
		if said[i] != 1 {
			g.messages[i].name = n.name(g.messages[i].text, fmt.Sprintf("message%d", i))
		}
	}
}

// commonWords complete the keys that a game's own texts are unlikely to spell out.
var commonWords = strings.Fields(`
	north south east west up down go run walk move enter climb get take pick remove drop release leave throw give
	inventory score help look examine read open close light unlock wait say save load jump swim drink find kill
	attack push pull build make burn break away`)

// completeWords gives each word that was cut to its key a likely full spelling. That changes nothing in play.
func completeWords(g *game) {
	if g.wordSize < defaultWordSize {
		return // too short to guess from
	}
	guesses := map[string]string{}
	learn := func(words []string) {
		for _, w := range words {
			// QUIT in full would end the game, where its key may be a verb.
			if key := g.keyOf(w); guesses[key] == "" && len(w) <= longestPart && !strings.EqualFold(w, quitWord) {
				guesses[key] = w
			}
		}
	}
	complete := func(v *vocabulary) {
		for i, w := range v.words {
			if _, spellable := syntax.SpellName(w.spelling); spellable && len(w.spelling) == len(w.key) {
				v.words[i].spelling = cmp.Or(guesses[w.key], w.spelling)
			}
		}
	}
	learn(commonWords)
	complete(&g.verbs)

	clear(guesses)
	learn(wordsOf(strings.Join(g.directionNames(), " ")))
	for _, item := range g.items {
		learn(slices.DeleteFunc(wordsOf(item.description), func(w string) bool {
			return g.nouns.meaningOf(g.keyOf(w)) != item.noun
		}))
	}
	for _, item := range g.items {
		learn(wordsOf(item.description))
	}
	for _, room := range g.rooms {
		learn(wordsOf(room.description))
	}
	learn(commonWords)
	complete(&g.nouns)
}
