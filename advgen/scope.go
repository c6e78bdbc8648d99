package advgen

import (
	"iter"
	"strings"

	"pag/advgen/syntax"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/source"
)

// scope is the one name space of rooms, items, variables and messages.
type scope struct {
	in      *source.File
	diags   *source.Diagnostics
	symbols map[string]symbol
	// doubtful holds, in upper case, the names that are not to be reported as undeclared.
	doubtful map[string]bool
	// closed says that using a variable does not declare it, and quietVariables that doing so gives no warning.
	closed, quietVariables bool
	// itemsSaid counts the items that were used as messages.
	itemsSaid int
	// compared counts the candidates that suggestions have looked at.
	compared int
}

type symbol struct {
	kind  ir.OperandType
	index int32
	pos   source.Pos // unset for Limbo, until it is declared
}

// maxCompared keeps the time for suggestions bounded, in a huge file with many faults.
const maxCompared = 500_000

var kindNames = map[ir.OperandType]lang.Text{
	ir.RoomOperand: msgRoom, ir.ObjectOperand: msgItem, ir.FlagOperand: msgVariable, ir.MessageOperand: msgMessage,
}

func newScope(file *source.File, diags *source.Diagnostics) *scope {
	return &scope{in: file, diags: diags, symbols: map[string]symbol{}}
}

func (s *scope) pos(token syntax.Token) source.Pos { return syntax.PosOf(s.in, token) }

func (s *scope) declare(token syntax.Token, kind ir.OperandType, index int32) {
	name := syntax.NameOf(token)
	earlier, taken := s.symbols[name]
	switch {
	case !taken, earlier.pos.File == nil && kind == ir.RoomOperand:
		s.symbols[name] = symbol{kind, index, s.pos(token)}
		return
	case earlier.pos.File == nil:
		s.diags.Error(s.pos(token), msgWrongKind, name, msgRoom, kindNames[kind])
	default:
		s.diags.Error(s.pos(token), msgDeclaredTwice, name, kindNames[earlier.kind], earlier.pos.Line)
	}
	s.doubtful[strings.ToUpper(name)] = true
}

func (s *scope) isDoubtful(token syntax.Token) bool {
	return len(s.doubtful) > 0 && s.doubtful[strings.ToUpper(syntax.NameOf(token))]
}

// isNew reports whether a name is certainly not declared.
func (s *scope) isNew(token syntax.Token) bool {
	_, declared := s.symbols[syntax.NameOf(token)]
	return !declared && !s.isDoubtful(token)
}

// lookUp returns the index of the thing that a name stands for, or 0 after an error.
func (s *scope) lookUp(token syntax.Token, kind ir.OperandType) int32 {
	name := syntax.NameOf(token)
	found, declared := s.symbols[name]
	switch {
	case declared && found.kind == kind:
		return found.index
	case s.isDoubtful(token):
	case declared && found.kind == ir.ObjectOperand && kind == ir.MessageOperand:
		// An item and a message are declared alike, so one lost keyword turns every message into an item.
		if s.itemsSaid++; s.itemsSaid == 1 {
			s.diags.Error(s.pos(token), msgWrongKind, name, msgItem, msgMessage)
		} else if s.itemsSaid == 2 {
			s.diags.Error(s.pos(token), msgItemsAsMessages, name, found.pos.Line)
		}
	case declared:
		s.diags.Error(s.pos(token), msgWrongKind, name, kindNames[found.kind], kindNames[kind])
	default:
		s.suggest(s.diags.Error(s.pos(token), msgUndeclared, name, kindNames[kind]), token, s.namesOf(kind))
	}
	return 0
}

// namesOf yields what may be written where a name of a kind is expected. A variable or a message can stand alone, and
// so it may be a slip for a condition or an action of one word.
func (s *scope) namesOf(kind ir.OperandType) iter.Seq[string] {
	return func(yield func(string) bool) {
		s.compared += len(s.symbols)
		for name, symbol := range s.symbols {
			if symbol.kind == kind && !yield(name) {
				return
			}
		}
		for _, f := range forms {
			fits := kind == ir.FlagOperand && f.test != nil || kind == ir.MessageOperand && f.do != nil
			if fits && len(f.args) == 0 && !yield(f.name) {
				return
			}
		}
	}
}

func (s *scope) suggest(fault *source.Diagnostic, token syntax.Token, candidates iter.Seq[string]) {
	if s.compared < maxCompared && s.diags.Count(fault.Severity) <= source.MaxDiagnostics {
		fault.Suggest(syntax.NameOf(token), candidates)
	}
}
