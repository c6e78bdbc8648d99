package glue

import (
	"cmp"
	"unicode"

	. "pag/engine/ir"
	"pag/vm/asm"
)

// keyboard reads lines and keys.
type keyboard struct {
	// typed holds the characters of the line, and length says how many. Between two waits it is what was left half
	// typed, to be offered again.
	typed  *Array
	length Expr
	// latin1 receives the line from an interpreter that lacks Unicode.
	latin1 *Array
	// pending says that Glk is still editing the line. It stays so through a tick, unless the tick prints, so that
	// the player is not disturbed.
	pending Expr
	// quiet says that Glk has been told not to echo the line, so that cancelling it leaves no trace.
	canBeQuiet, quiet Expr
	// seen is the line's length when its clock last ran out.
	seen Expr
	// folds is the table that folds Latin-1.
	folds *Array
}

// How a wait for a line ends.
const (
	lineEntered = iota
	lineTimedOut
	lineTicked
)

func (g *Glue) newKeyboard() keyboard {
	return keyboard{
		typed: g.array("typed", MaxLine), length: g.variable("typedLength"),
		latin1: g.array("typedLatin1", (MaxLine+asm.WordSize-1)/asm.WordSize), pending: g.variable("linePending"),
		canBeQuiet: g.variable("canBeQuiet"), quiet: g.variable("quiet"), seen: g.variable("seenLength"),
	}
}

func (g *Glue) probeKeyboard() Stmt {
	return Set(g.keyboard.canBeQuiet, g.supports(gestaltLineInputEcho))
}

// await waits for a command, and goes on with the entry that suits how the wait ended.
func (g *Glue) await(seconds, mode Expr) Stmt {
	return g.procedure("await", func(r *Routine) Stmt {
		seconds, mode, ending := r.Local("seconds"), r.Local("mode"), r.Local("ending")
		start, k, entries := r.Local("start"), &g.keyboard, &g.game.Entries
		return Seq(
			g.finishLook(),
			g.startClock(seconds, mode),
			Set(ending, g.readLine()),
			If(ending,
				If(Eq(ending, lineTicked), Unwind(g.entry(entries.Tick))),
				Unwind(g.entry(entries.Timeout))),
			// Blanks and the slash come before all letters and digits.
			IfElse(And(k.length, Gt(At(k.typed, 0), '/')),
				g.remember(),
				Seq(Set(start, g.skipBlanks(E(0))),
					If(g.obeySlashCommand(start, false), Unwind(entries.Prompt)),
					If(Lt(start, k.length), g.remember()))), // nobody means to undo an empty line
			g.storeLine(),
			Unwind(entries.Line))
	}, seconds, mode)
}

// readLine waits for a line, under the clock if that is running, and gives how the wait ended.
func (g *Glue) readLine() Expr {
	k, c := &g.keyboard, &g.clock
	return g.function("readLine", func(*Routine) Stmt {
		return Forever(
			If(Not(k.pending), g.requestLine()),
			g.nextEvent(),
			g.renewBudget(),
			If(Eq(c.eventType, evtypeLineInput),
				g.lineEnded(),
				If(k.quiet, g.echoLine()),
				If(c.interval, Set(k.seen, 0), g.stopClock(), g.routeOutput()),
				g.AfterPrint("\n"),
				Result(lineEntered)),
			If(And(g.timeIsUp(), g.givesUp()), Result(lineTimedOut)),
			If(c.has(WaitTicks), g.routeOutput(), Result(lineTicked)))
	})
}

func (g *Glue) requestLine() Stmt {
	// Glulxe copies the whole buffer for each line, so it is no longer than it need be.
	k, window, longest := &g.keyboard, g.screen.window, E(min(cmp.Or(g.game.Lexicon.Heeded, MaxLine), MaxLine))
	return Seq(
		If(And(Or(g.clock.interval, k.quiet), k.canBeQuiet),
			Set(k.quiet, Ne(g.clock.interval, 0)), g.glk(glkSetEchoLineEvent, window, Not(k.quiet))),
		IfElse(g.screen.hasUnicode,
			g.glk(glkRequestLineEventUni, window, g.start(k.typed), longest, k.length),
			g.glk(glkRequestLineEvent, window, g.start(k.latin1), longest, k.length)),
		Set(k.pending, 1))
}

// lineEnded takes the line that the latest event gives.
func (g *Glue) lineEnded() Stmt {
	k := &g.keyboard
	return Seq(
		Set(k.pending, 0), Set(k.length, g.clock.val1),
		If(Not(g.screen.hasUnicode), g.procedure("widenLine", func(r *Routine) Stmt {
			i := r.Local("i")
			return For(i, 0, k.length, g.poke(g.start(k.typed), i, g.compute(asm.ALoadB, g.start(k.latin1), i)))
		})))
}

// releaseLine takes a pending line back from Glk, which allows nothing else in the window until then.
func (g *Glue) releaseLine() Stmt {
	return If(g.keyboard.pending, g.procedure("cancelLine", func(*Routine) Stmt {
		return Seq(g.glk(glkCancelLineEvent, g.screen.window, g.start(g.clock.event)), g.lineEnded(), g.routeOutput())
	}))
}

// echoLine shows the line as Glk would have.
func (g *Glue) echoLine() Stmt {
	return g.procedure("echoLine", func(*Routine) Stmt {
		return Seq(
			g.glk(glkSetStyle, E(InputStyle)),
			g.printCharacters(g.start(g.keyboard.typed), g.keyboard.length),
			g.glk(glkSetStyle, g.screen.style),
			Print("\n"))
	})
}

// givesUp tests whether a wait whose time is up is over. Glk does not report the keys of a line, so this is when
// the clock is stopped or restarted for those that were typed.
func (g *Glue) givesUp() Expr {
	k, c := &g.keyboard, &g.clock
	return g.function("givesUp", func(*Routine) Stmt {
		return Seq(
			g.releaseLine(),
			If(Ne(k.length, k.seen),
				Set(k.seen, k.length),
				If(c.has(WaitUntilFirstKey), Set(c.limit, 0), Result(0)),
				If(c.has(WaitRestartsAtKey), Set(c.left, c.limit), Result(0))),
			g.stopClock(),
			If(k.quiet, g.echoLine()),
			If(Not(c.has(WaitKeepsTyped)), Set(k.length, 0), Set(k.seen, 0)),
			Result(1))
	})
}

// reply answers [AskReply].
func (g *Glue) reply(skipBlanks Expr) Expr {
	k := &g.keyboard
	return g.function("reply", func(r *Routine) Stmt {
		skipBlanks, i, character := r.Local("skipBlanks"), r.Local("i"), r.Local("character")
		return Seq(
			g.beforeQuestion(), g.stopClock(),
			Set(k.length, 0),
			Forever(
				discard(g.readLine()),
				Set(i, g.skipBlanks(E(0))),
				If(Not(g.obeySlashCommand(i, true)), Break()),
				Print("> ")),
			g.composeAccents(),
			If(Not(skipBlanks), Set(i, 0)),
			Set(character, 0),
			While(And(Not(character), Lt(i, k.length)), Set(character, g.fold(g.cell(k.typed, i))), Increase(i, 1)),
			Set(k.length, 0),
			Result(character))
	}, skipBlanks)
}

// beforeQuestion frees the window for a question. A look ends rather than ask one.
func (g *Glue) beforeQuestion() Stmt { return Seq(g.finishLook(), g.releaseLine()) }

// key answers [AskKey].
func (g *Glue) key(seconds, mode Expr) Expr {
	c, window := &g.clock, g.screen.window
	return g.function("key", func(r *Routine) Stmt {
		seconds, mode := r.Local("seconds"), r.Local("mode")
		return Seq(
			g.beforeQuestion(),
			g.startClock(seconds, mode),
			Forever(
				IfElse(g.screen.hasUnicode, g.glk(glkRequestCharEventUni, window), g.glk(glkRequestCharEvent, window)),
				g.nextEvent(),
				g.renewBudget(),
				If(Eq(c.eventType, evtypeCharInput),
					g.stopClock(),
					Result(Choose(Or(Eq(c.val1, KeyTimeout), Gt(c.val1, unicode.MaxLatin1)), '?', c.val1))),
				g.glk(glkCancelCharEvent, window),
				If(g.timeIsUp(), g.stopClock(), Result(KeyTimeout)),
				If(c.has(WaitTicks), Result(KeyTick))))
	}, seconds, mode)
}

// anyKey answers [AskAnyKey].
func (g *Glue) anyKey(seconds, mode Expr) Expr {
	return g.function("anyKey", func(r *Routine) Stmt {
		seconds, mode, key := r.Local("seconds"), r.Local("mode"), r.Local("key")
		return Seq(
			Set(key, g.key(seconds, mode)),
			If(Eq(key, KeyTick), Result(key)),
			g.endLine(),
			Result(Choose(Eq(key, KeyTimeout), key, 1)))
	}, seconds, mode)
}
