package syntax

import (
	"slices"

	"pag/engine/ir"
	"pag/sce/txp"
)

// The highest value of a Superglús direction: any word may have the first, and only a verb the second.
const lastDirection, lastVerbDirection = 13, 15

func (r *reader) readConnections(section *section) {
	if section == nil {
		return
	}
	var exits *[]ir.Exit
	for s := r.scan(section); s.more() && !r.stopped(); {
		if s.next.kind == itemToken {
			item := s.take()
			if item.text == "/0" && exits != nil && !r.items[txp.Objects].present {
				return // the body of the missing section
			}
			exits = r.openLocation(item)
			if r.dialect == Classic {
				s.skipLine(item)
			}
			continue
		}
		if exits == nil {
			r.stray(s.next, msgBeforeFirstLocation)
			exits = new([]ir.Exit)
			r.items[txp.Connections].doubt()
		}
		first := s.next
		if tree, taken := r.grammar.exit.read(r, s); tree != nil && r.endsLine(s, taken) {
			r.addExit(exits, taken.at(tree.Word), taken.at(tree.To))
		} else if !r.isWordOf(first, ir.Verb) {
			r.items[txp.Connections].doubt()
		}
	}
	r.checkComplete(section, txp.LocationTexts)
}

// openLocation returns where the exits of an item go. Those of a faulty item are checked and thrown away.
func (r *reader) openLocation(item token) *[]ir.Exit {
	if number, ok := r.itemNumber(txp.Connections, item); ok {
		r.inTurn(txp.Connections, item, number)
		r.checkPaired(txp.Connections, txp.LocationTexts, item, number)
		if int(number) < len(r.game.Locations) {
			return &r.game.Locations[number].Exits
		}
	}
	return new([]ir.Exit)
}

func (r *reader) addExit(exits *[]ir.Exit, direction, destination token) {
	word := r.direction(direction)
	to, ok := r.number(destination, destination.text)
	if !ok || !r.checkExists(txp.LocationTexts, destination, to) || word == nil {
		return
	}
	r.noteUse(destination, ir.RoomOperand)
	exit := ir.Exit{Direction: word.Value, Word: word.Spelling, To: to, Pos: r.pos(direction)}
	index := slices.IndexFunc(*exits, func(e ir.Exit) bool { return e.Direction == exit.Direction })
	if index < 0 {
		*exits = append(*exits, exit)
		return
	}
	// The first of two exits counts in a classic game, and the last in Superglús.
	counts, ignored := &(*exits)[index], exit
	if r.dialect == Superglus {
		*counts, ignored = exit, *counts
	}
	if ignored.To != counts.To {
		r.diags.Warn(ignored.Pos, msgExitIgnored, counts.Word, counts.Pos)
	}
}

// direction returns the word of an exit, or nil if it gives none.
func (r *reader) direction(t token) *ir.Word {
	word, known := r.lookUp(t)
	switch {
	case !known:
		r.unknownWord(t, ir.Verb)
	case word == nil:
	case r.dialect == Classic && !serves(word, ir.Verb):
		r.fail(t, msgNotADirection, t.text, FirstPlainNoun)
	case r.dialect == Classic || word.Value <= lastDirection || word.Class == ir.Verb && word.Value <= lastVerbDirection:
		return word
	case word.Class == ir.Verb:
		r.warn(t, msgVerbIsNoDirection, t.text, word.Value, lastVerbDirection)
	default:
		r.fail(t, msgNotADirection, t.text, lastDirection+1)
	}
	return nil
}
