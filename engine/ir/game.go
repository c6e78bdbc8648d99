package ir

import "pag/internal/source"

// Game is a whole game. Once its front end returns it, nothing changes it.
type Game struct {
	// Dialect names the source language. It is part of the game's identity and is shown to users; no back end
	// branches on it.
	Dialect string
	// File is the main source file.
	File *source.File

	Rooms    []Room
	Objects  []Object
	Flags    []Flag
	Words    []Word
	Messages []Message
	Tables   []*Table
	Places   Places
	// StartRoom is where the player starts. Treasury is where treasures score, or None.
	StartRoom, Treasury int32
	// Verbs are the verbs that the run-time library obeys with no rule.
	Verbs LibraryVerbs
	// LibraryEffects are what the run-time library does unasked, as far as tools need to know: the rooms that it can
	// move the player to other than by an exit, and the flags and messages that it reads and writes.
	LibraryEffects []Effect
	// AcceptsEarlierPart says that the game also loads the save of any game with as many objects: it uses RESET.
	AcceptsEarlierPart bool
	Presentation       Presentation

	Arrays   []*Array
	Routines []*Routine
	Entries  Entries
	Lexicon  Lexicon
	Dice     Dice
	State    State
}

// NewGame returns a game that has only what every game has: the input line and the dice.
func NewGame(dialect string, file *source.File) *Game {
	g := &Game{Dialect: dialect, File: file, Treasury: None, Verbs: LibraryVerbs{None, None, None}}
	g.Lexicon.Line = g.NewArray("line", Scratch, make([]int32, MaxLine))
	g.Lexicon.Length = g.NewCell("lineLength", Scratch, 0)
	g.Dice = newDice(g)
	return g
}

// None is the number of no room, object, word or place.
const None = -1 << 31

// LibraryVerbs are the values of the verbs that follow an exit, and that take and drop a Portable object. One that the
// library lacks is None.
type LibraryVerbs struct{ Go, Take, Drop int32 }

// Entries are the procedures that a host starts. None has parameters. All but Look end in Await or Halt.
type Entries struct {
	// Start begins the game, on fresh arrays.
	Start *Routine
	// Line obeys the line that the player typed at the prompt.
	Line *Routine
	// Timeout and Tick follow a wait that ended so. They are nil if the game never asks for that.
	Timeout, Tick *Routine
	// Prompt shows the room view, if the dialect has one, and the current prompt again, and waits. It changes no World
	// or Play cell. Hosts run it after a slash command and after restoring a state. It does not force the view: a host
	// that wants it repeated, as after an undo, sees to that itself.
	Prompt *Routine
	// Loaded goes on after the host has restored a World, as the game's own LOAD would. It forces the view.
	Loaded *Routine
	// Look describes the player's surroundings. The host stops it at its end or at its first Await or Halt, and puts
	// the state back, so it costs no turn. In a dialect that has a view, it shows that.
	Look *Routine
}

// State says where the things that tools show and search are kept.
type State struct {
	// Flags has a cell for each of the game's Flags, and Places one for each of its Objects.
	Flags, Places *Array
	// WideFlags says that a flag may hold any int32. Otherwise it holds 0 to 255.
	WideFlags bool
	// CarriedCount, if set, is a cell that follows how many objects are carried. Whatever moves one must keep it.
	CarriedCount Expr
	// Player is the cell that holds the player's room.
	Player Expr
	// Dark is the flag that rules set to make darkness. It is unset in a dialect whose rooms are dark by declaration.
	Dark Expr
	// Command has the cell for each slot of the last command. One that the dialect lacks is unset.
	Command [NumSlots]Expr
	// Pronoun is a cell outside Flags that keeps what a pronoun would mean, and that no rule can read. It may be unset.
	Pronoun Expr
	// Prompt is a cell outside Flags that keeps which prompt is showing, and that no rule can read. It may be unset.
	Prompt Expr
	// NoWord is what an empty slot holds.
	NoWord int32
	// Score is a pure expression for the player's score, or unset.
	Score Expr
	// Unpaged is a cell-and-constant expression that holds while the game wants no pause after each screenful, and
	// PageSeconds one for how long that pause lasts, 0 being until a key. Either may be unset.
	Unpaged, PageSeconds Expr
}

// Places are the values of an object's place that are not rooms. One that the dialect lacks is None.
type Places struct {
	Carried, Worn, Nowhere int32
	// Here is the operand that stands for the player's room.
	Here int32
}

// IsHeld reports whether an object at a place is carried or worn.
func (p Places) IsHeld(place int32) bool { return place == p.Carried || place == p.Worn }

// Room is a location.
type Room struct {
	// Name is the author's name for it, if it has one. Text is its description, as near as can be told before play.
	Name, Text string
	Pos        source.Pos
	Exits      []Exit
	// Dark says that the room is dark by declaration. A dialect where rules make darkness leaves it unset.
	Dark bool
	// Supplied says that the dialect made the room, not the author: advgen's Limbo.
	Supplied bool
}

// Exit is a way out of a room at the start of the game.
type Exit struct {
	// Direction is the value of the word that takes it, and Word a spelling that the player can type for it.
	Direction int32
	Word      string
	// Compass is set where the dialect knows it. Otherwise only the words tell.
	Compass Compass
	To      int32
	Pos     source.Pos
}

// Compass is a direction on a map.
type Compass uint8

// The directions.
const (
	NoCompass Compass = iota
	North
	South
	East
	West
	Up
	Down
	NorthEast
	NorthWest
	SouthEast
	SouthWest
)

// Object is a thing, or an advgen item.
type Object struct {
	Name, Text string
	Pos        source.Pos
	// Start is a room or one of the game's Places.
	Start int32
	// Noun and Adjective are word values, or None.
	Noun, Adjective int32
	// Container says that the room with this object's number is its inside.
	Container                 bool
	Wearable, Treasure, Light bool
	// Portable says that the run-time library itself takes and drops the object, with no rule.
	Portable bool
}

// Flag is a flag, or an advgen variable.
type Flag struct {
	Name string
	Pos  source.Pos
	Use  FlagUse
}

// FlagUse says what the run-time library does with a flag.
type FlagUse uint8

// The uses.
const (
	AuthorFlag  FlagUse = iota // nothing
	SystemFlag                 // it reads or writes it, in ways that last and matter
	TimerFlag                  // it counts it down to 0, and nothing else
	CounterFlag                // it counts turns in it, and only ever prints it
	PhraseFlag                 // it writes it for each command or reference to an object, before it reads it
	PronounFlag                // it keeps in it what a pronoun, or a left-out verb, would mean
	DisplayFlag                // it changes only how text is shown, or when input times out
)

// Message is a text that rules print by number.
type Message struct {
	Number     int32
	Name, Text string
	Pos        source.Pos
	System     bool
	// Inline says that the text was written in the rule that prints it.
	Inline bool
}
