//go:build unix

package cli_test

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/creack/pty"

	"pag/internal/testenv"
)

// A search that cannot end shows its progress at a terminal, and gives what it has when it is interrupted.
func TestSolveShowsProgressAndStopsAtCtrlC(t *testing.T) {
	game := testenv.WriteFile(t, filepath.Join(t.TempDir(), "endless.adv"), `Startroom hall; Treasury hall;
		Noun gem; Verb pa pb pc pd pray; Var a b c d; Room hall "hall"; Item gem=gem @hall "gem";
		Rule pa *: => ++a; pb *: => ++b; pc *: => ++c; pd *: => ++d;
		pray *: Carrying(gem) & a == 1 & a == 2 & b & c & d => Win;`)
	screen, terminal, err := pty.Open()
	if err != nil {
		testenv.Missing(t, "a pseudo-terminal")
	}
	defer screen.Close()
	var route strings.Builder
	solve := exec.CommandContext(t.Context(), "pag", "solve", "--time", "2m", game)
	solve.Stdout, solve.Stderr = &route, terminal
	if err := solve.Start(); err != nil {
		t.Fatal(err)
	}
	terminal.Close()

	// Progress is rewritten in place. By the time that it has counted so many turns, a finder has been at work.
	shown := bufio.NewReader(screen)
	for turns := 0; turns < 500_000; {
		line, err := shown.ReadString('\r')
		if err != nil {
			t.Fatalf("no progress was shown: %v", err)
		}
		if _, counts, ok := strings.Cut(line, "of 120s, "); ok {
			turns, _ = strconv.Atoi(strings.Fields(counts)[0])
		}
	}
	if err := solve.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	rest, _ := io.ReadAll(shown) // a terminal whose other end has closed gives an error on Linux
	if err := solve.Wait(); solve.ProcessState.ExitCode() != 4 {
		t.Errorf("it ended with %v, want status 4", err)
	}
	if !strings.Contains(string(rest), "The search was interrupted") || !strings.Contains(route.String(), "get gem\n") {
		t.Errorf("it printed %q, and said %q", route.String(), rest)
	}
}
