package lint_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pag/internal/lang"
	"pag/internal/lint"
	"pag/internal/load"
	"pag/internal/source"
	"pag/internal/testenv"
)

// warnings checks a game that must load, and returns the warnings that have a code.
func warnings(t *testing.T, loaded *load.Result) []*source.Diagnostic {
	t.Helper()
	if err := loaded.Err(); err != nil {
		t.Fatal(err)
	}
	lint.Check(loaded.Game, loaded.Diagnostics)
	var coded []*source.Diagnostic
	for _, diagnostic := range loaded.Diagnostics.Sorted() {
		if diagnostic.Code != "" {
			coded = append(coded, diagnostic)
		}
	}
	return coded
}

// wanted is a comment that says which warning its line must get.
var wanted = regexp.MustCompile(`[;#] want ([a-z-]+): (.*)`)

// TestSmallGames checks that each game in testdata gets the warnings that its comments ask for, and no others.
func TestSmallGames(t *testing.T) {
	for _, name := range []string{"classic.txp", "superglus.txp", "computed.txp", "advgen.adv", "treasury.adv"} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join("testdata", name)
			wants := map[int32][]string{}
			for i, line := range strings.Split(testenv.ReadFile(t, path), "\n") {
				if match := wanted.FindStringSubmatch(line); match != nil {
					wants[int32(i+1)] = match
				}
			}
			for _, got := range warnings(t, load.File(path, load.Options{})) {
				want := wants[got.Pos.Line]
				if want == nil || got.Code != want[1] || !regexp.MustCompile(want[2]).MatchString(got.In(lang.English)) {
					t.Errorf("unwanted %s: %s", got.Code, got.Render(lang.English))
					continue
				}
				if both := got.In(lang.English) + got.In(lang.Spanish); strings.Contains(both, "%!") {
					t.Errorf("the arguments do not fit: %s", both)
				}
				delete(wants, got.Pos.Line)
			}
			for line, want := range wants {
				t.Errorf("%s:%d: missing%s", path, line, want[0][1:])
			}
		})
	}
}
