package syntax

import (
	"iter"
	"strings"

	"pag/internal/source"
	"pag/sce/txp"
)

// goalFile names the goal in diagnostics.
const goalFile = "--goal"

// readGoal resolves condacts that are no part of the game, once that has been read.
func (r *reader) readGoal(goal string) []Condact {
	if goal == "" {
		return nil
	}
	r.inGoal = true
	file := source.NewFile(goalFile, []byte(goal))
	var lines []txp.Line
	size := 0
	for i, text := range strings.Split(file.Text, "\n") {
		for piece := range splitGoal(text) {
			lines = append(lines, r.source.Expand(txp.Line{Text: piece, File: file, Number: int32(i + 1)})...)
			if size += len(piece); size > source.MaxSize {
				r.exceed(source.Pos{File: file}, msgGoalTooLong, source.MaxSize>>20)
				return nil
			}
		}
	}
	var condacts []Condact
	for s := newScanner(lines, 0, r.null); s.more() && !r.stopped(); {
		if condact, ok := r.readCondact(s); ok {
			condacts = append(condacts, condact)
		}
	}
	r.checkCalls()
	if len(condacts) == 0 && !r.diags.HasErrors() {
		r.diags.Error(source.Pos{File: file}, msgEmptyGoal)
	}
	return condacts
}

// splitGoal cuts a line at each semicolon or comma that is outside strings and a macro's brackets. Each piece has
// blanks in place of what came before it, and so keeps its columns.
func splitGoal(line string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, indent, column, depth, quoted := 0, 0, 0, 0, false
		for offset, character := range line {
			column++
			switch {
			case character == '"':
				quoted = !quoted
			case quoted:
			case character == '(':
				depth++
			case character == ')':
				depth--
			case character == ';' || character == ',' && depth <= 0:
				if !yield(strings.Repeat(" ", indent) + line[start:offset]) {
					return
				}
				start, indent = offset+1, column
			}
		}
		yield(strings.Repeat(" ", indent) + line[start:])
	}
}
