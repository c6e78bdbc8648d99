package asm

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// What glulxa can read.
const (
	itemsPerLine  = 8
	longestName   = 48
	longestRemark = 200
	treeLabel     = ":string_decoding_table"
	buffersLabel  = ":buffers"
)

// sourceWriter writes a program as glulxa's assembler text.
type sourceWriter struct {
	*Program
	out bytes.Buffer
	// bufferOffsets says where each buffer is. They lie past the end of the file, where glulxa cannot put a label.
	bufferOffsets map[Label]int32
	contents      map[Label]string // of the texts
	main          Label
}

// Source returns the program as text for the glulxa assembler. The story that glulxa makes of it behaves like
// [Program.Story], and is larger because glulxa gives every address four bytes.
func (p *Program) Source() []byte {
	w := &sourceWriter{
		Program: p, bufferOffsets: map[Label]int32{}, contents: map[Label]string{}, main: p.firstFunction(),
	}
	var buffersSize int32
	for _, buffer := range p.buffers {
		w.bufferOffsets[buffer.label] = buffersSize
		buffersSize += buffer.size
	}
	for _, text := range p.texts {
		w.contents[text.label] = text.content
	}
	w.line("\tstack %d\n\text %d\n\n\tsection code", roundUpToPage(p.StackSize), roundUpToPage(buffersSize))
	w.writeCode()
	w.line("\n\tsection data")
	w.writeTables()
	w.writeTexts()
	w.line("\n\tsection vdata")
	for _, variable := range p.variables {
		w.line("%s\tds.b %d", w.name(variable.label), variable.size)
	}
	w.line("%s\tds.b %d", buffersLabel, WordSize)
	for _, buffer := range p.buffers {
		w.remark(fmt.Sprintf("%s is %s", w.address(buffer.label, 0), p.names[buffer.label]))
	}
	return w.out.Bytes()
}

func (w *sourceWriter) line(format string, args ...any) { fmt.Fprintf(&w.out, format+"\n", args...) }

func (w *sourceWriter) remark(text string) { w.line("; %s", oneLine(text)) }

// oneLine makes any text fit in a comment.
func oneLine(text string) string {
	printable := strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, text)
	return fmt.Sprintf("%.*s", longestRemark, strings.TrimRight(printable, " "))
}

// name spells a label. Its number keeps it apart from others of the same name.
func (w *sourceWriter) name(label Label) string {
	if label == w.main {
		return ":main"
	}
	name, named := w.names[label]
	if !named {
		return ":L" + strconv.Itoa(int(label))
	}
	name = strings.Map(func(r rune) rune {
		if r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return r
		}
		return '_'
	}, name)
	return fmt.Sprintf(":%.*s_%d", longestName, name, label)
}

func (w *sourceWriter) address(label Label, offset int32) string {
	if label == NoLabel {
		return strconv.Itoa(int(offset))
	}
	name := w.name(label)
	if start, isBuffer := w.bufferOffsets[label]; isBuffer {
		name, offset = buffersLabel, start+offset
	}
	if offset == 0 {
		return name
	}
	return name + ":" + strconv.Itoa(int(offset))
}

func (w *sourceWriter) operand(o Operand) string {
	switch {
	case o.mode == stackMode:
		return "(sp)"
	case o.mode == localMode:
		return "{" + strconv.Itoa(int(o.value)) + "}"
	case o.mode == memoryMode:
		return "(" + w.address(o.label, o.value) + ")"
	case o.mode == branchMode && o.label < numSpecialLabels:
		return strconv.Itoa(int(o.label - ReturnZero))
	}
	return w.address(o.label, o.value)
}

func (w *sourceWriter) writeCode() {
	for i, in := range w.code {
		switch in.op {
		case labelMarker:
			if i+1 < len(w.code) && w.code[i+1].op == functionMarker {
				w.line("")
			}
			w.line("%s", w.name(Label(in.first)))
		case functionMarker:
			w.writeBytes(appendFunctionHeader(nil, in.first))
		case commentMarker:
			w.remark(w.comments[in.first])
		default:
			w.writeInstruction(in)
		}
	}
}

func (w *sourceWriter) writeInstruction(in instruction) {
	w.out.WriteString("\t" + in.op.String())
	for _, operand := range w.operandsOf(in) {
		w.out.WriteString(" " + w.operand(operand))
	}
	if in.op == StreamStr {
		if content, isText := w.contents[w.operands[in.first].label]; isText {
			w.out.WriteString("\t; " + oneLine(fmt.Sprintf("%.60q", content)))
		}
	}
	w.line("")
}

func (w *sourceWriter) writeBytes(data []byte) {
	for row := range slices.Chunk(data, itemsPerLine) {
		w.out.WriteString("\tdc.b")
		for _, b := range row {
			w.out.WriteString(" " + strconv.Itoa(int(b)))
		}
		w.out.WriteByte('\n')
	}
}

func (w *sourceWriter) writeTables() {
	for _, table := range w.tables {
		w.line("%s", w.name(table.label))
		w.writeBytes(table.bytes)
		for row := range slices.Chunk(table.words, itemsPerLine) {
			w.out.WriteString("\tdc.l")
			for _, word := range row {
				w.out.WriteString(" " + w.operand(word))
			}
			w.line("")
		}
	}
}

func (w *sourceWriter) writeTexts() {
	h := newHuffman(w.texts)
	w.line("%s\n\tdc.l %d %d %s:%d", treeLabel, h.size, len(h.nodes), treeLabel, treeHeaderSize)
	for _, node := range h.nodes {
		if node.children == nil {
			w.writeBytes(node.appendTo(nil, 0))
			continue
		}
		w.writeBytes([]byte{branchNode})
		w.line("\tdc.l %s:%d %[1]s:%[3]d", treeLabel, node.children[0].offset, node.children[1].offset)
	}
	for _, text := range w.texts {
		w.line("%s\t; %s", w.name(text.label), oneLine(strconv.Quote(text.content)))
		w.writeBytes(h.appendText(nil, text.content))
	}
}
