package ir

import (
	"errors"
	"fmt"
	"slices"
)

// Validate checks what the back ends take for granted. A game that fails shows a bug in its front end, so the front
// ends' tests call this and play does not.
func Validate(g *Game) error {
	v := validator{game: g, controls: map[*Routine]bool{}}
	v.checkDeclarations()
	v.findControls()
	for _, routine := range g.Routines {
		v.where = "routine " + routine.Name
		v.require(routine.Body.Node != nil, "it has no body")
		if routine.Body.Node != nil {
			v.checkStmt(routine.Body.Node, scope{routine: routine, computing: routine.IsFunction})
		}
	}
	for _, table := range g.Tables {
		v.checkTable(table)
	}
	return errors.Join(v.faults...)
}

type validator struct {
	game   *Game
	where  string
	faults []error
	// controls holds the procedures that can run or leave a table, or end a run.
	controls map[*Routine]bool
}

// scope is what surrounds a node.
type scope struct {
	routine *Routine // nil in a table
	inLoop  bool
	// computing is set in a function and in a view, which must end normally.
	computing bool
}

func (v *validator) require(holds bool, format string, args ...any) {
	if !holds {
		v.faults = append(v.faults, fmt.Errorf("%s: %s", v.where, fmt.Sprintf(format, args...)))
	}
}

func requireUnique[T any](v *validator, what string, items []T, name func(T) string) {
	seen := map[string]bool{}
	for _, item := range items {
		v.require(!seen[name(item)], "two %s are called %q", what, name(item))
		seen[name(item)] = true
	}
}

func (v *validator) checkDeclarations() {
	g := v.game
	v.where = "game"
	requireUnique(v, "arrays", g.Arrays, func(a *Array) string { return a.Name })
	requireUnique(v, "routines", g.Routines, func(r *Routine) string { return r.Name })
	requireUnique(v, "tables", g.Tables, func(t *Table) string { return t.Name })
	requireUnique(v, "keys", g.Lexicon.Keys, func(key string) string { return key })
	e := g.Entries
	v.require(!slices.Contains([]*Routine{e.Start, e.Line, e.Prompt, e.Loaded, e.Look}, nil), "an entry is missing")
	for _, entry := range []*Routine{e.Start, e.Line, e.Prompt, e.Loaded, e.Look, e.Timeout, e.Tick} {
		if entry != nil {
			v.checkCallee(&Node{Kind: KindCall, Routine: entry})
		}
	}
	v.require(isCell(g.State.Player), "the player's room is not a cell")
}

func isCell(e Expr) bool {
	array, _, ok := e.Cell()
	return ok && array.Part != Fixed
}

func (k Kind) isControl() bool { return k >= KindRun && k <= KindHalt }

func (v *validator) findControls() {
	for grew := true; grew; {
		grew = false
		for _, routine := range v.game.Routines {
			if v.controls[routine] || routine.Body.Node == nil {
				continue
			}
			routine.Body.Walk(func(n *Node) {
				if n.Kind.isControl() || n.Kind == KindCall && v.controls[n.Routine] {
					v.controls[routine], grew = true, true
				}
			})
		}
	}
}

func (v *validator) checkTable(table *Table) {
	v.where = "table " + table.Name
	v.require(table.Verb.Node == nil && table.Noun.Node == nil || isCell(table.Verb) && isCell(table.Noun),
		"its verb and noun are not cells")
	v.require(table.Matching.Node == nil || isCell(table.Matching), "its Matching is not a cell")
	for _, point := range table.Points {
		atEnd := point == Point{Rule: len(table.Rules)}
		inside := point.Rule >= 0 && point.Rule < len(table.Rules) && point.Condact <= len(table.Rules[point.Rule].Condacts)
		v.require(atEnd || inside, "it has no point %v", point)
	}
	for _, rule := range table.Rules {
		for _, condact := range rule.Condacts {
			v.require(condact.Form != nil, "%s has no form", condact.Spelling)
		}
	}
	table.Bodies(func(body *Node) { v.checkStmt(body, scope{}) })
}

func (v *validator) checkStmt(n *Node, in scope) {
	v.require(!n.Kind.IsExpr(), "the expression %s stands as a statement", n.Kind)
	v.require(!in.computing || !n.Kind.isControl() && (n.Kind != KindCall || !v.controls[n.Routine]),
		"a %s that may not end normally is in a function or a view", n.Kind)
	operands := len(n.Args) // the rest of the arguments are statements
	switch n.Kind {
	case KindSeq:
		operands = 0
	case KindIf, KindSwitch:
		operands = 1
	case KindWhile:
		operands, in.inLoop = 1, true
	case KindView:
		operands, in.inLoop, in.computing = 1, false, true
	case KindBreak:
		v.require(in.inLoop, "a break is outside any loop")
	case KindReturn:
		v.require(in.routine != nil && in.routine.IsFunction == (operands == 1), "a return does not suit its routine")
	case KindSet, KindCopy:
		target := n.Args[0]
		v.require(target.Kind == KindLocal || target.Kind == KindLoad && target.Array.Part != Fixed,
			"a %s has a target that cannot be written", n.Kind)
	case KindReset:
		v.require(slices.Contains(v.game.Arrays, n.Array) && n.Array.Part != Fixed, "%s cannot be reset", n.Array.Name)
	case KindCall, KindUnwind:
		v.checkCallee(n)
	case KindRun:
		v.require(slices.Contains(v.game.Tables, n.Table), "the table %s is not in the game", n.Table.Name)
	}
	for i, arg := range n.Args {
		if i < operands {
			v.checkExpr(arg, in)
		} else {
			v.checkStmt(arg, in)
		}
	}
}

func (v *validator) checkExpr(n *Node, in scope) {
	v.require(n.Kind.IsExpr(), "the statement %s stands as an expression", n.Kind)
	switch n.Kind {
	case KindLocal:
		v.require(n.Routine == in.routine, "it uses a local of %s", n.Routine.Name)
	case KindLoad, KindFind:
		v.require(slices.Contains(v.game.Arrays, n.Array), "the array %s is not in the game", n.Array.Name)
	case KindApply:
		v.checkCallee(n)
	}
	for _, arg := range n.Args {
		v.checkExpr(arg, in)
	}
}

func (v *validator) checkCallee(n *Node) {
	callee := n.Routine
	v.require(slices.Contains(v.game.Routines, callee), "the routine %s is not in the game", callee.Name)
	v.require(callee.IsFunction == (n.Kind == KindApply), "%s is the wrong kind of routine for %s", callee.Name, n.Kind)
	v.require(callee.Params == len(n.Args), "%s takes %d arguments, not %d", callee.Name, callee.Params, len(n.Args))
}
