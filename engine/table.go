package engine

import (
	"slices"

	"pag/engine/ir"
)

// table is a compiled rule table.
type table struct {
	source *ir.Table
	rules  []rule
	points []point
	// index is nil if the rules' words play no part.
	index *wordIndex
}

// rule is a compiled rule. Its first condition, if that is a guard, is lifted out of its steps, so that most rules
// are passed over without being entered.
type rule struct {
	guard
	verb, noun int32
	steps      []step
}

// point is where a run of a table starts: with the rest of a rule, if any, and then at the rule numbered next.
type point struct {
	rest []step
	next int
}

func (c *compiler) defineTable(source *ir.Table) {
	t := c.tables[source]
	t.rules = make([]rule, len(source.Rules))
	var steps []step
	for i, r := range source.Rules {
		steps = c.ruleSteps(c.ruleOpening(steps[:0], source, r), source, r, 0)
		t.rules[i] = newRule(r, slices.Clone(steps))
	}
	t.points = make([]point, 1, 1+len(source.Points))
	for _, at := range source.Points {
		start := point{next: at.Rule}
		if at.Condact > 0 {
			start = point{c.ruleSteps(nil, source, source.Rules[at.Rule], at.Condact), at.Rule + 1}
		}
		t.points = append(t.points, start)
	}
	t.index = c.newWordIndex(source)
}

func newRule(source *ir.Rule, steps []step) rule {
	r := rule{always, source.Verb, source.Noun, steps}
	if len(steps) > 0 && steps[0].op == opExitIf && steps[0].signal == nextRule {
		r.guard, r.steps = steps[0].opposite(), steps[1:]
	}
	return r
}

// ruleOpening appends what runs when a rule's words match.
func (c *compiler) ruleOpening(steps []step, t *ir.Table, r *ir.Rule) []step {
	if c.traced {
		steps = append(steps, report(Trace{RuleEntered, Site{Table: t, Rule: r}}))
	}
	return c.steps(steps, r.Before.Node)
}

// ruleSteps appends the steps of a rule from one of its condacts to its end.
func (c *compiler) ruleSteps(steps []step, t *ir.Table, r *ir.Rule, from int) []step {
	for i := from; i < len(r.Condacts); i++ {
		site := Site{t, r, &r.Condacts[i]}
		body := site.Condact.Body.Node
		if !site.Condact.Form.IsTest && startsWork(body) {
			steps = append(steps, assign(c.siteCell, c.zeroCell, int32(len(c.sites))))
			c.sites = append(c.sites, site)
		}
		if mark, ok := c.watched[site.Condact]; ok {
			steps = append(steps, leaveMark(mark))
		}
		if c.traced {
			steps = append(steps, tracedCondact(site, c.steps(nil, body)))
		} else {
			steps = c.steps(steps, body)
		}
	}
	if c.traced {
		steps = append(steps, report(Trace{RuleFinished, Site{Table: t, Rule: r}}))
	}
	steps = c.steps(steps, r.After.Node)
	if r.Final {
		steps = append(steps, exit(leaveTable))
	}
	return steps
}

// startsWork reports whether a statement could be part of a runaway.
func startsWork(n *ir.Node) bool {
	if n == nil || n.Kind.IsExpr() {
		return false
	}
	switch n.Kind {
	case ir.KindCall, ir.KindRun, ir.KindRestart, ir.KindUnwind, ir.KindWhile:
		return true
	default:
		return slices.ContainsFunc(n.Args, startsWork)
	}
}

func (c *compiler) runTable(t *table, start operand) stmt {
	if !c.traced {
		return func(m *Machine) signal { return m.enter(t, start.of(m)) }
	}
	return func(m *Machine) signal {
		m.trace(Trace{TableEntered, Site{Table: t.source}})
		ending := m.enter(t, start.of(m))
		m.trace(Trace{TableLeft, Site{Table: t.source}})
		return ending
	}
}

// enter runs a table, and keeps the chain of condacts that led to it.
func (m *Machine) enter(t *table, start int32) signal {
	if m.depth > ir.MaxTableDepth {
		m.exceed(msgTableDepth.With(ir.MaxTableDepth), m.chain())
	}
	site := &m.cells[m.program.siteCell]
	m.callers[m.depth], *site = *site, 0
	m.depth++
	ending := m.tryRules(t, start)
	for ending == restartTable {
		ending = m.tryRules(t, m.cells[m.program.resultCell])
	}
	if m.jumps > suspiciousJumps {
		m.noteTableEnd(ending)
	}
	m.depth--
	*site = m.callers[m.depth]
	if ending == unwound {
		return unwound
	}
	return proceed
}

// tryRules runs a table's rules from a start point, until they run out or one ends with a signal for the table.
func (m *Machine) tryRules(t *table, start int32) signal {
	m.spend(1 + len(t.rules)/cellsPerStep)
	if uint32(start) >= uint32(len(t.points)) {
		start = 0
	}
	steps, next := t.points[start].rest, t.points[start].next
	for {
		if len(steps) > 0 {
			m.spend(len(steps))
			if ending := m.exec(steps); ending > nextRule {
				return ending
			}
		}
		// The search starts afresh after each rule, which may have changed the words.
		found := t.match(m.cells, next)
		if found < 0 {
			return proceed
		}
		steps, next = t.rules[found].steps, found+1
	}
}

// match returns the first rule, from a given one on, whose words match and whose guard passes. It is -1 if none does.
func (t *table) match(cells []int32, from int) int {
	if t.index != nil && t.index.applies.passes(cells) {
		return t.index.match(t.rules, cells, from)
	}
	for rules, i := t.rules, uint(from); i < uint(len(rules)); i++ {
		if rules[i].passes(cells) {
			return int(i)
		}
	}
	return -1
}
