package solve

import (
	"context"
	"slices"

	"pag/engine"
	"pag/internal/solve/relax"
)

// lookBeside adds the dead ends that lie one move off a winning route, a walk and an act being one move. It finds those
// that the bound proves, and those where the guide sees no way on and a finder finds none either.
func (r *race) lookBeside(ctx context.Context, route Route, found deadEnds) {
	states := r.newPlayer(ctx, r.options.Play.Dice, finderSteps).replay(route)
	candidates := deadEnds{}
	eachInParallel(ctx, r.options.Workers, len(route)-1, func(ctx context.Context, i int) []DeadEnd {
		return r.newInspector(ctx).around(route[:i+1], states[i])
	}, func(_ int, near []DeadEnd) {
		for _, candidate := range near {
			candidates.add(candidate)
		}
	})
	list := candidates.sorted()
	for _, candidate := range list {
		if candidate.Proved { // in case there is no time to shorten it
			found.add(candidate)
		}
	}
	r.best.Store(&Progress{Found: 1, DeadEnds: len(found)})
	eachInParallel(ctx, r.options.Workers, len(list), func(ctx context.Context, i int) *DeadEnd {
		return r.newInspector(ctx).confirm(list[i])
	}, func(_ int, confirmed *DeadEnd) {
		if confirmed != nil {
			found.add(*confirmed)
		}
	})
}

// inspector judges positions by the relaxed graphs. It is for one goroutine.
type inspector struct {
	*tourist
	judge        *player
	guide, bound *relax.Estimator
}

func (r *race) newInspector(ctx context.Context) *inspector {
	aim := r.targets[0]
	return &inspector{
		tourist: newTourist(r.newPlayer(ctx, r.options.Play.Dice, finderSteps)), judge: r.newJudge(ctx),
		guide: aim.guideFor(0).NewEstimator(), bound: aim.bound.NewEstimator(),
	}
}

// looksLost reports whether the goal is out of reach from a machine's position: for certain, or else by the look of it.
func (in *inspector) looksLost(m *engine.Machine, forCertain bool) bool {
	if forCertain {
		return in.bound.Estimate(m, nil) == relax.Unreachable
	}
	return in.guide.Estimate(m, func(int32) bool { return true }) == relax.Unreachable
}

// around returns what seem to be dead ends, one move on from a state that a route leads to.
func (in *inspector) around(route Route, state engine.State) (near []DeadEnd) {
	defer in.report()
	var suspects []Route
	in.machine.Restore(state)
	misled := in.looksLost(in.machine, false) // the route wins from here
	isSuspect := func() bool { return in.looksLost(in.machine, true) || !misled && in.looksLost(in.machine, false) }
	in.offer = func(_ signature, steps func() Route) {
		if in.atPrompt && !in.goal && isSuspect() {
			suspects = append(suspects, steps())
		}
	}
	in.tour(state, itinerary{probeAt: -1, patience: usualPatience})
	for at, stop := range in.stops {
		if in.machine.Restore(stop.state); isSuspect() {
			suspects = append(suspects, in.routeFrom(at))
		}
	}
	for _, steps := range suspects {
		found, ok := in.firstLoss(state, steps, true)
		if !ok {
			found, ok = in.firstLoss(state, steps, false)
		}
		if ok {
			found.Route = slices.Concat(route, found.Route)
			near = append(near, found)
		}
	}
	return near
}

// firstLoss plays steps from a state, or from the start, up to the first after which the game looks lost.
func (in *inspector) firstLoss(state engine.State, steps Route, forCertain bool) (found DeadEnd, ok bool) {
	for i, step := range steps {
		if in.play(state, step); !in.atPrompt || in.goal {
			break
		}
		if state != nil && in.looksLost(in.machine, forCertain) {
			blame := blamer{judge: in.judge, before: state, trials: map[string]trial{}}
			blame.isLost = func(p *player) bool { return in.looksLost(p.machine, forCertain) }
			cause := blame.cause(in.player)
			return DeadEnd{Route: steps[:i+1], Cause: cause, Proved: forCertain, Dice: &in.options.Play}, true
		}
		state = slices.Clone(in.machine.State())
	}
	return found, false
}

// confirm shortens a dead end. It returns nil for one that is not proved, if a finder gets from it to the goal.
func (in *inspector) confirm(candidate DeadEnd) *DeadEnd {
	last := candidate.Route[len(candidate.Route)-1]
	short := in.shorten(in.ctx, candidate.Route, shorteningTurns/8, func(p *player) bool {
		return p.atPrompt && p.step.Line == last.Line && in.looksLost(p.machine, candidate.Proved)
	})
	if found, ok := in.firstLoss(nil, short, candidate.Proved); ok && found.Cause == candidate.Cause {
		candidate = found
	}
	if !candidate.Proved {
		f := in.newFinder(in.ctx, in.targets[0], 0)
		if f.search(candidate.Route, firstPatience, in.finderMemory()); f.succeeded() || f.stopped() {
			return nil
		}
		candidate.Searched = len(f.known)
	}
	return &candidate
}
