package session

import (
	"errors"
	"io"

	"pag/internal/lang"
)

var msgCannotTranscribe = lang.Text{
	En: "cannot write the transcript %s: %v",
	Es: "no se puede escribir la transcripción %s: %v",
}

// transcript is a file that gets a plain copy of the play.
type transcript struct {
	*Printer
	file io.Closer
	name string
}

func (s *Session) startTranscript(name string) error {
	file, err := s.options.Files.Create(name)
	if err != nil {
		return msgCannotTranscribe.With(name, err)
	}
	s.endTranscript()
	s.transcript = &transcript{NewPrinter(file), file, name}
	return nil
}

// transcribeInput copies an input as plain mode would echo it, and brings the file up to date in case pag is killed.
func (s *Session) transcribeInput(wait Wait, in Input) {
	switch {
	case in.Kind == Tick:
		return
	case in.Kind == Typed && wait.For != Key:
		s.transcript.Echo(in.Text)
	case wait.For != Key:
		s.transcript.EndLine()
	}
	if s.transcript.Flush() != nil {
		s.endTranscript()
	}
}

func (s *Session) endTranscript() {
	t := s.transcript
	if t == nil {
		return
	}
	s.transcript = nil
	t.EndLine()
	if err := errors.Join(t.Flush(), t.file.Close()); err != nil {
		s.Warn(msgCannotTranscribe.With(t.name, err))
	}
}
