package sce

import (
	"strings"

	. "pag/engine/ir"
	"pag/sce/syntax"
)

// dialect is what the shared part of the library needs from [classic] or [superglus].
type dialect interface {
	// begin is what a new game does, once the world is as it was at the start. It does not return.
	begin() Stmt
	// describe describes the location, and goes on with the turns. It does not return.
	describe() Stmt
	// obeyLine and timeOut go on from the prompt, with a line or without one. They do not return.
	obeyLine() Stmt
	timeOut() Stmt
	// waitMode says how the wait for a command behaves.
	waitMode() Expr
	// promptsAct reports whether printing a prompt might run a process.
	promptsAct() bool

	// desc is DESC. runProcess is PROCESS.
	desc() Stmt
	runProcess(number Expr) Stmt
	// inEntry adds to the body of an entry's first remaining condact what the dialect does around it.
	inEntry(body Stmt, remaining []syntax.Condact) Stmt

	// store writes a flag that a condact names. plus and minus are the arithmetic of flags.
	store(cell, value Expr) Stmt
	plus(a, b Expr) Expr
	minus(a, b Expr) Expr

	// text prints a message or a location's text, and then ending as it stands. plain is that text before play.
	text(content, ending string) Stmt
	plain(content string) string
	// These print an object: as a placeholder does, in a sentence, on a line of a list, and whole.
	name(obj Expr) Stmt
	nameInSentence(obj Expr) Stmt
	nameOnLine(obj Expr) Stmt
	wholeText(obj Expr) Stmt

	// weight is an object's weight with its contents. traits is what flags 56 and 57 say of it.
	weight(obj Expr) Expr
	traits(obj Expr) (Expr, Expr)
	// answersTo tests whether an object's adjective fits a typed one. outranks tests whether an object displaces a
	// lower-numbered one as the one that was named, given the ranks of their places.
	answersTo(own, typed Expr) Expr
	outranks(rank, best Expr) Expr
	// outOfReach comes before the refusal of an automatic action. obj is the one that was named, or noObject.
	outOfReach(obj Expr) Stmt
	// referring adds a reference to an object to the statement that moves it.
	referring(obj Expr, move Stmt) Stmt
	// These are the object actions whose checks differ.
	get(obj Expr) Stmt
	remove(obj Expr) Stmt
	putIn(obj, container Expr) Stmt
	takeOut(obj, container Expr) Stmt

	// save and load ask for a file and use it. askTranscript asks for one and starts a transcript.
	save() Stmt
	load() Stmt
	askTranscript() Stmt

	// annotate adds the dialect's own facts to the game's description.
	annotate(game *Game)
}

// library builds one game: its state, its routines and its tables.
type library struct {
	parsed  *syntax.Game
	rows    []row
	survey  survey
	game    *Game
	dialect dialect

	flags, places *Array
	// objects and words hold what is known of each object and of each key of the lexicon.
	objects objectArrays
	words   wordArrays
	// movedExits has, for each direction that rules can change, where it leads from each location.
	movedExits [numDirections]*Array
	// world lists the arrays that a saved game holds, and slot their copies for RAMSAVE.
	world, slot []*Array
	slotUsed    Expr

	here, verb, noun Expr
	// cursor is where the unread part of the line starts.
	cursor Expr
	// done is the done mark, looping says that a DOALL is on, and quitting that the player has agreed to QUIT.
	done, looping, quitting Expr
	// prompt is the system message that was chosen for the current prompt.
	prompt Expr
	// result carries a value from one step of a condact to the next, since a condact has no locals.
	result Expr
	// wake gives the scratch cells the values that they always have at a prompt.
	wake []Stmt

	interrupt *Table
	// interrupting says that the interrupt process is running.
	interrupting Expr

	site        site
	routines    map[string]*Routine
	bodies      map[bodyKey]Stmt
	flagCells   [numFlags]Expr
	systemTexts map[int]Stmt
	// effects are what the routines built so far do, beyond what the rows declare.
	effects effects
}

func newLibrary(parsed *syntax.Game) *library {
	l := &library{
		parsed: parsed, rows: condactTable(parsed.Dialect),
		routines: map[string]*Routine{}, bodies: map[bodyKey]Stmt{}, systemTexts: map[int]Stmt{},
	}
	l.survey = newSurvey(parsed, l.rows)
	name := "PAW"
	if parsed.Dialect == syntax.Superglus {
		name = "Superglús"
	}
	l.game = NewGame(name, parsed.File)

	l.flags = l.worldArray("flags", make([]int32, numFlags))
	l.here, l.verb, l.noun = l.flag(locationFlag), l.flag(verbFlag), l.flag(nounFlag)
	l.flags.Init[maxCarriedFlag], l.flags.Init[maxWeightFlag] = 4, 10
	l.flags.Init[itNounFlag], l.flags.Init[itAdjectiveFlag] = syntax.NoWord, syntax.NoWord
	l.layOutObjects()
	l.layOutExits()
	l.layOutSlot()
	l.layOutWords()
	l.declareTables()

	l.cursor = l.transientCell("cursor", MaxLine)
	l.looping = l.transientCell("looping", 0)
	l.prompt = l.game.NewCell("prompt", Play, firstPrompt)
	l.result = l.game.NewCell("result", Scratch, 0)
	if parsed.Dialect == syntax.Superglus {
		l.dialect = newSuperglus(l)
	} else {
		l.dialect = newClassic(l)
	}
	return l
}

// worldArray adds an array that saved games hold. Its name must never change.
func (l *library) worldArray(name string, init []int32) *Array {
	array := l.game.NewArray(name, World, init)
	l.world = append(l.world, array)
	return array
}

// fixedArray adds a constant array, which gives outside at any index that it does not have.
func (l *library) fixedArray(name string, init []int32, outside int32) *Array {
	array := l.game.NewArray(name, Fixed, init)
	array.Outside = outside
	return array
}

// transientCell adds a cell that always has the same value at a prompt, and so need not be kept.
func (l *library) transientCell(name string, atPrompt int32) Expr {
	cell := l.game.NewCell(name, Scratch, atPrompt)
	l.wake = append(l.wake, Set(cell, atPrompt))
	return cell
}

// switchCell adds a cell that starts at 0. It is kept across prompts only if this game could tell.
func (l *library) switchCell(name string, lasts bool) Expr {
	if lasts {
		return l.game.NewCell(name, Play, 0)
	}
	return l.transientCell(name, 0)
}

func (l *library) flag(number int) Expr {
	if l.flagCells[number].Node == nil {
		l.flagCells[number] = At(l.flags, number)
	}
	return l.flagCells[number]
}

// call is a call of a procedure, which body defines the first time. The signature is its name and the names of its
// parameters. The variables hold the arguments, and while body runs they stand for the parameters. So a Go method that
// returns l.call(…, &obj) reads as the routine itself.
func (l *library) call(signature string, body func(*Routine) Stmt, variables ...*Expr) Stmt {
	arguments := valuesOf(variables)
	return Call(l.routine(signature, l.game.NewProcedure, body, variables), arguments...)
}

// apply is like call, for a function.
func (l *library) apply(signature string, body func(*Routine) Stmt, variables ...*Expr) Expr {
	arguments := valuesOf(variables)
	return Apply(l.routine(signature, l.game.NewFunction, body, variables), arguments...)
}

// jump is like call, but abandons every running routine and table first.
func (l *library) jump(name string, body func(*Routine) Stmt) Stmt {
	return Unwind(l.routine(name, l.game.NewProcedure, body, nil))
}

func (l *library) routine(
	signature string, create func(string, ...string) *Routine, body func(*Routine) Stmt, variables []*Expr,
) *Routine {
	if r, built := l.routines[signature]; built {
		return r
	}
	names := strings.Fields(signature)
	r := create(names[0], names[1:]...)
	l.routines[signature] = r
	for i, variable := range variables {
		*variable = r.Local(names[1+i])
	}
	return r.Define(body(r))
}

func valuesOf(variables []*Expr) []Expr {
	values := make([]Expr, len(variables))
	for i, variable := range variables {
		values[i] = *variable
	}
	return values
}

// atMostByte is a value, or 255 if it is more.
func (l *library) atMostByte(value Expr) Expr {
	return l.apply("atMostByte value", func(*Routine) Stmt { return Result(Min(value, maxByte)) }, &value)
}

// setBoth writes two flags, with values that are read before either changes.
func (l *library) setBoth(first, second int, x, y Expr) Stmt {
	if _, known := y.Constant(); known {
		return Seq(Set(l.flag(first), x), Set(l.flag(second), y))
	}
	return Seq(Set(l.result, y), Set(l.flag(first), x), Set(l.flag(second), l.result))
}
