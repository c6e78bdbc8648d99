// Package record keeps play-throughs as text files, and plays them again as tests.
//
// A [Recording] is the settings that a play depends on, and a list of steps. Each step is one thing that ended a wait,
// with the files that it read from outside and the text that the game then printed. A [Recorder] wraps the player's
// console and writes the steps as they happen. [Recording.Replay] feeds the same steps to a session that has no console
// or disk, and gives a recording of that play, so that to test is to compare two recordings and to accept a change is
// to write the second.
//
// Both take their text from a [session.Printer], and leave out what pag itself says. A recording is therefore the same
// at a terminal and in a pipe, in any language, and in any version of pag.
package record

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"pag/engine/ir"
)

// Extension is the usual ending of a recording's name.
const Extension = ".rec"

// Recording is a play-through.
type Recording struct {
	Header
	// steps begins with the opening, which has no input.
	steps []step
	// endNotes are the comments after the last step.
	endNotes []string
	// crlf says that the file had Windows line ends.
	crlf bool
}

// Header is how a play was set up.
type Header struct {
	// Game is the name of the game's main file, without its folder.
	Game string
	Seed int32
	Dice ir.DiceMode
	Name string
	// Debug says that the debugger's slash commands were there.
	Debug bool
	// From is the saved game that play began with, or nil.
	From []byte

	notes []string
}

// step is an input and all that came of it.
type step struct {
	// notes are the comments before it, and line is where it is in the file.
	notes []string
	line  int
	input
	files    []outsideFile
	response []textLine
}

// input is what ended a wait.
type input struct {
	kind inputKind
	// text is the line for typed. number is the key for pressed, and how many for ticked.
	text   string
	number int32
}

type inputKind uint8

const (
	opening inputKind = iota
	typed
	pressedAny
	pressed
	timedOut
	ticked
)

// outsideFile is a file that was not as the earlier steps had left it.
type outsideFile struct {
	name string
	// refused says that it could not be read or written. Otherwise data is the saved game that was read from it, or
	// nil if it held something else.
	refused bool
	data    []byte
}

// textLine is a line of a response, and its number in the file if it came from one.
type textLine struct {
	text   string
	number int
}

// Commands returns how many lines the player typed.
func (r *Recording) Commands() (count int) {
	for _, s := range r.steps {
		if s.kind == typed {
			count++
		}
	}
	return count
}

// responseOf returns a game's text in the form that is kept and compared, which no editor's tidying can change. A last
// line that is only ">" is the game's own prompt, and the mark of the next command stands in for it.
func responseOf(text string) (response []textLine) {
	lines := strings.Split(norm.NFC.String(text), "\n")
	if last := len(lines) - 1; trimEnd(lines[last]) == ">" {
		lines = lines[:last]
	}
	for _, line := range lines {
		response = append(response, textLine{text: trimEnd(line)})
	}
	return withoutBlankEnd(response)
}

func trimEnd(line string) string { return strings.TrimRightFunc(line, unicode.IsSpace) }

func withoutBlankEnd(lines []textLine) []textLine {
	for len(lines) > 0 && lines[len(lines)-1].text == "" {
		lines = lines[:len(lines)-1]
	}
	return lines
}
