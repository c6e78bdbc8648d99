package cli

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"pag/internal/lang"
	"pag/internal/lint"
	"pag/internal/source"
)

var (
	useCheck  = lang.Text{En: "check [flags] GAME...", Es: "check [opciones] JUEGO..."}
	helpCheck = lang.Text{
		En: "Report a game's errors and likely mistakes",
		Es: "Señala los errores y descuidos de un juego",
	}
	longCheck = lang.Text{
		En: "Report every error in each game, and warn of what no player can ever meet. A sound game prints nothing.",
		Es: "Señala todos los errores de cada juego y avisa de lo que ningún jugador llegará a ver. " +
			"Si todo está bien, no muestra nada.",
	}
	helpCheckJSON = lang.Text{
		En: "write the faults to standard output as JSON, for editors",
		Es: "escribe los fallos en la salida estándar como JSON, para editores",
	}
	helpStrict = lang.Text{En: "exit with status 1 on warnings too", Es: "termina con estado 1 también si hay avisos"}

	msgNotAllShown = lang.Text{En: "%s: %s (only the first %d are shown)", Es: "%s: %s (solo se muestran los %d primeros)"}
	// msgFaultCounts has the singular and the plural for each severity.
	msgFaultCounts = [...][2]lang.Text{
		source.Error:   {{En: "%d error", Es: "%d error"}, {En: "%d errors", Es: "%d errores"}},
		source.Warning: {{En: "%d warning", Es: "%d aviso"}, {En: "%d warnings", Es: "%d avisos"}},
	}
)

// checkFlags are the flags of pag check.
type checkFlags struct{ json, strict bool }

// jsonFault is a diagnostic as editors get it. Every field is always there.
type jsonFault struct {
	File       string `json:"file"`
	Line       int32  `json:"line"`
	Column     int32  `json:"column"`
	Severity   string `json:"severity"`
	Code       string `json:"code"`
	Message    string `json:"message"`
	Suggestion string `json:"suggestion"`
}

func (a *app) checkCommand() *cobra.Command {
	var flags checkFlags
	command := &cobra.Command{
		Use:     a.say(useCheck),
		Short:   a.say(helpCheck),
		Long:    a.say(longCheck),
		Example: "pag check game.sce\npag check --strict *.adv\npag check --json game.txp",
		Args:    someGames,
		RunE:    func(_ *cobra.Command, args []string) error { return a.check(args, flags) },
	}
	command.Flags().BoolVar(&flags.json, "json", false, a.say(helpCheckJSON))
	command.Flags().BoolVar(&flags.strict, "strict", false, a.say(helpStrict))
	a.addIncludeFlag(command)
	return command
}

func (a *app) check(paths []string, flags checkFlags) error {
	defer relaxCollector()()
	faults, failed := []jsonFault{}, false
	for _, path := range paths {
		loaded, err := a.loadGame(path)
		diags := loaded.Diagnostics
		if err == nil {
			lint.Check(loaded.Game, diags)
		}
		failed = failed || err != nil || flags.strict && diags.Count(source.Warning) > 0
		if !flags.json {
			a.printFaults(path, diags)
			continue
		}
		for _, diagnostic := range diags.Sorted() {
			faults = append(faults, a.asJSON(path, diagnostic))
		}
	}
	if flags.json {
		encoder := json.NewEncoder(a.stdout)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		if err := encoder.Encode(faults); err != nil {
			return err
		}
	}
	if failed {
		return exitError{status: statusFailed}
	}
	return nil
}

// printFaults shows a game's faults, and then how many there are.
func (a *app) printFaults(path string, diags *source.Diagnostics) {
	a.printDiagnostics(diags)
	var counts []string
	for severity, wordings := range msgFaultCounts {
		if count := diags.Count(source.Severity(severity)); count > 0 {
			counts = append(counts, a.say(wordings[min(count, 2)-1].With(count)))
		}
	}
	name, total := source.Printable(path), strings.Join(counts, ", ")
	switch {
	case diags.Count(source.Warning) > source.MaxDiagnostics:
		fmt.Fprintln(a.stderr, a.say(msgNotAllShown.With(name, total, source.MaxDiagnostics)))
	case total != "":
		fmt.Fprintf(a.stderr, "%s: %s\n", name, total)
	}
}

// asJSON describes a fault. One with no place belongs to the game's main file.
func (a *app) asJSON(path string, d *source.Diagnostic) jsonFault {
	fault := jsonFault{
		File: path, Line: d.Pos.Line, Severity: [...]string{source.Error: "error", source.Warning: "warning"}[d.Severity],
		Code: d.Code, Message: source.Printable(d.In(a.language)), Suggestion: source.Printable(d.Suggestion),
	}
	if d.Pos.File != nil {
		fault.File = d.Pos.File.Name
	}
	if d.Pos.Line > 0 {
		fault.Column = max(d.Pos.Column, 1)
	}
	return fault
}
