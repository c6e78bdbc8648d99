package web

import (
	"bytes"
	"encoding/json"
	"sort"
	"sync"
)

// maxTranscript bounds the transcript that is kept for a new page, in bytes. The latest output is kept whatever its
// size, since nobody has read it yet.
const maxTranscript = 512 << 10

// panels are the parts of the page of which only the latest state matters, as JSON, by name.
type panels map[string]json.RawMessage

// encode returns plain data as JSON.
func encode[T any](value T) json.RawMessage {
	data, _ := json.Marshal(value) // that fails only for channels, functions and cycles
	return data
}

// update is a change to what pages show.
type update struct {
	// entries are added to the transcript.
	entries []entry
	// turns, which are in order, each replace the turn of their number and all after it.
	turns  []turn
	panels panels
}

// frame is what brings a page up to date.
type frame struct {
	Run     string `json:"run"`
	Version int64  `json:"version"`
	// Reset says that the entries do not follow on from the page's transcript, and so replace it.
	Reset   bool    `json:"reset"`
	Entries []entry `json:"entries,omitempty"`
	Turns   []turn  `json:"turns,omitempty"`
	Panels  panels  `json:"panels"`
	// Last says that play is over.
	Last bool `json:"last"`
}

// stamped is a value with the version of the feed that brought it.
type stamped[T any] struct {
	value   T
	version int64
}

// newerThan returns the values of a list, which is in order of version, that came after a version.
func newerThan[T any](list []stamped[T], version int64) (values []T) {
	first := sort.Search(len(list), func(i int) bool { return list[i].version > version })
	for _, item := range list[first:] {
		values = append(values, item.value)
	}
	return values
}

// feed is all that the pages show. Any goroutine may use it, and a writer never waits for a page.
type feed struct {
	mu      sync.Mutex
	version int64
	// changed is closed, and replaced, at each new version.
	changed chan struct{}
	closed  bool

	entries []stamped[entry]
	size    int   // of the entries
	dropped int64 // the version of the last entry that was forgotten
	turns   []stamped[turn]
	panels  map[string]stamped[json.RawMessage]
}

func newFeed() *feed {
	return &feed{changed: make(chan struct{}), panels: map[string]stamped[json.RawMessage]{}}
}

// commit makes a new version, unless the update changes nothing.
func (f *feed) commit(u update) {
	f.mu.Lock()
	defer f.mu.Unlock()
	next, isNews := f.version+1, len(u.entries) > 0 || len(u.turns) > 0
	for _, e := range u.entries {
		f.entries, f.size = append(f.entries, stamped[entry]{e, next}), f.size+e.size()
	}
	for len(u.entries) > 0 && f.size > maxTranscript && f.entries[0].version < next {
		f.size, f.dropped = f.size-f.entries[0].value.size(), f.entries[0].version
		f.entries[0] = stamped[entry]{} // lets its text be collected
		f.entries = f.entries[1:]
	}
	for _, t := range u.turns {
		f.turns = append(f.turns[:min(t.Number, len(f.turns))], stamped[turn]{t, next})
	}
	for name, data := range u.panels {
		if !bytes.Equal(data, f.panels[name].value) {
			f.panels[name], isNews = stamped[json.RawMessage]{data, next}, true
		}
	}
	if isNews {
		f.advance()
	}
}

// close makes the last version.
func (f *feed) close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.closed = true
	f.advance()
}

func (f *feed) advance() {
	f.version++
	close(f.changed)
	f.changed = make(chan struct{})
}

// since returns what a page lacks that has seen a version, 0 being none, and a channel that closes when there is more.
func (f *feed) since(version int64) (frame, <-chan struct{}) {
	f.mu.Lock()
	defer f.mu.Unlock()
	news := frame{
		Version: f.version, Reset: version == 0 || version < f.dropped, Last: f.closed,
		Entries: newerThan(f.entries, version), Turns: newerThan(f.turns, version), Panels: panels{},
	}
	for name, panel := range f.panels {
		if panel.version > version {
			news.Panels[name] = panel.value
		}
	}
	return news, f.changed
}
