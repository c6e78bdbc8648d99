package syntax

import (
	"strings"
	"unicode"
)

// FoldRune returns a character as vocabulary and typed words are compared: in capitals and without its accent, so that
// a player may type accents or leave them out. Ñ and Ç are letters of their own. The classic dialect strips acute, grave
// and diaeresis accents; Superglús strips every accent that Latin-1 puts on A, E, I, O and U.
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
