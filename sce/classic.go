package sce

import (
	"strings"

	. "pag/engine/ir"
	"pag/sce/syntax"
)

// classic is the run-time library of PAW and Paguaglús.
type classic struct {
	*library
	// quoteAt and quoteEnd bound what is left of the phrase's quoted text. quoteEnd is noQuote if it had none.
	quoteAt, quoteEnd Expr
	// lastPass says that a refusal has made this pass of a DOALL its last.
	lastPass Expr
	// phrase holds the keys of the words of the phrase that is being read.
	phrase *Array
	mark   Stmt
}

func newClassic(l *library) *classic {
	l.done = l.game.NewCell("done", Scratch, 0)
	l.quitting = l.transientCell("quitting", 0)
	c := &classic{
		library:  l,
		quoteAt:  l.game.NewCell("quoteAt", Scratch, 0),
		quoteEnd: l.transientCell("quoteEnd", noQuote),
		lastPass: l.game.NewCell("lastPass", Scratch, 0),
		phrase:   l.game.NewArray("phrase", Scratch, make([]int32, maxPhraseWords)),
		mark:     Set(l.done, 1),
	}
	c.classifyCharacters()
	return c
}

func (c *classic) annotate(game *Game) {
	const moreMessage = 32
	game.Flags[doallFlag].Use = PhraseFlag
	game.Presentation.More = c.plain(contentOf(c.parsed.SystemMessages, moreMessage))
	game.LibraryEffects = append(game.LibraryEffects, shows(OnSystemMessage, Lit(moreMessage))...)
	game.State.Unpaged = BitAnd(c.flag(modeFlag), noPaging)
	game.State.PageSeconds = Choose(BitAnd(c.flag(timeoutModeFlag), timeoutAtMore), c.flag(timeoutFlag), 0)
}

func (c *classic) begin() Stmt { return c.describe() }
func (c *classic) desc() Stmt  { return c.describe() }

func (c *classic) describe() Stmt {
	return c.jump("describe", func(*Routine) Stmt {
		return Seq(Set(c.looping, 0), c.openDescription(), c.runProcess(E(descriptionProcess)), c.takeTurns())
	})
}

// takeTurns runs a turn for each phrase that is left of the line, and then waits for another line.
func (c *classic) takeTurns() Stmt {
	return c.call("takeTurns", func(*Routine) Stmt {
		length, chosen := c.game.Lexicon.Length, c.flag(promptFlag)
		return Forever(
			c.runProcess(E(turnProcess)),
			c.runTimers(),
			Set(c.cursor, c.skipSeparators(c.cursor, length)),
			If(Ge(c.cursor, length), c.askForCommand(And(chosen, Lt(chosen, len(c.parsed.SystemMessages))))),
			c.obeyPhrase())
	})
}

func (c *classic) obeyLine() Stmt {
	length := c.game.Lexicon.Length
	return Seq(
		If(Not(length), c.sys(inputMarker), c.await(0)),
		c.lineAccepted(), c.emptyFlags(verbFlag, adverbFlag),
		Set(c.cursor, c.skipSeparators(E(0), length)),
		c.obeyPhrase(), c.takeTurns())
}

func (c *classic) lineAccepted() Stmt {
	return clearBits(c.flag(timeoutModeFlag), timedOut|timeoutHadText)
}

func (c *classic) timeOut() Stmt {
	return Seq(setBits(c.flag(timeoutModeFlag), timedOut|timeoutHadText), c.sys(35), c.takeTurns())
}

func (c *classic) waitMode() Expr {
	mode := c.flag(timeoutModeFlag)
	return BitOr(
		Choose(BitAnd(mode, timeoutUntilFirstKey), int32(WaitUntilFirstKey), int32(WaitRestartsAtKey)),
		Choose(BitAnd(mode, timeoutKeepsTyped), int32(WaitKeepsTyped), 0))
}

func (c *classic) promptsAct() bool { return false }

// obeyPhrase takes the phrase at the cursor, and offers it to the responses and then to the exits.
func (c *classic) obeyPhrase() Stmt {
	return c.call("obeyPhrase", func(r *Routine) Stmt {
		return Seq(
			Set(c.quoteEnd, noQuote), Set(c.quitting, 0),
			If(Not(c.readPhrase(c.cursor, c.game.Lexicon.Length)),
				c.discard(), IfElse(BitAnd(c.flag(timeoutModeFlag), timedOut), c.sys(35), c.sys(6)), Return()),
			Set(c.cursor, c.result),
			c.countTurn(BitAnd(Add(c.flag(turnsHighFlag), 1), maxByte)),
			Set(c.done, 0), c.runProcess(E(responseProcess)),
			If(c.done, Return()),
			c.takeExit(r, c.describe()),
			IfElse(Lt(c.verb, firstNonMovement), c.sys(7), c.sys(8)), c.discard())
	})
}

func (c *classic) runProcess(number Expr) Stmt { return c.run(number, E(0)) }

// inEntry makes an action set the done mark. Nothing can look at the mark between two actions, so only the last of a
// run sets it, and one that stops the table sees to it itself.
func (c *classic) inEntry(body Stmt, remaining []syntax.Condact) Stmt {
	marks := func(i int) bool {
		row := &c.rows[remaining[i].Signature.Index]
		return !row.form.IsTest && !row.ownMark
	}
	if !marks(0) || len(remaining) > 1 && marks(1) || c.rows[remaining[0].Signature.Index].form.Declares(Stops) {
		return body
	}
	return Seq(c.mark, body)
}

// doAll is DOALL. Each pass runs a process from a start point: the condact after the DOALL.
func (c *classic) doAll(place, process, point Expr) Stmt {
	return c.call("doAll place process point", func(r *Routine) Stmt {
		obj, adjective, adjective2 := r.Local("obj"), c.flag(adjectiveFlag), c.flag(adjective2Flag)
		excepted := And(Eq(c.noun, c.flag(noun2Flag)), Or(Eq(adjective2, syntax.NoWord), Eq(adjective2, adjective)))
		return Seq(
			Require(Not(c.looping)),
			Set(c.looping, 1), Set(c.lastPass, 0), Set(c.done, 0), Set(c.flag(doallFlag), place),
			Each(obj, c.places, c.flag(doallFlag), If(Ne(At(c.objects.nouns, obj), syntax.NoWord),
				Set(c.noun, At(c.objects.nouns, obj)), Set(adjective, At(c.objects.adjectives, obj)),
				If(Not(excepted), c.refer(obj), c.mark, c.run(process, point), If(c.lastPass, Break())))),
			Set(c.looping, 0), Leave())
	}, &place, &process, &point)
}

// store writes a flag. The player's location takes no value that is not a location.
func (c *classic) store(cell, value Expr) Stmt {
	if cell != c.here {
		return Set(cell, value)
	}
	if _, known := value.Constant(); known {
		return If(Lt(value, len(c.parsed.Locations)), Set(cell, value))
	}
	return Seq(Set(c.result, value), If(Lt(c.result, len(c.parsed.Locations)), Set(cell, c.result)))
}

func (c *classic) plus(a, b Expr) Expr  { return Choose(Gt(a, Sub(maxByte, b)), maxByte, Add(a, b)) }
func (c *classic) minus(a, b Expr) Expr { return Choose(Lt(a, b), 0, Sub(a, b)) }

// text prints a text, with the current object's short name for each null character.
func (c *classic) text(content, ending string) Stmt {
	var steps []Stmt
	for {
		before, after, found := strings.Cut(content, string(c.parsed.Null))
		if !found {
			return Seq(append(steps, Print(content+ending))...)
		}
		steps, content = append(steps, Print(before), c.name(c.flag(objectFlag))), after
	}
}

func (c *classic) plain(content string) string { return content }

// ask prints a question, and puts it to the host until the answer, which is left in result, is not that of an empty
// line.
func (c *classic) ask(message int, question Expr, empty int32) Stmt {
	return Seq(
		c.discard(), Set(c.quoteEnd, noQuote), c.lineAccepted(), c.sys(message),
		Forever(c.sys(inputMarker), Set(c.result, question), If(Ne(c.result, empty), Break())))
}

// quit is QUIT.
func (c *classic) quit() Stmt {
	return c.call("quit", func(*Routine) Stmt {
		return Seq(
			c.ask(12, Ask(AskReply, 0, 0), 0),
			Set(c.quitting, c.startsAs(c.result, 30)),
			If(Not(c.quitting), c.finish()))
	})
}

// end is END.
func (c *classic) end() Stmt {
	return c.call("end", func(*Routine) Stmt {
		return Seq(
			c.ending(), c.ask(13, Ask(AskReply, 0, c.initial(31)), 0),
			If(c.startsAs(c.result, 31), c.sys(14), newline, Halt()),
			c.newGame())
	})
}

func (c *classic) askFile(question Question) Stmt { return c.ask(60, Ask(question, 0, 0), FileNoName) }

// cannotWrite says why the file that was just asked for was not written.
func (c *classic) cannotWrite() Stmt {
	return Seq(IfElse(Eq(c.result, FileBadName), c.sys(59), c.sys(56)), newline)
}

func (c *classic) save() Stmt {
	return c.call("save", func(*Routine) Stmt {
		return Seq(c.askFile(AskSave), If(Ne(c.result, FileOK), c.cannotWrite(), c.anyKey()), c.describe())
	})
}

func (c *classic) load() Stmt {
	return c.call("load", func(*Routine) Stmt {
		why := First(
			When(Eq(c.result, FileMissing), c.sys(54)), When(Eq(c.result, FileBadName), c.sys(59)), Otherwise(c.sys(55)))
		return Seq(c.askFile(AskLoad), If(Ne(c.result, FileOK), why, newline, c.anyKey()), c.describe())
	})
}

func (c *classic) askTranscript() Stmt {
	return Seq(c.askFile(AskTranscript), If(Ne(c.result, FileOK), c.cannotWrite()))
}
