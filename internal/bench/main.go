//go:build linux

// Command bench times pag as whole processes, beside its peers and on its own, and prints the tables of
// docs/performance.md. The peers are not part of this project: give their paths, and the rows that lack one are left
// out. It reads /proc, and so needs Linux.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

// bench is the programs to time, and where they work.
type bench struct {
	pag, txtpaws, spg, glulxa, glulxe, git, adv string
	// games is the folder of real games, and work a folder for all that is written.
	games, work string
	runs        int
}

func main() {
	log.SetFlags(0)
	b := &bench{games: absolute(filepath.Join("..", "shared", "games"))}
	for name, path := range map[string]*string{
		"pag": &b.pag, "txtpaws": &b.txtpaws, "spg": &b.spg, "glulxa": &b.glulxa, "glulxe": &b.glulxe, "git": &b.git,
		"adv": &b.adv, "games": &b.games,
	} {
		flag.Func(name, "the `path` of "+name, func(value string) error {
			*path = absolute(value)
			_, err := os.Stat(*path)
			return err
		})
	}
	flag.IntVar(&b.runs, "runs", 9, "how many times to run each thing")
	only := flag.String("only", "", "print only one `table`: peers or commands")
	flag.Parse()

	b.work = must(os.MkdirTemp("", "pag-bench"))
	defer os.RemoveAll(b.work)
	if b.pag == "" {
		b.pag = filepath.Join(b.work, "pag")
		build := exec.Command("go", "build", "-o", b.pag, "pag")
		build.Stderr = os.Stderr
		check(build.Run())
	}
	if *only != "commands" {
		b.comparePeers()
		fmt.Println()
	}
	if *only != "peers" {
		b.timeCommands()
	}
}

// check ends the benchmark at any failure: a figure from a run that went wrong would be worse than none.
func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func absolute(path string) string { return must(filepath.Abs(path)) }

// write makes a file in the work folder, and returns its path.
func (b *bench) write(name string, data []byte) string {
	path := filepath.Join(b.work, name)
	check(os.WriteFile(path, data, 0o644))
	return path
}

func (b *bench) readGame(name string) []byte { return must(os.ReadFile(filepath.Join(b.games, name))) }
