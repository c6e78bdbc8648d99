package term

import (
	"slices"
	"strings"
	"unicode"

	"github.com/peterh/liner"
)

// teletype is the editor for where liner cannot or should not work. It edits only at the end of the line, as a terminal
// does by itself: it echoes each character once, and rubs one out with backspaces.
type teletype struct {
	screen   *screen
	text     []rune
	history  []string
	recalled int // the index in history of the line on show
	complete liner.WordCompleter
	// echoes is false where what is typed is shown by something else, such as the editor whose shell pag runs in.
	echoes bool
}

func openTeletype(s *screen, start draft, history []string, complete liner.WordCompleter, echoes bool) *teletype {
	e := &teletype{screen: s, history: history, recalled: len(history), complete: complete, echoes: echoes}
	s.showRow()
	e.replace(start.text)
	return e
}

func (e *teletype) press(k key) {
	switch {
	case k.isCharacter():
		e.text = append(e.text, rune(k))
		e.show(string(rune(k)))
	case k == keyBackspace && len(e.text) > 0:
		e.truncate(len(e.text) - 1)
	case k == ctrlU:
		e.truncate(0)
	case k == ctrlW:
		kept := strings.TrimRight(string(e.text), " ")
		e.replace(strings.TrimRightFunc(kept, func(r rune) bool { return !unicode.IsSpace(r) }))
	case k == keyTab:
		if head, words, _ := e.complete(string(e.text), len(e.text)); len(words) > 0 {
			e.replace(head + words[0])
		}
	case k == keyUp && e.recalled > 0:
		e.recalled--
		e.replace(e.history[e.recalled])
	case k == keyDown && e.recalled < len(e.history):
		e.recalled++
		e.replace(append(slices.Clip(e.history), "")[e.recalled])
	}
}

// replace changes the text, and rewrites only what differs.
func (e *teletype) replace(text string) {
	runes, same := []rune(text), 0
	for same < min(len(runes), len(e.text)) && runes[same] == e.text[same] {
		same++
	}
	e.truncate(same)
	e.text = runes
	e.show(string(runes[same:]))
}

func (e *teletype) truncate(length int) {
	e.show(strings.Repeat("\b \b", widths.StringWidth(string(e.text[length:]))))
	e.text = e.text[:length]
}

func (e *teletype) show(text string) {
	if e.echoes {
		e.screen.send(text)
	}
}

func (e *teletype) close(bool) (draft, bool) {
	e.show("\n")
	e.screen.shown = 0
	return draft{string(e.text), len(e.text)}, false
}
