package glue

import (
	"cmp"

	. "pag/engine/ir"
)

// mostOverlays is how many pictures drawn over the current one are drawn again when the window changes size.
const mostOverlays = 256

// pictures is the picture area, a graphics window that is open only while it has a picture.
type pictures struct {
	canDraw, off     Expr
	area, current    Expr
	percent          Expr
	stretched, paper Expr

	// overlays has the number, x and y of each picture that was drawn over the current one.
	overlays    *Array
	overlaysEnd Expr

	// measured receives a width and a height from Glk.
	measured *Array
	// natural is the current picture's own size, and shown the box that it fills in the area.
	natural   size
	shown     size
	left, top Expr
}

type size struct{ width, height Expr }

const overlayCells = 3

func (g *Glue) newPictures() pictures {
	return pictures{
		canDraw: g.variable("canDraw"), off: g.variable("picturesOff"),
		area: g.variable("area"), current: g.variable("picture"), percent: g.variable("areaPercent"),
		stretched: g.variable("stretched"), paper: g.variable("paper"),
		overlays: g.array("overlays", mostOverlays*overlayCells), overlaysEnd: g.variable("overlaysEnd"),
		measured: g.array("measured", 2),
		natural:  size{g.variable("naturalWidth"), g.variable("naturalHeight")},
		shown:    size{g.variable("shownWidth"), g.variable("shownHeight")},
		left:     g.variable("shownLeft"), top: g.variable("shownTop"),
	}
}

func (g *Glue) probePictures() Stmt {
	return Seq(
		Set(g.pictures.canDraw, And(g.supports(gestaltGraphics), g.drawsIn(wintypeGraphics))),
		Set(g.pictures.percent, cmp.Or(g.game.Presentation.PicturePercent, 50)))
}

func (g *Glue) drawsIn(windowType int) Expr {
	return g.glkValue(glkGestalt, E(gestaltDrawImage), E(windowType))
}

// measure calls a Glk function that gives the size of something, which is then in [pictures.size].
func (g *Glue) measure(function selector, what Expr) Expr {
	width := g.start(g.pictures.measured)
	return g.glkValue(function, what, width, Add(width, 4))
}

func (p *pictures) size() size { return size{At(p.measured, 0), At(p.measured, 1)} }

func (p *pictures) allowed() Expr { return And(p.canDraw, Not(p.off)) }

func (g *Glue) splitMethod() Expr {
	sides := [...]int{Top: winmethodAbove, Bottom: winmethodBelow, Left: winmethodLeft, Right: winmethodRight}
	return E(sides[g.game.Presentation.PictureSide] | winmethodProportional)
}

func (g *Glue) showPicture(number Expr) Stmt {
	p := &g.pictures
	return g.procedure("showPicture", func(r *Routine) Stmt {
		number := r.Local("number")
		return If(p.allowed(),
			If(Not(g.measure(glkImageGetInfo, number)), g.closeArea(), Return()),
			Set(p.current, number), Set(p.overlaysEnd, 0),
			Set(p.natural.width, p.size().width), Set(p.natural.height, p.size().height),
			If(Not(p.area),
				Set(p.area,
					g.glkValue(glkWindowOpen, g.screen.window, g.splitMethod(), p.percent, E(wintypeGraphics), null))),
			g.redraw())
	}, number)
}

func (g *Glue) closeArea() Stmt {
	return If(g.pictures.area, g.glk(glkWindowClose, g.pictures.area, null), Set(g.pictures.area, 0))
}

func (g *Glue) switchPictures(on Expr) Stmt {
	return g.procedure("switchPictures", func(r *Routine) Stmt {
		return Seq(Set(g.pictures.off, Not(r.Local("on"))), If(g.pictures.off, g.closeArea()))
	}, on)
}

func (g *Glue) split(percent Expr) Stmt {
	const mostPercent = 90 // so that the text can always be seen
	p := &g.pictures
	return g.procedure("split", func(r *Routine) Stmt {
		return Seq(
			Set(p.percent, Max(Min(r.Local("percent"), mostPercent), 0)),
			If(p.area,
				g.glk(glkWindowSetArrangement,
					g.glkValue(glkWindowGetParent, p.area), g.splitMethod(), p.percent, null),
				g.redraw()))
	}, percent)
}

// redraw fits the current picture to the area, and draws it there with all that lies over it.
func (g *Glue) redraw() Stmt {
	p := &g.pictures
	return g.procedure("redraw", func(r *Routine) Stmt {
		i, area, natural, shown := r.Local("i"), p.size(), p.natural, p.shown
		return If(p.area,
			g.glk(glkWindowSetBackgroundColor, p.area, p.paper),
			g.glk(glkWindowClear, p.area),
			discard(g.measure(glkWindowGetSize, p.area)),
			Set(shown.width, area.width), Set(shown.height, area.height),
			If(Not(p.stretched),
				IfElse(Gt(Mul(natural.width, area.height), Mul(area.width, natural.height)),
					Set(shown.height, Div(Mul(natural.height, area.width), natural.width)),
					Set(shown.width, Div(Mul(natural.width, area.height), natural.height)))),
			Set(p.left, Div(Sub(area.width, shown.width), 2)), Set(p.top, Div(Sub(area.height, shown.height), 2)),
			g.drawScaled(p.current, E(0), E(0)),
			Set(i, 0),
			While(Lt(i, p.overlaysEnd),
				g.drawScaled(At(p.overlays, i), At(p.overlays, Add(i, 1)), At(p.overlays, Add(i, 2))),
				Increase(i, overlayCells)))
	})
}

// drawScaled draws a picture at the scale of the current one, and at a point in that one's coordinates.
func (g *Glue) drawScaled(number, x, y Expr) Stmt {
	p := &g.pictures
	across := func(pixels Expr) Expr { return Div(Mul(pixels, p.shown.width), p.natural.width) }
	down := func(pixels Expr) Expr { return Div(Mul(pixels, p.shown.height), p.natural.height) }
	return g.procedure("drawScaled", func(r *Routine) Stmt {
		number, x, y := r.Local("number"), r.Local("x"), r.Local("y")
		return If(g.measure(glkImageGetInfo, number),
			g.glk(glkImageDrawScaled, p.area, number,
				Add(p.left, across(x)), Add(p.top, down(y)), across(p.size().width), down(p.size().height)))
	}, number, x, y)
}

func (g *Glue) overlayPicture(number, x, y Expr) Stmt {
	p := &g.pictures
	return g.procedure("overlayPicture", func(r *Routine) Stmt {
		number, x, y := r.Local("number"), r.Local("x"), r.Local("y")
		note := func(value Expr) Stmt {
			return Seq(Set(At(p.overlays, p.overlaysEnd), value), Increase(p.overlaysEnd, 1))
		}
		return If(p.area,
			If(Lt(p.overlaysEnd, len(p.overlays.Init)), note(number), note(x), note(y)),
			g.drawScaled(number, x, y))
	}, number, x, y)
}

func (g *Glue) textPicture(number, alignment Expr) Stmt {
	const inlineUp, marginRight = 1, 5 // the first and last of Glk's alignments
	return g.procedure("textPicture", func(r *Routine) Stmt {
		number, alignment := r.Local("number"), r.Local("alignment")
		return If(And(Not(g.pictures.off), g.supports(gestaltGraphics), g.drawsIn(wintypeTextBuffer)),
			If(Or(Lt(alignment, inlineUp), Gt(alignment, marginRight)), Set(alignment, inlineUp)),
			g.releaseLine(),
			g.glk(glkImageDraw, g.screen.window, number, alignment, null))
	}, number, alignment)
}
