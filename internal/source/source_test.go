package source_test

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"pag/internal/lang"
	"pag/internal/source"
	"pag/internal/testenv"
)

func TestDecode(t *testing.T) {
	const want = "ñ€\n"
	for _, saved := range []string{
		want, "\ufeffñ€\r\n", "n\u0303€\r", "\xf1\x80\n", "ñ€\n\x1a\xff junk",
		"\xff\xfe\xf1\x00\xac\x20\n\x00", "\xfe\xff\x00\xf1\x20\xac\x00\n",
	} {
		if got := source.Decode([]byte(saved)); got != want {
			t.Errorf("%q is read as %q", saved, got)
		}
	}
}

func TestTheCaretStandsUnderItsCharacter(t *testing.T) {
	for _, c := range []struct {
		line   string
		column int32
		want   string
	}{
		{"\tñ x", 4, "    1 |  ñ x\n      |    ^\n"},
		{"日本 x", 4, "    1 | 日本 x\n      |      ^\n"},
		{"\x1b[2J x", 6, "    1 | \ufffd[2J x\n      |      ^\n"},
		{"ab", 9, "    1 | ab\n      |   ^\n"},
		{strings.Repeat("-", 999) + "x", 1000,
			"    1 | …" + strings.Repeat("-", 70) + "x\n      | " + strings.Repeat(" ", 71) + "^\n"},
	} {
		pos := source.Pos{File: source.NewFile("game", []byte(c.line)), Line: 1, Column: c.column}
		if got := pos.Excerpt(); got != c.want {
			t.Errorf("got:\n%swant:\n%s", got, c.want)
		}
	}
}

func TestNearest(t *testing.T) {
	names := []string{"MESSAGE", "MES", "GET", "SET", "DESC"}
	for word, want := range map[string]string{"mesage": "MESSAGE", "DECS": "DESC", "LET": "GET", "XYZZY": "", "": ""} {
		if got := source.Nearest(word, slices.Values(names)); got != want {
			t.Errorf("%q is taken for %q, want %q", word, got, want)
		}
	}
}

func TestAGameReadsOnlyItsOwnFolders(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, path := range []string{"game/main", "game/Parts/One", "game-two/other", "library/common"} {
		testenv.WriteFile(t, path, path)
	}
	if err := os.Symlink("../game-two/other", "game/link"); err != nil {
		t.Skipf("skipped: %v", err)
	}
	loader := source.NewLoader("library")
	main, err := loader.Open("game/main")
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{`PARTS\one`: "game/Parts/One", "common": "library/common"} {
		if file, err := loader.Include(main, name); err != nil || file.Text != want {
			t.Errorf("%s: got %v, %v", name, file, err)
		}
	}
	for name, want := range map[string]string{
		"../game-two/other": "outside the game's folder", "link": "outside the game's folder",
		"parts": "not an ordinary file",
	} {
		if _, err := loader.Include(main, name); err == nil || !strings.Contains(lang.Describe(err, lang.English), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
	if _, err := loader.Include(main, "missing"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: got %v", err)
	}
	if paths := loader.Paths(); len(paths) != 3 {
		t.Errorf("the inputs are %q", paths)
	}
}
