package advgen

import (
	"strings"

	. "pag/engine/ir"
)

// unlit tests that the room is Dark, and that no lamp shines in it.
func (r *runtime) unlit() Expr {
	if r.darkRooms == nil {
		return Bool(false)
	}
	return And(At(r.darkRooms, r.player), Not(And(Ne(r.lamp, noItem), r.lit, r.near(r.lamp))))
}

// dark tests that the player cannot see.
func (r *runtime) dark() Expr { return And(r.unlit(), Not(r.glow)) }

func (r *runtime) moveTo(room Expr) Stmt { return Seq(Set(r.player, room), Set(r.glow, 0)) }

// defineSwap is the <-> action. Old games put their lamp out by exchanging it for an unlit one, and the player could
// always see until leaving the room. The glow keeps that.
func (r *runtime) defineSwap() *Routine {
	swap := r.out.NewProcedure("swap", "a", "b")
	a, b := At(r.places, swap.Local("a")), At(r.places, swap.Local("b"))
	couldSee, place := swap.Local("couldSee"), swap.Local("place")
	return swap.Define(
		Set(couldSee, Not(r.dark())),
		Set(place, a), Set(a, b), Set(b, place),
		Set(r.glow, And(r.unlit(), couldSee)))
}

// definePrintItem prints an item's description and a full stop.
func (r *runtime) definePrintItem() *Routine {
	texts := make([]Stmt, len(r.items))
	for i, item := range r.items {
		texts[i] = Print(item.description + ".")
	}
	routine := r.out.NewProcedure("printItem", "item")
	return routine.Define(Switch(routine.Local("item"), texts...))
}

// view prints the room, what lies in it, and its exits. Exits never change, so each room's line is made beforehand.
func (r *runtime) view(in *Routine) Stmt {
	headings, exitLines := make([]Stmt, len(r.rooms)), make([]Stmt, len(r.rooms))
	names := r.directionNames()
	for i, room := range r.rooms {
		headings[i], exitLines[i] = Print(room.heading()+"\n"), Print(room.exitLine(names))
	}
	item := in.Local("item")
	return IfElse(r.dark(), Print("I can't see, it's too dark.\n"), Seq(
		Switch(r.player, headings...),
		If(r.anyItemAt(r.player),
			Print("\nVisible items here:"),
			r.eachItemAt(item, r.player, Print(" "), Call(r.printItem, item)),
			Print("\n")),
		Switch(r.player, exitLines...)))
}

// heading returns the sentence that describes the room.
func (r *room) heading() string {
	text, verbatim := strings.CutPrefix(r.description, "*")
	if !verbatim {
		text = "I'm in a " + text
	}
	if core := strings.TrimRight(text, " \t\n\"')"); core != "" && strings.ContainsAny(core[len(core)-1:], ".!?,;:") {
		return text
	}
	return text + "."
}

func (r *room) exitLine(directionNames []string) string {
	var names string
	for direction, exit := range r.exits {
		if exit.to != limbo {
			names += directionNames[direction] + " "
		}
	}
	if names == "" {
		return ""
	}
	return "\nObvious exits: " + names + "\n"
}
