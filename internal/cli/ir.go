package cli

import (
	"io"

	"github.com/spf13/cobra"

	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/source"
)

var helpIR = lang.Text{En: "Print a game's IR", Es: "Muestra la representación intermedia de un juego"}

// irCommand is for people who work on pag, so the help does not list it.
func (a *app) irCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "ir GAME",
		Short:   a.say(helpIR),
		Example: "pag ir game.sce | less",
		Hidden:  true,
		Args:    oneGame,
		RunE: func(_ *cobra.Command, args []string) error {
			loaded, err := a.loadGame(args[0])
			if err == nil {
				_, err = io.WriteString(a.stdout, source.Printable(ir.Dump(loaded.Game)))
			}
			return err
		},
	}
	a.addIncludeFlag(command)
	return command
}
