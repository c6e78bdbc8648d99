package syntax

import (
	"strings"

	"pag/sce/txp"
)

// tokenKind is the sort of a token. The grammar calls them Word, Number, Bits, Null, Item, At and String.
type tokenKind uint8

const (
	endToken      tokenKind = iota
	wordToken               // anything that is none of the others
	numberToken             // decimal digits
	bitsToken               // 32 zeros and ones
	nullToken               // the null character, usually _
	itemToken               // a slash and what touches it
	atToken                 // the @ before the number of an indirect argument
	stringToken             // with its quotes
	unclosedToken           // a quote and the rest of its line
	numTokenKinds
)

const (
	bitsLength = 32
	// noBreakSpace is what pasting from a web page makes of an indentation.
	noBreakSpace = "\u00a0"
)

// token is a piece of a line.
type token struct {
	text  string
	line  *txp.Line
	start int32
	kind  tokenKind
}

func (t token) end() int { return int(t.start) + len(t.text) }

// written returns the token as the author wrote it: a name, where txtPAWS put a number.
func (t token) written() string { return t.line.Written(int(t.start), t.end()) }

// couldBeWord reports whether the token could stand for a vocabulary word, or for none.
func (t token) couldBeWord() bool {
	return t.kind == wordToken || t.kind == numberToken || t.kind == nullToken
}

// scanner yields the tokens of some lines, without their comments. A copy of it looks ahead.
type scanner struct {
	// next is the token that take will return.
	next token

	lines  []txp.Line
	offset int // in lines[0]
	null   string
}

// newScanner starts at an offset in the first of the lines.
func newScanner(lines []txp.Line, offset int, null string) *scanner {
	s := &scanner{lines: lines, offset: offset, null: null}
	s.advance()
	return s
}

func (s *scanner) more() bool { return s.next.kind != endToken }

// onLine reports whether the next token is on the same line as an earlier one.
func (s *scanner) onLine(earlier token) bool { return s.next.line == earlier.line }

func (s *scanner) take() token {
	taken := s.next
	s.advance()
	return taken
}

// skipLine drops what is left of an earlier token's line.
func (s *scanner) skipLine(earlier token) {
	if s.onLine(earlier) {
		s.offset = len(earlier.line.Text)
		s.advance()
	}
}

// ahead returns the two tokens after the next.
func (s *scanner) ahead() (second, third token) {
	probe := *s
	probe.advance()
	return probe.take(), probe.next
}

func (s *scanner) advance() {
	for ; len(s.lines) > 0; s.lines, s.offset = s.lines[1:], 0 {
		text := s.lines[0].Text
		start := skipBlanks(text, s.offset)
		if start < len(text) && text[start] != ';' {
			kind, length := s.classify(text[start:])
			s.offset = start + length
			s.next = token{text: text[start:s.offset], line: &s.lines[0], start: int32(start), kind: kind}
			return
		}
	}
	s.next = token{}
}

// classify returns the kind and length of the token that text starts with.
func (s *scanner) classify(text string) (tokenKind, int) {
	if strings.HasPrefix(text, s.null) && endsToken(text, len(s.null)) {
		return nullToken, len(s.null)
	}
	switch {
	case text[0] == '"':
		if inside := strings.IndexByte(text[1:], '"'); inside >= 0 {
			return stringToken, inside + len(`""`)
		}
		return unclosedToken, len(text)
	case text[0] == '@' && len(text) > 1 && '0' <= text[1] && text[1] <= '9':
		return atToken, 1
	}
	length := 1
	for !endsToken(text, length) {
		length++
	}
	switch text = text[:length]; {
	case text[0] == '/':
		return itemToken, length
	case length == bitsLength && strings.Trim(text, "01") == "":
		return bitsToken, length
	case txp.LeadingDigits(text) == text:
		return numberToken, length
	}
	return wordToken, length
}

func endsToken(text string, offset int) bool {
	if offset == len(text) {
		return true
	}
	b := text[offset]
	return b <= ' ' || b == ';' || b == '"' || b == noBreakSpace[0] && strings.HasPrefix(text[offset:], noBreakSpace)
}

func skipBlanks(text string, offset int) int {
	for offset < len(text) {
		switch {
		case text[offset] <= ' ':
			offset++
		case strings.HasPrefix(text[offset:], noBreakSpace):
			offset += len(noBreakSpace)
		default:
			return offset
		}
	}
	return offset
}
