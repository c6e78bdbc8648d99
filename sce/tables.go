package sce

import (
	"strconv"

	. "pag/engine/ir"
	"pag/sce/syntax"
)

// The processes that the turn loop runs.
const (
	responseProcess    = 0
	descriptionProcess = 1
	turnProcess        = 2
)

// site is the condact that is being lowered.
type site struct {
	table    *Table
	at       Point
	operands []Operand
}

// bodyKey is what identical condacts have in common. They share one body.
type bodyKey struct {
	row      uint16
	indirect uint16
	values   [len(args{})]int32
}

// declareTables makes the tables, still empty, so that rules can refer to any of them.
func (l *library) declareTables() {
	roles := [...]Role{responseProcess: Responses, descriptionProcess: Description, turnProcess: EachTurn}
	for number, process := range l.parsed.Processes {
		name := strconv.Itoa(number)
		if process.Name != "" {
			name += " (" + process.Name + ")"
		}
		table := &Table{
			Name: "process " + name, SpanishName: "proceso " + name,
			Number: int32(number), Pos: process.Pos, Verb: l.verb, Noun: l.noun,
		}
		if number < len(roles) {
			table.Role = roles[number]
		} else if process.Interrupt {
			table.Role = Interrupt
			if len(process.Entries) > 0 {
				l.interrupt = table
				l.interrupting = l.transientCell("inInterrupt", 0)
			}
		}
		l.game.Tables = append(l.game.Tables, table)
	}
}

func (l *library) lowerProcesses() {
	for number, process := range l.parsed.Processes {
		table := l.game.Tables[number]
		count := 0
		for _, entry := range process.Entries {
			count += len(entry.Condacts)
		}
		rules, condacts := make([]Rule, len(process.Entries)), make([]Condact, 0, count)
		table.Rules = make([]*Rule, len(rules))
		for e, entry := range process.Entries {
			first := len(condacts)
			for i := range entry.Condacts {
				l.site.table, l.site.at = table, Point{Rule: e, Condact: i}
				condact := l.lowerCondact(&entry.Condacts[i])
				condact.Body = l.dialect.inEntry(condact.Body, entry.Condacts[i:])
				condacts = append(condacts, condact)
			}
			rules[e] = Rule{
				Pos: entry.Pos, Verb: entry.Verb, Noun: entry.Noun, Words: entry.Words,
				Condacts: condacts[first:len(condacts):len(condacts)],
			}
			table.Rules[e] = &rules[e]
		}
	}
}

func (l *library) lowerCondact(c *syntax.Condact) Condact {
	row := &l.rows[c.Signature.Index]
	key, shareable := bodyKey{row: uint16(c.Signature.Index)}, !row.positional
	for i, operand := range c.Operands {
		key.values[i] = operand.Value
		if operand.Indirect {
			key.indirect |= 1 << i
		}
		shareable = shareable && operand.Type != TextOperand
	}
	body, lowered := l.bodies[key]
	if !lowered {
		l.site.operands = c.Operands
		body = row.lower(l, l.arguments(row.params))
		if shareable {
			l.bodies[key] = body
		}
	}
	return Condact{Form: row.form, Pos: c.Pos, Operands: c.Operands, Spelling: c.Spelling, Body: body}
}

// number is the value of one of the current condact's operands, whatever it stands for.
func (l *library) number(operand int) Expr {
	o := l.site.operands[operand]
	if o.Indirect {
		return At(l.flags, o.Value)
	}
	return E(o.Value)
}

func (l *library) arguments(params []syntax.Param) (a args) {
	for i, param := range params {
		a[i] = l.number(i)
		switch param {
		case syntax.PlaceParam:
			a[i] = l.placeMeant(a[i])
		case syntax.FlagParam:
			if number, known := a[i].Constant(); known {
				a[i] = l.flag(int(number))
			} else {
				a[i] = At(l.flags, a[i])
			}
		}
	}
	return a
}

// placeMeant is a place, with HERE standing for the player's location.
func (l *library) placeMeant(place Expr) Expr { return Choose(Eq(place, syntax.Here), l.here, place) }

// run runs a process from a start point. One that the game does not have does nothing.
func (l *library) run(number, point Expr) Stmt {
	runTable := func(n int) Stmt {
		if n < 0 || n >= len(l.game.Tables) || len(l.parsed.Processes[n].Entries) == 0 {
			return Seq()
		}
		return Run(l.game.Tables[n], point)
	}
	if n, known := number.Constant(); known {
		return runTable(int(n))
	}
	return l.call("runProcess number point", func(*Routine) Stmt {
		cases := make([]Stmt, len(l.game.Tables))
		for n := range cases {
			cases[n] = runTable(n)
		}
		return Switch(number, cases...)
	}, &number, &point)
}

// finish is DONE.
func (l *library) finish() Stmt { return Seq(Set(l.done, 1), Leave()) }
