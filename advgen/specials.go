package advgen

import (
	"pag/advgen/syntax"
	"pag/engine/ir"
	"pag/internal/source"
)

// builtinVerbs gives, by meaning, the special that lists each built-in verb and the words that it has without one.
var builtinVerbs = [...]struct {
	keyword string
	words   []string
}{
	goVerb:   {"Goverb", []string{"go", "run", "walk", "move", "enter"}},
	getVerb:  {"Getverb", []string{"get", "take", "pick", "remove"}},
	dropVerb: {"Dropverb", []string{"drop", "release", "leave"}},
}

// usualLimits are the values past which a setting is probably a mistake.
var usualLimits = map[string]int32{"Wordsize": 20, "Inventorysize": 30}

func keywordOf(special *syntax.Special) string { return special.Tokens[0].Value }

// collectSpecials finds the statement in force for each special.
func (r *resolver) collectSpecials() {
	r.specials = map[string]*syntax.Special{}
	for _, special := range r.tree.Specials {
		keyword, operand := keywordOf(special), special.Tokens[1]
		if special.Verbs != "" {
			continue
		}
		if operand.Type == syntax.Number {
			value, _ := syntax.NumberOf(operand)
			if value <= 0 {
				r.diags.Warn(r.pos(operand), msgNotPositive, keyword)
				continue
			}
			if limit, ok := usualLimits[keyword]; ok && value > limit {
				r.diags.Warn(r.pos(operand), msgUnusuallyLarge, keyword, limit)
			}
		}
		if earlier := r.specials[keyword]; earlier != nil {
			r.diags.Warn(r.pos(special.Tokens[0]), msgSpecialTwice, keyword, earlier.Tokens[0].Pos.Line)
		}
		r.specials[keyword] = special
	}
}

func (r *resolver) resolveNumbers() {
	number := func(keyword string, value int32) int32 {
		if special := r.specials[keyword]; special != nil {
			value, _ = syntax.NumberOf(special.Tokens[1])
		}
		return value
	}
	r.wordSize = number("Wordsize", defaultWordSize)
	r.inventorySize = number("Inventorysize", defaultInventorySize)
	r.lampLife = number("Lamplife", defaultLampLife)
	r.lampWarn = number("Lampwarn", defaultLampWarn)
}

func (r *resolver) greeting() message {
	if special := r.specials["Greeting"]; special != nil {
		return message{declaration{pos: r.pos(special.Tokens[1])}, syntax.TextOf(special.Tokens[1])}
	}
	return message{text: defaultGreeting}
}

// resolveNamedSpecials looks at every statement, so that an overridden one has its faults reported too.
func (r *resolver) resolveNamedSpecials() {
	rooms := map[string]*int32{"Startroom": &r.startRoom, "Treasury": &r.treasury, "Hellroom": &r.hellRoom}
	for _, special := range r.tree.Specials {
		if setting := rooms[keywordOf(special)]; setting != nil {
			*setting = r.lookUp(special.Tokens[1], ir.RoomOperand)
		} else if keywordOf(special) == "Lamp" {
			r.lamp = r.lookUp(special.Tokens[1], ir.ObjectOperand)
		}
	}
}

// specialPos returns where a special is given, or the top of the file.
func (r *resolver) specialPos(keyword string) source.Pos {
	if special := r.specials[keyword]; special != nil {
		return r.pos(special.Tokens[0])
	}
	return source.Pos{File: r.file, Line: 1, Column: 1}
}

func (r *resolver) warnOfDefaults() {
	first := r.rooms[min(1, len(r.rooms)-1)]
	for _, keyword := range []string{"Startroom", "Treasury"} {
		if pos := first.pos; r.specials[keyword] == nil {
			if pos.File == nil {
				pos = r.specialPos(keyword)
			}
			r.diags.Warn(pos, msgDefaultRoom, keyword, first.name)
		}
	}
	if r.treasures == 0 {
		r.diags.Warn(r.specialPos("Treasury"), msgNoTreasures)
	}
}
