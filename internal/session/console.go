package session

import (
	"io"

	"pag/engine"
	"pag/engine/ir"
)

// Console is where a player sits: a pipe, a terminal, a page, or a recorded play-through.
type Console interface {
	engine.Display
	// Note shows pag's own words on lines of their own, and Warn does so for a failure. The text has no final newline.
	Note(text string)
	Warn(text string)
	// Read waits for the player, and echoes what is typed. It returns io.EOF when the player has gone.
	Read(wait Wait) (Input, error)
	// Playing reports whether a sound channel is playing.
	Playing(channel int32) bool
}

// Wait is what a session wants from its console. The prompt has been printed.
type Wait struct {
	For Want
	// Seconds, if above 0, lets the wait end in a Timeout. Mode says how, and whether it may end in a Tick.
	Seconds int32
	Mode    ir.WaitMode
	// Outside, if not nil, gives inputs that do not come from the player. The first to arrive ends the wait, and what
	// was half typed is kept for the next.
	Outside <-chan Input
}

// Want is a kind of wait.
type Want uint8

// The kinds of wait, with the kinds of input that answer them. An Order, a Notice or a Reload may end any.
const (
	Command  Want = iota // Typed, Timeout or Tick
	Reply                // Typed: the answer to a question, such as yes or no
	FileName             // Typed
	AnyKey               // Pressed, Timeout or Tick
	Key                  // Pressed, Timeout or Tick; or Typed, from a console that has only lines
	Epilogue             // Typed: the game has stopped by itself, and only slash commands are left
	Farewell             // Typed: the same, but the player chose to stop
)

// Input is what ended a wait.
type Input struct {
	Kind InputKind
	// Text is the line for Typed, Order and Notice, without its ending. It need stay valid only until the next Read.
	Text []byte
	// Key is the code for Pressed: see [ir.AskKey] and [engine.KeyCode].
	Key int32
	// Program is the new game for Reload.
	Program *engine.Program
}

// InputKind is a way for a wait to end.
type InputKind uint8

// The kinds of input.
const (
	Typed InputKind = iota
	Pressed
	Timeout
	Tick
	Order  // a slash command that was not typed, such as a button's
	Notice // a failure to show, such as the errors in an edited source
	Reload // the source has changed: play the same commands in another program. It needs Options.KeepHistory
)

// Files is where the files that a player names are kept.
type Files interface {
	// ReadSave returns the bytes of a file that should be a saved game.
	ReadSave(name string) ([]byte, error)
	// WriteSave makes or replaces a saved game, and never any other kind of file.
	WriteSave(name string, data []byte) error
	// Create makes a file that does not exist yet. If it does, the error is fs.ErrExist.
	Create(name string) (io.WriteCloser, error)
}
