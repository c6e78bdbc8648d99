package ir

import "pag/internal/source"

var nothing = &Node{Kind: KindSeq}

// Seq runs statements in order.
func Seq(statements ...Stmt) Stmt {
	if len(statements) == 1 && statements[0].Node != nil {
		return statements[0]
	}
	args := make([]*Node, 0, len(statements))
	for _, statement := range statements {
		switch {
		case statement.Node == nil:
		case statement.Kind == KindSeq:
			args = append(args, statement.Args...)
		default:
			args = append(args, statement.Node)
		}
	}
	switch len(args) {
	case 0:
		return Stmt{nothing}
	case 1:
		return Stmt{args[0]}
	}
	return Stmt{node(KindSeq, args...)}
}

// Set stores a value in a local or in a cell. The cell's index is evaluated before the value.
func Set[V Value](target Expr, value V) Stmt { return Stmt{node(KindSet, target.Node, E(value).Node)} }

// Increase adds to a local or a cell.
func Increase[V Value](target Expr, amount V) Stmt { return Set(target, Add(target, amount)) }

// If runs the statements when the condition holds.
func If(condition Expr, then ...Stmt) Stmt { return IfElse(condition, Seq(then...), Stmt{}) }

// IfElse runs one statement when the condition holds, and the other when it does not.
func IfElse(condition Expr, then, otherwise Stmt) Stmt {
	if value, ok := condition.Constant(); ok {
		if value != 0 {
			return Seq(then)
		}
		return Seq(otherwise)
	}
	return Stmt{node(KindIf, condition.Node, Seq(then).Node, Seq(otherwise).Node)}
}

// Clause is one branch of [First].
type Clause struct {
	condition Expr
	body      Stmt
}

// When is a clause that applies if its condition holds.
func When(condition Expr, body ...Stmt) Clause { return Clause{condition, Seq(body...)} }

// Otherwise is a clause that always applies.
func Otherwise(body ...Stmt) Clause { return When(Bool(true), body...) }

// First runs the first clause that applies, if any.
func First(clauses ...Clause) Stmt {
	if len(clauses) == 0 {
		return Seq()
	}
	return IfElse(clauses[0].condition, clauses[0].body, First(clauses[1:]...))
}

// While repeats the statements as long as the condition holds.
func While(condition Expr, body ...Stmt) Stmt {
	return Stmt{node(KindWhile, condition.Node, Seq(body...).Node)}
}

// Forever repeats the statements until one of them ends the loop.
func Forever(body ...Stmt) Stmt { return While(Bool(true), body...) }

// Break ends the innermost loop of the same routine or condact.
func Break() Stmt { return Stmt{node(KindBreak)} }

// For runs the statements with index going from first up to, but not including, limit.
func For[A, B Value](index Expr, first A, limit B, body ...Stmt) Stmt {
	return Seq(Set(index, first), While(Lt(index, limit), Seq(body...), Increase(index, 1)))
}

// Each runs the statements with index at each place where the array holds value, in order. Both are read afresh for
// each pass.
func Each[V Value](index Expr, array *Array, value V, body ...Stmt) Stmt {
	return Seq(
		Set(index, Find(array, value, 0)),
		While(Ge(index, 0), Seq(body...), Set(index, Find(array, value, Add(index, 1)))))
}

// Switch runs the case whose position in the list, counted from 0, is the selector. If there is none it does nothing.
func Switch(selector Expr, cases ...Stmt) Stmt {
	if chosen, ok := selector.Constant(); ok {
		if chosen < 0 || int(chosen) >= len(cases) {
			return Seq()
		}
		return Seq(cases[chosen])
	}
	args := append(make([]*Node, 0, 1+len(cases)), selector.Node)
	for _, body := range cases {
		args = append(args, Seq(body).Node)
	}
	return Stmt{node(KindSwitch, args...)}
}

// Print prints a text. Control characters other than tab and newline are left out, whatever the source held.
func Print(text string) Stmt {
	if text = source.WithoutControls(text); text == "" {
		return Seq()
	}
	return Stmt{&Node{Kind: KindPrint, Text: text}}
}

// PrintNumber prints a value in decimal.
func PrintNumber(value Expr) Stmt { return Stmt{node(KindPrintNumber, value.Node)} }

// PrintName prints the player's name.
func PrintName() Stmt { return Stmt{node(KindPrintName)} }

// View sends what the statements print to the room view, an output channel of its own. A host with no place for it
// prints it on lines of its own, if it differs from the last view or force holds. The statements must end normally,
// write nothing but locals, and print what depends on the arrays alone: a back end may reuse an earlier view.
//
// A dialect that has a view gives it before every prompt, changed or not. So a host that wants it repeated need only
// force the next one.
func View(force Expr, body ...Stmt) Stmt { return Stmt{node(KindView, force.Node, Seq(body...).Node)} }
