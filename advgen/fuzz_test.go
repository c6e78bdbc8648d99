package advgen_test

import (
	"path/filepath"
	"strings"
	"testing"

	"pag/advgen"
	"pag/engine"
	"pag/internal/source"
	"pag/internal/testenv"
)

const fuzzInput = "n\nget lamp. drop lamp\nsay please\nscore\ni\nsail\ntest\ngo\n"

// FuzzSource checks that any text either has errors or plays, and that what is written from it can be read back.
func FuzzSource(f *testing.F) {
	paths, _ := filepath.Glob("testdata/faults/*.adv")
	for _, path := range append(paths, "../examples/futile.adv") {
		f.Add(testenv.ReadFile(f, path))
	}
	f.Add(sample + "Verb test; Daemon 50% !(n > 1) => ++n, 'a$n'; Rule test: Isdark => Die | => lamp <-> ruby, Score;")
	f.Add("Room hall 'h\x00all';")
	f.Add("Directions a b c d e f; Goverb a; Getverb a; Wordsize 1; Room Limbo Dark (n:x) ''; Rule a: =>;")
	f.Fuzz(func(t *testing.T, text string) {
		if advgen.IsSource(text); advgen.IsCompiled(newFile(text).Text) {
			t.Skip("compiled files have a fuzzer of their own")
		}
		diags := &source.Diagnostics{}
		if advgen.Compile(newFile(text), diags) == nil {
			if !diags.HasErrors() {
				t.Fatal("no game and no error")
			}
			_ = diags.String()
			return
		}
		play(t, compile(t, text), engine.Options{}, fuzzInput)
		if compiled := advgen.Write(newFile(text), advgen.Options{}, diags); compiled != nil {
			checkOriginalCanLoad(t, string(compiled))
			if !strings.Contains(diags.String(), "loses the blanks") {
				samePlay(t, text, string(compiled), fuzzInput)
			}
		}
	})
}

// FuzzCompiled checks that any file either has errors or plays, and that its source plays alike unless it warns.
func FuzzCompiled(f *testing.F) {
	f.Add(write(f, testenv.ReadFile(f, "../examples/futile.adv")))
	f.Add(odd)
	f.Add("#!adv\n!W4\n!dfore aft port star up down\n!l1\n" + smallest + "1\n254,29,3,0,0,30,0,1,$\n0\n0\n")
	f.Fuzz(func(t *testing.T, text string) {
		if !advgen.IsCompiled(newFile(text).Text) {
			t.Skip("source has a fuzzer of its own")
		}
		diags := &source.Diagnostics{}
		if advgen.Compile(newFile(text), diags) == nil {
			if !diags.HasErrors() {
				t.Fatal("no game and no error")
			}
			return
		}
		decompiled, warnings := decompile(t, text)
		compile(t, decompiled)
		if warnings == "" {
			samePlay(t, text, decompiled, fuzzInput)
		}
	})
}

// FuzzCommands checks that no line of input can upset the parser.
func FuzzCommands(f *testing.F) {
	game := compile(f, testenv.ReadFile(f, "../examples/futile.adv"))
	f.Add(testenv.ReadFile(f, "../examples/futile.walkthrough"))
	f.Add("..n . \t. qu\nquit. é\n y\nsave game\n\n")
	f.Fuzz(func(t *testing.T, input string) {
		if len(input) > 300 || strings.Contains(input, "/") {
			t.Skip("long lines and slash commands are the session's business")
		}
		if got := play(t, game, engine.Options{}, input); !strings.HasSuffix(got, "\n") {
			t.Errorf("the last line is not ended:\n%s", got)
		}
	})
}
