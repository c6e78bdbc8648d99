package syntax_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pag/internal/source"
	"pag/internal/testenv"
	"pag/sce"
	"pag/sce/syntax"
	"pag/sce/txp"
)

// baseSection returns a section of a small game that has no faults.
func baseSection(dialect syntax.Dialect, kind txp.Section) string {
	switch kind {
	case txp.SystemMessages:
		var messages strings.Builder
		for number := range 61 {
			fmt.Fprintf(&messages, "/%d\nSystem %[1]d.\n", number)
		}
		return "/STX\n" + messages.String()
	case txp.Objects:
		if dialect == syntax.Superglus {
			return "/OBJ\n/0 CARRIED 1 LAMP _\n/1 1 2 CLOAK RED\n"
		}
		return "/OBJ\n/0 CARRIED 1 _ _ LAMP _\n/1 1 2 _ Y CLOAK RED\n"
	}
	return map[txp.Section]string{
		txp.Control: "/CTL\n_\n",
		txp.Vocabulary: "/VOC\nNORTH 2 noun\nSOUTH 3 noun\nGET 20 verb\nEXAMINE 21 verb\nLAMP 50 noun\nCLOAK 51 noun\n" +
			"RED 2 adjective\nSLOWLY 2 adverb\nIN 2 preposition\n",
		txp.Messages:      "/MTX\n/0\nZero.\n/1\nOne.\n",
		txp.ObjectTexts:   "/OTX\n/0\nA lamp\n/1\nA cloak\n",
		txp.LocationTexts: "/LTX\n/0\nA hall.\n/1\nA yard.\n",
		txp.Connections:   "/CON\n/0\nNORTH 1\n/1\nSOUTH 0\n",
		txp.Process:       "/PRO 0\n",
	}[kind]
}

// complete fills in, from the base game, the sections that a text lacks, but for those that are to be left out.
func complete(dialect syntax.Dialect, text string, without ...string) string {
	lacks := func(header string) bool {
		return !strings.Contains("\n"+strings.ReplaceAll(text, "»", ""), "\n"+header) && !slices.Contains(without, header)
	}
	var game strings.Builder
	next := txp.Control
	fillUpTo := func(end txp.Section) {
		for ; next < end; next++ {
			if lacks(next.String()) {
				game.WriteString(baseSection(dialect, next))
			}
		}
	}
	for line := range strings.Lines(text) {
		if header, isMark := strings.CutPrefix(line, "instead of "); isMark {
			fillUpTo(txp.NoSection.Opens(header))
			continue
		}
		fillUpTo(txp.NoSection.Opens(strings.ReplaceAll(line, "»", "")))
		game.WriteString(line)
	}
	fillUpTo(txp.Process + 1)
	for _, header := range []string{"/PRO 1", "/PRO 2"} {
		if lacks(header) && !slices.Contains(without, "/PRO") {
			game.WriteString(header + "\n")
		}
	}
	return game.String()
}

func readText(name, text string) (*syntax.Game, *source.Diagnostics) {
	var diags source.Diagnostics
	return syntax.Read(source.NewFile(name, []byte(text)), source.NewLoader(), sce.Signatures, &diags), &diags
}

func readPath(t testing.TB, path string) (*syntax.Game, *source.Diagnostics) {
	t.Helper()
	var diags source.Diagnostics
	loader := source.NewLoader()
	file, err := loader.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return syntax.Read(file, loader, sce.Signatures, &diags), &diags
}

// readFolder writes some files, given as names and contents in turn, and reads the first.
func readFolder(t *testing.T, files ...string) (*syntax.Game, *source.Diagnostics) {
	t.Helper()
	t.Chdir(t.TempDir())
	for pair := range slices.Chunk(files, 2) {
		testenv.WriteFile(t, filepath.FromSlash(pair[0]), pair[1])
	}
	return readPath(t, files[0])
}

// mustRead completes and reads a text that has no errors.
func mustRead(t *testing.T, dialect syntax.Dialect, name, text string) *syntax.Game {
	t.Helper()
	game, diags := readText(name, complete(dialect, text))
	if game == nil {
		t.Fatal(diags)
	}
	if game.Dialect != dialect {
		t.Fatalf("the dialect is %d, want %d", game.Dialect, dialect)
	}
	return game
}

// wantOnly checks that there is one fault, and that its place and message hold some pieces of text.
func wantOnly(t *testing.T, diags *source.Diagnostics, pieces ...string) {
	t.Helper()
	heading, _, _ := strings.Cut(diags.String(), "\n")
	for _, piece := range pieces {
		if len(diags.Sorted()) != 1 || !strings.Contains(heading, piece) {
			t.Errorf("want one fault, with %q; got\n%.2000s", piece, diags)
		}
	}
}
