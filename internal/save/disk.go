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

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/disk"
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

// Disk is the file system. A relative name is in the working folder, and one that begins with "~/" in the user's home.
type Disk struct{}

// ReadSave returns the bytes of a file, or [engine.ErrNotSave] if it is plainly no saved game.
func (Disk) ReadSave(name string) ([]byte, error) {
	path, err := pathFor(name)
	if err != nil {
		return nil, err
	}
	data, err := disk.ReadStart(path, MaxSize+1)
	if len(data) > MaxSize || errors.Is(err, disk.ErrNotRegular) {
		return nil, engine.ErrNotSave
	}
	return data, err
}

// WriteSave makes a saved game, or replaces one at a stroke: a failure leaves the old file whole.
func (Disk) WriteSave(name string, data []byte) error {
	path, err := pathFor(name)
	if err != nil {
		return err
	}
	switch start, err := disk.ReadStart(path, len(ir.SaveMagic)); {
	case errors.Is(err, disk.ErrNotRegular) || err == nil && !isSave(start):
		return errOccupied
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	}
	return disk.Replace(path, data, 0o666)
}

// Create makes a file that does not exist yet.
func (Disk) Create(name string) (io.WriteCloser, error) {
	path, err := pathFor(name)
	if err != nil {
		return nil, err
	}
	return disk.Create(path)
}

// HoldsSave reports whether a file begins as a saved game does.
func (Disk) HoldsSave(path string) bool {
	start, err := disk.ReadStart(path, len(ir.SaveMagic))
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

// pathFor returns the path that a player means by a name. No shell has seen that, so "~" is still to be expanded.
func pathFor(name string) (string, error) {
	if rest, found := strings.CutPrefix(name, "~/"); found {
		if home, err := os.UserHomeDir(); err == nil {
			name = filepath.Join(home, rest)
		}
	}
	return name, checkName(name)
}
