package syntax

import (
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/source"
	"pag/sce/txp"
)

// The limits of one game, beside those of its dialect and of package txp. They bound the memory that playing it takes.
const (
	MaxWords    = 100_000
	MaxMessages = 100_000
	MaxCondacts = 300_000
	MaxStrings  = 150_000
	MaxEscapes  = 250_000
	MaxMedia    = 2000
)

// Read parses and checks a game. It returns nil after errors.
func Read(file *source.File, loader *source.Loader, signatures Signatures, diags *source.Diagnostics) *Game {
	game, _ := ReadWithGoal(file, loader, signatures, "", diags)
	return game
}

// ReadWithGoal is [Read], and also resolves the condacts of a goal against the game's words and names. Semicolons,
// commas or line ends may separate them. Their places are in a file named --goal.
func ReadWithGoal(
	file *source.File, loader *source.Loader, signatures Signatures, goal string, diags *source.Diagnostics,
) (*Game, []Condact) {
	// The faults are held back until it is known that the file is meant for pag at all.
	var held source.Diagnostics
	r := &reader{
		source: txp.Read(file, loader, &held), loader: loader, signatures: signatures, diags: &held,
		game: &Game{File: file, Null: '_', FlagNames: map[int32]ir.Flag{}}, null: "_", grammar: newGrammar(),
		uses: map[*txp.Name]ir.OperandType{}, undefined: map[string]*undefined{},
	}
	if !r.source.Incomplete {
		r.readGame()
	}
	if r.reportForeign(diags) {
		return nil, nil
	}
	var condacts []Condact
	if !held.HasErrors() {
		condacts = r.readGoal(goal)
	}
	for _, fault := range held.Sorted() {
		record := diags.Error
		if fault.Severity == source.Warning {
			record = diags.Warn
		}
		record(fault.Pos, fault.Message.Text, fault.Message.Args...).Suggestion = fault.Suggestion
	}
	if held.HasErrors() {
		return nil, nil
	}
	return r.game, condacts
}

// reader is the state of one [Read].
type reader struct {
	source     *txp.Source
	loader     *source.Loader
	signatures Signatures
	diags      *source.Diagnostics
	grammar    grammar

	game    *Game
	dialect Dialect
	null    string
	// words gives the index in game.Words of each key, or faultyWord. It is nil if there is no /VOC.
	words    map[string]int
	condacts map[string]*Signature
	items    [txp.Process + 1]numbering
	// uses holds what a txtPAWS name was first used as, for those whose kind does not tell.
	uses map[*txp.Name]ir.OperandType
	// undefined has the words and names that were reported as lacking a definition.
	undefined map[string]*undefined
	// calls are the processes that condacts name, to be checked when all are known.
	calls []processCall

	// ngPAWS is the first thing that only that system has.
	ngPAWS token
	// fromSpectrum says that the texts have the graphic characters of that machine.
	fromSpectrum bool
	// inGoal says that the game has been read, and the goal is next.
	inGoal bool
	// overLimit says that a limit was passed.
	overLimit bool
	// vocabularyLost says that /VOC has no sound header, so that its words were given no txtPAWS names.
	vocabularyLost bool
	// These count against the limits.
	numCondacts, numStrings, numEscapes int
	// numRepeats counts the errors that an earlier one stands for.
	numRepeats int

	// Scratch space.
	locator     txp.Locator
	statement   [8]token
	condact     [8]token
	key         []byte
	condactSlab []Condact
	operandSlab []ir.Operand
}

func (r *reader) readGame() {
	sections := r.splitSections()
	r.dialect = chooseDialect(sections)
	r.game.Dialect = r.dialect
	r.checkPresence(sections)
	r.indexCondacts()

	r.readControl(sections.only(txp.Control))
	r.readVocabulary(sections.only(txp.Vocabulary))
	r.readAllTexts(sections)
	r.readConnections(sections.only(txp.Connections))
	r.readObjects(sections.only(txp.Objects))
	r.readProcesses(sections[txp.Process])
	r.noteSequenceTag()
	if !r.stopped() {
		r.applyNames()
		r.findMedia()
	}
}

// stopped reports that there is no point in reading on.
func (r *reader) stopped() bool { return r.overLimit || r.diags.Full() }

// exceed reports that a limit was passed, and stops the reading.
func (r *reader) exceed(pos source.Pos, text lang.Text, limit int) {
	r.diags.Error(pos, text, limit)
	r.overLimit = true
}

// scan returns a scanner for the body of a section. In Superglús that starts on the header's own line.
func (r *reader) scan(section *section) *scanner {
	s := newScanner(section.lines, section.header.end(), r.null)
	if r.dialect == Classic || section.misspelt {
		s.skipLine(section.header)
	}
	return s
}
