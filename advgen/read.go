package advgen

import (
	"slices"
	"strings"

	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/source"
)

// reader turns a compiled file into a game.
type reader struct {
	*game
	*lineReader
	// checks wait until the things that the header refers to have been counted.
	checks []func()
}

// MaxCompiled is the most bytes that a compiled file may have. One entry can take as few as two.
const MaxCompiled = 1 << 20

// read reads a compiled file. It returns nil after errors. Nothing in the game has a name yet.
func read(file *source.File, diags *source.Diagnostics) *game {
	if len(file.Text) > MaxCompiled {
		diags.Error(source.Pos{File: file}, msgCompiledTooLarge, MaxCompiled>>20)
		return nil
	}
	r := &reader{game: &game{file: file, wordSize: defaultWordSize}, lineReader: newLineReader(file, diags)}
	r.readHeader()
	r.each(msgRooms, r.readRoom)
	r.readWords(msgVerbs, &r.verbs, dropVerb)
	r.readWords(msgNouns, &r.nouns, numDirections)
	r.each(msgItems, r.readItem)
	r.each(msgMessages, func() { r.messages = append(r.messages, message{text: r.line()}) })
	r.supplyFirstEntries()
	r.each(msgDaemons, r.readDaemon)
	r.each(msgRules, r.readRule)
	if r.failed {
		return nil
	}
	if r.hellRoom == lastRoom {
		r.hellRoom = int32(len(r.rooms) - 1)
	}
	for _, check := range r.checks {
		check()
	}
	if diags.HasErrors() {
		return nil
	}
	r.dropPlaceholder()
	return r.game
}

// lastRoom is the Hellroom of a file that names none, until its rooms are counted.
const lastRoom = ir.None

// each reads a count, and then that many entries.
func (r *reader) each(part lang.Text, readEntry func()) {
	r.part = part
	for count := r.numberLine(); count > 0 && !r.failed; count-- {
		readEntry()
	}
}

// refer notes that a number just read must be that of a room, an item, a message or a variable.
func (r *reader) refer(number int32, kind ir.OperandType) int32 {
	pos := r.pos
	r.checks = append(r.checks, func() {
		limit := maxOperand + 1
		switch kind {
		case ir.RoomOperand:
			limit = len(r.rooms)
		case ir.ObjectOperand:
			limit = len(r.items)
		case ir.MessageOperand:
			limit = len(r.messages)
		}
		if number < 0 || int(number) >= limit {
			r.diags.Error(pos, msgOutOfRange, number, kindNames[kind])
		}
	})
	return number
}

func (r *reader) readHeader() {
	r.part, r.hellRoom = msgHeader, lastRoom
	line := r.line()
	if strings.HasPrefix(line, "#!") {
		line = r.line()
	}
	for ; strings.HasPrefix(line, "!"); line = r.line() {
		if len(line) > 1 {
			r.readOption(strings.ToLower(line[1:2]), line[2:])
		}
	}
	r.startRoom = r.refer(r.number(line), ir.RoomOperand)
	r.treasury = r.refer(r.numberLine(), ir.RoomOperand)
	r.treasures, r.inventorySize = r.numberLine(), r.numberLine()
	r.lampLife, r.lampWarn = r.numberLine(), r.numberLine()
}

func (r *reader) readOption(letter, value string) {
	switch letter {
	case "w":
		r.wordSize = max(r.number(value), 1)
	case "l":
		r.lamp = r.refer(r.number(value), ir.ObjectOperand)
	case "h":
		r.hellRoom = r.refer(r.number(value), ir.RoomOperand)
	case "d":
		r.directions = make([]string, numDirections)
		copy(r.directions, strings.FieldsFunc(value, isWordSeparator))
	}
}

func isWordSeparator(c rune) bool { return c == ',' || c == ' ' || c == '\t' }

// described reads a line of the form "details:description".
func (r *reader) described() (details, description string) {
	details, description, found := strings.Cut(r.line(), ":")
	if !found {
		r.fail(msgNoColon, r.part)
	}
	return details, strings.TrimLeft(description, blanks)
}

func (r *reader) readRoom() {
	details, description := r.described()
	if len(r.rooms) == limbo && description == "(null)" {
		description = "" // what C printed for a missing string
	}
	entry := room{description: description, dark: strings.Contains(details, "%")}
	details = strings.ToUpper(details)
	for i := range len(details) {
		if direction := strings.IndexByte(exitLetters, details[i]); direction >= 0 {
			to, _, _ := leadingNumber(details[i+1:])
			entry.exits[direction].to = r.refer(to, ir.RoomOperand)
		}
	}
	r.rooms = append(r.rooms, entry)
}

// readWords reads the verbs or the nouns. The first few meanings exist even if the file has no words for them.
func (r *reader) readWords(part lang.Text, v *vocabulary, builtIn int32) {
	var waiting []string
	isFirst := true
	r.each(part, func() {
		for len(waiting) == 0 && !r.failed {
			waiting = strings.FieldsFunc(r.line(), isWordSeparator)
		}
		if r.failed {
			return
		}
		spelling, isSynonym := strings.CutPrefix(waiting[0], "*")
		waiting = waiting[1:]
		if isFirst {
			isFirst = false
			return
		}
		if !isSynonym {
			v.newMeaning()
		}
		if spelling != filler && spelling != "" {
			v.add(word{spelling: strings.ToLower(spelling), key: r.keyOf(spelling), meaning: v.meanings})
		}
	})
	v.meanings = max(v.meanings, builtIn)
}

func (r *reader) readItem() {
	details, description := r.described()
	entry := item{description: description, start: r.number(details)}
	if entry.start != carried {
		r.refer(entry.start, ir.RoomOperand)
	}
	if _, noun, named := strings.Cut(details, "="); named && len(r.items) > 0 {
		entry.noun = r.nouns.meaningOf(r.keyOf(strings.Trim(noun, blanks)))
	}
	r.items = append(r.items, entry)
}

// supplyFirstEntries makes Limbo, the placeholder item and the greeting, in a file whose counts leave them out.
func (r *reader) supplyFirstEntries() {
	r.rooms = slices.Grow(r.rooms, 1)[:max(len(r.rooms), 1)]
	r.items = slices.Grow(r.items, 1)[:max(len(r.items), 1)]
	r.messages = slices.Grow(r.messages, 1)[:max(len(r.messages), 1)]
}

func (r *reader) readDaemon() {
	chance := min(max(r.code(), 0), certain)
	if chance == certain-1 {
		chance = certain // it is what the original compiler wrote for 100%
	}
	r.daemons = append(r.daemons, r.readBody(rule{verb: ir.AnyWord, noun: ir.AnyWord, chance: chance}))
}

func (r *reader) readRule() {
	meaning := func(v *vocabulary) int32 {
		switch code := r.code(); {
		case code == wildcard:
			return ir.AnyWord
		case code <= noWord || code > v.meanings:
			return v.newMeaning() // which no word has, so the rule never matches
		default:
			return code
		}
	}
	r.rules = append(r.rules, r.readBody(rule{verb: meaning(&r.verbs), noun: meaning(&r.nouns), chance: certain}))
}

func (r *reader) readBody(entry rule) rule {
	for code := r.code(); code != 0; code = r.code() {
		negated := code%2 == 0
		condition := r.readStep(conditionCodes, code, code-oneIf(negated), msgUnknownCondition)
		condition.negated = negated
		entry.conditions = append(entry.conditions, condition)
	}
	for code := r.code(); code != 0; code = r.code() {
		entry.actions = append(entry.actions, r.readStep(actionCodes, code, code, msgUnknownAction))
	}
	return entry
}

func (r *reader) readStep(table []opcode, written, code int32, unknown lang.Text) step {
	index := slices.IndexFunc(table, func(o opcode) bool { return o.code == code })
	if index < 0 {
		r.fail(unknown, written)
		return step{}
	}
	decoded := step{form: table[index].form, operands: table[index].operands}
	for i, kind := range decoded.form.args {
		operand := &decoded.operands[i]
		switch {
		case *operand != given:
		case kind == ir.NumberOperand:
			*operand = r.code() & maxOperand
		default:
			*operand = r.refer(r.code(), kind)
		}
		for kind == ir.FlagOperand && len(r.variables) <= int(min(*operand, maxOperand)) {
			r.variables = append(r.variables, declaration{})
		}
	}
	return decoded
}

// dropPlaceholder removes item 0 and renumbers the others, unless a rule uses it.
func (r *reader) dropPlaceholder() {
	var uses []*int32
	r.eachStep(func(s *step) {
		for i, kind := range s.form.args {
			if kind == ir.ObjectOperand {
				uses = append(uses, &s.operands[i])
			}
		}
	})
	if r.lamp == 0 {
		r.lamp = noItem
	} else {
		uses = append(uses, &r.lamp)
	}
	if slices.ContainsFunc(uses, func(item *int32) bool { return *item == 0 }) {
		r.firstItem = 1
		return
	}
	r.items = r.items[1:]
	for _, item := range uses {
		*item--
	}
}
