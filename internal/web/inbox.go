package web

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"pag/internal/session"
)

// maxQueued is how many acts may wait for the game. A page holds on to any more, and offers them again.
const maxQueued = 256

// act is something that has happened on a page.
type act struct {
	// ID is the page's name for the act. One that is sent twice, because the reply was lost, counts once.
	ID   string  `json:"id"`
	Run  string  `json:"run"`
	Kind actKind `json:"kind"`
	Text string  `json:"text"`
	// Number is a turn's, or the serial number of a sound.
	Number int `json:"number"`
}

type actKind string

const (
	actLine     actKind = "line"     // Text was entered
	actKey      actKind = "key"      // Text is a key, as browsers name it
	actContinue actKind = "continue" // the player has read on, past a wait for any key
	actOrder    actKind = "order"    // Text is a button's slash command
	actRewind   actKind = "rewind"   // go back, or forward again, to the end of turn Number
	actTyping   actKind = "typing"   // the player is in the middle of a line
	actEnded    actKind = "ended"    // sound Number is over, or cannot be played
)

func (k actKind) isValid() bool {
	return slices.Contains([]actKind{actLine, actKey, actContinue, actOrder, actRewind, actTyping, actEnded}, k)
}

// interrupts reports whether the act is for pag, and so may come in any wait.
func (a act) interrupts() bool {
	return a.Kind == actOrder || a.Kind == actRewind
}

// signals are the acts that are never queued, since the game does not wait for them.
type signals struct {
	typing bool
	ended  []int
	// pages is how many pages are open.
	pages int
}

// inbox is what the pages have sent and the game has not yet used. Any goroutine may use it.
type inbox struct {
	mu      sync.Mutex
	queue   []act
	signals signals
	recent  []string // the latest IDs
	// stirred has a value if anything has changed since it was last read.
	stirred chan struct{}
}

func newInbox() *inbox { return &inbox{stirred: make(chan struct{}, 1)} }

func (b *inbox) stir() {
	select {
	case b.stirred <- struct{}{}:
	default:
	}
}

// put adds an act, and reports whether there was room.
func (b *inbox) put(a act) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch {
	case a.Kind == actTyping:
		b.signals.typing = true
	case a.Kind == actEnded:
		b.signals.ended = appendBounded(b.signals.ended, a.Number, maxQueued)
	case a.ID != "" && slices.Contains(b.recent, a.ID):
	case len(b.queue) >= maxQueued && a.Kind == actLine, len(b.queue) >= 2*maxQueued: // lines leave room for a key
		return false
	default:
		b.queue, b.recent = append(b.queue, a), appendBounded(b.recent, a.ID, maxQueued)
	}
	b.stir()
	return true
}

// appendBounded adds a value to a list, and drops the oldest if there would be too many.
func appendBounded[T any](list []T, value T, most int) []T {
	return append(list[max(0, len(list)+1-most):], value)
}

// countPages notes that pages have opened, or closed if the change is negative.
func (b *inbox) countPages(change int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.signals.pages += change
	b.stir()
}

// takeSignals returns the signals since the last call.
func (b *inbox) takeSignals() signals {
	b.mu.Lock()
	defer b.mu.Unlock()
	taken := b.signals
	b.signals = signals{pages: taken.pages}
	return taken
}

// survey returns how many lines are waiting, and whether a button has been pressed.
func (b *inbox) survey() (lines int, interrupted bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, a := range b.queue {
		if a.Kind == actLine {
			lines++
		}
		interrupted = interrupted || a.interrupts()
	}
	return lines, interrupted
}

// take returns the first act that can end a wait. A command is never spent on a wait for a key: it stays for the next
// prompt. A key that comes too late for its wait is dropped.
func (b *inbox) take(want session.Want) (act, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for i := 0; i < len(b.queue); {
		a := b.queue[i]
		if a.Kind == actLine && want == session.AnyKey {
			return act{Kind: actContinue}, true
		}
		if a.Kind == actLine && want == session.Key && utf8.RuneCountInString(a.Text) > 1 {
			if !strings.HasPrefix(a.Text, "/") {
				i++
				continue
			}
			a.Kind = actOrder
		}
		b.queue = slices.Delete(b.queue, i, i+1)
		isLate := a.Kind == actContinue && want != session.AnyKey || a.Kind == actKey && !wantsKey(want)
		if !isLate {
			return a, true
		}
	}
	return act{}, false
}

func wantsKey(want session.Want) bool { return want == session.AnyKey || want == session.Key }
