package solve

import (
	"context"
	"slices"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/solve/rules"
)

// trigger is a command that changes something when its tests hold.
type trigger struct {
	tests   []func(*engine.Machine) bool
	command rules.Command
	// open has the slots that take the noun of an object in reach, and wants says which objects the first is for.
	open  rules.Slots
	wants reach
	// walks says that it moves the player, takes that it picks an object up if it can, and drops that it only puts one
	// down.
	walks, takes, drops bool
}

// reach is a set of the ways in which an object can be within reach.
type reach uint8

const (
	carried reach = 1 << iota
	worn
	lying
	inside   // in a container, or in a room that stands for one
	anyReach = carried | worn | lying | inside
)

// triggers are the commands that are worth a finder's while. Nothing changes them once they are made.
type triggers struct {
	// inRoom has those that are for one room, and anywhere the rest.
	inRoom   map[int32][]*trigger
	anywhere []*trigger
	// stores are the rooms, other than containers, that rules take named objects out of.
	stores []int32
	// ambiguous has the nouns that several objects share.
	ambiguous map[int32]bool
}

func newTriggers(s *Solver) *triggers {
	t := &triggers{inRoom: map[int32][]*trigger{}, ambiguous: map[int32]bool{}}
	for _, object := range s.game.Objects {
		_, t.ambiguous[object.Noun] = t.ambiguous[object.Noun]
	}
	for number, room := range s.game.Rooms {
		for _, exit := range room.Exits {
			t.add(int32(number), &trigger{command: s.words.Moving(exit.Direction), walks: true})
		}
	}
	var opened []int32
	spare := s.words.SpareVerb()
	for _, operator := range s.analysis.Operators {
		if !operator.Reworded && !operator.Rule().Saves {
			t.addOperator(s, operator, spare)
		}
		operator.Effects(func(_ *rules.Condact, e ir.Effect) {
			opens := e.Subject == ir.OnExit && e.Op.IsWrite() && e.Index.Kind == ir.Literal
			if opens && !slices.Contains(opened, e.Index.Value) {
				opened = append(opened, e.Index.Value)
				t.add(ir.None, &trigger{command: s.words.Moving(e.Index.Value), walks: true})
			}
		})
	}
	if verbs := s.game.Verbs; verbs.Take != ir.None {
		take, drop := rules.NoCommand, rules.NoCommand
		take.Phrase[ir.VerbSlot], drop.Phrase[ir.VerbSlot] = verbs.Take, verbs.Drop
		t.add(ir.None, &trigger{command: take, open: 1 << ir.NounSlot, wants: lying, takes: true})
		t.add(ir.None, &trigger{command: drop, open: 1 << ir.NounSlot, wants: carried, drops: true})
	}
	return t
}

func (t *triggers) add(room int32, made *trigger) {
	if room == ir.None {
		t.anywhere = append(t.anywhere, made)
	} else {
		t.inRoom[room] = append(t.inRoom[room], made)
	}
}

func (t *triggers) addOperator(s *Solver, operator *rules.Operator, spareVerb int32) {
	made, room := &trigger{command: operator.Command, open: operator.Open, wants: anyReach}, int32(ir.None)
	var useful bool
	operator.Effects(func(_ *rules.Condact, e ir.Effect) {
		useful = useful || s.analysis.IsDeed(e) || e.Op == ir.Finishes
		if rules.MovesPlayer(e) {
			useful, made.walks = true, true
		}
		made.takes = made.takes ||
			e.Subject == ir.OnPlace && e.Op == ir.MaySet && e.Value == ir.Lit(s.game.Places.Carried)
		if e.Subject == ir.OnPlace && e.Op.IsWrite() && e.Index.Kind != ir.Literal {
			made.wants, made.drops = carried|worn, e.Value.Kind == ir.HerePlace
			if e.Value == ir.Lit(s.game.Places.Carried) {
				made.wants = anyReach &^ carried
			}
		}
	})
	for _, text := range s.analysis.Goal.Likely {
		useful = useful || slices.ContainsFunc(operator.Actions, func(c *rules.Condact) bool { return c.Prints(text) })
	}
	if !useful || made.command == rules.NoCommand && (operator.Rule().Ambient || made.open == 0) {
		return
	}
	for _, test := range operator.Needs {
		if test.Test != nil {
			made.tests = append(made.tests, test.Test)
		}
		for _, e := range test.Effects {
			switch {
			case e.Op != ir.Is || e.Value.Kind != ir.Literal:
			case e.Subject == ir.OnPlayer:
				room, made.drops = e.Value.Value, false
			case e.Subject == ir.OnPlace && e.Index.Kind != ir.Literal && !slices.Contains(t.stores, e.Value.Value):
				t.stores = append(t.stores, e.Value.Value)
			}
		}
	}
	if made.command.Phrase[ir.VerbSlot] == ir.None {
		made.command.Phrase[ir.VerbSlot] = spareVerb
	}
	if last := made.command.Last(); last[ir.SecondNounSlot] != ir.None && last[ir.NounSlot] == ir.None {
		made.open |= 1 << ir.NounSlot
	}
	t.add(room, made)
}

// experiment plays a few commands as the game opens, to learn how its parser works and which commands are idle.
func (s *Solver) experiment() {
	const enough = 3
	p, lines := s.newPlayer(context.Background(), ir.DiceHigh, finderSteps), s.words.Idlers()
	var start engine.State
	p.branch(nil, &Step{}, func(*Step) {
		if p.atPrompt {
			start = slices.Clone(p.machine.State())
		}
	})
	s.words.TestParser(func(line string, slot ir.Slot) int32 {
		array, index, _ := s.game.State.Command[slot].Cell()
		p.machine.Cells(array)[index] = s.game.State.NoWord
		if p.play(start, &Step{Line: line}); p.over && len(p.machine.Marks()) == 0 {
			return ir.None // no rule was consulted
		}
		return p.machine.Cells(array)[index]
	})
	for _, line := range lines {
		if start == nil || len(s.idlers) == enough {
			break
		}
		if p.play(start, &Step{Line: line}); p.atPrompt && p.did&didDeed == 0 {
			s.idlers = append(s.idlers, p.step)
		}
	}
	if len(s.idlers) == 0 {
		s.idlers = []*Step{{Line: lines[len(lines)-1]}}
	}
}
