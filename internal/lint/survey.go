package lint

import (
	"slices"

	"pag/engine/ir"
)

// survey is all that a game's rules and its run-time library are able to do.
type survey struct {
	game *ir.Game
	// steps has each rule's condacts.
	steps map[*ir.Rule][]step
	flow  flow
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

// move is a change of an object's place, which happens only if the object has already been as needs says.
type move struct {
	object, to value
	needs      fate
}

// site is where an effect happens. The library's have no table, rule or condact.
type site struct {
	table *ir.Table
	rule  *ir.Rule
	step  step
	facts *facts
	// atHand says that the rule has looked at the place of an object that it does not name.
	atHand bool
}

func newSurvey(game *ir.Game) *survey {
	s := &survey{
		game: game, steps: map[*ir.Rule][]step{}, flow: flow{}, calls: map[*ir.Table][]value{},
		settable: map[int32]bool{}, tests: map[int32][]step{}, visited: map[int32]bool{}, stores: map[int32]bool{},
	}
	s.noteStart()
	library := &site{facts: newFacts(game)}
	for _, e := range game.LibraryEffects {
		s.note(library, e)
	}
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
		s.flow[place] = []value{literal(object.Start), copyOf(strayPlace)}
		s.flow.store(somePlace, copyOf(place))
	}
}

func (s *survey) noteRule(table *ir.Table, rule *ir.Rule) {
	at, steps := &site{table: table, rule: rule, facts: newFacts(s.game)}, make([]step, len(rule.Condacts))
	for i := range rule.Condacts {
		at.step = step{&rule.Condacts[i], s.game.Effects(&rule.Condacts[i])}
		for _, e := range at.step.effects {
			s.note(at, e)
		}
		s.noteRooms(at.step)
		at.facts.pass(at.step)
		steps[i] = at.step
	}
	s.steps[rule] = steps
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
	index := at.facts.valueOf(e.Index)
	switch {
	case isWrite(e.Op):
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
	if e.Subject == ir.OnPlace && !known || e.Subject == ir.OnFlag && known && s.holdsSomePlace(at, c) {
		at.atHand = true
	}
}

// holdsSomePlace reports whether the library keeps the place of the current object in a flag.
func (s *survey) holdsSomePlace(at *site, flag cell) bool {
	// The library's own writes follow the flag's start.
	first := s.flow[flag][:min(len(s.flow[flag]), 2)]
	return at.facts.contentOf(flag) == copyOf(somePlace) || slices.Contains(first, copyOf(somePlace))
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
	case e.Op == ir.Changes && !stored.isCopy():
		s.flow.store(flagCell(number), unknown)
		// All that the library does to a timer is to count it down.
		s.settable[number] = s.settable[number] || at.rule != nil
	default:
		s.flow.store(flagCell(number), stored)
		s.settable[number] = s.settable[number] || stored != literal(0)
	}
}

func (s *survey) noteMove(at *site, e ir.Effect, object, to value) {
	number, known := object.only()
	if known {
		s.flow.store(placeOf(number), to)
	} else {
		s.flow.store(strayPlace, to)
	}
	switch {
	case known:
		s.moves = append(s.moves, move{object, to, s.needs(at, e, number)})
	case e.Index.Kind == ir.NamedThing || at.atHand || isHandling(at.step, e):
		// The object is one that has appeared already.
	case e.Index.From == ir.OnFlag && s.game.Flags[e.Index.Value].Use == ir.PhraseFlag:
		// It is the object that the player named, wherever that is. A rule for any command is taken to be the rest of
		// another, which has chosen the object: the body of a DOALL, say.
		if at.rule.Verb != ir.AnyWord || at.rule.Noun != ir.AnyWord {
			s.moves = append(s.moves, move{object: nounOf(at.rule), to: to})
		}
	default:
		s.moves = append(s.moves, move{object: object, to: to})
	}
}

// nounOf stands for the objects that a rule's noun can name.
func nounOf(rule *ir.Rule) value { return copyOf(cell{ir.OnWord, rule.Noun}) }

// isHandling reports whether a move is one like GET or DROP, which looks at where the object is and may refuse.
func isHandling(condact step, e ir.Effect) bool {
	return e.Op == ir.MaySet && slices.Contains(condact.effects, ir.Effect{Op: ir.Reads, Subject: ir.OnPlace, Index: e.Index})
}

// needs returns what must have become of an object for a move of it to happen.
func (s *survey) needs(at *site, e ir.Effect, object int32) fate {
	is := func(term ir.Term) bool { return at.facts.prove(claim{cell: placeOf(object), op: ir.Is, term: term}) }
	inHand := ir.Lit(s.game.Places.Carried)
	switch {
	case is(inHand) || isHandling(at.step, e) && e.Value != inHand:
		return carried
	case is(ir.Term{Kind: ir.NearPlace}):
		return reached
	case isHandling(at.step, e) || at.facts.prove(claim{cell: placeOf(object), op: ir.IsNot, term: ir.Lit(s.game.Places.Nowhere)}):
		return appeared
	}
	return 0
}

// possible returns every number that some values can be.
func (s *survey) possible(values ...value) numbers {
	spans, copiesRoom := s.flow.follow(values...)
	if copiesRoom {
		spans = append(spans, span{0, int64(len(s.game.Rooms)) - 1})
	}
	return newNumbers(spans)
}
