package vm_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pag/engine/ir"
	"pag/internal/gamegen"
	"pag/internal/lang"
	"pag/internal/load"
	"pag/internal/testenv"
	"pag/vm"
)

func TestRunawaysEndWithAMessage(t *testing.T) {
	const describing = "ONE _ SET 99\n DESC\n/PRO 1\n_ _ NOTZERO 99\n DESC\n/PRO 2"
	fanOut := "ONE _ PROCESS 3\n/PRO 1\n/PRO 2\n"
	for process := 3; process < 60; process++ {
		fanOut += fmt.Sprintf("/PRO %d\n_ _ PROCESS %d\n PROCESS %[2]d\n", process, process+1)
	}
	for name, c := range map[string]struct {
		game sceGame
		want string
	}{
		"a process calls itself": {sceGame{processes: "ONE _ PROCESS 0"}, "depth limit of 100"},
		"a description loops":    {sceGame{processes: describing}, "endless"},
		"a text prints itself":   {sceGame{superglus: true, processes: "ONE _ LET 11 2\n MES 2"}, "limit of 2000"},
		"a table restarts":       {sceGame{superglus: true, processes: "ONE _ RESTART"}, "endless"},
		"calls multiply":         {sceGame{processes: fanOut + "/PRO 60"}, "endless"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := trial{game: c.game.load(t), setup: setup{git: true}}.start(t)
			if wantText(t, p.line("one"), "has been stopped", c.want); p.waitsFor() != "nothing" {
				t.Errorf("the story goes on, waiting for a %s", p.waitsFor())
			}
		})
	}
}

func TestEndlessRecursionEndsWithAMessage(t *testing.T) {
	game := newProgram(0)
	bottomless := game.NewFunction("bottomless", "n")
	bottomless.Define(ir.Result(ir.Add(ir.Apply(bottomless, bottomless.Local("n")), 1)))
	game.Entries.Line.Define(ir.PrintNumber(ir.Apply(bottomless, ir.E(0))))
	options := vm.Options{}
	options.Language = lang.Spanish
	wantText(t, start(t, vm.Story(game, options), setup{}).line("x"), "límite de profundidad de 2000")
}

func TestLongWorkWithinTheLimitsIsFinished(t *testing.T) {
	game := sceGame{superglus: true, processes: `ONE _ PLUS 100 1
 LT 100 101
 PROCESS 0
TWO _ PLUS 101 1
 LT 101 20000
 WRITE "ñ♪"
 RESTART`}
	trial{game: game.load(t), input: lines("one; two; one; count")}.compare(t)
}

func TestAnUnseededStorySeedsItself(t *testing.T) {
	story := vm.Story(sceGame{}.load(t), vm.Options{})
	rolls := func() string { return start(t, story, setup{}).line(strings.Repeat("roll. ", 12)) }
	if first := rolls(); first == rolls() {
		t.Errorf("two plays both rolled %q", first)
	}
}

func TestOutputIsReproducible(t *testing.T) {
	games := []gamegen.Game{{Name: "game.sce", Source: testenv.ReadFile(t, "../examples/game.sce")}}
	for _, dialect := range gamegen.Dialects {
		games = append(games, gamegen.New(dialect, 1, 0))
	}
	for _, generated := range games {
		for _, export := range []func(*ir.Game, vm.Options) []byte{vm.Story, vm.Assembly} {
			from := func(folder string) []byte {
				path := filepath.Join(folder, generated.Name)
				return export(loaded(t, load.Text(path, generated.Source)), vm.Options{})
			}
			if !bytes.Equal(from("here"), from("elsewhere")) {
				t.Errorf("two exports of %s differ", generated.Name)
			}
		}
	}
}

func TestAStoryHidesItsTextAndOmitsWhatItCannotReach(t *testing.T) {
	game := sceGame{processes: "/PRO 1\n/PRO 2\n/PRO 3\n_ _ MES 1"}.load(t)
	if bytes.Contains(vm.Story(game, vm.Options{}), []byte("Yard")) {
		t.Error("the story has a text that is not compressed")
	}
	text := string(vm.Assembly(game, vm.Options{}))
	wantText(t, text, "section code", "; game.sce:", "COUNT _ PLUS 100 1\n", "section data", `"Yard."`, "section vdata")
	if strings.Contains(text, "_ _ MES 1") {
		t.Error("the story has a process that nothing calls")
	}
}

// glulxa is in no package, so this test runs only when PAG_GLULXA names the program.
func TestGlulxaAssemblesAStoryThatPlaysTheSame(t *testing.T) {
	glulxa := os.Getenv("PAG_GLULXA")
	if glulxa == "" {
		t.Skip("skipped: set PAG_GLULXA to the path of glulxa")
	}
	trials := []trial{{game: newProgram(1), input: programInput}}
	for _, dialect := range gamegen.Dialects {
		generated := gamegen.New(dialect, 1, 300)
		game := loaded(t, load.Text(generated.Name, generated.Source))
		trials = append(trials, trial{game: game, input: lines(strings.Join(withUndo(generated.Commands), "; "))})
	}
	for _, c := range trials {
		c.saves = files{}
		folder := t.TempDir()
		text := testenv.WriteFile(t, filepath.Join(folder, "a.ula"), string(vm.Assembly(c.game, c.exportOptions())))
		story := filepath.Join(folder, "a.ulx")
		// It reports errors only in its output.
		report, err := exec.Command(glulxa, "-i", text, "-o", story).CombinedOutput()
		if err != nil || regexp.MustCompile("(?i)error|warning").Match(report) {
			t.Fatalf("glulxa: %v\n%s", err, report)
		}
		start(t, []byte(testenv.ReadFile(t, story)), setup{}).follow(must(c.record()))
	}
}

func BenchmarkStory(b *testing.B) {
	for _, name := range []string{"mcarras", "rudolphine"} {
		b.Run(name, func(b *testing.B) {
			game := loaded(b, load.File(testenv.Shared(b, "games", "superglus", name+".TXP"), load.Options{}))
			b.ReportAllocs()
			var story []byte
			for b.Loop() {
				story = vm.Story(game, vm.Options{})
			}
			b.ReportMetric(float64(len(story)), "story-bytes")
		})
	}
}
