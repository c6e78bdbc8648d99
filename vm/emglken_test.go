package vm_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pag/internal/testenv"
)

// This file drives emglken, which is Glulxe and Git compiled to WebAssembly, through the RemGlk protocol.

// terp is a story running in an interpreter.
type terp struct {
	t      *testing.T
	events io.Writer
	output *json.Decoder
	errors *strings.Builder
	// folder holds the story, and the files that it writes.
	folder string

	// update is the latest, and input the request that still stands after it.
	update
	input request
}

// update is what the interpreter sends when it waits, or ends.
type update struct {
	Type, Message string
	Gen           int
	Disable       bool
	Windows       []struct {
		Styles map[string]struct {
			Color     string
			FontStyle string `json:"font-style"`
		}
	}
	Content      []content
	Input        *[]request
	SpecialInput *struct{ FileMode string }
	// Timer is absent if it has not changed, and 0 if it has stopped.
	Timer     json.RawMessage
	SChannels []struct{ Ops []soundOp }
}

// content is what is new in one window.
type content struct {
	Text []struct {
		Append  bool
		Content []span
	}
	Draw []drawing
}

type request struct {
	ID, Gen       int
	Type, Initial string
}

// span is some text in one style, or a picture in the text.
type span struct{ Style, Text, Special, Alignment string }

type drawing struct {
	Special, Color      string
	Image               int
	X, Y, Width, Height float64
}

type soundOp struct {
	Op      string
	Repeats int64
	Vol     float64
}

func (s soundOp) String() string {
	switch {
	case s.Op == "play" && int32(s.Repeats) == -1:
		return "play for ever"
	case s.Op == "play":
		return fmt.Sprintf("play %d times", s.Repeats)
	case s.Op == "volume":
		return fmt.Sprint("volume ", s.Vol)
	}
	return s.Op
}

// event is what the interpreter is sent.
type event struct {
	Type     string         `json:"type"`
	Gen      int            `json:"gen"`
	Window   int            `json:"window,omitempty"`
	Value    any            `json:"value"` // a line, a key, a file or nil
	Response string         `json:"response,omitempty"`
	Partial  map[int]string `json:"partial,omitempty"`
	Metrics  map[string]int `json:"metrics,omitempty"`
	Support  []string       `json:"support"`
	Sound    int            `json:"snd,omitempty"`
	Notify   int64          `json:"notify,omitempty"`
}

// setup says how a story is run. The zero value is a text-only Glulxe with no timer.
type setup struct {
	git     bool
	support []string
	// folder, if set, is where the story's files are.
	folder string
}

// start runs a story, or a Blorb, until it first waits.
func start(t *testing.T, story []byte, how setup) *terp {
	t.Helper()
	emglken, node := testenv.Program(t, "emglken"), testenv.Program(t, "node")
	p := &terp{t: t, folder: how.folder, errors: &strings.Builder{}}
	if p.folder == "" {
		p.folder = t.TempDir()
	}
	path := testenv.WriteFile(t, filepath.Join(p.folder, "story.ulx"), string(story))
	machine := "glulxe.js"
	if how.git {
		machine = "git.js"
	}
	// The command is a link to a file in the package's bin folder.
	machine = filepath.Join(must(filepath.EvalSymlinks(emglken)), "..", "..", "build", machine)
	driver := filepath.Join(testenv.Root(t), "vm", "testdata", "remglk.mjs")
	ctx, stop := context.WithTimeout(t.Context(), 2*time.Minute)
	// Optimising the interpreter would take longer than most stories run.
	command := exec.CommandContext(ctx, node, "--no-wasm-tier-up", "--no-wasm-dynamic-tiering", driver, machine, path)
	command.Dir, command.Stderr = p.folder, p.errors
	p.events = must(command.StdinPipe())
	p.output = json.NewDecoder(must(command.StdoutPipe()))
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		stop()
		_ = command.Wait() // it has just been killed
	})
	metrics := map[string]int{"width": 800, "height": 600}
	p.send(event{Type: "init", Metrics: metrics, Support: append([]string{}, how.support...)})
	return p
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// send gives the interpreter an event, and returns the text that follows.
func (p *terp) send(e event) string {
	p.t.Helper()
	e.Gen, p.update = p.Gen, update{}
	err := json.NewEncoder(p.events).Encode(e)
	if err == nil {
		err = p.output.Decode(&p.update)
	}
	if err != nil || p.Type != "update" {
		rest, _ := io.ReadAll(io.LimitReader(p.output.Buffered(), 1000))
		p.t.Fatalf("the interpreter failed after a %s event: %v %s %s %s", e.Type, err, p.Message, rest, p.errors)
	}
	if e.Type == "line" || e.Type == "char" || p.Input != nil {
		p.input = request{}
	}
	if p.Input != nil && len(*p.Input) > 0 {
		p.input = (*p.Input)[0]
	}
	return p.text()
}

// waitsFor says what the story wants: "line", "char" or "file"; or "nothing" once it is over.
func (p *terp) waitsFor() string {
	switch {
	case p.Disable:
		return "nothing"
	case p.SpecialInput != nil:
		return "file"
	}
	return p.input.Type
}

func (p *terp) spans() (spans []span) {
	for _, window := range p.Content {
		for _, paragraph := range window.Text {
			if !paragraph.Append {
				spans = append(spans, span{Text: "\n"})
			}
			spans = append(spans, paragraph.Content...)
		}
	}
	return spans
}

// text returns the text of the latest update. The echo of a line is part of it.
func (p *terp) text() string {
	var text strings.Builder
	for _, span := range p.spans() {
		text.WriteString(span.Text)
	}
	return text.String()
}

// answer meets the request that stands with a line, a key or a file's name. No name cancels.
func (p *terp) answer(kind, value string) string {
	p.t.Helper()
	if p.waitsFor() != kind {
		p.t.Fatalf("the story waits for %q, not %q, after %q", p.waitsFor(), kind, p.text())
	}
	e := event{Type: kind, Window: p.input.ID, Value: value}
	if kind == "file" {
		e = event{Type: "specialresponse", Response: "fileref_prompt"}
		if value != "" {
			e.Value = map[string]string{"filename": value}
		}
	}
	return p.send(e)
}

func (p *terp) line(line string) string { p.t.Helper(); return p.answer("line", line) }

// tick sends a timer event while some of a line has been typed.
func (p *terp) tick(typed string) string {
	p.t.Helper()
	return p.send(event{Type: "timer", Partial: map[int]string{p.input.ID: typed}})
}

// saveFile is where emglken keeps the saved game of a name.
func saveFile(folder, name string) string { return filepath.Join(folder, name+".glksave") }
