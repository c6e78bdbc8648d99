package solve

import (
	"slices"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/solve/rules"
)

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
	// takes says that it picks up something useful. refusals counts the times running that making room failed.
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
		case c.isInside(place) && (places[place] == room || c.game.Places.IsHeld(places[place])),
			slices.Contains(c.triggers.stores, place):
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
	phrase := command.Last()
	if t.open.Has(ir.SecondNounSlot) && phrase[ir.SecondNounSlot] == ir.None && phrase[ir.NounSlot] != ir.None {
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
