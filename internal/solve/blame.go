package solve

import (
	"cmp"
	"context"
	"slices"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/solve/rules"
	"pag/internal/source"
)

// blamer works out what did the damage in the turns from one state, by seeing how else they could have gone.
type blamer struct {
	// judge plays with every roll of the dice, and isLost says whether its last turn lost the game.
	judge  *player
	isLost func(*player) bool
	before engine.State
	trials map[string]trial
}

// trial is all the ways that one line can go.
type trial struct {
	// fatal has a signature of what happened by itself in each way that lost the game with no deed of the player's.
	fatal []signature
	// spared says that some way did not lose it, and harmless has the marks of what happened by itself in those.
	spared   bool
	harmless []int32
}

// newJudge returns a player for a blamer.
func (s *Solver) newJudge(ctx context.Context) *player {
	return s.newPlayer(ctx, cmp.Or(s.options.Play.Dice, ir.DiceAsked), ir.MaxSteps)
}

func (b *blamer) try(line string) trial {
	t, known := b.trials[line]
	if known {
		return t
	}
	b.judge.branch(b.before, &Step{Line: line}, func(*Step) {
		switch p := b.judge; {
		case !p.atPrompt && !p.goal:
		case p.goal || !b.isLost(p):
			t.spared, t.harmless = true, append(t.harmless, p.ambient()...)
		case p.did&didDeed == 0:
			t.fatal = append(t.fatal, sign(p.ambient()))
		}
	})
	b.trials[line] = t
	return t
}

// ambient returns the marks of what happened by itself in a player's last turn.
func (p *player) ambient() []int32 {
	return slices.DeleteFunc(slices.Clone(p.machine.Marks()), func(mark int32) bool {
		condact := p.analysis.Watched[mark]
		return !condact.Rule.Ambient || !condact.Deed && !movesPlayer(condact)
	})
}

func movesPlayer(condact *rules.Condact) bool {
	return slices.ContainsFunc(condact.Effects, rules.MovesPlayer)
}

// cause returns what did the damage in a player's last turn, which started from the blamer's state.
func (b *blamer) cause(p *player) Cause {
	ambient, idle, same := p.ambient(), b.try(p.idlers[0].Line), b.try(p.step.Line)
	unprompted, unusual := source.Pos{File: p.game.File}, false
	for _, mark := range ambient {
		isUnusual := !slices.Contains(idle.harmless, mark) && !slices.Contains(same.harmless, mark)
		if isUnusual || !unusual {
			unprompted, unusual = p.analysis.Watched[mark].Rule.Pos, isUnusual
		}
	}
	badLuck := same.spared && unusual && p.did&didGamble == 0 && len(p.step.Answers) == 0
	if b.before == nil || badLuck || slices.Contains(idle.fatal, sign(ambient)) {
		return Cause{Pos: unprompted, Passing: true}
	}
	before, after := b.before, p.machine.State()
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
		if !unusual && moved < 0 {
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
		return e.Subject == ir.OnPlace && e.Op.IsWrite() && e.Index.Kind != ir.Literal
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
