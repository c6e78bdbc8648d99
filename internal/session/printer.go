package session

import (
	"bufio"
	"bytes"
	"io"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/source"
)

// Printer writes what a game shows as plain text, with no wrapping, styles or escape codes. Plain mode, transcripts
// and recorded play-throughs all read alike because they all use it.
type Printer struct {
	out     *bufio.Writer
	midLine bool
	view    []byte // the last one printed
}

// NewPrinter returns a printer that holds its text until it has plenty, or until [Printer.Flush].
func NewPrinter(w io.Writer) *Printer { return &Printer{out: bufio.NewWriterSize(w, bufferSize)} }

const bufferSize = 64 << 10

// Print writes text as it is.
func (p *Printer) Print(text []byte) {
	if len(text) > 0 {
		_, _ = p.out.Write(text) // the writer keeps its first error for Flush
		p.midLine = text[len(text)-1] != '\n'
	}
}

// View writes the room view on lines of its own, if it has changed or is forced.
func (p *Printer) View(text []byte, forced bool) {
	if forced || !bytes.Equal(text, p.view) {
		p.view = append(p.view[:0], text...)
		p.EndLine()
		p.Print(text)
		p.EndLine()
	}
}

// Notify ends the line when the screen is cleared. Plain text has no form for any other event.
func (p *Printer) Notify(event engine.Event) {
	if event.Kind == ir.EventClear {
		p.EndLine()
	}
}

// Note writes pag's own words on lines of their own.
func (p *Printer) Note(text string) {
	p.EndLine()
	p.Echo([]byte(text))
}

// Echo writes a line that the player typed, less any control characters, and ends it.
func (p *Printer) Echo(line []byte) {
	if !isPrintableASCII(line) {
		line = []byte(source.WithoutControls(string(line)))
	}
	_, _ = p.out.Write(line)
	p.midLine = true
	p.EndLine()
}

// EndLine ends the current line, if it has text.
func (p *Printer) EndLine() {
	if p.midLine {
		_ = p.out.WriteByte('\n')
		p.midLine = false
	}
}

// Flush writes what is held, and returns the first error that any write met.
func (p *Printer) Flush() error { return p.out.Flush() }

func isPrintableASCII(text []byte) bool {
	for _, b := range text {
		if b < ' ' || b > '~' {
			return false
		}
	}
	return true
}
