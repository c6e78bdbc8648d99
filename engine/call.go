package engine

import (
	"slices"

	"pag/engine/ir"
)

// routine is a compiled routine. Its locals are ordinary cells, which makes them as quick as flags. Only a routine
// that can be called while it is running has to put them aside.
type routine struct {
	body      []step
	locals    region
	reentrant bool
}

func (c *compiler) defineRoutine(r *ir.Routine) {
	body := c.steps(nil, r.Body.Node)
	if r.IsFunction {
		body = append(body, assign(c.resultCell, c.zeroCell, 0))
	}
	c.routines[r].body = body
}

// call appends the steps of a Call or an Apply. The signals that are meant for a table or for the run pass through.
func (c *compiler) call(steps []step, n *ir.Node) []step {
	r := c.routines[n.Routine]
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
	return append(steps, step{run: r.run})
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
