package record

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"pag/engine"
	"pag/internal/save"
	"pag/internal/session"
)

// notedFiles are the player's files while a recording is made. Wherever they behave otherwise than a replay's would,
// which knows only the earlier steps, a directive says so.
type notedFiles struct {
	session.Files
	// known is what a replay will have at this point.
	known save.Memory
	out   io.Writer
}

func (f *notedFiles) ReadSave(name string) ([]byte, error) {
	data, err := f.Files.ReadSave(name)
	old, isKnown := f.known[name]
	switch {
	case err == nil || errors.Is(err, engine.ErrNotSave):
		file := outsideFile{name: name}
		// Any other file that the player names is none of the recording's business.
		if _, err := engine.DecodeSave(data); err == nil {
			file.data = data
		}
		if !isKnown || !bytes.Equal(old, file.data) {
			f.known[name] = file.data
			fmt.Fprintln(f.out, file)
		}
	case isKnown:
		f.noteRefusal(name, err)
	}
	return data, err
}

func (f *notedFiles) WriteSave(name string, data []byte) error {
	err := f.Files.WriteSave(name, data)
	if f.noteRefusal(name, err); err == nil {
		f.known[name] = data
	}
	return err
}

func (f *notedFiles) Create(name string) (io.WriteCloser, error) {
	file, err := f.Files.Create(name)
	f.noteRefusal(name, err)
	return file, err
}

func (f *notedFiles) noteRefusal(name string, err error) {
	if err != nil && !errors.Is(err, save.ErrBadName) {
		fmt.Fprintln(f.out, outsideFile{name: name, refused: true})
	}
}

// stagedFiles are the files of a replay. They are in memory, and anything can be written unless the step says not.
type stagedFiles struct {
	saves   save.Memory
	refused []string
}

// stage sets the files up for a step.
func (f *stagedFiles) stage(files []outsideFile) {
	f.refused = f.refused[:0]
	for _, file := range files {
		if file.refused {
			f.refused = append(f.refused, file.name)
		} else {
			f.saves[file.name] = file.data
		}
	}
}

func (f *stagedFiles) ReadSave(name string) ([]byte, error) {
	if slices.Contains(f.refused, name) {
		return nil, fs.ErrNotExist
	}
	return f.saves.ReadSave(name)
}

func (f *stagedFiles) WriteSave(name string, data []byte) error {
	if slices.Contains(f.refused, name) {
		return fs.ErrPermission
	}
	delete(f.saves, name)
	return f.saves.WriteSave(name, data)
}

func (f *stagedFiles) Create(name string) (io.WriteCloser, error) {
	if slices.Contains(f.refused, name) {
		return nil, fs.ErrExist
	}
	return save.Memory{}.Create(name)
}
