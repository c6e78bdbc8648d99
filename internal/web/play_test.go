package web

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pag/engine/ir"
	"pag/internal/session"
	"pag/internal/testenv"
)

func TestTranscript(t *testing.T) {
	s := serveGallery(t)
	v := s.open(0)
	s.enter("count", "doze", "north")
	v.expect("garden")
	const want = "[clear ]The hall is hung with portraits.\nWhat now?\n[input >count]Counted: 1\nWhat now?\n" +
		"[input >doze]Dozing.\nAwake.\nWhat now?\n[input >north][clear ]The <b>garden</b> is overgrown.\nWhat now?\n"
	if v.text != want {
		t.Errorf("got  %q\nwant %q", v.text, want)
	}
}

func TestAnotherPageCatchesUp(t *testing.T) {
	s := serveGallery(t)
	first := s.open(0)
	s.enter("count")
	first.expect("Counted: 1")
	first.close()
	s.enter("north")

	resumed, second := s.open(first.last.Version), s.open(0)
	resumed.expect("garden")
	second.expect("hall", "Counted: 1", "garden")
	if first.text+resumed.text != second.text || resumed.last.Reset {
		t.Errorf("%q and then %q is not %q", first.text, resumed.text, second.text)
	}
}

func TestAnActThatIsSentAgainCountsOnce(t *testing.T) {
	s := serveGallery(t)
	for _, id := range []string{"a", "a", "b", "a"} {
		s.post(act{ID: id, Kind: actLine, Text: "count"})
	}
	s.enter("shout")
	v := s.open(0)
	if v.expect("Counted: 2", "loud"); strings.Contains(v.text, "Counted: 3") {
		t.Error(v.text)
	}
}

func TestKeys(t *testing.T) {
	s := serveGallery(t)
	v := s.open(0)
	for name, code := range map[string]int{"ñ": 241, "A": 65, "€": '?', "Enter": -6, "ArrowUp": -4, "F2": -18, "F0": -1} {
		s.enter("press")
		s.post(act{Kind: actKey, Text: name})
		v.expect(fmt.Sprintf("Code: %d\n", code))
	}
	s.enter("knock")
	v.expectPanel("wait", `"anyKey"`)
	s.post(act{Kind: actContinue})
	s.post(act{Kind: actContinue}) // too late, and must not end the next wait
	s.enter("press")
	s.post(act{Kind: actKey, Text: "x"})
	v.expect("(key)\nNobody.", "Code: 120")
}

func TestCommandsTypedAheadAreKept(t *testing.T) {
	s := serveGallery(t)
	v := s.open(0)
	s.enter("doze", "knock", "count", "press", "count")
	v.expect("Awake.", "Nobody.", "Counted: 1", "Which?")
	v.expectPanel("wait", `"queued":1`)
	s.post(act{Kind: actKey, Text: "a"})
	v.expect("Code: 97", "Counted: 2")
}

func TestAFullInboxStillTakesAKey(t *testing.T) {
	b := newInbox()
	for range maxQueued {
		b.put(act{Kind: actLine, Text: "count"})
	}
	if b.put(act{Kind: actLine, Text: "count"}) || !b.put(act{Kind: actKey, Text: "k"}) {
		t.Fatal("want the line refused and the key taken")
	}
	if a, _ := b.take(session.Key); a.Text != "k" {
		t.Errorf("took %+v", a)
	}
}

func TestTicksAndTimeouts(t *testing.T) {
	s := serveGallery(t)
	v := s.open(0)
	s.enter("wind", "hurry")
	v.expect("Quick!", "The clock strikes.", "Time passes.")
	s.enter("wind")
	v.expect("The clock strikes.")
	s.enter("/redo", "count") // in a wait that a tick has resumed
	v.expect("redo.]What now?\n[input >count]")
}

func TestClocksWaitForAPage(t *testing.T) {
	c := newConsole(&Server{inbox: newInbox()}, nil)
	for _, change := range []int{0, +1, -1} {
		c.server.inbox.countPages(change)
		arrived := c.heedSignals()
		if alarm, _ := c.alarm(session.ClockFor(0)); (alarm != nil) != (change > 0) || arrived != (change > 0) {
			t.Errorf("after a change of %d in the pages: alarm %v, arrived %v", change, alarm, arrived)
		}
	}
}

func TestTypingIsHeardByTheClock(t *testing.T) {
	c := newConsole(&Server{inbox: newInbox()}, nil)
	c.clock.Start(session.Wait{Seconds: 1, Mode: ir.WaitUntilFirstKey})
	c.server.inbox.put(act{Kind: actTyping})
	c.heedSignals()
	if alarm, _ := c.clock.Alarm(); alarm != nil {
		t.Error("the limit still holds after the first key")
	}
}

func TestPictures(t *testing.T) {
	s := serveGallery(t)
	v := s.open(0)
	v.expectPanel("picture", `{"url":"/pictures/0?edition=0","side":"top","percent":50,"paper":-1`)
	s.enter("hang")
	v.expect("[picture /pictures/300?edition=0]Hung.")
	v.expectPanel("picture", `"overlays":[{"url":"/pictures/300?edition=0","x":20,"y":10}]`)
	v.expectPanel("picture", `"percent":30,"paper":255`)
	s.enter("blind", "north")
	v.expect("garden")
	v.expectPanel("picture", `{"url":""`)
	s.enter("/undo 3") // the switch, the share and the paper go back too
	v.expectPanel("picture", `{"url":"/pictures/0?edition=0","side":"top","percent":50,"paper":-1`)
}

func TestSounds(t *testing.T) {
	s := serveGallery(t)
	v := s.open(0)
	s.enter("north", "chime", "listen")
	v.expect("Ringing.")
	want := []playingSound{{1, "/sounds/1?edition=0", 0, 1}, {2, "/sounds/300?edition=0", 2, 0.5}}
	if got := panelOf[[]playingSound](v, "sounds"); !slices.Equal(got, want) {
		t.Errorf("playing %v, want %v", got, want)
	}
	s.post(act{Kind: actEnded, Number: 2})
	s.enter("listen", "hush", "chime", "listen", "south")
	v.expect("Silence.", "Silence.", "hall")
	v.expectPanel("sounds", "[]")
}

func TestBellAndStyles(t *testing.T) {
	v := serveBelfry(t).open(0)
	v.expect("[bell ]Dong.")
	if !slices.Contains(v.last.Entries, entry{Kind: entryText, Text: "Dong.\n", Style: 3}) {
		t.Errorf("no heading in %+v", v.last.Entries)
	}
}

func TestRoomView(t *testing.T) {
	s := serve(t, filepath.Join(testenv.Root(t), "examples", "futile.adv"))
	v := s.open(0)
	v.expectPanel("view", "Visible items")
	if strings.Contains(v.text, "Visible items") {
		t.Errorf("the view is in the transcript:\n%s", v.text)
	}
}

func TestPlayOutlastsTheStory(t *testing.T) {
	s := serveGallery(t)
	v := s.open(0)
	s.enter("count", "spin", "quit", "y", "n")
	v.expect("[warning gallery.sce:", "back at the previous prompt", "Again?", "[input n]")
	v.expectPanel("wait", `"over"`)
	s.post(act{Kind: actOrder, Text: "/undo"})
	s.enter("count", "/quit")
	v.expect("Counted: 2")
	v.until("the last frame", func() bool { return v.last.Last })
}

func TestStopEndsEveryWait(t *testing.T) {
	enterGallery(t)
	edit(t, "PAUSE 3", "PAUSE 10000")
	for _, command := range []string{"count", "press", "doze", "save"} {
		s := serve(t, gallery)
		v := s.open(0)
		s.enter(command)
		v.expect(command + "]")
		if err := s.stop(); err != nil {
			t.Error(err)
		}
		v.until("the last frame", func() bool { return v.last.Last })
	}
}

func TestTranscriptIsBounded(t *testing.T) {
	f := newFeed()
	line := entry{Kind: entryText, Text: strings.Repeat("x", 900)}
	for range 5000 {
		f.commit(update{entries: []entry{line}})
	}
	if late, _ := f.since(1); !late.Reset || len(late.Entries) != maxTranscript/line.size() {
		t.Errorf("a page that fell behind gets %d entries; reset is %v", len(late.Entries), late.Reset)
	}
	f.commit(update{entries: slices.Repeat([]entry{line}, 2000)})
	if next, _ := f.since(5000); next.Reset || len(next.Entries) != 2000 {
		t.Errorf("of one long output, %d entries are left; reset is %v", len(next.Entries), next.Reset)
	}
}

func TestMarker(t *testing.T) {
	for _, c := range []struct{ before, prompt, marker, left string }{
		{"", "Well?\n> ", ">", "Well?\n"},
		{"Well?\n", ">>", ">>", "Well?\n"},
		{"Well", "? ", "", "Well? "},
		{"", "Well? >", "", "Well? >"},
		{"", "Go\n", "", "Go\n"},
	} {
		var text transcript
		text.print([]byte(c.before), 0)
		text.print([]byte(c.prompt), ir.InputStyle)
		marker, left := text.takeMarker(), ""
		for _, e := range text.take() {
			left += e.Text
		}
		if marker != c.marker || left != c.left {
			t.Errorf("%+v: the marker is %q, leaving %q", c, marker, left)
		}
	}
}

func TestRewindListsTurns(t *testing.T) {
	s := serveGallery(t, withDebugger)
	v := s.open(0)
	const turns = 2 * session.UndoDepth / 10 // past several checkpoints
	for range turns {
		s.enter("count")
	}
	s.post(act{Kind: actRewind, Number: 70})
	v.expectPanel("wait", fmt.Sprintf(`"turn":70,"undone":%d`, turns-70))
	if len(v.turns) != turns+1 {
		t.Errorf("%d turns are listed after going back, want all %d", len(v.turns), turns+1)
	}
	s.post(act{Kind: actRewind, Number: 130})
	v.expect("Turns redone: 60", "Counted: 130")
	s.post(act{Kind: actRewind, Number: 1})
	s.enter("north", "/flag 100 7", "/restart")
	v.expectPanel("wait", `"turn":4,"undone":0`)
	want := []turn{
		{0, "The start", false}, {1, "count", true}, {2, "north", true},
		{3, "Changed in the debugger", false}, {4, "Restarted or loaded", false},
	}
	if !slices.Equal(v.turns, want) {
		t.Errorf("the turns are %v", v.turns)
	}
}

func TestARedrawnPictureGetsANewAddress(t *testing.T) {
	s := serveGallery(t, withDebugger)
	v := s.open(0)
	v.expectPanel("picture", "edition=0")
	writeFile("gallery.media/0.png", pictureOf(500, 500))
	v.expectPanel("picture", "/pictures/0?edition=1")
}
