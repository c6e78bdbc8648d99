package glue

import (
	"math"

	. "pag/engine/ir"
	"pag/vm/asm"
)

// clock times the waits for input, and receives Glk's events.
type clock struct {
	hasTimer Expr
	// interval is the milliseconds between timer events, or 0 while there are none.
	interval Expr
	// limit is the milliseconds that the wait may last, or 0 for no limit, and left is how many of them remain.
	limit, left Expr
	mode        Expr

	// event is the latest from Glk. Its val1 is a line's length or a key, and its val2 a sound's notice.
	event                 *Array
	eventType, val1, val2 Expr
}

const millisPerSecond = 1000

func (g *Glue) newClock() clock {
	event := g.array("event", 4)
	return clock{
		hasTimer: g.variable("hasTimer"), interval: g.variable("timerInterval"),
		limit: g.variable("timeLimit"), left: g.variable("timeLeft"), mode: g.variable("waitMode"),
		event: event, eventType: At(event, 0), val1: At(event, 2), val2: At(event, 3),
	}
}

func (g *Glue) probeClock() Stmt { return Set(g.clock.hasTimer, g.supports(gestaltTimer)) }

// has tests a bit of the current wait's mode.
func (c *clock) has(bit WaitMode) Expr { return BitAnd(c.mode, int32(bit)) }

// startClock begins or resumes a wait. Without a timer, a wait has neither ticks nor a limit.
func (g *Glue) startClock(seconds, mode Expr) Stmt {
	c := &g.clock
	return If(c.hasTimer, g.procedure("startClock", func(r *Routine) Stmt {
		seconds, mode := r.Local("seconds"), r.Local("mode")
		return Seq(
			Set(c.mode, mode),
			If(And(c.has(WaitResumed), c.interval), Return()),
			g.releaseLine(),
			Set(c.limit, Mul(Max(Min(seconds, math.MaxInt32/millisPerSecond), 0), millisPerSecond)),
			Set(c.left, c.limit),
			g.setTimer(Choose(c.has(WaitTicks), TickMillis, Min(c.limit, millisPerSecond))))
	}, seconds, mode))
}

func (g *Glue) stopClock() Stmt { return If(g.clock.interval, g.setTimer(E(0))) }

func (g *Glue) setTimer(interval Expr) Stmt {
	return g.procedure("setTimer", func(r *Routine) Stmt {
		interval := r.Local("interval")
		return If(Or(interval, g.clock.interval),
			Set(g.clock.interval, interval), g.glk(glkRequestTimerEvents, interval))
	}, interval)
}

// timeIsUp counts a timer event, and tests whether the wait has reached its limit.
func (g *Glue) timeIsUp() Expr {
	c := &g.clock
	return g.function("timeIsUp", func(*Routine) Stmt {
		return Seq(If(Not(c.limit), Result(0)), Set(c.left, Sub(c.left, c.interval)), Result(Le(c.left, 0)))
	})
}

// nextEvent waits for input or for the timer, and deals with other events meanwhile.
func (g *Glue) nextEvent() Stmt {
	c := &g.clock
	return Forever(
		g.glk(glkSelect, g.start(c.event)),
		If(Or(Eq(c.eventType, evtypeLineInput), Eq(c.eventType, evtypeCharInput)), Break()),
		If(And(Eq(c.eventType, evtypeTimer), c.interval), Break()),
		g.serveEvent())
}

// serveEvent deals with an event that is not the end of a wait.
func (g *Glue) serveEvent() Stmt {
	c := &g.clock
	return g.procedure("serveEvent", func(*Routine) Stmt {
		return First(
			When(Or(Eq(c.eventType, evtypeArrange), Eq(c.eventType, evtypeRedraw)), g.redraw()),
			When(Eq(c.eventType, evtypeSoundNotify), g.soundEnded(c.val2)))
	})
}

// pause waits, if the interpreter has a timer. A key ends the pause early.
func (g *Glue) pause(millis Expr) Stmt {
	return g.procedure("pause", func(r *Routine) Stmt {
		millis := r.Local("millis")
		return If(And(g.clock.hasTimer, Gt(millis, 0)),
			g.releaseLine(), g.setTimer(millis), g.glk(glkRequestCharEvent, g.screen.window),
			g.nextEvent(),
			g.glk(glkCancelCharEvent, g.screen.window), g.stopClock())
	}, millis)
}

// freshSeed is a seed that differs from one play to the next. Some interpreters start their random numbers at the same
// place each time, so the time of day is mixed in.
func (g *Glue) freshSeed() Expr {
	return g.function("freshSeed", func(*Routine) Stmt {
		now := g.array("now", 3)
		seconds, microseconds := At(now, 1), At(now, 2)
		return Seq(
			If(g.supports(gestaltDateTime), g.glk(glkCurrentTime, g.start(now))),
			Result(BitXor(g.compute(asm.Random, E(0)), Add(Mul(seconds, 1_000_000), microseconds))))
	})
}
