package sce

import . "pag/engine/ir"

const numFlags = 256

// The flags that the run-time library knows. Those from 2 to 10 are timers.
const (
	darkFlag         = 0
	carriedFlag      = 1  // how many objects are carried, not worn
	escapeFlag       = 11 // Superglús: the operand of the escapes in texts
	optionsFlag      = 12 // Superglús: bits for the parser and for characters
	scoreFlag        = 30
	turnsLowFlag     = 31
	turnsHighFlag    = 32
	verbFlag         = 33
	nounFlag         = 34
	adjectiveFlag    = 35
	adverbFlag       = 36
	maxCarriedFlag   = 37
	locationFlag     = 38
	modeFlag         = 40
	promptFlag       = 42
	prepositionFlag  = 43
	noun2Flag        = 44
	adjective2Flag   = 45
	itNounFlag       = 46 // what a pronoun stands for
	itAdjectiveFlag  = 47
	timeoutFlag      = 48 // seconds
	timeoutModeFlag  = 49
	doallFlag        = 50 // classic: the place that DOALL scans
	objectFlag       = 51 // the current object
	maxWeightFlag    = 52
	listFlag         = 53
	objectPlaceFlag  = 54
	objectWeightFlag = 55
	traitsFlag       = 56 // of the current object; classic: container; Superglús: attributes 0 to 31
	traits2Flag      = 57 // classic: wearable; Superglús: attributes 32 to 63
)

// commandFlags has the flag for each slot of a command.
var commandFlags = [NumSlots]int{
	VerbSlot: verbFlag, NounSlot: nounFlag, AdjectiveSlot: adjectiveFlag, AdverbSlot: adverbFlag,
	PrepositionSlot: prepositionFlag, SecondNounSlot: noun2Flag, SecondAdjectiveSlot: adjective2Flag,
}

// The bits of modeFlag.
const (
	keepScreen = 1 << 0
	noPaging   = 1 << 1
)

// The bits of timeoutModeFlag.
const (
	timeoutUntilFirstKey = 1 << 0
	timeoutAtMore        = 1 << 1
	timeoutAtAnyKey      = 1 << 2
	timeoutKeepsTyped    = 1 << 5
	timeoutHadText       = 1 << 6
	timedOut             = 1 << 7
)

// The bits of listFlag.
const (
	listsAreSentences = 1 << 6
	listHadObjects    = 1 << 7
)

// The bits of optionsFlag.
const (
	suffixesOn           = 1 << 0
	unknownAfterVerb     = 1 << 1
	prepositionAfterNoun = 1 << 2
	charactersHidden     = 1 << 3
	windowResized        = 1 << 4
)

// The ranges of word values.
const (
	firstNonMovement = 14 // lower verbs are directions
	firstCommonNoun  = 50 // lower nouns are proper names, which no pronoun stands for
)

// maxByte is the most that a classic flag holds.
const maxByte = 255

// flagUses says what the shared part of the library does with each flag.
func flagUses() (uses [numFlags]FlagUse) {
	for use, flags := range map[FlagUse][]int{
		SystemFlag:  {darkFlag, carriedFlag, maxCarriedFlag, locationFlag, maxWeightFlag},
		TimerFlag:   {2, 3, 4, 5, 6, 7, 8, 9, 10},
		CounterFlag: {turnsLowFlag, turnsHighFlag},
		PhraseFlag:  append(commandFlags[:], objectFlag, objectPlaceFlag, objectWeightFlag, traitsFlag, traits2Flag),
		PronounFlag: {itNounFlag, itAdjectiveFlag},
		DisplayFlag: {modeFlag, promptFlag, timeoutFlag, timeoutModeFlag, listFlag},
	} {
		for _, flag := range flags {
			uses[flag] = use
		}
	}
	return uses
}

func setBits[M Value](cell Expr, mask M) Stmt   { return Set(cell, BitOr(cell, mask)) }
func clearBits[M Value](cell Expr, mask M) Stmt { return Set(cell, withoutBits(cell, E(mask))) }

func withoutBits(value, mask Expr) Expr { return BitAnd(value, BitXor(mask, -1)) }

// within tests that a value is from 0 up to, but not including, limit.
func within(value Expr, limit int) Expr { return And(Ge(value, 0), Lt(value, limit)) }
