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
	terminal *terminalFlags
	author   *authorFlags
	load     string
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
	flags.terminal = a.addTerminalFlags(command)
	flags.author = a.addAuthorFlags(command)
	a.addIncludeFlag(command)
	fileFlag(command, &flags.load, "load", a.say(helpLoad))
	return command
}

// sitting is what a session of pag run is made from.
type sitting struct {
	program *engine.Program
	console session.Console
	options session.Options
	// afresh keeps the autosave out of it: none is offered, and none is written.
	afresh bool
}

// seat is the console that the player really has, whatever has been wrapped around it.
type seat interface {
	session.Console
	// play plays a sitting until the player leaves.
	play(sitting) error
	Close() error
}

func (a *app) run(path string, flags runFlags) (err error) {
	loaded, err := a.loadGame(path)
	if err != nil {
		return err
	}
	s := sitting{program: flags.author.compile(loaded.Game), options: a.sessionOptions(flags.playFlags)}
	if flags.load != "" {
		if s.options.From, err = session.Open(s.program, s.options.Files, flags.load); err != nil {
			return err
		}
	}
	seat, err := a.takeSeat(&s, flags.terminal)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, seat.Close()) }()
	return a.playAsAuthor(seat, s, loaded, flags.author)
}

// plainSeat is plain mode.
type plainSeat struct{ *session.Plain }

func (plainSeat) play(s sitting) error { return session.New(s.program, s.console, s.options).Play() }

// sessionOptions returns the options that every kind of play starts from.
func (a *app) sessionOptions(play *playFlags) session.Options {
	options := session.Options{Engine: play.options, Reseed: !play.seeded, Language: a.language, Files: save.Disk{}}
	if !play.seeded {
		options.Engine.Seed = session.RandomSeed()
	}
	return options
}
