package web

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/atlas"
	"pag/internal/lang"
)

// edition is one version of a game, with all that is served of it. It never changes.
type edition struct {
	program *engine.Program
	// number counts the reloads. It is part of each address, so that a page fetches a picture that has been redrawn.
	number           int
	panel            json.RawMessage
	pictures, sounds library
	drawMap          func() []byte
}

// gamePanel is what a page needs to know of the game as a whole.
type gamePanel struct {
	Title   string `json:"title"`
	Dialect string `json:"dialect"`
	Edition int    `json:"edition"`
	// Styles is null for a game that has Glk's.
	Styles   *[ir.NumStyles]ir.Style `json:"styles"`
	More     string                  `json:"more"`
	HasSound bool                    `json:"hasSound"`
}

func newEdition(program *engine.Program, number int, language lang.Language) *edition {
	game := program.Game
	name, wishes := filepath.Base(game.File.Name), game.Presentation
	return &edition{
		program: program, number: number, pictures: newLibrary(wishes.Pictures), sounds: newLibrary(wishes.Sounds),
		drawMap: sync.OnceValue(func() []byte { return atlas.New(game, language).SVG() }),
		panel: encode(gamePanel{
			Title: strings.TrimSuffix(name, filepath.Ext(name)), Dialect: game.Dialect, Edition: number,
			Styles: wishes.Styles, More: strings.TrimSpace(wishes.More), HasSound: len(wishes.Sounds) > 0,
		}),
	}
}

// pictureURL returns the address of a picture, or "" if there is no such picture. soundURL is alike.
func (e *edition) pictureURL(number int32) string { return e.url("pictures", e.pictures, number) }

func (e *edition) soundURL(number int32) string { return e.url("sounds", e.sounds, number) }

func (e *edition) url(folder string, media library, number int32) string {
	if _, ok := media[number]; !ok {
		return ""
	}
	return fmt.Sprintf("/%s/%d?edition=%d", folder, number, e.number)
}

// library has a game's pictures, or its sounds, by number.
type library map[int32]medium

// medium is a file that the loader found the game may read.
type medium struct {
	// path has no symbolic link in it.
	path, contentType string
}

func newLibrary(resources []ir.Resource) library {
	media := library{}
	for _, resource := range resources {
		if path, err := filepath.EvalSymlinks(resource.Path); err == nil {
			media[resource.Number] = medium{path, contentType(resource.Path)}
		}
	}
	return media
}

// open opens the file, unless something else has taken its place since the loader checked it.
func (m medium) open() (*os.File, fs.FileInfo, error) {
	info, err := os.Stat(m.path)
	if err != nil {
		return nil, nil, err
	}
	if path, _ := filepath.EvalSymlinks(m.path); path != m.path || !info.Mode().IsRegular() {
		return nil, nil, fs.ErrPermission
	}
	file, err := os.Open(m.path)
	return file, info, err
}

// contentType returns the type of a file by its extension. The system's own table is no use: it differs from one
// computer to the next, and may call a script plain text.
func contentType(name string) string {
	switch extension := strings.ToLower(filepath.Ext(name)); extension {
	case ".html", ".css":
		return "text/" + extension[1:] + "; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".png", ".gif":
		return "image/" + extension[1:]
	case ".jpg", ".jpeg":
		return "image/jpeg"
	case ".svg":
		return "image/svg+xml"
	case ".ogg", ".ogm":
		return "audio/ogg"
	case ".mp3":
		return "audio/mpeg"
	case ".aif", ".aiff":
		return "audio/aiff"
	default:
		return "application/octet-stream"
	}
}
