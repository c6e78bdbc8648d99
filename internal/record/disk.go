package record

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"pag/internal/disk"
	"pag/internal/lang"
	"pag/internal/source"
)

var (
	errOccupied = lang.Text{
		En: "that file is not a recording, so it is left alone",
		Es: "ese archivo no es una grabación, así que no se toca",
	}.With()
	errTooLarge = lang.Text{
		En: "it is larger than the limit of %d MB",
		Es: "supera el límite de %d MB",
	}.With(MaxSize >> 20)
)

// Open reads a recording from a file.
func Open(path string) (*Recording, error) {
	data, err := disk.ReadStart(path, MaxSize+1)
	if len(data) > MaxSize {
		err = errTooLarge
	}
	if err != nil {
		return nil, disk.CannotRead.With(path, err)
	}
	return Parse(path, data)
}

// readHead returns the text at the start of a file: enough to tell a recording, and its game.
func readHead(path string) (string, error) {
	const headSize = 16 << 10
	data, err := disk.ReadStart(path, headSize)
	if end := slices.Index(data[min(len(data), headSize/2):], '\n'); end >= 0 && len(data) == headSize {
		data = data[:headSize/2+end] // half a character would pass for another encoding
	}
	return source.Decode(data), err
}

// Create opens a file for a new recording. It replaces a recording or an empty file, and nothing else.
func Create(path string) (*os.File, error) {
	head, err := readHead(path)
	if info, _ := os.Stat(path); err == nil && info != nil && info.Size() > 0 && !strings.HasPrefix(head, magic+" ") {
		err = errOccupied
	}
	var file *os.File
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		file, err = os.Create(path)
	}
	if err != nil {
		return nil, disk.CannotWrite.With(path, err)
	}
	return file, nil
}

// Replace writes a recording over its file at a stroke. The file keeps its permissions, and any link to it.
func (r *Recording) Replace(path string) error {
	if err := disk.Replace(path, r.Bytes(), 0o666); err != nil {
		return disk.CannotWrite.With(path, err)
	}
	return nil
}

// Beside returns the recordings in a game's folder that belong to it, in order of name.
func Beside(game string) ([]string, error) {
	folder := filepath.Dir(game)
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, disk.CannotRead.With(folder, err)
	}
	var paths []string
	for _, entry := range entries {
		if path := filepath.Join(folder, entry.Name()); !isBackup(entry.Name()) && belongs(path, filepath.Base(game)) {
			paths = append(paths, path)
		}
	}
	return paths, nil
}

// isBackup reports whether a name is of the kind that editors and merges leave behind.
func isBackup(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{".bak", ".orig"}, strings.ToLower(filepath.Ext(name)))
}

// belongs reports whether a file is a recording that names a game. Failing a name, the file's own decides, so that a
// recording with a damaged start is reported rather than passed over.
func belongs(path, game string) bool {
	fold := func(name string) string { return strings.ToLower(norm.NFC.String(name)) }
	head, _ := readHead(path) // a file that cannot be read is judged by its name
	isRecording := strings.HasPrefix(head, magic+" ")
	for line := range strings.Lines(head) {
		if !isRecording || trimEnd(line) == "" {
			break
		}
		if name, value, _ := strings.Cut(line, ":"); strings.TrimSpace(name) == "game" {
			named, _ := unquotedIfNeeded(strings.TrimSpace(value))
			return fold(filepath.Base(named)) == fold(game)
		}
	}
	name, stem := fold(filepath.Base(path)), fold(strings.TrimSuffix(game, filepath.Ext(game)))
	return (isRecording || strings.HasSuffix(name, Extension)) &&
		(strings.HasPrefix(name, stem+".") || strings.HasPrefix(name, stem+"-"))
}
