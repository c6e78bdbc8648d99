package lint

import (
	"strings"

	"pag/engine/ir"
)

// checkRules reports the rules of a table, and the parts of rules, that can never run.
func (c checker) checkRules(table *ir.Table) {
	shadows := newShadows(c.game, table)
	var blockers []*ir.Rule
	victims := map[*ir.Rule][]*ir.Rule{}
	for index, rule := range table.Rules {
		steps := c.steps(rule)
		if c.checkConditions(steps) {
			if blocker := shadows.find(index, steps); blocker == nil {
				c.checkEnd(steps)
			} else if victims[blocker] = append(victims[blocker], rule); len(victims[blocker]) == 1 {
				blockers = append(blockers, blocker)
			}
		}
		shadows.add(index, steps)
	}
	for _, blocker := range blockers {
		c.reportShadowed(blocker, victims[blocker])
	}
}

func (c checker) reportShadowed(blocker *ir.Rule, victims []*ir.Rule) {
	if first := victims[0]; len(victims) > floodLimit {
		c.warn(first.Pos, warnRulesShadowed, ruleName(first), blockerName(blocker, first),
			len(victims)-1, placeFrom(first.Pos, victims[len(victims)-1].Pos))
		return
	}
	for _, rule := range victims {
		c.warn(rule.Pos, warnRuleShadowed, ruleName(rule), blockerName(blocker, rule))
	}
}

// blockerName says which rule shadows another, and points out synonyms, which authors forget that they made.
func blockerName(blocker, victim *ir.Rule) phrase {
	name := ruleAt.With(ruleName(blocker), placeFrom(victim.Pos, blocker.Pos))
	if blocker.Verb == victim.Verb && blocker.Noun == victim.Noun && !strings.EqualFold(blocker.Words, victim.Words) {
		return withSynonyms.With(name)
	}
	return name
}

// checkConditions reports a condition that the rule's earlier condacts rule out. It returns false if there is one.
func (c checker) checkConditions(steps []step) bool {
	// Nothing after the rule's last condition, or after its end, matters here.
	if end := endOf(steps); end >= 0 {
		steps = steps[:end]
	}
	for len(steps) > 0 && steps[len(steps)-1].claims == nil {
		steps = steps[:len(steps)-1]
	}
	known := newFacts(c.game.Places)
	// cause has the last condact that tested or wrote each cell.
	cause := map[cell]step{}
	for _, s := range steps {
		for _, claim := range s.claims {
			if earlier, found := cause[claim.cell]; found && known.refute(claim) {
				c.warn(s.Pos, warnContradiction, s.Spelling, earlier.Spelling)
				return false
			}
		}
		known.pass(s)
		for _, e := range s.effects {
			if about, ok := cellOf(e); ok && (isComparison(e.Op) || e.Op.IsWrite()) {
				cause[about] = s
			}
		}
	}
	return true
}

// checkEnd reports condacts that follow one that ends the rule. A second ending, as in DESC DONE, is a harmless habit.
func (c checker) checkEnd(steps []step) {
	end := endOf(steps)
	if end < 0 {
		return
	}
	for _, s := range steps[end+1:] {
		if !s.stops {
			c.warn(s.Pos, warnAfterEnd, s.Spelling, steps[end].Spelling)
			return
		}
	}
}
