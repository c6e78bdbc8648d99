package glue

import (
	"encoding/binary"
	"math"
	"slices"

	. "pag/engine/ir"
	"pag/vm/asm"
)

// Place is where an array's cells are.
type Place struct {
	Label asm.Label
	// Width is the bytes in a cell. It is less than a word only for a Fixed array of small numbers.
	Width int32
}

// memory records where the arrays are.
type memory struct {
	places map[*Array]Place
	// images hold the first contents of arrays, in ROM.
	images map[*Array]Place
	// zeros is a buffer that is never written, as long as any array.
	zeros asm.Label
}

// The sizes of array, in cells, that are treated differently.
const (
	// A tiny array is reset one cell at a time, and is copied for undo whether or not it changes.
	tiny = 3
	// A small array lies early in RAM, where operands are short.
	small = 16
	// A bulky array lies late in RAM, and its first contents are packed.
	bulky = 256
)

func (g *Glue) layOutState() {
	longest := MaxLine
	g.memory = memory{places: map[*Array]Place{}, images: map[*Array]Place{}}
	for _, array := range g.game.Arrays {
		longest = max(longest, len(array.Init))
		if array.Part == Scratch && len(array.Init) <= small {
			g.Place(array)
		}
	}
	g.memory.zeros = g.program.Buffer("zeros", max(longest, len(g.game.Arrays)))
	g.layOutHistory()
}

// Place returns where an array is, and gives it a place if it has none yet.
func (g *Glue) Place(array *Array) Place {
	place, placed := g.memory.places[array]
	if placed {
		return place
	}
	switch {
	case array.Part == Fixed:
		place = g.table(array.Name, array.Init, narrowest(array.Init))
	case len(array.Init) > bulky:
		place = Place{g.program.Buffer(array.Name, len(array.Init)), asm.WordSize}
	default:
		place = Place{g.program.Variable(array.Name, len(array.Init)), asm.WordSize}
	}
	g.memory.places[array] = place
	return place
}

// narrowest returns the fewest bytes that hold each of some numbers. Glulx reads bytes and shorts without a sign.
func narrowest(numbers []int32) int32 {
	var all uint32
	for _, number := range numbers {
		all |= uint32(number)
	}
	switch {
	case all <= math.MaxUint8:
		return 1
	case all <= math.MaxUint16:
		return 2
	}
	return asm.WordSize
}

// table puts numbers in ROM.
func (g *Glue) table(name string, numbers []int32, width int32) Place {
	return Place{g.program.Bytes(name, appendNumbers(nil, numbers, width)), width}
}

func appendNumbers(data []byte, numbers []int32, width int32) []byte {
	var word [asm.WordSize]byte
	for _, number := range numbers {
		binary.BigEndian.PutUint32(word[:], uint32(number))
		data = append(data, word[asm.WordSize-width:]...)
	}
	return data
}

// start is the address of an array's first cell.
func (g *Glue) start(array *Array) Expr { return g.address(g.Place(array).Label) }

// peek is a word of memory, with no check of the index.
func (g *Glue) peek(address, index Expr) Expr { return g.compute(asm.ALoad, address, index) }

// poke stores a word of memory, with no check of the index.
func (g *Glue) poke(address, index, value Expr) Stmt {
	return g.perform(asm.AStore, address, index, value)
}

// cell is the same as [At] for an index that is known to be in range, and quicker.
func (g *Glue) cell(array *Array, index Expr) Expr {
	return g.compute(g.Place(array).Load(), g.start(array), index)
}

// Load returns the instruction that reads a cell.
func (p Place) Load() asm.Op {
	return [...]asm.Op{1: asm.ALoadB, 2: asm.ALoadS, asm.WordSize: asm.ALoad}[p.Width]
}

// move copies words of memory.
func (g *Glue) move(to, from, words Expr) Stmt {
	return g.perform(asm.MCopy, Mul(words, asm.WordSize), from, to)
}

func (g *Glue) erase(address Expr, words int) Stmt {
	return g.move(address, g.address(g.memory.zeros), E(words))
}

func isBlank(array *Array) bool {
	return !slices.ContainsFunc(array.Init, func(cell int32) bool { return cell != 0 })
}

// initialiseState gives the game's arrays their first contents.
func (g *Glue) initialiseState() Stmt {
	var resets []Stmt
	for _, array := range g.game.Arrays {
		if array.Part != Fixed {
			resets = append(resets, Reset(array))
		}
	}
	return Seq(resets...)
}

func (g *Glue) reset(array *Array) Stmt {
	length := len(array.Init)
	switch {
	case length <= tiny:
		sets := make([]Stmt, length)
		for i, value := range array.Init {
			sets[i] = Set(At(array, i), value)
		}
		return Seq(sets...)
	case isBlank(array):
		return Seq(g.keep(array), g.erase(g.start(array), length))
	}
	lowest, highest := slices.Min(array.Init), slices.Max(array.Init)
	if length <= bulky || uint32(highest-lowest) > math.MaxUint16 {
		return Seq(g.keep(array), g.move(g.start(array), g.wordImage(array), E(length)))
	}
	return g.procedure("unpack "+array.Name, func(r *Routine) Stmt {
		excess := make([]int32, length)
		for i, value := range array.Init {
			excess[i] = value - lowest
		}
		packed, i := g.own.NewArray("packed "+array.Name, Fixed, excess), r.Local("i")
		return Seq(
			g.keep(array),
			For(i, 0, length, g.poke(g.start(array), i, Add(g.cell(packed, i), lowest))))
	})
}

// wordImage is the address of an array's first contents, a word for each cell.
func (g *Glue) wordImage(array *Array) Expr {
	if _, made := g.memory.images[array]; !made {
		g.memory.images[array] = g.table("first "+array.Name, array.Init, asm.WordSize)
	}
	return g.address(g.memory.images[array].Label)
}

func (g *Glue) copyCells(to, from *Array, count Expr) Stmt {
	limit := min(len(to.Init), len(from.Init))
	var origin Expr
	if from.Part == Fixed {
		origin = g.wordImage(from)
	} else {
		origin = g.start(from)
	}
	return Seq(g.keep(to), g.procedure("copyCells", func(r *Routine) Stmt {
		to, from, count, limit := r.Local("to"), r.Local("from"), r.Local("count"), r.Local("limit")
		return If(Gt(count, 0), g.move(to, from, Min(count, limit)))
	}, g.start(to), origin, count, E(limit)))
}
