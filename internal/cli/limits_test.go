package cli_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pag/advgen"
	advsyntax "pag/advgen/syntax"
	"pag/engine/ir"
	"pag/internal/record"
	"pag/internal/save"
	"pag/internal/source"
	"pag/internal/testenv"
	"pag/sce/syntax"
	"pag/sce/txp"
)

func TestTheManualStatesEachLimit(t *testing.T) {
	limits := map[string]int{
		"Source": source.MaxSize, "Errors": source.MaxDiagnostics, "Saved game": save.MaxSize, "Recording": record.MaxSize,
		"Lines": txp.MaxLines, "Include depth": txp.MaxIncludeDepth, "Includes": txp.MaxIncludes, "Names": txp.MaxNames,
		"Replacements": txp.MaxReplacements, "Macro depth": txp.MaxMacroDepth, "Macro expansion": txp.MaxExpansion,
		"Words": syntax.MaxWords, "Messages": syntax.MaxMessages, "Condacts": syntax.MaxCondacts,
		"Strings": syntax.MaxStrings,
		"Escapes": syntax.MaxEscapes, "Media": syntax.MaxMedia,
		"Tokens": advsyntax.MaxTokens, "Statements": advsyntax.MaxStatements, "Statement length": advsyntax.MaxStatement,
		"Compiled file": advgen.MaxCompiled, "Input line": ir.MaxLine, "PROCESS depth": ir.MaxTableDepth,
		"Call depth": ir.MaxCallDepth, "Steps": ir.MaxSteps, "Output": ir.MaxOutput,
	}
	page := testenv.ReadFile(t, filepath.Join(testenv.Root(t), "docs", "limits.md"))
	for _, row := range regexp.MustCompile(`(?m)^\| ([^|]+) \| ([\d,]+)( MB)? \|`).FindAllStringSubmatch(page, -1) {
		stated, _ := strconv.Atoi(strings.ReplaceAll(row[2], ",", ""))
		if row[3] != "" {
			stated <<= 20
		}
		if stated != limits[row[1]] {
			t.Errorf("%s: the manual says %d, and the code %d", row[1], stated, limits[row[1]])
		}
		delete(limits, row[1])
	}
	for name := range limits {
		t.Errorf("the manual lacks the limit %s", name)
	}
}

func TestPassingALimitNamesItAndTheLine(t *testing.T) {
	doubling := "#define macro m0 \"DONE\"\n"
	for level := range 40 {
		doubling += "#define macro m" + strconv.Itoa(level+1) + " \"m" + strconv.Itoa(level) + "\"\n" +
			"+ \" m" + strconv.Itoa(level) + " ;" + strings.Repeat("-", 200) + "\"\n"
	}
	for name, test := range map[string]struct {
		more     additions
		at, want string
	}{
		"include cycle":   {additions{"": "#include game.txp\n"}, "game.txp", "includes itself"},
		"macro cycle":     {additions{"": "#define macro m \"m\"\n", "/PRO 0": "_ _ m ;use\n"}, "m ;use", "uses itself"},
		"macro expansion": {additions{"": doubling, "/PRO 0": "_ _ m40 ;use\n"}, "m40 ;use", "limit of 8 MB"},
		"steps":           {additions{"/PRO 0": "TEST _ RESTART\n"}, "RESTART", "limit of 5000000 steps"},
		"call depth":      {additions{"/MTX": "*\n", "/PRO 0": "TEST _ MES 0\n"}, "MES 0", "depth limit of 2000"},
	} {
		t.Run(name, func(t *testing.T) {
			game := superglus.write(t, "game.txp", test.more)
			command(t, "test\n", "run", game).want(1, placeOf(t, game, test.at), test.want)
		})
	}
	command(t, "", "run", writeGame(t, "game.sce", strings.Repeat(" ", source.MaxSize+1))).want(1, "limit of 16 MB")
	command(t, strings.Repeat("x", ir.MaxLine+1), "run", classic.write(t, "game.sce", nil)).want(1, "limit of 1000 char")
}

// TestDefinedResults checks the table of them in the manual. Package vm holds the export to the same.
func TestDefinedResults(t *testing.T) {
	show := "\n MES 0\n PRINT 60\n MES 0\n DONE\n"
	for _, test := range []struct {
		dialect        sceDialect
		condacts, want string
	}{
		{classic, "DESTROY 2\n PLACE 1 1\n WEIGH 1 60", "18"},
		{superglus, "DESTROY 2 PLACE 1 1 WEIGH 1 60", "2"},
		{superglus, "LET 60 7 DIV 60 0 MOD 60 0", "7"},
		{superglus, "LET 60 7 RANDOMX 60 0", "0"},
		{superglus, "LET 61 999 LET @61 5 COPYFF @61 60 MES @61 PROCESS @61", "0"},
		{superglus, "LET 61 999 CREATE @61 COPYOF @61 60", "252"},
		{classic, "LET 60 250\n PLUS 60 10", "255"},
		{superglus, "LET 60 2147483647 PLUS 60 1", "-2147483648"},
	} {
		game := test.dialect.write(t, "game.sce", additions{"/PRO 0": "TEST _ " + test.condacts + show})
		command(t, "test\n", "run", game).want(0, "test\nHello."+test.want+"Hello.")
	}
}

func TestAGameReadsOnlyItsOwnFolder(t *testing.T) {
	folder := t.TempDir()
	outside := testenv.WriteFile(t, filepath.Join(folder, "shared", "rules.sce"), "TEST _ MES 0 ; private\n")
	game := filepath.Join(folder, "game", "game.txp")
	lines := []string{"#include ../shared/rules.sce", `#include ..\SHARED\rules.sce`, `#include "` + outside + `"`}
	testenv.WriteFile(t, game, "")
	if os.Symlink(outside, filepath.Join(folder, "game", "link.sce")) == nil {
		lines = append(lines, "#include link.sce")
	}
	for _, line := range lines {
		testenv.WriteFile(t, game, classic.source(additions{"/PRO 0": line + "\n"}))
		command(t, "", "check", game).want(1, "outside the game's folder", "-I").without("private")
		command(t, "test\n", "run", "-I", filepath.Dir(outside), game).want(0, "Hello.")
	}
}

func TestControlCharactersNeverReachTheTerminal(t *testing.T) {
	const title, erase = "\x1b]0;title\a", "\u009b2J"
	games := []string{
		writeGame(t, "game.adv", advgenStart+`Action test: => "`+title+`$1b[2J$9b2J"; Message m "`+title+`";`),
		writeGame(t, "faulty.adv", advgenStart+"Room "+title+erase+";"),
	}
	for _, d := range []sceDialect{classic, superglus} {
		games = append(games,
			d.write(t, "game.sce", additions{"/LTX": title + erase + "\n", "/MTX": "/1\n" + title + "\n", "/CON": "N 0\n"}),
			d.write(t, "faulty.txp", additions{"": "#include " + title + "\n"}),
			d.write(t, "faulty.sce", additions{"/VOC": title + erase + " 1 " + title + "\n", "/PRO 0": "_ _ " + title + "\n"}))
	}
	for _, game := range games {
		for _, args := range [][]string{{"run"}, {"check"}, {"check", "--json"}, {"map"}} {
			got := command(t, "test\nn\n"+title+erase+"\n", append(args, game)...)
			if got.without("\x1b").without("\a").without("\u009b"); got.stdout+got.stderr == "" {
				t.Errorf("pag %v %s printed nothing", args, game)
			}
		}
	}
}
