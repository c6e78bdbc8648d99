// Package glue is the host of an exported game: all that stands between the IR's node kinds and Glk.
//
// It is written as IR routines, like a dialect's library, and package vm compiles the two alike. Where the IR has no
// word for something (a Glk call, a byte of memory), the glue calls a [Native] routine, which the compiler turns into
// one instruction. [Glue.Lower] gives the compiler the glue's version of each node that needs a host.
//
// A routine is built when it is first wanted, and a variable gets its place when it is first compiled, so a story holds
// only the glue that its game uses. The glue's own variables start as zeros.
package glue

import (
	"cmp"

	. "pag/engine/ir"
	"pag/internal/lang"
	"pag/vm/asm"
)

// Options are the settings that an exported game is played with.
type Options struct {
	// Seed seeds the dice if Seeded is set. Otherwise the interpreter chooses a seed each time the story starts.
	Seed   int32
	Seeded bool
	Dice   DiceMode
	// Name is the player's name.
	Name string
	// Language is that of the few things that the story says itself, such as its answer to /undo.
	Language lang.Language
}

// Native is what a routine with no body stands for. Just one field is set.
type Native struct {
	// Op is an instruction. The arguments are its operands, and a function's result is a further one. For asm.Glk the
	// first argument is the selector, and the rest go on the stack.
	Op asm.Op
	// Address and AddressOf make the routine a constant: the address of some data, or of a routine.
	Address   asm.Label
	AddressOf *Routine
}

// Glue is the host of one game.
type Glue struct {
	game    *Game
	program *asm.Program
	options Options

	// own holds the glue's arrays and routines, apart from the game's.
	own      Game
	routines map[string]*Routine
	natives  map[*Routine]Native

	memory   memory
	history  history
	budget   budget
	screen   screen
	keyboard keyboard
	clock    clock
	files    files
	pictures pictures
	sound    sound
}

// New returns the host of a game, and lays out the game's state in the program.
func New(game *Game, program *asm.Program, options Options) *Glue {
	g := &Glue{
		game: game, program: program, options: options,
		routines: map[string]*Routine{}, natives: map[*Routine]Native{},
	}
	g.layOutState()
	g.budget, g.screen, g.keyboard, g.clock = g.newBudget(), g.newScreen(), g.newKeyboard(), g.newClock()
	g.files, g.pictures, g.sound = g.newFiles(), g.newPictures(), g.newSound()
	return g
}

// Boot returns the procedure that opens the window and begins the game.
func (g *Glue) Boot() *Routine {
	return g.procedure("boot", func(*Routine) Stmt {
		return Seq(
			g.openScreen(), g.probeKeyboard(), g.probeClock(), g.probePictures(), g.probeSound(),
			g.startHistory(), g.begin())
	}).Routine
}

// begin starts the game on fresh arrays.
func (g *Glue) begin() Stmt {
	return g.procedure("begin", func(*Routine) Stmt {
		seed, dice := E(g.options.Seed), &g.game.Dice
		if !g.options.Seeded {
			seed = g.freshSeed()
		}
		return Seq(
			g.initialiseState(),
			Set(dice.Seed, seed), Set(dice.Mode, int32(g.options.Dice)), dice.Shake(),
			g.renewBudget(),
			Unwind(g.game.Entries.Start))
	})
}

// Lower returns what a node becomes in a story, if its kind is one that needs the host. Otherwise it returns nil.
func (g *Glue) Lower(n *Node) *Node {
	arg := func(i int) Expr { return Expr{Node: n.Args[i]} }
	switch n.Kind {
	case KindSpan:
		return g.span(uint8(n.Value), arg(0), arg(1)).Node
	case KindLookup:
		return g.lookup(arg(0), arg(1)).Node
	case KindAsk:
		return g.ask(Question(n.Value), arg(0), arg(1)).Node
	case KindCopy:
		return g.copyCells(n.Args[0].Array, n.Args[1].Array, arg(2)).Node
	case KindReset:
		return g.reset(n.Array).Node
	case KindAwait:
		return g.await(arg(0), arg(1)).Node
	case KindHalt:
		return g.halt().Node
	case KindPrintName:
		return Print(g.options.Name).Node
	case KindView:
		return g.view(arg(0), Stmt{Node: n.Args[1]}).Node
	case KindNotify:
		return g.notify(EventKind(n.Value), arg(0), arg(1), arg(2)).Node
	default:
		return nil
	}
}

func (g *Glue) ask(question Question, a, b Expr) Expr {
	switch question {
	case AskReply:
		return g.reply(a)
	case AskAnyKey:
		return g.anyKey(a, b)
	case AskKey:
		return g.key(a, b)
	case AskSave:
		return g.save(ResumeLoaded)
	case AskLoad:
		return g.loadWorld()
	case AskTranscript:
		return g.startTranscript()
	case AskTranscribing:
		return Ne(g.files.transcript, 0)
	case AskPlaying:
		return g.isPlaying(a)
	case AskRoll:
		return E(0) // only the solver chooses rolls
	}
	panic("glue: unknown question")
}

func (g *Glue) notify(kind EventKind, a, b, c Expr) Stmt {
	switch kind {
	case EventClear:
		return g.clear()
	case EventStyle:
		return g.setStyle(a)
	case EventPause:
		return g.unlessLooking(g.pause(a))
	case EventPicture:
		return g.showPicture(a)
	case EventPictureAt:
		return g.overlayPicture(a, b, c)
	case EventTextPicture:
		return g.textPicture(a, b)
	case EventGraphics:
		return g.switchPictures(a)
	case EventStretch:
		return Seq(Set(g.pictures.stretched, a), g.redraw())
	case EventSplit:
		return g.split(a)
	case EventPaper:
		return Seq(Set(g.pictures.paper, a), g.redraw())
	case EventPlay:
		return g.play(a, b, c)
	case EventSilence:
		return g.silence(a)
	case EventVolume:
		return g.setVolume(a, b)
	case EventSound:
		return Set(g.sound.muted, Not(a))
	case EventEndTranscript:
		return g.unlessLooking(g.endTranscript())
	case EventBell, EventEnding, EventNewGame:
		return discard(a) // Glk has no bell, and the game says the rest itself
	default:
		panic("glue: unknown event")
	}
}

// Owns reports whether a routine is part of the glue, whose loops need no limit.
func (g *Glue) Owns(routine *Routine) bool { return g.routines[routine.Name] == routine }

// Native returns what a routine stands for, if it has no body.
func (g *Glue) Native(routine *Routine) (Native, bool) {
	native, ok := g.natives[routine]
	return native, ok
}

// procedure is a call of one of the glue's procedures, which define builds if this is the first. The locals that
// define names first are the parameters.
func (g *Glue) procedure(name string, define func(*Routine) Stmt, args ...Expr) Stmt {
	return Call(g.routine(name, false, len(args), define), args...)
}

// function is like procedure, for a function.
func (g *Glue) function(name string, define func(*Routine) Stmt, args ...Expr) Expr {
	return Apply(g.routine(name, true, len(args), define), args...)
}

func (g *Glue) routine(name string, isFunction bool, params int, define func(*Routine) Stmt) *Routine {
	name = "glue " + name
	if g.routines[name] == nil {
		routine := &Routine{Name: name, IsFunction: isFunction, Params: params}
		g.routines[name] = routine
		routine.Define(define(routine))
	}
	return g.routines[name]
}

func (g *Glue) native(native Native, isFunction bool) *Routine {
	routine := &Routine{IsFunction: isFunction}
	g.natives[routine] = native
	return routine
}

// discard evaluates an expression for its effects alone.
func discard(value Expr) Stmt { return If(value) }

// perform is an instruction that stores nothing.
func (g *Glue) perform(op asm.Op, operands ...Expr) Stmt {
	return Call(g.native(Native{Op: op}, false), operands...)
}

// compute is what an instruction stores.
func (g *Glue) compute(op asm.Op, operands ...Expr) Expr {
	return Apply(g.native(Native{Op: op}, true), operands...)
}

// address is the address of some data.
func (g *Glue) address(label asm.Label) Expr { return Apply(g.native(Native{Address: label}, true)) }

// variable adds a cell of the glue's own.
func (g *Glue) variable(name string) Expr { return g.own.NewCell(name, Scratch, 0) }

// array adds an array of the glue's own.
func (g *Glue) array(name string, length int) *Array {
	return g.own.NewArray(name, Scratch, make([]int32, length))
}

// say prints one of the story's own messages on a line of its own.
func (g *Glue) say(message lang.Translatable) Stmt {
	return Print(message.In(g.options.Language) + "\n")
}

// entry returns one of the game's entries, or its Prompt if it lacks that one.
func (g *Glue) entry(routine *Routine) *Routine { return cmp.Or(routine, g.game.Entries.Prompt) }
