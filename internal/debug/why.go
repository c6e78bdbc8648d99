package debug

import (
	"fmt"
	"slices"
	"strings"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/session"
	"pag/internal/source"
)

var (
	msgNoCommand = lang.Text{En: "There is no command to explain.", Es: "No hay ninguna orden que explicar."}
	msgCommand   = lang.Text{En: "Command: %s", Es: "Orden: %s"}
	msgTimedOut  = lang.Text{En: "The wait for a command ran out.", Es: "Se agotó la espera de una orden."}
	msgJumped    = lang.Text{
		En: "There has been no command since the game started or was loaded.",
		Es: "No ha habido ninguna orden desde que el juego empezó o se cargó.",
	}
	msgNotObeyed = lang.Text{
		En: "The words made no command, so no response was tried.",
		Es: "Las palabras no formaron una orden, así que no se probó ninguna respuesta.",
	}
	msgResponses = lang.Text{En: "In %s, with %s:", Es: "En %s, con %s:"}
	msgTable     = lang.Text{En: "In %s:", Es: "En %s:"}
	msgNoMatch   = lang.Text{En: "No entry has these words.", Es: "Ninguna entrada tiene estas palabras."}
	msgFailed    = lang.Text{En: "failed at %s", Es: "falló en %s"}
	msgRan       = lang.Text{En: "ran %s", Es: "ejecutó %s"}
	msgPassed    = lang.Text{En: "ran, and has no actions", Es: "se cumplió, y no tiene acciones"}
	msgStopped   = lang.Text{En: "%v, and went no further", Es: "%v, y no siguió"}
	msgThen      = lang.Text{En: "%v, then %v", Es: "%v, y luego %v"}
	msgElsewhere = lang.Text{
		En: "Entries tried in %s: %d. /why all shows them.",
		Es: "Entradas probadas en %s: %d. /why all las muestra.",
	}
	msgOverflow = lang.Text{
		En: "The log is full: it has the first %d entries.",
		Es: "El registro está lleno: tiene las primeras %d entradas.",
	}

	factValue  = lang.Text{En: "%v is %v", Es: "%v vale %v"}
	factPlace  = lang.Text{En: "%v is %v", Es: "%v está %v"}
	factPlayer = lang.Text{En: "the player is in %v", Es: "el jugador está en %v"}
	factWord   = lang.Text{En: "the %v is %s", Es: "el %v es %s"}
	factNoWord = lang.Text{En: "there is no %v", Es: "no hay %v"}
	factDice   = lang.Text{En: "the dice said no", Es: "los dados dijeron que no"}
)

// Line is one line of the explanation of a command.
type Line struct {
	Kind LineKind `json:"kind"`
	// Depth is how far it is indented.
	Depth int `json:"depth"`
	// File and Number are the source line that it is about, if any.
	File   string `json:"file,omitempty"`
	Number int32  `json:"line,omitempty"`
	Text   string `json:"text"`
}

// LineKind is what a [Line] tells.
type LineKind string

// The kinds of line.
const (
	Remark LineKind = "remark" // the command, its words, or the table that the next lines are about
	Failed LineKind = "failed" // an entry whose condition failed
	Ran    LineKind = "ran"    // an entry that ran
)

// String returns the line as /why shows it.
func (l Line) String() string {
	indent := strings.Repeat("  ", l.Depth)
	if l.File == "" {
		return indent + l.Text
	}
	return fmt.Sprintf("%s%s:%d: %s", indent, l.File, l.Number, l.Text)
}

func (d *Debugger) remark(depth int, text lang.Translatable) Line {
	return Line{Kind: Remark, Depth: depth, Text: d.say(text)}
}

// lineAt makes a line about a place in the source.
func lineAt(pos source.Pos, kind LineKind, depth int, text string) Line {
	line := Line{Kind: kind, Depth: depth, Text: text}
	if pos.File != nil && pos.Line > 0 {
		line.File, line.Number = pos.File.Name, pos.Line
	}
	return line
}

// explain words the log. Unless all is set it keeps to the responses, and counts what the other tables tried.
func (d *Debugger) explain(all bool) []Line {
	if !d.log.begun {
		return []Line{d.remark(0, msgNoCommand)}
	}
	lines := d.explainInput()
	var others []string
	hidden, attempts := 0, d.log.attempts
	for number, p := range d.log.passes {
		var tried []Line
		for ; len(attempts) > 0 && attempts[0].pass == number; attempts = attempts[1:] {
			// With neither, the dialect turned the entry down before it began.
			if a := attempts[0]; a.Condact != nil || a.outcome == finished {
				tried = append(tried, d.explainAttempt(a))
			}
		}
		switch {
		case p.table.Role == ir.Responses:
			lines = append(lines, d.remark(0, msgResponses.With(p.table, d.phrase(p.words))))
			if lines = append(lines, tried...); tried == nil {
				lines = append(lines, d.remark(1, msgNoMatch))
			}
		case tried == nil:
		case all:
			lines = append(append(lines, d.remark(0, msgTable.With(p.table))), tried...)
		default:
			if hidden += len(tried); !slices.Contains(others, d.say(p.table)) {
				others = append(others, d.say(p.table))
			}
		}
	}
	if hidden > 0 {
		lines = append(lines, d.remark(0, msgElsewhere.With(strings.Join(others, ", "), hidden)))
	}
	if d.log.overflow {
		lines = append(lines, d.remark(0, msgOverflow.With(len(d.log.attempts))))
	}
	return lines
}

// explainInput says what started the run.
func (d *Debugger) explainInput() []Line {
	switch d.log.kind {
	case session.StepTimeout:
		return []Line{d.remark(0, msgTimedOut)}
	case session.StepJump:
		return []Line{d.remark(0, msgJumped)}
	}
	lines := append([]Line{d.remark(0, msgCommand.With(d.log.line))}, d.explainWords()...)
	if !slices.ContainsFunc(d.log.passes, func(p pass) bool { return p.table.Role == ir.Responses }) {
		lines = append(lines, d.remark(0, msgNotObeyed))
	}
	return lines
}

// explainAttempt says what came of an entry. The line is that of the failed condition, or else of the entry.
func (d *Debugger) explainAttempt(a attempt) Line {
	actions, isLast := actionsOf(a)
	var told lang.Translatable = msgRan.With(actions)
	kind, pos := Ran, a.Rule.Pos
	switch {
	case a.outcome == failed:
		reason := a.Condact.Spelling + d.explainFacts(d.log.facts[a.firstFact:a.endFact])
		if kind, pos = Failed, a.Condact.Pos; actions == "" {
			told = msgFailed.With(reason)
		} else {
			told = msgThen.With(told, msgFailed.With(reason))
		}
	case actions == "":
		told = msgPassed
	case a.outcome == stopped && !isLast:
		told = msgStopped.With(told)
	}
	return lineAt(pos, kind, a.depth, d.entryLabel(a.Site, a.depth > 1)+d.say(told))
}

// entryLabel is what goes before a remark on an entry: its words, if it has any, and perhaps its table.
func (d *Debugger) entryLabel(site engine.Site, withTable bool) string {
	label := site.Rule.Words
	if withTable {
		label = strings.TrimSuffix(d.say(site.Table)+", "+label, ", ")
	}
	if label == "" {
		return ""
	}
	return label + ": "
}

// actionsOf lists the actions that an attempt ran, and reports whether it reached the entry's last condact.
func actionsOf(a attempt) (actions string, isLast bool) {
	var spellings []string
	for i := range a.Rule.Condacts {
		c := &a.Rule.Condacts[i]
		if c == a.Condact && a.outcome == failed {
			break
		}
		if !c.Form.IsTest {
			spellings = append(spellings, brief(c.Spelling))
		}
		if c == a.Condact {
			isLast = i == len(a.Rule.Condacts)-1
			break
		}
	}
	return strings.Join(spellings, ", "), isLast
}

// brief shortens a condact that has a long text in it.
func brief(spelling string) string {
	const longest = 40
	if letters := []rune(spelling); len(letters) > longest {
		return strings.TrimSpace(string(letters[:longest-1])) + "…"
	}
	return spelling
}

// explainFacts gives the values that a condition saw, after a colon.
func (d *Debugger) explainFacts(facts []fact) string {
	if len(facts) == 0 {
		return ""
	}
	parts := make([]string, len(facts))
	for i, f := range facts {
		parts[i] = d.say(d.explainFact(f))
	}
	return ": " + strings.Join(parts, ", ")
}

func (d *Debugger) explainFact(f fact) lang.Translatable {
	switch n := d.names; {
	case f.subject == ir.OnFlag:
		return factValue.With(n.flags.label(f.index), f.value)
	case f.subject == ir.OnPlace:
		return factPlace.With(n.objects.label(f.index), n.place(f.value))
	case f.subject == ir.OnPlayer:
		return factPlayer.With(n.rooms.label(f.value))
	case f.subject == ir.OnDice:
		return factDice
	case f.value == n.game.State.NoWord:
		return factNoWord.With(slotName(ir.Slot(f.index)))
	}
	return factWord.With(slotName(ir.Slot(f.index)), d.spell(ir.Slot(f.index), f.value))
}
