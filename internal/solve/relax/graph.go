// Package relax plans in a simplified game, where nothing that has been achieved is ever lost.
//
// The rules become a graph. A fact, such as "the lamp is carried", holds once any of its achievers does; an action
// holds once all its conditions do. Spreading from what is true in a position takes microseconds, and gives two things:
//
//   - A guide counts the actions on the way to the goal. It assumes whatever makes that count useful, so a search may
//     use it to choose what to try, and never to rule anything out.
//   - A [Bound] assumes whatever favours the player. If the goal is out of its reach, it is out of reach in the game,
//     whatever the commands and the dice.
package relax

import (
	"math"

	"pag/engine"
	"pag/internal/solve/rules"
)

// Unreachable is the estimate for a position from which the goal cannot be reached.
const Unreachable = math.MaxInt16

// id is a node's index.
type id = int32

// The nodes that every graph has.
const (
	always id = iota
	never
)

// node is a fact, or an action.
type node struct {
	// needs is nil for a fact.
	needs []id
	// cost is 1 for an action that counts. Walking does not.
	cost int32
	// holds, if set, says whether a fact is true at the start.
	holds func(*view) bool
	// repeats, if set, guesses how many more actions a fact takes than the one that achieves it: it is about a count.
	repeats func(*view) int
}

// view is the position that is being judged.
type view struct {
	machine       *engine.Machine
	places, flags []int32
	room          int32
	done          func(mark int32) bool
}

// Graph is a simplified game. Nothing changes it once it is made.
type Graph struct {
	analysis *rules.Analysis
	nodes    []node
	goal     id
	tested   []id
	// feeds has what each node feeds, in one block: those of node n start at feedsFrom[n].
	feeds, feedsFrom []id
	// An object's reach follows from the spot of the room where it lies, which is known only in a position.
	reaches []reach
	spots   []id
	roomAt  []int32 // by node: the room that it is the spot of, or -1
}

type reach struct {
	object int32
	fact   id
}

// Size returns about how many bytes the graph takes.
func (g *Graph) Size() int64 {
	const nodeSize = 250 // with what the closures keep alive
	return nodeSize * int64(len(g.nodes))
}

// Estimator judges positions by one graph. It is for one goroutine.
//
// It reaches the nodes in order of cost, an action costing what its needs do together, and then counts the actions
// that the cheapest way to the goal rests on.
type Estimator struct {
	*Graph
	view
	// tallies has one for each node, and blank what they start as.
	tallies, blank []tally
	// waiting chains, for each cost, the nodes that have been reached at that cost and not yet passed on.
	waiting [dearest + 1]id
	// firstIn and nextIn chain the reaches of the objects in each room. 0 ends a chain.
	firstIn, nextIn []int32
}

// dearest is the cost beyond which all are alike.
const dearest = 1023

// tally is how far a node has got.
type tally struct {
	// missing is how many more of its needs, or of its achievers, must be reached.
	cost, missing int32
	// support is the last of those that was, and next the node after it in a chain, or none.
	support, next id
}

const none id = -1

// NewEstimator returns an estimator for the graph, or nil for a nil graph.
func (g *Graph) NewEstimator() *Estimator {
	if g == nil {
		return nil
	}
	e := &Estimator{
		Graph: g, tallies: make([]tally, len(g.nodes)), blank: make([]tally, len(g.nodes)),
		firstIn: make([]int32, len(g.spots)), nextIn: make([]int32, len(g.reaches)),
	}
	for i, n := range g.nodes {
		e.blank[i] = tally{cost: n.cost, missing: max(int32(len(n.needs)), 1)}
	}
	return e
}

// Estimate returns how many actions seem to lie between a machine's position and the goal, or Unreachable. done, which
// may be nil, says whether the condact with a mark ran on the way there. A nil estimator knows nothing, and gives 0.
func (e *Estimator) Estimate(m *engine.Machine, done func(mark int32) bool) int {
	if e == nil {
		return 0
	}
	state := &e.analysis.Game.State
	e.view = view{m, m.Cells(state.Places), m.Cells(state.Flags), m.Value(state.Player), done}
	e.begin()
	for cost := 0; e.tallies[e.goal].missing > 0; {
		if reached := e.waiting[cost]; reached != none {
			e.waiting[cost] = e.tallies[reached].next
			e.spread(reached)
		} else if cost++; cost > dearest {
			return Unreachable
		}
	}
	return min(e.count(e.goal), Unreachable-1)
}

func (e *Estimator) begin() {
	clear(e.firstIn)
	copy(e.tallies, e.blank)
	for cost := range e.waiting {
		e.waiting[cost] = none
	}
	for _, fact := range e.tested {
		if e.nodes[fact].holds(&e.view) {
			e.feed(always, 0, fact)
		}
	}
	for i, r := range e.reaches {
		if room := e.places[r.object]; uint32(room) < uint32(len(e.firstIn)) {
			e.nextIn[i], e.firstIn[room] = e.firstIn[room], int32(i+1)
		}
	}
}

// spread passes on the news that a node has been reached.
func (e *Estimator) spread(from id) {
	cost := e.tallies[from].cost
	for _, to := range e.feeds[e.feedsFrom[from]:e.feedsFrom[from+1]] {
		e.feed(from, cost, to)
	}
	if room := e.roomAt[from]; room >= 0 {
		for i := e.firstIn[room]; i != 0; i = e.nextIn[i-1] {
			e.feed(from, cost, e.reaches[i-1].fact)
		}
	}
}

func (e *Estimator) feed(from id, cost int32, to id) {
	if t := &e.tallies[to]; t.missing > 0 {
		t.cost = min(t.cost+cost, dearest)
		if t.missing--; t.missing == 0 {
			t.support, t.next, e.waiting[t.cost] = from, e.waiting[t.cost], to
		}
	}
}

// count adds up the actions that a node rests on, each once.
func (e *Estimator) count(at id) int {
	const counted = -1
	t, n := &e.tallies[at], &e.nodes[at]
	if t.cost == 0 || t.missing == counted {
		return 0
	}
	t.missing = counted
	total := int(n.cost)
	if n.repeats != nil {
		total += n.repeats(&e.view)
	}
	if n.needs == nil {
		return total + e.count(t.support)
	}
	for _, need := range n.needs {
		total += e.count(need)
	}
	return total
}
