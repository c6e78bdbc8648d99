package glue

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	. "pag/engine/ir"
	"pag/vm/asm"
)

// storeLine folds the typed line into the game's own.
func (g *Glue) storeLine() Stmt {
	k, lexicon := &g.keyboard, &g.game.Lexicon
	return g.procedure("storeLine", func(r *Routine) Stmt {
		i, stored, character := r.Local("i"), r.Local("stored"), r.Local("character")
		drops := slices.Contains(g.latin1Folds().Init[1:], 0)
		store := func(at Expr) Stmt { return g.poke(g.start(lexicon.Line), at, character) }
		return Seq(
			// Nearly every line is Latin-1, with nothing to compose or drop.
			For(i, 0, k.length,
				Set(character, g.cell(k.typed, i)),
				If(Gt(character, unicode.MaxLatin1), Break()),
				Set(character, g.foldLatin1(character)),
				If(And(Bool(drops), Not(character)), Break()),
				store(i)),
			Set(stored, i),
			If(Lt(i, k.length),
				g.composeAccents(),
				Set(stored, 0),
				For(i, 0, k.length,
					Set(character, g.fold(g.cell(k.typed, i))),
					If(character, store(stored), Increase(stored, 1)))),
			Set(lexicon.Length, stored),
			Set(k.length, 0))
	})
}

// composeAccents puts the typed line in Unicode's composed form, if the interpreter can.
func (g *Glue) composeAccents() Stmt {
	k := &g.keyboard
	return If(g.supports(gestaltUnicodeNorm),
		Set(k.length, g.glkValue(glkBufferCanonNormalizeUni, g.start(k.typed), E(MaxLine), k.length)),
		Set(k.length, Min(k.length, MaxLine)))
}

func (g *Glue) foldLatin1(character Expr) Expr { return g.cell(g.latin1Folds(), character) }

func (g *Glue) latin1Folds() *Array {
	k := &g.keyboard
	if k.folds == nil {
		k.folds = g.own.NewArray("foldLatin1", Fixed, make([]int32, unicode.MaxLatin1+1))
		for r := range k.folds.Init {
			k.folds.Init[r] = g.game.Lexicon.FoldRune(rune(r))
		}
	}
	return k.folds
}

// foldRun is evenly spaced characters that all fold to the character a fixed distance away, as most alphabets do.
type foldRun struct{ first, last, stride, shift int32 }

// highFoldRuns returns the folding of the characters above Latin-1.
func highFoldRuns(fold map[rune]rune) (runs []foldRun) {
	for _, r := range slices.Sorted(maps.Keys(fold)) {
		if r <= unicode.MaxLatin1 {
			continue
		}
		if n := len(runs) - 1; n >= 0 && runs[n].shift == fold[r]-r {
			if run := &runs[n]; run.first == run.last || r == run.last+run.stride {
				run.stride, run.last = r-run.last, r
				continue
			}
		}
		runs = append(runs, foldRun{r, r, 1, fold[r] - r})
	}
	return runs
}

// fold is [Lexicon.FoldRune].
func (g *Glue) fold(character Expr) Expr {
	return g.function("fold", func(r *Routine) Stmt {
		character, i := r.Local("character"), r.Local("i")
		runs := highFoldRuns(g.game.Lexicon.Fold)
		column := func(name string, field func(foldRun) int32) Expr {
			array := g.own.NewArray(name, Fixed, make([]int32, len(runs)))
			for i, run := range runs {
				array.Init[i] = field(run)
			}
			return g.cell(array, i)
		}
		past := Sub(character, column("foldFirst", func(run foldRun) int32 { return run.first }))
		extent := column("foldExtent", func(run foldRun) int32 { return run.last - run.first })
		stride := column("foldStride", func(run foldRun) int32 { return run.stride })
		shift := column("foldShift", func(run foldRun) int32 { return run.shift })
		return Seq(
			If(Le(character, unicode.MaxLatin1), Result(g.foldLatin1(character))),
			For(i, 0, len(runs),
				If(And(Ge(past, 0), Le(past, extent), Not(Mod(past, stride))), Result(Add(character, shift)))),
			Result(character))
	}, character)
}

// span is [Span]. Each set of classes has a function of its own.
func (g *Glue) span(classes uint8, from, to Expr) Expr {
	lexicon := &g.game.Lexicon
	name := "span " + strconv.Itoa(int(classes))
	return g.function(name, func(r *Routine) Stmt {
		at, to, character := r.Local("at"), r.Local("to"), r.Local("character")
		// The table stops where all later characters are alike. In most games that is before the letters, and then one
		// comparison settles a letter.
		restBelong, members := lexicon.HighClasses&classes != 0, g.own.NewArray(name, Fixed, nil)
		for _, bits := range lexicon.Classes {
			members.Init = append(members.Init, Bool(bits&classes != 0).Value)
		}
		for len(members.Init) > 0 && members.Init[len(members.Init)-1] == Bool(restBelong).Value {
			members.Init = members.Init[:len(members.Init)-1]
		}
		inTable, member := Lt(character, len(members.Init)), g.cell(members, character)
		belongs := And(inTable, member)
		if restBelong {
			belongs = Or(Not(inTable), member)
		}
		return Seq(
			While(Lt(at, to),
				Set(character, g.cell(lexicon.Line, at)),
				If(Not(belongs), Break()),
				Increase(at, 1)),
			Result(at))
	}, from, to)
}

// dictionary returns a table for each length of key, from 0, and how many keys each has. A row is a key's characters
// and then its index in the lexicon, so that the binarysearch opcode can compare it with the line where that lies.
func (g *Glue) dictionary() (tables []asm.Operand, counts []int32) {
	keys := g.game.Lexicon.Keys
	order := make([]int32, len(keys))
	for i := range order {
		order[i] = int32(i)
	}
	// UTF-8 sorts in the order of its characters.
	slices.SortFunc(order, func(a, b int32) int { return strings.Compare(keys[a], keys[b]) })
	var rows [][]int32
	for _, i := range order {
		key := []rune(keys[i])
		for len(rows) <= len(key) {
			rows, counts = append(rows, nil), append(counts, 0)
		}
		rows[len(key)] = append(append(rows[len(key)], key...), i)
		counts[len(key)]++
	}
	for _, table := range rows {
		tables = append(tables, asm.Address(g.table("keys", table, asm.WordSize).Label, 0))
	}
	return tables, counts
}

// lookup is [Lookup].
func (g *Glue) lookup(from, to Expr) Expr {
	lexicon := &g.game.Lexicon
	return g.function("lookup", func(r *Routine) Stmt {
		from, to := r.Local("from"), r.Local("to")
		length, size, row := r.Local("length"), r.Local("size"), r.Local("row")
		tables, counts := g.dictionary()
		return Seq(
			Set(length, Sub(to, from)),
			If(Or(Lt(from, 0), Ge(from, to), Gt(to, MaxLine)), Result(-1)),
			If(Gt(length, lexicon.Significant), Set(length, lexicon.Significant)),
			If(And(Bool(lexicon.Significant >= len(tables)), Ge(length, len(tables))), Result(-1)),
			Set(size, Mul(length, asm.WordSize)),
			Set(row, g.compute(asm.BinarySearch,
				Add(g.start(lexicon.Line), Mul(from, asm.WordSize)), size,
				g.peek(g.address(g.program.Words("dictionary", tables)), length), Add(size, asm.WordSize),
				g.cell(g.own.NewArray("keyCounts", Fixed, counts), length), E(0), E(asm.KeyIndirect))),
			If(row, Result(g.peek(row, length))),
			Result(-1))
	}, from, to)
}
