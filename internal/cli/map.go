package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"pag/internal/atlas"
	"pag/internal/lang"
)

var (
	useMap  = lang.Text{En: "map [flags] GAME", Es: "map [opciones] JUEGO"}
	helpMap = lang.Text{En: "Draw a game's rooms", Es: "Dibuja los lugares de un juego"}
	longMap = lang.Text{
		En: "Draw a game's rooms as SVG, on a compass grid.",
		Es: "Dibuja los lugares de un juego en SVG, orientados por la brújula.",
	}
	helpMapOutput = lang.Text{
		En: "write to `FILE` (default: standard output; at a terminal, GAME-map.svg)",
		Es: "escribe en `ARCHIVO` (por omisión, la salida estándar; en un terminal, JUEGO-map.svg)",
	}
	helpDot     = lang.Text{En: "write Graphviz text instead", Es: "escribe en cambio texto para Graphviz"}
	msgMapDrawn = lang.Text{En: "The map is in %s.", Es: "El mapa está en %s."}
)

func (a *app) mapCommand() *cobra.Command {
	var output string
	var dot bool
	command := &cobra.Command{
		Use:     a.say(useMap),
		Short:   a.say(helpMap),
		Long:    a.say(longMap),
		Example: "pag map game.sce -o map.svg\npag map --dot futile.adv | dot -Tpng > map.png",
		Args:    oneGame,
		RunE:    func(_ *cobra.Command, args []string) error { return a.drawMap(args[0], output, dot) },
	}
	command.Flags().StringVarP(&output, "output", "o", "", a.say(helpMapOutput))
	command.Flags().BoolVar(&dot, "dot", false, a.say(helpDot))
	a.addIncludeFlag(command)
	return command
}

func (a *app) drawMap(path, output string, dot bool) error {
	loaded, err := a.loadGame(path)
	if err != nil {
		return err
	}
	drawn := atlas.New(loaded.Game, a.language)
	render := drawn.SVG
	if dot {
		render = drawn.DOT
	}
	if output == "" && !dot && isTerminal(a.stdout) { // nobody wants to read SVG
		output = strings.TrimSuffix(path, filepath.Ext(path)) + "-map.svg"
	}
	output = cmp.Or(output, standardStream)
	err = a.deliver(output, render(), 0o666, loaded.Inputs)
	if err == nil && output != standardStream && isTerminal(a.stdout) {
		fmt.Fprintln(a.stdout, a.say(msgMapDrawn.With(output)))
	}
	return err
}
