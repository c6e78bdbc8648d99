package glue

import (
	. "pag/engine/ir"
	"pag/internal/lang"
	"pag/vm/asm"
)

var (
	msgEndless = lang.Text{
		En: "[The game has been stopped: it seems to be in an endless loop.]",
		Es: "[Se ha detenido el juego: parece estar en un bucle sin fin.]",
	}
	msgTooDeep = lang.Text{
		En: "[The game has been stopped: its calls are nested past the depth limit of %d.]",
		Es: "[Se ha detenido el juego: sus llamadas superan el límite de profundidad de %d.]",
	}
)

const (
	// unwatchedSteps is how long a run goes on before its output is counted, which slows printing down.
	unwatchedSteps = 2000
	// maxWatchedOutput is how many characters a run may print after that. It is less than [MaxOutput], because the
	// interpreter has to lay out all that a runaway prints.
	maxWatchedOutput = MaxOutput / 64
)

// budget is what a run has left of the limits in package ir.
type budget struct {
	steps Expr
	// room is what is left of maxWatchedOutput. It is 0 until the output is watched.
	room Expr
	// tables and calls count the running tables that run others, and the running recursive routines.
	tables, calls Expr
}

func (g *Glue) newBudget() budget {
	return budget{g.variable("steps"), g.variable("room"), g.variable("tableDepth"), g.variable("callDepth")}
}

// renewBudget starts the limits afresh, after an input.
func (g *Glue) renewBudget() Stmt {
	return Seq(Set(g.budget.steps, unwatchedSteps), If(g.budget.room, Set(g.budget.room, 0), g.routeOutput()))
}

// Spend counts steps against the run's limit.
func (g *Glue) Spend(steps int) Stmt {
	b := &g.budget
	return Seq(Increase(b.steps, -steps), If(Lt(b.steps, 0), g.procedure("overrun", func(*Routine) Stmt {
		return Seq(
			If(b.room, g.stop(msgEndless)),
			Increase(b.steps, MaxSteps), Set(b.room, maxWatchedOutput), g.routeOutput())
	})))
}

// spendCharacter counts a character against the run's limit, if the output is being watched.
func (g *Glue) spendCharacter() Stmt {
	room := g.budget.room
	return If(room, Increase(room, -1), If(Not(room), g.stop(msgEndless)))
}

// Nesting keeps count of how deeply something is nested. Enter ends the story if that is too deep.
type Nesting struct{ Enter, Exit Stmt }

// TableNesting is for a table that runs other tables.
func (g *Glue) TableNesting() Nesting { return g.nesting("tables", g.budget.tables, MaxTableDepth) }

// CallNesting is for a recursive routine.
func (g *Glue) CallNesting() Nesting { return g.nesting("calls", g.budget.calls, MaxCallDepth) }

func (g *Glue) nesting(what string, depth Expr, limit int) Nesting {
	tooDeep := g.procedure("too many "+what, func(*Routine) Stmt { return g.stop(msgTooDeep.With(limit)) })
	return Nesting{Seq(If(Gt(depth, limit), tooDeep), Increase(depth, 1)), Increase(depth, -1)}
}

// AfterUnwind returns what must run once every routine and table has been abandoned. recursive says that some
// routine uses CallNesting.
func (g *Glue) AfterUnwind(recursive bool) Stmt {
	// The least that a pass of any turn loop costs in the engine, which counts its calls too.
	const steps = 8
	return Seq(Set(g.budget.tables, 0), If(Bool(recursive), Set(g.budget.calls, 0)), g.Spend(steps))
}

// stop ends the story with a message.
func (g *Glue) stop(reason lang.Translatable) Stmt {
	return Seq(
		g.releaseLine(), g.perform(asm.SetIOSys, E(iosysGlk), null),
		Print("\n"), g.say(reason), g.quit())
}

// quit ends the story. A transcript is closed first, as some interpreters write a file only then.
func (g *Glue) quit() Stmt { return Seq(g.endTranscript(), g.perform(asm.Quit)) }
