package advgen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"pag/advgen/syntax"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/source"
)

// decompiler writes a game as source, and gives each of the game's parts the place where it is written.
type decompiler struct {
	*game
	namer
	diags *source.Diagnostics
	text  strings.Builder
	// at is where the next character goes.
	at source.Pos
	// verbNames and nounNames give a word for each meaning, or "" if no word can be written for it.
	verbNames, nounNames []string
	// packer is the variable of the daemon that fills the pack, if the player starts with anything.
	packer string
}

// decompiledSuffix follows a compiled file's name in positions, which are lines of its source and not of the file.
const decompiledSuffix = " (decompiled)"

const (
	indent     = "    "
	lineLength = 100
)

func decompile(g *game, diags *source.Diagnostics) string {
	listing := &source.File{Name: g.file.Name + decompiledSuffix}
	d := &decompiler{game: g, namer: namer{map[string]int{}}, diags: diags}
	d.at = source.Pos{File: listing, Line: 1, Column: 1}
	d.nameEverything(g)
	completeWords(g)
	if slices.ContainsFunc(g.items, func(i item) bool { return i.start == carried }) {
		d.packer = d.name("", "packed")
	}
	d.writeSpecials()
	d.writeVocabulary()
	d.writeVariables()
	d.writeRooms()
	d.writeItems()
	d.writeMessages()
	d.writeDaemons()
	d.writeRules()
	listing.Text = d.text.String()
	return listing.Text
}

// write adds text, and returns where it starts.
func (d *decompiler) write(parts ...string) source.Pos {
	start := d.at
	for _, part := range parts {
		d.text.WriteString(part)
		if last := strings.LastIndexByte(part, '\n'); last >= 0 {
			d.at.Line, d.at.Column = d.at.Line+int32(strings.Count(part, "\n")), 1
			part = part[last+1:]
		}
		d.at.Column += int32(utf8.RuneCountInString(part))
	}
	return start
}

// space writes a space, or starts a line with a margin if next would not fit on this one.
func (d *decompiler) space(next, margin string) {
	if int(d.at.Column)+len(next) > lineLength {
		d.write("\n", margin)
	} else {
		d.write(" ")
	}
}

func (d *decompiler) warn(text lang.Text, args ...any) {
	d.diags.Warn(source.Pos{File: d.file}, text, args...)
}

func spell(name string) string {
	spelling, _ := syntax.SpellName(name)
	return spelling
}

func (d *decompiler) writeSpecials() {
	d.write("Greeting ")
	d.messages[greeting].pos = d.write(syntax.SpellText(d.messages[greeting].text), ";\n")
	d.write("Startroom ", spell(d.rooms[d.startRoom].name), ";\n")
	d.write("Treasury ", spell(d.rooms[d.treasury].name), ";\n")
	d.write("Hellroom ", spell(d.rooms[d.hellRoom].name), ";\n")
	if d.lamp != noItem {
		d.write("Lamp ", spell(d.items[d.lamp].name), ";\n")
	}
	number := func(keyword string, value, usual int32) {
		if value != usual {
			d.write(fmt.Sprintf("%s %d;\n", keyword, max(value, 1)))
		}
	}
	number("Wordsize", d.wordSize, defaultWordSize)
	number("Inventorysize", d.inventorySize, defaultInventorySize)
	number("Lamplife", d.lampLife, defaultLampLife)
	number("Lampwarn", d.lampWarn, defaultLampWarn)
	if d.inventorySize < 1 {
		d.warn(msgNoPack)
	}
	if present := d.countTreasures(); present != d.treasures {
		d.warn(msgOtherTotal, d.treasures, present)
	}
	if d.firstItem > 0 {
		d.warn(msgPlaceholderUsed)
	}
}

func (d *decompiler) writeVariables() {
	if len(d.variables) == 0 && d.packer == "" {
		return
	}
	d.write("\nVar")
	for i, variable := range d.variables {
		d.space(variable.name, indent)
		d.variables[i].pos = d.write(variable.name)
	}
	if d.packer != "" {
		d.write(" ", d.packer)
	}
	d.write(";\n")
}

func (d *decompiler) writeRooms() {
	d.write("\nRoom\n")
	for i := range d.rooms {
		r := &d.rooms[i]
		if i == limbo && *r == (room{declaration: r.declaration}) {
			continue
		}
		d.write(indent)
		r.pos = d.write(spell(r.name))
		if r.dark {
			d.write(" Dark")
		}
		before, after := " (", ""
		for direction, exit := range r.exits {
			if exit.to != limbo {
				d.write(before)
				label := strings.ToLower(exitLetters[direction : direction+1])
				r.exits[direction].pos = d.write(label, ":", spell(d.rooms[exit.to].name))
				before, after = " ", ")"
			}
		}
		d.write(after)
		d.endWithText(r.description)
	}
}

func (d *decompiler) endWithText(text string) {
	spelling := syntax.SpellText(text)
	d.space(spelling, indent+indent)
	d.write(spelling, ";\n")
}

func (d *decompiler) writeItems() {
	if len(d.items) > 0 {
		d.write("\nItem\n")
	}
	for i, item := range d.items {
		d.write(indent)
		d.items[i].pos = d.write(spell(item.name))
		if noun := d.nounNames[item.noun]; noun != "" {
			d.write(" =", noun)
		}
		if item.start > limbo {
			d.write(" @", spell(d.rooms[item.start].name))
		}
		d.endWithText(item.description)
	}
}

func (d *decompiler) writeMessages() {
	heading := "\nMessage\n"
	for i, m := range d.messages {
		if m.name != "" {
			d.write(heading, indent)
			d.messages[i].pos, heading = d.write(spell(m.name)), ""
			d.endWithText(m.text)
		}
	}
}

func (d *decompiler) writeDaemons() {
	if len(d.daemons) > 0 || d.packer != "" {
		d.write("\nDaemon\n")
	}
	if d.packer != "" {
		d.write(indent, "# The player starts with these.\n", indent, "!", d.packer, " => ", d.packer, " = True")
		for _, item := range d.items {
			if item.start == carried {
				d.write(", Get(", spell(item.name), ")")
			}
		}
		d.write(";\n")
	}
	for i := range d.daemons {
		daemon := &d.daemons[i]
		d.write(indent)
		daemon.pos = d.at
		if percentage := percentageOf(daemon.chance); daemon.chance != certain {
			d.write(fmt.Sprintf("%d%% ", percentage))
			if chanceOf(percentage) != daemon.chance {
				d.warn(msgOtherChance, daemon.chance, percentage)
			}
		}
		d.writeBody(daemon, "\n"+indent+indent)
		d.write(";\n")
	}
}

func (d *decompiler) writeRules() {
	if len(d.rules) > 0 {
		d.write("\nAction\n") // the one keyword for this section that the original compiler knows
	}
	name := func(meaning int32, names []string) string {
		if meaning == ir.AnyWord {
			return "*"
		}
		return names[meaning]
	}
	continues := func(i int) bool {
		return i > 0 && i < len(d.rules) && d.rules[i].verb == d.rules[i-1].verb && d.rules[i].noun == d.rules[i-1].noun
	}
	for i := range d.rules {
		r := &d.rules[i]
		verb, noun := name(r.verb, d.verbNames), name(r.noun, d.nounNames)
		margin := indent
		if verb == "" || noun == "" {
			margin = indent + "# "
			if verb, noun = cmp.Or(verb, "?"), cmp.Or(noun, "?"); !continues(i) {
				d.write(margin, "No word reaches this rule.\n")
			}
		}
		r.words = strings.ReplaceAll(verb+" "+noun, "^", "")
		if d.write(margin); continues(i) {
			d.write("  | ")
			r.pos = d.at
		} else {
			r.pos = d.write(verb, " ", noun, ": ")
		}
		d.writeBody(r, "\n"+margin+indent)
		if !continues(i + 1) {
			d.write(";")
		}
		d.write("\n")
	}
}

// writeBody writes conditions and actions. newLine starts a further line of the rule.
func (d *decompiler) writeBody(r *rule, newLine string) {
	for i := range r.conditions {
		condition := &r.conditions[i]
		condition.spelling = d.spellStep(condition)
		if i > 0 {
			d.write(" &")
			d.space(condition.spelling, newLine[1:])
		}
		condition.pos = d.write(condition.spelling)
	}
	if len(r.actions) == 0 {
		return // the original compiler rejects an arrow with nothing after it
	}
	if len(r.conditions) > 0 {
		d.write(" ")
	}
	d.write("=>")
	for i := range r.actions {
		action := &r.actions[i]
		action.spelling = d.spellStep(action)
		if i > 0 {
			d.write(",")
		}
		d.space(action.spelling, newLine[1:])
		action.pos = d.write(action.spelling)
		if m := action.operands[0]; action.says() && d.messages[m].pos.File == nil {
			d.messages[m].pos = action.pos
		}
	}
}

func (d *decompiler) spellStep(s *step) string {
	operands := make([]any, len(s.form.args))
	for i, kind := range s.form.args {
		operands[i] = d.spellOperand(kind, s.operands[i])
	}
	switch spelling := fmt.Sprintf(s.form.syntax, operands...); {
	case !s.negated:
		return spelling
	case len(operands) > 1:
		return "!(" + spelling + ")"
	default:
		return "!" + spelling
	}
}

func (d *decompiler) spellOperand(kind ir.OperandType, value int32) string {
	switch kind {
	case ir.RoomOperand:
		return spell(d.rooms[value].name)
	case ir.ObjectOperand:
		return spell(d.items[value].name)
	case ir.FlagOperand:
		return d.variables[value].name
	case ir.MessageOperand:
		if m := d.messages[value]; m.name == "" {
			return syntax.SpellText(m.text)
		}
		return spell(d.messages[value].name)
	}
	return strconv.Itoa(int(value))
}
