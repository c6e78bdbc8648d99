package engine

import (
	"cmp"
	"slices"

	"pag/engine/ir"
	"pag/internal/source"
)

// DefaultName is what a game calls a player who gave no name.
const DefaultName = "Adventurer"

// Options are the settings of one play. The zero value is valid.
type Options struct {
	Seed int32
	Dice ir.DiceMode
	// Name is the player's name. It defaults to DefaultName.
	Name string
	// MaxSteps is the budget of one run. It defaults to [ir.MaxSteps].
	MaxSteps int
	// Trace, if set, hears of each table, rule and condact of a program from [CompileTraced].
	Trace func(Trace)
}

// State is all that a game keeps from one prompt to the next: its World arrays, and then its Play arrays.
type State []int32

// Stop is how a run ended.
type Stop struct {
	// Halted says that the program is over. Otherwise it is waiting for a command, as [ir.Await] describes.
	Halted  bool
	Seconds int32
	Mode    ir.WaitMode
}

// Machine is one play of a program. It is for one goroutine at a time.
//
// Each method that runs the game returns a [*LimitError] if the game ran away, or the host's error if that declined a
// question. The state is then half-way through a turn, until [Machine.Restore] or [Machine.Start].
type Machine struct {
	cells   []int32
	program *Program
	host    Host
	options Options
	held    output

	next     *routine // goes with the signal unwound
	stop     Stop
	stack    []int32
	lastView lastView
	marks    []int32
	budget
}

// New returns a machine with fresh arrays, whose game has not started.
func New(program *Program, host Host, options Options) *Machine {
	options.Name = source.WithoutControls(cmp.Or(options.Name, DefaultName))
	options.MaxSteps = cmp.Or(options.MaxSteps, ir.MaxSteps)
	m := &Machine{cells: slices.Clone(program.initial), program: program, host: host, options: options}
	m.Reset(options.Seed)
	return m
}

// Program returns what the machine is playing.
func (m *Machine) Program() *Program { return m.program }

// Reset gives every array its first contents, and starts the dice from a seed.
func (m *Machine) Reset(seed int32) {
	m.options.Seed = seed
	m.Restore(m.program.initial)
	m.clearScratch()
	m.exec(m.program.shake)
}

func (m *Machine) clearScratch() {
	copy(m.cells[m.program.playEnd:], m.program.initial[m.program.playEnd:])
	dice := m.program.Game.Dice
	m.Cells(dice.Seed.Array)[0] = m.options.Seed
	m.Cells(dice.Mode.Array)[0] = int32(m.options.Dice)
}

// State returns the machine's own state, which the next run changes. Clone it to keep it.
func (m *Machine) State() State { return m.cells[:m.program.playEnd:m.program.playEnd] }

// Restore returns to a state that a machine of the same program had at a prompt.
func (m *Machine) Restore(state State) { copy(m.State(), state) }

// Cells returns the machine's own cells of an array. They may be written, unless the array is Fixed.
func (m *Machine) Cells(array *ir.Array) []int32 { return m.program.region(array).of(m) }

// Value returns what a cell with a constant index holds, such as the one for the player's room.
func (m *Machine) Value(cell ir.Expr) int32 {
	array, index, _ := cell.Cell()
	return m.Cells(array)[index]
}

// Start begins the game afresh, with the latest seed.
func (m *Machine) Start() (Stop, error) {
	m.Reset(m.options.Seed)
	return m.run(m.program.entries.start)
}

// Line obeys what the player typed at the prompt: UTF-8 with composed accents, of at most [ir.MaxLine] characters.
func (m *Machine) Line(line []byte) (Stop, error) {
	m.program.lexicon.store(m, line)
	return m.run(m.program.entries.line)
}

// Timeout goes on after a wait that ran out. In a game that has no timeouts it is [Machine.Prompt].
func (m *Machine) Timeout() (Stop, error) { return m.run(m.program.entries.timeout) }

// Tick goes on after a wait that a tick ended. In a game that has no ticks it is [Machine.Prompt].
func (m *Machine) Tick() (Stop, error) { return m.run(m.program.entries.tick) }

// Prompt shows the prompt again. It leaves the state alone.
func (m *Machine) Prompt() (Stop, error) { return m.run(m.program.entries.prompt) }

// Loaded goes on after [Machine.LoadWorld], as the game's own LOAD would.
func (m *Machine) Loaded() (Stop, error) {
	m.clearScratch() // an abandoned turn may have left the rest of its line there
	return m.run(m.program.entries.loaded)
}

// Look describes the surroundings. It may change the state, so run it on a copy.
func (m *Machine) Look() error {
	_, err := m.run(m.program.entries.look)
	return err
}

// abandoned is the panic that ends a run early. That is rare, and a signal for it would slow every expression.
type abandoned struct{ reason error }

func (m *Machine) run(entry *routine) (stop Stop, err error) {
	finished := false
	defer func() {
		if !finished {
			err = reasonFor(recover())
			m.held.deliver(m.host)
		}
	}()
	m.renewBudget()
	m.stack, m.calls, m.depth, m.stop = m.stack[:0], 0, 0, Stop{}
	m.cells[m.program.siteCell], m.marks = 0, m.marks[:0]
	for entry != nil {
		m.spend(1)
		m.next = nil
		m.exec(entry.body)
		entry = m.next
	}
	finished = true
	m.trace(Trace{Kind: RunEnded})
	m.held.deliver(m.host)
	return m.stop, nil
}

// reasonFor returns why a run was abandoned. Any other panic is a bug, and goes on.
func reasonFor(recovered any) error {
	ending, ok := recovered.(abandoned)
	if !ok && recovered != nil {
		panic(recovered)
	}
	return ending.reason
}
