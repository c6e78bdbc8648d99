package engine_test

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pag/engine"
	. "pag/engine/ir"
)

var sampleSave = &engine.Save{Identity: 1, Family: 2, Resume: ResumePrompt, Arrays: map[string][]int32{
	"a": {-1}, "four": {}, "row": {1, 2, 3},
}}

// sealed returns the bytes of a save with their checksum.
func sealed(body []byte) []byte {
	return binary.BigEndian.AppendUint32(slices.Clip(body), crc32.ChecksumIEEE(body))
}

func TestAnyDamageIsRefused(t *testing.T) {
	data := sampleSave.Encode()
	if got, err := engine.DecodeSave(data); err != nil || !cmp.Equal(got, sampleSave) {
		t.Fatalf("decoded %v, %v", got, err)
	}
	for i := range data {
		flipped := slices.Clone(data)
		flipped[i] ^= 0x10
		for _, damaged := range [][]byte{flipped, data[:i], sealed(data[:min(i, len(data)-5)])} {
			if _, err := engine.DecodeSave(damaged); !errors.Is(err, engine.ErrDamaged) && !errors.Is(err, engine.ErrNotSave) {
				t.Fatalf("damage at byte %d gave %v", i, err)
			}
		}
	}
}

func TestANewerFormatIsNamed(t *testing.T) {
	newer := sealed(binary.BigEndian.AppendUint32([]byte(SaveMagic), SaveVersion+1))
	if _, err := engine.DecodeSave(newer); !errors.Is(err, engine.ErrNewer) {
		t.Errorf("got %v", err)
	}
}

func TestLoadingGivesAbsentCellsTheirFirstValues(t *testing.T) {
	w := newWorkshop()
	m := w.machine(t, &recorder{}, Stmt{})
	m.Cells(w.row)[2], m.Cells(w.b.Array)[0] = 99, 99
	dice := slices.Clone(m.Cells(w.Dice.Streams))
	m.LoadWorld(&engine.Save{Arrays: map[string][]int32{"row": {1}, "a": {3, 99}, "unknown": {99}, "dice": {99}}})
	if got, want := m.State()[:m.Program().WorldSize()], (engine.State{3, -2, 1, 5, 4}); !slices.Equal(got, want) {
		t.Errorf("the world is %v, want %v", got, want)
	}
	if !slices.Equal(m.Cells(w.Dice.Streams), dice) {
		t.Error("loading the world changed the dice")
	}
}

func TestOnlyALaterPartTakesAnotherGamesSave(t *testing.T) {
	for _, c := range []struct {
		laterPart      bool
		rooms, objects int
		fits           bool
	}{{false, 8, 0, false}, {true, 8, 0, true}, {true, 7, 0, false}, {true, 8, 1, false}} {
		save := newWorkshop().machine(t, &recorder{}, Stmt{}).Save(ResumePrompt) // the player is in room 7
		w := newWorkshop()
		w.AcceptsEarlierPart, w.Rooms, w.Objects = c.laterPart, make([]Room, c.rooms), make([]Object, c.objects)
		if err := w.machine(t, &recorder{}, Stmt{}).Program().Fits(save); (err == nil) != c.fits {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
