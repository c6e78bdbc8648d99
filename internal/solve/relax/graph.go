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
	"slices"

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
	feeds []id
	// cost is 1 for an action that counts. Walking does not.
	cost int32
	// holds, if set, says whether a fact is true at the start.
	holds func(*view) bool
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
type Estimator struct {
	*Graph
	view
	costs, missing []int32
	blank          []int32 // what missing starts as
	support        []id
	// now has the nodes that were reached at the current cost, and later those that cost more, in falling order.
	now, later []id
	// firstIn and nextIn chain the reaches of the objects in each room. 0 ends a chain.
	firstIn, nextIn []int32
}

// NewEstimator returns an estimator for the graph, or nil for a nil graph.
func (g *Graph) NewEstimator() *Estimator {
	if g == nil {
		return nil
	}
	size := len(g.nodes)
	e := &Estimator{
		Graph: g, costs: make([]int32, size), missing: make([]int32, size), blank: make([]int32, size),
		support: make([]id, size), firstIn: make([]int32, len(g.spots)), nextIn: make([]int32, len(g.reaches)),
	}
	for i, n := range g.nodes {
		e.blank[i] = max(int32(len(n.needs)), 1)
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
	for e.missing[e.goal] > 0 {
		var reached id
		switch {
		case len(e.now) > 0:
			reached, e.now = e.now[len(e.now)-1], e.now[:len(e.now)-1]
		case len(e.later) > 0:
			reached, e.later = e.later[len(e.later)-1], e.later[:len(e.later)-1]
		default:
			return Unreachable
		}
		e.spread(reached)
	}
	return min(e.count(e.goal), Unreachable-1)
}

func (e *Estimator) begin() {
	clear(e.costs)
	clear(e.firstIn)
	copy(e.missing, e.blank)
	e.now, e.later = e.now[:0], e.later[:0]
	for _, fact := range e.tested {
		if e.nodes[fact].holds(&e.view) {
			e.missing[fact], e.support[fact], e.now = 0, always, append(e.now, fact)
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
	for _, to := range e.nodes[from].feeds {
		e.feed(from, to)
	}
	if room := e.roomAt[from]; room >= 0 {
		for i := e.firstIn[room]; i != 0; i = e.nextIn[i-1] {
			e.feed(from, e.reaches[i-1].fact)
		}
	}
}

func (e *Estimator) feed(from, to id) {
	const dearest = 1 << 20
	if e.missing[to] == 0 {
		return
	}
	e.costs[to], e.support[to] = min(e.costs[to]+e.costs[from], dearest), from
	if e.missing[to]--; e.missing[to] > 0 {
		return
	}
	if e.costs[to] += e.nodes[to].cost; e.costs[to] == e.costs[from] {
		e.now = append(e.now, to)
		return
	}
	at, _ := slices.BinarySearchFunc(e.later, e.costs[to], func(n id, cost int32) int { return int(cost - e.costs[n]) })
	e.later = slices.Insert(e.later, at, to)
}

// count adds up the actions that a node rests on, each once.
func (e *Estimator) count(at id) int {
	const counted = -1
	if e.costs[at] == 0 || e.missing[at] == counted {
		return 0
	}
	e.missing[at] = counted
	n := &e.nodes[at]
	if n.needs == nil {
		return e.count(e.support[at])
	}
	total := int(n.cost)
	for _, need := range n.needs {
		total += e.count(need)
	}
	return total
}
