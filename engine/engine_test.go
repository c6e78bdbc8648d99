package engine_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"pag/engine"
	. "pag/engine/ir"
	"pag/internal/source"
)

// recorder is a host that writes down all that it is given, and answers from a list.
type recorder struct {
	strings.Builder
	answers []int32
}

var errDeclined = errors.New("declined")

func (r *recorder) Print(text []byte)             { r.Write(text) }
func (r *recorder) View(text []byte, forced bool) { fmt.Fprintf(r, "<view %s %t>", text, forced) }
func (r *recorder) Notify(event engine.Event)     { fmt.Fprintf(r, "<event %v>", event) }

func (r *recorder) Ask(question engine.Question) (answer int32, err error) {
	fmt.Fprintf(r, "<ask %d %d %d>", question.Kind, question.A, question.B)
	if len(r.answers) == 0 {
		return 0, errDeclined
	}
	answer, r.answers = r.answers[0], r.answers[1:]
	return answer, nil
}

// workshop is a game under construction, whose every entry is main.
type workshop struct {
	*Game
	main       *Routine
	a, b       Expr
	row, fixed *Array
}

func newWorkshop() *workshop {
	g := NewGame("test", source.NewFile("test", nil))
	w := &workshop{Game: g, main: g.NewProcedure("main"), a: g.NewCell("a", World, 7), b: g.NewCell("b", World, -2)}
	w.row, w.fixed = g.NewArray("row", World, []int32{4, 5, 4}), g.NewArray("fixed", Fixed, []int32{9, 8})
	w.row.Outside, w.fixed.Outside = -9, -8
	g.Entries = Entries{Start: w.main, Line: w.main, Prompt: w.main, Loaded: w.main, Look: w.main}
	g.State.Player = w.a
	g.Lexicon.Fold = map[rune]rune{'á': 'a', '-': 0}
	g.Lexicon.Significant, g.Lexicon.Keys, g.Lexicon.HighClasses = 3, []string{"get", "lam"}, 1
	for letter := 'a'; letter <= 'z'; letter++ {
		g.Lexicon.Classes[letter] = 1
	}
	return w
}

// table adds a table whose words are the cells a and b.
func (w *workshop) table(rules ...*Rule) *Table {
	table := &Table{Name: fmt.Sprint("table ", len(w.Tables)), Verb: w.a, Noun: w.b, Rules: rules}
	w.Tables = append(w.Tables, table)
	return table
}

func rule(verb, noun int32, bodies ...Stmt) *Rule {
	r := &Rule{Verb: verb, Noun: noun}
	for _, body := range bodies {
		r.Condacts = append(r.Condacts, Condact{Form: &Form{}, Spelling: body.Kind.String(), Body: body})
	}
	return r
}

func always(bodies ...Stmt) *Rule { return rule(AnyWord, AnyWord, bodies...) }

func (w *workshop) machine(t *testing.T, host engine.Host, body Stmt) *engine.Machine {
	t.Helper()
	w.main.Define(body)
	if err := Validate(w.Game); err != nil {
		t.Fatal(err)
	}
	return engine.New(engine.Compile(w.Game), host, engine.Options{Name: "Ana\x1b"})
}

func show(values ...Expr) Stmt {
	var prints []Stmt
	for _, value := range values {
		prints = append(prints, PrintNumber(value), Print(" "))
	}
	return Seq(prints...)
}

var programs = []struct {
	name, want string
	body       func(w *workshop) Stmt
}{
	{"arithmetic", "5 9 -14 -3 1 0 0 6 -1 -7 14 0 1 ", func(w *workshop) Stmt {
		a, b := w.a, w.b
		return show(Add(a, b), Sub(a, b), Mul(a, b), Div(a, b), Mod(a, b), Div(a, 0), Mod(a, 0), BitAnd(a, b), BitOr(a, b),
			BitXor(a, b), ShiftLeft(a, 1), ShiftLeft(a, b), ShiftRight(b, 31))
	}},
	{"conditions", "0 0 1 0 1 1 7 ", func(w *workshop) Stmt {
		a, b := w.a, w.b
		return show(Eq(a, b), Lt(a, b), Gt(a, b), Not(a), And(a, b), Or(Not(a), b), Choose(Lt(b, 0), a, b))
	}},
	{"arrays", "5 -9 8 -8 2 -1 -1 9 8 4 4 ", func(w *workshop) Stmt {
		one := Add(w.b, 3)
		return Seq(
			Set(At(w.row, w.a), 1), Set(At(w.row, -1), 1),
			show(At(w.row, one), At(w.row, w.b), At(w.fixed, one), At(w.fixed, w.a)),
			show(Find(w.row, 4, one), Find(w.row, 4, w.b), Find(w.fixed, 4, 0)),
			Copy(w.row, w.fixed, w.a), Copy(w.row, w.fixed, w.b), show(At(w.row, 0), At(w.row, 1), At(w.row, 2)),
			Reset(w.row), show(At(w.row, 0)))
	}},
	{"words", "3 9 0 1 -1 -1 9 ", func(w *workshop) Stmt {
		end := w.Lexicon.Length
		return show(Span(1, 0, end), Span(1, 4, end), Lookup(0, 3), Lookup(4, end), Lookup(4, 6), Lookup(3, 3), end)
	}},
	{"loops", "0 1 2 one", func(w *workshop) Stmt {
		i := w.main.Local("i")
		return Seq(
			For(i, 0, w.a, If(Gt(i, 2), Break()), show(i)),
			Switch(w.a, Print("none")), Switch(Sub(i, 2), Print("zero"), Print("one")))
	}},
	{"recursion", "5040 0 ", func(w *workshop) Stmt {
		factorial := w.NewFunction("factorial", "n")
		n := factorial.Local("n")
		factorial.Define(If(Lt(n, 2), Result(1)), Result(Mul(Apply(factorial, Sub(n, 1)), n)))
		return show(Apply(factorial, w.a), Apply(w.NewFunction("silent").Define()))
	}},
	{"a call among its own arguments", "-4 ", func(w *workshop) Stmt {
		f := w.NewFunction("f", "p", "q", "r", "s")
		f.Define(Result(Sub(f.Local("p"), f.Local("s"))))
		return show(Apply(f, E(1), E(0), E(0), Apply(f, w.a, E(0), E(0), E(2))))
	}},
	{"a rule changes the words", "abdz", func(w *workshop) Stmt {
		return Seq(Run(w.table(
			rule(7, -2, Print("a")), rule(7+256, AnyWord, Print("no")), rule(AnyWord, -2, Print("b"), Set(w.a, 3)),
			rule(7, AnyWord, Print("no")), always(Require(Eq(w.a, 7)), Print("no")),
			rule(3, AnyWord, Print("d"), Leave()), always(Print("no")),
		), 0), Print("z"))
	}},
	{"signals pass through calls", "bc", func(w *workshop) Stmt {
		skip := w.NewProcedure("skip").Define(If(w.b, NextRule()), Return())
		final := always(Print("b"))
		final.After, final.Final = Print("c"), true
		return Run(w.table(always(Call(skip), Print("no")), final, always(Print("no"))), 0)
	}},
	{"start points", "bcbc", func(w *workshop) Stmt {
		table := w.table(rule(99, 99, Print("no"), Print("b")))
		point := table.NewPoint(Point{Rule: 0, Condact: 1})
		table.Rules = append(table.Rules, always(Print("c"), Increase(w.b, 1), Require(w.b), Restart(point)))
		return Run(table, point)
	}},
	{"matching switched off", "a", func(w *workshop) Stmt {
		table := w.table(rule(99, 99, Print("a")))
		table.Matching = w.NewCell("matching", Scratch, 0)
		return Seq(Run(table, 0), Set(table.Matching, 1), Run(table, 0))
	}},
	{"unwinding", "ab", func(w *workshop) Stmt {
		next := w.NewProcedure("next").Define(Print("b"), IfElse(w.a, Await(0, 0), Halt()), Print("no"))
		return Seq(Run(w.table(always(Print("a"), Unwind(next))), 0), Print("no"))
	}},
	{"the host", "Ana<view room true><event {3 0 0 0}>?<ask 0 7 -2>42 ", func(w *workshop) Stmt {
		return Seq(PrintName(), View(w.a, Print("room")), Notify(EventBell), Print("?"), show(Ask(AskReply, w.a, w.b)))
	}},
}

func TestEveryKindOfNode(t *testing.T) {
	var used [NumKinds]bool
	note := func(body *Node) { body.Walk(func(n *Node) { used[n.Kind] = true }) }
	for _, program := range programs {
		w, host := newWorkshop(), &recorder{answers: []int32{42}}
		_, err := w.machine(t, host, program.body(w)).Line([]byte("get lá-mp☃"))
		if got := host.String(); got != program.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", program.name, got, err, program.want)
		}
		for _, routine := range w.Routines {
			note(routine.Body.Node)
		}
		for _, table := range w.Tables {
			table.Bodies(note)
		}
	}
	for kind := range NumKinds {
		if !used[kind] {
			t.Errorf("no program runs a %s node", kind)
		}
	}
}

// The engine turns comparisons into wrapping intervals. The constructors' folding is the plain definition.
func TestCompiledExpressionsAgreeWithFolding(t *testing.T) {
	values := []int32{math.MinInt32, math.MinInt32 + 1, -1, 0, 1, 2, 31, 32, 255, math.MaxInt32 - 1, math.MaxInt32}
	operators := []func(a, b Expr) Expr{
		Add[Expr, Expr], Sub[Expr, Expr], Mul[Expr, Expr], Div[Expr, Expr], Mod[Expr, Expr], BitAnd[Expr, Expr],
		ShiftRight[Expr, Expr], Eq[Expr, Expr], Ne[Expr, Expr], Lt[Expr, Expr], Gt[Expr, Expr], Le[Expr, Expr],
		Ge[Expr, Expr], Min[Expr, Expr],
		func(a, b Expr) Expr { return And(a, b) }, func(a, b Expr) Expr { return Not(Or(a, b)) },
	}
	w := newWorkshop()
	cells := w.NewArray("values", World, values)
	m := w.machine(t, &recorder{}, Stmt{})
	random := rand.New(rand.NewPCG(1, 2))
	var grow func(depth int) (live, folded Expr)
	grow = func(depth int) (live, folded Expr) {
		if i := random.IntN(len(values)); depth == 0 || random.IntN(4) == 0 {
			return []Expr{E(values[i]), At(cells, i)}[random.IntN(2)], E(values[i])
		}
		operator := operators[random.IntN(len(operators))]
		liveA, foldedA := grow(depth - 1)
		liveB, foldedB := grow(depth - 1)
		return operator(liveA, liveB), operator(foldedA, foldedB)
	}
	for range 20_000 {
		live, folded := grow(3)
		holds := m.Program().Tester([]Condact{{Body: Require(live)}})(m)
		if got := m.Program().Evaluator(live)(m); got != folded.Value || holds != (folded.Value != 0) {
			t.Fatalf("%s = %d (%t), want %d", live, got, holds, folded.Value)
		}
	}
}

func TestRunawaysAreStopped(t *testing.T) {
	cases := map[string]func(w *workshop) Stmt{
		"5000000 steps": func(w *workshop) Stmt { return Run(w.table(always(Unwind(w.main))), 0) },
		"16 MB": func(w *workshop) Stmt {
			return Run(w.table(always(Print(strings.Repeat("word ", 99)), Restart(0))), 0)
		},
		"run, in table 0 (101 times)": func(w *workshop) Stmt {
			table := w.table()
			table.Rules = []*Rule{always(Run(table, 0))}
			return Run(table, 0)
		},
		"limit of 2000": func(w *workshop) Stmt { return Call(w.main) },
	}
	for want, body := range cases {
		w, host := newWorkshop(), &recorder{}
		_, err := w.machine(t, host, body(w)).Start()
		if _, ok := errors.AsType[*engine.LimitError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a limit error with %q", err, want)
		}
		if host.Len() > 1000 {
			t.Errorf("%s: the host was given %d bytes of a runaway's text", want, host.Len())
		}
	}
}

func TestADeclinedQuestionEndsTheRun(t *testing.T) {
	w, host := newWorkshop(), &recorder{}
	m := w.machine(t, host, Run(w.table(always(show(Ask(AskKey, 0, 0)))), 0))
	for range 2 * MaxTableDepth { // the abandoned table must not stay open
		if _, err := m.Start(); !errors.Is(err, errDeclined) {
			t.Fatalf("got %v, want the host's error", err)
		}
	}
}

// Recorded play-throughs rely on these rolls, in every release.
func TestTheDiceNeverChange(t *testing.T) {
	w, host := newWorkshop(), &recorder{}
	roll := w.Dice.Roll(E(100))
	m := w.machine(t, host, show(roll, roll, w.Dice.PromptRoll(E(100)), roll, roll))
	m.Reset(1)
	if _, err := m.Start(); err != nil || host.String() != "20 48 74 53 15 " {
		t.Errorf("seed 1 rolled %q, %v", host.String(), err)
	}
}

// The engine reuses a view while the arrays that it reads are unchanged.
func TestAViewFollowsEveryCell(t *testing.T) {
	const size = 70
	w, host := newWorkshop(), &recorder{}
	cells := w.NewArray("cells", World, make([]int32, size))
	look := w.NewProcedure("look").Define(PrintNumber(Find(cells, 1, 0)))
	m := w.machine(t, host, View(E(0), Call(look)))
	for i := size - 1; i >= 0; i-- {
		m.Cells(cells)[i] = 1
		for range 2 {
			host.Reset()
			if _, err := m.Prompt(); err != nil || host.String() != fmt.Sprintf("<view %d false>", i) {
				t.Fatalf("with cell %d set: %q, %v", i, host.String(), err)
			}
		}
	}
}
