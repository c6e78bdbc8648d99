package syntax_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pag/internal/source"
	"pag/internal/testenv"
	"pag/sce"
	"pag/sce/syntax"
	"pag/sce/txp"
)

// numbered repeats a format for each number from 0.
func numbered(format string, count int) string {
	var text strings.Builder
	for number := range count {
		fmt.Fprintf(&text, format, number)
	}
	return text.String()
}

func TestLimits(t *testing.T) {
	for _, test := range []struct {
		dialect    syntax.Dialect
		text, want string
	}{
		{syntax.Classic, "/OTX\n" + numbered("/%d\n", 256), "/OTX has more texts than the limit of 255"},
		{syntax.Classic, "/LTX\n" + numbered("/%d\n", 253), "/LTX has more texts than the limit of 252"},
		{syntax.Superglus, "/LTX\n" + numbered("/%d\n", 257), "/LTX has more texts than the limit of 256"},
		{syntax.Superglus, "/MTX\n" + numbered("/%d\n", syntax.MaxMessages+1), "/MTX has more texts than the limit"},
		{syntax.Superglus, "/VOC\n" + numbered("W%d 1 verb\n", syntax.MaxWords+1), "more words than the limit"},
		{syntax.Superglus, "/PRO 0\n_ _" + strings.Repeat(" OK", syntax.MaxCondacts+1) + "\n", "more condacts"},
		{syntax.Superglus, "/PRO 0\n_ _" + strings.Repeat(` WRITE ""`, syntax.MaxStrings+1) + "\n", "in quotes"},
		{syntax.Classic, "/MTX\n/0\n" + strings.Repeat("_", syntax.MaxEscapes+1) + "\n", "more placeholders and"},
		{syntax.Superglus, numbered("#define snd s%d.ogg %[1]d\n", syntax.MaxMedia+1), "more pictures and sounds than"},
	} {
		_, diags := readText("game.txp", complete(test.dialect, test.text))
		if diags.Count(source.Error) != 1 || !strings.Contains(diags.String(), test.want) {
			t.Errorf("want one error, with %q; got\n%.1000s", test.want, diags)
		}
	}
}

func TestErrorsAreCapped(t *testing.T) {
	_, diags := readText("game.sce", complete(syntax.Classic, "/PRO 0\n"+strings.Repeat("_ _ GOTO 9\n", 5000)))
	faults := diags.Sorted()
	wantEqual(t, len(faults), source.MaxDiagnostics+1)
	if last := faults[len(faults)-1].Message.Error(); !strings.Contains(last, "the rest are not shown") {
		t.Errorf("the last error is %q", last)
	}
}

func TestMediaStayInTheGamesFolder(t *testing.T) {
	folder := t.TempDir()
	secret := testenv.WriteFile(t, filepath.Join(folder, "secret.png"), "")
	text := complete(syntax.Classic, "#define pic a.png 0\n")
	path := testenv.WriteFile(t, filepath.Join(folder, "game", "game.txp"), text)
	if err := os.Symlink(secret, filepath.Join(folder, "game", "a.png")); err != nil {
		t.Skip(err)
	}
	game, diags := readPath(t, path)
	wantOnly(t, diags, "warning", "outside the game's folder")
	wantEqual(t, len(game.Presentation.Pictures), 0)
}

func FuzzSCE(f *testing.F) { fuzz(f, ".sce") }
func FuzzTXP(f *testing.F) { fuzz(f, ".txp") }

// fuzz checks that any text gives a game or an error, and that each fault is at a place that exists.
func fuzz(f *testing.F, extension string) {
	// The system messages are added afterwards, or most mutations would be spent on them.
	systemMessages := baseSection(syntax.Classic, txp.SystemMessages)
	for _, seed := range faultySources(f) {
		if filepath.Ext(seed.name) == extension {
			f.Add(strings.Replace(seed.text, systemMessages, "/STX\n", 1))
		}
	}
	name := filepath.Join(f.TempDir(), "game"+extension)
	f.Fuzz(func(t *testing.T, text string) {
		file := source.NewFile(name, []byte(strings.Replace(text, "/STX\n", systemMessages, 1)))
		loader := source.NewLoader()
		var diags source.Diagnostics
		if game := sce.Compile(file, loader, &diags); (game == nil) != diags.HasErrors() {
			t.Fatalf("there is a game: %v; the faults are:\n%s", game != nil, &diags)
		}
		for _, fault := range diags.Sorted() {
			if fault.Pos.File == nil || int(fault.Pos.Column) > len([]rune(fault.Pos.SourceLine()))+1 {
				t.Fatalf("a fault is at no place: %v: %v", fault.Pos, fault.Message)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	open := func(elements ...string) *source.File {
		path := testenv.Shared(b, elements...)
		return source.NewFile(path, []byte(testenv.ReadFile(b, path)))
	}
	rudolphine := open("games", "superglus", "rudolphine.TXP")
	before, rest, _ := strings.Cut(rudolphine.Text, "/PRO 0")
	responses, after, _ := strings.Cut(rest, "\n/PRO 1")
	copies := 10 * len(rudolphine.Text) / len(responses)
	tenfold := before + "/PRO 0" + strings.Repeat(responses+"\n", copies) + "/PRO 1" + after
	for _, file := range []*source.File{
		open("games", "paw", "hibernated1.sce"), open("games", "superglus", "mcarras.TXP"), rudolphine,
		{Name: "tenfold.txp", Text: tenfold},
	} {
		b.Run(filepath.Base(file.Name), func(b *testing.B) {
			b.ReportAllocs()
			b.SetBytes(int64(len(file.Text)))
			for b.Loop() {
				var diags source.Diagnostics
				if syntax.Read(file, source.NewLoader(), sce.Signatures, &diags) == nil {
					b.Fatal(&diags)
				}
			}
		})
	}
}
