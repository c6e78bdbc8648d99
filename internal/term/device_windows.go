package term

import (
	"os"

	"golang.org/x/sys/windows"
	xterm "golang.org/x/term"
)

// On Windows liner reads the console by itself, and cannot be handed keys.
const hasLiner = false

// device is the console's modes.
type device struct {
	input                *xterm.State
	output               uint32
	echoes, takesEscapes bool
}

func openDevice() (*device, error) {
	input, err := xterm.GetState(int(windows.Stdin))
	if err != nil {
		return nil, err
	}
	d := &device{input: input, echoes: true}
	if err := windows.GetConsoleMode(windows.Stdout, &d.output); err != nil {
		return nil, err
	}
	d.takesEscapes = windows.SetConsoleMode(windows.Stdout, d.output|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
	return d, nil
}

// makeRaw makes every key arrive at once and unechoed, as a Unix terminal would send it.
func (d *device) makeRaw() error {
	_, err := xterm.MakeRaw(int(windows.Stdin))
	return err
}

// restore can fail only if the console is gone.
func (d *device) restore() {
	_ = xterm.Restore(int(windows.Stdin), d.input)
	_ = windows.SetConsoleMode(windows.Stdout, d.output)
}

// Windows has no job control.

func notifyContinued(chan<- os.Signal) {}

func stopJob(<-chan os.Signal) {}
