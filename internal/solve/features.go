package solve

import (
	"slices"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/solve/rules"
)

// features is how a finder sees a state: as one value for each thing that lasts and matters, blurred so that states
// which the rules treat alike look alike. The player's room is not among them.
type features struct {
	player int32
	// cells is where each feature is in a state. First come the objects, then the blurred flags, then the rest.
	cells   []int32
	objects []objectFeature
	flags   []rules.Flag
	rooms   int32
	nowhere int32
}

// objectFeature says where an object's place makes a difference.
type objectFeature struct {
	// named says that some rule tests it, or that it gives light.
	named bool
	// rooms are those that the rules connect with it, and partners the objects that they want it beside.
	rooms, partners []int32
}

// elsewhere is the feature of an object that lies in a room that means nothing for it, and withPlayer that of a flag
// that holds the player's room.
const (
	elsewhere  = -1000
	withPlayer = -1001
)

func newFeatures(analysis *rules.Analysis) *features {
	game, program := analysis.Game, analysis.Program
	array, index, _ := game.State.Player.Cell()
	f := &features{
		player: int32(program.Offset(array)) + index, objects: make([]objectFeature, len(game.Objects)),
		rooms: int32(len(game.Rooms)), nowhere: game.Places.Nowhere,
	}
	var plain []int32
	for object := range game.Objects {
		f.cells = append(f.cells, int32(program.Offset(game.State.Places)+object))
	}
	for _, array := range game.Arrays {
		for index := range array.Init {
			switch cell := int32(program.Offset(array) + index); {
			case array.Part != ir.World || array == game.State.Places || cell == f.player:
			case array != game.State.Flags:
				plain = append(plain, cell)
			case analysis.Flags[index].Temporary:
			case analysis.Flags[index].Ticks || analysis.Flags[index].Follows:
				f.cells, f.flags = append(f.cells, cell), append(f.flags, analysis.Flags[index])
			default:
				plain = append(plain, cell)
			}
		}
	}
	f.cells = append(f.cells, plain...)
	f.relateObjects(analysis)
	return f
}

func (f *features) relateObjects(analysis *rules.Analysis) {
	game := analysis.Game
	for number, object := range game.Objects {
		f.objects[number] = objectFeature{named: object.Light || object.Treasure, rooms: []int32{object.Start}}
		if object.Treasure {
			f.connect(int32(number), game.Treasury)
		}
	}
	f.relate(analysis.Goal.Conditions, true)
	for _, operator := range analysis.Events {
		var changes bool
		operator.Effects(func(_ *rules.Condact, e ir.Effect) { changes = changes || analysis.Changes(e) })
		f.relate(slices.Concat(operator.Needs, operator.Actions), changes)
	}
}

// relate notes the objects that some condacts mention. If staged is set, they belong together, in the room named.
func (f *features) relate(condacts []*rules.Condact, staged bool) {
	var atHand, rooms []int32
	for _, condact := range condacts {
		for _, e := range condact.Effects {
			if e.Subject == ir.OnPlayer && e.Op == ir.Is && e.Value.Kind == ir.Literal {
				rooms = append(rooms, e.Value.Value)
			}
			if e.Subject != ir.OnPlace || e.Index.Kind != ir.Literal {
				continue
			}
			object := e.Index.Value
			f.objects[object].named = f.objects[object].named || rules.IsRead(e.Op)
			if e.Value.Kind == ir.Literal {
				f.connect(object, e.Value.Value)
			} else if e.Op == ir.Is && staged || e.Op == ir.IsNot && !staged { // a refusal shows what is wanted
				atHand = append(atHand, object)
			}
		}
	}
	for _, object := range atHand {
		f.connect(object, rooms...)
		for _, other := range atHand {
			if known := &f.objects[object].partners; other != object && !slices.Contains(*known, other) {
				*known = append(*known, other)
			}
		}
	}
}

func (f *features) connect(object int32, rooms ...int32) {
	for _, room := range rooms {
		if known := &f.objects[object].rooms; !slices.Contains(*known, room) {
			*known = append(*known, room)
		}
	}
}

// placed returns the feature of an object, were it in a place.
func (f *features) placed(state engine.State, object int, place int32) int32 {
	known := &f.objects[object]
	if uint32(place) >= uint32(f.rooms) || place == f.nowhere || slices.Contains(known.rooms, place) {
		return place
	}
	value := int32(elsewhere)
	for _, partner := range known.partners {
		if state[f.cells[partner]] == place {
			value = value*31 - partner - 1
		}
	}
	return value
}

// read fills values, which it reuses, with a state's features.
func (f *features) read(values []int32, state engine.State) []int32 {
	values = slices.Grow(values[:0], len(f.cells))[:len(f.cells)]
	for i, cell := range f.cells {
		values[i] = state[cell]
	}
	for object := range f.objects {
		values[object] = f.placed(state, object, values[object])
	}
	for i := range f.flags {
		switch flag, value := &f.flags[i], &values[len(f.objects)+i]; {
		case flag.Follows && *value == state[f.player]:
			*value = withPlayer
		case flag.Ticks: // all that counts is how it compares with the limits
			rank, exact := slices.BinarySearch(flag.Limits, *value)
			if *value = int32(2 * rank); exact {
				*value++
			}
		}
	}
	return values
}

// same reports whether two states agree in the player's room and in all that features are made from.
func (f *features) same(a, b engine.State) bool {
	for _, cell := range f.cells {
		if a[cell] != b[cell] {
			return false
		}
	}
	return a[f.player] == b[f.player]
}

// signature is a hash of a state's features.
type signature uint64

func (s signature) with(value int32) signature {
	s = (s ^ signature(uint32(value))) * 0x9e3779b97f4a7c15
	return s ^ s>>32
}

func sign(values []int32) signature {
	s := signature(1)
	for _, value := range values {
		s = s.with(value)
	}
	return s
}

// exact extends a state's signature with just where the player and each object are.
func (f *features) exact(s signature, state engine.State) signature {
	for _, cell := range f.cells[:len(f.objects)] {
		s = s.with(state[cell])
	}
	return s.with(state[f.player])
}
