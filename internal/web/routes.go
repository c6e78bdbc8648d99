package web

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"mime"
	"net/http"
	"os"
	"strconv"

	"pag/engine/ir"
)

//go:embed page
var pageFiles embed.FS

const (
	// maxAct is the most bytes of an act: room for a line that is just too long, with every character escaped.
	maxAct = 16*ir.MaxLine + 1024
	// maxID is the most bytes of an act's ID, which is remembered for a while.
	maxID = 64
)

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.serveIndex)
	mux.HandleFunc("GET /page/{name}", serveAsset)
	mux.HandleFunc("GET /events", s.serveEvents)
	mux.HandleFunc("POST /input", s.serveInput)
	mux.HandleFunc("GET /saves", func(w http.ResponseWriter, _ *http.Request) {
		send(w, "application/json", encode(folder{}.list()))
	})
	mux.HandleFunc("GET /pictures/{number}", func(w http.ResponseWriter, r *http.Request) {
		serveMedium(w, r, s.edition.Load().pictures)
	})
	mux.HandleFunc("GET /sounds/{number}", func(w http.ResponseWriter, r *http.Request) {
		serveMedium(w, r, s.edition.Load().sounds)
	})
	if s.debugging() {
		mux.HandleFunc("GET /map.svg", func(w http.ResponseWriter, r *http.Request) {
			send(w, contentType(r.URL.Path), s.edition.Load().drawMap())
		})
	}
	return mux
}

func send(w http.ResponseWriter, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	_, _ = w.Write(body) // it fails only if the page has gone
}

func refuse(w http.ResponseWriter, status int) { http.Error(w, http.StatusText(status), status) }

// serveIndex fills in each ${name} of the document. The scripts get all the words too, as JSON.
func (s *Server) serveIndex(w http.ResponseWriter, _ *http.Request) {
	const name = "page/index.html"
	words := wordsIn(s.language())
	document, _ := pageFiles.ReadFile(name) // it is embedded
	send(w, contentType(name), []byte(os.Expand(string(document), func(key string) string {
		switch key {
		case "words":
			return string(encode(words)) // that escapes <, so it cannot end its element
		case "run":
			return s.run
		case "debugging":
			return strconv.FormatBool(s.debugging())
		case "maxLine":
			return strconv.Itoa(ir.MaxLine)
		case "maxTranscript":
			return strconv.Itoa(maxTranscript)
		}
		return html.EscapeString(words[key])
	})))
}

func serveAsset(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	data, err := pageFiles.ReadFile("page/" + name)
	if err != nil || name == "index.html" {
		refuse(w, http.StatusNotFound)
		return
	}
	send(w, contentType(name), data)
}

func serveMedium(w http.ResponseWriter, r *http.Request, media library) {
	number, err := strconv.ParseInt(r.PathValue("number"), 10, 32)
	found, ok := media[int32(number)]
	if err != nil || !ok {
		refuse(w, http.StatusNotFound)
		return
	}
	file, info, err := found.open()
	if err != nil {
		refuse(w, http.StatusNotFound)
		return
	}
	defer file.Close()
	w.Header().Set("Content-Type", found.contentType)
	w.Header().Set("Content-Security-Policy", mediaPolicy)
	http.ServeContent(w, r, "", info.ModTime(), file)
}

// serveEvents sends a page what it lacks, and then each change, as server-sent events.
func (s *Server) serveEvents(w http.ResponseWriter, r *http.Request) {
	var version int64
	if query := r.URL.Query(); query.Get("run") == s.run {
		version, _ = strconv.ParseInt(query.Get("version"), 10, 64) // without one, the page gets everything
	}
	w.Header().Set("Content-Type", "text/event-stream")
	if r.Method == http.MethodHead {
		return
	}
	s.inbox.countPages(+1)
	defer s.inbox.countPages(-1)
	for {
		news, more := s.feed.since(version)
		news.Run, version = s.run, news.Version
		_, err := fmt.Fprintf(w, "data: %s\n\n", encode(news))
		if err != nil || http.NewResponseController(w).Flush() != nil || news.Last {
			return
		}
		select {
		case <-more:
		case <-r.Context().Done():
			return
		}
	}
}

// serveInput takes one act. A form cannot send JSON, and another site's script may not.
func (s *Server) serveInput(w http.ResponseWriter, r *http.Request) {
	if mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); mediaType != "application/json" {
		refuse(w, http.StatusUnsupportedMediaType)
		return
	}
	var a act
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxAct))
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		refuse(w, http.StatusRequestEntityTooLarge)
	case err != nil || json.Unmarshal(body, &a) != nil || !a.Kind.isValid() || len(a.ID) > maxID || a.Number < 0:
		refuse(w, http.StatusBadRequest)
	case a.Run != s.run:
		refuse(w, http.StatusConflict)
	case !s.inbox.put(a):
		refuse(w, http.StatusTooManyRequests)
	default:
		w.WriteHeader(http.StatusNoContent)
	}
}
