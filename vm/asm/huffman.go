package asm

import (
	"cmp"
	"encoding/binary"
	"maps"
	"slices"
	"unicode"
)

// text is a string that the program prints.
type text struct {
	label   Label
	content string
}

// endOfText is the symbol that ends each compressed text. No text holds it.
const endOfText = 0

// The bytes that say what a node of the decoding tree, or a string, is.
const (
	branchNode     = 0x00
	endNode        = 0x01
	latin1Node     = 0x02
	unicodeNode    = 0x04
	compressedText = 0xE1
)

// treeHeaderSize is the size of the three words before the nodes: the length, the number of nodes and the root.
const treeHeaderSize = 3 * WordSize

// treeNode is a symbol, or a choice between two nodes.
type treeNode struct {
	weight   int
	symbol   rune
	children []*treeNode
	offset   int32 // from the start of the table
}

// bitString is a symbol's code. Its first bit is the lowest.
type bitString struct {
	bits   uint64
	length uint8
}

// bySymbol is a map from symbols that is as quick as an array for Latin-1.
type bySymbol[T any] struct {
	latin1 [unicode.MaxLatin1 + 1]T
	others map[rune]*T
}

func (m *bySymbol[T]) at(symbol rune) *T {
	if uint32(symbol) <= unicode.MaxLatin1 {
		return &m.latin1[symbol]
	}
	return m.other(symbol)
}

func (m *bySymbol[T]) other(symbol rune) *T {
	if m.others == nil {
		m.others = map[rune]*T{}
	}
	if m.others[symbol] == nil {
		m.others[symbol] = new(T)
	}
	return m.others[symbol]
}

// huffman is the best code for a set of texts, character by character.
type huffman struct {
	nodes []*treeNode // the root first
	size  int32       // of the table
	codes bySymbol[bitString]
}

func newHuffman(texts []text) *huffman {
	h := &huffman{size: treeHeaderSize}
	h.place(joinLightest(leavesFor(texts)), bitString{})
	return h
}

// leavesFor returns a node for each symbol of the texts, the rarest first.
func leavesFor(texts []text) []*treeNode {
	var counts bySymbol[int]
	for _, text := range texts {
		for _, symbol := range text.content {
			*counts.at(symbol)++
		}
	}
	// The root must be a branch, so there are always these two.
	*counts.at(endOfText) += len(texts) + 1
	*counts.at(' ')++

	var leaves []*treeNode
	for symbol, count := range counts.latin1 {
		if count > 0 {
			leaves = append(leaves, &treeNode{weight: count, symbol: rune(symbol)})
		}
	}
	for _, symbol := range slices.Sorted(maps.Keys(counts.others)) {
		leaves = append(leaves, &treeNode{weight: *counts.at(symbol), symbol: symbol})
	}
	slices.SortStableFunc(leaves, func(a, b *treeNode) int { return cmp.Compare(a.weight, b.weight) })
	return leaves
}

// joinLightest joins the two lightest nodes until one is left. The joins come out in order of weight too, so the
// lightest node is always at the head of one of two queues.
func joinLightest(leaves []*treeNode) *treeNode {
	var joins []*treeNode
	take := func() (lightest *treeNode) {
		if len(joins) == 0 || len(leaves) > 0 && leaves[0].weight <= joins[0].weight {
			lightest, leaves = leaves[0], leaves[1:]
		} else {
			lightest, joins = joins[0], joins[1:]
		}
		return lightest
	}
	for len(leaves)+len(joins) > 1 {
		a, b := take(), take()
		joins = append(joins, &treeNode{weight: a.weight + b.weight, children: []*treeNode{a, b}})
	}
	return joins[0]
}

// place gives a node and those below it their offsets and their codes.
func (h *huffman) place(node *treeNode, code bitString) {
	node.offset = h.size
	h.size += int32(len(node.appendTo(nil, 0)))
	h.nodes = append(h.nodes, node)
	if node.children == nil {
		*h.codes.at(node.symbol) = code
	}
	for bit, child := range node.children {
		h.place(child, bitString{code.bits | uint64(bit)<<code.length, code.length + 1})
	}
}

// appendTo appends the node's encoding, for a table that starts at base.
func (n *treeNode) appendTo(data []byte, base int32) []byte {
	switch {
	case n.children != nil:
		return appendWords(append(data, branchNode), base+n.children[0].offset, base+n.children[1].offset)
	case n.symbol == endOfText:
		return append(data, endNode)
	case n.symbol <= unicode.MaxLatin1:
		return append(data, latin1Node, byte(n.symbol))
	}
	return appendWords(append(data, unicodeNode), n.symbol)
}

// appendTable appends the string-decoding table, which is to start at base.
func (h *huffman) appendTable(data []byte, base int32) []byte {
	data = appendWords(data, h.size, int32(len(h.nodes)), base+treeHeaderSize)
	for _, node := range h.nodes {
		data = node.appendTo(data, base)
	}
	return data
}

// appendText appends a compressed string.
func (h *huffman) appendText(data []byte, content string) []byte {
	data = append(data, compressedText)
	var pending bitString
	put := func(symbol rune) {
		code := h.codes.at(symbol)
		pending.bits |= code.bits << pending.length
		for pending.length += code.length; pending.length >= 8; pending.length -= 8 {
			data = append(data, byte(pending.bits))
			pending.bits >>= 8
		}
	}
	for _, symbol := range content {
		put(symbol)
	}
	put(endOfText)
	if pending.length > 0 {
		data = append(data, byte(pending.bits))
	}
	return data
}

func appendWords(data []byte, words ...int32) []byte {
	for _, word := range words {
		data = binary.BigEndian.AppendUint32(data, uint32(word))
	}
	return data
}
