//go:build unix

package term_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// emulator is as much of a VT100 as pag and liner use, for characters one column wide.
type emulator struct {
	columns, rows int
	// lines is the scrollback and then the screen, which starts at top.
	lines     [][]rune
	top, x, y int
	partial   []byte
}

var (
	wholeSequence = regexp.MustCompile(`^\x1b\[([0-9;?]*)([@-~])`)
	sequenceSoFar = regexp.MustCompile(`^\x1b(\[[0-9;?]*)?$`)
)

func (e *emulator) feed(data []byte) {
	data = append(e.partial, data...)
	for len(data) > 0 && utf8.FullRune(data) && !sequenceSoFar.Match(data) {
		r, size := utf8.DecodeRune(data)
		if match := wholeSequence.FindSubmatch(data); match != nil {
			number, _ := strconv.Atoi(string(match[1]))
			e.obey(match[2][0], number)
			size = len(match[0])
		} else {
			e.put(r)
		}
		data = data[size:]
	}
	e.partial = slices.Clone(data)
}

func (e *emulator) line() *[]rune {
	for len(e.lines) <= e.y {
		e.lines = append(e.lines, nil)
	}
	return &e.lines[e.y]
}

func (e *emulator) put(r rune) {
	switch r {
	case '\a', '\u200b':
	case '\r':
		e.x = 0
	case '\b':
		e.x = max(0, e.x-1)
	case '\n':
		if e.y++; e.rows > 0 {
			e.top = max(e.top, e.y-e.rows+1)
		}
	default:
		if e.columns > 0 && e.x >= e.columns {
			e.put('\r')
			e.put('\n')
		}
		line := e.line()
		for len(*line) <= e.x {
			*line = append(*line, ' ')
		}
		(*line)[e.x] = r
		e.x++
	}
}

func (e *emulator) obey(command byte, number int) {
	switch line := e.line(); command {
	case 'A':
		e.y = max(e.top, e.y-max(number, 1))
	case 'C':
		e.x += max(number, 1)
	case 'G':
		e.x = max(number, 1) - 1
	case 'H':
		e.x, e.y = 0, e.top
	case 'J':
		e.lines = e.lines[:e.y+1]
		fallthrough
	case 'K':
		*line = (*line)[:min(e.x, len(*line))]
	}
}

// text returns the lines from one on, without trailing blanks.
func (e *emulator) text(from int) string {
	var text strings.Builder
	for _, line := range e.lines[min(from, len(e.lines)):] {
		text.WriteString(strings.TrimRight(string(line), " ") + "\n")
	}
	return strings.TrimRight(text.String(), "\n")
}
