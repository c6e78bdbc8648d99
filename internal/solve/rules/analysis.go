// Package rules digests a game's rule tables for the solver. It reads only what condacts declare.
//
// [Analyse] answers three questions. Which flags can affect the outcome, and so belong in a position? What can the
// rules do, under which conditions and for which command: the [Operator]s? And which condacts must the engine watch,
// so that a search can tell from a turn's marks what was done and which words were looked at?
package rules

import (
	"cmp"
	"slices"

	"pag/engine"
	"pag/engine/ir"
)

// Analysis is what is known of a game before play. Nothing changes it once it is made.
type Analysis struct {
	Game *ir.Game
	// Program marks each condact of Watched with its index there.
	Program *engine.Program
	Watched []*Condact
	Rules   []*Rule
	Flags   []Flag
	// Operators is all that the rules can do.
	Operators []*Operator
	// Events is a tidier list, which may leave something out. One that another sets off has the conditions of both.
	Events []*Operator
	Goal   Goal
	// Chancy says that some rule rolls the dice, and Restores that the story itself can go back to a saved position.
	Chancy, Restores bool
	// FixedDice says that they always roll the same, so that a test of them is like one of the world.
	FixedDice bool
	// Timed says that the game can change while the player types nothing.
	Timed bool

	tables  map[int32][]*Rule
	byWords map[heading][]*Rule
	of      map[*ir.Condact]*Condact
	// firstRuleWins has the tables in which only one rule ever acts, and isDirection the nouns that are moves.
	firstRuleWins map[*ir.Table]bool
	isDirection   map[int32]bool
}

// heading is a table and the words of a rule in it.
type heading struct{ table, verb, noun int32 }

func (r *Rule) heading() heading { return heading{r.Table.Number, r.Verb, r.Noun} }

// Rule is a rule with what is known of it.
type Rule struct {
	*ir.Rule
	Table    *ir.Table
	Condacts []*Condact
	// Number is its index in Analysis.Rules.
	Number int
	// Matters says that play can go differently if it runs. One that only prints in passing does not.
	Matters bool
	// Ambient says that no response leads to it: it runs of its own accord.
	Ambient bool
	// Saves says that it is just the player's command to save or load.
	Saves bool
}

// Condact is a condact with its effects worked out.
type Condact struct {
	*ir.Condact
	Rule    *Rule
	Effects []ir.Effect
	// Mark is its index in Analysis.Watched, or -1.
	Mark int32
	// Deed says that it is the first of a run of actions that changes the world, other than by moving the player.
	Deed bool
	// Test is set for a condition that depends on the world alone, and so can be tried at a prompt.
	Test func(*engine.Machine) bool
	// Odds is about how often a test of the dice passes, from 0 to 1.
	Odds float64
}

// Has reports whether the condact declares an effect of that kind.
func (c *Condact) Has(op ir.Op, subject ir.Subject) bool {
	return slices.ContainsFunc(c.Effects, func(e ir.Effect) bool { return e.Op == op && e.Subject == subject })
}

// Touches reports whether the condact has any effect on a subject.
func (c *Condact) Touches(subject ir.Subject) bool {
	return slices.ContainsFunc(c.Effects, func(e ir.Effect) bool { return e.Subject == subject })
}

// Indirect reports whether one of the condact's operands comes from a flag.
func (c *Condact) Indirect() bool {
	return slices.ContainsFunc(c.Operands, func(o ir.Operand) bool { return o.Indirect })
}

// IsExact reports whether an op is a comparison with a value.
func IsExact(op ir.Op) bool { return op <= ir.AtMost }

// IsRead reports whether an op makes what happens depend on its subject.
func IsRead(op ir.Op) bool { return op <= ir.Reads }

// MovesPlayer reports whether an effect can change the player's room.
func MovesPlayer(e ir.Effect) bool { return e.Subject == ir.OnPlayer && e.Op.IsWrite() }

// Compare reports whether a subject that holds value passes an exact op.
func Compare(op ir.Op, value, with int32) bool {
	switch op {
	case ir.Is:
		return value == with
	case ir.IsNot:
		return value != with
	case ir.IsAbove:
		return value > with
	case ir.IsBelow:
		return value < with
	case ir.AtLeast:
		return value >= with
	default:
		return value <= with
	}
}

// Analyse digests a game. The goal is some conditions, or else a text, or else winning.
func Analyse(game *ir.Game, conditions []ir.Condact, text string, play engine.Options) (*Analysis, error) {
	dice := play.Dice
	a := &Analysis{
		Game: game, FixedDice: dice == ir.DiceLow || dice == ir.DiceHigh, Flags: make([]Flag, len(game.Flags)),
		tables: map[int32][]*Rule{}, byWords: map[heading][]*Rule{}, of: map[*ir.Condact]*Condact{},
	}
	a.readTables()
	if err := a.setGoal(conditions, text, cmp.Or(play.Name, engine.DefaultName)); err != nil {
		return nil, err
	}
	a.findAmbient()
	a.findSaves()
	a.findWhatMatters()
	a.classifyFlags()
	a.findOperators()
	a.findEvents()
	a.findExclusiveTables()
	a.compile(dice)
	return a, nil
}

// Of returns what is known of a condact in the game's tables.
func (a *Analysis) Of(condact *ir.Condact) *Condact { return a.of[condact] }

func (a *Analysis) readTables() {
	for _, table := range a.Game.Tables {
		for _, source := range table.Rules {
			rule := &Rule{Rule: source, Table: table, Number: len(a.Rules), Ambient: true}
			for i := range source.Condacts {
				condact := a.newCondact(&source.Condacts[i], rule)
				rule.Condacts, a.of[condact.Condact] = append(rule.Condacts, condact), condact
			}
			words := rule.heading()
			a.Rules, a.byWords[words] = append(a.Rules, rule), append(a.byWords[words], rule)
			a.tables[table.Number] = append(a.tables[table.Number], rule)
		}
	}
}

func (a *Analysis) newCondact(source *ir.Condact, rule *Rule) *Condact {
	return &Condact{Condact: source, Rule: rule, Effects: a.Game.Effects(source), Mark: -1}
}

// effects calls visit for each effect of a rule, in order.
func (r *Rule) effects(visit func(*Condact, ir.Effect)) {
	for _, condact := range r.Condacts {
		for _, effect := range condact.Effects {
			visit(condact, effect)
		}
	}
}

// Has reports whether some effect of a rule is of a kind.
func (r *Rule) Has(isOfKind func(ir.Effect) bool) bool {
	return slices.ContainsFunc(r.Condacts, func(c *Condact) bool { return slices.ContainsFunc(c.Effects, isOfKind) })
}

// callees returns the tables that an effect may run.
func (a *Analysis) callees(effect ir.Effect) []int32 {
	if effect.Op != ir.Runs {
		return nil
	}
	if effect.Index.Kind == ir.Literal {
		return []int32{effect.Index.Value}
	}
	numbers := make([]int32, len(a.Game.Tables))
	for i, table := range a.Game.Tables {
		numbers[i] = table.Number
	}
	return numbers
}

// rulesFrom calls visit for each rule that the tables of a role can lead to.
func (a *Analysis) rulesFrom(role ir.Role, visit func(*Rule)) {
	seen := map[int32]bool{}
	var enter func(table int32)
	enter = func(table int32) {
		if seen[table] {
			return
		}
		seen[table] = true
		for _, rule := range a.tables[table] {
			visit(rule)
			rule.effects(func(_ *Condact, effect ir.Effect) {
				for _, callee := range a.callees(effect) {
					enter(callee)
				}
			})
		}
	}
	for _, table := range a.Game.Tables {
		if table.Role == role {
			enter(table.Number)
		}
	}
}

func (a *Analysis) findAmbient() {
	a.rulesFrom(ir.Responses, func(rule *Rule) { rule.Ambient = false })
	for _, rule := range a.Rules {
		a.Chancy = a.Chancy || rule.Has(func(e ir.Effect) bool { return e.Subject == ir.OnDice })
	}
}

// inWorld reports whether a subject is part of the story so far.
func inWorld(subject ir.Subject) bool {
	return subject >= ir.OnFlag && subject <= ir.OnExit || subject == ir.OnLight
}

// compile chooses the condacts to watch, and makes the program and the tests.
func (a *Analysis) compile(dice ir.DiceMode) {
	marks := map[*ir.Condact]int32{}
	for _, rule := range a.Rules {
		for _, condact := range rule.Condacts {
			// A rule for a noun and a direction, or any verb, may fire only in the second phrase of a line.
			isOdd := rule.Noun != ir.AnyWord && (rule.Verb == ir.AnyWord || a.isDirection[rule.Verb]) && acts(condact)
			if condact.Deed || isOdd || slices.ContainsFunc(condact.Effects, a.isWatched) {
				condact.Mark = int32(len(a.Watched))
				marks[condact.Condact], a.Watched = condact.Mark, append(a.Watched, condact)
			}
		}
	}
	a.Program = engine.CompileWatched(a.Game, marks)
	for _, rule := range a.Rules {
		a.makeTests(rule.Condacts)
	}
	a.makeTests(a.Goal.Conditions)
	m := engine.New(a.Program, nil, engine.Options{Dice: dice})
	for _, condact := range a.Watched {
		if isChance(condact) {
			const rolls = 64
			passes := a.Program.Tester([]ir.Condact{*condact.Condact})
			for range rolls {
				if passes(m) {
					condact.Odds += 1.0 / rolls
				}
			}
		}
	}
}

// isChance reports whether a condact is a test of the dice alone.
func isChance(condact *Condact) bool {
	return condact.Form.IsTest && len(condact.Effects) == 1 && condact.Has(ir.Reads, ir.OnDice)
}

func (a *Analysis) isWatched(effect ir.Effect) bool {
	switch effect.Subject {
	case ir.OnWord, ir.OnDice, ir.OnHost, ir.OnSaved:
		return true
	case ir.OnSpeech:
		return effect.Op == ir.Reads
	case ir.OnPlayer:
		return effect.Op.IsWrite()
	case ir.OnFlag:
		return a.IsLookedAt(effect) && (effect.Index.Kind != ir.Literal || a.Flags[effect.Index.Value].Parsed)
	default:
		return effect.Op == ir.Finishes
	}
}

func (a *Analysis) makeTests(condacts []*Condact) {
	for _, condact := range condacts {
		isSteady := isPure(condact) && !slices.ContainsFunc(condact.Effects, a.readsTemporary)
		if isSteady || a.FixedDice && isChance(condact) {
			condact.Test = a.Program.Tester([]ir.Condact{*condact.Condact})
		}
	}
}

// isPure reports whether a condact is a test that only looks at the world.
func isPure(condact *Condact) bool {
	return condact.Form.IsTest &&
		!slices.ContainsFunc(condact.Effects, func(e ir.Effect) bool { return !IsRead(e.Op) || !inWorld(e.Subject) })
}

func (a *Analysis) readsTemporary(effect ir.Effect) bool {
	return effect.Subject == ir.OnFlag && (effect.Index.Kind != ir.Literal || a.Flags[effect.Index.Value].Temporary)
}
