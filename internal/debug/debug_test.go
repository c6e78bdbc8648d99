package debug

import (
	"encoding/json"
	"io"
	"strings"
	"testing"

	"pag/engine"
	"pag/internal/lang"
	"pag/internal/load"
	"pag/internal/save"
	"pag/internal/session"
	"pag/internal/starter"
)

// desk is a console that takes its inputs from a list, and keeps what each one brought.
type desk struct {
	*session.Printer
	out     strings.Builder
	inputs  []session.Input
	replies []string
}

func (d *desk) Warn(text string)   { d.Note("error: " + text) }
func (d *desk) Playing(int32) bool { return false }

func (d *desk) Read(session.Wait) (in session.Input, err error) {
	d.EndLine()
	if err := d.Flush(); err != nil {
		return in, err
	}
	d.replies = append(d.replies, d.out.String())
	d.out.Reset()
	if len(d.inputs) == 0 {
		return in, io.EOF
	}
	in, d.inputs = d.inputs[0], d.inputs[1:]
	return in, nil
}

// lighthouse loads the starter game, after making some replacements in its source.
func lighthouse(t *testing.T, name string, edits ...string) *engine.Program {
	t.Helper()
	text, _ := starter.Source(name, lang.English)
	loaded := load.Text(name, strings.NewReplacer(edits...).Replace(text))
	if loaded.Game == nil {
		t.Fatal(loaded.Err())
	}
	return engine.CompileTraced(loaded.Game)
}

// withEntries loads the Superglús game with further entries at the top of process 0, and processes at its end.
func withEntries(t *testing.T, entries, processes string) *engine.Program {
	t.Helper()
	return lighthouse(t, "g.txp", "/PRO 0\n", "/PRO 0\n"+entries+"\n", "MESSAGE mHorn\n", "MESSAGE mHorn\n"+processes)
}

// converse plays a script. A line "> x" is typed, and "@tick" and "@reload" are what they say. Any other line must be
// part of the reply to the last of those or, after a "!", must not.
func converse(t *testing.T, script string, programs ...*engine.Program) *Debugger {
	t.Helper()
	console, first := &desk{}, programs[0]
	console.Printer = session.NewPrinter(&console.out)
	wants := [][]string{nil}
	for line := range strings.Lines(strings.TrimSpace(script)) {
		var in session.Input
		switch line = strings.TrimSpace(line); {
		case strings.HasPrefix(line, ">"):
			in.Text = []byte(strings.TrimSpace(line[1:]))
		case line == "@tick":
			in.Kind = session.Tick
		case line == "@reload":
			programs = programs[1:]
			in = session.Input{Kind: session.Reload, Program: programs[0]}
		default:
			wants[len(wants)-1] = append(wants[len(wants)-1], line)
			continue
		}
		console.inputs, wants = append(console.inputs, in), append(wants, nil)
	}
	options := session.Options{Files: save.Memory{}, Interactive: true, KeepHistory: true}
	debugger := Install(&options)
	if err := session.New(first, console, options).Play(); err != nil {
		t.Fatal(err)
	}
	for i, reply := range console.replies {
		for _, want := range wants[i] {
			if text, banned := strings.CutPrefix(want, "!"); strings.Contains(reply, text) == banned {
				t.Errorf("input %d: want %q in:\n%s", i, want, reply)
			}
		}
	}
	return debugger
}

func TestWhyInEachDialect(t *testing.T) {
	for name, failure := range map[string]string{
		"g.sce": "OPEN DOOR: failed at CARRIED 1: object 1 (an iron key) is nowhere",
		"g.txp": "OPEN DOOR: failed at CARRIED oKey: oKey is nowhere",
		"g.adv": "open door: failed at Carrying(oKey): oKey is in Limbo",
	} {
		converse(t, `
			> /why
			no command since the game started
			> unlock door
			> /why
			Words understood: unlock (verb), door (noun)
			with verb UNLOCK, noun DOOR:
			`+failure+`
			!Not in the vocabulary
			> frob zork
			> /why
			Not in the vocabulary: frob, zork
			no response was tried
			> open key
			> /why
			No entry has these words.
			> /why not
			error: usage: /why [all]`, lighthouse(t, name))
	}
}

func TestWhyGivesTheValuesThatWereSeen(t *testing.T) {
	program := withEntries(t, `
WAIT _ LET 110 7 EQ 110 8
WAIT _ LET 110 2 PROCESS 3 CARRIED @110
WAIT _ SAME 110 fScore
WAIT _ PRESENT oLantern
WAIT _ PREP IN
WAIT _ CHANCE 1
WAIT _ GET oOil CLS`, "/PRO 3\n_ _ AT lTop\n_ _ CLEAR 111")
	converse(t, `
		> wait
		> /why
		ran LET 110 7, then failed at EQ 110 8: flag 110 is 7
		ran LET 110 2, PROCESS 3, then failed at CARRIED @110: flag 110 is 2, oOil is in lCellar
		process 3, _ _: failed at AT lTop: the player is in lJetty
		process 3, _ _: ran CLEAR 111
		failed at SAME 110 fScore: flag 110 is 2, fScore is 0
		failed at PRESENT oLantern: oLantern is in lKitchen, the player is in lJetty
		failed at PREP IN: there is no preposition
		failed at CHANCE 1: the dice said no
		ran GET oOil, and went no further
		Entries tried in process 2: 1.
		> /why all
		In process 2:
		failed at ZERO fHorn`, program)
}

func TestWhyPointsAtTheFailedCondition(t *testing.T) {
	program := lighthouse(t, "g.txp")
	for _, line := range converse(t, "> open door", program).Report().Why {
		if line.Kind == Failed {
			if got := program.Game.File.Line(int(line.Number)); strings.TrimSpace(got) != "CARRIED oKey" {
				t.Errorf("%v points at %q", line, got)
			}
			return
		}
	}
	t.Error("nothing failed")
}

func TestWhyFollowsTheHistory(t *testing.T) {
	converse(t, `
		> open door
		> x boat
		> /undo
		> /why
		Command: open door
		> /redo
		> /object key carried
		>
		> /why
		Command: x boat
		@reload
		> /why
		Command: x boat
		failed at AT lTop
		> quit
		> /save
		> /why
		ran, and has no actions
		> /restart
		> /why
		no command since`,
		lighthouse(t, "g.txp"), withEntries(t, "EXAMINE _ AT lTop\nQUIT _ AT lJetty", ""))
}

// An undo replays only from the last checkpoint, which may come after the last command.
func TestWhyNeverExplainsAnUndoneCommand(t *testing.T) {
	converse(t, strings.Repeat("> /flag 120 1\n", 70)+"> open door\n> /undo\n> /why\n!open door", lighthouse(t, "g.sce"))
}

func TestSetting(t *testing.T) {
	converse(t, `
		> /flag fdooropen = 1
		fDoorOpen is 1.
		> n
		kitchen
		> /undo 2
		> /flag 101
		fDoorOpen is 0.
		> /flag fScore -70000
		> score
		-70000
		> /flag fScroe
		error: there is no flag "fScroe"; did you mean fScore?
		> /flag 256
		error: there is no flag 256; the last is 255
		> /flag noun
		could be any of: 34 (fNoun), 44 (fNoun2)
		> /flag
		error: usage: /flag FLAG [value]
		> /flag 38 9
		error: there is no room 9
		> /goto damp
		error: there is no room "damp"
		> /goto cellar
		You are in a damp cellar
		> /object yellow coat here
		oCoat is in lCellar.
		> /object lamp carried
		> /flags carried
		1  = 1  objects carried
		> /undo
		> /flag 1
		flag 1 is 0.
		> /objects kitchen
		oLantern
		!oCoat
		> /object 0 attic
		error: there is no room "attic"
		> /object 0 252
		oLantern is nowhere.
		> /rooms cellar
		<- the player
		> quit
		> /goto 0
		error: that can be done only when the game is waiting for a command`,
		lighthouse(t, "g.txp", "You are in a damp cellar", "Ugh. You are in a damp cellar"))
	for _, name := range []string{"g.sce", "g.adv"} {
		converse(t, "> /flag 0 256\nis not a whole number from 0 to 255\n> /goto kitchen\nYou are in the keeper's",
			lighthouse(t, name))
	}
}

func TestWatch(t *testing.T) {
	converse(t, `
		> /watch fScore 5
		Watching: fScore, fHorn.
		> x boat
		fScore: 0 -> 25, by PLUS fScore 25
		fHorn: 7 -> 6, by the game's own turn loop
		> /save
		> wait
		> /undo 2
		!->
		> /load
		!->
		> /flag fScore 3
		!->
		> /unwatch fHorn
		> wait
		!->
		> /restart
		!->
		> /unwatch
		No flag is being watched.`, lighthouse(t, "g.txp"))
}

func TestWatchFollowsARenumberedVariable(t *testing.T) {
	converse(t, `
		> /watch fHorn
		@reload
		> wait
		fHorn: 1 -> 2, by ++fHorn`, lighthouse(t, "g.adv"), lighthouse(t, "g.adv", "Var ", "Var first second "))
}

func TestTrace(t *testing.T) {
	converse(t, `
		> /trace
		> open door
		entry OPEN DOOR
		ZERO fDoorOpen
		failed at CARRIED oKey: oKey is nowhere
		> wait
		> /undo
		!entry
		> /watch 120
		@tick
		flag 120: 0 -> 1, by PLUS 120 1
		!process 3
		> /why all
		Command: open door
		!process 3
		> help
		Nothing more is shown of this turn
		> /trace off
		> open door
		!entry`, withEntries(t, "HELP _ RESTART", "/PRO INTERRUPT 3\n_ _ PLUS 120 1"))
}

func TestALongLoopFillsTheLog(t *testing.T) {
	converse(t, "> wait\n> /why\nThe log is full", withEntries(t, "WAIT _ PLUS 120 1 LT 120 9000 RESTART", ""))
}

func TestReport(t *testing.T) {
	report, err := json.Marshal(converse(t, "> /watch 120\n> x boat", lighthouse(t, "g.txp")).Report())
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`{"number":30,"name":"fScore","value":25,`,
		`{"number":120,"name":"","value":0,"system":false,"watched":true}`,
		`{"number":1,"name":"oKey","text":"an iron key","place":0,"where":"in lJetty"}`,
		`{"kind":"remark","depth":0,"text":"Command: x boat"}`,
	} {
		if !strings.Contains(string(report), want) {
			t.Errorf("no %s in %s", want, report)
		}
	}
}
