package advgen_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pag/advgen"
	"pag/engine"
	"pag/engine/ir"
	"pag/internal/save"
	"pag/internal/session"
	"pag/internal/source"
)

func newFile(text string) *source.File { return source.NewFile("game", []byte(text)) }

// compile lowers source or a compiled file, which must be correct.
func compile(t testing.TB, text string) *ir.Game {
	t.Helper()
	diags := &source.Diagnostics{}
	game := advgen.Compile(newFile(text), diags)
	if game == nil {
		t.Fatalf("%s\nin:\n%s", diags, text)
	}
	if err := ir.Validate(game); err != nil {
		t.Fatal(err)
	}
	return game
}

func write(t testing.TB, text string) string {
	t.Helper()
	diags := &source.Diagnostics{}
	compiled := advgen.Write(newFile(text), advgen.Options{}, diags)
	if compiled == nil {
		t.Fatal(diags)
	}
	return string(compiled)
}

// decompile returns the source of a compiled file, and the warnings.
func decompile(t testing.TB, compiled string) (text, warnings string) {
	t.Helper()
	diags := &source.Diagnostics{}
	if text = advgen.Decompile(newFile(compiled), diags); text == "" {
		t.Fatal(diags)
	}
	return text, diags.String()
}

// play returns the transcript of a game in plain mode.
func play(t testing.TB, game *ir.Game, options engine.Options, input string) string {
	t.Helper()
	var output strings.Builder
	console := session.NewPlain(strings.NewReader(input), &output, &output)
	err := session.New(engine.Compile(game), console, session.Options{Engine: options, Files: save.Memory{}}).Play()
	if closing := console.Close(); err != nil || closing != nil {
		t.Fatal(err, closing)
	}
	return output.String()
}

// samePlay checks that two texts of a game give the same transcripts, whatever the dice.
func samePlay(t testing.TB, first, second, input string) {
	t.Helper()
	a, b := compile(t, first), compile(t, second)
	for _, options := range []engine.Options{{Dice: ir.DiceLow}, {Dice: ir.DiceHigh}, {Seed: 7}} {
		if diff := cmp.Diff(play(t, a, options, input), play(t, b, options, input)); diff != "" {
			t.Fatalf("with %+v:\n%s", options, diff)
		}
	}
}
