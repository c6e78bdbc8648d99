package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"pag/internal/lang"
)

var (
	headUsage    = lang.Text{En: "Usage", Es: "Uso"}
	headCommands = lang.Text{En: "Commands", Es: "Órdenes"}
	headFlags    = lang.Text{En: "Flags", Es: "Opciones"}
	headExamples = lang.Text{En: "Examples", Es: "Ejemplos"}
	usagePag     = lang.Text{
		En: "pag COMMAND [flags]\npag GAME, which is short for pag run GAME",
		Es: "pag ORDEN [opciones]\npag JUEGO, que abrevia pag run JUEGO",
	}
	helpHelp       = lang.Text{En: "Explain a command", Es: "Explica una orden"}
	helpHelpFlag   = lang.Text{En: "show this help", Es: "muestra esta ayuda"}
	helpCompletion = lang.Text{
		En: "Write the completion script for bash, zsh, fish or powershell",
		Es: "Escribe el guion de autocompletado para bash, zsh, fish o powershell",
	}
	msgNoTopic     = lang.Text{En: "there is no command %q", Es: "no existe la orden %q"}
	msgUnknownFlag = lang.Text{En: "unknown flag %s", Es: "opción desconocida: %s"}
	msgNeedsValue  = lang.Text{En: "--%s needs a value", Es: "--%s necesita un valor"}
	msgBadValue    = lang.Text{En: "--%s cannot be %q: %v", Es: "--%s no puede ser %q: %v"}
)

// setUpHelp gives the commands their help in the user's language, which cobra's own templates cannot do.
func (a *app) setUpHelp(root *cobra.Command) {
	root.PersistentFlags().BoolP("help", "h", false, a.say(helpHelpFlag))
	root.SetHelpFunc(func(command *cobra.Command, _ []string) { fmt.Fprint(a.stdout, a.help(command)) })
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return describeFlagError(err) })

	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Short, command.Long, command.Example = a.say(helpHelp), "", "pag help run"
			command.RunE = func(_ *cobra.Command, args []string) error {
				topic, _, err := root.Find(args)
				if err != nil {
					return usageError(msgNoTopic, args[0])
				}
				return topic.Help()
			}
		case "completion":
			command.Short, command.Long, command.Example = a.say(helpCompletion), "", "source <(pag completion bash)"
		}
	}
}

func (a *app) help(command *cobra.Command) string {
	var text strings.Builder
	section := func(heading lang.Text, body string) {
		if body != "" {
			fmt.Fprintf(&text, "\n%s:\n", a.say(heading))
		}
		for line := range strings.Lines(body) {
			fmt.Fprintf(&text, "  %s\n", strings.TrimRight(line, " \n"))
		}
	}
	fmt.Fprintln(&text, cmp.Or(command.Long, command.Short))
	command.DisableFlagsInUseLine = true
	if command.HasParent() {
		section(headUsage, command.UseLine())
	} else {
		section(headUsage, a.say(usagePag))
	}
	var commands strings.Builder
	for _, child := range command.Commands() {
		if !child.Hidden {
			fmt.Fprintf(&commands, "%-11s %s\n", child.Name(), child.Short)
		}
	}
	section(headCommands, commands.String())
	flags := command.LocalFlags()
	flags.AddFlagSet(command.InheritedFlags())
	const width = 100
	section(headFlags, strings.ReplaceAll("\n"+flags.FlagUsagesWrapped(width), "\n  ", "\n")[1:])
	section(headExamples, command.Example)
	return text.String()
}

// describeFlagError words the flag parser's errors in both languages.
func describeFlagError(err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if unknown.GetSpecifiedShortnames() != "" {
			return msgUnknownFlag.With("-" + unknown.GetSpecifiedName())
		}
		return msgUnknownFlag.With("--" + unknown.GetSpecifiedName())
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return msgNeedsValue.With(missing.GetFlag().Name)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return msgBadValue.With(invalid.GetFlag().Name, invalid.GetValue(), invalid.Unwrap())
	}
	return err
}
