package cli_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"pag/engine/ir"
	"pag/internal/load"
	"pag/internal/testenv"
)

func encodedAs(form encoding.Encoding) func(string) string {
	return func(text string) string {
		encoded, err := form.NewEncoder().String(text)
		if err != nil {
			return "this text has no such form: " + err.Error()
		}
		return encoded
	}
}

func replacing(pattern, replacement string) func(string) string {
	return func(text string) string { return regexp.MustCompile(pattern).ReplaceAllString(text, replacement) }
}

var (
	windows = encodedAs(charmap.Windows1252)
	crlf    = replacing("\n", "\r\n")
	utf16   = encodedAs(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM))
)

// savedForms are the ways in which editors save one and the same text.
var savedForms = map[string]func(string) string{
	"Windows-1252":      windows,
	"UTF-8 with a BOM":  encodedAs(unicode.UTF8BOM),
	"UTF-16 LE":         utf16,
	"UTF-16 BE":         encodedAs(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
	"decomposed":        norm.NFD.String,
	"CRLF":              crlf,
	"CR":                replacing("\n", "\r"),
	"no final newline":  strings.TrimSpace,
	"UTF-8 and Ctrl-Z":  func(text string) string { return text + "\x1a\xff\x00/PRO junk" },
	"DOS":               func(text string) string { return windows(crlf(text)) + "\x1a\x1a\xc3\xa9junk" },
	"UTF-16 and Ctrl-Z": func(text string) string { return utf16(crlf(text) + "\x1ajunk") },
	"tabs for indents":  replacing(`(?m)^ {2,}([A-Z]{2}|=>|\|)`, "\t$1"),
	// After a text, a blank line is part of that text, and in txtPAWS a comment is too.
	"notes between sections": replacing(`(?m)^(/VOC|/STX|/OBJ|/PRO)`, "\n; A note.\n\n$1"),
	"notes between parts":    replacing(`(?m)^(Room|Item|Action|Rule|Daemon)\b`, "\n# A note.\n\n$1"),
	"small headers":          replacing(`(?m)^/PRO`, "/pro"),
}

// essence returns all that a game runs, without the places and spellings of its source.
func essence(t *testing.T, path, text string) []string {
	t.Helper()
	loaded := load.Text(path, text)
	if err := loaded.Err(); err != nil {
		t.Fatalf("%.1000s", err)
	}
	lines := loaded.Game.Lexicon.Keys
	for _, array := range loaded.Game.Arrays {
		lines = append(lines, fmt.Sprint(array.Name, array.Init))
	}
	for line := range strings.Lines(ir.Dump(loaded.Game)) {
		if line = strings.TrimSpace(line); !strings.HasPrefix(line, ";") {
			line, _, _ = strings.Cut(line, " (line ")
			lines = append(lines, line)
		}
	}
	return lines
}

func testSavedForms(t *testing.T, path string) {
	t.Helper()
	loaded := load.File(path, load.Options{})
	if err := loaded.Err(); err != nil {
		t.Fatal(err)
	}
	clean := loaded.Game.File.Text
	want := essence(t, path, clean)
	for name, save := range savedForms {
		t.Run(filepath.Base(path)+"/"+name, func(t *testing.T) {
			if got := essence(t, path, save(clean)); strings.Join(got, "\n") != strings.Join(want, "\n") {
				t.Errorf("the game differs:\n%.1500s", cmp.Diff(want, got))
			}
		})
	}
}

func TestEverySavedFormGivesTheSameGame(t *testing.T) {
	for _, name := range []string{"faro.sce", "faro.txp", "faro.adv"} {
		path := filepath.Join(t.TempDir(), name)
		command(t, "", "new", "--lang", "es", path).want(0)
		testSavedForms(t, path)
	}
}

func TestEverySavedFormOfARealGame(t *testing.T) {
	for _, name := range []string{"paw/TICKET.SCE", "superglus/prueba_conversacion.TXP", "advgen/Pirate.adv"} {
		testSavedForms(t, testenv.Shared(t, "games", name))
	}
}

func TestIncludedFilesInOtherFormsAndCases(t *testing.T) {
	inBothDialects(t, func(t *testing.T, d sceDialect) {
		game := d.write(t, "game.txp", additions{
			"/MTX": "#include Textos\\AÑO.INC\n", "/PRO 0": "#include \"mis reglas.inc\"\n",
		})
		folder := filepath.Dir(game)
		testenv.WriteFile(t, filepath.Join(folder, "textos", norm.NFD.String("año.inc")), windows(crlf("/1\nAdiós…")))
		testenv.WriteFile(t, filepath.Join(folder, "Mis Reglas.inc"), utf16("test\t_\tmes 1\r\tdone"))
		command(t, "TÉST\n", "run", game).want(0, "Adiós…")
	})
}
