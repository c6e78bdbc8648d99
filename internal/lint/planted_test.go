package lint_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pag/engine/ir"
	"pag/internal/lint"
	"pag/internal/load"
	"pag/internal/source"
	"pag/internal/testenv"
)

// realGames has each real game with the number of warnings of each kind that it deserves. Every one has been checked
// against the game's source, so a change here means a false warning, a lost one, or a new one to check.
var realGames = map[string]map[string]int{
	"advgen/futile.adv": {},
	"advgen/Pirate.adv": {lint.ShadowedRule: 2},
	"advgen/p":          {lint.ShadowedRule: 1, lint.UnusedMessage: 2},
	"paw/START.SCE":     {lint.UnusedMessage: 1},
	"paw/TEWK.SCE":      {lint.UnusedMessage: 1},
	"paw/TICKET.SCE":    {lint.AbsentObject: 1},
	"paw/barco5.sce":    {},
	"paw/remakorp.sce":  {lint.ShadowedRule: 1, lint.UnsetFlag: 4, lint.UnusedProcess: 4},

	"paw/hibernated1.sce":               {lint.AbsentObject: 1, lint.UnusedMessage: 1},
	"paw/supervivencia.sce":             {lint.ShadowedRule: 4, lint.UnsetFlag: 1, lint.UnusedMessage: 7},
	"superglus/init.lib":                {lint.ShadowedRule: 3, lint.UnusedMessage: 1},
	"superglus/mcarras.TXP":             {lint.ShadowedRule: 1},
	"superglus/prueba_conversacion.TXP": {lint.UnusedMessage: 1},
	"superglus/rudolphine.TXP": {
		lint.ShadowedRule: 39, lint.UnusedMessage: 3, lint.UnsetFlag: 2, lint.ImpossibleCondition: 1,
		lint.UnreachableCondact: 1,
	},
}

func countByCode(diagnostics []*source.Diagnostic) map[string]int {
	counts := map[string]int{}
	for _, diagnostic := range diagnostics {
		counts[diagnostic.Code]++
	}
	return counts
}

func TestRealGamesGetOnlyTrueWarnings(t *testing.T) {
	for name, want := range realGames {
		loaded := load.File(testenv.Shared(t, "games", name), load.Options{})
		if got := countByCode(warnings(t, loaded)); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s gets %v, want %v:\n%s", name, got, want, loaded.Diagnostics)
		}
	}
}

// planter returns a game's source with a fault in it, or "" if the game has no place for one.
type planter func(game *ir.Game, text string) string

// above inserts lines before a section of a .sce game.
func above(section, text, format string, args ...any) string {
	at := regexp.MustCompile(`(?mi)^` + section + `\b`).FindStringIndex(text)
	return text[:at[0]] + fmt.Sprintf(format, args...) + "\n" + text[at[0]:]
}

// withEntries puts entries at the top of process 1, with the game's own null character for each _.
func withEntries(text, entries string) string {
	return above(`/PRO\s*2`, text, "%s", withNull(text, entries))
}

func withNull(text, lines string) string {
	if regexp.MustCompile(`(?m)^\*\s+\*\s`).MatchString(text) {
		return strings.ReplaceAll(lines, "_", "*")
	}
	return lines
}

func isSuperglus(game *ir.Game) bool { return game.Dialect == "Superglús" }

// withObject adds an object, whose line in /OBJ is given for each dialect.
func withObject(game *ir.Game, text, classic, superglus string) string {
	number, fields := len(game.Objects), classic
	if isSuperglus(game) {
		fields = superglus
	}
	text = above("/LTX", text, "/%d\nA planted thing", number)
	return above(`/PRO\s*0`, text, "/%d %s", number, withNull(text, fields))
}

func withRoom(game *ir.Game, text string) string {
	text = above("/CON", text, "/%d\nA planted room", len(game.Rooms))
	if isSuperglus(game) {
		return text // its /CON may stop early
	}
	return above("/OBJ", text, "/%d", len(game.Rooms))
}

var scePlanters = map[string]planter{
	lint.UnreachableRoom: withRoom,
	lint.AbsentObject: func(game *ir.Game, text string) string {
		return withObject(game, text, "252 1 _ _ _ _", "252 1 _ _")
	},
	lint.ContainerIsRoom: func(game *ir.Game, text string) string {
		if len(game.Objects) > len(game.Rooms) {
			return ""
		}
		text = withEntries(withRoom(game, text), fmt.Sprintf("_ _ CHANCE 1\n GOTO %d", len(game.Objects)))
		return withObject(game, text, "0 1 Y _ _ _", "0 1 _ _ 001"+strings.Repeat("0", 29)+" "+strings.Repeat("0", 32))
	},
	lint.ShadowedRule: func(_ *ir.Game, text string) string {
		return withEntries(text, "_ _ EQ 31 77\n DONE\n_ _ CHANCE 5\n AT 0\n EQ 31 77\n DONE")
	},
	lint.UnsetFlag: func(_ *ir.Game, text string) string { return withEntries(text, "_ _ NOTZERO 237\n DONE") },
	lint.ImpossibleCondition: func(_ *ir.Game, text string) string {
		return withEntries(text, "_ _ CARRIED 0\n NOTCARR 0\n DONE")
	},
	lint.UnreachableCondact: func(_ *ir.Game, text string) string { return withEntries(text, "_ _ DONE\n CLS") },
	lint.UnusedMessage: func(game *ir.Game, text string) string {
		last := int32(0)
		for _, message := range game.Messages {
			if !message.System {
				last = message.Number
			}
		}
		// One more that is used keeps it apart from any that the game has unused, and from those of EXITS.
		if isSuperglus(game) {
			last += 100
		}
		text = above("/OTX", text, "/%d\nUsed\n/%d\nPlanted", last+1, last+2)
		return withEntries(text, fmt.Sprintf("_ _ MESSAGE %d", last+1))
	},
	lint.UnusedProcess: func(game *ir.Game, text string) string {
		return text + withNull(text, fmt.Sprintf("\n/PRO %d\n_ _ DONE\n", len(game.Tables)))
	},
}

func appending(declarations string) planter {
	return func(_ *ir.Game, text string) string { return text + "\n" + declarations }
}

var advgenPlanters = map[string]planter{
	lint.UnreachableRoom:     func(_ *ir.Game, text string) string { return `Room planted "cave";` + text },
	lint.AbsentObject:        appending(`Item Planted "thing";`),
	lint.ShadowedRule:        appending(`Verb zap; Action zap *: => Score | Isdark => Score;`),
	lint.UnsetFlag:           appending(`Var planted; Daemon planted => Win;`),
	lint.ImpossibleCondition: appending(`Var planted; Daemon planted == 2 => planted = 1;`),
	lint.UnreachableCondact:  appending(`Daemon 1% => Win, Score;`),
	lint.UnusedMessage:       appending(`Message planted "text";`),
	lint.WordCollision:       appending(`Noun zzzzzzzzA zzzzzzzzB;`),
	lint.LostTreasure: func(_ *ir.Game, text string) string {
		return `Room planted "cave"; Noun zzz; Item Planted = zzz @ planted "*gem*";` + text +
			`Daemon 1% => Moveto(planted); Action get zzz: => "No";`
	},
}

// TestPlantedFaults adds each fault to the source of each real game, and expects one more warning of its kind.
func TestPlantedFaults(t *testing.T) {
	for name, before := range realGames {
		if name == "advgen/p" || name == "paw/TEWK.SCE" {
			continue // one is compiled, and the other is in two files
		}
		path := testenv.Shared(t, "games", name)
		game := load.File(path, load.Options{}).Game
		planters := scePlanters
		if game.Dialect == "advgen" {
			planters = advgenPlanters
		}
		for code, plant := range planters {
			text := plant(game, game.File.Text)
			// That game sends the player to wherever a counter says, so no room of it can be ruled out.
			if text == "" || name == "paw/remakorp.sce" && code == lint.UnreachableRoom {
				continue
			}
			t.Run(name+"/"+code, func(t *testing.T) {
				t.Parallel()
				loaded := load.Text(path, text)
				if got := countByCode(warnings(t, loaded))[code]; got != before[code]+1 {
					t.Errorf("%d warnings of the kind, want %d:\n%s", got, before[code]+1, loaded.Diagnostics)
				}
			})
		}
	}
}

// TestCutRooms takes away every way into one room after another of the real games, and expects a warning for it.
func TestCutRooms(t *testing.T) {
	for _, name := range []string{"advgen/Pirate.adv", "paw/TEWK.SCE", "paw/hibernated1.sce", "superglus/mcarras.TXP"} {
		original := load.File(testenv.Shared(t, "games", name), load.Options{}).Game
		for number, room := range original.Rooms {
			if int32(number) == original.StartRoom || len(room.Exits) == 0 || isScripted(original, int32(number)) {
				continue
			}
			game, diags := withoutExitsTo(original, int32(number)), &source.Diagnostics{}
			lint.Check(game, diags)
			if !slices.ContainsFunc(diags.Sorted(), func(d *source.Diagnostic) bool {
				return d.Code == lint.UnreachableRoom && d.Pos == room.Pos
			}) {
				t.Errorf("%s: no warning for room %s:\n%s", name, cmp.Or(room.Name, fmt.Sprint(number)), diags)
			}
		}
	}
}

// isScripted reports whether a rule or the library names a room as somewhere to take the player.
func isScripted(game *ir.Game, room int32) bool {
	effects := slices.Clone(game.LibraryEffects)
	for _, table := range game.Tables {
		for _, rule := range table.Rules {
			for i := range rule.Condacts {
				effects = append(effects, game.Effects(&rule.Condacts[i])...)
			}
		}
	}
	return slices.ContainsFunc(effects, func(e ir.Effect) bool {
		return (e.Op == ir.Sets || e.Op == ir.MaySet) && (e.Subject == ir.OnPlayer || e.Subject == ir.OnExit) &&
			e.Value == ir.Lit(room)
	})
}

func withoutExitsTo(original *ir.Game, room int32) *ir.Game {
	game := *original
	game.Rooms = slices.Clone(game.Rooms)
	for i := range game.Rooms {
		exits := slices.Clone(game.Rooms[i].Exits)
		game.Rooms[i].Exits = slices.DeleteFunc(exits, func(e ir.Exit) bool { return e.To == room })
	}
	return &game
}

// BenchmarkCheck checks the largest real game, with its rules once and ten times over.
func BenchmarkCheck(b *testing.B) {
	for _, times := range []int{1, 10} {
		game := load.File(testenv.Shared(b, "games", "superglus", "rudolphine.TXP"), load.Options{}).Game
		for _, table := range game.Tables {
			for _, rule := range slices.Repeat(table.Rules, times-1) {
				table.Rules = append(table.Rules, new(*rule))
			}
		}
		b.Run(fmt.Sprint("rudolphine×", times), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				lint.Check(game, &source.Diagnostics{})
			}
		})
	}
}
