package sce

import (
	"maps"
	"slices"

	. "pag/engine/ir"
	"pag/sce/syntax"
)

// describeGame fills in the upper level of the IR, which tools read: rooms, objects, flags and messages. It comes last,
// when it is known which routines the game has.
func (l *library) describeGame() {
	g := l.game
	g.Words = l.parsed.Words
	g.Places = Places{Carried: syntax.Carried, Worn: syntax.Worn, Nowhere: syntax.NotCreated, Here: syntax.Here}
	g.AcceptsEarlierPart = l.survey.loadsEarlierPart()
	g.Presentation = l.parsed.Presentation
	g.State = State{
		Flags: l.flags, Places: l.places, Player: l.here, NoWord: syntax.NoWord, Prompt: l.prompt,
		Score: l.flag(scoreFlag), Dark: l.flag(darkFlag), CarriedCount: l.flag(carriedFlag),
	}
	for slot, flag := range commandFlags {
		g.State.Command[slot] = l.flag(flag)
	}
	for _, location := range l.parsed.Locations {
		g.Rooms = append(g.Rooms, Room{
			Name: location.Name, Text: l.dialect.plain(location.Content), Pos: location.Pos, Exits: location.Exits,
		})
	}
	for _, object := range l.parsed.Objects {
		g.Objects = append(g.Objects, describeObject(object))
	}
	g.Messages = make([]Message, 0, len(l.parsed.Messages)+len(l.parsed.SystemMessages))
	l.describeMessages(l.parsed.Messages, false)
	l.describeMessages(l.parsed.SystemMessages, true)
	g.Flags = make([]Flag, numFlags)
	for number, use := range flagUses() {
		g.Flags[number] = l.parsed.FlagNames[int32(number)]
		g.Flags[number].Use = use
	}
	g.LibraryEffects = l.libraryEffects()
	l.dialect.annotate(g)
}

func describeObject(object syntax.Object) Object {
	word := func(value int32) int32 {
		if value == syntax.NoWord {
			return None
		}
		return value
	}
	return Object{
		Name: object.Name, Text: object.Content, Pos: object.Definition, Start: object.Start,
		Noun: word(object.Noun), Adjective: word(object.Adjective),
		Container: startsWith(object, syntax.Container), Wearable: startsWith(object, syntax.Wearable),
		Light: startsWith(object, syntax.Light),
	}
}

// startsWith reports whether an object has an attribute at the start of the game.
func startsWith(object syntax.Object, attribute int) bool { return object.Attributes>>attribute&1 != 0 }

func (l *library) describeMessages(texts []syntax.Text, system bool) {
	for _, text := range texts {
		l.game.Messages = append(l.game.Messages, Message{
			Number: text.Number, Name: text.Name, Text: l.dialect.plain(text.Content), Pos: text.Pos, System: system,
		})
	}
}

// libraryEffects lists what the turn loop and the parser do in every game, and what this game's routines have noted.
func (l *library) libraryEffects() effects {
	all := onFlags(Reads, darkFlag, modeFlag, promptFlag, timeoutFlag, timeoutModeFlag, itNounFlag, itAdjectiveFlag).and(
		onFlags(Changes, carriedFlag, 2, 3, 4, 5, 6, 7, 8, 9, 10, turnsLowFlag, turnsHighFlag, timeoutModeFlag),
		onFlags(Sets, commandFlags[:]...), onFlags(MaySet, itNounFlag, itAdjectiveFlag),
		consults(OnLight), l.effects)
	// A flag that does not start at 0 has been set, as far as a rule that tests it can tell.
	for number, value := range l.flags.Init {
		if value != 0 {
			all = append(all, sets(OnFlag, Lit(number), Lit(value))...)
		}
	}
	for _, number := range slices.Sorted(maps.Keys(l.systemTexts)) {
		all = append(all, shows(OnSystemMessage, Lit(number))...)
	}
	return all
}
