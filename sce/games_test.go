package sce

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/testenv"
)

// This file checks the contracts that tools rely on, while the shared conformance cases and real games are played.

// forEachCase runs a test for each case whose game is in one of our dialects.
func forEachCase(t *testing.T, run func(t *testing.T, game *ir.Game, lines []string)) {
	games := map[string]*ir.Game{}
	for _, c := range testenv.Cases(t) {
		if strings.Contains(c.Name, "/advgen/") {
			continue
		}
		t.Run(c.Name, func(t *testing.T) {
			if games[c.Game] == nil {
				games[c.Game], _ = lower(parseFile(t, c.Game), nil)
				if err := ir.Validate(games[c.Game]); err != nil {
					t.Fatal(err)
				}
			}
			run(t, games[c.Game], strings.Split(strings.TrimSuffix(c.Input, "\n"), "\n"))
		})
	}
}

// play plays a script until it or the game ends, and calls atPrompt before each command. It returns the text.
func (p *player) play(lines []string, atPrompt func()) string {
	var text strings.Builder
	p.lines = slices.Clone(lines)
	stop, err := p.machine.Start()
	for err == nil && !stop.Halted && len(p.lines) > 0 {
		text.WriteString(p.shown.String())
		p.stop = stop
		atPrompt()
		p.shown.Reset()
		stop, err = p.machine.Line([]byte(shift(&p.lines)))
	}
	if err != nil && !errors.Is(err, errNoInput) {
		p.t.Fatal(err)
	}
	return text.String() + p.shown.String()
}

// TestPromptsKeepOnlyTheState plays each case twice. The second time, at every prompt, the scratch arrays are filled
// with noise and the prompt is shown again. Neither may make any difference.
func TestPromptsKeepOnlyTheState(t *testing.T) {
	noise := rand.New(rand.NewPCG(1, 2))
	forEachCase(t, func(t *testing.T, game *ir.Game, lines []string) {
		program, options := engine.Compile(game), engine.Options{Seed: 3}
		want := newPlayer(t, program, options).play(lines, func() {})

		p := newPlayer(t, program, options)
		scramble := func() {
			for _, array := range game.Arrays {
				if array.Part == ir.Scratch && array != game.Dice.Seed.Array && array != game.Dice.Mode.Array {
					cells := p.machine.Cells(array)
					for i := range cells[:min(len(cells), 100)] {
						cells[i] = noise.Int32N(100)
					}
				}
			}
		}
		got := p.play(lines, func() {
			state, stop := slices.Clone(p.machine.State()), p.stop
			scramble()
			p.run(p.machine.Prompt)
			if !slices.Equal(state, p.machine.State()) || p.stop != stop {
				t.Fatal("the Prompt entry changed the state or the wait")
			}
			scramble()
		})
		if got != want {
			t.Errorf("a scratch cell is live at a prompt:\n got %q\nwant %q", got, want)
		}
	})
}

// auditor compares what each condact does to the flags and places with what it declares.
type auditor struct {
	*player
	running       *ir.Condact
	flags, places []int32
}

// observe hears of the step after the running condact, and so of its end.
func (a *auditor) observe(trace engine.Trace) {
	if a.running != nil && trace.Kind != engine.TableEntered {
		effects := a.game.Effects(a.running)
		a.checkWrites(effects)
		a.checkFlow(effects, trace.Kind)
	}
	if a.running = nil; trace.Kind == engine.CondactStarted {
		a.running = trace.Condact
		a.flags = append(a.flags[:0], a.machine.Cells(a.game.State.Flags)...)
		a.places = append(a.places[:0], a.machine.Cells(a.game.State.Places)...)
	}
}

func has(effects []ir.Effect, ops ...ir.Op) bool {
	return slices.ContainsFunc(effects, func(e ir.Effect) bool { return slices.Contains(ops, e.Op) })
}

func (a *auditor) checkFlow(effects []ir.Effect, next engine.TraceKind) {
	wentOn := next == engine.CondactStarted || next == engine.RuleFinished
	switch {
	case wentOn && has(effects, ir.Stops):
		a.t.Errorf("%s: %s went on, but declares that it stops", a.running.Pos, a.running.Spelling)
	case !wentOn && !a.running.Form.IsTest && !has(effects, ir.Stops, ir.MayStop):
		a.t.Errorf("%s: %s stopped, and does not declare that it may", a.running.Pos, a.running.Spelling)
	}
}

// subjectOf is how an effect refers to a flag.
func subjectOf(flag int) (ir.Subject, int) {
	if slot := slices.Index(commandFlags[:], flag); slot >= 0 {
		return ir.OnWord, slot
	} else if flag == locationFlag {
		return ir.OnPlayer, 0
	}
	return ir.OnFlag, flag
}

func (a *auditor) checkWrites(effects []ir.Effect) {
	if slices.ContainsFunc(effects, func(e ir.Effect) bool { return e.Op == ir.Reads && e.Subject == ir.OnSaved }) {
		return
	}
	fits := func(term ir.Term, value int32) bool { return term.Kind != ir.Literal || term.Value == value }
	declared := func(subject ir.Subject, index int, value int32) bool {
		return slices.ContainsFunc(effects, func(e ir.Effect) bool {
			anyFlag := e.Subject == ir.OnFlag && e.Index.Kind == ir.Unknown && subject != ir.OnPlace
			return e.Op.IsWrite() && (e.Subject == subject || anyFlag) && fits(e.Index, int32(index)) && fits(e.Value, value)
		})
	}
	for flag, value := range a.machine.Cells(a.game.State.Flags) {
		// The library keeps these up to date behind any condact: a move, a question, a phrase, a text with a placeholder.
		kept := flag == carriedFlag || flag == timeoutModeFlag || a.game.Dialect != "PAW" &&
			(flag == optionsFlag || flag == objectFlag || flag >= objectPlaceFlag && flag <= traits2Flag)
		if subject, index := subjectOf(flag); value != a.flags[flag] && !kept && !declared(subject, index, value) {
			a.t.Errorf("%s: %s stored %d in flag %d, undeclared", a.running.Pos, a.running.Spelling, value, flag)
		}
	}
	for obj, place := range a.machine.Cells(a.game.State.Places) {
		if place != a.places[obj] && !declared(ir.OnPlace, obj, place) {
			a.t.Errorf("%s: %s moved object %d to %d, undeclared", a.running.Pos, a.running.Spelling, obj, place)
		}
	}
}

func TestCondactsDoWhatTheyDeclare(t *testing.T) {
	forEachCase(t, func(t *testing.T, game *ir.Game, lines []string) {
		a := &auditor{}
		a.player = newPlayer(t, engine.CompileTraced(game), engine.Options{Seed: 3, Trace: a.observe})
		a.play(lines, func() {})
	})
}

func TestGameDescription(t *testing.T) {
	for _, d := range bothDialects {
		game := compileText(t, "#define flg fGold 100\n"+gameSource(d, "_ _ LET fGold 1"))
		expect(t, "dialect", game.Dialect, [...]string{"PAW", "Superglús"}[d])
		expect(t, "room", game.Rooms[2].Text, "Yard.")
		expect(t, "exit", game.Rooms[0].Exits[0].To, 2)
		lamp, box, hat := game.Objects[0], game.Objects[1], game.Objects[2]
		expect(t, "traits", [...]bool{lamp.Light, box.Container, hat.Wearable, box.Light}, [...]bool{true, true, true, false})
		expect(t, "words", [...]int32{lamp.Noun, lamp.Adjective}, [...]int32{50, ir.None})
		expect(t, "start", hat.Start, game.Places.Worn)
		expect(t, "flag", game.Flags[100].Name, "fGold")
		expect(t, "uses", [...]ir.FlagUse{game.Flags[100].Use, game.Flags[5].Use, game.Flags[46].Use},
			[...]ir.FlagUse{ir.AuthorFlag, ir.TimerFlag, ir.PronounFlag})
		expect(t, "roles", [...]ir.Role{game.Tables[0].Role, game.Tables[1].Role, game.Tables[2].Role},
			[...]ir.Role{ir.Responses, ir.Description, ir.EachTurn})
		shown := func(number int) bool {
			return slices.Contains(game.LibraryEffects, shows(ir.OnSystemMessage, ir.Lit(number))[0])
		}
		expect(t, "system messages that the library shows",
			[...]bool{shown(5), shown(8), shown(36)}, [...]bool{true, true, false})
	}
}
