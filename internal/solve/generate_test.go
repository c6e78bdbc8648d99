package solve_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// tinyGame is a random game that is small enough to search by brute force.
type tinyGame struct {
	name, text     string
	goal, goalText string
	// commands has every line that its words can make. The first does nothing.
	commands []string
}

// author writes a game. Each rule that changes something first prints its own line number, as <12>.
type author struct {
	*rand.Rand
	lines []string
}

func (a *author) add(format string, args ...any) {
	a.lines = append(a.lines, strings.Split(fmt.Sprintf(format, args...), "\n")...)
}

func (a *author) tag() string { return fmt.Sprintf("<%d>", len(a.lines)+1) }

func (a *author) pick(choices ...string) string { return choices[a.IntN(len(choices))] }

// some returns from least to most of the templates, with a random digit for each placeholder: # for one of three rooms
// or objects, and ? for 0 or 1.
func (a *author) some(least, most int, templates ...string) []string {
	chosen := make([]string, least+a.IntN(most-least+1))
	for i := range chosen {
		chosen[i] = strings.Map(func(r rune) rune {
			if sides := map[rune]int{'#': 3, '?': 2}[r]; sides > 0 {
				return '0' + rune(a.IntN(sides))
			}
			return r
		}, a.pick(templates...))
	}
	return chosen
}

func product(lists ...[]string) []string {
	lines := []string{""}
	for _, list := range lists {
		var longer []string
		for _, line := range lines {
			for _, word := range list {
				longer = append(longer, strings.TrimSpace(line+" "+word))
			}
		}
		lines = longer
	}
	return lines
}

func tinyAdvgen(seed uint64) tinyGame {
	a := &author{Rand: rand.New(rand.NewPCG(seed, 1))}
	a.add("Startroom r0; Treasury r0; Hellroom r2; Lamp i0; Inventorysize %d; Wordsize 5;", 1+a.IntN(2))
	a.add("Noun lamp gem wall; Verb idle push rub; Var v0 v1;\nRoom")
	for room := range 3 {
		a.add(`r%d %s (%s) "room";`, room, a.pick("", "", "", "Dark"), strings.Join(a.some(1, 2, "n:r#", "s:r#"), " "))
	}
	a.add("Item\ni0=lamp %s \"lamp\";\ni1=gem %s \"*gem*\";", a.pick("@r0", "@r1", ""), a.pick("@r1", "@r2", ""))
	a.add(`i2%s %s "thing";`, a.pick("", "=gem"), a.pick("@r0", "@r1", ""))
	tests := []string{"Inroom(r#)", "!Inroom(r#)", "Carrying(i#)", "!Carrying(i#)", "Nearto(i#)", "Sameroom(i#)",
		"!Sameroom(i#)", "v?", "!v?", "v? > 0", "Inlimbo(i#)", "Location(i#) == r#", "Emptyhanded", "Isdark"}
	actions := []string{"v? = ?", "v? = 1", "Moveto(r#)", "Zap(i#)", "Fetch(i#)", "Get(i#)", "Drop(i#)", "i# <-> i#",
		"Location(i#) = r#", "Die", "Darken", "Lighten"}
	body := func(least int, actions ...string) string {
		return fmt.Sprintf(`%s => "%s", %s;`,
			strings.Join(a.some(least, 2, tests...), " & "), a.tag(), strings.Join(a.some(1, 2, actions...), ", "))
	}
	a.add("Daemon")
	for range a.IntN(3) {
		a.add("%s %s", a.pick("", "30%"), body(2, append(actions, "Quit")...))
	}
	a.add("Rule")
	words := func() string {
		return a.pick("push", "rub", "push", "rub", "get", "go") + " " + a.pick("lamp", "gem", "wall", "*")
	}
	a.add("%s: %s", words(), body(2, "Win", "Win", "Score"))
	for range 3 + a.IntN(4) {
		a.add("%s: %s", words(), body(0, actions...))
	}
	verbs, nouns := strings.Fields("idle go get drop push rub"), strings.Split(" north south east lamp gem wall", " ")
	commands := append(product(verbs, nouns), "north", "xyzzy")
	return tinyGame{name: "tiny.adv", text: strings.Join(a.lines, "\n") + "\n", commands: commands}
}

// tinySCE writes a classic PAW game, or a Superglús one.
func tinySCE(seed uint64, superglus bool) tinyGame {
	a := &author{Rand: rand.New(rand.NewPCG(seed, 2))}
	a.add("/CTL\n_\n/VOC\nNORTH 2 noun\nSOUTH 3 noun\nIDLE 20 verb\nGET 21 verb\nDROP 22 verb")
	a.add("RUB 23 verb\nSAY 24 verb")
	a.add("GEM 50 noun\nBOX 51 noun\nWALL 52 noun\nRED 2 adjective\nIN 2 preposition\n/STX")
	for number := range 63 {
		a.add("/%d\n%s", number, map[int]string{30: "Y", 31: "N"}[number]+".")
	}
	a.add("/MTX\n/0\nVICTORY")
	firstRule := len(a.lines) + 2*maxTinyRules + 30
	for number := range maxTinyRules {
		a.add("/%d\n<%d>", number+1, firstRule+number*tinyRuleLines)
	}
	a.add("/OTX\n/0\nA gem\n/1\nA red gem\n/2\nA box\n/LTX\n/0\nOne\n/1\nTwo\n/2\nThree\n/CON")
	for room := range 3 {
		a.add("/%d\n%s", room, a.some(1, 1, "NORTH #", "SOUTH #")[0])
	}
	a.add("/OBJ")
	for object, words := range []string{"GEM _", "GEM RED", "BOX _"} {
		traits := map[bool]string{false: "_ _ "}[superglus]
		a.add("/%d %s 1 %s%s", object, a.pick("0", "1", "_"), traits, words)
	}
	a.add("/PRO 0")
	for len(a.lines) < firstRule-1 {
		a.add(";")
	}
	game := tinyGame{name: "tiny.sce", goalText: "VICTORY"}
	if a.IntN(2) == 0 {
		game.goal, game.goalText = "EQ 102 1", ""
	}
	a.addTables(superglus)
	verbs, nouns := strings.Fields("idle get drop rub say north south"), []string{"", "gem", "box", "wall"}
	game.commands = product(verbs, []string{"", "red"}, nouns, []string{"", "in"}, nouns)
	game.commands = append(game.commands, "gem", "box", "wall", "xyzzy")
	for _, speech := range product(verbs, nouns) {
		game.commands = append(game.commands, `say "`+speech+`"`)
	}
	game.text = strings.Join(a.lines, "\n") + "\n"
	return game
}

// Each rule of a .sce takes the same number of lines, so that the messages can know where it is.
const (
	maxTinyRules  = 12
	tinyRuleLines = 10
)

func (a *author) addTables(superglus bool) {
	tests := []string{"AT #", "NOTAT #", "CARRIED #", "PRESENT #", "ABSENT #", "ISAT # #", "ZERO 10?",
		"NOTZERO 10?", "SAME 100 101", "EQ 5 1", "ATGT ?"}
	actions := []string{"LET 10? ?", "LET 10? 1", "GOTO #", "DESTROY #", "CREATE #", "PLACE # #",
		"SWAP # #", "COPYFF 100 101", "LET 5 2", "GET #", "DROPALL", "AUTOP #", "AUTOT #", "COPYOO # #", "LET 34 51"}
	spoken := []string{"NOUN2 BOX", "NOUN2 _", "PREP IN", "ADJECT1 RED", "CHANCE 40", "QUIT"}
	if superglus {
		tests, actions = append(tests, "ONOTZERO # 5"), append(actions, "ONEG 0 5", "SETEXIT 2 #", "RANDOMX 100 2")
		spoken = append(spoken[:len(spoken)-1], "GETKEY 103\n EQ 103 49", "EQ 51 1")
	}
	rules := 0
	entry := func(words string, conditions, actions []string, then string) {
		start := len(a.lines)
		rules++
		a.add("%s %s", words, strings.Join(append(append(conditions, fmt.Sprintf("MES %d", rules)), actions...), "\n "))
		for a.add("%s", then); len(a.lines) < start+tinyRuleLines; {
			a.add(";")
		}
	}
	response := func(words string, actions []string, then string) {
		entry(words, append(a.some(0, 2, tests...), a.some(0, 1, spoken...)...), actions, then)
	}
	words := func() string { return a.pick("RUB", "RUB", "GET", "DROP") + " " + a.pick("GEM", "BOX", "WALL", "_") }
	entry(words(), a.some(2, 2, tests...), []string{"MES 0", "LET 102 1"}, " END")
	for range 3 {
		response(words(), a.some(1, 2, actions...), a.pick(" DONE", " DONE", " DESC", ";", " END"))
	}
	response("NORTH _", nil, " DONE")
	entry("GET WALL", nil, []string{"DOALL HERE"}, ";")
	entry("GET _", nil, []string{"AUTOG"}, " DONE")
	entry("DROP _", nil, []string{"AUTOD"}, " DONE")
	entry("SAY _", nil, []string{"PROCESS 3"}, " DONE\n/PRO 1\n/PRO 2")
	entry("_ _", append(a.some(2, 2, tests...), a.some(0, 1, "CHANCE 30")...), a.some(1, 1, actions...), "/PRO 3")
	entry("_ _", []string{"PARSE"}, nil, " DONE")
	entry(words(), a.some(0, 1, tests...), a.some(1, 2, actions...), " DONE")
}
