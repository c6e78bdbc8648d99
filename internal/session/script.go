package session

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"pag/internal/source"
)

// script reads plain mode's input, as any editor saved it. It may be a conversation, and so cannot be decoded whole as a
// source is: it never reads past the line that is wanted.
type script struct {
	in    *bufio.Reader
	begun bool
}

func newScript(in io.Reader) *script { return &script{in: bufio.NewReaderSize(in, bufferSize)} }

// readLine returns the next line in UTF-8, without its ending. It is valid until the next call.
func (s *script) readLine() ([]byte, error) {
	if !s.begun {
		if err := s.begin(); err != nil {
			return nil, err
		}
	}
	line, err := s.in.ReadSlice('\n')
	switch {
	case errors.Is(err, bufio.ErrBufferFull):
		return nil, ErrLongLine
	case err != nil && (len(line) == 0 || !errors.Is(err, io.EOF)):
		return nil, err
	case line[0] == source.EndOfFile[0]:
		return nil, io.EOF
	case err != nil && bytes.ContainsRune(line, '\r'): // with no LF to the end, lines end in CR
		s.in.Reset(strings.NewReader(source.Decode(line)))
		return s.readLine()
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

// begin deals with UTF-16, in which the byte of a newline does not end a line. No other text begins as its mark does.
func (s *script) begin() error {
	s.begun = true
	if first, err := s.in.Peek(1); err != nil || first[0] < 0xfe {
		return err
	}
	if mark, _ := s.in.Peek(2); string(mark) == "\xff\xfe" || string(mark) == "\xfe\xff" {
		decoder := unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder()
		s.in = bufio.NewReaderSize(decoder.Reader(s.in), bufferSize)
	}
	return nil
}
