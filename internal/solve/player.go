package solve

import (
	"bytes"
	"context"
	"errors"
	"hash/maphash"
	"slices"
	"strings"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/solve/phrase"
	"pag/internal/solve/rules"
)

// Step is a command, with the answers to the questions that its turn asks. Once made, it is shared and never changed.
type Step struct {
	Line    string
	Answers []string
	// rolls are the rolls of its turn, where the search chooses them.
	rolls []int32
}

// Route is a way through a game. Its first step is the start of the game, which may ask questions but has no line.
type Route []*Step

// Lines returns what the player types.
func (r Route) Lines() (lines []string) {
	for i, step := range r {
		if i > 0 {
			lines = append(lines, step.Line)
		}
		lines = append(lines, step.Answers...)
	}
	return lines
}

// Commands returns how many commands the route has, apart from answers.
func (r Route) Commands() int { return len(r) - 1 }

// markKinds is a set of things that marks say a turn did.
type markKinds uint8

const (
	didSave    markKinds = 1 << iota // it obeyed a command to save or load
	didDeed                          // a response changed the world
	didAmbient                       // the world changed by itself
	didRoll                          // it rolled dice that matter
	didGamble                        // a response did
)

func classifyMarks(analysis *rules.Analysis) []markKinds {
	kinds := make([]markKinds, len(analysis.Watched))
	for mark, condact := range analysis.Watched {
		rule := condact.Rule
		decides := condact.Has(ir.Reads, ir.OnDice) || condact.Touches(ir.OnDice) && analysis.Goal.Text != ""
		rolls := decides && rule.Matters && !analysis.FixedDice
		for kind, did := range map[markKinds]bool{
			didSave: rule.Saves && condact.Touches(ir.OnSaved),
			didDeed: condact.Deed && !rule.Ambient, didAmbient: condact.Deed && rule.Ambient,
			didRoll: rolls, didGamble: rolls && !rule.Ambient,
		} {
			if did {
				kinds[mark] |= kind
			}
		}
	}
	return kinds
}

// turn is how one step went.
type turn struct {
	// goal says that it reached the goal, and atPrompt that the game is waiting for the next command.
	goal, atPrompt bool
	// over says that the story ended, in the way that ending says.
	over   bool
	ending rules.Ending
	did    markKinds
	// chances counts the rolls that matter.
	chances int
	// answered is how many of the step's answers it took.
	answered int
	// runaway is set if it went past one of the engine's limits.
	runaway error
}

// player plays steps on a machine of its own, and is that machine's host.
type player struct {
	*Solver
	machine *engine.Machine
	ctx     context.Context
	seen    coverage
	// played counts turns, of which the solver has been told reported.
	played, reported int64
	// gaps are the reasons why some ways that a turn could go were not followed.
	gaps Gap

	turn
	step *Step
	line []byte
	text []byte
	// restarted says that a new game has begun since the story ended, and judged that the ending has been looked at.
	restarted, judged bool
	squeezed, clue    []byte // the goal's text without white space, and its longest word

	// While forking is set, a question that the step does not answer gets its first answer, and forks the others.
	forking bool
	forks   []*Step
	rolled  int
	asked   map[uint64]bool
	callers []*ir.Condact
}

// Limits on the ways that one command can go.
const (
	maxForks   = 20_000
	maxAnswers = 24
)

var errDeclined = errors.New("the solver does not answer")

func (s *Solver) newPlayer(ctx context.Context, dice ir.DiceMode, maxSteps int) *player {
	p := &player{Solver: s, ctx: ctx, seen: newCoverage(s), asked: map[uint64]bool{}}
	options := s.options.Play
	options.Dice, options.MaxSteps = dice, maxSteps
	p.machine = engine.New(s.analysis.Program, p, options)
	p.squeezed = []byte(rules.Squeeze(s.options.GoalText))
	for word := range strings.FieldsSeq(s.options.GoalText) {
		if len(word) > len(p.clue) {
			p.clue = []byte(word)
		}
	}
	return p
}

// stopped reports whether the search should end.
func (p *player) stopped() bool { return p.ctx.Err() != nil }

// report tells the solver of the turns played since it was last told.
func (p *player) report() {
	p.turns.Add(p.played - p.reported)
	p.reported = p.played
}

func (p *player) room() int32 { return p.machine.Value(p.game.State.Player) }

// play takes a step from a state, or starts the game if that is nil. It leaves the result in p.turn and the machine.
func (p *player) play(from engine.State, step *Step) {
	p.turn, p.step, p.text = turn{}, step, p.text[:0]
	p.restarted, p.judged, p.rolled = false, false, 0
	p.played++
	var stop engine.Stop
	var err error
	if from == nil {
		stop, err = p.machine.Start()
	} else {
		p.machine.Restore(from)
		p.line = append(p.line[:0], step.Line...)
		stop, err = p.machine.Line(p.line)
	}
	for _, mark := range p.machine.Marks() {
		if p.did |= p.kinds[mark]; p.kinds[mark]&didRoll != 0 {
			p.chances++
		}
		p.seen.marks[mark] = true
	}
	switch {
	case p.did&didSave != 0:
		p.turn = turn{}
	case err != nil && !errors.Is(err, errDeclined):
		p.turn = turn{runaway: err}
		p.gaps |= Runaway
	case err == nil && !p.over && !stop.Halted:
		p.atPrompt = true
		p.goal = p.textShown() || p.conditionsHold()
	default:
		p.goal = p.goal || p.textShown()
	}
}

// branch plays a step in every way that its questions and, if they are asked for, its rolls can go. It calls visit
// after each, with the step that goes that way. visit may play, but must not branch on the same player.
func (p *player) branch(from engine.State, step *Step, visit func(*Step)) {
	if len(p.asked) > 0 {
		clear(p.asked)
	}
	p.forks = append(p.forks[:0], step)
	for i := 0; i < len(p.forks) && !p.stopped(); i++ {
		p.forking = true
		p.play(from, p.forks[i])
		p.forking = false
		visit(p.step)
	}
}

func (p *player) textShown() bool {
	return len(p.squeezed) > 0 && bytes.Contains(p.text, p.clue) &&
		bytes.Contains(bytes.Join(bytes.Fields(p.text), nil), p.squeezed)
}

func (p *player) conditionsHold() bool { return p.analysis.Goal.Holds(p.machine) }

func (p *player) Print(text []byte) {
	if len(p.squeezed) > 0 && !p.restarted {
		p.text = append(p.text, text...)
	}
}

func (p *player) View(text []byte, _ bool) { p.Print(text) }

func (p *player) Notify(event engine.Event) {
	switch {
	case event.Kind == ir.EventNewGame:
		p.restarted = p.over
	case event.Kind == ir.EventEnding && !p.over:
		p.over = true
		p.goal = event.A == ir.Won && p.analysis.Goal.Conditions == nil && len(p.squeezed) == 0
	}
}

func (p *player) Ask(question engine.Question) (int32, error) {
	if p.over && !p.judged && !p.restarted {
		p.judgeEnding()
	}
	// The words of farewell follow the answer to the last question, and only a goal text can care about them.
	if p.over && (p.restarted || len(p.squeezed) == 0) || p.goal || question.Kind != ir.AskRoll && p.textShown() {
		return 0, errDeclined
	}
	switch question.Kind {
	case ir.AskAnyKey:
		p.seen.noteRoom(p.room())
		return 1, nil
	case ir.AskPlaying:
		p.gaps |= RealTime // nothing ever plays here, but it does for a while in front of a player
		return 0, nil
	case ir.AskTranscribing:
		return 0, nil
	case ir.AskRoll:
		return p.roll(question), nil
	case ir.AskReply:
		return p.answer(question, p.words.Replies)
	case ir.AskKey:
		return p.answer(question, p.words.Keys)
	}
	if last := p.lastMarked(ir.OnHost); question.Kind != ir.AskTranscript && last != nil && !last.Rule.Saves {
		p.gaps |= Files
	}
	return 0, errDeclined
}

// judgeEnding looks at the machine as the story has just left it.
func (p *player) judgeEnding() {
	p.judged, p.goal = true, p.goal || p.conditionsHold()
	p.seen.note(p)
	for _, mark := range slices.Backward(p.machine.Marks()) {
		if condact := p.analysis.Watched[mark]; condact.Has(ir.Finishes, ir.OnNothing) {
			p.ending.End = condact
			break
		}
	}
	p.callers = p.machine.Callers(p.callers[:0])
	for _, caller := range p.callers {
		if condact := p.analysis.Of(caller); condact.Has(ir.Runs, ir.OnTable) {
			p.ending.Caller = condact
		}
	}
}

// lastMarked returns the condact that left the turn's latest mark, if it has to do with a subject.
func (p *player) lastMarked(subject ir.Subject) *rules.Condact {
	if marks := p.machine.Marks(); len(marks) > 0 && p.analysis.Watched[marks[len(marks)-1]].Touches(subject) {
		return p.analysis.Watched[marks[len(marks)-1]]
	}
	return nil
}

func (p *player) answer(question engine.Question, choices []string) (int32, error) {
	if p.answered == len(p.step.Answers) {
		if !p.forking || !p.isNewQuestion(question) {
			return 0, errDeclined
		}
		if p.answered == maxAnswers {
			p.gaps |= Branching
			return 0, errDeclined
		}
		p.fork(len(choices), func(step *Step, choice int) {
			step.Answers = append(slices.Clip(step.Answers), choices[choice])
		})
	}
	p.answered++
	return p.analysis.Program.Reply(question, []byte(p.step.Answers[p.answered-1])), nil
}

var questionSeed = maphash.MakeSeed()

// isNewQuestion reports whether no other way that this command went has come to the same question in the same state.
// Without that check, a menu that repeats would fork for ever.
func (p *player) isNewQuestion(question engine.Question) bool {
	var hash maphash.Hash
	hash.SetSeed(questionSeed)
	asker, overwritten := p.lastMarked(ir.OnHost), -1
	if asker != nil {
		if flag, stores := phrase.KeyFlag(asker); stores && flag.Kind == ir.Literal {
			overwritten = p.analysis.Program.Offset(p.game.State.Flags) + int(flag.Value)
		}
	}
	for i, cell := range p.machine.State()[:p.analysis.Program.WorldSize()] {
		if i != overwritten {
			maphash.WriteComparable(&hash, cell)
		}
	}
	p.callers = p.machine.Callers(p.callers[:0])
	for _, caller := range p.callers {
		maphash.WriteComparable(&hash, caller)
	}
	maphash.WriteComparable(&hash, asker)
	_, _ = hash.Write(question.Shown) // it never fails
	isNew := !p.asked[hash.Sum64()]
	p.asked[hash.Sum64()] = true
	return isNew
}

// roll chooses a roll. Only one that matters is forked.
func (p *player) roll(question engine.Question) int32 {
	roller := p.lastMarked(ir.OnDice)
	if roller != nil && p.kinds[roller.Mark]&didRoll == 0 {
		return 0
	}
	if p.rolled == len(p.step.rolls) {
		sides, stride := question.A, int32(1)
		if threshold := question.B; threshold >= sides {
			sides = 1
		} else if threshold > 0 {
			sides, stride = 2, threshold
		}
		p.fork(int(sides), func(step *Step, choice int) {
			step.rolls = append(slices.Clip(step.rolls), (sides-1-int32(choice))*stride)
		})
	}
	p.rolled++
	return p.step.rolls[p.rolled-1]
}

// fork extends the current step by its first choice, and queues a copy for each of the others.
func (p *player) fork(choices int, choose func(step *Step, choice int)) {
	if p.forking && len(p.forks)+choices > maxForks {
		p.gaps |= Branching
		choices = 1
	}
	base := *p.step
	for choice := range choices {
		step := base
		if choose(&step, choice); choice == 0 {
			p.step = &step
		} else if p.forking {
			p.forks = append(p.forks, &step)
		}
	}
}

// replay plays a route, and returns the state after each step. It stops after a step that does not end at a prompt.
func (p *player) replay(route Route) (states []engine.State) {
	var state engine.State
	for _, step := range route {
		p.play(state, step)
		if state = slices.Clone(p.machine.State()); !p.atPrompt {
			return append(states, nil)
		}
		states = append(states, state)
	}
	return states
}
