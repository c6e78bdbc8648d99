package session

import (
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/source"
)

// ErrLongLine refuses a line of more than [ir.MaxLine] characters.
var ErrLongLine = lang.Text{
	En: "the line of input is longer than the limit of %d characters",
	Es: "la línea de entrada supera el límite de %d caracteres",
}.With(ir.MaxLine)

var msgOver = lang.Text{
	En: "The game is over. You can /undo, /restart, /load or /quit.",
	Es: "La partida ha terminado. Puedes usar /undo, /restart, /load o /quit.",
}

// awaitCommand adds the player's next input to the history.
func (s *Session) awaitCommand() error {
	if s.muted {
		s.surface()
	}
	if s.stop.Halted {
		return s.awaitSlashCommand()
	}
	in, err := s.read(Wait{For: Command, Seconds: s.stop.Seconds, Mode: s.stop.Mode})
	switch {
	case err != nil:
		return err
	case in.Kind == Tick:
		s.history.ticks++
		return s.reach(s.machine.Tick())
	case in.Kind == Timeout:
		s.history.add(input{kind: timedOut})
	case firstMark(in.Text) == 0 && len(s.history.last().inputs) < checkpointEvery:
		// Nobody means to undo an empty line, so it joins the last turn. The bound keeps memory flat.
		s.history.add(input{kind: typed, text: in.Text})
	default:
		s.history.begin(input{kind: typed, text: in.Text})
	}
	return nil
}

// awaitSlashCommand waits after the program is over.
func (s *Session) awaitSlashCommand() error {
	wait, inputs := Wait{For: Epilogue}, s.history.last().inputs
	if last := inputs[len(inputs)-1]; last.kind == answered && ir.Question(last.detail) == ir.AskReply {
		wait.For = Farewell
	}
	if wait.For == Epilogue && s.options.Interactive {
		s.Note(msgOver)
	}
	_, err := s.read(wait)
	return err
}

// read returns the next input that is for the game. It obeys slash commands and reloads on the way, and returns
// errMoved if one of them leaves the history with inputs to perform.
func (s *Session) read(wait Wait) (Input, error) {
	s.fallback, wait.Outside = nil, s.options.Outside
	if s.noTicks {
		wait.Mode &^= ir.WaitTicks
	}
	for {
		in, err := s.console.Read(wait)
		if err != nil {
			return in, err
		}
		if in.Kind == Typed && !isPrintableASCII(in.Text) {
			in.Text = norm.NFC.Bytes(in.Text)
		}
		if s.transcript != nil {
			s.transcribeInput(wait, in)
		}
		if handled, err := s.intercept(wait, in); !handled || err != nil {
			return in, err
		}
		if s.history.peek() != nil {
			return in, errMoved
		}
		s.promptAgain()
		wait.Mode &^= ir.WaitResumed // a new prompt begins a new wait
	}
}

// intercept deals with an input that is not for the game, and reports whether it was one.
func (s *Session) intercept(wait Wait, in Input) (bool, error) {
	switch {
	case in.Kind == Reload:
		s.reload(in.Program)
		return true, nil
	case in.Kind == Notice:
		s.console.Warn(source.Printable(string(in.Text)))
		return true, nil
	case isTooLong(in.Text) && s.options.Interactive:
		s.Warn(ErrLongLine)
		return true, nil
	case isTooLong(in.Text):
		return true, ErrLongLine
	case in.Kind == Order:
		return true, s.obey(string(in.Text))
	case in.Kind == Typed && firstMark(in.Text) == '/' && s.isSlashCommand(string(in.Text), wait.For):
		return true, s.obey(string(in.Text))
	}
	return false, nil
}

// firstMark returns the first byte of a line that is not a blank, or 0 if there is none.
func firstMark(line []byte) byte {
	for _, b := range line {
		if b != ' ' && b != '\t' {
			return b
		}
	}
	return 0
}

func isTooLong(line []byte) bool { return len(line) > ir.MaxLine && utf8.RuneCount(line) > ir.MaxLine }
