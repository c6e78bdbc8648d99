package syntax

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// NameOf returns the name that a Name token stands for.
func NameOf(token Token) string { return strings.TrimPrefix(token.Value, "^") }

// SpellName returns a name as source text. It reports false if no token can hold it.
func SpellName(name string) (string, bool) {
	if name == "" || strings.TrimLeftFunc(name, isNameRune) != "" {
		return name, false
	}
	if kind, _ := measure(name); kind != Name {
		return "^" + name, true
	}
	return name, true
}

// NumberOf returns the value of a Number token, held to the range of an int32, and its exact value modulo 256.
func NumberOf(token Token) (value int32, low uint8) {
	switch token.Value {
	case "True":
		return 1, 1
	case "False":
		return 0, 0
	}
	digits, negative := strings.CutPrefix(token.Value, "-")
	for _, digit := range []byte(digits) {
		low = low*10 + digit - '0'
	}
	if negative {
		low = -low
	}
	// Out of range, ParseInt gives the nearest value that fits.
	nearest, _ := strconv.ParseInt(token.Value, 10, 32)
	return int32(nearest), low
}

// TextOf returns the text that a String token stands for.
func TextOf(token Token) string { return Unescape(token.Value[1 : len(token.Value)-1]) }

// Unescape decodes the $ escapes, which source and compiled files share. A NUL ends the text, as $00 does: no
// file could hold it otherwise.
func Unescape(escaped string) string {
	escaped, _, _ = strings.Cut(escaped, "\x00")
	if !strings.Contains(escaped, "$") {
		return escaped
	}
	var text strings.Builder
	for {
		plain, rest, found := strings.Cut(escaped, "$")
		text.WriteString(plain)
		code, isCode := hexPair(rest)
		switch {
		case !found, isCode && code == 0:
			return text.String()
		case rest == "":
			return text.String() + "$"
		case isCode:
			text.WriteRune(code)
			rest = rest[1:]
		case rest[0] == 'n':
			text.WriteByte('\n')
		case rest[0] == 't':
			text.WriteByte('\t')
		default:
			text.WriteByte(rest[0])
		}
		escaped = rest[1:]
	}
}

func hexPair(text string) (rune, bool) {
	if len(text) < 2 || !unicode.Is(unicode.ASCII_Hex_Digit, rune(text[0])) {
		return 0, false
	}
	code, err := strconv.ParseUint(text[:2], 16, 8)
	return rune(code), err == nil
}

// Escape is the inverse of [Unescape]. It escapes $, control characters, and the ASCII characters in also.
func Escape(text, also string) string {
	var escaped strings.Builder
	for _, r := range text {
		switch {
		case r == '\n':
			escaped.WriteString("$n")
		case r == '\t':
			escaped.WriteString("$t")
		case r == '$' || unicode.IsControl(r) || strings.ContainsRune(also, r):
			fmt.Fprintf(&escaped, "$%02X", r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// SpellText returns a text as a string in source, in the first kind of quote that the text does not contain.
func SpellText(text string) string {
	quote := `"`
	for _, candidate := range []string{`"`, "'", "`"} {
		if !strings.Contains(text, candidate) {
			quote = candidate
			break
		}
	}
	return quote + Escape(text, quote) + quote
}
