package phrase

import (
	"slices"
	"strings"
	"unicode"

	"pag/engine/ir"
	"pag/internal/solve/rules"
)

// findReplies returns each character that a routine which reads a reply compares anything with, and one other.
func (v *Vocabulary) findReplies() (replies []string) {
	var compared []rune
	for _, routine := range v.game.Routines {
		if routine.Body.Node == nil {
			continue
		}
		var asks bool
		var constants []rune
		routine.Body.Walk(func(n *ir.Node) {
			asks = asks || n.Kind == ir.KindAsk && ir.Question(n.Value) == ir.AskReply
			if n.Kind == ir.KindEq && n.Args[1].Kind == ir.KindConst && unicode.IsPrint(n.Args[1].Value) {
				constants = append(constants, n.Args[1].Value)
			}
		})
		if asks {
			compared = append(compared, constants...)
		}
	}
	if other := strings.IndexFunc("NXZ", func(r rune) bool { return !slices.Contains(compared, r) }); other >= 0 {
		compared = append(compared, rune("NXZ"[other]))
	}
	slices.Sort(compared)
	for _, r := range slices.Compact(compared) {
		if lower := unicode.ToLower(r); v.game.Lexicon.FoldRune(lower) == r {
			r = lower
		}
		replies = append(replies, string(r))
	}
	return replies
}

// findKeys returns the keys that a line of input can stand for, less those that the rules cannot tell from another.
func (v *Vocabulary) findKeys() (keys []string) {
	var limits []int32
	var opaque bool
	for _, condact := range v.analysis.Watched {
		if flag, stores := KeyFlag(condact); stores && flag.Kind != ir.Literal || keysInto(condact) {
			opaque = true
		} else if stores {
			opaque = opaque || v.analysis.Flags[flag.Value].Opaque || v.isWorkedOn(flag)
			limits = append(limits, v.analysis.Flags[flag.Value].Limits...)
		}
	}
	slices.Sort(limits)
	type class struct {
		rank  int
		exact bool
	}
	seen := map[class]bool{}
	add := func(code int32, line string) {
		rank, exact := slices.BinarySearch(limits, code)
		if (opaque || !seen[class{rank, exact}]) && !slices.Contains(keys, line) {
			seen[class{rank, exact}], keys = true, append(keys, line)
		}
	}
	for _, r := range "1234567890abcdefghijklmnopqrstuvwxyz" { // the likeliest come first
		add(r, string(r))
	}
	add(ir.KeyEnter, "")
	for r := range rune(unicode.MaxLatin1 + 1) {
		if !unicode.IsControl(r) {
			add(r, string(r))
		}
	}
	return keys
}

// keysInto reports whether a condact makes a key into a word of the command, or into the player's room.
func keysInto(condact *rules.Condact) bool {
	return condact.Touches(ir.OnHost) && (condact.Has(ir.Sets, ir.OnWord) || condact.Has(ir.Sets, ir.OnPlayer))
}

// isWorkedOn reports whether the library has a use for a flag, or some rule does arithmetic on it or prints it where
// that could make the goal's text.
func (v *Vocabulary) isWorkedOn(flag ir.Term) bool {
	if v.game.Flags[flag.Value].Use != ir.AuthorFlag {
		return true
	}
	works := func(e ir.Effect) bool {
		return e.Subject == ir.OnFlag && e.Index == flag &&
			(e.Op == ir.Changes || e.Op == ir.Shows && v.analysis.Goal.Composed)
	}
	return slices.ContainsFunc(v.analysis.Rules, func(rule *rules.Rule) bool { return rule.Has(works) })
}

// KeyFlag returns the flag in which a condact stores the key that it waits for, if it is such a condact.
func KeyFlag(condact *rules.Condact) (flag ir.Term, stores bool) {
	for _, e := range condact.Effects {
		if e.Op == ir.Sets && e.Subject == ir.OnFlag && condact.Touches(ir.OnHost) {
			return e.Index, true
		}
	}
	return flag, false
}
