package testenv

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Case is one conformance case: a game, what the player types, and what the original program printed.
type Case struct {
	// Name includes the folder, as in conformance/paw/get.
	Name string
	// Game is the path of the game file, and Flags the flags for pag run.
	Game  string
	Flags []string
	Input string
	Want  string
	// ByLine says that line ends count in a comparison. Otherwise no white space does.
	ByLine bool
}

// Cases returns every case under ../shared.
func Cases(t testing.TB) []Case {
	t.Helper()
	shared := Shared(t)
	tables, err := filepath.Glob(filepath.Join(shared, "*", "*", "cases.tsv"))
	if err != nil || len(tables) == 0 {
		t.Fatalf("no cases.tsv under %s: %v", shared, err)
	}
	var cases []Case
	for _, table := range tables {
		folder := filepath.Dir(table)
		suite := filepath.Base(filepath.Dir(folder)) + "/" + filepath.Base(folder)
		for _, row := range strings.Split(strings.TrimSpace(ReadFile(t, table)), "\n")[1:] {
			fields := strings.Split(row, "\t")
			name, game, flags, compare := fields[0], fields[1], fields[2], fields[3]
			if compare != "lines" && compare != "text" {
				t.Fatalf("%s: %s has the unknown comparison %q", table, name, compare)
			}
			path := filepath.Join(folder, game)
			if strings.HasPrefix(game, "games/") {
				path = filepath.Join(shared, game)
			}
			cases = append(cases, Case{
				Name: suite + "/" + name, Game: path, Flags: strings.Fields(flags), ByLine: compare == "lines",
				Input: ReadFile(t, filepath.Join(folder, name+".in")),
				Want:  ReadFile(t, filepath.Join(folder, name+".out")),
			})
		}
	}
	return cases
}

// Comparable returns a transcript without what the case's comparison ignores.
func (c Case) Comparable(transcript string) string {
	if !c.ByLine {
		return strings.Join(strings.Fields(transcript), "")
	}
	var lines []string
	for line := range strings.Lines(transcript) {
		if line = strings.TrimRight(line, " \t\r\n"); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

// ReadFile returns the contents of a file that must exist.
func ReadFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// WriteFile makes a file, and the folders above it, and returns its path.
func WriteFile(t testing.TB, path, contents string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(contents), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}
