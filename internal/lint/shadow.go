package lint

import (
	"slices"

	"pag/engine/ir"
)

// These bound the work for one rule. Past them a shadow may go unnoticed.
const (
	maxClaims = 64 // of a blocker
	maxShelf  = 32 // blockers that are filed together
)

// shadows finds the rules of a table that an earlier one always keeps from running. It is given them in order.
//
// A blocker is a rule that is sure to leave the table once its words match and its conditions hold. It shadows a later
// rule whose words and opening conditions imply its own, provided that no rule between the two can change the answer
// and then let the table go on.
type shadows struct {
	game  *ir.Game
	table *ir.Table
	// shelves files each blocker under its words and one of its claims, so that a rule meets only likely ones.
	shelves map[shelf][]blocker
	// changed has the last rule that may have changed something and gone on, and upset the last after which nothing
	// is sure. Rules count from 1 here.
	changed map[change]int
	upset   int
	// entries has the rules at which a run may start.
	entries map[int]bool
	// directions has the nouns that make a move, which the library's verb for going keeps from rules for any noun.
	directions map[int32]bool
}

type blocker struct {
	index  int
	claims []claim
	// spoilers are the changes that could make the blocker apply when it did not.
	spoilers []change
}

type shelf struct {
	words [2]int32
	claim claim
}

// change is a kind of write to a cell.
type change struct {
	cell  cell
	kind  changeKind
	value int32
}

type changeKind uint8

const (
	toValue    changeKind = iota // it stores the value
	toUnknown                    // it stores something computed
	toAnything                   // it stores anything at all
	toSomeCell                   // it writes some cell of the subject, but it is not known which
	toAnyCell                    // it writes the subject at all
)

func newShadows(game *ir.Game, table *ir.Table) *shadows {
	s := &shadows{
		game: game, table: table, shelves: map[shelf][]blocker{}, changed: map[change]int{},
		entries: map[int]bool{}, directions: map[int32]bool{},
	}
	for _, point := range table.Points {
		s.entries[point.Rule+min(point.Condact, 1)] = true
	}
	if game.Verbs.Go != ir.None {
		for _, word := range game.Words {
			s.directions[word.Value] = s.directions[word.Value] || word.ActsAsVerb
		}
	}
	return s
}

// wordsCovering returns the words of every rule that matches whenever a verb and a noun do.
func wordsCovering(verb, noun int32) [][2]int32 {
	return [][2]int32{{verb, noun}, {ir.AnyWord, noun}, {verb, ir.AnyWord}, {ir.AnyWord, ir.AnyWord}}
}

// label is the part of a claim that a blocker is filed under. Whatever implies the claim has one of its labels.
func label(c claim) claim {
	if c.name != "" || c.op == ir.Is && c.term.Kind == ir.Literal {
		return c
	}
	return claim{cell: c.cell}
}

// find returns the first rule that shadows one, or nil.
func (s *shadows) find(index int, steps []step) *ir.Rule {
	if s.entries[index] {
		return nil
	}
	rule, known, labels := s.table.Rules[index], newFacts(s.game.Places), map[claim]bool{{}: true}
	for _, condition := range steps {
		if condition.acts {
			break
		}
		known.assume(condition.claims)
		for _, c := range condition.claims {
			labels[label(c)], labels[claim{cell: c.cell}] = true, true
		}
	}
	covers := wordsCovering(rule.Verb, rule.Noun)
	if s.directions[rule.Noun] && (rule.Verb == ir.AnyWord || rule.Verb == s.game.Verbs.Go) {
		covers = covers[:2]
	}
	first := index
	for _, words := range covers {
		for label := range labels {
			for _, b := range s.shelves[shelf{words, label}] {
				if b.index < first && s.blocks(b, known) {
					first = b.index
				}
			}
		}
	}
	if first == index {
		return nil
	}
	return s.table.Rules[first]
}

func (s *shadows) blocks(b blocker, known *facts) bool {
	return s.upset <= b.index &&
		!slices.ContainsFunc(b.claims, func(c claim) bool { return !known.prove(c) }) &&
		!slices.ContainsFunc(b.spoilers, func(c change) bool { return s.changed[c] > b.index })
}

// add notes what a rule means for those after it.
func (s *shadows) add(index int, steps []step) {
	rule := s.table.Rules[index]
	if s.entries[index] {
		s.upset = max(s.upset, index)
	}
	// What is done before the rule's last way on to the next is seen by the rules that follow.
	end := endOf(steps)
	leaves := end >= 0 || rule.Final
	if end >= 0 {
		steps = steps[:end]
	}
	for leaves && len(steps) > 0 && !steps[len(steps)-1].mayFail {
		steps = steps[:len(steps)-1]
	}
	for _, done := range steps {
		s.noteChanges(index, done)
	}
	if leaves {
		s.file(index, steps)
	}
}

func (s *shadows) noteChanges(index int, done step) {
	if done.upsets {
		s.upset = index + 1
	}
	for _, e := range done.effects {
		if !e.Op.IsWrite() {
			continue
		}
		target, known := cellOf(e)
		subject := cell{subject: e.Subject}
		s.changed[change{cell: subject, kind: toAnyCell}] = index + 1
		switch {
		case !known && e.Subject == ir.OnFlag:
			s.upset = index + 1 // the flag may be a word, or the player's room
		case !known:
			s.changed[change{cell: subject, kind: toSomeCell}] = index + 1
		case e.Value.Kind == ir.Literal:
			s.changed[change{target, toValue, e.Value.Value}] = index + 1
		default:
			s.changed[change{cell: target, kind: toUnknown}] = index + 1
		}
		s.changed[change{cell: target, kind: toAnything}] = index + 1
	}
}

// file makes a blocker of a rule that leaves the table after some steps, if those depend on the game's state alone.
func (s *shadows) file(index int, steps []step) {
	rule, b := s.table.Rules[index], blocker{index: index}
	for slot, word := range [...]int32{ir.VerbSlot: rule.Verb, ir.NounSlot: rule.Noun} {
		if word != ir.AnyWord {
			b.watch(ir.Effect{Op: ir.Is, Subject: ir.OnWord, Index: ir.Lit(slot), Value: ir.Lit(word)})
			if s.table.Matching.Node != nil {
				b.watch(ir.Effect{Op: ir.Reads, Subject: ir.OnControl})
			}
		}
	}
	for _, condition := range steps {
		if !condition.mayFail {
			continue
		}
		if condition.claims == nil || len(b.claims) >= maxClaims {
			return
		}
		b.claims = append(b.claims, condition.claims...)
		for _, e := range condition.effects {
			b.watch(e)
		}
	}
	best := shelf{words: [2]int32{rule.Verb, rule.Noun}}
	for i, c := range b.claims {
		if other := (shelf{best.words, label(c)}); i == 0 || len(s.shelves[other]) < len(s.shelves[best]) {
			best = other
		}
	}
	if len(s.shelves[best]) == maxShelf {
		s.shelves[best] = s.shelves[best][1:]
	}
	s.shelves[best] = append(s.shelves[best], b)
}

// watch adds the changes that could make a condition with an effect hold.
func (b *blocker) watch(e ir.Effect) {
	spoil := func(c cell, kind changeKind) { b.spoilers = append(b.spoilers, change{cell: c, kind: kind}) }
	target, known := cellOf(e)
	subject := cell{subject: e.Subject}
	switch {
	case !known:
		spoil(subject, toAnyCell)
	case e.Op == ir.Is && e.Value.Kind == ir.Literal:
		spoil(target, toUnknown)
		b.spoilers = append(b.spoilers, change{target, toValue, e.Value.Value})
	default:
		spoil(target, toAnything)
	}
	spoil(subject, toSomeCell)
	if e.Subject == ir.OnPlace && e.Value.Kind != ir.Literal || e.Subject == ir.OnLight {
		spoil(playerRoom, toAnything)
	}
	if e.Subject == ir.OnLight {
		spoil(cell{subject: ir.OnPlace}, toAnyCell)
		spoil(cell{subject: ir.OnAttribute}, toAnyCell)
	}
}
