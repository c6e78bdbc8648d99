package advgen_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pag/advgen"
	"pag/advgen/syntax"
	"pag/internal/lang"
	"pag/internal/source"
	"pag/internal/testenv"
)

// TestFaults compiles the files in testdata/faults. There, "### COLUMN: TEXT" expects a fault on that line with TEXT in
// its message, and "### <COLUMN: TEXT" expects it on the line above. No other fault may be reported.
func TestFaults(t *testing.T) {
	paths, _ := filepath.Glob("testdata/faults/*.adv")
	if len(paths) == 0 {
		t.Fatal("no files")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			file, diags := newFile(testenv.ReadFile(t, path)), &source.Diagnostics{}
			if game := advgen.Compile(file, diags); (game == nil) != diags.HasErrors() {
				t.Errorf("got a game: %t; got errors: %t", game != nil, diags.HasErrors())
			}
			if !advgen.IsSource(file.Text) {
				t.Error("not recognised as source")
			}
			for _, extra := range withoutExpected(t, file, diags.Sorted()) {
				t.Errorf("unexpected:\n%s", extra.Render(lang.English))
			}
			for _, fault := range diags.Sorted() {
				spanish := fault.In(lang.Spanish)
				if spanish == fault.In(lang.English) || strings.Contains(spanish, "%!") {
					t.Errorf("badly translated: %s", spanish)
				}
			}
		})
	}
}

func withoutExpected(t *testing.T, file *source.File, faults []*source.Diagnostic) []*source.Diagnostic {
	for i, line := range strings.Split(file.Text, "\n") {
		for _, expectation := range strings.Split(line, "### ")[1:] {
			expectation, above := strings.CutPrefix(strings.TrimSpace(expectation), "<")
			column, text, _ := strings.Cut(expectation, ": ")
			place := fmt.Sprintf("%s:%d:%s: ", file.Name, i+1, column)
			if above {
				place = fmt.Sprintf("%s:%d:%s: ", file.Name, i, column)
			}
			at := slices.IndexFunc(faults, func(fault *source.Diagnostic) bool {
				heading, _, _ := strings.Cut(fault.Render(lang.English), "\n")
				return strings.HasPrefix(heading, place) && strings.Contains(heading, text)
			})
			if at < 0 {
				t.Errorf("missing: %s%s", place, text)
				continue
			}
			faults = slices.Delete(faults, at, at+1)
		}
	}
	return faults
}

func TestSourceThatStopsShort(t *testing.T) {
	for text, want := range map[string]string{
		"Greeting":                    "1:9: expected a string, found the end of the text",
		"Greeting 'a'":                `1:13: missing ";"`,
		"Noun a=":                     "1:8: expected a name, found the end of the text",
		"Rule go:":                    `1:9: missing ";"`,
		"Rule go: => Win |":           `1:18: missing ";"`,
		"Rule go: => Win Room a 'a';": `1:16: missing ";"`,
		"Daemon ((((":                 "1:12: expected a condition, found the end of the text",
		"Daemon => 'a":                "1:11: this string has no closing quote (')",
	} {
		diags := &source.Diagnostics{}
		advgen.Compile(newFile(text), diags)
		wantOneError(t, diags, want)
	}
}

// smallest is a compiled game up to its daemons.
const smallest = "1\n1\n0\n5\n240\n25\n2\n:\n:room\n4\n--,GO,GET,DRO\n1\n--\n2\n0:\n1:Coin\n1\nHello\n"

func TestFaultsInCompiledFiles(t *testing.T) {
	change := func(old, replacement string) string { return strings.Replace(smallest, old, replacement, 1) + "0\n0\n" }
	for text, want := range map[string]string{
		"!w4\n":                                    "1:1: the compiled game ends early, in its header",
		smallest + "0\n99999999999\n1,1,0,0\n":     "21:7: the compiled game ends early, in its rules",
		smallest + "1\n255,0,14\n":                 "ends early, in its daemons",
		smallest + "1\n255,33,0,0\n0\n":            "20:5: 33 is not the code of a condition",
		smallest + "1\n255,0,31,0\n0\n":            "20:7: 31 is not the code of an action",
		smallest + "1\n255, 0, x\n":                "20:9: expected a number, in the compiled game's daemons",
		smallest + "1\n255,0,14,1,0\n0\n":          "20:10: 1 is not the number of a message",
		smallest + "1\n255,17,2,0,0\n0\n":          "2 is not the number of an item",
		smallest + "1\n255,0,22,-1,0\n0\n":         "-1 is not the number of a room",
		smallest + "1\n255,0,18,2000000000,0\n0\n": "2000000000 is not the number of a variable",
		change(":room", "N2:room"):                 "9:1: 2 is not the number of a room",
		change(":room", "room"):                    `9:1: expected ":" and a description, in the compiled game's rooms`,
		change("1:Coin", "-2:Coin"):                "16:1: -2 is not the number of a room",
		change("1\n", "!l2\n1\n"):                  "1:1: 2 is not the number of an item",
		change("1\n", "!h7\n1\n"):                  "1:1: 7 is not the number of a room",
	} {
		diags := &source.Diagnostics{}
		if advgen.Compile(newFile(text), diags) != nil {
			t.Errorf("accepted %q", text)
		}
		wantOneError(t, diags, want)
	}
}

// numbered joins count copies of a pattern, with each # replaced by the copy's number.
func numbered(count int, pattern string) string {
	var text strings.Builder
	for i := 1; i <= count; i++ {
		text.WriteString(strings.ReplaceAll(pattern, "#", strconv.Itoa(i)))
	}
	return text.String()
}

// TestLimitsOfTheFormat checks that each limit is met exactly, and that the source still plays past it.
func TestLimitsOfTheFormat(t *testing.T) {
	long := func(n int) string { return strings.Repeat("x", n) }
	for _, test := range []struct {
		most   int
		source func(n int) string
		want   string
	}{
		{255, func(n int) string { return "Greeting '" + long(n) + "';" }, "a line of 256 bytes"},
		{254, func(n int) string { return "Room r '" + long(n) + "';" }, "a line of 256 bytes"},
		{
			255, func(n int) string { return "Room" + numbered(n, " r# '';") + "Daemon" + numbered(n, " Inroom(r#);") },
			"a room whose number is 256",
		},
		{
			255, func(n int) string { return "Item" + numbered(n, " i# '';") + "Daemon" + numbered(n, "=> Get(i#);") },
			"an item whose",
		},
		{255, func(n int) string { return "Daemon" + numbered(n, "=> 'm#';") }, "a message whose"},
		{256, func(n int) string { return "Daemon" + numbered(n, "=> ++v#;") }, "a variable whose"},
		{251, func(n int) string { return "Wordsize 5; Verb" + numbered(n, " v#") + ";" }, "at most 254 groups"},
		{248, func(n int) string { return "Wordsize 5; Noun" + numbered(n, " x#") + ";" }, "at most 254 groups"},
		{
			253, func(n int) string { return "Rule go: => Win" + strings.Repeat(",Win", n-1) + ";" },
			"too long for the compiled file",
		},
		{0, func(n int) string { return "Daemon" + numbered(n, " => Moveto(Limbo);") }, "cannot hold Moveto(Limbo)"},
		{0, func(n int) string { return "Daemon" + numbered(n, " !Inroom(Limbo);") }, "cannot hold Inroom(Limbo)"},
	} {
		checkOriginalCanLoad(t, write(t, test.source(test.most)))
		past, diags := test.source(test.most+1), &source.Diagnostics{}
		if advgen.Write(newFile(past), advgen.Options{}, diags) != nil {
			t.Errorf("no refusal with %q", test.want)
		}
		wantOneError(t, diags, test.want)
		compile(t, past)
	}
}

func TestOverlongStatement(t *testing.T) {
	diags := &source.Diagnostics{}
	advgen.Compile(newFile("Daemon "+strings.Repeat("(", syntax.MaxStatement+1)), diags)
	wantOneError(t, diags, "longer than the limit of 250000 tokens")
}

func TestOverlongGame(t *testing.T) {
	diags := &source.Diagnostics{}
	advgen.Compile(newFile("Daemon"+strings.Repeat(";", syntax.MaxStatements+1)), diags)
	wantOneError(t, diags, "more statements than the limit of 200000")

	diags = &source.Diagnostics{}
	advgen.Compile(newFile("Daemon"+strings.Repeat(",", syntax.MaxTokens)), diags)
	wantOneError(t, diags, "the game is longer than the limit of 1000000 tokens")

	diags = &source.Diagnostics{}
	advgen.Compile(newFile(strings.Repeat("!\n", advgen.MaxCompiled)), diags)
	wantOneError(t, diags, "larger than the limit of 1 MB")
}

func TestNothingIsWrittenThatCannotBeRead(t *testing.T) {
	rooms := func(n int) string { return "Room" + numbered(n, " r# '"+strings.Repeat("x", 254)+"';") }
	const fitting = advgen.MaxCompiled/256 - 1
	compile(t, write(t, rooms(fitting)))
	diags := &source.Diagnostics{}
	advgen.Write(newFile(rooms(fitting+1)), advgen.Options{}, diags)
	wantOneError(t, diags, "larger than the limit of 1 MB")
}

func wantOneError(t *testing.T, diags *source.Diagnostics, want string) {
	t.Helper()
	if diags.Count(source.Error) != 1 || !strings.Contains(diags.String(), want) {
		t.Errorf("want one error, with %q; got:\n%s", want, diags)
	}
}

// TestOneSlipIsOneError drops each mark of a game in turn.
func TestOneSlipIsOneError(t *testing.T) {
	text := regexp.MustCompile(`#.*`).ReplaceAllString(testenv.ReadFile(t, "../examples/futile.adv"), "")
	for _, span := range regexp.MustCompile(`"[^"]*"|'[^']*'|<->|=>|==|[;:,&|()@=%]`).FindAllStringIndex(text, -1) {
		from, to := span[0], span[1]
		if strings.ContainsAny(text[from:from+1], `"'`) {
			from = to - 1 // only the closing quote
		}
		diags := &source.Diagnostics{}
		if advgen.Compile(newFile(text[:from]+" "+text[to:]), diags); diags.Count(source.Error) > 1 {
			t.Errorf("without %s:\n%s", text[from:to], diags)
		}
	}
}

// The grammar reads a shape once. What is copied from that must have its own operands, words and places.
func TestStatementsOfOneShapeKeepTheirOwnTokens(t *testing.T) {
	statements := "Daemon 1#% !(v# > #) & Carrying(i#) => Say 'd#', ++v#; ; => m#; v#;\n" +
		"Rule w# n#: Location(i#) == r# | => i# <-> i1, 's#' | => | ; w#: v# =>; * n#: => v# = #;\n"
	names := "Wordsize 5; Verb w#; Noun n#; Var v#; Room r# ''; Item i# ''; Message m# 'm#';\n"
	rulesOf := func(text string) (rules []string) {
		for _, table := range compile(t, numbered(3, names)+text).Tables {
			for _, rule := range table.Rules {
				if rule.Pos.Line > 7 {
					rules = append(rules, fmt.Sprint(rule.Pos, rule.Words, rule.Verb, rule.Noun))
					for _, condact := range rule.Condacts {
						rules = append(rules, fmt.Sprint(condact.Pos, condact.Form.Name, condact.Spelling))
					}
				}
			}
		}
		return rules
	}
	first, copied := rulesOf("\n\n\n\n"+strings.ReplaceAll(statements, "#", "3")), rulesOf(numbered(3, statements))
	if len(first) == 0 || !slices.Equal(first, copied) {
		t.Errorf("read first:\n%q\ncopied:\n%q", first, copied)
	}
}
