package phrase

import (
	"cmp"
	"slices"
	"strings"

	"pag/engine/ir"
	"pag/internal/solve/rules"
)

// Where any of several verbs would do, these read best in a route. They are the starts of words, the best first.
var (
	waiting = []string{"wait", "esper", "look", "mira", "inve"}
	using   = []string{"use", "usa", "utili", "press", "push", "pulsa", "empuj"}
)

// filler is a verb that has little effect.
type filler struct {
	verb     int32
	spelling string
}

func (f filler) rank(preferred []string) int {
	for i, start := range preferred {
		if strings.HasPrefix(f.spelling, start) {
			return i
		}
	}
	return len(preferred)
}

// fillers returns the verbs that seem to change nothing when they stand alone, with the preferred words first.
func (v *Vocabulary) fillers(preferred []string) (fillers []filler) {
	library := v.game.Verbs
	acts, uses := map[int32]bool{library.Go: true, library.Take: true, library.Drop: true}, map[int32]int{}
	for _, operator := range v.analysis.Operators {
		verb := operator.Command.Phrase[ir.VerbSlot]
		if uses[verb]++; operator.Command.Phrase[ir.NounSlot] != ir.None {
			continue
		}
		operator.Effects(func(_ *rules.Condact, e ir.Effect) {
			acts[verb] = acts[verb] || v.analysis.Changes(e) && e.Subject != ir.OnFlag || v.analysis.IsDeed(e) ||
				e.Subject == ir.OnHost || e.Subject == ir.OnSaved || e.Subject == ir.OnWord && e.Op.IsWrite()
		})
	}
	for _, room := range v.game.Rooms {
		for _, exit := range room.Exits {
			acts[v.Moving(exit.Direction).Phrase[ir.VerbSlot]] = true
		}
	}
	for _, word := range v.game.Words {
		if word.Class == ir.Verb && !word.Hidden && !acts[word.Value] && v.isTypable(word.Spelling) {
			fillers = append(fillers, filler{word.Value, v.lowered(word.Spelling)})
		}
	}
	slices.SortStableFunc(fillers, func(a, b filler) int {
		return cmp.Or(a.rank(preferred)-b.rank(preferred), uses[a.verb]-uses[b.verb])
	})
	return fillers
}

// SpareVerb returns a verb to use for a rule that takes any. It is None where a command needs no verb and none reads
// well.
func (v *Vocabulary) SpareVerb() int32 {
	fillers := v.fillers(using)
	if len(fillers) > 0 && (!v.HasLongCommands() || fillers[0].rank(using) < len(using)) {
		return fillers[0].verb
	}
	return v.game.Verbs.Drop
}

// Idlers returns lines that are likely to take a turn and do nothing, the most natural first. There is at least one.
func (v *Vocabulary) Idlers() (lines []string) {
	listed := map[int32]bool{}
	for _, f := range v.fillers(waiting) {
		if !listed[f.verb] {
			listed[f.verb], lines = true, append(lines, f.spelling)
		}
	}
	take := rules.NoCommand
	take.Phrase[ir.VerbSlot] = v.game.Verbs.Take // with no noun, or no such verb, it is refused
	return append(lines, cmp.Or(v.Spell(take, 0), v.unknown))
}
