package solve_test

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/load"
	"pag/internal/session"
	"pag/internal/solve"
	"pag/internal/testenv"
)

func run(t testing.TB, game *ir.Game, options solve.Options) *solve.Result {
	t.Helper()
	solver, err := solve.New(game, options)
	if err != nil {
		t.Fatal(err)
	}
	result, err := solver.Run(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// transcript plays a route as pag run does.
func transcript(t testing.TB, game *ir.Game, route solve.Route, options engine.Options) string {
	t.Helper()
	var out strings.Builder
	console := session.NewPlain(strings.NewReader(strings.Join(route.Lines(), "\n")+"\n"), &out, io.Discard)
	if err := session.New(engine.Compile(game), console, session.Options{Engine: options}).Play(); err != nil {
		t.Fatal(err)
	}
	if err := console.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// realGame is a game with a few words of its winning text. Those of a .sce are its goal.
type realGame struct{ path, won string }

const advgenWin = "You've won"

var (
	pirate     = realGame{"advgen/Pirate.adv", advgenWin}
	rudolphine = realGame{"superglus/rudolphine.TXP", "gracias por jugar"}
	smallGames = []realGame{
		{"examples/futile.adv", advgenWin},
		{"examples/game.sce", "Has ganado"},
		{"advgen/futile.adv", advgenWin},
		{"paw/TICKET.SCE", "The bus arrives"},
		{"paw/TEWK.SCE", "solved the game"},
		{"paw/supervivencia.sce", "sigas jugando"},
		{"superglus/mcarras.TXP", "has completado"},
	}
)

func (g realGame) load(t testing.TB, play engine.Options) (*ir.Game, solve.Options) {
	t.Helper()
	path := filepath.Join(testenv.Root(t), g.path)
	if !strings.HasPrefix(g.path, "examples/") {
		path = testenv.Shared(t, "games", g.path)
	}
	loaded := load.File(path, load.Options{})
	if err := loaded.Err(); err != nil {
		t.Fatal(err)
	}
	options := solve.Options{Play: play, Memory: 1 << 30, MaxTurns: 10_000_000}
	if g.won != advgenWin {
		options.GoalText = g.won
	}
	return loaded.Game, options
}

func (g realGame) win(t *testing.T, play engine.Options) {
	t.Run(fmt.Sprintf("%s/seed %d dice %d", filepath.Base(g.path), play.Seed, play.Dice), func(t *testing.T) {
		t.Parallel()
		game, options := g.load(t, play)
		options.Workers = 1
		result := run(t, game, options)
		if result.Verdict != solve.Solved {
			t.Fatalf("not solved in %d turns", result.Turns)
		}
		if text := transcript(t, game, result.Routes[0].Route, play); !strings.Contains(text, g.won) {
			t.Errorf("the route does not win:\n%s", text)
		}
	})
}

func TestWinsRealGames(t *testing.T) {
	for _, game := range smallGames {
		for _, play := range []engine.Options{{Seed: 1}, {Seed: 2}, {Dice: ir.DiceHigh}} {
			game.win(t, play)
		}
	}
	pirate.win(t, engine.Options{Seed: 1})
	pirate.win(t, engine.Options{Dice: ir.DiceLow})
	rudolphine.win(t, engine.Options{Seed: 1})
}

func TestEndingsIncludeTheWin(t *testing.T) {
	for _, g := range smallGames {
		if g.won == advgenWin {
			continue
		}
		game, options := g.load(t, engine.Options{Seed: 1})
		options.GoalText, options.MaxTurns = "", 400_000
		result := run(t, game, options)
		wins := func(p solve.Playthrough) bool { return strings.Contains(p.LastWords, g.won) }
		if !slices.ContainsFunc(result.Routes, wins) {
			t.Errorf("%s: none of the %d endings says %q", g.path, len(result.Routes), g.won)
		}
	}
}

func TestRouteDoesNotDependOnTheCores(t *testing.T) {
	game, options := realGame{"paw/supervivencia.sce", "sigas jugando"}.load(t, engine.Options{Seed: 1})
	var routes [][]string
	for _, options.Workers = range []int{1, 5} {
		routes = append(routes, run(t, game, options).Routes[0].Route.Lines())
	}
	if !slices.Equal(routes[0], routes[1]) {
		t.Errorf("one core gives\n%q\nand five give\n%q", routes[0], routes[1])
	}
}

// A large game cannot be searched through, but some of its dead ends can be proved all the same.
func TestDeadEndsOfALargeGame(t *testing.T) {
	game, options := pirate.load(t, engine.Options{Seed: 1})
	options.DeadEnds, options.MaxTurns = true, 500_000
	result := run(t, game, options)
	if result.AllDeadEnds {
		t.Error("the list is said to be complete")
	}
	wasted := slices.IndexFunc(result.DeadEnds, func(d solve.DeadEnd) bool {
		return slices.Equal(d.Route.Lines(), []string{"get bottle", "empty bottle"})
	})
	if wasted < 0 || !result.DeadEnds[wasted].Proved {
		t.Errorf("pouring the rum away is not a proved dead end: %+v", result.DeadEnds)
	}
}

func TestOutOfBudgetGivesTheNearestRoute(t *testing.T) {
	game, options := pirate.load(t, engine.Options{Seed: 1})
	options.GoalText, options.MaxTurns = "You've won, Nobody", 200_000
	result := run(t, game, options)
	if result.Verdict != solve.Undecided || result.Survey.Exhaustive() || result.Nearest == nil {
		t.Fatalf("verdict %d, survey %+v, nearest %v", result.Verdict, result.Survey, result.Nearest)
	}
	if text := transcript(t, game, result.Nearest.Route, options.Play); !strings.Contains(text, "Everything spins") {
		t.Errorf("the nearest route does not even leave London:\n%s", text)
	}
}

// BenchmarkGames gives the table in docs/solve.md.
func BenchmarkGames(b *testing.B) {
	for _, g := range append(smallGames, pirate, rudolphine) {
		b.Run(g.path, func(b *testing.B) {
			game, options := g.load(b, engine.Options{Seed: 1})
			options.MaxTurns = 0
			for b.Loop() {
				result := run(b, game, options)
				b.ReportMetric(float64(result.Routes[0].Route.Commands()), "commands")
				b.ReportMetric(float64(result.Turns), "turns")
			}
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s")
		})
	}
}
