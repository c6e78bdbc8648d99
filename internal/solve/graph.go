package solve

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/solve/phrase"
	"pag/internal/solve/relax"
	"pag/internal/solve/rules"
)

// Gap is a set of reasons why a search that ran out of positions was still not exhaustive.
type Gap uint8

// The gaps.
const (
	RealTime  Gap = 1 << iota // the game can change while the player types nothing
	Files                     // the story itself saves or loads a file
	Runaway                   // some command sends the game into an endless loop
	Branching                 // some turn has too many questions or rolls
	Speech                    // the game reads several phrases of speech at once
	Wordy                     // some position has too many commands
	Prompts                   // the goal's text may be in a prompt, which has dice of its own
	Pronouns                  // a rule makes the pronoun mean something that no word names
)

// Survey says how far the exhaustive search got.
type Survey struct {
	// Positions counts those whose every command was played. They include all that fewer than Depth commands lead to.
	Positions, Depth int
	// Finished says that no position was left, and Full that the memory ran out first.
	Finished, Full bool
	Gaps           Gap
}

// Exhaustive reports whether the search covered every way to play.
func (s Survey) Exhaustive() bool { return s.Finished && s.Gaps == 0 }

// graph is a breadth-first search over every command. Its positions are numbered in the order in which they are found,
// and those below expanded have had their commands played. Position 0 is before the game starts.
type graph struct {
	*Solver
	dice   ir.DiceMode
	packer *packer
	// bound, if set, spares the positions from which the goal is plainly out of reach.
	bound *relax.Graph

	positions []position
	index     map[string]int32
	expanded  int
	// edges has the successors of each expanded position in turn. It is kept only for finding dead ends.
	edges []int32
	// prizes are the goal or the endings that have been reached, each from the first position that leads to it.
	prizes []prize

	seen        coverage
	gaps        Gap
	played      int64
	size, limit int64
	scouts      []*scout
}

type position struct {
	key    string
	parent int32
	// edgesEnd is where its successors end in graph.edges.
	edgesEnd int32
	// wins says that one of its commands reaches the goal, and leaks that some were not followed. doomed says that the
	// bound rules the goal out.
	wins, leaks, doomed bool
}

// positionSize is about what a position costs beyond its key, with room for the tables to grow.
const positionSize = 150

type prize struct {
	ending rules.Ending
	from   int32
	step   *Step
}

// expansion is what playing a position's commands found.
type expansion struct {
	known  []int32
	fresh  []position
	prizes []prize
	gaps   Gap
}

// scout expands positions for one goroutine.
type scout struct {
	*player
	graph    *graph
	judge    *player // for dead ends
	explorer *phrase.Explorer
	bound    *relax.Estimator
	state    engine.State
	key      []byte
}

func (s *Solver) newGraph(dice ir.DiceMode, bound *relax.Graph, limit int64) *graph {
	g := &graph{
		Solver: s, dice: dice, packer: s.keyPacker(dice), bound: bound, limit: limit,
		positions: []position{{}}, index: map[string]int32{}, seen: newCoverage(s),
	}
	if s.analysis.Timed {
		g.gaps |= RealTime
	}
	if s.words.NeedsPronoun() {
		g.gaps |= Pronouns
	}
	library := rules.Condact{Effects: s.game.LibraryEffects}
	inPrompt := func(text rules.Source) bool { return text.Subject == ir.OnSystemMessage && library.Prints(text) }
	if s.options.Play.Dice == ir.DiceSeeded && slices.ContainsFunc(s.analysis.Goal.Likely, inPrompt) {
		g.gaps |= Prompts
	}
	return g
}

func (g *graph) finished() bool { return g.expanded == len(g.positions) }

// canGrow reports whether there is any use in going on.
func (g *graph) canGrow() bool { return !g.finished() && g.size < g.limit && g.gaps&Wordy == 0 }

func (g *graph) survey() Survey {
	survey := Survey{Positions: max(g.expanded-1, 0), Finished: g.finished(), Full: g.size >= g.limit, Gaps: g.gaps}
	for at := int32(min(g.expanded, len(g.positions)-1)); g.positions[at].parent != 0; at = g.positions[at].parent {
		survey.Depth++
	}
	return survey
}

// grow expands positions until it has played about so many turns, or enough says so.
func (g *graph) grow(ctx context.Context, turns int64, enough func() bool) {
	const maxBatch = 1024
	for end := g.played + turns; g.played < end && g.canGrow() && !enough() && ctx.Err() == nil; {
		size := min((end-g.played)*int64(g.expanded)/max(g.played, 1), int64(g.expanded), maxBatch)
		batch := make([]expansion, min(max(int(size), 1), len(g.positions)-g.expanded))
		g.inParallel(ctx, len(batch), func(s *scout, i int) { batch[i] = s.expand(int32(g.expanded + i)) })
		if ctx.Err() != nil {
			return
		}
		for i := range batch {
			g.merge(&batch[i])
		}
	}
	if !g.canGrow() {
		g.scouts = nil // their explorers may be large
	}
}

// inParallel calls work for each number below count, on all cores.
func (g *graph) inParallel(ctx context.Context, count int, work func(s *scout, i int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	for worker := range min(g.options.Workers, count) {
		s := g.scout(ctx, worker)
		group.Go(func() {
			for i := next.Add(1); i <= int64(count) && !s.stopped(); i = next.Add(1) {
				work(s, int(i-1))
			}
		})
	}
	group.Wait()
	for _, s := range g.scouts {
		g.played += s.played - s.reported
		s.report()
		g.seen.add(s.seen)
	}
}

func (g *graph) scout(ctx context.Context, number int) *scout {
	if number == len(g.scouts) {
		g.scouts = append(g.scouts, &scout{
			player: g.newPlayer(ctx, g.dice, ir.MaxSteps), graph: g,
			explorer: g.words.NewExplorer(), bound: g.bound.NewEstimator(),
		})
	}
	g.scouts[number].ctx = ctx
	return g.scouts[number]
}

// merge records the expansion of the next position.
func (g *graph) merge(found *expansion) {
	from := int32(g.expanded)
	for _, fresh := range found.fresh {
		to, known := g.index[fresh.key]
		if !known {
			to, fresh.parent = int32(len(g.positions)), from
			g.index[fresh.key], g.positions = to, append(g.positions, fresh)
			g.size += int64(len(fresh.key)) + positionSize
			g.Solver.positions.Add(1)
		}
		found.known = append(found.known, to)
	}
	if g.options.DeadEnds {
		const edgeSize = 8
		g.edges = append(g.edges, found.known...)
		g.size += edgeSize * int64(len(found.known))
	}
	for _, won := range found.prizes {
		if !g.has(won.ending) {
			g.prizes = append(g.prizes, won)
		}
	}
	at := &g.positions[from]
	at.edgesEnd, at.wins, at.leaks = int32(len(g.edges)), len(found.prizes) > 0, found.gaps != 0
	g.gaps |= found.gaps
	g.expanded++
}

func (g *graph) has(ending rules.Ending) bool {
	return slices.ContainsFunc(g.prizes, func(p prize) bool { return p.ending == ending })
}

// prizeOf returns the target that a turn reached, if any.
func (s *Solver) prizeOf(t *turn) (ending rules.Ending, reached bool) {
	if t.over && s.SeeksEndings() {
		return t.ending, t.ending.End != nil
	}
	return ending, t.goal
}

func (s *scout) expand(from int32) (found expansion) {
	g := s.graph
	if g.positions[from].doomed {
		return found
	}
	fresh := map[string]bool{}
	found.gaps = s.each(from, func(step *Step) {
		if ending, reached := s.prizeOf(&s.turn); reached {
			s.seen.note(s.player)
			if !slices.ContainsFunc(found.prizes, func(p prize) bool { return p.ending == ending }) {
				found.prizes = append(found.prizes, prize{ending, from, step})
			}
			return
		}
		if !s.atPrompt || string(s.key) == g.positions[from].key {
			return
		}
		if to, known := g.index[string(s.key)]; known {
			found.known = append(found.known, to)
		} else if !fresh[string(s.key)] {
			next := position{key: string(s.key), doomed: s.bound.Estimate(s.machine, nil) == relax.Unreachable}
			fresh[next.key], found.fresh = true, append(found.fresh, next)
			s.seen.note(s.player)
		}
	})
	slices.Sort(found.known)
	found.known = slices.Compact(found.known)
	return found
}

// each plays everything that can be done in a position. After each turn that ends at a prompt, s.key is the position
// that it led to. It returns why something was left out, if it was.
func (s *scout) each(from int32, visit func(*Step)) Gap {
	s.gaps = 0
	keyed := func(step *Step) {
		if s.atPrompt {
			s.key = s.graph.packer.pack(s.key[:0], s.machine.State())
		}
		visit(step)
	}
	if from == 0 {
		s.branch(nil, &Step{}, keyed)
		return s.gaps
	}
	s.state = s.graph.packer.unpack(s.state, s.graph.positions[from].key)
	s.branch(s.state, s.idlers[0], keyed) // first, so that it is the one named where any command would do
	extent := s.explorer.Explore(func(line string, saw phrase.Saw) bool {
		s.branch(s.state, &Step{Line: line}, func(step *Step) {
			if saw(s.machine.Marks()) {
				keyed(step)
			}
		})
		return !s.stopped()
	})
	return s.gaps | [...]Gap{phrase.LongSpeech: Speech, phrase.TooMany: Wordy}[extent]
}

func (g *graph) finding(won prize) finding {
	return finding{won.ending, append(g.routeTo(won.from), won.step)}
}

// routeTo returns a shortest route to a position. The steps are not kept, so it finds them again.
func (g *graph) routeTo(to int32) (route Route) {
	s := g.scout(context.Background(), 0)
	for ; to != 0; to = g.positions[to].parent {
		ctx, found := context.WithCancel(context.Background())
		s.ctx = ctx
		s.each(g.positions[to].parent, func(step *Step) {
			if s.atPrompt && string(s.key) == g.positions[to].key {
				route = append(route, step)
				found()
			}
		})
		found()
	}
	s.report()
	slices.Reverse(route)
	return route
}
