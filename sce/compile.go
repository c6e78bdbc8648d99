package sce

import (
	. "pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/source"
	"pag/sce/syntax"
)

var msgGoalNotTest = lang.Text{
	En: "%s cannot be part of a goal, which takes only conditions that look at the game and change nothing",
	Es: "%s no puede formar parte de un objetivo, que solo admite condiciones que consultan el juego sin cambiar nada",
}

// Compile reads a game in either dialect, with or without txtPAWS. It returns nil if it reported errors.
func Compile(file *source.File, loader *source.Loader, diags *source.Diagnostics) *Game {
	game, _ := CompileWithGoal(file, loader, "", diags)
	return game
}

// CompileWithGoal is Compile, and also lowers goal: conditions as an entry of the game would have them, such as
// "EQ 30 100 CARRIED oLamp". An action, or a condition that changes something or depends on luck, is an error.
func CompileWithGoal(
	file *source.File, loader *source.Loader, goal string, diags *source.Diagnostics,
) (*Game, []Condact) {
	parsed, conditions := syntax.ReadWithGoal(file, loader, Signatures, goal, diags)
	if parsed == nil {
		return nil, nil
	}
	rows := condactTable(parsed.Dialect)
	for _, condition := range conditions {
		if !rows[condition.Signature.Index].onlyLooks() {
			diags.Error(condition.Pos, msgGoalNotTest, condition.Signature.Name)
		}
	}
	if diags.HasErrors() {
		return nil, nil
	}
	return lower(parsed, conditions)
}

// Signatures gives the condacts of a dialect. It is a [syntax.Signatures].
func Signatures(d syntax.Dialect) []syntax.Signature {
	rows := condactTable(d)
	signatures := make([]syntax.Signature, len(rows))
	for i, row := range rows {
		signatures[i] = syntax.Signature{Name: row.form.Name, Params: row.params, Index: i}
	}
	return signatures
}

func lower(parsed *syntax.Game, goal []syntax.Condact) (*Game, []Condact) {
	l := newLibrary(parsed)
	l.lowerProcesses()
	conditions := make([]Condact, len(goal))
	for i := range goal {
		conditions[i] = l.lowerCondact(&goal[i])
	}
	l.defineEntries()
	l.describeGame()
	return l.game, conditions
}
