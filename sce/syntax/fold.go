package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// FoldRune returns a character as vocabulary and typed words are compared: in capitals and without its accent, so that
// a player may type accents or leave them out. Ñ and Ç are letters of their own. The classic dialect strips acute,
// grave and diaeresis accents; Superglús strips every accent that Latin-1 puts on A, E, I, O and U.
func FoldRune(dialect Dialect, r rune) rune {
	switch {
	case 'a' <= r && r <= 'z':
		return r - 'a' + 'A'
	case r < 'À':
		return r
	}
	r = unicode.ToUpper(r)
	switch r {
	case 'Á', 'À', 'Ä':
		return 'A'
	case 'É', 'È', 'Ë':
		return 'E'
	case 'Í', 'Ì', 'Ï':
		return 'I'
	case 'Ó', 'Ò', 'Ö':
		return 'O'
	case 'Ú', 'Ù', 'Ü':
		return 'U'
	case 'Ý', 'Ÿ':
		return 'Y'
	}
	if dialect == Superglus {
		switch r {
		case 'Â', 'Ã', 'Å':
			return 'A'
		case 'Ê':
			return 'E'
		case 'Î':
			return 'I'
		case 'Ô', 'Õ':
			return 'O'
		case 'Û':
			return 'U'
		}
	}
	return r
}

// Significant is how many characters of a vocabulary word count.
func (d Dialect) Significant() int {
	if d == Superglus {
		return 10
	}
	return 5
}

// fold folds every character of a word.
func (d Dialect) fold(word string) string {
	return strings.Map(func(r rune) rune { return FoldRune(d, r) }, word)
}

// keywordLength is how many letters count in a condact, a class of word or the name of a place.
func (d Dialect) keywordLength() int {
	if d == Superglus {
		return 32 // more than any has
	}
	return 7
}

// folded returns the first characters of a word, folded. The result is good until the next call.
func (r *reader) folded(word string, characters int) []byte {
	key := r.key[:0]
	for _, character := range word {
		if characters--; characters < 0 {
			break
		}
		key = utf8.AppendRune(key, FoldRune(r.dialect, character))
	}
	r.key = key
	return key
}

// keywordIndex returns the index of the keyword that a token spells, or -1.
func (r *reader) keywordIndex(t token, keywords []string) int {
	if t.kind != wordToken || len(keywords) == 0 {
		return -1
	}
	length := r.dialect.keywordLength()
	key := r.folded(t.text, length)
	return slices.IndexFunc(keywords, func(keyword string) bool {
		return len(key) == min(len(keyword), length) && strings.EqualFold(string(key), keyword[:len(key)])
	})
}
