//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// writer makes a game's source of any size, the same each time: rooms on a square grid, and rules that each test a few
// things, print a message of their own and change something.
type writer struct {
	strings.Builder
	*rand.Rand
	rooms, side, things int
}

const verbs = 40

func newWriter(side, things int) *writer {
	return &writer{Rand: rand.New(rand.NewPCG(1, 2)), rooms: side * side, side: side, things: things}
}

func (w *writer) line(format string, args ...any) { fmt.Fprintf(w, format+"\n", args...) }

func (w *writer) prose(length int) string {
	words := strings.Fields("the old stone door lamp river cold wind over under a dim hall of iron and dust sleeps waits")
	text := make([]string, length)
	for i := range text {
		text[i] = words[w.IntN(len(words))]
	}
	return strings.Join(text, " ") + "."
}

// exits writes a room's exits to its neighbours, each with a format that takes a direction and a room.
func (w *writer) exits(room int, format string) (text string) {
	x, y := room%w.side, room/w.side
	for i, open := range []bool{y > 0, y < w.side-1, x < w.side-1, x > 0} {
		if open {
			text += fmt.Sprintf(format, "NSEW"[i:i+1], room+[]int{-w.side, w.side, 1, -1}[i])
		}
	}
	return text
}

func (w *writer) script() string {
	var script strings.Builder
	for range scriptLength / 2 {
		fmt.Fprintf(&script, "%c\nv%d t%d\n", "nsew"[w.IntN(4)], w.IntN(verbs), w.IntN(w.things))
	}
	return script.String()
}

// generateTxtPAWS has as many rooms and objects as the dialect allows, whatever the number of rules.
func generateTxtPAWS(rules int) (source, script string) {
	const flags, systemMessages = 100, 61
	w := newWriter(15, 200)
	for flag := range flags {
		w.line("#define flg fState%d %d", flag, 100+flag)
	}
	w.line("/CTL\n_\n/VOC\nN 2 noun\nS 3 noun\nE 4 noun\nW 5 noun")
	for verb := range verbs {
		w.line("V%d %d verb", verb, 20+verb)
	}
	for thing := range w.things {
		w.line("T%d %d noun", thing, 50+thing)
	}
	for _, section := range []struct {
		name         string
		count, words int
	}{{"STX", systemMessages, 3}, {"MTX", rules, 17}, {"OTX", w.things, 3}, {"LTX", w.rooms, 40}} {
		w.line("/%s", section.name)
		for number := range section.count {
			w.line("/%d\n%s", number, w.prose(section.words))
		}
	}
	w.line("/CON")
	for room := range w.rooms {
		w.line("/%d%s", room, w.exits(room, "\n%s %d"))
	}
	w.line("/OBJ")
	for thing := range w.things {
		w.line("/%d %d 1 _ _ T%d _", thing, w.IntN(w.rooms), thing)
	}
	w.line("/PRO 0")
	for rule := range rules {
		thing := w.IntN(w.things)
		w.line("V%d T%d AT %d\n PRESENT %d\n LT fState%d %d\n MESSAGE %d\n PLUS fState%d 1\n DONE",
			w.IntN(verbs), thing, w.IntN(w.rooms), thing, w.IntN(flags), 1+w.IntN(9), rule, w.IntN(flags))
	}
	w.line("/PRO 1\n_ _ LISTOBJ\n/PRO 2")
	for range rules / 50 {
		w.line("_ _ AT %d\n EQ fState%d 3\n MESSAGE %d", w.IntN(w.rooms), w.IntN(flags), w.IntN(rules))
	}
	return w.String(), w.script()
}

// generateAdvgen has more rooms, items and variables as it has more rules.
func generateAdvgen(rules int) (source, script string) {
	side := 2
	for side*side < rules/8 {
		side++
	}
	w := newWriter(side, side*side)
	w.line("Wordsize 6; Startroom r0; Treasury r0;")
	for verb := range verbs {
		w.line("Verb v%d;", verb)
	}
	for n := range w.rooms {
		w.line("Room r%d (%s) %q;", n, w.exits(n, " %s: r%d"), w.prose(25))
		w.line("Noun t%[1]d; Var s%[1]d; Item i%[1]d = t%[1]d @ r%d %q;", n, w.IntN(w.rooms), w.prose(3))
	}
	for range rules {
		thing := w.IntN(w.things)
		w.line("Action v%d t%d: Inroom(r%d) & Nearto(i%d) & !s%d > %d => %q, ++s%d;", w.IntN(verbs), thing,
			w.IntN(w.rooms), thing, w.IntN(w.rooms), w.IntN(9), w.prose(17), w.IntN(w.rooms))
	}
	for range rules / 50 {
		w.line("Daemon Inroom(r%d) & s%d == 3 => %q;", w.IntN(w.rooms), w.IntN(w.rooms), w.prose(9))
	}
	w.line("Action v0 t0: Inroom(r%d) & Carrying(i0) => Win;", w.rooms-1)
	return w.String(), w.script()
}
