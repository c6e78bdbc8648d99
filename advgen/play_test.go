package advgen_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pag/advgen"
	"pag/engine"
	"pag/engine/ir"
	"pag/internal/source"
	"pag/internal/testenv"
)

// lastReply returns what a game printed between the last command and the next prompt.
func lastReply(t *testing.T, text, input string) string {
	t.Helper()
	const prompt = "Tell me what to do: "
	transcript := play(t, compile(t, text), engine.Options{}, input+"\n")
	turns := strings.Split(strings.TrimSuffix(transcript, prompt+"\n"), prompt)
	_, reply, _ := strings.Cut(turns[len(turns)-1], "\n")
	return strings.TrimSpace(reply)
}

func TestReplies(t *testing.T) {
	const again, unknown = "Do you wish to play again (Y/N)?", "You use word(s) I don't know."
	const lampGame = `Lamp lit; Noun lamp; Verb swap bring banish test;
		Room cave Dark "cave"; Item lit @cave "Lit"; unlit "Unlit"; a ""; b "";
		Rule swap lamp: => lit <-> unlit; swap: => a <-> b; bring: => Get(lit); banish: => Zap(lit);
			test: Isdark => "dark" | => "light";`
	for _, test := range []struct{ name, text, input, want string }{
		{"a shortening of quit", "Wordsize 1;", "qu", again},
		{"one that is too short", "Wordsize 3;", "qu", unknown},
		{"one that is not", "Wordsize 1;", "qua", unknown},
		{"one that is a direction", "Wordsize 1; Directions quay s e w u d;", "q", "I can't go in that direction."},
		{"one that is a verb with no rule", "Verb quiz;", "qui", again},
		{"quit with long words", "Wordsize 9;", "quits. QuIt now", unknown + "\n" + again},
		{"save by its key", "Wordsize 1;", "sing gaily", "Filename:"},
		{"accents", "Noun cafe; Verb eat; Wordsize 5; Rule eat cafe: => 'Yum';", "ÉAT cafe\u0301", "Yum"},
		{"a comma is part of a word", "Wordsize 5;", "n, s", unknown},
		{"a lone full stop", "Verb a;", " . ", unknown},
		{"a wildcard verb with a direction", "Rule north: => 'barred';", "n", "barred"},
		{"a move passes wildcard nouns", "Rule go: => 'a'; * *: => 'b';", "go", "I need a direction too."},
		{"a move passes a failed rule", "Rule go north: Isdark => 'a';", "n", "I can't go in that direction."},
		{"keywords as names", "Verb ^Score; Var ^True; Rule score: => ++^True, Print(^True), 'Win';", "score", "1Win"},
		{"a text ends at $00", "Verb a; Rule a: => 'one$00two', '$1b[2J';", "a", "one[2J"},
		{"the glow lingers", lampGame, "swap lamp\nswap\ntest", "light"},
		{"an exchange in the light ends it", lampGame, "swap lamp\nbring\nswap\nbanish\ntest", "dark"},
		{
			"the last variable is saved",
			"Verb set show; Var" + numbered(300, " v#") + "; Rule set: => v300 += 7; show: => Print(v300);",
			"set\nsave game\nf\nset\nload game\nf\nshow", "7",
		},
		{
			"a rule has no limit",
			"Verb a; Rule a: Emptyhanded" + numbered(500, " & v# == 0") + " => ''" + numbered(500, ", '#'") + ";",
			"a", numbered(500, "#"),
		},
	} {
		if got := lastReply(t, test.text, test.input); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	text := strings.Replace(testenv.ReadFile(t, "../examples/futile.adv"), "Office", "Café", 1)
	input := testenv.ReadFile(t, "../examples/futile.walkthrough")
	for _, clean := range []string{text, write(t, text)} {
		for _, saved := range []string{
			strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"),
			strings.ReplaceAll(clean, "é", "\xe9"), strings.ReplaceAll(clean, "é", "e\u0301"),
			"\ufeff" + clean, strings.TrimSpace(clean), clean + "\x1ajunk",
		} {
			samePlay(t, clean, saved, input)
		}
	}
}

const sample = `Hellroom hell; Lamp lamp; Noun lamp=lantern ruby=lamb; Var n;
	Room hall (d:cave) "hall"; cave Dark "*Cave!"; hell "hell";
	Item lamp =lantern @hall "Lamp"; ruby @cave "*Ruby";`

func TestGoals(t *testing.T) {
	diags := &source.Diagnostics{}
	game, goal := advgen.CompileWithGoal(newFile(sample), "!Carrying(ruby) & !(n > 2) & n & Inroom(cave)", diags)
	var got []ir.Effect
	for i := range goal {
		got = append(got, game.Effects(&goal[i])...)
	}
	want := []ir.Effect{
		{Op: ir.IsNot, Subject: ir.OnPlace, Index: ir.Lit(1), Value: ir.Lit(game.Places.Carried)},
		{Op: ir.AtMost, Subject: ir.OnFlag, Index: ir.Lit(0), Value: ir.Lit(2)},
		{Op: ir.Is, Subject: ir.OnFlag, Index: ir.Lit(0), Value: ir.Lit(1)},
		{Op: ir.Is, Subject: ir.OnPlayer, Value: ir.Lit(2)},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	compiled := write(t, sample)
	if _, goal := advgen.CompileWithGoal(newFile(compiled), "Sameroom(ruby)", diags); len(goal) != 1 {
		t.Error(diags)
	}
	for goal, want := range map[string]string{
		"Carrying(rubi)": "--goal:1:10: rubi is not declared as an item; did you mean ruby?",
		"m == 1":         "--goal:1:1: m is not declared as a variable",
		"n => Win":       "--goal:1:3: expected",
		"n &":            "--goal:1:4: expected a condition",
		"inroom(cave)":   "--goal:1:1: inroom is not a keyword; did you mean Inroom?",
		" ":              "expected a condition",
	} {
		diags := &source.Diagnostics{}
		if game, _ := advgen.CompileWithGoal(newFile(sample), goal, diags); game != nil {
			t.Errorf("accepted %q", goal)
		}
		wantOneError(t, diags, want)
	}
}

func TestWhatToolsAreTold(t *testing.T) {
	game := compile(t, sample)
	lamp, ruby, hall := game.Objects[0], game.Objects[1], game.Rooms[game.StartRoom]
	lamb := game.Words[slices.IndexFunc(game.Words, func(w ir.Word) bool { return w.Spelling == "lamb" })]
	for what, holds := range map[string]bool{
		"the lamp is a portable light": lamp.Light && lamp.Portable && !lamp.Treasure,
		"the ruby is a fixed treasure": ruby.Treasure && !ruby.Portable && ruby.Noun == ir.None,
		"Limbo is supplied":            game.Rooms[game.Places.Nowhere].Supplied && !hall.Supplied,
		"the exit leads down":          hall.Exits[0].Compass == ir.Down && game.Rooms[hall.Exits[0].To].Dark,
		"a word with a taken key":      lamb.Hidden && lamb.Key == "LAM",
		"a fall leads to the Hellroom": slices.Contains(game.LibraryEffects,
			ir.Effect{Op: ir.MaySet, Subject: ir.OnPlayer, Value: ir.Lit(3)}),
	} {
		if !holds {
			t.Error("not told that", what)
		}
	}
}

func TestGameInTheReference(t *testing.T) {
	reference := testenv.ReadFile(t, "../docs/advgen.md")
	block := func(language string) string {
		_, text, _ := strings.Cut(reference, "```"+language+"\n")
		text, _, _ = strings.Cut(text, "```")
		return text
	}
	var input strings.Builder
	for line := range strings.Lines(block("text")) {
		if command, ok := strings.CutPrefix(line, "Tell me what to do: "); ok {
			input.WriteString(command)
		}
	}
	got := play(t, compile(t, block("advgen")), engine.Options{}, input.String())
	if diff := cmp.Diff(block("text"), strings.ReplaceAll(got, " \n", "\n")); diff != "" {
		t.Error(diff)
	}
}

func TestSlashCommandsRepeatTheViewOnlyToShowWhereThePlayerIs(t *testing.T) {
	game := compile(t, "Verb wait; Room cell 'cell'; Rule wait: => 'Time passes.$n';")
	for input, repeats := range map[string]int{
		"/help": 0, "/save": 0, "/undo": 0, "/lok": 0, "save game\na": 0,
		"": 1, "/look": 1, "wait\n/undo": 1, "/restart": 1, "/save\n/load": 1, "save game\na\n/load a": 1,
	} {
		if shown := play(t, game, engine.Options{}, input+"\nwait\n"); strings.Count(shown, "a cell.") != 1+repeats {
			t.Errorf("after %q the view should be repeated %d times:\n%s", input, repeats, shown)
		}
	}
}
