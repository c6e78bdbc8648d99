package engine

import (
	"fmt"
	"slices"
	"strings"

	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/source"
)

var (
	msgSteps = lang.Text{
		En: "the game ran past the limit of %d steps between two prompts; it seems to be in an endless loop",
		Es: "el juego superó el límite de %d pasos entre dos órdenes; parece estar en un bucle sin fin",
	}
	msgOutput = lang.Text{
		En: "the game printed past the limit of %d MB between two prompts; it seems to be in an endless loop",
		Es: "el juego superó el límite de %d MB de texto entre dos órdenes; parece estar en un bucle sin fin",
	}
	msgTableDepth = lang.Text{
		En: "PROCESS calls are nested past the depth limit of %d",
		Es: "las llamadas a PROCESS superan el límite de profundidad de %d",
	}
	msgCallDepth = lang.Text{
		En: "calls are nested past the depth limit of %d",
		Es: "las llamadas superan el límite de profundidad de %d",
	}
	msgLink  = lang.Text{En: "  %s: %s, in %s", Es: "  %s: %s, en %s"}
	msgTimes = lang.Text{En: " (%d times)", Es: " (%d veces)"}
	msgChain = lang.Text{En: "the chain of calls, innermost first:", Es: "la cadena de llamadas, de dentro afuera:"}
)

// budget is what a run has used of its limits, and where it is.
type budget struct {
	steps, room  int // what is left of MaxSteps and MaxOutput
	calls, depth int // how many re-entrant routines, and tables, are running
	// callers has, for each running table, the number of the site that ran it, or 0 if the library did.
	callers [ir.MaxTableDepth + 1]int32
	// jumps counts the times that a rule abandoned its table. Once that is suspiciously many, loop is the chain at
	// the latest: it names the cause of a runaway better than wherever the budget happens to end.
	// A rule may instead ask the library to jump once its tables have ended; asker is then the chain.
	jumps       int
	loop, asker []int32
}

const suspiciousJumps = 300

func (m *Machine) renewBudget() {
	m.steps, m.room, m.jumps, m.loop = m.options.MaxSteps, ir.MaxOutput, 0, m.loop[:0]
	m.asker = m.asker[:0]
}

func (m *Machine) spend(steps int) {
	if m.steps -= steps; m.steps < 0 {
		m.runaway()
	}
}

// charge counts bytes of output.
func (m *Machine) charge(size int) signal {
	if m.room -= size; m.room < 0 {
		m.runaway()
	}
	return proceed
}

func (m *Machine) noteJump() {
	if m.jumps++; m.jumps <= suspiciousJumps {
		return
	}
	if m.depth > 0 {
		m.loop = m.appendChain(m.loop[:0])
	} else if len(m.asker) > 0 {
		m.loop, m.asker = m.asker, m.loop[:0]
	}
}

// noteTableEnd keeps the likeliest cause of a jump that the library is going to make: a condact that left its table,
// or failing that the first that a table ended after.
func (m *Machine) noteTableEnd(ending signal) {
	if m.cells[m.program.siteCell] != 0 && (ending == leaveTable || len(m.asker) == 0) {
		m.asker = m.appendChain(m.asker[:0])
	}
}

func (m *Machine) runaway() {
	limit, chain := msgSteps.With(m.options.MaxSteps), m.loop
	if m.room < 0 {
		limit = msgOutput.With(ir.MaxOutput >> 20)
	}
	if len(chain) == 0 {
		chain = m.chain()
	}
	m.exceed(limit, chain)
}

// chain returns the numbers of the running sites, outermost first.
func (m *Machine) chain() []int32 { return m.appendChain(nil) }

func (m *Machine) appendChain(chain []int32) []int32 {
	return append(append(chain, m.callers[:m.depth]...), m.cells[m.program.siteCell])
}

func (m *Machine) exceed(limit lang.Phrase, chain []int32) {
	err := &LimitError{Limit: limit, Pos: source.Pos{File: m.program.Game.File}}
	for _, number := range slices.Backward(chain) {
		if number != 0 {
			err.Chain = append(err.Chain, m.program.sites[number])
		}
	}
	if len(err.Chain) > 0 {
		err.Pos = err.Chain[0].Condact.Pos
	}
	m.held.abridge()
	panic(abandoned{err})
}

// LimitError says that a run went past one of the limits in package ir.
type LimitError struct {
	Limit lang.Phrase
	Pos   source.Pos
	// Chain is the condacts that were running, innermost first.
	Chain []Site
}

func (e *LimitError) Error() string { return e.In(lang.English) }

// In returns the error as a compiler shows one, followed by the chain of calls. A condact that is in the chain many
// times is listed once.
func (e *LimitError) In(language lang.Language) string {
	diagnostic := source.Diagnostic{Pos: e.Pos, Message: e.Limit}
	lines := []string{strings.TrimSuffix(diagnostic.Render(language), "\n")}
	if len(e.Chain) > 0 {
		lines = append(lines, msgChain.In(language))
	}
	times := map[Site]int{}
	for _, site := range e.Chain {
		times[site]++
	}
	for _, site := range e.Chain {
		line := msgLink.With(site.Condact.Pos, site.Condact.Spelling, site.Table).In(language)
		if times[site] > 1 {
			line += fmt.Sprintf(msgTimes.In(language), times[site])
		}
		if times[site] > 0 {
			lines = append(lines, source.Printable(line))
		}
		delete(times, site)
	}
	return strings.Join(lines, "\n")
}
