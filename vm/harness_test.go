package vm_test

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"hash/fnv"
	"io"
	"io/fs"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/load"
	"pag/internal/session"
	"pag/internal/testenv"
	"pag/vm"
	"pag/vm/glue"
)

// This file plays a game on the engine, logs what it shows and asks, and holds its export to that log.

// exchange is some text, the request that followed it, and the answer.
type exchange struct {
	shown    string
	waitsFor string // as [terp.waitsFor] gives it
	answer   string
}

// recorder is plain mode with a log. The log has what an interpreter would send: no echo of a file's name, and nothing
// that a clear wipes before the next request.
type recorder struct {
	*session.Plain
	shown *bytes.Buffer
	lines []string // still to be read, exactly as they were typed
	log   []exchange
}

func (r *recorder) takeShown() string {
	_ = r.Flush() // a buffer cannot fail
	defer r.shown.Reset()
	return r.shown.String()
}

func (r *recorder) Notify(e engine.Event) {
	r.Plain.Notify(e)
	if e.Kind == ir.EventClear {
		r.takeShown()
	}
}

var requestKinds = map[session.Want]string{
	session.Command: "line", session.Reply: "line", session.FileName: "file", session.AnyKey: "char",
	session.Key: "char", session.Epilogue: "nothing", session.Farewell: "nothing",
}

func (r *recorder) Read(wait session.Wait) (session.Input, error) {
	e := exchange{shown: r.takeShown(), waitsFor: requestKinds[wait.For], answer: "return"}
	in, err := r.Plain.Read(wait)
	if err == nil && in.Kind == session.Typed {
		e.answer, r.lines = r.lines[0], r.lines[1:]
		switch wait.For {
		case session.FileName:
			in.Text = bytes.TrimLeft(in.Text, " /") // an interpreter's own dialogue takes no slash command
			e.answer = fileName(string(in.Text))
			r.takeShown()
		case session.Key:
			e.answer = cmp.Or(string(bytes.Runes(in.Text)[:min(len(in.Text), 1)]), "return")
		default:
		}
	}
	r.log = append(r.log, e)
	return in, err
}

// fileName turns what the player typed into a name that any interpreter takes.
func fileName(typed string) string {
	if typed = strings.TrimSpace(typed); typed == "" {
		return ""
	}
	hash := fnv.New64()
	hash.Write([]byte(typed))
	return hex.EncodeToString(hash.Sum(nil))
}

// files are saved games by name. They take every name, as choosing one is the interpreter's business in an export.
type files map[string][]byte

func (f files) ReadSave(name string) ([]byte, error) {
	if data, ok := f[name]; ok {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

func (f files) WriteSave(name string, data []byte) error { f[name] = data; return nil }

func (files) Create(string) (io.WriteCloser, error) { return discard{io.Discard}, nil }

type discard struct{ io.Writer }

func (discard) Close() error { return nil }

// trial is one play of a game, on either back end.
type trial struct {
	game    *ir.Game
	options engine.Options
	input   string
	// saves are the files that exist at the start. Playing on the engine adds to them.
	saves files
	setup
}

// record plays on the engine. If that fails, the log ends at the last request.
func (c trial) record() ([]exchange, error) {
	r := &recorder{shown: &bytes.Buffer{}, lines: strings.Split(strings.ReplaceAll(c.input, "\r\n", "\n"), "\n")}
	r.Plain = session.NewPlain(strings.NewReader(c.input), r.shown, io.Discard)
	program := engine.Compile(c.game)
	if c.options.Trace != nil {
		program = engine.CompileTraced(c.game)
	}
	err := session.New(program, r, session.Options{Engine: c.options, Files: c.saves}).Play()
	return r.log, err
}

func (c trial) exportOptions() vm.Options {
	return vm.Options{Options: glue.Options{
		Seed: c.options.Seed, Seeded: true, Dice: c.options.Dice, Name: cmp.Or(c.options.Name, engine.DefaultName),
	}}
}

// start runs the export, beside the saves that exist so far.
func (c trial) start(t *testing.T) *terp {
	t.Helper()
	c.folder = t.TempDir()
	for name, data := range c.saves {
		testenv.WriteFile(t, saveFile(c.folder, fileName(name)), string(data))
	}
	return start(t, vm.Story(c.game, c.exportOptions()), c.setup)
}

// compare plays on both back ends. They must show the same text, make the same requests, and save the same bytes. It
// returns all that was shown.
func (c trial) compare(t *testing.T) string {
	t.Helper()
	if c.saves == nil {
		c.saves = files{}
	}
	p := c.start(t)
	log, err := c.record()
	if err != nil {
		t.Fatalf("the engine failed: %v", err)
	}
	shown := p.follow(log)
	for name, data := range c.saves {
		if got := testenv.ReadFile(t, saveFile(p.folder, fileName(name))); got != string(data) {
			t.Errorf("the save %q differs:\nengine %x\nexport %x", name, data, got)
		}
	}
	return shown
}

// follow answers each request from a log, and fails if the story departs from it. It returns all that was shown.
func (p *terp) follow(log []exchange) string {
	p.t.Helper()
	var all strings.Builder
	for i, want := range log {
		if squeeze(p.text()) != squeeze(want.shown) || p.waitsFor() != want.waitsFor {
			p.t.Fatalf("request %d differs, after %q:\nengine: %q, wanting %s\nexport: %q, wanting %s",
				i+1, log[max(i-1, 0)].answer, want.shown, want.waitsFor, p.text(), p.waitsFor())
		}
		all.WriteString(p.text())
		if i+1 < len(log) {
			p.answer(want.waitsFor, want.answer)
		}
	}
	return all.String()
}

// squeeze drops white space, and composes the accents of an echo as the engine does.
func squeeze(text string) string { return norm.NFC.String(strings.Join(strings.Fields(text), "")) }

func loaded(t testing.TB, result *load.Result) *ir.Game {
	t.Helper()
	if err := result.Err(); err != nil {
		t.Fatal(err)
	}
	return result.Game
}

// wantText fails unless a text holds each of some others, in order.
func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("no %q where it should be in:\n%s", part, text)
		}
	}
}
