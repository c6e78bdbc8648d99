package ir

import (
	"cmp"

	"pag/internal/lang"
	"pag/internal/source"
)

// AnyWord is the verb or noun of a rule that matches every word, and no word too.
const AnyWord = -1

// Table is a list of rules that are tried in order: a process table, or advgen's rules or daemons.
type Table struct {
	// Name is unique in the game, and is how the author knows the table: "process 3", "daemons".
	Name string
	// SpanishName is the same for a reader of Spanish. It may be unset.
	SpanishName string
	// Number is what an effect on [OnTable] calls this table.
	Number int32
	Pos    source.Pos
	Role   Role
	Rules  []*Rule
	// Verb and Noun are the cells that a rule's words must equal, as they are when the rule is reached. If they are
	// unset, the rules' words are ignored.
	Verb, Noun Expr
	// Matching, if set, is a cell: while it is 0, the rules' words are ignored.
	Matching Expr
	// Points are further places where a run may start. Start point 0 is the top, and point n is Points[n-1].
	Points []Point
}

// In returns the table's name in a language.
func (t *Table) In(language lang.Language) string {
	return lang.Text{En: t.Name, Es: cmp.Or(t.SpanishName, t.Name)}.In(language)
}

// Role says when the run-time library itself runs a table.
type Role uint8

// The roles.
const (
	Subroutine  Role = iota // only when a rule calls it
	Responses               // once for each command, which its rules' words are matched with
	Description             // after a room is described
	EachTurn                // before each command
	Interrupt               // at each tick of a wait
)

// Point is a place in a table. With Condact 0, Rule is the first rule to be tried, and may be one past the last.
// Otherwise that rule is entered at that condact, which may be one past the last, whatever its words.
type Point struct{ Rule, Condact int }

// NewPoint adds a start point to the table, and returns its number.
func (t *Table) NewPoint(point Point) int {
	t.Points = append(t.Points, point)
	return len(t.Points)
}

// Rule is a process entry, an advgen rule or a daemon. Its condacts run in order, until one fails a [Require]. Then,
// or at its end, the table goes on to the next rule.
type Rule struct {
	Pos        source.Pos
	Verb, Noun int32
	// Words is the verb and noun as the author wrote them.
	Words    string
	Condacts []Condact
	// Before runs when the rule's words match, and After when all its condacts have run. They hold what the dialect
	// does around every rule, and may be unset.
	Before, After Stmt
	// Final says that the table is left once all the condacts have run.
	Final bool
}

// Run tries a table's rules, from a start point, until they run out or one leaves. A point that the table does not
// have is the top.
func Run[P Value](table *Table, point P) Stmt {
	return Stmt{&Node{Kind: KindRun, Table: table, Args: []*Node{E(point).Node}}}
}

// Require passes to the next rule of the innermost running table, unless the condition holds.
func Require(condition Expr) Stmt {
	if value, ok := condition.Constant(); ok && value != 0 {
		return Seq()
	}
	return Stmt{node(KindRequire, condition.Node)}
}

// NextRule passes to the next rule of the innermost running table.
func NextRule() Stmt { return Require(Bool(false)) }

// Leave ends the innermost running table. Whatever ran it goes on.
func Leave() Stmt { return Stmt{node(KindLeave)} }

// Restart starts the innermost running table again, from one of its start points.
func Restart[P Value](point P) Stmt { return Stmt{node(KindRestart, E(point).Node)} }
