// Package load turns a game file into IR. It chooses the front end by the file's content, never by its name.
package load

import (
	"strings"

	"pag/advgen"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/source"
	"pag/sce"
)

// Options say how a game is loaded.
type Options struct {
	// Include lists further folders that the game may read from.
	Include []string
	// Goal, if set, is a condition in the game's own language.
	Goal string
}

// Result is a game, or the reasons why there is none.
type Result struct {
	// Game is nil if there are errors.
	Game *ir.Game
	// Goal is the conditions of Options.Goal.
	Goal        []ir.Condact
	Diagnostics *source.Diagnostics
	// Inputs are the files that the game is made of, the main one first. No command may overwrite one.
	Inputs []string
}

// File loads the game at a path.
func File(path string, options Options) *Result {
	loader, result := source.NewLoader(options.Include...), &Result{Diagnostics: &source.Diagnostics{}}
	if file, err := loader.Open(path); err != nil {
		result.Diagnostics.Error(source.Pos{}, lang.AsIs, err)
	} else {
		result.Game, result.Goal = compile(file, loader, options.Goal, result.Diagnostics)
	}
	result.Inputs = loader.Paths()
	return result
}

// Text loads a game that is held in memory. Its name says where its includes and media are.
func Text(name, text string) *Result {
	loader, result := source.NewLoader(), &Result{Diagnostics: &source.Diagnostics{}}
	result.Game, _ = compile(source.NewFile(name, []byte(text)), loader, "", result.Diagnostics)
	result.Inputs = loader.Paths()
	return result
}

func compile(file *source.File, loader *source.Loader, goal string, diags *source.Diagnostics) (*ir.Game, []ir.Condact) {
	if advgen.IsCompiled(file.Text) || advgen.IsSource(file.Text) {
		return advgen.CompileWithGoal(file, goal, diags)
	}
	return sce.CompileWithGoal(file, loader, goal, diags)
}

// Err returns the errors, or nil if the game loaded.
func (r *Result) Err() error {
	if r.Game != nil {
		return nil
	}
	return &Error{r.Diagnostics}
}

// Error is all the errors of a game that did not load.
type Error struct{ Diagnostics *source.Diagnostics }

func (e *Error) Error() string { return e.In(lang.English) }

// In renders the errors as a compiler does, without the warnings.
func (e *Error) In(language lang.Language) string {
	var text strings.Builder
	for _, diagnostic := range e.Diagnostics.Sorted() {
		if diagnostic.Severity == source.Error {
			text.WriteString(diagnostic.Render(language))
		}
	}
	return strings.TrimSuffix(text.String(), "\n")
}
