package txp_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pag/internal/source"
	"pag/internal/testenv"
	"pag/sce/txp"
)

// read writes some files, given as names and contents in turn, and reads the first.
func read(t *testing.T, files ...string) (*txp.Source, *source.Diagnostics) {
	t.Helper()
	t.Chdir(t.TempDir())
	for pair := range slices.Chunk(files, 2) {
		testenv.WriteFile(t, filepath.FromSlash(pair[0]), pair[1])
	}
	loader := source.NewLoader()
	file, err := loader.Open(files[0])
	if err != nil {
		t.Fatal(err)
	}
	var diags source.Diagnostics
	return txp.Read(file, loader, &diags), &diags
}

func joined(lines []txp.Line) string {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.Text
	}
	return strings.Join(texts, "|")
}

func TestOutput(t *testing.T) {
	const zeros = "00000000000000000000000000000000"
	for _, test := range []struct{ name, text, want string }{
		{"definitions", "#define const a 1\n ##DEFINE Flg b=2 junk\n#define const c ;3\n" +
			"#define snd d.ogg = 4x\na b c d.ogg", "1 2 0 260"},
		{"case matters", "#define const Año 7\nAño año AÑO", "7 año AÑO"},
		{"known from its line on", "a\n#define const a 1\na", "a|1"},
		{"prefixes", "#define loc a 1\n/a @a &&a /&&a @&&a &&b &&@a", "/1 @1 1 /1 @1 &&b &&@a"},
		{"token ends", "#define const a 1\n/MTX\n(a),a;a a. \"a a a\"", "/MTX|(1),1;1 a. \"a 1 a\""},
		{"comments", "#define const a 1\n/PRO 0\nWRITE \"; a \" a ; a\n\t; a\n \n", "/PRO 0|WRITE \"; 1 \" 1 ; a||"},
		{"other hashes", "/MTX\n#defined\n# define\n#1\n+ \"x\"", "/MTX|#defined|# define|#1|+ \"x\""},
		{"vocabulary", "#define const a 1\n/VOC\na 5 verb\nAñadírselo 60 verb;x\n/PRO 0\n_voc_A _voc_AÑADÍRSELO",
			"/VOC|a 5 verb|Añadírselo 60 verb;x|/PRO 0|5 60"},
		{"labels", "/LTX\n/3 = l(a.png, b.ogg);c\n/4 == x\n/CON\n/l a.png b.ogg",
			"/LTX|/3                  ;c|/4 == x|/CON|/3 3 3"},
		{"names like sections", "#define obj objLamp 0\n/OTX\n/objLamp\nATTR", "/OTX|/0|ATTR"},
		{"attributes", "#define const a 63\n/OBJ\n/0 _ ATTR(a, 0);c\n/1 _ ATTR",
			"/OBJ|/0 _ 1" + zeros[1:] + " " + zeros[1:] + "1;c|/1 _ " + zeros + " " + zeros},
		{"macros", "#define macro M \"N %2,%1 a\"\n;c\n+ \" 9%\"\n#define macro N \"x%1%2%3\"\n" +
			"#define const a 1\na M(p, q) ;r", "|1 xqpa| 9%"},
		{"conditionals", "#define const a 0\n#define flg f 1\n#ifdef a\n1\n#IFDEF f\n2\n#else\n3\n#endif\n#else\n" +
			"#ifndef b\n4\n#else\n5\n#endif\n#include none\n/LNK none\n#endif", "1|3"},
	} {
		t.Run(test.name, func(t *testing.T) {
			got, diags := read(t, "game.txp", test.text)
			if joined(got.Lines) != test.want || len(diags.Sorted()) > 0 {
				t.Errorf("got  %q\nwant %q\n%s", joined(got.Lines), test.want, diags)
			}
		})
	}
}

func TestWhatIsPreprocessed(t *testing.T) {
	for _, test := range []struct {
		name, text string
		want       bool
	}{
		{"a.TXP", "/CTL", true},
		{"a.lib", "/CTL", true},
		{"a.txt", "/CTL", false},
		{"a.txt", "/STX\n#ifdef a\n#endif", true},
		{"a.txt", "/STX\n/0 = name", true},
		{"a", "/OBJ\n/0 _ 1 _ _ ATTR", true},
		{"a", "/PRO 0\n_ _ LET 33 _voc_GET", true},
		{"a.sce", "/STX\n/0 = name\n#ifdef a", false},
		{"a.sce", "#define const a 1", false},
	} {
		if got, _ := read(t, test.name, test.text); got.Preprocessed != test.want {
			t.Errorf("%s with %q: preprocessed is %v", test.name, test.text, got.Preprocessed)
		}
	}
}

func TestLinesRememberTheAuthor(t *testing.T) {
	got, _ := read(t, "game.txp", "#include Lib\\Names.inc\nñ fCount  @&&fCount x M(fCount)",
		"lib/names.inc", "#define flg fCount 7\n#define macro M \"A %1\"\n+ \" B\"")
	var tokens []string
	for _, line := range got.Lines {
		offset := 0
		for field := range strings.SplitSeq(line.Text, " ") {
			if field != "" {
				tokens = append(tokens,
					fmt.Sprintf("%v %s %s", line.Pos(offset), line.Written(offset, offset+len(field)), line.Macro(offset)))
			}
			offset += len(field) + 1
		}
	}
	want := []string{
		"game.txp:2:1 ñ ", "game.txp:2:3 fCount ", "game.txp:2:11 @&&fCount ", "game.txp:2:21 x ",
		"game.txp:2:23 A M", "game.txp:2:23 fCount M", "game.txp:2:23 B M",
	}
	if !slices.Equal(tokens, want) {
		t.Errorf("got  %q\nwant %q", tokens, want)
	}
}

func TestLimits(t *testing.T) {
	// chain repeats a format with each number from 0, and the one after it.
	chain := func(format string, count int) string {
		var text strings.Builder
		for i := range count {
			fmt.Fprintf(&text, format, i, i+1)
		}
		return text.String()
	}
	nested := func(format string, count int) (files []string) {
		for i := range count {
			files = append(files, fmt.Sprintf("%d.txp", i), fmt.Sprintf(format, i+1))
		}
		return append(files, fmt.Sprintf("%d.txp", count), "")
	}
	one := func(text string) []string { return []string{"0.txp", text} }
	for _, test := range []struct {
		files []string
		want  string
	}{
		{[]string{"a.txp", "#include b", "b", "\n#include A.TXP"}, "b:2:10: a file includes itself: a.txp → b → a.txp"},
		{[]string{"a.sce", "/LNK a"}, "a.sce:1:6: a file includes itself"},
		{[]string{"game/a.txp", "#include ../b", "b", ""}, "outside the game's folder"},
		{nested("#include %d.txp", txp.MaxIncludeDepth), "63.txp:1:10: files include each other deeper than the limit"},
		{nested("#include %d.txp\n#include %[1]d.txp", 40), "includes more files than the limit"},
		{one(strings.Repeat("\n", txp.MaxLines+1)), "0.txp:1000001:1: the source is longer than the limit"},
		{one(chain("#define flg f%d %d\n", txp.MaxNames+1)), "defines more names than the limit"},
		{one("#define flg f 1\n" + strings.Repeat("f ", txp.MaxReplacements+1)), "used more often than the limit"},
		{one(chain("#define macro M%d \"M%d\"\n", txp.MaxMacroDepth+1) + " M0"), ":66:2: macros use each other deeper"},
		{one(chain("#define macro M%d \"M%d %%1%%1\"\n", 60) + "M0 x"), ":61:1: macros expand to more than the limit"},
		{one(chain("#define macro M%d \"M%d\"\n+ \"M%[2]d\"\n", 60) + "M0"), ":121:1: names and macros"},
	} {
		got, diags := read(t, test.files...)
		if heading, _, _ := strings.Cut(diags.String(), "\n"); !got.Incomplete || len(diags.Sorted()) != 1 ||
			!strings.Contains(heading, test.want) {
			t.Errorf("want one error, with %q; got\n%.1000s", test.want, diags)
		}
	}
}
