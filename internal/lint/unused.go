package lint

import "pag/engine/ir"

// floodLimit is how many faults with one cause are reported one by one. More make a single warning.
const floodLimit = 3

// checkTables reports the subroutines that are never run.
func (c checker) checkTables() {
	tables := c.game.Tables
	calls, used := make(graph, len(tables)), make([]bool, len(tables))
	indexes := map[int32]int32{}
	for i, table := range tables {
		indexes[table.Number] = int32(i)
	}
	anywhere := c.calls[nil]
	for i, table := range tables {
		for _, callee := range c.calls[table] {
			if number, known := callee.only(); !known {
				anywhere = append(anywhere, callee)
			} else if index, exists := indexes[number]; exists {
				calls.link(int32(i), index)
			}
		}
	}
	computed := c.possible(anywhere...)
	for i, table := range tables {
		if table.Role != ir.Subroutine || len(table.Rules) == 0 || computed.has(table.Number) {
			calls.spread(int32(i), used)
		}
	}
	name := func(index int32) phrase { return theTable.With(tables[index]) }
	for _, island := range calls.islands(used) {
		pos := tables[island.head].Pos
		if len(island.beyond) == 0 {
			c.warn(pos, warnProcessUnused, name(island.head))
		} else {
			c.warn(pos, warnProcessesUnused, name(island.head), listOf(island.beyond, name))
		}
	}
}

// checkMessages reports the author's messages that are never printed.
func (c checker) checkMessages() {
	shown := c.possible(c.shown...)
	var run []ir.Message
	for _, message := range c.game.Messages {
		switch {
		case message.System || message.Inline || isBlank(message.Text):
		case shown.has(message.Number):
			c.reportMessages(run)
			run = nil
		default:
			run = append(run, message)
		}
	}
	c.reportMessages(run)
}

// reportMessages reports unused messages that follow each other.
func (c checker) reportMessages(run []ir.Message) {
	if len(run) > floodLimit {
		c.warn(run[0].Pos, warnMessagesUnused, c.message(run[0]), len(run)-1, c.message(run[len(run)-1]))
		return
	}
	for _, message := range run {
		c.warn(message.Pos, warnMessageUnused, c.message(message))
	}
}
