package ir

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// smallGame returns a valid game whose every entry is one routine, which has no body yet.
func smallGame() (*Game, *Routine) {
	g := NewGame("test", nil)
	main := g.NewProcedure("main")
	g.Entries = Entries{Start: main, Line: main, Prompt: main, Loaded: main, Look: main}
	g.State.Player = g.NewCell("player", World, 0)
	return g, main
}

func TestValidateNamesEachFault(t *testing.T) {
	cases := map[string]func(g *Game) Stmt{
		"":                          func(g *Game) Stmt { return Set(g.State.Player, g.Dice.Roll(E(6))) },
		"a break is outside":        func(*Game) Stmt { return Break() },
		"does not suit its routine": func(*Game) Stmt { return Result(1) },
		"two arrays":                func(g *Game) Stmt { return Set(g.NewCell("player", World, 0), 1) },
		"cannot be written":         func(g *Game) Stmt { return Set(g.NewCell("fixed", Fixed, 0), 1) },
		"is not in the game":        func(*Game) Stmt { return Run(&Table{Name: "stray"}, 0) },
		"takes 1 arguments, not 0":  func(g *Game) Stmt { return Call(g.NewProcedure("p", "x").Define()) },
		"uses a local of p":         func(g *Game) Stmt { return PrintNumber(g.NewProcedure("p", "x").Define().Local("x")) },
		"may not end normally": func(g *Game) Stmt {
			halts := g.NewProcedure("halts").Define(Halt())
			return PrintNumber(Apply(g.NewFunction("f").Define(Call(g.NewProcedure("via").Define(Call(halts))))))
		},
	}
	for want, body := range cases {
		g, main := smallGame()
		main.Define(body(g))
		if err := Validate(g); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("Validate = %v, want %q", err, want)
		}
	}
}

func TestReentrantFollowsTables(t *testing.T) {
	g, main := smallGame()
	table := &Table{Name: "t"}
	g.Tables = append(g.Tables, table)
	process := g.NewProcedure("process").Define(Run(table, 0))
	recursive := g.NewProcedure("recursive")
	recursive.Define(Call(recursive))
	table.Rules = []*Rule{{Condacts: []Condact{{Body: Seq(Call(process), Unwind(main))}}}}
	main.Define(Call(process), Call(recursive))

	reentrant := g.Reentrant()
	if !reentrant[process] || !reentrant[recursive] || reentrant[main] {
		t.Errorf("process %t, recursive %t, main %t", reentrant[process], reentrant[recursive], reentrant[main])
	}
}

func TestDump(t *testing.T) {
	g, main := smallGame()
	player := g.State.Player
	main.Define(IfElse(Gt(player, Add(1, 2)), Print("far"), Switch(player, Stmt{}, Halt())))
	g.Tables = []*Table{{Name: "responses", Rules: []*Rule{{
		Words: "GET LAMP", Final: true, Condacts: []Condact{{Spelling: "AT 1", Body: Require(Eq(player, 1))}},
	}}}}
	_, got, _ := strings.Cut(Dump(g), "routine main()\n")
	want := `  if(gt(player[0], 3))
    print("far")
  else
    switch(player[0])
    case 1
      halt()

table responses
  rule GET LAMP (line 0)
    ; AT 1
    require(eq(player[0], 1))
    leave()
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestIdentityFollowsTheShapeOfTheWorld(t *testing.T) {
	game := func(text string, start int32, exits ...Exit) *Game {
		return &Game{Rooms: []Room{{Text: text, Exits: exits}, {}}, Objects: []Object{{Text: text, Start: start}}}
	}
	north, south := Exit{Direction: 1, To: 1}, Exit{Direction: 2, To: 0}
	identity := game("A hall", 0, north, south).Identity()
	if game("A great hall", 0, south, north).Identity() != identity {
		t.Error("texts, or the order of exits, changed the identity")
	}
	if game("A hall", 1, north, south).Identity() == identity || game("A hall", 0, north).Identity() == identity {
		t.Error("another world has the same identity")
	}
}
