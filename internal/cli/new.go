package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"pag/internal/disk"
	"pag/internal/lang"
	"pag/internal/source"
	"pag/internal/starter"
)

var (
	useNew = lang.Text{
		En: "new [flags] NAME.sce|NAME.txp|NAME.adv",
		Es: "new [opciones] NOMBRE.sce|NOMBRE.txp|NOMBRE.adv",
	}
	helpNew = lang.Text{En: "Write a small game to start from", Es: "Escribe un pequeño juego con el que empezar"}
	longNew = lang.Text{
		En: "Write a small, commented game to start from. It is in pag's language, which --lang sets.\n" +
			"The ending chooses the dialect: .sce for Paguaglús, .txp for Superglús with txtPAWS, .adv for advgen.",
		Es: "Escribe un pequeño juego comentado con el que empezar, en el idioma de pag, que se elige con --lang.\n" +
			"La extensión da el dialecto: .sce para Paguaglús, .txp para Superglús con txtPAWS, .adv para advgen.",
	}
	msgNewName = lang.Text{
		En: "give the new game one file name, ending in one of: %s",
		Es: "indica un solo nombre de archivo para el juego nuevo, terminado en: %s",
	}
	msgCreated = lang.Text{
		En: "Wrote %[1]s. To play it: pag run %[1]s",
		Es: "Se ha escrito %[1]s. Para jugar: pag run %[1]s",
	}
)

func (a *app) newCommand() *cobra.Command {
	return &cobra.Command{
		Use:     a.say(useNew),
		Short:   a.say(helpNew),
		Long:    a.say(longNew),
		Example: "pag new light.txp\npag new --lang es faro.sce",
		RunE:    func(_ *cobra.Command, args []string) error { return a.newGame(args) },
	}
}

func (a *app) newGame(args []string) error {
	badName := usageError(msgNewName, strings.Join(starter.Extensions(), ", "))
	if len(args) != 1 {
		return badName
	}
	path := args[0]
	text, ok := starter.Source(path, a.language)
	if !ok {
		return badName
	}
	file, err := disk.Create(path)
	if err != nil {
		return disk.CannotWrite.With(path, err)
	}
	_, err = io.WriteString(file, text)
	if err = cmp.Or(err, file.Close()); err != nil {
		_ = os.Remove(path) // half a game would be in the way of the next try
		return disk.CannotWrite.With(path, err)
	}
	fmt.Fprintln(a.stdout, source.Printable(a.say(msgCreated.With(path))))
	return nil
}
