// Package lang holds what pag itself says, in English and in Spanish.
//
// A package declares each of its messages as a [Text], with both wordings side by side. [Text.With] fills in the
// arguments and gives a [Phrase], which is also an error. The language is chosen last, where the phrase is shown.
package lang

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall"
)

// Language is a language that pag speaks.
type Language uint8

// The languages. The zero value is English.
const (
	English Language = iota
	Spanish
)

// FromLocale returns the language of the user's locale, trying the variables in the order that POSIX gives.
func FromLocale(getenv func(string) string) Language {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale := getenv(name); locale != "" {
			if code, _, _ := strings.Cut(strings.NewReplacer(".", "_", "-", "_", "@", "_").Replace(locale), "_"); code == "es" {
				return Spanish
			}
			break
		}
	}
	return English
}

// Text is one message, as a fmt format in each language. Both take the same arguments.
type Text struct{ En, Es string }

// In returns the wording for a language.
func (t Text) In(language Language) string {
	if language == Spanish {
		return t.Es
	}
	return t.En
}

// With fills in the text's arguments. One that is a Text, a Phrase or an error is translated with it.
func (t Text) With(args ...any) Phrase { return Phrase{t, args} }

// AsIs is the text that says only its argument. It makes a [Phrase] of an error, or of anything [Translatable].
var AsIs = Text{En: "%v", Es: "%v"}

// Phrase is a message with its arguments.
type Phrase struct {
	Text Text
	Args []any
}

// In returns the finished message in a language.
func (p Phrase) In(language Language) string {
	args := make([]any, len(p.Args))
	for i, arg := range p.Args {
		switch arg := arg.(type) {
		case Translatable:
			args[i] = arg.In(language)
		case error:
			args[i] = Describe(arg, language)
		default:
			args[i] = arg
		}
	}
	return fmt.Sprintf(p.Text.In(language), args...)
}

// Error returns the message in English.
func (p Phrase) Error() string { return p.In(English) }

// Is reports whether target was made from the same Text, whatever the arguments.
func (p Phrase) Is(target error) bool {
	other, ok := target.(Phrase)
	return ok && other.Text == p.Text
}

// Unwrap returns the arguments that are errors, so that errors.Is sees the cause of a failure.
func (p Phrase) Unwrap() []error {
	var causes []error
	for _, arg := range p.Args {
		if err, ok := arg.(error); ok {
			causes = append(causes, err)
		}
	}
	return causes
}

// Translatable is anything that can be said in either language.
type Translatable interface{ In(Language) string }

// systemErrors are the operating system's failures that users meet, without the name of the failed system call.
var systemErrors = []struct {
	err  error
	text Text
}{
	{fs.ErrNotExist, Text{En: "no such file or folder", Es: "no existe ese archivo o carpeta"}},
	{fs.ErrPermission, Text{En: "permission denied", Es: "permiso denegado"}},
	{fs.ErrExist, Text{En: "a file of that name exists already", Es: "ya existe un archivo con ese nombre"}},
	{syscall.EISDIR, Text{En: "it is a folder", Es: "es una carpeta"}},
	{syscall.ENOTDIR, Text{En: "part of the path is not a folder", Es: "una parte de la ruta no es una carpeta"}},
	{syscall.ENOSPC, Text{En: "the disk is full", Es: "el disco está lleno"}},
	{syscall.EROFS, Text{En: "the disk is read-only", Es: "el disco es de solo lectura"}},
	{syscall.ENAMETOOLONG, Text{En: "the name is too long", Es: "el nombre es demasiado largo"}},
	{syscall.ELOOP, Text{En: "its symbolic links form a loop", Es: "sus enlaces simbólicos forman un ciclo"}},
	{syscall.EDQUOT, Text{En: "the disk quota is used up", Es: "se ha agotado la cuota de disco"}},
	{syscall.EFBIG, Text{En: "the file is larger than the system allows", Es: "el sistema no admite un archivo tan grande"}},
	{syscall.EIO, Text{En: "the device failed to read or write", Es: "el dispositivo falló al leer o escribir"}},
}

// Describe words an error for the user.
func Describe(err error, language Language) string {
	if translatable, ok := err.(Translatable); ok {
		return translatable.In(language)
	}
	for _, known := range systemErrors {
		if errors.Is(err, known.err) {
			return known.text.In(language)
		}
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok { // the message that this goes into names the file
		return failed.Err.Error()
	}
	return err.Error()
}
