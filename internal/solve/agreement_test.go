package solve_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/load"
	"pag/internal/solve"
	"pag/internal/solve/phrase"
	"pag/internal/solve/relax"
	"pag/internal/solve/rules"
)

// trial is one tiny game under one dice setting, with the truth about it.
type trial struct {
	*testing.T
	loaded  *load.Result
	truth   *oracle
	options solve.Options
}

func TestVerdictsAgreeWithBruteForce(t *testing.T) {
	for _, dialect := range []struct {
		name         string
		games        uint64
		generate     func(seed uint64) tinyGame
		hasQuestions bool
	}{
		{"advgen", 200, tinyAdvgen, false},
		{"classic", 60, func(seed uint64) tinyGame { return tinySCE(seed, false) }, true},
		{"superglus", 48, func(seed uint64) tinyGame { return tinySCE(seed, true) }, true},
	} {
		t.Run(dialect.name, func(t *testing.T) {
			t.Parallel()
			tally := map[string]int{}
			for seed := range dialect.games {
				t.Run(fmt.Sprint(seed), func(t *testing.T) {
					// Half are searched over every roll.
					dice := []ir.DiceMode{ir.DiceSeeded, ir.DiceLow, ir.DiceSeeded, ir.DiceHigh}[seed%4]
					for _, kind := range compare(t, dialect.generate(seed), dice) {
						tally[kind]++
					}
				})
			}
			t.Log(tally)
			for _, kind := range []string{"impossible", "no dead ends", "dead ends", "rolls", "questions"} {
				if tally[kind] < 3 && (kind != "questions" || dialect.hasQuestions) {
					t.Errorf("the sample has only %d games with %s", tally[kind], kind)
				}
			}
		})
	}
}

// compare checks the solver against the oracle, and returns what kinds of game this is.
func compare(t *testing.T, game tinyGame, dice ir.DiceMode) (kinds []string) {
	const maxStates = 400
	loaded := loadText(t, game.text, game.goal)
	tr := trial{t, loaded, nil, solve.Options{
		Play: engine.Options{Seed: 1, Dice: dice}, Goal: loaded.Goal, GoalText: game.goalText, DeadEnds: true,
		Memory: 1 << 28, MaxTurns: 1_000_000, Workers: 1,
	}}
	if dice == ir.DiceSeeded {
		dice = ir.DiceAsked
	}
	if tr.truth = newOracle(game, loaded.Game, loaded.Goal, engine.Options{Dice: dice}); !tr.truth.search(maxStates) {
		return []string{"too large"}
	}
	defer func() {
		if t.Failed() {
			padding := regexp.MustCompile(`(?s)/STX.*/OTX|;\n(;\n)+`)
			t.Logf("goal %q %q, in:\n%s", game.goal, game.goalText, padding.ReplaceAllString(game.text, ";\n"))
		}
	}()
	result := run(t, loaded.Game, tr.options)
	tr.checkVerdict(result)
	tr.checkBound()
	for kind, is := range map[string]bool{
		"rolls": tr.truth.rolls, "questions": tr.truth.asks, "impossible": !tr.truth.states[0].live,
	} {
		if is {
			kinds = append(kinds, kind)
		}
	}
	if !tr.truth.states[0].live {
		return kinds
	}
	if tr.checkDeadEndsAreTrue(result); tr.checkNoDeadEndIsMissed(result) {
		return append(kinds, "dead ends")
	}
	return append(kinds, "no dead ends")
}

func (t trial) checkVerdict(result *solve.Result) {
	switch winnable := t.truth.states[0].live; {
	case !winnable && result.Verdict != solve.Impossible, winnable && result.Verdict == solve.Impossible:
		t.Fatalf("the verdict is %d, but winnable is %v; survey %+v", result.Verdict, winnable, result.Survey)
	case result.Verdict == solve.Undecided && (!t.truth.rolls || !result.OtherDice):
		t.Fatalf("a winnable game is undecided: %+v", result.Survey)
	case result.Verdict != solve.Solved:
		return
	}
	route := result.Routes[0].Route
	if _, goal := t.follow(route, t.options.Play); !goal {
		t.Errorf("%q does not reach the goal", route.Lines())
	}
	for i := 1; i < len(route); i++ {
		if _, goal := t.follow(slices.Delete(slices.Clone(route), i, i+1), t.options.Play); goal {
			t.Errorf("command %d of %q is needless", i, route.Lines())
		}
	}
}

// follow plays a route, and returns the oracle's state after each step at which play goes on.
func (t trial) follow(route solve.Route, options engine.Options) (states []*oracleState, goal bool) {
	o := newOracle(t.truth.game, t.loaded.Game, t.loaded.Goal, options)
	for _, step := range route {
		if o.replies = append([]string{}, step.Answers...); !o.play(step.Line) || len(o.replies) > 0 {
			break
		}
		states = append(states, t.truth.index[o.key()])
	}
	return states, o.goal
}

// checkBound checks that the relaxed game never rules out a position from which the goal can be reached.
func (t trial) checkBound() {
	analysis, err := rules.Analyse(t.loaded.Game, t.loaded.Goal, t.options.GoalText, t.options.Play)
	if err != nil {
		t.Fatal(err)
	}
	bound := relax.Bound(analysis, phrase.New(analysis), rules.Ending{}).NewEstimator()
	m := engine.New(analysis.Program, nil, t.options.Play)
	for _, s := range t.truth.states[1:] {
		if m.Restore(s.state); s.live && bound.Estimate(m, nil) == relax.Unreachable {
			t.Fatalf("the bound rules out a live state at depth %d", s.depth)
		}
	}
}

func (t trial) checkDeadEndsAreTrue(result *solve.Result) {
	if !result.AllDeadEnds {
		t.Fatalf("the search for dead ends was not exhaustive: %+v", result.Survey)
	}
	for _, found := range result.DeadEnds {
		if !found.Proved {
			t.Errorf("%q is not proved", found.Route.Lines())
		}
		if found.Dice == nil {
			continue // no seed was found for its rolls
		}
		states, _ := t.follow(found.Route, *found.Dice)
		states = append([]*oracleState{t.truth.states[0]}, states...)
		if last := len(found.Route); len(states) != last+1 || states[last].live || !states[last-1].live {
			t.Errorf("the last command of %q is not what loses the game", found.Route.Lines())
		}
	}
}

// checkNoDeadEndIsMissed checks that each way to lose the game is listed, by a route that is no longer. It reports
// whether there is any.
func (t trial) checkNoDeadEndIsMissed(result *solve.Result) (exists bool) {
	for _, s := range t.truth.states {
		// Where waiting can lose the game, that may be the cause that is given.
		waiting := slices.ContainsFunc(s.moves, func(m oracleMove) bool {
			return m.isFall() && (m.line == "" || m.line == t.truth.game.commands[0])
		})
		for _, fall := range s.moves {
			if !s.live || !fall.isFall() {
				continue
			}
			covers := func(found solve.DeadEnd) bool {
				line := found.Route[len(found.Route)-1].Line
				return found.Route.Commands() <= s.depth+1 && (waiting || hasTag(fall.text, found.Pos.Line) ||
					strings.HasPrefix(fall.line, line+" ") ||
					slices.ContainsFunc(t.truth.ways(s, line), func(m oracleMove) bool { return m.to == fall.to }))
			}
			if exists = true; !slices.ContainsFunc(result.DeadEnds, covers) {
				t.Fatalf("%q at depth %d is a dead end that is not listed; it prints %q", fall.line, s.depth, fall.text)
			}
		}
	}
	if !exists && len(result.DeadEnds) > 0 {
		t.Errorf("%q is listed, but there are no dead ends", result.DeadEnds[0].Route.Lines())
	}
	return exists
}

func hasTag(text string, line int32) bool { return strings.Contains(text, fmt.Sprintf("<%d>", line)) }
