package session_test

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/load"
	"pag/internal/save"
	"pag/internal/session"
	"pag/internal/testenv"
)

// dialectGames has a game in each dialect. Saves that must always load were made from them, so they never change.
var dialectGames = []string{"classic.sce", "superglus.sce", "tower.adv"}

// randomCommands makes commands of a game's own words, and of answers to its questions.
func randomCommands(game *ir.Game, random *rand.Rand, count int) []string {
	word := func(class ir.WordClass) string {
		for {
			if w := game.Words[random.IntN(len(game.Words))]; w.Class == class && !strings.HasPrefix(w.Key, "SAV") &&
				!strings.HasPrefix(w.Key, "LOA") {
				return w.Spelling
			}
		}
	}
	commands := make([]string, count)
	for i := range commands {
		verb, noun := word(ir.Verb), word(ir.Noun)
		commands[i] = []string{verb, noun, verb + " " + noun, verb + " " + noun, verb + " it. " + noun, "y"}[random.IntN(6)]
	}
	return commands
}

// detour is plain mode that, at its nth wait for a command or a reply, first types some lines of its own.
type detour struct {
	*session.Plain
	nth   int
	lines []string
}

func (d *detour) Read(wait session.Wait) (session.Input, error) {
	if wait.For == session.Command || wait.For == session.Reply {
		if d.nth == 0 && len(d.lines) > 0 {
			line := d.lines[0]
			d.lines = d.lines[1:]
			return session.Input{Text: []byte(line)}, nil
		}
		if d.nth--; d.nth == -1 {
			d.Note(restMark)
		}
	}
	return d.Plain.Read(wait)
}

const restMark = "THE REST"

// restOfGame plays commands with a detour, and returns all that follows it.
func restOfGame(
	t *testing.T, program *engine.Program, options session.Options, commands []string, nth int, lines ...string,
) string {
	t.Helper()
	var out strings.Builder
	console := session.NewPlain(strings.NewReader(strings.Join(commands, "\n")), &out, &out)
	if err := session.New(program, &detour{Plain: console, nth: nth, lines: lines}, options).Play(); err != nil {
		t.Fatal(err)
	}
	console.Close()
	_, rest, _ := strings.Cut(out.String(), restMark)
	return rest
}

// checkDetours checks, at each of some turns, that going away and coming back leaves the rest of a game unchanged.
func checkDetours(t *testing.T, program *engine.Program, seed int32, commands []string, turns []int) {
	t.Helper()
	compared := 0
	for _, nth := range turns {
		options := func() session.Options {
			return session.Options{Engine: engine.Options{Seed: seed}, Files: save.Memory{}, Reseed: true}
		}
		want := restOfGame(t, program, options(), commands, nth)
		compared += len(want)
		for _, lines := range [][]string{
			{"/save", "/load"}, {"/save", "/restart", "/load"}, {"/undo", "/redo"}, {"/undo 70", "/look", "/redo 70"},
		} {
			if got := restOfGame(t, program, options(), commands, nth, lines...); got != want {
				t.Fatalf("seed %d: after %v at turn %d the game went on\n%.600s\nand not\n%.600s", seed, lines, nth, got, want)
			}
		}
	}
	if compared == 0 {
		t.Error("the game was over before any detour")
	}
}

func TestDetoursLeaveTheGameUnchanged(t *testing.T) {
	for _, name := range dialectGames {
		t.Run(name, func(t *testing.T) {
			program := testGame(t, name)
			for seed := range int32(3) {
				const length = 80
				random := rand.New(rand.NewPCG(uint64(seed), 0))
				commands := slices.DeleteFunc(randomCommands(program.Game, random, length), func(command string) bool {
					return strings.HasPrefix(strings.ToUpper(command), "N") // it could refuse to play again
				})
				checkDetours(t, program, seed, commands, random.Perm(length))
			}
		})
	}
}

func TestDetoursLeaveRealGamesUnchanged(t *testing.T) {
	for _, c := range testenv.Cases(t) {
		if strings.HasPrefix(c.Name, "games/") && !strings.Contains(c.Name, "wander") {
			t.Run(c.Name, func(t *testing.T) {
				commands := strings.Split(c.Input, "\n")
				turns := rand.New(rand.NewPCG(1, 0)).Perm(len(commands))
				checkDetours(t, compile(t, load.File(c.Game, load.Options{})), 7, commands, turns[:min(len(turns), 12)])
			})
		}
	}
}

// The folder testdata/saves-vN has saves in format N, named GAME-KIND.sav. Beside each are commands to go on with, and
// what they must print.
func TestStoredSavesAlwaysLoad(t *testing.T) {
	for version := 1; version <= ir.SaveVersion; version++ {
		folder := filepath.Join("testdata", fmt.Sprint("saves-v", version))
		saves, _ := filepath.Glob(filepath.Join(folder, "*.sav"))
		if len(saves) < len(dialectGames) {
			t.Errorf("%s has %d saves", folder, len(saves))
		}
		for _, path := range saves {
			game, _, _ := strings.Cut(filepath.Base(path), "-")
			program := testGame(t, game)
			saved, err := session.Open(program, save.Disk{}, path)
			if err != nil {
				t.Fatal(err)
			}
			stem := strings.TrimSuffix(path, ".sav")
			options := session.Options{From: saved, Engine: engine.Options{Seed: 1}}
			text, err := run(program, options, testenv.ReadFile(t, stem+".in"), nil)
			if want := testenv.ReadFile(t, stem+".out"); err != nil || text != want {
				t.Errorf("%s went on\n%s\nand not\n%s (%v)", path, text, want, err)
			}
		}
	}
}

func TestASaveOutlivesCorrectionsButNotAnotherGame(t *testing.T) {
	options := session.Options{Files: save.Memory{}}
	if _, err := run(testGame(t, "tower.adv"), options, "count|u|/save s", nil); err != nil {
		t.Fatal(err)
	}
	text, err := run(edited(t, "tower.adv", `"belfry"`, `"bell tower"`), options, "/load s|count", nil)
	expect(t, text, err, "bell tower", "[2]")
	text, err = run(edited(t, "tower.adv", "U: top", "N: top"), options, "/load s|load game|s||count", nil)
	expect(t, text, err, "saved from another game", "isn't for this adventure", "[1]")
}

func FuzzSaves(f *testing.F) {
	saves, _ := filepath.Glob(filepath.Join("testdata", "saves-v*", "*.sav"))
	for _, path := range saves {
		f.Add([]byte(testenv.ReadFile(f, path)))
	}
	var programs []*engine.Program
	for _, name := range dialectGames {
		programs = append(programs, testGame(f, name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		// A true checksum lets the fuzzer past the first check.
		body := data[:max(len(data)-4, 0)]
		data = binary.BigEndian.AppendUint32(slices.Clip(body), crc32.ChecksumIEEE(body))
		for _, program := range programs {
			options := session.Options{Files: save.Memory{"s": data}, Interactive: true}
			if text, err := run(program, options, "/load s|y|i|get all|/save t|/undo|/load t|n", nil); err != nil {
				t.Fatalf("%v after %q", err, text)
			}
		}
	})
}
