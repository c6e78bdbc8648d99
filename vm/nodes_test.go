package vm_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pag/engine"
	. "pag/engine/ir"
	"pag/internal/source"
	"pag/vm"
)

// This file tests the compiler on random trees of nodes, which reach shapes that no front end makes.

// forge makes a random program. Each line that it is given runs a table with random words, and shows the state.
type forge struct {
	*rand.Rand
	*Game
	verb, noun, matching, fuel Expr
	variable, fixed            []*Array
	functions, procedures      []*Routine

	// locals, routine and inLoop describe the place that is being written.
	locals  []Expr
	routine *Routine
	inLoop  bool
}

// words is how many verbs, and nouns, the rules have.
const words = 12

func newProgram(seed uint64) *Game {
	f := &forge{Rand: rand.New(rand.NewPCG(seed, 0)), Game: NewGame("test", source.NewFile("test", nil))}
	f.verb, f.noun = f.NewCell("verb", World, 0), f.NewCell("noun", World, 0)
	f.matching, f.fuel = f.NewCell("matching", World, 1), f.NewCell("fuel", Scratch, 0)
	f.State.Player = f.verb
	for _, length := range []int{0, 3, 9, 40, 300} {
		f.variable = append(f.variable, f.array(pickFrom(f, World, Play), length, f.Int32N(9)-4, 9))
	}
	f.fixed = []*Array{f.array(Fixed, 12, 0, 9), f.array(Fixed, 12, 250, 9), f.array(Fixed, 12, -4, 9)}
	f.Lexicon.Fold = map[rune]rune{'á': 'a', '-': 0, 'Ω': 'ω', 'Ψ': 'ψ', 'ā': 'a', 'ă': 'c', '‐': 0}
	f.Lexicon.Significant, f.Lexicon.Keys = 3, []string{"get", "a", "ωψ", "lam", "ca"}
	f.Lexicon.HighClasses, f.Lexicon.Classes[' '] = 1, 2
	for letter := 'a'; letter <= 'z'; letter++ {
		f.Lexicon.Classes[letter] = 1
	}
	for range 3 {
		for range 4 {
			f.functions = append(f.functions, f.newRoutine(true))
			f.procedures = append(f.procedures, f.newRoutine(false))
		}
		f.newTable()
	}
	f.defineEntries()
	return f.Game
}

func pickFrom[T any](f *forge, choices ...T) T { return choices[f.IntN(len(choices))] }

func (f *forge) array(part Part, length int, lowest, spread int32) *Array {
	array := f.NewArray(fmt.Sprint("array", len(f.Arrays)), part, make([]int32, length))
	for i := range array.Init {
		array.Init[i] = lowest + f.Int32N(spread)
	}
	array.Outside = f.Int32N(5) - 2
	return array
}

func (f *forge) defineEntries() {
	prompt, line, look := f.NewProcedure("prompt"), f.NewProcedure("line"), f.NewProcedure("look")
	f.Entries = Entries{Start: prompt, Line: line, Prompt: prompt, Loaded: prompt, Look: look}
	i, length := look.Local("i"), f.Lexicon.Length
	var state []Stmt
	for _, array := range f.variable {
		state = append(state, For(i, 0, min(len(array.Init), 12), show(At(array, i))))
	}
	look.Define(state...)
	prompt.Define(View(E(0), Print("verb "), show(f.verb)), PrintName(), Print(">"), Await(0, 0))

	end := Span(1, 0, length)
	line.Define(
		show(length), show(end), show(Lookup(0, end)), show(Lookup(Span(2, end, length), length)),
		If(Eq(Lookup(0, end), 1), Notify(EventStyle, length), show(Ask(AskReply, 1, 0))),
		If(Eq(length, 20), Halt()),
		Set(f.verb, f.Dice.Roll(E(words+1))), Set(f.noun, f.Dice.Roll(E(words+1))),
		Set(f.matching, f.Dice.Roll(E(8))), Set(f.fuel, 6),
		Run(f.Tables[len(f.Tables)-1], Mul(f.Dice.Roll(E(2)), Sub(f.Dice.Roll(E(8)), 1))),
		Call(look), Unwind(prompt))
}

func show(value Expr) Stmt { return Seq(PrintNumber(value), Print(",")) }

func (f *forge) newRoutine(isFunction bool) *Routine {
	names := []string{"a", "b", "c", "d", "e"}
	r := f.NewProcedure(fmt.Sprint("routine", len(f.Routines)), names[:f.IntN(len(names)+1)]...)
	r.IsFunction, f.routine, f.locals = isFunction, r, nil
	var body []Stmt
	for i, name := range names {
		if f.locals = append(f.locals, r.Local(name)); i >= r.Params {
			body = append(body, Set(r.Local(name), i))
		}
	}
	defer func() { f.routine, f.locals = nil, nil }()
	if size := f.IntN(3); isFunction { // the small ones are inlined
		return r.Define(Seq(body...), f.statement(size), f.statement(size/2), Result(f.expression(size)))
	}
	recursion := f.fuelled(Call(r, f.arguments(r, 0)...))
	return r.Define(Seq(body...), f.statement(2), f.statement(2), recursion, f.statement(1))
}

// fuelled runs a statement only a few times for each line, so that it may loop or recurse.
func (f *forge) fuelled(statement Stmt) Stmt {
	return If(Gt(f.fuel, 0), Increase(f.fuel, -1), statement)
}

// newTable writes rules in stretches, some with many verbs, some with many nouns and some with neither.
func (f *forge) newTable() {
	table := &Table{Name: fmt.Sprint("table", len(f.Tables)), Verb: f.verb, Noun: f.noun}
	if f.IntN(2) == 0 {
		table.Matching = f.matching
	}
	for range 4 + 4*len(f.Tables) {
		verbs, anyNoun := pickFrom(f, 0, 1, 2, words), pickFrom(f, 2, 5, 50)
		first := f.Int32N(words)
		for range 1 + f.IntN(16) {
			rule := &Rule{Verb: AnyWord, Noun: f.Int32N(words), Final: f.IntN(30) == 0}
			if verbs > 0 {
				rule.Verb = (first + int32(f.IntN(verbs))) % words
			}
			if f.IntN(anyNoun) == 0 {
				rule.Noun = AnyWord
			}
			rule.Before = Print(fmt.Sprintf("[%d]", len(table.Rules)))
			for range f.IntN(3) {
				rule.Condacts = append(rule.Condacts, Condact{Form: &Form{}, Body: f.statement(1)})
			}
			if f.IntN(4) == 0 {
				rule.After = Set(pickFrom(f, f.verb, f.noun, f.noun, f.matching), f.IntN(words))
			}
			table.Rules = append(table.Rules, rule)
		}
	}
	for range 4 {
		rule := f.IntN(len(table.Rules))
		table.NewPoint(Point{Rule: rule, Condact: f.IntN(len(table.Rules[rule].Condacts) + 1)})
	}
	table.NewPoint(Point{Rule: len(table.Rules)})
	f.Tables = append(f.Tables, table)
}

func (f *forge) arguments(r *Routine, depth int) []Expr {
	args := make([]Expr, r.Params)
	for i := range args {
		args[i] = f.expression(depth)
	}
	return args
}

// target is a local or a cell.
func (f *forge) target(depth int) Expr {
	if len(f.locals) > 0 && f.IntN(2) == 0 {
		return pickFrom(f, f.locals...)
	}
	return At(pickFrom(f, f.variable...), f.expression(depth))
}

func (f *forge) expression(depth int) Expr {
	if depth <= 0 {
		switch f.IntN(8) {
		case 0:
			return E(pickFrom[int32](f, -1, 31, 32, 255, 256, -129, 40000, math.MinInt32, math.MaxInt32))
		case 1, 2, 3:
			return E(f.IntN(5))
		}
		return f.target(depth - 1)
	}
	next := func() Expr { return f.expression(depth - 1 - f.IntN(2)) }
	array := pickFrom(f, slices.Concat(f.variable, f.fixed)...)
	switch f.IntN(12) {
	case 0:
		return Not(next())
	case 1:
		return pickFrom(f, And, Or)(next(), next(), next())
	case 2:
		return Choose(next(), next(), next())
	case 3:
		return At(array, next())
	case 4:
		return Find(array, next(), next())
	case 5:
		value := next()
		return And(Ge(value, 0), Lt(value, f.IntN(6)-1))
	case 6:
		if len(f.functions) > 0 {
			function := pickFrom(f, f.functions...)
			return Apply(function, f.arguments(function, depth-1)...)
		}
	}
	return pickFrom[func(a, b Expr) Expr](f,
		Add, Sub, Mul, Div, Mod, BitAnd, BitOr, BitXor, ShiftLeft, ShiftRight, Eq, Lt, Gt)(next(), next())
}

func (f *forge) statement(depth int) Stmt {
	if depth > 0 && f.IntN(2) == 0 {
		return f.compound(depth - 1)
	}
	switch choice := f.IntN(16); {
	case choice < 3:
		return f.transfer()
	case choice == 3 && f.IntN(2) == 0:
		return Reset(pickFrom(f, f.variable...))
	case choice == 3:
		return Copy(pickFrom(f, f.variable...), pickFrom(f, slices.Concat(f.variable, f.fixed)...), f.expression(1))
	case choice < 9:
		return Set(f.target(1), f.expression(2))
	}
	return show(f.expression(2))
}

// transfer is a statement that may go somewhere else.
func (f *forge) transfer() Stmt {
	choices := []Stmt{{}}
	if f.inLoop {
		choices = append(choices, Break())
	}
	if f.routine != nil && f.routine.IsFunction {
		return pickFrom(f, append(choices, Result(f.expression(1)))...)
	}
	choices = append(choices, Require(f.expression(2)), NextRule(), If(f.expression(1), Leave()),
		f.fuelled(Restart(f.expression(0))))
	if f.routine != nil {
		choices = append(choices, Return())
	}
	if len(f.Tables) > 0 {
		choices = append(choices, f.fuelled(Run(pickFrom(f, f.Tables...), f.expression(0))))
	}
	for _, procedure := range f.procedures[max(len(f.procedures)-4, 0):] {
		choices = append(choices, Call(procedure, f.arguments(procedure, 1)...))
	}
	return pickFrom(f, choices...)
}

func (f *forge) compound(depth int) Stmt {
	next := func() Stmt { return f.statement(depth) }
	loop := func() Stmt {
		defer func(outer bool) { f.inLoop = outer }(f.inLoop)
		f.inLoop = true
		return Seq(next(), next())
	}
	choice := f.IntN(7)
	switch {
	case choice == 0:
		return IfElse(f.expression(2), next(), next())
	case choice == 1:
		return Switch(f.expression(1), next(), Stmt{}, Print("one"), next())
	case choice == 2:
		return Switch(f.expression(1), Print("zero"), Stmt{}, Print("two\t"))
	case choice == 3:
		return While(And(f.expression(1), Gt(f.fuel, 0)), Increase(f.fuel, -1), loop())
	case choice == 4 || f.routine == nil:
		return If(f.expression(2), next(), next())
	}
	// The body may read the index, but only the loop writes it.
	index, array := f.routine.Local(fmt.Sprint("index", depth)), pickFrom(f, f.variable[:3]...)
	body := Seq(show(At(pickFrom(f, f.variable...), index)), Set(At(pickFrom(f, f.variable...), index), index), loop())
	if choice == 5 {
		return For(index, f.IntN(3)-1, f.IntN(5), body)
	}
	return Each(index, array, f.IntN(4), body)
}

// programInput has words to fold and look up, a question with its reply, an undo, and at last the line that halts.
var programInput = strings.Repeat("get lamp\nΩΨ c-ā\nx\na\n ‐Ψ\nga\u0301t ăa\n/undo\n🗝 a\nlam\n\n", 12) +
	strings.Repeat("z", 20) + "\n"

func kindsIn(game *Game) (used [NumKinds]bool) {
	note := func(body *Node) { body.Walk(func(n *Node) { used[n.Kind] = true }) }
	for _, routine := range game.Routines {
		note(routine.Body.Node)
	}
	for _, table := range game.Tables {
		table.Bodies(note)
	}
	return used
}

// A back end that lacks a kind panics when it meets one. This test needs no interpreter.
func TestEveryKindHasBothBackEnds(t *testing.T) {
	game := newProgram(0)
	for kind, used := range kindsIn(game) {
		if !used {
			t.Errorf("the random programs have no %s node, so nothing compares the back ends on it", Kind(kind))
		}
	}
	// Every routine must be reachable, or the compiler would pass over it.
	for _, routine := range game.Routines {
		game.Entries.Line.Body = Seq(If(game.Dice.Mode, reach(routine)), game.Entries.Line.Body)
	}
	engine.Compile(game)
	vm.Story(game, vm.Options{})
}

func reach(routine *Routine) Stmt {
	args := slices.Repeat([]Expr{E(0)}, routine.Params)
	if routine.IsFunction {
		return show(Apply(routine, args...))
	}
	return Call(routine, args...)
}

func TestRandomProgramsRunTheSame(t *testing.T) {
	for seed := range 2 * *randomGames {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			game := newProgram(seed)
			if err := Validate(game); err != nil {
				t.Fatal(err)
			}
			options := engine.Options{Seed: int32(seed), Name: "Íñigo"}
			trial{game: game, options: options, input: programInput, setup: setup{git: seed%3 == 2}}.compare(t)
		})
	}
}
