//go:build unix

package cli_test

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"pag/internal/testenv"
)

// TestServe runs the real command from a saved game, reads the page's events, and stops it with Ctrl-C.
func TestServe(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	game, saved := filepath.Join(testenv.Root(t), "examples", "game.sce"), filepath.Join(t.TempDir(), "upstairs.sav")
	play := exec.CommandContext(ctx, "pag", "run", game)
	play.Stdin = strings.NewReader("sube\n/save " + saved + "\n")
	if out, err := play.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}

	server := exec.CommandContext(ctx, "pag", "serve", "--debug", "--seed", "1", "--load", saved, game)
	stdout, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	greeting, _ := bufio.NewReader(stdout).ReadString('\n')
	address := regexp.MustCompile(`http://127\.0\.0\.1:(\d+)/`).FindStringSubmatch(greeting)
	if address == nil {
		t.Fatalf("no address in %q", greeting)
	}
	response, err := http.Get(address[0] + "events")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	events := bufio.NewReader(response.Body)
	for line := ""; !strings.Contains(line, "Huele a eucalipto") || !strings.Contains(line, `"room":3`); {
		if line, err = events.ReadString('\n'); err != nil {
			t.Fatalf("the saved room was never shown: %v", err)
		}
	}

	out, err := exec.CommandContext(ctx, "pag", "serve", "--port", address[1], game).CombinedOutput()
	if err == nil || !strings.Contains(string(out), "it is in use") {
		t.Errorf("a second server on the port: %v\n%s", err, out)
	}

	if err := server.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if rest, err := io.ReadAll(events); err != nil || !strings.Contains(string(rest), `"last":true`) {
		t.Errorf("the page was not told of the end: %v\n%s", err, rest)
	}
	if err := server.Wait(); err != nil {
		t.Errorf("after Ctrl-C: %v", err)
	}
}
