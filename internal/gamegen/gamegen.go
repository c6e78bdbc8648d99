// Package gamegen makes random games, and commands to play them with, for tests that compare two ways of playing.
//
// A game is valid source in one dialect, and the same seed always gives the same one. Its condacts are dealt from a
// shuffled pack of all that the dialect has, so a few games use every one. It makes no sense as a story, but it prints
// its flags often, so that a difference in the state soon shows in the text. It seldom runs away.
package gamegen

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Dialect is a source language.
type Dialect uint8

// The dialects.
const (
	Classic Dialect = iota
	Superglus
	Advgen
)

// Dialects lists them all.
var Dialects = []Dialect{Classic, Superglus, Advgen}

func (d Dialect) String() string { return [...]string{"classic", "superglus", "advgen"}[d] }

// Game is a game's source, and what to type at it.
type Game struct {
	// Name is a file name to load the source under.
	Name, Source string
	// Commands are lines of input. Each also serves as a reply or as a file's name, if the game asks for one.
	Commands []string
}

// Input returns the commands as the contents of a file.
func (g Game) Input() string { return strings.Join(g.Commands, "\n") + "\n" }

// New returns the game of a seed, with so many commands.
func New(dialect Dialect, seed uint64, commands int) Game {
	w := &writer{Rand: rand.New(rand.NewPCG(seed, uint64(dialect)))}
	game := Game{Name: fmt.Sprintf("%s-%d.sce", dialect, seed)}
	var command func() string
	if dialect == Advgen {
		game.Name, command = fmt.Sprintf("%s-%d.adv", dialect, seed), writeAdvgen(w)
	} else {
		command = writeSCE(w, dialect == Superglus)
	}
	game.Source = w.text.String()
	for range commands {
		game.Commands = append(game.Commands, command())
	}
	return game
}

// writer is a source in the making, and its dice.
type writer struct {
	*rand.Rand
	text strings.Builder
}

func (w *writer) line(format string, args ...any) { fmt.Fprintf(&w.text, format+"\n", args...) }

// oneIn is true once in so many times.
func (w *writer) oneIn(times int) bool { return w.IntN(times) == 0 }

func pick[T any](w *writer, choices ...T) T { return choices[w.IntN(len(choices))] }

// either is yes if a condition holds, and otherwise no.
func either[T any](holds bool, yes, no T) T {
	if holds {
		return yes
	}
	return no
}

// pack deals cards, each of them once before any comes again.
type pack[T any] struct{ all, left []T }

func (p *pack[T]) deal(w *writer) T {
	if len(p.left) == 0 {
		p.left = append(p.left, p.all...)
		w.Shuffle(len(p.left), func(i, j int) { p.left[i], p.left[j] = p.left[j], p.left[i] })
	}
	card := p.left[0]
	p.left = p.left[1:]
	return card
}

// phrase returns a few words, some of them outside ASCII and outside Latin-1.
func (w *writer) phrase() string {
	words := make([]string, 1+w.IntN(4))
	for i := range words {
		words[i] = pick(w,
			"moss", "Rust", "a bell", "the tide", "señal", "¿qué?", "naïve", "“hush”", "λόγος", "5€", "🗝")
	}
	return strings.Join(words, " ")
}
