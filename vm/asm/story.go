package asm

import "encoding/binary"

// Facts of the story file's format.
const (
	magic          = "Glul"
	version        = 0x00030100 // 3.1.0 has all the opcodes that are used
	headerSize     = 9 * WordSize
	checksumOffset = 8 * WordSize
	pageSize       = 256
)

// shrinkPasses is how often operands are fitted to the layout. Shortening one brings others within reach, but after a
// few passes hardly any.
const shrinkPasses = 3

// layout gives everything in a program its address.
//
// It starts with the longest encoding for each operand that depends on an address. Shortening an operand never moves
// two places apart, so the layout is sound after every pass.
type layout struct {
	*Program
	huffman    *huffman
	compressed []byte  // all the texts
	textStarts []int32 // within compressed

	sizes     []uint8 // by operand
	ends      []int32 // by instruction: the address of the next
	addresses []int32 // by label

	tree, ramStart, ramSize int32
}

// Story returns the program as a Glulx story file.
func (p *Program) Story() []byte {
	l := &layout{
		Program:   p,
		huffman:   newHuffman(p.texts),
		sizes:     make([]uint8, len(p.operands)),
		ends:      make([]int32, len(p.code)),
		addresses: make([]int32, len(p.used)),
	}
	for _, text := range p.texts {
		l.textStarts = append(l.textStarts, int32(len(l.compressed)))
		l.compressed = l.huffman.appendText(l.compressed, text.content)
	}
	for i := range l.sizes {
		l.sizes[i] = WordSize
	}
	l.assignAddresses()
	for range shrinkPasses {
		l.shrink()
		l.assignAddresses()
	}
	return l.write()
}

func roundUpToPage(size int32) int32 { return (size + pageSize - 1) / pageSize * pageSize }

func (l *layout) assignAddresses() {
	address := int32(headerSize)
	for _, table := range l.tables {
		l.addresses[table.label] = address
		address += int32(len(table.bytes) + len(table.words)*WordSize)
	}
	for i, in := range l.code {
		if in.op == labelMarker {
			l.addresses[in.first] = address
		}
		address += l.sizeOf(in)
		l.ends[i] = address
	}
	l.tree = address
	address += l.huffman.size
	for i, text := range l.texts {
		l.addresses[text.label] = address + l.textStarts[i]
	}
	// Interpreters read a byte beyond the end of a compressed text.
	l.ramStart = roundUpToPage(address + int32(len(l.compressed)) + 1)
	address = l.ramStart
	for _, spaces := range [][]space{l.variables, l.buffers} {
		for _, space := range spaces {
			l.addresses[space.label] = address
			address += space.size
		}
	}
	l.ramSize = roundUpToPage(address - l.ramStart)
}

func (l *layout) sizeOf(in instruction) int32 {
	var scratch [8]byte
	switch in.op {
	case labelMarker, commentMarker:
		return 0
	case functionMarker:
		return int32(len(appendFunctionHeader(scratch[:0], in.first)))
	}
	size := int32(len(in.op.appendTo(scratch[:0]))) + int32(in.count+1)/2
	for _, operandSize := range l.sizes[in.first : in.first+int32(in.count)] {
		size += int32(operandSize)
	}
	return size
}

// encoded returns the number that stands for an operand, in an instruction that ends at end.
func (l *layout) encoded(operand Operand, end int32) int32 {
	number := l.addresses[operand.label] + operand.value
	switch {
	case operand.mode == memoryMode:
		return number - l.ramStart
	case operand.mode != branchMode:
		return number
	case operand.label < numSpecialLabels:
		return int32(operand.label - ReturnZero)
	}
	return number - end + 2
}

func (l *layout) shrink() {
	for i, in := range l.code {
		for k := in.first; k < in.first+int32(in.count); k++ {
			l.sizes[k] = shortest(l.operands[k].mode, l.encoded(l.operands[k], l.ends[i]))
		}
	}
}

// shortest returns the fewest bytes that hold an operand's number.
func shortest(mode mode, number int32) uint8 {
	signed := mode == constantMode || mode == branchMode
	switch {
	case mode == stackMode || signed && number == 0:
		return 0
	case signed && number == int32(int8(number)) || !signed && number == int32(uint8(number)):
		return 1
	case signed && number == int32(int16(number)) || !signed && number == int32(uint16(number)):
		return 2
	}
	return WordSize
}

// modeBases are the specification's addressing modes, less 1, 2 or 3 for a number of 1, 2 or 4 bytes.
var modeBases = [...]byte{constantMode: 0x0, branchMode: 0x0, stackMode: 0x8, localMode: 0x8, memoryMode: 0xC}

func (l *layout) write() []byte {
	story := append(make([]byte, 0, l.ramStart), magic...)
	start := l.addresses[l.firstFunction()]
	story = appendWords(story,
		version, l.ramStart, l.ramStart, l.ramStart+l.ramSize, roundUpToPage(l.StackSize), start, l.tree, 0)
	for _, table := range l.tables {
		story = append(story, table.bytes...)
		for _, word := range table.words {
			story = appendWords(story, l.encoded(word, 0))
		}
	}
	for i, in := range l.code {
		switch in.op {
		case labelMarker, commentMarker:
		case functionMarker:
			story = appendFunctionHeader(story, in.first)
		default:
			story = l.appendInstruction(story, in, l.ends[i])
		}
	}
	story = l.huffman.appendTable(story, l.tree)
	story = append(story, l.compressed...)[:l.ramStart]

	var sum uint32
	for i := 0; i < len(story); i += WordSize {
		sum += binary.BigEndian.Uint32(story[i:])
	}
	binary.BigEndian.PutUint32(story[checksumOffset:], sum)
	return story
}

func (p *Program) firstFunction() Label {
	for _, in := range p.code {
		if in.op == labelMarker {
			return Label(in.first)
		}
	}
	return NoLabel
}

func (l *layout) appendInstruction(story []byte, in instruction, end int32) []byte {
	story = in.op.appendTo(story)
	operands, sizes := l.operandsOf(in), l.sizes[in.first:]
	for k, operand := range operands {
		if k%2 == 0 {
			story = append(story, 0)
		}
		story[len(story)-1] |= (modeBases[operand.mode] + min(sizes[k], 3)) << (k % 2 * 4)
	}
	for k, operand := range operands {
		number := l.encoded(operand, end)
		for shift := int(sizes[k]) - 1; shift >= 0; shift-- {
			story = append(story, byte(number>>(shift*8)))
		}
	}
	return story
}
