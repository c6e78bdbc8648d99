package atlas

import "slices"

var straightSteps = []point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// What a line pays for each step, turn and crossing, and the most that it may pay in all. A dearer line would be harder
// to follow than a note.
const (
	stepCost  = 1
	turnCost  = 3
	crossCost = 9
	maxCost   = 64
)

// trail is a line so far, from its head back to a port.
type trail struct {
	port // the head, and the step that reached it
	back *trail
	cost int
}

// search returns the cheapest line along the lanes from any start to any end, or nil. It is A*, with a bucket for each
// estimate of the whole cost.
func (d *drawing) search(starts, ends []port) []point {
	var buckets [maxCost + 1][]*trail
	least := 0
	offer := func(t trail) {
		if estimate := max(t.cost+distance(t.node, ends), least); estimate <= maxCost {
			buckets[estimate] = append(buckets[estimate], &t)
		}
	}
	for _, start := range starts {
		offer(trail{port: port{start.outside(), start.out}, back: &trail{port: start}})
	}
	settled := map[port]bool{}
	for ; least <= maxCost; least++ {
		for i := 0; i < len(buckets[least]); i++ { //nolint:intrange // the bucket grows
			t := buckets[least][i]
			if slices.ContainsFunc(ends, func(end port) bool { return end.node == t.node }) {
				return t.nodes()
			}
			if !settled[t.port] {
				settled[t.port] = true
				d.extend(t, ends, func(step point, price int) { offer(t.stepped(step, price)) })
			}
		}
	}
	return nil
}

// stepped returns the trail one step on, having paid for the step and for any turn.
func (t *trail) stepped(step point, price int) trail {
	if step != t.out {
		price += turnCost
	}
	return trail{port{t.node.plus(step), step}, t, t.cost + price}
}

// extend offers each step that a trail may take next, with its price before any turn.
func (d *drawing) extend(t *trail, ends []port, offer func(step point, price int)) {
	for _, end := range ends {
		if end.outside() == t.node {
			offer(end.out.times(-1), stepCost)
		}
	}
	for _, step := range straightSteps {
		next := t.node.plus(step)
		isEnd := slices.ContainsFunc(ends, func(end port) bool { return end.outside() == next })
		switch {
		case step == t.out.times(-1) || d.segments[[2]point{t.node, next}] || !isEnd && !d.isOpen(next):
		case d.used[t.node] && step != t.out: // a line that turned at a crossing would seem to join the other
		case d.used[next]:
			offer(step, stepCost+crossCost)
		default:
			offer(step, stepCost)
		}
	}
}

// distance is the fewest steps from a node to the nearest end.
func distance(node point, ends []port) int {
	nearest := maxCost + 1
	for _, end := range ends {
		nearest = min(nearest, end.node.minus(node).blocks())
	}
	return nearest
}

func (t *trail) nodes() (nodes []point) {
	for ; t != nil; t = t.back {
		nodes = append(nodes, t.node)
	}
	slices.Reverse(nodes)
	return nodes
}
