package syntax

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"pag/engine/ir"
	"pag/internal/source"
	"pag/sce/txp"
)

// mediaFolderSuffix replaces the extension of the main file, to give the folder of its numbered media.
const mediaFolderSuffix = ".media"

// mediaSlot is a picture's or a sound's number.
type mediaSlot struct {
	kind   txp.Kind
	number int32
}

// mediaFile is a file that the game names.
type mediaFile struct {
	name string
	pos  source.Pos
}

// findMedia fills in the game's pictures and sounds: those that txtPAWS names, and then those of the media folder.
func (r *reader) findMedia() {
	files := r.namedMedia()
	for slot, file := range r.numberedMedia() {
		if _, named := files[slot]; !named {
			files[slot] = file
		}
	}
	presentation := &r.game.Presentation
	byNumber := func(a, b mediaSlot) int { return cmp.Or(cmp.Compare(a.number, b.number), cmp.Compare(a.kind, b.kind)) }
	for i, slot := range slices.SortedFunc(maps.Keys(files), byNumber) {
		file := files[slot]
		if i == MaxMedia {
			r.exceed(file.pos, msgTooManyMedia, MaxMedia)
			return
		}
		path, ok := r.locate(file, slot.kind)
		switch resource := (ir.Resource{Number: slot.number, Path: path, Pos: file.pos}); {
		case !ok:
		case slot.kind == txp.Picture:
			presentation.Pictures = append(presentation.Pictures, resource)
		default:
			presentation.Sounds = append(presentation.Sounds, resource)
		}
	}
}

// locate returns the path of a picture or a sound, or warns that the game must do without it.
func (r *reader) locate(file mediaFile, kind txp.Kind) (string, bool) {
	if actual, known := txp.MediaKind(file.name); !known || actual != kind {
		expected := aPictureFile
		if kind == txp.Sound {
			expected = aSoundFile
		}
		r.diags.Warn(file.pos, msgWrongExtension, file.name, expected)
		return "", false
	}
	path, err := r.loader.Locate(file.pos.File, file.name)
	if err != nil && file.pos.File != r.game.File {
		path, err = r.loader.Locate(r.game.File, file.name)
	}
	if err != nil {
		r.diags.Warn(file.pos, msgMediaSkipped, err)
	}
	return path, err == nil
}

func (r *reader) namedMedia() map[mediaSlot]mediaFile {
	files := map[mediaSlot]mediaFile{}
	for _, name := range r.source.Names {
		if name.Kind != txp.Picture && name.Kind != txp.Sound {
			continue
		}
		slot := mediaSlot{name.Kind, name.Value}
		if earlier, taken := files[slot]; taken {
			r.diags.Error(name.Pos, msgMediaNumberTaken, name.Spelling, earlier.name, earlier.pos)
		} else {
			files[slot] = mediaFile{name.Spelling, name.Pos}
		}
	}
	return files
}

// numberedMedia lists the files of the media folder whose names start with a number.
func (r *reader) numberedMedia() map[mediaSlot]mediaFile {
	main := r.game.File
	folder := strings.TrimSuffix(main.Name, filepath.Ext(main.Name)) + mediaFolderSuffix
	entries, _ := os.ReadDir(folder) // most games have none
	files := map[mediaSlot]mediaFile{}
	for _, entry := range entries {
		kind, known := txp.MediaKind(entry.Name())
		number, err := strconv.ParseInt(txp.LeadingDigits(entry.Name()), 10, 32)
		if !known || err != nil {
			continue
		}
		slot := mediaSlot{kind, int32(number)}
		file := mediaFile{filepath.Join(filepath.Base(folder), entry.Name()), source.Pos{File: main}}
		if earlier, taken := files[slot]; taken {
			r.diags.Warn(file.pos, msgMediaFileIgnored, file.name, earlier.name)
		} else {
			files[slot] = file
		}
	}
	return files
}
