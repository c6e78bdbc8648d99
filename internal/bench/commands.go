//go:build linux

package main

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/creack/pty"
)

// subject is a game in the work folder, and a script of scriptLength commands for it.
type subject struct {
	heading, game string
	script        []byte
}

const scriptLength = 1000

func (b *bench) subjects() []subject {
	// The games are copied, with the files that they link to, because some commands write beside them.
	copies := filepath.Join(b.work, "games")
	check(os.CopyFS(copies, os.DirFS(b.games)))
	realGame := func(game, script string) subject {
		lines := bytes.SplitAfter(b.readGame(script), []byte("\n"))
		return subject{filepath.Base(game), filepath.Join(copies, game), bytes.Join(lines[:scriptLength], nil)}
	}
	generated := func(name string, generate func(rules int) (string, string), rules int) subject {
		source, script := generate(rules)
		return subject{name, b.write(name, []byte(source)), []byte(script)}
	}
	// At this many rules, a generated source is about the size of rudolphine's.
	const rules = 2400
	return []subject{
		generated("tiny.adv", generateAdvgen, 8),
		realGame("paw/TEWK.SCE", "paw/tewk.bench"),
		realGame("advgen/Pirate.adv", "advgen/Pirate.bench"),
		realGame("paw/hibernated1.sce", "paw/hibernated1.bench"),
		realGame("superglus/rudolphine.TXP", "superglus/rudolphine.bench"),
		generated("1x.txp", generateTxtPAWS, rules),
		generated("10x.txp", generateTxtPAWS, 10*rules),
		generated("1x.adv", generateAdvgen, rules),
		generated("10x.adv", generateAdvgen, 10*rules),
	}
}

func (b *bench) timeCommands() {
	subjects := b.subjects()
	headings, sizes := []string{"Milliseconds"}, []string{"Source, in KB"}
	for _, s := range subjects {
		headings, sizes = append(headings, s.heading), append(sizes, grouped((size(s.game)+999)/1000))
	}
	printHeading(headings...)
	printRow(sizes...)
	simple := func(args ...string) func(subject) job {
		return func(s subject) job { return b.process("", append(append([]string{b.pag}, args...), s.game)...) }
	}
	for _, row := range []struct {
		name string
		job  func(subject) job
	}{
		{"`run`, piped, to the first prompt", simple("run")},
		{"`run`, piped, 1,000 commands", func(s subject) job { return b.piped(s) }},
		{"`run` at a terminal, to the first text", b.atTerminal},
		{"`run --watch`, a reload after 1,000 commands", b.reload},
		{"`check`", simple("check")},
		{"`test`, 1,000 commands", b.test},
		{"`map`", simple("map")},
		{"`export --ulx`", simple("export", "--ulx")},
		{"`export --blorb`", simple("export", "--blorb")},
		{"`export --ula`", simple("export", "--ula")},
		{"`serve`, to the page", b.serve},
		{"`solve --time 1s`", b.solve},
	} {
		cells := []string{row.name}
		for _, s := range subjects {
			cells = append(cells, milliseconds(b.medians(row.job(s))[0]))
		}
		printRow(cells...)
	}
}

func (b *bench) piped(s subject, flags ...string) job {
	return b.process(b.write("script", s.script), append([]string{b.pag, "run", "--seed", "1", s.game}, flags...)...)
}

func (b *bench) test(s subject) job {
	recording := s.game + ".rec"
	b.piped(s, "--record", recording)()
	return b.process("", b.pag, "test", s.game, recording)
}

func (b *bench) atTerminal(s subject) job {
	return func() time.Duration {
		command := b.command(b.pag, "run", s.game)
		command.Env = append(command.Env, "XDG_STATE_HOME="+must(os.MkdirTemp(b.work, "state")))
		start := time.Now()
		terminal := must(pty.StartWithSize(command, &pty.Winsize{Rows: 50, Cols: 80}))
		defer terminal.Close()
		defer stop(command)
		await(terminal, " ")
		return time.Since(start)
	}
}

// reload times a save of the source, from the write until the game has caught up and obeys a command.
func (b *bench) reload(s subject) job {
	return func() time.Duration {
		c := b.converse(b.pag, "run", "--watch", "--seed", "1", s.game)
		defer stop(c.Cmd)
		c.play(s.script)
		edited := append([]byte{'\n'}, must(os.ReadFile(s.game))...)
		start := time.Now()
		check(os.WriteFile(s.game, edited, 0o644))
		await(c.out, "Reloaded")
		c.play(nil)
		return time.Since(start)
	}
}

func (b *bench) serve(s subject) job {
	return func() time.Duration {
		start := time.Now()
		c := b.converse(b.pag, "serve", s.game)
		defer stop(c.Cmd)
		_, address, _ := strings.Cut(await(c.out, "http://"), "http://")
		response := must(http.Get("http://" + strings.Fields(address)[0]))
		defer response.Body.Close()
		if must(io.Copy(io.Discard, response.Body)); response.StatusCode != http.StatusOK {
			check(errors.New(response.Status))
		}
		return time.Since(start)
	}
}

// solve shows that a search keeps to its budget, if it has not ended sooner. Any verdict will do.
func (b *bench) solve(s subject) job {
	return func() time.Duration {
		const lastFailure = 2 // higher statuses are verdicts
		start := time.Now()
		err := b.command(b.pag, "solve", "--time", "1s", s.game).Run()
		if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() <= lastFailure {
			check(err)
		}
		return time.Since(start)
	}
}
