package sce

import (
	"iter"

	. "pag/engine/ir"
	"pag/sce/syntax"
)

// numDirections is how many exits of a location Superglús can change.
const numDirections = 16

// survey is what a game's rules are able to do, found from their declared effects before any is lowered.
type survey struct {
	// uses has the name of each condact that the game has.
	uses map[string]bool
	// These say which flags, exits and halves of the attributes some condact can write.
	writesFlag       [numFlags]bool
	writesExit       [numDirections]bool
	writesAttributes [2]bool
}

func newSurvey(parsed *syntax.Game, rows []row) survey {
	s := survey{uses: map[string]bool{}}
	used := make([]bool, len(rows))
	for c := range allCondacts(parsed) {
		used[c.Signature.Index] = true
		for _, effect := range rows[c.Signature.Index].form.Effects {
			if !effect.Op.IsWrite() {
				continue
			}
			switch effect.Subject {
			case OnFlag:
				noteWrite(s.writesFlag[:], effect.Index, c, 1)
			case OnExit:
				noteWrite(s.writesExit[:], effect.Index, c, 1)
			case OnAttribute:
				noteWrite(s.writesAttributes[:], effect.Value, c, attributesPerCell)
			}
		}
	}
	for i, row := range rows {
		if used[i] {
			s.uses[row.form.Name] = true
		}
	}
	return s
}

// noteWrite marks the element of written that a term falls in, or all of them if it could be anything.
func noteWrite(written []bool, term Term, c *syntax.Condact, perElement int32) {
	if term.Kind == OfOperand && !c.Operands[term.Value].Indirect {
		term = Lit(c.Operands[term.Value].Value)
	}
	if term.Kind != Literal {
		for i := range written {
			written[i] = true
		}
	} else if at := int(term.Value / perElement); term.Value >= 0 && at < len(written) {
		written[at] = true
	}
}

func allCondacts(parsed *syntax.Game) iter.Seq[*syntax.Condact] {
	return func(yield func(*syntax.Condact) bool) {
		for _, process := range parsed.Processes {
			for e := range process.Entries {
				for i := range process.Entries[e].Condacts {
					if !yield(&process.Entries[e].Condacts[i]) {
						return
					}
				}
			}
		}
	}
}

// loadsEarlierPart reports whether the game can go on from another game's save.
func (s *survey) loadsEarlierPart() bool { return s.uses["RESET"] }

// canTimeOut reports whether the wait for a command can ever have a limit.
func (s *survey) canTimeOut() bool { return s.writesFlag[timeoutFlag] || s.loadsEarlierPart() }
