package vm

import (
	"fmt"
	"path/filepath"

	"pag/engine/ir"
	"pag/internal/source"
	"pag/vm/asm"
)

// tableFunction compiles one rule table. Its function takes the start point.
type tableFunction struct {
	*function
	table *ir.Table
	words *wordTests
	// resumes has a label for each start point that is inside a rule.
	resumes map[ir.Point]asm.Label
}

func (c *compiler) compileTable(table *ir.Table) {
	t := &tableFunction{function: c.newFunction(c.tableLabels[table], 1), table: table}
	t.quote(table.Pos)
	point := asm.Local(0)
	if c.flows.runsTables(table) {
		t.guard(c.glue.TableNesting())
	}
	t.words = t.newWordTests(table)
	t.left = t.returned
	top := t.NewLabel()
	t.restarted = t.aside(func() {
		t.run(t.glue.Spend(restartSteps))
		t.Emit(asm.Copy, t.restartPoint, point)
		t.jump(top)
	})
	t.MarkLoop(top)
	t.goToPoint(point)
	for i := range table.Rules {
		t.rule(i)
	}
	t.words.end()
	t.jump(t.returned)
	t.finish()
}

// restartSteps is the least that the engine counts for a pass of a table that restarts itself.
const restartSteps = 3

// goToPoint jumps to a start point, unless that is the top.
func (t *tableFunction) goToPoint(point asm.Operand) {
	if len(t.table.Points) == 0 {
		return
	}
	t.resumes = map[ir.Point]asm.Label{}
	targets := make([]asm.Operand, len(t.table.Points))
	for i, at := range t.table.Points {
		if t.resumes[at] == asm.NoLabel {
			t.resumes[at] = t.NewLabel()
		}
		targets[i] = asm.Address(t.resumes[at], 0)
	}
	top := t.NewLabel()
	t.Emit(asm.Jz, point, asm.To(top))
	t.Emit(asm.Sub, point, asm.Const(1), point)
	t.Emit(asm.Jgeu, point, asm.Const(int32(len(targets))), asm.To(top))
	t.jumpThrough(asm.Address(t.Words("points", targets), 0), point)
	for _, at := range t.table.Points {
		if label := t.resumes[at]; at.Condact == 0 && label != asm.NoLabel {
			delete(t.resumes, at)
			t.Mark(label)
			t.words.unlessMatching(at.Rule)
			t.jump(t.words.verbTest[at.Rule])
		}
	}
	t.Mark(top)
}

func (t *tableFunction) rule(i int) {
	rule := t.table.Rules[i]
	t.words.unlessMatching(i)
	t.quote(rule.Pos)
	t.words.test(i)
	t.passed = t.NewLabel()
	t.run(rule.Before)
	for k := range rule.Condacts {
		condact := &rule.Condacts[k]
		t.resumeAt(i, k)
		if k == 0 && condact.Pos.Line != rule.Pos.Line || k > 0 && condact.Pos.Line != rule.Condacts[k-1].Pos.Line {
			t.quote(condact.Pos)
		}
		t.run(condact.Body)
	}
	t.resumeAt(i, len(rule.Condacts))
	t.run(rule.After)
	if rule.Final {
		t.jump(t.left)
	}
	t.Mark(t.passed)
}

func (t *tableFunction) resumeAt(rule, condact int) {
	if label, ok := t.resumes[ir.Point{Rule: rule, Condact: condact}]; ok {
		t.Mark(label)
	}
}

// quote puts a line of the source in a comment. It names no folder, so that an export is the same everywhere.
func (f *function) quote(pos source.Pos) {
	if f.Commented() && pos.File != nil && pos.Line > 0 {
		f.Comment(fmt.Sprintf("%s:%d: %s", filepath.Base(pos.File.Name), pos.Line, pos.SourceLine()))
	}
}
