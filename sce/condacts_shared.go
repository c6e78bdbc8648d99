package sce

import (
	"slices"

	. "pag/engine/ir"
	"pag/sce/syntax"
)

// This file has the rows that both dialects share.

// atLocation makes a row that compares the player's location with its argument.
func atLocation(name string, op Op, relation string) row {
	return test(name+" l", "The player's location "+relation+" `l`.", declare(op, OnPlayer, computed, Arg(0)),
		func(l *library, a args) Expr { return compare(op, l.here, a[0]) })
}

// flagIs makes a row that compares a flag with a value.
func flagIs(name string, op Op, relation string) row {
	return test(name+" f v", "`f` "+relation+" `v`.", declare(op, OnFlag, Arg(0), Arg(1)),
		func(_ *library, a args) Expr { return compare(op, a[0], a[1]) })
}

// wordIs makes a row that tests one word of the command.
func wordIs(name, class string, slot Slot, which string) row {
	return test(name+" "+class, "The command's "+which+" is `"+class+"`; with `_`, it has none.",
		declare(Is, OnWord, Lit(slot), Arg(0)),
		func(l *library, a args) Expr { return Eq(l.flag(commandFlags[slot]), a[0]) })
}

func sharedConditions() []row {
	return slices.Concat(
		[]row{
			atLocation("AT", Is, "is"), atLocation("NOTAT", IsNot, "is not"),
			atLocation("ATGT", IsAbove, "is above"), atLocation("ATLT", IsBelow, "is below"),
		},
		opposites("PRESENT o", "`o` is here, carried or worn.", "ABSENT", "`o` is not here, carried or worn.",
			declare(Is, OnPlace, Arg(0), nearPlace),
			func(l *library, a args) Expr { return l.present(a[0]) }),
		opposites("CARRIED o", "`o` is carried. What is worn is not.", "NOTCARR", "`o` is not carried.",
			declare(Is, OnPlace, Arg(0), Lit(syntax.Carried)),
			func(l *library, a args) Expr { return l.carried(a[0]) }),
		opposites("WORN o", "`o` is worn.", "NOTWORN", "`o` is not worn.",
			declare(Is, OnPlace, Arg(0), Lit(syntax.Worn)),
			func(l *library, a args) Expr { return l.worn(a[0]) }),
		opposites("ISAT o place", "`o` is at `place`.", "ISNOTAT", "`o` is not at `place`.",
			declare(Is, OnPlace, Arg(0), Arg(1)),
			func(l *library, a args) Expr { return Eq(l.place(a[0]), a[1]) }),
		opposites("ZERO f", "`f` is 0.", "NOTZERO", "`f` is not 0.",
			declare(Is, OnFlag, Arg(0), Lit(0)),
			func(_ *library, a args) Expr { return Eq(a[0], 0) }),
		opposites("SAME f1 f2", "The two flags are equal.", "NOTSAME", "The two flags differ.",
			reads(OnFlag, Arg(0)).and(reads(OnFlag, Arg(1))),
			func(_ *library, a args) Expr { return Eq(a[0], a[1]) }),
		[]row{
			flagIs("EQ", Is, "is"), flagIs("NOTEQ", IsNot, "is not"),
			flagIs("GT", IsAbove, "is more than"), flagIs("LT", IsBelow, "is less than"),
			wordIs("ADJECT1", "adjective", AdjectiveSlot, "first adjective"),
			wordIs("ADVERB", "adverb", AdverbSlot, "adverb"),
			wordIs("PREP", "preposition", PrepositionSlot, "preposition"),
			wordIs("NOUN2", "noun", SecondNounSlot, "second noun"),
			wordIs("ADJECT2", "adjective", SecondAdjectiveSlot, "second adjective"),
			test("CHANCE percent", "A roll of 0 to 99 is below `percent`.", consults(OnDice),
				func(l *library, a args) Expr { return l.game.Dice.Chance(a[0], E(100)) }),
			test("TIMEOUT", "The last wait for a command ran out: bit 7 of flag 49 is set.", onFlags(Reads, timeoutModeFlag),
				func(l *library, _ args) Expr { return BitAnd(l.flag(timeoutModeFlag), timedOut) }),
		})
}

// setter makes a row that stores its argument in one particular flag.
func setter(usage, doc string, flag int) row {
	return action(usage, doc, sets(OnFlag, Lit(flag), Arg(0)),
		func(l *library, a args) Stmt { return Set(l.flag(flag), a[0]) })
}

// pairSetter makes a row that stores its arguments in two particular flags.
func pairSetter(usage, doc string, first, second int) row {
	return action(usage, doc, sets(OnFlag, Lit(first), Arg(0)).and(sets(OnFlag, Lit(second), Arg(1))),
		func(l *library, a args) Stmt { return l.setBoth(first, second, a[0], a[1]) })
}

func sharedFlagActions() []row {
	return []row{
		action("SET f", "Stores 255 in `f`.", sets(OnFlag, Arg(0), Lit(maxByte)),
			func(l *library, a args) Stmt { return l.dialect.store(a[0], E(maxByte)) }),
		action("CLEAR f", "Stores 0 in `f`.", sets(OnFlag, Arg(0), Lit(0)),
			func(l *library, a args) Stmt { return l.dialect.store(a[0], E(0)) }),
		action("LET f v", "Stores `v` in `f`.", sets(OnFlag, Arg(0), Arg(1)),
			func(l *library, a args) Stmt { return l.dialect.store(a[0], a[1]) }),
		action("PLUS f v", "Adds `v` to `f`.", effects{{Op: Changes, Subject: OnFlag, Index: Arg(0), Adds: Arg(1)}},
			func(l *library, a args) Stmt { return l.dialect.store(a[0], l.dialect.plus(a[0], a[1])) }),
		action("MINUS f v", "Subtracts `v` from `f`.", changes(OnFlag, Arg(0)),
			func(l *library, a args) Stmt { return l.dialect.store(a[0], l.dialect.minus(a[0], a[1])) }),
		action("ADD f1 f2", "Adds `f1` to `f2`.", reads(OnFlag, Arg(0)).and(changes(OnFlag, Arg(1))),
			func(l *library, a args) Stmt { return l.dialect.store(a[1], l.dialect.plus(a[1], a[0])) }),
		action("SUB f1 f2", "Subtracts `f1` from `f2`.", reads(OnFlag, Arg(0)).and(changes(OnFlag, Arg(1))),
			func(l *library, a args) Stmt { return l.dialect.store(a[1], l.dialect.minus(a[1], a[0])) }),
		action("COPYFF f1 f2", "Copies `f1` to `f2`.", reads(OnFlag, Arg(0)).and(sets(OnFlag, Arg(1), HeldBy(0))),
			func(l *library, a args) Stmt { return l.dialect.store(a[1], a[0]) }),
		action("RANDOM f", "Stores a roll of 0 to 99 in `f`.", consults(OnDice).and(sets(OnFlag, Arg(0), computed)),
			func(l *library, a args) Stmt { return l.dialect.store(a[0], l.game.Dice.Roll(E(100))) }),
		setter("GOTO l", "Moves the player to `l`, without describing it.", locationFlag),
		setter("MODE v", "Stores `v` in flag 40, the screen mode.", modeFlag),
		action("PROMPT s", "Makes `s` the prompt (flag 42). With 0 it is drawn at random again.",
			sets(OnFlag, Lit(promptFlag), Arg(0)).and(shows(OnSystemMessage, Arg(0))),
			func(l *library, a args) Stmt { return Set(l.flag(promptFlag), a[0]) }),
		pairSetter("ABILITY v1 v2", "The player can carry `v1` objects (flag 37) and a weight of `v2` (flag 52).",
			maxCarriedFlag, maxWeightFlag),
		pairSetter("TIME v1 v2", "Input times out after `v1` seconds (flag 48), with the options `v2` (flag 49).",
			timeoutFlag, timeoutModeFlag),
	}
}

// handles declares an action that may move an object, and otherwise refuses.
func handles(obj, to Term) effects {
	declared := reads(OnPlace, obj).and(consults(OnPlayer))
	if obj == namedThing {
		declared = findsNamed()
	}
	return declared.and(declare(MaySet, OnPlace, obj, to), refers(obj).uncertain(), mayStop())
}

func sharedObjectActions() []row {
	carried, worn := Lit(syntax.Carried), Lit(syntax.Worn)
	counts := onFlags(Reads, carriedFlag, maxCarriedFlag)
	weighs := consults(OnPlace).and(reads(OnAttribute, computed))
	lifts := counts.and(onFlags(Reads, maxWeightFlag), weighs)
	wearable := func(obj Term) effects { return declare(Reads, OnAttribute, obj, Lit(syntax.Wearable)) }
	return []row{
		action("GET o", "Picks `o` up, or refuses.", handles(Arg(0), carried).and(lifts),
			func(l *library, a args) Stmt { return l.dialect.get(a[0]) }),
		action("DROP o", "Puts `o` down, or refuses.", handles(Arg(0), herePlace),
			func(l *library, a args) Stmt { return l.drop(a[0]) }),
		action("WEAR o", "Puts `o` on, or refuses.", handles(Arg(0), worn).and(wearable(Arg(0))),
			func(l *library, a args) Stmt { return l.wear(a[0]) }),
		action("REMOVE o", "Takes `o` off, or refuses.", handles(Arg(0), carried).and(counts),
			func(l *library, a args) Stmt { return l.dialect.remove(a[0]) }),
		action("PUTIN o l", "Puts `o` into container `l`, or refuses.", handles(Arg(0), Arg(1)),
			func(l *library, a args) Stmt { return l.dialect.putIn(a[0], a[1]) }),
		action("TAKEOUT o l", "Takes `o` out of container `l`, or refuses.", handles(Arg(0), carried).and(lifts),
			func(l *library, a args) Stmt { return l.dialect.takeOut(a[0], a[1]) }),
		action("AUTOG", "GET for the object that the player named.", handles(namedThing, carried).and(lifts),
			func(l *library, _ args) Stmt { return l.auto("autoGet", l.here, l.dialect.get, 26) }),
		action("AUTOD", "DROP for the object that the player named.", handles(namedThing, herePlace),
			func(l *library, _ args) Stmt { return l.auto("autoDrop", E(syntax.Carried), l.drop, 28) }),
		action("AUTOW", "WEAR for the object that the player named.", handles(namedThing, worn).and(wearable(namedThing)),
			func(l *library, _ args) Stmt { return l.auto("autoWear", E(syntax.Carried), l.wear, 28) }),
		action("AUTOR", "REMOVE for the object that the player named.", handles(namedThing, carried).and(counts),
			func(l *library, _ args) Stmt { return l.auto("autoRemove", E(syntax.Worn), l.dialect.remove, 23) }),
		action("AUTOP l", "PUTIN for the object that the player named.", handles(namedThing, Arg(0)),
			func(l *library, a args) Stmt { return l.autoPutIn(a[0]) }),
		action("AUTOT l", "TAKEOUT for the object that the player named.", handles(namedThing, carried).and(lifts),
			func(l *library, a args) Stmt { return l.autoTakeOut(a[0]) }),
		action("WHATO", "Refers to the object that the player named, wherever it is, or to none.",
			findsNamed().and(refers(computed)),
			func(l *library, _ args) Stmt { return l.referToNamed() }),
		action("DROPALL", "Moves here all that is carried or worn, silently.",
			reads(OnPlace, namedThing).and(declare(MaySet, OnPlace, namedThing, herePlace)),
			func(l *library, _ args) Stmt { return l.dropAll() }),
		action("SWAP o1 o2", "Exchanges the places of the two objects, and refers to `o2`.",
			reads(OnPlace, Arg(0)).and(reads(OnPlace, Arg(1)),
				sets(OnPlace, Arg(0), HeldBy(1)), sets(OnPlace, Arg(1), HeldBy(0)), refers(Arg(1))),
			func(l *library, a args) Stmt { return l.swap(a[0], a[1]) }),
		action("COPYOO o1 o2", "Moves `o2` to where `o1` is, and refers to `o2`.",
			reads(OnPlace, Arg(0)).and(sets(OnPlace, Arg(1), HeldBy(0)), refers(Arg(1))),
			func(l *library, a args) Stmt { return l.join(a[0], a[1]) }),
		action("COPYOF o f", "Stores the place of `o` in `f`.", reads(OnPlace, Arg(0)).and(sets(OnFlag, Arg(1), HeldBy(0))),
			func(l *library, a args) Stmt { return l.dialect.store(a[1], l.place(a[0])) }),
		action("WEIGH o f", "Stores the weight of `o` and its contents in `f`, up to 255.",
			weighs.and(sets(OnFlag, Arg(1), computed)),
			func(l *library, a args) Stmt { return l.dialect.store(a[1], l.atMostByte(l.dialect.weight(a[0]))) }),
		action("WEIGHT f", "Stores the weight of all that is carried or worn in `f`, up to 255.",
			weighs.and(sets(OnFlag, Arg(0), computed)),
			func(l *library, a args) Stmt { return l.dialect.store(a[0], l.atMostByte(l.burden())) }),
	}
}

// lists declares a condact that lists objects. It does more than show them: flag 53 tells whether there were any.
func lists() effects {
	return consults(OnPlace).and(onFlags(Reads, listFlag), onFlags(Changes, listFlag))
}

func sharedOutput() []row {
	return []row{
		action("MES m", "Prints message `m`.", shows(OnMessage, Arg(0)),
			func(l *library, a args) Stmt { return l.message(a[0]) }),
		action("MESSAGE m", "Prints message `m` and a newline.", shows(OnMessage, Arg(0)),
			func(l *library, a args) Stmt { return Seq(l.message(a[0]), newline) }),
		action("SYSMESS s", "Prints system message `s`.", shows(OnSystemMessage, Arg(0)),
			func(l *library, a args) Stmt { return l.systemMessage(a[0]) }),
		action("NEWLINE", "Prints a newline.", nil, func(*library, args) Stmt { return newline }),
		action("PRINT f", "Prints the value of `f`.", shows(OnFlag, Arg(0)),
			func(_ *library, a args) Stmt { return PrintNumber(a[0]) }),
		action("TURNS", "Prints SM17, the number of turns, SM18, SM19 unless that is 1, and SM20.",
			onFlags(Shows, turnsLowFlag, turnsHighFlag),
			func(l *library, _ args) Stmt { return l.showTurns() }),
		action("SCORE", "Prints SM21, flag 30 and SM22.", onFlags(Shows, scoreFlag),
			func(l *library, _ args) Stmt { return l.showScore() }),
		action("CLS", "Clears the screen.", nil, func(*library, args) Stmt { return Notify(EventClear) }),
		action("ANYKEY", "Prints SM16 and waits for a key.", nil, func(l *library, _ args) Stmt { return l.anyKey() }),
	}
}

func sharedControl() []row {
	return []row{
		action("PROCESS p", "Runs process `p`, and goes on with the next condact.", declare(Runs, OnTable, Arg(0), computed),
			func(l *library, a args) Stmt { return l.dialect.runProcess(a[0]) }).withOwnMark(),
		action("DONE", "Sets the done mark and leaves the process.", stops(),
			func(l *library, _ args) Stmt { return l.finish() }),
		action("OK", "Prints SM15, and does as DONE.", stops(),
			func(l *library, _ args) Stmt { return Seq(l.sys(15), l.finish()) }),
		action("NOTDONE", "Clears the done mark and leaves the process.", switches().and(stops()),
			func(l *library, _ args) Stmt { return Seq(Set(l.done, 0), Leave()) }).withOwnMark(),
		action("NEWTEXT", "Drops what is left of the player's line.", sets(OnSpeech, computed, computed),
			func(l *library, _ args) Stmt { return l.discard() }),
		ignored("EXTERN v"),
	}
}

// ends declares END.
func ends() effects {
	return consults(OnHost).and(declare(Finishes, OnNothing, computed, Lit(Ended)), stops())
}

// resets declares RESET. What does not stay goes to the new location, or back to where it started.
func resets() effects {
	return consults(OnPlace).and(declare(MaySet, OnPlace, namedThing, Arg(0)), changes(OnPlace, namedThing),
		sets(OnPlayer, computed, Arg(0)), stops())
}

// moves declares MOVE.
func moves() effects {
	return onFlags(Reads, verbFlag).and(consults(OnExit), reads(OnFlag, Arg(0)),
		declare(Changes, OnFlag, Arg(0), someExit))
}

func sharedSaving() []row {
	return []row{
		action("SAVE", "Asks for a file name with SM60, saves the game there, and does as DESC.",
			consults(OnHost).and(sets(OnSaved, inFile, computed), stops()),
			func(l *library, _ args) Stmt { return l.dialect.save() }),
		action("LOAD", "Asks for a file name with SM60, restores the game from it, and does as DESC.",
			consults(OnHost).and(reads(OnSaved, inFile), stops()),
			func(l *library, _ args) Stmt { return l.dialect.load() }),
		action("TRANSCRIPT v", "Asks for a file name with SM60, and copies the game's text there. With 0, stops.",
			consults(OnHost),
			func(l *library, a args) Stmt { return l.transcript(a[0]) }),
	}
}

// event makes a row that tells the host of an event, with one operand that is worked out from the argument.
func event(usage, doc string, kind EventKind, operand func(Expr) Expr) row {
	return action(usage, doc, nil, func(_ *library, a args) Stmt { return Notify(kind, operand(a[0])) })
}

func asGiven(v Expr) Expr { return v }

// paperColour is one of the ZX Spectrum's colours, as 0xRRGGBB. Its number has a bit each for blue, red and green.
func paperColour(number Expr) Expr {
	component := func(bit, colour int) Expr { return Choose(BitAnd(number, bit), colour, 0) }
	blue, red, green := component(1, 0x0000ff), component(2, 0xff0000), component(4, 0x00ff00)
	return Choose(within(number, 8), BitOr(BitOr(blue, red), green), 0)
}

func sharedMedia() []row {
	return []row{
		event("PICTURE v", "Shows picture `v` in the picture area, which closes if there is no such picture.",
			EventPicture, asGiven),
		event("GRAPHIC v", "With 1, switches pictures off. Any other value switches them on.",
			EventGraphics, func(v Expr) Expr { return Ne(v, 1) }),
		event("PAPER v", "Colours the picture area: 1 to 7 are blue, red, magenta, green, cyan, yellow and white; "+
			"any other is black.", EventPaper, paperColour),
		event("SOUND v", "With 0, lets sounds and music start. Any other value prevents that.",
			EventSound, func(v Expr) Expr { return Eq(v, 0) }),
	}
}
