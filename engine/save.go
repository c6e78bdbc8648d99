package engine

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"maps"
	"slices"

	"pag/engine/ir"
	"pag/internal/lang"
)

// The reasons to refuse a saved game.
var (
	ErrNotSave = lang.Text{En: "it is not a saved game", Es: "no es una partida guardada"}.With()
	ErrDamaged = lang.Text{En: "the saved game is damaged", Es: "la partida guardada está dañada"}.With()
	ErrNewer   = lang.Text{
		En: "it was saved by a newer version of pag",
		Es: "la guardó una versión más reciente de pag",
	}.With()
	ErrForeign = lang.Text{En: "it was saved from another game", Es: "es una partida de otro juego"}.With()
)

// Save is a saved game. [ir.SaveMagic] gives its layout as bytes.
type Save struct {
	Identity, Family uint32
	Resume           ir.Resume
	// Arrays is by name. Loading passes over a name that the game does not have.
	Arrays map[string][]int32
}

// Save copies the parts of the state that a kind of saved game holds.
func (m *Machine) Save(resume ir.Resume) *Save {
	game := m.program.Game
	save := &Save{game.Identity(), game.Family(), resume, map[string][]int32{}}
	for _, array := range game.Arrays {
		if resume.Holds(array.Part) {
			save.Arrays[array.Name] = slices.Clone(m.Cells(array))
		}
	}
	return save
}

// Fits returns [ErrForeign] unless the game can go on from a save: one of its own, or one from an earlier part of the
// same story. The latter gives only its World, so Fits makes it an [ir.ResumeLoaded].
func (p *Program) Fits(save *Save) error {
	game := p.Game
	if save.Identity == game.Identity() {
		return nil
	}
	array, index, _ := game.State.Player.Cell()
	if !game.AcceptsEarlierPart || save.Family != game.Family() || int(index) >= len(save.Arrays[array.Name]) ||
		uint32(save.Arrays[array.Name][index]) >= uint32(len(game.Rooms)) {
		return ErrForeign
	}
	save.Resume = ir.ResumeLoaded
	return nil
}

// Load restores all that a saved game holds. Cells that it lacks take their first values.
func (m *Machine) Load(save *Save) { m.load(save, save.Resume) }

// LoadWorld restores only the World, as a game's own LOAD does.
func (m *Machine) LoadWorld(save *Save) { m.load(save, ir.ResumeLoaded) }

func (m *Machine) load(save *Save, resume ir.Resume) {
	for _, array := range m.program.Game.Arrays {
		if resume.Holds(array.Part) {
			copy(m.Cells(array), array.Init)
			copy(m.Cells(array), save.Arrays[array.Name])
		}
	}
}

// Encode returns the saved game as a file holds it, with its arrays in order of name.
func (s *Save) Encode() []byte {
	data := []byte(ir.SaveMagic)
	put := func(numbers ...uint32) {
		for _, number := range numbers {
			data = binary.BigEndian.AppendUint32(data, number)
		}
	}
	put(ir.SaveVersion, s.Identity, s.Family, uint32(s.Resume), uint32(len(s.Arrays)))
	for _, name := range slices.Sorted(maps.Keys(s.Arrays)) {
		put(uint32(len(name)))
		data = append(append(data, name...), make([]byte, -len(name)&3)...)
		put(uint32(len(s.Arrays[name])))
		for _, cell := range s.Arrays[name] {
			put(uint32(cell))
		}
	}
	put(crc32.ChecksumIEEE(data))
	return data
}

// DecodeSave reads the bytes of a saved game. Its errors are [ErrNotSave], [ErrDamaged] and [ErrNewer].
func DecodeSave(data []byte) (*Save, error) {
	if !bytes.HasPrefix(data, []byte(ir.SaveMagic)) {
		return nil, ErrNotSave
	}
	body, checksum := data[:len(data)-4], binary.BigEndian.Uint32(data[len(data)-4:])
	if crc32.ChecksumIEEE(body) != checksum {
		return nil, ErrDamaged
	}
	r := saveReader{rest: body}
	r.take(uint64(len(ir.SaveMagic)))
	version := r.number()
	if version > ir.SaveVersion {
		return nil, ErrNewer
	}
	save := &Save{r.number(), r.number(), ir.Resume(r.number()), map[string][]int32{}}
	for count := r.number(); count > 0 && !r.overrun; count-- {
		length := uint64(r.number())
		name := string(r.take(length))
		r.take(-length & 3)
		save.Arrays[name] = r.cells()
	}
	if r.overrun || len(r.rest) > 0 || version == 0 || save.Resume > ir.ResumePrompt {
		return nil, ErrDamaged
	}
	return save, nil
}

// saveReader gives nothing once it has overrun, so that its user need check only at the end.
type saveReader struct {
	rest    []byte
	overrun bool
}

func (r *saveReader) take(size uint64) (taken []byte) {
	if size > uint64(len(r.rest)) {
		r.rest, r.overrun = nil, true
		return nil
	}
	taken, r.rest = r.rest[:size], r.rest[size:]
	return taken
}

func (r *saveReader) number() uint32 {
	if taken := r.take(4); taken != nil {
		return binary.BigEndian.Uint32(taken)
	}
	return 0
}

func (r *saveReader) cells() []int32 {
	data := r.take(4 * uint64(r.number()))
	cells := make([]int32, len(data)/4)
	for i := range cells {
		cells[i] = int32(binary.BigEndian.Uint32(data[4*i:]))
	}
	return cells
}
