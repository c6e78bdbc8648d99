package vm_test

import (
	"errors"
	"flag"
	"testing"

	"pag/advgen"
	"pag/engine"
	"pag/internal/gamegen"
	"pag/internal/load"
	"pag/sce"
	"pag/sce/syntax"
)

var randomGames = flag.Uint64("games", 6, "how many random games to play in each dialect, and random programs to run")

// condactNames returns every condact of a dialect.
func condactNames(dialect gamegen.Dialect) (names []string) {
	if dialect == gamegen.Advgen {
		return advgen.CondactNames()
	}
	family := map[gamegen.Dialect]syntax.Dialect{gamegen.Classic: syntax.Classic, gamegen.Superglus: syntax.Superglus}
	for _, signature := range sce.Signatures(family[dialect]) {
		names = append(names, signature.Name)
	}
	return names
}

// withUndo puts an /undo after some of the commands.
func withUndo(commands []string) (lines []string) {
	for i, command := range commands {
		lines = append(lines, command)
		if slash, ok := map[int]string{7: "/undo", 31: "/undo 3"}[i%40]; ok {
			lines = append(lines, slash)
		}
	}
	return lines
}

func TestRandomGamesPlayTheSame(t *testing.T) {
	for _, dialect := range gamegen.Dialects {
		t.Run(dialect.String(), func(t *testing.T) {
			t.Parallel()
			executed := map[string]bool{}
			for seed := range *randomGames {
				generated := gamegen.New(dialect, seed, 300)
				generated.Commands = withUndo(generated.Commands)
				game := loaded(t, load.Text(generated.Name, generated.Source))
				c := trial{game: game, input: generated.Input(), saves: files{}}
				c.options.Seed, c.git = int32(seed), seed%3 == 2
				p := c.start(t)

				traced := map[string]bool{}
				c.options.Trace = func(trace engine.Trace) {
					if trace.Kind == engine.CondactStarted {
						traced[trace.Condact.Form.Name] = true
					}
				}
				log, err := c.record()
				if err != nil && !errors.As(err, new(*engine.LimitError)) {
					t.Fatal(err)
				}
				t.Logf("%s: %d requests", generated.Name, len(log))
				p.follow(log)
				if err == nil { // the last run of a runaway is not compared, so that game proves nothing
					for name := range traced {
						executed[name] = true
					}
				}
			}
			for _, name := range condactNames(dialect) {
				if !executed[name] {
					t.Errorf("no game executed %s", name)
				}
			}
		})
	}
}
