package txp

import (
	"iter"
	"strings"

	"pag/internal/source"
)

// Section is a part of a .sce file.
type Section uint8

// The sections, in the order that a file has them.
const (
	NoSection Section = iota
	Control
	Vocabulary
	SystemMessages
	Messages
	ObjectTexts
	LocationTexts
	Connections
	Objects
	Process
)

var headers = [...]string{"", "/CTL", "/VOC", "/STX", "/MTX", "/OTX", "/LTX", "/CON", "/OBJ", "/PRO"}

// HeaderLength is the length of the mark that opens a section.
const HeaderLength = len("/CTL")

// String returns the mark that opens the section.
func (s Section) String() string { return headers[s] }

// HoldsTexts reports whether the section's items are free text.
func (s Section) HoldsTexts() bool { return SystemMessages <= s && s <= LocationTexts }

// Opens returns the section that a line opens when it is met in section s, or NoSection. Among texts a header starts
// in column one. It may be spelt out, as in /VOCABULARY or /Objects, but /objLamp is an item with a name.
func (s Section) Opens(line string) Section {
	if !s.HoldsTexts() {
		line = trimBlanks(line)
	}
	if len(line) < HeaderLength || line[0] != '/' || !isASCIILetter(line[1]) {
		return NoSection
	}
	for section := Control; section <= Process; section++ {
		if strings.EqualFold(line[:HeaderLength], section.String()) {
			word := leadingName(line[1:])
			if word == strings.ToUpper(word) || word[1:] == strings.ToLower(word[1:]) && !strings.ContainsAny(word, "_.") ||
				isDigits(line[HeaderLength:1+len(word)]) {
				return section
			}
		}
	}
	return NoSection
}

// LinesBySection yields the lines of one file as they are written, each with the section that it opens or is in.
func LinesBySection(file *source.File) iter.Seq2[Line, Section] {
	return func(yield func(Line, Section) bool) {
		line, section := Line{File: file}, NoSection
		for line.Text = range strings.SplitSeq(file.Text, "\n") {
			line.Number++
			if opened := section.Opens(line.Text); opened != NoSection {
				section = opened
			}
			if !yield(line, section) {
				return
			}
		}
	}
}
