package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"pag/internal/lang"
	"pag/internal/load"
	"pag/internal/source"
	"pag/internal/web"
)

var (
	useServe  = lang.Text{En: "serve [flags] GAME", Es: "serve [opciones] JUEGO"}
	helpServe = lang.Text{En: "Play a game in a browser", Es: "Juega a un juego en el navegador"}
	longServe = lang.Text{
		En: "Play a game in a browser, with its pictures and sound. Only this computer can reach the page.",
		Es: "Juega a un juego en el navegador, con sus imágenes y sonidos. Solo este equipo puede abrir la página.",
	}
	helpPort = lang.Text{
		En: "listen on port `N` (default: any that is free)",
		Es: "escucha en el puerto `N` (por omisión, cualquiera que esté libre)",
	}
	helpServeDebug = lang.Text{
		En: "add the map, flags, objects, trace and diagnostics; reload on save; rewind to any turn",
		Es: "añade mapa, banderas, objetos, traza y diagnósticos; recarga al guardar; vuelve a cualquier turno",
	}
	msgBadPort      = lang.Text{En: "it must be a number from 0 to %d", Es: "debe ser un número entre 0 y %d"}
	msgCannotListen = lang.Text{En: "cannot listen on port %d: %v", Es: "no se puede escuchar en el puerto %d: %v"}
	msgPortTaken    = lang.Text{
		En: "it is in use; choose another, or leave --port out",
		Es: "ya está en uso; elige otro, o no indiques --port",
	}
	msgServing = lang.Text{
		En: "Open http://%s/ to play %s. Ctrl-C stops the server.",
		Es: "Abre http://%s/ para jugar a %s. Ctrl-C detiene el servidor.",
	}
)

// serveFlags are the flags of pag serve.
type serveFlags struct {
	*playFlags
	port  uint16
	debug bool
	load  string
}

func (a *app) serveCommand() *cobra.Command {
	var flags serveFlags
	command := &cobra.Command{
		Use:     a.say(useServe),
		Short:   a.say(helpServe),
		Long:    a.say(longServe),
		Example: "pag serve game.sce\npag serve --debug --port 8080 futile.adv",
		Args:    oneGame,
		RunE:    func(command *cobra.Command, args []string) error { return a.serve(command, args[0], flags) },
	}
	command.Flags().Func("port", a.say(helpPort), func(text string) error {
		port, err := strconv.ParseUint(text, 10, 16)
		if err != nil {
			return msgBadPort.With(math.MaxUint16)
		}
		flags.port = uint16(port)
		return nil
	})
	command.Flags().BoolVar(&flags.debug, "debug", false, a.say(helpServeDebug))
	command.Flags().StringVar(&flags.load, "load", "", a.say(helpLoad))
	flags.playFlags = a.addPlayFlags(command)
	a.addIncludeFlag(command)
	return command
}

func (a *app) serve(command *cobra.Command, path string, flags serveFlags) error {
	loaded, err := a.loadGame(path)
	if err != nil {
		return err
	}
	options := web.Options{Session: a.sessionOptions(flags.playFlags), From: flags.load}
	if flags.debug {
		options.Reload = func() *load.Result {
			again, _ := a.loadGame(path) // the result has the errors too
			return again
		}
	}
	server, err := web.New(loaded, options)
	if err != nil {
		return err
	}
	listener, err := web.Listen(flags.port)
	if errors.Is(err, syscall.EADDRINUSE) {
		err = msgPortTaken.With()
	}
	if err != nil {
		return msgCannotListen.With(flags.port, err)
	}
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	fmt.Fprintln(a.stdout, a.say(msgServing.With(listener.Addr(), source.Printable(path))))
	return server.Serve(ctx, listener)
}
