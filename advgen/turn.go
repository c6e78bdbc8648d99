package advgen

import . "pag/engine/ir"

// defineLibrary builds the turn loop and all that it calls.
func (r *runtime) defineLibrary() {
	out := r.out
	r.newGame, r.gameOver = out.NewProcedure("newGame"), out.NewProcedure("gameOver")
	r.printItem = r.definePrintItem()
	r.win = out.NewProcedure("win").Define(Print("FANTASTIC!! You've won, "), PrintName(), Print("!\n"), r.end(Won))
	r.score, r.inventory, r.swap = r.defineScore(), r.defineInventory(), r.defineSwap()

	// play obeys what is left of the line, and asks for another.
	play := out.NewProcedure("play")
	play.Define(
		While(Lt(r.cursor, out.Lexicon.Length), r.command(play, Seq(r.obey(), Run(r.daemonTable, 0)))),
		View(r.viewDue, r.view(play)),
		Print("Tell me what to do: "),
		Await(0, 0))

	// Commands that are still waiting on the line are obeyed in the new game.
	r.newGame.Define(
		Reset(r.places, r.values), Set(r.player, r.startRoom), Set(r.lit, 1), Set(r.glow, 0),
		Notify(EventNewGame),
		r.sayings[greeting], Print("\n"),
		Set(r.viewDue, 1),
		Run(r.daemonTable, 0),
		Call(play))

	reply := r.gameOver.Local("reply")
	r.gameOver.Define(Forever(
		Print("Do you wish to play again (Y/N)? "),
		Set(reply, Ask(AskReply, 1, 0)),
		If(Eq(reply, 'Y'), Unwind(r.newGame)),
		If(Eq(reply, 'N'), Print("Goodbye!\n"), Halt())))

	look := out.NewProcedure("look")
	noLine := Seq(Set(out.Lexicon.Length, 0), Set(r.cursor, 0))
	prompt := func(name string, forcesView bool) *Routine {
		return out.NewProcedure(name).Define(noLine, Set(r.viewDue, Bool(forcesView)), Call(play))
	}
	out.Entries = Entries{
		Start: out.NewProcedure("start").Define(out.Dice.Shake(), noLine, Call(r.newGame)),
		Line: out.NewProcedure("line").Define(
			Set(r.cursor, r.skipBlanks(E(0))),
			Set(r.viewDue, Eq(r.cursor, out.Lexicon.Length)),
			Call(play)),
		Prompt: prompt("prompt", false),
		Loaded: prompt("loaded", true),
		Look:   look.Define(View(E(1), r.view(look))),
	}
}

// end finishes the story, and offers another.
func (r *runtime) end(outcome Outcome) Stmt {
	return Seq(Notify(EventEnding, E(outcome)), Unwind(r.gameOver))
}

// moving tests that the command is the go verb with a direction, or with no noun.
func (r *runtime) moving() Expr { return And(Eq(r.verb, goVerb), Le(r.noun, numDirections)) }

// obey carries out the current verb and noun: by a rule if one applies, and otherwise by a built-in verb.
func (r *runtime) obey() Stmt {
	withNoun := func(verb *Routine) Stmt { return IfElse(Eq(r.noun, noWord), Print("WHAT?\n"), Call(verb)) }
	return Seq(
		Set(r.progress, noRuleMatched),
		Run(r.ruleTable, 0),
		If(Ne(r.progress, ruleObeyed), First(
			When(r.moving(), r.move()),
			When(Eq(r.progress, ruleMatched), Print("I can't do that...yet!\n")),
			When(Eq(r.verb, getVerb), withNoun(r.defineGet())),
			When(Eq(r.verb, dropVerb), withNoun(r.defineDrop())),
			Otherwise(Print("I don't understand your command.\n")))))
}

// askForFile defines a routine that asks for a file name until one works, or the player gives none. failed
// words a failure, from its status.
func (r *runtime) askForFile(name string, question Question, done, noName Stmt, failed func(Expr) Stmt) *Routine {
	routine := r.out.NewProcedure(name)
	status := routine.Local("status")
	return routine.Define(Forever(
		Print("Filename: "),
		Set(status, Ask(question, 0, 0)),
		If(Eq(status, FileOK), done, Return()),
		If(Eq(status, FileNoName), noName, Return()),
		failed(status)))
}

func (r *runtime) defineSave() *Routine {
	return r.askForFile("save", AskSave, Seq(), Print("Whatever you say boss!\n"), func(Expr) Stmt {
		return Print("Can't open that file for writing; try again\n(Just hit RETURN if you changed your mind.)\n")
	})
}

func (r *runtime) defineLoad() *Routine {
	return r.askForFile("load", AskLoad, Set(r.viewDue, 1), Print("Ok\n"), func(status Expr) Stmt {
		return IfElse(Eq(status, FileForeign),
			Print("That file isn't for this adventure.\n"),
			Print("No such file; try again\n(Just hit RETURN to get out of this mode.)\n"))
	})
}
