package glue

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"

	. "pag/engine/ir"
	"pag/vm/asm"
)

// catalogue is a table in ROM with a row for each array that can be saved, in order of name.
type catalogue struct {
	start, end Expr
	rows       int
	// nameWords is the length of the longest name. All are padded to that.
	nameWords int
}

// The words of a row. From its length on, a name is as a saved game has it.
const (
	rowAddress = iota
	rowCells
	rowResume // the least Resume that holds the array
	rowNameLength
	rowName
)

func (c *catalogue) rowSize() int { return (rowName + c.nameWords) * asm.WordSize }

// packText returns a text as big-endian words, padded with zeros.
func packText(text string, words int) []int32 {
	padded := make([]byte, words*asm.WordSize)
	copy(padded, text)
	packed := make([]int32, words)
	for i := range packed {
		packed[i] = int32(binary.BigEndian.Uint32(padded[i*asm.WordSize:]))
	}
	return packed
}

func wordsFor(bytes Expr) Expr { return ShiftRight(Add(bytes, asm.WordSize-1), 2) }

var magicWords = packText(SaveMagic, len(SaveMagic)/asm.WordSize)

// saved returns the arrays that a kind of saved game holds.
func (g *Glue) saved(resume Resume) []*Array {
	return slices.DeleteFunc(slices.Clone(g.game.Arrays), func(array *Array) bool { return !resume.Holds(array.Part) })
}

func (g *Glue) catalogue() *catalogue {
	if g.files.catalogue != nil {
		return g.files.catalogue
	}
	arrays := g.saved(ResumePrompt)
	slices.SortFunc(arrays, func(a, b *Array) int { return strings.Compare(a.Name, b.Name) })
	c := &catalogue{rows: len(arrays)}
	for _, array := range arrays {
		c.nameWords = max(c.nameWords, (len(array.Name)+asm.WordSize-1)/asm.WordSize)
	}
	var words []asm.Operand
	for _, array := range arrays {
		resume := ResumePrompt
		if ResumeLoaded.Holds(array.Part) {
			resume = ResumeLoaded
		}
		words = append(words, asm.Address(g.Place(array).Label, 0),
			asm.Const(int32(len(array.Init))), asm.Const(int32(resume)), asm.Const(int32(len(array.Name))))
		for _, word := range packText(array.Name, c.nameWords) {
			words = append(words, asm.Const(word))
		}
	}
	c.start = g.address(g.program.Words("catalogue", words))
	c.end = Add(c.start, c.rows*c.rowSize())
	g.files.catalogue = c
	return c
}

// checksum adds a byte to the running CRC-32, four bits at a time so that its table is small.
func (g *Glue) checksum(b Expr) Stmt {
	return g.procedure("checksum", func(r *Routine) Stmt {
		crc, table := g.files.crc, g.own.NewArray("crcTable", Fixed, make([]int32, 16))
		for nibble := range table.Init {
			table.Init[nibble] = int32(crc32.IEEETable[nibble<<4])
		}
		step := Set(crc, BitXor(ShiftRight(crc, 4), g.cell(table, BitAnd(crc, 15))))
		return Seq(Set(crc, BitXor(crc, r.Local("byte"))), step, step)
	}, b)
}

func (g *Glue) putWord(word Expr) Stmt {
	return g.procedure("putWord", func(r *Routine) Stmt {
		word, i, high := r.Local("word"), r.Local("i"), r.Local("high")
		return For(i, 0, asm.WordSize,
			Set(high, ShiftRight(word, 24)), Set(word, ShiftLeft(word, 8)),
			g.glk(glkPutCharStream, g.files.stream, high), g.checksum(high))
	}, word)
}

func (g *Glue) getWord() Expr {
	return g.function("getWord", func(r *Routine) Stmt {
		word, i, b := r.Local("word"), r.Local("i"), r.Local("byte")
		return Seq(
			For(i, 0, asm.WordSize,
				Set(b, g.glkValue(glkGetCharStream, g.files.stream)),
				If(Lt(b, 0), Set(g.files.overrun, 1), Result(0)),
				Set(word, BitOr(ShiftLeft(word, 8), b)), g.checksum(b)),
			Result(word))
	})
}

// save asks for a file, writes a saved game to it, and gives a FileStatus.
func (g *Glue) save(resume Resume) Expr {
	return g.function("save", func(r *Routine) Stmt {
		resume, arrays := r.Local("resume"), r.Local("arrays")
		status, row, i := r.Local("status"), r.Local("row"), r.Local("i")
		c, field := g.catalogue(), func(word int) Expr { return g.peek(row, E(word)) }
		return Seq(
			Set(status, g.openFile(fileusageSavedGame, filemodeWrite)),
			If(Ne(status, FileOK), Result(status)),
			Set(g.files.crc, -1),
			g.putWord(E(magicWords[0])), g.putWord(E(magicWords[1])), g.putWord(E(SaveVersion)),
			g.putWord(E(int32(g.game.Identity()))), g.putWord(E(int32(g.game.Family()))),
			g.putWord(resume), g.putWord(arrays),
			Set(row, c.start),
			While(Lt(row, c.end),
				If(Le(field(rowResume), resume),
					For(i, rowNameLength, Add(wordsFor(field(rowNameLength)), rowName), g.putWord(g.peek(row, i))),
					g.putWord(field(rowCells)),
					For(i, 0, field(rowCells), g.putWord(g.peek(field(rowAddress), i)))),
				Increase(row, c.rowSize())),
			g.putWord(BitXor(g.files.crc, -1)),
			g.closeFile(),
			Result(FileOK))
	}, E(int32(resume)), E(len(g.saved(resume))))
}

// checkOnly is below every Resume, so that reading a saved game with it stores nothing.
const checkOnly = -1

// checkSave asks for a file, reads it through without changing anything, and gives a FileStatus. After FileOK the file
// is still open, for restoreSave.
func (g *Glue) checkSave() Expr {
	return g.function("checkSave", func(r *Routine) Stmt {
		status := r.Local("status")
		return Seq(
			Set(status, g.openFile(fileusageSavedGame, filemodeRead)),
			If(And(Eq(status, FileOK), Not(g.readSave(E(checkOnly)))), g.closeFile(), Result(FileForeign)),
			Result(status))
	})
}

// restoreSave restores what a kind of saved game holds. Cells that the file lacks take their first values.
func (g *Glue) restoreSave(wanted Expr) Stmt {
	return g.procedure("restoreSave", func(r *Routine) Stmt {
		wanted := r.Local("wanted")
		play := slices.DeleteFunc(g.saved(ResumePrompt), func(array *Array) bool { return array.Part != Play })
		return Seq(
			Reset(g.saved(ResumeLoaded)...), // which also keeps them for /undo
			If(Eq(wanted, int32(ResumePrompt)), Reset(play...)),
			g.glk(glkStreamSetPosition, g.files.stream, E(0), E(seekmodeStart)),
			discard(g.readSave(wanted)),
			g.closeFile(),
			g.forgetView())
	}, wanted)
}

// loadWorld answers [AskLoad].
func (g *Glue) loadWorld() Expr {
	return g.function("loadWorld", func(r *Routine) Stmt {
		status := r.Local("status")
		return Seq(
			Set(status, g.checkSave()),
			If(Eq(status, FileOK), g.restoreSave(E(int32(ResumeLoaded)))),
			Result(status))
	})
}

// readSave reads a saved game, storing the arrays that wanted holds, and tests that it is whole and fits the game.
func (g *Glue) readSave(wanted Expr) Expr {
	f := &g.files
	return g.function("readSave", func(r *Routine) Stmt {
		wanted, own, related := r.Local("wanted"), r.Local("own"), r.Local("related")
		arrays, crc := r.Local("arrays"), r.Local("crc")
		return Seq(
			Set(f.crc, -1), Set(f.overrun, 0), Set(f.savedRoom, -1),
			If(Or(Ne(g.getWord(), magicWords[0]), Ne(g.getWord(), magicWords[1]), Ne(g.getWord(), SaveVersion)),
				Result(0)),
			Set(own, Eq(g.getWord(), int32(g.game.Identity()))),
			Set(related, Eq(g.getWord(), int32(g.game.Family()))),
			Set(f.resume, g.getWord()),
			Set(arrays, g.getWord()),
			If(Or(Lt(f.resume, 0), Gt(f.resume, int32(ResumePrompt))), Result(0)),
			While(And(arrays, Not(f.overrun)), g.readArray(wanted), Increase(arrays, -1)),
			Set(crc, BitXor(f.crc, -1)),
			If(Or(Ne(g.getWord(), crc), f.overrun, Ge(g.glkValue(glkGetCharStream, f.stream), 0)), Result(0)),
			If(own, Result(1)),
			// An earlier part of the story gives only its World.
			Set(f.resume, int32(ResumeLoaded)),
			Result(And(Bool(g.game.AcceptsEarlierPart), related,
				Ge(f.savedRoom, 0), Lt(f.savedRoom, len(g.game.Rooms)))))
	}, wanted)
}

// readArray reads one array of a saved game. It passes over one that the game lacks, and cells that do not fit.
func (g *Glue) readArray(wanted Expr) Stmt {
	f := &g.files
	return g.procedure("readArray", func(r *Routine) Stmt {
		wanted, row, address, room := r.Local("wanted"), r.Local("row"), r.Local("address"), r.Local("room")
		count, i, word := r.Local("count"), r.Local("i"), r.Local("word")
		c := g.catalogue()
		name := g.array("savedName", 1+c.nameWords) // its length, and then its words
		eachWord := func(body ...Stmt) Stmt {
			return Seq(
				Set(i, 0),
				While(And(Ne(i, count), Not(f.overrun)), Set(word, g.getWord()), Seq(body...), Increase(i, 1)))
		}
		noteRoom := Seq()
		if array, index, ok := g.game.State.Player.Cell(); ok {
			noteRoom = If(And(Eq(i, index), Eq(address, g.start(array))), Set(f.savedRoom, word))
		}
		return Seq(
			Reset(name), Set(At(name, 0), g.getWord()), Set(count, wordsFor(At(name, 0))),
			eachWord(Set(At(name, Add(i, 1)), word)),
			Set(row, g.compute(asm.LinearSearch, g.start(name), E(len(name.Init)*asm.WordSize),
				c.start, E(c.rowSize()), E(c.rows), E(rowNameLength*asm.WordSize), E(asm.KeyIndirect))),
			Set(address, 0), Set(room, 0),
			If(row,
				Set(address, g.peek(row, E(rowAddress))),
				If(Le(g.peek(row, E(rowResume)), wanted), Set(room, g.peek(row, E(rowCells))))),
			Set(count, g.getWord()),
			eachWord(If(Lt(i, room), g.poke(address, i, word)), noteRoom))
	}, wanted)
}
