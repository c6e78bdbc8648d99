// Package autosave keeps the game of a player at a terminal, so that no way of leaving loses it.
//
// Each game has a slot in the user's state folder, with two ordinary saved games. One is the latest position: a
// [Keeper] wraps the console, rewrites it before each wait, and removes it when the story ends. The other is the last
// game that the player chose not to resume, in case that was a slip, or that was being played in another window.
package autosave

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"pag/engine/ir"
	"pag/internal/disk"
	"pag/internal/save"
)

// slot is a game's two files.
type slot struct {
	latest, setAside string
	// known is what this pag last found in the latest, or put there.
	known []byte
}

// keep replaces the latest position, or removes it if there is none. One that another pag has written meanwhile, in
// another window, is set aside.
func (s *slot) keep(position []byte) error {
	found, err := save.Disk{}.ReadSave(s.latest)
	switch isOthers := err == nil && !bytes.Equal(found, s.known); {
	case isOthers && position == nil: // the other story has not ended
		return nil
	case isOthers:
		if err := store(s.setAside, found); err != nil {
			return err
		}
	}
	if err = store(s.latest, position); err == nil {
		s.known = position
	}
	return err
}

// slotFor names a game's files after its own file, wherever that is reached from, and its identity. So a corrected game
// keeps its slot, and another game that takes its place does not.
func slotFor(game *ir.Game) (slot, error) {
	folder, err := stateFolder()
	if err != nil {
		return slot{}, err
	}
	path, err := filepath.Abs(game.File.Name)
	if err != nil {
		return slot{}, err
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	digest := sha256.Sum256(fmt.Appendf(nil, "%08x%s", game.Identity(), path))
	stem := filepath.Join(folder, "pag", fmt.Sprintf("%.32s-%x", filepath.Base(path), digest[:8]))
	return slot{latest: stem + ".sav", setAside: stem + ".earlier.sav"}, nil
}

// stateFolder returns where programs keep what the user would miss, but never opens.
func stateFolder() (string, error) {
	if folder := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(folder) { // its specification ignores a relative one
		return folder, nil
	}
	switch runtime.GOOS {
	case "darwin":
		return os.UserConfigDir() // ~/Library/Application Support
	case "windows":
		return os.UserCacheDir() // %LocalAppData%
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state"), err
}

// store replaces a file at a stroke, for its owner's eyes only. With no data, it removes the file.
func store(path string, data []byte) error {
	if data == nil {
		if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return disk.Replace(path, data, 0o600)
}
