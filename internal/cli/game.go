package cli

import (
	"io/fs"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"pag/internal/disk"
	"pag/internal/lang"
	"pag/internal/load"
)

var (
	helpInclude = lang.Text{
		En: "also let the game read includes and media from `FOLDER`",
		Es: "permite además que el juego lea inclusiones y medios de `CARPETA`",
	}
	msgNoGame  = lang.Text{En: "name a game file", Es: "indica el archivo de un juego"}
	msgOneGame = lang.Text{En: "name one game file, not %d", Es: "indica un solo archivo de juego, no %d"}
	msgIsInput = lang.Text{En: "it is one of the game's own files", Es: "es uno de los archivos del propio juego"}
)

// oneGame is the cobra.PositionalArgs of a command that takes one game and nothing else.
func oneGame(command *cobra.Command, args []string) error {
	if len(args) > 1 {
		return msgOneGame.With(len(args))
	}
	return someGames(command, args)
}

// someGames is the cobra.PositionalArgs of a command that takes a game, and perhaps more.
func someGames(_ *cobra.Command, args []string) error {
	if len(args) == 0 {
		return msgNoGame.With()
	}
	return nil
}

// addIncludeFlag adds -I to a command that loads games.
func (a *app) addIncludeFlag(command *cobra.Command) {
	command.Flags().FuncP("include", "I", a.say(helpInclude), func(folder string) error {
		if _, err := os.ReadDir(folder); err != nil {
			return err
		}
		a.include = append(a.include, folder)
		return nil
	})
}

// loadGame loads a game, and returns its errors if it has any. The result is never nil.
func (a *app) loadGame(path string) (*load.Result, error) { return a.loadWithGoal(path, "") }

func (a *app) loadWithGoal(path, goal string) (*load.Result, error) {
	defer relaxCollector()()
	result := load.File(path, load.Options{Include: a.include, Goal: goal})
	return result, result.Err()
}

// relaxCollector puts off collecting garbage while a game is loaded, as nearly all that loading allocates is kept. Only
// a source near the limits fills the heap far enough for it to start.
func relaxCollector() (restore func()) {
	const laxPercent, softLimit = 800, 380 << 20
	percent, limit := debug.SetGCPercent(laxPercent), debug.SetMemoryLimit(softLimit)
	return func() {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
	}
}

// checkOutput refuses a path that is one of a command's inputs, under any name.
func checkOutput(path string, inputs []string) error {
	target, err := os.Stat(path)
	if err != nil {
		return nil // nothing is there to lose, and writing will say what else is wrong
	}
	for _, input := range inputs {
		if info, err := os.Stat(input); err == nil && os.SameFile(info, target) {
			return disk.CannotWrite.With(path, msgIsInput)
		}
	}
	return nil
}

// writeOutput makes or replaces a file at a stroke, unless it is one of the inputs. It writes through a symbolic link,
// and into a device or a pipe, such as /dev/null, which cannot be replaced.
func writeOutput(path string, data []byte, mode fs.FileMode, inputs []string) error {
	if err := checkOutput(path, inputs); err != nil {
		return err
	}
	write := disk.Replace
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		write = os.WriteFile
	}
	if err := write(path, data, mode); err != nil {
		return disk.CannotWrite.With(path, err)
	}
	return nil
}

// isOpenAs reports whether the shell has joined a file to one of the standard streams.
func isOpenAs[Stream any](target fs.FileInfo, stream Stream) bool {
	file, ok := any(stream).(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && os.SameFile(info, target)
}

// standardStream stands for standard input or output where a file is named.
const standardStream = "-"

// deliver is [writeOutput] for a path that may be standardStream.
func (a *app) deliver(path string, data []byte, mode fs.FileMode, inputs []string) error {
	// The shell may be appending to the file that /dev/stdout leads to.
	if target, err := os.Stat(path); path != standardStream && (err != nil || !isOpenAs(target, a.stdout)) {
		return writeOutput(path, data, mode, inputs)
	}
	if err := checkOutput(path, inputs); err != nil {
		return err
	}
	_, err := a.stdout.Write(data)
	return err
}

// leavesStale reports whether failing to deliver to a path leaves an older file there.
func leavesStale(path string) bool {
	info, err := os.Stat(path)
	return path != standardStream && err == nil && info.Mode().IsRegular()
}
