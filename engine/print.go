package engine

import (
	"slices"
	"strconv"

	"pag/engine/ir"
)

// output compiles the statements that print, or tell the host of an event.
func (c *compiler) output(n *ir.Node) stmt {
	switch n.Kind {
	case ir.KindPrint:
		text := n.Text
		return func(m *Machine) signal {
			m.held.text = append(m.held.text, text...)
			return m.charge(len(text))
		}
	case ir.KindPrintName:
		return func(m *Machine) signal {
			m.held.text = append(m.held.text, m.options.Name...)
			return m.charge(len(m.options.Name))
		}
	case ir.KindPrintNumber:
		value := c.operand(n.Args[0])
		return func(m *Machine) signal {
			number := int64(value.of(m)) // first, because it may print
			m.held.text = strconv.AppendInt(m.held.text, number, 10)
			return proceed
		}
	case ir.KindNotify:
		kind, a, b, third := ir.EventKind(n.Value), c.operand(n.Args[0]), c.operand(n.Args[1]), c.operand(n.Args[2])
		return func(m *Machine) signal {
			event := Event{kind, a.of(m), b.of(m), third.of(m)}
			return m.hold(cue{start: len(m.held.text), event: event})
		}
	}
	panic("engine: no statement of kind " + n.Kind.String())
}

// lastView is the latest room view, and what it was made from. Most commands change none of that.
type lastView struct {
	node  *ir.Node
	cells []int32
	text  []byte
}

func (c *compiler) view(n *ir.Node) stmt {
	force, body := c.operand(n.Args[0]), c.steps(nil, n.Args[1])
	var inputs []region
	for _, array := range ir.ArraysRead(n.Args[1]) {
		inputs = append(inputs, c.region(array))
	}
	return func(m *Machine) signal {
		forced, start := force.of(m) != 0, len(m.held.text)
		if last := &m.lastView; last.node == n && last.isCurrent(m, inputs) {
			m.held.text = append(m.held.text, last.text...)
			m.charge(len(last.text))
		} else {
			m.exec(body)
			last.node, last.cells, last.text = n, last.cells[:0], append(last.text[:0], m.held.text[start:]...)
			for _, input := range inputs {
				last.cells = append(last.cells, input.of(m)...)
			}
		}
		return m.hold(cue{start: start, isView: true, forced: forced})
	}
}

func (v *lastView) isCurrent(m *Machine, inputs []region) bool {
	seen := v.cells
	for _, input := range inputs {
		if !equalCells(input.of(m), seen[:input.size]) {
			return false
		}
		seen = seen[input.size:]
	}
	return true
}

// equalCells compares two slices of one length, several times faster than slices.Equal does.
func equalCells(a, b []int32) bool {
	const block = 32
	if len(a) < block {
		return slices.Equal(a, b)
	}
	for start := 0; start < len(a); start += block {
		at := min(start, len(a)-block) // the last block overlaps the one before
		if *(*[block]int32)(a[at:]) != *(*[block]int32)(b[at:]) {
			return false
		}
	}
	return true
}
