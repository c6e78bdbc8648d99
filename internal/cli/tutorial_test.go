package cli_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pag/internal/cli"
	"pag/internal/testenv"
)

// TestTutorial follows the tutorial: it runs each console listing, and applies each diff.
func TestTutorial(t *testing.T) {
	page := testenv.ReadFile(t, filepath.Join(testenv.Root(t), "docs", "tutorial.md"))
	t.Chdir(t.TempDir())
	for _, listing := range regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$").FindAllStringSubmatch(page, -1) {
		switch kind, body := listing[1], listing[2]; kind {
		case "console":
			followConsole(t, body)
		case "diff":
			applyDiff(t, body)
		default:
			t.Fatalf("a listing of kind %q cannot be checked", kind)
		}
	}
	if _, err := os.Stat("light.ulx"); err != nil {
		t.Errorf("the tutorial did not end in a story file: %v", err)
	}
}

// followConsole runs the commands after each "$ ". One may fail only if the next shows its status.
func followConsole(t *testing.T, listing string) {
	status := 0
	for _, exchange := range regexp.MustCompile(`(?m)^\$ `).Split(listing, -1)[1:] {
		command, shown, _ := strings.Cut(exchange, "\n")
		var output string
		switch {
		case command == "echo $?":
			output, status = strconv.Itoa(status)+"\n", 0
		case status != 0:
			t.Fatalf("the command before %q failed", command)
		default:
			output, status = runShown(t, command, shown)
		}
		pattern := strings.ReplaceAll("\n"+regexp.QuoteMeta(shown), "\n"+`\.\.\.`+"\n", `\n(?:.*\n)+`)
		if !regexp.MustCompile(`\A` + pattern + `\z`).MatchString("\n" + output) {
			t.Fatalf("$ %s\nthe page shows:\n%s\nbut it prints:\n%s", command, shown, output)
		}
	}
	if status != 0 {
		t.Fatalf("the last command failed in:\n%s", listing)
	}
}

// runShown runs a command line, and types at it what the listing shows after "> ".
func runShown(t *testing.T, command, shown string) (string, int) {
	var args []string
	for _, word := range regexp.MustCompile(`'[^']*'|\S+`).FindAllString(command, -1) {
		args = append(args, strings.Trim(word, "'"))
	}
	if args[0] != "pag" {
		t.Fatalf("cannot run %q", command)
	}
	var typed, output strings.Builder
	for line := range strings.Lines(shown) {
		if text, ok := strings.CutPrefix(line, "> "); ok {
			typed.WriteString(text)
		}
	}
	status := cli.Main(args[1:], strings.NewReader(typed.String()), &output, &output)
	return output.String(), status
}

// applyDiff edits the file that the first line names. The old lines of each hunk must be in it exactly once.
func applyDiff(t *testing.T, diff string) {
	hunks := regexp.MustCompile(`(?m)^@@.*\n`).Split(diff, -1)
	path := strings.TrimSpace(strings.TrimPrefix(hunks[0], "--- "))
	text := testenv.ReadFile(t, path)
	for _, hunk := range hunks[1:] {
		before, after := "\n", "\n"
		for line := range strings.Lines(hunk) {
			if line[0] != '+' {
				before += line[1:]
			}
			if line[0] != '-' {
				after += line[1:]
			}
		}
		if count := strings.Count(text, before); count != 1 {
			t.Fatalf("%s has these lines %d times:%s", path, count, before)
		}
		text = strings.Replace(text, before, after, 1)
	}
	testenv.WriteFile(t, path, text)
}
