package solve

import (
	"context"
	"slices"

	"pag/engine"
	"pag/engine/ir"
)

// shorteningTurns is the budget for replanning one route.
const shorteningTurns = 1_500_000

// shortener takes the needless commands out of a route.
//
// Deleting a command changes every later roll of the dice, and leaves the walk to it in place. So it first treats the
// route as a list of acts, each in a room. It leaves one out or moves it, and plays the rest afresh: by the shortest
// walks, and waiting where the dice or a timer call for that. Then it deletes plain runs of commands until none can go.
type shortener struct {
	*tourist
	// succeeds says whether the turn just played does what the route is for.
	succeeds func(*player) bool
	route    Route
	// states has the state after each step of the route but the last.
	states []engine.State
	acts   []act
	state  engine.State
}

// act is a step that achieved something.
type act struct {
	step *Step
	room int32
	// mark is one that it left, or -1.
	mark int32
	// object is the one that it named and moved, or -1.
	object int
	// end is the length of the route up to and including it.
	end int
}

// Limits on playing a list of acts.
const (
	maxWait  = 24 // turns, for one act
	maxSkips = 4  // acts that can no longer be done
)

// shorten returns a route from which no command can be deleted. It replans only until it has played so many turns, or
// the context ends.
func (s *Solver) shorten(ctx context.Context, route Route, turns int64, succeeds func(*player) bool) Route {
	p := s.newPlayer(context.WithoutCancel(ctx), s.options.Play.Dice, finderSteps)
	h := &shortener{tourist: newTourist(p), succeeds: succeeds}
	defer h.report()
	if !h.adopt(route) {
		return route
	}
	hasTime := func() bool { return h.played < turns && ctx.Err() == nil }
	for improved := true; improved && hasTime(); {
		improved = h.replan(hasTime, h.without) || h.prune() || h.replan(hasTime, h.moved)
	}
	if len(h.route) > len(route) {
		h.adopt(route)
	}
	for improved := true; improved; {
		improved = h.prune()
	}
	return h.route
}

// adopt makes a route the current one, up to where it first succeeds, and reports whether it does.
func (h *shortener) adopt(route Route) bool {
	var states []engine.State
	var acts []act
	var state engine.State
	var before signature
	met := map[int32]bool{}
	for i, step := range route {
		room := h.room()
		h.play(state, step)
		done, now := h.succeeds(h.player), h.signed()
		if mark := h.achievement(met); i > 0 && (done || mark >= 0 && now != before || h.isLibraryAct(state)) {
			acts = append(acts, act{step, room, mark, h.namedAndMoved(state), i + 1})
		}
		if done {
			last := &Step{Line: step.Line, Answers: step.Answers[:h.answered]}
			h.route, h.states, h.acts = append(slices.Clone(route[:i]), last), states, acts
			return true
		}
		if !h.atPrompt {
			break
		}
		state, before = slices.Clone(h.machine.State()), now
		states = append(states, state)
	}
	return false
}

// actWeight is how many steps an act counts as. The dice may make a route with one act fewer a little longer.
const actWeight = 4

func (h *shortener) weight() int { return len(h.route) + actWeight*len(h.acts) }

func (h *shortener) adoptIfBetter(route Route) bool {
	old, weight := h.route, h.weight()
	if h.adopt(route) && h.weight() < weight {
		return true
	}
	h.adopt(old)
	return false
}

// achievement returns the mark of a response's deed in the last turn, or else that of the first time that something
// happened by itself, or -1.
func (h *shortener) achievement(met map[int32]bool) int32 {
	found := int32(-1)
	for _, mark := range h.machine.Marks() {
		if h.kinds[mark]&didDeed != 0 {
			return mark
		}
		if h.kinds[mark]&didAmbient != 0 && !met[mark] {
			met[mark], found = true, mark
		}
	}
	return found
}

// isLibraryAct reports whether the last turn took or dropped an object that its command names, with no rule.
func (h *shortener) isLibraryAct(before engine.State) bool {
	verb := h.machine.Value(h.game.State.Command[ir.VerbSlot])
	return (verb == h.game.Verbs.Take || verb == h.game.Verbs.Drop) && h.namedAndMoved(before) >= 0
}

// replan tries the lists of acts that vary gives for each act, and reports whether one made the route shorter.
func (h *shortener) replan(hasTime func() bool, vary func(i int) [][]act) (improved bool) {
	for i := len(h.acts) - 1; i >= 0 && hasTime(); i = min(i, len(h.acts)) - 1 {
		for _, acts := range vary(i) {
			if route := h.perform(acts); route != nil && h.adoptIfBetter(route) {
				improved = true
				break
			}
		}
	}
	return improved
}

// without leaves an act out. For the last, it leaves out none.
func (h *shortener) without(i int) [][]act {
	if i == len(h.acts)-1 {
		acts := slices.Clone(h.acts)
		acts[0].end = 0 // so that all of it is played afresh
		return [][]act{acts}
	}
	lists := [][]act{slices.Delete(slices.Clone(h.acts), i, i+1)}
	// Picking an object up and putting it down again may go only together.
	for j := i + 1; j < len(h.acts)-1 && h.acts[i].object >= 0; j++ {
		if h.acts[j].object == h.acts[i].object {
			return append(lists, slices.Concat(h.acts[:i], h.acts[i+1:j], h.acts[j+1:]))
		}
	}
	return lists
}

// moved takes the acts of one visit to a room, from the one given, to the last and the next time that the route passes
// through that room.
func (h *shortener) moved(i int) (lists [][]act) {
	room, end := h.acts[i].room, i+1
	if i > 0 && h.acts[i-1].room == room {
		return nil
	}
	for end < len(h.acts) && h.acts[end].room == room {
		end++
	}
	if end == len(h.acts) {
		return nil
	}
	passes := func(before int) bool { // on the way to that act
		start := 0
		if before > 0 {
			start = h.acts[before-1].end - 1
		}
		return slices.ContainsFunc(h.states[start:h.acts[before].end-1], func(s engine.State) bool {
			return s[h.features.player] == room
		})
	}
	for to := i - 1; to >= 0; to-- {
		if passes(to) {
			lists = append(lists, slices.Concat(h.acts[:to], h.acts[i:end], h.acts[to:i], h.acts[end:]))
			break
		}
	}
	for to := end + 1; to < len(h.acts); to++ {
		if passes(to) {
			return append(lists, slices.Concat(h.acts[:i], h.acts[end:to], h.acts[i:end], h.acts[to:]))
		}
	}
	return lists
}

// perform returns a route that does some acts and succeeds, or nil unless it finds a better one than the current.
func (h *shortener) perform(acts []act) Route {
	same, length := 0, 1
	for ; same < len(acts)-1 && acts[same] == h.acts[same]; same++ {
		length = acts[same].end
	}
	route, skips := slices.Clone(h.route[:length]), 0
	h.state = append(h.state[:0], h.states[length-1]...)
	for i := same; i < len(acts) && skips <= maxSkips; i++ {
		steps, done := h.do(acts[i], i == len(acts)-1)
		if steps == nil {
			skips++
		}
		if route = append(route, steps...); len(route)+actWeight*(i+1-skips) >= h.weight() {
			break
		}
		if done {
			return route
		}
	}
	return nil
}

// do goes from h.state to an act's room and does it, waiting first if it must. It returns the steps, or nil if it
// cannot, and whether they succeed.
func (h *shortener) do(next act, isLast bool) (steps Route, done bool) {
	state := slices.Clone(h.state)
	for waited := range maxWait {
		walk, arrived := h.walkTo(state, next.room)
		if !arrived && waited >= maxWait/4 { // looking for a walk is dear
			break
		}
		if arrived {
			steps = append(steps, walk...)
			copy(state, h.machine.State())
			h.play(state, next.step)
			if done = h.succeeds(h.player); done || !isLast && h.atPrompt && h.repeats(next, state) {
				copy(h.state, h.machine.State())
				return append(steps, next.step), done
			}
		}
		if !arrived || !h.atPrompt || h.did&didGamble == 0 {
			h.play(state, h.idlers[0])
		}
		if !h.atPrompt || h.did&didRoll == 0 && h.features.same(state, h.machine.State()) {
			break
		}
		steps = append(steps, h.step)
		copy(state, h.machine.State())
	}
	return nil, false
}

// repeats reports whether the last turn did what an act did.
func (h *shortener) repeats(done act, before engine.State) bool {
	if done.mark < 0 {
		return h.isLibraryAct(before)
	}
	return slices.Contains(h.machine.Marks(), done.mark) && !h.features.same(before, h.machine.State()) ||
		h.isLibraryAct(before)
}

// prune deletes runs of commands that the route does not need, and reports whether there were any.
func (h *shortener) prune() (improved bool) {
	const shortRun, longRun = 2, 24
	for from := len(h.route) - 1; from > 0; from = min(from, len(h.route)) - 1 {
		for to := from + 1; to <= min(from+longRun, len(h.route)-1); to++ {
			isLoop := h.states[from-1][h.features.player] == h.states[to-1][h.features.player]
			if (isLoop || to-from <= shortRun) && h.worksWithout(from, to) {
				improved = h.adopt(slices.Delete(slices.Clone(h.route), from, to)) || improved
				break
			}
		}
	}
	return improved
}

func (h *shortener) worksWithout(from, to int) bool {
	state := h.states[from-1]
	for _, step := range h.route[to:] {
		if h.play(state, step); h.succeeds(h.player) {
			return true
		}
		if state = h.machine.State(); !h.atPrompt || h.answered != len(step.Answers) {
			break
		}
	}
	return false
}
