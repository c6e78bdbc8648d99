//go:build linux

package main

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// job is something to time. It returns how long the part that counts took.
type job func() time.Duration

// medians runs the jobs turn about, so that the machine's moods fall on all alike, and returns the median of each.
func (b *bench) medians(jobs ...job) []time.Duration {
	times := make([][]time.Duration, len(jobs))
	for range b.runs {
		for i, run := range jobs {
			times[i] = append(times[i], run())
		}
	}
	medians := make([]time.Duration, len(jobs))
	for i := range times {
		slices.Sort(times[i])
		medians[i] = times[i][b.runs/2]
	}
	return medians
}

func (b *bench) command(args ...string) *exec.Cmd {
	command := exec.Command(args[0], args[1:]...)
	command.Dir = b.work
	command.Env = append(os.Environ(), "LC_ALL=C.UTF-8", "TERM=xterm", "SPGLIBPATH="+filepath.Dir(b.spg))
	return command
}

// process is the job of running a program to its end, with its output discarded. It must succeed, and must read all
// of its script, if it has one.
func (b *bench) process(script string, args ...string) job {
	return func() time.Duration {
		command := b.command(args...)
		var input *os.File
		if script != "" {
			input = must(os.Open(script))
			defer input.Close()
			command.Stdin = input
		}
		start := time.Now()
		err := command.Run()
		took := time.Since(start)
		if err != nil {
			log.Fatalf("%v: %v", args, err)
		}
		if input != nil && must(input.Seek(0, io.SeekCurrent)) < size(script) {
			log.Fatalf("%v stopped before the end of %s", args, script)
		}
		return took
	}
}

// chain is the job of doing some others, one after another.
func chain(jobs ...job) job {
	return func() (total time.Duration) {
		for _, run := range jobs {
			total += run()
		}
		return total
	}
}

func size(path string) int64 { return must(os.Stat(path)).Size() }

// await reads until some text has gone by, and returns all that it read.
func await(from io.Reader, text string) string {
	var seen []byte
	buffer := make([]byte, 1<<16)
	for searched := 0; !bytes.Contains(seen[searched:], []byte(text)); {
		searched = max(len(seen)-len(text), 0)
		count, err := from.Read(buffer)
		if seen = append(seen, buffer[:count]...); err != nil {
			log.Fatalf("waiting for %q: %v, after %q", text, err, seen[searched:])
		}
	}
	return string(seen)
}

// conversation is a program that is still running, with pipes to it and from it.
type conversation struct {
	*exec.Cmd
	in  io.Writer
	out io.Reader
}

func (b *bench) converse(args ...string) conversation {
	command := b.command(args...)
	c := conversation{command, must(command.StdinPipe()), must(command.StdoutPipe())}
	command.Stderr = command.Stdout
	check(command.Start())
	return c
}

// play types a script, and waits until pag has got through it.
func (c conversation) play(script []byte) {
	go func() { must(c.in.Write(append(slices.Clip(script), "/help\n"...))) }()
	await(c.out, "/quit")
}

// peakMemory returns the most that the program has had resident, in megabytes.
func (c conversation) peakMemory() float64 {
	_, rest, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", c.Process.Pid)))), "VmHWM:")
	var kilobytes float64
	must(fmt.Sscan(rest, &kilobytes))
	return kilobytes / 1024
}

func stop(command *exec.Cmd) {
	check(command.Process.Kill())
	_ = command.Wait() // it reports the kill
}

func milliseconds(d time.Duration) string {
	if d < 100*time.Millisecond {
		return fmt.Sprintf("%.1f", d.Seconds()*1000)
	}
	return grouped(d.Milliseconds())
}

// grouped writes a number with commas between its thousands.
func grouped(n int64) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

func printRow(cells ...string) { fmt.Println("|", strings.Join(cells, " | "), "|") }

func printHeading(cells ...string) {
	printRow(cells...)
	fmt.Println("|---" + strings.Repeat("|--:", len(cells)-1) + "|")
}
