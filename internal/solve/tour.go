package solve

import (
	"math/bits"
	"slices"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/solve/phrase"
	"pag/internal/solve/rules"
)

// tourist finds what can be done from a position, by walking to every room that it can and trying things there. So a
// walk of any length and the act at its end are one move. It is for one goroutine.
type tourist struct {
	*player
	chooser  *chooser
	explorer *phrase.Explorer

	stops    []stop
	maxStops int
	// visits has, for each room, whether the tour has come to it with the world unchanged. Other rooms are absent.
	visits map[int32]bool
	// offered has the outcomes that the tour has come up with.
	offered map[signature]bool
	// offer takes each outcome, with the machine and values showing it.
	offer func(s signature, steps func() Route)

	refused      []*choice
	values       []int32
	idle, waited engine.State
	// idleChances is how many rolls that matter an idle turn makes at the current stop.
	idleChances int
	// learned has, for each room, the commands that did something there although no trigger calls for them.
	learned map[int32][]*choice
	// elaborated counts the turns that have gone on adding words to commands.
	elaborated int64
}

// stop is a room on a tour.
type stop struct {
	state     engine.State
	signature signature
	// steps lead to it from the stop numbered from.
	from  int
	steps Route
}

// itinerary is what varies between tours from one position.
type itinerary struct {
	// delay is how many turns to wait before setting out, which changes what the dice roll.
	delay int
	// dropAt is the stop where anything may be put down, and probeAt the one where every verb is tried, or -1.
	dropAt, probeAt int
	// patience is how many turns to wait in each room for something to happen.
	patience int
}

// The patience at most stops, and at the first.
const (
	usualPatience = 4
	longWait      = 40
)

func newTourist(p *player) *tourist {
	const cellSize, minStops = 4, 16
	return &tourist{
		maxStops: max(int(p.finderMemory())/2/cellSize/len(p.machine.State()), minStops),
		player:   p, chooser: p.newChooser(), explorer: p.words.NewExplorer(),
		visits: map[int32]bool{}, offered: map[signature]bool{}, learned: map[int32][]*choice{},
	}
}

// signed returns the signature of the machine's state, and leaves its features in t.values.
func (t *tourist) signed() signature {
	t.values = t.features.read(t.values, t.machine.State())
	return sign(t.values)
}

// addStop adds the machine's state to the tour.
func (t *tourist) addStop(s signature, from int, steps Route) {
	t.stops = slices.Grow(t.stops, 1)[:len(t.stops)+1]
	next := &t.stops[len(t.stops)-1]
	*next = stop{append(next.state[:0], t.machine.State()...), s, from, append(next.steps[:0], steps...)}
	t.visits[t.room()] = s == t.stops[0].signature
	t.seen.note(t.player)
}

// begin starts a tour from a state.
func (t *tourist) begin(state engine.State) {
	clear(t.visits)
	clear(t.offered)
	t.stops = t.stops[:0]
	t.machine.Restore(state)
	t.addStop(t.signed(), -1, nil)
}

// routeFrom returns the steps to a stop, and then some more.
func (t *tourist) routeFrom(at int, more ...*Step) Route {
	if at < 0 {
		return slices.Clone(more)
	}
	return t.routeFrom(t.stops[at].from, slices.Concat(t.stops[at].steps, more)...)
}

// tour offers each different thing that can be made to happen from a state.
func (t *tourist) tour(state engine.State, plan itinerary) {
	t.begin(state)
	for range plan.delay {
		first := &t.stops[0]
		if t.play(first.state, t.idlers[0]); !t.atPrompt || t.goal {
			break
		}
		first.steps, first.signature = append(first.steps, t.step), t.signed()
		copy(first.state, t.machine.State())
	}
	t.offered[t.stops[0].signature.with(ir.None)] = true
	for at := 0; at < len(t.stops) && !t.stopped(); at++ {
		wanted, patience := withActs, plan.patience
		if at == plan.dropAt {
			wanted = withAnyDrop
		}
		if at == 0 {
			patience = longWait
		}
		idle := t.wait(at, patience)
		t.machine.Restore(t.stops[at].state)
		room := t.room()
		t.chooser.choose(t.machine, wanted)
		for _, learned := range t.learned[room] {
			t.chooser.add(learned)
		}
		t.refused = t.refused[:0]
		for _, choice := range t.chooser.chosen {
			if t.attempt(at, choice.step, idle, nil) == futile {
				if t.elaborate(at, choice, idle); choice.takes {
					t.refused = append(t.refused, choice)
				}
			}
		}
		if at == plan.probeAt {
			t.probe(at, room, idle)
		}
		t.makeRoom(at)
	}
}

// makeRoom tries the commands to take something that were refused at a stop, after putting each carried object down.
func (t *tourist) makeRoom(at int) {
	const hopeless = 8
	t.refused = slices.DeleteFunc(t.refused, func(take *choice) bool {
		take.refusals++
		return take.refusals > hopeless && take.refusals%(hopeless*hopeless) != 0
	})
	if len(t.refused) == 0 {
		return
	}
	here := t.stops[at].state
	t.machine.Restore(here)
	for _, drop := range t.chooser.choose(t.machine, onlyDrops) {
		if t.play(here, drop.step); !t.atPrompt || t.goal || t.namedAndMoved(here) < 0 {
			continue
		}
		t.waited = append(t.waited[:0], t.machine.State()...)
		for _, take := range t.refused {
			if t.play(t.waited, take.step); t.atPrompt && t.namedAndMoved(t.waited) >= 0 {
				take.refusals = 0
				t.consider(at, drop.step, take.step)
			}
		}
	}
}

// wait idles at a stop while anything may come of it. It leaves the state after one turn in t.idle, and returns its
// signature.
func (t *tourist) wait(at int, patience int) (idle signature) {
	here := t.stops[at]
	t.idle, t.waited = append(t.idle[:0], here.state...), append(t.waited[:0], here.state...)
	var steps Route
	for turn, last := 0, here.signature; turn < patience; turn++ {
		var went *Step
		for _, idler := range t.idlers {
			if t.play(t.waited, idler); t.did&didDeed == 0 {
				went = idler
				break
			}
		}
		if turn == 0 {
			t.idleChances = t.chances
		}
		if went == nil {
			break
		}
		if steps = append(steps, went); !t.atPrompt || t.goal {
			t.branch(t.waited, went, func(step *Step) { t.consider(at, append(steps[:turn:turn], step)...) })
			break
		}
		if t.did&didRoll == 0 && t.features.same(t.machine.State(), t.waited) {
			break
		}
		now, moved := t.signed(), t.room() != here.state[t.features.player]
		if copy(t.waited, t.machine.State()); turn == 0 {
			idle = now
			copy(t.idle, t.waited)
		}
		if now != last || moved {
			last = now
			t.consider(at, steps...)
		}
		if moved {
			break
		}
	}
	return idle
}

// retries returns how often to repeat the last command, whose outcome may have been up to the dice.
func (t *tourist) retries() int {
	const byResponse, byAftermath = 12, 3
	switch {
	case t.did&didGamble != 0:
		return byResponse
	case t.chances > t.idleChances:
		return byAftermath
	}
	return 0
}

// effect is what came of a command.
type effect uint8

const (
	futile   effect = iota
	familiar        // it did something that the tour had come up with already
	fresh
)

// attempt tries a command at a stop.
func (t *tourist) attempt(at int, command *Step, idle signature, saw phrase.Saw) (result effect) {
	here, retries := t.stops[at], 0
	isFutile := func() bool {
		state := t.machine.State()
		if !t.atPrompt || t.goal || state[t.features.player] != here.state[t.features.player] {
			return false
		}
		if t.features.same(state, here.state) || t.features.same(state, t.idle) {
			return true
		}
		now := t.signed()
		return now == here.signature || now == idle
	}
	t.branch(here.state, command, func(step *Step) {
		if saw != nil && !saw(t.machine.Marks()) {
			return
		}
		if retries = t.retries(); !isFutile() {
			result = max(result, t.consider(at, step))
		}
	})
	if retries == 0 {
		return result
	}
	// To get other rolls it is simply repeated if it did nothing, and otherwise put off for a turn.
	var steps Route
	for t.waited = append(t.waited[:0], here.state...); len(steps) <= retries; {
		if t.play(t.waited, command); !isFutile() {
			result = max(result, t.consider(at, append(steps, command)...))
			if t.play(t.waited, t.idlers[0]); !isFutile() {
				break
			}
		}
		steps = append(steps, t.step)
		copy(t.waited, t.machine.State())
	}
	return result
}

// consider takes the outcome of some steps from a stop: as a further stop, as something to offer, or as both.
func (t *tourist) consider(at int, steps ...*Step) effect {
	route := func() Route { return t.routeFrom(at, steps...) }
	if !t.atPrompt || t.goal {
		if t.over || t.goal {
			t.offer(0, route)
		}
		return familiar
	}
	now, room, before := t.signed(), t.room(), t.stops[at].signature
	outcome, result := now.with(ir.None), familiar
	if room != t.stops[at].state[t.features.player] {
		unchanged, walked := now == t.stops[0].signature, t.did&didDeed == 0 || now == before
		if wasUnchanged, visited := t.visits[room]; walked && (!visited || unchanged && !wasUnchanged) {
			if walked = len(t.stops) < t.maxStops; walked { // otherwise another tour must go on from there
				t.addStop(now, at, steps)
				result = fresh
			}
		}
		if now == before && walked {
			return result
		}
		if !walked {
			outcome = now.with(room)
		}
	}
	if t.offered[outcome] {
		return result
	}
	t.offered[outcome] = true
	t.offer(now, route)
	return fresh
}

// narrow limits the explorer to the objects in reach at the current stop.
func (t *tourist) narrow() {
	objects := make([]*ir.Object, len(t.chooser.inReach))
	for i, near := range t.chooser.inReach {
		objects[i] = &t.game.Objects[near.object]
	}
	t.explorer.Narrow(objects)
}

// elaborate tries a command that did nothing with more words, as an earlier rule may insist on them. It searches for
// such words less and less often, and remembers those that work.
func (t *tourist) elaborate(at int, failed *choice, idle signature) {
	const maxTries, share = 300, 4
	for _, step := range failed.fuller {
		if t.attempt(at, step, idle, nil) != futile {
			return
		}
	}
	overdrawn := t.elaborated*share > t.played+maxTries*maxTries
	if overdrawn || failed.command == rules.NoCommand || !t.words.HasLongCommands() {
		return
	}
	if failed.failures++; bits.OnesCount(uint(failed.failures)) > 1 {
		return
	}
	start := t.played
	t.narrow()
	t.explorer.Elaborate(failed.command, func(line string, saw phrase.Saw) bool {
		step := &Step{Line: line}
		if t.attempt(at, step, idle, saw) == fresh {
			failed.fuller = append(failed.fuller, step)
		}
		return t.played-start < maxTries
	})
	t.elaborated += t.played - start
}

// probe tries every verb at a stop, with the objects in reach, and learns the commands that the triggers missed.
func (t *tourist) probe(at int, room int32, idle signature) {
	t.narrow()
	t.explorer.Explore(func(line string, saw phrase.Saw) bool {
		if t.attempt(at, &Step{Line: line}, idle, saw) == fresh {
			if choice := t.chooser.choiceOf(line); !slices.Contains(t.learned[room], choice) {
				t.learned[room] = append(t.learned[room], choice)
			}
		}
		return !t.stopped()
	})
	t.explorer.Narrow(nil) // what it remembers is large, and of no use elsewhere
}

// walkTo returns the shortest walk from a state to a room, and leaves the machine there.
func (t *tourist) walkTo(state engine.State, room int32) (walk Route, ok bool) {
	t.begin(state)
	for at := 0; at != len(t.stops); at++ { // stops are added meanwhile
		if t.machine.Restore(t.stops[at].state); t.room() == room {
			return t.routeFrom(at), true
		}
		for _, choice := range t.chooser.choose(t.machine, onlyWalks) {
			t.play(t.stops[at].state, choice.step)
			if _, visited := t.visits[t.room()]; visited || !t.atPrompt || len(t.stops) == t.maxStops {
				continue
			}
			if now := t.signed(); t.did&didDeed == 0 || now == t.stops[at].signature {
				if t.addStop(now, at, Route{choice.step}); t.room() == room {
					return t.routeFrom(len(t.stops) - 1), true
				}
			}
		}
	}
	return nil, false
}
