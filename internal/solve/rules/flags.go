package rules

import (
	"slices"

	"pag/engine/ir"
)

// Flag is what is known of a flag.
type Flag struct {
	// Matters says that its value can affect the outcome.
	Matters bool
	// Lasts says that it matters, and that its value at a prompt may be read before it is overwritten. Only those
	// that last tell one position from another.
	Lasts bool
	// Parsed says that the library sets it from the words of each command.
	Parsed bool

	// The rest are guesses, for guiding a search and never for a proof.

	// Temporary says that its value at a prompt tells nothing about the next turn.
	Temporary bool
	// Words has the slots of the command that rules work its value out from.
	Words Slots
	// Ticks says that it counts by itself, and Follows that rules copy the player's room to it.
	Ticks, Follows bool
	// Limits are the values that the rules compare it with, in order.
	Limits []int32
	// Opaque says that some rule reads it other than by such a comparison.
	Opaque bool
}

// Slots is a set of the slots of a command.
type Slots uint8

// Has reports whether a slot is in the set.
func (s Slots) Has(slot ir.Slot) bool { return s>>slot&1 != 0 }

// naming is the slots that name an object.
const naming Slots = 1<<ir.NounSlot | 1<<ir.AdjectiveSlot

// slicer works backwards from the goal: a rule matters if it writes a flag that does, and then so does all it reads.
type slicer struct {
	*Analysis
	writers [][]*Rule
	kept    []bool // by rule: what it reads is known to matter
}

func (a *Analysis) findWhatMatters() {
	s := slicer{a, make([][]*Rule, len(a.Flags)), make([]bool, len(a.Rules))}
	for _, rule := range a.Rules {
		rule.effects(func(_ *Condact, e ir.Effect) {
			if e.Subject == ir.OnFlag && e.Op.IsWrite() && e.Index.Kind == ir.Literal {
				s.writers[e.Index.Value] = append(s.writers[e.Index.Value], rule)
			}
		})
	}
	for number, flag := range a.Game.Flags {
		// A text that is put together at run time may show any of the library's flags.
		if flag.Use == ir.SystemFlag || a.Goal.Composed && (flag.Use == ir.DisplayFlag || flag.Use == ir.PhraseFlag) {
			s.needFlag(number)
		}
	}
	for _, condition := range a.Goal.Conditions {
		s.needReads(condition)
	}
	// Where printing can run a table, no rule is idle.
	all := a.Goal.Text != "" ||
		slices.ContainsFunc(a.Game.LibraryEffects, func(e ir.Effect) bool { return e.Op == ir.Runs })
	for _, rule := range a.Rules {
		switch {
		case all || steers(rule):
			s.needRule(rule)
		case slices.ContainsFunc(rule.Condacts, func(c *Condact) bool { return c.Touches(ir.OnDice) }):
			s.keep(rule) // whether it rolls decides what the next roll from a seed is
		}
	}
	a.Timed = a.Game.Entries.Timeout != nil
	a.rulesFrom(ir.Interrupt, func(rule *Rule) { a.Timed = a.Timed || rule.Has(a.Changes) })
}

// steers reports whether a rule matters whatever flags it writes. Any response does: it may keep the library from
// obeying the command.
func steers(rule *Rule) bool {
	return !rule.Ambient || rule.Final || rule.Has(func(e ir.Effect) bool {
		return e.Op >= ir.Runs || e.Subject == ir.OnHost || e.Subject == ir.OnSaved ||
			e.Op.IsWrite() && (e.Subject != ir.OnFlag || e.Index.Kind != ir.Literal)
	})
}

func (s slicer) needRule(rule *Rule) {
	rule.Matters = true
	s.keep(rule)
}

func (s slicer) keep(rule *Rule) {
	if !s.kept[rule.Number] {
		s.kept[rule.Number] = true
		for _, condact := range rule.Condacts {
			s.needReads(condact)
		}
	}
}

func (s slicer) needReads(condact *Condact) {
	for _, e := range condact.Effects {
		if e.Subject == ir.OnFlag && s.IsLookedAt(e) {
			s.eachFlag(e.Index, s.needFlag)
		}
	}
}

// IsLookedAt reports whether the outcome may depend on what an effect finds in its subject.
func (a *Analysis) IsLookedAt(e ir.Effect) bool {
	return IsRead(e.Op) || e.Op == ir.Shows && a.Goal.Composed
}

func (s slicer) needFlag(number int) {
	if s.Flags[number].Matters {
		return
	}
	s.Flags[number].Matters = true
	for _, rule := range s.writers[number] {
		s.needRule(rule)
	}
	if s.Game.Flags[number].Use == ir.CounterFlag { // one carries into another
		for other, flag := range s.Game.Flags {
			if flag.Use == ir.CounterFlag {
				s.needFlag(other)
			}
		}
	}
}

// eachFlag calls visit for each flag that an index may stand for.
func (a *Analysis) eachFlag(index ir.Term, visit func(number int)) {
	if index.Kind == ir.Literal {
		visit(int(index.Value))
		return
	}
	for number := range a.Flags {
		visit(number)
	}
}

// Changes reports whether an effect can end the game, or change something in the world that lasts and matters.
func (a *Analysis) Changes(e ir.Effect) bool {
	if e.Subject == ir.OnFlag && e.Index.Kind == ir.Literal {
		return e.Op.IsWrite() && a.Flags[e.Index.Value].Lasts
	}
	return e.Op == ir.Finishes || e.Op.IsWrite() && inWorld(e.Subject)
}

func (a *Analysis) classifyFlags() {
	for _, e := range a.Game.LibraryEffects {
		if e.Subject == ir.OnFlag && e.Index.Kind == ir.Literal && e.Op.IsWrite() {
			a.Flags[e.Index.Value].Parsed = a.Flags[e.Index.Value].Parsed || a.isParsed(e)
		}
	}
	for _, rule := range a.Rules {
		a.findLasting(rule)
	}
	for number, flag := range a.Game.Flags {
		known := &a.Flags[number]
		switch flag.Use {
		case ir.PhraseFlag:
			known.Words, known.Temporary = naming, true
			known.Lasts = (known.Lasts || a.Goal.Composed) && !known.Parsed
		case ir.PronounFlag, ir.DisplayFlag:
			known.Temporary, known.Lasts = true, known.Lasts || flag.Use == ir.DisplayFlag && a.Goal.Composed
		case ir.TimerFlag, ir.CounterFlag:
			known.Ticks, known.Lasts = true, known.Matters
		case ir.SystemFlag:
			known.Lasts = true
		}
	}
	const passes = 2 // enough to follow a word through a flag into another
	for range passes {
		for _, rule := range a.Rules {
			rule.effects(a.noteUse)
		}
	}
	for number := range a.Flags {
		known := &a.Flags[number]
		known.Lasts = known.Lasts && known.Matters && !a.isWord(number)
		known.Temporary = known.Temporary || !known.Lasts || known.Words != 0
	}
	for _, condition := range a.Goal.Conditions {
		for _, e := range condition.Effects {
			a.noteUse(condition, e)
			if e.Subject == ir.OnFlag {
				a.eachFlag(e.Index, func(number int) { a.Flags[number].Lasts, a.Flags[number].Temporary = true, false })
			}
		}
	}
	for number := range a.Flags {
		slices.Sort(a.Flags[number].Limits)
		a.Flags[number].Limits = slices.Compact(a.Flags[number].Limits)
	}
}

// isParsed reports whether one of the library's writes is the parser's. The parser may keep some bits in a flag whose
// other bits last.
func (a *Analysis) isParsed(write ir.Effect) bool {
	use := a.Game.Flags[write.Index.Value].Use
	return use == ir.PhraseFlag && write.Op != ir.MaySet && write.Value.Kind != ir.Literal ||
		use == ir.SystemFlag && write.Op == ir.Changes
}

// isWord reports whether a flag holds a word of the command, which the next command replaces before any rule runs.
func (a *Analysis) isWord(number int) bool {
	return slices.ContainsFunc(a.Game.State.Command[:], func(cell ir.Expr) bool {
		array, index, ok := cell.Cell()
		return ok && array == a.Game.State.Flags && int(index) == number
	})
}

// findLasting notes the flags that a rule reads without having set them itself.
func (a *Analysis) findLasting(rule *Rule) {
	var set []int32
	for _, condact := range rule.Condacts {
		for _, e := range condact.Effects {
			if e.Subject == ir.OnFlag && (a.IsLookedAt(e) || e.Op == ir.Changes) {
				a.eachFlag(e.Index, func(number int) {
					a.Flags[number].Lasts = a.Flags[number].Lasts || !slices.Contains(set, int32(number))
				})
			}
		}
		for _, e := range condact.Effects {
			if e.Subject == ir.OnFlag && e.Op == ir.Sets && e.Index.Kind == ir.Literal {
				set = append(set, e.Index.Value)
			}
		}
	}
}

// noteUse adds to the guesses about the flag of one effect.
func (a *Analysis) noteUse(condact *Condact, e ir.Effect) {
	if e.Subject != ir.OnFlag {
		return
	}
	if e.Index.Kind != ir.Literal {
		a.eachFlag(e.Index, func(number int) { a.Flags[number].Opaque = a.Flags[number].Opaque || IsRead(e.Op) })
		return
	}
	known := &a.Flags[e.Index.Value]
	switch {
	case IsExact(e.Op) && e.Value.Kind == ir.Literal:
		known.Limits = append(known.Limits, e.Value.Value)
	case IsRead(e.Op):
		known.Opaque = true
	case e.Op == ir.Changes:
		known.Opaque = known.Opaque || condact.Form.IsTest
		known.Ticks = known.Ticks || condact.Rule.Ambient && !condact.Touches(ir.OnExit)
	case e.Op == ir.Sets && e.Value.Kind == ir.Unknown && !condact.Touches(ir.OnHost):
		words := a.WordsRead(condact)
		known.Words |= words
		known.Follows = known.Follows || words == 0 && condact.Has(ir.Reads, ir.OnPlayer)
	}
}

// WordsRead returns the slots of the command that a condact depends on, other than by comparing one with a word.
func (a *Analysis) WordsRead(condact *Condact) (slots Slots) {
	for _, e := range condact.Effects {
		switch {
		case !IsRead(e.Op) || e.Index.Kind != ir.Literal:
		case e.Subject == ir.OnWord && (e.Op == ir.Reads || e.Value.Kind != ir.Literal):
			slots |= 1 << e.Index.Value
		case e.Subject == ir.OnFlag:
			slots |= a.Flags[e.Index.Value].Words
		}
	}
	return slots
}
