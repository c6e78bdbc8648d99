package rules

import (
	"slices"

	"pag/engine/ir"
)

// Stories often split one event between two rules: a response sets a flag, and a rule that runs each turn sees it, acts
// and clears it. Taken apart, the two hide that all their conditions must hold at once. This file joins them up.

// signal is a value of a flag that does not outlast the turn.
type signal struct{ flag, value int32 }

// signalOf returns the signal that a test would be waiting for.
func signalOf(test *Condact) (signal, bool) {
	if len(test.Effects) != 1 {
		return signal{}, false
	}
	switch e := test.Effects[0]; {
	case e.Subject != ir.OnFlag || e.Index.Kind != ir.Literal || e.Value.Kind != ir.Literal:
	case e.Op == ir.Is && e.Value.Value != 0:
		return signal{e.Index.Value, e.Value.Value}, true
	case e.Value.Value == 0 && (e.Op == ir.IsNot || e.Op == ir.IsAbove):
		return signal{e.Index.Value, ir.None}, true // any value but 0
	}
	return signal{}, false
}

// findEvents lists the operators as a guide should see them.
func (a *Analysis) findEvents() {
	const maxSenders = 16
	brief, senders := map[signal]bool{}, map[signal][]*Operator{}
	direct := slices.DeleteFunc(slices.Clone(a.Operators), func(o *Operator) bool { return o.Reworded })
	for _, operator := range direct {
		operator.Effects(func(_ *Condact, e ir.Effect) {
			if e.Subject != ir.OnFlag || e.Op != ir.Sets || e.Index.Kind != ir.Literal || e.Value.Kind != ir.Literal {
				return
			}
			if e.Value.Value != 0 {
				for _, sent := range []signal{{e.Index.Value, e.Value.Value}, {e.Index.Value, ir.None}} {
					senders[sent] = append(senders[sent], operator)
				}
			} else if len(operator.Needs) == 1 && operator.Rule().Ambient {
				if awaited, ok := signalOf(operator.Needs[0]); ok && awaited.flag == e.Index.Value {
					brief[awaited] = true
				}
			}
		})
	}
	for _, operator := range direct {
		var from []*Operator
		at := slices.IndexFunc(operator.Needs, func(test *Condact) bool {
			awaited, ok := signalOf(test)
			from = senders[awaited]
			return ok && brief[awaited] && len(from) <= maxSenders
		})
		if at < 0 || !operator.Rule().Ambient {
			a.Events = append(a.Events, operator)
			continue
		}
		for _, sender := range from {
			a.Events = append(a.Events, join(sender, operator, operator.Needs[at]))
		}
	}
}

// join returns the operator for one that sends a signal, followed by one that waits for it with a test.
func join(sender, receiver *Operator, wait *Condact) *Operator {
	joined := &Operator{Actions: receiver.Actions, route: sender.route, Sender: sender}
	joined.Needs = slices.Clone(sender.Needs)
	for _, test := range receiver.Needs {
		settled := test == wait // by what the sender does
		sender.Effects(func(_ *Condact, done ir.Effect) {
			settled = settled || done.Op.IsWrite() && slices.ContainsFunc(test.Effects, func(e ir.Effect) bool {
				return e.Subject == done.Subject && e.Index == done.Index
			})
		})
		if !settled {
			joined.Needs = append(joined.Needs, test)
		}
	}
	joined.Callers = receiver.Callers
	return joined
}
