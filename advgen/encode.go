package advgen

import (
	"slices"

	"pag/advgen/syntax"
	"pag/engine/ir"
	"pag/internal/source"
)

// maxCodes is the most numbers in one daemon or rule that the original run-time has room for.
const maxCodes = 257

// encoder turns daemons and rules into numbers. The original run-time finds the end of a list by looking for a 0, so no
// operand may be 0.
type encoder struct {
	of    *game
	diags *source.Diagnostics
	// pieces are the file's messages from number 1, and pieceNumbers finds one by its text. A message of the game is
	// said as one or more pieces, each of which fits on a line.
	pieces       []string
	pieceNumbers map[string]int32
	sayings      map[int32][]int32
	// reported holds the kinds of operand that were found to be too many, since once is enough to say so.
	reported map[ir.OperandType]bool
}

func newEncoder(g *game, diags *source.Diagnostics) *encoder {
	e := &encoder{
		of: g, diags: diags,
		pieceNumbers: map[string]int32{}, sayings: map[int32][]int32{}, reported: map[ir.OperandType]bool{},
	}
	for m := greeting + 1; m < len(g.messages); m++ {
		e.piecesOf(int32(m))
	}
	return e
}

// piecesOf returns the numbers of the pieces that say a message.
func (e *encoder) piecesOf(m int32) []int32 {
	if e.sayings[m] == nil {
		for _, piece := range splitMessage(e.of.messages[m].text) {
			if e.pieceNumbers[piece] == 0 {
				e.pieces = append(e.pieces, piece)
				e.pieceNumbers[piece] = int32(len(e.pieces))
			}
			e.sayings[m] = append(e.sayings[m], e.pieceNumbers[piece])
		}
	}
	return e.sayings[m]
}

// splitMessage cuts a text, between characters, into pieces that each fit on a line once escaped.
func splitMessage(text string) []string {
	var pieces []string
	start, length := 0, 0
	for i, r := range text {
		size := len(syntax.Escape(string(r), ""))
		if length+size > maxLine {
			pieces, start, length = append(pieces, text[start:i]), i, 0
		}
		if i == start {
			size = len(messageLine(string(r)))
		}
		length += size
	}
	return append(pieces, text[start:])
}

func (e *encoder) encodeDaemons() [][]int32 {
	var encoded [][]int32
	for _, daemon := range e.of.daemons {
		if daemon.chance > 0 {
			encoded = append(encoded, e.encodeBody(daemon, daemon.chance))
		}
	}
	return encoded
}

func (e *encoder) encodeRules() [][]int32 {
	code := func(meaning int32) int32 {
		if meaning == ir.AnyWord {
			return wildcard
		}
		return meaning
	}
	var encoded [][]int32
	for _, rule := range e.of.rules {
		encoded = append(encoded, e.encodeBody(rule, code(rule.verb), code(rule.noun)))
	}
	return encoded
}

func (e *encoder) encodeBody(r rule, codes ...int32) []int32 {
	for _, list := range []struct {
		steps []step
		table []opcode
	}{{r.conditions, conditionCodes}, {r.actions, actionCodes}} {
		for _, s := range list.steps {
			for _, plain := range e.renumbered(s) {
				if codes = append(codes, e.encodeStep(plain, list.table)...); len(codes) >= maxCodes {
					e.diags.Error(r.pos, msgRuleTooLong, maxCodes)
					return nil
				}
			}
		}
		codes = append(codes, 0)
	}
	if len(codes) > maxCodes {
		e.diags.Error(r.pos, msgRuleTooLong, maxCodes)
	}
	return codes
}

// limboForms gives the form that says the same as another does of Limbo, and needs no room.
var limboForms = map[string]string{"Location==": "Inlimbo", "Location=": "Zap"}

// renumbered returns steps that do what one does, with items and messages numbered as in the file.
func (e *encoder) renumbered(s step) []step {
	switch name := s.form.name; {
	case name == "+=" && s.operands[1] == 0:
		return nil
	case limboForms[name] != "" && s.operands[1] == limbo:
		s.form = formNamed(limboForms[name])
	case s.says():
		var steps []step
		for _, piece := range e.piecesOf(s.operands[0]) {
			steps = append(steps, step{form: s.form, operands: [2]int32{piece}, pos: s.pos})
		}
		return steps
	}
	for i, kind := range s.form.args {
		if kind == ir.ObjectOperand {
			s.operands[i]++
		}
	}
	return []step{s}
}

// encodeStep returns the shortest code for a step, and its operands.
func (e *encoder) encodeStep(s step, table []opcode) []int32 {
	fits := func(code opcode, i int) bool { return code.operands[i] == given || code.operands[i] == s.operands[i] }
	code := table[slices.IndexFunc(table, func(o opcode) bool { return o.form == s.form && fits(o, 0) && fits(o, 1) })]
	codes := []int32{code.code + oneIf(s.negated)}
	for i, kind := range s.form.args {
		switch operand := s.operands[i]; {
		case code.operands[i] != given:
			continue
		case operand == 0:
			e.diags.Error(s.pos, msgLimboOperand, s.form.name)
		case operand > maxOperand && !e.reported[kind]:
			e.reported[kind] = true
			e.diags.Error(s.pos, msgOperandTooHigh, kindNames[kind], operand, maxOperand)
		}
		codes = append(codes, s.operands[i])
	}
	return codes
}
