package relax

import (
	"cmp"
	"slices"

	"pag/engine/ir"
	"pag/internal/solve/phrase"
	"pag/internal/solve/rules"
)

// builder makes a graph backwards from the goal, so that it has only what the goal may depend on.
type builder struct {
	*Graph
	game  *ir.Game
	words *phrase.Vocabulary
	// strict says that the graph is a bound, and heeds that it allows for the rules that refuse a command.
	strict, heeds bool

	links map[id][]id
	facts map[factKey]id
	// writes has what can change each subject. Those whose index is not known are under the index None.
	writes map[target][]write
	// entrances has the exits that lead to each room.
	entrances [][]entrance
	// hazards has the tests of each hazard to a room, or to an object.
	hazards map[target][][]*rules.Condact
	// pending fills in the achievers of facts. Putting that off keeps the stack shallow.
	pending []func()
}

type factKey struct {
	kind     factKind
	a, b     int32
	condact  *rules.Condact
	operator *rules.Operator
	// op is the comparison of a test, and fails says that the test is to fail.
	op    ir.Op
	fails bool
}

type factKind uint8

const (
	inRoom factKind = iota
	safe
	atSpot
	inReach
	placeIs
	placeIsNot
	tested
	runs
)

type target struct {
	subject ir.Subject
	index   int32
}

// write is an effect of an operator, or of the library if that is nil.
type write struct {
	ir.Effect
	operator *rules.Operator
	condact  *rules.Condact
}

type entrance struct{ from, direction int32 }

// Guides returns the graphs that steer a search to the goal, or to an ending if one is given. The first allows for
// the most that can go wrong, and so is likeliest to see no way where there is one. There are none if the rules give
// no clue.
func Guides(analysis *rules.Analysis, words *phrase.Vocabulary, ending rules.Ending) (guides []*Graph) {
	for _, outlook := range []outlook{wary, heedful, carefree} {
		if guide := build(analysis, words, outlook, func(b *builder) id { return b.wanted(ending) }); guide != nil {
			guides = append(guides, guide)
		}
	}
	return guides
}

// Errand returns the graph that steers a search to any of some events, or nil.
func Errand(analysis *rules.Analysis, words *phrase.Vocabulary, events []*rules.Operator) *Graph {
	return build(analysis, words, wary, func(b *builder) id {
		var ways []id
		for _, event := range events {
			ways = append(ways, b.action(event, ir.None))
		}
		return b.either(nil, ways...)
	})
}

// Bound returns the graph that proves the goal, or an ending if one is given, to be out of reach. It is nil if the game
// does something that the graph cannot allow for.
func Bound(analysis *rules.Analysis, words *phrase.Vocabulary, ending rules.Ending) *Graph {
	if analysis.Restores || analysis.Goal.Text != "" && analysis.Goal.Certain == nil {
		return nil
	}
	return build(analysis, words, strict, func(b *builder) id { return b.wanted(ending) })
}

// outlook is what a graph assumes.
type outlook uint8

const (
	strict   outlook = iota // nothing that is not certain
	wary                    // that hazards, and rules that refuse a command, must be got round
	heedful                 // that only those rules must
	carefree                // that neither must
)

func build(analysis *rules.Analysis, words *phrase.Vocabulary, assumes outlook, goal func(*builder) id) *Graph {
	game := analysis.Game
	b := &builder{
		Graph: &Graph{analysis: analysis, spots: make([]id, len(game.Rooms))}, game: game, words: words,
		strict: assumes == strict, heeds: assumes != carefree,
		links: map[id][]id{}, facts: map[factKey]id{}, writes: map[target][]write{},
		entrances: make([][]entrance, len(game.Rooms)), hazards: map[target][][]*rules.Condact{},
	}
	b.newFact(func(*view) bool { return true })
	b.newFact(nil)
	if b.index(); assumes == wary {
		b.findHazards()
	}
	if b.goal = goal(b); b.goal == always || b.goal == never && !b.strict {
		return nil
	}
	for room := range b.spots {
		b.spots[room] = b.spot(int32(room))
	}
	for len(b.pending) > 0 {
		next := b.pending[0]
		b.pending = b.pending[1:]
		next()
	}
	for from := range id(len(b.nodes)) {
		b.feedsFrom, b.feeds = append(b.feedsFrom, id(len(b.feeds))), append(b.feeds, b.links[from]...)
	}
	b.feedsFrom = append(b.feedsFrom, id(len(b.feeds)))
	b.roomAt = slices.Repeat([]int32{-1}, len(b.nodes))
	for room, spot := range b.spots {
		b.roomAt[spot] = int32(room)
	}
	return b.Graph
}

func (b *builder) index() {
	add := func(w write) {
		key := target{w.Subject, ir.None}
		if w.Index.Kind == ir.Literal && w.Subject != ir.OnExit {
			key.index = w.Index.Value
		}
		if w.Op.IsWrite() {
			b.writes[key] = append(b.writes[key], w)
		}
	}
	for _, effect := range b.game.LibraryEffects {
		// The library's literal values for flags are those that they start with.
		if effect.Subject != ir.OnFlag || effect.Op != ir.Sets || effect.Value.Kind != ir.Literal {
			add(write{Effect: effect})
		}
	}
	for _, operator := range b.operators() {
		operator.Effects(func(condact *rules.Condact, effect ir.Effect) { add(write{effect, operator, condact}) })
	}
	for from, room := range b.game.Rooms {
		for _, exit := range room.Exits {
			if b.isRoom(exit.To) {
				b.entrances[exit.To] = append(b.entrances[exit.To], entrance{int32(from), exit.Direction})
			}
		}
	}
}

func (b *builder) operators() []*rules.Operator {
	if b.strict {
		return b.analysis.Operators
	}
	return b.analysis.Events
}

func (b *builder) isRoom(place int32) bool { return uint32(place) < uint32(len(b.game.Rooms)) }

func (b *builder) newFact(holds func(*view) bool) id {
	fact := id(len(b.nodes))
	if b.nodes = append(b.nodes, node{holds: holds}); holds != nil {
		b.tested = append(b.tested, fact)
	}
	return fact
}

// fact returns the node for a key. The first time, it makes it, and achievers will say what else makes it true.
func (b *builder) fact(key factKey, holds func(*view) bool, achievers func() []id) id {
	fact, made := b.facts[key]
	if !made {
		fact = b.newFact(holds)
		b.facts[key] = fact
		b.pending = append(b.pending, func() { b.link(fact, achievers()) })
	}
	return fact
}

func (b *builder) link(to id, from []id) {
	for _, source := range from {
		if source != never {
			b.links[source] = append(b.links[source], to)
		}
	}
}

// either returns a node that holds once any of some nodes does, or from the start if holds says so.
func (b *builder) either(holds func(*view) bool, options ...id) id {
	options = slices.DeleteFunc(options, func(option id) bool { return option == never })
	switch {
	case slices.Contains(options, always):
		return always
	case holds == nil && len(options) == 0:
		return never
	case holds == nil && len(options) == 1:
		return options[0]
	}
	fact := b.newFact(holds)
	b.link(fact, options)
	return fact
}

// all returns a node that holds, at a cost, once all of some nodes do.
func (b *builder) all(cost int32, needs ...id) id {
	slices.Sort(needs)
	if needs = slices.Compact(needs); len(needs) > 1 && needs[0] == always {
		needs = needs[1:]
	} else if len(needs) == 0 {
		needs = []id{always}
	}
	switch {
	case slices.Contains(needs, never):
		return never
	case cost == 0 && len(needs) == 1:
		return needs[0]
	}
	b.nodes = append(b.nodes, node{needs: needs, cost: cost})
	b.link(id(len(b.nodes)-1), needs)
	return id(len(b.nodes) - 1)
}

// wanted returns the node for the goal.
func (b *builder) wanted(ending rules.Ending) id {
	goal := &b.analysis.Goal
	if goal.Conditions != nil {
		return b.all(0, b.conditions(goal.Conditions, b.sceneOf(goal.Conditions, ir.None), nil)...)
	}
	if goal.Text != "" {
		if way := b.printing(); way != never || b.strict {
			return way
		}
	}
	var ways []id
	for _, operator := range b.operators() {
		for _, how := range operator.Endings() {
			wins := slices.Contains(how.End.Effects, ir.Effect{Op: ir.Finishes, Value: ir.Lit(ir.Won)})
			// With no better clue, a goal's text is taken to come with an ending that the player does not ask for.
			wins = wins || goal.Text != "" && !goal.Winnable && !asks(operator)
			// The ways into a table that is called from many places are merged, and then its caller is not known.
			if wins || how.End == ending.End && (how.Caller == ending.Caller || how.Caller == nil) {
				ways = append(ways, b.all(0, append(b.treasuresStored(how.End), b.action(operator, ir.None))...))
			}
		}
	}
	return b.either(nil, ways...)
}

func asks(operator *rules.Operator) bool {
	return slices.ContainsFunc(operator.Rule().Condacts, func(c *rules.Condact) bool {
		return c.Touches(ir.OnHost) && !c.Has(ir.Finishes, ir.OnNothing)
	})
}

// printing returns the node for the goal's text being printed.
func (b *builder) printing() id {
	sources := b.analysis.Goal.Likely
	if b.strict {
		sources = b.analysis.Goal.Certain
	}
	var ways []id
	operators, library := b.operators(), rules.Condact{Effects: b.game.LibraryEffects}
	for _, source := range sources {
		quotable := source.Subject == ir.OnPlayer && library.Has(ir.Shows, ir.OnPlayer) // from another room
		if b.strict && (quotable || library.Prints(source)) {
			return always
		}
		if source.Subject == ir.OnPlayer {
			ways = append(ways, b.room(source.Number))
		}
		for _, operator := range operators {
			// A condact that picks its message at run time is no clue.
			prints := func(c *rules.Condact) bool { return c.Prints(source) && (b.strict || !c.Indirect()) }
			if slices.ContainsFunc(operator.Actions, prints) {
				ways = append(ways, b.action(operator, ir.None))
			}
		}
	}
	return b.either(nil, ways...)
}

// treasuresStored returns what a condact that wins by the score needs: each treasure that it counts, in the treasury.
func (b *builder) treasuresStored(end *rules.Condact) (needs []id) {
	var treasures []int32
	for _, e := range end.Effects {
		if e.Op == ir.Reads && e.Subject == ir.OnPlace && e.Index.Kind == ir.Literal && b.game.Treasury != ir.None {
			treasures = append(treasures, e.Index.Value)
		}
	}
	if len(treasures) == 0 || b.strict && !b.needsAll(treasures) {
		return nil
	}
	for _, treasure := range treasures {
		needs = append(needs, b.placeIs(treasure, b.game.Treasury))
	}
	return needs
}

// action returns the node for an operator running. object is the one that the player names, if that is known.
func (b *builder) action(operator *rules.Operator, object int32) id {
	if b.strict {
		object = ir.None
	}
	words := *operator.Command.Last()
	if object != ir.None {
		noun := b.game.Objects[object].Noun
		if noun == ir.None || words[ir.NounSlot] != ir.None && words[ir.NounSlot] != noun {
			return never
		}
		words[ir.NounSlot] = noun
	}
	return b.fact(factKey{kind: runs, a: object, operator: operator}, nil, func() []id {
		s := b.sceneOf(operator.Needs, object)
		if s.risky = operator.Rule().Ambient; b.strict && !operator.TestsAtOnce() {
			s.room = ir.None // the player may move between one test and the next
		}
		return []id{b.all(b.costOf(operator), b.conditions(operator.Needs, s, b.obstacles(operator, words))...)}
	})
}

// obstacles returns the tests of the rules that can answer a phrase before an operator's rule does.
func (b *builder) obstacles(operator *rules.Operator, words rules.Phrase) (obstacles [][]*rules.Condact) {
	if b.strict {
		return b.analysis.CertainObstacles(operator)
	}
	if first := cmp.Or(operator.Sender, operator); b.heeds {
		for _, step := range append(slices.Clip(first.Callers), first.Actions[0]) {
			obstacles = append(obstacles, b.analysis.Obstacles(step.Rule.Table, step.Rule, words)...)
		}
	}
	return obstacles
}

// costOf returns 0 for an operator that only moves the player, and otherwise 1.
func (b *builder) costOf(operator *rules.Operator) int32 {
	var moves, acts bool
	operator.Effects(func(_ *rules.Condact, e ir.Effect) {
		moves, acts = moves || rules.MovesPlayer(e), acts || b.analysis.IsDeed(e)
	})
	if moves && !acts {
		return 0
	}
	return 1
}

// doing returns the node for a write being made.
func (b *builder) doing(w write, object int32) id {
	if w.operator == nil {
		return always
	}
	return b.action(w.operator, object)
}

// achievers returns the nodes for the precise writes, and for the vague ones too if the graph is strict or there is no
// other.
func (b *builder) achievers(precise []id, vague []write) []id {
	if b.strict || len(precise) == 0 {
		for _, w := range vague {
			precise = append(precise, b.doing(w, ir.None))
		}
	}
	return precise
}
