package term

import (
	"bufio"
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"
)

// The escape codes that the screen sends, other than those of a look.
const (
	eraseRow  = "\r\x1b[K"
	cursorUp  = "\x1b[A"
	eraseAll  = "\x1b[H\x1b[J"
	plainLook = "\x1b[m"
)

const tabStop = 8

// widths counts accented letters as one column, whatever the locale.
var widths = &runewidth.Condition{EastAsianWidth: false, StrictEmojiNeutral: true}

// cell is one character on a row.
type cell struct {
	r     rune
	width int
	look  look
}

// screen lays text out in rows. It holds the unfinished row back until that is full or the player has to see it, since
// its last word may yet move to the next.
type screen struct {
	out     *bufio.Writer
	options Options
	// columns and rows are the terminal's size, or 0 if that is unknown. Text is wrapped at width.
	columns, rows, width int

	row   []cell
	used  int // the columns that row takes
	shown int // how many of its cells are on the terminal
	// indent is how far the rows of a wrapped line are set in.
	indent int
	// afterText says that the last finished row was not blank.
	afterText bool

	// unread says that text has come since the player last acted, and pageRows counts the rows since a pause.
	unread   bool
	pageRows int
	// more is called when one more row would push unread text off the top, unless unpaged is set.
	more    func()
	unpaged bool
}

func newScreen(out io.Writer, options Options, more func()) *screen {
	const bufferSize = 64 << 10
	s := &screen{out: bufio.NewWriterSize(out, bufferSize), options: options, more: more}
	s.resize(0, 0)
	return s
}

func (s *screen) resize(columns, rows int) {
	s.columns, s.rows = columns, rows
	available := columns
	if s.options.Plain && columns > 1 {
		available-- // a dumb terminal starts a new row as soon as its last column is written
	}
	available = cmp.Or(available, s.options.Width, DefaultWidth)
	s.width = min(available, cmp.Or(s.options.Width, available))
}

// movable reports whether the cursor may be moved, and text that has been shown erased.
func (s *screen) movable() bool { return !s.options.Plain && s.columns > 0 }

// send writes to the terminal. The writer keeps its first error for flush.
func (s *screen) send(text string) { _, _ = s.out.WriteString(text) }

func (s *screen) flush() error { return s.out.Flush() }

func (s *screen) ring() { s.send("\a") }

// write adds text, less anything that a terminal could take for a command.
func (s *screen) write(text string, look look) {
	for _, r := range text {
		switch {
		case r == '\n':
			s.endRow()
		case r == '\t':
			s.write(strings.Repeat(" ", tabStop-s.used%tabStop), look)
		case r == ' ':
			if s.used <= s.width { // spaces past the edge come to nothing, but one marks the end of the word
				s.add(cell{r, 1, look})
			}
		case isShowable(r):
			s.add(cell{r, widths.RuneWidth(r), look})
			s.unread = true
			for s.used > s.width && len(s.row) > 1 {
				s.wrap()
			}
		}
	}
}

// writeHanging writes a line that may be part of a table. It wraps within its last column, which moves to the next row
// if the others leave it too little room.
func (s *screen) writeHanging(line string, look look) {
	if gap := strings.LastIndex(line, "  "); gap >= 0 {
		s.indent = widths.StringWidth(line[:gap+2])
		if s.indent >= s.width*2/3 && widths.StringWidth(line) > s.width {
			s.indent = 0
			s.write(strings.TrimRight(line[:gap], " ")+"\n", look)
			line, s.indent = line[gap:], 2
		}
	}
	s.write(line, look)
	s.indent = 0
}

func isShowable(r rune) bool {
	if r <= unicode.MaxLatin1 {
		return !unicode.IsControl(r)
	}
	return !unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

func (s *screen) add(cells ...cell) {
	s.row = append(s.row, cells...)
	for _, c := range cells {
		s.used += c.width
	}
}

// wrap ends a row that is too long, and starts the next with the rest.
func (s *screen) wrap() {
	cut := s.breakPoint()
	if !s.movable() {
		cut = max(cut, s.shown)
	}
	rest := s.row[cut:]
	for len(rest) > 0 && rest[0].r == ' ' {
		rest = rest[1:]
	}
	s.row = slices.Clip(s.row[:cut])
	s.endRow()
	if s.indent < s.width*2/3 {
		s.add(slices.Repeat([]cell{{' ', 1, ""}}, s.indent)...)
	}
	s.add(rest...)
	s.unread = true
}

// breakPoint returns how many cells stay on a row that is too long: whole words, if even one fits. Scripts of wide
// characters have no spaces, and may break anywhere.
func (s *screen) breakPoint() int {
	words, fitting, used, hasText := 0, 1, 0, false
	for i, c := range s.row {
		if hasText && c.width > 0 && (c.r == ' ' || s.row[i-1].r == ' ' || c.width > 1 || s.row[i-1].width > 1) {
			words = i
		}
		if used += c.width; used > s.width {
			break
		}
		fitting, hasText = i+1, hasText || c.r != ' '
	}
	return cmp.Or(words, fitting)
}

// endRow finishes the row, even an empty one.
func (s *screen) endRow() {
	for len(s.row) > 0 && s.row[len(s.row)-1].r == ' ' {
		s.row = s.row[:len(s.row)-1]
	}
	if s.shown > len(s.row) && s.movable() {
		s.erase()
	}
	if s.rows > 1 && s.pageRows >= s.rows-1 && s.movable() && s.unread && !s.unpaged {
		s.turnPage()
	}
	s.showRow()
	s.send("\n")
	s.afterText = len(s.row) > 0
	s.dropRow()
	s.pageRows++
}

// turnPage lends the bottom row to the pause after a screenful.
func (s *screen) turnPage() {
	s.erase()
	row := s.dropRow()
	s.more()
	s.erase()
	s.restoreRow(row)
	s.pageRows, s.unread = 0, s.unread || len(row) > 0
}

// endLine finishes the row, unless it is empty.
func (s *screen) endLine() {
	if len(s.row) > 0 {
		s.endRow()
	}
}

// endParagraph leaves one blank row after the text so far.
func (s *screen) endParagraph() {
	if s.endLine(); s.afterText {
		s.endRow()
	}
}

// echo finishes the row with a line that the player typed, and so need not read.
func (s *screen) echo(text string, look look) {
	unread, unpaged := s.unread, s.unpaged
	s.unpaged = true
	s.write(text+"\n", look)
	s.unread, s.unpaged = unread, unpaged
}

// showRow puts the rest of the unfinished row on the terminal.
func (s *screen) showRow() {
	end := len(s.row)
	if s.used > s.width && end > 0 && s.row[end-1].r == ' ' {
		end--
	}
	var current look
	for ; s.shown < end; s.shown++ {
		c := s.row[s.shown]
		s.changeLook(current, c.look)
		current = c.look
		_, _ = s.out.WriteRune(c.r)
	}
	s.changeLook(current, "")
}

func (s *screen) changeLook(from, to look) {
	if from != to && from != "" {
		s.send(plainLook)
	}
	if from != to && to != "" {
		s.send("\x1b[" + string(to) + "m")
	}
}

// erase takes the unfinished row off the terminal, or moves below it where it cannot. showRow will show it anew.
func (s *screen) erase() {
	switch {
	case s.shown == 0:
	case s.movable():
		s.send(eraseRow)
	default:
		s.send("\n")
	}
	s.shown = 0
}

// dropRow forgets the unfinished row, and returns it.
func (s *screen) dropRow() []cell {
	row := s.row
	s.row, s.used, s.shown = nil, 0, 0
	return row
}

// restoreRow makes a row that was dropped the unfinished one again.
func (s *screen) restoreRow(row []cell) {
	s.dropRow()
	s.add(row...)
}

// setRow fills an empty row with as much of a text as fits.
func (s *screen) setRow(text string, look look) {
	for _, r := range widths.Truncate(text, s.width, "") {
		if isShowable(r) {
			s.add(cell{r, widths.RuneWidth(r), look})
		}
	}
}

// lendRow hands the unfinished row to an editor that draws it by itself, and returns its text. It ends the row first
// if that leaves too little room.
func (s *screen) lendRow(room int) string {
	if s.used+room > s.columns {
		s.endLine()
	}
	s.erase()
	var text strings.Builder
	for _, c := range s.row {
		text.WriteRune(c.r)
	}
	if len(s.row) > 0 {
		s.changeLook("", s.row[len(s.row)-1].look)
	}
	_ = s.flush() // the next wait notices a failure
	return text.String()
}

// reclaimRow erases a row that was lent, once the editor has moved below it.
func (s *screen) reclaimRow() { s.send(plainLook + cursorUp + eraseRow) }

// markRead notes that the player has had the chance to read all that is on the screen.
func (s *screen) markRead() { s.unread, s.pageRows = false, 0 }

// newPage counts the rows to the next pause from here.
func (s *screen) newPage() { s.pageRows = 0 }

// clear starts an empty screen, and scrolls what was there into the terminal's scrollback. If any of that is unread, it
// only leaves a blank row.
func (s *screen) clear() {
	if s.unread || !s.movable() || s.rows == 0 {
		s.endParagraph()
		return
	}
	s.endLine()
	s.send(strings.Repeat("\n", s.rows-1) + eraseAll)
	s.afterText, s.pageRows = false, 0
}
