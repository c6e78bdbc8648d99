package session

import (
	"time"

	"pag/engine/ir"
)

const tickInterval = ir.TickMillis * time.Millisecond

// Clock says when a wait ends by itself, for a console that keeps time. A zero time never comes.
type Clock struct {
	limit              time.Duration
	mode               ir.WaitMode
	deadline, nextTick time.Time
}

// ClockFor returns a clock that runs out after a length of time.
func ClockFor(length time.Duration) *Clock { return &Clock{deadline: time.Now().Add(length)} }

// Mode returns the mode of the wait that the clock was set for.
func (c *Clock) Mode() ir.WaitMode { return c.mode }

// Start sets the clock for a wait, or lets it run on if that is resumed.
func (c *Clock) Start(wait Wait) {
	now := time.Now()
	if wait.Mode&ir.WaitResumed == 0 {
		*c = Clock{limit: time.Duration(wait.Seconds) * time.Second, mode: wait.Mode}
		if c.limit > 0 {
			c.deadline = now.Add(c.limit)
		}
	}
	switch {
	case wait.Mode&ir.WaitTicks == 0:
		c.nextTick = time.Time{}
	case c.nextTick.Add(tickInterval).After(now):
		c.nextTick = c.nextTick.Add(tickInterval)
	default: // ticks that were missed are not made up for
		c.nextTick = now.Add(tickInterval)
	}
}

// KeyPressed notes that the player is typing, which may put the deadline off.
func (c *Clock) KeyPressed() {
	switch {
	case c.mode&ir.WaitUntilFirstKey != 0:
		c.deadline = time.Time{}
	case c.mode&ir.WaitRestartsAtKey != 0 && c.limit > 0:
		c.deadline = time.Now().Add(c.limit)
	}
}

// Alarm returns a channel that fires at the next tick or at the deadline, and which of the two that is.
func (c *Clock) Alarm() (<-chan time.Time, InputKind) {
	switch {
	case !c.nextTick.IsZero() && (c.deadline.IsZero() || c.nextTick.Before(c.deadline)):
		return time.After(time.Until(c.nextTick)), Tick
	case !c.deadline.IsZero():
		return time.After(time.Until(c.deadline)), Timeout
	}
	return nil, Timeout
}
