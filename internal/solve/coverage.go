package solve

import (
	"pag/engine/ir"
	"pag/internal/solve/rules"
)

// coverage is what a search has come across.
type coverage struct {
	rooms, objects, marks []bool
}

func newCoverage(s *Solver) coverage {
	return coverage{make([]bool, len(s.game.Rooms)), make([]bool, len(s.game.Objects)), make([]bool, len(s.kinds))}
}

func (c coverage) noteRoom(room int32) {
	if uint32(room) < uint32(len(c.rooms)) {
		c.rooms[room] = true
	}
}

// note adds the room that a player is in, and the objects that are there or held.
func (c coverage) note(p *player) {
	room := p.room()
	c.noteRoom(room)
	for object, place := range p.machine.Cells(p.game.State.Places) {
		if place == room && room != p.game.Places.Nowhere || p.game.Places.IsHeld(place) {
			c.objects[object] = true
		}
	}
}

// isInside reports whether a place is the inside of a container.
func (s *Solver) isInside(place int32) bool {
	return uint32(place) < uint32(len(s.game.Objects)) && s.game.Objects[place].Container
}

func (c coverage) add(other coverage) {
	for _, pair := range [][2][]bool{{c.rooms, other.rooms}, {c.objects, other.objects}, {c.marks, other.marks}} {
		for i, seen := range pair[1] {
			pair[0][i] = pair[0][i] || seen
		}
	}
}

// missing returns the rooms and objects that were never reached. Rooms that are not for the player are left out.
func (c coverage) missing(s *Solver) (rooms, objects []int) {
	// The player may be in a room only in the middle of a turn.
	c.noteRoom(s.game.StartRoom)
	for mark, condact := range s.analysis.Watched {
		for _, e := range condact.Effects {
			if c.marks[mark] && rules.MovesPlayer(e) && e.Value.Kind == ir.Literal {
				c.noteRoom(e.Value.Value)
			}
		}
	}
	for number, room := range s.game.Rooms {
		if !c.rooms[number] && !room.Supplied && !s.isInside(int32(number)) {
			rooms = append(rooms, number)
		}
	}
	for number, object := range s.game.Objects {
		if !c.objects[number] && (object.Name != "" || object.Text != "") {
			objects = append(objects, number)
		}
	}
	return rooms, objects
}
