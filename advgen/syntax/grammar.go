// Package syntax parses advgen source.
//
// The participle grammar describes single statements. [Parse] follows the section keywords and gives each statement
// to the grammar rule of its section, so a fault in one statement never hides a fault in the next. The grammar needs
// no lookahead, and so it stops at the very token that cannot be right. To say what should have been there, the
// parser puts other tokens in that place and sees which of them the grammar accepts.
//
// A statement with the same shape as one before it is not parsed again (shapes.go).
//
// Nothing here knows what a name refers to.
package syntax

import (
	"cmp"
	"strings"
)

// File is the statements of a source file, each kind in the order written.
type File struct {
	Specials     []*Special
	Nouns, Verbs []*Group
	Variables    []Token
	Rooms        []*Room
	Items        []*Item
	Messages     []*Message
	Daemons      []*Daemon
	Rules        []*Rule
	// Doubtful holds, in upper case, the names that a faulty statement may have been meant to declare. To report
	// their uses would be to report that fault again.
	Doubtful map[string]bool
	// Truncated says that the rest of the file was not read, so that any name may be declared there.
	Truncated bool
}

// Special is a setting of the whole game. Its first token is its keyword.
type Special struct {
	Tokens   []Token
	Named    string `parser:"( @('Hellroom' | 'Startroom' | 'Treasury' | 'Lamp') Name"`
	Numbered string `parser:"| @('Wordsize' | 'Inventorysize' | 'Lamplife' | 'Lampwarn') Number"`
	Verbs    string `parser:"| @('Goverb' | 'Getverb' | 'Dropverb') Name ('=' Name)*"`
	Other    string `parser:"| @'Directions' Name Name Name Name Name Name | @'Greeting' String ) ';'"`
}

// Group is words that mean the same.
type Group struct {
	Words []Word `parser:"@@ ('=' @@)*"`
}

// Word is one name of a list.
type Word struct {
	Name Token `parser:"@Name"`
}

type groupList struct {
	Groups []*Group `parser:"@@* ';'"`
}

type variableList struct {
	Variables []Word `parser:"@@* ';'"`
}

// Room declares a room.
type Room struct {
	Name        Token   `parser:"@Name"`
	Dark        bool    `parser:"@'Dark'?"`
	Exits       []*Exit `parser:"('(' @@+ ')')?"`
	Description Token   `parser:"@String ';'"`
}

// Exit is a way out of a room.
type Exit struct {
	Label Token `parser:"@Name ':'"`
	To    Token `parser:"@Name"`
}

// Item declares an item.
type Item struct {
	Name        Token `parser:"@Name"`
	Noun        Token `parser:"('=' @Name)?"`
	Room        Token `parser:"('@' @Name)?"`
	Description Token `parser:"@String ';'"`
}

// Message names a text.
type Message struct {
	Name Token `parser:"@Name"`
	Text Token `parser:"@String ';'"`
}

// Daemon is a rule that is tried before every command.
type Daemon struct {
	Tokens     []Token
	Percentage Token `parser:"(@Number '%')?"`
	Body
	End Token `parser:"@';'"`
}

// Rule is the words of a command, and the alternatives that answer it. Words that could not be read are unset.
type Rule struct {
	Words
	Alternatives []*Alternative
}

// Words is the one or two words that start a rule.
type Words struct {
	First  Token `parser:"@(Name | '*')"`
	Second Token `parser:"@(Name | '*')? ':'"`
}

// Alternative is one body of a rule.
type Alternative struct {
	Tokens []Token
	Body
	End Token `parser:"@('|' | ';')"`
}

// Body is what must hold, and what happens then.
type Body struct {
	Conditions []Condition `parser:"(@@ ('&' @@)*)?"`
	Actions    []Action    `parser:"('=>' (@@ (',' @@)*)?)?"`
}

type goal struct {
	Conditions []Condition `parser:"@@ ('&' @@)*"`
	End        bool        `parser:"@';'? EOF"`
}

// Condition is a test, with the marks around it. They are a flat list, so no depth of brackets can exhaust the stack.
type Condition struct {
	Tokens     []Token
	Opening    []string `parser:"@('!' | '(')*"`
	Comparison string   `parser:"( Name (@('==' | '>') Number)?"`
	Call       string   `parser:"| @('Carrying' | 'Sameroom' | 'Nearto' | 'Inlimbo' | 'Inroom') '(' Name ')'"`
	Location   string   `parser:"| @'Location' '(' Name ')' @'==' Name"`
	Keyword    string   `parser:"| @('Emptyhanded' | 'Isdark') )"`
	Closing    []string `parser:"@')'*"`
}

// Action is one thing that a rule does.
type Action struct {
	Tokens   []Token
	Say      string `parser:"  String | @'Say' (Name | String)"`
	Infix    string `parser:"| Name (@('=' | '+=') Number | @'<->' Name)?"`
	Prefix   string `parser:"| @('++' | '--') Name"`
	Call     string `parser:"| @('Print' | 'Moveto' | 'Get' | 'Drop' | 'Fetch' | 'Zap') '(' Name ')'"`
	Location string `parser:"| @'Location' '(' Name ')' @'=' Name"`
	Keyword  string `parser:"| @('Win' | 'Die' | 'Quit' | 'Inventory' | 'Darken' | 'Lighten' | 'Refill' | 'Score')"`
}

// Op returns the condition's keyword and operator, run together. It is empty for a bare variable.
func (c *Condition) Op() string { return cmp.Or(c.Comparison, c.Call, c.Location, c.Keyword) }

// Op returns the action's keyword and operator, run together. A bare message is a Say.
func (a *Action) Op() string { return cmp.Or(a.Infix, a.Prefix, a.Call, a.Location, a.Keyword, "Say") }

// Operands picks the names, numbers and strings out of the tokens of a special, a condition or an action.
func Operands(tokens []Token) []Token {
	operands := make([]Token, 0, 2)
	for _, token := range tokens {
		if token.Type == Name || token.Type == Number || token.Type == String {
			operands = append(operands, token)
		}
	}
	return operands
}

// Spelling returns the tokens of a condition or an action on one line, with the usual spacing.
func Spelling(tokens []Token) string {
	var text strings.Builder
	for _, token := range tokens {
		switch token.Value {
		case "==", ">", "=", "+=", "<->":
			text.WriteString(" " + token.Value + " ")
		case "Say":
			text.WriteString("Say ")
		default:
			text.WriteString(token.Value)
		}
	}
	return text.String()
}
