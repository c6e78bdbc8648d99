package vm

import "pag/engine/ir"

// endings is a set of the ways in which a statement may end. It is empty for one that never does.
type endings uint8

// The endings.
const (
	proceeds endings = 1 << iota
	breaks
	returns
	passes // to the next rule
	leaves
	restarts
)

// The signals are what a procedure returns for the endings that its caller must act on. Otherwise it returns 0.
const (
	signalLeave = iota + 1
	signalPass
	signalRestart
)

// flows is what the compiler must know of a game's routines before it compiles a call of one.
type flows struct {
	// endings says how a call of each procedure may end.
	endings map[*ir.Routine]endings
	// recursive has a routine from each cycle of calls. Cycles that pass through a table are not counted.
	recursive map[*ir.Routine]bool
	// runners has the procedures that could run a table.
	runners map[*ir.Routine]bool

	running map[*ir.Routine]bool
	// order has each routine after those that it calls, but for cycles.
	order []*ir.Routine
}

func analyse(game *ir.Game) *flows {
	f := &flows{
		endings: map[*ir.Routine]endings{}, recursive: map[*ir.Routine]bool{},
		runners: map[*ir.Routine]bool{}, running: map[*ir.Routine]bool{},
	}
	for _, routine := range game.Routines {
		f.visit(routine)
	}
	for changed := true; changed; {
		changed = false
		for _, routine := range f.order {
			found := f.of(routine.Body.Node)
			if found&returns != 0 {
				found = found&^returns | proceeds
			}
			runs := routine.Body.Node != nil && contains(routine.Body.Node, f.runsTable)
			// Without cycles the first pass is right.
			changed = changed || len(f.recursive) > 0 && (found != f.endings[routine] || runs != f.runners[routine])
			f.endings[routine], f.runners[routine] = found, runs
		}
	}
	return f
}

func (f *flows) visit(routine *ir.Routine) {
	if f.running[routine] {
		f.recursive[routine] = true
	}
	if _, seen := f.endings[routine]; seen {
		return
	}
	f.endings[routine], f.running[routine] = 0, true
	if routine.Body.Node != nil {
		routine.Body.Walk(func(n *ir.Node) {
			if n.Kind == ir.KindCall || n.Kind == ir.KindApply {
				f.visit(n.Routine)
			}
		})
	}
	f.running[routine] = false
	f.order = append(f.order, routine)
}

// ofCall returns how a call of a procedure may end. Those of the glue give no signals.
func (f *flows) ofCall(procedure *ir.Routine) endings {
	if found, known := f.endings[procedure]; known {
		return found
	}
	return proceeds
}

// of returns how a statement may end.
func (f *flows) of(n *ir.Node) endings {
	if n == nil {
		return proceeds
	}
	switch n.Kind {
	case ir.KindSeq:
		all := proceeds
		for i := 0; i < len(n.Args) && all&proceeds != 0; i++ {
			all = all&^proceeds | f.of(n.Args[i])
		}
		return all
	case ir.KindIf:
		return f.of(n.Args[1]) | f.of(n.Args[2])
	case ir.KindWhile:
		return f.of(n.Args[1])&^breaks | proceeds
	case ir.KindSwitch:
		all := proceeds
		for _, body := range n.Args[1:] {
			all |= f.of(body)
		}
		return all
	case ir.KindCall:
		return f.ofCall(n.Routine)
	case ir.KindRequire:
		if value, known := n.Args[0].Constant(); known && value == 0 {
			return passes
		}
		return passes | proceeds
	case ir.KindBreak:
		return breaks
	case ir.KindReturn:
		return returns
	case ir.KindLeave:
		return leaves
	case ir.KindRestart:
		return restarts
	case ir.KindUnwind, ir.KindAwait, ir.KindHalt:
		return 0
	default:
		return proceeds
	}
}

// runsTables reports whether running a table could run another.
func (f *flows) runsTables(table *ir.Table) (runs bool) {
	table.Bodies(func(body *ir.Node) { runs = runs || contains(body, f.runsTable) })
	return runs
}

func (f *flows) runsTable(n *ir.Node) bool {
	return n.Kind == ir.KindRun || n.Kind == ir.KindCall && f.runners[n.Routine]
}
