package syntax

import (
	"strings"

	"pag/engine/ir"
	"pag/sce/txp"
)

// usedName returns the txtPAWS name that the author wrote for a number or an item, or nil.
func (r *reader) usedName(t token) *txp.Name {
	if written := t.written(); written != t.text {
		return r.source.Lookup(written)
	}
	return nil
}

// nameOf returns the name that the author wrote for the number of an item or a process, or "".
func (r *reader) nameOf(t token) string {
	name := r.usedName(t)
	if name == nil {
		return ""
	}
	if name.Kind == txp.Message {
		r.uses[name] = ir.TextOperand // it has found its text
	}
	return name.Spelling
}

// noteUse remembers what a txtPAWS name is first used as.
func (r *reader) noteUse(t token, use ir.OperandType) {
	if name := r.usedName(t); name != nil && r.uses[name] == ir.NumberOperand {
		r.uses[name] = use
	}
}

// applyNames gives flags, objects, locations, messages and processes their txtPAWS names. A constant names what it is
// first used as, if that has no name of its own.
func (r *reader) applyNames() {
	for _, name := range r.source.Names {
		r.checkClash(name)
		switch name.Kind {
		case txp.Flag:
			r.applyName(name, ir.FlagOperand)
		case txp.Object:
			r.applyName(name, ir.ObjectOperand)
		case txp.Location:
			r.applyName(name, ir.RoomOperand)
		case txp.Message:
			r.applyName(name, r.messageKind(name))
		}
	}
	for _, name := range r.source.Names {
		if name.Kind == txp.Constant {
			r.applyName(name, r.uses[name])
		}
	}
}

// messageKind tells whether a msg names a message or a system message: by its use, or else by where it is defined.
func (r *reader) messageKind(name *txp.Name) ir.OperandType {
	switch use := r.uses[name]; {
	case use == ir.MessageOperand || use == ir.SystemMessageOperand || use == ir.TextOperand:
		return use
	case name.Section == txp.SystemMessages:
		return ir.SystemMessageOperand
	}
	return ir.MessageOperand
}

// applyName names the thing of a type that has the name's number, if there is one and it has no name yet.
func (r *reader) applyName(name *txp.Name, thing ir.OperandType) {
	game, number := r.game, int(name.Value)
	var text *Text
	switch {
	case thing == ir.FlagOperand && number <= lastFlag && game.FlagNames[name.Value].Name == "":
		game.FlagNames[name.Value] = ir.Flag{Name: name.Spelling, Pos: name.Pos}
	case thing == ir.TableOperand && number < len(game.Processes) && game.Processes[number].Name == "":
		game.Processes[number].Name = name.Spelling
	case thing == ir.ObjectOperand && number < len(game.Objects):
		text = &game.Objects[number].Text
	case (thing == ir.RoomOperand || thing == ir.PlaceOperand) && number < len(game.Locations):
		text = &game.Locations[number].Text
	case thing == ir.MessageOperand:
		text = textNumbered(game.Messages, name.Value)
	case thing == ir.SystemMessageOperand:
		text = textNumbered(game.SystemMessages, name.Value)
	}
	if text != nil && text.Name == "" {
		text.Name = name.Spelling
	}
}

// checkClash warns of a name that is also a condact or a word, since it replaces that wherever it is spelt the same.
func (r *reader) checkClash(name *txp.Name) {
	t := token{kind: wordToken, text: name.Spelling}
	if condact := r.signature(t); condact != nil && strings.EqualFold(condact.Name, name.Spelling) {
		r.diags.Warn(name.Pos, msgNameIsCondact, name.Spelling)
	} else if word, _ := r.lookUp(t); word != nil && strings.EqualFold(word.Spelling, name.Spelling) {
		r.diags.Warn(name.Pos, msgNameIsWord, name.Spelling)
	}
}
