package syntax

import (
	"slices"
	"strings"

	"pag/internal/source"
)

// Resembles reports whether a text looks like advgen source, with or without errors: it starts with a keyword, or it
// has a line that starts with one (or nearly does, if it is the first) and a line that ends in a semicolon.
func Resembles(text string) bool {
	var hasKeyword, hasStatement, started bool
	for line := range strings.Lines(text) {
		s := newScanner(line)
		first := s.scan()
		if first.EOF() {
			continue
		}
		opens := first.Type == keyword && slices.Contains(openingKeywords, first.Value)
		if !started && opens {
			return true
		}
		if !started && first.Type == Name {
			opens = source.Nearest(first.Value, slices.Values(openingKeywords)) != ""
		}
		started = true
		last := first
		for token := s.scan(); !token.EOF(); token = s.scan() {
			last = token
		}
		hasKeyword = hasKeyword || opens
		hasStatement = hasStatement || last.Value == ";" && first.Value != ";"
		if hasKeyword && hasStatement {
			return true
		}
	}
	return false
}
