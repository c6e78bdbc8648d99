// Package asm holds a Glulx program in symbolic form, and writes it out in two ways.
//
// A [Program] is built by appending functions, instructions, tables, variables and texts, which refer to each other by
// [Label]. [Program.Story] lays it out as a story file, giving each operand its shortest encoding. [Program.Source]
// writes the same program for the glulxa assembler.
//
// Memory is laid out as below. No RAM is stored in the story file: it all starts as zeros.
//
//	ROM: header, tables, code, the Huffman tree, compressed texts
//	RAM: variables, then buffers
package asm

import "slices"

// Label names an address, which is known only once the program is laid out.
type Label int32

// Labels that have no address.
const (
	// NoLabel is the zero Label.
	NoLabel Label = iota
	// ReturnZero and ReturnOne are targets for a branch, which then returns from the function.
	ReturnZero
	ReturnOne
	numSpecialLabels
)

// mode is how an operand is addressed.
type mode uint8

const (
	constantMode mode = iota
	memoryMode
	localMode
	stackMode
	branchMode
)

// Operand is what an instruction reads or writes, or a word of a table.
type Operand struct {
	mode  mode
	label Label
	value int32 // added to the label's address, if there is a label
}

var (
	// Stack pops when it is read, and pushes when it is written.
	Stack = Operand{mode: stackMode}
	// Discard throws away what is written to it.
	Discard = Const(0)
)

// Const is a number.
func Const(value int32) Operand { return Operand{value: value} }

// Address is the number of a byte, some way past a label.
func Address(label Label, offset int32) Operand { return Operand{label: label, value: offset} }

// Memory is the word that starts some way past the label of a variable or a buffer.
func Memory(label Label, offset int32) Operand { return Operand{memoryMode, label, offset} }

// Local is one of the running function's locals, counted from 0.
func Local(slot int) Operand { return Operand{mode: localMode, value: int32(slot) * WordSize} }

// To is where a branch goes.
func To(label Label) Operand { return Operand{mode: branchMode, label: label} }

// Number returns the operand's value, if it is a [Const].
func (o Operand) Number() (int32, bool) { return o.value, o.mode == constantMode && o.label == NoLabel }

// IsMemory reports whether the operand is a [Memory].
func (o Operand) IsMemory() bool { return o.mode == memoryMode }

// IsLocal reports whether the operand is a [Local].
func (o Operand) IsLocal() bool { return o.mode == localMode }

// WordSize is the number of bytes in a word.
const WordSize = 4

// instruction is an opcode with its operands, or one of the markers in opcode.go.
type instruction struct {
	op    Op
	count uint8
	// first is the index of the first operand. A marker keeps its label, locals or comment here instead.
	first int32
}

// table is constant data: either bytes, or words that may be addresses.
type table struct {
	label Label
	bytes []byte
	words []Operand
}

// space is a stretch of RAM.
type space struct {
	label Label
	size  int32
}

// Program is a Glulx program. Its first function is the one that the interpreter starts.
type Program struct {
	// StackSize is how many bytes of stack the program needs.
	StackSize int32

	code      []instruction
	operands  []Operand
	tables    []table
	variables []space
	buffers   []space
	texts     []text
	textLabel map[string]Label

	used  []bool // by label: whether an operand refers to it
	names map[Label]string

	commented bool
	comments  []string

	function    int  // the index in code of the current function's header
	unreachable bool // nothing can run the next instruction
}

// NewProgram returns an empty program. It keeps its comments only if it is commented.
func NewProgram(commented bool) *Program {
	return &Program{
		textLabel: map[string]Label{},
		used:      make([]bool, numSpecialLabels),
		names:     map[Label]string{},
		commented: commented,
	}
}

// Grow makes room for about so many more instructions.
func (p *Program) Grow(instructions int) {
	const usualOperands = 2
	p.code, p.operands = slices.Grow(p.code, instructions), slices.Grow(p.operands, usualOperands*instructions)
}

// NewLabel returns a label that has no place yet.
func (p *Program) NewLabel() Label {
	p.used = append(p.used, false)
	return Label(len(p.used) - 1)
}

// NamedLabel returns a new label, which shows a name in the assembler text. Names may repeat.
func (p *Program) NamedLabel(name string) Label {
	label := p.NewLabel()
	if p.commented {
		p.names[label] = name
	}
	return label
}

// Used reports whether anything so far refers to a label.
func (p *Program) Used(label Label) bool { return p.used[label] }

// Function starts a function, whose arguments arrive in its first locals.
func (p *Program) Function(label Label) {
	p.code = append(p.code, instruction{op: labelMarker, first: int32(label)}, instruction{op: functionMarker})
	p.function, p.unreachable = len(p.code)-1, false
}

// NeedLocals makes sure that the current function has at least so many locals.
func (p *Program) NeedLocals(count int) {
	header := &p.code[p.function]
	header.first = max(header.first, int32(count))
}

// Mark puts a label on the next instruction. All branches to it must come before; for a loop, see [Program.MarkLoop].
func (p *Program) Mark(label Label) {
	if !p.used[label] {
		return
	}
	if last := len(p.code) - 1; p.code[last].op == Jump && p.operands[p.code[last].first] == To(label) {
		p.code, p.operands = p.code[:last], p.operands[:p.code[last].first]
	}
	p.code = append(p.code, instruction{op: labelMarker, first: int32(label)})
	p.unreachable = false
}

// MarkLoop puts a label on the next instruction, for branches that may come later.
func (p *Program) MarkLoop(label Label) {
	p.used[label] = true
	p.Mark(label)
}

// Reachable reports whether the next instruction could ever run.
func (p *Program) Reachable() bool { return !p.unreachable }

// Emit appends an instruction to the current function, unless it could never run.
func (p *Program) Emit(op Op, operands ...Operand) {
	if p.unreachable {
		return
	}
	p.code = append(p.code, instruction{op, uint8(len(operands)), int32(len(p.operands))})
	p.operands = append(p.operands, operands...)
	p.use(operands)
	p.unreachable = op.endsFlow()
}

func (p *Program) use(operands []Operand) {
	for _, operand := range operands {
		p.used[operand.label] = true
	}
}

func (p *Program) operandsOf(in instruction) []Operand {
	return p.operands[in.first : in.first+int32(in.count)]
}

// Commented reports whether the program keeps comments, and so whether they are worth making.
func (p *Program) Commented() bool { return p.commented }

// Comment puts a remark before the next instruction.
func (p *Program) Comment(comment string) {
	if p.commented {
		p.code = append(p.code, instruction{op: commentMarker, first: int32(len(p.comments))})
		p.comments = append(p.comments, comment)
	}
}

// Bytes adds a table of bytes to ROM.
func (p *Program) Bytes(name string, bytes []byte) Label {
	label := p.NamedLabel(name)
	p.tables = append(p.tables, table{label: label, bytes: bytes})
	return label
}

// Words adds a table of numbers and addresses to ROM.
func (p *Program) Words(name string, words []Operand) Label {
	label := p.NamedLabel(name)
	p.tables = append(p.tables, table{label: label, words: words})
	p.use(words)
	return label
}

// Variable reserves words of RAM, straight after the last variable. The first 64 words have the shortest operands.
func (p *Program) Variable(name string, words int) Label { return p.reserve(&p.variables, name, words) }

// Buffer reserves words of RAM after all the variables, so that its size does not lengthen their operands.
func (p *Program) Buffer(name string, words int) Label { return p.reserve(&p.buffers, name, words) }

func (p *Program) reserve(spaces *[]space, name string, words int) Label {
	label := p.NamedLabel(name)
	*spaces = append(*spaces, space{label, int32(words) * WordSize})
	return label
}

// Text adds a compressed text to ROM, for StreamStr. Equal texts share one label.
func (p *Program) Text(content string) Label {
	label, known := p.textLabel[content]
	if !known {
		label = p.NewLabel()
		p.textLabel[content] = label
		p.texts = append(p.texts, text{label, content})
	}
	return label
}
