// Package save keeps the files that a player names: saved games and transcripts. Nothing here replaces a file that is
// not a saved game.
package save

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/moby/sys/atomicwriter"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
)

// MaxSize is the most bytes that a saved game may have.
const MaxSize = 64 << 20

// ErrBadName refuses a name that no file can have.
var ErrBadName = lang.Text{En: "that cannot be the name of a file", Es: "un archivo no puede llamarse así"}.With()

var errOccupied = lang.Text{
	En: "that file is not a saved game, so it is left alone",
	Es: "ese archivo no es una partida guardada, así que no se toca",
}.With()

// Disk is the file system. A relative name is in the working folder.
type Disk struct{}

// ReadSave returns the bytes of a file, or [engine.ErrNotSave] if it is plainly no saved game.
func (Disk) ReadSave(name string) ([]byte, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	data, err := readStart(name, MaxSize+1)
	if len(data) > MaxSize {
		return nil, engine.ErrNotSave
	}
	return data, err
}

// WriteSave makes a saved game, or replaces one at a stroke: a failure leaves the old file whole.
func (Disk) WriteSave(name string, data []byte) error {
	if err := checkName(name); err != nil {
		return err
	}
	mode := fs.FileMode(0o644)
	switch start, err := readStart(name, len(ir.SaveMagic)); {
	case errors.Is(err, fs.ErrNotExist):
	case errors.Is(err, engine.ErrNotSave) || err == nil && !isSave(start):
		return errOccupied
	case err != nil:
		return err
	default:
		// The new file takes the place and the permissions of the old, behind any symbolic link.
		if name, mode, err = resolve(name); err != nil {
			return err
		}
	}
	return atomicwriter.WriteFile(name, data, mode)
}

// Create makes a file that does not exist yet.
func (Disk) Create(name string) (io.WriteCloser, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
}

// HoldsSave reports whether a file begins as a saved game does.
func (Disk) HoldsSave(name string) bool {
	start, err := readStart(name, len(ir.SaveMagic))
	return err == nil && isSave(start)
}

func isSave(data []byte) bool { return bytes.HasPrefix(data, []byte(ir.SaveMagic)) }

func checkName(name string) error {
	const longest = 255 // bytes in one part of a path, on the common file systems
	if strings.ContainsFunc(name, unicode.IsControl) || len(filepath.Base(name)) > longest {
		return ErrBadName
	}
	return nil
}

// readStart reads the first bytes of a file. A device or a pipe, which could block for ever, is not opened.
func readStart(name string, size int) ([]byte, error) {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return nil, engine.ErrNotSave
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, int64(size)))
}

// resolve returns the real path and the permissions of a file that may be written.
func resolve(name string) (string, fs.FileMode, error) {
	info, err := os.Stat(name)
	if err != nil {
		return "", 0, err
	}
	if info.Mode().Perm()&0o200 == 0 {
		return "", 0, fs.ErrPermission
	}
	path, err := filepath.EvalSymlinks(name)
	return path, info.Mode().Perm(), err
}
