package lint_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/gamegen"
	"pag/internal/lang"
	"pag/internal/lint"
	"pag/internal/load"
	"pag/internal/save"
	"pag/internal/session"
	"pag/internal/source"
	"pag/internal/testenv"
)

// event is something that a warning may say never happens, and the place that such a warning would be at.
type event struct {
	code string
	pos  source.Pos
}

// witness notes the events of one play.
type witness struct {
	game *ir.Game
	seen map[event]bool
	// nonZero has the flags that have been other than 0.
	nonZero map[int32]bool
}

func (w *witness) hear(trace engine.Trace) {
	switch trace.Kind {
	case engine.TableEntered:
		w.seen[event{lint.UnusedProcess, trace.Table.Pos}] = true
	case engine.RuleFinished:
		w.passed(trace.Rule, len(trace.Rule.Condacts))
	case engine.CondactStarted:
		w.seen[event{lint.UnreachableCondact, trace.Condact.Pos}] = true
		for i := range trace.Rule.Condacts {
			if &trace.Rule.Condacts[i] == trace.Condact {
				w.passed(trace.Rule, i)
			}
		}
	}
}

// passed notes that a rule has got as far as a condact, or its end.
func (w *witness) passed(rule *ir.Rule, next int) {
	if next > 0 {
		w.seen[event{lint.ImpossibleCondition, rule.Condacts[next-1].Pos}] = true
	}
	if next == len(rule.Condacts) || !rule.Condacts[next].Form.IsTest {
		w.seen[event{lint.ShadowedRule, rule.Pos}] = true
	}
}

func (w *witness) look(machine *engine.Machine) {
	if room := machine.Value(w.game.State.Player); room >= 0 && int(room) < len(w.game.Rooms) {
		w.seen[event{lint.UnreachableRoom, w.game.Rooms[room].Pos}] = true
	}
	for number, place := range machine.Cells(w.game.State.Places)[:len(w.game.Objects)] {
		pos := w.game.Objects[number].Pos
		if place != w.game.Places.Nowhere {
			w.seen[event{lint.AbsentObject, pos}] = true
		}
		if place == w.game.Treasury {
			w.seen[event{lint.LostTreasure, pos}] = true
		}
	}
	for number, value := range machine.Cells(w.game.State.Flags) {
		w.nonZero[int32(number)] = w.nonZero[int32(number)] || value != 0
	}
}

// contradicts reports whether the play showed a warning to be false.
func (w *witness) contradicts(warning *source.Diagnostic, output string) bool {
	text := warning.In(lang.English)
	switch warning.Code {
	case lint.UnsetFlag:
		for number, flag := range w.game.Flags {
			named := strings.HasPrefix(text, fmt.Sprintf("flag %d ", number)) || strings.HasPrefix(text, "flag "+flag.Name+" ")
			if named && w.nonZero[int32(number)] {
				return true
			}
		}
	case lint.UnusedMessage:
		// Only a message in angle brackets is sure to be told from all other output.
		return slices.ContainsFunc(w.game.Messages, func(m ir.Message) bool {
			return m.Pos == warning.Pos && strings.HasPrefix(m.Text, "<") && strings.Contains(output, m.Text)
		})
	}
	return w.seen[event{warning.Code, warning.Pos}]
}

// playAgainstWarnings plays a game, and fails if anything happens that a warning says cannot. It counts the warnings.
func playAgainstWarnings(t *testing.T, loaded *load.Result, input string, counts map[string]int) {
	t.Helper()
	all := warnings(t, loaded)
	if len(all) == 0 {
		return
	}
	w := &witness{game: loaded.Game, seen: map[event]bool{}, nonZero: map[int32]bool{}}
	var output strings.Builder
	console := session.NewPlain(strings.NewReader(input), &output, io.Discard)
	// A random game may run away, which only ends its play early.
	_ = session.New(engine.CompileTraced(loaded.Game), console, session.Options{
		Engine: engine.Options{Trace: w.hear, MaxSteps: 5000}, Files: save.Memory{},
		Observe: func(s *session.Session, _ session.Step) { w.look(s.Machine()) },
	}).Play()
	if err := console.Close(); err != nil {
		t.Fatal(err)
	}
	for _, warning := range all {
		if counts[warning.Code]++; w.contradicts(warning, output.String()) {
			_, rules, _ := strings.Cut(loaded.Game.File.Text, "/OBJ")
			t.Fatalf("play shows this to be false: %s%.3000s", warning.Render(lang.English), rules)
		}
	}
}

// TestPlayNeverContradictsAWarning uses the engine as the oracle for the checks.
func TestPlayNeverContradictsAWarning(t *testing.T) {
	counts := map[string]int{}
	for seed := range uint64(2000) {
		random := rand.New(rand.NewPCG(seed, 0))
		text, input := crowdedGame(random, seed%2 == 1)
		playAgainstWarnings(t, load.Text("crowded.sce", text), input, counts)
	}
	for _, dialect := range gamegen.Dialects {
		for seed := range uint64(60) {
			game := gamegen.New(dialect, seed, 150)
			playAgainstWarnings(t, load.Text(game.Name, game.Source), game.Input(), counts)
		}
	}
	for _, code := range documentedCodes(t) {
		if counts[code] == 0 && code != lint.WordCollision && code != lint.ContainerIsRoom {
			t.Errorf("no warning of the kind %s was tried", code)
		}
	}
}

func TestRealPlayNeverContradictsAWarning(t *testing.T) {
	for _, c := range testenv.Cases(t) {
		playAgainstWarnings(t, load.File(c.Game, load.Options{}), c.Input, map[string]int{})
	}
}

// documentedCodes returns the codes that the manual has a section for.
func documentedCodes(t *testing.T) (codes []string) {
	t.Helper()
	page := testenv.ReadFile(t, filepath.Join(testenv.Root(t), "docs", "check.md"))
	for _, match := range regexp.MustCompile("(?m)^### `(.+)`").FindAllStringSubmatch(page, -1) {
		codes = append(codes, match[1])
	}
	return codes
}

func TestTheManualHasEveryCode(t *testing.T) {
	codes := []string{
		lint.UnreachableRoom, lint.ContainerIsRoom, lint.AbsentObject, lint.LostTreasure, lint.ShadowedRule,
		lint.ImpossibleCondition, lint.UnreachableCondact, lint.UnsetFlag, lint.UnusedMessage, lint.UnusedProcess,
		lint.WordCollision,
	}
	if got := documentedCodes(t); !slices.Equal(got, codes) {
		t.Errorf("the manual has %v, want %v", got, codes)
	}
}

// The condacts of a crowded game. In each, # is a number from 0 to 2, and $ one of a few flags.
const (
	sharedTests = "AT #,AT #,NOTAT #,ATGT #,ZERO $,NOTZERO $,EQ $ #,GT $ #,LT $ #,SAME $ $,CARRIED #,NOTCARR #," +
		"PRESENT #,ABSENT #,WORN #,ISAT # #,ISAT # 255,ISNOTAT # 255,ISAT # 252,CHANCE 50,NOUN2 BOX,EQ 34 50"
	sharedActions = "LET $ #,SET $,CLEAR $,PLUS $ #,MINUS $ 1,COPYFF $ $,GOTO #,CREATE #,DESTROY #,PLACE # 254," +
		"SWAP # #,COPYOO # #,COPYOF # $,GET #,DROP #,WEAR #,AUTOG,AUTOD,DROPALL,WHATO,MES #,MES #,PROCESS 3," +
		"LET 33 2#,LET 34 5#,MOVE 38,DOALL 255,DONE,NOTDONE,RAMSAVE,RAMLOAD 255,PARSE,WEIGHT $"
	superglusTests   = ",ISLIGHT,ONOTZERO # #,BZERO $ #,ISDONE,ZONE # #,EQ $ @$,PRESENT @51,ISMOV,ISRESP,OBJFOUND # 255"
	superglusActions = ",OSET # #,ONEG # #,BSET $ #,GOTO @$,MES @$,CREATE @6#,LET @$ #,SETEXIT 1 #,GETEXIT 1 $," +
		"SYNONYM A _,RESP,NORESP,WHATOX $"
)

// crowdedGame returns a game whose rules are short and about the same few things, so that they often bear on each
// other, and commands for it.
func crowdedGame(random *rand.Rand, isSuperglus bool) (text, input string) {
	pick := func(choices string) string {
		all := strings.Split(choices, ",")
		return blanks.ReplaceAllStringFunc(all[random.IntN(len(all))], func(mark string) string {
			if mark == "#" {
				return fmt.Sprint(random.IntN(3))
			}
			return fmt.Sprint([]int{60, 60, 61, 61, 62, 0, 1, 5, 38, 51, 54}[random.IntN(11)])
		})
	}
	tests, actions, object := sharedTests, sharedActions, "/%d %s 1 _ Y %s _\n"
	if isSuperglus {
		tests, actions, object = tests+superglusTests, actions+superglusActions, "/%d %s 1 %s _\n"
	}
	// A game draws on only a few of each.
	var someTests, someActions []string
	for range 4 {
		someTests, someActions = append(someTests, pick(tests)), append(someActions, pick(actions), pick(actions))
	}
	tests, actions = strings.Join(someTests, ","), strings.Join(someActions, ",")

	text = "/CTL\n_\n/VOC\nN 1 noun\nA 20 verb\nB 21 verb\nC 22 verb\nKEY 50 noun\nBOX 51 noun\nHAT 52 noun\n/STX\n"
	for number := range 61 {
		text += fmt.Sprintf("/%d\n", number)
	}
	text += "/MTX\n/0\n<m0>\n/1\n<m1>\n/2\n<m2>\n/OTX\n/0\nkey\n/1\nbox\n/2\nhat\n/LTX\n/0\na\n/1\nb\n/2\nc\n" +
		"/CON\n/0\n" + pick(",N #") + "\n/1\nN 0\n/2\n" + pick("N #") + "\n/OBJ\n"
	for number, noun := range []string{"KEY", "BOX", "HAT"} {
		text += fmt.Sprintf(object, number, pick("#,252,254"), noun)
	}
	for process, entries := range []int{8, 1, 1, 2} {
		text += fmt.Sprintf("/PRO %d\n", process)
		for range entries {
			text += pick("A,A,B,_") + " " + pick("_,_,KEY,BOX")
			for _, choices := range []string{tests + ",,", tests + ",,,,,", actions, tests + ",,,,,,,,,,,,", "DONE,DONE,"} {
				if condact := pick(choices); condact != "" && (process < 3 || condact != "PROCESS 3") {
					text += " " + condact + "\n"
				} else if choices == actions {
					text += " CLS\n"
				}
			}
		}
	}
	for range 40 {
		input += pick("a,a,b,c,n") + pick(", key, box, hat, key box") + pick(",,, \"a key\"") + "\n"
	}
	return text, input
}

var blanks = regexp.MustCompile(`[#$]`)

// FuzzCheck checks that whatever loads can be checked.
func FuzzCheck(f *testing.F) {
	for seed := range uint64(4) {
		text, _ := crowdedGame(rand.New(rand.NewPCG(seed, 0)), seed%2 == 1)
		f.Add(text)
	}
	f.Add(testenv.ReadFile(f, filepath.Join("testdata", "advgen.adv")))
	name := filepath.Join(f.TempDir(), "game")
	f.Fuzz(func(t *testing.T, text string) {
		if loaded := load.Text(name, text); loaded.Game != nil {
			for _, warning := range warnings(t, loaded) {
				if warning.Pos.File == nil {
					t.Errorf("a warning has no place: %s", warning.In(lang.English))
				}
			}
		}
	})
}
