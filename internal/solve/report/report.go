// Package report puts what a search found into words.
//
// Standard output gets what was asked for: the commands alone when there is one route, so that pag run can read them,
// and otherwise the list of endings or of dead ends. All the rest goes to standard error.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/solve"
	"pag/internal/solve/rules"
	"pag/internal/source"
)

// Report is the text for each stream.
type Report struct{ Out, Notes string }

// Search is a finished search.
type Search struct {
	*solve.Result
	Game    *ir.Game
	Options solve.Options
	// Endings says that it was for every ending, and Interrupted that the user stopped it.
	Endings, Interrupted bool
}

// writer builds a report.
type writer struct {
	Search
	language   lang.Language
	out, notes strings.Builder
}

// width is where long lists are wrapped.
const width = 100

// New words a search.
func New(search Search, language lang.Language) Report {
	w := &writer{Search: search, language: language}
	switch {
	case search.Endings:
		w.endings()
	case search.Options.DeadEnds && search.Verdict != solve.Impossible:
		w.verdict()
		w.deadEnds()
	default:
		w.verdict()
	}
	w.unseen()
	return Report{w.out.String(), w.notes.String()}
}

func (w *writer) line(to *strings.Builder, prefix string, text lang.Text, args ...any) {
	to.WriteString(prefix + source.Printable(text.With(args...).In(w.language)) + "\n")
}

func (w *writer) note(text lang.Text, args ...any) { w.line(&w.notes, "", text, args...) }

// list writes items with commas between them, over as many lines as it takes.
func (w *writer) list(to *strings.Builder, prefix string, items []string) {
	line := prefix
	for i, item := range items {
		if item = source.Printable(item); i < len(items)-1 {
			item += ","
		}
		if line != prefix && runewidth.StringWidth(line+" "+item) > width {
			to.WriteString(line + "\n")
			line = prefix
		}
		line += " " + item
	}
	to.WriteString(line + "\n")
}

func (w *writer) commands(route solve.Route) {
	for _, line := range route.Lines() {
		w.out.WriteString(line + "\n")
	}
}

func count(n int, one, many lang.Text) lang.Phrase {
	if n == 1 {
		return one.With()
	}
	return many.With(n)
}

func length(route solve.Route) lang.Phrase {
	return count(route.Commands(), msgOneCommand, msgCommands)
}

// diceFlag returns the flag that makes pag run roll as some settings do.
func diceFlag(options engine.Options) string {
	switch options.Dice {
	case ir.DiceLow:
		return "--dice low"
	case ir.DiceHigh:
		return "--dice high"
	default:
		return fmt.Sprintf("--seed %d", options.Seed)
	}
}

// scope says which dice a proof covers.
func (w *writer) scope() lang.Phrase {
	if w.Options.Play.Dice == ir.DiceSeeded {
		return msgAnyDice.With()
	}
	return msgWithDice.With(diceFlag(w.Options.Play))
}

func (w *writer) verdict() {
	if w.TextIsComposed && w.Verdict != solve.Solved {
		w.note(msgNoSuchText)
	}
	switch {
	case w.Verdict == solve.Impossible:
		w.note(msgImpossible, w.scope())
		w.method()
	case w.Verdict == solve.Undecided:
		w.undecided(msgNoRoute)
	case w.Options.DeadEnds:
		w.note(msgWinnable, length(w.Routes[0].Route))
	default:
		w.commands(w.Routes[0].Route)
		w.note(msgSolved, length(w.Routes[0].Route), diceFlag(w.Options.Play))
	}
}

// method says what a proof rests on.
func (w *writer) method() {
	if w.Survey.Exhaustive() {
		w.note(msgAllPositions, count(w.Survey.Positions, msgOnePosition, msgPositions))
	} else {
		w.note(msgByRules)
	}
}

func (w *writer) undecided(failure lang.Text) {
	w.note(failure)
	w.extent()
	if w.OtherDice {
		w.note(msgOtherDice, diceFlag(w.Options.Play))
	}
	if w.Nearest != nil && !w.Options.DeadEnds {
		w.commands(w.Nearest.Route)
		w.note(msgNearest, length(w.Nearest.Route), diceFlag(w.Options.Play))
		if w.Nearest.Score != 0 {
			w.note(msgScore, w.Nearest.Score)
		}
	}
}

// extent says how far a search that was not exhaustive looked.
func (w *writer) extent() {
	positions := count(w.Survey.Positions, msgOnePosition, msgPositions)
	why := msgOutOfTime
	switch onlyGraph := w.Options.DeadEnds && w.Verdict == solve.Solved; { // no finder went on once the graph stopped
	case w.Interrupted:
		why = msgInterrupted
	case w.OutOfMemory, w.Survey.Full && onlyGraph:
		why = msgOutOfMemory
	case w.Survey.Full:
		why = msgOutOfBoth
	case w.Survey.Gaps&solve.Wordy != 0 && onlyGraph:
		why = msgStopped
	}
	switch {
	case w.Survey.Finished:
		w.note(msgRanOut, positions)
	case w.Survey.Gaps&solve.Wordy != 0:
		w.note(msgPlayed, why, w.Turns)
	default:
		w.note(msgLooked, why, w.Turns, positions, w.Survey.Depth)
	}
	for _, gap := range gaps {
		if w.Survey.Gaps&gap.gap != 0 {
			w.note(msgGap, gap.text)
		}
	}
}

func (w *writer) endings() {
	reached := slices.DeleteFunc(slices.Clone(w.Routes), func(p solve.Playthrough) bool { return p.GaveUp })
	slices.SortStableFunc(reached, func(a, b solve.Playthrough) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), len(b.Route)-len(a.Route))
	})
	for i, played := range reached {
		w.ending(i+1, played, len(reached) == 1)
	}
	for _, played := range w.Routes {
		if played.GaveUp {
			w.note(msgGivingUp, place(played.Ending), strings.Join(played.Route.Lines(), ", "))
		}
	}
	for _, ending := range w.RuledOut {
		w.note(msgRuledOut, place(ending), w.scope())
	}
	for _, ending := range w.Missed {
		w.note(msgMissed, place(ending))
	}
	switch w.Verdict {
	case solve.Impossible:
		w.note(msgNoEndings, w.scope())
	case solve.Undecided:
		w.undecided(msgNoEndingFound)
	default:
		w.note(msgEndings, count(len(reached), msgOneEnding, msgManyEndings), diceFlag(w.Options.Play))
		if len(w.Missed) > 0 {
			w.extent()
		}
	}
}

// ending writes one that was reached. The only one leaves standard output to its commands.
func (w *writer) ending(number int, played solve.Playthrough, only bool) {
	to, prefix := &w.out, "# "
	if only {
		to, prefix = &w.notes, ""
	} else if number > 1 {
		w.out.WriteString("\n")
	}
	w.line(to, prefix, msgEnding, number, place(played.Ending), played.Score, length(played.Route))
	for _, line := range lastLines(played.LastWords) {
		to.WriteString(prefix + "  " + line + "\n")
	}
	w.commands(played.Route)
}

// place says where an ending is in the source.
func place(ending rules.Ending) lang.Phrase {
	if ending.Caller == nil {
		return lang.AsIs.With(ending.End.Pos)
	}
	return msgCalledFrom.With(ending.End.Pos, ending.Caller.Pos)
}

// lastLines returns the end of a text: its last few lines that are not blank.
func lastLines(text string) (lines []string) {
	const maxLines = 8
	for line := range strings.Lines(source.WithoutControls(text)) {
		if line = strings.Join(strings.Fields(line), " "); line != "" {
			lines = append(lines, line)
		}
	}
	return lines[max(len(lines)-maxLines, 0):]
}

func (w *writer) deadEnds() {
	for i, found := range w.DeadEnds {
		if i > 0 {
			w.out.WriteString("\n")
		}
		w.deadEnd(found)
	}
	total := count(len(w.DeadEnds), msgOneDeadEnd, msgDeadEnds)
	switch {
	case w.AllDeadEnds && len(w.DeadEnds) == 0:
		w.note(msgNoDeadEnds, w.scope())
		w.method()
	case w.AllDeadEnds:
		w.note(msgAllDeadEnds, total)
		w.method()
	default:
		if w.note(msgSomeDeadEnds, total); w.Verdict != solve.Undecided {
			w.extent()
		}
	}
}

func (w *writer) deadEnd(found solve.DeadEnd) {
	steps := make([]string, len(found.Route))
	for i, step := range found.Route {
		if steps[i] = step.Line; len(step.Answers) > 0 {
			steps[i] = strings.TrimSpace(step.Line + " [" + strings.Join(step.Answers, "] [") + "]")
		}
	}
	culprit := msgAfter.With(steps[len(steps)-1])
	if len(steps) == 1 {
		culprit = msgAtStart.With()
	} else if found.Passing {
		culprit = msgPassing.With()
	}
	if found.Proved {
		w.line(&w.out, "", msgProvedDeadEnd, found.Pos, culprit, w.scope())
	} else {
		w.line(&w.out, "", msgLikelyDeadEnd, found.Pos, culprit, count(found.Searched, msgOnePosition, msgPositions))
	}
	if text := strings.TrimSpace(found.Pos.SourceLine()); text != "" {
		w.line(&w.out, "  | ", lang.AsIs, runewidth.Truncate(text, width, "…"))
	}
	if found.Dice == nil {
		w.line(&w.out, "  ", msgWithLuck, length(found.Route))
	} else {
		w.line(&w.out, "  ", msgWithFlag, length(found.Route), diceFlag(*found.Dice))
	}
	if steps[0] == "" {
		steps = steps[1:]
	}
	if len(steps) > 0 {
		w.list(&w.out, "   ", steps)
	}
}

func (w *writer) unseen() {
	var rooms, objects []string
	for _, number := range w.UnseenRooms {
		rooms = append(rooms, label(number, w.Game.Rooms[number].Name, w.Game.Rooms[number].Text))
	}
	for _, number := range w.UnseenObjects {
		objects = append(objects, label(number, w.Game.Objects[number].Name, w.Game.Objects[number].Text))
	}
	if len(rooms) > 0 {
		w.note(msgUnseenRooms)
		w.list(&w.notes, " ", rooms)
	}
	if len(objects) > 0 {
		w.note(msgUnseenObjects)
		w.list(&w.notes, " ", objects)
	}
}

// label names a room or an object: by the author's name or else its number, and by the start of its text.
func label(number int, name, text string) string {
	const shown = 32
	name = cmp.Or(name, fmt.Sprint(number))
	if text = strings.Join(strings.Fields(source.WithoutControls(text)), " "); text == "" {
		return name
	}
	return name + " (" + runewidth.Truncate(text, shown, "…") + ")"
}
