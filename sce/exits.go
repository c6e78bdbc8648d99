package sce

import (
	"slices"
	"strconv"

	. "pag/engine/ir"
)

// noExit is where a direction leads when it leads nowhere.
const noExit = -1

// destinations returns where a direction leads from each location at the start.
func (l *library) destinations(direction int32) []int32 {
	cells := slices.Repeat([]int32{noExit}, len(l.parsed.Locations))
	for room, location := range l.parsed.Locations {
		for _, exit := range location.Exits {
			if exit.Direction == direction {
				cells[room] = exit.To
			}
		}
	}
	return cells
}

// layOutExits gives each direction that rules can change an array of its own, so that the rest need not be saved.
func (l *library) layOutExits() {
	for direction, written := range l.survey.writesExit {
		if written {
			l.movedExits[direction] = l.worldArray("exits"+strconv.Itoa(direction), l.destinations(int32(direction)))
			l.movedExits[direction].Outside = noExit
		}
	}
}

// directions returns, in order, the directions in which some location has an exit or can be given one.
func (l *library) directions() (directions []int32) {
	for direction, array := range l.movedExits {
		if array != nil {
			directions = append(directions, int32(direction))
		}
	}
	for _, location := range l.parsed.Locations {
		for _, exit := range location.Exits {
			directions = append(directions, exit.Direction)
		}
	}
	slices.Sort(directions)
	return slices.Compact(directions)
}

// exit is where a direction leads from a location, or noExit.
func (l *library) exit(room, direction Expr) Expr {
	return l.apply("exit room direction", func(*Routine) Stmt {
		// A direction that no location has starts before the table.
		rooms, starts, table := len(l.parsed.Locations), []int32{}, []int32{}
		for _, direction := range l.directions() {
			for len(starts) < int(direction) {
				starts = append(starts, int32(-rooms))
			}
			starts, table = append(starts, int32(len(table))), append(table, l.destinations(direction)...)
		}
		steps := []Stmt{If(Not(within(room, rooms)), Result(noExit))}
		for moved, array := range l.movedExits {
			if array != nil {
				steps = append(steps, If(Eq(direction, moved), Result(At(array, room))))
			}
		}
		start := At(l.fixedArray("directions", starts, int32(-rooms)), direction)
		return Seq(Seq(steps...), Result(At(l.fixedArray("fixedExits", table, noExit), Add(start, room))))
	}, &room, &direction)
}

// exitBits has bit n set if a location has an exit in direction n. It is for Superglús, whose directions stop at 15.
func (l *library) exitBits(room Expr) Expr {
	return l.apply("exitBits room", func(*Routine) Stmt {
		fixed := make([]int32, len(l.parsed.Locations))
		for number, location := range l.parsed.Locations {
			for _, exit := range location.Exits {
				if !l.survey.writesExit[exit.Direction] {
					fixed[number] |= 1 << exit.Direction
				}
			}
		}
		bits := At(l.fixedArray("fixedExitBits", fixed, 0), room)
		for moved, array := range l.movedExits {
			if array != nil {
				bits = BitOr(bits, Choose(Eq(At(array, room), noExit), 0, 1<<moved))
			}
		}
		return Result(bits)
	}, &room)
}

// setExit makes a direction lead from the player's location to another, or to noExit.
func (l *library) setExit(direction, to Expr) Stmt {
	cases := make([]Stmt, numDirections)
	for moved, array := range l.movedExits {
		if array != nil {
			cases[moved] = Set(At(array, l.here), to)
		}
	}
	return Switch(direction, cases...)
}

// followExit is MOVE: the location in a flag follows the exit that the verb names, and the rule goes on only if there
// is one.
func (l *library) followExit(cell Expr) Stmt {
	return Seq(Set(l.result, l.exit(cell, l.verb)), Require(Ne(l.result, noExit)), Set(cell, l.result))
}
