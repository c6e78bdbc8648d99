package ir

// WaitMode is a set of bits that say how a wait for a line or a key behaves.
type WaitMode int32

// The wait modes.
const (
	// WaitTicks ends the wait every TickMillis, so that the game can run its interrupt table.
	WaitTicks WaitMode = 1 << iota
	// WaitResumed continues the wait that a tick ended: its clock runs on, and what was typed stays.
	WaitResumed
	// WaitRestartsAtKey starts the clock again at each key.
	WaitRestartsAtKey
	// WaitUntilFirstKey stops the clock for good at the first key.
	WaitUntilFirstKey
	// WaitKeepsTyped offers what was typed before a timeout again at the next prompt.
	WaitKeepsTyped
)

// TickMillis is the time between two ticks.
const TickMillis = 40

// Await abandons every running routine and table, and waits at the prompt for a command. The host goes on with the
// Line, Timeout or Tick entry. If seconds is above 0 the wait may time out.
func Await[S, M Value](seconds S, mode M) Stmt {
	return Stmt{node(KindAwait, E(seconds).Node, E(mode).Node)}
}

// Question is something that a game asks its host in the middle of a turn.
type Question int32

// The questions, with what their operands a and b mean and what they give.
const (
	// AskReply reads a line, and gives its first character, folded, or 0 if it has none. If a is not 0, leading
	// blanks are skipped. If b is not 0, a reply that starts with that character ends the program. The command line is
	// left alone.
	AskReply Question = iota
	// AskAnyKey waits for a key, and gives 1, KeyTimeout or KeyTick. a is the seconds, and b the WaitMode. A host that
	// reads lines ends the line of output instead, and gives 1.
	AskAnyKey
	// AskKey is the same, but gives the key: its Latin-1 code, '?' outside Latin-1, or Glk's code for a special key.
	// A host that reads lines takes the first character of one, or KeyEnter.
	AskKey
	// AskSave reads a file name and saves the World there. It gives a FileStatus.
	AskSave
	// AskLoad reads a file name and restores the World from it. It gives a FileStatus, and changes nothing unless that
	// is FileOK.
	AskLoad
	// AskTranscript reads a file name and starts copying the game's text to it. It gives a FileStatus.
	AskTranscript
	// AskTranscribing gives 1 if a transcript is open, and otherwise 0.
	AskTranscribing
	// AskPlaying gives 1 if sound channel a is playing, and otherwise 0.
	AskPlaying
	// AskRoll gives a roll of 0 to a-1, in [DiceAsked] mode. If b is above 0, all that matters is whether the roll is
	// below b.
	AskRoll
)

// What a wait for a key gives, other than a character.
const (
	KeyTimeout = 0
	KeyEnter   = -6
	KeyTick    = -1000
)

// FileStatus is how a question about a file turned out.
type FileStatus = int32

// The file statuses.
const (
	FileOK      FileStatus = iota
	FileNoName             // the name was empty, or the player cancelled
	FileBadName            // the name cannot be a file's
	FileMissing            // there is no such file to read
	FileFailed             // it cannot be written
	FileForeign            // it is damaged, or not a saved game that fits
)

// Ask is the host's answer to a question.
func Ask[A, B Value](question Question, a A, b B) Expr {
	return Expr{&Node{Kind: KindAsk, Value: int32(question), Args: []*Node{E(a).Node, E(b).Node}}}
}

// EventKind is something that a game tells its host. A host passes over what it cannot present.
type EventKind int32

// The events, with what their operands a, b and c mean. Pictures and sounds start switched on.
const (
	EventClear         EventKind = iota // clear the text
	EventStyle                          // later text has style a: 0 to NumStyles-1, and any other is 0
	EventPause                          // wait a milliseconds
	EventBell                           // ring the bell
	EventPicture                        // show picture a in the picture area, or close that if there is no such picture
	EventPictureAt                      // draw picture a over the current one, at its coordinates b and c
	EventTextPicture                    // put picture a in the text, with Glk alignment b
	EventGraphics                       // switch pictures on; or off, closing the area, if a is 0
	EventStretch                        // pictures fill the area whatever their proportions, unless a is 0
	EventSplit                          // the picture area takes a percent of the screen
	EventPaper                          // the picture area's background is colour a, as 0xRRGGBB
	EventPlay                           // play sound a on channel b, c times, or for ever if c is 0; none just stops it
	EventSilence                        // stop channel a
	EventVolume                         // channel a has volume b, where 65536 is full
	EventSound                          // let sounds start; or prevent that, if a is 0
	EventEndTranscript                  // close the transcript, if any
	EventEnding                         // the story has ended with Outcome a; the game may offer to start again
	EventNewGame                        // the story starts, or starts again
	NumEventKinds
)

// Sound channels are 0 to NumChannels-1. A host ignores any other.
const (
	MusicChannel = 0
	NumChannels  = 17
)

// Outcome is how a story ended.
type Outcome = int32

// The outcomes.
const (
	Ended Outcome = iota // the dialect does not say whether well or badly
	Won
	Lost
	GaveUp // the player asked to stop
)

// Notify tells the host of an event. It takes up to three operands; the rest are 0.
func Notify(kind EventKind, operands ...Expr) Stmt {
	zero := constant(0).Node
	n := &Node{Kind: KindNotify, Value: int32(kind), Args: []*Node{zero, zero, zero}}
	for i, operand := range operands {
		n.Args[i] = operand.Node
	}
	return Stmt{n}
}
