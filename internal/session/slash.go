package session

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pag/internal/lang"
	"pag/internal/source"
)

// SlashCommand is a command to pag rather than to the game. It costs no turn.
type SlashCommand struct {
	// Name has no slash. Alias, if set, is a Spanish name that works too.
	Name, Alias string
	// Usage shows the arguments, and Help says what it does.
	Usage, Help lang.Text
	// Run gets the rest of the line, trimmed. An error is shown to the player, and play goes on; io.EOF ends it.
	Run func(s *Session, argument string) error
}

var (
	msgNearCommand = lang.Text{
		En: "there is no command /%s; did you mean /%s?",
		Es: "no existe la orden /%s; ¿querías decir /%s?",
	}
	msgNoCommand = lang.Text{
		En: "there is no command /%s; /help lists them",
		Es: "no existe la orden /%s; /ayuda las muestra todas",
	}
)

// splitSlashCommand returns a line's first word, without its slash, capitals or accents, and the rest.
func splitSlashCommand(line string) (name, argument string) {
	line = strings.TrimPrefix(strings.TrimSpace(line), "/")
	if end := strings.IndexFunc(line, unicode.IsSpace); end >= 0 {
		line, argument = line[:end], strings.TrimSpace(line[end:])
	}
	return unaccented.Replace(strings.ToLower(line)), argument
}

var unaccented = strings.NewReplacer("á", "a", "é", "e", "í", "i", "ó", "o", "ú", "u")

func (s *Session) findSlashCommand(name string) (SlashCommand, bool) {
	for _, command := range s.SlashCommands() {
		if name == command.Name || name == cmp.Or(command.Alias, command.Name) {
			return command, true
		}
	}
	return SlashCommand{}, false
}

// isSlashCommand reports whether a line that begins with a slash is meant for pag. A mistyped command is too, or it
// would cost a turn or answer a question. But a path begins so as well, and a key may be a slash.
func (s *Session) isSlashCommand(line string, want Want) bool {
	name, _ := splitSlashCommand(line)
	if want == FileName {
		_, found := s.findSlashCommand(name)
		return found
	}
	first, _ := utf8.DecodeRuneInString(name)
	return want != Key && unicode.IsLetter(first)
}

// obey runs a slash command, and shows the player any failure. The error is io.EOF or nil.
func (s *Session) obey(line string) error {
	name, argument := splitSlashCommand(line)
	var err error
	if command, found := s.findSlashCommand(name); found {
		err = command.Run(s, argument)
	} else {
		err = s.unknownSlashCommand(name)
	}
	if err == nil || errors.Is(err, io.EOF) {
		return err
	}
	s.Warn(err)
	return nil
}

func (s *Session) unknownSlashCommand(name string) error {
	var names []string
	for _, command := range s.SlashCommands() {
		names = append(names, command.Name, cmp.Or(command.Alias, command.Name))
	}
	if nearest := source.Nearest(name, slices.Values(names)); nearest != "" {
		return msgNearCommand.With(name, nearest)
	}
	return msgNoCommand.With(name)
}
