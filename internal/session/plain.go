package session

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"pag/internal/source"
)

// Plain is the console of plain mode, for scripts and pipes. It never waits for a key or a clock.
type Plain struct {
	*Printer
	in     *bufio.Reader
	errors io.Writer
}

// NewPlain returns a console that reads lines from in and writes text to out. Call [Plain.Close] when play is over.
func NewPlain(in io.Reader, out, errors io.Writer) *Plain {
	printer := NewPrinter(out)
	return &Plain{printer, bufio.NewReaderSize(flushingReader{in, printer}, bufferSize), errors}
}

// flushingReader flushes the output only when a read might block. That is often enough for another program to
// converse with pag, and rare enough to cost nothing.
type flushingReader struct {
	in  io.Reader
	out *Printer
}

func (r flushingReader) Read(buffer []byte) (int, error) {
	if err := r.out.Flush(); err != nil {
		return 0, err
	}
	return r.in.Read(buffer)
}

// Read takes the next line, if the wait needs one.
func (p *Plain) Read(wait Wait) (Input, error) {
	switch wait.For {
	case AnyKey:
		p.EndLine()
		return Input{Kind: Pressed}, nil
	case Epilogue, Farewell:
		return Input{}, io.EOF
	}
	line, err := p.readLine()
	if err == nil && wait.For != Key {
		p.Echo(line)
	}
	return Input{Text: line}, err
}

func (p *Plain) readLine() ([]byte, error) {
	line, err := p.in.ReadSlice('\n')
	switch {
	case errors.Is(err, bufio.ErrBufferFull):
		return nil, ErrLongLine
	case err != nil && (len(line) == 0 || !errors.Is(err, io.EOF)):
		return nil, err
	}
	line = bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r"))
	if !isPrintableASCII(line) {
		line = []byte(source.Decode(line))
	}
	if isTooLong(line) {
		return nil, ErrLongLine
	}
	return line, nil
}

// Warn writes to the error stream.
func (p *Plain) Warn(text string) {
	_ = p.Flush() // the next read reports a failure
	fmt.Fprintln(p.errors, text)
}

// Playing reports false: there is no sound.
func (p *Plain) Playing(int32) bool { return false }

// Close ends the last line and writes what is held.
func (p *Plain) Close() error {
	p.EndLine()
	return p.Flush()
}
