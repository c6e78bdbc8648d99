package solve

import (
	"encoding/binary"
	"slices"

	"pag/engine"
	"pag/engine/ir"
)

// packer stores some cells of a state in a few bytes, as their differences from the state before the game starts.
type packer struct {
	base  engine.State
	cells []int32
}

// wholePacker returns a packer that keeps every cell.
func (s *Solver) wholePacker() *packer {
	p := &packer{base: engine.New(s.analysis.Program, nil, s.options.Play).State()}
	for cell := range int32(len(p.base)) {
		p.cells = append(p.cells, cell)
	}
	return p
}

// keyPacker returns a packer that keeps only the cells that can affect the rest of the game. Two states that it packs
// alike are one position.
func (s *Solver) keyPacker(dice ir.DiceMode) *packer {
	p := &packer{base: s.wholePacker().base}
	for _, array := range s.game.Arrays {
		for index := range array.Init {
			if s.isInKey(array, index, dice) {
				p.cells = append(p.cells, int32(s.analysis.Program.Offset(array)+index))
			}
		}
	}
	slices.Sort(p.cells)
	return p
}

func (s *Solver) isInKey(array *ir.Array, index int, dice ir.DiceMode) bool {
	state := &s.game.State
	pronoun, _, _ := state.Pronoun.Cell()
	prompt, _, _ := state.Prompt.Cell()
	switch {
	case array == state.Flags:
		return s.analysis.Flags[index].Lasts
	case array == s.game.Dice.Streams:
		return dice == ir.DiceSeeded && index == 0 // the game's own stream
	case array.Part == ir.Play && len(array.Init) > 1:
		return s.analysis.Restores // it is a copy of the world, for RAMSAVE
	}
	return array.Part == ir.World || array.Part == ir.Play && array != pronoun && array != prompt
}

// pack appends a state's cells. The result is never empty.
func (p *packer) pack(packed []byte, state engine.State) []byte {
	last := 0
	for i, cell := range p.cells {
		if state[cell] != p.base[cell] {
			packed = binary.AppendVarint(binary.AppendUvarint(packed, uint64(i+1-last)), int64(state[cell]))
			last = i + 1
		}
	}
	return append(packed, 0)
}

// unpack fills a state, which it reuses. The cells that were not kept have their first values.
func (p *packer) unpack(state engine.State, packed string) engine.State {
	state = append(state[:0], p.base...)
	for rest, next := []byte(packed), 0; rest[0] != 0; {
		skip, size := binary.Uvarint(rest)
		value, valueSize := binary.Varint(rest[size:])
		next, rest = next+int(skip), rest[size+valueSize:]
		state[p.cells[next-1]] = int32(value)
	}
	return state
}
