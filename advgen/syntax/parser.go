package syntax

import (
	"errors"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"pag/internal/source"
)

// Parse reads a source file and reports each syntax error. The result holds every statement that could be read.
func Parse(file *source.File, diags *source.Diagnostics) *File {
	p := newParser(file, diags)
	if !isWithinLimits(file, diags) {
		p.tree.Truncated = true
		return p.tree
	}
	for scanner := newScanner(file.Text); !diags.Full() && p.load(scanner); {
		for at := 0; !p.tokens[at].EOF() && !diags.Full(); {
			at = p.step(at)
		}
	}
	if p.next == alternative && !diags.Full() && p.tokens[0].EOF() {
		diags.Error(p.end, msgMissingSemicolon)
	}
	return p.tree
}

// ParseConditions reads a file that holds only conditions, joined by &. It returns nil after a syntax error.
func ParseConditions(file *source.File, diags *source.Diagnostics) []Condition {
	var conditions []Condition
	production := newProduction(func(p *parser, g *goal) {
		p.checkMarks(g.Conditions)
		conditions = g.Conditions
	})
	p := newParser(file, diags)
	p.hold(newScanner(file.Text))
	if result := p.try(production, 0); result.accept != nil {
		result.accept()
	} else {
		p.explain(production, 0, result.end)
	}
	return conditions
}

// PosOf returns the place of a token in its file.
func PosOf(file *source.File, token Token) source.Pos {
	return source.Pos{File: file, Line: int32(token.Pos.Line), Column: int32(token.Pos.Column)}
}

// part is a piece of a file that the grammar reads in one go.
type part uint8

const (
	special part = iota
	nouns
	verbs
	variables
	room
	item
	message
	daemon
	ruleWords
	alternative
	numParts
)

// sections gives the part that follows each section keyword.
var sections = map[string]part{
	"Noun": nouns, "Verb": verbs, "Var": variables, "Room": room, "Item": item, "Message": message,
	"Daemon": daemon, "Rule": ruleWords, "Action": ruleWords,
}

// production runs one grammar rule at the lexer's cursor.
type production func(p *parser) (reading, error)

// reading is what a production has read. accept keeps it. repeat, if set, keeps its like on other tokens of its shape.
type reading struct {
	accept func()
	repeat func(tokens []Token)
}

func newProduction[G any](keep func(*parser, *G)) production {
	// A grammar is built when first needed, so that games in other dialects do not wait for it.
	grammar := sync.OnceValue(func() *participle.Parser[G] {
		return participle.MustBuild[G](participle.Lexer(definition{}), participle.UseLookahead(0))
	})
	return func(p *parser) (reading, error) {
		result, err := grammar().ParseFromLexer(p.lexer, participle.AllowTrailing(true))
		read := reading{accept: func() { keep(p, result) }}
		if model, ok := any(result).(repeatable[G]); ok {
			read.repeat = func(tokens []Token) { keep(p, model.onto(tokens)) }
		}
		return read, err
	}
}

var productions = [numParts]production{
	special: newProduction(func(p *parser, s *Special) {
		s.Tokens = s.Tokens[:len(s.Tokens)-1] // the semicolon, or the token that a missing one was imagined in
		p.tree.Specials = append(p.tree.Specials, s)
	}),
	nouns: newProduction(func(p *parser, l *groupList) { p.tree.Nouns = append(p.tree.Nouns, l.Groups...) }),
	verbs: newProduction(func(p *parser, l *groupList) { p.tree.Verbs = append(p.tree.Verbs, l.Groups...) }),
	variables: newProduction(func(p *parser, l *variableList) {
		for _, variable := range l.Variables {
			p.tree.Variables = append(p.tree.Variables, variable.Name)
		}
	}),
	room:    newProduction(func(p *parser, r *Room) { p.tree.Rooms = append(p.tree.Rooms, r) }),
	item:    newProduction(func(p *parser, i *Item) { p.tree.Items = append(p.tree.Items, i) }),
	message: newProduction(func(p *parser, m *Message) { p.tree.Messages = append(p.tree.Messages, m) }),
	daemon: newProduction(func(p *parser, d *Daemon) {
		p.checkMarks(d.Conditions)
		p.tree.Daemons = append(p.tree.Daemons, d)
	}),
	ruleWords: newProduction(func(p *parser, w *Words) { p.tree.Rules = append(p.tree.Rules, &Rule{Words: *w}) }),
	alternative: newProduction(func(p *parser, a *Alternative) {
		p.checkMarks(a.Conditions)
		rule := p.tree.Rules[len(p.tree.Rules)-1]
		rule.Alternatives = append(rule.Alternatives, a)
	}),
}

type parser struct {
	file  *source.File
	diags *source.Diagnostics
	tree  *File
	// next is the part that the section calls for.
	next part
	// lost says that a statement did not belong in this section, so the section's keyword is probably missing.
	lost bool
	// end is the place just after the last token that was read without fault.
	end source.Pos

	// tokens are those of the current statement and then an end mark. The lexer is nil until the grammar needs it, and
	// then reads this same slice, from start.
	tokens []Token
	lexer  *lexer.PeekingLexer
	start  lexer.Checkpoint
	// mark is the lexer's state at the latest token from which a part was read.
	mark lexer.Checkpoint

	// shapes has the repeat of each shape that the grammar has accepted.
	shapes map[string]func(tokens []Token)
	// shape and scanned are buffers.
	shape   []byte
	scanned []Token
}

func newParser(file *source.File, diags *source.Diagnostics) *parser {
	return &parser{
		file: file, diags: diags, tree: &File{Doubtful: map[string]bool{}}, shapes: map[string]func([]Token){},
	}
}

func (p *parser) pos(index int) source.Pos { return PosOf(p.file, p.tokens[index]) }

// hold makes the tokens of a lexer the current ones.
func (p *parser) hold(tokens lexer.Lexer) {
	p.lexer, _ = lexer.Upgrade(tokens) // this package's lexers never fail
	p.start = p.lexer.MakeCheckpoint()
	p.mark = p.start
	for !p.lexer.Peek().EOF() {
		p.lexer.Next()
	}
	p.tokens = p.lexer.Range(0, p.lexer.RawCursor()+1)
}

// load reads as far as the next semicolon, and reports whether there is anything to parse.
func (p *parser) load(s *scanner) bool {
	p.scanned = s.appendStatement(p.scanned[:0])
	p.tokens, p.lexer = slices.Clone(p.scanned), nil
	if len(p.tokens) > MaxStatement+1 {
		p.diags.Error(p.pos(0), msgTooLong, MaxStatement)
		p.tree.Truncated = true
		return false
	}
	return !p.tokens[0].EOF()
}

// attempt is how far a production got: the index of the first token that it did not accept. If it failed, accept is
// nil.
type attempt struct {
	end int
	reading
}

// try runs a production from a token, and keeps nothing.
func (p *parser) try(run production, from int) attempt {
	if p.lexer == nil {
		p.hold(&sliceLexer{p.tokens})
	}
	if int(p.mark.RawCursor()) > from {
		p.mark = p.start
	}
	for p.lexer.LoadCheckpoint(p.mark); int(p.lexer.RawCursor()) < from; {
		p.lexer.Next()
	}
	p.mark = p.lexer.MakeCheckpoint()
	read, err := run(p)
	var fault participle.Error
	if !errors.As(err, &fault) {
		return attempt{int(p.lexer.RawCursor()), read}
	}
	offset := fault.Position().Offset
	return attempt{end: sort.Search(len(p.tokens)-1, func(i int) bool { return p.tokens[i].Pos.Offset >= offset })}
}

// step reads the keyword or the part that starts at a token, and returns where the next one starts.
func (p *parser) step(at int) int {
	if p.next != alternative && p.opens(at) {
		section, isSection := sections[p.tokens[at].Value]
		if p.lost = false; isSection {
			p.next = section
			return at + 1
		}
		p.next = special
	}
	result := p.read(at)
	if result.accept == nil {
		return p.recover(at, result.end)
	}
	result.accept()
	if p.lost {
		p.doubt(at, result.end)
	}
	p.end = p.after(result.end - 1)
	p.follow(p.tokens[result.end-1].Value)
	return result.end
}

// follow decides which part comes after one that ended in the given mark.
func (p *parser) follow(mark string) {
	switch p.next {
	case nouns, verbs, variables:
		p.next = special
	case ruleWords, alternative:
		p.next = alternative
		if mark == ";" {
			p.next = ruleWords
		}
	}
}

// doubt notes the names among some tokens as perhaps declared.
func (p *parser) doubt(from, to int) {
	for _, token := range p.tokens[from:to] {
		if token.Type == Name || token.Type == keyword || token.Type == digitName || token.Type == Number {
			p.tree.Doubtful[strings.ToUpper(NameOf(token))] = true
		}
	}
}

// checkMarks reports what the flat grammar of conditions lets through: a second !, and brackets that do not pair up.
func (p *parser) checkMarks(conditions []Condition) {
	for _, c := range conditions {
		var negations, brackets []Token
		for _, token := range c.Tokens[:len(c.Opening)] {
			if token.Value == "!" {
				negations = append(negations, token)
			} else {
				brackets = append(brackets, token)
			}
		}
		switch unclosed := len(brackets) - len(c.Closing); {
		case len(negations) > 1:
			p.diags.Error(PosOf(p.file, negations[1]), msgDoubleNegative)
		case unclosed > 0:
			p.diags.Error(PosOf(p.file, brackets[0]), msgUnclosedBracket)
			// In (a & b), the second half of the pair is the same fault.
			return
		case unclosed < 0:
			p.diags.Error(PosOf(p.file, c.Tokens[len(c.Tokens)+unclosed]), msgUnopenedBracket)
		}
	}
}
