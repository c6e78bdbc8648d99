package solve

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/source"
)

// DeadEnd is a route after which the game goes on, but the goal can no longer be reached.
type DeadEnd struct {
	// Route is the shortest that was found whose last step does this damage.
	Route Route
	Cause
	// Proved says that the goal is out of reach for certain. Otherwise Searched positions were tried in vain.
	Proved   bool
	Searched int
	// Dice are settings with which the route replays. It is nil if it needs rolls that no seed tried gave.
	Dice *engine.Options
}

// Cause is what did the damage. Dead ends are grouped by it.
type Cause struct {
	// Pos is the rule that did it, the exit that was taken, or the object that the library moved.
	Pos source.Pos
	// Passing says that it happened by itself, as it would have after a command that does nothing.
	Passing bool
	// object tells apart the uses of a rule that takes any object. It is the one that moved, plus 1.
	object int
}

// deadEnds has the best dead end for each cause.
type deadEnds map[Cause]DeadEnd

func (d deadEnds) add(found DeadEnd) {
	best, known := d[found.Cause]
	if !known || found.Proved && !best.Proved || found.Proved == best.Proved && len(found.Route) < len(best.Route) {
		d[found.Cause] = found
	}
}

// sorted returns those that are proved and then the rest, each with the shortest first.
func (d deadEnds) sorted() []DeadEnd {
	return slices.SortedFunc(maps.Values(d), func(a, b DeadEnd) int {
		if a.Proved != b.Proved && a.Proved {
			return -1
		} else if a.Proved != b.Proved {
			return 1
		}
		return cmp.Or(len(a.Route)-len(b.Route), slices.Compare(a.Route.Lines(), b.Route.Lines()),
			cmp.Compare(a.Pos.Line, b.Pos.Line))
	})
}

// findDeadEnds grows the graph as far as the budget allows, and reads the dead ends off it. Unless that soon covers the
// whole game, it also looks for them beside the route that was found.
func (r *race) findDeadEnds(ctx context.Context, result *Result) {
	const smallGame = 2_000_000 // turns
	found, budget := deadEnds{}, cmp.Or(r.options.MaxTurns, 1<<62)
	grow := func(turns int64) {
		ctx, cancel := withHalfTheTime(ctx)
		defer cancel()
		r.proof.grow(ctx, turns, func() bool { return false })
	}
	if grow(min(budget, smallGame)); !r.proof.survey().Exhaustive() {
		ctx, cancel := withHalfTheTime(ctx)
		defer cancel()
		for _, played := range result.Routes {
			r.lookBeside(ctx, played.Route, found)
		}
	}
	grow(budget - smallGame)
	r.seen.add(r.proof.seen)
	if r.proof.survey().Exhaustive() && len(r.proof.prizes) == 0 {
		result.Verdict, result.Nearest = Impossible, nil
		return
	}

	if result.Verdict == Undecided && r.seeded == nil && len(r.proof.prizes) > 0 {
		won := r.proof.prizes[0]
		r.merge(outcome{found: []finding{r.proof.finding(won)}, seen: r.proof.seen})
		*result = *r.result(ctx)
	}
	listing, cancel := withGrace(ctx)
	defer cancel()
	r.proof.listDeadEnds(listing, found)
	result.AllDeadEnds = listing.Err() == nil && r.proof.survey().Exhaustive()
	result.DeadEnds = found.sorted()
}

func (g *graph) successors(from int) []int32 {
	if from == 0 {
		return g.edges[:g.positions[0].edgesEnd]
	}
	return g.edges[g.positions[from-1].edgesEnd:g.positions[from].edgesEnd]
}

// hopeful returns, for each position, whether it leads to the goal or to anything that has not been searched.
func (g *graph) hopeful() []bool {
	// The edges are turned round: those into a position end up from starts[position] on.
	starts, sources := make([]int32, len(g.positions)+1), make([]int32, len(g.edges))
	for _, to := range g.edges {
		starts[to]++
	}
	for i := range g.positions {
		starts[i+1] += starts[i]
	}
	for from := range g.expanded {
		for _, to := range g.successors(from) {
			starts[to]--
			sources[starts[to]] = int32(from)
		}
	}
	hopeful := make([]bool, len(g.positions))
	var pending []int32
	for i, at := range g.positions {
		if at.wins || at.leaks || i >= g.expanded && !at.doomed {
			hopeful[i], pending = true, append(pending, int32(i))
		}
	}
	for i := 0; i < len(pending); i++ {
		for _, from := range sources[starts[pending[i]]:starts[pending[i]+1]] {
			if !hopeful[from] {
				hopeful[from], pending = true, append(pending, from)
			}
		}
	}
	return hopeful
}

// fall is a step from a hopeful position to a lost one.
type fall struct {
	cause    Cause
	step     *Step
	from, to int32
}

// listDeadEnds adds the steps that lead from a hopeful position to a lost one. Positions are numbered by their distance
// from the start, so the first for each cause is a shortest.
func (g *graph) listDeadEnds(ctx context.Context, found deadEnds) {
	hopeful := g.hopeful()
	var brinks []int32
	for from := range g.expanded {
		if hopeful[from] && slices.ContainsFunc(g.successors(from), func(to int32) bool { return !hopeful[to] }) {
			brinks = append(brinks, int32(from))
		}
	}
	const batchSize = 256
	listed := map[Cause]bool{}
	for batch := range slices.Chunk(brinks, batchSize) {
		falls := make([][]fall, len(batch))
		g.inParallel(ctx, len(batch), func(s *scout, i int) { falls[i] = s.falls(batch[i], hopeful) })
		for _, f := range slices.Concat(falls...) {
			if !listed[f.cause] {
				listed[f.cause] = true
				found.add(g.deadEnd(f))
			}
		}
		if ctx.Err() != nil {
			return
		}
	}
}

// falls returns the first step for each cause that leads from a position to a lost one.
func (s *scout) falls(from int32, hopeful []bool) (falls []fall) {
	g := s.graph
	if s.judge == nil {
		s.judge = g.newJudge(context.Background())
	}
	isLost := func(key []byte) bool {
		to, known := g.index[string(key)]
		return known && !hopeful[to]
	}
	blame := blamer{judge: s.judge, trials: map[string]trial{}}
	blame.isLost = func(p *player) bool { return isLost(g.packer.pack(nil, p.machine.State())) }
	if from != 0 {
		blame.before = g.packer.unpack(nil, g.positions[from].key)
	}
	s.each(from, func(step *Step) {
		if !s.atPrompt || s.goal || !isLost(s.key) {
			return
		}
		if cause := blame.cause(s.player); !slices.ContainsFunc(falls, func(f fall) bool { return f.cause == cause }) {
			falls = append(falls, fall{cause, step, from, g.index[string(s.key)]})
		}
	})
	return falls
}

func (g *graph) deadEnd(f fall) DeadEnd {
	found := DeadEnd{Route: append(g.routeTo(f.from), f.step), Cause: f.cause}
	// Where something was left out of every position, only the bound is a proof.
	if found.Proved = g.gaps&(RealTime|Prompts|Pronouns) == 0 || g.positions[f.to].doomed; !found.Proved {
		found.Searched = g.countFrom(f.to)
	}
	found.Dice = g.diceFor(found.Route, f)
	return found
}

// countFrom returns how many positions a lost one leads to, itself included.
func (g *graph) countFrom(start int32) int {
	seen, pending := map[int32]bool{start: true}, []int32{start}
	for i := 0; i < len(pending); i++ {
		if int(pending[i]) >= g.expanded {
			continue
		}
		for _, to := range g.successors(int(pending[i])) {
			if !seen[to] {
				seen[to], pending = true, append(pending, to)
			}
		}
	}
	return len(pending)
}

// diceFor returns settings with which a route ends in a fall: the user's if they do, or else a seed.
func (g *graph) diceFor(route Route, f fall) *engine.Options {
	const seeds = 1000
	options := g.options.Play
	p := g.newPlayer(context.Background(), options.Dice, ir.MaxSteps)
	isAt := func(state engine.State, position int32) bool {
		return string(g.packer.pack(nil, state)) == g.positions[position].key
	}
	for next := int32(1); next <= seeds; next++ {
		p.machine.Reset(options.Seed)
		states, last := p.replay(route), len(route)-1
		if len(states) > last && p.atPrompt && !p.goal &&
			isAt(states[last], f.to) && (last == 0 || isAt(states[last-1], f.from)) {
			return &options
		}
		options.Seed = next
	}
	return nil
}
