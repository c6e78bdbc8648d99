package lint

import (
	"math"
	"slices"

	"pag/engine/ir"
)

// survey is all that a game's rules and its run-time library are able to do.
type survey struct {
	*reader
	flow flow
	// placeFlags are where the library keeps the place of the current object.
	placeFlags []int32
	// trips are the moves of the player other than by the exits of the map, and moves those of objects.
	trips []trip
	moves []move
	// shown are the numbers of the messages that are printed.
	shown []value
	// calls has, for each table, the numbers of those that it runs. The library's are under nil.
	calls map[*ir.Table][]value
	// flagsAimedAt are the numbers of the flags that are written indirectly.
	flagsAimedAt []value
	// settable has the flags that something can make other than 0, and tests the conditions on each flag.
	settable map[int32]bool
	tests    map[int32][]step
	// visited has the rooms that some rule expects the player to be in, and stores those that rules name otherwise.
	visited, stores map[int32]bool
}

// trip is a move of the player. It starts from any room, or from one.
type trip struct {
	from int32
	to   value
}

// site is where an effect happens. The library's have no table, rule or condact.
type site struct {
	table *ir.Table
	rule  *ir.Rule
	step  step
	facts *facts
	// located has the objects, named indirectly, that the rule has found to be in the game. locatedCurrent says that
	// it has found the current object to be, by a flag that holds its place.
	located        set[ir.Term]
	locatedCurrent bool
}

func newSurvey(game *ir.Game) *survey {
	s := &survey{
		reader: newReader(game), flow: flow{}, calls: map[*ir.Table][]value{},
		settable: map[int32]bool{}, tests: map[int32][]step{}, visited: map[int32]bool{}, stores: map[int32]bool{},
	}
	s.noteStart()
	s.noteLibrary()
	for _, table := range game.Tables {
		for _, rule := range table.Rules {
			s.noteRule(table, rule)
		}
	}
	// A flag that is written indirectly may be the one that aims another such write.
	for range 2 {
		aimedAt := s.possible(s.flagsAimedAt...)
		for flag := range int32(len(game.Flags)) {
			if aimedAt.has(flag) || game.AcceptsEarlierPart {
				s.settable[flag] = true
				s.flow.store(flagCell(flag), unknown)
			}
		}
	}
	return s
}

func (s *survey) noteStart() {
	for flag := range s.game.Flags {
		s.flow.store(flagCell(int32(flag)), literal(0))
	}
	for number, object := range s.game.Objects {
		place := placeOf(int32(number))
		s.flow.store(place, literal(object.Start))
		s.flow.store(place, copyOf(strayPlace))
		s.flow.store(somePlace, copyOf(place))
	}
}

func (s *survey) noteLibrary() {
	library := &site{facts: newFacts(s.game.Places)}
	for _, e := range s.game.LibraryEffects {
		s.note(library, e)
		if e.Subject == ir.OnFlag && e.Value.From == ir.OnPlace {
			s.placeFlags = append(s.placeFlags, e.Index.Value)
		}
	}
}

func (s *survey) noteRule(table *ir.Table, rule *ir.Rule) {
	at := &site{table: table, rule: rule, facts: newFacts(s.game.Places)}
	for _, at.step = range s.steps(rule) {
		for _, e := range at.step.effects {
			s.note(at, e)
		}
		s.noteRooms(at.step)
		at.facts.pass(at.step)
	}
}

// noteRooms records what a condact takes the rooms among its operands for.
func (s *survey) noteRooms(condact step) {
	for _, operand := range condact.Operands {
		if operand.Indirect || operand.Type != ir.RoomOperand && operand.Type != ir.PlaceOperand {
			continue
		}
		isPlayers := func(e ir.Effect) bool { return e.Subject == ir.OnPlayer && e.Value == ir.Lit(operand.Value) }
		if at := slices.IndexFunc(condact.effects, isPlayers); at < 0 {
			s.stores[operand.Value] = true
		} else if condact.effects[at].Op == ir.Is {
			s.visited[operand.Value] = true
		}
	}
}

func (s *survey) note(at *site, e ir.Effect) {
	switch index := at.facts.valueOf(e.Index); {
	case e.Op.IsWrite():
		s.noteWrite(at, e, index, at.facts.written(e))
	case e.Subject == ir.OnMessage:
		if e.Value.Kind == ir.Literal && index.isCopy() {
			index = unknown
		} else if e.Value.Kind == ir.Literal {
			index.span.high += int64(e.Value.Value)
		}
		s.shown = append(s.shown, index)
	case e.Op == ir.Runs:
		s.calls[at.table] = append(s.calls[at.table], index)
	case at.rule != nil && at.step.Form.IsTest:
		s.noteTest(at, e)
	}
}

func (s *survey) noteTest(at *site, e ir.Effect) {
	c, known := cellOf(e)
	if e.Subject == ir.OnFlag && known {
		s.tests[c.index] = append(s.tests[c.index], at.step)
	}
	isSomewhere := e.Op == ir.Is && e.Value != ir.Lit(s.game.Places.Nowhere)
	switch {
	case e.Subject == ir.OnPlace && !known && isSomewhere:
		add(&at.located, e.Index)
	case e.Subject == ir.OnFlag && known && (isSomewhere || e.Op == ir.Reads) && s.holdsSomePlace(at, c):
		at.locatedCurrent = true
	}
}

// holdsSomePlace reports whether a flag has the place of an object that is only known in play.
func (s *survey) holdsSomePlace(at *site, flag cell) bool {
	return at.facts.contentOf(flag) == copyOf(somePlace) || slices.Contains(s.placeFlags, flag.index)
}

func (s *survey) noteWrite(at *site, e ir.Effect, index, stored value) {
	number, known := index.only()
	switch {
	case e.Subject == ir.OnPlayer || e.Subject == ir.OnExit:
		from, known := at.facts.contentOf(playerRoom).only()
		if !known {
			from = ir.None
		}
		s.trips = append(s.trips, trip{from, stored})
	case e.Subject == ir.OnPlace:
		s.noteMove(at, e, index, stored)
	case e.Subject != ir.OnFlag:
	case !known:
		s.flagsAimedAt = append(s.flagsAimedAt, index)
	case e.Op == ir.Changes && !stored.isCopy() && stored.span.high > math.MaxUint8:
		// Past a byte, dialects differ in what a sum is.
		s.flow.store(flagCell(number), unknown)
		// All that the library does to a timer is to count it down.
		s.settable[number] = s.settable[number] || at.rule != nil
	default:
		s.flow.store(flagCell(number), stored)
		s.settable[number] = s.settable[number] || stored != literal(0)
	}
}

// possible returns every number that some values can be.
func (s *survey) possible(values ...value) numbers {
	spans, copiesRoom := s.flow.follow(values...)
	if copiesRoom {
		spans = append(spans, span{0, int64(len(s.game.Rooms)) - 1})
	}
	return newNumbers(spans)
}
