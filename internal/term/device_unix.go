//go:build unix

package term

import (
	"os"
	"os/signal"
	"time"

	"golang.org/x/sys/unix"
)

const hasLiner = true

// device is the terminal's modes.
type device struct {
	original             unix.Termios
	echoes, takesEscapes bool
}

func openDevice() (*device, error) {
	modes, err := unix.IoctlGetTermios(unix.Stdin, getModes)
	if err != nil {
		return nil, err
	}
	// Whole lines with no echo is how an editor's shell window is set. Raw mode may be what a killed program left.
	echoes := modes.Lflag&(unix.ICANON|unix.ECHO) != unix.ICANON
	return &device{original: *modes, echoes: echoes, takesEscapes: true}, nil
}

// makeRaw makes every key, Ctrl-C and Ctrl-Z included, arrive at once and unechoed. Unlike x/term's raw mode it leaves
// output alone, because liner and anything that writes to standard error count on a newline to return the carriage.
func (d *device) makeRaw() error {
	modes := d.original
	modes.Iflag &^= unix.ICRNL | unix.INLCR | unix.IGNCR | unix.ISTRIP | unix.IXON
	modes.Lflag &^= unix.ECHO | unix.ECHONL | unix.ICANON | unix.IEXTEN | unix.ISIG
	modes.Cc[unix.VMIN], modes.Cc[unix.VTIME] = 1, 0
	return unix.IoctlSetTermios(unix.Stdin, setModes, &modes)
}

// restore can fail only if the terminal is gone.
func (d *device) restore() { _ = unix.IoctlSetTermios(unix.Stdin, setModes, &d.original) }

func notifyContinued(continued chan<- os.Signal) { signal.Notify(continued, unix.SIGCONT) }

// stopJob does what Ctrl-Z does outside raw mode, and returns when the job is running again.
func stopJob(continued <-chan os.Signal) {
	_ = unix.Kill(0, unix.SIGTSTP) // a process may always signal its own group
	// The stop may come a moment later, or never: with no shell to come back to, the system discards the signal.
	const patience = 250 * time.Millisecond
	select {
	case <-continued:
	case <-time.After(patience):
	}
}
