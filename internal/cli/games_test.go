package cli_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pag/internal/cli"
	"pag/internal/testenv"
)

// This file has what the tests that write their own small games share.

// outcome is what one run of pag did.
type outcome struct {
	t              *testing.T
	status         int
	stdout, stderr string
}

// command runs pag in this process, with some lines of input.
func command(t *testing.T, input string, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	status := cli.Main(args, strings.NewReader(input), &stdout, &stderr)
	return outcome{t, status, stdout.String(), stderr.String()}
}

// want checks the exit status, and that the output and then the errors hold some texts, in order.
func (o outcome) want(status int, texts ...string) outcome {
	o.t.Helper()
	rest, found := o.stdout+o.stderr, o.status == status
	for i := 0; found && i < len(texts); i++ {
		_, rest, found = strings.Cut(rest, texts[i])
	}
	if !found {
		o.t.Errorf("want status %d and %q; got status %d and:\n%.3000s\n%.3000s", status, texts, o.status, o.stdout, o.stderr)
	}
	return o
}

// without checks that a text is in neither the output nor the errors.
func (o outcome) without(text string) outcome {
	o.t.Helper()
	if all := o.stdout + o.stderr; strings.Contains(all, text) {
		o.t.Errorf("want no %q; got:\n%.3000s", text, all)
	}
	return o
}

// sceDialect is one of the two dialects of a .sce file.
type sceDialect struct{ name, objects string }

// Each has a bag that weighs 2 in room 0, with a stone that weighs 8 inside it, and a lamp that the player carries.
var (
	classic = sceDialect{"classic", "/0 CARRIED 0 _ _ LAMP _\n/1 0 2 Y _ BAG _\n/2 1 8 _ _ STONE _\n"}

	superglus = sceDialect{"superglus", "/0 CARRIED 0 LAMP _\n/1 0 2 BAG _ 001" + strings.Repeat("0", 29) + " " +
		strings.Repeat("0", 32) + "\n/2 1 8 STONE _\n"}
)

func inBothDialects(t *testing.T, test func(*testing.T, sceDialect)) {
	t.Helper()
	for _, dialect := range []sceDialect{classic, superglus} {
		t.Run(dialect.name, func(t *testing.T) { test(t, dialect) })
	}
}

// additions has the lines to add to the end of each section of a game. Those under "" go before the first.
type additions map[string]string

// source returns a small game. Its system message n is <n>.
func (d sceDialect) source(more additions) string {
	system := ""
	for number := range 66 {
		system += fmt.Sprintf("/%d\n<%[1]d>\n", number)
	}
	sections := [][2]string{
		{"/CTL", "_\n"},
		{"/VOC", "N 1 noun\nGET 20 verb\nTEST 21 verb\nSHOW 22 verb\nLAMP 50 noun\nBAG 51 noun\nSTONE 52 noun\n"},
		{"/STX", system}, {"/MTX", "/0\nHello.\n"}, {"/OTX", "/0\nA lamp\n/1\nA bag\n/2\nA stone\n"},
		{"/LTX", "/0\nThe hall.\n/1\nIn the bag.\n"}, {"/CON", "/0\n/1\n"}, {"/OBJ", d.objects},
		{"/PRO 0", ""}, {"/PRO 1", ""}, {"/PRO 2", ""},
	}
	text, unused := more[""], maps.Clone(more)
	for _, section := range sections {
		text += section[0] + "\n" + section[1] + more[section[0]]
		delete(unused, section[0])
	}
	delete(unused, "")
	for _, header := range slices.Sorted(maps.Keys(unused)) {
		text += header + "\n" + unused[header]
	}
	return text
}

// write saves a small game in a folder of its own, and returns its path.
func (d sceDialect) write(t *testing.T, name string, more additions) string {
	t.Helper()
	return writeGame(t, name, d.source(more))
}

func writeGame(t *testing.T, name, text string) string {
	t.Helper()
	return testenv.WriteFile(t, filepath.Join(t.TempDir(), name), text)
}

// placeOf returns the place, as an error gives it, where some text first stands in a file.
func placeOf(t *testing.T, path, text string) string {
	t.Helper()
	before, _, found := strings.Cut(testenv.ReadFile(t, path), text)
	if !found {
		t.Fatalf("%s lacks %q", path, text)
	}
	return fmt.Sprintf("%s:%d:%d: ", path, strings.Count(before, "\n")+1, len(before)-strings.LastIndex(before, "\n"))
}

// advgenStart is the start of an advgen game that has nothing to warn of.
const advgenStart = `Startroom hall; Treasury hall; Verb test show;
Room hall "hall"; Item gold @ hall "*gold*";
`
