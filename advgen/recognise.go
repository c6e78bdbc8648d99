package advgen

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"pag/advgen/syntax"
)

// Every game passes through this file, whatever its dialect, and only a compiled one waits for a regular expression.

// IsSource reports whether a text is advgen source, even with errors in it.
func IsSource(text string) bool { return !HasSceSection(text) && syntax.Resembles(text) }

var sceSections = []string{"CTL", "VOC", "STX", "MTX", "OTX", "LTX", "CON", "OBJ", "PRO", "LNK"}

// HasSceSection reports whether a line of a text starts a section of a .sce or .txp game. No advgen source has one.
func HasSceSection(text string) bool {
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for line := range strings.Lines(text) {
		if name, ok := strings.CutPrefix(strings.TrimSpace(line), "/"); ok {
			if end := strings.IndexFunc(name, isGap); end >= 0 {
				name = name[:end]
			}
			if slices.Contains(sceSections, strings.ToUpper(name)) {
				return true
			}
		}
	}
	return false
}

var (
	// After a whole header, a line like a section of a .sce game is only a message.
	compiledHeader = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\s*!.*\n)*(\s*\d.*\n){6}`) })
	// A Scott Adams data file also starts with a digit, but it has many more numbers before its first text.
	scottAdamsStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(-?\d+\s+){12}`) })
)

// IsCompiled reports whether a text starts as a compiled game does.
func IsCompiled(text string) bool {
	const enough = 8 << 10
	head := text[:min(len(text), enough)]
	if strings.HasPrefix(head, "#!") {
		_, head, _ = strings.Cut(head, "\n")
	}
	if head = strings.TrimLeft(head, blanks+"\n"); strings.IndexAny(head, "!0123456789") != 0 {
		return false
	}
	return !scottAdamsStart().MatchString(head) && (!HasSceSection(head) || compiledHeader().MatchString(head))
}
