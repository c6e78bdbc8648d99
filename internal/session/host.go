package session

import (
	"bytes"
	"unicode"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/source"
)

// host is a session as its engine sees it.
type host Session

func (h *host) Print(text []byte) {
	if h.muted {
		return
	}
	h.console.Print(text)
	if h.transcript != nil {
		h.transcript.Print(text)
	}
}

func (h *host) View(text []byte, forced bool) {
	if h.muted {
		return
	}
	forced, h.forceView = forced || h.forceView, false
	h.console.View(text, forced)
	if h.transcript != nil {
		h.transcript.View(text, forced)
	}
}

func (h *host) Notify(event engine.Event) {
	if event.Kind == ir.EventEnding || event.Kind == ir.EventNewGame {
		h.ended = event.Kind == ir.EventEnding
	}
	if h.muted {
		return
	}
	h.console.Notify(event)
	if h.transcript != nil {
		h.transcript.Notify(event)
	}
	if event.Kind == ir.EventEndTranscript {
		(*Session)(h).endTranscript()
	}
}

func (h *host) Ask(question engine.Question) (int32, error) {
	s := (*Session)(h)
	if len(question.Shown) > 0 {
		s.question = append(s.question[:0], lastWords(question.Shown)...)
	}
	s.asking = true
	defer func() { s.asking = false }()
	if answer, ok, err := s.recall(question.Kind); ok || err != nil {
		return answer, err
	}
	if s.muted {
		s.surface()
	}
	answer, err := s.answer(question)
	if err == nil {
		answer.kind, answer.detail = answered, int32(question.Kind)
		s.history.addPerformed(answer)
	}
	return answer.number, err
}

// lastWords returns the end of a text, from the start of the last line that has a letter.
func lastWords(text []byte) []byte {
	letter := max(bytes.LastIndexFunc(text, unicode.IsLetter), 0)
	return text[bytes.LastIndexByte(text[:letter], '\n')+1:]
}

// recall answers a question from the history, if that is being played again.
func (s *Session) recall(kind ir.Question) (answer int32, ok bool, err error) {
	for next := s.history.peek(); next != nil; next = s.history.peek() {
		switch {
		case next.kind.replacesState():
			return 0, false, errMoved
		case next.kind == answered && ir.Question(next.detail) == kind:
			s.history.take(nil)
			if save, err := engine.DecodeSave(next.text); err == nil {
				s.machine.LoadWorld(save)
			}
			return next.number, true, nil
		// The other cases arise only if the game has changed since.
		case kind == ir.AskAnyKey:
			return keyPressed, true, nil
		case kind == ir.AskPlaying || kind == ir.AskTranscribing:
			return 0, true, nil
		case next.kind == answered:
			s.history.take(nil)
		default:
			s.cutShort()
		}
	}
	return 0, false, nil
}

// keyPressed is the answer to an [ir.AskAnyKey] that a key ended.
const keyPressed = 1

// answer puts a question to the player, or to the console.
func (s *Session) answer(question engine.Question) (input, error) {
	switch question.Kind {
	case ir.AskReply:
		in, err := s.read(Wait{For: Reply})
		return input{number: s.machine.Program().Reply(question, in.Text)}, err
	case ir.AskAnyKey, ir.AskKey:
		key, err := s.readKey(question)
		return input{number: key}, err
	case ir.AskSave, ir.AskLoad, ir.AskTranscript:
		in, err := s.read(Wait{For: FileName})
		if err != nil {
			return input{}, err
		}
		return s.useFile(question.Kind, string(bytes.TrimSpace(in.Text))), nil
	case ir.AskTranscribing:
		return input{number: ir.Bool(s.transcript != nil).Value}, nil
	case ir.AskPlaying:
		return input{number: ir.Bool(s.console.Playing(question.A)).Value}, nil
	default: // a session's dice never ask
		return input{}, nil
	}
}

func (s *Session) readKey(question engine.Question) (int32, error) {
	wait := Wait{For: Key, Seconds: question.A, Mode: ir.WaitMode(question.B)}
	if question.Kind == ir.AskAnyKey {
		wait.For = AnyKey
	}
	in, err := s.read(wait)
	switch {
	case in.Kind == Timeout:
		return ir.KeyTimeout, err
	case in.Kind == Tick:
		return ir.KeyTick, err
	case wait.For == AnyKey:
		return keyPressed, err
	case in.Kind == Pressed:
		return in.Key, err
	default:
		return s.machine.Program().Reply(question, in.Text), err
	}
}

// Note shows pag's own words.
func (s *Session) Note(message lang.Translatable) {
	text := source.Printable(message.In(s.options.Language))
	s.console.Note(text)
	if s.transcript != nil {
		s.transcript.Note(text)
	}
}

// Warn tells the player of a failure that play goes on from.
func (s *Session) Warn(err error) {
	s.console.Warn(source.Printable(lang.Describe(err, s.options.Language)))
}
