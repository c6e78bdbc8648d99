package solve

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"pag/engine"
	"pag/internal/solve/relax"
	"pag/internal/solve/rules"
)

// finderSteps is a finder's budget for one turn. A turn that takes more is most likely an endless loop.
const finderSteps = 200_000

// finder is one attempt to reach a target, by best-first width search.
//
// It ranks a position by two measures: the guide's estimate, and its gains, which are how many different things have
// been achieved on the way there. For each measure one queue puts first the positions that show a feature, or else a
// pair of features, not seen before at that level. That keeps it out of the endless ways to shuffle objects about.
// Between those it returns to positions drawn at random, to try them with other dice or other commands.
type finder struct {
	*tourist
	target *target
	// wanted, if set, says whether there is still any use in reaching the target.
	wanted func() bool
	guide  *relax.Estimator
	packer *packer
	random *rand.Rand
	score  func(*engine.Machine) int32

	known   map[signature]*node // the node that reached each position soonest
	novelty *novelty
	queues  [numQueues]queue
	served  int // how many times a queue, or a draw, has been asked for a node
	// levels has the nodes by their two measures, and levelOf finds the one for a pair of them.
	levels  [][]*node
	levelOf map[[2]int]int

	quest quest
	// questing says that the current tour is for the quest, and tries counts the quests for each errand.
	questing bool
	tries    []int
	// discoveries are the nodes where something was done for the first time.
	discoveries []*node

	current  *node
	state    engine.State
	before   []int32
	packed   []byte
	achieved achievements
	// best has got furthest, and nearest has the lowest estimate.
	best, nearest *node
	fewest, most  int // the lowest estimate, and the highest gains
	// progressAt is the turn at which it last got further, and probed how many turns have gone on probes.
	progressAt, probed int64
	size               int64
	found              []finding
}

// The queues of a finder.
const (
	novelByEstimate = iota
	novelByGains
	byEstimate
	numQueues
)

// finding is a route to the goal, or to an ending.
type finding struct {
	ending rules.Ending
	route  Route
}

// node is a position that a finder has reached.
type node struct {
	parent *node
	steps  Route
	state  string
	done   achievements
	// depth counts the commands that lead to it, and tours the times that it has been expanded.
	depth, tours    int32
	estimate, gains int
	score           int32
	// quest is the number of the last one that considered it.
	quest int32
}

// nodeSize is about what a node costs beyond its state and steps, with its places in the queues.
const nodeSize = 320

// achievements has a bit for each mark that was left, and then for each object that was held.
type achievements []uint64

func (a achievements) has(bit int32) bool { return a[bit/64]>>(bit%64)&1 != 0 }
func (a achievements) set(bit int32)      { a[bit/64] |= 1 << (bit % 64) }

func (n *node) route() (route Route) {
	var parts []Route
	for ; n != nil; n = n.parent {
		parts = append(parts, n.steps)
	}
	slices.Reverse(parts)
	return slices.Concat(parts...)
}

// isBetter reports whether a node has got further than another.
func (n *node) isBetter(other *node) bool {
	return other == nil || n.score > other.score || n.score == other.score && n.isNearer(other)
}

// isNearer reports whether a node seems nearer the target than another.
func (n *node) isNearer(other *node) bool {
	return other == nil || cmp.Or(other.estimate-n.estimate, n.gains-other.gains) > 0
}

// newFinder returns an attempt that its number makes different from every other.
func (s *Solver) newFinder(ctx context.Context, aim *target, number int) *finder {
	f := &finder{
		tourist: newTourist(s.newPlayer(ctx, s.options.Play.Dice, finderSteps)),
		target:  aim, guide: aim.guideFor(number).NewEstimator(), packer: s.wholePacker(),
		random: rand.New(rand.NewPCG(uint64(number), 0)),
		tries:  make([]int, len(s.errands)), known: map[signature]*node{},
		novelty: newNovelty(len(s.features.cells)), levelOf: map[[2]int]int{},
		achieved: make(achievements, (len(s.kinds)+len(s.game.Objects))/64+1), fewest: relax.Unreachable,
		score: func(*engine.Machine) int32 { return 0 },
	}
	if s.game.State.Score.Node != nil {
		f.score = s.analysis.Program.Evaluator(s.game.State.Score)
	}
	f.offer = f.add
	return f
}

// search goes on from the end of a route, or from the start if that is empty. It stops at the target, once it has
// played so many turns without getting further, or when its nodes take so many bytes.
func (f *finder) search(from Route, patience, memory int64) {
	defer f.report()
	f.current = &node{done: slices.Clone(f.achieved)}
	root := func(route Route) {
		if _, reached := f.prizeOf(&f.turn); reached || f.atPrompt {
			now := f.signed()
			f.before = append(f.before[:0], f.values...)
			f.add(now, func() Route { return route })
		}
	}
	if len(from) == 0 {
		f.branch(nil, &Step{}, func(step *Step) { root(Route{step}) })
	} else {
		f.replay(from)
		root(from)
	}
	for round := 0; len(f.levels) > 0 && !f.succeeded() && !f.stopped(); round++ {
		if f.played-f.progressAt > patience || f.size > memory || f.wanted != nil && !f.wanted() {
			return
		}
		f.expand(f.pick(round))
		f.report()
	}
}

func (f *finder) succeeded() bool {
	return slices.ContainsFunc(f.found, func(found finding) bool { return found.ending == f.target.ending })
}

// pick returns the node to expand in a round.
func (f *finder) pick(round int) *node {
	const stalled = 10_000 // turns
	f.questing = false
	// Quests get two rounds in three.
	if round%3 > 0 && len(f.errands) > 0 && (f.played-f.progressAt > stalled || f.quest.isUnderWay()) {
		if n := f.questOn(); n != nil {
			f.questing = true
			return n
		}
	}
	if f.served++; f.served%(numQueues+1) < numQueues {
		if n := f.queues[f.served%(numQueues+1)].next(); n != nil {
			return n
		}
	}
	return f.anyNode()
}

// anyNode draws a level, and then a node of that level.
func (f *finder) anyNode() *node {
	level := f.levels[f.random.IntN(len(f.levels))]
	return level[f.random.IntN(len(level))]
}

func (f *finder) expand(n *node) {
	const probeShare, maxDelay = 10, 6
	plan := itinerary{probeAt: -1, patience: usualPatience}
	rooms := max(len(f.stops), 1) // the last tour's length is a guess at this one's
	if n.tours > 0 {
		plan.delay, plan.dropAt = f.random.IntN(maxDelay), f.random.IntN(rooms)
		plan.patience = 1 + f.random.IntN(longWait)
	}
	if f.probed*probeShare < f.played-f.probed {
		plan.probeAt = f.random.IntN(rooms)
	}
	n.tours++
	f.current, f.state = n, f.packer.unpack(f.state, n.state)
	f.before = f.features.read(f.before, f.state)
	start := f.played
	if f.tour(f.state, plan); plan.probeAt >= 0 {
		f.probed += f.played - start
	}
}

// add takes an outcome of the current node's tour.
func (f *finder) add(now signature, steps func() Route) {
	parent := f.current
	if ending, reached := f.prizeOf(&f.turn); reached {
		f.seen.note(f.player)
		if !slices.ContainsFunc(f.found, func(found finding) bool { return found.ending == ending }) {
			f.found = append(f.found, finding{ending, append(parent.route(), steps()...)})
		}
		return
	}
	if !f.atPrompt {
		return
	}
	key, route := f.features.exact(now, f.machine.State()), steps()
	depth := parent.depth + int32(len(route))
	// A position that is reached far sooner may have more time left on some clock.
	if known := f.known[key]; known != nil && depth >= known.depth*3/4 {
		f.enlist(known)
		return
	}
	f.seen.note(f.player)
	f.packed = f.packer.pack(f.packed[:0], f.machine.State())
	n := &node{parent: parent, steps: route, state: string(f.packed), depth: depth, score: f.score(f.machine)}
	f.credit(n)
	n.estimate = f.guide.Estimate(f.machine, n.done.has)
	f.size += int64(nodeSize + len(n.state) + 8*cap(route))
	f.positions.Add(1)
	f.known[key] = n
	f.enqueue(n)
	f.enlist(n)
}

// credit gives a node its parent's achievements, and those of the turn that led to it.
func (f *finder) credit(n *node) {
	n.done, n.gains = n.parent.done, n.parent.gains
	gain := func(bit int32) {
		if n.done.has(bit) {
			return
		}
		if n.gains++; n.gains == n.parent.gains+1 {
			n.done = slices.Clone(n.done)
			f.size += int64(8 * len(n.done))
		}
		if n.done.set(bit); !f.achieved.has(bit) {
			f.achieved.set(bit)
			f.progressAt, f.discoveries = f.played, append(f.discoveries, n)
		}
	}
	for _, mark := range f.machine.Marks() {
		if f.kinds[mark]&(didDeed|didAmbient) != 0 {
			gain(mark)
		}
	}
	for object, known := range f.features.objects {
		if known.named && f.game.Places.IsHeld(f.values[object]) {
			gain(int32(len(f.kinds) + object))
		}
	}
}

func (f *finder) enqueue(n *node) {
	if n.isBetter(f.best) {
		f.best = n
	}
	if n.isNearer(f.nearest) {
		f.nearest = n
	}
	if n.estimate < f.fewest {
		f.discoveries = f.discoveries[:0]
	}
	if n.estimate < f.fewest || n.gains > f.most && n.estimate <= f.fewest {
		f.progressAt = f.played
	}
	// Where the guide has shown a way, a position from which it sees none is most likely lost.
	lost := n.estimate == relax.Unreachable && f.fewest < relax.Unreachable
	if f.fewest = min(f.fewest, n.estimate); !lost {
		f.most = max(f.most, n.gains)
		loss, luck := 0xffff-n.gains, int(n.depth)+f.random.IntN(8)
		width := f.novelty.width(atom(novelByEstimate-1, int32(n.estimate)), f.values, f.before)
		f.queues[novelByEstimate].add(n, width, n.estimate, luck, loss)
		f.queues[byEstimate].add(n, n.estimate, width, loss, luck)
		width = f.novelty.width(atom(-novelByGains-1, int32(n.gains)), f.values, f.before)
		f.queues[novelByGains].add(n, width, loss, n.estimate, luck)
	}
	measures := [2]int{n.estimate, n.gains}
	if lost {
		measures[1] /= 4
	}
	level, known := f.levelOf[measures]
	if !known {
		level, f.levelOf[measures], f.levels = len(f.levels), len(f.levels), append(f.levels, nil)
	}
	f.levels[level] = append(f.levels[level], n)
}
