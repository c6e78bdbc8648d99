package gamegen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The size of an advgen game.
const rooms, items, variables, daemons, rules = 6, 8, 4, 4, 60

// The conditions and actions. A letter in braces stands for an item, a room, a variable, a number or a text.
var (
	advgenTests = []string{
		"Emptyhanded", "Isdark", "{v}", "{v} == {n}", "{v} > {n}", "Carrying({i})", "Sameroom({i})", "Nearto({i})",
		"Inlimbo({i})", "Inroom({r})", "Location({i}) == {r}",
	}
	advgenActions = []string{
		"Die", "Inventory", "Darken", "Lighten", "Refill", "{v} = {n}", "{v} += {n}", "++{v}", "--{v}", "{i} <-> {i}",
		"Print({v})", "Moveto({r})", "Get({i})", "Drop({i})", "Fetch({i})", "Zap({i})", "Location({i}) = {r}", "{t}",
		"Say motto",
	}
	// advgenEndings may end the game, which a daemon would do at every start.
	advgenEndings = []string{"Win", "Quit", "Score"}

	// No word starts with N, the reply that ends the program. Yank is the one that starts it again.
	advgenVerbs = []string{"yank", "push", "read", "wave", "rub", "fill", "open"}
	advgenNouns = []string{"bag", "box", "lamp", "coat", "key", "rope"}
)

// advgenWriter writes an advgen game.
type advgenWriter struct {
	*writer
	tests, actions, prompts pack[string]
}

// writeAdvgen writes a game, and returns what makes its commands.
func writeAdvgen(w *writer) func() string {
	a := &advgenWriter{writer: w}
	a.line("Startroom r0; Treasury r1; Hellroom r2; Lamp i0; Inventorysize 3; Wordsize %d;", 3+w.IntN(3))
	a.line("Verb %s;\nNoun %s;", strings.Join(advgenVerbs, " "), strings.Join(advgenNouns, " "))
	a.line("Var v0 v1 v2 v3;\nMessage motto %q;", w.phrase())
	a.world()

	a.tests.all, a.actions.all = advgenTests, advgenActions
	a.line(`Daemon => Print(v0), " ", Print(v1), " ", Print(v2), " ", Print(v3), "$n";`)
	for range daemons {
		a.line("%d%% %s;", w.IntN(60), a.body())
	}
	a.actions = pack[string]{all: slices.Concat(advgenEndings, advgenActions)}
	a.line("Rule")
	for range rules {
		words := pick(w, advgenVerbs...) + " " + either(w.oneIn(12), "*", pick(w, advgenNouns...))
		a.prompts.all = append(a.prompts.all, strings.TrimSuffix(words, " *"))
		a.line("%s: %s;", words, a.body())
	}
	return a.command
}

func (a *advgenWriter) world() {
	a.line("Room")
	for room := range rooms {
		var exits []string
		for i, direction := range "SEWUD" {
			if i == 0 || a.oneIn(2) {
				exits = append(exits, a.fill(string(direction)+":{r}"))
			}
		}
		a.line("r%d %s (%s) \"%sroom %d, %s\";",
			room, either(a.oneIn(3), "Dark", ""), strings.Join(exits, " "), pick(a.writer, "", "*"), room, a.phrase())
	}
	a.line("Item")
	for item := range items {
		a.line("i%d = %s %s \"%sthing %d\";", item, pick(a.writer, advgenNouns...),
			either(a.oneIn(5), "", a.fill("@ {r}")), either(item%3 == 1, "*", ""), item)
	}
}

func (a *advgenWriter) body() string {
	var conditions, actions []string
	for range a.IntN(3) {
		conditions = append(conditions, either(a.oneIn(2), "!", "")+a.fill(a.tests.deal(a.writer)))
	}
	for range 1 + a.IntN(3) {
		actions = append(actions, a.fill(a.actions.deal(a.writer)))
	}
	return strings.Join(conditions, " & ") + " => " + strings.Join(actions, ", ")
}

// fill replaces each letter in braces with something of its kind.
func (a *advgenWriter) fill(pattern string) string {
	before, rest, found := strings.Cut(pattern, "{")
	if !found {
		return pattern
	}
	var filling string
	switch kind := rest[0]; kind {
	case 'n':
		filling = strconv.Itoa(a.IntN(pick(a.writer, 3, 256)))
	case 't':
		filling = `"` + a.phrase() + pick(a.writer, "", "$n", "$t") + `"`
	default:
		filling = fmt.Sprintf("%c%d", kind, a.IntN(map[byte]int{'i': items, 'r': rooms, 'v': variables}[kind]))
	}
	return before + filling + a.fill(rest[len("x}"):])
}

func (a *advgenWriter) command() string {
	switch a.IntN(14) {
	case 0, 1:
		return pick(a.writer, "s", "e", "w", "up", "go down", "go")
	case 2:
		return pick(a.writer, "get ", "drop ") + pick(a.writer, advgenNouns...)
	case 3:
		return a.prompts.deal(a.writer) + ". " + a.prompts.deal(a.writer)
	case 4:
		return pick(a.writer, "save game", "load game", "", "xyzzy", "quit", "lámpara")
	case 5, 6:
		return "yank"
	}
	return a.prompts.deal(a.writer)
}
