package syntax_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"pag/engine/ir"
	"pag/internal/source"
	"pag/sce/syntax"
)

// sameGame compares games apart from where and how they were written.
var sameGame = cmp.Options{
	cmpopts.IgnoreTypes(source.Pos{}, &source.File{}),
	cmpopts.IgnoreFields(syntax.Condact{}, "Spelling"),
	cmpopts.IgnoreFields(syntax.Entry{}, "Words"),
	cmpopts.IgnoreFields(ir.Word{}, "Spelling"),
	cmpopts.IgnoreFields(ir.Exit{}, "Word"),
}

const variantSample = `/VOC
NORTH 2 noun
SOUTH 3 noun
LAMP 50 noun
CLOAK 51 noun
RED 2 adjective
AÑADIR 20 verb
/MTX
/0
“Qué pequeño”, dijo…
/PRO 0
AÑADIR LAMP ISAT 0 CARRIED
 MESSAGE 0
/PRO 1
/PRO 2
_ _ DONE
`

// outsideTexts changes each line that is not in a section of texts.
func outsideTexts(change func(line string) string) func(string) string {
	return func(game string) string {
		from, to := strings.Index(game, "/STX"), strings.Index(game, "/CON")
		each := func(text string) (changed string) {
			for line := range strings.Lines(text) {
				changed += change(strings.TrimSuffix(line, "\n")) + "\n"
			}
			return changed
		}
		return each(game[:from]) + game[from:to] + each(game[to:])
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	encode := func(as encoding.Encoding) func(string) string {
		return func(text string) string {
			encoded, err := as.NewEncoder().String(text)
			if err != nil {
				t.Fatal(err)
			}
			return encoded
		}
	}
	variants := map[string]func(string) string{
		"Windows-1252":      encode(charmap.Windows1252),
		"UTF-8 with a BOM":  encode(unicode.UTF8BOM),
		"UTF-16":            encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"decomposed":        norm.NFD.String,
		"CRLF":              replace("\n", "\r\n"),
		"CR":                replace("\n", "\r"),
		"no final newline":  strings.TrimSpace,
		"Ctrl-Z":            func(text string) string { return text + "\x1a\xff/junk" },
		"small headers":     replace("/STX", "/stx", "/MTX", "/Mtx", "/OTX", "/otx", "/LTX", "/ltx"),
		"long headers":      replace("/VOC", "/vocabulary", "/CON", "/Connections", "/OBJ", "/OBJECTS", "/PRO ", "/process "),
		"tight headers":     replace("/PRO ", "/PRO"),
		"after the headers": replace("/STX\n", "/STX ;x\n\n  \n ;y\n", "/MTX\n", "/MTX\n;z\n\n"),
		"tabs":              outsideTexts(replace(" ", "\t")),
		"no-break spaces":   outsideTexts(replace(" ", "\u00a0")),
		"lower case":        outsideTexts(strings.ToLower),
		"trailing blanks":   outsideTexts(func(line string) string { return line + " \t" }),
		"blank lines":       outsideTexts(func(line string) string { return line + "\n\n  " }),
		"comments":          outsideTexts(func(line string) string { return line + ";a \"b\n;c\n  ;d" }),
	}
	for _, dialect := range []syntax.Dialect{syntax.Classic, syntax.Superglus} {
		for _, name := range []string{"game.sce", "game.txp"} {
			want := mustRead(t, dialect, name, variantSample)
			for variant, change := range variants {
				got, diags := readText(name, change(complete(dialect, variantSample)))
				if diff := cmp.Diff(want, got, sameGame); diff != "" || len(diags.Sorted()) > 0 {
					t.Errorf("%s, dialect %d, %s:\n%s%.1000s", name, dialect, variant, diags, diff)
				}
			}
		}
	}
}

func TestLinkedFile(t *testing.T) {
	whole := complete(syntax.Classic, "/MTX\n/0\nOne text\nin two files.\n")
	first, second, _ := strings.Cut(whole, "in two")
	got, diags := readFolder(t, "first.sce", first+"/lnk second ;go on\nnever read\n", "SECOND.SCE", "in two"+second)
	want, _ := readText("whole.sce", whole)
	if diff := cmp.Diff(want, got, sameGame); diff != "" {
		t.Errorf("%s%s", diags, diff)
	}
}

func TestFaultInIncludedFile(t *testing.T) {
	_, diags := readFolder(t,
		"game.txp", complete(syntax.Classic, "/PRO 0\n#include \"Parts\\Rules.inc\"\n"),
		"parts/rules.inc", "#include more.inc\n",
		"parts/more.inc", "; rules\n_ _ GOTO 9")
	wantOnly(t, diags, "more.inc:2:10: there is no location 9")
}
