package web

import (
	"encoding/json"
	"strings"
	"time"

	"pag/internal/debug"
	"pag/internal/lang"
	"pag/internal/lint"
	"pag/internal/load"
	"pag/internal/session"
	"pag/internal/source"
)

var (
	msgTurnStart = lang.Text{En: "The start", Es: "El comienzo"}
	msgTurnJump  = lang.Text{En: "Restarted or loaded", Es: "Reinicio o carga"}
	msgTurnSet   = lang.Text{En: "Changed in the debugger", Es: "Cambio en el depurador"}
	msgTurnBlank = lang.Text{En: "An empty line", Es: "Una línea vacía"}
)

// reportEvery is the least time between two reports while only ticks go by.
const reportEvery = 250 * time.Millisecond

// turn is a place in the play that the author can go back to.
type turn struct {
	Number int    `json:"number"`
	Label  string `json:"label"`
	// Typed says that the label is the player's command.
	Typed bool `json:"typed"`
}

// inspector collects what the debugger's panes show, until it is committed.
type inspector struct {
	debugger *debug.Debugger
	language lang.Language
	turns    []turn
	// labels has every turn that is known, and latest the number of the one that the game last took a step in.
	labels []turn
	latest int

	report     json.RawMessage
	reportedAt time.Time
}

// observe names a turn after its first step. A replay names it as before, and so leaves the later turns alone.
func (i *inspector) observe(step session.Step) {
	if len(i.labels) > 0 && step.Turn == i.latest {
		return
	}
	i.latest = step.Turn
	t := turn{Number: step.Turn}
	switch line := strings.TrimSpace(string(step.Line)); {
	case step.Turn == 0:
		t.Label = msgTurnStart.In(i.language)
	case step.Kind == session.StepJump:
		t.Label = msgTurnJump.In(i.language)
	case step.Kind == session.StepSet:
		t.Label = msgTurnSet.In(i.language)
	case line == "":
		t.Label = msgTurnBlank.In(i.language)
	default:
		t.Label, t.Typed = source.Printable(line), true
	}
	if t.Number >= len(i.labels) || i.labels[t.Number] != t {
		i.labels, i.turns = append(i.labels[:min(t.Number, len(i.labels))], t), append(i.turns, t)
	}
}

// look takes a report of the game, which is waiting.
func (i *inspector) look(afterTick bool) {
	if !afterTick || time.Since(i.reportedAt) >= reportEvery {
		i.report, i.reportedAt = encode(i.debugger.Report()), time.Now()
	}
}

// addTo hands over what has been collected.
func (i *inspector) addTo(u *update) {
	if i.report != nil {
		u.panels["report"] = i.report
	}
	u.turns, i.turns, i.report = i.turns, nil, nil
}

// fault is an error or a warning about the source.
type fault struct {
	IsError bool   `json:"isError"`
	Place   string `json:"place"`
	Message string `json:"message"`
	Code    string `json:"code"`
	// Excerpt is the source line, with a caret beneath.
	Excerpt string `json:"excerpt"`
}

// faultsOf returns what pag check would say of a game, the errors first.
func faultsOf(loaded *load.Result, language lang.Language) []fault {
	if loaded.Game != nil {
		lint.Check(loaded.Game, loaded.Diagnostics)
	}
	faults, sorted := []fault{}, loaded.Diagnostics.Sorted()
	for _, severity := range []source.Severity{source.Error, source.Warning} {
		for _, d := range sorted {
			if d.Severity == severity {
				message := source.Printable(d.In(language))
				faults = append(faults, fault{severity == source.Error, d.Pos.String(), message, d.Code, d.Pos.Excerpt()})
			}
		}
	}
	return faults
}
