package solve

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/gamegen"
	"pag/internal/load"
	"pag/internal/solve/relax"
	"pag/internal/testenv"
)

// These tests check what proofs rest on against random play. The games use every condact, and are too large to search.

const randomGames = 16

// randomPlay is the turns of a random game that a search would also follow.
type randomPlay struct {
	*Solver
	dialect gamegen.Dialect
	path    string
	// lines[i] leads from states[i] to states[i+1].
	lines  []string
	states []engine.State
}

func newSolver(t *testing.T, path, goal string, dice ir.DiceMode) *Solver {
	t.Helper()
	loaded := load.File(path, load.Options{Goal: goal})
	if err := loaded.Err(); err != nil {
		t.Fatal(err)
	}
	options := Options{Play: engine.Options{Dice: dice}, Goal: loaded.Goal, Memory: 1 << 28, Workers: 1}
	s, err := New(loaded.Game, options)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func eachRandomPlay(t *testing.T, check func(*testing.T, randomPlay)) {
	for _, dialect := range gamegen.Dialects {
		for seed := range uint64(randomGames) {
			game := gamegen.New(dialect, seed, 150)
			t.Run(game.Name, func(t *testing.T) {
				play := randomPlay{dialect: dialect, path: filepath.Join(t.TempDir(), game.Name)}
				testenv.WriteFile(t, play.path, game.Source)
				play.Solver = newSolver(t, play.path, "", []ir.DiceMode{ir.DiceLow, ir.DiceHigh}[seed%2])
				p := play.newPlayer(context.Background(), play.options.Play.Dice, finderSteps)
				if p.play(nil, &Step{}); !p.atPrompt {
					return
				}
				play.states = append(play.states, slices.Clone(p.machine.State()))
				for _, line := range game.Commands {
					p.play(play.states[len(play.lines)], &Step{Line: line})
					if p.atPrompt && !strings.HasPrefix(line, "@") { // that is for the debugger
						play.lines = append(play.lines, line)
						play.states = append(play.states, slices.Clone(p.machine.State()))
					}
				}
				check(t, play)
			})
		}
	}
}

// world returns a state's position, less two things that make no difference: which prompt is showing, and the bits that
// the Superglús parser sets for each phrase.
func (play randomPlay) world(packer *packer, state engine.State) string {
	const parserFlag, parserBits = 12, 0b110
	size := play.analysis.Program.WorldSize()
	state = slices.Concat(state[:size], packer.base[size:])
	if play.dialect == gamegen.Superglus {
		state[play.analysis.Program.Offset(play.game.State.Flags)+parserFlag] &^= parserBits
	}
	return string(packer.pack(nil, state))
}

func TestAPositionHasAllThatMatters(t *testing.T) {
	eachRandomPlay(t, func(t *testing.T, play randomPlay) {
		dice := play.options.Play.Dice
		packer, p := play.keyPacker(dice), play.newPlayer(context.Background(), dice, finderSteps)
		for i, line := range play.lines {
			if play.usesPronoun(line) || play.analysis.Restores { // those depend on more, and to no effect
				continue
			}
			p.play(packer.unpack(nil, string(packer.pack(nil, play.states[i]))), &Step{Line: line})
			if play.world(packer, p.machine.State()) != play.world(packer, play.states[i+1]) {
				t.Fatalf("turn %d, %q, goes another way from the position than from the whole state", i, line)
			}
		}
	})
}

// hasWord reports whether a word of a line has a word of some class in it.
func (s *Solver) hasWord(line string, class ir.WordClass, has func(typed, known string) bool) bool {
	words := strings.FieldsFunc(strings.ToUpper(line), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(s.game.Words, func(word ir.Word) bool {
		return word.Class == class && slices.ContainsFunc(words, func(typed string) bool {
			return has(typed, strings.ToUpper(word.Spelling))
		})
	})
}

func (s *Solver) usesPronoun(line string) bool {
	return s.hasWord(line, ir.Pronoun, strings.HasSuffix)
}

func (s *Solver) isOneCommand(line string) bool {
	return !strings.ContainsAny(line, `.,;:!?¿¡'-"«»`) && !s.hasWord(line, ir.Conjunction, strings.EqualFold) &&
		(s.words.HasLongCommands() || len(strings.Fields(line)) <= 2)
}

func TestNoCommandIsOverlooked(t *testing.T) {
	const positions = 3
	checked := 0
	eachRandomPlay(t, func(t *testing.T, play randomPlay) {
		g := play.newGraph(play.options.Play.Dice, nil, 1<<28)
		scout := g.scout(context.Background(), 0)
		for _, state := range play.states[max(len(play.states)-positions, 0):] {
			key := string(g.packer.pack(nil, state))
			g.positions = append(g.positions[:1], position{key: key})
			reached := map[string]bool{play.world(g.packer, state): true}
			if scout.each(1, func(*Step) { reached[play.world(g.packer, scout.machine.State())] = true }) != 0 {
				return
			}
			for _, line := range play.lines {
				scout.play(g.packer.unpack(nil, key), &Step{Line: line})
				if scout.atPrompt && play.isOneCommand(line) {
					if checked++; !reached[play.world(g.packer, scout.machine.State())] {
						t.Fatalf("no command that was tried does what %q does", line)
					}
				}
			}
		}
	})
	if checked < 1000 {
		t.Errorf("only %d commands were checked", checked)
	}
}

func TestTheBoundAllowsWhatHappens(t *testing.T) {
	eachRandomPlay(t, func(t *testing.T, play randomPlay) {
		for _, goal := range play.facts() {
			s := newSolver(t, play.path, goal, play.options.Play.Dice)
			bound, m := s.targets[0].bound.NewEstimator(), engine.New(s.analysis.Program, nil, s.options.Play)
			for i, state := range play.states {
				if m.Restore(state); bound.Estimate(m, nil) == relax.Unreachable {
					t.Fatalf("%s is ruled out at turn %d, but comes true", goal, i)
				}
			}
		}
	})
}

// facts returns some conditions that hold at the end of the play, and did not at its start.
func (play randomPlay) facts() (goals []string) {
	const enough = 6
	game, program := play.game, play.analysis.Program
	first, last := play.states[0], play.states[len(play.states)-1]
	isAdvgen, room := play.dialect == gamegen.Advgen, last[play.features.player]
	isRoom := func(place int32) bool { return uint32(place) < uint32(len(game.Rooms)) }
	if isRoom(room) && isAdvgen {
		goals = append(goals, fmt.Sprintf("Inroom(%s)", game.Rooms[room].Name))
	} else if isRoom(room) {
		goals = append(goals, fmt.Sprint("AT ", room))
	}
	for object, known := range game.Objects {
		switch cell := program.Offset(game.State.Places) + object; {
		case first[cell] == last[cell] || len(goals) > enough:
		case isAdvgen && isRoom(last[cell]):
			goals = append(goals, fmt.Sprintf("Location(%s) == %s", known.Name, game.Rooms[last[cell]].Name))
		case isAdvgen:
			goals = append(goals, fmt.Sprintf("Carrying(%s)", known.Name))
		case isRoom(last[cell]) || play.game.Places.IsHeld(last[cell]):
			goals = append(goals, fmt.Sprint("ISAT ", object, last[cell]))
		}
	}
	for flag, known := range game.Flags {
		switch cell := program.Offset(game.State.Flags) + flag; {
		case first[cell] == last[cell] || last[cell] < 0 || known.Use != ir.AuthorFlag || len(goals) > 2*enough:
		case isAdvgen:
			goals = append(goals, fmt.Sprintf("%s == %d", known.Name, last[cell]))
		default:
			goals = append(goals, fmt.Sprint("EQ ", flag, last[cell]))
		}
	}
	return goals
}
