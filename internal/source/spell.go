package source

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// longestTypo bounds the cost of comparing names. Nobody mistypes a longer one by hand.
const longestTypo = 64

// Suggest adds to the fault the candidate that word is most likely a slip for, if any is near enough.
func (d *Diagnostic) Suggest(word string, candidates iter.Seq[string]) {
	d.Suggestion = Nearest(word, candidates)
}

// Nearest returns the candidate that word is most likely a slip for, or "". Letter case is free, a third of the
// letters may be wrong, and of equally near candidates the alphabetically first wins.
func Nearest(word string, candidates iter.Seq[string]) string {
	if len(word) > longestTypo {
		return ""
	}
	folded := strings.ToUpper(word)
	length := utf8.RuneCountInString(folded)
	best, bestDistance := "", (length+1)/3
	for candidate := range candidates {
		gap := utf8.RuneCountInString(candidate) - length
		if candidate == word || max(gap, -gap) > bestDistance {
			continue
		}
		distance := slips(folded, strings.ToUpper(candidate))
		if distance < bestDistance || distance == bestDistance && (best == "" || candidate < best) {
			best, bestDistance = candidate, distance
		}
	}
	return best
}

// slips counts the edits between two words. Two letters that changed places are one slip, not two.
func slips(a, b string) int {
	distance := levenshtein.ComputeDistance(a, b)
	if distance == 2 && slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b)))) {
		return 1
	}
	return distance
}
