package engine_test

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/load"
	"pag/internal/testenv"
)

// player is a host that shows nothing, and takes its lines from a script, round and round.
type player struct {
	machine *engine.Machine
	lines   [][]byte
	read    int
}

func (*player) Print([]byte)        {}
func (*player) View([]byte, bool)   {}
func (*player) Notify(engine.Event) {}

func (p *player) Ask(question engine.Question) (int32, error) {
	if question.Kind == ir.AskReply || question.Kind == ir.AskKey {
		return p.machine.Program().Reply(question, p.nextLine()), nil
	}
	return 1, nil
}

func (p *player) nextLine() []byte {
	p.read++
	return p.lines[(p.read-1)%len(p.lines)]
}

// command plays the next command, and starts the game again if that ends it.
func (p *player) command(t testing.TB) {
	stop, err := p.machine.Line(p.nextLine())
	if err == nil && stop.Halted {
		_, err = p.machine.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
}

// benchPlayers returns a player, at its first prompt, for each .bench script of the real games.
func benchPlayers(t testing.TB) map[string]*player {
	players := map[string]*player{}
	for _, c := range testenv.Cases(t) {
		stem := strings.ToLower(strings.TrimSuffix(filepath.Base(c.Game), filepath.Ext(c.Game)))
		scripts, _ := filepath.Glob(filepath.Join(filepath.Dir(c.Game), "*.bench"))
		for _, script := range scripts {
			if players[stem] != nil || !strings.EqualFold(filepath.Base(script), stem+".bench") {
				continue
			}
			p := &player{lines: bytes.Split(bytes.TrimSpace([]byte(testenv.ReadFile(t, script))), []byte("\n"))}
			p.machine = engine.New(engine.Compile(load.File(c.Game, load.Options{}).Game), p, engine.Options{Seed: 1})
			if _, err := p.machine.Start(); err != nil {
				t.Fatal(err)
			}
			players[stem] = p
		}
	}
	if len(players) == 0 {
		t.Fatal("no game has a .bench script")
	}
	return players
}

func TestATurnAllocatesNothing(t *testing.T) {
	for name, p := range benchPlayers(t) {
		// AllocsPerRun plays the script once to grow the buffers, and then counts.
		start, read := slices.Clone(p.machine.State()), p.read
		allocations := testing.AllocsPerRun(3, func() {
			p.machine.Restore(start)
			p.read = read
			for range p.lines {
				p.command(t)
			}
		})
		if allocations > 0 {
			t.Errorf("%s: %v allocations in %d commands", name, allocations, len(p.lines))
		}
	}
}

func BenchmarkCommands(b *testing.B) {
	for name, p := range benchPlayers(b) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				p.command(b)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "commands/s")
		})
	}
}
