package relax

import (
	"slices"

	"pag/engine/ir"
	"pag/internal/solve/rules"
)

// entering returns the node for the player getting into a room.
func (b *builder) entering(room int32) id {
	return b.fact(factKey{kind: inRoom, a: room}, func(v *view) bool { return v.room == room }, func() (ways []id) {
		if b.isRoom(room) {
			for _, way := range b.entrances[room] {
				ways = append(ways, b.walking(way))
			}
		}
		vague := slices.Clone(b.writes[target{ir.OnFlag, ir.None}])
		for _, w := range slices.Concat(b.writes[target{ir.OnPlayer, ir.None}], b.writes[target{ir.OnExit, ir.None}]) {
			known := w.Op != ir.Changes && w.Value.Kind == ir.Literal
			switch {
			case known && w.Value.Value != room:
			case w.Subject == ir.OnExit && b.strict:
				return []id{always} // the exit may have been made already
			case !known:
				vague = append(vague, w)
			case w.Subject == ir.OnExit:
				ways = append(ways, b.having(w))
			default:
				ways = append(ways, b.doing(w, ir.None))
			}
		}
		return b.achievers(ways, vague)
	})
}

// having returns the node for a write having been made, before the position or after it.
func (b *builder) having(w write) id {
	mark, _ := w.operator.DeedMark()
	done := b.either(func(v *view) bool { return v.done != nil && v.done(mark) })
	if s := b.sceneOf(w.operator.Needs, ir.None); s.room != ir.None {
		done = b.all(0, done, b.room(s.room))
	}
	return b.either(nil, done, b.doing(w, ir.None))
}

// walking returns the node for an exit being taken.
func (b *builder) walking(way entrance) id {
	if b.strict || !b.heeds {
		return b.room(way.from)
	}
	obstacles := b.libraryObstacles(b.words.Moving(way.direction).Phrase)
	return b.all(0, append(b.clearing(obstacles, nil, scene{room: way.from, anchor: ir.None}), b.room(way.from))...)
}

// libraryObstacles returns the responses that can keep the library from obeying a phrase.
func (b *builder) libraryObstacles(words rules.Phrase) (obstacles [][]*rules.Condact) {
	for _, table := range b.game.Tables {
		if table.Role == ir.Responses {
			obstacles = append(obstacles, b.analysis.Obstacles(table, nil, words)...)
		}
	}
	return obstacles
}
