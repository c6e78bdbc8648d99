package atlas

import (
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"
)

// textWidth estimates the width of a text in ems. A viewer picks the font, so it allows for the widest common one.
func textWidth(text string) (ems float64) {
	for _, r := range text {
		switch {
		case strings.ContainsRune(" .,:;'!|iíjlI", r):
			ems += 0.33
		case strings.ContainsRune("frt()-", r):
			ems += 0.42
		case strings.ContainsRune("mwMW@%", r) || r > unicode.MaxLatin1 && (&runewidth.Condition{}).RuneWidth(r) > 0:
			ems++
		case unicode.IsUpper(r):
			ems += 0.76
		default:
			ems += 0.63
		}
	}
	return ems
}

// fitting returns how many bytes at the start of a text fit in a width.
func fitting(text string, ems float64) int {
	for i, r := range text {
		if ems -= textWidth(string(r)); ems < 0 {
			return i
		}
	}
	return len(text)
}

// clip cuts a text to a width, and marks the cut.
func clip(text string, ems float64) string {
	if fitting(text, ems) == len(text) {
		return text
	}
	return strings.TrimRight(text[:fitting(text, ems-1)], " ") + "…"
}

// wrap breaks a text between words into at most so many lines, and clips the last.
func wrap(text string, ems float64, most int) (lines []string) {
	for text != "" {
		end := fitting(text, ems)
		if end == len(text) || len(lines) == most-1 {
			return append(lines, clip(text, ems))
		}
		if space := strings.LastIndexByte(text[:end+1], ' '); space > 0 {
			end = space
		}
		lines, text = append(lines, text[:end]), strings.TrimLeft(text[end:], " ")
	}
	return lines
}

// lineKind is the part of a room's box that a line belongs to.
type lineKind uint8

const (
	headingLine lineKind = iota
	textLine
	objectLine
	noteLine
)

type line struct {
	kind lineKind
	text string
}

// boxLines returns what a room's box says, in lines of a width. Notes are never left out: they are part of the map.
func (m *Map) boxLines(r *room, notes []string, ems float64) []line {
	const textLines, objectLines, boldness = 3, 6, 1.15
	lines := []line{{headingLine, clip(r.heading(), ems/boldness)}}
	if r.name != "" && r.title != "" {
		lines = append(lines, line{headingLine, clip(r.title, ems/boldness)})
	}
	for _, text := range wrap(r.text, ems, textLines) {
		lines = append(lines, line{textLine, text})
	}
	for i, object := range r.objects {
		if i == objectLines-1 && len(r.objects) > objectLines {
			lines = append(lines, line{objectLine, msgMoreLines.With(len(r.objects) - i).In(m.language)})
			break
		}
		lines = append(lines, line{objectLine, clip("• "+object, ems)})
	}
	for _, note := range notes {
		for _, text := range wrap(note, ems, 2) {
			lines = append(lines, line{noteLine, text})
		}
	}
	return lines
}
