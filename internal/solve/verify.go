package solve

import (
	"context"
	"io"
	"slices"
	"strings"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/session"
	"pag/internal/solve/rules"
)

// Playthrough is a route that has been replayed, with what came of it.
type Playthrough struct {
	Route Route
	// Ending is where the story ended, in a search for endings, and GaveUp says that the player asked for that.
	Ending rules.Ending
	GaveUp bool
	// LastWords is what the last command printed, up to the end of the story.
	LastWords string
	// Score is the score at the end, or 0 if the game keeps none.
	Score int32
}

// witness is a plain console that notes what the last command brought about.
type witness struct {
	*session.Plain
	text, lastWords []byte
	outcome         ir.Outcome
	ended           bool
}

func (w *witness) Print(text []byte)        { w.text = append(w.text, text...) }
func (w *witness) View(text []byte, _ bool) { w.Print(text) }

func (w *witness) Notify(event engine.Event) {
	switch {
	case event.Kind == ir.EventClear:
		w.Print([]byte("\n"))
	case event.Kind == ir.EventEnding && !w.ended:
		w.ended, w.outcome, w.lastWords = true, event.A, slices.Clone(w.text)
	}
}

func (w *witness) Read(wait session.Wait) (session.Input, error) {
	in, err := w.Plain.Read(wait)
	if wait.For == session.AnyKey {
		w.Print([]byte("\n"))
	} else if wait.For == session.Command && err == nil {
		w.text = w.text[:0]
	}
	return in, err
}

// verify feeds a route to a fresh session, as pag run does in plain mode. It reports whether the route reaches the
// goal or, in a search for endings, an ending.
func (s *Solver) verify(route Route) (played Playthrough, reached bool) {
	var input strings.Builder
	for _, line := range route.Lines() {
		input.WriteString(line + "\n")
	}
	w := &witness{Plain: session.NewPlain(strings.NewReader(input.String()), io.Discard, io.Discard)}
	play := session.New(s.analysis.Program, w, session.Options{Engine: s.options.Play})
	if err := play.Play(); err != nil {
		return Playthrough{Route: route}, false
	}
	played = Playthrough{Route: route, GaveUp: w.outcome == ir.GaveUp, LastWords: string(w.lastWords)}
	if score := s.game.State.Score; score.Node != nil {
		played.Score = s.analysis.Program.Evaluator(score)(play.Machine())
	}
	switch goal := &s.analysis.Goal; {
	case goal.Conditions != nil:
		return played, goal.Holds(play.Machine())
	case goal.Text != "":
		return played, strings.Contains(rules.Squeeze(string(w.text)), rules.Squeeze(goal.Text))
	}
	return played, w.ended && (w.outcome == ir.Won || s.SeeksEndings())
}

// polish shortens a route that is known to replay, and replays the result.
func (s *Solver) polish(ctx context.Context, found finding) Playthrough {
	short := s.shorten(ctx, found.route, shorteningTurns, func(p *player) bool {
		ending, reached := s.prizeOf(&p.turn)
		return reached && ending == found.ending
	})
	played, reached := s.verify(short)
	if !reached {
		played, _ = s.verify(found.route)
	}
	played.Ending = found.ending
	return played
}

// polishNearest shortens a route that falls short, keeping all that it achieved.
func (s *Solver) polishNearest(ctx context.Context, route Route) Playthrough {
	t := newTourist(s.newPlayer(context.Background(), s.options.Play.Dice, finderSteps))
	t.replay(route)
	want, values := t.signed(), []int32(nil)
	played, _ := s.verify(s.shorten(ctx, route, shorteningTurns/8, func(p *player) bool {
		values = s.features.read(values, p.machine.State())
		return p.atPrompt && sign(values) == want
	}))
	return played
}
