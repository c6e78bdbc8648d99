package record

import (
	"fmt"
	"slices"
	"strings"

	"pag/internal/lang"
	"pag/internal/source"
)

var (
	msgOpeningDiffers  = lang.Text{En: "the opening text differs", Es: "el texto inicial es distinto"}
	msgResponseDiffers = lang.Text{En: "the response to %q differs", Es: "la respuesta a %q es distinta"}
	msgOthers          = lang.Text{En: "Later responses that differ: %d.", Es: "Respuestas posteriores distintas: %d."}
	msgLegend          = lang.Text{En: "%v (- recorded, + now)", Es: "%v (- grabado, + ahora)"}
)

// Difference is the first place where a replay is not as it was recorded.
type Difference struct {
	// File and Line say where in the recording.
	File    string
	Line    int
	message lang.Translatable
	// detail shows the two responses, and what pag warned of.
	detail []string
	// later is how many later responses differ.
	later int
}

// In returns the difference as it is shown, on several lines.
func (d *Difference) In(language lang.Language) string {
	lines := append([]string{msgAt.With(d.File, d.Line, d.message).In(language)}, d.detail...)
	if d.later > 0 {
		lines = append(lines, msgOthers.With(d.later).In(language))
	}
	return source.Printable(strings.Join(lines, "\n"))
}

func (d *Difference) Error() string { return d.In(lang.English) }

// Fault returns why the replay did not get through the recording, or nil if it did. file names the recording.
func (r *Replay) Fault(file string) *Difference {
	if r.fault == nil {
		return nil
	}
	return &Difference{File: file, Line: r.steps[r.played].line, message: r.fault}
}

// Changed returns how many responses are not as they were recorded.
func (r *Replay) Changed() int { return len(r.changedSteps()) }

func (r *Replay) changedSteps() (changed []int) {
	for i := range r.played {
		if !slices.EqualFunc(r.original.steps[i].response, r.steps[i].response, sameText) {
			changed = append(changed, i)
		}
	}
	return changed
}

func sameText(a, b textLine) bool { return a.text == b.text }

// FirstDifference returns the first changed response, or else the fault, or else nil. file names the recording.
func (r *Replay) FirstDifference(file string) *Difference {
	changed := r.changedSteps()
	if len(changed) == 0 {
		return r.Fault(file)
	}
	recorded, now := r.original.steps[changed[0]], r.steps[changed[0]].response
	d := &Difference{File: file, Line: recorded.line, later: len(changed) - 1}
	if recorded.kind == opening {
		d.message = msgLegend.With(msgOpeningDiffers)
	} else {
		d.message = msgLegend.With(msgResponseDiffers.With(strings.TrimPrefix(recorded.String(), markCommand+" ")))
	}
	same, detail := contrast(recorded.response, now)
	if count := len(recorded.response); count > 0 {
		d.Line = recorded.response[min(same, count-1)].number
	}
	d.detail = slices.Concat(detail, r.warnings[changed[0]])
	return d
}

// contrast shows where two responses part, with a little of what they share. It returns how many lines come before.
func contrast(recorded, now []textLine) (same int, lines []string) {
	shorter := min(len(recorded), len(now))
	for same < shorter && sameText(recorded[same], now[same]) {
		same++
	}
	sameEnd := 0
	for same+sameEnd < shorter && sameText(recorded[len(recorded)-1-sameEnd], now[len(now)-1-sameEnd]) {
		sameEnd++
	}
	const context, most = 2, 12
	show := func(mark string, part []textLine) {
		for _, line := range part[:min(len(part), most)] {
			lines = append(lines, trimEnd(fmt.Sprintf("  %s %s", mark, line.text)))
		}
		if len(part) > most {
			lines = append(lines, fmt.Sprintf("  %s …", mark))
		}
	}
	show(" ", recorded[max(same-context, 0):same])
	show("-", recorded[same:len(recorded)-sameEnd])
	show("+", now[same:len(now)-sameEnd])
	return same, lines
}
