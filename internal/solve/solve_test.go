package solve_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/load"
	"pag/internal/solve"
	"pag/internal/solve/report"
	"pag/internal/testenv"
)

// sce returns a game of two rooms with a gem, a red box and a blue box. Message 0 is the goal's text.
func sce(superglus bool, tables string) string {
	var text strings.Builder
	text.WriteString("/CTL\n_\n/VOC\nNORTH 2 noun\nSOUTH 3 noun\nGET 20 verb\nRUB 21 verb\nSAY 22 verb\n")
	text.WriteString("KEEP 23 verb\nWAIT 24 verb\n")
	text.WriteString("GEM 50 noun\nBOX 51 noun\nWALL 52 noun\nAND 2 conjunction\n")
	text.WriteString("RED 2 adjective\nBLUE 3 adjective\nIN 2 preposition\nHARD 2 adverb\n/STX\n")
	for number := range 63 {
		fmt.Fprintf(&text, "/%d\n%s.\n", number, map[int]string{30: "Y", 31: "N"}[number])
	}
	text.WriteString("/MTX\n/0\nVICTORY\n/1\nDefeat\n/OTX\n/0\nA gem\n/1\nA red box\n/2\nA blue box\n")
	text.WriteString("/LTX\n/0\nOne\n/1\nTwo\n")
	text.WriteString("/CON\n/0\nNORTH 1\n/1\nSOUTH 0\n/OBJ\n")
	for object, words := range []string{"GEM _", "BOX RED", "BOX BLUE"} {
		fmt.Fprintf(&text, "/%d 0 1 %s%s\n", object, map[bool]string{false: "_ _ "}[superglus], words)
	}
	responses, others, _ := strings.Cut(tables, "/PRO")
	text.WriteString("/PRO 0\n" + responses + "\n")
	for _, header := range []string{" 1\n", " 2\n"} { // these two must be there
		body := ""
		if rest, given := strings.CutPrefix(others, header); given {
			body, others, _ = strings.Cut(rest, "/PRO")
		}
		text.WriteString("/PRO" + header + body + "\n")
	}
	if others != "" {
		text.WriteString("/PRO" + others + "\n")
	}
	return strings.ReplaceAll(text.String(), ", ", "\n ")
}

func loadText(t *testing.T, text, goal string) *load.Result {
	t.Helper()
	loaded := load.File(testenv.WriteFile(t, filepath.Join(t.TempDir(), "game"), text), load.Options{Goal: goal})
	if err := loaded.Err(); err != nil {
		t.Fatal(err)
	}
	return loaded
}

func small(goalText string) solve.Options {
	return solve.Options{Play: engine.Options{Seed: 1}, GoalText: goalText, Memory: 1 << 28, MaxTurns: 300_000}
}

// Each of these games can be won in only one odd way, which a search that cut a corner would call impossible.
func TestOddWaysToWin(t *testing.T) {
	for _, test := range []struct {
		name      string
		superglus bool
		tables    string
		want      string
	}{
		{"every slot", false, "RUB BOX ADJECT1 RED, PREP IN, NOUN2 GEM, ADVERB HARD, MES 0", "rub red box in gem hard"},
		{"one noun twice", false, "RUB BOX NOUN2 BOX, MES 0", "rub red box blue box"},
		{"a word through a flag", false, "RUB _ COPYFF 44 100, EQ 100 52, EQ 34 50, MES 0", "rub gem wall"},
		{"a rewritten verb", false, "RUB _ LET 33 99\n_ WALL EQ 33 99, MES 0", "rub wall"},
		{"an inherited verb", false, "NORTH GEM MES 0", "north. gem"},
		{"a noun after a direction", false, "NORTH _ NOUN2 GEM, MES 0", "north gem"},
		{"the wrong adjective", false, "RUB GEM WHATO, EQ 51 255, MES 0", "rub red gem"},
		{"all but one", true, "GET WALL DOALL HERE\nGET _ ADJECT2 BLUE, EQ 51 0, MES 0", "get red wall blue"},
		{"speech", false, "SAY WALL PROCESS 3\n/PRO 3\n_ _ PARSE, DONE\nRUB GEM PREP IN, MES 0",
			`say wall "rub gem in"`},
		{"a question", false, "RUB _ QUIT, MES 0", "rub|y"},
		{"a turn that fails to parse", false, "_ _ END\n/PRO 2\n_ _ PLUS 100 1, EQ 100 3, MES 0", "xyzzy|xyzzy"},
		{"the turn counter", false, "RUB _ EQ 31 3, MES 0", "wait|wait|rub"},
		{"an object referred to earlier", false, "KEEP _ WHATO, DONE\nRUB _ EQ 51 2, MES 0", "keep blue box|rub"},
		{"what the pronoun means", false, "RUB _ EQ 34 255, EQ 46 52, MES 0", "get wall|rub"},
		{"the story's own RAMLOAD", false,
			"KEEP _ DESTROY 0, SET 200, RAMLOAD 100, DONE\nRUB _ NOTZERO 200, PRESENT 0, MES 0\n" +
				"/PRO 1\n_ _ ZERO 201, SET 201, RAMSAVE", "keep|rub"},
		{"a checkpoint on the way", false, "NORTH _ RAMSAVE, NOTDONE\nRUB _ AT 1, MES 0", "north|rub"},
		{"a checkpoint with the goal's text", false, "RUB _ MES 0, RAMSAVE", "rub"},
		{"a checkpoint before a process", false, "RUB _ RAMSAVE, PROCESS 3\n/PRO 3\n_ _ MES 0", "rub"},
		{"a checkpoint before another rule", false, "RUB _ RAMSAVE\nRUB _ SET 100\nSAY _ NOTZERO 100, MES 0", "rub|say"},
		{"a resurrection", false,
			"KEEP _ DESTROY 0, SET 200, DONE\nRUB WALL AT 0, RAMLOAD 100, DONE\nSAY _ NOTZERO 200, PRESENT 0, MES 0\n" +
				"/PRO 1\n_ _ ZERO 201, SET 201, RAMSAVE", "keep|rub wall|say"},
		{"a menu", true,
			"SAY _ PROCESS 3\n/PRO 3\n_ _ GETKEY 100, NOTEQ 100 55, RESTART\n_ _ GETKEY 100, EQ 100 233, MES 0",
			"say|7|é"},
		{"a key for a verb", true, "SAY _ GETKEY 33\n_ _ EQ 33 55, MES 0", "say|7"},
		{"arithmetic on a key", true, "SAY _ GETKEY 100, MINUS 100 60, EQ 100 3, MES 0", "say|?"},
		{"a turn with no response", true, "_ _ END\n/PRO 2\n_ _ PLUS 100 1, EQ 100 2, MES 0", "and"},
		{"an adverb alone", true, "_ _ EQ 33 255, EQ 34 255, ADVERB HARD, MES 0", "hard"},
		{"an unknown word", true, "RUB _ BNOTZERO 12 1, MES 0", "rub xyzzy"},
		{"an exit that a rule makes", true, "RUB _ SETEXIT 9 1, DONE\n_ _ AT 1, MES 0", "north|wait"},
	} {
		t.Run(test.name, func(t *testing.T) {
			result := run(t, loadText(t, sce(test.superglus, test.tables), "").Game, small("VICTORY"))
			if result.Verdict != solve.Solved {
				t.Fatalf("the verdict is %d", result.Verdict)
			}
			if got := strings.Join(result.Routes[0].Route.Lines(), "|"); got != test.want {
				t.Errorf("the route is %q, want %q", got, test.want)
			}
		})
	}
}

// No route wins these games, and the search must know whether that is a proof.
func TestWhatCountsAsProof(t *testing.T) {
	const never = "RUB _ AT 0, AT 1, MES 0\n" // only playing shows that it cannot fire
	for _, test := range []struct {
		name      string
		superglus bool
		tables    string
		gaps      solve.Gap
	}{
		{"plain", false, never, 0},
		{"commands to save and load", false, never + "KEEP _ RAMSAVE, DESC\nSAY _ RAMLOAD 255, DESC\nGET _ SAVE", 0},
		{"a counter that nothing reads", true, never + "/PRO 2\n_ _ PLUS 100 1", 0},
		{"a menu that repeats", true, never + "SAY _ PROCESS 3\n/PRO 3\n_ _ GETKEY 100, NOTEQ 100 55, RESTART", 0},
		{"a timeout", false, never + "KEEP _ TIME 5 0, DONE", solve.RealTime},
		{"an interrupt", true, never + "/PRO INTERRUPT 3\n_ _ GOTO 1", solve.RealTime},
		{"an endless loop", true, never + "KEEP GEM AT 1, PROCESS 3\n/PRO 3\n_ _ PROCESS 3", solve.Runaway},
		{"a file", false, never + "KEEP _ GOTO 1, LOAD", solve.Files},
		{"a sound", true, never + "KEEP _ ISSOUND 1, MES 0", solve.RealTime},
		{"a file on the way", false, never + "NORTH _ SAVE", solve.Files},
		{"a pronoun for a noun", false, never + "KEEP _ LET 46 50", 0},
		{"a pronoun for no word", false, never + "KEEP _ LET 46 200", solve.Pronouns},
		{"long speech", false, never + "SAY _ PROCESS 3\n/PRO 3\n_ _ PARSE, DONE\n_ _ PARSE, DONE", solve.Speech},
	} {
		t.Run(test.name, func(t *testing.T) {
			result := run(t, loadText(t, sce(test.superglus, test.tables), "").Game, small("VICTORY"))
			if !result.Survey.Finished || result.Survey.Gaps != test.gaps ||
				(result.Verdict == solve.Impossible) != (test.gaps == 0) {
				t.Errorf("verdict %d, survey %+v; want gaps %d", result.Verdict, result.Survey, test.gaps)
			}
		})
	}
}

// In each game no text that holds the goal can be printed as it stands, but the same letters can.
func TestAGoalTextFromElsewhere(t *testing.T) {
	const never = "KEEP _ NOTZERO 100, MES 0\n"
	for name, test := range map[string]struct{ game, goal string }{
		"spaced out":            {sce(true, never+`RUB _ WRITE "V I C T O R Y tomorrow"`), "VICTORY tomorrow"},
		"in two lines":          {sce(true, never+`RUB _ WRITE "VIC\n", WRITE " TORY tomorrow"`), "VICTORY tomorrow"},
		"a room's text, quoted": {strings.Replace(sce(true, `RUB _ LET 11 1, WRITE "@"`), "NORTH 1\n", "", 1), "Two"},
		"a key's code":          {sce(true, `SAY _ GETKEY 100, WRITE "k=", PRINT 100`), "k=55"},
		"a word's number":       {sce(true, `SAY _ WRITE "w=", PRINT 43, SPACE, PRINT 36, WRITE "!"`), "w=2 2!"},
		"the player's name":     {hall + `Rule wait: luck => "Zebedee"; pray: => Die;`, "Zebedee"},
	} {
		t.Run(name, func(t *testing.T) {
			options := small(test.goal)
			options.Play.Name = "Zebedee"
			if result := run(t, loadText(t, test.game, "").Game, options); result.Verdict != solve.Solved {
				t.Errorf("the verdict is %d", result.Verdict)
			}
		})
	}
}

// A .sce draws its prompts at random, but a route does not depend on which it drew.
func TestADeadEndWithoutDiceKeepsTheSeed(t *testing.T) {
	game := loadText(t, sce(false, "RUB GEM AT 1, DESTROY 0, DONE\nKEEP _ PRESENT 0, MES 0"), "").Game
	for seed := range int32(5) {
		options := small("VICTORY")
		options.DeadEnds, options.Play.Seed = true, seed
		found := run(t, game, options).DeadEnds
		if len(found) != 1 || found[0].Dice == nil || found[0].Dice.Seed != seed {
			t.Errorf("seed %d: the dead ends are %+v", seed, found)
		}
	}
}

func TestEachEndingIsSettled(t *testing.T) {
	loaded := loadText(t, sce(false, "RUB GEM LET 30 100, MES 0, PROCESS 3\nRUB BOX MES 1, PROCESS 3\n"+
		"RUB WALL NOTZERO 100, END\nSAY _ QUIT, END\n/PRO 3\n_ _ END"), "")
	result := run(t, loaded.Game, small(""))
	var got []string
	for _, played := range result.Routes {
		got = append(got, fmt.Sprint(played.Route.Lines(), played.Score, played.GaveUp,
			strings.Contains(played.LastWords, "VICTORY")))
	}
	slices.Sort(got)
	want := []string{"[rub box] 0 false false", "[rub gem] 100 false true", "[say y] 0 true false"}
	if !slices.Equal(got, want) || len(result.RuledOut) != 1 || len(result.Missed) != 0 {
		t.Errorf("got %q, %d ruled out and %d missed; want %q and 1 ruled out",
			got, len(result.RuledOut), len(result.Missed), want)
	}

	search := report.Search{Result: result, Game: loaded.Game, Options: small(""), Endings: true}
	text := report.New(search, lang.English)
	layout := regexp.MustCompile(`^# Ending 1 \(.*, called from .*\): score 100, in 1 command\n` +
		`#   VICTORY\nrub gem\n\n# Ending 2 .*: score 0, .*\n#   Defeat\nrub box\n$`)
	if !layout.MatchString(text.Out) || !strings.Contains(text.Notes, "this ending cannot be reached: proved") {
		t.Errorf("the report is\n%s\nwith the notes\n%s", text.Out, text.Notes)
	}
}

const hall = `Startroom hall; Treasury hall; Noun gem; Verb wait pray; Var luck begun; Room hall "hall"; attic "attic";
Item gem=gem @attic "*gem*"; `

func TestDice(t *testing.T) {
	// The only roll is made as the game starts.
	game := loadText(t, hall+`Daemon 50% !begun => luck = 1; => begun = 1; Rule pray *: luck => Win;`, "").Game
	verdicts := map[solve.Verdict]int{}
	for seed := range int32(12) {
		options := small("")
		options.Play.Seed = seed
		result := run(t, game, options)
		if verdicts[result.Verdict]++; result.OtherDice != (result.Verdict == solve.Undecided) {
			t.Errorf("seed %d: verdict %d, other dice %v", seed, result.Verdict, result.OtherDice)
		}
	}
	if verdicts[solve.Solved] == 0 || verdicts[solve.Undecided] == 0 || verdicts[solve.Impossible] > 0 {
		t.Errorf("the verdicts are %v", verdicts)
	}
	options := small("")
	if options.Play.Dice = ir.DiceHigh; run(t, game, options).Verdict != solve.Impossible {
		t.Error("it is not impossible with high dice")
	}
}

func TestASynonymOfQuit(t *testing.T) {
	result := run(t, loadText(t, hall+`Verb quit=stop; Rule quit *: => Win;`, "").Game, small(""))
	if result.Verdict != solve.Solved || !slices.Equal(result.Routes[0].Route.Lines(), []string{"stop"}) {
		t.Errorf("verdict %d, routes %+v", result.Verdict, result.Routes)
	}
}

func TestUnreachedRoomsAndObjects(t *testing.T) {
	game := loadText(t, hall+`Rule pray *: => Score;`, "").Game
	result := run(t, game, small(""))
	if result.Verdict != solve.Impossible || len(result.UnseenRooms) != 1 ||
		game.Rooms[result.UnseenRooms[0]].Name != "attic" ||
		len(result.UnseenObjects) != 1 || game.Objects[result.UnseenObjects[0]].Name != "gem" {
		t.Errorf("verdict %d, rooms %v, objects %v", result.Verdict, result.UnseenRooms, result.UnseenObjects)
	}
}

func TestWhatLiesOffTheRouteIsReached(t *testing.T) {
	game := loadText(t, `Startroom a; Treasury a; Verb pray; Room a (n:b) "a"; b (n:c) "b"; c "c"; Item gem @c "*gem*";
		Rule pray *: Inroom(a) => Win;`, "").Game
	if result := run(t, game, small("")); len(result.UnseenRooms)+len(result.UnseenObjects) > 0 {
		t.Errorf("rooms %v and objects %v are said never to be reached", result.UnseenRooms, result.UnseenObjects)
	}
}

// endless has more positions than any search can cover, and cannot be won.
const endless = `Startroom hall; Treasury hall; Verb pa pb pc pd pray; Var a b c d; Room hall "hall";
Rule pa *: => ++a; pb *: => ++b;
pc *: => ++c; pd *: => ++d; pray *: a == 1 & a == 2 & b & c & d => Win;`

func TestMemoryBoundsTheGraph(t *testing.T) {
	options := small("")
	options.Memory, options.MaxTurns, options.DeadEnds = 4<<20, 1_000_000, true
	result := run(t, loadText(t, endless, "").Game, options)
	if result.Verdict != solve.Undecided || !result.Survey.Full || result.AllDeadEnds {
		t.Errorf("verdict %d, survey %+v", result.Verdict, result.Survey)
	}
}

func TestACancelledSearchReturns(t *testing.T) {
	options := small("")
	options.MaxTurns, options.DeadEnds = 0, true
	solver, err := solve.New(loadText(t, endless, "").Game, options)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if result, err := solver.Run(ctx); err != nil || result.Verdict != solve.Undecided {
		t.Errorf("result %+v, error %v", result, err)
	}
}

func TestAGameThatCannotStart(t *testing.T) {
	solver, err := solve.New(loadText(t, sce(false, "/PRO 1\n_ _ DESC"), "").Game, small("VICTORY"))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := solver.Run(context.Background()); !errors.As(err, new(*engine.LimitError)) {
		t.Errorf("the error is %v", err)
	}
}
