package glue

import (
	. "pag/engine/ir"
	"pag/internal/lang"
	"pag/vm/asm"
)

var (
	msgNoUndo      = lang.Text{En: "There is nothing to undo.", Es: "No hay nada que deshacer."}
	msgUndone      = lang.Text{En: "Undone: ", Es: "Deshecho: "}
	msgUndoneTurns = lang.Text{En: "Turns undone: ", Es: "Turnos deshechos: "}
	msgSaved       = lang.Text{En: "Saved.", Es: "Partida guardada."}
	msgNotSaved    = lang.Text{En: "The game was not saved.", Es: "No se ha guardado la partida."}
	msgLoaded      = lang.Text{En: "Loaded.", Es: "Partida cargada."}
	msgNotLoaded   = lang.Text{En: "No game was loaded.", Es: "No se ha cargado ninguna partida."}
	msgForeign     = lang.Text{
		En: "That file is damaged, or is not a saved game of this story.",
		Es: "Ese archivo está dañado o no es una partida guardada de este juego.",
	}
	msgTranscribing = lang.Text{En: "Writing a transcript.", Es: "Escribiendo una transcripción."}
	msgNoTranscript = lang.Text{En: "No transcript is being written.", Es: "No se escribe ninguna transcripción."}
	msgAnswerFirst  = lang.Text{En: "Answer the question first.", Es: "Responde antes a la pregunta."}
	msgNoCommand    = lang.Text{
		En: "There is no such command; /help lists them.",
		Es: "No existe esa orden; /ayuda las muestra todas.",
	}
	msgHelp = lang.Text{
		En: "These commands cost no turn: /undo [number], /save, /load, /restart, /look, /transcript, /help and /quit.",
		Es: "Estas órdenes no gastan turno: /deshacer [número], /guardar, /cargar, /reiniciar, /mirar, " +
			"/transcribir, /ayuda y /salir.",
	}
)

// skipBlanks is the first index, from one on, where the typed line is not blank. That may be its length.
func (g *Glue) skipBlanks(from Expr) Expr {
	k := &g.keyboard
	return g.function("skipBlanks", func(r *Routine) Stmt {
		i := r.Local("i")
		return Seq(While(And(Lt(i, k.length), g.isBlankAt(i)), Increase(i, 1)), Result(i))
	}, from)
}

func (g *Glue) isBlankAt(i Expr) Expr { return Le(g.cell(g.keyboard.typed, i), ' ') }

// lowerCaseBit is all that tells an ASCII letter from its capital.
const lowerCaseBit = 'a' - 'A'

// isLetter tests for an ASCII letter, or for any character from the first accented letter on.
func isLetter(character Expr) Expr {
	lower := BitOr(character, lowerCaseBit)
	return Or(And(Ge(lower, 'a'), Le(lower, 'z')), Ge(character, 'À'))
}

// obeySlashCommand obeys the typed line if it is a slash command that starts at an index, and tests whether it was.
// A mistyped one is refused, so that it costs no turn. A command that moves to another point in the game does not return.
func (g *Glue) obeySlashCommand(start Expr, atQuestion bool) Expr {
	k := &g.keyboard
	obey := g.function("obeySlashCommand", func(r *Routine) Stmt {
		start, atQuestion, rest := r.Local("start"), r.Local("atQuestion"), r.Local("rest")
		named := func(name string) Expr {
			return g.isWord(start, rest, g.address(g.program.Bytes(name, []byte(name))), E(len(name)))
		}
		command := func(name, alias string, action Stmt) Clause {
			return When(Or(named(name), named(alias)), Set(k.length, 0), action)
		}
		betweenTurns := func(action Stmt) Stmt { return IfElse(atQuestion, g.say(msgAnswerFirst), action) }
		turns := r.Local("turns")
		return Seq(
			Set(rest, start),
			While(And(Lt(rest, k.length), Not(g.isBlankAt(rest))), Increase(rest, 1)),
			Set(turns, g.numberAt(g.skipBlanks(rest))),
			First(
				command("/undo", "/deshacer", g.undo(turns)),
				command("/save", "/guardar", betweenTurns(g.saveAtPrompt())),
				command("/load", "/cargar", g.loadAnywhere()),
				command("/restart", "/reiniciar", Seq(g.remember(), g.begin())),
				command("/transcript", "/transcribir", g.toggleTranscript()),
				command("/look", "/mirar", betweenTurns(g.look())),
				command("/help", "/ayuda", g.say(msgHelp)),
				command("/quit", "/salir", g.quit()),
				When(And(Gt(rest, Add(start, 1)), isLetter(At(k.typed, Add(start, 1)))),
					Set(k.length, 0), g.say(msgNoCommand)),
				Otherwise(Result(0))),
			Result(1))
	}, start, Bool(atQuestion))
	return And(Lt(start, k.length), Eq(g.cell(k.typed, start), '/'), obey)
}

// isWord tests whether a stretch of the typed line is a word in lower-case ASCII, in any case.
func (g *Glue) isWord(from, to, word, length Expr) Expr {
	return g.function("isWord", func(r *Routine) Stmt {
		from, to, word, length, i := r.Local("from"), r.Local("to"), r.Local("word"), r.Local("length"), r.Local("i")
		typed := BitOr(g.cell(g.keyboard.typed, Add(from, i)), lowerCaseBit)
		return Seq(
			If(Ne(Sub(to, from), length), Result(0)),
			For(i, 0, length, If(Ne(typed, g.compute(asm.ALoadB, word, i)), Result(0))),
			Result(1))
	}, from, to, word, length)
}

// numberAt is the number of turns whose digits start at an index of the typed line: at least 1, and not enormous.
func (g *Glue) numberAt(index Expr) Expr {
	k := &g.keyboard
	return g.function("numberAt", func(r *Routine) Stmt {
		i, number := r.Local("i"), r.Local("number")
		digit := Sub(g.cell(k.typed, i), '0')
		return Seq(
			Set(number, 0),
			While(And(Lt(i, k.length), Ge(digit, 0), Le(digit, 9), Le(number, UndoDepth)),
				Set(number, Add(Mul(number, 10), digit)), Increase(i, 1)),
			Result(Max(number, 1)))
	}, index)
}

// undo takes back some turns. It returns only if there are none.
func (g *Glue) undo(turns Expr) Stmt {
	h := &g.history
	return g.procedure("undo", func(r *Routine) Stmt {
		turns, i := r.Local("turns"), r.Local("i")
		line, length := g.rememberedLine()
		return Seq(
			Set(turns, Min(turns, h.count)),
			If(Not(turns), g.say(msgNoUndo), Return()),
			IfElse(And(Eq(turns, 1), length),
				Seq(Print(msgUndone.In(g.options.Language)), g.printCharacters(line, length), Print("\n")),
				Seq(Print(msgUndoneTurns.In(g.options.Language)), PrintNumber(turns), Print(".\n"))),
			For(i, 0, turns, g.recall()),
			g.look())
	}, turns)
}

func (g *Glue) saveAtPrompt() Stmt {
	return IfElse(Eq(g.save(ResumePrompt), FileOK), g.say(msgSaved), g.say(msgNotSaved))
}

func (g *Glue) toggleTranscript() Stmt {
	return Seq(
		IfElse(g.files.transcript, g.endTranscript(), discard(g.startTranscript())),
		IfElse(g.files.transcript, g.say(msgTranscribing), g.say(msgNoTranscript)))
}

// loadAnywhere goes on from a saved game of either kind, as a turn that /undo takes back. It returns only on failure.
func (g *Glue) loadAnywhere() Stmt {
	return g.procedure("loadAnywhere", func(r *Routine) Stmt {
		status := r.Local("status")
		return Seq(
			Set(status, g.checkSave()),
			If(Eq(status, FileForeign), g.say(msgForeign)),
			If(Ne(status, FileOK), g.say(msgNotLoaded), Return()),
			g.remember(),
			g.restoreSave(g.files.resume),
			g.say(msgLoaded),
			If(Eq(g.files.resume, int32(ResumePrompt)), g.look()),
			Unwind(g.entry(g.game.Entries.Loaded)))
	})
}

// look abandons what is running, describes the surroundings at no cost to the game, and prompts again.
func (g *Glue) look() Stmt {
	return Unwind(g.procedure("look", func(*Routine) Stmt {
		return Seq(
			g.remember(), Set(g.history.looking, 1), g.forgetView(),
			Call(g.entry(g.game.Entries.Look)),
			g.finishLook())
	}).Routine)
}

// finishLook ends a look, if one is under way. Whatever waits or asks calls it first.
func (g *Glue) finishLook() Stmt {
	return If(g.history.looking, g.procedure("finishLook", func(*Routine) Stmt {
		return Seq(Set(g.history.looking, 0), g.recall(), Unwind(g.game.Entries.Prompt))
	}))
}

// unlessLooking leaves out what would disturb the player during a look.
func (g *Glue) unlessLooking(action Stmt) Stmt { return If(Not(g.history.looking), action) }

func (g *Glue) halt() Stmt { return Seq(g.finishLook(), g.quit()) }
