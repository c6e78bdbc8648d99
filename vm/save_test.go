package vm_test

import (
	"encoding/binary"
	"hash/crc32"
	"maps"
	"slices"
	"testing"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/testenv"
)

// savedBy returns the files that the engine writes as it plays a script.
func savedBy(t *testing.T, game *ir.Game, script string) files {
	t.Helper()
	c := trial{game: game, input: lines(script), saves: files{}}
	if _, err := c.record(); err != nil {
		t.Fatal(err)
	}
	return c.saves
}

// compare checks that the export writes the engine's very bytes, so what one can load, the other can.
func TestSavesPassBothWays(t *testing.T) {
	for _, game := range []*ir.Game{sceGame{}.load(t), sceGame{superglus: true}.load(t)} {
		saves := savedBy(t, game, "count; count; get lamp; north; save; old; keep; /save whole")
		script := "load; old; count; get lamp; save; new; load; whole; back; count; " +
			"load; new; count; load; none; save; "
		wantText(t, trial{game: game, input: lines(script), saves: saves}.compare(t), "Shed.", "3", "<25>", "<54>")
	}
}

func TestPromptSavesKeepTheDiceAndTheMemorySlot(t *testing.T) {
	game := sceGame{}.load(t)
	const before, after = "roll; count; keep; count; north", "roll; back; count"
	c := trial{game: game, input: lines(before + "; /save mine; " + after), saves: files{}}
	writer := c.start(t)
	log, err := c.record()
	if err != nil {
		t.Fatal(err)
	}
	writer.follow(log[:6])
	writer.line("/save")
	wantText(t, writer.answer("file", "mine"), "Saved.")
	if got := testenv.ReadFile(t, saveFile(writer.folder, "mine")); got != string(c.saves["mine"]) {
		t.Errorf("the saves differ:\nengine %x\nexport %x", c.saves["mine"], got)
	}

	reader := c.start(t)
	reader.line("/load")
	wantText(t, reader.answer("file", fileName("mine")), "Loaded.", "Shed.")
	reader.line("roll")
	reader.follow(log[7:])
	wantText(t, reader.line("/undo 4"), "Yard.")
}

// resealed returns a save with one word changed, and a checksum to match.
func resealed(save []byte, word int, value uint32) []byte {
	body := slices.Clone(save[:len(save)-4])
	binary.BigEndian.PutUint32(body[4*word:], value)
	return binary.BigEndian.AppendUint32(body, crc32.ChecksumIEEE(body))
}

func TestBadSavesAreRefusedAndChangeNothing(t *testing.T) {
	game := sceGame{}.load(t)
	good := savedBy(t, game, "count; north; save; a")["a"]
	flipped := slices.Clone(good)
	flipped[len(good)/2] ^= 1
	saves := files{
		"empty": {}, "text": []byte("not a saved game"), "cut": good[:len(good)-5], "header": good[:10],
		"longer": append(slices.Clone(good), 0), "flipped": flipped,
		"newer": resealed(good, 2, ir.SaveVersion+1), "resume": resealed(good, 5, 2),
		"arrays": resealed(good, 6, 1<<31), "fewer": resealed(good, 6, 1), "name": resealed(good, 7, 1<<32-1),
		"foreign": savedBy(t, sceGame{hall: true}.load(t), "save; a")["a"],
		"dialect": savedBy(t, sceGame{superglus: true}.load(t), "save; a")["a"],
	}
	script, want := "count; count", []string{}
	for _, name := range slices.Sorted(maps.Keys(saves)) {
		script, want = script+"; load; "+name, append(want, "<55>", "Yard.")
	}
	c := trial{game: game, input: lines(script + "; count"), saves: saves}
	wantText(t, c.compare(t), append(want, "count\n3<")...)
}

func TestSavesOfAnotherEditionLoad(t *testing.T) {
	game := sceGame{}.load(t)
	save := must(engine.DecodeSave(savedBy(t, game, "count; get lamp; north; save; a")["a"]))
	flags, places := game.State.Flags.Name, game.State.Places.Name
	save.Arrays["an array with a long name that this edition lacks"] = []int32{1, 2, 3}
	save.Arrays[flags] = append(save.Arrays[flags], make([]int32, 5000)...)
	delete(save.Arrays, places)
	c := trial{game: game, input: lines("get caña; load; a; count; save; b"), saves: files{"a": save.Encode()}}
	wantText(t, c.compare(t), "Shed.", "count\n2<")
}

func TestALaterPartLoadsAnEarlierPartsSave(t *testing.T) {
	first, second := sceGame{hall: true}.load(t), sceGame{processes: "ONE _ RESET 1"}.load(t)
	saves := savedBy(t, first, "count; get lamp; save; yard; north; north; save; hall")
	c := trial{game: second, input: lines("load; hall; load; yard; one; count; get lamp"), saves: saves}
	wantText(t, c.compare(t), "<55>", "Shed.", "count\n2<", "<25>")
}
