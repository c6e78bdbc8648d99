package sce

import (
	"slices"
	"strings"
	"sync"

	. "pag/engine/ir"
	"pag/sce/syntax"
)

// row is all that is known of one condact.
type row struct {
	// usage is the name and the arguments, as in "SAME f1 f2". doc is one line of Markdown, which may mention them.
	usage, doc string
	topic      topic
	params     []syntax.Param
	form       *Form
	lower      func(*library, args) Stmt
	// positional says that the lowering depends on where the condact stands, and so cannot be shared.
	positional bool
	// ownMark says that a classic action has its own rule for the done mark. Every other one sets it.
	ownMark bool
}

// topic is the part of the manual that lists a condact.
type topic string

// The topics.
const (
	conditionsTopic topic = "conditions"
	flagsTopic      topic = "flags"
	objectsTopic    topic = "objects"
	outputTopic     topic = "output"
	controlTopic    topic = "control"
	savingTopic     topic = "saving"
	mediaTopic      topic = "media"
)

// args are a condact's arguments, with indirection applied. A flag is its cell, HERE is the player's location, and
// any other is its number. An indirect one is read anew wherever it is used.
type args [3]Expr

// paramKinds gives the meaning of each argument's name in a usage, less any digit at its end.
var paramKinds = map[string]syntax.Param{
	"f": syntax.FlagParam, "v": syntax.ValueParam, "percent": syntax.PercentParam, "o": syntax.ObjectParam,
	"l": syntax.LocationParam, "place": syntax.PlaceParam, "m": syntax.MessageParam, "s": syntax.SystemMessageParam,
	"p": syntax.ProcessParam, "verb": syntax.VerbParam, "noun": syntax.NounParam, "adjective": syntax.AdjectiveParam,
	"adverb": syntax.AdverbParam, "preposition": syntax.PrepositionParam, "text": syntax.TextParam,
}

// runtime is the part of the run-time library that a row is written against.
type runtime interface {
	*library | *classic | *superglus
}

// action makes the row of an action.
func action[R runtime](usage, doc string, declared effects, lower func(R, args) Stmt) row {
	fields := strings.Fields(usage)
	r := row{usage: usage, doc: doc, form: &Form{Name: fields[0], Effects: declared}}
	for _, name := range fields[1:] {
		kind, known := paramKinds[strings.TrimRight(name, "123")]
		if !known {
			panic("sce: unknown kind of argument in " + usage)
		}
		r.params = append(r.params, kind)
	}
	r.lower = func(l *library, a args) Stmt {
		if own, ok := l.dialect.(R); ok {
			return lower(own, a)
		}
		return lower(any(l).(R), a)
	}
	return r
}

// test makes the row of a condition.
func test[R runtime](usage, doc string, declared effects, holds func(R, args) Expr) row {
	return action(usage, doc, declared, func(r R, a args) Stmt { return Require(holds(r, a)) }).asTest()
}

// opposites makes the rows of a condition and of its negation, which takes the same arguments.
func opposites[R runtime](usage, doc, negation, negationDoc string, declared effects, holds func(R, args) Expr) []row {
	if at := strings.IndexByte(usage, ' '); at >= 0 {
		negation += usage[at:]
	}
	return []row{
		test(usage, doc, declared, holds),
		test(negation, negationDoc, declared.negated(), func(r R, a args) Expr { return Not(holds(r, a)) }),
	}
}

// ignored makes the row of an action that is accepted and does nothing.
func ignored(usage string) row {
	return action(usage, "Does nothing.", nil, func(*library, args) Stmt { return Seq() })
}

func (r row) asTest() row       { r.form.IsTest = true; return r }
func (r row) asPositional() row { r.positional = true; return r }
func (r row) withOwnMark() row  { r.ownMark = true; return r }

// onlyLooks reports whether the row is a condition whose result follows from the game's state, and changes nothing.
func (r *row) onlyLooks() bool {
	return r.form.IsTest && !slices.ContainsFunc(r.form.Effects, func(e Effect) bool {
		return e.Op.IsWrite() || e.Subject == OnDice || e.Subject == OnHost
	})
}

// under files groups of rows under a topic.
func under(t topic, groups ...[]row) []row {
	rows := slices.Concat(groups...)
	for i := range rows {
		rows[i].topic = t
	}
	return rows
}

var (
	classicTable = sync.OnceValue(func() []row {
		return slices.Concat(
			under(conditionsTopic, sharedConditions()),
			under(flagsTopic, sharedFlagActions()),
			under(objectsTopic, sharedObjectActions(), classicObjectActions()),
			under(outputTopic, sharedOutput(), classicOutput()),
			under(controlTopic, sharedControl(), classicControl()),
			under(savingTopic, sharedSaving(), classicSaving()),
			under(mediaTopic, sharedMedia(), classicMedia()))
	})
	superglusTable = sync.OnceValue(func() []row {
		return slices.Concat(
			under(conditionsTopic, sharedConditions(), superglusConditions(), superglusActiveConditions()),
			under(flagsTopic, sharedFlagActions(), superglusFlagActions()),
			under(objectsTopic, sharedObjectActions(), superglusObjectActions()),
			under(outputTopic, sharedOutput(), superglusOutput()),
			under(controlTopic, sharedControl(), superglusControl()),
			under(savingTopic, sharedSaving(), superglusSaving()),
			under(mediaTopic, sharedMedia(), superglusMedia()))
	})
)

// condactTable returns the rows of a dialect. A signature's Index is its place there.
func condactTable(d syntax.Dialect) []row {
	if d == syntax.Superglus {
		return superglusTable()
	}
	return classicTable()
}
