package web

import (
	"strings"
	"unicode"

	"pag/internal/source"
)

// entry is a piece of the transcript.
type entry struct {
	Kind entryKind `json:"kind"`
	Text string    `json:"text,omitempty"`
	// Style is a text's, and Marker is what an input was typed after.
	Style  int32  `json:"style,omitempty"`
	Marker string `json:"marker,omitempty"`
	// Picture is an address, and Align one of Glk's alignments.
	Picture string `json:"picture,omitempty"`
	Align   int32  `json:"align,omitempty"`
}

type entryKind string

const (
	entryText    entryKind = "text"
	entryInput   entryKind = "input" // a line that the player entered
	entryNote    entryKind = "note"
	entryWarning entryKind = "warning"
	entryPicture entryKind = "picture"
	entryClear   entryKind = "clear"
	entryBell    entryKind = "bell"
)

// size is roughly the memory that an entry takes.
func (e entry) size() int {
	const overhead = 100
	return overhead + len(e.Text)
}

// transcript collects entries until they are committed.
type transcript struct {
	entries []entry
	// text is what has been printed since the last entry, all in one style.
	text  strings.Builder
	style int32
	// midLine says that the last of the entries, committed or not, left its line open.
	midLine bool
}

func (t *transcript) print(text []byte, style int32) {
	if style != t.style {
		t.closeText()
		t.style = style
	}
	t.text.Write(text)
}

// closeText makes an entry of the text.
func (t *transcript) closeText() {
	if text := t.text.String(); text != "" {
		t.entries = append(t.entries, entry{Kind: entryText, Text: text, Style: t.style})
		t.midLine = !strings.HasSuffix(text, "\n")
		t.text.Reset()
	}
}

// add appends an entry that is not the game's text.
func (t *transcript) add(e entry) {
	t.closeText()
	t.entries = append(t.entries, e)
	if e.Kind != entryBell {
		t.midLine = e.Kind == entryPicture
	}
}

func (t *transcript) endLine() {
	if t.closeText(); t.midLine {
		t.text.WriteByte('\n')
	}
}

// echo adds a line that the player entered.
func (t *transcript) echo(marker, line string) {
	if marker != "" {
		t.endLine()
	}
	t.add(entry{Kind: entryInput, Marker: marker, Text: source.WithoutControls(line)})
}

// takeMarker removes and returns a last line that is only a sign, such as ">". The page shows that beside its field,
// so a wait that comes to nothing leaves no trace, and a screen reader is spared it.
func (t *transcript) takeMarker() string {
	const longest = 8
	t.closeText()
	if len(t.entries) == 0 || t.entries[len(t.entries)-1].Kind != entryText {
		return ""
	}
	last := &t.entries[len(t.entries)-1]
	start := strings.LastIndexByte(last.Text, '\n') + 1
	marker := last.Text[start:]
	isWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	if len(marker) > longest || strings.ContainsFunc(marker, isWord) || start == 0 && t.lastTextGoesOn() {
		return ""
	}
	if last.Text, t.midLine = last.Text[:start], false; start == 0 {
		t.entries = t.entries[:len(t.entries)-1]
	}
	return strings.TrimSpace(marker)
}

// lastTextGoesOn reports whether the last entry continues a line that the one before began.
func (t *transcript) lastTextGoesOn() bool {
	if len(t.entries) < 2 {
		return false
	}
	before := t.entries[len(t.entries)-2]
	return before.Kind == entryText && !strings.HasSuffix(before.Text, "\n")
}

// take returns the entries, and forgets them.
func (t *transcript) take() []entry {
	t.closeText()
	taken := t.entries
	t.entries = nil
	return taken
}
