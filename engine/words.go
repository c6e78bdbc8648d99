package engine

import (
	"bytes"
	"math/bits"
	"slices"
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
	// buckets has the keys by their hash. Its length is a power of two. A map would need each word as a string first.
	buckets [][]key
}

type key struct {
	characters []rune
	index      int32
}

func (p *Program) newLexicon(source *ir.Lexicon) lexicon {
	l := lexicon{Lexicon: source, line: p.region(source.Line), buckets: make([][]key, 2<<bits.Len(uint(len(source.Keys))))}
	l.lengthCell, _ = p.cell(source.Length.Node)
	for r := range l.foldASCII {
		l.foldASCII[r] = source.FoldRune(rune(r))
	}
	for i, text := range source.Keys {
		characters := []rune(text)
		bucket := l.bucket(characters)
		*bucket = append(*bucket, key{characters, int32(i)})
	}
	return l
}

func (l *lexicon) bucket(word []rune) *[]key {
	var hash uint64
	for _, character := range word {
		hash = (hash + uint64(character)) * 0x9e3779b97f4a7c15
	}
	return &l.buckets[hash>>32&uint64(len(l.buckets)-1)]
}

// store folds a typed line into the machine. What does not fit is left out.
func (l *lexicon) store(m *Machine, typed []byte) {
	line, length := l.line.of(m), 0
	for i := 0; i < len(typed) && length < len(line); i++ {
		if b := typed[i]; b < utf8.RuneSelf {
			line[length] = l.foldASCII[b]
		} else {
			r, size := utf8.DecodeRune(typed[i:])
			line[length], i = l.FoldRune(r), i+size-1
		}
		if line[length] != 0 {
			length++
		}
	}
	m.cells[l.lengthCell] = int32(length)
}

func (c *compiler) span(n *ir.Node) expr {
	l, classes, from, to := &c.lexicon, uint8(n.Value), c.operand(n.Args[0]), c.operand(n.Args[1])
	return func(m *Machine) int32 {
		at, line := uint(uint32(from.of(m))), m.cells[l.line.start:][:min(max(to.of(m), 0), l.line.size)]
		for ; at < uint(len(line)); at++ {
			has := l.HighClasses
			if character := uint32(line[at]); character < uint32(len(l.Classes)) {
				has = l.Classes[character]
			}
			if has&classes == 0 {
				break
			}
		}
		return int32(at)
	}
}

func (c *compiler) lookup(n *ir.Node) expr {
	l, from, to := &c.lexicon, c.operand(n.Args[0]), c.operand(n.Args[1])
	return func(m *Machine) int32 {
		start, end := from.of(m), to.of(m)
		if start < 0 || start >= end || end > l.line.size {
			return -1
		}
		word := m.cells[l.line.start+start:][:min(int(end-start), l.Significant)]
		for _, key := range *l.bucket(word) {
			if slices.Equal(key.characters, word) {
				return key.index
			}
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
