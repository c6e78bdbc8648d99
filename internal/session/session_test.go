package session_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/load"
	"pag/internal/save"
	"pag/internal/session"
	"pag/internal/source"
	"pag/internal/testenv"
)

func compile(t testing.TB, result *load.Result) *engine.Program {
	t.Helper()
	if err := result.Err(); err != nil {
		t.Fatal(err)
	}
	return engine.Compile(result.Game)
}

func testGame(t testing.TB, name string) *engine.Program {
	t.Helper()
	return compile(t, load.File(filepath.Join("testdata", name), load.Options{}))
}

// edited returns a test game with one piece of its source replaced.
func edited(t *testing.T, name, old, replacement string) *engine.Program {
	t.Helper()
	text := testenv.ReadFile(t, filepath.Join("testdata", name))
	if !strings.Contains(text, old) {
		t.Fatalf("%s has no %q", name, old)
	}
	return compile(t, load.Text(name, strings.Replace(text, old, replacement, 1)))
}

// script is plain mode, except that a line which is a key of outside stands for that input.
type script struct {
	*session.Plain
	outside map[string]session.Input
}

func (s script) Read(wait session.Wait) (session.Input, error) {
	in, err := s.Plain.Read(wait)
	if special, ok := s.outside[string(in.Text)]; ok {
		return special, err
	}
	return in, err
}

// run plays commands, which are separated by bars, and returns the text and the warnings together.
func run(
	program *engine.Program, options session.Options, commands string, outside map[string]session.Input,
) (string, error) {
	var out bytes.Buffer
	if options.Files == nil {
		options.Files = save.Memory{}
	}
	console := session.NewPlain(strings.NewReader(strings.ReplaceAll(commands, "|", "\n")), &out, &out)
	err := errors.Join(session.New(program, script{console, outside}, options).Play(), console.Close())
	return out.String(), err
}

// expect checks that a text has some pieces, in order.
func expect(t *testing.T, text string, err error, pieces ...string) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v after:\n%s", err, text)
	}
	rest := text
	for _, piece := range pieces {
		var found bool
		if _, rest, found = strings.Cut(rest, piece); !found {
			t.Fatalf("no %q, in its turn, in:\n%s", piece, text)
		}
	}
}

func TestSlashCommands(t *testing.T) {
	for commands, pieces := range map[string][]string{
		"count|count|/undo|count":                           {"[2]", "Undone: count", "I'm in a yard", "[2]"},
		"count|count||/UNDO 5|/undo|count":                  {"Turns undone: 2.", "nothing to undo", "[1]"},
		"count|/undo|/redo|/redo|count":                     {"Last command: count", "[1]", "nothing to redo", "[2]"},
		"count|/undo|u|/redo":                               {"belfry", "nothing to redo"},
		"/undo many":                                        {`"many" is not a number`},
		"count|jump|/deshacer|count":                        {"play again", "Undone: jump", "[2]"},
		"jump|/undo|/redo|y|count":                          {"Turns redone", "play again (Y/N)? y", "The tower.", "[1]"},
		"jump|/help|n":                                      {"/transcript [name]", "play again (Y/N)? n", "Goodbye"},
		"count|/restart|count|/undo 2|count":                {"[1]", "The tower.", "[1]", "[2]"},
		"count|jump|/restart|/undo|/undo|count":             {"The tower.", "The tower.", "play again", "[2]"},
		"count|/save|count|/load|count":                     {"Saved to tower.sav", "[2]", "Loaded tower.sav", "[2]"},
		"/save a|count|/load a|/undo|count":                 {"[1]", "Loaded a", "[2]"},
		"jump|/save a|y|/load a|n":                          {"Loaded a", "play again (Y/N)? n", "Goodbye"},
		"count|save game|/a|count|/load /a|count":           {"[2]", "Loaded /a", "[2]"},
		"count|/save a|count|load game|a|count|/undo|count": {"[2]", "[2]", "[2]"},
		"/load nothing|count":                               {"cannot load nothing: no such file", "[1]"},
		"/transcript t|/save t|/load t":                     {"is not a saved game, so it is left alone", "not a saved game"},
		"/look":                                             {"I'm in a yard", "/look", "I'm in a yard"},
		"jump|/look":                                        {"play again", "/look", "I'm in a yard", "play again"},
		"count|save game|/undo|/undo":                       {"Undone: save game", "Undone: count"},
		"/save 'a b'|/load a b|/load \"a b\"":               {"Saved to a b.", "Loaded a b.", "Loaded a b."},
		"/transcript off|/transcript on|/transcript OFF":    {"No transcript", "to tower.txt", "tower.txt is closed"},
		"/udno|/xyzzy|/undo|/ x":                            {"mean /undo?", "/help lists", "nothing to", "don't know"},
	} {
		t.Run(commands, func(t *testing.T) {
			text, err := run(testGame(t, "tower.adv"), session.Options{}, commands, nil)
			expect(t, text, err, pieces...)
		})
	}
}

func TestQuitEndsTheSession(t *testing.T) {
	for _, commands := range []string{"/quit|count", "jump|/quit|y|count"} {
		if text, err := run(testGame(t, "tower.adv"), session.Options{}, commands, nil); err != nil ||
			!strings.HasSuffix(text, "/quit\n") {
			t.Errorf("got %v after:\n%s", err, text)
		}
	}
}

func TestUndoGoesBackAThousandTurns(t *testing.T) {
	for _, played := range []int{session.UndoDepth, 3000, 3001, 3071, 3072} {
		commands := strings.Repeat("count|", played) + strings.Repeat("/undo|", session.UndoDepth) + "count"
		text, err := run(testGame(t, "tower.adv"), session.Options{}, commands, nil)
		expect(t, text[strings.LastIndex(text, "/undo"):], err, "Undone", fmt.Sprintf("[%d]", (played-session.UndoDepth+1)%256))
	}
}

func TestTranscript(t *testing.T) {
	files := save.Memory{"tower.txt": []byte("precious")}
	options := session.Options{Files: files, Engine: engine.Options{Dice: ir.DiceHigh}}
	text, err := run(testGame(t, "tower.adv"), options, "/transcript tower.txt|/transcript|count|/transcript|count", nil)
	expect(t, text, err, "exists already", "transcript to tower-2.txt", "is closed")
	got := string(files["tower-2.txt"])
	if !strings.HasSuffix(got, "do: count\n[1]\nTell me what to do: /transcript\n") ||
		string(files["tower.txt"]) != "precious" {
		t.Errorf("the files are %q", files)
	}
}

func TestARunawayIsTakenBack(t *testing.T) {
	program := edited(t, "classic.sce", "WAIT _\tOK", "WAIT _\tDESTROY 4\n\tPROCESS 0")
	text, err := run(program, session.Options{Interactive: true}, "get hat|wait|i|/undo|/undo", nil)
	expect(t, text, err, "classic.sce:", "limit of 100", "back at the previous prompt", "A blue key", "Undone: get hat")
	if _, err := run(program, session.Options{}, "wait", nil); !errors.As(err, new(*engine.LimitError)) {
		t.Errorf("a script got %v", err)
	}
}

func TestALongLineIsRefused(t *testing.T) {
	program := testGame(t, "tower.adv")
	if _, err := run(program, session.Options{}, strings.Repeat("é", ir.MaxLine), nil); err != nil {
		t.Errorf("a line at the limit got %v", err)
	}
	for _, length := range []int{ir.MaxLine + 1, 1 << 20} {
		if _, err := run(program, session.Options{}, strings.Repeat("x", length), nil); !errors.Is(err, session.ErrLongLine) {
			t.Errorf("a line of %d got %v", length, err)
		}
	}
	long := map[string]session.Input{"long": {Text: bytes.Repeat([]byte("x"), ir.MaxLine+1)}}
	text, err := run(program, session.Options{Interactive: true}, "long|count", long)
	expect(t, text, err, "limit of 1000 characters", "[1]")
}

func TestReload(t *testing.T) {
	reloadTo := func(program *engine.Program) map[string]session.Input {
		return map[string]session.Input{"RELOAD": {Kind: session.Reload, Program: program}}
	}
	options, tower := session.Options{KeepHistory: true, Interactive: true}, testGame(t, "tower.adv")

	text, err := run(tower, options, strings.Repeat("count|", 100)+"RELOAD|/undo 90|count",
		reloadTo(edited(t, "tower.adv", "++n", "n += 2")))
	expect(t, text, err, "[100]", "Reloaded", "Last command: count", "[200]", "[22]")

	text, err = run(tower, options, "u|count|d|RELOAD|/undo", reloadTo(edited(t, "tower.adv", "++n", "Quit")))
	expect(t, text, err, "Reloaded", "stopped after command 2", "play again", "Undone: count", "belfry")

	text, err = run(testGame(t, "classic.sce"), options, "wait|drop key|RELOAD|drop key",
		reloadTo(edited(t, "classic.sce", "WAIT _\tOK", "WAIT _\tPROCESS 0")))
	expect(t, text, err, "limit of 100", "old version is still running", "[49 not holding")
}

func TestTimeoutsAreReplayed(t *testing.T) {
	program := edited(t, "classic.sce", "/PRO 2\n", "/PRO 2\n_ _\tTIMEOUT\n\tPLUS 11 1\n_ _\tTIME 1 0\n")
	text, err := run(program, session.Options{}, "wait|TIME|TIME|wait|TIME|/undo|state",
		map[string]session.Input{"TIME": {Kind: session.Timeout}})
	expect(t, text, err, "time passes", "Undone: wait", "f11=2")
}

func TestSetIsATurn(t *testing.T) {
	set := session.SlashCommand{Name: "nine", Run: func(s *session.Session, _ string) error {
		return s.Set(s.Game().State.Flags, 11, 9)
	}}
	options := session.Options{Commands: []session.SlashCommand{set}}
	text, err := run(testGame(t, "classic.sce"), options, "/nine|wait|/undo|state|/undo 2|state|die|/nine", nil)
	expect(t, text, err, "f11=9", "f11=0", "only when the game is waiting for a command")
}

func TestPlainModeConverses(t *testing.T) {
	fromPlayer, player := io.Pipe()
	screen, toScreen := io.Pipe()
	console := session.NewPlain(fromPlayer, toScreen, io.Discard)
	playing, done := session.New(testGame(t, "tower.adv"), console, session.Options{}), make(chan error)
	go func() { done <- playing.Play() }()
	buffer := make([]byte, 1000)
	for _, want := range []string{"The tower.", "count\n[1]", "count\n[2]"} {
		size, err := screen.Read(buffer)
		expect(t, string(buffer[:size]), err, want, "what to do: ")
		if want != "count\n[2]" {
			_, _ = io.WriteString(player, "count\r\n")
		}
	}
	player.Close()
	if err := <-done; err != nil {
		t.Error(err)
	}
}

func TestAScriptAsAnyEditorSavesIt(t *testing.T) {
	const clean = "count\ncafé\n\ncount\n"
	program := testGame(t, "tower.adv")
	want, err := run(program, session.Options{}, clean, nil)
	expect(t, want, err, "[1]", "café", "[2]")
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		return text
	}
	for _, saved := range []string{
		strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"), strings.TrimSpace(clean),
		strings.ReplaceAll(clean, "é", "\xe9"), strings.ReplaceAll(clean, "é", "e\u0301"), "\ufeff" + clean,
		clean + "\x1ajunk\ncount\n", utf16(unicode.LittleEndian), utf16(unicode.BigEndian),
	} {
		if got, err := run(program, session.Options{}, saved, nil); got != want || err != nil {
			t.Errorf("%q gave %v after:\n%s", saved, err, got)
		}
	}
}

func TestEchoHasNoControlCharacters(t *testing.T) {
	text, err := run(testGame(t, "tower.adv"), session.Options{}, "a\x1b[2Jb\u009b|caf\xe9|/load \x1b[2J", nil)
	if expect(t, text, err, "a[2Jb\n", "café\n"); strings.ContainsAny(text, "\x1b\u009b") {
		t.Errorf("got %q", text)
	}
}

func FuzzPlayerInput(f *testing.F) {
	for _, seed := range []string{
		"get all and drop it. say to bob \"n, get red key\"|die|/save|y|/load|/undo 3|/redo",
		"cógelo, ¿dónde?|«hola|\xff\xfe|save|x|load|x|/restart|/look", "count n..s|jump|/transcript|maybe|y|save game||",
	} {
		f.Add(seed)
	}
	var programs []*engine.Program
	for _, name := range dialectGames {
		programs = append(programs, testGame(f, name))
	}
	f.Fuzz(func(t *testing.T, commands string) {
		for _, program := range programs {
			text, err := run(program, session.Options{}, commands, nil)
			if err != nil && !errors.Is(err, session.ErrLongLine) || strings.ContainsFunc(text, source.IsControl) {
				t.Fatalf("%v after %q", err, text)
			}
		}
	})
}
