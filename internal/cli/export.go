package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/disk"
	"pag/internal/lang"
	"pag/internal/load"
	"pag/vm"
	"pag/vm/blorb"
)

var (
	useExport = lang.Text{
		En: "export --ulx|--blorb|--ula [flags] GAME",
		Es: "export --ulx|--blorb|--ula [opciones] JUEGO",
	}
	helpExport = lang.Text{
		En: "Compile a game for Glulx interpreters",
		Es: "Compila un juego para intérpretes de Glulx",
	}
	helpULX   = lang.Text{En: "write a story file, GAME.ulx", Es: "escribe el juego compilado, JUEGO.ulx"}
	helpBlorb = lang.Text{
		En: "write the story with its pictures and sounds, GAME.gblorb",
		Es: "escribe el juego con sus imágenes y sonidos, JUEGO.gblorb",
	}
	helpULA = lang.Text{
		En: "write assembler text for glulxa, GAME.ula",
		Es: "escribe ensamblador para glulxa, JUEGO.ula",
	}
	helpExportOutput = lang.Text{
		En: "write to `FILE`, not beside the game",
		Es: "escribe en `ARCHIVO` y no junto al juego",
	}
	helpTitle = lang.Text{
		En: "the `TITLE` in a Blorb's record (default: the file's name)",
		Es: "el `TÍTULO` en la ficha de un Blorb (por omisión, el nombre del archivo)",
	}
	helpAuthor = lang.Text{
		En: "the author's `NAME` in a Blorb's record",
		Es: "el `NOMBRE` del autor en la ficha de un Blorb",
	}
	helpIFID = lang.Text{
		En: "identify the story by `IFID` (default: the source's, or one made from its name and map)",
		Es: "identifica el juego con `IFID` (por omisión, el del código o uno derivado de su nombre y su mapa)",
	}

	msgWhichFormat = lang.Text{
		En: "choose one format: --ulx, --blorb or --ula",
		Es: "elige un formato: --ulx, --blorb o --ula",
	}
	msgBadIFID = lang.Text{
		En: "an IFID is 8 to 63 letters, digits and hyphens",
		Es: "un IFID tiene de 8 a 63 letras, cifras y guiones",
	}
	msgExportStale = lang.Text{
		En: "%v\nThe export failed. An older %s is still there, and is now stale.",
		Es: "%v\nLa exportación ha fallado. Sigue ahí un %s anterior, que ha quedado desfasado.",
	}
	msgLeftOut = lang.Text{En: "%s is left out of the Blorb: %v", Es: "%s se queda fuera del Blorb: %v"}
)

// exportFormat is a kind of file that pag export writes.
type exportFormat struct {
	flag, extension string
	help            lang.Text
	write           func(*export, *load.Result) ([]byte, error)
}

var exportFormats = []exportFormat{
	{"ulx", ".ulx", helpULX, compiledBy(vm.Story)},
	{"blorb", ".gblorb", helpBlorb, (*export).blorb},
	{"ula", ".ula", helpULA, compiledBy(vm.Assembly)},
}

func compiledBy(compile func(*ir.Game, vm.Options) []byte) func(*export, *load.Result) ([]byte, error) {
	return func(e *export, loaded *load.Result) ([]byte, error) { return compile(loaded.Game, e.options), nil }
}

// export is one run of pag export.
type export struct {
	*app
	play    *playFlags
	output  string
	record  blorb.Record
	options vm.Options
}

func (a *app) exportCommand() *cobra.Command {
	e, chosen := &export{app: a}, make([]bool, len(exportFormats))
	command := &cobra.Command{
		Use:     a.say(useExport),
		Short:   a.say(helpExport),
		Example: "pag export --ulx game.sce\npag export --blorb --title 'The Cave' game.txp -o cave.gblorb",
		Args:    oneGame,
		RunE: func(command *cobra.Command, args []string) error {
			first := slices.Index(chosen, true)
			if first < 0 || slices.Contains(chosen[first+1:], true) {
				return usageError(msgWhichFormat)
			}
			// The locale is left out of it, so that an export is the same on every machine.
			if command.Flags().Changed("lang") {
				e.options.Language = a.language
			}
			return e.run(args[0], exportFormats[first])
		},
	}
	flags := command.Flags()
	for i, format := range exportFormats {
		flags.BoolVar(&chosen[i], format.flag, false, a.say(format.help))
	}
	flags.StringVarP(&e.output, "output", "o", "", a.say(helpExportOutput))
	flags.StringVar(&e.record.Title, "title", "", a.say(helpTitle))
	flags.StringVar(&e.record.Author, "author", "", a.say(helpAuthor))
	flags.Func("ifid", a.say(helpIFID), func(text string) error {
		if e.record.IFID = strings.ToUpper(text); !blorb.IsIFID(e.record.IFID) {
			return msgBadIFID.With()
		}
		return nil
	})
	e.play = a.addPlayFlags(command)
	a.addIncludeFlag(command)
	return command
}

func (e *export) run(path string, format exportFormat) error {
	defer relaxCollector()()
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	output := cmp.Or(e.output, stem+format.extension)
	loaded, err := e.loadGame(path)
	if refusal := checkOutput(output, loaded.Inputs); refusal != nil {
		return cmp.Or(err, refusal)
	}
	var data []byte
	if err == nil {
		e.settle(filepath.Base(stem), loaded.Game)
		data, err = format.write(e, loaded)
	}
	if err == nil {
		err = e.deliver(output, data, 0o666, loaded.Inputs)
	}
	if err != nil && leavesStale(output) {
		return msgExportStale.With(err, output)
	}
	return err
}

// settle fills in what the flags left out.
func (e *export) settle(name string, game *ir.Game) {
	e.record.Title = cmp.Or(e.record.Title, name)
	e.record.IFID = cmp.Or(e.record.IFID, blorb.FindIFID(game.File.Text), blorb.NewIFID(name, game.Identity()))
	play, options := e.play.options, &e.options
	options.Seed, options.Seeded, options.Dice = play.Seed, e.play.seeded, play.Dice
	options.Name, options.IFID = cmp.Or(play.Name, engine.DefaultName), e.record.IFID
}

// blorb packs the story with its media. A file in a format that interpreters cannot read is left out. It shows the
// game's warnings, because they tell of that, and of the files that are missing.
func (e *export) blorb(loaded *load.Result) ([]byte, error) {
	game := loaded.Game
	var media []blorb.Resource
	for i, file := range slices.Concat(game.Presentation.Pictures, game.Presentation.Sounds) {
		data, err := os.ReadFile(file.Path)
		if err != nil {
			return nil, disk.CannotRead.With(file.Path, err)
		}
		var resource blorb.Resource
		if i < len(game.Presentation.Pictures) {
			resource, err = blorb.Picture(file.Number, data)
		} else {
			resource, err = blorb.Sound(file.Number, file.Path, data)
		}
		if err != nil {
			loaded.Diagnostics.Warn(file.Pos, msgLeftOut, file.Path, err)
			continue
		}
		media = append(media, resource)
	}
	e.printDiagnostics(loaded.Diagnostics)
	return blorb.Pack(vm.Story(game, e.options), media, e.record)
}
