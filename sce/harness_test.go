package sce

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/source"
	"pag/sce/syntax"
)

var bothDialects = []syntax.Dialect{syntax.Classic, syntax.Superglus}

func dialectName(d syntax.Dialect) string { return [...]string{"classic", "superglus"}[d] }

// forDialects runs a test in each dialect.
func forDialects(t *testing.T, run func(*testing.T, syntax.Dialect)) {
	for _, d := range bothDialects {
		t.Run(dialectName(d), func(t *testing.T) { run(t, d) })
	}
}

// worldSource is the world that the tests' rules act on. The hall has a lamp, and a box with a red coin in it. The
// player wears a hat and carries a blue coin. The elf is in the yard, to the north.
const worldSource = `/CTL
_
/VOC
NORTH 2 noun
SOUTH 3 noun
EAST 4 noun
DO 20 verb
GET 21 verb
COGE 21 verb
SAY 22 verb
ELF 30 noun
LAMP 50 noun
BOX 51 noun
HAT 52 noun
COIN 53 noun
35TH 54 noun
CABAÑA 55 noun
ЛУНА 56 noun
RED 2 adjective
BLUE 3 adjective
FAST 2 adverb
IN 2 preposition
IT 2 pronoun
LA 2 pronoun
AND 2 conjunction
/STX
$STX/MTX
/0
zero
/1
one
/2
<_>
/3
pequeño
/OTX
/0
A lamp. Lit
/1
A box
/2
A hat
/3
A red coin
/4
A blue coin
/5
Elf
/LTX
/0
Hall.
/1
Box.
/2
Yard.
/CON
/0
NORTH 2
/1
/2
SOUTH 0
/OBJ
`

var objectSource = map[syntax.Dialect]string{
	syntax.Classic: `/0 0 1 _ _ LAMP _
/1 0 2 Y _ BOX _
/2 WORN 1 _ Y HAT _
/3 1 3 _ _ COIN RED
/4 CARRIED 1 _ _ COIN BLUE
/5 2 9 _ _ ELF _
`,
	syntax.Superglus: `/0 0 1 LAMP _ ATTR 0
/1 0 2 BOX _ ATTR 2
/2 WORN 1 HAT _ ATTR 1 40
/3 1 3 COIN RED ATTR
/4 CARRIED 1 COIN BLUE ATTR
/5 2 9 ELF _ ATTR 3
`,
}

// gameSource returns a game with some processes, counted from 0. In each, ", " starts a new condact and " | " a new
// entry. System message n is "[n]", but the prompts are empty, the input marker is ">", yes is Y and no is N.
func gameSource(d syntax.Dialect, processes ...string) string {
	var system strings.Builder
	for n := range 66 {
		text, special := map[int]string{2: "", 30: "Y\n", 31: "N\n", 33: ">\n"}[n]
		if !special {
			text = fmt.Sprintf("[%d]\n", n)
		}
		fmt.Fprintf(&system, "/%d\n%s", n, text)
	}
	text := strings.Replace(worldSource, "$STX", system.String(), 1) + objectSource[d]
	for n := range max(3, len(processes)) {
		header, body := fmt.Sprintf("/PRO %d\n", n), ""
		if n < len(processes) {
			body = processes[n]
		}
		if rest, interrupts := strings.CutPrefix(body, "INTERRUPT "); interrupts {
			header, body = fmt.Sprintf("/PRO INTERRUPT %d\n", n), rest
		}
		text += header + strings.NewReplacer(", ", "\n ", " | ", "\n").Replace(body) + "\n"
	}
	return text
}

func sourceFile(text string) *source.File { return source.NewFile("test.txp", []byte(text)) }

func compileText(t testing.TB, text string) *ir.Game {
	t.Helper()
	var diags source.Diagnostics
	game := Compile(sourceFile(text), source.NewLoader(), &diags)
	if game == nil {
		t.Fatal(diags.String())
	}
	if err := ir.Validate(game); err != nil {
		t.Fatal(err)
	}
	return game
}

var errNoInput = errors.New("the game asked for more input than the test has")

// player is a host that records what a game shows, and gives it prepared answers.
type player struct {
	t       testing.TB
	game    *ir.Game
	machine *engine.Machine
	stop    engine.Stop

	shown     strings.Builder
	events    []engine.Event
	questions []engine.Question
	// lines are typed at prompts and questions. keys come before them for waits for a key, and statuses for files.
	lines          []string
	keys, statuses []int32
	files          map[string]*engine.Save
	transcribing   bool
	playing        map[int32]bool
}

// start begins a game with low dice, and forgets its opening.
func start(t testing.TB, d syntax.Dialect, processes ...string) *player {
	t.Helper()
	return startText(t, gameSource(d, processes...))
}

func startText(t testing.TB, text string) *player {
	t.Helper()
	p := newPlayer(t, engine.Compile(compileText(t, text)), engine.Options{Dice: ir.DiceLow})
	p.run(p.machine.Start)
	p.events = nil
	return p
}

func newPlayer(t testing.TB, program *engine.Program, options engine.Options) *player {
	p := &player{t: t, game: program.Game, files: map[string]*engine.Save{}}
	p.machine = engine.New(program, p, options)
	return p
}

func (p *player) Print(text []byte) { p.shown.Write(text) }
func (p *player) View([]byte, bool) { p.t.Error("these dialects have no room view") }

func (p *player) Notify(event engine.Event) {
	p.events = append(p.events, event)
	if event.Kind == ir.EventEndTranscript {
		p.transcribing = false
	}
}

func shift[T any](list *[]T) T {
	first := (*list)[0]
	*list = (*list)[1:]
	return first
}

func truth(b bool) int32 { return ir.Bool(b).Value }

func (p *player) Ask(q engine.Question) (int32, error) {
	q.Shown = nil
	p.questions = append(p.questions, q)
	switch {
	case q.Kind == ir.AskTranscribing:
		return truth(p.transcribing), nil
	case q.Kind == ir.AskPlaying:
		return truth(p.playing[q.A]), nil
	case (q.Kind == ir.AskAnyKey || q.Kind == ir.AskKey) && len(p.keys) > 0:
		return shift(&p.keys), nil
	case q.Kind == ir.AskAnyKey:
		return 1, nil
	case len(p.lines) == 0:
		return 0, errNoInput
	case q.Kind == ir.AskReply || q.Kind == ir.AskKey:
		return p.machine.Program().Reply(q, []byte(shift(&p.lines))), nil
	}
	return p.useFile(q.Kind, shift(&p.lines)), nil
}

func (p *player) useFile(question ir.Question, name string) ir.FileStatus {
	switch {
	case name == "":
		return ir.FileNoName
	case len(p.statuses) > 0:
		return shift(&p.statuses)
	case question == ir.AskTranscript:
		p.transcribing = true
	case question == ir.AskSave:
		p.files[name] = p.machine.Save(ir.ResumeLoaded)
	case p.files[name] == nil:
		return ir.FileMissing
	case p.machine.Program().Fits(p.files[name]) != nil:
		return ir.FileForeign
	default:
		p.machine.LoadWorld(p.files[name])
	}
	return ir.FileOK
}

// run runs one entry of the game, and returns what it printed.
func (p *player) run(entry func() (engine.Stop, error)) string {
	p.t.Helper()
	p.shown.Reset()
	var err error
	if p.stop, err = entry(); err != nil {
		p.t.Fatalf("after %q: %v", p.shown.String(), err)
	}
	return p.shown.String()
}

// typed types lines, at prompts and at questions, and returns what the game printed, less its last prompt.
func (p *player) typed(lines ...string) string {
	p.t.Helper()
	var all string
	for p.lines = lines; len(p.lines) > 0; {
		line := shift(&p.lines)
		all += p.run(func() (engine.Stop, error) { return p.machine.Line([]byte(line)) })
	}
	if p.stop.Halted {
		return all
	}
	return strings.TrimSuffix(all, ">")
}

func (p *player) flag(number int) int32 { return p.machine.Cells(p.game.State.Flags)[number] }

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %#v\nwant %#v", what, got, want)
	}
}
