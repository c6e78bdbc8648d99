package ir

import "slices"

// Bodies calls visit for each statement of a table: its condacts' bodies, and what runs around each rule.
func (t *Table) Bodies(visit func(*Node)) {
	each := func(body Stmt) {
		if body.Node != nil {
			visit(body.Node)
		}
	}
	for _, rule := range t.Rules {
		each(rule.Before)
		for i := range rule.Condacts {
			each(rule.Condacts[i].Body)
		}
		each(rule.After)
	}
}

// Reentrant returns the routines that may be called while they are running. It takes any table to lead wherever some
// table does, which keeps its cost linear.
func (g *Game) Reentrant() map[*Routine]bool {
	// The nil routine stands for all the tables.
	callees := map[*Routine]map[*Routine]bool{}
	collector := func(caller *Routine) func(*Node) {
		found := map[*Routine]bool{}
		callees[caller] = found
		return func(n *Node) {
			if n.Kind == KindCall || n.Kind == KindApply || n.Kind == KindRun {
				found[n.Routine] = true
			}
		}
	}
	for _, routine := range g.Routines {
		if collect := collector(routine); routine.Body.Node != nil {
			routine.Body.Walk(collect)
		}
	}
	collect := collector(nil)
	for _, table := range g.Tables {
		table.Bodies(func(body *Node) { body.Walk(collect) })
	}

	reentrant := map[*Routine]bool{}
	for _, routine := range g.Routines {
		if len(callees[routine]) > 0 {
			reentrant[routine] = reaches(callees, routine, routine, map[*Routine]bool{})
		}
	}
	return reentrant
}

func reaches(callees map[*Routine]map[*Routine]bool, from, goal *Routine, seen map[*Routine]bool) bool {
	for callee := range callees[from] {
		if callee == goal {
			return true
		}
		if !seen[callee] {
			if seen[callee] = true; reaches(callees, callee, goal, seen) {
				return true
			}
		}
	}
	return false
}

// ArraysRead returns the arrays, other than Fixed ones, that a node or the routines that it calls may read.
func ArraysRead(n *Node) (arrays []*Array) {
	seen := map[*Routine]bool{}
	var visit func(*Node)
	visit = func(n *Node) {
		if n.Array != nil && n.Array.Part != Fixed && !slices.Contains(arrays, n.Array) {
			arrays = append(arrays, n.Array)
		}
		if (n.Kind == KindCall || n.Kind == KindApply) && !seen[n.Routine] {
			seen[n.Routine] = true
			n.Routine.Body.Walk(visit)
		}
	}
	n.Walk(visit)
	return arrays
}
