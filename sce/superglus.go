package sce

import (
	. "pag/engine/ir"
	"pag/sce/syntax"
)

// superglus is the run-time library of Superglús.
type superglus struct {
	*library
	escapes escapeSet
	// matching says that entries are matched with the command, and requested that a description is due.
	matching, requested Expr
	// loopProcess and loopPoint say where each pass of the DOALL that is on starts.
	loopProcess, loopPoint Expr
	// loops has the processes that have a DOALL.
	loops map[int32]bool
	// understood says that some phrase of this line had a known word other than a conjunction. lastVerb and lastNoun
	// are what a phrase with no verb, and a verb with a pronoun attached, stand for.
	understood, lastVerb, lastNoun Expr
	// style is the one that CHARSET chose, and restyled says that an escape may have selected another since.
	style, restyled Expr
	// debugging says that DEBUG is on, and watched is the flag that it last printed.
	debugging, watched Expr
}

func newSuperglus(l *library) *superglus {
	s := &superglus{library: l, escapes: findEscapes(l.parsed), loops: map[int32]bool{}}
	l.flags.Init[optionsFlag], l.flags.Init[listFlag] = suffixesOn|charactersHidden, listsAreSentences
	uses := l.survey.uses
	// The turn loop acts on requests after each process that it runs. One that runs at a prompt leaves them waiting.
	runsAtPrompt := l.interrupt != nil || s.escapes.process
	l.done = l.switchCell("done", uses["ISDONE"] || uses["ISNOTDONE"])
	l.quitting = l.switchCell("quitting", runsAtPrompt)
	s.requested = l.switchCell("requested", runsAtPrompt)
	s.matching = l.switchCell("matching", uses["RESP"])
	s.loopProcess, s.loopPoint = l.game.NewCell("loopProcess", Scratch, 0), l.game.NewCell("loopPoint", Scratch, 0)
	s.understood, s.lastVerb = l.game.NewCell("understood", Scratch, 0), l.game.NewCell("lastVerb", Scratch, 0)
	s.lastNoun = l.game.NewCell("lastNoun", Play, syntax.NoWord)
	s.style = E(0)
	if s.escapes.style {
		s.restyled = l.transientCell("restyled", 1)
		if uses["CHARSET"] {
			s.style = l.game.NewCell("style", Play, 0)
		}
	}
	if uses["DEBUG"] {
		s.debugging, s.watched = l.game.NewCell("debugging", Play, 0), l.game.NewCell("watched", Play, 0)
		// The player can then write any flag.
		l.survey.writesFlag[timeoutFlag] = true
	}
	for number, process := range l.parsed.Processes {
		l.game.Tables[number].Matching = s.matching
		for _, entry := range process.Entries {
			for _, condact := range entry.Condacts {
				if condact.Signature.Name == "DOALL" {
					s.loops[int32(number)] = true
				}
			}
		}
	}
	s.classifyCharacters()
	return s
}

func (s *superglus) annotate(game *Game) {
	game.State.Pronoun = s.lastNoun
	game.State.WideFlags = true
	// The parser rewrites its own bits of flag 12 for each phrase. The others last, but only a rule can change them.
	game.Flags[optionsFlag].Use = PhraseFlag
	if s.survey.writesFlag[optionsFlag] {
		game.Flags[optionsFlag].Use = SystemFlag
	}
	switch {
	case s.escapes.process:
		game.Flags[escapeFlag].Use = SystemFlag
	case s.escapes.operand:
		game.Flags[escapeFlag].Use = DisplayFlag
	}
	game.LibraryEffects = append(game.LibraryEffects,
		onFlags(Reads, optionsFlag).and(onFlags(Changes, optionsFlag), refers(computed), s.escapes.effects())...)
}

func (s *superglus) begin() Stmt {
	return Seq(
		Set(s.done, 0), Set(s.quitting, 0), Set(s.matching, 0), Set(s.lastNoun, syntax.NoWord),
		s.game.Dice.Interrupting(false), s.describe())
}

func (s *superglus) desc() Stmt { return Seq(s.requestDescription(), Leave()) }

// requestDescription is a routine so that the report of a runaway can name the condact that calls it.
func (s *superglus) requestDescription() Stmt {
	return s.call("requestDescription", func(*Routine) Stmt { return Set(s.requested, 1) })
}

func (s *superglus) describe() Stmt {
	return s.jump("describe", func(*Routine) Stmt {
		return Seq(
			Set(s.requested, 0), s.openDescription(), s.run(E(descriptionProcess), E(0)), s.heedRequests(), s.takeTurns())
	})
}

// heedRequests follows each process that the turn loop runs.
func (s *superglus) heedRequests() Stmt {
	return Seq(If(s.quitting, s.ending(), s.newGame()), If(s.requested, s.describe()))
}

// takeTurns runs a turn for each phrase that is left of the line, and then waits for another line.
func (s *superglus) takeTurns() Stmt {
	return s.call("takeTurns", func(*Routine) Stmt {
		return Forever(
			s.run(E(turnProcess), E(0)), s.heedRequests(),
			s.runTimers(),
			If(s.lineUsedUp(), s.askForLine()),
			s.obeyPhrase())
	})
}

func (s *superglus) askForLine() Stmt {
	return s.call("askForLine", func(*Routine) Stmt {
		return Seq(
			clearBits(s.flag(timeoutModeFlag), timedOut), clearBits(s.flag(optionsFlag), windowResized),
			s.askForCommand(s.flag(promptFlag)))
	})
}

func (s *superglus) obeyLine() Stmt {
	length := s.game.Lexicon.Length
	return Seq(
		If(Not(length), s.sys(61), s.sys(inputMarker), s.await(0)),
		If(Gt(length, superglusMaxLine), Set(length, superglusMaxLine)),
		s.debugLine(),
		Set(s.cursor, 0), Set(s.lastVerb, syntax.NoWord), Set(s.understood, 0),
		s.obeyPhrase(), s.takeTurns())
}

func (s *superglus) timeOut() Stmt {
	return Seq(setBits(s.flag(timeoutModeFlag), timedOut), s.sys(35), s.takeTurns())
}

func (s *superglus) waitMode() Expr { return E(int32(WaitKeepsTyped)) }

// obeyPhrase takes the phrase at the cursor, and offers it to the responses and then to the exits.
func (s *superglus) obeyPhrase() Stmt {
	return s.call("obeyPhrase", func(r *Routine) Stmt {
		noWordKnown := 62
		if _, defined := syntax.FindText(s.parsed.SystemMessages, int32(noWordKnown)); !defined {
			noWordKnown = 6
		}
		return Seq(
			If(Not(s.readPhrase()), s.sys(noWordKnown), s.discard(), s.askForLine()),
			If(Not(s.understood), s.sys(6), Return()),
			s.countTurn(Add(s.flag(turnsHighFlag), 1)),
			Set(s.done, 0), Set(s.matching, 1), s.run(E(responseProcess), E(0)), Set(s.matching, 0),
			s.heedRequests(),
			If(s.done, Return()),
			IfElse(Lt(s.verb, firstNonMovement), Seq(s.takeExit(r, s.describe()), s.sys(7)), s.sys(8)))
	})
}

func (s *superglus) runProcess(number Expr) Stmt { return s.run(number, s.startPoint(number)) }

// startPoint is where a process starts: at the top, unless a DOALL of its own is on.
func (s *superglus) startPoint(process Expr) Expr {
	if number, known := process.Constant(); known && !s.loops[number] {
		return E(0)
	}
	return Choose(And(s.looping, Eq(s.loopProcess, process)), s.loopPoint, 0)
}

func (s *superglus) inEntry(body Stmt, _ []syntax.Condact) Stmt { return body }

// doAll is DOALL. Each pass runs a process from a start point: the entry after the DOALL's. HERE follows the player.
func (s *superglus) doAll(place, process, point Expr) Stmt {
	return s.call("doAll place process point", func(r *Routine) Stmt {
		obj, none := r.Local("obj"), r.Local("none")
		return Seq(
			Set(s.looping, 1), Set(s.loopProcess, process), Set(s.loopPoint, point), Set(none, 1),
			Each(obj, s.places, s.placeMeant(place), If(s.selected(obj, s.listable()),
				Set(s.noun, At(s.objects.nouns, obj)), Set(s.flag(adjectiveFlag), At(s.objects.adjectives, obj)),
				s.refer(obj), Set(none, 0), s.run(process, point),
				If(Or(Not(s.looping), s.requested, s.quitting), Break()))),
			Set(s.looping, 0), If(none, Set(s.done, 1)), Leave())
	}, &place, &process, &point)
}

func (s *superglus) store(cell, value Expr) Stmt { return Set(cell, value) }
func (s *superglus) plus(a, b Expr) Expr         { return Add(a, b) }
func (s *superglus) minus(a, b Expr) Expr        { return Sub(a, b) }

// ask prints a question, and leaves the first character of the reply in result. A reply that starts with ends, unless
// that is 0, is going to end the program.
func (s *superglus) ask(message int, ends int32) Stmt {
	return Seq(s.sys(message), s.sys(inputMarker), Set(s.result, Ask(AskReply, 0, ends)))
}

// quit is QUIT.
func (s *superglus) quit() Stmt {
	return s.call("quit", func(*Routine) Stmt {
		return Seq(s.ask(12, 0), Set(s.quitting, s.startsAs(s.result, 30)), Set(s.done, 1), s.discard(), Require(s.quitting))
	})
}

// end is END.
func (s *superglus) end() Stmt {
	return s.call("end", func(*Routine) Stmt {
		return Seq(s.ending(), s.ask(13, s.initial(31)), If(s.startsAs(s.result, 31), Halt()), s.newGame())
	})
}

func (s *superglus) askFile(question Question) Stmt {
	return Seq(s.sys(60), Set(s.result, Ask(question, 0, 0)))
}

func (s *superglus) save() Stmt {
	return s.call("save", func(*Routine) Stmt {
		return Seq(s.askFile(AskSave), If(Ne(s.result, FileOK), s.sys(56), s.anyKey()), s.desc())
	})
}

func (s *superglus) load() Stmt {
	return s.call("load", func(*Routine) Stmt {
		why := IfElse(Eq(s.result, FileForeign), s.sys(55), s.sys(54))
		return Seq(s.askFile(AskLoad), If(Ne(s.result, FileOK), why, s.anyKey()), s.desc())
	})
}

func (s *superglus) askTranscript() Stmt {
	return Seq(s.askFile(AskTranscript), If(And(Ne(s.result, FileOK), Ne(s.result, FileNoName)), s.sys(56)))
}

// ramLoad is RAMLOAD.
func (s *superglus) ramLoad() Stmt {
	return s.call("ramLoad", func(*Routine) Stmt {
		return IfElse(s.slotUsed, Seq(s.restoreSlot(E(numFlags-1)), s.requestDescription()), Seq(s.sys(54), newline))
	})
}

// getKey is GETKEY. It takes the flag's number, which an interrupt could otherwise change during the wait.
func (s *superglus) getKey(flag Expr) Stmt {
	return s.call("getKey flag", func(*Routine) Stmt {
		return Seq(s.waitForKey(AskKey), Set(At(s.flags, flag), s.result))
	}, &flag)
}

// synonym is SYNONYM.
func (s *superglus) synonym(verb, noun Expr) Stmt {
	replace := func() Stmt {
		return Seq(If(Ne(verb, syntax.NoWord), Set(s.verb, verb)), If(Ne(noun, syntax.NoWord), Set(s.noun, noun)))
	}
	if _, known := noun.Constant(); known {
		return replace()
	}
	return s.call("synonym verb noun", func(*Routine) Stmt { return replace() }, &verb, &noun)
}
