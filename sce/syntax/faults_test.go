package syntax_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/txtar"

	"pag/internal/lang"
	"pag/sce/syntax"
)

// faultySource is a game, and the faults that it is marked with.
type faultySource struct {
	name, text string
	// want has a place and a piece of a message for each fault.
	want [][2]string
}

// faultySources reads testdata/faults. An archive's name starts with its dialect. Each of its files holds only the
// sections that differ from the base game; after its name may come "without" and the sections to leave out. A » marks
// the column of a fault, and a ### at the end of that line gives part of its message.
func faultySources(t testing.TB) []faultySource {
	t.Helper()
	paths, _ := filepath.Glob("testdata/faults/*.txtar")
	var sources []faultySource
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		dialect := syntax.Classic
		if strings.HasPrefix(filepath.Base(path), "superglus") {
			dialect = syntax.Superglus
		}
		for _, file := range archive.Files {
			title := strings.Fields(file.Name)
			sources = append(sources, unmark(title[0], complete(dialect, string(file.Data), title[1:]...)))
		}
	}
	if len(sources) == 0 {
		t.Fatal("no sources in testdata/faults")
	}
	return sources
}

func unmark(name, marked string) faultySource {
	unmarked := faultySource{name: name}
	lines := strings.Split(marked, "\n")
	for i, line := range lines {
		parts := strings.Split(line, " ### ")
		lines[i] = parts[0]
		for _, message := range parts[1:] {
			before, after, _ := strings.Cut(lines[i], "»")
			lines[i] = before + after
			place := fmt.Sprintf("%s:%d:%d: ", name, i+1, utf8.RuneCountInString(before)+1)
			unmarked.want = append(unmarked.want, [2]string{place, message})
		}
	}
	unmarked.text = strings.Join(lines, "\n")
	return unmarked
}

func TestFaults(t *testing.T) {
	for _, test := range faultySources(t) {
		t.Run(test.name, func(t *testing.T) {
			game, diags := readText(test.name, test.text)
			if (game == nil) != diags.HasErrors() {
				t.Errorf("there is a game: %v; there are errors: %v", game != nil, diags.HasErrors())
			}
			for _, fault := range diags.Sorted() {
				got, _, _ := strings.Cut(fault.Render(lang.English), "\n")
				index := slices.IndexFunc(test.want, func(want [2]string) bool {
					return strings.HasPrefix(got, want[0]) && strings.Contains(got, want[1]) &&
						strings.Contains(got, "warning: ") == strings.HasPrefix(want[1], "warning: ")
				})
				if index < 0 {
					t.Errorf("unwanted: %s", fault.Render(lang.English))
				} else {
					test.want = slices.Delete(test.want, index, index+1)
				}
				spanish := fault.In(lang.Spanish)
				if spanish == fault.In(lang.English) || strings.Contains(spanish+got, "%!") {
					t.Errorf("badly worded: %s / %s", got, spanish)
				}
			}
			for _, want := range test.want {
				t.Errorf("missing: %s%s", want[0], want[1])
			}
		})
	}
}

func TestForeignFiles(t *testing.T) {
	superglus := func(entries string) string { return complete(syntax.Superglus, "/PRO 0\n"+entries) }
	for _, test := range []struct{ name, text, want string }{
		{"empty", "", "the file is empty"},
		{"blank", " \n\t\n", "the file is empty"},
		{"binary", "\x7fELF\x02\x01\x01\x00\x00\x00\n/CTL\n", "a binary file"},
		{"picture", "\x89PNG\r\n\x1a\n\x00\x00", "not a game"},
		{"glulx", "Glul\x00\x03\x01\x02", "a compiled story file"},
		{"blorb", "FORM\x00\x01\x02\x03IFRSRIdx", "a compiled story file"},
		{"prose", "Dear diary,\n\nToday / tomorrow I shall write a game.\n", "not a game"},
		{"markdown", "# Notes\n#define what we mean\n", "not a game"},
		{"scott", " 900\n 8\n 9\n 20\n 5\n 6\n 1\n 2\n 3\n -1\n 7\n 3\n 100 0 0 0 0 0 150 0\n", "Scott Adams"},
		{"daad tokens", "/CTL\n_\n/TOK\n_the_\n/VOC\n", "DAAD"},
		{"daad entries", "#define fDark 0\n" + superglus(">\n_ _ ZERO fDark\n"), "DAAD"},
		{"daad objects", complete(syntax.Classic, "/OBJ\n/0 CARRIED 1 _ _"+strings.Repeat(" _", 16)+" LAMP _\n"), "DAAD"},
		{"definitions", "#define DARK 0\n", "not a game"},
		{"inpaws", "#include \"lib.h\";\nLOCATION hall 0 {\n \"A hall.\";\n}\n", "InPAWS"},
		{"ngpaws block", superglus("_ _ AT 0\n{\n AT 1\n}\n"), "ngPAWS game: {"},
		{"ngpaws mark", superglus("_ _ #GET 0\n"), "ngPAWS game: #GET"},
		{"ngpaws tag", superglus("_ _ WRITE \"{ {ACTION|north|the gate}\"\n"), "14: this is an ngPAWS game: {ACTION|…}"},
		{"ngpaws", superglus("_ _ HOOK \"START\"\n TITLE \"A game\"\n DONE\n"), "ngPAWS game: HOOK"},
	} {
		t.Run(test.name, func(t *testing.T) {
			game, diags := readText("game.sce", test.text)
			if game != nil {
				t.Error("it was read as a game")
			}
			wantOnly(t, diags, test.want)
		})
	}
}
