package asm_test

import (
	"bytes"
	"encoding/binary"
	"strings"
	"testing"

	"pag/vm/asm"
)

func word(story []byte, address uint32) uint32 { return binary.BigEndian.Uint32(story[address:]) }

// The offsets of the header's fields.
const ramStart, extStart, endMem, startFunction, decodingTable, checksum = 8, 12, 16, 24, 28, 32

// assemble returns a story whose one function has two locals, and the code of that function.
func assemble(write func(*asm.Program)) (story, code []byte) {
	p := asm.NewProgram(false)
	p.Function(p.NewLabel())
	p.NeedLocals(2)
	write(p)
	story = p.Story()
	header := []byte{0xC1, 4, 2, 0, 0}
	code, _ = bytes.CutPrefix(story[word(story, startFunction):word(story, decodingTable)], header)
	return story, code
}

func TestEncodings(t *testing.T) {
	for name, c := range map[string]struct {
		write func(*asm.Program)
		want  string
	}{
		"constants": {func(p *asm.Program) {
			p.Emit(asm.Add, asm.Const(127), asm.Const(128), asm.Discard)
			p.Emit(asm.Sub, asm.Const(-32768), asm.Const(32768), asm.Stack)
		}, "\x10\x21\x00\x7f\x00\x80" + "\x11\x32\x08\x80\x00\x00\x00\x80\x00"},
		"memory and locals": {func(p *asm.Program) {
			buffer, variable := p.Buffer("last", 1), p.Variable("first", 64)
			p.Emit(asm.CallF+1, asm.Memory(variable, 252), asm.Local(1), asm.Memory(buffer, 0))
		}, "\x81\x61\x9d\x0e\xfc\x04\x01\x00"},
		"branches": {func(p *asm.Program) {
			top, end := p.NewLabel(), p.NewLabel()
			p.MarkLoop(top)
			p.Emit(asm.Jz, asm.Stack, asm.To(end))
			p.Emit(asm.Jz.Negated(), asm.Stack, asm.To(asm.ReturnZero))
			p.Emit(asm.Jz, asm.Stack, asm.To(asm.ReturnOne))
			p.Emit(asm.Jump, asm.To(top))
			p.Mark(end)
		}, "\x22\x18\x0a" + "\x23\x08" + "\x22\x18\x01" + "\x20\x01\xf7"},
		"needless code": {func(p *asm.Program) {
			next := p.NewLabel()
			p.Emit(asm.Jump, asm.To(next))
			p.Emit(asm.StreamChar, asm.Const('x'))
			p.Mark(next)
			p.Emit(asm.Quit)
			p.Mark(p.NewLabel())
			p.Emit(asm.StreamChar, asm.Const('y'))
		}, "\x81\x20"},
	} {
		if _, code := assemble(c.write); string(code) != c.want {
			t.Errorf("%s: the code is % x, want % x", name, code, c.want)
		}
	}
}

func TestHeader(t *testing.T) {
	story, _ := assemble(func(p *asm.Program) { p.Buffer("big", 1000) })
	size := uint32(len(story))
	if string(story[:4]) != "Glul" || size%256 != 0 || word(story, ramStart) != size || word(story, extStart) != size ||
		word(story, endMem) != size+4096 {
		t.Errorf("a story of %d bytes has the header % x", size, story[:36])
	}
	sum := -word(story, checksum)
	for address := uint32(0); address < size; address += 4 {
		sum += word(story, address)
	}
	if sum != word(story, checksum) {
		t.Errorf("the checksum is %x, want %x", word(story, checksum), sum)
	}
}

// decompress reads a compressed string as the specification says.
func decompress(story []byte, address uint32) string {
	var text strings.Builder
	root := word(story, word(story, decodingTable)+8)
	for node, bit := root, 8*(address+1); ; {
		switch story[node] {
		case 0:
			node = word(story, node+1+4*uint32(story[bit/8]>>(bit%8)&1))
			bit++
			continue
		case 2:
			text.WriteRune(rune(story[node+1]))
		case 4:
			text.WriteRune(rune(word(story, node+1)))
		default:
			return text.String()
		}
		node = root
	}
}

func TestTextsAreSharedAndCompressed(t *testing.T) {
	// Fibonacci frequencies make the deepest tree.
	var skewed strings.Builder
	for letter, a, b := 'a', 1, 1; letter <= 'z'; letter, a, b = letter+1, b, a+b {
		skewed.WriteString(strings.Repeat(string(letter), a))
	}
	texts := []string{"", "señal ♪ 🗝\n", skewed.String(), "señal ♪ 🗝\n"}
	story, _ := assemble(func(p *asm.Program) {
		var addresses []asm.Operand
		for _, text := range texts {
			addresses = append(addresses, asm.Address(p.Text(text), 0))
		}
		p.Words("texts", addresses)
	})
	const table = 36
	for i, want := range texts {
		if got := decompress(story, word(story, table+4*uint32(i))); got != want {
			t.Errorf("text %d reads %.40q, want %.40q", i, got, want)
		}
	}
	if word(story, table+4) != word(story, table+12) || len(story) > skewed.Len()/2 {
		t.Errorf("a text is stored twice, or the story's %d bytes are not compressed", len(story))
	}
}

func TestSourceKeepsAnyTextInsideItsComment(t *testing.T) {
	p := asm.NewProgram(true)
	p.Function(p.NewLabel())
	p.Comment("one\n\tquit\r\x1b" + strings.Repeat("long ", 10000))
	p.Emit(asm.StreamStr, asm.Address(p.Text("a\nb; c"), 0))
	p.Emit(asm.Copy, asm.Local(2), asm.Memory(p.Variable("año: 1.b", 2), 4))
	p.Buffer("first", 3)
	p.Emit(asm.Return, asm.Address(p.Buffer("second", 1), 4))
	text := string(p.Source())
	for _, want := range []string{
		":main\n\tdc.b 193 0 0\n; one  quit  long",
		"\t; \"a\\nb; c\"\n\tcopy {8} (:a_o__1_b_5:4)\n\treturn :buffers:16\n",
	} {
		if !strings.Contains(text, want) || len(text) > 2000 {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}
