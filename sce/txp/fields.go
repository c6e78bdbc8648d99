package txp

import (
	"iter"
	"strings"
	"unicode"
)

func isBlank(b byte) bool       { return b == ' ' || b == '\t' }
func isDigit(b byte) bool       { return '0' <= b && b <= '9' }
func isASCIILetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

// isDigits reports whether text has nothing but digits. It may be empty.
func isDigits(text string) bool { return LeadingDigits(text) == text }

// separates marks the characters between the tokens that are substituted.
var separates = [256]bool{' ': true, '\t': true, ';': true, '(': true, ')': true, ',': true}

func trimBlanks(text string) string {
	for text != "" && isBlank(text[0]) {
		text = text[1:]
	}
	return text
}

// LeadingDigits returns the decimal digits that text starts with.
func LeadingDigits(text string) string {
	end := 0
	for end < len(text) && isDigit(text[end]) {
		end++
	}
	return text[:end]
}

// leadingName returns the name that text starts with, or "".
func leadingName(text string) string {
	for i, r := range text {
		if !unicode.IsLetter(r) && (i == 0 || !unicode.IsDigit(r) && r != '_' && r != '.') {
			return text[:i]
		}
	}
	return text
}

// cutField splits off the field that text starts with. It ends at a blank, a comment or one of the other stops.
func cutField(text, stops string) (field, rest string) {
	for i := range len(text) {
		if b := text[i]; isBlank(b) || b == ';' || strings.IndexByte(stops, b) >= 0 {
			return text[:i], trimBlanks(text[i:])
		}
	}
	return text, ""
}

// tokens yields each token of text[from:to] with its offset.
func tokens(text string, from, to int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for i := from; i < to; i++ {
			if separates[text[i]] {
				continue
			}
			start := i
			for i < to && !separates[text[i]] {
				i++
			}
			if !yield(start, text[start:i]) {
				return
			}
		}
	}
}

// commentStart returns the offset of the first semicolon outside a string, or the length of the line.
func commentStart(line string) int {
	if strings.IndexByte(line, ';') < 0 {
		return len(line)
	}
	quoted := false
	for i := range len(line) {
		switch {
		case line[i] == '"':
			quoted = !quoted
		case line[i] == ';' && !quoted:
			return i
		}
	}
	return len(line)
}

// argumentsEnd returns where the arguments that start at an offset end: at any semicolon, or with the line.
func argumentsEnd(line string, from int) int {
	arguments, _, _ := strings.Cut(line[from:], ";")
	return from + len(arguments)
}
