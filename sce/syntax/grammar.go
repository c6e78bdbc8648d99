package syntax

import (
	"github.com/alecthomas/participle/v2/lexer"

	"pag/internal/lang"
)

// field is the place of one token in a statement. [statement.at] gives the token.
type field = lexer.Token

// wordNode is a word of /VOC:
//
//	LAMP 50 noun
type wordNode struct {
	Word  field `parser:"@(Word | Number)"`
	Value field `parser:"@Number"`
	Class field `parser:"@Word"`
}

// exitNode is an exit of /CON:
//
//	NORTH 3
type exitNode struct {
	Word field `parser:"@(Word | Number)"`
	To   field `parser:"@Number"`
}

// placementNode is how an object of /OBJ starts in both dialects.
type placementNode struct {
	Item   field `parser:"@Item"`
	Start  field `parser:"@(Number | Word | Null)"`
	Weight field `parser:"@Number"`
}

// namingNode is the words that name an object.
type namingNode struct {
	Noun      field `parser:"@(Word | Number | Null)"`
	Adjective field `parser:"@(Word | Number | Null)"`
}

// classicObjectNode is an object of a classic /OBJ:
//
//	/2 CARRIED 1 _ Y CLOAK RED
type classicObjectNode struct {
	Placement placementNode `parser:"@@"`
	Container field         `parser:"@(Word | Null)"`
	Wearable  field         `parser:"@(Word | Null)"`
	Naming    namingNode    `parser:"@@"`
}

// superglusObjectNode is an object of a Superglús /OBJ:
//
//	/2 CARRIED 1 CLOAK RED 01000000000000000000000000000000 00000000000000000000000000000000
type superglusObjectNode struct {
	Placement  placementNode `parser:"@@"`
	Naming     namingNode    `parser:"@@"`
	Attributes []field       `parser:"@(Bits Bits?)?"`
}

// headingNode opens an entry of a process:
//
//	GET _
type headingNode struct {
	Verb field `parser:"@(Word | Number | Null)"`
	Noun field `parser:"@(Word | Number | Null)"`
}

// condactNode is a condition or an action:
//
//	PLACE @51 HERE
type condactNode struct {
	Name     field         `parser:"@Word"`
	Operands []operandNode `parser:"@@*"`
}

// operandNode is one argument of a condact.
type operandNode struct {
	Indirect bool  `parser:"@At?"`
	Value    field `parser:"@(Number | Word | Null | String)"`
}

// grammar has a parser for each kind of statement.
type grammar struct {
	word            production[wordNode]
	exit            production[exitNode]
	classicObject   production[classicObjectNode]
	superglusObject production[superglusObjectNode]
	heading         production[headingNode]
	condact         production[condactNode]
}

// newGrammar gives each production the words for its tokens, in order, for when one is wrong.
func newGrammar() (g grammar) {
	g.word.expects = []lang.Text{aWord, aWordValue, aWordClass}
	g.exit.expects = []lang.Text{aDirection, aLocation}
	g.classicObject.expects = []lang.Text{anItem, aStart, aWeight, aContainerMark, aWearableMark, aNoun, anAdjective}
	g.superglusObject.expects = []lang.Text{anItem, aStart, aWeight, aNoun, anAdjective, someBits, someBits}
	g.heading.expects = []lang.Text{aVerb, aNoun}
	return g
}
