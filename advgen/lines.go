package advgen

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"pag/advgen/syntax"
	"pag/internal/lang"
	"pag/internal/source"
)

const blanks = " \t"

// lineReader reads the lines and numbers of a compiled file. The format has no landmarks from which to go on after a
// fault, so after the first one it gives only empty lines and zeros.
type lineReader struct {
	diags  *source.Diagnostics
	unread string
	// pos is the place of what was read last, and part names the list that it is in.
	pos    source.Pos
	part   lang.Text
	failed bool
	// codes is what is left of the current line of a daemon or rule, and codesColumn where that starts.
	codes       string
	codesColumn int32
}

func newLineReader(file *source.File, diags *source.Diagnostics) *lineReader {
	return &lineReader{diags: diags, unread: file.Text, pos: source.Pos{File: file}}
}

func (r *lineReader) fail(text lang.Text, args ...any) {
	if !r.failed {
		r.pos.Line = max(r.pos.Line, 1)
		r.diags.Error(r.pos, text, args...)
	}
	r.failed = true
}

// line returns the next line that is not blank, decoded, and joined with those that continue it.
func (r *lineReader) line() string {
	r.codes = ""
	var joined strings.Builder
	for !r.failed {
		if r.unread == "" {
			r.fail(msgEndsEarly, r.part)
			break
		}
		var raw string
		raw, r.unread, _ = strings.Cut(r.unread, "\n")
		text := strings.TrimLeft(raw, blanks)
		r.pos.Line, r.pos.Column = r.pos.Line+1, int32(len(raw)-len(text)+1)
		if text == "" {
			continue
		}
		text, continues := strings.CutSuffix(text, "$")
		joined.WriteString(text)
		if !continues {
			return syntax.Unescape(joined.String())
		}
	}
	return ""
}

// leadingNumber splits a text after the number that it starts with. A number past the range of an int32 is held to it.
func leadingNumber(text string) (number int32, rest string, ok bool) {
	text = strings.TrimLeft(text, blanks)
	digits := strings.TrimPrefix(text, "-")
	rest = strings.TrimLeft(digits, "0123456789")
	value, _ := strconv.ParseInt(text[:len(text)-len(rest)], 10, 32)
	return int32(value), rest, len(rest) < len(digits)
}

// number returns the number that a text must start with.
func (r *lineReader) number(text string) int32 {
	number, _, ok := leadingNumber(text)
	if !ok {
		r.fail(msgNoNumber, r.part)
	}
	return number
}

func (r *lineReader) numberLine() int32 { return r.number(r.line()) }

// code returns the next number of a daemon or a rule, where line ends mean nothing.
func (r *lineReader) code() int32 {
	for !r.failed {
		text := strings.TrimLeftFunc(r.codes, isWordSeparator)
		if text == "" {
			r.codes = r.line()
			r.codesColumn = r.pos.Column
			continue
		}
		r.pos.Column = r.codesColumn + int32(len(r.codes)-len(text))
		number, rest, ok := leadingNumber(text)
		if !ok {
			r.fail(msgNoNumber, r.part)
		}
		r.codes, r.codesColumn = rest, r.pos.Column+int32(utf8.RuneCountInString(text[:len(text)-len(rest)]))
		return number
	}
	return 0
}
