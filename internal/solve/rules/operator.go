package rules

import (
	"slices"

	"pag/engine/ir"
)

// Phrase has the value of the word in each slot, or [ir.None].
type Phrase [ir.NumSlots]int32

// NoPhrase has no words.
var NoPhrase = Phrase{ir.None, ir.None, ir.None, ir.None, ir.None, ir.None, ir.None}

// Command is a phrase, and perhaps another in quotes.
type Command struct {
	Phrase
	Speech Phrase
	Speaks bool
}

// NoCommand has no words.
var NoCommand = Command{Phrase: NoPhrase, Speech: NoPhrase}

// Last returns the phrase that the rules see last.
func (c *Command) Last() *Phrase {
	if c.Speaks {
		return &c.Speech
	}
	return &c.Phrase
}

// Operator is a run of actions in a rule, with one way of getting there.
type Operator struct {
	Actions []*Condact
	route
	// Sender, in one of Analysis.Events, is the operator that sets this one off. It may be nil.
	Sender *Operator
}

// route is a way through the tables.
type route struct {
	// Needs are the tests on the way, and Callers the condacts that run each table on it.
	Needs, Callers []*Condact
	// Command has the words that the way calls for. The rules look at the Open slots too.
	Command Command
	Open    Slots
	// Reworded says that the way calls for two different words in one slot, so that a rule must change them between.
	Reworded bool
}

// Rule returns the rule that the operator is part of.
func (o *Operator) Rule() *Rule { return o.Actions[0].Rule }

// Effects calls visit for each effect of the operator.
func (o *Operator) Effects(visit func(*Condact, ir.Effect)) {
	(&Rule{Condacts: o.Actions}).effects(visit)
}

// Ending identifies a way for the game to end: the condact that ends it, and the one that ran its table, if any.
type Ending struct{ End, Caller *Condact }

// Endings returns the ways in which the operator may end the game.
func (o *Operator) Endings() (endings []Ending) {
	var caller *Condact
	if len(o.Callers) > 0 {
		caller = o.Callers[len(o.Callers)-1]
	}
	for _, action := range o.Actions {
		if action.Has(ir.Finishes, ir.OnNothing) {
			endings = append(endings, Ending{action, caller})
		}
	}
	return endings
}

// TestsAtOnce reports whether nothing can happen between the first of the operator's tests and the last.
func (o *Operator) TestsAtOnce() bool {
	condacts := o.Rule().Condacts
	return len(o.Callers) == 0 && !slices.ContainsFunc(condacts[:slices.Index(condacts, o.Actions[0])], acts)
}

// acts reports whether a condact does more than test.
func acts(condact *Condact) bool {
	return !condact.Form.IsTest || slices.ContainsFunc(condact.Effects, func(e ir.Effect) bool { return !IsRead(e.Op) })
}

// DeedMark returns the mark that the operator leaves as it changes the world, if it does.
func (o *Operator) DeedMark() (mark int32, ok bool) {
	for _, action := range o.Actions {
		if action.Deed {
			return action.Mark, true
		}
	}
	return 0, false
}

// maxRoutes is how many ways into one table are told apart. Any more are merged into one with no conditions, which
// keeps the work linear.
const maxRoutes = 24

// walker follows the calls between tables.
type walker struct {
	*Analysis
	running map[int32]bool
	entered map[entry]int
}

type entry struct {
	table    int32
	reworded bool
}

func (a *Analysis) findOperators() {
	w := walker{a, map[int32]bool{}, map[entry]int{}}
	for _, table := range a.Game.Tables {
		if table.Role != ir.Subroutine {
			w.enter(table.Number, route{Command: NoCommand})
		}
	}
	for _, effect := range a.Game.LibraryEffects {
		for _, table := range a.callees(effect) {
			w.enter(table, route{Command: NoCommand, Reworded: true})
		}
	}
}

func (w walker) enter(table int32, way route) {
	if w.running[table] {
		return // the way in that is being followed asks for no more than this one
	}
	key := entry{table, way.Reworded}
	if w.entered[key]++; w.entered[key] > maxRoutes+1 {
		return
	} else if w.entered[key] > maxRoutes {
		way = route{Command: NoCommand, Reworded: way.Reworded}
	}
	w.running[table] = true
	ways := []route{way}
	for _, rule := range w.tables[table] {
		for _, way := range ways {
			w.follow(rule, way)
		}
		// After a rule that parses speech, the words that match are the quoted ones.
		parses := slices.ContainsFunc(rule.Condacts, func(c *Condact) bool { return c.Has(ir.Reads, ir.OnSpeech) })
		if parses && len(ways) == 1 && !way.Command.Speaks {
			speaking := w.matching(rule, way)
			speaking.Command.Speaks, speaking.Open = true, 0
			ways = append(ways, speaking)
		}
	}
	w.running[table] = false
}

// matching returns a route with a rule's words added.
func (w walker) matching(rule *Rule, way route) route {
	if rule.Table.Verb.Node != nil {
		for slot, word := range [...]int32{ir.VerbSlot: rule.Verb, ir.NounSlot: rule.Noun} {
			if word != ir.AnyWord {
				way.require(ir.Slot(slot), word)
			}
		}
	}
	return way
}

func (r *route) require(slot ir.Slot, word int32) {
	phrase := r.Command.Last()
	r.Reworded = r.Reworded || phrase[slot] != ir.None && phrase[slot] != word
	phrase[slot] = word
}

// follow adds the operators of one rule.
func (w walker) follow(rule *Rule, way route) {
	way = w.matching(rule, way)
	var open *Operator
	for _, condact := range rule.Condacts {
		way.Open |= w.WordsRead(condact)
		if acts(condact) {
			if open == nil {
				open = &Operator{route: way}
				w.Operators = append(w.Operators, open)
			}
			w.extend(open, condact, way)
		}
		if condact.Form.IsTest {
			open, way = nil, w.passing(condact, way)
		}
	}
}

func (w walker) extend(operator *Operator, action *Condact, way route) {
	_, hasDeed := operator.DeedMark()
	operator.Actions, operator.Open = append(operator.Actions, action), way.Open
	for _, e := range action.Effects {
		if !hasDeed && w.IsDeed(e) {
			action.Deed = true
		}
		for _, table := range w.callees(e) {
			inner := way
			inner.Callers = append(slices.Clip(way.Callers), action)
			w.enter(table, inner)
		}
	}
}

// IsDeed reports whether an effect changes the world in a way worth a player's while, other than by moving them.
func (a *Analysis) IsDeed(e ir.Effect) bool {
	if e.Subject == ir.OnFlag && e.Index.Kind == ir.Literal && a.Flags[e.Index.Value].Temporary {
		return false
	}
	return e.Op.IsWrite() && e.Subject != ir.OnPlayer && a.Changes(e)
}

// passing returns a route that goes on past a test.
func (w walker) passing(test *Condact, way route) route {
	way.Needs = append(slices.Clip(way.Needs), test)
	for _, e := range test.Effects {
		if e.Subject != ir.OnWord || !IsExact(e.Op) || e.Value.Kind != ir.Literal {
			continue
		}
		if slot := ir.Slot(e.Index.Value); e.Op != ir.Is {
			way.Open |= 1 << slot
		} else if e.Value.Value != w.Game.State.NoWord {
			way.require(slot, e.Value.Value)
		}
	}
	return way
}

// Obstacles returns the rules that answer a phrase before the given rule gets its turn, each as the tests on the world
// under which it does. With no rule given, they are those that answer before the library does.
func (a *Analysis) Obstacles(table *ir.Table, before *Rule, phrase Phrase) (obstacles [][]*Condact) {
	for _, verb := range slices.Compact([]int32{phrase[ir.VerbSlot], ir.AnyWord}) {
		for _, noun := range slices.Compact([]int32{phrase[ir.NounSlot], ir.AnyWord}) {
			for _, rule := range a.byWords[heading{table.Number, verb, noun}] {
				if before != nil && rule.Number >= before.Number {
					break
				}
				if tests := a.stopsWhen(rule, phrase); len(tests) > 0 {
					obstacles = append(obstacles, tests)
				}
			}
		}
	}
	return obstacles
}

// CertainObstacles returns an operator's obstacles if it is certain that each must fail for it to run. That is so
// where the first rule that applies is the only one to run, and no rule changes the command.
func (a *Analysis) CertainObstacles(operator *Operator) [][]*Condact {
	rule := operator.Rule()
	if !a.firstRuleWins[rule.Table] || a.isDirection[rule.Noun] { // a move may pass over the rules for any noun
		return nil
	}
	return a.Obstacles(rule.Table, rule, operator.Command.Phrase)
}

// findExclusiveTables notes the tables in which each rule is some tests, then some actions, and then the end.
func (a *Analysis) findExclusiveTables() {
	a.firstRuleWins, a.isDirection = map[*ir.Table]bool{}, map[int32]bool{}
	for _, word := range a.Game.Words {
		a.isDirection[word.Value] = a.isDirection[word.Value] || word.ActsAsVerb
	}
	for _, table := range a.Game.Tables {
		a.firstRuleWins[table] = table.Role == ir.Responses && table.Matching.Node == nil && len(table.Points) == 0
	}
	for _, rule := range a.Rules {
		for i, condact := range rule.Condacts {
			lateTest := i > 0 && condact.Form.IsTest && !rule.Condacts[i-1].Form.IsTest
			if !rule.Final || lateTest || condact.Touches(ir.OnWord) || condact.Touches(ir.OnTable) {
				a.firstRuleWins[rule.Table] = false
			}
		}
	}
}

// Answers reports whether some rule of a table has exactly this verb and noun.
func (a *Analysis) Answers(table *ir.Table, verb, noun int32) bool {
	return len(a.byWords[heading{table.Number, verb, noun}]) > 0
}

// stopsWhen returns the tests under which a rule is sure to end its table for a phrase, or nil if that is not known.
func (a *Analysis) stopsWhen(rule *Rule, phrase Phrase) (tests []*Condact) {
	for _, condact := range rule.Condacts {
		switch {
		case condact.Test != nil:
			tests = append(tests, condact)
		case condact.Form.IsTest && !a.holdsFor(condact, phrase):
			return nil
		case condact.Has(ir.Stops, ir.OnNothing):
			return tests
		}
	}
	if !rule.Final {
		return nil
	}
	return tests
}

// holdsFor reports whether a test is about the words of a phrase alone, and holds.
func (a *Analysis) holdsFor(test *Condact, phrase Phrase) bool {
	return !slices.ContainsFunc(test.Effects, func(e ir.Effect) bool {
		if e.Subject != ir.OnWord || !IsExact(e.Op) || e.Value.Kind != ir.Literal {
			return true
		}
		word := phrase[e.Index.Value]
		if word == ir.None {
			word = a.Game.State.NoWord
		}
		return !Compare(e.Op, word, e.Value.Value)
	})
}
