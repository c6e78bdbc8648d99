package source

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"pag/internal/disk"
	"pag/internal/lang"
)

// MaxSize is the most bytes of source that a game may have, counting a file each time that it is included.
const MaxSize = 16 << 20

var (
	msgTooLarge = lang.Text{
		En: "the source is larger than the limit of %d MB",
		Es: "el código fuente supera el límite de %d MB",
	}
	msgOutside = lang.Text{
		En: "it is outside the game's folder; to allow that, add its folder with -I",
		Es: "está fuera de la carpeta del juego; para permitirlo, añade su carpeta con -I",
	}
)

// Loader reads the files of one game. A game is untrusted: what it names must lie in its own folder or in one that
// the user added, also after following symbolic links.
type Loader struct {
	folders []string // the -I folders
	home    string   // the main file's folder
	paths   []string
	size    int
}

// NewLoader returns a loader that may also read from the given folders.
func NewLoader(includeFolders ...string) *Loader { return &Loader{folders: includeFolders, home: "."} }

// Paths lists the files that were read or located, the main one first: the inputs that no command may overwrite.
func (l *Loader) Paths() []string { return l.paths }

// Open reads the main file, which the user named.
func (l *Loader) Open(path string) (*File, error) {
	l.home = filepath.Dir(path)
	l.remember(path)
	return l.readPath(path)
}

// Read takes the main file from a stream.
func (l *Loader) Read(name string, r io.Reader) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(MaxSize-l.size)+1))
	if err != nil {
		return nil, disk.CannotRead.With(name, err)
	}
	if l.size += len(data); l.size > MaxSize {
		return nil, disk.CannotRead.With(name, msgTooLarge.With(MaxSize>>20))
	}
	return NewFile(name, data), nil
}

// Include reads a file that another one names. It is found as by [Loader.Locate].
func (l *Loader) Include(from *File, name string) (*File, error) {
	path, err := l.Locate(from, name)
	if err != nil {
		return nil, err
	}
	return l.readPath(path)
}

// Locate returns the path of a file that another one names. It looks beside that file and then in the added folders.
// Letter case does not matter, and a backslash separates folders. If there is no such file the error is
// fs.ErrNotExist.
func (l *Loader) Locate(from *File, name string) (string, error) {
	relative := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	failure := fs.ErrNotExist
	for _, folder := range append([]string{filepath.Dir(from.Name)}, l.folders...) {
		path := relative
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder, relative)
		}
		path = matchCase(path)
		info, err := os.Stat(path)
		switch {
		case err != nil:
			continue
		case !l.allows(path):
			failure = msgOutside.With()
		case !info.Mode().IsRegular():
			failure = disk.ErrNotRegular
		default:
			l.remember(path)
			return path, nil
		}
	}
	return "", disk.CannotRead.With(name, failure)
}

func (l *Loader) remember(path string) {
	if !slices.Contains(l.paths, path) {
		l.paths = append(l.paths, path)
	}
}

func (l *Loader) readPath(path string) (*File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, disk.CannotRead.With(path, err)
	}
	defer file.Close()
	return l.Read(path, file)
}

// allows reports whether an existing file really lies under one of the permitted folders.
func (l *Loader) allows(path string) bool {
	target, err := realPath(path)
	if err != nil {
		return false
	}
	return slices.ContainsFunc(append([]string{l.home}, l.folders...), func(folder string) bool {
		root, err := realPath(folder)
		if err != nil {
			return false
		}
		inside, err := filepath.Rel(root, target)
		return err == nil && filepath.IsLocal(inside)
	})
}

func realPath(path string) (string, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

// matchCase respells a path as the disk has it. It returns the path unchanged where nothing matches.
func matchCase(path string) string {
	folder, name := filepath.Dir(path), filepath.Base(path)
	if _, err := os.Lstat(path); err == nil || folder == path {
		return path
	}
	folder = matchCase(folder)
	entries, _ := os.ReadDir(folder) // a folder that cannot be listed has no match
	for _, entry := range entries {
		if strings.EqualFold(norm.NFC.String(entry.Name()), name) {
			return filepath.Join(folder, entry.Name())
		}
	}
	return path
}
