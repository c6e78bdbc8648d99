package ir

import (
	"math"
	"slices"
)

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
// table does.
func (g *Game) Reentrant() map[*Routine]bool {
	finder := cycleFinder{game: g, order: make(map[*Routine]int, len(g.Routines)), inCycle: map[*Routine]bool{}}
	for _, routine := range g.Routines {
		finder.visit(routine)
	}
	return finder.inCycle
}

// cycleFinder is Tarjan's algorithm on the graph of calls. The nil routine stands for all the tables.
type cycleFinder struct {
	game *Game
	// order has each open routine's place on the stack, and closed for those that have left it.
	order   map[*Routine]int
	stack   []*Routine
	inCycle map[*Routine]bool
}

const closed = math.MaxInt

// visit returns the lowest place on the stack that a routine leads to.
func (f *cycleFinder) visit(routine *Routine) int {
	if place, seen := f.order[routine]; seen {
		return place
	}
	place, lowest := len(f.stack), closed
	f.order[routine], f.stack = place, append(f.stack, routine)
	follow := func(n *Node) {
		if n.Kind == KindCall || n.Kind == KindApply || n.Kind == KindRun {
			lowest = min(lowest, f.visit(n.Routine))
		}
	}
	if routine == nil {
		for _, table := range f.game.Tables {
			table.Bodies(func(body *Node) { body.Walk(follow) })
		}
	} else {
		routine.Body.Walk(follow)
	}
	if lowest <= place {
		f.inCycle[routine] = true
	}
	if lowest < place {
		return lowest
	}
	for _, done := range f.stack[place:] {
		f.order[done] = closed
	}
	f.stack = f.stack[:place]
	return closed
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
