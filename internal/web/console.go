package web

import (
	"fmt"
	"io"
	"slices"
	"time"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/session"
)

// console is the pages as a session sees them. Its methods are for the goroutine that plays.
type console struct {
	server  *Server
	session *session.Session
	done    <-chan struct{}
	// inspector is nil without the debugger.
	inspector *inspector

	transcript transcript
	stage      stage
	view       viewPanel
	wait       waitPanel
	clock      session.Clock
	// watched says that a page is open.
	watched bool
	// turn is how many turns there were at the last wait, and stepped says that the game has run since.
	turn    int
	stepped bool
}

// viewPanel is the room view. Looks counts the times that it was asked for, changed or not.
type viewPanel struct {
	Text  string `json:"text"`
	Looks int    `json:"looks"`
}

// waitPanel is what the game is waiting for.
type waitPanel struct {
	For    string `json:"for"`
	Marker string `json:"marker"`
	// Timed says that a clock wants to hear of typing.
	Timed bool `json:"timed"`
	// Queued is how many lines have been typed ahead.
	Queued int `json:"queued"`
	// Turn and Undone count the turns that are in effect, and those that can be redone.
	Turn   int `json:"turn"`
	Undone int `json:"undone"`
}

var wantNames = [...]string{
	session.Command: "command", session.Reply: "reply", session.FileName: "file", session.AnyKey: "anyKey",
	session.Key: "key", session.Epilogue: "over", session.Farewell: "over",
}

func newConsole(server *Server, done <-chan struct{}) *console {
	return &console{server: server, done: done, stage: stage{scene: newScene(), past: map[int]scene{}}}
}

// edition returns the version of the game that the session is playing, which a reload may just have changed.
func (c *console) edition() *edition {
	current := c.server.edition.Load()
	if program := c.session.Machine().Program(); program != current.program {
		current = newEdition(program, current.number+1, c.server.language())
		c.server.edition.Store(current)
	}
	return current
}

// observe hears of each step that the game takes. In a silent replay, it keeps the scene in step.
func (c *console) observe(s *session.Session, step session.Step) {
	isNew := !c.stepped && step.Turn == c.turn+1
	if c.stepped = true; isNew {
		delete(c.stage.past, step.Turn) // that of a turn that was undone
	} else if s.Replaying() {
		c.stage.recall(step.Turn)
	}
	if c.inspector != nil {
		c.inspector.observe(step)
	}
}

// Print shows the game's text.
func (c *console) Print(text []byte) { c.transcript.print(text, c.stage.style) }

// View shows the room view, in a pane of its own.
func (c *console) View(text []byte, forced bool) {
	if c.view.Text = string(text); forced {
		c.view.Looks++
	}
}

// Note shows pag's own words.
func (c *console) Note(text string) { c.transcript.add(entry{Kind: entryNote, Text: text}) }

// Warn shows a failure.
func (c *console) Warn(text string) { c.transcript.add(entry{Kind: entryWarning, Text: text}) }

// Notify presents an event.
func (c *console) Notify(event engine.Event) {
	switch event.Kind {
	case ir.EventClear:
		c.transcript.add(entry{Kind: entryClear})
	case ir.EventBell:
		c.transcript.add(entry{Kind: entryBell})
	case ir.EventPause:
		c.pause(time.Duration(event.A) * time.Millisecond)
	case ir.EventTextPicture:
		if url := c.edition().pictureURL(event.A); url != "" && !c.stage.picturesOff {
			c.transcript.add(entry{Kind: entryPicture, Picture: url, Align: event.B})
		}
	default:
		c.stage.obey(event, c.edition())
	}
}

// Playing reports whether a channel has a sound that no page has yet heard the end of.
func (c *console) Playing(channel int32) bool {
	c.heedSignals()
	return c.stage.channel(channel).serial != 0
}

// heedSignals catches up with the pages, and reports whether the first has just opened.
func (c *console) heedSignals() (arrived bool) {
	signals := c.server.inbox.takeSignals()
	if signals.typing {
		c.clock.KeyPressed()
	}
	c.stage.silence(func(ch channel) bool { return slices.Contains(signals.ended, ch.serial) })
	arrived = !c.watched && signals.pages > 0
	c.watched = signals.pages > 0
	return arrived
}

// alarm is a clock's, but it never rings while there is nobody to see what would happen.
func (c *console) alarm(clock *session.Clock) (<-chan time.Time, session.InputKind) {
	if !c.watched {
		return nil, session.Timeout
	}
	return clock.Alarm()
}

// pause lets time pass. What is typed meanwhile waits its turn, but a button cuts it short.
func (c *console) pause(length time.Duration) {
	c.wait.For = "time"
	clock := session.ClockFor(length)
	for {
		if c.heedSignals() {
			clock = session.ClockFor(length)
		}
		if _, interrupted := c.server.inbox.survey(); interrupted {
			return
		}
		c.publish()
		alarm, _ := c.alarm(clock)
		select {
		case <-c.server.inbox.stirred:
		case <-alarm:
			return
		case <-c.done:
			return
		}
	}
}

// Read waits for the player.
func (c *console) Read(wait session.Wait) (session.Input, error) {
	c.beginWait(wait)
	in, err := c.await(wait)
	switch {
	case err != nil || in.Kind == session.Tick:
	case wait.For == session.Key && (in.Kind == session.Pressed || in.Kind == session.Typed): // the game may echo it
	case in.Kind == session.Typed:
		c.transcript.echo(c.wait.Marker, string(in.Text))
	default:
		c.transcript.endLine()
	}
	return in, err
}

func (c *console) beginWait(wait session.Wait) {
	c.heedSignals() // typing that came before the wait must not count for it
	c.clock.Start(wait)
	c.wait.For, c.wait.Timed = wantNames[wait.For], wait.Seconds > 0
	resumed := wait.Mode&ir.WaitResumed != 0
	switch {
	case resumed:
	case wantsKey(wait.For):
		c.wait.Marker = ""
	case wait.For == session.Epilogue || wait.For == session.Farewell:
		c.wait.Marker = ">"
	default:
		c.wait.Marker = c.transcript.takeMarker()
	}
	c.turn, c.stepped = c.session.Turns(), false
	c.stage.past[c.turn] = c.stage.scene
	if c.inspector == nil {
		delete(c.stage.past, c.turn-2*session.UndoDepth) // out of /undo's reach
	} else {
		c.inspector.look(resumed)
	}
}

func (c *console) await(wait session.Wait) (session.Input, error) {
	for {
		if c.heedSignals() { // a player who comes back gets the whole time again
			wait.Mode &^= ir.WaitResumed
			c.clock.Start(wait)
		}
		a, ok := c.server.inbox.take(wait.For)
		c.publish()
		if ok {
			if in, matters := c.inputOf(a); matters {
				return in, nil
			}
			continue
		}
		alarm, kind := c.alarm(&c.clock)
		select {
		case <-c.server.inbox.stirred:
		case <-alarm:
			return session.Input{Kind: kind}, nil
		case in := <-wait.Outside:
			return in, nil
		case <-c.done:
			return session.Input{}, io.EOF
		}
	}
}

// inputOf puts an act in the session's terms, unless it comes to nothing.
func (c *console) inputOf(a act) (session.Input, bool) {
	switch a.Kind {
	case actLine:
		return session.Input{Kind: session.Typed, Text: []byte(a.Text)}, true
	case actOrder:
		return session.Input{Kind: session.Order, Text: []byte(a.Text)}, true
	case actRewind:
		command, turns := "undo", c.session.Turns()-a.Number
		if turns < 0 {
			command, turns = "redo", -turns
		}
		return session.Input{Kind: session.Order, Text: fmt.Appendf(nil, "/%s %d", command, turns)}, turns > 0
	default:
		return session.Input{Kind: session.Pressed, Key: keyCode(a.Text)}, true
	}
}

// publish shows the pages all that has happened.
func (c *console) publish() {
	game := c.edition()
	c.wait.Queued, _ = c.server.inbox.survey()
	c.wait.Turn, c.wait.Undone = c.session.Turns(), c.session.Undone()
	u := update{entries: c.transcript.take(), panels: panels{
		"game": game.panel, "view": encode(c.view), "wait": encode(c.wait),
		"picture": encode(c.stage.picturePanel(game)), "sounds": encode(c.stage.soundPanel(game)),
	}}
	if c.inspector != nil {
		c.inspector.addTo(&u)
	}
	c.server.feed.commit(u)
}

// close tells the pages that play is over.
func (c *console) close() {
	c.wait = waitPanel{For: "nothing"}
	c.stage.silence(func(channel) bool { return true })
	c.publish()
	c.server.feed.close()
}
