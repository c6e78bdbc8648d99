package ir

import (
	"fmt"
	"strconv"
	"strings"
)

// Dump returns a game's arrays, routines and tables as text, for people who work on a front end or a back end.
func Dump(g *Game) string {
	var text strings.Builder
	for _, array := range g.Arrays {
		part := [...]string{World: "world", Play: "play", Scratch: "scratch", Fixed: "fixed"}[array.Part]
		fmt.Fprintf(&text, "%s %s[%d]\n", part, array.Name, len(array.Init))
	}
	for _, routine := range g.Routines {
		fmt.Fprintf(&text, "\nroutine %s(%s)\n", routine.Name, strings.Join(routine.Locals[:routine.Params], ", "))
		writeStmt(&text, routine.Body.Node, 1)
	}
	for _, table := range g.Tables {
		fmt.Fprintf(&text, "\ntable %s\n", table.Name)
		for _, rule := range table.Rules {
			writeRule(&text, rule)
		}
	}
	return text.String()
}

func writeRule(text *strings.Builder, rule *Rule) {
	fmt.Fprintf(text, "  rule %s (line %d)\n", rule.Words, rule.Pos.Line)
	writeStmt(text, rule.Before.Node, 2)
	for _, condact := range rule.Condacts {
		fmt.Fprintf(text, "    ; %s\n", condact.Spelling)
		writeStmt(text, condact.Body.Node, 2)
	}
	writeStmt(text, rule.After.Node, 2)
	if rule.Final {
		writeStmt(text, Leave().Node, 2)
	}
}

// writeStmt writes a statement on a line, and the statements within it indented below.
func writeStmt(text *strings.Builder, n *Node, depth int) {
	if n == nil {
		return
	}
	if n.Kind == KindSeq {
		for _, statement := range n.Args {
			writeStmt(text, statement, depth)
		}
		return
	}
	indent := strings.Repeat("  ", depth)
	fmt.Fprintf(text, "%s%s\n", indent, n)
	for i, arg := range n.Args {
		switch {
		case arg.Kind.IsExpr() || arg.IsNothing():
			continue
		case n.Kind == KindSwitch:
			fmt.Fprintf(text, "%scase %d\n", indent, i-1)
		case n.Kind == KindIf && i == 2:
			fmt.Fprintf(text, "%selse\n", indent)
		}
		writeStmt(text, arg, depth+1)
	}
}

// String returns the node and its operands on one line, without the statements within it.
func (n *Node) String() string {
	var operands []string
	switch n.Kind {
	case KindConst:
		return strconv.Itoa(int(n.Value))
	case KindLocal:
		return n.Routine.Locals[n.Value]
	case KindLoad:
		return fmt.Sprintf("%s[%s]", n.Array.Name, n.Args[0])
	case KindFind, KindReset:
		operands = append(operands, n.Array.Name)
	case KindApply, KindCall, KindUnwind:
		operands = append(operands, n.Routine.Name)
	case KindRun:
		operands = append(operands, n.Table.Name)
	case KindPrint:
		operands = append(operands, strconv.Quote(n.Text))
	case KindSpan, KindAsk, KindNotify:
		operands = append(operands, "#"+strconv.Itoa(int(n.Value)))
	}
	for _, arg := range n.Args {
		if arg.Kind.IsExpr() {
			operands = append(operands, arg.String())
		}
	}
	return fmt.Sprintf("%s(%s)", n.Kind, strings.Join(operands, ", "))
}
