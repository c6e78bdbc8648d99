package sce

import (
	"flag"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pag/internal/testenv"
	"pag/sce/syntax"
)

var update = flag.Bool("update", false, "rewrite the condact tables in docs/")

var (
	generatedTable = regexp.MustCompile(`(?s)<!-- condacts: (\w+) -->\n.*?<!-- end -->`)
	exampleGame    = regexp.MustCompile("(?s)```sce\n(.*?)```\n.*?```text\n(.*?)```")
)

func manualPath(t *testing.T, d syntax.Dialect) string {
	return filepath.Join(testenv.Root(t), "docs", [...]string{"paw.md", "superglus.md"}[d])
}

func markdownTable(rows []row, of topic) string {
	heading := "| Action | Effect |"
	if of == conditionsTopic {
		heading = "| Condition | Holds when |"
	}
	lines := []string{"<!-- condacts: " + string(of) + " -->", heading, "|---|---|"}
	for _, row := range rows {
		if row.topic == of {
			lines = append(lines, fmt.Sprintf("| `%s` | %s |", row.usage, row.doc))
		}
	}
	return strings.Join(append(lines, "<!-- end -->"), "\n")
}

func TestManualListsTheCondacts(t *testing.T) {
	forDialects(t, func(t *testing.T, d syntax.Dialect) {
		path, listed := manualPath(t, d), map[topic]bool{}
		page := testenv.ReadFile(t, path)
		fresh := generatedTable.ReplaceAllStringFunc(page, func(old string) string {
			of := topic(generatedTable.FindStringSubmatch(old)[1])
			listed[of] = true
			return markdownTable(condactTable(d), of)
		})
		for _, row := range condactTable(d) {
			if !listed[row.topic] {
				t.Fatalf("%s has no table of %s", path, row.topic)
			}
		}
		if *update {
			testenv.WriteFile(t, path, fresh)
		} else if fresh != page {
			t.Errorf("%s is stale; run: go test ./sce -run Manual -update", path)
		}
	})
}

// TestManualExample plays the game that each page opens with, and compares it with the transcript below it.
func TestManualExample(t *testing.T) {
	forDialects(t, func(t *testing.T, d syntax.Dialect) {
		example := exampleGame.FindStringSubmatch(testenv.ReadFile(t, manualPath(t, d)))
		if example == nil {
			t.Fatal("the page has no example")
		}
		// The page leaves out the system messages that its transcript does not show.
		text, last := "", -1
		for line := range strings.Lines(example[1]) {
			var number int
			if _, err := fmt.Sscanf(line, "/%d", &number); err == nil && !strings.Contains(text, "/MTX") {
				for last++; last < number; last++ {
					text += fmt.Sprintf("/%d\n", last)
				}
			}
			text += line
		}
		p := startText(t, text)
		got := p.shown.String()
		for line := range strings.Lines(example[2]) {
			if _, command, typed := strings.Cut(line, ">"); typed {
				got += command + p.typed(strings.TrimSpace(command)) + ">"
			}
		}
		squeeze := func(s string) string { return strings.Trim(strings.Join(strings.Fields(s), ""), ">") }
		expect(t, "transcript", squeeze(got), squeeze(example[2]))
	})
}
