package record

import (
	"cmp"
	"slices"
	"strings"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/source"
)

var (
	msgGap       = lang.Text{En: "%s:%d: %s: %v", Es: "%s:%d: %s: %v"}
	msgNeverRan  = lang.Text{En: "never ran", Es: "nunca se ejecutó"}
	msgNeverHeld = lang.Text{En: "never ran: %s never held", Es: "nunca se ejecutó: %s nunca se cumplió"}
	msgNeverPast = lang.Text{En: "never got past %s", Es: "nunca pasó de %s"}
)

// Coverage notes how far each entry of a game gets, over any number of replays. Make one with [NewCoverage].
type Coverage struct {
	game *ir.Game
	// started counts the runs of each condact, and failed those that passed to the next entry.
	started, failed map[*ir.Condact]int
	finished        map[*ir.Rule]bool
}

// NewCoverage returns the coverage of a game that has not been played.
func NewCoverage(game *ir.Game) *Coverage {
	return &Coverage{game, map[*ir.Condact]int{}, map[*ir.Condact]int{}, map[*ir.Rule]bool{}}
}

// Trace is for [Recording.Replay], with a program from [engine.CompileTraced].
func (c *Coverage) Trace(t engine.Trace) {
	switch t.Kind {
	case engine.CondactStarted:
		c.started[t.Condact]++
	case engine.CondactFailed:
		c.failed[t.Condact]++
	case engine.RuleFinished:
		c.finished[t.Rule] = true
	}
}

// Gap is an entry that never ran to its end.
type Gap struct {
	Pos    source.Pos
	Table  *ir.Table
	Words  string
	Reason lang.Translatable
}

// In returns the gap as a line of a report.
func (g Gap) In(language lang.Language) string {
	entry := strings.TrimSuffix(g.Table.In(language)+", "+g.Words, ", ")
	return source.Printable(msgGap.With(g.Pos.File.Name, g.Pos.Line, entry, g.Reason).In(language))
}

// Gaps returns the entries that never ran to their end, by file and line, and how many entries there are in all.
func (c *Coverage) Gaps() (gaps []Gap, entries int) {
	for _, table := range c.game.Tables {
		entries += len(table.Rules)
		for _, rule := range table.Rules {
			if reason := c.shortfall(rule); reason != nil {
				gap := Gap{rule.Pos, table, rule.Words, reason}
				gap.Pos.File = cmp.Or(gap.Pos.File, c.game.File)
				gaps = append(gaps, gap)
			}
		}
	}
	slices.SortStableFunc(gaps, func(a, b Gap) int {
		return cmp.Or(cmp.Compare(a.Pos.File.Name, b.Pos.File.Name), cmp.Compare(a.Pos.Line, b.Pos.Line))
	})
	return gaps, entries
}

// shortfall says how far an entry got. It is nil if it reached its last action, or one that always leaves it.
func (c *Coverage) shortfall(rule *ir.Rule) lang.Translatable {
	furthest := len(rule.Condacts) - 1
	for furthest >= 0 && c.started[&rule.Condacts[furthest]] == 0 {
		furthest--
	}
	if c.finished[rule] {
		return nil
	}
	if furthest < 0 {
		return msgNeverRan
	}
	last := &rule.Condacts[furthest]
	acted := slices.ContainsFunc(rule.Condacts[:furthest+1], func(c ir.Condact) bool { return !c.Form.IsTest })
	switch {
	case !acted:
		return msgNeverHeld.With(last.Spelling)
	case last.Form.IsTest && c.failed[last] == c.started[last]:
	case furthest == len(rule.Condacts)-1 || last.Form.Declares(ir.Stops) || last.Form.Declares(ir.Finishes):
		return nil
	}
	return msgNeverPast.With(last.Spelling)
}
