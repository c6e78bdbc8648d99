package record

import (
	"bytes"
	"errors"
	"flag"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/load"
	"pag/internal/save"
	"pag/internal/session"
	"pag/internal/testenv"
)

func readTestdata(t testing.TB, name string) string {
	t.Helper()
	return testenv.ReadFile(t, filepath.Join("testdata", name))
}

// clock loads the test game, after making some replacements in its source.
func clock(t testing.TB, edits ...string) *engine.Program {
	t.Helper()
	loaded := load.Text("clock.txp", strings.NewReplacer(edits...).Replace(readTestdata(t, "clock.txp")))
	if loaded.Game == nil {
		t.Fatal(loaded.Err())
	}
	return engine.CompileTraced(loaded.Game)
}

// terminal is a console whose player is a function.
type terminal struct {
	*session.Printer
	read func(session.Wait) (session.Input, error)
}

func (terminal) Warn(string)                                     {}
func (terminal) Playing(int32) bool                              { return true }
func (t terminal) Read(wait session.Wait) (session.Input, error) { return t.read(wait) }

func line(text string) session.Input { return session.Input{Text: []byte(text)} }

// recordPlay records a play at a terminal. The player sees the file as it stands.
func recordPlay(
	program *engine.Program, files session.Files, player func(session.Wait, string) (session.Input, error),
) string {
	var file bytes.Buffer
	options := session.Options{Engine: engine.Options{Seed: 7}, Files: files, Interactive: true, Reseed: true}
	console := terminal{session.NewPrinter(io.Discard), func(wait session.Wait) (session.Input, error) {
		return player(wait, file.String())
	}}
	recorder := NewRecorder(&file, console, &options, "clock.txp", false)
	if err := session.New(program, recorder, options).Play(); err != nil {
		return err.Error()
	}
	if err := recorder.Finish(); err != nil {
		return err.Error()
	}
	return file.String()
}

func recordInputs(program *engine.Program, files session.Files, inputs ...session.Input) string {
	return recordPlay(program, files, func(session.Wait, string) (in session.Input, err error) {
		if len(inputs) == 0 {
			return in, io.EOF
		}
		in, inputs = inputs[0], inputs[1:]
		return in, nil
	})
}

// verdict returns what is wrong with a recording, or "".
func verdict(program *engine.Program, text string) string {
	recording, err := Parse("x.rec", []byte(text))
	if err != nil {
		return err.Error()
	}
	if difference := recording.Replay(program, lang.English, nil).FirstDifference("x.rec"); difference != nil {
		return difference.Error()
	}
	return ""
}

// The fixture is never edited: every later pag must pass it.
func TestVersion1(t *testing.T) {
	text := readTestdata(t, "version1.rec")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	latin1, _ := charmap.Windows1252.NewEncoder().String(text)
	program := clock(t)
	for name, saved := range map[string]string{
		"as written":    text,
		"CRLF and BOM":  "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"),
		"UTF-16":        utf16,
		"Latin-1":       latin1,
		"decomposed":    norm.NFD.String(text),
		"no last break": strings.TrimRight(text, "\n"),
		"blanks added":  strings.ReplaceAll(text, "\n", " \t\n") + "\n\n",
		"spaced out":    strings.ReplaceAll(text, "\n> ", "\n\n\n> "),
	} {
		if got := verdict(program, saved); got != "" {
			t.Errorf("%s: %s", name, got)
		}
	}
	recording, err := Parse("x.rec", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	// Packing is left out: another version of zlib may do it otherwise.
	unpacked := func(text string) []string {
		return slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return len(line) > 100 })
	}
	written := recording.Replay(program, lang.Spanish, nil).Bytes()
	if diff := cmp.Diff(unpacked(text), unpacked(string(written))); diff != "" {
		t.Errorf("the replay is written otherwise:\n%s", diff)
	}
}

// anyInput draws something that a terminal could give at a wait.
func anyInput(t *rapid.T, wait session.Wait) session.Input {
	var choices []session.Input
	add := func(lines ...string) {
		for _, text := range lines {
			choices = append(choices, line(text))
		}
	}
	switch wait.For {
	case session.AnyKey, session.Key:
		for _, key := range []int32{'a', ' ', '#', 'ñ', 0xa0, ir.KeyEnter, -4, -20} {
			choices = append(choices, session.Input{Kind: session.Pressed, Key: key})
		}
	case session.FileName:
		add("", "mine", "outside", "letter", "bad\x01name", " mine ")
	default:
		add("roll", "key", "page", "marks", "save", "load", "count", "end", "script", "n", "", "  ", " roll ",
			"> x", "e\u0301", "/undo", "/redo", "/restart", "/look", "/help", "/save mine", "/load mine",
			"/load outside", "/transcript", strings.Repeat("x", ir.MaxLine+1))
	}
	if wait.Seconds > 0 {
		choices = append(choices, session.Input{Kind: session.Timeout})
	}
	if wait.Mode&ir.WaitTicks != 0 {
		choices = append(choices, slices.Repeat([]session.Input{{Kind: session.Tick}}, 4)...)
	}
	return rapid.SampledFrom(append(choices, session.Input{Kind: session.Notice, Text: []byte("oops")})).Draw(t, "input")
}

func TestAnyPlayReplays(t *testing.T) {
	program, outside := clock(t), save.Memory{}
	recordInputs(program, outside, line("count"), line("count"), line("/save outside"))
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		files := save.Memory{"outside": outside["outside"], "letter": []byte("Dear diary")}
		left, atLastWait := rapid.IntRange(0, 60).Draw(t, "length"), ""
		text := recordPlay(program, files, func(wait session.Wait, file string) (session.Input, error) {
			if left--; left < 0 {
				atLastWait = file
				return session.Input{}, io.EOF
			}
			if left%17 == 0 {
				delete(files, "mine")
			}
			return anyInput(t, wait), nil
		})
		if got := verdict(program, text); got != "" {
			t.Fatalf("%s\nin\n%s", got, text)
		}
		if atLastWait != text {
			t.Fatalf("a kill would have left\n%s\nof\n%s", atLastWait, text)
		}
	})
}

func TestOnlySavedGamesAreCopiedIn(t *testing.T) {
	text := recordInputs(clock(t), save.Memory{"letter": []byte("Dear diary")}, line("/load letter"))
	if !strings.Contains(text, "> /load letter\n@file \"letter\"\n") {
		t.Errorf("got\n%s", text)
	}
}

func TestVerdicts(t *testing.T) {
	const opening = "pag recording 1\n\nThe clock room.\nWell?\n"
	program := clock(t)
	for _, test := range []struct{ name, text, want string }{
		{"a key may be left out", opening + "> page\nOne.\nPress a key.\nTwo.\nWell?\n> count\n1\nWell?\n", ""},
		{"a key may be spare", opening + "@key\n> count\n1\nWell?\n", ""},
		{"a line may give a key", opening + "> key\n> apple\n97\nWell?\n", ""},
		{"changed", opening + "> count\n1\nWell?\n> count\n3\nWell?\n> count\n",
			"x.rec:9: the response to \"count\" differs (- recorded, + now)\n" +
				"  - 3\n  + 2\nLater responses that differ: 1."},
		{"opening", "pag recording 1\n", "x.rec:2: the opening text differs"},
		{"warning", opening + "> /load x\n", "cannot load x"},
		{"too many commands", opening + "> end\nAgain?>\n> n\n> count\n", `x.rec:8: the game is over before "> count"`},
		{"after /quit", opening + "> /quit\n> count\n", `x.rec:6: the game is over before "> count"`},
		{"no timeout", opening + "> end\nAgain?>\n@timeout\n", `x.rec:7: the game is not waiting for "@timeout"`},
		{"no key", opening + "@key a\n", `x.rec:5: the game is not waiting for "@key a"`},
		{"runaway", opening + "> loop\n", "x.rec:5: the game broke off here:\nclock.txp:"},
		{"foreign start", "pag recording 1\nfrom: " + pack([]byte("junk")) + "\n", "record it again"},

		{"empty", "", "x.rec:1: this is not a recording"},
		{"newer", "pag recording 2\n", "x.rec:1: the recording is of version 2"},
		{"setting", "pag recording 1\nsead: 1\n", `x.rec:2: "sead" is not a setting`},
		{"seed", "pag recording 1\nseed: x\n", "x.rec:2: seed takes a whole number"},
		{"dice", "pag recording 1\ndice: 3\n", "x.rec:2: dice takes low or high"},
		{"from", "pag recording 1\nfrom: AAAA\n", "x.rec:2: from takes a saved game"},
		{"directive", opening + "@\n", `x.rec:5: "@" is none of`},
		{"timeout", opening + "@timeout 3\n", "x.rec:5: @timeout takes nothing"},
		{"ticks", opening + "@ticks 99999999999999999999\n", "x.rec:5: @ticks takes a number from 1"},
		{"key", opening + "@key banana\n", "x.rec:5: @key takes one character"},
		{"line", opening + "@line look\n", "x.rec:5: @line takes a text between double quotes"},
		{"file", opening + "@file x\n", "x.rec:5: @file takes a text between double quotes"},
		{"long line", opening + "> " + strings.Repeat("x", ir.MaxLine+1), "x.rec:5: the line of input is longer"},
	} {
		if got := verdict(program, test.text); !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestUpdateKeepsCommentsAndLineEnds(t *testing.T) {
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	recording, err := Parse("x.rec", []byte(crlf("pag recording 1\n# top\n> count\nwrong\n# next\n>count\n# end\n")))
	if err != nil {
		t.Fatal(err)
	}
	want := crlf("pag recording 1\n# top\nseed: 0\n\nThe clock room.\nWell?\n" +
		"> count\n1\nWell?\n# next\n> count\n2\nWell?\n# end\n")
	if diff := cmp.Diff(want, string(recording.Replay(clock(t), lang.English, nil).Bytes())); diff != "" {
		t.Error(diff)
	}
}

func TestCoverage(t *testing.T) {
	program := clock(t, "ROLL _ ", "ROLL _ EQ fCount 9 ", "COUNT _ PLUS fCount 1", "COUNT _ PLUS fCount 1 ZERO fCount")
	const text = "pag recording 1\n> roll\n> count\n> marks\n> page\n@key\n@ticks 5\n> end\n"
	recording, err := Parse("x.rec", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	coverage := NewCoverage(program.Game)
	recording.Replay(program, lang.English, coverage.Trace)
	gaps, entries := coverage.Gaps()
	var got []string
	for _, gap := range gaps {
		_, said, _ := strings.Cut(gap.In(lang.English), "process 0, ")
		got = append(got, said)
	}
	want := []string{
		"ROLL _: never ran: EQ fCount 9 never held", "KEY _: never ran", "SAVE _: never ran", "LOAD _: never ran",
		"COUNT _: never got past ZERO fCount", "SCRIPT _: never ran", "LOOP _: never ran",
	}
	if diff := cmp.Diff(want, got); diff != "" || entries != 12 {
		t.Errorf("%d entries; %s", entries, diff)
	}
}

// FuzzParse checks that whatever is read can be written, and then reads the same.
func FuzzParse(f *testing.F) {
	f.Add(readTestdata(f, "version1.rec"))
	f.Fuzz(func(t *testing.T, text string) {
		first, err := Parse("x.rec", []byte(text))
		if err != nil {
			return
		}
		second, err := Parse("x.rec", first.Bytes())
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(string(first.Bytes()), string(second.Bytes())); diff != "" {
			t.Fatal(diff)
		}
	})
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestPlayOutlivesAFullDisk(t *testing.T) {
	var out strings.Builder
	var options session.Options
	console := session.NewPlain(strings.NewReader("first\nsecond\n"), &out, &out)
	recorder := NewRecorder(fullDisk{}, console, &options, "clock.txp", false)
	if err := errors.Join(session.New(clock(t), recorder, options).Play(), console.Close()); err != nil {
		t.Fatal(err)
	}
	if strings.Count(out.String(), "the disk is full") != 1 || !strings.Contains(out.String(), "second") {
		t.Errorf("the player saw:\n%s", &out)
	}
	if err := recorder.Finish(); !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("the recording ended with %v", err)
	}
}
