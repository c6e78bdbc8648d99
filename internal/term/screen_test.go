package term

import (
	"flag"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"
)

// layOut returns what a screen of some width makes of a text that comes in pieces.
func layOut(width int, pieces ...string) string {
	var out strings.Builder
	s := newScreen(&out, Options{Width: width}, nil)
	for _, piece := range pieces {
		s.write(piece, "")
	}
	s.endLine()
	_ = s.flush()
	return strings.TrimSuffix(out.String(), "\n")
}

func TestWrap(t *testing.T) {
	for _, test := range []struct{ name, text, want string }{
		{"at spaces", "one two three four", "one two\nthree four"},
		{"a full row", "0123456789 \nnext", "0123456789\nnext"},
		{"spaces at the break", "0123456     next", "0123456\nnext"},
		{"a long word", "a 0123456789abc", "a\n0123456789\nabc"},
		{"an indent", "   0123456789", "   0123456\n789"},
		{"accents", "áéíóú ñññn\u0303 x", "áéíóú ñññn\u0303\nx"},
		{"wide characters", "a 日本語の文章です", "a 日本語の\n文章です"},
		{"a tab", "a\tb", "a       b"},
		{"a no-break space", "abcde 10\u00a0km", "abcde\n10\u00a0km"},
		{"controls", "a\x1b[2J\r\u009b\u202eb", "a[2Jb"},
	} {
		if got := layOut(10, test.text); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestWrapKeepsEveryCharacterWithinTheWidth(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		pieces := rapid.SliceOf(rapid.StringOf(rapid.RuneFrom([]rune("abcñ語\u0301  \t\n")))).Draw(t, "pieces")
		width := rapid.IntRange(2, 20).Draw(t, "width")
		got := layOut(width, pieces...)
		ink := func(text string) string { return strings.Join(strings.Fields(text), "") }
		if ink(got) != ink(strings.Join(pieces, "")) {
			t.Fatalf("the text became %q", got)
		}
		for row := range strings.Lines(got) {
			if widths.StringWidth(row) > width {
				t.Fatalf("%q is too wide", row)
			}
		}
	})
}

func TestTableWrapsInItsLastColumn(t *testing.T) {
	for line, want := range map[string]string{
		"/undo   take back a command\n":            "/undo   take back a\n        command\n",
		"/undo [number]     take back a command\n": "/undo [number]\n  take back a\n  command\n",
	} {
		var out strings.Builder
		s := newScreen(&out, Options{Width: 20}, nil)
		if s.writeHanging(line, ""); s.flush() != nil || out.String() != want {
			t.Errorf("got %q, want %q", out.String(), want)
		}
	}
}

func TestColoursKeepTheirHue(t *testing.T) {
	for colour, want := range map[int32]look{
		0xff0000: red, 0x006400: green, 0x000080: blue, 0xffff00: yellow, 0x00ffff: cyan, 0xff80ff: magenta,
		0x808080: grey, 0xffffff: "", 0x000000: "",
	} {
		if got := toneOf(colour); got != want {
			t.Errorf("%06x: got %q, want %q", colour, got, want)
		}
	}
}

func TestKeysThatArriveInPieces(t *testing.T) {
	board := newKeyboard(io.MultiReader(
		iotest.OneByteReader(strings.NewReader("ñ\r\n")), strings.NewReader("\x1b[1;"), strings.NewReader("5D\xf1\x1b")))
	for board.accept(<-board.arrivals()) {
		continue
	}
	if want := []key{'ñ', keyEnter, keyWordLeft, 'ñ', keyEscape}; !slices.Equal(board.queue, want) {
		t.Errorf("got %v, want %v", board.queue, want)
	}
}

func BenchmarkWrap(b *testing.B) {
	text := strings.Repeat("The keeper talks at great length about the tides, the gulls and the price of oil. ", 100)
	s := newScreen(io.Discard, Options{}, nil)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		s.write(text, "")
	}
}
