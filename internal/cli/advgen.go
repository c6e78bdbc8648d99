package cli

import (
	"cmp"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"pag/advgen"
	"pag/internal/disk"
	"pag/internal/lang"
	"pag/internal/source"
)

var (
	useAdvgen = lang.Text{
		En: "advgen [-w] [-d] [-o output] [definitionfile]",
		Es: "advgen [-w] [-d] [-o salida] [definición]",
	}
	helpAdvgen = lang.Text{
		En: "Compile advgen source for the original adv, or decompile",
		Es: "Compila código de advgen para el adv original, o lo descompila",
	}
	longAdvgen = lang.Text{
		En: "Compile advgen source, from the file or standard input, for pag and the original adv to play.\n" +
			"If ADVINT is set to the path of either, the output is a program that starts it.",
		Es: "Compila código de advgen, del archivo o de la entrada estándar, para pag y el adv original.\n" +
			"Si ADVINT contiene la ruta de uno de los dos, la salida es un programa que lo ejecuta.",
	}
	helpAdvgenOutput = lang.Text{
		En: "write to `FILE` (default: adv.out, or standard output with -d)",
		Es: "escribe en `ARCHIVO` (por omisión, adv.out; con -d, la salida estándar)",
	}
	helpAdvgenQuiet = lang.Text{
		En: "do not warn of variables that are used but not declared",
		Es: "no avisa de las variables que se usan sin declarar",
	}
	helpDecompile = lang.Text{
		En: "turn a compiled file into source",
		Es: "convierte un archivo compilado en código fuente",
	}

	msgRepeatedFlag    = lang.Text{En: "-%s is given more than once", Es: "-%s aparece más de una vez"}
	msgAlreadyCompiled = lang.Text{
		En: "%s is already compiled; -d turns it into source",
		Es: "%s ya está compilado; -d lo convierte en código fuente",
	}
	msgNotCompiled = lang.Text{En: "%s is not a compiled advgen game", Es: "%s no es un juego compilado de advgen"}
	msgNotAdvgen   = lang.Text{
		En: "%s is not advgen source, but a .sce game; pag export compiles those",
		Es: "%s no es código de advgen, sino un juego .sce; esos los compila pag export",
	}
	msgAdvgenStale = lang.Text{
		En: "nothing was written; the older %s is still there, and is now stale",
		Es: "no se ha escrito nada; el %s anterior sigue ahí, y ha quedado desfasado",
	}
)

const (
	defaultAdvgenOutput = "adv.out"
	stdinName           = "<stdin>"
)

// advgenFlags are the flags of pag advgen. Each is kept as often as it was given, because a repeat is an error.
type advgenFlags struct {
	outputs          []string
	quiet, decompile int
}

func (a *app) advgenCommand() *cobra.Command {
	var flags advgenFlags
	command := &cobra.Command{
		Use:     a.say(useAdvgen),
		Short:   a.say(helpAdvgen),
		Long:    a.say(longAdvgen),
		Example: "pag advgen futile.adv\nADVINT=$(command -v pag) pag advgen futile.adv\npag advgen -d adv.out",
		RunE:    func(_ *cobra.Command, args []string) error { return a.advgen(args, flags) },

		DisableFlagsInUseLine: true,
	}
	count := func(times *int) func(string) error {
		return func(string) error { *times++; return nil }
	}
	command.Flags().BoolFuncP("quiet-variables", "w", a.say(helpAdvgenQuiet), count(&flags.quiet))
	command.Flags().BoolFuncP("decompile", "d", a.say(helpDecompile), count(&flags.decompile))
	command.Flags().FuncP("output", "o", a.say(helpAdvgenOutput), func(path string) error {
		flags.outputs = append(flags.outputs, path)
		return nil
	})
	// This command stands in for the original, which has one status for every failure.
	command.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return exitError{statusFailed, describeFlagError(command, err)}
	})
	return command
}

func (f advgenFlags) check(args []string) error {
	switch {
	case len(args) > 1:
		return msgOneGame.With(len(args))
	case len(f.outputs) > 1:
		return msgRepeatedFlag.With("o")
	case f.quiet > 1:
		return msgRepeatedFlag.With("w")
	case f.decompile > 1:
		return msgRepeatedFlag.With("d")
	}
	return nil
}

func (a *app) advgen(args []string, flags advgenFlags) error {
	if err := flags.check(args); err != nil {
		return err
	}
	output := cmp.Or(cmp.Or(flags.outputs...), defaultAdvgenOutput)
	if flags.decompile > 0 {
		output = cmp.Or(cmp.Or(flags.outputs...), standardStream)
	}
	file, err := a.readDefinition(cmp.Or(cmp.Or(args...), standardStream), output)
	if err != nil {
		return err
	}
	diags := &source.Diagnostics{}
	data, mode, err := translate(file, flags, diags)
	a.printDiagnostics(diags)
	switch {
	case err != nil:
		return err
	case !diags.HasErrors():
		return a.deliver(output, data, mode, args)
	case leavesStale(output):
		return msgAdvgenStale.With(output)
	}
	return exitError{status: statusFailed}
}

// readDefinition reads the command's input, unless that is also its output.
func (a *app) readDefinition(path, output string) (*source.File, error) {
	if path != standardStream {
		if err := checkOutput(output, []string{path}); err != nil {
			return nil, err
		}
		return source.NewLoader().Open(path)
	}
	if target, err := os.Stat(output); err == nil && target.Mode().IsRegular() && isOpenAs(target, a.stdin) {
		return nil, disk.CannotWrite.With(output, msgIsInput)
	}
	return source.NewLoader().Read(stdinName, a.stdin)
}

// translate compiles or decompiles a file, and returns the result and the mode to give it.
func translate(file *source.File, flags advgenFlags, diags *source.Diagnostics) ([]byte, fs.FileMode, error) {
	const plain, executable = 0o666, 0o777
	switch compiled := advgen.IsCompiled(file.Text); {
	case flags.decompile > 0 && compiled:
		return []byte(advgen.Decompile(file, diags)), plain, nil
	case flags.decompile > 0:
		return nil, 0, msgNotCompiled.With(file.Name)
	case compiled:
		return nil, 0, msgAlreadyCompiled.With(file.Name)
	case advgen.HasSceSection(file.Text):
		return nil, 0, msgNotAdvgen.With(file.Name)
	}
	options := advgen.Options{Interpreter: os.Getenv("ADVINT"), QuietVariables: flags.quiet > 0}
	if options.Interpreter == "" {
		return advgen.Write(file, options, diags), plain, nil
	}
	return advgen.Write(file, options, diags), executable, nil
}
