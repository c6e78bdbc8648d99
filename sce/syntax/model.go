package syntax

import (
	"pag/engine/ir"
	"pag/internal/source"
)

// Dialect is one of the two languages that a .sce file can be in.
type Dialect uint8

// The dialects.
const (
	Classic Dialect = iota // PAW and Paguaglús
	Superglus
)

// The places that are not locations, and the value of "no word".
const (
	NotCreated = 252
	Worn       = 253
	Carried    = 254
	Here       = 255
	NoWord     = 255
)

// The attributes that the run-time knows. A classic object has them too: its container and wearable fields, and light
// for object 0.
const (
	Light = iota
	Wearable
	Container
	Character
)

// Escapes are the characters that mean something in a Superglús text.
const Escapes = `_#*|@^\`

// Game is a source file with every name resolved and every number checked.
type Game struct {
	Dialect Dialect
	File    *source.File
	// Null is the character that stands for "any word" in entries and, in classic texts, for an object's name.
	Null rune
	// Words have a different key each.
	Words []ir.Word
	// SystemMessages and Messages are in order of number. In Superglús the numbers may have gaps.
	SystemMessages, Messages []Text
	Objects                  []Object
	Locations                []Location
	// Processes is indexed by number, and has at least three.
	Processes []Process
	// FlagNames holds the flags that txtPAWS named.
	FlagNames map[int32]ir.Flag
	// Presentation has the /CTL settings and the media files. Its More is left to the lowering.
	Presentation ir.Presentation
}

// Text is a numbered text.
type Text struct {
	Number int32
	// Name is its txtPAWS name, if it has one.
	Name string
	// Content has its lines joined, and its control characters removed. In Superglús ¬ and \n are already replaced;
	// every other escape and placeholder is as written.
	Content string
	Pos     source.Pos
}

// Object is an object's text and its line of /OBJ.
type Object struct {
	Text
	// Definition is the place of its line in /OBJ.
	Definition    source.Pos
	Start, Weight int32
	// Noun and Adjective are word values, or NoWord.
	Noun, Adjective int32
	// Attributes has attribute n in bit n.
	Attributes uint64
}

// Location is a location's text and its exits, at most one for each direction.
type Location struct {
	Text
	Exits []ir.Exit
}

// Process is a table of entries.
type Process struct {
	// Pos is unset for one that the source leaves out.
	Pos source.Pos
	// Name is the txtPAWS name in its header, if that has one.
	Name      string
	Interrupt bool
	Entries   []Entry
}

// Entry is a verb, a noun and the condacts that follow them.
type Entry struct {
	Pos source.Pos
	// Verb and Noun are word values, or ir.AnyWord. Words is both, as written.
	Verb, Noun int32
	Words      string
	Condacts   []Condact
}

// Condact is a condact with all its arguments, those that were left out included.
type Condact struct {
	Signature *Signature
	Pos       source.Pos
	Operands  []ir.Operand
	// Spelling is the condact as written, with the author's txtPAWS names.
	Spelling string
}

// Signature is what the resolver must know of a condact.
type Signature struct {
	Name   string
	Params []Param
	// Index is the caller's own: it finds its row again by it.
	Index int
}

// Param is the kind of one argument.
type Param uint8

// The kinds of argument. What each accepts depends on the dialect.
const (
	FlagParam Param = iota
	ValueParam
	PercentParam
	ObjectParam
	LocationParam
	PlaceParam // a location, or one of the places that are not
	MessageParam
	SystemMessageParam
	ProcessParam
	VerbParam
	NounParam
	AdjectiveParam
	AdverbParam
	PrepositionParam
	TextParam
)

// Signatures gives the condacts of a dialect.
type Signatures func(Dialect) []Signature
