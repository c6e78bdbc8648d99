package session

import (
	"slices"

	"pag/engine"
)

// UndoDepth is how many turns can always be taken back.
const UndoDepth = 1024

// checkpointEvery is the distance in turns between two copies of the state. Any other state is rebuilt by playing the
// inputs again, which takes microseconds, whereas a copy at every turn would cost as much as the turn.
const checkpointEvery = 64

// input is one thing from outside that a game's course depends on.
type input struct {
	kind           inputKind
	number, detail int32
	text           []byte
}

// inputKind values are stored in saved games, and never change.
type inputKind int32

const (
	started  inputKind = iota // number is the seed
	typed                     // text is the line
	timedOut                  //
	ticked                    // number is how many times
	answered                  // number is the answer, detail the question, and text the file that a LOAD read
	restored                  // text is the saved game
	seeded                    // number is the seed, for a play that begins with restored
	poked                     // the array named by text has number at index detail
)

// replacesState reports whether an input makes sense wherever the game had got to.
func (k inputKind) replacesState() bool { return k == started || k == restored || k == seeded }

// turn is what one /undo takes back: a command, and all that followed until the next.
type turn struct {
	inputs []input
	text   []byte       // holds the inputs' texts
	before engine.State // only at a checkpoint
}

// history is the inputs of a play, with a cursor at the next one to be performed. The cursor is at the end, unless
// something is being played again.
type history struct {
	// turns is a ring, whose buffers are used again, unless keepAll is set.
	turns   []turn
	keepAll bool
	// Turns from oldest up to recorded are held. Those from played on have been undone.
	oldest, played, recorded int
	cursor                   position
	// ticks have been performed but not yet added. Adding them would forfeit the undone turns.
	ticks int32
}

type position struct{ turn, input int }

const ringSize = UndoDepth + checkpointEvery

func (h *history) turn(n int) *turn {
	if h.keepAll {
		return &h.turns[n]
	}
	return &h.turns[n%ringSize]
}

func (h *history) last() *turn { return h.turn(h.played - 1) }

// begin adds a turn, and its first input.
func (h *history) begin(first input) {
	h.addTicks()
	if h.played == len(h.turns) && (h.keepAll || h.played < ringSize) {
		h.turns = append(h.turns, turn{})
	}
	h.played++
	if !h.keepAll {
		h.oldest = max(h.oldest, h.played-ringSize)
	}
	t := h.last()
	t.inputs, t.text = t.inputs[:0], t.text[:0]
	h.add(first)
}

// add appends an input to the last turn, with a copy of its text. What was undone can no longer be redone.
func (h *history) add(in input) {
	h.addTicks()
	t := h.last()
	t.text = append(t.text, in.text...)
	in.text = t.text[len(t.text)-len(in.text):]
	t.inputs = append(t.inputs, in)
	h.recorded = h.played
}

// addPerformed appends an input that has had its effect.
func (h *history) addPerformed(in input) {
	h.add(in)
	h.cursor.input++
}

// addTicks adds the ticks that are waiting. The last stands alone, because it may be the run that is going on.
func (h *history) addTicks() {
	if h.ticks == 0 {
		return
	}
	earlier := h.ticks - 1
	h.ticks = 0
	if earlier > 0 {
		h.addPerformed(input{kind: ticked, number: earlier})
	}
	h.addPerformed(input{kind: ticked, number: 1})
}

// peek returns the input at the cursor, or nil at the end.
func (h *history) peek() *input {
	for {
		if t := h.turn(h.cursor.turn); h.cursor.input < len(t.inputs) {
			return &t.inputs[h.cursor.input]
		}
		if h.cursor.turn >= h.played-1 {
			return nil
		}
		h.cursor = position{turn: h.cursor.turn + 1}
	}
}

// take passes the input that peek returned. The state is the one that it is about to be performed on.
func (h *history) take(state engine.State) {
	if h.cursor.input == 0 && h.cursor.turn%checkpointEvery == 0 {
		t := h.turn(h.cursor.turn)
		t.before = append(t.before[:0], state...)
	}
	h.cursor.input++
}

// fewest returns the lowest number of turns that rewind accepts.
func (h *history) fewest() int {
	return (h.oldest+checkpointEvery-1)/checkpointEvery*checkpointEvery + 1
}

// rewind makes the play so many turns long, puts the cursor at the last checkpoint within it, and returns the state
// there.
func (h *history) rewind(turns int) engine.State {
	if h.played == h.recorded {
		h.addTicks()
	}
	h.played, h.ticks = turns, 0
	h.cursor = position{turn: (turns - 1) / checkpointEvery * checkpointEvery}
	return h.turn(h.cursor.turn).before
}

// lastRun returns where the latest run began: at the last input that is not an answer.
func (h *history) lastRun() position {
	h.addTicks()
	for i, in := range slices.Backward(h.last().inputs) {
		if in.kind != answered {
			return position{h.played - 1, i}
		}
	}
	return position{turn: h.played - 1}
}

// cut drops the input at a position, which is not the very first, and all after it. It leaves the cursor at the end.
func (h *history) cut(at position) {
	h.played = at.turn
	if at.input > 0 {
		h.played++
		h.last().inputs = h.last().inputs[:at.input]
	}
	h.recorded = h.played
	h.cursor = position{h.played - 1, len(h.last().inputs)}
}
