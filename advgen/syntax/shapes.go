package syntax

import "slices"

// Many statements differ only in their names, numbers and strings. The grammar cannot tell those apart, so it reads
// each shape once, and what it made is then copied onto the tokens of the others.

// repeatable is a part that can be copied onto other tokens of its shape.
type repeatable[G any] interface {
	onto(tokens []Token) *G
}

// longestShape is the most tokens in a part that is likely to recur.
const longestShape = 64

// read is [parser.try] for the part that the section calls for. It spares the grammar a shape that it has accepted.
func (p *parser) read(from int) attempt {
	end := p.takeShape(from)
	if repeat := p.shapes[string(p.shape)]; repeat != nil {
		tokens := p.tokens[from:end]
		return attempt{end, reading{accept: func() { repeat(tokens) }}}
	}
	result := p.try(productions[p.next], from)
	if result.repeat != nil && result.end == end {
		p.shapes[string(p.shape)] = result.repeat
	}
	return result
}

// takeShape notes the shape of the tokens up to the first mark that can end a part, and returns where they end.
func (p *parser) takeShape(from int) (end int) {
	p.shape = append(p.shape[:0], byte(p.next))
	for end = from; end < min(from+longestShape, len(p.tokens)); {
		token := &p.tokens[end]
		end++
		p.shape = append(p.shape, byte(token.Type))
		if token.Type == keyword || token.Type == symbol {
			p.shape = append(p.shape, token.Value...)
		}
		if token.Value == ";" || token.Value == "|" || token.Value == ":" && p.next == ruleWords {
			break
		}
	}
	return end
}

func (r *Room) onto(tokens []Token) *Room {
	operands := Operands(tokens)
	copied := &Room{Name: operands[0], Dark: r.Dark, Description: operands[len(operands)-1]}
	for exit := range slices.Chunk(operands[1:len(operands)-1], 2) {
		copied.Exits = append(copied.Exits, &Exit{Label: exit[0], To: exit[1]})
	}
	return copied
}

func (i *Item) onto(tokens []Token) *Item {
	text := len(tokens) - 2
	copied := &Item{Name: tokens[0], Description: tokens[text]}
	if i.Noun.Type == Name {
		copied.Noun = tokens[2]
	}
	if i.Room.Type == Name {
		copied.Room = tokens[text-1]
	}
	return copied
}

func (w *Words) onto(tokens []Token) *Words {
	copied := &Words{First: tokens[0]}
	if w.Second.Value != "" {
		copied.Second = tokens[1]
	}
	return copied
}

func (a *Alternative) onto(tokens []Token) *Alternative {
	return &Alternative{Tokens: tokens, Body: a.copiedOnto(tokens), End: tokens[len(tokens)-1]}
}

func (d *Daemon) onto(tokens []Token) *Daemon {
	copied, body := &Daemon{Tokens: tokens, End: tokens[len(tokens)-1]}, tokens
	if d.Percentage.Type == Number {
		copied.Percentage, body = tokens[0], tokens[2:]
	}
	copied.Body = d.copiedOnto(body)
	return copied
}

// copiedOnto copies a body. Exactly one mark follows each of its conditions and actions.
func (b *Body) copiedOnto(tokens []Token) Body {
	take := func(count int) (taken []Token) {
		taken, tokens = tokens[:count], tokens[count+1:]
		return taken
	}
	copied := Body{slices.Clone(b.Conditions), slices.Clone(b.Actions)}
	for i, condition := range b.Conditions {
		copied.Conditions[i].Tokens = take(len(condition.Tokens))
	}
	if len(b.Conditions) == 0 {
		take(0) // the arrow
	}
	for i, action := range b.Actions {
		copied.Actions[i].Tokens = take(len(action.Tokens))
	}
	return copied
}
