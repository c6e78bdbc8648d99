package sce

import (
	"bytes"
	"testing"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/source"
	"pag/internal/testenv"
	"pag/sce/syntax"
)

// benchGames are the real games that have a script for timing.
var benchGames = []struct{ name, folder, file string }{
	{"tewk", "paw", "TEWK.SCE"},
	{"hibernated1", "paw", "hibernated1.sce"},
	{"mcarras", "superglus", "mcarras.TXP"},
	{"rudolphine", "superglus", "rudolphine.TXP"},
}

func parseFile(t testing.TB, path string) *syntax.Game {
	t.Helper()
	var diags source.Diagnostics
	loader := source.NewLoader()
	file, err := loader.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	parsed := syntax.Read(file, loader, Signatures, &diags)
	if parsed == nil {
		t.Fatal(diags.String())
	}
	return parsed
}

func BenchmarkLower(b *testing.B) {
	for _, game := range benchGames {
		b.Run(game.name, func(b *testing.B) {
			parsed := parseFile(b, testenv.Shared(b, "games", game.folder, game.file))
			b.ReportAllocs()
			for b.Loop() {
				lower(parsed, nil)
			}
		})
	}
}

// scriptHost shows nothing, and answers questions with the next line of a script that repeats.
type scriptHost struct {
	program *engine.Program
	lines   [][]byte
	next    int
}

func (*scriptHost) Print([]byte)        {}
func (*scriptHost) View([]byte, bool)   {}
func (*scriptHost) Notify(engine.Event) {}

func (h *scriptHost) line() []byte {
	h.next++
	return h.lines[(h.next-1)%len(h.lines)]
}

func (h *scriptHost) Ask(q engine.Question) (int32, error) {
	switch q.Kind {
	case ir.AskReply, ir.AskKey:
		return h.program.Reply(q, h.line()), nil
	case ir.AskAnyKey:
		return 1, nil
	}
	return 0, nil
}

// BenchmarkCommand measures the run-time libraries alone: one command, with no session and no output.
func BenchmarkCommand(b *testing.B) {
	for _, game := range benchGames {
		b.Run(game.name, func(b *testing.B) {
			lowered, _ := lower(parseFile(b, testenv.Shared(b, "games", game.folder, game.file)), nil)
			script := testenv.ReadFile(b, testenv.Shared(b, "games", game.folder, game.name+".bench"))
			host := &scriptHost{program: engine.Compile(lowered), lines: bytes.Split([]byte(script), []byte("\n"))}
			machine := engine.New(host.program, host, engine.Options{Seed: 1})
			stop, err := machine.Start()
			b.ReportAllocs()
			for b.Loop() {
				if err != nil || stop.Halted {
					b.Fatalf("the game stopped at line %d: %v", host.next, err)
				}
				stop, err = machine.Line(host.line())
			}
		})
	}
}
