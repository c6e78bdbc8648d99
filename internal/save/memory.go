package save

import (
	"io"
	"io/fs"
)

// Memory keeps files by name, for a play that must leave nothing on the disk.
type Memory map[string][]byte

// ReadSave returns what was written under a name.
func (m Memory) ReadSave(name string) ([]byte, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	data, ok := m[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return data, nil
}

// WriteSave makes or replaces a saved game.
func (m Memory) WriteSave(name string, data []byte) error {
	if err := checkName(name); err != nil {
		return err
	}
	if old, ok := m[name]; ok && !isSave(old) {
		return errOccupied
	}
	m[name] = data
	return nil
}

// Create makes a file that does not exist yet.
func (m Memory) Create(name string) (io.WriteCloser, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	if _, ok := m[name]; ok {
		return nil, fs.ErrExist
	}
	m[name] = nil
	return memoryFile{m, name}, nil
}

type memoryFile struct {
	files Memory
	name  string
}

func (f memoryFile) Write(data []byte) (int, error) {
	f.files[f.name] = append(f.files[f.name], data...)
	return len(data), nil
}

func (memoryFile) Close() error { return nil }
