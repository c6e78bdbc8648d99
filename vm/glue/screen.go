package glue

import (
	"slices"
	"strings"
	"unicode"

	. "pag/engine/ir"
	"pag/vm/asm"
)

// screen is the text window.
type screen struct {
	window, style Expr
	hasUnicode    Expr

	// tracksLines says that midLine is kept up to date. That costs an instruction for each Print, and only the room
	// view needs it.
	tracksLines bool
	midLine     Expr

	// The room view is first printed into a hash, to see whether it has changed.
	hashing, hash, lastHash Expr
	forced, wasMidLine      Expr
}

func (g *Glue) newScreen() screen {
	return screen{
		window: g.variable("window"), style: g.variable("style"), hasUnicode: g.variable("hasUnicode"),
		tracksLines: slices.ContainsFunc(g.game.Routines, showsView), midLine: g.variable("midLine"),
		hashing: g.variable("hashing"), hash: g.variable("viewHash"), lastHash: g.variable("lastViewHash"),
		forced: g.variable("viewForced"), wasMidLine: g.variable("wasMidLine"),
	}
}

func showsView(routine *Routine) (shows bool) {
	if routine.Body.Node != nil {
		routine.Body.Walk(func(n *Node) { shows = shows || n.Kind == KindView })
	}
	return shows
}

func (g *Glue) openScreen() Stmt {
	s := &g.screen
	return Seq(
		g.perform(asm.SetIOSys, E(iosysGlk), null),
		Set(s.hasUnicode, g.supports(gestaltUnicode)),
		g.hintStyles(),
		Set(s.window, g.glkValue(glkWindowOpen, null, null, null, E(wintypeTextBuffer), null)),
		If(Not(s.window), g.perform(asm.Quit)),
		g.glk(glkSetWindow, s.window))
}

// hintStyles asks for the look that the game gives its styles. It must come before the window opens.
func (g *Glue) hintStyles() Stmt {
	styles := g.game.Presentation.Styles
	if styles == nil {
		return Seq()
	}
	var hints []Stmt
	for number, style := range styles {
		hints = append(hints, g.procedure("hintStyle", func(r *Routine) Stmt {
			number, text, back := r.Local("number"), r.Local("text"), r.Local("back")
			bold, italic, proportional := r.Local("bold"), r.Local("italic"), r.Local("proportional")
			hint := func(hint int, value Expr) Stmt {
				return g.glk(glkStylehintSet, E(wintypeTextBuffer), number, E(hint), value)
			}
			return Seq(
				hint(stylehintTextColor, text), hint(stylehintBackColor, back),
				hint(stylehintWeight, bold), hint(stylehintOblique, italic), hint(stylehintProportional, proportional))
		}, E(number), E(style.Foreground), E(style.Background),
			Bool(style.Bold), Bool(style.Italic), Bool(!style.Typewriter)))
	}
	return Seq(hints...)
}

func (g *Glue) setStyle(style Expr) Stmt {
	change := g.procedure("setStyle", func(r *Routine) Stmt {
		style := r.Local("style")
		return Seq(
			Set(g.screen.style, Choose(Or(Lt(style, 0), Ge(style, NumStyles)), 0, style)),
			g.releaseLine(),
			g.glk(glkSetStyle, g.screen.style))
	}, style)
	// A game may set the style before every text, and it is nearly always the same.
	if _, _, isCell := style.Cell(); isCell || style.Kind == KindConst {
		return If(Ne(style, g.screen.style), change)
	}
	return change
}

func (g *Glue) clear() Stmt {
	return g.procedure("clear", func(*Routine) Stmt {
		return g.unlessLooking(Seq(g.releaseLine(), g.glk(glkWindowClear, g.screen.window), g.AfterPrint("\n")))
	})
}

// AfterPrint returns what must run once a text has been printed. In most games that is nothing.
func (g *Glue) AfterPrint(text string) Stmt {
	if !g.screen.tracksLines {
		return Seq()
	}
	return Set(g.screen.midLine, Bool(!strings.HasSuffix(text, "\n")))
}

// endLine starts a new line, unless the current one is known to be empty.
func (g *Glue) endLine() Stmt {
	return If(Or(Bool(!g.screen.tracksLines), g.screen.midLine), Print("\n"))
}

// view prints the room view among the rest of the text, if it has changed or is forced.
func (g *Glue) view(force Expr, body Stmt) Stmt {
	s := &g.screen
	const fnvOffset = -0x7ee3623b // 0x811c9dc5
	return Seq(
		Set(s.forced, force), Set(s.wasMidLine, s.midLine),
		Set(s.hash, fnvOffset), Set(s.hashing, 1), g.routeOutput(),
		body,
		Set(s.hashing, 0), g.routeOutput(), Set(s.midLine, s.wasMidLine),
		If(Or(s.forced, Ne(s.hash, s.lastHash)), Set(s.lastHash, s.hash), g.endLine(), body, g.endLine()))
}

// forgetView has the next room view printed, even if it is the same as the last.
func (g *Glue) forgetView() Stmt { return Set(g.screen.lastHash, 0) }

// printCharacters prints words of memory as characters.
func (g *Glue) printCharacters(address, count Expr) Stmt {
	return g.procedure("printCharacters", func(r *Routine) Stmt {
		address, count, i := r.Local("address"), r.Local("count"), r.Local("i")
		return For(i, 0, count, g.perform(asm.StreamUniChar, g.peek(address, i)))
	}, address, count)
}

// routeOutput sends text through the filter if anything needs to see it, and otherwise straight to Glk.
func (g *Glue) routeOutput() Stmt {
	return g.procedure("routeOutput", func(*Routine) Stmt {
		return IfElse(Or(g.screen.hashing, g.keyboard.pending, g.budget.room),
			g.perform(asm.SetIOSys, E(iosysFilter), Apply(g.native(Native{AddressOf: g.filter()}, true))),
			g.perform(asm.SetIOSys, E(iosysGlk), null))
	})
}

// filter returns the procedure that the interpreter calls with each character, in place of printing it.
func (g *Glue) filter() *Routine {
	s := &g.screen
	const fnvPrime = 16777619
	return g.routine("filter", false, 1, func(r *Routine) Stmt {
		character := r.Local("character")
		return Seq(
			If(s.hashing, Set(s.hash, Mul(BitXor(s.hash, character), fnvPrime)), Return()),
			g.releaseLine(),
			First(
				When(Le(character, unicode.MaxLatin1), g.glk(glkPutChar, character)),
				When(s.hasUnicode, g.glk(glkPutCharUni, character)),
				Otherwise(g.glk(glkPutChar, E('?')))),
			g.spendCharacter())
	})
}
