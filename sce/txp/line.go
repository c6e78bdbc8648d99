package txp

import (
	"sort"
	"unicode/utf8"

	"pag/internal/source"
)

// Line is one line for the compiler to read.
type Line struct {
	// Text has no line ending.
	Text string
	// File and Number say where the author wrote it. The lines of a macro are all on the line that uses it.
	File   *source.File
	Number int32
	// Faulty says that an error cut the line short, so that what it lacks is no news.
	Faulty bool

	history *history // nil if Text is as the author wrote it
}

// history is how a line's Text came about.
type history struct {
	written string // the line with its macros expanded and its names still in place
	edits   []edit // in order
	call    call
}

// edit says that written[from:to] became Text[start:end].
type edit struct{ from, to, start, end int32 }

// call is the outermost use of a macro on a line. All that is written from offset on came out of it.
type call struct {
	macro  string
	offset int
	column int32
}

// Written returns what the author wrote for Text[start:end], which must be whole tokens.
func (l *Line) Written(start, end int) string {
	if l.history == nil {
		return l.Text[start:end]
	}
	return l.history.written[l.history.offset(start):l.history.offset(end)]
}

// Macro returns the name of the macro that Text[offset] came out of, or "".
func (l *Line) Macro(offset int) string {
	if l.history == nil || l.history.offset(offset) < l.history.call.offset {
		return ""
	}
	return l.history.call.macro
}

// Pos returns the place of Text[offset] in the author's file.
func (l *Line) Pos(offset int) source.Pos {
	before, column := l.before(offset)
	return source.Pos{File: l.File, Line: l.Number, Column: column + int32(utf8.RuneCountInString(before))}
}

// before places Text[offset]: it comes after some text that the author wrote from a column on.
func (l *Line) before(offset int) (text string, column int32) {
	h := l.history
	switch {
	case h == nil:
		return l.Text[:offset], 1
	case l.Macro(offset) != "":
		return "", h.call.column
	}
	return h.written[:h.offset(offset)], 1
}

// offset turns an offset in Text into one in written.
func (h *history) offset(inText int) int {
	next := sort.Search(len(h.edits), func(i int) bool { return int(h.edits[i].start) > inText })
	if next == 0 {
		return inText
	}
	last := h.edits[next-1]
	if inText < int(last.end) {
		return int(last.from)
	}
	return inText - int(last.end) + int(last.to)
}

// Locator is [Line.Pos] for a caller that asks for many places. It counts characters from the place before, so that a
// long line takes linear time. The zero value is ready to use.
type Locator struct {
	line *Line
	// before is the start of the line up to the last place, and characters is its length.
	before     string
	characters int
}

// Pos returns the place of line.Text[offset] in the author's file.
func (c *Locator) Pos(line *Line, offset int) source.Pos {
	before, column := line.before(offset)
	switch {
	case c.line != line || before == "":
		c.characters = utf8.RuneCountInString(before)
	case len(before) >= len(c.before):
		c.characters += utf8.RuneCountInString(before[len(c.before):])
	default:
		c.characters -= utf8.RuneCountInString(c.before[len(before):])
	}
	c.line, c.before = line, before
	return source.Pos{File: line.File, Line: line.Number, Column: column + int32(c.characters)}
}
