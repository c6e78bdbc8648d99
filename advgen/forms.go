package advgen

import (
	"slices"

	. "pag/engine/ir"
)

// form is one kind of condition or action.
type form struct {
	// name is its keyword and operator, run together.
	name string
	// syntax is how it is written, with %s for each operand.
	syntax string
	args   []OperandType
	// doc is its line in docs/advgen.md.
	doc string
	// effects is what it does in any game, and gameEffects what it does besides in a given one.
	effects     []Effect
	gameEffects func(g *game) []Effect
	// A condition has test, and an action has do. a and b are the operands.
	test func(r *runtime, a, b int32) Expr
	do   func(r *runtime, a, b int32) Stmt
}

var (
	anItem           = []OperandType{ObjectOperand}
	aRoom            = []OperandType{RoomOperand}
	aVariable        = []OperandType{FlagOperand}
	itemAndRoom      = []OperandType{ObjectOperand, RoomOperand}
	variableAndValue = []OperandType{FlagOperand, NumberOperand}

	herePlace = Term{Kind: HerePlace}
	stops     = Effect{Op: Stops}
)

// onItem and onVariable are effects on a step's first operand.
func onItem(op Op, place Term) Effect {
	return Effect{Op: op, Subject: OnPlace, Index: Arg(0), Value: place}
}

func onVariable(op Op, value Term) Effect {
	return Effect{Op: op, Subject: OnFlag, Index: Arg(0), Value: value}
}

func finishes(outcome Outcome) Effect { return Effect{Op: Finishes, Value: Lit(outcome)} }

// changesLight is the effect of switching the lamp, which matters only where some room is dark.
func changesLight(g *game) []Effect {
	if !g.hasDarkRoom() {
		return nil
	}
	return []Effect{{Op: Changes, Subject: OnLight}}
}

var forms = []*form{
	{
		name: "Emptyhanded", syntax: "Emptyhanded", doc: "The player carries nothing",
		effects: []Effect{{Op: Reads, Subject: OnPlace}},
		test:    func(r *runtime, _, _ int32) Expr { return r.emptyHanded() },
	}, {
		name: "Isdark", syntax: "Isdark", doc: "It is too dark to see",
		effects: []Effect{{Op: Reads, Subject: OnLight}},
		test:    func(r *runtime, _, _ int32) Expr { return r.dark() },
	}, {
		name: "==", syntax: "%s == %s", args: variableAndValue, doc: "The variable has that value",
		effects: []Effect{onVariable(Is, Arg(1))},
		test:    func(r *runtime, v, n int32) Expr { return Eq(r.variable(v), n) },
	}, {
		name: ">", syntax: "%s > %s", args: variableAndValue, doc: "The variable is greater",
		effects: []Effect{onVariable(IsAbove, Arg(1))},
		test:    func(r *runtime, v, n int32) Expr { return Gt(r.variable(v), n) },
	}, {
		name: "Carrying", syntax: "Carrying(%s)", args: anItem, doc: "The player carries the item",
		effects: []Effect{onItem(Is, Lit(carried))},
		test:    func(r *runtime, i, _ int32) Expr { return Eq(r.place(i), carried) },
	}, {
		name: "Sameroom", syntax: "Sameroom(%s)", args: anItem, doc: "The item lies in the player's room",
		effects: []Effect{onItem(Is, herePlace)},
		test:    func(r *runtime, i, _ int32) Expr { return Eq(r.place(i), r.player) },
	}, {
		name: "Nearto", syntax: "Nearto(%s)", args: anItem, doc: "The item is carried, or lies in the player's room",
		effects: []Effect{onItem(Is, Term{Kind: NearPlace})},
		test:    func(r *runtime, i, _ int32) Expr { return r.near(i) },
	}, {
		name: "Inroom", syntax: "Inroom(%s)", args: aRoom, doc: "The player is in the room",
		effects: []Effect{{Op: Is, Subject: OnPlayer, Value: Arg(0)}},
		test:    func(r *runtime, room, _ int32) Expr { return Eq(r.player, room) },
	}, {
		name: "Inlimbo", syntax: "Inlimbo(%s)", args: anItem, doc: "The item is in Limbo",
		effects: []Effect{onItem(Is, Lit(limbo))},
		test:    func(r *runtime, i, _ int32) Expr { return Eq(r.place(i), limbo) },
	}, {
		name: "Location==", syntax: "Location(%s) == %s", args: itemAndRoom,
		doc:     "The item lies in the room. A carried item is in no room",
		effects: []Effect{onItem(Is, Arg(1))},
		test:    func(r *runtime, i, room int32) Expr { return Eq(r.place(i), room) },
	},

	{
		name: "Win", syntax: "Win", doc: "Congratulates the player, and ends the game",
		effects: []Effect{finishes(Won), stops},
		do:      func(r *runtime, _, _ int32) Stmt { return Call(r.win) },
	}, {
		name: "Quit", syntax: "Quit", doc: "Says that the game is over, and ends it",
		effects: []Effect{finishes(Lost), stops},
		do:      func(r *runtime, _, _ int32) Stmt { return Seq(Print("The game is now over.\n"), r.end(Lost)) },
	}, {
		name: "Die", syntax: "Die",
		doc: "Tells the player of their death, and moves them to the Hellroom with their pack. The game goes on",
		gameEffects: func(g *game) []Effect {
			return []Effect{{Op: Sets, Subject: OnPlayer, Value: Lit(g.hellRoom)}}
		},
		do: func(r *runtime, _, _ int32) Stmt {
			return Seq(PrintName(), Print(", you're dead...\n"), r.moveTo(E(r.hellRoom)))
		},
	}, {
		name: "Score", syntax: "Score", doc: "Says how many treasures lie in the Treasury. If all do, it is a `Win`",
		gameEffects: scoreEffects,
		do:          func(r *runtime, _, _ int32) Stmt { return Call(r.score) },
	}, {
		name: "Inventory", syntax: "Inventory", doc: "Lists what the player carries",
		effects: []Effect{{Op: Shows, Subject: OnPlace}},
		do:      func(r *runtime, _, _ int32) Stmt { return Call(r.inventory) },
	}, {
		name: "Darken", syntax: "Darken", doc: "Switches the Lamp off, at once",
		gameEffects: changesLight,
		do:          func(r *runtime, _, _ int32) Stmt { return Seq(Set(r.lit, 0), Set(r.glow, 0)) },
	}, {
		name: "Lighten", syntax: "Lighten", doc: "Switches the Lamp on",
		gameEffects: changesLight,
		do:          func(r *runtime, _, _ int32) Stmt { return Set(r.lit, 1) },
	}, {
		name: "Refill", syntax: "Refill", doc: "Switches the Lamp on, and puts it in the pack",
		gameEffects: func(g *game) []Effect {
			if g.lamp == noItem {
				return nil
			}
			return append(changesLight(g), Effect{Op: Sets, Subject: OnPlace, Index: Lit(g.lamp), Value: Lit(carried)})
		},
		do: func(r *runtime, _, _ int32) Stmt {
			return If(Ne(r.lamp, noItem), Set(r.lit, 1), Set(r.place(r.lamp), carried))
		},
	}, {
		name: "Say", syntax: "%s", args: []OperandType{MessageOperand},
		doc:     "Prints a named message or a string. `Say` may come before it",
		effects: []Effect{{Op: Shows, Subject: OnMessage, Index: Arg(0)}},
		do:      func(r *runtime, m, _ int32) Stmt { return r.sayings[m] },
	}, {
		name: "Print", syntax: "Print(%s)", args: aVariable, doc: "Prints the value, with nothing around it",
		effects: []Effect{onVariable(Shows, Term{})},
		do:      func(r *runtime, v, _ int32) Stmt { return PrintNumber(r.variable(v)) },
	}, {
		name: "=", syntax: "%s = %s", args: variableAndValue, doc: "Sets the variable",
		effects: []Effect{onVariable(Sets, Arg(1))},
		do:      func(r *runtime, v, n int32) Stmt { return Set(r.variable(v), n) },
	}, {
		name: "+=", syntax: "%s += %s", args: variableAndValue, doc: "Adds to the variable, modulo 256",
		effects: []Effect{onVariable(Changes, Term{})},
		do:      (*runtime).add,
	}, {
		name: "++", syntax: "++%s", args: aVariable, doc: "Adds 1. After 255 comes 0",
		effects: []Effect{onVariable(Changes, Term{})},
		do:      func(r *runtime, v, _ int32) Stmt { return r.add(v, 1) },
	}, {
		name: "--", syntax: "--%s", args: aVariable, doc: "Subtracts 1. Before 0 comes 255",
		effects: []Effect{onVariable(Changes, Term{})},
		do:      func(r *runtime, v, _ int32) Stmt { return r.add(v, -1) },
	}, {
		name: "Moveto", syntax: "Moveto(%s)", args: aRoom, doc: "Moves the player to the room",
		effects: []Effect{{Op: Sets, Subject: OnPlayer, Value: Arg(0)}},
		do:      func(r *runtime, room, _ int32) Stmt { return r.moveTo(E(room)) },
	}, {
		name: "Get", syntax: "Get(%s)", args: anItem,
		doc:     "Puts the item in the pack, from anywhere and however full the pack is",
		effects: []Effect{onItem(Sets, Lit(carried))},
		do:      func(r *runtime, i, _ int32) Stmt { return Set(r.place(i), carried) },
	}, {
		name: "Drop", syntax: "Drop(%s)", args: anItem,
		doc:     "Puts the item down if it is carried, and otherwise says that it is not",
		effects: []Effect{onItem(Reads, Term{}), onItem(MaySet, herePlace)},
		do: func(r *runtime, i, _ int32) Stmt {
			return IfElse(Eq(r.place(i), carried), Set(r.place(i), r.player), Print("I'm not carrying it!\n"))
		},
	}, {
		name: "Fetch", syntax: "Fetch(%s)", args: anItem, doc: "Puts the item in the player's room",
		effects: []Effect{onItem(Sets, herePlace)},
		do:      func(r *runtime, i, _ int32) Stmt { return Set(r.place(i), r.player) },
	}, {
		name: "Zap", syntax: "Zap(%s)", args: anItem, doc: "Sends the item to Limbo",
		effects: []Effect{onItem(Sets, Lit(limbo))},
		do:      func(r *runtime, i, _ int32) Stmt { return Set(r.place(i), limbo) },
	}, {
		name: "Location=", syntax: "Location(%s) = %s", args: itemAndRoom, doc: "Puts the item in the room",
		effects: []Effect{onItem(Sets, Arg(1))},
		do:      func(r *runtime, i, room int32) Stmt { return Set(r.place(i), room) },
	}, {
		name: "<->", syntax: "%s <-> %s", args: []OperandType{ObjectOperand, ObjectOperand},
		doc: "Each item goes where the other was, which may be the pack",
		effects: []Effect{
			{Op: Reads, Subject: OnPlace, Index: Arg(0)}, {Op: Reads, Subject: OnPlace, Index: Arg(1)},
			{Op: Changes, Subject: OnPlace, Index: Arg(0), Value: HeldBy(1)},
			{Op: Changes, Subject: OnPlace, Index: Arg(1), Value: HeldBy(0)},
		},
		do: func(r *runtime, i, j int32) Stmt { return Call(r.swap, E(i), E(j)) },
	},
}

// formNamed returns the row of that name, which must exist.
func formNamed(name string) *form {
	return forms[slices.IndexFunc(forms, func(f *form) bool { return f.name == name })]
}

// CondactNames returns the name of every condition and action, as [Form.Name] gives it.
func CondactNames() []string {
	names := []string{chanceForm.Name}
	for _, f := range forms {
		names = append(names, f.name)
	}
	return names
}

func scoreEffects(g *game) []Effect {
	if g.treasures == 0 {
		return nil
	}
	var effects []Effect
	for _, item := range g.treasureItems() {
		effects = append(effects, Effect{Op: Reads, Subject: OnPlace, Index: Lit(item)})
	}
	return append(effects, finishes(Won), Effect{Op: MayStop})
}

// opposites gives the op of a negated condition. Any other op stays as it is.
var opposites = map[Op]Op{Is: IsNot, IsAbove: AtMost}

// describe returns the form as tools see it in one game.
func (f *form) describe(g *game, negated bool) *Form {
	described := &Form{Name: f.name, IsTest: f.test != nil, Effects: slices.Clone(f.effects)}
	if f.gameEffects != nil {
		described.Effects = append(described.Effects, f.gameEffects(g)...)
	}
	if negated {
		described.Name = "!" + f.name
		for i, effect := range described.Effects {
			if opposite, ok := opposites[effect.Op]; ok {
				described.Effects[i].Op = opposite
			}
		}
	}
	return described
}

// chanceForm is a daemon's percentage. Its operand is the chance in 255ths.
var chanceForm = &Form{Name: "%", IsTest: true, Effects: []Effect{{Op: Reads, Subject: OnDice}}}
