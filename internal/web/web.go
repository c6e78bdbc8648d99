// Package web plays a game in a browser. The game runs here, in an ordinary session whose console is the page.
//
//	session ──> console ──> feed ──> GET /events ──> every open page
//	session <── console <── inbox <── POST /input <── any open page
//
// The console collects what the game shows, and commits it to the feed whenever the game waits. The feed holds all that
// a page needs, each part stamped with the version that last changed it, so one question serves a new page, a second
// tab and a connection that comes back: what is newer than this version? A page keeps nothing that matters.
//
// What the player does queues in the inbox until a wait can use it. Buttons are slash commands, so undo, saving and
// reload are the session's own. The clocks run here too, but only while a page is open.
//
// The files in page/ are served as they are. They build the document from text nodes, never from markup.
package web

import (
	"context"
	"crypto/rand"
	"errors"
	"net"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"

	"pag/engine"
	"pag/internal/debug"
	"pag/internal/lang"
	"pag/internal/load"
	"pag/internal/save"
	"pag/internal/session"
	"pag/internal/watch"
)

// Options are the settings of a server.
type Options struct {
	// Session gives the dice, the player's name and the language. The server sets the rest.
	Session session.Options
	// From, if set, is the path of a saved game to begin with.
	From string
	// Reload, if set, turns the debugger on. It loads the game again, on another goroutine, when a file is saved.
	Reload func() *load.Result
}

// Server is one play of a game, and the page that shows it.
type Server struct {
	options Options
	loaded  *load.Result
	program *engine.Program
	// run tells this server from an earlier one at the same address, whose pages may still be open.
	run   string
	feed  *feed
	inbox *inbox
	// edition is the version of the game that is being played.
	edition atomic.Pointer[edition]
}

// New returns a server for a game that has no errors. It fails only if the saved game cannot be used.
func New(loaded *load.Result, options Options) (*Server, error) {
	s := &Server{options: options, loaded: loaded, run: rand.Text(), feed: newFeed(), inbox: newInbox()}
	s.program = s.compile(loaded)
	if options.From != "" {
		from, err := session.Open(s.program, save.Disk{}, options.From)
		if err != nil {
			return nil, err
		}
		s.options.Session.From = from
	}
	s.edition.Store(newEdition(s.program, 0, s.language()))
	return s, nil
}

func (s *Server) debugging() bool { return s.options.Reload != nil }

func (s *Server) language() lang.Language { return s.options.Session.Language }

// compile prepares a game, or returns nil if it has errors. The debugger is shown its faults either way.
func (s *Server) compile(loaded *load.Result) *engine.Program {
	if !s.debugging() {
		return engine.Compile(loaded.Game)
	}
	s.feed.commit(update{panels: panels{"faults": encode(faultsOf(loaded, s.language()))}})
	if loaded.Game == nil {
		return nil
	}
	return engine.CompileTraced(loaded.Game)
}

// Listen opens a port that only this computer can reach. Port 0 stands for any that is free.
func Listen(port uint16) (net.Listener, error) {
	return net.Listen("tcp4", "127.0.0.1:"+strconv.Itoa(int(port)))
}

// Serve plays the game and serves its page, until the context ends, the player types /quit or the game cannot go on.
// It closes the listener.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	const (
		maxHeader = 64 << 10 // browsers send the cookies of every server on this computer
		readLimit = 10 * time.Second
		lastWords = time.Second // for the pages to hear that play is over
	)
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	server := &http.Server{Handler: guard(s.routes(), s.language()), MaxHeaderBytes: maxHeader, ReadTimeout: readLimit}
	served := make(chan error, 1)
	go func() {
		served <- server.Serve(listener)
		stop()
	}()

	played := s.play(ctx)

	closing, cancel := context.WithTimeout(context.Background(), lastWords)
	defer cancel()
	if server.Shutdown(closing) != nil {
		_ = server.Close() // only connections are left to close, and nobody is listening on them
	}
	if err := <-served; played == nil && !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return played
}

// play runs the session, and closes the feed after it.
func (s *Server) play(ctx context.Context) error {
	c, options := newConsole(s, ctx.Done()), s.options.Session
	options.Files, options.Interactive, options.Observe = folder{}, true, c.observe
	if s.debugging() {
		c.inspector = &inspector{debugger: debug.Install(&options), language: s.language()}
		tellDebugger := options.Observe
		options.Observe = func(played *session.Session, step session.Step) {
			tellDebugger(played, step)
			c.observe(played, step)
		}
		options.KeepHistory = true
		options.Outside = watch.Start(ctx, s.loaded.Inputs, s.language(), func() (*engine.Program, []string, error) {
			again := s.options.Reload()
			return s.compile(again), again.Inputs, again.Err()
		})
	}
	c.session = session.New(s.program, c, options)
	err := c.session.Play()
	if err != nil {
		c.session.Warn(err)
	}
	c.close()
	return err
}
