package engine

import (
	"bytes"

	"pag/engine/ir"
)

// Display receives what a game shows. The slices are valid only during the call.
type Display interface {
	// Print shows text: UTF-8, with no control characters but tab and newline.
	Print(text []byte)
	// View gives the room view. See [ir.View].
	View(text []byte, forced bool)
	Notify(event Event)
}

// Host is the world outside a game.
type Host interface {
	Display
	// Ask answers a question in the middle of a run; everything before it has been shown. It may use the machine's
	// [Machine.Save] and [Machine.LoadWorld]. An error declines: the run ends with that error, and the machine's state
	// is left half-way through a turn.
	Ask(question Question) (int32, error)
}

// Event is something that a game tells its host. Its kind says what the operands mean.
type Event struct {
	Kind    ir.EventKind
	A, B, C int32
}

// Question is something that a game asks its host. Its kind says what the operands and the answer mean.
type Question struct {
	Kind ir.Question
	A, B int32
	// Shown is the text printed since the run began or last asked. It is valid only during the call.
	Shown []byte
}

// output is what a run has shown and its host has not yet been given. Holding it back spares the host a call for
// each word, and the player the megabytes that a runaway prints before it is stopped.
type output struct {
	text []byte
	cues []cue
}

// cue is an event at a place in the text, or a stretch of the text that is the room view.
type cue struct {
	start, end     int
	event          Event
	isView, forced bool
}

// cueSize is what a cue counts for against [ir.MaxOutput].
const cueSize = 40

// hold adds a cue that ends where the text does.
func (m *Machine) hold(c cue) signal {
	c.end = len(m.held.text)
	m.held.cues = append(m.held.cues, c)
	return m.charge(cueSize)
}

// deliver hands the output over, and returns its text.
func (o *output) deliver(display Display) []byte {
	text, done := o.text, 0
	for i := range o.cues {
		c := &o.cues[i]
		if c.start > done {
			display.Print(text[done:c.start])
		}
		if c.isView {
			display.View(text[c.start:c.end], c.forced)
		} else {
			display.Notify(c.event)
		}
		done = c.end
	}
	if done < len(text) {
		display.Print(text[done:])
	}
	o.text, o.cues = text[:0], o.cues[:0]
	return text
}

// abridge keeps only the first lines of the text: enough to show what a runaway was doing.
func (o *output) abridge() {
	const kept = 1000
	if o.cues = o.cues[:0]; len(o.text) > kept {
		o.text = o.text[:bytes.LastIndexAny(o.text[:kept], " \n")+1]
	}
}

func (m *Machine) ask(kind ir.Question, a, b int32) int32 {
	answer, err := m.host.Ask(Question{kind, a, b, m.held.deliver(m.host)})
	if err != nil {
		panic(abandoned{err})
	}
	// The limits start afresh once the player has acted. A loop round a question that a host can answer by itself is
	// still a runaway.
	switch kind {
	case ir.AskTranscribing, ir.AskPlaying, ir.AskRoll:
	case ir.AskAnyKey:
		if answer == ir.KeyTick {
			m.renewBudget()
		}
	default:
		m.renewBudget()
	}
	return answer
}
