package sce

import (
	"slices"

	. "pag/engine/ir"
)

// layOutSlot makes room for RAMSAVE, in a game that can both fill the slot and read it.
func (l *library) layOutSlot() {
	l.slotUsed = Bool(false)
	if l.survey.uses["RAMSAVE"] && l.survey.uses["RAMLOAD"] {
		l.slot = l.twins("ram.", Play, l.world)
		l.slotUsed = l.game.NewCell("ram.used", Play, 0)
	}
}

// twins adds an array like each of the given ones.
func (l *library) twins(prefix string, part Part, arrays []*Array) []*Array {
	copies := make([]*Array, len(arrays))
	for i, array := range arrays {
		init := array.Init
		if part == Scratch {
			init = make([]int32, len(init))
		}
		copies[i] = l.game.NewArray(prefix+array.Name, part, init)
	}
	return copies
}

// copyAll copies each array of one list to its twin in another.
func copyAll(to, from []*Array) Stmt {
	steps := make([]Stmt, min(len(to), len(from)))
	for i := range steps {
		steps[i] = Copy(to[i], from[i], len(from[i].Init))
	}
	return Seq(steps...)
}

// fillSlot copies the world to the RAMSAVE slot.
func (l *library) fillSlot() Stmt {
	if l.slot == nil {
		return Seq()
	}
	return l.call("fillSlot", func(*Routine) Stmt { return Seq(copyAll(l.slot, l.world), Set(l.slotUsed, 1)) })
}

// restoreSlot copies the RAMSAVE slot to the world, all but the flags above lastFlag.
func (l *library) restoreSlot(lastFlag Expr) Stmt {
	if l.slot == nil {
		return Seq()
	}
	return l.call("restoreSlot lastFlag", func(*Routine) Stmt {
		return Seq(Copy(l.flags, l.slot[0], Add(lastFlag, 1)), copyAll(l.world[1:], l.slot[1:]))
	}, &lastFlag)
}

// withoutTrace runs a statement, and then puts back all the state that lasts from one prompt to the next.
func (l *library) withoutTrace(statement Stmt) Stmt {
	lasting := slices.DeleteFunc(slices.Clone(l.game.Arrays), func(a *Array) bool {
		return a.Part != World && a.Part != Play
	})
	kept := l.twins("kept.", Scratch, lasting)
	return Seq(copyAll(kept, lasting), statement, copyAll(lasting, kept))
}

// transcript is TRANSCRIPT.
func (l *library) transcript(on Expr) Stmt {
	return l.call("transcript on", func(*Routine) Stmt {
		return First(
			When(Not(on), Notify(EventEndTranscript)),
			When(Not(Ask(AskTranscribing, 0, 0)), l.dialect.askTranscript()))
	}, &on)
}
