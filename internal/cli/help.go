package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"pag/internal/lang"
	"pag/internal/source"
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
	msgNoValue     = lang.Text{En: "--%s takes no value", Es: "--%s no lleva valor"}
	msgNoShell     = lang.Text{En: "name one shell: %s", Es: "indica un intérprete de órdenes: %s"}
	useCompletion  = lang.Text{En: "completion SHELL", Es: "completion INTÉRPRETE"}
	msgBadValue    = lang.Text{En: "--%s cannot be %q: %v", Es: "--%s no puede ser %q: %v"}
)

// setUpHelp gives the commands their help in the user's language, which cobra's own templates cannot do.
func (a *app) setUpHelp(root *cobra.Command) {
	root.PersistentFlags().BoolP("help", "h", false, a.say(helpHelpFlag))
	root.SetHelpFunc(func(command *cobra.Command, _ []string) { fmt.Fprint(a.stdout, a.help(command)) })
	root.SetFlagErrorFunc(describeFlagError)

	root.AddCommand(a.completionCommand(root))
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Short, help.Long, help.Example = a.say(helpHelp), "", "pag help run"
	help.RunE = func(_ *cobra.Command, args []string) error {
		topic, _, err := root.Find(args)
		if err != nil {
			return usageError(msgNoTopic, args[0])
		}
		return topic.Help()
	}
}

// completionCommand stands in for cobra's own, which speaks only English and takes a wrong shell for a success.
func (a *app) completionCommand(root *cobra.Command) *cobra.Command {
	scripts := map[string]func(io.Writer) error{
		"bash":       func(w io.Writer) error { return root.GenBashCompletionV2(w, true) },
		"fish":       func(w io.Writer) error { return root.GenFishCompletion(w, true) },
		"powershell": root.GenPowerShellCompletionWithDesc,
		"zsh":        root.GenZshCompletion,
	}
	shells := slices.Sorted(maps.Keys(scripts))
	return &cobra.Command{
		Use:       a.say(useCompletion),
		Short:     a.say(helpCompletion),
		Example:   "source <(pag completion bash)",
		ValidArgs: shells,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || scripts[args[0]] == nil {
				return usageError(msgNoShell, strings.Join(shells, ", "))
			}
			return scripts[args[0]](a.stdout)
		},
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
func describeFlagError(command *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return unknownFlag(command, unknown)
	}
	if malformed, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return msgUnknownFlag.With(malformed.GetSpecifiedFlag())
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return msgNeedsValue.With(missing.GetFlag().Name)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if invalid.GetFlag().NoOptDefVal != "" {
			return msgNoValue.With(invalid.GetFlag().Name)
		}
		return msgBadValue.With(invalid.GetFlag().Name, invalid.GetValue(), invalid.Unwrap())
	}
	return err
}

// unknownFlag names the flag that was probably meant, which may be a long one that was given a single hyphen.
func unknownFlag(command *cobra.Command, err *pflag.NotExistError) error {
	typed := "--" + err.GetSpecifiedName()
	if letters := err.GetSpecifiedShortnames(); letters != "" {
		typed = "-" + letters
	}
	var names []string
	command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	unknown := source.Diagnostic{Message: msgUnknownFlag.With(typed)}
	name := strings.TrimLeft(typed, "-")
	if !slices.Contains(names, name) {
		name = source.Nearest(name, slices.Values(names))
	}
	if name != "" {
		unknown.Suggestion = "--" + name
	}
	return lang.AsIs.With(&unknown)
}
