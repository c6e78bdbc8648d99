package gamegen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pag/sce"
	"pag/sce/syntax"
)

// The size of a .sce game. The first objects are containers, so there is a location inside each.
const (
	locations, objects, containers = 8, 10, 2
	messages, systemMessages       = 24, 70
	processes, responses           = 7, 110
)

// Flags with a job in every game.
const (
	escapeFlag  = 11
	restartFlag = 200 // counts the RESTARTs of a turn
	firstPlain  = 60  // the first of a few that the run-time library leaves alone
	plainFlags  = 6
)

// The vocabulary. No word starts with Q, the reply that ends the program.
var (
	directions   = []string{"NORTH", "SOUTH", "EAST", "WEST", "UP"}
	verbs        = []string{"TAKE", "TURN", "TIE", "DROP", "PUSH", "READ", "COGE", "AÑADE", "WAVE", "SAY", "FILL"}
	nouns        = []string{"BAG", "BOX", "LAMP", "COAT", "KEY", "CAÑA", "ROPE", "HAT", "ALL"}
	adjectives   = []string{"RED", "OLD", "BIG"}
	adverbs      = []string{"SLOWLY", "GENTLY"}
	prepositions = []string{"IN", "WITH"}
	pronouns     = []string{"IT", "LO", "LA"}
)

// startsOver lists the condacts that lead to a description or ask for a line. Outside the responses, they would loop
// or use up the commands.
var startsOver = []string{"DESC", "END", "QUIT", "RESET", "SAVE", "LOAD", "RAMSAVE", "RAMLOAD", "TRANSCRIPT", "GETKEY"}

// sceWriter writes a classic or a Superglús game.
type sceWriter struct {
	*writer
	superglus bool
	condacts  pack[syntax.Signature]
	// prompts has a command for each response.
	prompts pack[string]
}

// writeSCE writes a game, and returns what makes its commands.
func writeSCE(w *writer, superglus bool) func() string {
	s := &sceWriter{writer: w, superglus: superglus}
	s.condacts.all = sce.Signatures(syntax.Classic)
	if superglus {
		s.condacts.all = sce.Signatures(syntax.Superglus)
	}
	s.line("/CTL\n_")
	s.vocabulary()
	s.texts()
	s.world()
	for process := range processes {
		s.process(process)
	}
	return s.command
}

func (s *sceWriter) vocabulary() {
	s.line("/VOC")
	for _, class := range []struct {
		words []string
		first int
		name  string
	}{
		{directions, 1, "noun"}, {verbs, 20, "verb"}, {nouns, 48, "noun"}, {adjectives, 2, "adjective"},
		{adverbs, 2, "adverb"}, {prepositions, 2, "preposition"}, {pronouns, 2, "pronoun"},
		{[]string{"AND"}, 2, "conjunction"},
	} {
		for i, word := range class.words {
			s.line("%s %d %s", word, class.first+i, class.name)
		}
	}
}

func (s *sceWriter) texts() {
	section := func(name string, count int, text func(int) string) {
		s.line("/%s", name)
		for i := range count {
			s.line("/%d\n%s", i, text(i))
		}
	}
	section("STX", systemMessages, func(i int) string {
		const yes, no = 30, 31
		switch {
		case i == yes:
			return "T"
		case i == no:
			return "Q"
		case i >= 23 && i <= 52: // those about an object
			return fmt.Sprintf("s%d(_) ", i)
		}
		return fmt.Sprintf("s%d ", i)
	})
	section("MTX", messages, func(i int) string {
		return fmt.Sprintf("m%d %s%s", i, s.phrase(), pick(s.writer, "", " _"))
	})
	section("OTX", objects, func(i int) string {
		return fmt.Sprintf("%s thing%d. %s", pick(s.writer, "A", "una"), i, s.phrase())
	})
	section("LTX", locations, func(i int) string { return fmt.Sprintf("Room %d: %s", i, s.phrase()) })
}

func (s *sceWriter) world() {
	s.line("/CON")
	for location := range locations {
		s.line("/%d", location)
		for _, direction := range directions {
			if s.oneIn(2) {
				s.line("%s %d", direction, s.IntN(locations))
			}
		}
	}
	s.line("/OBJ")
	for object := range objects {
		place := pick(s.writer, "CARRIED", "_", "0", "0", strconv.Itoa(s.IntN(locations)))
		words := nouns[object%(len(nouns)-1)] + " " + s.orNone(adjectives)
		container, wearable := object < containers, s.oneIn(2)
		if s.superglus {
			low := s.Uint32()&^(3<<29) | either[uint32](wearable, 1<<30, 0) | either[uint32](container, 1<<29, 0)
			s.line("/%d %s %d %s %032b %032b", object, place, s.IntN(5), words, low, s.Uint32())
		} else {
			s.line("/%d %s %d %s %s %s",
				object, place, s.IntN(5), either(container, "Y", "_"), either(wearable, "Y", "_"), words)
		}
	}
}

func (s *sceWriter) orNone(words []string) string {
	return either(s.oneIn(3), "_", pick(s.writer, words...))
}

func (s *sceWriter) process(number int) {
	s.line("/PRO %d", number)
	switch number {
	case 0:
		for range responses {
			verb := either(s.oneIn(20), "_", pick(s.writer, verbs...))
			noun := either(s.oneIn(10), "_", pick(s.writer, nouns...))
			s.prompts.all = append(s.prompts.all, strings.ReplaceAll(verb+" "+noun, "_", pick(s.writer, "WAVE", "")))
			s.entry(number, verb, noun)
		}
	case 2:
		s.line("_ _ CLEAR %d", restartFlag)
		for _, flag := range []int{1, 33, 34, 38, 51, firstPlain, firstPlain + 1, firstPlain + 2, firstPlain + 3} {
			s.line(" PRINT %d\n SYSMESS 60", flag)
		}
		s.entry(number, "_", "_")
	default:
		for range 4 {
			s.entry(number, s.orNone(verbs), "_")
		}
	}
}

func (s *sceWriter) entry(process int, verb, noun string) {
	s.line("%s %s MES %d", verb, noun, s.IntN(messages))
	for range 1 + s.IntN(3) {
		condact := s.condacts.deal(s.writer)
		// Only the responses to one verb may start over, and a process calls only later ones.
		mayStartOver, mayCall := process == 0 && verb != "_", process < processes-1
		if !mayStartOver && slices.Contains(startsOver, condact.Name) ||
			!mayCall && slices.Contains(condact.Params, syntax.ProcessParam) {
			continue
		}
		if condact.Name == "RESTART" {
			s.line(" LT %d 2\n PLUS %[1]d 1", restartFlag)
		}
		var arguments []string
		for _, param := range condact.Params {
			arguments = append(arguments, s.argument(param, process))
		}
		s.line(" %s %s", condact.Name, strings.Join(arguments, " "))
	}
}

func (s *sceWriter) argument(param syntax.Param, process int) string {
	number := func(count int) string {
		if s.superglus && s.oneIn(6) {
			return "@" + strconv.Itoa(s.flag())
		}
		return strconv.Itoa(s.IntN(count))
	}
	switch param {
	case syntax.FlagParam:
		return either(s.superglus && s.oneIn(10), "@", "") + strconv.Itoa(s.flag())
	case syntax.ValueParam:
		return number(pick(s.writer, 3, 10, 70, 256, either(s.superglus, 1<<31-1, 256)))
	case syntax.PercentParam:
		return strconv.Itoa(1 + s.IntN(99))
	case syntax.ObjectParam:
		return number(objects)
	case syntax.LocationParam:
		return number(pick(s.writer, containers, locations))
	case syntax.PlaceParam:
		return pick(s.writer, number(locations), "HERE", "CARRIED", "WORN", "_")
	case syntax.MessageParam:
		return number(messages)
	case syntax.SystemMessageParam:
		return number(systemMessages)
	case syntax.ProcessParam:
		first := max(process+1, 3)
		return strconv.Itoa(first + s.IntN(processes-first))
	case syntax.TextParam:
		return s.quoted(process)
	}
	return s.orNone(map[syntax.Param][]string{
		syntax.VerbParam: verbs, syntax.NounParam: nouns, syntax.AdjectiveParam: adjectives,
		syntax.AdverbParam: adverbs, syntax.PrepositionParam: prepositions,
	}[param])
}

// flag is mostly a plain flag, and sometimes one that the run-time library uses.
func (s *sceWriter) flag() int {
	return either(s.oneIn(5), s.IntN(firstPlain), firstPlain+s.IntN(plainFlags))
}

// quoted returns a string, which may have an escape. It writes the condact that the escape needs before it.
func (s *sceWriter) quoted(process int) string {
	escape := pick(s.writer, "", "_", "#", "*", "|", "@", `\n`, `\3`, either(process < processes-1, "^", ""))
	if escape == "^" {
		s.line(" LET %d %d", escapeFlag, processes-1)
	}
	return `"` + s.phrase() + escape + `"`
}

func (s *sceWriter) command() string {
	command := s.prompts.deal(s.writer)
	word := func(words []string) string { return pick(s.writer, words...) }
	switch s.IntN(16) {
	case 0:
		command = word(directions)
	case 1:
		command += pick(s.writer, " and ", ". ", ", ") + s.prompts.deal(s.writer)
	case 2:
		command = strings.Join([]string{word(adverbs), command, word(adjectives), word(prepositions), word(nouns)}, " ")
	case 3:
		command = pick(s.writer, word(verbs)+" it", "cógelo", "co\u0301gela", "xyzzy", "", "ΩΜΈΓΑ "+command)
	case 4:
		command += ` "` + s.prompts.deal(s.writer) + `"`
	}
	return either(s.oneIn(4), command, strings.ToLower(command))
}
