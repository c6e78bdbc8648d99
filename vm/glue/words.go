package glue

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	. "pag/engine/ir"
	"pag/vm/asm"
)

// firstCombining is the lowest character that can join the one before it.
const firstCombining = 0x300

// storeLine folds the typed line into the game's own.
func (g *Glue) storeLine() Stmt {
	k, lexicon := &g.keyboard, &g.game.Lexicon
	return g.procedure("storeLine", func(r *Routine) Stmt {
		i, stored, character, composed := r.Local("i"), r.Local("stored"), r.Local("character"), r.Local("composed")
		return Seq(
			Set(i, 0), Set(stored, 0), Set(composed, 0),
			While(Lt(i, k.length),
				Set(character, g.cell(k.typed, i)),
				Increase(i, 1),
				First(
					When(Le(character, unicode.MaxLatin1), Set(character, g.foldLatin1(character))),
					// Accents seldom come apart from their letters. When one does, start again.
					When(And(Not(composed), Ge(character, firstCombining)),
						g.composeAccents(), Set(composed, 1), Set(i, 0), Set(stored, 0), Set(character, 0)),
					Otherwise(Set(character, g.fold(character)))),
				If(character, g.poke(g.start(lexicon.Line), stored, character), Increase(stored, 1))),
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

func (g *Glue) foldLatin1(character Expr) Expr {
	k := &g.keyboard
	if k.folds == nil {
		k.folds = g.own.NewArray("foldLatin1", Fixed, make([]int32, unicode.MaxLatin1+1))
		for r := range k.folds.Init {
			k.folds.Init[r] = g.game.Lexicon.FoldRune(rune(r))
		}
	}
	return g.cell(k.folds, character)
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

// span is [Span].
func (g *Glue) span(classes, from, to Expr) Expr {
	lexicon := &g.game.Lexicon
	return g.function("span", func(r *Routine) Stmt {
		classes, at, to, character := r.Local("classes"), r.Local("at"), r.Local("to"), r.Local("character")
		table := g.own.NewArray("classes", Fixed, make([]int32, len(lexicon.Classes)))
		for i, bits := range lexicon.Classes {
			table.Init[i] = int32(bits)
		}
		return Seq(
			While(Lt(at, to),
				Set(character, g.cell(lexicon.Line, at)),
				IfElse(Lt(character, len(lexicon.Classes)),
					If(Not(BitAnd(g.cell(table, character), classes)), Break()),
					If(Not(BitAnd(int32(lexicon.HighClasses), classes)), Break())),
				Increase(at, 1)),
			Result(at))
	}, classes, from, to)
}

// dictionary is a lexicon's keys in the form that the binarysearch opcode needs: sorted, and all of one size.
type dictionary struct {
	// width is the bytes in a character, and longest the characters in a key.
	width, longest int32
	keys           []byte
	// indexes gives each key's index in the lexicon.
	indexes []int32
}

func newDictionary(keys []string) dictionary {
	d := dictionary{width: 1, longest: 1}
	for i, key := range keys {
		characters := []rune(key)
		d.longest = max(d.longest, int32(len(characters)))
		if narrowest(characters) > 1 {
			d.width = asm.WordSize
		}
		d.indexes = append(d.indexes, int32(i))
	}
	// UTF-8 sorts in the order of its characters.
	slices.SortFunc(d.indexes, func(a, b int32) int { return strings.Compare(keys[a], keys[b]) })
	padded := make([]int32, d.longest)
	for _, i := range d.indexes {
		clear(padded)
		copy(padded, []rune(keys[i]))
		d.keys = appendNumbers(d.keys, padded, d.width)
	}
	return d
}

// lookup is [Lookup].
func (g *Glue) lookup(from, to Expr) Expr {
	lexicon := &g.game.Lexicon
	return g.function("lookup", func(r *Routine) Stmt {
		from, to, length := r.Local("from"), r.Local("to"), r.Local("length")
		i, character := r.Local("i"), r.Local("character")
		d := newDictionary(lexicon.Keys)
		indexes := g.own.NewArray("wordIndexes", Fixed, d.indexes)
		indexes.Outside = -1
		size := E(d.width * d.longest)
		key := g.array("key", int(d.width*d.longest+asm.WordSize-1)/asm.WordSize)
		store := g.poke(g.start(key), i, character)
		if d.width == 1 {
			store = Seq(
				If(Gt(character, unicode.MaxLatin1), Result(-1)),
				g.perform(asm.AStoreB, g.start(key), i, character))
		}
		return Seq(
			If(Or(Lt(from, 0), Ge(from, to), Gt(to, MaxLine)), Result(-1)),
			Set(length, Sub(to, from)),
			If(Gt(length, lexicon.Significant), Set(length, lexicon.Significant)),
			If(Gt(length, d.longest), Result(-1)),
			g.erase(g.start(key), len(key.Init)),
			Set(from, Add(g.start(lexicon.Line), Mul(from, asm.WordSize))),
			For(i, 0, length, Set(character, g.peek(from, i)), store),
			Result(At(indexes, g.compute(asm.BinarySearch,
				g.start(key), size, g.address(g.program.Bytes("dictionary", d.keys)), size, E(len(d.indexes)),
				E(0), E(asm.KeyIndirect|asm.ReturnIndex)))))
	}, from, to)
}
