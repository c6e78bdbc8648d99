package engine

import (
	"math/bits"
	"slices"

	"pag/engine/ir"
)

// wordIndex finds the rules of a table that can match a verb and a noun, 64 at a time.
type wordIndex struct {
	verbs, nouns column
	applies      guard
}

// column has, for each value of one word of the command, a bit for each rule that could match it. Values with the same
// low byte share a row, which keeps the size linear in the rules however many words there are.
type column struct {
	cell  int32
	rowOf [256]uint16
	// rows[0] has only the rules that match any word.
	rows [][]uint64
}

func (c *compiler) newWordIndex(t *ir.Table) *wordIndex {
	verbCell, hasVerb := c.cell(t.Verb.Node)
	nounCell, hasNoun := c.cell(t.Noun.Node)
	namesWord := func(r *ir.Rule) bool { return r.Verb != ir.AnyWord || r.Noun != ir.AnyWord }
	if !hasVerb || !hasNoun || !slices.ContainsFunc(t.Rules, namesWord) {
		return nil
	}
	index := &wordIndex{applies: always}
	if t.Matching.Node != nil {
		_, index.applies = c.comparison(nil, t.Matching.Node)
	}
	index.verbs.fill(verbCell, t.Rules, func(r *ir.Rule) int32 { return r.Verb })
	index.nouns.fill(nounCell, t.Rules, func(r *ir.Rule) int32 { return r.Noun })
	return index
}

func (c *column) fill(cell int32, rules []*ir.Rule, word func(*ir.Rule) int32) {
	wild := make([]uint64, (len(rules)+63)/64)
	for i, r := range rules {
		if word(r) == ir.AnyWord {
			wild[i/64] |= 1 << (i % 64)
		}
	}
	c.cell, c.rows = cell, [][]uint64{wild}
	for i, r := range rules {
		if word(r) == ir.AnyWord {
			continue
		}
		row := &c.rowOf[uint8(word(r))]
		if *row == 0 {
			*row = uint16(len(c.rows))
			c.rows = append(c.rows, slices.Clone(wild))
		}
		c.rows[*row][i/64] |= 1 << (i % 64)
	}
}

func (x *wordIndex) match(rules []rule, cells []int32, from int) int {
	verb, noun := cells[x.verbs.cell], cells[x.nouns.cell]
	verbs, nouns := x.verbs.rows[x.verbs.rowOf[uint8(verb)]], x.nouns.rows[x.nouns.rowOf[uint8(noun)]]
	untried := ^uint64(0) << (uint(from) % 64)
	for block := int(uint(from) / 64); block < len(verbs); block++ {
		for candidates := verbs[block] & nouns[block] & untried; candidates != 0; candidates &= candidates - 1 {
			i := block*64 + bits.TrailingZeros64(candidates)
			r := &rules[i]
			if r.passes(cells) && (r.verb == verb || r.verb == ir.AnyWord) && (r.noun == noun || r.noun == ir.AnyWord) {
				return i
			}
		}
		untried = ^uint64(0)
	}
	return -1
}
