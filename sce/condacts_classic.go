package sce

import (
	. "pag/engine/ir"
	"pag/sce/syntax"
)

// This file has the rows that only classic PAW has, or that mean something else there.

// effectChannel is the sound channel of BEEP.
const effectChannel = 1

func classicObjectActions() []row {
	relocates := func(obj, to Term) effects { return sets(OnPlace, obj, to).and(refers(obj)) }
	return []row{
		action("CREATE o", "Refers to `o` and moves it here.", relocates(Arg(0), herePlace),
			func(c *classic, a args) Stmt { return c.relocate(a[0], c.here) }),
		action("DESTROY o", "Refers to `o` and takes it out of the game.", relocates(Arg(0), Lit(syntax.NotCreated)),
			func(c *classic, a args) Stmt { return c.relocate(a[0], E(syntax.NotCreated)) }),
		action("PLACE o place", "Refers to `o` and moves it to `place`.", relocates(Arg(0), Arg(1)),
			func(c *classic, a args) Stmt { return c.relocate(a[0], a[1]) }),
		action("COPYFO f o", "Refers to `o` and moves it to the place in `f`; 255 there takes it out of the game.",
			reads(OnFlag, Arg(0)).and(relocates(Arg(1), HeldBy(0))),
			func(c *classic, a args) Stmt {
				return c.relocate(a[1], Choose(Eq(a[0], maxByte), syntax.NotCreated, a[0]))
			}),
		action("PUTO place", "Moves the current object, if there is one, to `place`.",
			onFlags(Reads, objectFlag).and(declare(MaySet, OnPlace, inFlag(objectFlag), Arg(0))),
			func(c *classic, a args) Stmt { return c.move(c.flag(objectFlag), a[0]) }),
	}
}

func classicOutput() []row {
	return []row{
		action("LISTOBJ", "If there are objects here, prints SM1 and lists them.", lists(),
			func(c *classic, _ args) Stmt { return c.listHere() }),
		action("LISTAT place", "Lists the objects at `place`, or prints SM53 if there are none.", lists(),
			func(c *classic, a args) Stmt { return c.listAt(a[0]) }),
		action("INVEN", "Prints SM9 and each object carried or worn (SM10), or SM11 if there is none. Then does as DONE.",
			shows(OnPlace, computed).and(stops()),
			func(c *classic, _ args) Stmt { return c.showInventory() }),
		action("PAUSE v", "Waits `v` fiftieths of a second; 0 stands for 256.", nil,
			func(_ *classic, a args) Stmt { return pause(a[0], 20) }),
		action("BELL", "Rings the bell.", nil, func(*classic, args) Stmt { return Notify(EventBell) }),
	}
}

func classicControl() []row {
	return []row{
		action("DESC", "Abandons every running process, and describes the location.", stops(),
			func(c *classic, _ args) Stmt { return c.desc() }),
		action("QUIT", "Asks SM12. Goes on if the reply starts as SM30 does, and otherwise does as DONE.",
			consults(OnHost).and(mayStop()),
			func(c *classic, _ args) Stmt { return c.quit() }),
		action("END", "Asks SM13. If the reply starts as SM31 does, prints SM14 and exits; otherwise starts a new game.",
			ends(), func(c *classic, _ args) Stmt { return c.end() }),
		action("MOVE f", "The location in `f` follows the exit that the verb names. With no such exit, acts as a false "+
			"condition.", moves().and(mayPass()),
			func(c *classic, a args) Stmt { return Seq(c.followExit(a[0]), c.mark) }).withOwnMark(),
		action("PARSE", "Takes the next phrase of the quoted text and passes to the next entry. If that fails, goes on.",
			rewords().and(mayPass()),
			func(c *classic, _ args) Stmt { return c.parseSpeech() }).withOwnMark(),
		action("DOALL place", "Runs the rest of the process once for each object at `place`, and then leaves it.",
			sets(OnFlag, Lit(doallFlag), computed).and(consults(OnPlace), onFlags(Reads, noun2Flag, adjective2Flag),
				onFlags(MaySet, nounFlag, adjectiveFlag), refers(computed).uncertain(), mayPass()),
			func(c *classic, a args) Stmt {
				table, at := c.site.table, c.site.at
				return c.doAll(a[0], E(table.Number), E(table.NewPoint(Point{Rule: at.Rule, Condact: at.Condact + 1})))
			}).withOwnMark().asPositional(),
	}
}

func classicSaving() []row {
	return []row{
		action("RAMSAVE", "Saves the game in memory, where it outlasts a restart.", sets(OnSaved, inMemory, computed),
			func(c *classic, _ args) Stmt { return c.fillSlot() }),
		action("RAMLOAD f", "Restores from memory all objects, and flags 0 to `f`. With nothing saved, acts as a false "+
			"condition.", reads(OnSaved, inMemory).and(mayPass()),
			func(c *classic, _ args) Stmt { return Seq(Require(c.slotUsed), c.restoreSlot(c.number(0)), c.mark) },
		).withOwnMark(),
		action("RESET l", "Moves the player and what is here to `l`, and the rest to where it started, apart from what is "+
			"carried, worn or in a container. Then does as DESC.", resets(),
			func(c *classic, a args) Stmt { return c.reset(a[0], c.survivesReset) }),
	}
}

func classicMedia() []row {
	return []row{
		event("CHARSET v", "Prints later text in style `v`.", EventStyle, asGiven),
		action("BEEP v1 v2", "Plays sound `v1` once, without waiting. `v2` is ignored.", nil,
			func(_ *classic, a args) Stmt { return Notify(EventPlay, a[0], E(effectChannel), E(1)) }),
	}
}
