package syntax

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"

	"pag/internal/lang"
	"pag/internal/source"
)

// recover reports the part that starts at from and fails at bad, and returns where to go on.
func (p *parser) recover(from, bad int) int {
	if p.mendKeyword(from) {
		return from
	}
	if p.mendSemicolon(from, bad) {
		return bad
	}
	if home, ok := p.rightSection(from); ok {
		if !p.lost {
			p.diags.Error(p.pos(from), msgWrongSection, home)
		}
		p.lost = true
		return p.skip(from, len(p.tokens)-2)
	}
	p.explain(productions[p.next], from, bad)
	return p.skip(from, bad)
}

// tryWith runs a production as if the token at index were another.
func (p *parser) tryWith(run production, from, index int, kind lexer.TokenType, value string) attempt {
	original := p.tokens[index]
	probe := Token{Type: kind, Value: value, Pos: original.Pos}
	if original.EOF() {
		// The lexer needs its end mark, so the experiment is made on a longer copy.
		copied, end := *p, original
		end.Pos.Offset++
		copied.hold(&sliceLexer{slices.Concat(p.tokens[from:index], []Token{probe, end})})
		result := copied.try(run, 0)
		result.end += from
		return result
	}
	p.tokens[index] = probe
	defer func() { p.tokens[index] = original }()
	return p.try(run, from)
}

// sliceLexer replays tokens. The last must be an end mark.
type sliceLexer struct{ tokens []Token }

// Next returns the next token. Its error is always nil.
func (l *sliceLexer) Next() (Token, error) {
	token := l.tokens[0]
	l.tokens = l.tokens[1:]
	return token, nil
}

// mendKeyword reports and corrects a first word that is a slip for a section's or a special's keyword.
func (p *parser) mendKeyword(at int) bool {
	first := &p.tokens[at]
	if first.Type != Name || p.next == alternative || p.usedAsName(at) {
		return false
	}
	meant := source.Nearest(first.Value, slices.Values(openingKeywords))
	if meant == "" {
		return false
	}
	if section, ok := sections[meant]; ok {
		// After a special, nothing but a keyword can be right. Elsewhere the rest must bear the guess out.
		alone := p.tokens[at+1].Pos.Line > first.Pos.Line && first.Pos.Column == 1
		if p.next != special && !alone && p.try(productions[section], at+1).accept == nil {
			return false
		}
	} else if p.next != special && p.tryWith(productions[special], at, at, keyword, meant).accept == nil {
		return false
	}
	p.diags.Error(p.pos(at), msgNotKeyword, first.Value).Suggestion = meant
	first.Type, first.Value = keyword, meant
	return true
}

// mendSemicolon reports and keeps a statement that lacks only its semicolon, if a new one starts at bad.
func (p *parser) mendSemicolon(from, bad int) bool {
	if bad == from && p.next != alternative {
		return false
	}
	result := p.tryWith(productions[p.next], from, bad, symbol, ";")
	if result.accept == nil || !p.startsStatement(bad) {
		return false
	}
	if bad > from {
		p.end = p.after(bad - 1)
	}
	p.diags.Error(p.end, msgMissingSemicolon)
	result.accept()
	p.follow(";")
	return true
}

// startsStatement guesses whether the author meant a new statement to start at a token.
func (p *parser) startsStatement(at int) bool {
	switch {
	case p.tokens[at].EOF():
		return true
	case p.opens(at):
		// In the middle of a list of words, it is more likely to be meant as one of them.
		return p.startsLine(at) || !slices.Contains([]part{nouns, verbs, variables}, p.next)
	case !p.startsLine(at):
		return false
	case p.next == room || p.next == item || p.next == message:
		return p.tokens[at].Type == Name
	}
	// In a daemon or a rule, it may be a comma or an & that is missing.
	next := p.next
	if next == alternative {
		next = ruleWords
	}
	result := p.try(productions[next], at)
	return result.accept != nil || result.end > at+1 && p.startsLine(result.end)
}

func (p *parser) startsLine(at int) bool {
	return at == 0 || p.tokens[at].Pos.Line > p.tokens[at-1].Pos.Line
}

// opens reports whether a token is a keyword that starts a section or a special.
func (p *parser) opens(at int) bool {
	token := p.tokens[at]
	return token.Type == keyword && slices.Contains(openingKeywords, token.Value) && !p.usedAsName(at)
}

// usedAsName reports whether a keyword is followed by something that only follows a name, as in Lamp =lamp "A lamp".
func (p *parser) usedAsName(at int) bool {
	next := p.tokens[at+1].Value
	return next == "=" || next == "@" || next == ":" || next == "(" && p.tokens[at].Value != "Daemon"
}

// rightSection finds another section where the statement would be correct, and returns its keyword.
func (p *parser) rightSection(from int) (string, bool) {
	// Almost anything is a daemon or a list of words, and so only an arrow is taken as a sign of those.
	hasArrow := func(result attempt) bool {
		return slices.ContainsFunc(p.tokens[from:result.end], func(t Token) bool { return t.Value == "=>" })
	}
	for _, name := range []string{"Room", "Item", "Rule", "Daemon"} {
		if p.next == alternative || sections[name] == p.next {
			continue
		}
		result := p.try(productions[sections[name]], from)
		if result.accept == nil || name == "Daemon" && !hasArrow(result) {
			continue
		}
		// A name and a string could be a room, an item or a message.
		if (name == "Room" || name == "Item") && result.end == from+3 {
			return "Room, Item, Message", true
		}
		return name, true
	}
	return "", false
}

// skip passes over a faulty part, and returns where the next one starts.
func (p *parser) skip(from, bad int) int {
	inRule := p.next == ruleWords || p.next == alternative
	at := bad
	for !p.tokens[at].EOF() && (at == from || !p.opens(at) || !p.startsLine(at)) {
		mark := p.tokens[at].Value
		at++
		if mark == ";" || inRule && mark == "|" {
			break
		}
	}
	if p.next != daemon && !inRule || p.lost {
		p.doubt(from, at)
	}
	if p.next == ruleWords {
		p.tree.Rules = append(p.tree.Rules, &Rule{})
	}
	if at > 0 && p.tokens[at-1].Value == "|" {
		p.end = p.after(at - 1)
		p.follow("|")
	} else {
		p.follow(";")
	}
	return at
}

// after returns the place just after a token.
func (p *parser) after(index int) source.Pos {
	pos := p.pos(index)
	pos.Column += int32(utf8.RuneCountInString(p.tokens[index].Value))
	return pos
}

// explain reports why a production that starts at from cannot accept the token at bad.
func (p *parser) explain(run production, from, bad int) {
	token, pos := p.tokens[bad], p.pos(bad)
	accepts := func(kind lexer.TokenType, value string) bool { return p.tryWith(run, from, bad, kind, value).end > bad }
	switch {
	case token.Type == unclosedString:
		p.diags.Error(pos, msgUnclosedString, token.Value[:1])
	case token.Type == stray && strings.ContainsAny(token.Value, "“”‘’«»"):
		p.diags.Error(pos, msgCurlyQuote, token.Value)
	case token.Type == stray:
		p.diags.Error(pos, msgStray, token.Value)
	case token.Type == foreignName:
		p.diags.Error(pos, msgForeignName, brief(token.Value))
	case p.explainSlip(run, from, bad):
	case (token.Type == digitName || token.Type == Number || token.Type == keyword) && accepts(Name, "x") &&
		!accepts(keyword, "Win") && !accepts(keyword, "Isdark") && !strings.HasPrefix(token.Value, "-"):
		p.diags.Error(pos, msgNeedsCaret, brief(token.Value))
	case p.next == special && bad == from && !accepts(Name, "x"):
		if !p.lost {
			p.diags.Error(pos, msgExpected, msgOpening, describe(token))
		}
		p.lost = true
	default:
		if token.EOF() && bad > 0 {
			pos = p.after(bad - 1)
		}
		p.diags.Error(pos, msgExpected, expectations(accepts), describe(token))
	}
}

// explainSlip reports a name, at the fault or just before it, that was meant as a keyword.
func (p *parser) explainSlip(run production, from, bad int) bool {
	for at := bad; at >= max(from, bad-1); at-- {
		token := p.tokens[at]
		if token.Type != Name {
			continue
		}
		meant := source.Nearest(token.Value, slices.Values(keywords))
		if meant != "" {
			if kind, _ := measure(meant); p.tryWith(run, from, at, kind, meant).end > bad {
				p.diags.Error(p.pos(at), msgNotKeyword, token.Value).Suggestion = meant
				return true
			}
		}
		if at < bad && p.tokens[bad].Value == "(" {
			for _, call := range []struct {
				keyword string
				text    lang.Text
			}{{"Carrying", msgNotCondition}, {"Get", msgNotAction}} {
				if p.tryWith(run, from, at, keyword, call.keyword).end > bad {
					p.diags.Error(p.pos(at), call.text, brief(token.Value))
					return true
				}
			}
		}
	}
	return false
}

// expectations words all that the grammar would accept in place of a faulty token.
func expectations(accepts func(lexer.TokenType, string) bool) lang.Translatable {
	var wanted []lang.Translatable
	var covered []string
	switch {
	case accepts(keyword, "Win"):
		wanted, covered = append(wanted, msgAction), []string{"++", "--"}
	case accepts(keyword, "Isdark"):
		wanted, covered = append(wanted, msgCondition), []string{"!", "("}
	default:
		for kind, text := range []lang.Text{Name: msgName, Number: msgNumber, String: msgString} {
			if kind != 0 && accepts(lexer.TokenType(kind), "x") {
				wanted = append(wanted, text)
			}
		}
	}
	for _, mark := range symbols {
		if !slices.Contains(covered, mark) && accepts(symbol, mark) {
			wanted = append(wanted, msgQuoted.With(mark))
		}
	}
	if len(wanted) == 0 {
		return msgEnd
	}
	list := wanted[0]
	for i, next := range wanted[1:] {
		joint := msgComma
		if i == len(wanted)-2 {
			joint = msgOr
		}
		list = joint.With(list, next)
	}
	return list
}

func describe(token Token) lang.Translatable {
	switch {
	case token.EOF():
		return msgEnd
	case token.Type == String:
		return msgString
	}
	return msgQuoted.With(brief(token.Value))
}

// brief shortens a token that is too long to quote.
func brief(value string) string {
	const longest = 40
	return source.Shorten(value, longest)
}
