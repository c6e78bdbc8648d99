//go:build unix

package cli_test

import (
	"os"
	"os/exec"
	"testing"

	"github.com/creack/pty"
)

func TestEditWhilePlayingAtATerminal(t *testing.T) {
	editWhilePlaying(t, func(command *exec.Cmd) dialogue {
		command.Env = append(os.Environ(), "TERM=xterm", "HOME="+t.TempDir())
		terminal, err := pty.StartWithSize(command, &pty.Winsize{Rows: 100, Cols: 100})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { terminal.Close() })
		return dialogue{t, terminal, terminal}
	})
}
