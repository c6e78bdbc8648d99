package advgen_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"pag/advgen"
	"pag/engine"
	"pag/internal/session"
	"pag/internal/source"
	"pag/internal/testenv"
)

func BenchmarkPlay(b *testing.B) {
	program := engine.Compile(compile(b, testenv.ReadFile(b, testenv.Shared(b, "games", "advgen", "Pirate.adv"))))
	script := testenv.ReadFile(b, testenv.Shared(b, "games", "advgen", "Pirate.bench"))
	for b.Loop() {
		console := session.NewPlain(strings.NewReader(script), io.Discard, io.Discard)
		if err := session.New(program, console, session.Options{}).Play(); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*strings.Count(script, "\n"))/b.Elapsed().Seconds(), "commands/s")
}

// BenchmarkCompile shows that time grows with the input and no faster: each shape has the same MB/s at both sizes.
func BenchmarkCompile(b *testing.B) {
	shapes := map[string]func(n int) string{
		"game": func(n int) string {
			return "Wordsize 9; Noun" + numbered(n, " n#") + "; Var" + numbered(n, " v#") + ";\nRoom\n" +
				numbered(n, "r# (n:r1) 'room #';\n") + "Item\n" + numbered(n, "i# =n# @r# '*Item #';\n") +
				"Rule\n" + numbered(n, "get n#: Nearto(i#) & !v# => 'Text #', Darken, Score | => i# <-> i1;\n")
		},
		"one rule":      func(n int) string { return "Rule go: " + numbered(n, "v# => 'Text #' |\n") + ";" },
		"no semicolons": func(n int) string { return "Room\n" + numbered(n, "r# 'room #'\n") },
		"typos": func(n int) string {
			return "Var" + numbered(n, " var#") + "; Daemon" + numbered(n, " vra#;")
		},
		"compiled": func(n int) string {
			return fmt.Sprintf("1\n1\n0\n5\n1\n1\n%d\n%s0\n0\n0\n0\n%d\n%s0\n",
				n, numbered(n, "N1:same\n"), n, numbered(n, "255,23,1,0,18,9,0,"))
		},
	}
	for name, shape := range shapes {
		for _, n := range []int{2_000, 20_000} {
			b.Run(fmt.Sprintf("%s/%d", name, n), func(b *testing.B) {
				text := shape(n)
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					advgen.Compile(newFile(text), &source.Diagnostics{})
				}
			})
		}
	}
}
