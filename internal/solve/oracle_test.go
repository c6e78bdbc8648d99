package solve_test

import (
	"errors"
	"slices"
	"strings"

	"pag/engine"
	"pag/engine/ir"
)

// oracle searches a tiny game by brute force: every line, answer and roll in every state. It shares nothing with the
// solver but the engine.
type oracle struct {
	game    tinyGame
	program *engine.Program
	machine *engine.Machine
	holds   func(*engine.Machine) bool

	states []*oracleState
	index  map[string]*oracleState
	// asks and rolls say that some turn asked a question, or rolled the dice.
	asks, rolls bool

	// script has the choice for each question of a turn, and choices how many there were for each that it asked.
	script, choices []int
	// replies, if set, answers the questions instead.
	replies    []string
	text       strings.Builder
	over, goal bool
}

type oracleState struct {
	state engine.State
	depth int
	moves []oracleMove
	live  bool
}

// oracleMove is one way that a line can go. to is nil if it ends the game or reaches the goal.
type oracleMove struct {
	line, text string
	to         *oracleState
	goal       bool
}

var errOver = errors.New("the turn is over")

func newOracle(game tinyGame, compiled *ir.Game, goal []ir.Condact, options engine.Options) *oracle {
	o := &oracle{game: game, program: engine.Compile(compiled), index: map[string]*oracleState{}}
	o.machine, o.holds = engine.New(o.program, o, options), o.program.Tester(goal)
	return o
}

func (o *oracle) Print(text []byte) { o.text.Write(text) }
func (o *oracle) View([]byte, bool) {}

func (o *oracle) Notify(event engine.Event) {
	if event.Kind == ir.EventEnding {
		o.over, o.goal = true, event.A == ir.Won
	}
}

func (o *oracle) Ask(question engine.Question) (int32, error) {
	answers := []int32{'Y', 'N'}
	switch {
	case o.over:
		return 0, errOver
	case question.Kind == ir.AskRoll:
		o.rolls, answers = true, []int32{0, question.A - 1}
	case o.replies != nil && len(o.replies) == 0:
		return 0, errOver
	case o.replies != nil:
		reply := o.replies[0]
		o.replies = o.replies[1:]
		return o.program.Reply(question, []byte(reply)), nil
	case question.Kind == ir.AskKey:
		answers = []int32{'0', '1', 'z'}
	}
	o.asks = o.asks || question.Kind != ir.AskRoll
	if o.choices = append(o.choices, len(answers)); len(o.script) < len(o.choices) {
		o.script = append(o.script, 0)
	}
	return answers[o.script[len(o.choices)-1]], nil
}

// play plays a line from the machine's state, or starts the game if the line is empty. It reports whether play goes on.
func (o *oracle) play(line string) bool {
	o.text.Reset()
	o.over, o.goal, o.choices = false, false, nil
	var err error
	if line == "" {
		_, err = o.machine.Start()
	} else {
		_, err = o.machine.Line([]byte(line))
	}
	if o.game.goal != "" {
		o.goal = (err == nil || o.over) && o.holds(o.machine)
	} else if o.game.goalText != "" {
		o.goal = strings.Contains(o.text.String(), o.game.goalText)
	}
	return err == nil && !o.goal
}

// key returns the machine's world, without the flags of a .sce that the tiny games leave to the library.
func (o *oracle) key() string {
	world := slices.Clone(o.machine.State()[:o.program.WorldSize()])
	if flags := world[o.program.Offset(o.program.Game.State.Flags):]; o.game.name == "tiny.sce" {
		player, carried, timer := flags[38], flags[1], flags[5]
		clear(flags[:100])
		flags[38], flags[1], flags[5], flags[103] = player, carried, timer, 0
	}
	key := make([]byte, len(world))
	for i, cell := range world {
		key[i] = byte(cell)
	}
	return string(key)
}

// ways returns each way that a line can go from a state.
func (o *oracle) ways(from *oracleState, line string) (moves []oracleMove) {
	for o.script = nil; ; {
		o.machine.Restore(from.state)
		goesOn := o.play(line)
		move := oracleMove{line: line, text: o.text.String(), goal: o.goal}
		if goesOn {
			key := o.key()
			if o.index[key] == nil {
				o.index[key] = &oracleState{state: slices.Clone(o.machine.State()), depth: from.depth + 1}
				o.states = append(o.states, o.index[key])
			}
			move.to = o.index[key]
		}
		moves = append(moves, move)
		for len(o.script) > 0 && o.script[len(o.script)-1] == o.choices[len(o.script)-1]-1 {
			o.script = o.script[:len(o.script)-1]
		}
		if len(o.script) == 0 {
			return moves
		}
		o.script[len(o.script)-1]++
	}
}

// search finds every state, and which lead to the goal. The first is before the start. It gives up past a limit.
func (o *oracle) search(maxStates int) bool {
	start := &oracleState{depth: -1}
	o.states = []*oracleState{start}
	start.moves = o.ways(start, "")
	for i := 1; i < len(o.states); i++ {
		if len(o.states) > maxStates {
			return false
		}
		for _, line := range o.game.commands {
			o.states[i].moves = append(o.states[i].moves, o.ways(o.states[i], line)...)
		}
	}
	for spreading := true; spreading; {
		spreading = false
		for _, s := range o.states {
			if !s.live && slices.ContainsFunc(s.moves, oracleMove.isHopeful) {
				s.live, spreading = true, true
			}
		}
	}
	return true
}

func (m oracleMove) isFall() bool    { return m.to != nil && !m.to.live }
func (m oracleMove) isHopeful() bool { return m.goal || m.to != nil && m.to.live }
