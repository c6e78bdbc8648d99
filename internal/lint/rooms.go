package lint

import (
	"slices"

	"pag/engine/ir"
)

// checkRooms reports the rooms that the player cannot reach, and those that the player should not. It returns, for each
// room, whether it may be reached.
func (c checker) checkRooms() []bool {
	ways, reached := make(graph, len(c.game.Rooms)), make([]bool, len(c.game.Rooms))
	for from, room := range c.game.Rooms {
		for _, exit := range room.Exits {
			ways.link(int32(from), exit.To)
		}
	}
	starts := []int32{c.game.StartRoom}
	var computed []value
	for _, trip := range c.trips {
		switch to, known := trip.to.only(); {
		case !known:
			computed = append(computed, trip.to)
		case trip.from == ir.None:
			starts = append(starts, to)
		default:
			ways.link(trip.from, to)
		}
	}
	for _, room := range starts {
		ways.spread(room, reached)
	}
	c.checkContainers(reached)

	// A copy of the player's room, or of the end of an exit, leads nowhere that the map does not.
	spans, _ := c.flow.follow(computed...)
	destinations := newNumbers(spans)
	for room := range int32(len(ways)) {
		if destinations.has(room) {
			ways.spread(room, reached)
		}
	}
	c.reportUnreached(ways, reached)
	return reached
}

func (c checker) checkContainers(reached []bool) {
	for number, object := range c.game.Objects {
		if object.Container && number < len(reached) && reached[number] {
			c.warn(object.Pos, warnContainerRoom, c.object(int32(number)), c.room(int32(number)))
		}
	}
}

func (c checker) reportUnreached(ways graph, reached []bool) {
	// An object that rules fetch may wait anywhere.
	for _, m := range c.moves {
		if number, known := m.object.only(); known && m.needs == 0 && int(number) < len(c.game.Objects) {
			c.stores[c.game.Objects[number].Start] = true
		}
	}
	excused := slices.Clone(reached)
	for room := range excused {
		excused[room] = excused[room] || c.isBackstage(int32(room))
	}
	for _, island := range ways.islands(excused) {
		pos := c.game.Rooms[island.head].Pos
		if len(island.beyond) == 0 {
			c.warn(pos, warnRoomUnreached, c.room(island.head))
		} else {
			c.warn(pos, warnRoomsUnreached, c.room(island.head), listOf(island.beyond, c.room))
		}
	}
}

// isBackstage reports whether a room is plainly not meant for the player: it is the inside of a container, a place to
// keep objects, or a blank that fills a gap in the numbers.
func (c checker) isBackstage(number int32) bool {
	room := &c.game.Rooms[number]
	if room.Supplied || int(number) < len(c.game.Objects) && c.game.Objects[number].Container {
		return true
	}
	if len(room.Exits) > 0 || c.visited[number] || number == c.game.Treasury {
		return false
	}
	return c.stores[number] || isBlank(room.Text)
}
