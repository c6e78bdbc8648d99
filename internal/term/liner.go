package term

import (
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/peterh/liner"
)

// roomToType is the fewest columns that are left after a prompt. liner refuses to edit in fewer than 10.
const roomToType = 12

// linerEditor is one call of liner's Prompt. That cannot be cancelled, reads ahead, and knows nothing of Ctrl-Z, so it
// is given a pipe to read instead of the terminal. Typing Enter into the pipe ends it at any time.
type linerEditor struct {
	screen *screen
	keys   *os.File
	result chan string
}

func openLiner(s *screen, start draft, history []string, complete liner.WordCompleter) (*linerEditor, error) {
	source, keys, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	e := &linerEditor{screen: s, keys: keys, result: make(chan string)}

	terminal := os.Stdin
	os.Stdin = source // liner takes its keys from os.Stdin as it is now, and its modes from descriptor 0
	state := liner.NewLiner()
	os.Stdin = terminal
	state.SetBeep(false)
	for _, command := range history {
		state.AppendHistory(command)
	}
	state.SetWordCompleter(complete)

	prompt := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.C, r) { // liner refuses a prompt that has one, even a soft hyphen
			return -1
		}
		return r
	}, s.lendRow(roomToType))
	go func() {
		// It fails only if the terminal has vanished, which the keyboard will find.
		text, _ := state.PromptWithSuggestion(prompt, start.text, start.cursor)
		_ = state.Close()
		_ = source.Close()
		e.result <- text
	}()
	return e, nil
}

func (e *linerEditor) press(k key) {
	if k.isCharacter() || k.isControl() {
		e.send(string(rune(k)))
	} else {
		e.send(specialKeys[k].forLiner)
	}
}

func (e *linerEditor) send(keys string) { _, _ = e.keys.WriteString(keys) } // it fails only once Prompt has

// cursorMark is typed to learn where the cursor is, which liner does not tell. It is a zero-width space, which the
// keyboard never passes on.
const cursorMark = "\u200b"

func (e *linerEditor) close(resumable bool) (draft, bool) {
	if resumable {
		e.send("\x00" + cursorMark) // NUL ends a search of the history, and does nothing else
	}
	e.send("\n")
	before, after, _ := strings.Cut(<-e.result, cursorMark)
	_ = e.keys.Close()
	e.screen.reclaimRow()
	return draft{before + after, utf8.RuneCountInString(before)}, true
}
