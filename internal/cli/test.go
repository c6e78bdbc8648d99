package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"pag/engine"
	"pag/internal/lang"
	"pag/internal/record"
	"pag/internal/source"
)

var (
	useTest  = lang.Text{En: "test [flags] GAME [RECORDING...]", Es: "test [opciones] JUEGO [GRABACIÓN...]"}
	helpTest = lang.Text{
		En: "Replay recorded play-throughs, and show what has changed",
		Es: "Repite partidas grabadas y muestra qué ha cambiado",
	}
	longTest = lang.Text{
		En: "Replay play-throughs that pag run --record made, and show the first difference in each.\n" +
			"By default they are the game's recordings in its own folder. The exit status is 1 if any fails.",
		Es: "Repite las partidas grabadas con pag run --record y muestra la primera diferencia de cada una.\n" +
			"Por omisión son las grabaciones del juego que hay en su carpeta. Si alguna falla, sale con el estado 1.",
	}
	helpUpdate = lang.Text{
		En: "accept the game's new responses, and write them into the recordings",
		Es: "acepta las nuevas respuestas del juego y las escribe en las grabaciones",
	}
	helpCover = lang.Text{
		En: "list the entries and rules that never ran",
		Es: "lista las entradas y reglas que nunca se ejecutaron",
	}
	msgNoRecordings = lang.Text{
		En: "there is no recording of %[1]s in its folder; make one with: pag run --record %[2]s %[1]s",
		Es: "no hay ninguna grabación de %[1]s en su carpeta; haz una con: pag run --record %[2]s %[1]s",
	}
	msgTestPassed  = lang.Text{En: "ok       %s (commands: %d)", Es: "bien     %s (órdenes: %d)"}
	msgTestFailed  = lang.Text{En: "FAIL     %s\n%v", Es: "FALLO    %s\n%v"}
	msgTestUpdated = lang.Text{En: "updated  %s (responses changed: %d)", Es: "al día   %s (respuestas cambiadas: %d)"}
	msgNotUpdated  = lang.Text{
		En: "%v\nThe recording is left as it was, since not all of it could be played.",
		Es: "%v\nLa grabación queda como estaba, porque no se pudo jugar entera.",
	}
	msgTestsFailed = lang.Text{En: "Recordings that failed: %d of %d.", Es: "Grabaciones que fallan: %d de %d."}
	msgCovered     = lang.Text{En: "Entries that ran: %d of %d (%d%%).", Es: "Entradas ejecutadas: %d de %d (%d %%)."}
)

// tester replays recordings in one program.
type tester struct {
	*app
	update, cover bool
	program       *engine.Program
	trace         func(engine.Trace)
}

func (a *app) testCommand() *cobra.Command {
	t := &tester{app: a}
	command := &cobra.Command{
		Use:     a.say(useTest),
		Short:   a.say(helpTest),
		Long:    a.say(longTest),
		Example: "pag test game.sce\npag test --cover game.sce win.rec lose.rec\npag test --update game.sce",
		Args:    someGames,
		RunE:    func(_ *cobra.Command, args []string) error { return t.test(args[0], args[1:]) },
	}
	command.Flags().BoolVar(&t.update, "update", false, a.say(helpUpdate))
	command.Flags().BoolVar(&t.cover, "cover", false, a.say(helpCover))
	a.addIncludeFlag(command)
	return command
}

func (t *tester) test(game string, paths []string) error {
	loaded, err := t.loadGame(game)
	if err == nil && len(paths) == 0 {
		paths, err = recordingsOf(game)
	}
	if err != nil {
		return err
	}
	coverage := record.NewCoverage(loaded.Game)
	if t.cover {
		t.program, t.trace = engine.CompileTraced(loaded.Game), coverage.Trace
	} else {
		t.program = engine.Compile(loaded.Game)
	}
	failed := 0
	for _, path := range paths {
		result, err := t.replay(path)
		if err != nil {
			result = msgTestFailed.With(path, err)
			failed++
		}
		t.tell(result)
	}
	if t.cover {
		t.tellCoverage(coverage)
	}
	if failed > 0 {
		t.tell(msgTestsFailed.With(failed, len(paths)))
		return exitError{status: statusFailed}
	}
	return nil
}

// recordingsOf returns a game's own recordings. To find none is an error: such a test could never fail.
func recordingsOf(game string) ([]string, error) {
	paths, err := record.Beside(game)
	if err == nil && len(paths) == 0 {
		err = msgNoRecordings.With(game, strings.TrimSuffix(game, filepath.Ext(game))+record.Extension)
	}
	return paths, err
}

// replay tests or updates one recording, and returns what to say of it.
func (t *tester) replay(path string) (lang.Phrase, error) {
	recording, err := record.Open(path)
	if err != nil {
		return lang.Phrase{}, err
	}
	replay := recording.Replay(t.program, t.language, t.trace)
	difference := replay.FirstDifference(path)
	switch {
	case difference == nil:
		return msgTestPassed.With(path, recording.Commands()), nil
	case !t.update:
		return lang.Phrase{}, difference
	}
	return msgTestUpdated.With(path, replay.Changed()), accept(replay, path)
}

// accept writes a replay over its recording, unless that would lose some of the steps' responses.
func accept(replay *record.Replay, path string) error {
	if fault := replay.Fault(path); fault != nil {
		return msgNotUpdated.With(fault)
	}
	return replay.Replace(path)
}

func (t *tester) tellCoverage(coverage *record.Coverage) {
	gaps, entries := coverage.Gaps()
	for _, gap := range gaps {
		t.tell(gap)
	}
	percent := 100
	if entries > 0 {
		percent = 100 * (entries - len(gaps)) / entries
	}
	t.tell(msgCovered.With(entries-len(gaps), entries, percent))
}

func (t *tester) tell(text lang.Translatable) { fmt.Fprintln(t.stdout, source.Printable(t.say(text))) }
