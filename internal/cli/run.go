package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"pag/engine"
	"pag/internal/lang"
	"pag/internal/save"
	"pag/internal/session"
)

var (
	useRun  = lang.Text{En: "run [flags] GAME", Es: "run [opciones] JUEGO"}
	helpRun = lang.Text{En: "Play a game", Es: "Juega a un juego"}
	longRun = lang.Text{
		En: "Play a game. Type /help at its prompt for undo, saving and the rest.",
		Es: "Juega a un juego. Escribe /help mientras juegas para deshacer, guardar y demás.",
	}
	helpLoad = lang.Text{En: "start from the saved game in `FILE`", Es: "empieza desde la partida guardada en `ARCHIVO`"}
)

// runFlags are the flags of pag run.
type runFlags struct {
	*playFlags
	load string
}

func (a *app) runCommand() *cobra.Command {
	var flags runFlags
	command := &cobra.Command{
		Use:     a.say(useRun),
		Short:   a.say(helpRun),
		Long:    a.say(longRun),
		Example: "pag run game.sce\npag run --seed 1 futile.adv < futile.walkthrough",
		Args:    oneGame,
		RunE:    func(_ *cobra.Command, args []string) error { return a.run(args[0], flags) },
	}
	flags.playFlags = a.addPlayFlags(command)
	a.addIncludeFlag(command)
	command.Flags().StringVar(&flags.load, "load", "", a.say(helpLoad))
	return command
}

func (a *app) run(path string, flags runFlags) error {
	loaded, err := a.loadGame(path)
	if err != nil {
		return err
	}
	program, options := engine.Compile(loaded.Game), a.sessionOptions(flags.playFlags)
	if flags.load != "" {
		if options.From, err = session.Open(program, options.Files, flags.load); err != nil {
			return err
		}
	}
	console := session.NewPlain(a.stdin, a.stdout, a.stderr)
	return cmp.Or(session.New(program, console, options).Play(), console.Close())
}

// sessionOptions returns the options that every kind of play starts from.
func (a *app) sessionOptions(play *playFlags) session.Options {
	options := session.Options{Engine: play.options, Reseed: !play.seeded, Language: a.language, Files: save.Disk{}}
	if !play.seeded {
		options.Engine.Seed = session.RandomSeed()
	}
	return options
}
