package syntax

import (
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"

	"pag/internal/source"
)

// Token is a token whose Value is exactly what the author wrote. Quotes and ^ stay, so that neither a string nor a
// name can be taken for a keyword. The zero Token stands for an optional part that was left out.
type Token = lexer.Token

// The token types. The scanner never fails: what it cannot read becomes a token that no grammar rule accepts.
const (
	Name lexer.TokenType = iota + 1
	Number
	String
	keyword
	symbol
	unclosedString
	digitName   // a name that starts with a digit and lacks its ^
	foreignName // a name with a letter outside ASCII
	stray
)

var (
	sectionKeywords = []string{"Noun", "Verb", "Var", "Room", "Item", "Message", "Daemon", "Rule", "Action"}
	specialKeywords = []string{
		"Hellroom", "Startroom", "Treasury", "Lamp", "Wordsize", "Inventorysize", "Lamplife", "Lampwarn",
		"Directions", "Greeting", "Goverb", "Getverb", "Dropverb",
	}
	openingKeywords = slices.Concat(sectionKeywords, specialKeywords)
	keywords        = slices.Concat(openingKeywords, []string{
		"Dark", "True", "False", "Emptyhanded", "Isdark", "Carrying", "Sameroom", "Nearto", "Inlimbo", "Inroom",
		"Location", "Win", "Die", "Quit", "Inventory", "Darken", "Lighten", "Refill", "Score", "Print", "Moveto",
		"Get", "Drop", "Fetch", "Zap", "Say",
	})
	// symbols is in order of length, so that the first match is the longest.
	symbols = strings.Fields("<-> => == += ++ -- , ( ) ; & : = ! @ | > % *")
)

// definition tells participle the token types.
type definition struct{}

func (definition) Symbols() map[string]lexer.TokenType {
	return map[string]lexer.TokenType{"EOF": lexer.EOF, "Name": Name, "Number": Number, "String": String}
}

func (definition) Lex(_ string, r io.Reader) (lexer.Lexer, error) {
	text, err := io.ReadAll(r)
	return newScanner(string(text)), err
}

// scanner cuts a text into tokens.
type scanner struct {
	text string
	at   lexer.Position
}

func newScanner(text string) *scanner {
	return &scanner{text: text, at: lexer.Position{Line: 1, Column: 1}}
}

// Next returns the next token. Its error is always nil.
func (s *scanner) Next() (Token, error) { return s.scan(), nil }

func (s *scanner) scan() Token {
	s.skipBlanks()
	rest := s.text[s.at.Offset:]
	if rest == "" {
		return lexer.EOFToken(s.at)
	}
	kind, length := measure(rest)
	token := Token{Type: kind, Value: rest[:length], Pos: s.at}
	s.advance(token.Value)
	return token
}

func (s *scanner) advance(over string) {
	s.at.Offset += len(over)
	for _, r := range over {
		s.at.Column++
		if r == '\n' {
			s.at.Line, s.at.Column = s.at.Line+1, 1
		}
	}
}

func (s *scanner) skipBlanks() {
	for s.at.Offset < len(s.text) {
		switch rest := s.text[s.at.Offset:]; rest[0] {
		case ' ', '\t', '\r', '\n':
			s.advance(rest[:1])
		case '#':
			comment, _, _ := strings.Cut(rest, "\n")
			s.advance(comment)
		default:
			return
		}
	}
}

// measure returns the type and the length in bytes of the token that starts a text.
func measure(text string) (lexer.TokenType, int) {
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case isNameRune(first) || unicode.IsLetter(first):
		return measureWord(text, 0)
	case first == '"' || first == '\'' || first == '`':
		return measureString(text)
	case first == '^' && len(text) > 1 && isNameRune(rune(text[1])):
		return measureWord(text, 1)
	case first == '-' && len(text) > 1 && isDigit(rune(text[1])):
		return Number, len(text) - len(strings.TrimLeftFunc(text[1:], isDigit))
	}
	for _, candidate := range symbols {
		if text[0] == candidate[0] && strings.HasPrefix(text, candidate) {
			return symbol, len(candidate)
		}
	}
	return stray, size
}

func measureWord(text string, from int) (lexer.TokenType, int) {
	ascii := from
	for ascii < len(text) && isNameRune(rune(text[ascii])) {
		ascii++
	}
	isLetter := func(r rune) bool { return isNameRune(r) || unicode.IsLetter(r) }
	length := len(text) - len(strings.TrimLeftFunc(text[ascii:], isLetter))
	switch word := text[:length]; {
	case length > ascii:
		return foreignName, length
	case word == "True" || word == "False" || strings.TrimLeftFunc(word, isDigit) == "":
		return Number, length
	case isDigit(rune(word[0])):
		return digitName, length
	case word[0] <= 'Z' && slices.Contains(keywords, word):
		return keyword, length
	}
	return Name, length
}

// measureString finds the end of a string. For an unclosed one it guesses where the author meant it to end, so that
// what follows is still read as it was meant.
func measureString(text string) (lexer.TokenType, int) {
	quote := text[:1]
	if end := strings.IndexAny(text[1:], quote+"\n"); end >= 0 && text[1+end] != '\n' {
		return String, end + 2
	}
	line, rest, _ := strings.Cut(text, "\n")
	if trimmed := strings.TrimRight(line, " \t"); strings.HasSuffix(trimmed, ";") {
		return unclosedString, len(trimmed) - 1
	}
	if next, _, _ := strings.Cut(rest, "\n"); strings.Count(next, quote)%2 == 1 {
		return unclosedString, len(line) + 1 + strings.Index(next, quote) + 1
	}
	return unclosedString, len(line)
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isNameRune(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || isDigit(r) || r == '_' || r == '$'
}

// The most tokens that one statement may have, and the most tokens and statements of a whole game. Each alternative of
// a rule counts as a statement.
const (
	MaxStatement  = 250_000
	MaxTokens     = 1_000_000
	MaxStatements = 200_000
)

// isWithinLimits measures a game before any of it is parsed, and reports the place where it becomes too long.
func isWithinLimits(file *source.File, diags *source.Diagnostics) bool {
	if len(file.Text) <= MaxStatements {
		return true
	}
	s := newScanner(file.Text)
	for tokens, statements := 1, 0; ; tokens++ {
		token := s.scan()
		if token.Value == ";" || token.Value == "|" {
			statements++
		}
		switch {
		case token.EOF():
			return true
		case tokens > MaxTokens:
			diags.Error(PosOf(file, token), msgTooManyTokens, MaxTokens)
			return false
		case statements > MaxStatements:
			diags.Error(PosOf(file, token), msgTooManyStatements, MaxStatements)
			return false
		}
	}
}

// appendStatement appends the tokens as far as the next semicolon, or until they are too many, and then an end mark.
func (s *scanner) appendStatement(tokens []Token) []Token {
	for range MaxStatement + 1 {
		token := s.scan()
		if token.EOF() {
			break
		}
		if tokens = append(tokens, token); token.Value == ";" {
			break
		}
	}
	return append(tokens, lexer.EOFToken(s.at))
}
