package web

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pag/internal/lang"
	"pag/internal/save"
)

var msgNotPlain = lang.Text{
	En: "%v here: give a plain name in the working folder, not a path, a link or a hidden file",
	Es: "aquí %v: indica un nombre sencillo de la carpeta de trabajo, no una ruta, un enlace ni un archivo oculto",
}

// folder is the files that a page may name: those directly in the working folder.
type folder struct{ disk save.Disk }

// ReadSave returns the bytes of a file that should be a saved game.
func (f folder) ReadSave(name string) ([]byte, error) {
	if !isPlain(name) {
		return nil, msgNotPlain.With(save.ErrBadName)
	}
	return f.disk.ReadSave(name)
}

// WriteSave makes or replaces a saved game.
func (f folder) WriteSave(name string, data []byte) error {
	if !isPlain(name) {
		return msgNotPlain.With(save.ErrBadName)
	}
	return f.disk.WriteSave(name, data)
}

// Create makes a file that does not exist yet.
func (f folder) Create(name string) (io.WriteCloser, error) {
	if !isPlain(name) {
		return nil, msgNotPlain.With(save.ErrBadName)
	}
	return f.disk.Create(name)
}

// isPlain reports whether a name can lead nowhere but to a visible file in the working folder.
func isPlain(name string) bool {
	if !filepath.IsLocal(name) || strings.ContainsAny(name, `/\`) || strings.HasPrefix(name, ".") {
		return false
	}
	info, err := os.Lstat(name)
	return err != nil || info.Mode()&fs.ModeSymlink == 0
}

// savedGame is a file that the page offers to load.
type savedGame struct {
	Name string    `json:"name"`
	Time time.Time `json:"time"`
}

// list returns the saved games, the latest first.
func (f folder) list() []savedGame {
	saves := []savedGame{}
	files, _ := os.ReadDir(".") // a folder that cannot be listed has none to offer
	for _, file := range files {
		if info, err := file.Info(); err == nil && isPlain(file.Name()) && f.disk.HoldsSave(file.Name()) {
			saves = append(saves, savedGame{file.Name(), info.ModTime()})
		}
	}
	slices.SortStableFunc(saves, func(a, b savedGame) int { return b.Time.Compare(a.Time) })
	return saves
}
