package solve

import (
	"slices"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/solve/rules"
	"pag/internal/source"
)

// blamer works out what did the damage in the turns from one position.
type blamer struct {
	// fatal has a signature for each way in which things happened by themselves in an idle turn that lost the game, and
	// harmless the marks that they left in one that did not.
	fatal    []signature
	harmless []int32
}

// ambient returns the marks of what happened by itself in a player's last turn.
func (p *player) ambient() []int32 {
	return slices.DeleteFunc(slices.Clone(p.machine.Marks()), func(mark int32) bool {
		condact := p.analysis.Watched[mark]
		return !condact.Rule.Ambient || !condact.Deed && !movesPlayer(condact)
	})
}

func movesPlayer(condact *rules.Condact) bool {
	return slices.ContainsFunc(condact.Effects, func(e ir.Effect) bool { return e.Subject == ir.OnPlayer && rules.IsWrite(e.Op) })
}

// noteIdle records how a turn with an idle command went.
func (b *blamer) noteIdle(p *player, lost bool) {
	switch {
	case p.did&didDeed != 0:
	case lost:
		b.fatal = append(b.fatal, sign(p.ambient()))
	default:
		b.harmless = append(b.harmless, p.ambient()...)
	}
}

// cause returns what did the damage in a player's last turn, which started from a state.
func (b *blamer) cause(p *player, before engine.State) Cause {
	ambient, after := p.ambient(), p.machine.State()
	unprompted := source.Pos{File: p.game.File}
	for _, mark := range ambient {
		if !slices.Contains(b.harmless, mark) || unprompted.Line == 0 {
			unprompted = p.analysis.Watched[mark].Rule.Pos
		}
	}
	if slices.Contains(b.fatal, sign(ambient)) {
		return Cause{Pos: unprompted, Passing: true}
	}
	moved := p.namedAndMoved(before)
	for _, mark := range slices.Backward(p.machine.Marks()) {
		if condact := p.analysis.Watched[mark]; !condact.Rule.Ambient && (condact.Deed || movesPlayer(condact)) {
			if condact.Rule.Noun != ir.AnyWord || !condact.Indirect() && !movesAnyObject(condact) {
				moved = -1
			}
			return Cause{Pos: condact.Rule.Pos, object: moved + 1}
		}
	}
	if from := before[p.features.player]; from != after[p.features.player] && uint32(from) < uint32(len(p.game.Rooms)) {
		for _, exit := range p.game.Rooms[from].Exits {
			if p.obeyed(p.words.Moving(exit.Direction).Phrase) {
				return Cause{Pos: exit.Pos}
			}
		}
		if len(ambient) == 0 {
			return Cause{Pos: p.game.Rooms[from].Pos}
		}
	}
	if moved >= 0 {
		return Cause{Pos: p.game.Objects[moved].Pos, object: moved + 1}
	}
	return Cause{Pos: unprompted}
}

func movesAnyObject(condact *rules.Condact) bool {
	return slices.ContainsFunc(condact.Effects, func(e ir.Effect) bool {
		return e.Subject == ir.OnPlace && rules.IsWrite(e.Op) && e.Index.Kind != ir.Literal
	})
}

// obeyed reports whether the last command had the words of a phrase.
func (p *player) obeyed(phrase rules.Phrase) bool {
	for slot, word := range phrase {
		if word != ir.None && p.machine.Value(p.game.State.Command[slot]) != word {
			return false
		}
	}
	return true
}

// namedAndMoved returns the object that the last command named, if it is no longer where it was in a state, or -1.
func (p *player) namedAndMoved(before engine.State) int {
	noun := p.machine.Value(p.game.State.Command[ir.NounSlot])
	for object, cell := range p.features.cells[:len(p.game.Objects)] {
		if p.game.Objects[object].Noun == noun && before[cell] != p.machine.State()[cell] {
			return object
		}
	}
	return -1
}
