package sce

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/source"
	"pag/sce/syntax"
)

const showWords = "_ _ PRINT 33, MES 0, PRINT 34, MES 0, PRINT 35, NEWLINE, DONE"

// words types a line into a game that shows each command's verb, noun and adjective, as in "21/50/255".
func (p *player) words(line string) string {
	p.t.Helper()
	return strings.Join(strings.Fields(strings.ReplaceAll(p.typed(line), "zero", "/")), " ")
}

func TestWordsAsPeopleTypeThem(t *testing.T) {
	forDialects(t, func(t *testing.T, d syntax.Dialect) {
		p := start(t, d, showWords)
		for _, c := range [][2]string{
			{"get 35th", "21/54/255"},
			{"CÓGE cabaña", "21/55/255"},
			{"cógela", "21/55/255"},
			{"get cabana", "21/255/255"},
			{"get луна", "21/56/255"},
			{"coge la coin red", "21/53/2"},
			{"get lamp and box, north", "21/50/255 21/51/255 2/" + [...]string{"2", "255"}[d] + "/255"},
		} {
			expect(t, c[0], p.words(c[0]), c[1])
		}
	})
}

func TestAllQuotesAreAlike(t *testing.T) {
	forDialects(t, func(t *testing.T, d syntax.Dialect) {
		p := start(t, d, "SAY ELF PARSE, MES 1, DONE | "+showWords)
		for _, line := range []string{`say elf "get box"`, "say elf «get box»", "say elf “get box”"} {
			expect(t, line, p.words(line), "21/51/255")
		}
	})
}

func TestTypographicPunctuationEndsAClassicPhrase(t *testing.T) {
	expect(t, "phrases", start(t, syntax.Classic, showWords).words("get lamp… box—hat"), "21/50/255 21/51/255 21/52/255")
}

func TestLongestLine(t *testing.T) {
	line := strings.Repeat("x ", ir.MaxLine/2-4) + "get lamp"
	expect(t, "classic", start(t, syntax.Classic, showWords).words(line), "21/50/255")
	expect(t, "Superglús reads 255 characters", start(t, syntax.Superglus, showWords).words(line), "[62]")
}

func TestTimeout(t *testing.T) {
	forDialects(t, func(t *testing.T, d syntax.Dialect) {
		p := start(t, d, "DO _ TIME 3 0, LET 5 9, DONE | _ _ DONE", "", "_ _ TIMEOUT, MES 1")
		expect(t, "seconds at first", p.stop.Seconds, 0)
		p.typed("do")
		expect(t, "seconds", p.stop.Seconds, 3)
		expect(t, "text", p.run(p.machine.Timeout), "[35]one>")
		expect(t, "timer", p.flag(5), 7)
		expect(t, "turns", p.flag(turnsLowFlag), 1)
		expect(t, "verb", p.flag(verbFlag), 20)
		expect(t, "the next command", p.typed("get"), "")

		if start(t, d, "_ _ DONE").game.Entries.Timeout != nil {
			t.Error("a game that cannot time out has a Timeout entry")
		}
	})
}

func TestWaitModes(t *testing.T) {
	for _, c := range []struct {
		dialect    syntax.Dialect
		options    string
		mode       ir.WaitMode
		keySeconds int32
	}{
		{syntax.Classic, "0", ir.WaitRestartsAtKey, 0},
		{syntax.Classic, "1", ir.WaitUntilFirstKey, 0},
		{syntax.Classic, "36", ir.WaitRestartsAtKey | ir.WaitKeepsTyped, 3},
		{syntax.Superglus, "1", ir.WaitKeepsTyped, 0},
		{syntax.Superglus, "4", ir.WaitKeepsTyped, 3},
	} {
		p := start(t, c.dialect, "_ _ TIME 3 "+c.options+", ANYKEY, DONE")
		p.keys = []int32{ir.KeyTimeout}
		p.typed("do")
		expect(t, "mode for "+c.options, p.stop.Mode, c.mode)
		expect(t, "ANYKEY's seconds for "+c.options, p.questions[0].A, c.keySeconds)
		expect(t, "the timeout bit", p.flag(timeoutModeFlag)&timedOut, 0)
	}
}

func TestPaging(t *testing.T) {
	p := start(t, syntax.Classic, "_ _ MODE 2, TIME 3 2")
	program, state := p.machine.Program(), p.game.State
	now := func() [2]int32 {
		return [2]int32{program.Evaluator(state.Unpaged)(p.machine), program.Evaluator(state.PageSeconds)(p.machine)}
	}
	expect(t, "at first", now(), [2]int32{0, 0})
	p.typed("do")
	expect(t, "later", now(), [2]int32{2, 3})
	expect(t, "message", p.game.Presentation.More, "[32]")
}

func TestInterrupt(t *testing.T) {
	p := start(t, syntax.Superglus, "DO _ GETKEY 101, DONE | _ _ DONE", "", "",
		"INTERRUPT _ _ PLUS 100 1, RANDOM 102 | _ _ EQ 100 4, GOTO 2, DESC")
	expect(t, "mode", p.stop.Mode, ir.WaitTicks)
	expect(t, "text of a tick", p.run(p.machine.Tick), "")
	expect(t, "mode after a tick", p.stop.Mode, ir.WaitTicks|ir.WaitResumed)

	p.keys = []int32{ir.KeyTick, ir.KeyTick, 'x'}
	p.typed("do")
	expect(t, "runs", p.flag(100), 3)
	expect(t, "key", p.flag(101), 'x')
	expect(t, "first wait", ir.WaitMode(p.questions[0].B), ir.WaitTicks)
	expect(t, "later wait", ir.WaitMode(p.questions[1].B), ir.WaitTicks|ir.WaitResumed)

	p.run(p.machine.Tick)
	expect(t, "a description waits for the next process", p.typed("get"), "Yard.")
}

func TestInterruptRollsItsOwnDice(t *testing.T) {
	program := engine.Compile(compileText(t, gameSource(syntax.Superglus,
		"_ _ RANDOMX 100 1000000, PRINT 100, DONE", "", "", "INTERRUPT _ _ RANDOM 101")))
	roll := func(ticks int) string {
		p := newPlayer(t, program, engine.Options{Seed: 7})
		p.run(p.machine.Start)
		for range ticks {
			p.run(p.machine.Tick)
		}
		return p.typed("do")
	}
	expect(t, "the game's roll", roll(5), roll(0))
}

func TestPromptOdds(t *testing.T) {
	forDialects(t, func(t *testing.T, d syntax.Dialect) {
		p := newPlayer(t, engine.Compile(compileText(t, gameSource(d, "_ _ DONE"))), engine.Options{Seed: 1})
		p.run(p.machine.Start)
		counts := map[string]int{}
		for range 10000 {
			counts[p.typed("do")]++
		}
		for prompt, percent := range map[string]int{"": 30, "[3]": 30, "[4]": 30, "[5]": 10} {
			if got := counts[prompt] / 100; got < percent-2 || got > percent+2 {
				t.Errorf("prompt %q came %d%% of the time, want %d%%", prompt, got, percent)
			}
		}
	})
}

func TestPromptThatRunsAProcessLeavesNoTrace(t *testing.T) {
	text := gameSource(syntax.Superglus, "_ _ LET 11 3, PROMPT 9, DONE", "", "", "_ _ PLUS 100 1, RANDOM 101, MES 1")
	p := startText(t, strings.Replace(text, "[9]", "^", 1))
	expect(t, "prompt", p.typed("do"), "one")
	before := slices.Clone(p.machine.State())
	expect(t, "prompt again", p.run(p.machine.Prompt), "one>")
	if diff := cmp.Diff(before, p.machine.State()); diff != "" {
		t.Error(diff)
	}
}

func TestLookAndLoaded(t *testing.T) {
	forDialects(t, func(t *testing.T, d syntax.Dialect) {
		p := start(t, d, "DO _ LET 2 9, LET 5 9, DONE", "_ _ MES 1", "_ _ MES 0")
		p.typed("do", "north")
		timers := [2]int32{p.flag(2), p.flag(5)}
		expect(t, "look", p.run(func() (engine.Stop, error) { return p.stop, p.machine.Look() }), "Yard.one")
		expect(t, "timers after a look", [2]int32{p.flag(2), p.flag(5)}, timers)

		saved := p.machine.Save(ir.ResumeLoaded)
		p.typed("south")
		p.machine.LoadWorld(saved)
		expect(t, "loaded", p.run(p.machine.Loaded), "Yard.onezero>")
	})
}

func TestFileFailures(t *testing.T) {
	for _, c := range []struct {
		condact            string
		status             ir.FileStatus
		classic, superglus string
	}{
		{"SAVE", ir.FileFailed, "[56]\n[16]Hall.", "[56][16]Hall."},
		{"SAVE", ir.FileBadName, "[59]\n[16]Hall.", "[56][16]Hall."},
		{"LOAD", ir.FileForeign, "[55]\n[16]Hall.", "[55][16]Hall."},
		{"LOAD", ir.FileBadName, "[59]\n[16]Hall.", "[54][16]Hall."},
		{"TRANSCRIPT 1, DONE", ir.FileFailed, "[56]\n", "[56]"},
	} {
		wants := map[syntax.Dialect]string{syntax.Classic: "[60]>" + c.classic, syntax.Superglus: "[60]" + c.superglus}
		for d, want := range wants {
			p := start(t, d, "_ _ "+c.condact)
			p.statuses = []int32{c.status}
			expect(t, c.condact, p.typed("do", "file"), want)
		}
	}
}

func TestSavesOutliveCorrections(t *testing.T) {
	forDialects(t, func(t *testing.T, d syntax.Dialect) {
		rules := "DO _ SET 255, GET 0, SAVE | GET _ LOAD | SAY _ CARRIED 0, PRINT 255, DONE"
		first := start(t, d, rules)
		first.typed("do", "slot")

		rules += " | NORTH _ RAMSAVE, RAMLOAD 9"
		if d == syntax.Superglus {
			rules += ", OSET 1 9, SETEXIT 4 2"
		}
		second := startText(t, strings.Replace(gameSource(d, rules), "Hall.", "Great hall.", 1))
		second.files = first.files
		if got := second.typed("get", "slot", "say"); !strings.HasSuffix(got, "Great hall.>255") {
			t.Errorf("got %q", got)
		}
	})
}

func TestNextPartLoadsAnEarlierSave(t *testing.T) {
	first := start(t, syntax.Classic, "DO _ LET 30 40, GET 0, SAVE")
	first.typed("do", "slot")
	text := gameSource(syntax.Classic, "DO _ LOAD | GET _ RESET 2 | SAY _ CARRIED 0, PRINT 30")
	second := startText(t, strings.Replace(text, "NORTH 2\n", "EAST 2\n", 1))
	second.files = first.files
	expect(t, "text", second.typed("do", "slot", "get", "say"), "[60]>Hall.>Yard.>40")
}

// stateNames lists the arrays that last, with their parts. Saved games hold these names.
func stateNames(game *ir.Game) string {
	var names [2][]string
	for _, array := range game.Arrays {
		if array.Part == ir.World || array.Part == ir.Play {
			names[array.Part] = append(names[array.Part], array.Name)
		}
	}
	return strings.Join(names[ir.World], " ") + "; " + strings.Join(names[ir.Play], " ")
}

func TestOnlyWhatCanChangeIsKept(t *testing.T) {
	for _, c := range []struct {
		dialect     syntax.Dialect
		rules, want string
	}{
		{syntax.Classic, "RAMSAVE", "flags places; dice interrupting prompt"},
		{syntax.Classic, "RAMSAVE, RAMLOAD 9", "flags places; dice interrupting ram.flags ram.places ram.used prompt"},
		{syntax.Superglus, "OZERO 0 1, GETEXIT 2 9", "flags places; dice interrupting prompt lastNoun"},
		{syntax.Superglus, "OSET 0 40, SETEXIT 4 2", "flags places highAttributes exits4; dice interrupting prompt lastNoun"},
		{
			syntax.Superglus, `ONEG 0 @9, ISDONE, RESP, DEBUG 1, CHARSET 1, WRITE "^\1"`,
			"flags places attributes highAttributes; " +
				"dice interrupting prompt done quitting requested matching lastNoun style debugging watched",
		},
	} {
		expect(t, c.rules, stateNames(compileText(t, gameSource(c.dialect, "_ _ "+c.rules))), c.want)
	}
}

func TestRunawaysAreStoppedAtTheirLine(t *testing.T) {
	forDialects(t, func(t *testing.T, d syntax.Dialect) {
		runaways := map[string][]string{
			"PROCESS 3": {"", "_ _ PROCESS 3", "", "_ _ PROCESS 3"},
			"DESC":      {"", "_ _ LISTOBJ, DESC"},
		}
		if d == syntax.Superglus {
			runaways["RAMSAVE"] = []string{"", "", "_ _ RAMSAVE"}
		}
		for culprit, processes := range runaways {
			p := newPlayer(t, engine.Compile(compileText(t, gameSource(d, processes...))), engine.Options{MaxSteps: 100_000})
			_, err := p.machine.Start()
			var limit *engine.LimitError
			if !errors.As(err, &limit) || !strings.Contains(limit.Pos.SourceLine(), culprit) {
				t.Errorf("%s: got %v", culprit, err)
			}
		}
	})
}

func TestRuleOfAnyLength(t *testing.T) {
	forDialects(t, func(t *testing.T, d syntax.Dialect) {
		p := start(t, d, "_ _ "+strings.Repeat("AT 0, MES 1, ", 5000)+"DONE")
		expect(t, "text", p.typed("do"), strings.Repeat("one", 5000))
	})
}

func TestFarApartMessages(t *testing.T) {
	text := gameSource(syntax.Superglus, "_ _ LET 100 2147483647, MES @100, LET 100 70000, MES @100, "+
		"LET 100 69999, MES @100, MES @1, EXITS 0 2147483647, DONE")
	p := startText(t, strings.Replace(text, "/OTX", "/70000\nfar\n/2147483647\nlast\n/OTX", 1))
	expect(t, "text", p.typed("do"), "lastfaronelast[48]")
}

func TestGoal(t *testing.T) {
	forDialects(t, func(t *testing.T, d syntax.Dialect) {
		compile := func(goal string) (*ir.Game, []ir.Condact, string) {
			var diags source.Diagnostics
			game, conditions := CompileWithGoal(sourceFile(gameSource(d, "_ _ GET 0")), source.NewLoader(), goal, &diags)
			return game, conditions, diags.String()
		}
		game, conditions, faults := compile("CARRIED 0 EQ 1 2")
		if game == nil {
			t.Fatal(faults)
		}
		p := newPlayer(t, engine.Compile(game), engine.Options{})
		reached := p.machine.Program().Tester(conditions)
		p.run(p.machine.Start)
		expect(t, "at first", reached(p.machine), false)
		p.typed("do")
		expect(t, "after GET", reached(p.machine), true)

		for _, name := range []string{"GOTO 0", "CHANCE 5", "QUIT", "PARSE", "MOVE 38"} {
			if game, _, faults := compile(name); game != nil || !strings.Contains(faults, "cannot be part of a goal") {
				t.Errorf("%s: got %q", name, faults)
			}
		}
	})
}
