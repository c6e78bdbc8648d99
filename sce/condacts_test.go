package sce

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pag/engine"
	"pag/engine/ir"
	"pag/sce/syntax"
)

// byDialect holds examples for both dialects, and for each alone.
type byDialect[T any] struct{ both, classic, superglus []T }

func (b byDialect[T]) of(d syntax.Dialect) []T {
	if d == syntax.Superglus {
		return slices.Concat(b.both, b.superglus)
	}
	return slices.Concat(b.both, b.classic)
}

// conditionExamples are pairs: condacts whose last holds, and condacts whose last does not.
var conditionExamples = byDialect[[2]string]{
	both: [][2]string{
		{"AT 0", "AT 2"}, {"NOTAT 2", "NOTAT 0"}, {"GOTO 2, ATGT 1", "ATGT 0"}, {"ATLT 1", "ATLT 0"},
		{"PRESENT 0, PRESENT 2, PRESENT 4", "PRESENT 3"}, {"ABSENT 3", "ABSENT 2"},
		{"CARRIED 4", "CARRIED 2"}, {"NOTCARR 2", "NOTCARR 4"}, {"WORN 2", "WORN 4"}, {"NOTWORN 4", "NOTWORN 2"},
		{"ISAT 0 HERE, ISAT 3 1, ISAT 2 WORN", "ISAT 5 HERE"}, {"ISNOTAT 0 _", "ISNOTAT 4 CARRIED"},
		{"ZERO 100", "ZERO 37"}, {"NOTZERO 37", "NOTZERO 100"}, {"SAME 100 101", "SAME 37 52"},
		{"NOTSAME 37 52", "NOTSAME 100 101"}, {"EQ 37 4", "EQ 37 5"}, {"NOTEQ 37 5", "NOTEQ 37 4"},
		{"GT 37 3", "GT 37 4"}, {"LT 37 5", "LT 37 4"},
		{"ADJECT1 RED", "ADJECT1 _"}, {"ADVERB FAST", "ADVERB _"}, {"PREP IN", "PREP _"},
		{"NOUN2 BOX", "NOUN2 COIN"}, {"ADJECT2 _", "ADJECT2 RED"},
		{"CHANCE 1", "CHANCE 99, AT 2"}, {"TIME 0 128, TIMEOUT", "TIMEOUT"},
		{"LET 33 2, MOVE 100, EQ 100 2", "LET 33 3, MOVE 100"},
	},
	classic: [][2]string{{"CHANCE 99", "CHANCE 0"}, {"RAMSAVE, RAMLOAD 255", "RAMLOAD 255"}},
	superglus: [][2]string{
		{"ATGE 0", "ATGE 1"}, {"ATLE 0", "GOTO 2, ATLE 1"}, {"GOTO 1, ZONE 1 1", "ZONE 1 2"},
		{"GE 37 4", "GE 37 5"}, {"LE 37 4", "LE 37 3"},
		{"BZERO 37 0, BZERO 37 34", "BZERO 37 2"}, {"BNOTZERO 37 2", "BNOTZERO 37 34"},
		{"OZERO 2 8, OZERO 2 65", "OZERO 2 40"}, {"LET 100 40, ONOTZERO 2 @100", "LET 100 255, ONOTZERO @100 0"},
		{"OBJFOUND 2 HERE, EQ 11 1", "OBJFOUND 3 HERE"}, {"OBJNOTFOUND 3 0, EQ 11 255", "OBJNOTFOUND 3 2"},
		{"SYNONYM NORTH _, LET 34 255, ISMOV", "ISMOV"}, {"ISNOTMOV", "LET 33 255, LET 34 2, ISNOTMOV"},
		{"SET 0, ISLIGHT", "SET 0, DESTROY 0, ISLIGHT"}, {"SET 0, PLACE 0 1, ISNOTLIGHT", "ISNOTLIGHT"},
		{"PROCESS 3, ISDONE", "ISDONE"}, {"ISNOTDONE", "PROCESS 3, ISNOTDONE"},
		{"ISRESP", "NORESP, ISRESP"}, {"NORESP, ISNOTRESP", "NORESP, RESP, ISNOTRESP"},
		{"DOALL WORN | _ _ ISDOALL", "ISDOALL"}, {"ISNOTDOALL", "DOALL WORN | _ _ ISNOTDOALL"},
		{"ISSOUND 2", "ISSOUND 0"}, {"ISNOTSOUND 1", "ISNOTSOUND 2"}, {"ISMUSIC", "ISMUSIC, AT 2"},
		{"ISNOTSOUND 17", "ISNOTMUSIC"}, {"PARSE", "PARSE, AT 2"},
	},
}

func TestConditions(t *testing.T) {
	forDialects(t, func(t *testing.T, d syntax.Dialect) {
		for _, pair := range conditionExamples.of(d) {
			for i, condacts := range pair {
				p := start(t, d, "DO _ "+condacts+", MES 1, DONE | _ _ MES 0, DONE", "", "", "_ _ DONE")
				p.playing = map[int32]bool{ir.MusicChannel: true, 2: true}
				expect(t, condacts, p.typed("do red coin in box fast"), []string{"one", "zero"}[i])
			}
		}
	})
}

// example is the condacts of a DO entry, what the player types (by default "do") and what the game prints.
type example struct{ condacts, input, want string }

var actionExamples = byDialect[example]{
	both: []example{
		{"SET 100, PRINT 100, CLEAR 100, PRINT 100, LET 100 7, PRINT 100", "", "25507"},
		{"LET 100 7, PLUS 100 5, MINUS 100 2, PRINT 100", "", "10"},
		{"ADD 37 52, PRINT 52, SUB 37 52, PRINT 52, COPYFF 37 52, PRINT 52", "", "14104"},
		{"SET 100, RANDOM 100, PRINT 100", "", "0"},
		{"ABILITY 1 2, TIME 3 4, MODE 5, PRINT 37, PRINT 52, PRINT 48, PRINT 49, PRINT 40", "", "12345"},
		{"PROMPT 9", "", "[9]"},
		{"MES 0, MESSAGE 1, SYSMESS 7, NEWLINE, MES 3, EXTERN 1", "", "zeroone\n[7]\npequeño"},
		{"TURNS", "do\ndo", "[17]1[18][20]>[17]2[18][19][20]"},
		{"LET 30 12, SCORE", "", "[21]12[22]"},
		{"ANYKEY, OK, MES 0", "", "[16][15]"},
		{"PROCESS 3, MES 0", "", "onezero"},
		{"MES 1, DONE, MES 0", "", "one"},
		{"MES 1, NOTDONE", "", "one[8]"},
		{"MES 1, NEWTEXT", "do and do", "one"},
		{"GOTO 2, DESC", "", "Yard."},
		{"GET 0, PRINT 1, GET 0, MES 0", "do and do", "[36]2[25]"},
		{"GET 5", "", "[26]"},
		{"ABILITY 1 99, GET 0", "", "[27]"},
		// A filled container that brings the load exactly to the limit is taken, and its contents count once.
		{"ABILITY 9 7, GET 1, WEIGHT 100, PRINT 100", "", "[36]7"},
		{"ABILITY 9 6, GET 1", "", "[43]"},
		{"DROP 4, ISAT 4 HERE, PRINT 1, DROP 4", "", "[39]0[49]"},
		{"DROP 2", "", "[24]"},
		{"REMOVE 2, WEAR 2, WEAR 2", "", "[38][37][29]"},
		{"WEAR 4", "", "[40]"},
		{"REMOVE 0", "", "[50]"},
		{"AUTOG, MES 1", "do lamp", "[36]one"},
		{"AUTOG", "do elf", "[26]"},
		{"AUTOD, ISAT 4 0, MES 1", "do coin", "[39]one"},
		{"AUTOR, AUTOW", "do hat", "[38][37]"},
		{"AUTOT 1, CARRIED 3, MES 1", "do coin", "[36]one"},
		{"WHATO, PRINT 51, PRINT 54, PRINT 55", "do red coin\ndo coin\ndo", "313>42541>25500"},
		{"DROPALL, PRINT 1, ISAT 2 0, ISAT 4 0, MES 1", "", "0one"},
		{"CREATE 5, DESTROY 0, PLACE 1 CARRIED, COPYOF 5 100, PRINT 100, COPYOF 0 100, PRINT 100, PRINT 1", "", "02522"},
		{"LET 100 2, COPYFO 100 4, ISAT 4 2, PRINT 1", "", "0"},
		{"WHATO, PUTO WORN, WORN 0, MES 1", "do lamp", "one"},
		// The object comes first, and then the flag.
		{"WEIGH 1 79, PRINT 79", "", "5"},
		{"SET 255, SAVE", "do\nslot", "[60]$Hall."},
		{"TRANSCRIPT 1, TRANSCRIPT 1, TRANSCRIPT 0, TRANSCRIPT 1", "do\nlog\nlog", "[60]$[60]$"},
		{"END", "do\nyes", "[13]>Hall."},
		{"QUIT, MES 1", "do\nno", "[12]>"},
	},
	classic: []example{
		{"LET 100 250, PLUS 100 10, PRINT 100, MINUS 37 9, PRINT 37", "", "2550"},
		{"LET 38 3, PRINT 38, LET 100 9, COPYFF 100 38, PRINT 38, PLUS 38 2, PRINT 38", "", "002"},
		{"PUTIN 4 1, TAKEOUT 4 1", "", "[44]box[51][36]"},
		{"TAKEOUT 5 1", "", "[52]box[51]"},
		{"AUTOP 1", "do coin", "[44]box[51]"},
		{"AUTOG", "do 35th", "[8]"},
		{"SWAP 0 4, PRINT 54, PRINT 1, CARRIED 0, MES 2", "", "2541<blue coin>"},
		{"COPYOO 4 0, PRINT 54, PRINT 1", "", "02"},
		{"CREATE 5, COPYFO 54 0, ISAT 0 2, MES 1", "", "one"},
		{"PLACE 1 1, WEIGH 1 100, PRINT 100", "", "45"},
		{"LISTOBJ, PRINT 53, LISTAT _, PRINT 53", "", "[1]\nA lamp. Lit\nA box\n128[53]0"},
		{"CREATE 3, LET 53 64, LISTAT HERE", "", "a lamp[46]a box[47]a red coin[48]"},
		{"INVEN, MES 0", "", "[9]\nA hat[10]\nA blue coin\n"},
		{"DOALL HERE, MES 2", "do lamp box", "<lamp>"},
		{"PARSE, MES 0 | GET _ PRINT 34", "do \"get box\"\ndo", "51>zero"},
		{"QUIT, MES 1", "do\n\nyes", "[12]>>one"},
		{"END", "do\nno", "[13]>[14]\n"},
		{"LOAD", "do\nabsent", "[60]>[54]\n[16]Hall."},
		{"RAMSAVE, SET 100, SET 101, DESTROY 0, RAMLOAD 100, PRESENT 0, PRINT 100, PRINT 101", "", "0255"},
		{"DESTROY 5, PLACE 0 1, RESET 2 | GET _ LISTOBJ", "do\nget", "Yard.>[1]\nA box\nElf\n"},
	},
	superglus: []example{
		{"LET 100 2147483647, PLUS 100 1, PRINT 100, SPACE, MINUS 37 9, PRINT 37", "", "-2147483648 -5"},
		{"MINUS 100 7, MUL 100 3, DIV 100 2, PRINT 100, MOD 100 3, PRINT 100", "", "-10-1"},
		{"DIV 37 0, MOD 37 @100, PRINT 37", "", "4"},
		{"BSET 100 3, BNEG 100 0, BCLEAR 100 3, BSET 100 32, PRINT 100", "", "1"},
		{"SET 100, RANDOMX 100 0, PRINT 100, SET 100, RANDOMX 100 6, PRINT 100", "", "00"},
		{"LET 100 101, LET @100 @37, PRINT 101, LET 100 999, LET @100 5, PRINT @100, MES @100, PROCESS @100", "", "40"},
		{"ABILITY @52 @37, PRINT 37, PRINT 52", "", "104"},
		{"LET 34 7, SYNONYM @34 @33, PRINT 33, PRINT 34, DONE", "", "720"},
		{"LET 100 99, GOTO @100, GETEXIT 2 101, PRINT 101, SETEXIT 2 0, DESC", "", "255"},
		{"SETEXIT 4 1, SETEXIT 2 99, GETEXIT 4 100, PRINT 100, GETEXIT 2 100, PRINT 100", "do\neast", "12>Box."},
		{"LET 100 2, CLEAREXIT @100", "do\nnorth", ">[7]"},
		{"OSET 0 63, ONEG 0 0, OCLEAR 0 1, OSET 0 64, WHATO, PRINT 56, PRINT 57", "do lamp", "0-2147483648"},
		{"PUTIN 4 1, TAKEOUT 4 1, PUTIN 1 1", "", "[44]a box[51][36][8]"},
		{"TAKEOUT 5 1", "", "[52]a box[51]"},
		{"AUTOP 1", "do coin", "[44]a box[51]"},
		{"SWAP 0 4, PRINT 54, PRINT 1, MES 2", "", "01<a blue coin>"},
		{"COPYOO 4 0, PRINT 54, PRINT 1, SWAP @33 0, CARRIED 0, MES 1", "", "2542one"},
		{"PLACE 1 1, WEIGH 1 100, PRINT 100", "", "5"},
		{"WHATOX 100, PRINT 100, WHATOX2 100, PRINT 100", "do box", "1255"},
		{"CREATE 5, OBJAT HERE 100, PRINT 100, NPCAT 0 100, PRINT 100", "", "21"},
		{`WRITE "a\_b", WRITELN "c", RNDWRITE "d" "e" "f", RNDWRITELN "g" "h" "i", PRINTAT 1 1`, "", "a_bc\ndg\n "},
		{`LET 11 1, WRITE "#/*/|/@/_", LET 11 3, WRITE "^"`, "do lamp", "a box/one/[1]/Box./a lampone"},
		// A lone brace is text, and a backslash at the end is dropped.
		{`WRITELN "{ \"`, "", "{ \n"},
		{"VERSION", "", "Superglus 1.2 - Enero 2011"},
		{"HELP", "", helpText},
		{"CREATE 5, LISTOBJ, LISTNPC HERE, LISTAT 2", "", "[1]a lamp[47]a box[48][63][64]Elf[48][53]"},
		{"CLEAR 53, LISTAT 0, PRINT 53", "", "A lamp\nA box\n128"},
		{"PLACE 5 CARRIED, INVEN, MES 0", "", "[9]\nA hat[10]\nA blue coin\n[9]Elf[48]"},
		{"SETEXIT 1 1, CLEAREXIT 2, EXITS 0 0, EXITS 1 @100", "", "zeropequeño[48]one"},
		{"GETKEY 100, PRINT 100", "do\né", "233"},
		{"BELL, SAVEAT, BACKAT, PROTECT, INK 1, BORDER 1, LINE 1, INPUT 1", "", ""},
		{"DOALL HERE | _ _ MES 2, BREAK", "", "<a lamp>"},
		{"PLUS 100 1, PRINT 100, LT 100 3, RESTART", "", "123"},
		{"DEBUG 1", "do\n@37\n@=7\n!note\n@256\n@", ">4>Flag 37=7>>Error: @0-255, @=0-255\n>Error: @0-255, @=0-255\n"},
		{"QUIT, MES 1", "do\nyes", "[12]>oneHall."},
		{"END", "do\nno", "[13]>"},
		{"LOAD", "do\nabsent", "[60][54][16]Hall."},
		{
			"RAMLOAD 0, RAMSAVE, SET 200, OSET 0 9, CLEAREXIT 2, RAMLOAD 0, OZERO 0 9, PRINT 200",
			"do\nnorth", "[54]\n0Hall.>Yard.",
		},
		{"DESTROY 3, RESET 2 | GET _ LISTOBJ, LISTAT 1", "do\nget", "Yard.>[1]a lamp[47]a box[48]a red coin[48]"},
	},
}

func TestActions(t *testing.T) {
	forDialects(t, func(t *testing.T, d syntax.Dialect) {
		for _, e := range actionExamples.of(d) {
			p := start(t, d, "DO _ "+e.condacts+" | _ _ GT 33 13, DONE", "", "", "_ _ MES 1, DONE")
			lines := []string{"do"}
			if e.input != "" {
				lines = strings.Split(e.input, "\n")
			}
			// $ stands for the input marker, which only classic PAW prints before a file name.
			want := strings.ReplaceAll(e.want, "$", map[syntax.Dialect]string{syntax.Classic: ">"}[d])
			expect(t, e.condacts, p.typed(lines...), want)
		}
	})
}

// eventExample is condacts, and what they tell the host.
type eventExample struct {
	condacts string
	want     []engine.Event
}

func told(kind ir.EventKind, operands ...int32) engine.Event {
	operands = append(operands, 0, 0, 0)
	return engine.Event{Kind: kind, A: operands[0], B: operands[1], C: operands[2]}
}

func described(room int32) []engine.Event {
	return []engine.Event{told(ir.EventClear), told(ir.EventPicture, room), told(ir.EventPlay, room, ir.MusicChannel)}
}

var eventExamples = byDialect[eventExample]{
	both: []eventExample{
		{"CLS, PICTURE 7", []engine.Event{told(ir.EventClear), told(ir.EventPicture, 7)}},
		{"GRAPHIC 1, GRAPHIC 0, GRAPHIC 2", []engine.Event{
			told(ir.EventGraphics, 0), told(ir.EventGraphics, 1), told(ir.EventGraphics, 1),
		}},
		{"PAPER 1, PAPER 2, PAPER 4, PAPER 6, PAPER 9", []engine.Event{
			told(ir.EventPaper, 0x0000ff), told(ir.EventPaper, 0xff0000), told(ir.EventPaper, 0x00ff00),
			told(ir.EventPaper, 0xffff00), told(ir.EventPaper, 0),
		}},
		{"SOUND 0, SOUND 3", []engine.Event{told(ir.EventSound, 1), told(ir.EventSound, 0)}},
		{"CHARSET 5, PAUSE 0", []engine.Event{told(ir.EventStyle, 5), told(ir.EventPause, 5120)}},
		{"TRANSCRIPT 0", []engine.Event{told(ir.EventEndTranscript)}},
		{"GOTO 2, DESC", described(2)},
		{"MODE 1, SET 0, DESTROY 0, DESC", []engine.Event{told(ir.EventPicture, darkPicture)}},
		{"END", append([]engine.Event{told(ir.EventEnding, ir.Ended), told(ir.EventNewGame)}, described(0)...)},
		{"QUIT, END", append([]engine.Event{told(ir.EventEnding, ir.GaveUp), told(ir.EventNewGame)}, described(0)...)},
	},
	classic: []eventExample{
		{"PAUSE 50, BELL, BEEP 9 3", []engine.Event{
			told(ir.EventPause, 1000), told(ir.EventBell), told(ir.EventPlay, 9, 1, 1),
		}},
	},
	superglus: []eventExample{
		{"PAUSE 10, BELL", []engine.Event{told(ir.EventPause, 560)}},
		{"PICTUREAT 1 2 3, TEXTPIC 4 5, STRETCH 1", []engine.Event{
			told(ir.EventPictureAt, 3, 1, 2), told(ir.EventTextPicture, 4, 5), told(ir.EventStretch, 1),
		}},
		{"WINSPLIT 30", []engine.Event{told(ir.EventSplit, 30), told(ir.EventGraphics, 1), told(ir.EventClear)}},
		{"BEEP 257 16 0, VOLUME 2 100, SILENCE 2", []engine.Event{
			told(ir.EventPlay, 257, 16, 0), told(ir.EventVolume, 2, 100), told(ir.EventSilence, 2),
		}},
		{"BEEP 257 0 1, VOLUME 17 1, SILENCE 0", nil},
		{"QUIT", append([]engine.Event{told(ir.EventEnding, ir.GaveUp), told(ir.EventNewGame)}, described(0)...)},
		// An escape lasts until the next text starts, which then has CHARSET's style.
		{`CHARSET 2, WRITE "\A", PRINT 1, MES 0, MES 0`, []engine.Event{
			told(ir.EventStyle, 2), told(ir.EventStyle, 2), told(ir.EventStyle, 10), told(ir.EventStyle, 2),
		}},
	},
}

func TestEvents(t *testing.T) {
	forDialects(t, func(t *testing.T, d syntax.Dialect) {
		for _, e := range eventExamples.of(d) {
			p := start(t, d, "DO _ "+e.condacts+" | _ _ DONE")
			p.lines = []string{"yes", "yes"}
			p.run(func() (engine.Stop, error) { return p.machine.Line([]byte("do")) })
			if diff := cmp.Diff(e.want, p.events); diff != "" {
				t.Errorf("%s (-want +got):\n%s", e.condacts, diff)
			}
		}
	})
}

func TestEveryCondactHasAnExample(t *testing.T) {
	forDialects(t, func(t *testing.T, d syntax.Dialect) {
		words := strings.FieldsFunc(fmt.Sprint(conditionExamples.of(d), eventExamples.of(d)), func(r rune) bool {
			return strings.ContainsRune(" ,[]{}", r)
		})
		for _, e := range actionExamples.of(d) {
			words = append(words, strings.Fields(strings.ReplaceAll(e.condacts, ",", ""))...)
		}
		seen := map[string]bool{}
		for _, signature := range Signatures(d) {
			if !slices.Contains(words, signature.Name) {
				t.Errorf("%s has no example", signature.Name)
			}
			if seen[signature.Name] {
				t.Errorf("%s has two rows", signature.Name)
			}
			seen[signature.Name] = true
		}
	})
}
