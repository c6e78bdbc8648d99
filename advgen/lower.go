package advgen

import (
	"fmt"
	"slices"

	. "pag/engine/ir"
)

// runtime builds the IR of one game.
type runtime struct {
	*game
	out *Game

	// The world. lit is the lamp's switch; glow is light that lingers after the lamp was exchanged for something else.
	places, values    *Array
	player, lit, glow Expr
	// The command being obeyed, how far the rules got with it, and where the rest of its line starts.
	verb, noun, progress, cursor Expr
	// viewDue says that the room view must be shown even if it has not changed.
	viewDue Expr

	darkRooms                                      *Array // nil if there is none
	itemNouns                                      *Array
	sayings                                        []Stmt // by message
	daemonTable, ruleTable                         *Table
	newGame, gameOver, win, score, inventory, swap *Routine
	printItem                                      *Routine
	described                                      map[signedForm]*Form
}

type signedForm struct {
	form    *form
	negated bool
}

// The values of runtime.progress.
const (
	noRuleMatched = iota
	ruleMatched
	ruleObeyed
)

// The numbers of the two tables.
const (
	ruleTableNumber = iota
	daemonTableNumber
)

func lower(g *game) *runtime {
	r := &runtime{game: g, out: NewGame(Dialect, g.file), described: map[signedForm]*Form{}}
	r.declareState()
	r.describeWorld()
	r.daemonTable = &Table{Name: "daemons", SpanishName: "demonios", Number: daemonTableNumber, Role: EachTurn}
	r.ruleTable = &Table{
		Name: "rules", SpanishName: "reglas", Number: ruleTableNumber, Role: Responses, Verb: r.verb, Noun: r.noun,
	}
	r.out.Tables = []*Table{r.ruleTable, r.daemonTable}
	r.defineLibrary()
	r.fill(r.daemonTable, g.daemons, r.daemon)
	r.fill(r.ruleTable, g.rules, r.response)
	return r
}

// column returns one number for each of a list of things.
func column[T any](things []T, number func(*T) int32) []int32 {
	numbers := make([]int32, len(things))
	for i := range things {
		numbers[i] = number(&things[i])
	}
	return numbers
}

func oneIf(condition bool) int32 { return Bool(condition).Value }

func (r *runtime) declareState() {
	out := r.out
	r.places = out.NewArray("places", World, column(r.items, func(i *item) int32 { return i.start }))
	r.values = out.NewArray("variables", World, make([]int32, len(r.variables)))
	r.player = out.NewCell("player", World, r.startRoom)
	r.lit = out.NewCell("lit", World, 1)
	r.glow = out.NewCell("glow", World, 0)
	r.verb = out.NewCell("verb", Scratch, noWord)
	r.noun = out.NewCell("noun", Scratch, noWord)
	r.progress = out.NewCell("progress", Scratch, noRuleMatched)
	r.cursor = out.NewCell("cursor", Scratch, 0)
	r.viewDue = out.NewCell("viewDue", Scratch, 0)
	r.itemNouns = out.NewArray("itemNouns", Fixed, column(r.items, func(i *item) int32 { return i.noun }))
	if r.hasDarkRoom() {
		isDark := func(room *room) int32 { return oneIf(room.dark) }
		r.darkRooms = out.NewArray("darkRooms", Fixed, column(r.rooms, isDark))
	}
	out.State = State{Flags: r.values, Places: r.places, Player: r.player, NoWord: noWord}
	out.State.Command[VerbSlot], out.State.Command[NounSlot] = r.verb, r.noun
}

func (r *runtime) place(item int32) Expr { return At(r.places, item) }

func (r *runtime) variable(v int32) Expr { return At(r.values, v) }

func (r *runtime) add(v, amount int32) Stmt {
	return Set(r.variable(v), BitAnd(Add(r.variable(v), amount), 0xff))
}

// describeWorld fills in the upper level of the IR, which tools read.
func (r *runtime) describeWorld() {
	out := r.out
	out.Places = Places{Carried: carried, Worn: None, Nowhere: limbo, Here: None}
	out.StartRoom, out.Treasury = r.startRoom, r.treasury
	out.Verbs = LibraryVerbs{Go: goVerb, Take: getVerb, Drop: dropVerb}
	out.Rooms, out.Objects, out.LibraryEffects = r.describeRooms(), r.describeItems(), r.libraryEffects()
	out.Words = slices.Concat(r.verbs.describe(Verb), r.nouns.describe(Noun))
	for _, variable := range r.variables {
		out.Flags = append(out.Flags, Flag{Name: variable.name, Pos: variable.pos})
	}
	for i, m := range r.messages {
		out.Messages = append(out.Messages, Message{
			Number: int32(i), Name: m.name, Text: m.text, Pos: m.pos, Inline: m.name == "",
		})
		r.sayings = append(r.sayings, Print(m.text))
	}
}

func (r *runtime) describeRooms() []Room {
	spellings := r.nouns.groups()
	rooms := make([]Room, len(r.rooms))
	for i, room := range r.rooms {
		rooms[i] = Room{Name: room.name, Text: room.heading(), Pos: room.pos, Dark: room.dark, Supplied: i == limbo}
		if room.description == "" {
			rooms[i].Text = "" // a filler, as far as tools can tell
		}
		for direction, exit := range room.exits {
			// An exit that no word takes is only scenery.
			if words := spellings[direction+1]; exit.to != limbo && len(words) > 0 {
				rooms[i].Exits = append(rooms[i].Exits, Exit{
					Direction: int32(direction + 1), Word: words[0].spelling, Compass: North + Compass(direction),
					To: exit.to, Pos: exit.pos,
				})
			}
		}
	}
	return rooms
}

func (r *runtime) describeItems() []Object {
	objects := make([]Object, len(r.items))
	for i, item := range r.items {
		objects[i] = Object{
			Name: item.name, Text: item.description, Pos: item.pos, Start: item.start, Noun: None, Adjective: None,
			Light: int32(i) == r.lamp,
		}
		if item.noun != noWord {
			objects[i].Noun, objects[i].Portable = item.noun, true
		}
	}
	for _, item := range r.treasureItems() {
		objects[item].Treasure = true
	}
	return objects
}

func (v *vocabulary) describe(class WordClass) []Word {
	words := make([]Word, 0, len(v.words))
	for _, w := range v.words {
		if w.meaning != noWord {
			words = append(words, Word{
				Spelling: w.spelling, Key: w.key, Class: class, Value: w.meaning, Pos: w.pos,
				Hidden: v.meaningOf(w.key) != w.meaning, ActsAsVerb: class == Noun && w.meaning <= numDirections,
			})
		}
	}
	return words
}

func (r *runtime) libraryEffects() []Effect {
	named := Term{Kind: NamedThing}
	effects := []Effect{
		{Op: Shows, Subject: OnMessage, Index: Lit(greeting)},
		{Op: MaySet, Subject: OnPlace, Index: named, Value: Lit(carried)},
		{Op: MaySet, Subject: OnPlace, Index: named, Value: herePlace},
	}
	if !r.hasDarkRoom() {
		return effects
	}
	effects = append(effects, Effect{Op: Reads, Subject: OnLight})
	if r.lamp != noItem {
		effects = append(effects, Effect{Op: Reads, Subject: OnPlace, Index: Lit(r.lamp)})
	}
	canFall := func(room room) bool {
		return room.dark && slices.ContainsFunc(room.exits[:], func(e exit) bool { return e.to == limbo })
	}
	if slices.ContainsFunc(r.rooms, canFall) {
		effects = append(effects, Effect{Op: MaySet, Subject: OnPlayer, Value: Lit(r.hellRoom)})
	}
	return effects
}

func (r *runtime) fill(table *Table, rules []rule, lowerRule func(*rule) *Rule) {
	table.Pos.File = r.file
	for i := range rules {
		table.Rules = append(table.Rules, lowerRule(&rules[i]))
	}
	if len(rules) > 0 {
		table.Pos = rules[0].pos
	}
}

// daemon lowers a daemon. Conditions change nothing, so the dice can wait until they hold: that spares most rolls.
func (r *runtime) daemon(d *rule) *Rule {
	condacts := r.condacts(nil, d.conditions)
	if d.chance < certain {
		lucky := And(Bool(d.chance > 0), r.out.Dice.Chance(E(d.chance), E(certain)))
		condacts = append(condacts, Condact{
			Form: chanceForm, Pos: d.pos, Operands: []Operand{{Value: d.chance}},
			Spelling: fmt.Sprintf("%d%%", percentageOf(d.chance)), Body: Require(lucky),
		})
	}
	return &Rule{Pos: d.pos, Verb: AnyWord, Noun: AnyWord, Condacts: r.condacts(condacts, d.actions)}
}

// response lowers a rule for a command.
func (r *runtime) response(rule *rule) *Rule {
	before := Set(r.progress, ruleMatched)
	if rule.noun == AnyWord && (rule.verb == AnyWord || rule.verb == goVerb) {
		// Only a rule that names its direction matches a move.
		before = Seq(Require(Not(r.moving())), before)
	}
	condacts := make([]Condact, 0, len(rule.conditions)+len(rule.actions))
	return &Rule{
		Pos: rule.pos, Verb: rule.verb, Noun: rule.noun, Words: rule.words,
		Condacts: r.condacts(r.condacts(condacts, rule.conditions), rule.actions),
		Before:   before, After: Set(r.progress, ruleObeyed), Final: true,
	}
}

// condacts lowers steps, and appends them to a list.
func (r *runtime) condacts(list []Condact, steps []step) []Condact {
	for _, s := range steps {
		signed := signedForm{s.form, s.negated}
		if r.described[signed] == nil {
			r.described[signed] = s.form.describe(r.game, s.negated)
		}
		operands := make([]Operand, len(s.form.args))
		for i, kind := range s.form.args {
			operands[i] = Operand{Type: kind, Value: s.operands[i]}
		}
		list = append(list, Condact{
			Form: r.described[signed], Pos: s.pos, Operands: operands, Spelling: s.spelling, Body: r.body(s),
		})
	}
	return list
}

func (r *runtime) body(s step) Stmt {
	a, b := s.operands[0], s.operands[1]
	switch {
	case s.form.test == nil:
		return s.form.do(r, a, b)
	case s.negated:
		return Require(Not(s.form.test(r, a, b)))
	}
	return Require(s.form.test(r, a, b))
}
