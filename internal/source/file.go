// Package source reads a game's files, and says where in them something is wrong.
//
// A [Loader] finds and decodes the files of one game. A [Pos] is a place in one of them, and [Diagnostics] collects
// the errors and warnings of every stage, so that one run reports them all.
package source

import (
	"bytes"
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// File is one decoded source file.
type File struct {
	// Name is the path as the user would write it.
	Name string
	// Text is UTF-8 with composed accents. Its lines end in LF, but the last may have no ending.
	Text string

	split sync.Once
	lines []string
}

// NewFile decodes the bytes of a file.
func NewFile(name string, data []byte) *File { return &File{Name: name, Text: Decode(data)} }

// Line returns line n, counted from 1, without its ending. It is empty if there is no such line.
func (f *File) Line(n int) string {
	f.split.Do(func() { f.lines = strings.Split(f.Text, "\n") })
	if n < 1 || n > len(f.lines) {
		return ""
	}
	return f.lines[n-1]
}

// EndOfFile is Ctrl-Z. CP/M and DOS editors left junk after it.
const EndOfFile = "\x1a"

// Decode turns a text file, as any editor saved it, into the form of [File.Text].
func Decode(data []byte) string {
	var fallback encoding.Encoding = charmap.Windows1252
	if content, _, _ := bytes.Cut(data, []byte(EndOfFile)); utf8.Valid(content) {
		fallback = unicode.UTF8
	}
	// These decoders replace what they cannot read, and so never fail.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(fallback.NewDecoder()), data)
	text, _, _ := strings.Cut(string(decoded), EndOfFile)
	return norm.NFC.String(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"))
}

// Pos is a place in a file. Lines and columns count from 1, and a column counts characters. A zero Line stands for
// the file as a whole.
type Pos struct {
	File         *File
	Line, Column int32
}

// String returns the place as file:line:column.
func (p Pos) String() string {
	switch {
	case p.File == nil:
		return ""
	case p.Line == 0:
		return p.File.Name
	}
	return fmt.Sprintf("%s:%d:%d", p.File.Name, p.Line, max(p.Column, 1))
}

// SourceLine returns the whole line that the place is on.
func (p Pos) SourceLine() string {
	if p.File == nil {
		return ""
	}
	return p.File.Line(int(p.Line))
}
