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
	// idlers are commands that take a turn and, as a rule, do nothing. There is at least one.
	idlers []*Step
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
			if e.Subject == ir.OnExit && rules.IsWrite(e.Op) && e.Index.Kind == ir.Literal && !slices.Contains(opened, e.Index.Value) {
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
	t.chooseIdlers(s)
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
	operator.Effects(func(condact *rules.Condact, e ir.Effect) {
		useful = useful || s.analysis.IsDeed(e) || e.Op == ir.Finishes
		if e.Subject == ir.OnPlayer && rules.IsWrite(e.Op) {
			useful, made.walks = true, true
		}
		made.takes = made.takes || e.Subject == ir.OnPlace && e.Op == ir.MaySet && e.Value == ir.Lit(s.game.Places.Carried)
		if e.Subject == ir.OnPlace && rules.IsWrite(e.Op) && e.Index.Kind != ir.Literal {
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

// chooseIdlers keeps the first few of the likely idlers that leave the opening position alone, or else the last.
func (t *triggers) chooseIdlers(s *Solver) {
	const enough = 3
	p, lines := s.newPlayer(context.Background(), ir.DiceHigh, finderSteps), s.words.Idlers()
	var start engine.State
	p.branch(nil, &Step{}, func(*Step) {
		if p.atPrompt {
			start = slices.Clone(p.machine.State())
		}
	})
	for _, line := range lines {
		step := &Step{Line: line}
		if start == nil || len(t.idlers) == enough {
			break
		}
		if p.play(start, step); p.atPrompt && p.did&didDeed == 0 {
			t.idlers = append(t.idlers, step)
		}
	}
	if len(t.idlers) == 0 {
		t.idlers = []*Step{{Line: lines[len(lines)-1]}}
	}
}

// chooser lists the promising commands of a position. It is for one goroutine.
type chooser struct {
	*Solver
	lines   map[rules.Command]*choice
	byLine  map[string]*choice
	round   int
	chosen  []*choice
	inReach []reachable
}

// choice is a command that a chooser has come up with.
type choice struct {
	step    *Step
	round   int // the last in which it was chosen
	command rules.Command
	// failures counts the times that it did nothing, and fuller has commands with more words that then did something.
	failures int
	fuller   []*Step
	// takes says that it picks up something useful, and refusals counts the times running that making room did not help.
	takes    bool
	refusals int
}

type reachable struct {
	object int
	how    reach
}

// scope says which of a position's commands are wanted.
type scope uint8

const (
	onlyWalks scope = iota
	withActs        // but an object is put down only where that means something
	withAnyDrop
	onlyDrops
)

func (s *Solver) newChooser() *chooser {
	return &chooser{Solver: s, lines: map[rules.Command]*choice{}, byLine: map[string]*choice{}}
}

// choose returns the commands for a machine's position. The next call overwrites them.
func (c *chooser) choose(m *engine.Machine, wanted scope) []*choice {
	c.round++
	c.chosen = c.chosen[:0]
	room := m.Value(c.game.State.Player)
	c.findInReach(m, room)
	for _, list := range [...][]*trigger{c.triggers.inRoom[room], c.triggers.anywhere} {
		for _, t := range list {
			if (t.walks || wanted != onlyWalks) && (t.drops || wanted != onlyDrops) && t.holds(m) {
				c.fill(t, m.State(), room, wanted)
			}
		}
	}
	return c.chosen
}

func (t *trigger) holds(m *engine.Machine) bool {
	for _, test := range t.tests {
		if !test(m) {
			return false
		}
	}
	return true
}

func (c *chooser) findInReach(m *engine.Machine, room int32) {
	places := m.Cells(c.game.State.Places)
	c.inReach = c.inReach[:0]
	for object, place := range places {
		var how reach
		switch {
		case c.game.Objects[object].Noun == ir.None:
		case place == c.game.Places.Carried:
			how = carried
		case place == c.game.Places.Worn:
			how = worn
		case place == room:
			how = lying
		case c.isInside(place) && (places[place] == room || c.isHeld(places[place])), slices.Contains(c.triggers.stores, place):
			how = inside
		}
		if how != 0 {
			c.inReach = append(c.inReach, reachable{object, how})
		}
	}
}

// fill chooses a trigger's command, with each object that suits its open slots.
func (c *chooser) fill(t *trigger, state engine.State, room int32, wanted scope) {
	noun := t.command.Last()[ir.NounSlot]
	if noun != ir.None || !t.open.Has(ir.NounSlot) || t.wants == anyReach {
		c.fillSecond(t, t.command)
		if t.takes && noun != ir.None {
			c.choiceFor(t.command).takes = true
		}
	}
	if !t.open.Has(ir.NounSlot) {
		return
	}
	for _, near := range c.inReach {
		object := &c.game.Objects[near.object]
		pointless := t.drops && wanted == withActs && !c.wantedIn(state, near.object, room)
		if near.how&t.wants == 0 || noun != ir.None && noun != object.Noun || pointless {
			continue
		}
		command := t.command
		phrase := command.Last()
		if phrase[ir.NounSlot] = object.Noun; c.triggers.ambiguous[object.Noun] && phrase[ir.AdjectiveSlot] == ir.None {
			phrase[ir.AdjectiveSlot] = object.Adjective
		}
		c.fillSecond(t, command)
		if t.takes && c.features.objects[near.object].named {
			c.choiceFor(command).takes = true
		}
	}
}

// wantedIn reports whether the rules care about an object's lying in a room.
func (c *chooser) wantedIn(state engine.State, object int, room int32) bool {
	return c.features.placed(state, object, room) != elsewhere
}

func (c *chooser) fillSecond(t *trigger, command rules.Command) {
	c.add(c.choiceFor(command))
	if phrase := command.Last(); t.open.Has(ir.SecondNounSlot) && phrase[ir.SecondNounSlot] == ir.None && phrase[ir.NounSlot] != ir.None {
		for _, near := range c.inReach {
			phrase[ir.SecondNounSlot] = c.game.Objects[near.object].Noun
			c.add(c.choiceFor(command))
		}
	}
}

func (c *chooser) choiceFor(command rules.Command) *choice {
	made, known := c.lines[command]
	if !known {
		made = c.choiceOf(c.words.Spell(command, 0))
		made.command, c.lines[command] = command, made
	}
	return made
}

func (c *chooser) choiceOf(line string) *choice {
	if c.byLine[line] == nil {
		c.byLine[line] = &choice{step: &Step{Line: line}, command: rules.NoCommand}
	}
	return c.byLine[line]
}

func (c *chooser) add(made *choice) {
	if made.round != c.round && made.step.Line != "" {
		made.round, c.chosen = c.round, append(c.chosen, made)
	}
}
