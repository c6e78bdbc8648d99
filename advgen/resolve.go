package advgen

import (
	"cmp"
	"slices"
	"strings"

	"pag/advgen/syntax"
	"pag/engine/ir"
	"pag/internal/source"
)

// resolver turns the statements of a source file into a game.
type resolver struct {
	*game
	*scope
	tree *syntax.File
	// specials holds the statement in force for each special but the verb lists.
	specials map[string]*syntax.Special
	// wholeVerbs and wholeNouns give the spelling of each declared word, by its upper case.
	wholeVerbs, wholeNouns map[string]string
	// strings gives the message for each text that is written in a rule.
	strings map[string]int32
}

// resolve reads source. It returns nil after errors.
func resolve(file *source.File, options Options, diags *source.Diagnostics) *game {
	tree := syntax.Parse(file, diags)
	if tree.Truncated || diags.Full() {
		return nil
	}
	g := &game{file: file, lamp: noItem}
	r := &resolver{game: g, scope: newScope(file, diags), tree: tree, strings: map[string]int32{}}
	r.doubtful, r.quietVariables = tree.Doubtful, options.QuietVariables
	r.collectSpecials()
	r.resolveNumbers()
	r.resolveVocabulary()
	r.declareNames()
	r.resolveRooms()
	r.resolveItems()
	r.resolveNamedSpecials()
	r.resolveRules()
	if diags.HasErrors() {
		return nil
	}
	r.warnOfDefaults()
	return g
}

// resolveGoal reads conditions that are about a finished game.
func resolveGoal(g *game, goal *source.File, diags *source.Diagnostics) []step {
	r := &resolver{game: g, scope: newScope(goal, diags)}
	r.closed = true
	for i, room := range g.rooms {
		r.symbols[room.name] = symbol{ir.RoomOperand, int32(i), room.pos}
	}
	for i, item := range g.items {
		r.symbols[item.name] = symbol{ir.ObjectOperand, int32(i), item.pos}
	}
	for i, variable := range g.variables {
		r.symbols[variable.name] = symbol{ir.FlagOperand, int32(i), variable.pos}
	}
	return r.conditions(syntax.ParseConditions(goal, diags))
}

func (r *resolver) declarationOf(name syntax.Token) declaration {
	return declaration{syntax.NameOf(name), r.pos(name)}
}

// declareNames numbers the rooms, items, variables and messages, so that any of them may be used before it is declared.
func (r *resolver) declareNames() {
	r.rooms = []room{limbo: {declaration: declaration{name: limboName}}}
	r.symbols[limboName] = symbol{kind: ir.RoomOperand, index: limbo}
	r.messages = []message{greeting: r.greeting()}

	type entry struct {
		name  syntax.Token
		kind  ir.OperandType
		index int
	}
	var entries []entry
	for _, declared := range r.tree.Rooms {
		if syntax.NameOf(declared.Name) == limboName {
			entries = append(entries, entry{declared.Name, ir.RoomOperand, limbo})
			continue
		}
		entries = append(entries, entry{declared.Name, ir.RoomOperand, len(r.rooms)})
		r.rooms = append(r.rooms, room{})
	}
	for i, declared := range r.tree.Items {
		entries = append(entries, entry{declared.Name, ir.ObjectOperand, i})
	}
	for i, name := range r.tree.Variables {
		entries = append(entries, entry{name, ir.FlagOperand, i})
		r.variables = append(r.variables, r.declarationOf(name))
	}
	for _, declared := range r.tree.Messages {
		entries = append(entries, entry{declared.Name, ir.MessageOperand, len(r.messages)})
		r.messages = append(r.messages, message{r.declarationOf(declared.Name), syntax.TextOf(declared.Text)})
	}
	// In file order, so that of two declarations it is the later one that is at fault.
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.name.Pos.Offset, b.name.Pos.Offset) })
	for _, e := range entries {
		r.declare(e.name, e.kind, int32(e.index))
	}
}

func (r *resolver) resolveRooms() {
	last := int32(len(r.rooms) - 1)
	r.startRoom, r.treasury, r.hellRoom = min(1, last), min(1, last), last
	next := 1
	for _, declared := range r.tree.Rooms {
		resolved := room{
			declaration: r.declarationOf(declared.Name), dark: declared.Dark,
			description: syntax.TextOf(declared.Description), exits: r.exits(declared.Exits),
		}
		if resolved.name == limboName {
			r.rooms[limbo] = resolved
			continue
		}
		r.rooms[next] = resolved
		next++
	}
}

func (r *resolver) exits(declared []*syntax.Exit) (exits [numDirections]exit) {
	for _, way := range declared {
		resolved := exit{r.destination(way.To), r.pos(way.Label)}
		label := syntax.NameOf(way.Label)
		direction := strings.Index(exitLetters, strings.ToUpper(label[:1]))
		if direction < 0 {
			r.diags.Error(resolved.pos, msgBadExitLabel, label)
			continue
		}
		if exits[direction].pos.File != nil {
			r.diags.Warn(resolved.pos, msgExitTwice, exitLetters[direction:direction+1])
		}
		exits[direction] = resolved
	}
	return exits
}

// destination returns the room that an exit leads to, which exists even if nothing else names it.
func (r *resolver) destination(name syntax.Token) int32 {
	if r.isNew(name) {
		r.suggest(r.diags.Warn(r.pos(name), msgRoomOnlyInExit, syntax.NameOf(name)), name, r.namesOf(ir.RoomOperand))
		r.declare(name, ir.RoomOperand, int32(len(r.rooms)))
		r.rooms = append(r.rooms, room{declaration: r.declarationOf(name)})
	}
	return r.lookUp(name, ir.RoomOperand)
}

func (r *resolver) resolveItems() {
	for _, declared := range r.tree.Items {
		resolved := item{declaration: r.declarationOf(declared.Name), description: syntax.TextOf(declared.Description)}
		if declared.Noun.Type == syntax.Name {
			resolved.noun = r.meaning(declared.Noun, &r.nouns, r.wholeNouns, msgUnknownNoun)
		}
		if declared.Room.Type == syntax.Name {
			resolved.start = r.lookUp(declared.Room, ir.RoomOperand)
		}
		r.items = append(r.items, resolved)
	}
	r.treasures = r.countTreasures()
}

func (r *resolver) resolveRules() {
	for _, declared := range r.tree.Daemons {
		daemon := r.body(declared.Body, r.pos(declared.Tokens[0]))
		if declared.Percentage.Type == syntax.Number {
			percentage, _ := syntax.NumberOf(declared.Percentage)
			if percentage < 0 || percentage > 100 {
				r.diags.Warn(daemon.pos, msgBadPercentage, min(max(percentage, 0), 100))
			}
			daemon.chance = chanceOf(percentage)
		}
		r.daemons = append(r.daemons, daemon)
	}
	r.rules = make([]rule, 0, len(r.tree.Rules))
	for _, declared := range r.tree.Rules {
		verb, noun := r.ruleWords(declared.Words)
		words := strings.TrimSpace(syntax.NameOf(declared.First) + " " + syntax.NameOf(declared.Second))
		for i, alternative := range declared.Alternatives {
			start := alternative.Tokens[0]
			if i == 0 {
				start = declared.First
			}
			resolved := r.body(alternative.Body, r.pos(start))
			resolved.verb, resolved.noun, resolved.words = verb, noun, words
			r.rules = append(r.rules, resolved)
		}
	}
}

func (r *resolver) body(declared syntax.Body, pos source.Pos) rule {
	resolved := rule{pos: pos, verb: ir.AnyWord, noun: ir.AnyWord, chance: certain}
	resolved.conditions = r.conditions(declared.Conditions)
	resolved.actions = make([]step, len(declared.Actions))
	for i, action := range declared.Actions {
		resolved.actions[i] = r.step(action.Op(), action.Tokens)
	}
	return resolved
}

func (r *resolver) conditions(declared []syntax.Condition) []step {
	steps := make([]step, len(declared))
	for i, condition := range declared {
		steps[i] = r.step(cmp.Or(condition.Op(), "=="), condition.Tokens)
		steps[i].negated = slices.Contains(condition.Opening, "!")
		if condition.Op() == "" {
			steps[i].operands[1] = 1 // a bare variable is compared with True
		}
	}
	return steps
}

func (r *resolver) step(op string, tokens []syntax.Token) step {
	resolved := step{form: formNamed(op), pos: r.pos(tokens[0]), spelling: syntax.Spelling(tokens)}
	for i, token := range syntax.Operands(tokens) {
		resolved.operands[i] = r.operand(token, resolved.form.args[i])
	}
	return resolved
}

func (r *resolver) operand(token syntax.Token, kind ir.OperandType) int32 {
	switch {
	case token.Type == syntax.Number:
		value, low := syntax.NumberOf(token)
		if value != int32(low) {
			r.diags.Warn(r.pos(token), msgBadValue, low)
		}
		return int32(low)
	case token.Type == syntax.String:
		return r.inlineMessage(token)
	case kind == ir.FlagOperand && r.isNew(token) && !r.closed:
		if !r.quietVariables {
			r.suggest(r.diags.Warn(r.pos(token), msgUndeclaredVariable, syntax.NameOf(token)), token, r.namesOf(kind))
		}
		r.declare(token, kind, int32(len(r.variables)))
		r.variables = append(r.variables, r.declarationOf(token))
	}
	return r.lookUp(token, kind)
}

func (r *resolver) inlineMessage(token syntax.Token) int32 {
	text := syntax.TextOf(token)
	if _, known := r.strings[text]; !known {
		r.strings[text] = int32(len(r.messages))
		r.messages = append(r.messages, message{declaration{pos: r.pos(token)}, text})
	}
	return r.strings[text]
}
