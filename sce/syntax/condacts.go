package syntax

import (
	"slices"
	"strings"

	"pag/engine/ir"
	"pag/internal/source"
	"pag/sce/txp"
)

func (r *reader) indexCondacts() {
	signatures := r.signatures(r.dialect)
	r.condacts = make(map[string]*Signature, len(signatures))
	for i := range signatures {
		r.condacts[source.Prefix(signatures[i].Name, r.dialect.keywordLength())] = &signatures[i]
	}
}

// signature returns the condact that a token spells, or nil.
func (r *reader) signature(t token) *Signature {
	if t.kind != wordToken {
		return nil
	}
	return r.condacts[string(r.folded(t.text, r.dialect.keywordLength()))]
}

// olderForm returns how many arguments a Superglús condact took in earlier versions, and what the later ones are when
// it is written so. For any other condact that is all of its arguments.
func (r *reader) olderForm(signature *Signature) (required int, rest int32) {
	if r.dialect == Superglus {
		switch signature.Name {
		case "ISSOUND", "ISNOTSOUND":
			return 0, 1 // the channel
		case "WHATOX", "WHATOX2":
			return 0, 11 // the flag
		case "BEEP":
			return 2, 1 // once, and on channel 1 whatever the second argument is
		}
	}
	return len(signature.Params), 0
}

// readCondact reads a condact and its arguments.
func (r *reader) readCondact(s *scanner) (Condact, bool) {
	name := s.take()
	signature := r.signature(name)
	if signature == nil {
		r.unknownCondact(s, name)
		return Condact{}, false
	}
	if r.numCondacts++; r.numCondacts > MaxCondacts {
		r.exceed(r.pos(name), msgTooManyCondacts, MaxCondacts)
	}
	condact := Condact{Signature: signature, Pos: r.pos(name)}
	errorsBefore := r.errors()
	operands, written := r.readOperands(s, name, signature)
	if r.errors() == errorsBefore {
		r.checkNothingFollows(s, written.last(), signature)
	} else {
		r.skipArguments(s, written.last())
	}
	condact.Operands, condact.Spelling = operands, written.written()
	return condact, r.errors() == errorsBefore
}

// readOperands reads the arguments of a condact, and supplies those that its older form lacks. It also returns all the
// condact's tokens.
func (r *reader) readOperands(s *scanner, name token, signature *Signature) ([]ir.Operand, statement) {
	written, operands := append(statement(r.condact[:0]), name), make([]ir.Operand, 0, 4)
	required, rest := r.olderForm(signature)
	for i, param := range signature.Params {
		if !r.argumentFollows(s, written.last(), param, i >= required) {
			break
		}
		operand, taken := r.readOperand(s, signature, param)
		written, operands = append(written, taken...), append(operands, operand)
	}
	if given, last := len(operands), written.last(); given < required {
		if !last.line.Faulty {
			r.failAt(last, last.end(), msgMissingArgument,
				signature.Name, r.describe(signature.Params[given].expectation()), given+1, len(signature.Params))
		}
		return nil, written
	}
	if signature.Name == "BEEP" && len(operands) < len(signature.Params) {
		operands = operands[:1]
	}
	for _, param := range signature.Params[len(operands):] {
		operands = append(operands, ir.Operand{Type: param.operandType(), Value: rest})
	}
	return carve(&r.operandSlab, operands), written
}

// argumentFollows reports whether the next token is meant as an argument, be it right or wrong.
func (r *reader) argumentFollows(s *scanner, last token, param Param, optional bool) bool {
	switch {
	case optional:
		return s.onLine(last) && (r.fits(s.next, param) || r.isMisspeltName(s.next))
	case s.onLine(last):
		return r.signature(s.next) == nil || r.fits(s.next, param)
	}
	return r.dialect == Superglus && r.fits(s.next, param) && !r.opensNextEntry(s)
}

// isMisspeltName reports whether a word after a complete condact is more like a txtPAWS name than like a condact.
func (r *reader) isMisspeltName(t token) bool {
	return r.source.Preprocessed && t.kind == wordToken && r.signature(t) == nil && r.nearestCondact(t) == ""
}

// opensNextEntry reports whether a token that could be an argument is surely the start of the next entry.
func (r *reader) opensNextEntry(s *scanner) bool {
	noun, condact := s.ahead()
	return s.next.start == 0 && condact.line == s.next.line && r.signature(noun) == nil && r.looksLikeHeading(s)
}

// checkNothingFollows reports what is left on a condact's line, unless the dialect lets it start something new.
func (r *reader) checkNothingFollows(s *scanner, last token, signature *Signature) {
	if !s.onLine(last) {
		return
	}
	t := s.next
	shared := r.dialect == Superglus || r.inGoal || t.line.Macro(int(t.start)) != ""
	switch {
	case shared && t.kind == wordToken:
	case r.dialect == Superglus && (t.kind == nullToken || t.kind == numberToken) && r.looksLikeHeading(s):
	case r.signature(t) != nil:
		r.fail(t, msgTwoCondacts, t.text)
	case t.kind == unclosedToken:
		r.fail(s.take(), msgUnclosed)
	default:
		r.fail(t, msgSurplusArgument, signature.Name, argumentCount(len(signature.Params)), t.written())
		r.skipArguments(s, last)
	}
}

// skipArguments drops the rest of a line after an error, as far as the next condact. CARRIED and WORN are more likely
// to be places there.
func (r *reader) skipArguments(s *scanner, last token) {
	for s.onLine(last) && (r.signature(s.next) == nil || r.keywordIndex(s.next, placeKeywords) >= 0) {
		s.take()
	}
}

// skipMeantArguments drops the arguments of a misspelt condact, some of which may spell condacts themselves.
func (r *reader) skipMeantArguments(s *scanner, last token, meant *Signature) {
	for _, param := range meant.Params {
		if s.onLine(last) && r.argumentFollows(s, last, param, false) {
			last = s.take()
		}
	}
	r.skipArguments(s, last)
}

// unknownCondact reports a token where a condact should be, and skips what may be its arguments.
func (r *reader) unknownCondact(s *scanner, t token) {
	if bracket := strings.IndexByte(t.text, '('); bracket > 0 {
		t.text = t.text[:bracket] // meant as a macro
	}
	r.noteNgPAWS(t)
	name := r.dialect.fold(t.text)
	isCalledSo := func(other Signature) bool { return other.Name == name }
	switch macro := r.source.Lookup(t.text); {
	case strings.HasPrefix(name, "#"):
		r.fail(t, msgUnknownDirective, t.text)
	case t.kind != wordToken:
		r.unexpected(t, aCondact)
	case r.dialect == Classic && slices.ContainsFunc(r.signatures(Superglus), isCalledSo):
		r.fail(t, msgSuperglusCondact, name)
	case macro != nil && macro.Kind == txp.Macro:
		r.fail(t, msgDefinedLater, macro.Spelling, macro.Pos)
	default:
		meant := r.nearestCondact(t)
		r.fail(t, msgUnknownCondact, t.text).Suggestion = meant
		if signature := r.signature(token{kind: wordToken, text: meant}); signature != nil && s.onLine(t) {
			r.skipMeantArguments(s, t, signature)
			return
		}
	}
	s.skipLine(t)
}

// nearestCondact returns the condact or macro that a word is most likely a slip for, or "".
func (r *reader) nearestCondact(t token) string {
	return r.source.Nearest(t.text, func(yield func(string) bool) {
		for _, signature := range r.condacts {
			if !yield(signature.Name) {
				return
			}
		}
		for _, name := range r.source.Names {
			if name.Kind == txp.Macro && !yield(name.Spelling) {
				return
			}
		}
	})
}
