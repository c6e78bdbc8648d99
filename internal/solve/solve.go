// Package solve searches a game for a way to its goal, for its endings, and for the places where a player gets stuck.
// It knows only the IR and the engine's state, so it serves every dialect.
//
// Two kinds of search take turns, on all cores:
//
//   - A [graph] plays every command that could matter in every position, breadth first. It finishes only for small
//     games, and is then a proof, of a shortest route or that there is none.
//   - A [finder] plays only promising commands, counts a walk as one move, and goes on first from the positions that
//     show something new and seem nearest the goal. It proves nothing, but gets through real games.
//
// The work is cut into numbered jobs whose budgets are counts of turns played, and their results are taken in order.
// So the answer does not depend on timing or on the number of cores, unless the time runs out.
//
// Package rules digests the rule tables, package phrase knows what can be typed, and package relax plans in a
// simplified game. A route that is found is shortened, and then replayed as pag run would play it.
package solve

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/solve/phrase"
	"pag/internal/solve/relax"
	"pag/internal/solve/rules"
)

// ErrNeedsGoal refuses to look for dead ends in a game that does not say what winning is.
var ErrNeedsGoal = lang.Text{
	En: "this game does not say which ending is a win, so --dead-ends needs --goal or --goal-text",
	Es: "este juego no indica qué final es la victoria, así que --dead-ends necesita --goal o --goal-text",
}.With()

// Options say what to search for, and with how much.
type Options struct {
	// Play gives the dice and the player's name.
	Play engine.Options
	// The goal is Goal's conditions, or else GoalText, or else a win. In a dialect that has no notion of winning, it is
	// every ending.
	Goal     []ir.Condact
	GoalText string
	DeadEnds bool
	// Memory bounds the bytes that the search uses, if it is at least WorkerMemory.
	Memory int64
	// MaxTurns, if above 0, bounds the work in a way that does not depend on the clock.
	MaxTurns int64
	// Workers is how many goroutines search at once. It defaults to the number of cores.
	Workers int
}

// WorkerMemory is what the game and one goroutine's fixed tables may take, however little the search keeps.
const WorkerMemory = 64_000_000

// Verdict is what a search concluded about the goal.
type Verdict uint8

// The verdicts.
const (
	Undecided  Verdict = iota // the budget ran out, or the search could not cover everything
	Solved                    // a route was found
	Impossible                // it is proved that there is none
)

// Result is what a search found.
type Result struct {
	Verdict Verdict
	// Routes has the route to the goal, or one to each ending.
	Routes []Playthrough
	// Nearest is the route that got furthest, when the verdict is Undecided.
	Nearest *Playthrough
	// Missed are the endings that were neither reached nor ruled out, and RuledOut those that cannot be reached.
	Missed, RuledOut []rules.Ending
	// OtherDice says that the goal can be reached with some rolls, though no route was found for the seed.
	OtherDice bool
	// OutOfMemory says that the search gave up for want of memory.
	OutOfMemory bool
	// TextIsComposed says that no single text of the game holds the goal's text.
	TextIsComposed bool
	// Survey says how far the exhaustive search got.
	Survey Survey
	// DeadEnds has the shortest first. AllDeadEnds says that there are no others, and no shorter routes to them.
	DeadEnds    []DeadEnd
	AllDeadEnds bool
	// UnseenRooms and UnseenObjects are those that the search never reached.
	UnseenRooms, UnseenObjects []int
	Turns                      int64
}

// Solver is the search of one game.
type Solver struct {
	options  Options
	game     *ir.Game
	analysis *rules.Analysis
	words    *phrase.Vocabulary
	features *features
	triggers *triggers
	kinds    []markKinds
	// idlers are commands that take a turn and, as a rule, do nothing. There is at least one.
	idlers  []*Step
	errands []*errand
	// targets are what is looked for: the goal alone, or the endings.
	targets []*target

	turns, positions, guideSizes atomic.Int64
	best                         atomic.Pointer[Progress]
}

// target is the goal, or an ending.
type target struct {
	ending rules.Ending
	bound  *relax.Graph
	// guides are those that see a way from the start, the more careful first.
	guides []*relax.Graph
	// isOutOfReach says that the bound sees none.
	isOutOfReach bool
}

func (s *Solver) newTarget(ending rules.Ending) *target {
	m := engine.New(s.analysis.Program, nil, s.options.Play)
	seesNoWay := func(g *relax.Graph) bool { return g.NewEstimator().Estimate(m, nil) == relax.Unreachable }
	aim := &target{ending: ending, bound: relax.Bound(s.analysis, s.words, ending)}
	aim.guides = slices.DeleteFunc(relax.Guides(s.analysis, s.words, ending), seesNoWay)
	aim.isOutOfReach = seesNoWay(aim.bound)
	return aim
}

// guideFor returns the guide for an attempt, or nil. Most get the first.
func (t *target) guideFor(attempt int) *relax.Graph {
	const period = 3
	if len(t.guides) == 0 {
		return nil
	}
	if attempt%period == period-1 {
		return t.guides[min(1, len(t.guides)-1)]
	}
	return t.guides[0]
}

// Progress is how far a search has got.
type Progress struct {
	Turns, Positions int64
	// Found counts the goals or endings reached, apart from giving up, and DeadEnds the dead ends.
	Found, DeadEnds int
}

// New prepares a search.
func New(game *ir.Game, options Options) (*Solver, error) {
	analysis, err := rules.Analyse(game, options.Goal, options.GoalText, options.Play)
	if err != nil {
		return nil, err
	}
	if options.Workers == 0 {
		options.Workers = runtime.GOMAXPROCS(0)
	}
	options.Workers = int(max(min(int64(options.Workers), options.Memory/WorkerMemory), 1))
	s := &Solver{options: options, game: game, analysis: analysis, words: phrase.New(analysis)}
	if options.DeadEnds && s.SeeksEndings() {
		return nil, ErrNeedsGoal
	}
	s.kinds, s.features = classifyMarks(analysis), newFeatures(analysis)
	s.triggers, s.errands = newTriggers(s), s.findErrands()
	s.experiment()
	s.best.Store(&Progress{})
	for _, ending := range s.endings() {
		s.targets = append(s.targets, s.newTarget(ending))
	}
	return s, nil
}

// SeeksEndings reports whether the search is for every ending, for want of a goal.
func (s *Solver) SeeksEndings() bool {
	goal := &s.analysis.Goal
	return goal.Conditions == nil && goal.Text == "" && !goal.Winnable
}

// endings returns the endings to aim at. The zero ending stands for the goal.
func (s *Solver) endings() (endings []rules.Ending) {
	if !s.SeeksEndings() {
		return []rules.Ending{{}}
	}
	for _, operator := range s.analysis.Operators {
		for _, ending := range operator.Endings() {
			if !slices.Contains(endings, ending) {
				endings = append(endings, ending)
			}
		}
	}
	return endings
}

// Progress may be called while the search runs.
func (s *Solver) Progress() Progress {
	progress := *s.best.Load()
	progress.Turns, progress.Positions = s.turns.Load(), s.positions.Load()
	return progress
}

// Run searches until it has an answer or the context ends, and returns the best that it has by then. It fails only if
// the game cannot be started.
func (s *Solver) Run(ctx context.Context) (*Result, error) {
	race, err := newRace(s)
	if err != nil {
		return nil, err
	}
	searching, cancel := context.WithCancel(ctx)
	defer cancel()
	if s.options.DeadEnds {
		searching, cancel = withHalfTheTime(searching)
		defer cancel()
	}
	race.run(searching)
	result := race.result(searching)
	if s.options.DeadEnds && result.Verdict != Impossible {
		race.findDeadEnds(ctx, result)
	}
	race.lookAround(ctx)
	result.Survey = race.proof.survey()
	result.UnseenRooms, result.UnseenObjects = race.seen.missing(s)
	result.Turns = s.turns.Load()
	return result, nil
}
