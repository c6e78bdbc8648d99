package lint

import "slices"

// graph has, for each room or table, those that it leads to.
type graph [][]int32

// link adds an edge, unless one of its ends does not exist.
func (g graph) link(from, to int32) {
	if g.has(from) && g.has(to) {
		g[from] = append(g[from], to)
	}
}

func (g graph) has(node int32) bool { return node >= 0 && int(node) < len(g) }

// spread marks all that a node leads to, and returns what was not marked before. Each comes after all that was first
// reached through it, so the node itself is the last.
func (g graph) spread(node int32, marked []bool) []int32 {
	if !g.has(node) || marked[node] {
		return nil
	}
	type frame struct {
		node int32
		next int
	}
	var found []int32
	marked[node] = true
	for path := []frame{{node: node}}; len(path) > 0; {
		top := &path[len(path)-1]
		if top.next == len(g[top.node]) {
			found, path = append(found, top.node), path[:len(path)-1]
			continue
		}
		to := g[top.node][top.next]
		if top.next++; !marked[to] {
			marked[to], path = true, append(path, frame{node: to})
		}
	}
	return found
}

// island is a node that is not reached, and the others that would be if it were.
type island struct {
	head   int32
	beyond []int32
}

// islands divides what is not reached among as few heads as can be.
func (g graph) islands(reached []bool) []island {
	// Of these starts, none is led to by an earlier one. So in reverse, each that is still unmarked has no way in.
	var starts []int32
	marked := slices.Clone(reached)
	for node := range int32(len(g)) {
		if g.spread(node, marked) != nil {
			starts = append(starts, node)
		}
	}
	var all []island
	marked = slices.Clone(reached)
	for _, head := range slices.Backward(starts) {
		if found := g.spread(head, marked); found != nil {
			all = append(all, island{head, slices.Sorted(slices.Values(found[:len(found)-1]))})
		}
	}
	slices.Reverse(all)
	return all
}
