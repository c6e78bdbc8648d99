// Package engine plays a game by walking its IR. It has no files, clock or terminal, and knows no dialect.
//
// [Compile] turns the nodes of a game into closures and steps, with their cells and constants built in. The resulting
// [Program] is immutable, and any number of goroutines may share it. A [Machine] is one play of it. All its state is a
// single row of cells:
//
//	World arrays | Play arrays | Scratch arrays | Fixed arrays | the locals of every routine
//
// The first two parts are the [State], which is all that lasts from one prompt to the next. A run starts at one of
// the game's entries and ends at a prompt with no Go call left open, so undo, saving and searching all come down to
// copying a State and feeding a line.
//
// What a run prints is held back until it ends or asks a question, and is then handed to the [Host]. A run is bounded
// by the limits in package ir, and allocates nothing once its buffers have grown.
package engine

import (
	"cmp"

	"pag/engine/ir"
)

// Program is a game that is ready to run.
type Program struct {
	Game *ir.Game

	initial           []int32 // a fresh machine's cells
	worldEnd, playEnd int
	bases             map[*ir.Array]int32
	routines          map[*ir.Routine]*routine
	tables            map[*ir.Table]*table
	lexicon           lexicon
	entries           struct{ start, line, timeout, tick, prompt, loaded, look *routine }
	shake             []step
	zeroCell          int32 // always holds 0, so that a constant is a cell plus an offset
	resultCell        int32 // holds a value from one step to the next
	traced            bool
	watched           map[*ir.Condact]int32

	// sites numbers the condacts that can start or repeat other work, from 1. siteCell holds the latest to run.
	sites    []Site
	siteCell int32
}

// Compile prepares a game, which must be valid.
func Compile(game *ir.Game) *Program { return compile(game, false, nil) }

// CompileTraced prepares a game so that its machines report to [Options.Trace]. It runs more slowly.
func CompileTraced(game *ir.Game) *Program { return compile(game, true, nil) }

func compile(game *ir.Game, traced bool, watched map[*ir.Condact]int32) *Program {
	p := &Program{
		Game:     game,
		bases:    make(map[*ir.Array]int32, len(game.Arrays)),
		routines: make(map[*ir.Routine]*routine, len(game.Routines)),
		tables:   make(map[*ir.Table]*table, len(game.Tables)),
		sites:    make([]Site, 1),
		traced:   traced,
		watched:  watched,
	}
	p.worldEnd = p.layOut(ir.World)
	p.playEnd = p.layOut(ir.Play)
	p.layOut(ir.Scratch)
	p.layOut(ir.Fixed)
	p.zeroCell, p.resultCell, p.siteCell = p.reserve(1).start, p.reserve(1).start, p.reserve(1).start
	p.lexicon = p.newLexicon(&game.Lexicon)

	// Everything is declared before anything is compiled, because routines and tables refer to each other.
	reentrant := game.Reentrant()
	for _, r := range game.Routines {
		p.routines[r] = &routine{locals: p.reserve(len(r.Locals)), reentrant: reentrant[r]}
	}
	for _, t := range game.Tables {
		p.tables[t] = &table{source: t}
	}
	c := p.compiler()
	for _, r := range game.Routines {
		c.defineRoutine(r)
	}
	for _, t := range game.Tables {
		c.defineTable(t)
	}
	p.shake = c.steps(nil, game.Dice.Shake().Node)
	p.findEntries(game.Entries)
	return p
}

func (p *Program) findEntries(source ir.Entries) {
	e := &p.entries
	e.start, e.line, e.prompt = p.routines[source.Start], p.routines[source.Line], p.routines[source.Prompt]
	e.loaded, e.look = p.routines[source.Loaded], p.routines[source.Look]
	e.timeout, e.tick = cmp.Or(p.routines[source.Timeout], e.prompt), cmp.Or(p.routines[source.Tick], e.prompt)
}

// layOut gives each array of a part its cells, and returns where the part ends.
func (p *Program) layOut(part ir.Part) int {
	for _, array := range p.Game.Arrays {
		if array.Part == part {
			p.bases[array] = int32(len(p.initial))
			p.initial = append(p.initial, array.Init...)
		}
	}
	return len(p.initial)
}

// reserve adds cells that belong to no array.
func (p *Program) reserve(count int) region {
	first := len(p.initial)
	p.initial = append(p.initial, make([]int32, count)...)
	return region{int32(first), int32(count)}
}

// Offset returns where a World or Play array starts in a [State].
func (p *Program) Offset(array *ir.Array) int { return int(p.bases[array]) }

// WorldSize returns how many cells at the start of a [State] are the World.
func (p *Program) WorldSize() int { return p.worldEnd }

// Evaluator returns a function that works out an expression of this game, such as its score.
func (p *Program) Evaluator(e ir.Expr) func(*Machine) int32 { return p.compiler().expr(e.Node) }

// Tester returns a function that reports whether some conditions of this game all hold. They must not print or ask.
func (p *Program) Tester(conditions []ir.Condact) func(*Machine) bool {
	c := p.compiler()
	var steps []step
	for _, condition := range conditions {
		steps = c.steps(steps, condition.Body.Node)
	}
	return func(m *Machine) bool {
		m.steps = ir.MaxSteps // the last run may have left none for the functions that a condition calls
		return m.exec(steps) == proceed
	}
}

// compiler turns nodes into closures.
type compiler struct {
	*Program
	// closures holds those made so far. Front ends share the nodes of identical condacts.
	closures map[*ir.Node]stmt
	skips    int
}

func (p *Program) compiler() *compiler { return &compiler{Program: p, closures: map[*ir.Node]stmt{}} }

// cell returns the machine's cell that a node reads, if that is known before play.
func (p *Program) cell(n *ir.Node) (int32, bool) {
	if n != nil && n.Kind == ir.KindLocal {
		return p.routines[n.Routine].locals.start + n.Value, true
	}
	if array, index, ok := n.Cell(); ok {
		return p.bases[array] + index, true
	}
	return 0, false
}

// region is a run of a machine's cells.
type region struct{ start, size int32 }

func (p *Program) region(array *ir.Array) region {
	return region{p.bases[array], int32(len(array.Init))}
}

func (r region) has(index int32) bool  { return uint32(index) < uint32(r.size) }
func (r region) of(m *Machine) []int32 { return m.cells[r.start:][:r.size] }
