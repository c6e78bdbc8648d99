package term

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/peterh/liner"

	"pag/engine/ir"
	"pag/internal/session"
)

// completer finishes words at Tab. It knows the game's verbs and the words that have been shown. It never offers the
// other vocabulary, and so cannot tell the player what exists or which words matter.
//
// An editor may call it on a goroutine of its own, so it changes only while none is open.
type completer struct {
	lexicon *ir.Lexicon
	verbs   []string
	// names and aliases are those of the slash commands, with the slash.
	names, aliases []string
	// shown gives each word its place in the text so far, the last time that it came.
	shown map[string]int
	count int
	word  []rune // the last word so far, which the next text may continue
}

// Words outside these lengths are not worth completing.
const (
	shortestWord = 3
	longestWord  = 40
)

func (c *completer) setGame(game *ir.Game, commands []session.SlashCommand) {
	c.lexicon, c.verbs, c.names, c.aliases = &game.Lexicon, nil, nil, nil
	for _, word := range game.Words {
		if (word.Class == ir.Verb || word.ActsAsVerb) && !word.Hidden {
			c.verbs = append(c.verbs, strings.ToLower(word.Spelling))
		}
	}
	slices.Sort(c.verbs)
	for _, command := range commands {
		c.names = append(c.names, "/"+command.Name)
		if command.Alias != "" {
			c.aliases = append(c.aliases, "/"+command.Alias)
		}
	}
}

// learn notes the words of a text that the player is shown.
func (c *completer) learn(text string) {
	for _, r := range text {
		if isInWord(r) {
			c.word = append(c.word, unicode.ToLower(r))
			continue
		}
		if len(c.word) >= shortestWord && len(c.word) <= longestWord {
			if c.shown == nil {
				c.shown = map[string]int{}
			}
			c.count++
			c.shown[string(c.word)] = c.count
		}
		c.word = c.word[:0]
	}
}

// justShown reports whether any of the words is in the last sentence or so.
func (c *completer) justShown(words ...string) bool {
	const sentence = 12
	return slices.ContainsFunc(words, func(word string) bool { return c.shown[word] > max(0, c.count-sentence) })
}

func isInWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// mend gives a line back the first letters that pauses took from it. It does so if they make a slash command of it, or
// a verb of a command's first word that means nothing without them.
func (c *completer) mend(spent []rune, line string, want session.Want) string {
	word := line[:len(line)-len(strings.TrimLeftFunc(line, isInWord))]
	if len(spent) == 0 || word == "" || c.lexicon == nil {
		return line
	}
	lacksVerb := want == session.Command && !slices.Contains(c.lexicon.Keys, c.lexicon.Key(word))
	for i := range spent {
		lost := string(spent[i:])
		if slices.Contains(c.names, lost+word) || slices.Contains(c.aliases, lost+word) || lacksVerb && c.isVerb(lost+word) {
			return lost + line
		}
	}
	return line
}

func (c *completer) isVerb(word string) bool {
	key := c.lexicon.Key(word)
	return slices.ContainsFunc(c.verbs, func(verb string) bool { return c.lexicon.Key(verb) == key })
}

// forWait returns the completion function for a kind of wait. Only a command has words; a file name has nothing.
func (c *completer) forWait(want session.Want) liner.WordCompleter {
	return func(line string, cursor int) (head string, words []string, tail string) {
		runes := []rune(line)
		before, tail := string(runes[:cursor]), string(runes[cursor:])
		head = strings.TrimRightFunc(before, isInWord)
		start := before[len(head):]
		switch lead := strings.TrimSpace(head); {
		case want == session.FileName:
		case lead == "/" && strings.HasSuffix(head, "/"):
			head, words = strings.TrimSuffix(head, "/"), c.commands("/"+start)
		case want == session.Command && start != "" && !strings.HasPrefix(lead, "/"):
			words = c.words(start, lead == "")
		}
		if len(words) == 1 && tail == "" {
			words[0] += " "
		}
		return head, words, tail
	}
}

// commands returns the slash commands that begin so. The Spanish names count only if no other does.
func (c *completer) commands(start string) []string {
	if names := c.matching(start, c.names); len(names) > 0 {
		return names
	}
	return c.matching(start, c.aliases)
}

// words returns the words that begin so, the latest shown first. The verbs come before them at the start of a line, and
// otherwise count only if no other word does.
func (c *completer) words(start string, opensLine bool) []string {
	shown := c.matching(start, slices.Collect(maps.Keys(c.shown)))
	slices.SortFunc(shown, func(a, b string) int { return cmp.Compare(c.shown[b], c.shown[a]) })
	if !opensLine && len(shown) > 0 {
		return shown
	}
	return c.matching(start, slices.Concat(c.verbs, shown))
}

// matching returns each word that begins so, once. Case and accents matter no more than they do to the game.
func (c *completer) matching(start string, words []string) (found []string) {
	start = c.fold(start)
	seen := map[string]bool{}
	for _, word := range words {
		if folded := c.fold(word); strings.HasPrefix(folded, start) && !seen[folded] {
			seen[folded], found = true, append(found, word)
		}
	}
	return found
}

func (c *completer) fold(word string) string {
	return strings.Map(func(r rune) rune {
		if r = unicode.ToLower(r); c.lexicon != nil {
			return cmp.Or(c.lexicon.FoldRune(r), r)
		}
		return r
	}, word)
}
