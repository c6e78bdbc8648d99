package vm_test

import (
	"strings"
	"testing"
)

var withTimer = setup{support: []string{"timer"}}

func (p *terp) wantTimer(millis string) {
	p.t.Helper()
	if got := string(p.Timer); got != millis {
		p.t.Fatalf("the timer was set to %q, not %q, after %q", got, millis, p.text())
	}
}

func (p *terp) wantTyped(typed string) {
	p.t.Helper()
	if p.waitsFor() != "line" || p.input.Initial != typed {
		p.t.Fatalf("the story waits for %+v, not for a line that starts with %q", p.input, typed)
	}
}

func (p *terp) wantSilence(text string) {
	p.t.Helper()
	if strings.TrimSpace(text) != "" {
		p.t.Fatalf("the story printed %q", text)
	}
}

func TestTimedInput(t *testing.T) {
	game := sceGame{processes: "ONE _ TIME 2 32\n DONE\nTWO _ TIME 1 0\n DONE\nTHREE _ TIME 1 1\n DONE\n" +
		"FOUR _ TIME 1 4\n ANYKEY\n MES 1\n TIME 0 0\n DONE"}.load(t)
	p := trial{game: game, setup: withTimer}.start(t)

	p.line("one") // two seconds, which start again at a key; what was typed is kept
	p.wantTimer("1000")
	for range 3 {
		p.wantSilence(p.tick("get ca"))
	}
	wantText(t, p.tick("get ca"), "get ca", "<35>")
	p.wantTyped("get ca")
	if text := p.line("get caña"); strings.Count(text, "get caña") != 1 || !strings.Contains(text, "<36>") {
		t.Fatalf("the line was not echoed once and obeyed: %q", text)
	}

	p.line("two") // what was typed is dropped
	p.wantSilence(p.tick("x"))
	wantText(t, p.tick("x"), "<35>")
	p.wantTyped("")

	p.line("three") // the first key stops the clock
	wantText(t, p.tick(""), "<35>")
	for range 3 {
		p.wantSilence(p.tick("f"))
	}

	wantText(t, p.line("four"), "<16>")
	wantText(t, p.tick(""), "loud")
	p.wantTimer("0")
	wantText(t, p.line("count"), "count\n1<")
}

func TestTicksLeaveTheLineAloneUnlessTheyPrint(t *testing.T) {
	game := sceGame{superglus: true, processes: "ONE _ GETKEY 100\n DONE\n/PRO 1\n/PRO 2\n" +
		"/PRO INTERRUPT 3\n_ _ PLUS 110 1\n EQ 110 3\n WRITE \"tock ♪\""}.load(t)
	p := trial{game: game, setup: withTimer}.start(t)
	p.wantTimer("40")
	request := p.input
	for range 2 {
		if p.wantSilence(p.tick("cou")); p.input != request {
			t.Fatalf("a quiet tick changed the request from %+v to %+v", request, p.input)
		}
	}
	wantText(t, p.tick("cou"), "tock ♪")
	p.wantTyped("cou")

	p.line("one")
	p.wantSilence(p.tick(""))
	p.answer("char", "é")
	wantText(t, p.line("count"), "count\n234<")
}

func TestPauseWaitsForTheTimerOrAKey(t *testing.T) {
	game := sceGame{processes: "ONE _ MES 0\n PAUSE 10\n MES 1\n PAUSE 20\n DONE"}.load(t)
	p := trial{game: game, setup: withTimer}.start(t)
	if text := p.line("one"); strings.Contains(text, "loud") {
		t.Fatalf("there was no pause in %q", text)
	}
	p.wantTimer("200")
	wantText(t, p.tick(""), "loud")
	p.wantTimer("400")
	p.answer("char", " ")
	p.wantTimer("0")
	p.wantTyped("")
}
