// Package lint finds faults in the design of a game that compiles: things that the author wrote and that no player can
// ever meet.
//
// It reads only the upper level of the IR, so it serves every dialect. One pass over the rules makes a [survey] of what
// they can store, print, move and call. Within a rule that pass keeps the [facts] that earlier condacts established;
// between rules it assumes that anything may follow anything. Each check then asks the survey its own question.
//
// Two principles keep the warnings worth reading. What cannot be worked out is taken to be possible, so doubt means
// silence. And a fault is reported where it starts: a message that only a shadowed rule prints still counts as used.
//
// Time and memory are linear in the size of the game, apart from sorting.
package lint

import (
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/source"
)

// warning is one kind of fault: its code, which never changes, and one way to word it.
type warning struct {
	code string
	text lang.Text
}

// checker is one run of the checks.
type checker struct {
	*survey
	diags *source.Diagnostics
}

// Check adds a game's warnings to those that its front end gave.
func Check(game *ir.Game, diags *source.Diagnostics) {
	c := checker{newSurvey(game), diags}
	c.checkWords()
	reachable := c.checkRooms()
	c.checkObjects(reachable)
	c.checkFlags()
	c.checkTables()
	for _, table := range game.Tables {
		c.checkRules(table)
	}
	c.checkMessages()
}

func (c checker) warn(pos source.Pos, w warning, args ...any) {
	if pos.File == nil {
		pos.File = c.game.File
	}
	c.diags.Warn(pos, w.text, args...).Code = w.code
}

// checkWords reports each word that an earlier one hides, unless the front end has said so.
func (c checker) checkWords() {
	if c.diags.Count(source.Warning) > source.MaxDiagnostics {
		return // no more would be shown, and it cannot be told what has been said
	}
	reported := map[source.Pos]bool{}
	for _, diagnostic := range c.diags.Sorted() {
		reported[diagnostic.Pos] = true
	}
	type entry struct {
		class ir.WordClass
		key   string
	}
	owners := map[entry]string{}
	for _, word := range c.game.Words {
		owner, taken := owners[entry{word.Class, word.Key}]
		if !taken {
			owners[entry{word.Class, word.Key}] = word.Spelling
		} else if word.Hidden && word.Pos.File != nil && !reported[word.Pos] {
			c.warn(word.Pos, warnWordHidden, word.Spelling, owner, word.Key)
		}
	}
}
