package cli

import (
	"cmp"
	"context"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/debug"
	"pag/internal/disk"
	"pag/internal/lang"
	"pag/internal/load"
	"pag/internal/record"
	"pag/internal/watch"
)

var (
	helpRecord = lang.Text{
		En: "write the play-through to `FILE`, for pag test to replay",
		Es: "escribe la partida en `ARCHIVO`, para que pag test la repita",
	}
	helpDebugger = lang.Text{
		En: "add /why, /flag, /object, /goto, /watch, /trace and more",
		Es: "añade /why, /flag, /object, /goto, /watch, /trace y otras órdenes",
	}
	helpWatch = lang.Text{
		En: "when the source is saved, reload it and replay the commands so far",
		Es: "al guardarse el código, lo recarga y repite las órdenes dadas",
	}
	msgIsStream = lang.Text{En: "it is also pag's input or output", Es: "es también la entrada o la salida de pag"}
)

// authorFlags are the flags of pag run that serve an author.
type authorFlags struct {
	record       string
	debug, watch bool
}

func (a *app) addAuthorFlags(command *cobra.Command) *authorFlags {
	author := &authorFlags{}
	flags := command.Flags()
	fileFlag(command, &author.record, "record", a.say(helpRecord))
	flags.BoolVar(&author.debug, "debug", false, a.say(helpDebugger))
	flags.BoolVar(&author.watch, "watch", false, a.say(helpWatch))
	return author
}

// compile prepares a game, with the trace if the debugger needs it.
func (f *authorFlags) compile(game *ir.Game) *engine.Program {
	defer relaxCollector()()
	if f.debug {
		return engine.CompileTraced(game)
	}
	return engine.Compile(game)
}

// playAsAuthor plays a sitting with whatever the flags add to it.
func (a *app) playAsAuthor(seat seat, s sitting, loaded *load.Result, flags *authorFlags) error {
	// An author's sitting starts from the beginning, and must not take the place of a player's.
	s.afresh = s.afresh || *flags != authorFlags{}
	if flags.debug {
		debug.Install(&s.options)
	}
	if flags.watch {
		ctx, stop := context.WithCancel(context.Background())
		defer stop()
		s.options.KeepHistory = true
		s.options.Outside = watch.Start(ctx, loaded.Inputs, a.language, func() (*engine.Program, []string, error) {
			again, err := a.loadGame(loaded.Inputs[0])
			if err != nil {
				return nil, again.Inputs, err
			}
			return flags.compile(again.Game), again.Inputs, nil
		})
	}
	if flags.record != "" {
		return a.playRecorded(seat, s, loaded.Inputs, flags)
	}
	return seat.play(s)
}

func (a *app) playRecorded(seat seat, s sitting, inputs []string, flags *authorFlags) error {
	if err := cmp.Or(checkOutput(flags.record, inputs), a.checkNotStream(flags.record)); err != nil {
		return err
	}
	file, err := record.Create(flags.record)
	if err != nil {
		return err
	}
	recorder := record.NewRecorder(file, s.console, &s.options, filepath.Base(inputs[0]), flags.debug)
	s.console = recorder
	played := seat.play(s)
	if err := cmp.Or(recorder.Finish(), file.Close()); err != nil {
		return disk.CannotWrite.With(flags.record, err)
	}
	if played != nil || recorder.Reloaded() == nil {
		return played
	}
	// The early responses came from older versions of the game. The recording should pass with the last.
	recording, err := record.Open(flags.record)
	if err != nil {
		return err
	}
	return accept(recording.Replay(recorder.Reloaded(), a.language, nil), flags.record)
}

// checkNotStream refuses a path to which the shell has joined the standard input or output.
func (a *app) checkNotStream(path string) error {
	target, err := os.Stat(path)
	if err == nil && (isOpenAs(target, a.stdin) || isOpenAs(target, a.stdout) || isOpenAs(target, a.stderr)) {
		return disk.CannotWrite.With(path, msgIsStream)
	}
	return nil
}
