package web

import (
	"io/fs"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"pag/internal/lang"
)

func TestListensOnLoopback(t *testing.T) {
	listener := must(Listen(0))
	defer listener.Close()
	if address := listener.Addr().String(); !strings.HasPrefix(address, "127.0.0.1:") {
		t.Errorf("listening on %s", address)
	}
}

func TestOtherSitesAreRefused(t *testing.T) {
	s := serveGallery(t, withDebugger)
	count := string(encode(act{Run: s.run, Kind: actLine, Text: "count"}))
	for _, header := range [][]string{
		{"Host", "other.example"}, {"Host", "localhost.other.example"}, {"Host", "127.0.0.1.other.example:80"},
		{"Origin", "http://other.example"}, {"Origin", "null"}, {"Origin", "http://127.0.0.1:1"},
		{"Host", "other.example", "Origin", "http://other.example", "Sec-Fetch-Site", "same-origin"},
		{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"},
	} {
		for _, route := range []string{
			"GET /", "GET /events", "GET /saves", "GET /map.svg", "GET /pictures/0", "GET /page/main.js", "POST /input",
		} {
			method, path, _ := strings.Cut(route, " ")
			if response, _ := s.request(method, path, count, header...); response.StatusCode != http.StatusForbidden {
				t.Errorf("%s with %v: %s", route, header, response.Status)
			}
		}
	}
	for _, header := range [][]string{
		{"Origin", s.url, "Sec-Fetch-Site", "same-origin"},
		{"Host", "localhost:8080", "Origin", "http://localhost:8080"},
	} {
		if response, _ := s.request("POST", "/input", count, header...); response.StatusCode != http.StatusNoContent {
			t.Errorf("%v: %s", header, response.Status)
		}
	}
	s.enter("shout")
	v := s.open(0)
	if v.expect("Counted: 2", "loud"); strings.Contains(v.text, "Counted: 3") {
		t.Errorf("a refused command was obeyed:\n%s", v.text)
	}
}

func TestBadInputIsRefused(t *testing.T) {
	s := serveGallery(t)
	body := func(a act) string { a.Run = s.run; return string(encode(a)) }
	good := body(act{Kind: actLine, Text: "count"})
	for _, c := range []struct {
		name, method, body, contentType string
		status                          int
	}{
		{"by GET", "GET", good, "application/json", http.StatusMethodNotAllowed},
		{"from a form", "POST", good, "text/plain", http.StatusUnsupportedMediaType},
		{"not JSON", "POST", "count", "application/json", http.StatusBadRequest},
		{"of no kind", "POST", body(act{Kind: "other"}), "application/json", http.StatusBadRequest},
		{"before the start", "POST", body(act{Kind: actRewind, Number: -1}), "application/json", http.StatusBadRequest},
		{"for another run", "POST", `{"kind":"line","run":"old"}`, "application/json", http.StatusConflict},
		{"huge", "POST", body(act{Kind: actLine, Text: strings.Repeat("x", maxAct)}), "application/json",
			http.StatusRequestEntityTooLarge},
	} {
		response, _ := s.request(c.method, "/input", c.body, "Content-Type", c.contentType)
		if response.StatusCode != c.status {
			t.Errorf("%s: %s, want %d", c.name, response.Status, c.status)
		}
	}
	s.enter(strings.Repeat("𝄞", 1001), "count")
	s.open(0).expect("longer than the limit", "Counted: 1")
}

func TestOnlyTheGamesMediaAreServed(t *testing.T) {
	s := serveGallery(t)
	writeFile("secret.png", []byte("secret"))
	writeFile("gallery.media/5.png", []byte("came after the game was loaded"))
	for path, contentType := range map[string]string{
		"/pictures/0": "image/png", "/pictures/301": "image/svg+xml", "/sounds/300": "audio/ogg",
	} {
		response, _ := s.request("GET", path, "")
		h := response.Header
		if h.Get("Content-Type") != contentType || h.Get("X-Content-Type-Options") != "nosniff" ||
			!strings.Contains(h.Get("Content-Security-Policy"), "sandbox") {
			t.Errorf("%s: %s %v", path, response.Status, h)
		}
	}
	if _, part := s.request("GET", "/sounds/1", "", "Range", "bytes=0-3"); part != "RIFF" {
		t.Errorf("the start of a sound is %q", part)
	}
	missing := []string{
		"/pictures/5", "/sounds/0", "/pictures/0.png", "/pictures/4294967296", "/pictures/..%2fsecret.png", "/secret.png",
		"/gallery.sce", "/gallery.media/0.png", "/page/..%2fweb.go", "/page/", "/page/index.html", "/map.svg",
	}
	check(os.Remove("gallery.media/1.png"))
	if os.Symlink("../secret.png", "gallery.media/1.png") == nil {
		missing = append(missing, "/pictures/1")
	}
	for _, path := range missing {
		if response, _ := s.request("GET", path, ""); response.StatusCode != http.StatusNotFound {
			t.Errorf("%s: %s", path, response.Status)
		}
	}
}

func TestFilesStayInTheWorkingFolder(t *testing.T) {
	s := serveGallery(t)
	v := s.open(0)
	s.enter("count", "/save one", "count", "/load one", "count")
	v.expect("Saved to one.", "Counted: 2", "Loaded one.", "Counted: 2")

	source, saved := must(os.ReadFile(gallery)), must(os.ReadFile("one"))
	writeFile("gallery.media/inner", saved)
	names := []string{"../outer", t.TempDir() + "/outer", "gallery.media/inner", `gallery.media\inner`, "..", ".hidden"}
	if os.Symlink("gallery.media/inner", "link") == nil {
		names = append(names, "link")
	}
	for _, name := range names {
		s.enter("/save "+name, "/load "+name, "/transcript "+name, "save", name)
		v.expect("plain name", "plain name", "plain name", "File:", "plain name", "Not saved.")
	}
	s.enter("/save " + gallery)
	v.expect("it is left alone")
	if string(must(os.ReadFile(gallery))) != string(source) {
		t.Error("the source was overwritten")
	}
	if _, list := s.request("GET", "/saves", ""); strings.Count(list, `"name"`) != 1 || !strings.Contains(list, `"one"`) {
		t.Errorf("the saves are %s", list)
	}
}

func TestPageIsInThePlayersLanguage(t *testing.T) {
	s := serveGallery(t, func(o *Options) { o.Session.Language = lang.Spanish })
	response, document := s.request("GET", "/", "")
	for _, want := range []string{`<html lang="es"`, "<span>Deshacer</span>", `"for-key":"Pulsa una tecla"`} {
		if !strings.Contains(document, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
	if policy := response.Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") {
		t.Errorf("the policy is %q", policy)
	}
}

func TestEveryWordOfThePageExists(t *testing.T) {
	words := wordsIn(lang.English)
	uses := regexp.MustCompile(`say\("([\w-]+)"|="\$\{(\w+)\}|>\$\{(\w+)\}`)
	settings := " run debugging maxLine maxTranscript words "
	for _, name := range must(fs.Glob(pageFiles, "page/*")) {
		for _, match := range uses.FindAllStringSubmatch(string(must(pageFiles.ReadFile(name))), -1) {
			if key := strings.Join(match[1:], ""); words[key] == "" && !strings.Contains(settings, " "+key+" ") {
				t.Errorf("%s uses the unknown word %s", name, key)
			}
		}
	}
	for _, want := range wantNames {
		if words["for-"+want] == "" {
			t.Errorf("no word asks for %s", want)
		}
	}
}
