package session

import (
	"fmt"
	"io"
)

// Plain is the console of plain mode, for scripts and pipes. It never waits for a key or a clock.
type Plain struct {
	*Printer
	in     *script
	errors io.Writer
	// pending is a read that goes on in the background, so that an input from outside can end the wait for it.
	pending chan lineRead
}

type lineRead struct {
	line []byte
	err  error
}

// NewPlain returns a console that reads lines from in and writes text to out. Call [Plain.Close] when play is over.
func NewPlain(in io.Reader, out, errors io.Writer) *Plain {
	p := &Plain{Printer: NewPrinter(out), errors: errors}
	p.in = newScript(flushingReader{in, p})
	return p
}

// flushingReader flushes the output only when a read might block. That is often enough for another program to
// converse with pag, and rare enough to cost nothing.
type flushingReader struct {
	in      io.Reader
	console *Plain
}

func (r flushingReader) Read(buffer []byte) (int, error) {
	if r.console.pending == nil { // a read in the background must leave the printer alone
		if err := r.console.Flush(); err != nil {
			return 0, err
		}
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
	var in Input
	var err error
	if wait.Outside == nil {
		in.Text, err = p.in.readLine()
	} else {
		in, err = p.readLineOr(wait.Outside)
	}
	if err == nil && in.Kind == Typed && wait.For != Key {
		p.Echo(in.Text)
	}
	return in, err
}

func (p *Plain) readLineOr(outside <-chan Input) (Input, error) {
	if err := p.Flush(); err != nil {
		return Input{}, err
	}
	if p.pending == nil {
		p.pending = make(chan lineRead, 1)
		go func() {
			line, err := p.in.readLine()
			p.pending <- lineRead{line, err}
		}()
	}
	select {
	case read := <-p.pending:
		p.pending = nil
		return Input{Text: read.line}, read.err
	case in := <-outside:
		p.EndLine()
		return in, nil
	}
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
