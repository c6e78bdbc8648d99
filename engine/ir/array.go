package ir

// Part says how long an array's contents live, and so which copies of the state keep it.
type Part uint8

// The parts of the state.
const (
	// World is the story so far: flags, places, exits. Every kind of save keeps it.
	World Part = iota
	// Play is how this sitting goes on: the dice, the RAMSAVE slot. Undo and a save made at a prompt keep it; the
	// game's own SAVE and LOAD leave it alone.
	Play
	// Scratch is dead at a prompt: nothing reads a cell there that the same run did not write, apart from the seed
	// and the dice mode, which the host sets once. Nothing keeps it.
	Scratch
	// Fixed never changes.
	Fixed
)

// Array is a named row of int32 cells.
type Array struct {
	// Name is unique in the game. For World and Play it is the array's name in saved games, so it never changes.
	Name string
	Part Part
	// Init gives the length and the first contents.
	Init []int32
	// Outside is what reading gives at an index that the array does not have.
	Outside int32
}

// Has reports whether the array has a cell at index.
func (a *Array) Has(index int32) bool { return uint32(index) < uint32(len(a.Init)) }

// NewArray adds an array to the game. The caller may still set its Outside, before any node reads it.
func (g *Game) NewArray(name string, part Part, init []int32) *Array {
	array := &Array{Name: name, Part: part, Init: init}
	g.Arrays = append(g.Arrays, array)
	return array
}

// NewCell adds an array of one cell, and returns that cell.
func (g *Game) NewCell(name string, part Part, init int32) Expr {
	return At(g.NewArray(name, part, []int32{init}), 0)
}

// At is a cell of an array. It may be read, or be the target of [Set].
func At[I Value](array *Array, index I) Expr {
	i := E(index)
	if at, ok := i.Constant(); ok && array.Part == Fixed {
		if array.Has(at) {
			return constant(array.Init[at])
		}
		return constant(array.Outside)
	}
	return Expr{&Node{Kind: KindLoad, Array: array, Args: []*Node{i.Node}}}
}

// Find is the lowest index, not below from, at which the array holds value. It is -1 if there is none, or if from is
// negative.
func Find[V, F Value](array *Array, value V, from F) Expr {
	return Expr{&Node{Kind: KindFind, Array: array, Args: []*Node{E(value).Node, E(from).Node}}}
}

// Copy copies the first count cells of one array to another. It stops at the end of the shorter.
func Copy[N Value](to, from *Array, count N) Stmt {
	first := func(array *Array) *Node { return &Node{Kind: KindLoad, Array: array, Args: []*Node{constant(0).Node}} }
	return Stmt{node(KindCopy, first(to), first(from), E(count).Node)}
}

// Reset gives each array its first contents again.
func Reset(arrays ...*Array) Stmt {
	resets := make([]Stmt, len(arrays))
	for i, array := range arrays {
		resets[i] = Stmt{&Node{Kind: KindReset, Array: array}}
	}
	return Seq(resets...)
}
