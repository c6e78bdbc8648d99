package glue

import . "pag/engine/ir"

// files is the files that the player names.
type files struct {
	// transcript is the stream that the window's text is copied to, or 0.
	transcript Expr
	// stream is the file that was last opened.
	stream Expr
	// crc is the running checksum of a saved game, and overrun says that reading it has gone past its end.
	crc, overrun Expr
	// resume is what the saved game that was last read holds, and savedRoom where its player is.
	resume, savedRoom Expr
	catalogue         *catalogue
}

func (g *Glue) newFiles() files {
	return files{
		transcript: g.variable("transcript"), stream: g.variable("file"),
		crc: g.variable("crc"), overrun: g.variable("overrun"),
		resume: g.variable("resume"), savedRoom: g.variable("savedRoom"),
	}
}

// openFile has the interpreter ask for a file, opens it as the stream, and gives a FileStatus.
func (g *Glue) openFile(usage, mode int) Expr {
	stream := g.files.stream
	return g.function("openFile", func(r *Routine) Stmt {
		usage, mode, name := r.Local("usage"), r.Local("mode"), r.Local("name")
		reading := Eq(mode, filemodeRead)
		return Seq(
			g.beforeQuestion(), g.stopClock(),
			Set(name, g.glkValue(glkFilerefCreateByPrompt, usage, mode, null)),
			g.renewBudget(),
			Print("\n"),
			If(Not(name), Result(FileNoName)),
			First(
				When(And(reading, Not(g.glkValue(glkFilerefDoesFileExist, name))), Set(stream, 0)),
				When(And(BitAnd(usage, fileusageTextMode), g.screen.hasUnicode),
					Set(stream, g.glkValue(glkStreamOpenFileUni, name, mode, null))),
				Otherwise(Set(stream, g.glkValue(glkStreamOpenFile, name, mode, null)))),
			g.glk(glkFilerefDestroy, name),
			Result(Choose(stream, FileOK, Choose(reading, FileMissing, FileFailed))))
	}, E(usage), E(mode))
}

func (g *Glue) closeFile() Stmt { return g.glk(glkStreamClose, g.files.stream, null) }

// startTranscript answers [AskTranscript]. It adds to a file that exists.
func (g *Glue) startTranscript() Expr {
	f := &g.files
	return g.function("startTranscript", func(r *Routine) Stmt {
		status := r.Local("status")
		return Seq(
			Set(status, g.openFile(fileusageTranscript|fileusageTextMode, filemodeWriteAppend)),
			If(Eq(status, FileOK),
				g.endTranscript(),
				Set(f.transcript, f.stream), g.glk(glkWindowSetEchoStream, g.screen.window, f.transcript)),
			Result(status))
	})
}

func (g *Glue) endTranscript() Stmt {
	transcript := g.files.transcript
	return g.procedure("endTranscript", func(*Routine) Stmt {
		return If(transcript,
			g.glk(glkWindowSetEchoStream, g.screen.window, null), g.glk(glkStreamClose, transcript, null),
			Set(transcript, 0))
	})
}
