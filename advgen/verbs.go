package advgen

import (
	"slices"

	. "pag/engine/ir"
)

// eachItemAt runs the statements with index at each item in a place, in order of declaration.
func (r *runtime) eachItemAt(index, place Expr, body ...Stmt) Stmt {
	return Seq(
		Set(index, Find(r.places, place, r.firstItem)),
		While(Ge(index, 0), Seq(body...), Set(index, Find(r.places, place, Add(index, 1)))))
}

func (r *runtime) anyItemAt(place Expr) Expr { return Ge(Find(r.places, place, r.firstItem), 0) }

func (r *runtime) emptyHanded() Expr { return Not(r.anyItemAt(E(carried))) }

func (r *runtime) near(item int32) Expr {
	return Or(Eq(r.place(item), carried), Eq(r.place(item), r.player))
}

// move is the built-in go.
func (r *runtime) move() Stmt {
	exits := make([]int32, 0, len(r.rooms)*numDirections)
	for _, room := range r.rooms {
		exits = append(exits, column(room.exits[:], func(e *exit) int32 { return e.to })...)
	}
	beyond := At(r.out.NewArray("exits", Fixed, exits), Add(Mul(r.player, numDirections), Sub(r.noun, 1)))
	return Seq(
		If(r.dark(), Print("It's dangerous to move in the dark!\n")),
		First(
			When(Eq(r.noun, noWord), Print("I need a direction too.\n")),
			When(Ne(beyond, limbo), r.moveTo(beyond)),
			When(r.dark(), Print("I fell down and broke my neck.\n"), r.moveTo(E(r.hellRoom))),
			Otherwise(Print("I can't go in that direction.\n"))))
}

const (
	sayOk          = "Ok, "
	sayBeyondPower = "It's beyond my power to do that.\n"
)

// defineGet is the built-in get. Several items may share the noun; the last one that is looked at decides the refusal.
func (r *runtime) defineGet() *Routine {
	const beyondPower, alreadyCarried, notHere, saidFull = 0, 1, 2, 3
	get := r.out.NewProcedure("get")
	item, other, load, refusal := get.Local("item"), get.Local("other"), get.Local("load"), get.Local("refusal")
	place := At(r.places, item)
	return get.Define(
		Set(refusal, beyondPower),
		Each(item, r.itemNouns, r.noun, First(
			When(Eq(place, carried), Set(refusal, alreadyCarried)),
			When(Ne(place, r.player), Set(refusal, notHere)),
			Otherwise(
				Set(load, 0),
				r.eachItemAt(other, E(carried), Increase(load, 1)),
				If(Lt(load, r.inventorySize), Set(place, carried), Print(sayOk), Return()),
				Print("I've too much to carry.  Try -TAKE INVENTORY-\n"),
				Set(refusal, saidFull)))),
		Switch(refusal, []Stmt{
			beyondPower:    Print(sayBeyondPower),
			alreadyCarried: Print("I'm already carrying it!\n"),
			notHere:        Print("I don't see it here.\n"),
		}...))
}

// defineDrop is the built-in drop.
func (r *runtime) defineDrop() *Routine {
	drop := r.out.NewProcedure("drop")
	item := drop.Local("item")
	place := At(r.places, item)
	return drop.Define(
		Each(item, r.itemNouns, r.noun, If(Eq(place, carried), Set(place, r.player), Print(sayOk), Return())),
		IfElse(Lt(Find(r.itemNouns, r.noun, 0), 0), Print(sayBeyondPower), Print("I'm not carrying it.\n")))
}

func (r *runtime) defineInventory() *Routine {
	inventory := r.out.NewProcedure("inventory")
	item := inventory.Local("item")
	return inventory.Define(IfElse(r.emptyHanded(),
		Print("I'm carrying nothing\n"),
		Seq(Print("I'm carrying:\n"),
			r.eachItemAt(item, E(carried), Call(r.printItem, item), Print(" ")),
			Print("\n"))))
}

// defineScore is the Score action. It also tells tools how to read the score.
func (r *runtime) defineScore() *Routine {
	score := r.out.NewProcedure("score")
	if r.treasures == 0 {
		return score.Define(Print("There aren't any treasures in this game.\n"))
	}
	var inTreasury []Expr
	for _, item := range r.treasureItems() {
		inTreasury = append(inTreasury, Eq(r.place(item), r.treasury))
	}
	count := sum(inTreasury)
	rating := func(stored Expr) Expr { return Div(Mul(stored, 100), r.treasures) }
	r.out.State.Score = rating(count)

	stored := score.Local("stored")
	return score.Define(
		Set(stored, count),
		Print("I've stored "), PrintNumber(stored), Print(" treasure"), If(Ne(stored, 1), Print("s")),
		Print(".  On a scale of 0 to 100 that rates a "), PrintNumber(rating(stored)), Print(".\n"),
		If(Eq(stored, r.treasures), Call(r.win)))
}

// sum adds terms in a balanced tree, which stays shallow however many there are.
func sum(terms []Expr) Expr {
	switch len(terms) {
	case 0:
		return E(0)
	case 1:
		return terms[0]
	}
	return Add(sum(terms[:len(terms)/2]), sum(terms[len(terms)/2:]))
}

func (g *game) hasDarkRoom() bool {
	return slices.ContainsFunc(g.rooms, func(r room) bool { return r.dark })
}
