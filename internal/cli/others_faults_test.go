package cli_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"pag/internal/testenv"
)

// Each test here is a fault that users met in another system, and that pag must not have.

func TestWordThatStartsWithADigit(t *testing.T) {
	inBothDialects(t, func(t *testing.T, d sceDialect) {
		game := d.write(t, "game.sce", additions{"/VOC": "35TH 60 noun\n", "/PRO 0": "TEST 35TH MES 0\n DONE\n"})
		command(t, "test 35th\n", "run", game).want(0, "Hello.")
		command(t, "test 36th\n", "run", game).want(0).without("Hello.")
	})
}

func TestWeighTakesTheObjectAndThenTheFlag(t *testing.T) {
	inBothDialects(t, func(t *testing.T, d sceDialect) {
		game := d.write(t, "game.sce", additions{"/PRO 0": "TEST _ WEIGH 1 79\n MES 0\n PRINT 79\n DONE\n"})
		command(t, "test\n", "run", game).want(0, "Hello.10")
	})
}

func TestFilledContainerThatBringsTheLoadToTheLimit(t *testing.T) {
	inBothDialects(t, func(t *testing.T, d sceDialect) {
		game := d.write(t, "game.sce", additions{"/PRO 0": "GET _ AUTOG\n WEIGHT 60\n PRINT 60\n DONE\n"})
		command(t, "get bag\n", "run", game).want(0, "<36>10").without("<43>")
	})
}

func TestMessageWithALoneBraceOrAFinalBackslash(t *testing.T) {
	inBothDialects(t, func(t *testing.T, d sceDialect) {
		game := d.write(t, "game.sce", additions{
			"/MTX": "/1\nopen { only\n/2\nthe end\\\n", "/PRO 0": "TEST _ MES 1\n MES 2\n MES 0\n DONE\n",
		})
		command(t, "test\n", "run", game).want(0, "open { onlythe end", "Hello.")
	})
}

func TestSpeechInAnyQuotes(t *testing.T) {
	inBothDialects(t, func(t *testing.T, d sceDialect) {
		game := d.write(t, "game.sce", additions{
			"/VOC":   "DECIR 30 verb\nHOLA 31 verb\nELFO 30 noun\nA 2 preposition\n",
			"/PRO 0": "DECIR ELFO PARSE\n DONE\nHOLA _ MES 0\n DONE\n",
		})
		for _, speech := range []string{`"hola"`, "«hola»", "“hola”"} {
			command(t, "decir a elfo "+speech+"\n", "run", game).want(0, "Hello.")
		}
	})
}

func TestFailedBuildSaysThatTheOlderFileIsStale(t *testing.T) {
	game := classic.write(t, "game.sce", nil)
	command(t, "", "export", "--ulx", game).want(0)
	testenv.WriteFile(t, game, classic.source(additions{"/PRO 0": "TEST _ GOTO 9\n"}))
	command(t, "", "export", "--ulx", game).want(1, "no location 9", "game.ulx", "stale")
}

func TestEveryShippedGameHasNoWarnings(t *testing.T) {
	examples := filepath.Join(testenv.Root(t), "examples")
	games := []string{filepath.Join(examples, "game.sce"), filepath.Join(examples, "futile.adv")}
	for _, language := range []string{"en", "es"} {
		for _, name := range []string{"game.sce", "game.txp", "game.adv"} {
			games = append(games, filepath.Join(t.TempDir(), name))
			command(t, "", "new", "--lang", language, games[len(games)-1]).want(0)
		}
	}
	command(t, "", append([]string{"check", "--strict"}, games...)...).want(0).without(":")
}

func TestRuleWithManyConditionsAndMessages(t *testing.T) {
	const many = 2000
	inBothDialects(t, func(t *testing.T, d sceDialect) {
		rule := "TEST _" + strings.Repeat(" ISAT 1 0\n", many) + strings.Repeat(" MES 0\n", many) + " DONE\n"
		command(t, "test\n", "run", d.write(t, "game.sce", additions{"/PRO 0": rule})).want(0, strings.Repeat("Hello.", many))
	})
	rule := "Action test: " + strings.Repeat("Location(gold) == hall & ", many) + "!Isdark => " +
		strings.Repeat(`"Hello.", `, many) + `"End";`
	command(t, "test\n", "run", writeGame(t, "game.adv", advgenStart+rule)).want(0, strings.Repeat("Hello.", many)+"End")
}

func TestLastFlagSurvivesSavingAndLoading(t *testing.T) {
	inBothDialects(t, func(t *testing.T, d sceDialect) {
		game := d.write(t, "game.sce", additions{
			"/VOC":   "SAVE 30 verb\nLOAD 31 verb\n",
			"/PRO 0": "TEST _ LET 255 77\n DONE\nSHOW _ MES 0\n PRINT 255\n DONE\nSAVE _ SAVE\nLOAD _ LOAD\n",
		})
		saved := filepath.Join(t.TempDir(), "saved")
		command(t, "test\nsave\n"+saved+"\n", "run", game).want(0)
		command(t, "show\nload\n"+saved+"\nshow\n", "run", game).want(0, "Hello.0", "Hello.77")
	})
	variables := "Var"
	for number := range 256 {
		variables += fmt.Sprint(" v", number)
	}
	game := writeGame(t, "game.adv", advgenStart+variables+`; Action test: => v255 = 77; show: => "Hello.", Print(v255);`)
	saved := filepath.Join(t.TempDir(), "saved")
	command(t, "test\nsave game\n"+saved+"\n", "run", game).want(0)
	command(t, "show\nload game\n"+saved+"\nshow\n", "run", game).want(0, "Hello.0", "Hello.77")
}

func TestOnlyTheRoomThatNothingLeadsToIsReported(t *testing.T) {
	inBothDialects(t, func(t *testing.T, d sceDialect) {
		game := d.write(t, "game.sce", additions{
			"/LTX": "/2\nThe attic.\n/3\nThe tower.\n", "/CON": "/2\n/3\n", "/PRO 0": "TEST _ MES 0\n GOTO 3\n DESC\n",
		})
		command(t, "", "check", game).want(0, placeOf(t, game, "/2\nThe attic"), "unreachable", "1 warning")
	})
	game := writeGame(t, "game.adv", advgenStart+`Room attic "a"; tower "t"; Action test: => Moveto(tower);`)
	command(t, "", "check", game).want(0, "attic is unreachable", "1 warning")
}

func TestMisspeltCondactAndALaterError(t *testing.T) {
	inBothDialects(t, func(t *testing.T, d sceDialect) {
		game := d.write(t, "game.sce", additions{"/PRO 0": "TEST _ MESAGE 0\n DONE\n", "/PRO 2": "_ _ GOTO 9\n"})
		command(t, "", "check", game).
			want(1, placeOf(t, game, "MESAGE"), "did you mean MESSAGE?", "no location 9", "2 errors")
	})
}

func TestMisspeltNameIsShownInTheAuthorsFile(t *testing.T) {
	inBothDialects(t, func(t *testing.T, d sceDialect) {
		game := d.write(t, "game.txp", additions{"": "#define flg fLantern 60\n", "/PRO 0": "#include rules.inc\n"})
		rules := testenv.WriteFile(t, filepath.Join(filepath.Dir(game), "rules.inc"), "; Rules\nTEST _ SET fLantren\n")
		command(t, "", "check", game).want(1, placeOf(t, rules, "fLantren")+"fLantren", "did you mean fLantern?", "1 error")
	})
}

func TestUnclosedStringIsShownAtItsOpeningQuote(t *testing.T) {
	game := superglus.write(t, "game.sce", additions{"/PRO 0": "TEST _ WRITE \"open\n DONE\nSHOW _ WRITE \"shut\"\n"})
	command(t, "", "check", game).want(1, placeOf(t, game, `"open`), "quote", "1 error")
	game = writeGame(t, "game.adv", advgenStart+"Action test: => \"open;\nshow: => \"shut\";")
	command(t, "", "check", game).want(1, placeOf(t, game, `"open`), "quote", "1 error")
}

func TestNumbersThatDoNotExistAreReportedBeforePlay(t *testing.T) {
	inBothDialects(t, func(t *testing.T, d sceDialect) {
		for want, fault := range map[string]additions{
			"no message 70":  {"/PRO 0": "TEST _ MESSAGE 70\n"},
			"no process 71":  {"/PRO 0": "TEST _ PROCESS 71\n"},
			"no location 72": {"/CON": "N 72\n"},
			"/0 ; again":     {"/MTX": "/0 ; again\nTwice.\n"},
		} {
			command(t, "", "check", "--strict", d.write(t, "game.sce", fault)).want(1, want)
		}
	})
	game := superglus.write(t, "game.sce", additions{"/MTX": "/9\nNine.\n", "/PRO 0": "TEST _ MESSAGE 5\n"})
	command(t, "", "check", "--strict", game).want(1, "no message 5")
}

func TestAccentsInAUTF8Source(t *testing.T) {
	inBothDialects(t, func(t *testing.T, d sceDialect) {
		game := d.write(t, "game.sce", additions{
			"/VOC": "CABAÑA 60 noun\n", "/MTX": "/1\nEs pequeño.\n", "/PRO 0": "TEST CABAÑA MES 1\n DONE\n",
		})
		for _, typed := range []string{"cabaña", "CABAÑA", "cábaña", "caban\u0303a"} {
			command(t, "test "+typed+"\n", "run", game).want(0, "Es pequeño.")
		}
	})
}

func TestTakingOutWhatAContainerDoesNotHold(t *testing.T) {
	inBothDialects(t, func(t *testing.T, d sceDialect) {
		game := d.write(t, "game.sce", additions{"/PRO 0": "GET _ DESTROY 2\n AUTOT 1\n DONE\n"})
		command(t, "get stone\n", "run", game).want(0, "<52>", "bag<51>")
	})
}

func TestProcessThatCallsItself(t *testing.T) {
	inBothDialects(t, func(t *testing.T, d sceDialect) {
		game := d.write(t, "game.sce", additions{"/PRO 0": "TEST _ PROCESS 03\n", "/PRO 3": "_ _ PROCESS 3\n"})
		command(t, "test\n", "run", game).
			want(1, placeOf(t, game, "PROCESS 3"), "depth limit of 100", "chain of calls", placeOf(t, game, "PROCESS 03"))
		command(t, "test\n", "run", "--lang", "es", game).want(1, "límite de profundidad", "en proceso 3")
	})
}

func TestDescAtTheTopOfProcessOne(t *testing.T) {
	inBothDialects(t, func(t *testing.T, d sceDialect) {
		game := d.write(t, "game.sce", additions{"/PRO 1": "_ _ DESC\n"})
		command(t, "", "run", game).want(1, placeOf(t, game, "DESC"), "limit of", "endless loop")
	})
}

func TestLimboAddingZeroAndAnEmptyMessage(t *testing.T) {
	game := writeGame(t, "game.adv", advgenStart+`Var n; Message empty "";
		Action test: => n = 4, Location(gold) = Limbo, n += 0, "[", empty, "]", Print(n);
		show: Inlimbo(gold) => "Gone.";`)
	command(t, "test\nshow\n", "run", game).want(0, "[]4", "Gone.")
}
