package syntax

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"pag/internal/lang"
)

// production takes statements from a scanner by one rule of the grammar, and gives trees of type T.
//
// It takes tokens for as long as participle can go on with them, so the rule alone decides where a statement ends or
// goes wrong. The rule sees only terminals, and a tree holds only keywords and places. So participle is asked once
// about each sequence of terminals, and a game of ten thousand lines has about a hundred.
type production[T any] struct {
	expects []lang.Text
	// spansLines says that the statement may go on in the next line in a classic game too.
	spansLines bool

	parser *participle.Parser[T]
	// keywords are those that the rule quotes.
	keywords []string
	start    progress[T]
}

// terminal is a token as a rule sees it: its kind or, from numTokenKinds on, the keyword of the rule that it spells.
type terminal = byte

// progress is what participle makes of some terminals.
type progress[T any] struct {
	terminals []terminal
	// viable says that they are a statement, or the start of one. tree is set in the first case.
	viable bool
	tree   *T
	// next has the progress after each further terminal, once that is known.
	next []*progress[T]
}

// build makes the parser when it is first needed.
func (p *production[T]) build() {
	if p.parser != nil {
		return
	}
	p.parser = participle.MustBuild[T](participle.Lexer(terminalLexicon{&p.keywords}), participle.UseLookahead(0))
	for i, piece := range strings.Split(p.parser.String(), `"`) {
		if quoted := i%2 == 1; quoted && !slices.Contains(p.keywords, piece) {
			p.keywords = append(p.keywords, piece)
		}
	}
}

// advance returns the progress after one more token.
func (p *production[T]) advance(r *reader, from *progress[T], t token) *progress[T] {
	seen := terminal(t.kind)
	if keyword := r.keywordIndex(t, p.keywords); keyword >= 0 {
		seen = terminal(int(numTokenKinds) + keyword)
	}
	if from.next == nil {
		from.next = make([]*progress[T], int(numTokenKinds)+len(p.keywords))
	}
	if from.next[seen] == nil {
		from.next[seen] = p.parse(append(slices.Clone(from.terminals), seen))
	}
	return from.next[seen]
}

func (p *production[T]) parse(terminals []terminal) *progress[T] {
	tree, err := p.parser.ParseBytes("", terminals)
	if failure, failed := errors.AsType[participle.Error](err); failed {
		return &progress[T]{terminals: terminals, viable: failure.Position().Offset == len(terminals)}
	}
	return &progress[T]{terminals: terminals, viable: true, tree: tree}
}

// starts reports whether a statement can start with a token.
func (p *production[T]) starts(r *reader, t token) bool {
	p.build()
	return p.advance(r, &p.start, t).viable
}

// match takes all the tokens that fit the rule, which are good until the next match. The tree is nil if they fall
// short of a statement.
func (p *production[T]) match(r *reader, s *scanner) (*T, statement) {
	p.build()
	at, taken := &p.start, statement(r.statement[:0])
	runsOn := r.dialect == Superglus || p.spansLines
	for s.more() && (runsOn || len(taken) == 0 || s.onLine(taken[0])) {
		next := p.advance(r, at, s.next)
		if !next.viable {
			break
		}
		at, taken = next, append(taken, s.take())
	}
	return at.tree, taken
}

// read matches a statement, of which the scanner must have a token. After a fault it reports what was expected, skips
// the rest of the line and returns no tree.
func (p *production[T]) read(r *reader, s *scanner) (*T, statement) {
	tree, taken := p.match(r, s)
	switch {
	case tree != nil:
	case len(taken) == 0 || s.onLine(taken.last()) || p.spansLines && s.more():
		r.unexpected(s.next, p.expects[len(taken)], p.keywords...)
		s.skipLine(s.next)
	default:
		r.missing(taken.last(), p.expects[len(taken)])
	}
	return tree, taken
}

// endsLine checks that nothing follows a statement on its line, as a classic game requires.
func (r *reader) endsLine(s *scanner, taken statement) bool {
	if r.dialect == Superglus || !s.onLine(taken.last()) {
		return true
	}
	r.fail(s.next, msgLineGoesOn, s.next.written())
	s.skipLine(s.next)
	return false
}

// terminalLexicon is the lexer.Definition of one rule, which has some keywords. Its input is terminals.
type terminalLexicon struct{ keywords *[]string }

func (terminalLexicon) Symbols() map[string]lexer.TokenType {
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

func (l terminalLexicon) Lex(_ string, input io.Reader) (lexer.Lexer, error) {
	terminals, err := io.ReadAll(input)
	return &terminalLexer{terminals: terminals, keywords: *l.keywords}, err
}

// terminalLexer gives each token its index in the statement as its offset.
type terminalLexer struct {
	terminals []terminal
	keywords  []string
	index     int
}

func (l *terminalLexer) Next() (lexer.Token, error) {
	pos := lexer.Position{Offset: l.index}
	if l.index == len(l.terminals) {
		return lexer.EOFToken(pos), nil
	}
	seen := l.terminals[l.index]
	l.index++
	if keyword := int(seen) - int(numTokenKinds); keyword >= 0 {
		return lexer.Token{Type: lexer.TokenType(wordToken), Value: l.keywords[keyword], Pos: pos}, nil
	}
	return lexer.Token{Type: lexer.TokenType(seen), Pos: pos}, nil
}
