package syntax

import (
	"math"

	"pag/engine/ir"
	"pag/sce/txp"
)

// heaviest is the most that a classic object may weigh.
const heaviest = 63

func (r *reader) readObjects(section *section) {
	if section == nil {
		return
	}
	for s := r.scan(section); s.more() && !r.stopped(); {
		if s.next.kind != itemToken && !r.items[txp.Process].present {
			break // the body of the missing section
		}
		if texts := r.items[txp.ObjectTexts]; s.next.kind != itemToken && texts.sure() &&
			r.items[txp.Objects].count >= texts.count {
			r.stray(s.next, msgAfterObjects)
			r.items[txp.Process].doubt()
			break
		}
		if object := r.openObject(s.next); r.dialect == Classic {
			r.readClassicObject(s, object)
		} else {
			r.readSuperglusObject(s, object)
		}
	}
	r.checkComplete(section, txp.ObjectTexts)
}

// openObject returns the object that an item defines. That of a faulty item is checked and thrown away.
func (r *reader) openObject(item token) *Object {
	if item.kind != itemToken {
		r.items[txp.Objects].doubt()
	} else if number, ok := r.itemNumber(txp.Objects, item); ok {
		r.inTurn(txp.Objects, item, number)
		r.checkPaired(txp.Objects, txp.ObjectTexts, item, number)
		if int(number) < len(r.game.Objects) {
			object := &r.game.Objects[number]
			object.Definition = r.pos(item)
			r.noteUse(item, ir.ObjectOperand)
			return object
		}
	}
	return new(Object)
}

func (r *reader) readClassicObject(s *scanner, object *Object) {
	tree, taken := r.grammar.classicObject.read(r, s)
	if tree == nil || !r.endsLine(s, taken) {
		return
	}
	r.readPlacement(taken, tree.Placement, object)
	r.readNaming(taken, tree.Naming, object)
	if object.Number == 0 {
		object.Attributes |= 1 << Light
	}
	if mark := taken.at(tree.Container); mark.kind != nullToken {
		object.Attributes |= 1 << Container
		if r.items[txp.LocationTexts].lacks(object.Number) {
			r.fail(mark, msgContainerWithoutInside, object.Number)
		}
	}
	if mark := taken.at(tree.Wearable); mark.kind != nullToken {
		object.Attributes |= 1 << Wearable
	} else if object.Start == Worn {
		r.fail(mark, msgWornButNotWearable)
	}
	if taken.at(tree.Naming.Noun).kind == nullToken && object.Adjective != NoWord {
		r.fail(taken.at(tree.Naming.Adjective), msgAdjectiveWithoutNoun)
	}
}

func (r *reader) readSuperglusObject(s *scanner, object *Object) {
	tree, taken := r.grammar.superglusObject.read(r, s)
	if tree == nil {
		return
	}
	r.readPlacement(taken, tree.Placement, object)
	r.readNaming(taken, tree.Naming, object)
	for half, bits := range tree.Attributes {
		for i, digit := range []byte(taken.at(bits).text) {
			object.Attributes |= uint64(digit-'0') << (half*bitsLength + i)
		}
	}
	if s.onLine(taken.last()) && s.next.kind != itemToken {
		r.unexpected(s.next, someBits)
		s.skipLine(s.next)
	}
}

func (r *reader) readPlacement(s statement, tree placementNode, object *Object) {
	start := s.at(tree.Start)
	object.Start = r.startPlace(start)
	r.noteUse(start, ir.PlaceOperand)
	highest := int32(math.MaxInt32)
	if r.dialect == Classic {
		highest = heaviest
	}
	object.Weight, _ = r.numberWithin(s.at(tree.Weight), theWeight, 0, highest)
}

// startPlace resolves where an object starts. Superglús takes any number, and its games use 255 for nowhere.
func (r *reader) startPlace(t token) int32 {
	if r.dialect == Superglus && t.kind == numberToken {
		place, ok := r.number(t, t.text)
		if ok && (place < NotCreated || place > Here) && r.items[txp.LocationTexts].lacks(place) {
			r.warn(t, msgStartsNowhere, noLocation.With(spelt(t)))
		}
		return place
	}
	place := r.place(t)
	if place == Here { // written as a number, which the grammar allows
		r.unexpected(t, aStart)
	}
	return place
}

func (r *reader) readNaming(s statement, tree namingNode, object *Object) {
	object.Noun, _ = r.wordValue(s.at(tree.Noun), ir.Noun, NoWord)
	object.Adjective, _ = r.wordValue(s.at(tree.Adjective), ir.Adjective, NoWord)
}
