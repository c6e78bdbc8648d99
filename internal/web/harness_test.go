package web

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"pag/engine/ir"
	"pag/internal/load"
	"pag/internal/testenv"
)

// patience is how long a test waits for something that should happen at once, on a busy computer.
const patience = 20 * time.Second

const gallery = "gallery.sce"

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func writeFile(name string, data []byte) {
	check(os.MkdirAll(filepath.Dir(name), 0o755))
	check(os.WriteFile(name, data, 0o644))
}

// edit replaces a text in the gallery's source.
func edit(t *testing.T, old, replacement string) {
	t.Helper()
	text := string(must(os.ReadFile(gallery)))
	if !strings.Contains(text, old) {
		t.Fatalf("the source has no %q", old)
	}
	writeFile(gallery, []byte(strings.Replace(text, old, replacement, 1)))
}

func pictureOf(width, height int) []byte {
	var data bytes.Buffer
	check(png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))))
	return data.Bytes()
}

// shortSound is a tenth of a second of WAV. A browser goes by the content of a sound, whatever its name.
func shortSound() []byte {
	const rate, samples = 8000, 800
	data := binary.LittleEndian.AppendUint32([]byte("RIFF"), 36+samples)
	data = append(data, "WAVEfmt "...)
	data = must(binary.Append(data, binary.LittleEndian, []uint32{16, 1 | 1<<16, rate, rate, 1 | 8<<16}))
	data = binary.LittleEndian.AppendUint32(append(data, "data"...), samples)
	return append(data, bytes.Repeat([]byte{0x80}, samples)...)
}

// enterGallery makes a working folder with the gallery and its media in it.
func enterGallery(t *testing.T) {
	text := must(os.ReadFile(filepath.Join(testenv.Root(t), "internal", "web", "testdata", gallery)))
	t.Chdir(t.TempDir())
	writeFile(gallery, text)
	writeFile("gallery.media/0.png", pictureOf(80, 40))
	writeFile("gallery.media/1.png", pictureOf(60, 60))
	writeFile("gallery.media/300.png", pictureOf(8, 4))
	writeFile("gallery.media/301.svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`))
	writeFile("gallery.media/1.ogg", shortSound())
	writeFile("gallery.media/300.ogg", shortSound())
}

// site is a server that a test has started.
type site struct {
	*Server
	t   *testing.T
	url string
	// stop is Ctrl-C, and returns what Serve did.
	stop func() error
	line *line
}

// line is a listener whose connections a test can cut.
type line struct {
	net.Listener
	mu    sync.Mutex
	open  []net.Conn
	isCut bool
}

func (l *line) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	l.mu.Lock()
	defer l.mu.Unlock()
	if err == nil {
		if l.open = append(l.open, conn); l.isCut {
			conn.Close()
		}
	}
	return conn, err
}

func (l *line) setCut(isCut bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, conn := range l.open {
		conn.Close()
	}
	l.open, l.isCut = nil, isCut
}

func withDebugger(options *Options) {
	options.Reload = func() *load.Result { return load.File(gallery, load.Options{}) }
}

func serveGallery(t *testing.T, adjustments ...func(*Options)) *site {
	enterGallery(t)
	return serve(t, gallery, adjustments...)
}

// serveBelfry serves a classic game, which rings the bell and prints a heading at each description.
func serveBelfry(t *testing.T) *site {
	var messages strings.Builder
	for n := range 61 {
		fmt.Fprintf(&messages, "/%d\nSM%[1]d\n", n)
	}
	path := filepath.Join(t.TempDir(), "belfry.sce")
	writeFile(path, []byte("/CTL\n_\n/VOC\nLOOK 20 verb\n/STX\n"+messages.String()+
		"/MTX\n/0\nDong.\n/OTX\n/0\nA rope\n/LTX\n/0\nA belfry.\n/CON\n/0\n/OBJ\n/0 0 1 _ _ _ _\n"+
		"/PRO 0\nLOOK _ DESC\n/PRO 1\n_ _ BELL\n CHARSET 3\n MESSAGE 0\n CHARSET 0\n/PRO 2\n"))
	return serve(t, path)
}

func serve(t *testing.T, path string, adjustments ...func(*Options)) *site {
	t.Helper()
	loaded := load.File(path, load.Options{})
	if err := loaded.Err(); err != nil {
		t.Fatal(err)
	}
	var options Options
	options.Session.Engine.Dice = ir.DiceLow
	for _, adjust := range adjustments {
		adjust(&options)
	}
	server, listener := must(New(loaded, options)), &line{Listener: must(Listen(0))}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	var served error
	go func() {
		served = server.Serve(ctx, listener)
		close(done)
	}()
	stop := func() error {
		http.DefaultClient.CloseIdleConnections()
		cancel()
		<-done
		return served
	}
	t.Cleanup(func() {
		if err := stop(); err != nil {
			t.Errorf("Serve: %v", err)
		}
	})
	return &site{server, t, "http://" + listener.Addr().String(), stop, listener}
}

// request returns the response and its body. The headers are names and values in turn.
func (s *site) request(method, path, body string, headers ...string) (*http.Response, string) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	request := must(http.NewRequestWithContext(ctx, method, s.url+path, strings.NewReader(body)))
	request.Header.Set("Content-Type", "application/json")
	for i := 0; i < len(headers); i += 2 {
		if request.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
			request.Host = headers[i+1]
		}
	}
	response := must(http.DefaultClient.Do(request))
	defer response.Body.Close()
	return response, string(must(io.ReadAll(response.Body)))
}

func (s *site) post(a act) {
	s.t.Helper()
	a.Run = s.run
	if response, body := s.request(http.MethodPost, "/input", string(encode(a))); response.StatusCode >= 300 {
		s.t.Fatalf("%+v: %s", a, body)
	}
}

func (s *site) enter(lines ...string) {
	s.t.Helper()
	for _, line := range lines {
		s.post(act{Kind: actLine, Text: line})
	}
}

// viewer keeps what a page would, from the events.
type viewer struct {
	t      *testing.T
	events *bufio.Reader
	close  func()
	last   frame
	// text is the transcript, and seen how much of it has been expected.
	text   string
	seen   int
	turns  []turn
	panels panels
}

func (s *site) open(version int64) *viewer {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	s.t.Cleanup(cancel)
	address := fmt.Sprintf("%s/events?run=%s&version=%d", s.url, s.run, version)
	response := must(http.DefaultClient.Do(must(http.NewRequestWithContext(ctx, http.MethodGet, address, nil))))
	return &viewer{t: s.t, events: bufio.NewReader(response.Body), close: cancel, panels: panels{}}
}

// until reads frames until a condition holds.
func (v *viewer) until(what string, holds func() bool) {
	v.t.Helper()
	for !holds() {
		line, err := v.events.ReadBytes('\n')
		if err != nil {
			v.t.Fatalf("waiting for %s: %v\n%s\n%s", what, err, v.text, encode(v.panels))
		}
		if data, found := bytes.CutPrefix(line, []byte("data: ")); found {
			v.last = frame{}
			check(json.Unmarshal(data, &v.last))
			v.apply(v.last)
		}
	}
}

func (v *viewer) apply(f frame) {
	for _, e := range f.Entries {
		if e.Kind == entryText {
			v.text += e.Text
		} else {
			v.text += fmt.Sprintf("[%s %s]", e.Kind, e.Marker+e.Text+e.Picture)
		}
	}
	for _, t := range f.Turns {
		v.turns = append(v.turns[:t.Number], t)
	}
	for name, panel := range f.Panels {
		v.panels[name] = panel
	}
}

// expect waits for texts to come, in order, after those that were last expected.
func (v *viewer) expect(texts ...string) {
	v.t.Helper()
	for _, text := range texts {
		v.until(text, func() bool { return strings.Contains(v.text[v.seen:], text) })
		v.seen += strings.Index(v.text[v.seen:], text) + len(text)
	}
}

// expectPanel waits until the JSON of a panel has a text in it.
func (v *viewer) expectPanel(name, text string) {
	v.t.Helper()
	v.until(name+" to have "+text, func() bool { return strings.Contains(string(v.panels[name]), text) })
}

func panelOf[T any](v *viewer, name string) (panel T) {
	check(json.Unmarshal(v.panels[name], &panel))
	return panel
}
