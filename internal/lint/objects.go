package lint

import "pag/engine/ir"

// fate is a set of things that can become of an object.
type fate uint8

const (
	appeared fate = 1 << iota // it is somewhere in the game
	reached                   // it is where the player can be
	carried                   // it is carried
	stored                    // it is in the treasury

	anyFate = appeared | reached | carried | stored
)

// fates works out what can become of each object. It starts from where each is, and tries the moves again whenever
// there is news of an object that they depend on. There can be news of each only four times.
type fates struct {
	*survey
	reachable []bool
	of        []fate
	// waiting has, for each object, the moves that depend on it.
	waiting [][]move
	news    []int32
	// ruled has the verbs and nouns that some rule answers.
	ruled map[[2]int32]bool
}

func (c checker) checkObjects(reachable []bool) {
	f := newFates(c.survey, reachable)
	var cutOff []int32
	for i, object := range c.game.Objects {
		number := int32(i)
		isLost := object.Treasure && c.game.Treasury != ir.None && f.of[i]&stored == 0
		switch {
		case isLost && f.of[i]&appeared != 0 && !f.isReachable(c.game.Treasury):
			cutOff = append(cutOff, number)
		case isLost:
			c.warn(object.Pos, warnTreasureLost, c.name(object.Name, object.Text, number), c.room(c.game.Treasury),
				f.obstacle(number))
		case f.of[i]&appeared == 0 && !isBlank(object.Text) && !c.game.AcceptsEarlierPart:
			c.warn(object.Pos, warnObjectAbsent, c.object(number))
		}
	}
	if len(cutOff) > 0 {
		c.warn(c.game.Objects[cutOff[0]].Pos, warnTreasuryCutOff, c.room(c.game.Treasury), listOf(cutOff, c.object))
	}
}

func newFates(s *survey, reachable []bool) *fates {
	count := len(s.game.Objects)
	f := &fates{
		survey: s, reachable: reachable, of: make([]fate, count), waiting: make([][]move, count), ruled: map[[2]int32]bool{},
	}
	for _, table := range s.game.Tables {
		for _, rule := range table.Rules {
			if table.Role == ir.Responses {
				f.ruled[[2]int32{rule.Verb, rule.Noun}] = true
			}
		}
	}
	for number, object := range s.game.Objects {
		f.learn(int32(number), f.at(literal(object.Start)))
		f.addLibraryMoves(int32(number))
	}
	f.addRuleMoves()
	for len(f.news) > 0 {
		object := f.news[len(f.news)-1]
		f.news = f.news[:len(f.news)-1]
		for _, m := range f.waiting[object] {
			f.try(m)
		}
	}
	return f
}

// addLibraryMoves adds taking and dropping an object, where the library does that by itself.
func (f *fates) addLibraryMoves(object int32) {
	if f.libraryObeys(f.game.Verbs.Take, object) {
		f.add(move{literal(object), literal(f.game.Places.Carried), reached})
	}
	if f.libraryObeys(f.game.Verbs.Drop, object) {
		f.add(move{literal(object), copyOf(playerRoom), carried})
	}
}

// libraryObeys reports whether one of the library's verbs works on an object. It does not if any rule has those words.
func (f *fates) libraryObeys(verb, number int32) bool {
	object := &f.game.Objects[number]
	for _, words := range wordsCovering(verb, object.Noun) {
		if f.ruled[words] {
			return false
		}
	}
	return object.Portable && verb != ir.None
}

func (f *fates) addRuleMoves() {
	var computed []value
	nouns := map[int32]bool{}
	for _, m := range f.moves {
		switch _, known := m.object.only(); {
		case known:
			f.add(m)
		case m.to == literal(f.game.Places.Nowhere):
		case m.object.copyOf.subject == ir.OnWord:
			nouns[m.object.copyOf.index] = true
		default:
			computed = append(computed, m.object)
		}
	}
	moved := f.possible(computed...)
	for number, object := range f.game.Objects {
		if moved.has(int32(number)) || nouns[object.Noun] || nouns[ir.AnyWord] && object.Noun != ir.None {
			f.learn(int32(number), anyFate)
		}
	}
}

func (f *fates) exists(object int32) bool { return object >= 0 && int(object) < len(f.of) }

// model returns the object whose place a value copies, if it does.
func (f *fates) model(place value) (int32, bool) {
	return place.copyOf.index, place.copyOf.subject == ir.OnPlace && f.exists(place.copyOf.index)
}

// add tries the move of one object, now and after any news that bears on it.
func (f *fates) add(m move) {
	object, _ := m.object.only()
	if !f.exists(object) {
		return
	}
	f.waiting[object] = append(f.waiting[object], m)
	if model, copies := f.model(m.to); copies {
		f.waiting[model] = append(f.waiting[model], m)
	}
	f.try(m)
}

func (f *fates) try(m move) {
	if object, _ := m.object.only(); f.of[object]&m.needs == m.needs {
		f.learn(object, f.at(m.to))
	}
}

func (f *fates) learn(object int32, news fate) {
	if news&^f.of[object] != 0 {
		f.of[object] |= news
		f.news = append(f.news, object)
	}
}

func (f *fates) isReachable(room int32) bool {
	return room >= 0 && int(room) < len(f.reachable) && f.reachable[room]
}

// at returns what becomes of an object that is put in a place.
func (f *fates) at(place value) fate {
	if model, copies := f.model(place); copies {
		return f.of[model]
	}
	number, known := place.only()
	places, result := f.game.Places, appeared
	switch {
	case place.copyOf == playerRoom && f.isReachable(f.game.Treasury):
		return appeared | reached | stored
	case place.copyOf == playerRoom:
		return appeared | reached
	case !known:
		return anyFate
	case number == places.Carried || number == places.Worn:
		return appeared | reached | carried
	case number == places.Nowhere:
		result = 0
	}
	if f.isReachable(number) {
		result |= appeared | reached
	}
	if number == f.game.Treasury {
		result |= stored
	}
	return result
}

// obstacle says why a treasure cannot be stored.
func (f *fates) obstacle(number int32) phrase {
	switch object, fate := &f.game.Objects[number], f.of[number]; {
	case fate&appeared == 0:
		return becauseAbsent.With()
	case fate&reached == 0:
		return becauseOutOfReach.With()
	case !object.Portable:
		return becauseNoNoun.With()
	case fate&carried == 0:
		return becauseNotTaken.With()
	}
	return becauseNotDropped.With()
}
