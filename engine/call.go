package engine

import "pag/engine/ir"

// routine is a compiled routine. Its locals are ordinary cells, which makes them as quick as flags. Only a routine
// that can be called while it is running has to put them aside.
type routine struct {
	body         []step
	locals, size int32
	reentrant    bool
}

func (c *compiler) defineRoutine(r *ir.Routine) { c.routines[r].body = c.steps(nil, r.Body.Node) }

// call compiles a Call: the signals that are meant for a table or for the run pass through it.
func (c *compiler) call(n *ir.Node) stmt {
	r, args := c.routines[n.Routine], c.operands(n.Args)
	return func(m *Machine) signal {
		if ending := m.invoke(r, args); ending != returned {
			return ending
		}
		return proceed
	}
}

func (c *compiler) apply(n *ir.Node) expr {
	r, args := c.routines[n.Routine], c.operands(n.Args)
	return func(m *Machine) int32 {
		if m.invoke(r, args) == returned {
			return m.result
		}
		return 0
	}
}

func (c *compiler) operands(nodes []*ir.Node) []operand {
	operands := make([]operand, len(nodes))
	for i, n := range nodes {
		operands[i] = c.operand(n)
	}
	return operands
}

func (m *Machine) invoke(r *routine, args []operand) signal {
	m.spend(1)
	if r.reentrant {
		return m.reenter(r, args)
	}
	m.pass(r, args)
	return m.exec(r.body)
}

// pass sets a routine's parameters. All the arguments are worked out first: one may call the same routine.
func (m *Machine) pass(r *routine, args []operand) {
	switch len(args) {
	case 0:
	case 1:
		m.cells[r.locals] = args[0].of(m)
	case 2:
		m.cells[r.locals], m.cells[r.locals+1] = args[0].of(m), args[1].of(m)
	case 3:
		m.cells[r.locals], m.cells[r.locals+1], m.cells[r.locals+2] = args[0].of(m), args[1].of(m), args[2].of(m)
	default:
		mark := len(m.stack)
		for _, arg := range args {
			value := arg.of(m)
			m.stack = append(m.stack, value)
		}
		copy(m.cells[r.locals:], m.stack[mark:])
		m.stack = m.stack[:mark]
	}
}

// reenter runs a routine that may be running already, and gives that earlier run its locals back.
func (m *Machine) reenter(r *routine, args []operand) signal {
	if m.calls++; m.calls > ir.MaxCallDepth {
		m.exceed(msgCallDepth.With(ir.MaxCallDepth), m.chain())
	}
	locals, mark := m.cells[r.locals:r.locals+r.size], len(m.stack)
	m.stack = append(m.stack, locals...)
	m.pass(r, args)
	ending := m.exec(r.body)
	copy(locals, m.stack[mark:])
	m.stack = m.stack[:mark]
	m.calls--
	return ending
}
