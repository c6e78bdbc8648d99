package rules

import (
	"slices"

	"pag/engine/ir"
)

// A search never obeys the player's own commands to save and load. But stories use the same condacts, for a checkpoint
// or a resurrection, and to pass over such a turn would make a proof false. This file tells the two apart.

// inMemory is the index of an effect on the RAMSAVE slot.
var inMemory = ir.Lit(1)

func isSaving(e ir.Effect) bool    { return e.Subject == ir.OnSaved }
func isRestoring(e ir.Effect) bool { return isSaving(e) && e.Op == ir.Reads && e.Index == inMemory }
func isKeeping(e ir.Effect) bool   { return isSaving(e) && e.Op == ir.Sets && e.Index == inMemory }
func isPlaying(e ir.Effect) bool   { return e.Op == ir.Finishes || e.Op.IsWrite() && inWorld(e.Subject) }

func (a *Analysis) findSaves() {
	scenery := a.findScenery()
	for _, rule := range a.Rules {
		rule.Saves = rule.Has(isSaving) && !a.isStory(rule, scenery)
		a.Restores = a.Restores || !rule.Saves && rule.Has(isRestoring)
	}
}

// scenery has the words that are surely about the story.
type scenery struct {
	directions, things map[int32]bool
	// eventful has the headings under which some rule changes the world or runs a table.
	eventful map[heading]bool
}

func (a *Analysis) findScenery() scenery {
	s := scenery{map[int32]bool{}, map[int32]bool{}, map[heading]bool{}}
	for _, room := range a.Game.Rooms {
		for _, exit := range room.Exits {
			s.directions[exit.Direction] = true
		}
	}
	for _, object := range a.Game.Objects {
		s.things[object.Noun] = object.Noun != ir.None
	}
	for _, rule := range a.Rules {
		if rule.Has(func(e ir.Effect) bool { return isPlaying(e) || e.Op == ir.Runs }) {
			s.eventful[rule.heading()] = true
		}
	}
	return s
}

// isStory reports whether a rule that saves or loads is more than the player's command to do so.
func (a *Analysis) isStory(rule *Rule, s scenery) bool {
	isSituated := func(e ir.Effect) bool {
		return e.Op == ir.Is && (e.Subject == ir.OnPlayer || e.Subject == ir.OnPlace)
	}
	printsGoal := func(c *Condact) bool { return slices.ContainsFunc(a.Goal.Likely, c.Prints) }
	return rule.Ambient || rule.Verb == ir.AnyWord || s.directions[rule.Verb] || s.things[rule.Noun] ||
		rule.Has(isPlaying) || rule.Has(isSituated) || slices.ContainsFunc(rule.Condacts, printsGoal) ||
		rule.Has(isKeeping) && s.eventful[rule.heading()]
}
