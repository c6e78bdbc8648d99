// Package testenv finds what tests need from outside the repository. When something is absent the test is skipped,
// with a message; under CI=true it fails instead, so that CI never passes by testing less.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Root returns the top folder of the repository.
func Root(t testing.TB) string {
	t.Helper()
	folder := startFolder
	for {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
		if filepath.Dir(folder) == folder {
			t.Fatalf("no go.mod above %s", startFolder)
		}
		folder = filepath.Dir(folder)
	}
}

// startFolder is the tested package's folder, noted before any test can leave it.
var startFolder, _ = os.Getwd()

// Missing ends a test that lacks something it needs.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is missing, and CI requires it", what)
	}
	t.Skipf("skipped: %s is missing", what)
}

// Shared returns a path under ../shared, the folder of conformance cases and real games beside the repository.
func Shared(t testing.TB, elements ...string) string {
	t.Helper()
	path := filepath.Join(filepath.Dir(Root(t)), "shared", filepath.Join(elements...))
	if _, err := os.Stat(path); err != nil {
		Missing(t, filepath.Join("..", "shared", filepath.Join(elements...)))
	}
	return path
}

// Program returns the path of the first of the named programs that is on the PATH.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, "the program "+names[0])
	return ""
}
