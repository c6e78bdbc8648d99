package record

import (
	"bytes"

	"pag/internal/session"
)

// tape collects what a game prints, one response at a time.
type tape struct {
	*session.Printer
	text bytes.Buffer
}

func newTape() *tape {
	t := &tape{}
	t.Printer = session.NewPrinter(&t.text)
	return t
}

// cut returns the text since the last cut, and starts a new line.
func (t *tape) cut() string {
	_ = t.Flush() // a buffer takes all that it is given
	text := t.text.String()
	t.EndLine()
	_ = t.Flush()
	t.text.Reset()
	return text
}

// isOver reports whether a wait comes after the end of the game, when only slash commands are left.
func isOver(wait session.Wait) bool {
	return wait.For == session.Epilogue || wait.For == session.Farewell
}
