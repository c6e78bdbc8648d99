package txp

import "strings"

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
// in column one. It may be spelt out in capitals, as in /VOCABULARY, but /objLamp is an item with a name.
func (s Section) Opens(line string) Section {
	if !s.HoldsTexts() {
		line = trimBlanks(line)
	}
	if len(line) < HeaderLength || line[0] != '/' || !isASCIILetter(line[1]) {
		return NoSection
	}
	for section := Control; section <= Process; section++ {
		if strings.EqualFold(line[:HeaderLength], section.String()) {
			if word := leadingName(line[1:]); word == strings.ToUpper(word) || isDigits(line[HeaderLength:1+len(word)]) {
				return section
			}
		}
	}
	return NoSection
}
