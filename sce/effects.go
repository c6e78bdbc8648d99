package sce

import (
	"slices"

	. "pag/engine/ir"
)

// effects are what a row declares that its condact requires, reads and does. Lists are joined into one declaration:
// reads(OnPlace, Arg(0)).and(sets(OnFlag, Arg(1), computed)).
//
// Flag 1, which follows every move of an object, and the system messages are left to [Game.LibraryEffects].
type effects []Effect

// The terms that are not numbers.
var (
	computed   = Term{}
	herePlace  = Term{Kind: HerePlace}
	nearPlace  = Term{Kind: NearPlace}
	namedThing = Term{Kind: NamedThing}
	somePlace  = Term{From: OnPlace, Value: None}
	someExit   = Term{From: OnExit}
)

// inFlag is the term for what one of the library's flags holds.
func inFlag(flag int32) Term { return Term{From: OnFlag, Value: flag} }

// The indexes of OnSaved.
var (
	inFile   = Lit(0)
	inMemory = Lit(1)
)

func declare(op Op, subject Subject, index, value Term) effects {
	return effects{{Op: op, Subject: subject, Index: index, Value: value}}
}

func reads(subject Subject, index Term) effects   { return declare(Reads, subject, index, computed) }
func shows(subject Subject, index Term) effects   { return declare(Shows, subject, index, computed) }
func changes(subject Subject, index Term) effects { return declare(Changes, subject, index, computed) }
func sets(subject Subject, index, value Term) effects {
	return declare(Sets, subject, index, value)
}

func consults(subject Subject) effects { return reads(subject, computed) }
func switches() effects                { return sets(OnControl, computed, computed) }
func stops() effects                   { return declare(Stops, OnNothing, computed, computed) }
func mayStop() effects                 { return declare(MayStop, OnNothing, computed, computed) }

// mayPass declares an action that may act as a false condition.
func mayPass() effects { return mayStop().and(declare(MayPass, OnNothing, computed, computed)) }

// onFlags declares the same thing, with a computed value, of each of several flags.
func onFlags(op Op, flags ...int) effects {
	var list effects
	for _, flag := range flags {
		list = append(list, Effect{Op: op, Subject: OnFlag, Index: Lit(flag)})
	}
	return list
}

// refers declares that the condact makes an object the current one.
func refers(obj Term) effects {
	return sets(OnFlag, Lit(objectFlag), obj).and(
		sets(OnFlag, Lit(objectPlaceFlag), somePlace), onFlags(Sets, objectWeightFlag, traitsFlag, traits2Flag))
}

// findsNamed declares a search for the object that the command names.
func findsNamed() effects {
	return onFlags(Reads, nounFlag, adjectiveFlag).and(reads(OnPlace, namedThing), consults(OnPlayer))
}

// rewords declares that the condact may put another phrase in the word flags.
func rewords() effects {
	return consults(OnSpeech).and(onFlags(MaySet, commandFlags[:]...), onFlags(MaySet, itNounFlag, itAdjectiveFlag))
}

func (e effects) and(others ...effects) effects {
	return slices.Concat(append([]effects{e}, others...)...)
}

// negated returns the effects of the opposite condition.
func (e effects) negated() effects {
	opposite := slices.Clone(e)
	for i := range opposite {
		switch opposite[i].Op {
		case Is:
			opposite[i].Op = IsNot
		case IsNot:
			opposite[i].Op = Is
		}
	}
	return opposite
}

// uncertain returns the same effects for a condact that does not always get as far as storing anything.
func (e effects) uncertain() effects {
	weaker := slices.Clone(e)
	for i := range weaker {
		if weaker[i].Op == Sets {
			weaker[i].Op = MaySet
		}
	}
	return weaker
}

// compare is the test that an exact op stands for.
func compare(op Op, a, b Expr) Expr {
	return [...]func(a, b Expr) Expr{
		Is: Eq[Expr, Expr], IsNot: Ne[Expr, Expr], IsAbove: Gt[Expr, Expr], IsBelow: Lt[Expr, Expr],
		AtLeast: Ge[Expr, Expr], AtMost: Le[Expr, Expr],
	}[op](a, b)
}
