// Package watch loads a game again whenever its author saves one of its files, and tells a session.
//
// It polls, which works on every system and does not care whether an editor writes a file in place or replaces it. A
// change is acted on once the files have stood still for a moment, so that a save made in several steps is read whole.
// The folders of the files are polled too, since a file that the game names may come into being.
package watch

import (
	"context"
	"slices"
	"time"

	"pag/engine"
	"pag/internal/lang"
	"pag/internal/session"
)

const (
	// pollEvery is the time between two looks at the files. A change is acted on at the second look.
	pollEvery = 15 * time.Millisecond
	// vacancyGrace is how long a file may be missing or empty before that is taken for what the author meant.
	vacancyGrace = 500 * time.Millisecond
	// retryEvery is how often a game with errors is tried although nothing seems to have changed: the file that it
	// lacks may be in a folder that is not polled.
	retryEvery = time.Second
)

var msgErrors = lang.Text{
	En: "%v\nThe old version is still running.",
	Es: "%v\nSigue en marcha la versión anterior.",
}

// Loader loads the game afresh. It returns the files that it read, even if the game has errors. It is called on the
// watcher's goroutine.
type Loader func() (program *engine.Program, inputs []string, err error)

// Start watches the files of a game that has just been loaded, until the context ends. The channel is for
// [session.Options.Outside]: it gives a Reload for each new version, and a Notice for each that has errors.
func Start(ctx context.Context, inputs []string, language lang.Language, load Loader) <-chan session.Input {
	w := &watcher{load: load, language: language, inputs: inputs, loaded: survey(inputs)}
	w.latest = w.loaded
	news := make(chan session.Input)
	go w.run(ctx, news)
	return news
}

type watcher struct {
	load     Loader
	language lang.Language
	inputs   []string
	// loaded is the files as they were for the last load, and latest as they were at the last look.
	loaded, latest      listing
	loadedAt, changedAt time.Time
	// failure is what the player was told of the last load, if it had errors.
	failure string
}

func (w *watcher) run(ctx context.Context, news chan<- session.Input) {
	ticker := time.NewTicker(pollEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if !w.isDue() {
			continue
		}
		if input, ok := w.reload(); ok {
			select {
			case <-ctx.Done():
				return
			case news <- input:
			}
		}
	}
}

// isDue looks at the files, and reports whether it is time to load them.
func (w *watcher) isDue() bool {
	previous := w.latest
	w.latest = survey(w.inputs)
	switch {
	case !w.latest.files.same(previous.files):
		w.changedAt = time.Now()
		return false
	case w.latest.files.emptiedSince(w.loaded.files) && time.Since(w.changedAt) < vacancyGrace:
		return false
	}
	return !w.latest.files.same(w.loaded.files) || !w.latest.folders.same(w.loaded.folders) ||
		w.failure != "" && time.Since(w.loadedAt) > retryEvery
}

// reload loads the game, and reports whether the player should hear of it.
func (w *watcher) reload() (session.Input, bool) {
	saved, began := !w.latest.files.same(w.loaded.files), time.Now()
	program, inputs, err := w.load()
	failure := ""
	if err != nil {
		failure = msgErrors.With(err).In(w.language)
		// The errors may come of a save that is half done. They may also have kept some files from being read.
		time.Sleep(pollEvery)
		inputs = union(w.inputs, inputs)
	}
	now := survey(inputs)
	if now.files.movedSince(w.latest.files, began) {
		return session.Input{}, false
	}
	isNews := saved || failure != w.failure || err == nil && !slices.Equal(inputs, w.inputs)
	now.folders.rewindTo(w.latest.folders) // a file that came during the load is still to be noticed
	w.inputs, w.loaded, w.latest, w.loadedAt, w.failure = inputs, now, now, time.Now(), failure
	if err != nil {
		return session.Input{Kind: session.Notice, Text: []byte(failure)}, isNews
	}
	return session.Input{Kind: session.Reload, Program: program}, isNews
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
