package session

import (
	"slices"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
)

var (
	msgReloaded = lang.Text{En: "Reloaded %s.", Es: "Se ha recargado %s."}
	msgKeptOld  = lang.Text{En: "The old version is still running.", Es: "Sigue en marcha la versión anterior."}
	msgCutShort = lang.Text{
		En: "The game now goes another way, so the replay stopped after command %d.",
		Es: "Ahora el juego sigue otro camino; la repetición se detuvo tras la orden %d.",
	}
	msgEncore    = lang.Text{En: "Last command: %s", Es: "Última orden: %s"}
	msgOnlyTurns = lang.Text{
		En: "that can be done only when the game is waiting for a command",
		Es: "eso solo puede hacerse cuando el juego espera una orden",
	}
)

// arrival is what the player is shown once the history has caught up.
type arrival uint8

const (
	atPrompt   arrival = iota // only the prompt
	withLook                  // the surroundings, and the prompt
	withEncore                // the last command and its response; failing that, as withLook
)

// rewind makes the play so many turns long, counting the start as one.
func (s *Session) rewind(turns int, then arrival) {
	s.machine.Restore(s.history.rewind(turns))
	s.stop, s.ended = engine.Stop{}, false
	s.muted, s.arrival = true, then
}

// reload plays the commands so far in another program. If that runs away, the old one comes back.
func (s *Session) reload(program *engine.Program) {
	s.fallback = s.machine.Program()
	s.replayIn(program)
	s.Note(msgReloaded.With(program.Game.File.Name))
}

func (s *Session) replayIn(program *engine.Program) {
	s.rewind(s.history.played, withEncore)
	// The checkpoints are the old program's. Those on the way are taken again, and the undone turns' are dropped.
	s.history.cursor, s.history.recorded = position{}, s.history.played
	s.machine = engine.New(program, (*host)(s), s.options.Engine)
	s.noTicks = false
}

// cutShort ends a replay that no longer suits the game.
func (s *Session) cutShort() {
	s.history.cut(s.history.cursor)
	s.Note(msgCutShort.With(s.Turns()))
}

// beginEncore ends the silence if the next input is the whole of the last turn, and the player is to see it again.
func (s *Session) beginEncore(next *input) {
	h := &s.history
	if s.arrival == withEncore && h.cursor.turn == h.played-1 && len(h.last().inputs) == 1 && next.kind == typed {
		s.muted, s.forceView = false, true
		s.Note(msgEncore.With(next.text))
	}
}

// surface ends the silence, and shows the player where the game has got to.
func (s *Session) surface() {
	s.muted = false
	if s.arrival != atPrompt && !s.asking && !s.stop.Halted {
		s.look()
	}
	s.promptAgain()
}

func (s *Session) promptAgain() {
	switch {
	case s.asking:
		(*host)(s).Print(s.question)
	case !s.stop.Halted:
		_, _ = s.machine.Prompt() // it runs no rule and asks nothing, so it cannot fail
	}
}

// look describes the surroundings. It runs on a copy, so it costs no turn.
func (s *Session) look() {
	options := s.options.Engine
	options.Trace = nil
	aside := engine.New(s.machine.Program(), onlooker{(*host)(s)}, options)
	aside.Restore(s.machine.State())
	s.forceView = true
	_ = aside.Look() // what it showed before it stopped is all that is wanted
}

// onlooker is the host of a look. It shows text, styles and the room's picture and music, and never waits.
type onlooker struct{ *host }

func (o onlooker) Notify(event engine.Event) {
	switch event.Kind {
	case ir.EventClear, ir.EventPause, ir.EventEnding, ir.EventNewGame, ir.EventEndTranscript:
	default:
		o.host.Notify(event)
	}
}

func (o onlooker) Ask(question engine.Question) (int32, error) {
	if question.Kind != ir.AskPlaying && question.Kind != ir.AskTranscribing {
		return 0, errMoved
	}
	answer, err := (*Session)(o.host).answer(question) // the player is not asked these
	return answer.number, err
}

// Set writes a cell of a World array, as a turn of its own that /undo takes back. It is for a slash command, and takes
// effect when that returns. All that one command sets makes one turn.
func (s *Session) Set(array *ir.Array, index, value int32) error {
	if s.asking || s.stop.Halted {
		return msgOnlyTurns.With()
	}
	poke := input{kind: poked, number: value, detail: index, text: []byte(array.Name)}
	if s.history.peek() == nil {
		s.history.begin(poke)
		s.muted, s.arrival = true, atPrompt
	} else {
		s.history.add(poke)
	}
	if player, cell, _ := s.Game().State.Player.Cell(); array == player && index == cell {
		s.arrival = withLook
	}
	return nil
}

func (s *Session) performPoke(poke *input) error {
	arrays := s.Game().Arrays
	found := slices.IndexFunc(arrays, func(a *ir.Array) bool { return a.Part == ir.World && a.Name == string(poke.text) })
	if found >= 0 && arrays[found].Has(poke.detail) {
		s.machine.Cells(arrays[found])[poke.detail] = poke.number
	}
	return s.reach(s.machine.Prompt())
}
