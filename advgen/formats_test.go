package advgen_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pag/advgen"
	"pag/engine"
	"pag/engine/ir"
	"pag/internal/source"
	"pag/internal/testenv"
)

// TestEveryFormOfAGamePlaysAlike plays each case as it is, compiled, and decompiled.
func TestEveryFormOfAGamePlaysAlike(t *testing.T) {
	beyondTheFormat := []string{"large.adv", "limbo.adv", "random-010.adv"}
	for _, c := range testenv.Cases(t) {
		if !strings.Contains(c.Name, "/advgen/") {
			continue
		}
		t.Run(c.Name, func(t *testing.T) {
			original := testenv.ReadFile(t, c.Game)
			if slices.Contains(beyondTheFormat, filepath.Base(c.Game)) {
				if advgen.Write(newFile(original), advgen.Options{}, &source.Diagnostics{}) != nil {
					t.Error("written, though the format cannot hold it")
				}
				return
			}
			compiled := original
			if !advgen.IsCompiled(original) {
				compiled = write(t, original)
				checkOriginalCanLoad(t, compiled)
				samePlay(t, original, compiled, c.Input)
			}
			decompiled, _ := decompile(t, compiled)
			samePlay(t, compiled, decompiled, c.Input)
		})
	}
}

var codeLine = regexp.MustCompile(`^[0-9,]+$`)

// checkOriginalCanLoad reads a compiled file as the original run-time does, which counts lines and looks for zeros.
func checkOriginalCanLoad(t testing.TB, compiled string) {
	t.Helper()
	lines := strings.Split(strings.TrimSuffix(compiled, "\n"), "\n")
	for _, line := range lines {
		if line == "" || len(line) > 255 || line[0] == ' ' || line[0] == '\t' || strings.HasSuffix(line, "$") {
			t.Fatalf("the original would misread the line %q", line)
		}
	}
	next := func() (line string) {
		line, lines = lines[0], lines[1:]
		return line
	}
	count := func() int {
		n, err := strconv.Atoi(next())
		if err != nil {
			t.Fatal(err)
		}
		return n
	}
	entries := func() []string { return strings.Split(strings.TrimSuffix(next(), ","), ",") }
	skip := func(n int) { lines = lines[n:] }

	skip(slices.IndexFunc(lines, codeLine.MatchString) + 6)
	skip(count()) // rooms
	for range 2 { // verbs and nouns
		for words := count(); words > 0; {
			words -= len(entries())
		}
	}
	skip(count()) // items
	skip(count()) // messages
	for range 2 { // daemons and rules
		for range count() {
			var codes []string
			for zeros := 0; zeros < 2; {
				line := entries()
				codes = append(codes, line...)
				zeros += len(slices.DeleteFunc(line, func(code string) bool { return code != "0" }))
				if zeros > 2 || len(codes) > 257 || zeros == 2 && codes[len(codes)-1] != "0" {
					t.Fatalf("the original would misread the rule %v", codes)
				}
			}
		}
	}
	if len(lines) > 0 {
		t.Fatalf("the original would stop before %q", lines)
	}
}

func TestZerosAndOddTextsSurviveCompiling(t *testing.T) {
	text := `Greeting " hi$24"; Noun coin ^1$; Verb test; Var a b;
		Room shop "shop: $$5"; Item coin =^1$ @shop "$01Coin$";
		Daemon 0% => "never"; 100% => "!";
		Rule test: Location(coin) == Limbo => "gone$n"
			| a == 0 & b == 0 & !(a > 0) => a += 0, b += 0, a = 0, b = 0, Location(coin) = Limbo,
				"[", "", " hi$24", "$t", "` + strings.Repeat(" é$n", 200) + `", "]";`
	compiled, input := write(t, text), "get 1$\ntest\ntest\n"
	checkOriginalCanLoad(t, compiled)
	samePlay(t, text, compiled, input)
	got := play(t, compile(t, compiled), engine.Options{Dice: ir.DiceLow}, input)
	for _, want := range []string{"I'm in a shop: $5.", "Coin$.", "Ok, ", "[ hi$\t é\n é\n", "gone\n"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}

func TestEveryPercentageSurvivesCompilingAndDecompiling(t *testing.T) {
	text := "Verb wait; Daemon" + numbered(100, " #% => '#,';")
	decompiled, warnings := decompile(t, write(t, text))
	if warnings != "" {
		t.Error(warnings)
	}
	samePlay(t, text, decompiled, strings.Repeat("wait\n", 20))
}

// odd has what only a compiled file can have: two meanings with one key, more words for a direction, an item that
// starts carried, and descriptions that give keywords, numbers or nothing for names.
const odd = "1\n1\n0\n5\n240\n25\n4\n:\nN2:30 steps\nS1U3:30 steps\n:\n" +
	"7\n--,GO,GET,DRO,SAI,SAI,*ROW\n" +
	"16\n--,NOR,*N,*FOR,SOU,*S,EAS,*E,WES,*W,UP,*U,DOW,*D,OAR,OAR\n" +
	"3\n0:\n-1=OAR:An oar\n2:\"It's\" `odd`\n3\nHello\nSail.$n\nRow.$n\n0\n" +
	"4\n4,255,0,14,1,0\n5,255,0,14,2,14,0,4,0\n4,8,0,1,0\n0,0,0,1,0\n"

func TestDecompilingOddFiles(t *testing.T) {
	decompiled, warnings := decompile(t, odd)
	if warnings != "" {
		t.Error(warnings)
	}
	for _, want := range []string{"^30_steps_2 (s:^30_steps u:room3)", "oar =oar \"An oar\"", "# sai ?: => Win;"} {
		if !strings.Contains(decompiled, want) {
			t.Errorf("no %q in:\n%s", want, decompiled)
		}
	}
	samePlay(t, odd, decompiled, "sail\nrow\nforward\ndrop oar\nrow oar\nu\n")
}

func TestDecompilingWarnsOfWhatSourceCannotSay(t *testing.T) {
	for want, change := range map[string][2]string{
		"expects 3 treasures":     {"1\n1\n0\n", "1\n1\n3\n"},
		"Inventorysize will be 1": {"\n5\n240", "\n0\n240"},
		`"r+w" cannot be written`: {"*ROW", "*R+W"},
		"east will not mean":      {"EAS", "AFT"},
		"exactly 1 in 255":        {"Row.$n\n0\n", "Row.$n\n1\n1,0,0\n"},
		"rules use item 0":        {"14,1,0", "23,0,0"},
	} {
		decompiled, warnings := decompile(t, strings.Replace(odd, change[0], change[1], 1))
		if compile(t, decompiled); !strings.Contains(warnings, want) {
			t.Errorf("no %q in: %s", want, warnings)
		}
	}
}

func TestPlaceholderItemIsNeverListed(t *testing.T) {
	text := smallest + "1\n255,0,23,0,0\n1\n255,255,1,17,0,0,4,26,0,0\n"
	want := "Visible items here: Coin.\nTell me what to do: get\nI'm carrying nothing\nTell me"
	if got := play(t, compile(t, text), engine.Options{}, "get\n"); !strings.Contains(got, want) {
		t.Errorf("got:\n%s", got)
	}
}

// TestPositionsPointAtTheSpelling holds for source, and for the listing that stands in for a compiled file.
func TestPositionsPointAtTheSpelling(t *testing.T) {
	text := testenv.ReadFile(t, "../examples/futile.adv")
	for _, game := range []*ir.Game{compile(t, text), compile(t, write(t, text))} {
		check := func(pos source.Pos, want string) {
			line := []rune(pos.SourceLine())
			if pos.File == nil || !strings.HasPrefix(string(line[pos.Column-1:]), want) {
				t.Errorf("%v is not the place of %s", pos, want)
			}
		}
		for _, room := range game.Rooms[1:] {
			check(room.Pos, room.Name)
		}
		for _, object := range game.Objects {
			check(object.Pos, object.Name)
		}
		for _, flag := range game.Flags {
			check(flag.Pos, flag.Name)
		}
		for _, table := range game.Tables {
			for _, rule := range table.Rules {
				for _, condact := range rule.Condacts {
					check(condact.Pos, condact.Spelling)
				}
			}
		}
	}
}

func TestRecognising(t *testing.T) {
	const neither, isSource, isCompiled = 0, 1, 2
	for text, want := range map[string]int{
		"# comment\n\n  Room a 'a';":                isSource,
		"Greeting 'no end":                          isSource,
		"Greting 'slip';":                           isSource,
		"~ junk\nVerb a;":                           isSource,
		"Verb a; // C comment\n/* another */":       isSource,
		"#!/usr/bin/pag\nRoom a 'a';":               isSource,
		"#!/usr/bin/pag\r\n\r\n !w4":                isCompiled,
		"\ufeff" + smallest:                         isCompiled,
		"":                                          neither,
		"#include \"all.txp\"\n; Room for more;\n":  neither,
		"Room for one more;\n/ctl\n_\n":             neither,
		"1998\n/CTL\n":                              neither,
		"Dear reader,\nRoom is short here.\n":       neither,
		numbered(20, " # \n") + "\"Scott Adams\"\n": neither,
	} {
		text = newFile(text).Text
		if advgen.IsSource(text) != (want == isSource) || advgen.IsCompiled(text) != (want == isCompiled) {
			t.Errorf("%q is not recognised as kind %d", text, want)
		}
	}
}

func TestAMessageMayLookLikeAnotherDialect(t *testing.T) {
	const text = "Greeting '/con man';"
	samePlay(t, text, write(t, text), "")
}

func TestOtherDialectsAreNotClaimed(t *testing.T) {
	for _, c := range testenv.Cases(t) {
		data := []byte(testenv.ReadFile(t, c.Game))
		claimed := advgen.IsSource(source.Decode(data)) || advgen.IsCompiled(source.Decode(data))
		if claimed != strings.Contains(c.Name, "/advgen/") {
			t.Errorf("%s: claimed is %t", c.Game, claimed)
		}
	}
}
