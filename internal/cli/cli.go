// Package cli is pag's command line. Each command has a file, which reads its flags and calls the package that does
// the work.
//
// A command returns an error to fail. The exit status is 1, or 2 for a wrong command line, unless the error is an
// [exitError].
package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"pag/engine"
	"pag/internal/lang"
	"pag/internal/load"
	"pag/internal/source"
)

// The exit statuses that all commands share.
const (
	statusFailed = 1
	statusUsage  = 2
)

var (
	helpPag = lang.Text{
		En: "pag plays, checks, tests, solves and exports Paguaglús, Superglús and advgen adventures.",
		Es: "pag juega, revisa, prueba, resuelve y exporta aventuras de Paguaglús, Superglús y advgen.",
	}
	helpLang = lang.Text{
		En: "the `language` of pag's messages: en or es (default: the locale's)",
		Es: "el `idioma` de los mensajes de pag: en o es (por omisión, el del sistema)",
	}
	helpVersion  = lang.Text{En: "show pag's version", Es: "muestra la versión de pag"}
	msgSeeHelp   = lang.Text{En: "Run '%s --help' for usage.", Es: "Ejecuta '%s --help' para ver cómo se usa."}
	msgNoCommand = lang.Text{En: "%q is neither a command nor a file", Es: "%q no es una orden ni un archivo"}
)

// app is one run of the program.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	language       lang.Language
	// include holds the -I folders.
	include []string
}

// commands returns the commands in the order of the help.
func (a *app) commands() []*cobra.Command {
	return []*cobra.Command{
		a.runCommand(),
		a.serveCommand(),
		a.newCommand(),
		a.checkCommand(),
		a.testCommand(),
		a.solveCommand(),
		a.mapCommand(),
		a.exportCommand(),
		a.advgenCommand(),
		a.irCommand(),
	}
}

// Main runs pag with the arguments after its name, and returns the exit status.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{stdin: stdin, stdout: stdout, stderr: stderr, language: chooseLanguage(args)}
	root := a.rootCommand()
	args, err := withImpliedRun(root, args)
	command := root
	if err == nil {
		root.SetArgs(args)
		command, err = root.ExecuteC()
	}
	if err == nil {
		return 0
	}
	return a.report(command, err)
}

func (a *app) rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:           "pag",
		Long:          a.say(helpPag),
		Example:       "pag run game.sce\npag run futile.adv\npag export --ulx game.sce",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(root *cobra.Command, _ []string) error { // reached with no command, or only words after --
			fmt.Fprint(a.stderr, a.help(root))
			return exitError{status: statusUsage}
		},
	}
	root.ValidArgsFunction = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault) // a game may stand for a command
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.Flags().Bool("version", false, a.say(helpVersion))
	choiceFlag(root, root.PersistentFlags(), &a.language, "lang", a.say(helpLang), languages)
	for _, command := range a.commands() {
		failsAtWork(command)
		root.AddCommand(command)
	}
	a.setUpHelp(root)
	return root
}

// say returns a text in the user's language.
func (a *app) say(text lang.Translatable) string { return text.In(a.language) }

// isTerminal reports whether one of the standard streams is a terminal.
func isTerminal[Stream any](stream Stream) bool {
	file, ok := any(stream).(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

var languages = map[string]lang.Language{"en": lang.English, "es": lang.Spanish}

// chooseLanguage looks for --lang ahead of the parser, because the commands' help is worded before that runs.
func chooseLanguage(args []string) lang.Language {
	for i, arg := range args {
		code, found := strings.CutPrefix(arg, "--lang=")
		if arg == "--lang" && i+1 < len(args) {
			code, found = args[i+1], true
		}
		if language, known := languages[code]; found && known {
			return language
		}
	}
	return lang.FromLocale(os.Getenv)
}

// withImpliedRun makes `pag FILE` mean `pag run FILE`.
func withImpliedRun(root *cobra.Command, args []string) ([]string, error) {
	if _, _, err := root.Find(args); err == nil || strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		return append([]string{}, args...), nil // cobra takes nil to mean os.Args
	}
	if _, err := os.Stat(args[0]); err == nil || strings.HasPrefix(args[0], "-") || strings.ContainsAny(args[0], `./\`) {
		return append([]string{"run"}, args...), nil
	}
	var names []string
	for _, command := range root.Commands() {
		names = append(names, command.Name())
	}
	unknown := source.Diagnostic{Message: msgNoCommand.With(args[0])}
	unknown.Suggest(args[0], slices.Values(names))
	return nil, lang.AsIs.With(&unknown)
}

// exitError is a failure with its exit status. Its cause is nil if the command has said all there is to say.
type exitError struct {
	status int
	cause  error
}

func (e exitError) Error() string { return fmt.Sprintf("exit status %d: %v", e.status, e.cause) }

// usageError refuses a command line.
func usageError(text lang.Text, args ...any) error { return exitError{statusUsage, text.With(args...)} }

// failsAtWork gives the errors of a command's own work their status. Any other error is cobra's, about the command
// line.
func failsAtWork(command *cobra.Command) {
	work := command.RunE
	command.RunE = func(command *cobra.Command, args []string) error {
		err := work(command, args)
		if err == nil || errors.As(err, &exitError{}) {
			return err
		}
		return exitError{statusFailed, err}
	}
}

// report shows why a command failed, and returns its exit status.
func (a *app) report(command *cobra.Command, err error) int {
	failure := exitError{statusUsage, err}
	errors.As(err, &failure)
	if failure.cause != nil {
		a.printError(failure.cause)
		if failure.status == statusUsage {
			fmt.Fprintln(a.stderr, a.say(msgSeeHelp.With(command.CommandPath())))
		}
	}
	return failure.status
}

// printError writes an error to standard error. One that starts with a place in a game is shown as a compiler's is.
func (a *app) printError(err error) {
	prefix := "pag: "
	if errors.As(err, new(*load.Error)) || errors.As(err, new(*engine.LimitError)) {
		prefix = ""
	}
	if failed, ok := err.(*fs.PathError); ok { //nolint:errorlint // an error that wraps one has named the file
		prefix += failed.Path + ": "
	}
	fmt.Fprintln(a.stderr, source.Printable(prefix+lang.Describe(err, a.language)))
}

// printDiagnostics writes a game's errors and warnings to standard error, in order of place.
func (a *app) printDiagnostics(diags *source.Diagnostics) {
	var text strings.Builder
	for _, diagnostic := range diags.Sorted() {
		text.WriteString(diagnostic.Render(a.language))
	}
	fmt.Fprint(a.stderr, text.String())
}

// release is the version that CHANGELOG.md describes.
const release = "0.1.0"

// version returns the release, and the commit if the build knows it.
func version() string {
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%s (%.12s)", release, setting.Value)
			}
		}
	}
	return release
}
