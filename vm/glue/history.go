package glue

import (
	"slices"

	. "pag/engine/ir"
	"pag/vm/asm"
)

// UndoDepth is how many lines back /undo can go.
const UndoDepth = 32

// history is a ring of slots, each with the state as it was before one line. The saveundo opcode would keep only as
// many as the interpreter chose, and would cost more than the rest of a turn.
//
// The tiny arrays and the library's flags lie together in one block, which is copied whole for each line. The rest
// seldom changes, so a large array is copied only when the line first writes to it.
type history struct {
	// kept starts the block. It has a mark for each large array, set once the newest slot has its copy. Being in the
	// block, the marks of the slot before come back with each undo.
	kept       *Array
	blockWords int
	large      []largeArray
	position   map[*Array]int // within large

	ring      asm.Label
	slotWords int
	// lineOffset is where a slot has the length of its line, and then the characters.
	lineOffset int
	// slot is the address of the newest slot, and count says how many are in use.
	slot, count Expr
	// looking says that the newest slot holds the state from before a look, which is under way.
	looking Expr
}

// largeArray is the cells of an array, from first on, that are outside the block. offset is where a slot has them.
type largeArray struct {
	*Array
	first, offset int
	keep          Stmt
}

func (a *largeArray) cells() Expr { return E(len(a.Init) - a.first) }

// busyFlags returns how many of the flags, from the first, belong in the block: up to the last that the library uses.
func busyFlags(game *Game) (count int) {
	for i, flag := range game.Flags {
		if flag.Use != AuthorFlag {
			count = i + 1
		}
	}
	return count
}

func (g *Glue) layOutHistory() {
	h := &g.history
	h.position = map[*Array]int{}
	var block, after []*Array
	for _, array := range g.game.Arrays {
		switch {
		case !ResumePrompt.Holds(array.Part):
		case len(array.Init) <= tiny:
			block = append(block, array)
			h.blockWords += len(array.Init)
		default:
			large := largeArray{Array: array}
			if array == g.game.State.Flags {
				large.first, after = min(busyFlags(g.game), len(array.Init)), []*Array{array}
				h.blockWords += large.first
			}
			h.position[array], h.large = len(h.large), append(h.large, large)
		}
	}
	h.kept = g.array("kept", len(h.large))
	h.blockWords += len(h.large)
	for _, array := range slices.Concat([]*Array{h.kept}, block, after) {
		g.memory.places[array] = Place{g.program.Variable(array.Name, len(array.Init)), asm.WordSize}
	}
	h.slotWords = h.blockWords
	for i, array := range h.large {
		h.large[i].offset = h.slotSize()
		h.slotWords += len(array.Init) - array.first
	}
	h.lineOffset = h.slotSize()
	h.slotWords += 1 + MaxLine
	h.ring = g.program.Buffer("history", UndoDepth*h.slotWords)
	h.slot, h.count, h.looking = g.variable("newestSlot"), g.variable("slotsInUse"), g.variable("looking")
}

func (g *Glue) startHistory() Stmt { return Set(g.history.slot, g.address(g.history.ring)) }

// BeforeSet returns what must run before a cell is written. For most cells that is nothing.
func (g *Glue) BeforeSet(cell *Node) Stmt {
	h := &g.history
	if i, isLarge := h.position[cell.Array]; isLarge {
		if index, known := cell.Args[0].Constant(); !known || int(index) >= h.large[i].first {
			return g.keep(cell.Array)
		}
	}
	return Seq()
}

// keep copies a large array to the newest slot, unless that has it already.
func (g *Glue) keep(array *Array) Stmt {
	h := &g.history
	i, isLarge := h.position[array]
	if !isLarge {
		return Seq()
	}
	large, kept := &h.large[i], At(h.kept, i)
	if large.keep.Node == nil {
		large.keep = If(Not(kept), g.procedure("keep "+array.Name, func(*Routine) Stmt {
			return Seq(Set(kept, 1), g.move(Add(h.slot, large.offset), g.outsideBlock(large), large.cells()))
		}))
	}
	return large.keep
}

func (g *Glue) outsideBlock(array *largeArray) Expr {
	return Add(g.start(array.Array), array.first*asm.WordSize)
}

func (h *history) slotSize() int { return h.slotWords * asm.WordSize }

// rememberedLine returns the address and the length of the newest slot's line.
func (g *Glue) rememberedLine() (line, length Expr) {
	h := &g.history
	return Add(h.slot, h.lineOffset+asm.WordSize), g.peek(h.slot, E(h.lineOffset/asm.WordSize))
}

// remember starts a new slot with the state and the typed line, in place of the oldest if all are in use.
func (g *Glue) remember() Stmt {
	h := &g.history
	return g.procedure("remember", func(*Routine) Stmt {
		line, _ := g.rememberedLine()
		return Seq(
			Increase(h.slot, h.slotSize()),
			If(Eq(h.slot, Add(g.address(h.ring), UndoDepth*h.slotSize())), g.startHistory()),
			If(Lt(h.count, UndoDepth), Increase(h.count, 1)),
			g.move(h.slot, g.start(h.kept), E(h.blockWords)),
			g.erase(g.start(h.kept), len(h.large)),
			g.poke(h.slot, E(h.lineOffset/asm.WordSize), g.keyboard.length),
			g.move(line, g.start(g.keyboard.typed), g.keyboard.length))
	})
}

// recall puts back the state in the newest slot, which must be in use, and frees the slot.
func (g *Glue) recall() Stmt {
	h := &g.history
	return g.procedure("recall", func(*Routine) Stmt {
		var restoreLarge []Stmt
		for i, array := range h.large {
			restoreLarge = append(restoreLarge,
				If(At(h.kept, i), g.move(g.outsideBlock(&array), Add(h.slot, array.offset), array.cells())))
		}
		return Seq(
			Seq(restoreLarge...),
			g.move(g.start(h.kept), h.slot, E(h.blockWords)),
			If(Eq(h.slot, g.address(h.ring)), Increase(h.slot, UndoDepth*h.slotSize())),
			Increase(h.slot, -h.slotSize()),
			Increase(h.count, -1))
	})
}
