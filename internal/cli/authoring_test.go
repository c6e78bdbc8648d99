package cli_test

import (
	"context"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"pag/internal/cli"
	"pag/internal/testenv"
)

// dialogue is a pag that is running.
type dialogue struct {
	*testing.T
	in  io.Writer
	out io.Reader
}

// await reads until a text comes.
func (d dialogue) await(want string) {
	d.Helper()
	var got []byte
	for next := make([]byte, 1); !strings.HasSuffix(string(got), want); got = append(got, next[0]) {
		if _, err := d.out.Read(next); err != nil {
			d.Fatalf("waiting for %q: %v, after:\n%s", want, err, got)
		}
	}
}

func (d dialogue) say(line, reply string) {
	d.Helper()
	if _, err := io.WriteString(d.in, line+"\n"); err != nil {
		d.Fatal(err)
	}
	d.await(reply)
}

// runPag runs a command that must succeed, and returns its output.
func runPag(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command("pag", args...).CombinedOutput()
	if err != nil {
		t.Fatalf("pag %v: %v\n%s", args, err, out)
	}
	return string(out)
}

// editWhilePlaying plays, breaks and mends a game under --watch, --debug and --record. start starts the command.
func editWhilePlaying(t *testing.T, start func(*exec.Cmd) dialogue) {
	t.Chdir(t.TempDir())
	runPag(t, "new", "light.txp")
	original := testenv.ReadFile(t, "light.txp")
	edit := func(edits ...string) {
		testenv.WriteFile(t, "light.txp", strings.NewReplacer(edits...).Replace(original))
	}
	ctx, stop := context.WithTimeout(t.Context(), 30*time.Second) // killing pag ends any wait for it
	defer stop()
	command := exec.CommandContext(ctx, "pag", "run",
		"--width=0", "--watch", "--debug", "--record=light.rec", "light.txp")
	d := start(command)

	d.await("What now?")
	d.say("examine boat", "a key slides out")
	d.say("get key", "You pick up an iron key.")
	if recorded := testenv.ReadFile(t, "light.rec"); !strings.Contains(recorded, "What now?\n> get key\n") {
		t.Errorf("so far the recording is:\n%s", recorded)
	}

	edit("an iron key", "a brass key", "slides out", "falls out")
	d.await("Reloaded light.txp.")
	d.await("You pick up a brass key.")

	edit("CARRIED oKey", "CARRIED oKye")
	d.await("did you mean oKey?")
	d.await("The old version is still running.")
	d.say("inventory", "a brass key")

	testenv.WriteFile(t, "more.txp", "WAIT _ CARRIED oOil DONE\n")
	edit("/PRO 0\n", "/PRO 0\n#include more.txp\n")
	d.await("an iron key")
	d.say("wait", "Time passes.")
	d.say("/why", "more.txp:1: WAIT _: failed at CARRIED oOil")
	testenv.WriteFile(t, "more.txp", "WAIT _ WRITELN \"Tick.\" DONE\n")
	d.await("Tick.")

	d.say("/quit", "/quit")
	if err := command.Wait(); err != nil {
		t.Fatal(err)
	}
	if out := runPag(t, "test", "light.txp"); !strings.Contains(out, "(commands: 6)") {
		t.Errorf("pag test says %q", out)
	}
}

func TestEditWhilePlayingInAPipe(t *testing.T) {
	editWhilePlaying(t, func(command *exec.Cmd) dialogue {
		out, pagsOut, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		defer pagsOut.Close()
		t.Cleanup(func() { out.Close() })
		command.Stdout, command.Stderr = pagsOut, pagsOut
		in, err := command.StdinPipe()
		if err == nil {
			err = command.Start()
		}
		if err != nil {
			t.Fatal(err)
		}
		return dialogue{t, in, out}
	})
}

// Neither the debugger nor the recorder may change a game's course, and whatever was recorded must pass.
func TestEveryCaseCanBeRecorded(t *testing.T) {
	for _, c := range testenv.Cases(t) {
		t.Run(c.Name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			var played, tested strings.Builder
			args := slices.Concat([]string{"run", "--debug", "--record", "case.rec"}, c.Flags, []string{c.Game})
			status := cli.Main(args, strings.NewReader(c.Input), &played, io.Discard)
			if status != 0 || c.Comparable(played.String()) != c.Comparable(c.Want) {
				t.Fatalf("exit status %d, after:\n%.2000s", status, &played)
			}
			if cli.Main([]string{"test", c.Game, "case.rec"}, nil, &tested, &tested) != 0 {
				t.Error(&tested)
			}
		})
	}
}
