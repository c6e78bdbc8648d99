package sce

import . "pag/engine/ir"

const (
	// firstPrompt is the first of the four system messages that a prompt is drawn from.
	firstPrompt = 2
	// inputMarker is the system message that is printed before every line that the player types.
	inputMarker = 33
	// darkPicture is shown in place of the location's when the player cannot see.
	darkPicture = 256
)

// defineEntries makes the routines that a host starts. Prompt comes last, because it may need to know all the arrays.
func (l *library) defineEntries() {
	entry := func(name string, body ...Stmt) *Routine {
		return l.game.NewProcedure(name).Define(Seq(l.wake...), Seq(body...))
	}
	entries := &l.game.Entries
	entries.Start = entry("start", l.game.Dice.Shake(), l.newGame())
	entries.Line = entry("line", l.dialect.obeyLine())
	entries.Loaded = entry("loaded", l.dialect.describe())
	entries.Look = entry("look", l.showLocation(), l.run(E(descriptionProcess), E(0)))
	if l.survey.canTimeOut() {
		entries.Timeout = entry("timeout", l.dialect.timeOut())
	}
	if l.interrupt != nil {
		entries.Tick = entry("tick", l.runInterrupt(), l.await(WaitResumed))
	}
	again := l.showPrompt()
	if l.dialect.promptsAct() {
		again = l.withoutTrace(again)
	}
	entries.Prompt = entry("promptAgain", again, l.await(0))
}

// newGame starts the story from the beginning. The dice and the RAMSAVE slot are left alone.
func (l *library) newGame() Stmt {
	return l.jump("newGame", func(*Routine) Stmt {
		return Seq(Reset(l.world...), Seq(l.wake...), Notify(EventNewGame), l.dialect.begin())
	})
}

// ending tells the host that the story is over.
func (l *library) ending() Stmt { return Notify(EventEnding, Choose(l.quitting, GaveUp, Ended)) }

// countDown takes 1 from a timer that is not 0, if the conditions hold.
func (l *library) countDown(timer int, conditions ...Expr) Stmt {
	cell := l.flag(timer)
	return If(And(append([]Expr{Ne(cell, 0)}, conditions...)...), Increase(cell, -1))
}

// openDescription is a description up to process 1.
func (l *library) openDescription() Stmt {
	return Seq(
		If(Not(BitAnd(l.flag(modeFlag), keepScreen)), Notify(EventClear)),
		l.countDown(2), l.countDown(3, l.flag(darkFlag)), l.countDown(4, l.inDarkness()),
		l.showLocation())
}

// showLocation presents the player's location: its picture, its music and its text.
func (l *library) showLocation() Stmt {
	return l.call("showLocation", func(*Routine) Stmt {
		return IfElse(l.inDarkness(),
			Seq(Notify(EventPicture, E(darkPicture)), l.sys(0)),
			Seq(Notify(EventPicture, l.here), Notify(EventPlay, l.here, E(MusicChannel), E(0)), l.locationText(l.here)))
	})
}

// runTimers counts down the timers of a turn.
func (l *library) runTimers() Stmt {
	return Seq(l.countDown(5), l.countDown(6), l.countDown(7), l.countDown(8),
		l.countDown(9, l.flag(darkFlag)), l.countDown(10, l.inDarkness()))
}

// countTurn adds 1 to the turns. When the low flag overflows, the high one becomes carry.
func (l *library) countTurn(carry Expr) Stmt {
	low := l.flag(turnsLowFlag)
	return Seq(Increase(low, 1), If(Gt(low, maxByte), Set(low, 0), Set(l.flag(turnsHighFlag), carry)))
}

// takeExit moves the player by the exit that the verb names, if there is one, and then runs arrive.
func (l *library) takeExit(r *Routine, arrive Stmt) Stmt {
	to := r.Local("to")
	return Seq(Set(to, l.exit(l.here, l.verb)), If(Ne(to, noExit), Set(l.here, to), arrive))
}

// askForCommand chooses a prompt, shows it and waits. The prompt is the one in flag 42 if chosen holds, and otherwise
// one of four, at odds of 3:3:3:1.
func (l *library) askForCommand(chosen Expr) Stmt {
	for number := firstPrompt; number < firstPrompt+4; number++ {
		l.effects = append(l.effects, shows(OnSystemMessage, Lit(number))...)
	}
	drawn := Add(Div(l.game.Dice.PromptRoll(E(10)), 3), firstPrompt)
	return Seq(Set(l.prompt, Choose(chosen, l.flag(promptFlag), drawn)), l.showPrompt(), l.await(0))
}

func (l *library) showPrompt() Stmt { return Seq(l.systemMessage(l.prompt), l.sys(inputMarker)) }

// await waits for a command.
func (l *library) await(mode WaitMode) Stmt {
	if l.interrupt != nil {
		mode |= WaitTicks
	}
	if !l.survey.canTimeOut() {
		return Await(0, int32(mode))
	}
	return Await(l.flag(timeoutFlag), BitOr(l.dialect.waitMode(), int32(mode)))
}

// runInterrupt runs the interrupt process, on dice of its own.
func (l *library) runInterrupt() Stmt {
	return l.call("runInterrupt", func(*Routine) Stmt {
		return Seq(
			Set(l.interrupting, 1), l.game.Dice.Interrupting(true),
			l.dialect.runProcess(E(l.interrupt.Number)),
			l.game.Dice.Interrupting(false), Set(l.interrupting, 0),
			clearBits(l.flag(optionsFlag), windowResized))
	})
}

// waitForKey asks the host for a key, and leaves the answer in result. The interrupt process runs meanwhile, unless it
// is the one that waits.
func (l *library) waitForKey(question Question) Stmt {
	ask := func(mode Expr) Stmt {
		seconds := Choose(BitAnd(l.flag(timeoutModeFlag), timeoutAtAnyKey), l.flag(timeoutFlag), 0)
		return Set(l.result, Ask(question, seconds, mode))
	}
	if l.interrupt == nil {
		return ask(E(0))
	}
	return Seq(
		ask(Choose(l.interrupting, 0, int32(WaitTicks))),
		While(Eq(l.result, KeyTick), l.runInterrupt(), ask(E(int32(WaitTicks|WaitResumed)))))
}

// anyKey is ANYKEY.
func (l *library) anyKey() Stmt {
	return l.call("anyKey", func(*Routine) Stmt { return Seq(l.sys(16), l.waitForKey(AskAnyKey)) })
}

// pause waits for some ticks of a length in milliseconds. No ticks stands for the longest wait of the 8-bit machines.
func pause(ticks Expr, millis int) Stmt {
	const longest = 5120
	return Notify(EventPause, Choose(ticks, Mul(ticks, millis), longest))
}
