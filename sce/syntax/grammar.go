package syntax

import (
	"github.com/alecthomas/participle/v2/lexer"

	"pag/internal/lang"
)

// This file is the syntax of both dialects. A game is nine kinds of section, each opened by its mark:
//
//	/CTL                 controlNode; in Superglús an optional _, and then lines such as $BOLD_3=On
//	/VOC                 wordNode*
//	/STX /MTX /OTX /LTX  ( Item, and free text up to the next line that starts with a slash )*
//	/CON                 ( Item exitNode* )*
//	/OBJ                 classicObjectNode* or superglusObjectNode*
//	/PRO                 classicProcessNode or superglusProcessNode, and then ( headingNode condact+ )*
//
// A condact is a Word, and then the numberNode, placeNode, wordArgumentNode or textNode that its [Signature] asks for
// as each argument.
//
// In a classic game each statement ends with its line, and only a heading shares one, with its first condact. In
// Superglús a statement ends where its rule does, so it may share a line or run on to the next. In both, an entry is
// told from a condact by its column: see entries.go.
//
// The tokens are those of [tokenKind]. A quoted keyword matches in any letter case, and in a classic game only its
// first seven letters count.

// field is the place of one token in a statement. [statement.at] gives the token.
type field = lexer.Token

// controlNode is a classic /CTL: a CP/M drive, which is ignored, and the character that is Null from then on.
//
//	A
//	_
type controlNode struct {
	Null field `parser:"('A'|'B'|'C'|'D'|'E'|'F'|'G'|'H'|'I'|'J'|'K'|'L'|'M'|'N'|'O'|'P')? @(Null | Word)"`
}

// wordNode is a word of /VOC:
//
//	LAMP 50 noun
type wordNode struct {
	Word  field  `parser:"@(Word | Number)"`
	Value field  `parser:"@Number"`
	Class string `parser:"@('verb'|'noun'|'adjective'|'adverb'|'preposition'|'pronoun'|'conjunction'|'conjugation')"`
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
	Start  field `parser:"Item @(Number | Null | 'WORN' | 'CARRIED')"`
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
	Container field         `parser:"@('Y' | Null)"`
	Wearable  field         `parser:"@('Y' | Null)"`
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

// classicProcessNode follows the mark /PRO in a classic game. The rest of its line is ignored.
//
//	/PRO 3
type classicProcessNode struct {
	Number field `parser:"@Number"`
}

// superglusProcessNode follows the mark /PRO in Superglús:
//
//	/PRO INTERRUPT 3
type superglusProcessNode struct {
	Interrupt bool  `parser:"@'INTERRUPT'?"`
	Number    field `parser:"@Number"`
}

// headingNode opens an entry of a process:
//
//	GET _
type headingNode struct {
	Verb field `parser:"@(Word | Number | Null)"`
	Noun field `parser:"@(Word | Number | Null)"`
}

// numberNode is an argument that is a value, a flag, an object, a location, a message or a process. Like the two that
// follow, it may be indirect, though only Superglús has a meaning for that.
//
//	12
//	@51
type numberNode struct {
	Value field `parser:"At? @Number"`
}

// placeNode is an argument that is a location, or one of the places that are not:
//
//	CARRIED
type placeNode struct {
	Value field `parser:"At @Number | @(Number | Null | 'WORN' | 'CARRIED' | 'HERE')"`
}

// wordArgumentNode is an argument that is a word of the vocabulary, or none:
//
//	LAMP
type wordArgumentNode struct {
	Value field `parser:"At @Number | @(Word | Number | Null)"`
}

// textNode is an argument that is a text:
//
//	"Hello."
type textNode struct {
	Value field `parser:"@String"`
}

// argumentNode is what the four kinds of argument have in common.
type argumentNode struct{ Value field }

// grammar has a production for each kind of statement.
type grammar struct {
	control          production[controlNode]
	word             production[wordNode]
	exit             production[exitNode]
	classicObject    production[classicObjectNode]
	superglusObject  production[superglusObjectNode]
	classicProcess   production[classicProcessNode]
	superglusProcess production[superglusProcessNode]
	heading          production[headingNode]
	number           production[numberNode]
	place            production[placeNode]
	wordArgument     production[wordArgumentNode]
	text             production[textNode]
}

// newGrammar gives the productions the words for their tokens, in order, for when one is wrong. Those for an argument
// come from its [Param].
func newGrammar() (g grammar) {
	g.control.expects, g.control.spansLines = []lang.Text{aNullCharacter, aNullCharacter}, true
	g.word.expects = []lang.Text{aWord, aWordValue, aWordClass}
	g.exit.expects = []lang.Text{aDirection, aLocation}
	g.classicObject.expects = []lang.Text{anItem, aStart, aWeight, aContainerMark, aWearableMark, aNoun, anAdjective}
	g.superglusObject.expects = []lang.Text{anItem, aStart, aWeight, aNoun, anAdjective}
	g.classicProcess.expects = []lang.Text{aProcess}
	g.superglusProcess.expects = []lang.Text{aProcess, aProcess}
	g.heading.expects = []lang.Text{aVerb, aNoun}
	return g
}
