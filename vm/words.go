package vm

import (
	"cmp"
	"maps"
	"slices"

	"pag/engine/ir"
	"pag/vm/asm"
)

// worthASearch is how many tests in a row cost about as much as a binary search.
const worthASearch = 6

// wordTests writes the tests of a table's verbs and nouns.
//
// A rule has three ways in: the test of its verb, which assumes nothing; the test of its noun, for when the verb is
// known to match; and its body. The rules fall into stretches, which all have a verb or all have none. Within a
// stretch, the rules of one verb form a chain, and a failed noun test goes on along it.
type wordTests struct {
	*function
	rules      []*ir.Rule
	verb, noun asm.Operand
	// tested says that the words matter, and matching is the cell that can switch them off, if there is one.
	tested   bool
	matching *ir.Node

	// The labels of each rule, and then of the end of the table.
	verbTest, nounTest, body []asm.Label
	// otherVerb is the next rule with another verb, and stretchEnd the first that is past the stretch.
	otherVerb, stretchEnd []int
	// chain is the next rule of the chain, and sameWords the next of those that matches whenever this one does. Either
	// is the stretch's end if there is none.
	chain, sameWords []int
	// startsNouns marks the first of each run of rules, in a chain, that have nouns.
	startsNouns []bool
}

func (f *function) newWordTests(table *ir.Table) *wordTests {
	count := len(table.Rules)
	w := &wordTests{function: f, rules: table.Rules, tested: table.Verb.Node != nil, matching: table.Matching.Node}
	for range count + 1 {
		w.verbTest = append(w.verbTest, f.NewLabel())
		w.nounTest = append(w.nounTest, f.NewLabel())
		w.body = append(w.body, f.NewLabel())
	}
	if !w.tested {
		return w
	}
	w.verb, w.noun = f.value(table.Verb.Node), f.value(table.Noun.Node)
	w.otherVerb, w.stretchEnd = make([]int, count), make([]int, count)
	w.chain, w.sameWords, w.startsNouns = make([]int, count), make([]int, count), make([]bool, count)
	type words struct{ verb, noun int32 }
	// These are the nearest rules of each kind below the current one, in any stretch.
	withVerb, withWords := map[int32]int{}, map[words]int{}
	for i, rule := range slices.Backward(w.rules) {
		w.otherVerb[i], w.stretchEnd[i] = i+1, i+1
		if i+1 < count && w.rules[i+1].Verb == rule.Verb {
			w.otherVerb[i] = w.otherVerb[i+1]
		}
		if i+1 < count && (w.rules[i+1].Verb == ir.AnyWord) == (rule.Verb == ir.AnyWord) {
			w.stretchEnd[i] = w.stretchEnd[i+1]
		}
		within := func(later int) int { return min(cmp.Or(later, count), w.stretchEnd[i]) }
		w.chain[i] = within(withVerb[rule.Verb])
		own, anyNoun := words{rule.Verb, rule.Noun}, words{rule.Verb, ir.AnyWord}
		w.sameWords[i] = min(within(withWords[own]), within(withWords[anyNoun]))
		withVerb[rule.Verb], withWords[own] = i, i
		w.startsNouns[i] = rule.Noun != ir.AnyWord
		if w.startsNouns[i] && w.chain[i] < w.stretchEnd[i] {
			w.startsNouns[w.chain[i]] = false
		}
	}
	return w
}

func (w *wordTests) hasWords(i int) bool {
	return w.tested && i < len(w.rules) && (w.rules[i].Verb != ir.AnyWord || w.rules[i].Noun != ir.AnyWord)
}

// unlessMatching goes straight to a rule's body if the words are switched off.
func (w *wordTests) unlessMatching(i int) {
	if w.matching != nil && w.hasWords(i) {
		w.branch(w.matching, false, w.body[i])
	}
}

// along returns one of the labels of a rule that is further along the chain of rule i. For the end of the stretch,
// nothing is known.
func (w *wordTests) along(i, further int, labels []asm.Label) asm.Label {
	if further == w.stretchEnd[i] {
		return w.verbTest[further]
	}
	return labels[further]
}

// test writes what leads to the body of a rule. It follows the body of the rule before.
func (w *wordTests) test(i int) {
	if i > 0 && w.hasWords(i) {
		w.shortcutAfter(i - 1)
	}
	w.Mark(w.verbTest[i])
	if w.tested && w.rules[i].Verb != ir.AnyWord {
		w.testVerb(i)
	}
	w.Mark(w.nounTest[i])
	if w.tested && w.rules[i].Noun != ir.AnyWord {
		w.testNoun(i)
	}
	w.Mark(w.body[i])
}

// end marks the end of the table.
func (w *wordTests) end() { w.Mark(w.verbTest[len(w.rules)]) }

// shortcutAfter skips ahead from a rule that was entered, in the usual case that it left the words alone.
func (w *wordTests) shortcutAfter(i int) {
	rule, changed := w.rules[i], asm.To(w.verbTest[i+1])
	switch hasVerb := rule.Verb != ir.AnyWord; {
	case rule.Noun != ir.AnyWord && w.sameWords[i]-i > worthASearch:
		if hasVerb {
			w.Emit(asm.Jne, w.verb, asm.Const(rule.Verb), changed)
		}
		w.Emit(asm.Jeq, w.noun, asm.Const(rule.Noun), asm.To(w.along(i, w.sameWords[i], w.body)))
	case hasVerb && w.chain[i] > i+1:
		w.Emit(asm.Jeq, w.verb, asm.Const(rule.Verb), asm.To(w.along(i, w.chain[i], w.nounTest)))
	}
}

func (w *wordTests) testVerb(i int) {
	end := w.stretchEnd[i]
	if i == 0 || w.rules[i-1].Verb == ir.AnyWord {
		firsts, tests := map[int32]asm.Label{}, 0
		for k := i; k < end; k = w.otherVerb[k] {
			firsts[w.rules[k].Verb] = cmp.Or(firsts[w.rules[k].Verb], w.nounTest[k])
			tests++
		}
		if tests >= worthASearch {
			w.search(w.verb, firsts, w.verbTest[end])
			return
		}
	}
	w.Emit(asm.Jne, w.verb, asm.Const(w.rules[i].Verb), asm.To(w.verbTest[w.otherVerb[i]]))
}

func (w *wordTests) testNoun(i int) {
	end, noun := w.stretchEnd[i], w.rules[i].Noun
	if w.startsNouns[i] {
		firsts, k, tests := map[int32]asm.Label{}, i, 0
		for ; k < end && w.rules[k].Noun != ir.AnyWord; k = w.chain[k] {
			firsts[w.rules[k].Noun] = cmp.Or(firsts[w.rules[k].Noun], w.body[k])
			tests++
		}
		if tests >= worthASearch {
			w.search(w.noun, firsts, w.along(i, k, w.body))
			return
		}
	}
	// A few more rules may have the same noun. Looking no further keeps the cost linear.
	other := w.chain[i]
	for skipped := 0; other < end && w.rules[other].Noun == noun && skipped < worthASearch; skipped++ {
		other = w.chain[other]
	}
	w.Emit(asm.Jne, w.noun, asm.Const(noun), asm.To(w.along(i, other, w.nounTest)))
}

// search jumps to the label for a word, or to otherwise if it has none.
func (w *wordTests) search(word asm.Operand, labels map[int32]asm.Label, otherwise asm.Label) {
	// The search orders its keys as unsigned numbers, and gives -1 for one that is absent.
	unsigned := func(a, b int32) int { return cmp.Compare(uint32(a), uint32(b)) }
	var keys []asm.Operand
	targets := []asm.Operand{asm.Address(otherwise, 0)}
	for _, key := range slices.SortedFunc(maps.Keys(labels), unsigned) {
		keys, targets = append(keys, asm.Const(key)), append(targets, asm.Address(labels[key], 0))
	}
	size := asm.Const(asm.WordSize)
	w.Emit(asm.BinarySearch, word, size, asm.Address(w.Words("words", keys), 0), size, asm.Const(int32(len(keys))),
		asm.Const(0), asm.Const(asm.ReturnIndex), asm.Stack)
	w.jumpThrough(asm.Address(w.Words("rules", targets), asm.WordSize), asm.Stack)
}
