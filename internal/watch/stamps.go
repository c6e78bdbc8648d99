package watch

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"time"
)

// listing is one look at some files, and at the folders that hold them.
type listing struct{ files, folders stamps }

// stamps has what the system says of each path, or nil for one that is missing.
type stamps map[string]fs.FileInfo

func survey(paths []string) listing {
	l := listing{stamps{}, stamps{}}
	for _, path := range paths {
		l.files.add(path)
		l.folders.add(filepath.Dir(path))
	}
	return l
}

func (s stamps) add(path string) {
	if _, known := s[path]; !known {
		s[path], _ = os.Stat(path) // whatever the cause, the file cannot be read, and loading will say why
	}
}

func (s stamps) same(other stamps) bool { return maps.EqualFunc(s, other, sameVersion) }

func sameVersion(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return a.Size() == b.Size() && a.ModTime().Equal(b.ModTime()) && a.Mode() == b.Mode() && os.SameFile(a, b)
}

// emptiedSince reports whether a file has gone or lost all its contents, as it does half-way through a save.
func (s stamps) emptiedSince(earlier stamps) bool {
	for path, info := range s {
		if (info == nil || info.Size() == 0) && !sameVersion(info, earlier[path]) {
			return true
		}
	}
	return false
}

// movedSince reports whether a file has changed since an earlier look. One which that look left out is judged by
// whether it was written between then and now.
func (s stamps) movedSince(earlier stamps, then time.Time) bool {
	for path, info := range s {
		old, known := earlier[path]
		if known && !sameVersion(info, old) {
			return true
		}
		if !known && info != nil && info.ModTime().After(then) && info.ModTime().Before(time.Now()) {
			return true
		}
	}
	return false
}

// rewindTo takes the earlier stamp of each path that has one.
func (s stamps) rewindTo(earlier stamps) {
	for path := range s {
		if old, known := earlier[path]; known {
			s[path] = old
		}
	}
}
