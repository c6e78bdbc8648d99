// Package vm compiles a game's IR for the Glulx virtual machine.
//
// It knows node kinds and nothing of any dialect. Each routine and each rule table that the game can reach becomes one
// Glulx function, in a program that package asm writes out. Nodes that need a host (a wait, a question, an event)
// become calls of package glue, which is IR too, and so is compiled the same way.
//
// # Control
//
// [ir.Require], [ir.Leave] and [ir.Restart] are plain branches inside a rule. A procedure that uses them returns a
// signal, and only the calls of such a procedure test for one. [ir.Unwind] throws the address of the next entry to the
// main function, which calls it.
//
// # Tables
//
// A table's rules lie in source order, each behind a test of its verb and noun. A failed test skips the rules that
// must fail too, and a long run of tests gives way to a binary search. A rule may change the words, so after one that
// is entered they are read again.
//
// # Speed
//
// An interpreter spends about the same on every instruction, so the compiler tries to run few: it drops the checks of
// indexes that it knows to be in range, inlines small functions in the library, and leaves searching to the search
// opcodes.
//
// # Limits
//
// Steps are counted only where a game could run away: in loops with no evident bound, at restarts and unwinds, and on
// entering a table that runs others or a routine that is recursive.
package vm

import (
	"pag/engine/ir"
	"pag/vm/asm"
	"pag/vm/blorb"
	"pag/vm/glue"
)

// Options are the settings of an export.
type Options struct {
	glue.Options
	// IFID, if set, is written into the story as the Treaty of Babel asks.
	IFID string
}

// Story returns a game as a Glulx story file.
func Story(game *ir.Game, options Options) []byte {
	return compile(game, options, asm.NewProgram(false)).Story()
}

// Assembly returns the same program as [Story], as commented text for the glulxa assembler.
func Assembly(game *ir.Game, options Options) []byte {
	return compile(game, options, asm.NewProgram(true)).Source()
}

// compiler holds what all the functions of a story share.
type compiler struct {
	*asm.Program
	glue  *glue.Glue
	flows *flows
	// inlined has the answers of isWorthInlining.
	inlined map[*ir.Routine]bool

	routineLabels map[*ir.Routine]asm.Label
	tableLabels   map[*ir.Table]asm.Label
	// routines and tables have labels, and are still to be compiled.
	routines []*ir.Routine
	tables   []*ir.Table

	// catchToken is what Unwind throws to, and restartPoint goes with the signal to restart.
	catchToken, restartPoint asm.Operand
	mostLocals               int
}

func compile(game *ir.Game, options Options, program *asm.Program) *asm.Program {
	if options.IFID != "" {
		program.Bytes("ifid", []byte(blorb.Brand(options.IFID)))
	}
	program.Grow(likelySize(game))
	c := &compiler{
		Program:       program,
		flows:         analyse(game),
		inlined:       map[*ir.Routine]bool{},
		routineLabels: map[*ir.Routine]asm.Label{},
		tableLabels:   map[*ir.Table]asm.Label{},
		catchToken:    asm.Memory(program.Variable("catchToken", 1), 0),
		restartPoint:  asm.Memory(program.Variable("restartPoint", 1), 0),
	}
	c.glue = glue.New(game, program, options.Options)
	c.Comment("Exported by pag from a game in " + game.Dialect + ". Assemble it with: glulxa -i GAME.ula -o GAME.ulx")
	c.compileMain()
	// Routines go first, since low addresses make short calls.
	for len(c.routines)+len(c.tables) > 0 {
		if len(c.routines) > 0 {
			routine := c.routines[0]
			c.routines = c.routines[1:]
			c.compileRoutine(routine)
		} else {
			table := c.tables[0]
			c.tables = c.tables[1:]
			c.compileTable(table)
		}
	}
	// Beside its locals, a frame has a call stub, a header and a few waiting operands.
	const frameWords = 16
	frames := ir.MaxCallDepth + ir.MaxTableDepth + len(c.routineLabels)
	c.StackSize = int32(2 * frames * (frameWords + c.mostLocals) * asm.WordSize)
	return program
}

// likelySize guesses how many instructions a game will need.
func likelySize(game *ir.Game) int {
	const library, perText, perRule, perCondact = 5000, 3, 5, 2
	size := library + perText*(len(game.Messages)+len(game.Rooms)+len(game.Objects))
	for _, table := range game.Tables {
		for _, rule := range table.Rules {
			size += perRule + perCondact*len(rule.Condacts)
		}
	}
	return size
}

// compileMain writes the function that calls one entry after another.
func (c *compiler) compileMain() {
	f := c.newFunction(c.NewLabel(), 1)
	entry, again, call := asm.Local(0), c.NewLabel(), c.NewLabel()
	c.Emit(asm.Copy, c.routineAddress(c.glue.Boot()), entry)
	// catch stores its token and branches. A throw then stores the next entry in the same place, and goes straight on.
	c.MarkLoop(again)
	c.Emit(asm.Catch, c.catchToken, asm.To(call))
	c.Emit(asm.Copy, c.catchToken, entry)
	f.run(c.glue.AfterUnwind(len(c.flows.recursive) > 0))
	f.jump(again)
	c.Mark(call)
	c.Emit(asm.CallF, entry, asm.Discard)
	f.run(ir.Halt())
}

// routineAddress returns where a routine is, and sees that it is compiled.
func (c *compiler) routineAddress(routine *ir.Routine) asm.Operand {
	if c.routineLabels[routine] == asm.NoLabel {
		c.routineLabels[routine] = c.NamedLabel(routine.Name)
		c.routines = append(c.routines, routine)
	}
	return asm.Address(c.routineLabels[routine], 0)
}

// tableAddress returns where a table's function is, and sees that it is compiled.
func (c *compiler) tableAddress(table *ir.Table) asm.Operand {
	if c.tableLabels[table] == asm.NoLabel {
		c.tableLabels[table] = c.NamedLabel(table.Name)
		c.tables = append(c.tables, table)
	}
	return asm.Address(c.tableLabels[table], 0)
}
