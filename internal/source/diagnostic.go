package source

import (
	"cmp"
	"slices"
	"strings"

	"pag/internal/lang"
)

// Severity tells a fault that stops a game from loading from one that does not.
type Severity uint8

// The severities.
const (
	Error Severity = iota
	Warning
)

// MaxDiagnostics is the most errors, and the most warnings, that one game reports.
const MaxDiagnostics = 500

var (
	msgSuggestion = lang.Text{En: "%v; did you mean %s?", Es: "%v; ¿querías decir %s?"}
	msgTooMany    = lang.Text{
		En: "more than %d errors; the rest are not shown",
		Es: "más de %d errores; el resto no se muestra",
	}
)

// WordCollision is the code of a warning that two words are the same in the letters that count.
const WordCollision = "word-collision"

// Diagnostic is one error or warning.
type Diagnostic struct {
	Pos      Pos
	Severity Severity
	Message  lang.Phrase
	// Suggestion is the valid name that the author probably meant, if any.
	Suggestion string
	// Code names the kind of a warning about the game's design, for editors and the manual. Other faults have none.
	Code string
}

// In returns the message and its suggestion, without the place.
func (d *Diagnostic) In(language lang.Language) string {
	if d.Suggestion != "" {
		return msgSuggestion.With(d.Message, d.Suggestion).In(language)
	}
	return d.Message.In(language)
}

// Diagnostics collects the faults of one game. The zero value is ready to use.
type Diagnostics struct {
	list   []*Diagnostic
	counts [2]int // by severity
}

// Error records an error.
func (d *Diagnostics) Error(pos Pos, text lang.Text, args ...any) *Diagnostic {
	return d.add(&Diagnostic{Pos: pos, Severity: Error, Message: text.With(args...)})
}

// Warn records a warning.
func (d *Diagnostics) Warn(pos Pos, text lang.Text, args ...any) *Diagnostic {
	return d.add(&Diagnostic{Pos: pos, Severity: Warning, Message: text.With(args...)})
}

func (d *Diagnostics) add(diagnostic *Diagnostic) *Diagnostic {
	d.counts[diagnostic.Severity]++
	switch count := d.counts[diagnostic.Severity]; {
	case count <= MaxDiagnostics:
		d.list = append(d.list, diagnostic)
	case count == MaxDiagnostics+1 && diagnostic.Severity == Error:
		d.list = append(d.list, &Diagnostic{Pos: diagnostic.Pos, Message: msgTooMany.With(MaxDiagnostics)})
	}
	return diagnostic
}

// Count returns how many faults of a severity were recorded.
func (d *Diagnostics) Count(severity Severity) int { return d.counts[severity] }

// HasErrors reports whether the game cannot be loaded.
func (d *Diagnostics) HasErrors() bool { return d.counts[Error] > 0 }

// Full reports that further errors will not be shown, so that a stage may stop looking for them.
func (d *Diagnostics) Full() bool { return d.counts[Error] > MaxDiagnostics }

// Sorted returns the faults in order of place. Files come in the order of their first fault.
func (d *Diagnostics) Sorted() []*Diagnostic {
	rank := map[*File]int{}
	for _, diagnostic := range d.list {
		if _, seen := rank[diagnostic.Pos.File]; !seen {
			rank[diagnostic.Pos.File] = len(rank)
		}
	}
	return slices.SortedStableFunc(slices.Values(d.list), func(a, b *Diagnostic) int {
		return cmp.Or(
			cmp.Compare(rank[a.Pos.File], rank[b.Pos.File]),
			cmp.Compare(a.Pos.Line, b.Pos.Line),
			cmp.Compare(a.Pos.Column, b.Pos.Column))
	})
}

// String renders every fault in English, as [Diagnostic.Render] does.
func (d *Diagnostics) String() string {
	var all strings.Builder
	for _, diagnostic := range d.Sorted() {
		all.WriteString(diagnostic.Render(lang.English))
	}
	return all.String()
}
