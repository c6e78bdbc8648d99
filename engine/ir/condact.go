package ir

import (
	"slices"

	"pag/internal/source"
)

// Condact is one condition or action of a rule, as the author wrote it.
type Condact struct {
	Form     *Form
	Pos      source.Pos
	Operands []Operand
	// Spelling is the whole condact with the author's own names: "AT lCave", "!Carrying(lamp)".
	Spelling string
	// Body is what it does. It has no locals and no Return.
	Body Stmt
}

// Form is what all condacts of one name share.
type Form struct {
	Name string
	// IsTest tells a condition from an action. Some actions can fail too.
	IsTest bool
	// Effects declares what the condact does, in terms of its operands. It leaves out the bookkeeping of the run-time
	// library, such as the done mark. [Game.Effects] fills the operands in.
	Effects []Effect
}

// Declares reports whether the form has an effect of that kind.
func (f *Form) Declares(op Op) bool {
	return slices.ContainsFunc(f.Effects, func(e Effect) bool { return e.Op == op })
}

// Operand is one argument of a condact.
type Operand struct {
	Type  OperandType
	Value int32
	// Indirect says that Value is the number of a flag, which holds the argument.
	Indirect bool
	// Text is the argument, for a TextOperand.
	Text string
}

// OperandType is what an operand stands for.
type OperandType uint8

// The operand types.
const (
	NumberOperand OperandType = iota
	FlagOperand
	ObjectOperand
	RoomOperand
	PlaceOperand // a room, or one of the game's special [Places]
	MessageOperand
	SystemMessageOperand
	TableOperand
	WordOperand // a word's value
	TextOperand
)

// Effect is one thing that a condact requires, reads or does.
type Effect struct {
	Op      Op
	Subject Subject
	// Index says which flag, object, table and so on. Value is what it is compared with or set to.
	Index, Value Term
	// Adds is the amount, if what Changes does is to add one that is known.
	Adds Term
}

// Op is what an effect does with its subject.
type Op uint8

// The ops. The first six are exact: a test that has only those holds if, and only if, they all do.
const (
	Is       Op = iota // the rule goes on only if the subject is Value
	IsNot              // or is not Value
	IsAbove            // or is more than Value
	IsBelow            // or is less than Value
	AtLeast            // or is Value or more
	AtMost             // or is Value or less
	Reads              // it depends on the subject in some other way
	Shows              // it prints the subject, and nothing else comes of that
	Sets               // it always stores Value, whatever was there
	MaySet             // it stores Value or leaves the subject alone
	Changes            // it stores something worked out from the old value
	Runs               // it runs table Index
	Stops              // nothing after it in this table runs
	MayStop            // it may leave the table or pass to the next rule, though it is an action
	Finishes           // it ends the game, with the Outcome in Value
	MayPass            // it comes with MayStop, when passing to the next rule is one of the things that may happen
)

// IsWrite reports whether the op can change its subject.
func (op Op) IsWrite() bool { return op == Sets || op == MaySet || op == Changes }

// Subject is the part of the game that an effect is about.
type Subject uint8

// The subjects.
const (
	OnNothing       Subject = iota
	OnFlag                  // flag or variable Index
	OnPlayer                // the player's room; among the library's effects, Shows prints the text of room Index
	OnPlace                 // where object Index is
	OnAttribute             // the attributes of object Index; Value is the attribute's number
	OnExit                  // exit Index of the player's room; Value is where it leads
	OnWord                  // the Slot in Index, of the command; Value is a word's value
	OnLight                 // whether the player can see
	OnDice                  // a roll
	OnMessage               // message Index, or, if Value is known, one of as many that follow it
	OnSystemMessage         // system message Index
	OnTable                 // table Index
	OnSpeech                // the rest of the line, or its quoted part: PARSE
	OnSaved                 // a saved game, in a file (Index 0) or in memory (Index 1): Reads restores, Sets saves
	OnHost                  // a reply, a key, the clock
	OnControl               // a switch of the run-time library, such as the done mark
)

// Term is the index or value of an effect. The zero Term is unknown.
type Term struct {
	Kind  TermKind
	Value int32
	// From is set for an Unknown term that is a plain copy: of flag Value, of the word in Slot Value, of the player's
	// room, or of the place of object Value (None if it could be any). OnExit says that it is where some exit leads.
	From Subject
}

// TermKind says how much is known of a term before play.
type TermKind uint8

// The kinds of term.
const (
	Unknown    TermKind = iota // it is computed, and could be anything
	Literal                    // it is Value
	HerePlace                  // it is the player's room
	NearPlace                  // it is the player's room, carried or worn
	NamedThing                 // it is an object that the player named or can reach, never one that does not exist
	OfOperand                  // it is operand Value; only in a Form
	InOperand                  // it is what the flag in operand Value holds, or where that object is; only in a Form
)

// Lit is the term for a known number.
func Lit[N ~int | ~int32 | ~uint8](n N) Term { return Term{Kind: Literal, Value: int32(n)} }

// Arg is the term for a condact's operand, counted from 0.
func Arg(operand int) Term { return Term{Kind: OfOperand, Value: int32(operand)} }

// HeldBy is the term for the value of the flag, or the place of the object, that an operand names.
func HeldBy(operand int) Term { return Term{Kind: InOperand, Value: int32(operand)} }

// Effects returns what a condact does, with its operands filled in. An indirect operand is unknown, and adds a read
// of its flag. A flag that holds the player's room or a word of the command appears as OnPlayer or OnWord.
func (g *Game) Effects(c *Condact) []Effect {
	effects := make([]Effect, 0, len(c.Form.Effects))
	for _, operand := range c.Operands {
		if operand.Indirect {
			effects = append(effects, g.byRole(Effect{Op: Reads, Subject: OnFlag, Index: Lit(operand.Value)}))
		}
	}
	for _, effect := range c.Form.Effects {
		effect.Index, effect.Value, effect.Adds = g.fill(effect.Index, c), g.fill(effect.Value, c), g.fill(effect.Adds, c)
		effects = append(effects, g.byRole(effect))
	}
	return effects
}

func (g *Game) fill(term Term, c *Condact) Term {
	if term.Kind != OfOperand && term.Kind != InOperand {
		return term
	}
	switch operand := c.Operands[term.Value]; {
	case term.Kind == InOperand && operand.Type == ObjectOperand && operand.Indirect:
		return Term{From: OnPlace, Value: None}
	case term.Kind == InOperand && operand.Type == ObjectOperand:
		return Term{From: OnPlace, Value: operand.Value}
	case term.Kind == InOperand && operand.Indirect:
		return Term{}
	case term.Kind == InOperand || operand.Indirect:
		return g.copyOfFlag(operand.Value)
	case operand.Type == PlaceOperand && operand.Value == g.Places.Here:
		return Term{Kind: HerePlace}
	default:
		return Lit(operand.Value)
	}
}

// copyOfFlag is the term for what a flag holds.
func (g *Game) copyOfFlag(flag int32) Term {
	role := g.byRole(Effect{Subject: OnFlag, Index: Lit(flag)})
	return Term{From: role.Subject, Value: role.Index.Value}
}

// byRole renames an effect on a flag that has a role.
func (g *Game) byRole(effect Effect) Effect {
	if effect.Subject != OnFlag || effect.Index.Kind != Literal {
		return effect
	}
	holds := func(cell Expr) bool {
		array, index, ok := cell.Cell()
		return ok && array == g.State.Flags && index == effect.Index.Value
	}
	if holds(g.State.Player) {
		effect.Subject, effect.Index = OnPlayer, Term{}
		return effect
	}
	for slot, cell := range g.State.Command {
		if holds(cell) {
			effect.Subject, effect.Index = OnWord, Lit(slot)
			break
		}
	}
	return effect
}
