package advgen

import (
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"pag/internal/source"
)

// vocabulary is the verbs or the nouns. Words that are synonyms share a meaning, numbered from 1.
type vocabulary struct {
	words    []word
	meanings int32
	// owners gives, for each key, the index of the first word that has it.
	owners map[string]int
}

type word struct {
	spelling, key string
	// meaning is that of the word's group. Typing the word gives the meaning of its key, which may be another.
	meaning int32
	pos     source.Pos
}

// newVocabulary returns an empty vocabulary, with room for the built-in words and so many more.
func newVocabulary(words int) vocabulary {
	const builtIn = 2 * numDirections
	return vocabulary{words: make([]word, 0, builtIn+words), owners: make(map[string]int, builtIn+words)}
}

// newMeaning starts a group of synonyms.
func (v *vocabulary) newMeaning() int32 {
	v.meanings++
	return v.meanings
}

func (v *vocabulary) add(w word) {
	if v.owners == nil {
		v.owners = map[string]int{}
	}
	if _, taken := v.owners[w.key]; !taken {
		v.owners[w.key] = len(v.words)
	}
	v.words = append(v.words, w)
}

// owner returns the word that gave a key its meaning. For an unknown key, that meaning is noWord.
func (v *vocabulary) owner(key string) (word, bool) {
	if index, ok := v.owners[key]; ok {
		return v.words[index], true
	}
	return word{}, false
}

func (v *vocabulary) meaningOf(key string) int32 {
	owner, _ := v.owner(key)
	return owner.meaning
}

// groups returns, for each meaning, the words that own their keys. A group may be empty.
func (v *vocabulary) groups() [][]*word {
	groups := make([][]*word, v.meanings+1)
	for i := range v.words {
		if w := &v.words[i]; v.owners[w.key] == i {
			groups[w.meaning] = append(groups[w.meaning], w)
		}
	}
	return groups
}

// folding maps each lower-case or accented letter to the plain capital that stands for it in a key.
var folding = sync.OnceValue(func() map[rune]rune {
	const afterLatinExtendedA = 0x180
	folds := map[rune]rune{}
	for r := range rune(afterLatinExtendedA) {
		if folded := unicode.ToUpper([]rune(norm.NFD.String(string(r)))[0]); folded != r {
			folds[r] = folded
		}
	}
	return folds
})

// keyOf returns the part of a word that counts.
func (g *game) keyOf(spelling string) string {
	var key strings.Builder
	length := int32(0)
	for _, r := range spelling {
		if length++; length > g.wordSize {
			break
		}
		if folded, ok := folding()[r]; ok {
			r = folded
		}
		key.WriteRune(r)
	}
	return key.String()
}
