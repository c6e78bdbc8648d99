package atlas

import "pag/engine/ir"

// anyRoom is the home of an object that can be in more than one room.
const anyRoom = -1

// homes has, for each object that can be in a room at all, which that is, or anyRoom. A rule that needs an object at
// hand applies only in its home.
type homes struct {
	rooms map[int32]int32
	// followers has, for an object, those that rules put where it is.
	followers map[int32][]int32
}

func newHomes(game *ir.Game) *homes {
	h := &homes{rooms: map[int32]int32{}, followers: map[int32][]int32{}}
	for i, object := range game.Objects {
		if object.Portable {
			h.add(int32(i), anyRoom)
		} else {
			h.addPlace(game, int32(i), object.Start)
		}
	}
	return h
}

// learn notes where an effect may put an object. here is the player's room, or ir.None.
func (h *homes) learn(game *ir.Game, effect ir.Effect, here int32) {
	if effect.Subject != ir.OnPlace || !effect.Op.IsWrite() || effect.Index.Kind != ir.Literal {
		return
	}
	switch object, place := effect.Index.Value, effect.Value; {
	case place.Kind == ir.Literal:
		h.addPlace(game, object, place.Value)
	case place.Kind == ir.HerePlace && here != ir.None:
		h.add(object, here)
	case place.From == ir.OnPlace && place.Value != ir.None:
		h.followers[place.Value] = append(h.followers[place.Value], object)
		if home, ok := h.rooms[place.Value]; ok {
			h.add(object, home)
		}
	default:
		h.add(object, anyRoom)
	}
}

func (h *homes) addPlace(game *ir.Game, object, place int32) {
	if isRoom(game, place) && !game.Rooms[place].Supplied {
		h.add(object, place)
	} else if place != game.Places.Nowhere {
		h.add(object, anyRoom)
	}
}

func (h *homes) add(object, room int32) {
	old, known := h.rooms[object]
	if known && (old == room || old == anyRoom) {
		return
	} else if known {
		room = anyRoom
	}
	h.rooms[object] = room
	for _, follower := range h.followers[object] {
		h.add(follower, room)
	}
}
