// Package disk reads and replaces the files that a user names, so that every command treats links, devices and
// permissions alike.
package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/moby/sys/atomicwriter"

	"pag/internal/lang"
)

// CannotRead and CannotWrite word a failure. They take the file's name and the cause.
var (
	CannotRead  = lang.Text{En: "cannot read %s: %v", Es: "no se puede leer %s: %v"}
	CannotWrite = lang.Text{En: "cannot write %s: %v", Es: "no se puede escribir %s: %v"}
)

// ErrNotRegular refuses a device, a pipe or the like.
var ErrNotRegular = lang.Text{En: "it is not an ordinary file", Es: "no es un archivo normal"}.With()

// ReadStart reads the first bytes of a file. A device or a pipe, which could block for ever, is not opened.
func ReadStart(path string, size int) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return nil, ErrNotRegular
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, int64(size)))
}

// Create makes a file that does not exist yet. If it does, the error is [fs.ErrExist].
func Create(path string) (io.WriteCloser, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// Replace makes or replaces an ordinary file at a stroke, so that a failure leaves the old one whole. Otherwise it does
// as [os.WriteFile]: it follows symbolic links, refuses a read-only file, and gives a new one the mode less the umask.
// An old file keeps its permissions, and gains the mode's right to be run.
func Replace(path string, data []byte, mode fs.FileMode) error {
	const ownerWrites, runs = 0o200, 0o111
	mode &^= umask()
	switch old, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist) && path != "":
	case err != nil:
		return err
	case old.IsDir():
		return syscall.EISDIR
	case !old.Mode().IsRegular():
		return ErrNotRegular
	case old.Mode()&ownerWrites == 0:
		return fs.ErrPermission
	default:
		mode = old.Mode().Perm() | mode&runs
	}
	target, err := behindLinks(path)
	if err != nil {
		return err
	}
	return atomicwriter.WriteFile(target, data, mode)
}

// behindLinks returns where a path leads. Unlike [filepath.EvalSymlinks], it needs no file to be there yet. The links
// must not form a loop.
func behindLinks(path string) (string, error) {
	folder, name := filepath.Split(path)
	folder, err := filepath.EvalSymlinks(folder + ".")
	if err != nil {
		return "", err
	}
	target, err := os.Readlink(path)
	switch {
	case err != nil: // it is no link
		return filepath.Join(folder, name), nil
	case filepath.IsAbs(target):
		return behindLinks(target)
	}
	return behindLinks(folder + string(filepath.Separator) + target) // Join would cancel a link against ".."
}
