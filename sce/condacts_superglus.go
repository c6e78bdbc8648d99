package sce

import (
	"slices"

	. "pag/engine/ir"
	"pag/sce/syntax"
)

// This file has the rows that only Superglús has, or that mean something else there.

func superglusConditions() []row {
	return slices.Concat(
		[]row{
			atLocation("ATGE", AtLeast, "is at least"), atLocation("ATLE", AtMost, "is at most"),
			test("ZONE l1 l2", "The player's location is from `l1` to `l2`, both included.",
				declare(AtLeast, OnPlayer, computed, Arg(0)).and(declare(AtMost, OnPlayer, computed, Arg(1))),
				func(s *superglus, a args) Expr { return And(Ge(s.here, a[0]), Le(s.here, a[1])) }),
			flagIs("GE", AtLeast, "is at least"), flagIs("LE", AtMost, "is at most"),
		},
		opposites("BZERO f v", "Bit `v` of `f` is 0, as are all outside 0 to 31.", "BNOTZERO", "Bit `v` of `f` is 1.",
			reads(OnFlag, Arg(0)),
			func(_ *superglus, a args) Expr { return Not(BitAnd(a[0], ShiftLeft(1, a[1]))) }),
		opposites("OZERO o v", "`o` lacks attribute `v`, as it does all outside 0 to 63.",
			"ONOTZERO", "`o` has attribute `v`.", declare(Reads, OnAttribute, Arg(0), Arg(1)),
			func(s *superglus, a args) Expr { return Not(s.has(a[0], a[1])) }),
		opposites("ISMOV", "The command is a direction, alone or after a verb below 14.",
			"ISNOTMOV", "The command is not just a direction.", onFlags(Reads, verbFlag, nounFlag),
			func(s *superglus, _ args) Expr { return s.isMovement() }),
		opposites("ISLIGHT", "The player can see.", "ISNOTLIGHT", "It is dark, and no light is present.",
			onFlags(Reads, darkFlag).and(consults(OnLight)),
			func(s *superglus, _ args) Expr { return Not(s.inDarkness()) }),
		opposites("ISDONE", "The done mark is set.", "ISNOTDONE", "The done mark is clear.", consults(OnControl),
			func(s *superglus, _ args) Expr { return Ne(s.done, 0) }),
		opposites("ISRESP", "Entries are being matched with the command.", "ISNOTRESP", "The words of entries are ignored.",
			consults(OnControl), func(s *superglus, _ args) Expr { return Ne(s.matching, 0) }),
		opposites("ISDOALL", "A DOALL is on.", "ISNOTDOALL", "No DOALL is on.", consults(OnControl),
			func(s *superglus, _ args) Expr { return Ne(s.looping, 0) }),
		opposites("ISSOUND v", "Sound channel `v` is playing.", "ISNOTSOUND", "Sound channel `v` is silent.",
			consults(OnHost),
			func(_ *superglus, a args) Expr { return And(isEffectChannel(a[0]), Ask(AskPlaying, a[0], 0)) }),
		opposites("ISMUSIC", "The location's music is playing.", "ISNOTMUSIC", "No music is playing.", consults(OnHost),
			func(*superglus, args) Expr { return Ask(AskPlaying, MusicChannel, 0) }))
}

// superglusActiveConditions are those that also change something.
func superglusActiveConditions() []row {
	return append(
		opposites("OBJFOUND v place", "Some object at `place` has attribute `v`. Flag 11 becomes the lowest, or 255.",
			"OBJNOTFOUND", "No object at `place` has attribute `v`. Sets flag 11 as OBJFOUND does.",
			consults(OnPlace).and(declare(Reads, OnAttribute, computed, Arg(0)), onFlags(Sets, escapeFlag)),
			func(s *superglus, a args) Expr { return s.findWith(a[0], a[1]) }),
		action("MOVE f", "The location in `f` has the exit that the verb names. If so, `f` becomes where it leads.", moves(),
			func(s *superglus, a args) Stmt { return s.followExit(a[0]) }).asTest(),
		action("PARSE", "Nothing is left of the line. Otherwise its next phrase becomes the command.",
			rewords().and(refers(computed).uncertain()),
			func(s *superglus, _ args) Stmt { return s.parseNext() }).asTest(),
		action("QUIT", "The reply to SM12 starts as SM30 does. If so, a new game starts once the processes have ended.",
			consults(OnHost).and(switches()),
			func(s *superglus, _ args) Stmt { return s.quit() }).asTest())
}

// bitOps are the three ways to change a bit, by the ending of the condact's name.
var bitOps = []struct {
	suffix, verb string
	apply        func(value, mask Expr) Expr
}{{"SET", "Sets", BitOr[Expr, Expr]}, {"CLEAR", "Clears", withoutBits}, {"NEG", "Flips", BitXor[Expr, Expr]}}

// dividing makes a row that divides a flag by a value other than 0.
func dividing(name, doc string, divide func(a, b Expr) Expr) row {
	return action(name+" f v", doc+" Dividing by 0 changes nothing.", changes(OnFlag, Arg(0)),
		func(_ *superglus, a args) Stmt { return If(a[1], Set(a[0], divide(a[0], a[1]))) })
}

func superglusFlagActions() []row {
	rows := []row{
		action("MUL f v", "Multiplies `f` by `v`.", changes(OnFlag, Arg(0)),
			func(_ *superglus, a args) Stmt { return Set(a[0], Mul(a[0], a[1])) }),
		dividing("DIV", "Divides `f` by `v`, rounding towards 0.", Div[Expr, Expr]),
		dividing("MOD", "Leaves in `f` the remainder of dividing it by `v`, with the sign of `f`.", Mod[Expr, Expr]),
	}
	for _, op := range bitOps {
		rows = append(rows, action("B"+op.suffix+" f v", op.verb+" bit `v` of `f`, if `v` is 0 to 31.",
			changes(OnFlag, Arg(0)),
			func(_ *superglus, a args) Stmt { return Set(a[0], op.apply(a[0], ShiftLeft(1, a[1]))) }))
	}
	return append(rows,
		action("RANDOMX f v", "Stores a roll of 0 to `v` − 1 in `f`, or 0 if `v` is below 1.",
			consults(OnDice).and(sets(OnFlag, Arg(0), computed)),
			func(s *superglus, a args) Stmt { return Set(a[0], Choose(Gt(a[1], 0), s.game.Dice.Roll(a[1]), 0)) }),
		action("SYNONYM verb noun", "Replaces the command's verb and noun, each unless it is given as `_`.",
			declare(MaySet, OnWord, Lit(VerbSlot), Arg(0)).and(declare(MaySet, OnWord, Lit(NounSlot), Arg(1))),
			func(s *superglus, a args) Stmt { return s.synonym(a[0], a[1]) }),
		action("GETEXIT v f", "Stores in `f` where exit `v` (0 to 15) leads from here, or 255.",
			reads(OnExit, Arg(0)).and(consults(OnPlayer), declare(MaySet, OnFlag, Arg(1), someExit)),
			func(s *superglus, a args) Stmt {
				return If(within(a[0], numDirections), Set(a[1], s.asFlag(s.exit(s.here, a[0]))))
			}),
		action("SETEXIT v1 v2", "Makes exit `v1` (0 to 15) lead from here to location `v2`, if that exists.",
			declare(MaySet, OnExit, Arg(0), Arg(1)).and(consults(OnPlayer)),
			func(s *superglus, a args) Stmt {
				return If(within(a[1], len(s.parsed.Locations)), s.setExit(a[0], a[1]))
			}),
		action("CLEAREXIT v", "Removes exit `v` (0 to 15) from here.",
			sets(OnExit, Arg(0), Lit(None)).and(consults(OnPlayer)),
			func(s *superglus, a args) Stmt { return s.setExit(a[0], E(noExit)) }))
}

// finder makes a row that stores the object that two word flags name.
func finder(name, which string, noun, adjective int) row {
	return action(name+" f", "Stores in `f` the object that the "+which+" noun and adjective name, or 255.",
		onFlags(Reads, noun, adjective).and(reads(OnPlace, namedThing), consults(OnPlayer), sets(OnFlag, Arg(0), computed)),
		func(s *superglus, a args) Stmt { return Set(a[0], s.asFlag(s.whatObject(noun, adjective))) })
}

func superglusObjectActions() []row {
	counts := consults(OnPlace).and(
		declare(Reads, OnAttribute, computed, Lit(syntax.Character)), sets(OnFlag, Arg(1), computed))
	rows := []row{
		action("CREATE o", "Moves `o` here.", sets(OnPlace, Arg(0), herePlace),
			func(s *superglus, a args) Stmt { return s.move(a[0], s.here) }),
		action("DESTROY o", "Takes `o` out of the game.", sets(OnPlace, Arg(0), Lit(syntax.NotCreated)),
			func(s *superglus, a args) Stmt { return s.move(a[0], E(syntax.NotCreated)) }),
		action("PLACE o place", "Moves `o` to `place`.", sets(OnPlace, Arg(0), Arg(1)),
			func(s *superglus, a args) Stmt { return s.move(a[0], a[1]) }),
		action("COPYFO f o", "Moves `o` to the place in `f`; 255 there does not mean here.",
			reads(OnFlag, Arg(0)).and(sets(OnPlace, Arg(1), HeldBy(0))),
			func(s *superglus, a args) Stmt { return s.move(a[1], a[0]) }),
		action("PUTO place", "Moves the current object, if there is one, to `place`, and stores that in flag 54.",
			onFlags(Reads, objectFlag).and(declare(MaySet, OnPlace, inFlag(objectFlag), Arg(0)),
				sets(OnFlag, Lit(objectPlaceFlag), Arg(0))),
			func(s *superglus, a args) Stmt { return s.moveCurrent(a[0]) }),
		finder("WHATOX", "first", nounFlag, adjectiveFlag),
		finder("WHATOX2", "second", noun2Flag, adjective2Flag),
		action("OBJAT place f", "Stores in `f` the number of listable objects at `place`.",
			counts.and(onFlags(Reads, optionsFlag)),
			func(s *superglus, a args) Stmt { return Set(a[1], s.count(a[0], s.listable())) }),
		action("NPCAT place f", "Stores in `f` the number of characters at `place`.", counts,
			func(s *superglus, a args) Stmt { return Set(a[1], s.count(a[0], onlyCharacters)) }),
	}
	for _, op := range bitOps {
		rows = append(rows, action("O"+op.suffix+" o v", op.verb+" attribute `v` of `o`, if `v` is 0 to 63.",
			declare(Changes, OnAttribute, Arg(0), Arg(1)),
			func(s *superglus, a args) Stmt {
				var steps []Stmt
				s.attributeCells(a[0], a[1], func(cell, mask Expr) { steps = append(steps, Set(cell, op.apply(cell, mask))) })
				return Seq(steps...)
			}))
	}
	return rows
}

// printing makes a row that prints a fixed text.
func printing(usage, doc, text string) row {
	return action(usage, doc, nil, func(*superglus, args) Stmt { return Print(text) })
}

func superglusOutput() []row {
	return []row{
		action("WRITE text", "Prints `text`.", nil, func(s *superglus, _ args) Stmt { return s.write(0, "") }),
		action("WRITELN text", "Prints `text` and a newline.", nil,
			func(s *superglus, _ args) Stmt { return s.write(0, "\n") }),
		action("RNDWRITE text1 text2 text3", "Prints one of the three, by a roll.", shows(OnDice, computed),
			func(s *superglus, _ args) Stmt { return s.writeOneOfThree("") }),
		action("RNDWRITELN text1 text2 text3", "Prints one of the three, by a roll, and a newline.", shows(OnDice, computed),
			func(s *superglus, _ args) Stmt { return s.writeOneOfThree("\n") }),
		printing("SPACE", "Prints a space.", " "),
		printing("PRINTAT v1 v2", "Prints a space.", " "),
		printing("VERSION", "Prints `"+versionText+"`.", versionText),
		printing("HELP", "Prints a page of advice on how to play, in Spanish.", helpText),
		action("LISTOBJ", "If there are listable objects here, prints SM1 and lists them.", lists(),
			func(s *superglus, _ args) Stmt { return s.listHere() }),
		action("LISTAT place", "Lists the listable objects at `place`, or prints SM53 if there are none.", lists(),
			func(s *superglus, a args) Stmt { return s.listAt(a[0]) }),
		action("LISTNPC place", "Lists any characters at `place`, after SM63 and SM64 (one) or SM65 (more); after SM9 if "+
			"they are carried.", lists(),
			func(s *superglus, a args) Stmt { return s.listCharacters(a[0]) }),
		action("INVEN", "Prints SM9 and each object carried or worn (SM10), or SM11; then any characters carried. Then does "+
			"as DONE.", lists().and(stops()),
			func(s *superglus, _ args) Stmt { return s.showInventory() }),
		action("EXITS l m", "Prints message `m` and, for each exit *d* of `l`, message `m` + 2 + *d*. "+
			"In the dark, or with no exits, prints message `m` + 1.",
			declare(Shows, OnMessage, Arg(1), Lit(1+numDirections)).and(shows(OnExit, computed)),
			func(s *superglus, a args) Stmt { return s.listExits(a[0], a[1]) }),
		action("GETKEY f", "Waits for a key, and stores its Latin-1 code in `f`: −6 for Enter, 0 after a timeout.",
			consults(OnHost).and(sets(OnFlag, Arg(0), computed)),
			func(s *superglus, _ args) Stmt { return s.getKey(s.number(0)) }),
		action("PAUSE v", "Waits `v` × 56 ms, or 5.12 s for 0.", nil,
			func(_ *superglus, a args) Stmt { return pause(a[0], 56) }),
		ignored("BELL"), ignored("SAVEAT"), ignored("BACKAT"), ignored("PROTECT"),
		ignored("INK v"), ignored("BORDER v"), ignored("LINE v"), ignored("INPUT v"),
	}
}

func superglusControl() []row {
	return []row{
		action("DESC", "Requests a description, and leaves this process. Its callers go on.", stops(),
			func(s *superglus, _ args) Stmt { return s.desc() }),
		action("END", "Asks SM13. If the reply starts as SM31 does, exits; otherwise starts a new game.", ends(),
			func(s *superglus, _ args) Stmt { return s.end() }),
		action("RESTART", "Starts this process again.", switches().and(stops()),
			func(s *superglus, _ args) Stmt { return Restart(s.startPoint(E(s.site.table.Number))) }).asPositional(),
		action("RESP", "Turns on the matching of entries with the command.", switches(),
			func(s *superglus, _ args) Stmt { return Set(s.matching, 1) }),
		action("NORESP", "Turns off the matching of entries with the command.", switches(),
			func(s *superglus, _ args) Stmt { return Set(s.matching, 0) }),
		action("DOALL place", "Runs the process from the next entry once for each listable object at `place`, and then "+
			"leaves it.",
			consults(OnPlace).and(onFlags(MaySet, nounFlag, adjectiveFlag), refers(computed).uncertain(), mayPass()),
			func(s *superglus, _ args) Stmt {
				table := s.site.table
				return s.doAll(s.number(0), E(table.Number), E(table.NewPoint(Point{Rule: s.site.at.Rule + 1})))
			}).asPositional(),
		action("BREAK", "Makes this pass of a DOALL the last.", switches(),
			func(s *superglus, _ args) Stmt { return Set(s.looping, 0) }),
		action("DEBUG v", "Turns the debugging commands on, or off with 0.", switches(),
			func(s *superglus, a args) Stmt { return Set(s.debugging, a[0]) }),
	}
}

func superglusSaving() []row {
	return []row{
		action("RAMSAVE", "Saves the game in memory, where it outlasts END, and requests a description.",
			sets(OnSaved, inMemory, computed),
			func(s *superglus, _ args) Stmt { return Seq(s.fillSlot(), s.requestDescription()) }),
		action("RAMLOAD f", "Restores the whole game from memory, whatever `f` is, and requests a description. With nothing "+
			"saved, prints SM54.", reads(OnSaved, inMemory),
			func(s *superglus, _ args) Stmt { return s.ramLoad() }),
		action("RESET l", "Moves the player and what is here to `l`, and the rest to where it started, apart from what is "+
			"carried or worn. Then does as DESC.", resets(),
			func(s *superglus, a args) Stmt { return s.reset(a[0], s.held) }),
	}
}

// isEffectChannel tests that a number is one of the sound channels that rules control.
func isEffectChannel(channel Expr) Expr {
	return And(Gt(channel, MusicChannel), Lt(channel, NumChannels))
}

func superglusMedia() []row {
	return []row{
		action("CHARSET v", "Later texts start in style `v`.", nil,
			func(s *superglus, a args) Stmt { return s.chooseStyle(a[0]) }),
		action("PICTUREAT v1 v2 v3", "Draws picture `v3` over the current one, at its coordinates `v1`, `v2`.", nil,
			func(_ *superglus, a args) Stmt { return Notify(EventPictureAt, a[2], a[0], a[1]) }),
		action("TEXTPIC v1 v2", "Puts picture `v1` in the text. `v2` is 1 to 3 for inline, 4 for the left margin, 5 for the "+
			"right.", nil,
			func(_ *superglus, a args) Stmt { return Notify(EventTextPicture, a[0], a[1]) }),
		event("STRETCH v", "Unless `v` is 0, pictures fill their area whatever their proportions.", EventStretch, asGiven),
		action("WINSPLIT v", "Gives the picture area `v` percent of the screen, switches pictures on and clears the text.",
			nil,
			func(_ *superglus, a args) Stmt {
				return Seq(Notify(EventSplit, a[0]), Notify(EventGraphics, E(1)), Notify(EventClear))
			}),
		action("BEEP v1 v2 v3", "Plays sound `v1` on channel `v2` (1 to 16), `v3` times, or for ever with 0.", nil,
			func(_ *superglus, a args) Stmt { return If(isEffectChannel(a[1]), Notify(EventPlay, a[0], a[1], a[2])) }),
		action("SILENCE v", "Stops channel `v`.", nil,
			func(_ *superglus, a args) Stmt { return If(isEffectChannel(a[0]), Notify(EventSilence, a[0])) }),
		action("VOLUME v1 v2", "Sets the volume of channel `v1` to `v2`, where 65536 is full.", nil,
			func(_ *superglus, a args) Stmt { return If(isEffectChannel(a[0]), Notify(EventVolume, a[0], a[1])) }),
	}
}
