package syntax

import (
	"errors"
	"io"
	"strings"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"pag/internal/lang"
)

// statement is the tokens of one word, exit, object, heading or condact.
type statement []token

// at returns the token that a field of the statement's tree stands for.
func (s statement) at(f field) token { return s[f.Pos.Offset] }

func (s statement) last() token { return s[len(s)-1] }

// written returns the statement with the author's own names, and one space between its fields.
func (s statement) written() string {
	tidy := true
	for i := 1; i < len(s) && tidy; i++ {
		tidy = s[i].line == s[0].line && (s[i-1].kind == atToken || s[i].line.Text[s[i-1].end():s[i].start] == " ")
	}
	if tidy {
		return s[0].line.Written(int(s[0].start), s.last().end())
	}
	joined := make([]byte, 0, 64)
	for i, t := range s {
		if i > 0 && s[i-1].kind != atToken {
			joined = append(joined, ' ')
		}
		joined = append(joined, t.written()...)
	}
	return string(joined)
}

// production parses one kind of statement into a tree of type T.
//
// The grammar looks only at the kinds of a statement's tokens, its shape, and a tree holds only their places. So all
// the statements of one shape share one parse. A game of ten thousand lines has a few dozen shapes.
type production[T any] struct {
	expects []lang.Text

	parser *participle.Parser[T]
	parsed map[string]parsed[T]
}

// parsed is a tree, or the index of the first token that does not fit. That may be one past the last.
type parsed[T any] struct {
	tree   *T
	misfit int
}

func (p *production[T]) parse(s statement) (tree *T, misfit int) {
	shape := make([]byte, 0, 16)
	for _, t := range s {
		shape = append(shape, byte(t.kind))
	}
	result, known := p.parsed[string(shape)]
	if !known {
		result = p.parseShape(string(shape))
	}
	return result.tree, result.misfit
}

func (p *production[T]) parseShape(shape string) parsed[T] {
	if p.parser == nil {
		p.parser = participle.MustBuild[T](participle.Lexer(shapeLexicon{}), participle.UseLookahead(0))
		p.parsed = map[string]parsed[T]{}
	}
	tree, err := p.parser.ParseString("", shape)
	result := parsed[T]{tree: tree}
	if failure, failed := errors.AsType[participle.Error](err); failed {
		result = parsed[T]{misfit: failure.Position().Offset}
	}
	p.parsed[shape] = result
	return result
}

// read parses a statement. If it does not fit, it reports what was expected and returns nil.
func (p *production[T]) read(r *reader, s statement) *T {
	tree, misfit := p.parse(s)
	switch {
	case tree != nil:
	case misfit >= len(s):
		r.missing(s.last(), p.expects[len(s)])
	case misfit >= len(p.expects):
		r.fail(s[misfit], msgLineGoesOn, s[misfit].written())
	default:
		r.unexpected(s[misfit], p.expects[misfit])
	}
	return tree
}

// shapeLexicon is the lexer.Definition of the grammar. Its input is a shape: one byte for each token.
type shapeLexicon struct{}

func (shapeLexicon) Symbols() map[string]lexer.TokenType {
	return map[string]lexer.TokenType{
		"EOF":    lexer.EOF,
		"Word":   lexer.TokenType(wordToken),
		"Number": lexer.TokenType(numberToken),
		"Bits":   lexer.TokenType(bitsToken),
		"Null":   lexer.TokenType(nullToken),
		"Item":   lexer.TokenType(itemToken),
		"At":     lexer.TokenType(atToken),
		"String": lexer.TokenType(stringToken),
	}
}

func (shapeLexicon) Lex(_ string, input io.Reader) (lexer.Lexer, error) {
	var shape strings.Builder
	_, err := io.Copy(&shape, input)
	return &shapeLexer{shape: shape.String()}, err
}

// shapeLexer gives each token its index in the statement as its offset.
type shapeLexer struct {
	shape string
	index int
}

func (l *shapeLexer) Next() (lexer.Token, error) {
	pos := lexer.Position{Offset: l.index}
	if l.index == len(l.shape) {
		return lexer.EOFToken(pos), nil
	}
	l.index++
	return lexer.Token{Type: lexer.TokenType(l.shape[pos.Offset]), Pos: pos}, nil
}

// cut takes a statement of so many fields from a scanner. It is good until the next one is cut.
//
// A classic statement is a whole line, and comes with its first surplus token. In Superglús a line may hold several,
// and one goes on in the next line if runsOn accepts the token there as the field of that index.
func (r *reader) cut(s *scanner, fields int, runsOn func(index int, t token) bool) statement {
	cut := append(statement(r.statement[:0]), s.take())
	if r.dialect == Classic {
		for len(cut) <= fields && s.onLine(cut[0]) {
			cut = append(cut, s.take())
		}
		s.skipLine(cut[0])
		return cut
	}
	for len(cut) < fields && s.more() && s.next.kind != itemToken && (s.onLine(cut.last()) || runsOn(len(cut), s.next)) {
		cut = append(cut, s.take())
	}
	return cut
}
