package syntax

import (
	"math"
	"strings"

	"pag/engine/ir"
	"pag/internal/lang"
	"pag/sce/txp"
)

const (
	lastFlag = 255
	// lastValue is the highest value of a classic game.
	lastValue = 255
)

// placeKeywords names the places from Worn on.
var placeKeywords = []string{"WORN", "CARRIED", "HERE"}

// params describes each kind of argument.
var params = [...]struct {
	operand  ir.OperandType
	expected *lang.Text
	// section has the items that the argument names, if it names one. class is that of a word.
	section txp.Section
	class   ir.WordClass
}{
	FlagParam:          {operand: ir.FlagOperand, expected: &aFlag},
	ValueParam:         {operand: ir.NumberOperand, expected: &aNumber},
	PercentParam:       {operand: ir.NumberOperand, expected: &aPercentage},
	ObjectParam:        {operand: ir.ObjectOperand, expected: &anObject, section: txp.ObjectTexts},
	LocationParam:      {operand: ir.RoomOperand, expected: &aLocation, section: txp.LocationTexts},
	PlaceParam:         {operand: ir.PlaceOperand, expected: &aPlace},
	MessageParam:       {operand: ir.MessageOperand, expected: &aMessage, section: txp.Messages},
	SystemMessageParam: {operand: ir.SystemMessageOperand, expected: &aSystemMessage, section: txp.SystemMessages},
	ProcessParam:       {operand: ir.TableOperand, expected: &aProcess},
	VerbParam:          {operand: ir.WordOperand, expected: &aVerb, class: ir.Verb},
	NounParam:          {operand: ir.WordOperand, expected: &aNoun, class: ir.Noun},
	AdjectiveParam:     {operand: ir.WordOperand, expected: &anAdjective, class: ir.Adjective},
	AdverbParam:        {operand: ir.WordOperand, expected: &anAdverb, class: ir.Adverb},
	PrepositionParam:   {operand: ir.WordOperand, expected: &aPreposition, class: ir.Preposition},
	TextParam:          {operand: ir.TextOperand, expected: &aString},
}

func (p Param) operandType() ir.OperandType { return params[p].operand }
func (p Param) expectation() lang.Text      { return *params[p].expected }

// fits reports whether a token can start an argument, and is not a word of the wrong class.
func (r *reader) fits(t token, param Param) bool {
	switch {
	case param == TextParam:
		return r.grammar.text.starts(r, t) || t.kind == unclosedToken
	case param == PlaceParam:
		return r.grammar.place.starts(r, t)
	case param.operandType() == ir.WordOperand:
		return r.grammar.wordArgument.starts(r, t) && (t.kind != wordToken || r.isWordOf(t, params[param].class))
	}
	return r.grammar.number.starts(r, t)
}

// matchArgument matches the rule of the grammar that is for a kind of argument.
func (r *reader) matchArgument(s *scanner, param Param) (*argumentNode, statement) {
	switch {
	case param == TextParam:
		tree, taken := r.grammar.text.match(r, s)
		return (*argumentNode)(tree), taken
	case param == PlaceParam:
		tree, taken := r.grammar.place.match(r, s)
		return (*argumentNode)(tree), taken
	case param.operandType() == ir.WordOperand:
		tree, taken := r.grammar.wordArgument.match(r, s)
		return (*argumentNode)(tree), taken
	}
	tree, taken := r.grammar.number.match(r, s)
	return (*argumentNode)(tree), taken
}

// readOperand reads and resolves one argument of a condact, and returns it with its tokens.
func (r *reader) readOperand(s *scanner, signature *Signature, param Param) (ir.Operand, statement) {
	tree, taken := r.matchArgument(s, param)
	operand := ir.Operand{Type: param.operandType(), Indirect: len(taken) > 0 && taken[0].kind == atToken}
	if tree == nil {
		return operand, append(taken, r.rejectArgument(s, param, operand.Indirect))
	}
	switch t := taken.at(tree.Value); {
	case operand.Indirect && r.dialect == Classic:
		r.fail(taken[0], msgIndirectInClassic)
	case operand.Indirect:
		operand.Value = r.numberOperand(signature, FlagParam, t)
	case param == TextParam:
		operand.Text = replaceLayout(r.printableString(t))
	case param == PlaceParam:
		operand.Value = r.place(t)
		r.noteUse(t, ir.PlaceOperand)
	case operand.Type == ir.WordOperand:
		operand.Value = r.wordOperand(t, params[param].class)
	default:
		operand.Value = r.numberOperand(signature, param, t)
	}
	return operand, taken
}

// rejectArgument reports and takes the token that does not fit an argument.
func (r *reader) rejectArgument(s *scanner, param Param, indirect bool) token {
	t := s.take()
	switch flag, marked := strings.CutPrefix(t.text, "@"); {
	case indirect:
		r.unexpected(t, aFlag)
	case marked && flag != "":
		r.unexpected(token{text: flag, line: t.line, start: t.start + 1, kind: wordToken}, aFlag)
	case param == PlaceParam:
		r.unexpected(t, aPlace, placeKeywords...)
	default:
		r.unexpected(t, param.expectation())
	}
	if t.kind == atToken {
		s.take()
	}
	return t
}

// wordOperand resolves a word. Superglús also takes its value, and so does a classic game from a txtPAWS name.
func (r *reader) wordOperand(t token, class ir.WordClass) (value int32) {
	switch isNumber := t.kind == numberToken; {
	case isNumber && r.dialect == Superglus:
		value, _ = r.number(t, t.text)
		if word, _ := r.lookUp(t); word != nil && word.Class == class && word.Value != value && t.written() == t.text {
			r.warn(t, msgNumberIsWord, t.text, word.Value)
		}
	case isNumber && t.written() != t.text:
		value, _ = r.numberWithin(t, theWordValue, 0, NoWord)
	default:
		value, _ = r.wordValue(t, class, NoWord)
	}
	return value
}

func (r *reader) numberOperand(signature *Signature, param Param, t token) int32 {
	what, lowest, highest := theValue, int32(0), int32(math.MaxInt32)
	switch {
	case param == FlagParam:
		what, highest = theFlagNumber, lastFlag
	case param == ProcessParam:
		what, highest = theProcessNumber, lastProcess
	case param == PercentParam && r.dialect == Classic:
		what, highest = thePercentage, 99
	case param == PercentParam:
		what, lowest, highest = thePercentage, 1, 99
	case param == ValueParam && r.dialect == Classic && !r.namesMedia(signature, t):
		highest = lastValue
	}
	value, ok := r.numberWithin(t, what, lowest, highest)
	switch section := params[param].section; {
	case !ok:
	case param == ProcessParam:
		r.calls = append(r.calls, processCall{t, value})
	case section != txp.NoSection && r.checkExists(section, t, value):
		r.checkNotInGap(section, t, value)
	}
	r.noteUse(t, param.operandType())
	return value
}

// namesMedia reports whether an argument is a txtPAWS picture or sound, given to a condact that takes one. Those that
// belong to no location are numbered from 256, which is past any other classic value.
func (r *reader) namesMedia(signature *Signature, t token) bool {
	name := r.usedName(t)
	return name != nil && (name.Kind == txp.Picture && signature.Name == "PICTURE" ||
		name.Kind == txp.Sound && signature.Name == "BEEP")
}

// checkNotInGap warns of a Superglús message that the numbering skips.
func (r *reader) checkNotInGap(section txp.Section, t token, number int32) {
	if !r.freelyNumbered(section) || !r.items[section].sure() {
		return
	}
	texts, absent := r.game.Messages, noMessage
	if section == txp.SystemMessages {
		texts, absent = r.game.SystemMessages, noSystemMessage
	}
	if textNumbered(texts, number) == nil {
		r.warn(t, msgDoesNothing, absent.With(spelt(t)))
	}
}

// place resolves a location, or one of the places that are not.
func (r *reader) place(t token) int32 {
	switch t.kind {
	case nullToken:
		return NotCreated
	case numberToken:
		number, ok := r.number(t, t.text)
		if ok && (number < NotCreated || number > Here) {
			r.checkExists(txp.LocationTexts, t, number)
		}
		return number
	}
	return Worn + int32(r.keywordIndex(t, placeKeywords))
}

func argumentCount(count int) lang.Phrase {
	switch count {
	case 0:
		return noArguments.With()
	case 1:
		return oneArgument.With()
	}
	return someArguments.With(count)
}
