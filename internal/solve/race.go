package solve

import (
	"context"
	"slices"
	"sync"

	"pag/engine/ir"
	"pag/internal/solve/relax"
	"pag/internal/solve/rules"
)

// race runs the graphs and the finders, as a series of jobs.
type race struct {
	*Solver
	// proof covers every roll of the dice, or those of the mode that was asked for. Where that means that its routes
	// cannot be replayed, seeded plays by the seed.
	proof, seeded *graph
	// growing is closed once the last job that grows the graphs is over.
	growing chan struct{}

	// open are the targets that have been neither reached nor ruled out. lock guards it.
	open []*target
	lock sync.Mutex

	found    []finding
	ruledOut []rules.Ending
	nearest  *node
	seen     coverage
	played   int64
	// cramped counts the finders in a row that ran out of memory, and growable says that a graph has not.
	cramped  int
	growable bool
	// finished says that there is no use in searching further, though some targets may be open.
	finished bool
}

// outcome is what a job came up with.
type outcome struct {
	aim     *target // nil if it grew the graphs
	found   []finding
	nearest *node
	seen    coverage
	played  int64
	// hasRoom says that it did not run out of memory.
	hasRoom bool
	// ruledOut are the targets that it proved to be out of reach, and finished says that no route is left to find.
	ruledOut []*target
	finished bool
}

// The shares of the memory, in percent. The rest is for the game, the tables of each goroutine, and garbage.
const (
	graphShare  = 30
	finderShare = 20
	guideShare  = 4
)

// The budgets of the first jobs, in turns. Later jobs get more.
const (
	firstSlice    = 60_000
	firstPatience = 300_000
	// jobsPerRound is one job for the graphs, and the finders that follow it.
	jobsPerRound = 5
)

func newRace(s *Solver) (*race, error) {
	r := &race{Solver: s, open: slices.Clone(s.targets), seen: newCoverage(s), growing: make(chan struct{})}
	close(r.growing)
	dice, memory := s.options.Play.Dice, s.options.Memory/100*graphShare
	p := s.newPlayer(context.Background(), dice, ir.MaxSteps)
	if p.play(nil, &Step{}); p.runaway != nil {
		return nil, p.runaway
	}
	for _, aim := range s.targets {
		if aim.isOutOfReach {
			r.ruleOut(aim)
		}
	}
	var bound *relax.Graph
	if !s.SeeksEndings() && len(r.open) > 0 {
		bound = s.targets[0].bound
	}
	if dice == ir.DiceSeeded && s.analysis.Chancy {
		r.seeded = s.newGraph(dice, bound, memory/4)
		memory -= memory / 4
	}
	if dice == ir.DiceSeeded {
		dice = ir.DiceAsked
	}
	r.proof = s.newGraph(dice, bound, memory)
	return r, nil
}

// close takes a target off the list, and reports whether it was on it.
func (r *race) close(ending rules.Ending) bool {
	r.lock.Lock()
	defer r.lock.Unlock()
	before := len(r.open)
	r.open = slices.DeleteFunc(r.open, func(aim *target) bool { return aim.ending == ending })
	return len(r.open) < before
}

func (r *race) isOpen(aim *target) bool {
	r.lock.Lock()
	defer r.lock.Unlock()
	return slices.Contains(r.open, aim)
}

func (r *race) ruleOut(aim *target) {
	if r.close(aim.ending) {
		r.ruledOut = append(r.ruledOut, aim.ending)
	}
}

// run searches until every target is settled, or the budget is spent.
func (r *race) run(ctx context.Context) {
	if len(r.open) == 0 { // the bound has settled it, but in a small game the graph has more to tell
		r.proof.grow(ctx, firstSlice, func() bool { return false })
		r.seen.add(r.proof.seen)
		return
	}
	inOrder(ctx, r.options.Workers, r.job, func(o outcome) bool {
		r.merge(o)
		return len(r.open) > 0 && !r.finished && !r.isSpent() && !r.isOutOfMemory()
	})
}

func (r *race) isSpent() bool { return r.options.MaxTurns > 0 && r.played >= r.options.MaxTurns }

func (r *race) isOutOfMemory() bool {
	const hopeless = 16
	return r.cramped >= hopeless && !r.growable
}

// lookAround plays a little longer with no aim, so that what merely lies off the route is not listed as never reached.
func (r *race) lookAround(ctx context.Context) {
	seenAll := func() bool {
		rooms, objects := r.seen.missing(r.Solver)
		return len(rooms)+len(objects) == 0 || ctx.Err() != nil
	}
	if seenAll() {
		return
	}
	g := r.newGraph(r.proof.dice, nil, r.finderMemory())
	g.grow(ctx, firstSlice, func() bool { return false })
	if r.seen.add(g.seen); g.finished() || seenAll() {
		return
	}
	f := r.newFinder(ctx, &target{ending: rules.Ending{Caller: &rules.Condact{}}}, 0) // there is no such ending
	f.wanted = func() bool { return f.played < firstPatience }
	f.search(nil, firstSlice, r.finderMemory())
	r.seen.add(f.seen)
}

// job returns the job with a number. What it does depends on that number alone.
func (r *race) job(number int) func(context.Context) outcome {
	round := number / jobsPerRound
	if number%jobsPerRound == 0 {
		previous, done := r.growing, make(chan struct{})
		r.growing = done
		return func(ctx context.Context) outcome {
			defer close(done)
			<-previous
			return r.growGraphs(ctx, int64(firstSlice*(1+round)))
		}
	}
	attempt := number - round - 1
	aim := r.targets[attempt%len(r.targets)]
	return func(ctx context.Context) outcome {
		if !r.isOpen(aim) {
			return outcome{aim: aim}
		}
		return r.attempt(ctx, aim, attempt/len(r.targets))
	}
}

// attempt runs a finder.
func (r *race) attempt(ctx context.Context, aim *target, number int) outcome {
	f := r.newFinder(ctx, aim, number)
	f.wanted = func() bool { return r.isOpen(aim) }
	f.search(nil, int64(firstPatience*(2+number)/2), r.finderMemory())
	hasRoom := f.size <= r.finderMemory()
	return outcome{aim: aim, found: f.found, nearest: f.best, seen: f.seen, played: f.played, hasRoom: hasRoom}
}

func (s *Solver) finderMemory() int64 {
	return s.options.Memory / 100 * finderShare / int64(s.options.Workers)
}

// growGraphs gives the graphs some more turns.
func (r *race) growGraphs(ctx context.Context, turns int64) (o outcome) {
	o.seen = newCoverage(r.Solver)
	for _, g := range []*graph{r.proof, r.seeded} {
		if g == nil {
			continue
		}
		before, known := g.played, len(g.prizes)
		g.grow(ctx, turns, func() bool { return !r.SeeksEndings() && len(g.prizes) > 0 })
		o.played += g.played - before
		o.seen.add(g.seen)
		o.hasRoom = o.hasRoom || g.canGrow()
		if g == r.seeded || r.seeded == nil {
			for _, won := range g.prizes[known:] {
				o.found = append(o.found, g.finding(won))
			}
			o.finished = g.finished()
		}
		if g.finished() && g == r.proof {
			unreached := slices.DeleteFunc(slices.Clone(r.targets), func(aim *target) bool { return g.has(aim.ending) })
			if o.finished = o.finished || len(g.prizes) == 0; g.gaps == 0 {
				o.ruledOut = unreached
			}
		}
		if o.finished {
			break
		}
	}
	return o
}

// merge takes the outcome of the next job. That of a finder whose target an earlier job settled is passed over, since
// how far it got depends on timing.
func (r *race) merge(o outcome) {
	if o.aim != nil && !r.isOpen(o.aim) {
		return
	}
	for _, found := range o.found {
		if slices.ContainsFunc(r.found, func(f finding) bool { return f.ending == found.ending }) {
			continue
		}
		if played, replays := r.verify(found.route); replays {
			r.close(found.ending)
			if r.found = append(r.found, found); !played.GaveUp {
				r.best.Store(&Progress{Found: r.best.Load().Found + 1})
			}
		}
	}
	for _, aim := range o.ruledOut {
		r.ruleOut(aim)
	}
	if o.nearest != nil && o.nearest.isBetter(r.nearest) {
		r.nearest = o.nearest
	}
	switch {
	case o.aim == nil:
		r.growable = o.hasRoom
	case o.hasRoom:
		r.cramped = 0
	default:
		r.cramped++
	}
	r.seen.add(o.seen)
	r.played, r.finished = r.played+o.played, o.finished
}

// result shortens the routes, and sums up.
func (r *race) result(ctx context.Context) *Result {
	ctx, cancel := withGrace(ctx)
	defer cancel()
	result := &Result{RuledOut: r.ruledOut, Routes: make([]Playthrough, len(r.found))}
	eachInParallel(context.Background(), r.options.Workers, len(r.found), func(_ context.Context, i int) Playthrough {
		return r.polish(ctx, r.found[i])
	}, func(i int, played Playthrough) { result.Routes[i] = played })
	for _, aim := range r.open {
		result.Missed = append(result.Missed, aim.ending)
	}
	switch {
	case slices.ContainsFunc(result.Routes, func(p Playthrough) bool { return !p.GaveUp || !r.SeeksEndings() }):
		result.Verdict = Solved
	case len(r.open) == 0:
		result.Verdict = Impossible
	case r.nearest != nil && r.nearest.depth > 1:
		nearest := r.polishNearest(ctx, r.nearest.route())
		result.Nearest = &nearest
	}
	result.OtherDice = result.Verdict == Undecided && !r.SeeksEndings() && len(r.proof.prizes) > 0
	result.TextIsComposed, result.OutOfMemory = r.analysis.Goal.Composed, r.isOutOfMemory()
	return result
}
