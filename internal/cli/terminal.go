package cli

import (
	"errors"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"pag/internal/autosave"
	"pag/internal/lang"
	"pag/internal/session"
	"pag/internal/term"
)

var (
	helpWidth = lang.Text{
		En: "at a terminal, wrap text at `N` columns at most; 0 uses the whole window (default: %d)",
		Es: "en un terminal, ajusta el texto a `N` columnas como mucho; 0 usa toda la ventana (por omisión, %d)",
	}
	helpPlain = lang.Text{
		En: "at a terminal, use no styles, paging or cursor movement, as suits a screen reader",
		Es: "en un terminal, no usa estilos ni paginación ni mueve el cursor, como conviene a un lector de pantalla",
	}
	helpNoAutosave = lang.Text{
		En: "start afresh, and leave the automatic save alone",
		Es: "empieza de nuevo, sin tocar la partida guardada automáticamente",
	}
	msgBadWidth = lang.Text{En: "it must be a number of columns, or 0", Es: "debe ser un número de columnas, o 0"}
	msgWelcome  = lang.Text{En: "Type /help for undo and saving.", Es: "Escribe /help para deshacer y guardar."}
)

// terminalFlags are the flags that matter only when a person is playing.
type terminalFlags struct {
	options    term.Options
	noAutosave bool
}

// addTerminalFlags adds --width, --plain and --no-autosave.
func (a *app) addTerminalFlags(command *cobra.Command) *terminalFlags {
	wishes := &terminalFlags{options: term.Options{Width: term.DefaultWidth, Language: a.language}}
	flags := command.Flags()
	flags.Func("width", a.say(helpWidth.With(term.DefaultWidth)), func(text string) (err error) {
		if wishes.options.Width, err = strconv.Atoi(text); err != nil || wishes.options.Width < 0 {
			return msgBadWidth.With()
		}
		return nil
	})
	flags.BoolVar(&wishes.options.Plain, "plain", false, a.say(helpPlain))
	flags.BoolVar(&wishes.noAutosave, "no-autosave", false, a.say(helpNoAutosave))
	return wishes
}

// takeSeat gives a sitting its console: the terminal if there is one, and otherwise plain mode.
func (a *app) takeSeat(s *sitting, flags *terminalFlags) (seat, error) {
	if !term.Available(a.stdin, a.stdout) {
		plain := plainSeat{session.NewPlain(a.stdin, a.stdout, a.stderr)}
		s.console = plain.Plain
		return plain, nil
	}
	terminal, err := term.Open(flags.options)
	if err != nil {
		return nil, err
	}
	s.console, s.options.Interactive, s.afresh = terminal, true, s.afresh || flags.noAutosave
	return terminalSeat{terminal}, nil
}

// terminalSeat is a person at a terminal.
type terminalSeat struct{ *term.Terminal }

func (t terminalSeat) play(s sitting) error {
	if s.afresh {
		return t.host(session.New(s.program, s.console, s.options), s.options.Language)
	}
	keeper := autosave.New(s.console, s.options.Language, t.TypedAhead)
	defer keeper.End()
	begun, err := keeper.Begin(s.program, s.options)
	if errors.Is(err, io.EOF) {
		return nil
	} else if err != nil {
		return err
	}
	return t.host(begun, s.options.Language)
}

func (t terminalSeat) host(s *session.Session, language lang.Language) error {
	t.Follow(s)
	t.Note(msgWelcome.In(language) + "\n")
	return s.Play()
}

// Close restores the terminal. If a signal ended play, the exit status says which, as a shell's would.
func (t terminalSeat) Close() error {
	const statusSignalled = 128
	t.Terminal.Close()
	if signal := t.Signal(); signal != 0 {
		return exitError{status: statusSignalled + int(signal)}
	}
	return nil
}
