package term

import (
	"cmp"
	"strings"
	"syscall"
	"time"

	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/session"
)

var (
	msgMore     = lang.Text{En: "[More]", Es: "[Más]"}
	msgPressKey = lang.Text{En: "[Press a key]", Es: "[Pulsa una tecla]"}
)

// pasteGap is how long a lone letter is given to turn out to be the start of pasted text.
const pasteGap = 30 * time.Millisecond

// await shows what is pending and blocks until something happens. If that ends the wait, it says so; the player may
// then be gone. Otherwise there may be new keys, or a prompt to draw again.
func (t *Terminal) await(c *session.Clock, outside <-chan session.Input) (in session.Input, ended bool) {
	if t.screen.flush() != nil {
		t.leave(syscall.SIGHUP)
		return in, true
	}
	alarm, kind := c.Alarm()
	select {
	case keys := <-t.keyboard.arrivals():
		if !t.keyboard.accept(keys) {
			t.leave(syscall.SIGHUP)
		}
	case <-alarm:
		return session.Input{Kind: kind}, true
	case in = <-outside:
		return in, true
	case received := <-t.fatal:
		number, _ := received.(syscall.Signal)
		t.leave(number)
	case <-t.continued:
		t.setEditorAside()
		t.reclaim()
	}
	return in, t.gone
}

// leave notes that the player has gone. The signal is 0 if they left in the ordinary way.
func (t *Terminal) leave(signal syscall.Signal) {
	t.gone, t.signal = true, signal
	t.screen.unpaged = true
}

// obeyControls acts on Ctrl-Z and Ctrl-C, wherever they are in the queue. It is for waits that leave keys there.
func (t *Terminal) obeyControls() {
	switch {
	case t.keyboard.remove(ctrlC):
		t.leave(syscall.SIGINT)
	case t.keyboard.remove(ctrlZ):
		t.suspend()
	}
}

// suspend hands the terminal back to the shell, until the player returns.
func (t *Terminal) suspend() {
	t.setEditorAside()
	t.screen.erase()
	_ = t.screen.flush() // the next wait notices a failure
	t.device.restore()
	stopJob(t.continued)
	t.reclaim()
}

// reclaim takes the terminal over again after pag has been stopped.
func (t *Terminal) reclaim() {
	if t.device.makeRaw() != nil {
		t.leave(syscall.SIGHUP)
	}
	t.screen.erase()
	t.refresh()
}

// pause lets time pass. What is typed meanwhile waits its turn.
func (t *Terminal) pause(length time.Duration) {
	c := session.ClockFor(length)
	for over := false; !over && !t.gone; t.obeyControls() {
		if t.line.editor == nil {
			t.screen.showRow()
		}
		_, over = t.await(c, nil)
	}
}

// readKey answers a wait for AnyKey or Key.
func (t *Terminal) readKey(wait session.Wait) (in session.Input) {
	t.keyClock.Start(wait)
	if wait.Mode&ir.WaitResumed == 0 {
		t.makeWay()
		t.hintAtKey()
	}
	if wait.For == session.Key {
		in = t.takeKey(wait)
	} else {
		in = t.awaitAnyKey(&t.keyClock, wait.Outside)
	}
	if in.Kind != session.Tick {
		if t.makeWay(); wait.For == session.AnyKey {
			t.screen.endLine()
		}
	}
	return in
}

// hintAtKey says that a key is wanted, if the game has not. It would otherwise seem to have hung.
func (t *Terminal) hintAtKey() {
	told := t.words.justShown("key", "press", "tecla", "pulsa", "pulse", "presiona")
	if t.hinting = !told && len(t.screen.row) == 0 && t.screen.unread; t.hinting {
		t.screen.setRow(msgPressKey.In(t.options.Language), t.palette.note)
	}
}

// takeKey gives the game the next key, whenever that was typed.
func (t *Terminal) takeKey(wait session.Wait) session.Input {
	for !t.gone {
		switch k, ok := t.keyboard.next(); {
		case !ok:
			if in, ended := t.awaitPlayer(&t.keyClock, wait.Outside); ended {
				return in
			}
		case k == ctrlC:
			t.leave(syscall.SIGINT)
		case k == ctrlD:
			t.leave(0)
		case k == ctrlZ:
			t.suspend()
		default:
			return session.Input{Kind: session.Pressed, Key: k.glkCode()}
		}
	}
	return session.Input{}
}

// awaitPlayer is await for when the player is asked to act. Once they have, they have had their chance to read.
func (t *Terminal) awaitPlayer(c *session.Clock, outside <-chan session.Input) (in session.Input, ended bool) {
	if t.line.editor == nil {
		t.screen.showRow()
	}
	queued := len(t.keyboard.queue)
	if in, ended = t.await(c, outside); len(t.keyboard.queue) > queued {
		t.screen.markRead()
	}
	return in, ended
}

// awaitAnyKey waits until the player wants to go on. A key pressed for that purpose is used up. Text that is on its way
// to a prompt is not: a whole line ends the wait at once, and part of one does so when it grows.
func (t *Terminal) awaitAnyKey(c *session.Clock, outside <-chan session.Input) session.Input {
	board := t.keyboard
	drafted := t.line.drafts[session.Command].text != ""
	for typedAhead := len(board.queue); ; {
		if len(board.queue) == 1 && board.queue[0].beginsText() {
			t.await(session.ClockFor(pasteGap), nil)
		}
		t.obeyControls()
		switch queue := board.queue; {
		case t.gone:
			return session.Input{}
		case len(queue) > 0 && queue[0] == ctrlD:
			t.leave(0)
			return session.Input{}
		case len(queue) > 0 && !drafted && (len(queue) == 1 || !queue[0].beginsText()):
			used, _ := board.next()
			t.line.spend(used)
			return session.Input{Kind: session.Pressed}
		case len(queue) > typedAhead || board.holds(keyEnter):
			return session.Input{Kind: session.Pressed}
		}
		if in, ended := t.awaitPlayer(c, outside); ended {
			return in
		}
	}
}

// more pauses after a screenful. The screen calls it with the cursor on an empty row.
func (t *Terminal) more() {
	if t.game.value(t.game.unpaged) != 0 {
		return
	}
	var message string
	if t.game.program != nil {
		message = strings.Join(strings.Fields(t.game.program.Game.Presentation.More), " ")
	}
	t.screen.setRow(cmp.Or(message, msgMore.In(t.options.Language)), t.palette.more)
	var c session.Clock
	c.Start(session.Wait{Seconds: t.game.value(t.game.pageSeconds)})
	t.awaitAnyKey(&c, nil)
	t.refresh()
}
