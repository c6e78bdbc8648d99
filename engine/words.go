package engine

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"pag/engine/ir"
)

// lexicon is a compiled [ir.Lexicon].
type lexicon struct {
	*ir.Lexicon
	line       region
	lengthCell int32
	foldASCII  [utf8.RuneSelf]rune
	keys       map[string]int32
}

func (p *Program) newLexicon(source *ir.Lexicon) lexicon {
	l := lexicon{Lexicon: source, line: p.region(source.Line), keys: make(map[string]int32, len(source.Keys))}
	l.lengthCell, _ = p.cell(source.Length.Node)
	for r := range l.foldASCII {
		l.foldASCII[r] = source.FoldRune(rune(r))
	}
	for i, key := range source.Keys {
		l.keys[key] = int32(i)
	}
	return l
}

// store folds a typed line into the machine. What does not fit is left out.
func (l *lexicon) store(m *Machine, typed []byte) {
	line, length := l.line.of(m), 0
	for len(typed) > 0 && length < len(line) {
		var folded rune
		if typed[0] < utf8.RuneSelf {
			folded, typed = l.foldASCII[typed[0]], typed[1:]
		} else {
			r, size := utf8.DecodeRune(typed)
			folded, typed = l.FoldRune(r), typed[size:]
		}
		if folded != 0 {
			line[length] = folded
			length++
		}
	}
	m.cells[l.lengthCell] = int32(length)
}

func (l *lexicon) span(classes uint8, from, to operand) expr {
	return func(m *Machine) int32 {
		at, end, line := from.of(m), to.of(m), l.line.of(m)
		for ; at < end && uint32(at) < uint32(len(line)); at++ {
			has := l.HighClasses
			if character := uint32(line[at]); character < uint32(len(l.Classes)) {
				has = l.Classes[character]
			}
			if has&classes == 0 {
				break
			}
		}
		return at
	}
}

func (l *lexicon) lookup(from, to operand) expr {
	return func(m *Machine) int32 {
		start, end, line := int(from.of(m)), int(to.of(m)), l.line.of(m)
		if start < 0 || start >= end || end > len(line) {
			return -1
		}
		key := m.key[:0]
		for _, character := range line[start : start+min(end-start, l.Significant)] {
			key = utf8.AppendRune(key, character)
		}
		m.key = key
		if index, ok := l.keys[string(key)]; ok {
			return index
		}
		return -1
	}
}

// Reply returns the answer that a typed line gives to an [ir.AskReply] or an [ir.AskKey].
func (p *Program) Reply(question Question, line []byte) int32 {
	if question.Kind == ir.AskKey {
		if len(line) == 0 {
			return ir.KeyEnter
		}
		r, _ := utf8.DecodeRune(line)
		return KeyCode(r)
	}
	if question.A != 0 {
		line = bytes.TrimLeft(line, " \t")
	}
	for _, r := range string(line) {
		if folded := p.lexicon.FoldRune(r); folded != 0 {
			return folded
		}
	}
	return 0
}

// KeyCode returns the answer that a character's key gives to an [ir.AskKey].
func KeyCode(r rune) int32 {
	if r == ir.KeyTimeout || r > unicode.MaxLatin1 {
		return '?'
	}
	return r
}
