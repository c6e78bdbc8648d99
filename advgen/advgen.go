// Package advgen is the front end for the Heriot-Watt adventure language, and for the compiled files of its run-time.
//
// Everything passes through one resolved model, in which names have become numbers:
//
//	source ──> syntax ──> resolver ──┐           ┌──> runtime ─────> ir.Game
//	                                 ├──> game ──┼──> writer ──────> compiled file
//	compiled file ──────> reader ────┘           └──> decompiler ──> source
//
// Each condition and action is one row of a table (forms.go), with its syntax, documentation, effects and lowering.
// The rest of the run-time is IR routines: the turn loop (turn.go), the parser (command.go), the built-in verbs and
// scoring (verbs.go), and light and the room view (view.go).
package advgen

import (
	"pag/engine/ir"
	"pag/internal/source"
)

// Dialect is the name of the language in an [ir.Game].
const Dialect = "advgen"

// goalFileName is the file that the faults of a goal are placed in.
const goalFileName = "--goal"

// Compile lowers source or a compiled file to IR. It returns nil after errors. A compiled game's names and positions
// are those of the source that [Decompile] gives.
func Compile(file *source.File, diags *source.Diagnostics) *ir.Game {
	game, _ := CompileWithGoal(file, "", diags)
	return game
}

// CompileWithGoal is [Compile], and also lowers a goal: conditions joined by &, in the game's own names. The goal holds
// when all its condacts do; an empty one has none. Both results are nil after errors.
func CompileWithGoal(file *source.File, goal string, diags *source.Diagnostics) (*ir.Game, []ir.Condact) {
	g := model(file, diags)
	if g == nil {
		return nil, nil
	}
	var conditions []step
	if goal != "" {
		if conditions = resolveGoal(g, source.NewFile(goalFileName, []byte(goal)), diags); diags.HasErrors() {
			return nil, nil
		}
	}
	r := lower(g)
	return r.out, r.condacts(nil, conditions)
}

// model reads either form of a game. It returns nil after errors.
func model(file *source.File, diags *source.Diagnostics) *game {
	if !IsCompiled(file.Text) {
		return resolve(file, Options{}, diags)
	}
	g := read(file, diags)
	if g != nil {
		decompile(g, &source.Diagnostics{}) // for the names and places that this gives the game's parts
	}
	return g
}

// Decompile returns source for a compiled file, with a warning for each thing that source cannot say. It returns ""
// after errors.
func Decompile(file *source.File, diags *source.Diagnostics) string {
	if g := read(file, diags); g != nil {
		return decompile(g, diags)
	}
	return ""
}

// Options are the settings of the advgen command.
type Options struct {
	// Interpreter is the program to name on a #! line, or empty for no such line.
	Interpreter string
	// QuietVariables leaves out the warning for a variable that is used and never declared.
	QuietVariables bool
}
