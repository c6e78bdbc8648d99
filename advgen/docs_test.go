package advgen

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pag/engine/ir"
	"pag/internal/testenv"
)

func TestReferenceHasEveryForm(t *testing.T) {
	reference := testenv.ReadFile(t, "../docs/advgen.md")
	placeholders := map[ir.OperandType]any{
		ir.RoomOperand: "room", ir.ObjectOperand: "item", ir.FlagOperand: "variable", ir.MessageOperand: "message",
		ir.NumberOperand: "n",
	}
	for _, f := range forms {
		var operands []any
		for _, kind := range f.args {
			operands = append(operands, placeholders[kind])
		}
		row := fmt.Sprintf("| `%s` | %s |\n", fmt.Sprintf(f.syntax, operands...), f.doc)
		if !strings.Contains(reference, row) {
			t.Errorf("docs/advgen.md lacks the row:\n%s", row)
		}
	}
}

func TestEveryFormHasACodeForAnyOperands(t *testing.T) {
	for _, f := range forms {
		table := actionCodes
		if f.test != nil {
			table = conditionCodes
		}
		isGeneral := func(o opcode) bool {
			isFixed := func(operand int32) bool { return operand != given }
			return o.form == f && !slices.ContainsFunc(o.operands[:len(f.args)], isFixed)
		}
		if !slices.ContainsFunc(table, isGeneral) {
			t.Errorf("%s cannot be written to a compiled file", f.name)
		}
	}
}
