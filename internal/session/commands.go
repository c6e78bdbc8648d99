package session

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"text/tabwriter"

	"pag/internal/lang"
	"pag/internal/source"
)

var (
	usageCount = lang.Text{En: "[number]", Es: "[número]"}
	usageName  = lang.Text{En: "[name]", Es: "[nombre]"}

	msgBadCount     = lang.Text{En: "%q is not a number of turns", Es: "%q no es un número de turnos"}
	msgNoUndo       = lang.Text{En: "There is nothing to undo.", Es: "No hay nada que deshacer."}
	msgNoRedo       = lang.Text{En: "There is nothing to redo.", Es: "No hay nada que rehacer."}
	msgUndone       = lang.Text{En: "Undone: %s", Es: "Deshecho: %s"}
	msgUndoneTurns  = lang.Text{En: "Turns undone: %d.", Es: "Turnos deshechos: %d."}
	msgRedoneTurns  = lang.Text{En: "Turns redone: %d.", Es: "Turnos rehechos: %d."}
	msgSaved        = lang.Text{En: "Saved to %s.", Es: "Partida guardada en %s."}
	msgLoaded       = lang.Text{En: "Loaded %s.", Es: "Se ha cargado %s."}
	msgTranscribing = lang.Text{En: "Writing a transcript to %s.", Es: "Escribiendo una transcripción en %s."}
	msgTranscribed  = lang.Text{En: "The transcript %s is closed.", Es: "La transcripción %s está cerrada."}
	msgNoTranscript = lang.Text{En: "No transcript is being written.", Es: "No hay ninguna transcripción abierta."}
	msgHelp         = lang.Text{
		En: "These commands work in every game, and cost no turn:%s",
		Es: "Estas órdenes funcionan en todos los juegos y no gastan turno:%s",
	}
)

// SlashCommands returns the session's commands, the standard ones first.
func (s *Session) SlashCommands() []SlashCommand {
	return append([]SlashCommand{
		{"undo", "deshacer", usageCount, lang.Text{En: "take back a command", Es: "deshace una orden"}, undo},
		{"redo", "rehacer", usageCount, lang.Text{En: "play it again", Es: "la vuelve a hacer"}, redo},
		{"save", "guardar", usageName, lang.Text{En: "save the game", Es: "guarda la partida"}, saveTo},
		{"load", "cargar", usageName, lang.Text{En: "load a saved game", Es: "carga una partida"}, loadFrom},
		{"restart", "reiniciar", lang.Text{}, lang.Text{En: "start again", Es: "empieza de nuevo"}, restart},
		{"look", "mirar", lang.Text{}, lang.Text{En: "describe this place", Es: "describe este lugar"}, look},
		{"transcript", "transcribir", usageName, lang.Text{En: "copy to a file, or stop", Es: "copia a un archivo, o para"},
			transcribe},
		{"help", "ayuda", lang.Text{}, lang.Text{En: "show this list", Es: "muestra esta lista"}, help},
		{"quit", "salir", lang.Text{}, lang.Text{En: "leave", Es: "sale del juego"}, quit},
	}, s.options.Commands...)
}

// turnCount reads a number of turns, which is 1 if left out, and keeps it within what is available.
func turnCount(argument string, available int) (int, error) {
	count, err := strconv.Atoi(cmp.Or(argument, "1"))
	if err != nil || count < 1 {
		return 0, msgBadCount.With(argument)
	}
	return min(count, available), nil
}

func undo(s *Session, argument string) error {
	h := &s.history
	count, err := turnCount(argument, h.played-h.fewest())
	switch first := h.last().inputs[0]; {
	case err != nil:
		return err
	case count == 0:
		s.Note(msgNoUndo)
		return nil
	case count == 1 && first.kind == typed:
		s.Note(msgUndone.With(strings.TrimSpace(string(first.text))))
	default:
		s.Note(msgUndoneTurns.With(count))
	}
	s.rewind(h.played-count, withLook)
	return nil
}

func redo(s *Session, argument string) error {
	count, err := turnCount(argument, s.Undone())
	switch {
	case err != nil:
		return err
	case count == 0:
		s.Note(msgNoRedo)
	default:
		s.Note(msgRedoneTurns.With(count))
		s.rewind(s.history.played+count, withEncore)
	}
	return nil
}

// title is the game's file name without its folder or extension.
func (s *Session) title() string {
	name := filepath.Base(s.Game().File.Name)
	return strings.TrimSuffix(name, filepath.Ext(name))
}

// fileName returns the name in an argument. It needs no quotes, but a terminal adds them to a file that is dragged in.
func fileName(argument string) string {
	for _, quote := range []string{`"`, "'"} {
		if len(argument) > 1 && strings.HasPrefix(argument, quote) && strings.HasSuffix(argument, quote) {
			return argument[1 : len(argument)-1]
		}
	}
	return argument
}

func saveTo(s *Session, argument string) error {
	name := cmp.Or(fileName(argument), s.title()+".sav")
	err := s.writeSave(name, s.Snapshot())
	if err == nil {
		s.Note(msgSaved.With(name))
	}
	return err
}

func loadFrom(s *Session, argument string) error {
	name := cmp.Or(fileName(argument), s.title()+".sav")
	saved, err := Open(s.machine.Program(), s.options.Files, name)
	if err == nil {
		s.Note(msgLoaded.With(name))
		s.Restore(saved)
	}
	return err
}

func restart(s *Session, _ string) error {
	seed := s.options.Engine.Seed
	if s.options.Reseed {
		seed = RandomSeed()
	}
	s.history.begin(input{kind: started, number: seed})
	s.forceView = true
	return nil
}

func look(s *Session, _ string) error {
	s.look()
	return nil
}

// transcribe starts or stops a transcript. As in other interpreters, "on" and "off" are not names.
func transcribe(s *Session, argument string) error {
	name, off := fileName(argument), strings.EqualFold(argument, "off")
	if off || strings.EqualFold(argument, "on") {
		name = ""
	}
	switch open := s.transcript; {
	case open == nil && off:
		s.Note(msgNoTranscript)
		return nil
	case open != nil && (off || argument == ""):
		s.endTranscript()
		s.Note(msgTranscribed.With(open.name))
		return nil
	}
	err := s.startTranscript(cmp.Or(name, s.title()+".txt"))
	for n := 2; name == "" && errors.Is(err, fs.ErrExist); n++ {
		err = s.startTranscript(fmt.Sprintf("%s-%d.txt", s.title(), n))
	}
	if err == nil {
		s.console.Note(source.Printable(msgTranscribing.With(s.transcript.name).In(s.options.Language)))
	}
	return err
}

func help(s *Session, _ string) error {
	var table strings.Builder
	columns, language := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0), s.options.Language
	for _, command := range s.SlashCommands() {
		names := "/" + command.Name
		if language == lang.Spanish && command.Alias != "" {
			names += ", /" + command.Alias
		}
		fmt.Fprintf(columns, "\n%s %s\t%s", names, command.Usage.In(language), command.Help.In(language))
	}
	_ = columns.Flush() // a builder takes all that it is given
	s.Note(msgHelp.With(table.String()))
	return nil
}

func quit(*Session, string) error { return io.EOF }
