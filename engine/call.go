package engine

import (
	"slices"

	"pag/engine/ir"
)

// routine is a compiled routine. Its locals are ordinary cells, which makes them as quick as flags. Only a routine
// that can be called while it is running has to put them aside.
type routine struct {
	body []step
	// inline, if not nil, is a short body in a form that can stand in place of a call.
	inline    []step
	defined   bool
	locals    region
	reentrant bool
}

// defineRoutine compiles a routine, unless that has been done.
func (c *compiler) defineRoutine(source *ir.Routine) *routine {
	r := c.routines[source]
	if r.defined {
		return r
	}
	r.defined = true
	r.body = c.steps(nil, source.Body.Node)
	if endsInReturn(source.Body.Node) {
		r.body = r.body[:len(r.body)-1] // reaching the end does the same
	} else if source.IsFunction {
		r.body = append(r.body, assign(c.resultCell, c.zeroCell, 0))
	}
	const longestInline = 12
	if len(r.body) <= longestInline && !nestsSteps(source.Body.Node) {
		r.inline = withoutReturns(r.body)
	}
	return r
}

func endsInReturn(n *ir.Node) bool {
	return n.Kind == ir.KindReturn || n.Kind == ir.KindSeq && len(n.Args) > 0 && endsInReturn(n.Args[len(n.Args)-1])
}

// nestsSteps reports whether a statement has a part that is compiled to a sequence of its own, which a return from
// within it would have to pass out of.
func nestsSteps(n *ir.Node) bool {
	return n.Kind == ir.KindWhile || n.Kind == ir.KindSwitch || slices.ContainsFunc(n.Args, nestsSteps)
}

// withoutReturns returns a routine's steps with a skip to their end for each return.
func withoutReturns(body []step) []step {
	steps := slices.Clone(body)
	for i, s := range steps {
		if s.signal == returned {
			steps[i] = skip(len(steps) - i - 1)
			if s.op == opExitIf {
				steps[i] = steps[i].onlyIf(s.guard)
			}
		}
	}
	return steps
}

// call appends the steps of a Call or an Apply. The signals that are meant for a table or for the run pass through.
func (c *compiler) call(steps []step, n *ir.Node) []step {
	r := c.defineRoutine(n.Routine)
	// A call among the later arguments might overwrite the parameters that are already set.
	if r.reentrant || len(n.Args) > 1 && slices.ContainsFunc(n.Args[1:], hasCall) {
		args := make([]operand, len(n.Args))
		for i, arg := range n.Args {
			args[i] = c.operand(arg)
		}
		return append(steps, step{run: func(m *Machine) signal { return m.reenter(r, args) }})
	}
	for i, arg := range n.Args {
		steps = c.assign(steps, r.locals.start+int32(i), arg)
	}
	if r.inline != nil {
		return append(steps, r.inline...)
	}
	return append(steps, step{run: func(m *Machine) signal { return r.run(m) }})
}

func hasCall(n *ir.Node) bool { return n.Kind == ir.KindApply || slices.ContainsFunc(n.Args, hasCall) }

// run runs the routine, whose parameters are set.
func (r *routine) run(m *Machine) signal {
	m.spend(1)
	if ending := m.exec(r.body); ending != returned {
		return ending
	}
	return proceed
}

// reenter runs a routine that may be running already, and gives that earlier run its locals back.
func (m *Machine) reenter(r *routine, args []operand) signal {
	if m.calls++; m.calls > ir.MaxCallDepth {
		m.exceed(msgCallDepth.With(ir.MaxCallDepth), m.chain())
	}
	locals, mark := r.locals.of(m), len(m.stack)
	m.stack = append(m.stack, locals...)
	for _, arg := range args {
		value := arg.of(m) // first, because it may use the stack
		m.stack = append(m.stack, value)
	}
	copy(locals, m.stack[mark+len(locals):])
	ending := r.run(m)
	copy(locals, m.stack[mark:])
	m.stack = m.stack[:mark]
	m.calls--
	return ending
}
