package syntax_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pag/engine/ir"
	"pag/internal/source"
	"pag/internal/testenv"
	"pag/sce"
	"pag/sce/syntax"
	"pag/sce/txp"
)

func wantEqual[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

// resolved shows condacts with the values of their arguments.
func resolved(condacts []syntax.Condact) string {
	var shown []string
	for _, condact := range condacts {
		text := condact.Signature.Name
		for _, operand := range condact.Operands {
			switch {
			case operand.Type == ir.TextOperand:
				text += fmt.Sprintf(" %q", operand.Text)
			case operand.Indirect:
				text += fmt.Sprintf(" @%d", operand.Value)
			default:
				text += fmt.Sprintf(" %d", operand.Value)
			}
		}
		shown = append(shown, text)
	}
	return strings.Join(shown, ", ")
}

// responses shows the entries of process 0.
func responses(game *syntax.Game) []string {
	var shown []string
	for _, entry := range game.Processes[0].Entries {
		shown = append(shown, fmt.Sprintf("%d %d: %s", entry.Verb, entry.Noun, resolved(entry.Condacts)))
	}
	return shown
}

func TestClassicEntries(t *testing.T) {
	game := mustRead(t, syntax.Classic, "game.sce", `/PRO 0 :the responses
get lamp MESSAGES 01;only seven letters count

	PLACE 0 _
	ISAT 1 carried
	WEIGH 1 79
NORTHWARDS _ NOUN2 _
 PREP in
 PUTO HERE
 CHANCE 0
`)
	wantEqual(t, responses(game), []string{
		"20 50: MESSAGE 1, PLACE 0 252, ISAT 1 254, WEIGH 1 79",
		"2 -1: NOUN2 255, PREP 2, PUTO 255, CHANCE 0",
	})
}

func TestSuperglusEntries(t *testing.T) {
	game := mustRead(t, syntax.Superglus, "game.sce", `/PRO 0 GET
LAMP
LET @60
2147483647 SYNONYM GET
_ WRITE "a;b¬\n\\n\" _ _ CARRIED 0 PLACE 0
WORN NOUN2 77
GET _ GET 0 BEEP 3 9 BEEP 3 4 5 ISSOUND ISNOTSOUND @2 WHATOX
  _ LAMP WHATOX2 7
`)
	wantEqual(t, responses(game), []string{
		`20 50: LET @60 2147483647, SYNONYM 20 255, WRITE "a;b \n\\\\n\\"`,
		"-1 -1: CARRIED 0, PLACE 0 253, NOUN2 77",
		"20 -1: GET 0, BEEP 3 1 1, BEEP 3 4 5, ISSOUND 1, ISNOTSOUND @2, WHATOX 11",
		"-1 50: WHATOX2 7",
	})
}

func TestNoLimitOnAnEntry(t *testing.T) {
	game := mustRead(t, syntax.Classic, "game.sce", "/PRO 0\n_ _"+strings.Repeat(" EQ 1 2\n MESSAGE 1\n", 5000))
	wantEqual(t, len(game.Processes[0].Entries[0].Condacts), 10000)
}

func TestVocabulary(t *testing.T) {
	const words = "/VOC\nNORTH 2 noun\nSOUTH 3 noun\nLAMP 50 noun\nCLOAK 51 noun\nRED 2 adjective\n" +
		"35TH 3 ADJECTIVE\nCABAÑA 52 noun\npingüinísimo 53 Noun\nY 2 conjugation\n"
	for dialect, want := range map[syntax.Dialect]string{
		syntax.Classic:   "35TH=2.3 CABAÑ=1.52 PINGU=1.53 Y=6.2 ",
		syntax.Superglus: "35TH=2.3 CABAÑA=1.52 PINGUINISI=1.53 Y=6.2 ",
	} {
		game, got := mustRead(t, dialect, "game.sce", words), ""
		for _, word := range game.Words[5:] {
			got += fmt.Sprintf("%s=%d.%d ", word.Key, word.Class, word.Value)
		}
		wantEqual(t, got, want)
		wantEqual(t, []bool{game.Words[0].ActsAsVerb, game.Words[2].ActsAsVerb}, []bool{true, false})
	}
}

func TestFoldRune(t *testing.T) {
	fold := func(dialect syntax.Dialect) string {
		return strings.Map(func(r rune) rune { return syntax.FoldRune(dialect, r) }, "az9-áÈïóÜñçâÕ")
	}
	wantEqual(t, fold(syntax.Classic), "AZ9-AEIOUÑÇÂÕ")
	wantEqual(t, fold(syntax.Superglus), "AZ9-AEIOUÑÇAO")
}

func TestTexts(t *testing.T) {
	for _, test := range []struct{ lines, classic, superglus string }{
		{"", "", ""},
		{"\n", "\n", ""},
		{"a\nb\n", "a b", "a b"},
		{"a\n\nb\n", "a\nb", "a\n b"},
		{"\n\na\n\n", "\n\na\n", "\na\n"},
		{";x\na\n;y\n b \n", "a  b ", "a ;y  b "},
		{"a\n \nb\n", "a   b", "a   b"},
		{"pequeño¬\\n {\\\n", "pequeño¬\\n {\\", "pequeño \n {\\"},
		{"a\x1b[2J\u0085\tb\n", "a[2J\tb", "a[2J\tb"},
		{"#define const a 1\n", "#define const a 1", "#define const a 1"},
	} {
		for dialect, want := range []string{syntax.Classic: test.classic, syntax.Superglus: test.superglus} {
			game := mustRead(t, syntax.Dialect(dialect), "game.sce", "/MTX\n/0 ignored\n"+test.lines)
			if got := game.Messages[0].Content; got != want {
				t.Errorf("dialect %d joins %q as %q, want %q", dialect, test.lines, got, want)
			}
		}
	}
}

func TestCodes128To159(t *testing.T) {
	for _, test := range []struct{ name, cursor, message, want string }{
		{"Windows punctuation", "_", "\x93Hi\x94 \x97 bye\n\x94", "“Hi” — bye ”"},
		{"no character in Windows", "", "a\x81b", "ab"},
		{"Spectrum graphics", "\x93", "A key (\x94\x95), t\x96o.", "A key (), to."},
		{"a Spectrum cursor that Windows lacks", "\x90", "A key (\x94\x95).", "A key ()."},
		{"a Spectrum game in UTF-8, by way of Windows-1252", "“", "A key (”•).", "A key ()."},
		{"a Spectrum game in UTF-8, by way of ISO-8859-1", "\u0093", "A key (\u0094\u0095).", "A key ()."},
	} {
		system := strings.Replace(baseSection(syntax.Classic, txp.SystemMessages), "System 34.", test.cursor, 1)
		game := mustRead(t, syntax.Classic, "game.sce", system+"/MTX\n/0\n"+test.message+"\n")
		if got := game.Messages[0].Content; got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestOnlyTheLettersThatCountAreChecked(t *testing.T) {
	vocabulary := baseSection(syntax.Classic, txp.Vocabulary) + "CROSS-BOW 52 noun\n"
	words := mustRead(t, syntax.Classic, "game.sce", vocabulary).Words
	wantEqual(t, words[len(words)-1].Key, "CROSS")
}

func TestSuperglusMessagesAreSorted(t *testing.T) {
	game := mustRead(t, syntax.Superglus, "game.sce", "/MTX\n/1000\nlast\n/7\nfirst\n/7\nagain\n")
	var got []string
	for _, message := range game.Messages {
		got = append(got, fmt.Sprint(message.Number, " ", message.Content))
	}
	wantEqual(t, got, []string{"7 first", "1000 last"})
}

func TestObjects(t *testing.T) {
	fields := func(game *syntax.Game) (all [][5]int32) {
		for _, o := range game.Objects {
			all = append(all, [5]int32{o.Start, o.Weight, o.Noun, o.Adjective, int32(o.Attributes)})
		}
		return all
	}
	classic := mustRead(t, syntax.Classic, "game.sce", "/CTL\nB\n*\n/OBJ\n/0 * 63 * * * *\n/1 worn 2 y Y cloak red\n")
	wantEqual(t, fields(classic), [][5]int32{{252, 63, 255, 255, 0b1}, {253, 2, 51, 2, 0b110}})
	wantEqual(t, classic.Null, '*')

	superglus := mustRead(t, syntax.Superglus, "game.txp", "/OBJ\n/0 255 900 LAMP _\n/1 _ 1 CLOAK RED ATTR(33, 1, 1)\n")
	wantEqual(t, fields(superglus), [][5]int32{{255, 900, 50, 255, 0}, {252, 1, 51, 2, 0b10}})
	wantEqual(t, superglus.Objects[1].Attributes, 1<<33|1<<1)
}

func TestRepeatedExit(t *testing.T) {
	for dialect, want := range []int32{syntax.Classic: 0, syntax.Superglus: 1} {
		exits := mustRead(t, syntax.Dialect(dialect), "game.sce", "/CON\n/0\nnorth 0\nNORTH 1\n/1\n").Locations[0].Exits
		if len(exits) != 1 || exits[0].To != want || exits[0].Direction != 2 || exits[0].Word != "NORTH" {
			t.Errorf("dialect %d has the exits %v, want one north to %d", dialect, exits, want)
		}
	}
}

func TestSettings(t *testing.T) {
	got := mustRead(t, syntax.Superglus, "game.sce", `/CTL _
$foreground_2 = 102030 ; a comment
$BACKGROUND_2=A0B0C0
$ITALIC_2=on
$BOLD_8=Off
$GRAPHIC_POSITION=West
$GRAPHIC_PERCENT=30
$PROPORTIONALFACE=Times New Roman
`).Presentation
	wantEqual(t, got.Styles[2], ir.Style{Foreground: 0x102030, Background: 0xa0b0c0, Italic: true})
	wantEqual(t, got.Styles[8], ir.Style{Foreground: 0xffffff})
	wantEqual(t, []int32{int32(got.PictureSide), got.PicturePercent}, []int32{int32(ir.Left), 30})
}

func TestAbsentProcessesAreEmpty(t *testing.T) {
	game := mustRead(t, syntax.Superglus, "game.sce", "/PRO 0\n_ _ PROCESS 6\n/PRO 1\n/PRO 2\n/PRO INTERRUPT 4\n")
	wantEqual(t, len(game.Processes), 7)
	wantEqual(t, []bool{game.Processes[3].Interrupt, game.Processes[4].Interrupt}, []bool{false, true})
}

func TestNamesReachTheModel(t *testing.T) {
	game := mustRead(t, syntax.Superglus, "game.txp", `#define flg fCount 100
#define const Spare 101
#define const pAfter 1
#define msg sDark 0
#define msg mOne 1
#define obj oCloak 1
#define macro Bump "PLUS %1 1"
/LTX
/0 = lHall
/1
/PRO 0
GET   LAMP   LET   &&fCount   @Spare SYSMESS sDark  Bump(fCount)
/PRO 1
/PRO 2
_ _ PROCESS pAfter
`)
	wantEqual(t, []string{
		game.FlagNames[100].Name, game.FlagNames[101].Name, game.Processes[1].Name, game.SystemMessages[0].Name,
		game.Messages[0].Name, game.Messages[1].Name, game.Objects[1].Name, game.Locations[0].Name,
	}, []string{"fCount", "Spare", "pAfter", "sDark", "", "mOne", "oCloak", "lHall"})

	entry := game.Processes[0].Entries[0]
	got := []string{entry.Words}
	for _, condact := range entry.Condacts {
		got = append(got, fmt.Sprint(condact.Pos.Column, " ", condact.Spelling))
	}
	wantEqual(t, got, []string{"GET LAMP", "14 LET &&fCount @Spare", "38 SYSMESS sDark", "53 PLUS fCount 1"})
}

func TestTxtPAWSUnderOtherNames(t *testing.T) {
	for _, name := range []string{"game.TXP", "init.lib", "game.txt", "game"} {
		game := mustRead(t, syntax.Classic, name, "#define macro Two \"SET 1 SET 2\"\n/PRO 0\n_ _ Two\n")
		wantEqual(t, responses(game), []string{"-1 -1: SET 1, SET 2"})
	}
}

func TestMedia(t *testing.T) {
	const names = "#define grf Map.PNG 2\n#define msc tune.ogg 0\n#define pic hall.jpg 0\n"
	game, diags := readFolder(t, "game/castle.txp", complete(syntax.Classic, names),
		"game/map.png", "", "game/tune.ogg", "", "game/hall.jpg", "",
		"game/castle.media/0.png", "", "game/castle.media/01 yard.png", "", "game/castle.media/7.mod", "",
		"game/castle.media/notes.txt", "", "game/castle.media/cover.png", "", "game/castle.media/1.gif", "")
	wantOnly(t, diags, "warning", "1.gif is left out")
	var got []string
	for _, resource := range append(game.Presentation.Pictures, game.Presentation.Sounds...) {
		got = append(got, fmt.Sprint(resource.Number, " ", strings.ToLower(filepath.Base(resource.Path))))
	}
	wantEqual(t, got, []string{"0 hall.jpg", "1 01 yard.png", "258 map.png", "0 tune.ogg", "7 7.mod"})
}

func TestGoal(t *testing.T) {
	text := complete(syntax.Classic, "#define flg fScore 30\n#define macro Has \"ISAT %1 %2\"\n")
	read := func(goal string) ([]syntax.Condact, *source.Diagnostics) {
		var diags source.Diagnostics
		file := source.NewFile("game.txp", []byte(text))
		_, condacts := syntax.ReadWithGoal(file, source.NewLoader(), sce.Signatures, goal, &diags)
		return condacts, &diags
	}
	condacts, _ := read("eq fScore 100; Has(1, WORN), AT 0 CARRIED 0\nNOUN2 lamp;")
	wantEqual(t, resolved(condacts), "EQ 30 100, ISAT 1 253, AT 0, CARRIED 0, NOUN2 50")

	_, diags := read("AT 0\nAT 1, EQ fScroe 1")
	wantOnly(t, diags, "--goal:2:10: ", "did you mean fScore?")
	_, diags = read(" ; ")
	wantOnly(t, diags, "--goal: the goal has no condacts")
}

func TestSharedGamesRead(t *testing.T) {
	done := map[string]bool{}
	for _, test := range testenv.Cases(t) {
		if done[test.Game] || strings.Contains(test.Name, "/advgen/") {
			continue
		}
		done[test.Game] = true
		game, diags := readPath(t, test.Game)
		if game == nil {
			t.Errorf("%s:\n%s", test.Game, diags)
		} else if want := strings.Contains(test.Name, "/superglus/"); (game.Dialect == syntax.Superglus) != want {
			t.Errorf("%s is taken for dialect %d", test.Game, game.Dialect)
		}
	}
}

func TestSuperglusIsAStreamOfTokens(t *testing.T) {
	game := mustRead(t, syntax.Superglus, "game.sce", baseSection(syntax.Superglus, txp.Vocabulary)+
		"@HOME\n22\nverb CD-ROM 52 noun\n/MTX\n; first\n  /0\nZero.\n"+
		"/PRO 0\n@home cd-rom LET\n@1\n2 MES 0 _ _ DONE\n/PRO 1\n/PRO 2\n/PRO\nINTERRUPT\n3\n")
	wantEqual(t, responses(game), []string{"22 52: LET @1 2, MES 0", "-1 -1: DONE"})
	wantEqual(t, game.Messages[0].Content, "Zero.")
	wantEqual(t, game.Processes[3].Interrupt, true)
}
