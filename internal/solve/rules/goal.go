package rules

import (
	"slices"
	"strings"
	"unicode"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
)

var msgNotAboutWorld = lang.Text{
	En: "%s cannot be a goal: a goal may only test flags, objects and the player's location",
	Es: "%s no sirve de objetivo: un objetivo solo puede comprobar banderas, objetos y la localidad del jugador",
}

// Goal is what a search is after: Conditions, or else Text, or else a win.
type Goal struct {
	Conditions []*Condact
	Text       string
	// Composed says that no single text of the game holds all of Text.
	Composed bool
	// Likely are the texts that hold the most of Text.
	Likely []Source
	// Certain, unless it is nil, are texts of which the game must print one in order to print Text.
	Certain []Source
	// Winnable says that the dialect has a notion of winning.
	Winnable bool
}

// Source is one of a game's texts: a room's description, a message, or a text written in a condact.
type Source struct {
	// Subject is OnPlayer for a room, OnMessage or OnSystemMessage for a message, and otherwise OnNothing.
	Subject ir.Subject
	Number  int32
	Condact *Condact
	text    string // squeezed
}

// Prints reports whether a condact may print a source.
func (c *Condact) Prints(source Source) bool {
	return c == source.Condact || slices.ContainsFunc(c.Effects, func(e ir.Effect) bool {
		return e.Op == ir.Shows && e.Subject == source.Subject && source.Subject != ir.OnPlayer &&
			(e.Index.Kind != ir.Literal || e.Index.Value == source.Number)
	})
}

// Squeeze returns a text without its white space, as goal texts are compared.
func Squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

func (a *Analysis) setGoal(conditions []ir.Condact, text, player string) error {
	for i := range conditions {
		condition := a.newCondact(&conditions[i], &Rule{})
		if !isPure(condition) {
			return msgNotAboutWorld.With(condition.Spelling)
		}
		a.Goal.Conditions = append(a.Goal.Conditions, condition)
	}
	a.eachLibraryNode(func(n *ir.Node) {
		if n.Kind == ir.KindNotify && ir.EventKind(n.Value) == ir.EventEnding {
			outcome, known := n.Args[0].Constant()
			a.Goal.Winnable = a.Goal.Winnable || known && outcome == ir.Won
		}
	})
	if a.Goal.Text = text; text != "" {
		a.locateText(player)
	}
	return nil
}

func (a *Analysis) eachLibraryNode(visit func(*ir.Node)) {
	for _, routine := range a.Game.Routines {
		if routine.Body.Node != nil {
			routine.Body.Walk(visit)
		}
	}
}

func (a *Analysis) sources() (sources []Source) {
	for number, room := range a.Game.Rooms {
		sources = append(sources, Source{Subject: ir.OnPlayer, Number: int32(number), text: Squeeze(room.Text)})
	}
	for _, message := range a.Game.Messages {
		source := Source{Subject: ir.OnMessage, Number: message.Number, text: Squeeze(message.Text)}
		if message.System {
			source.Subject = ir.OnSystemMessage
		}
		sources = append(sources, source)
	}
	for _, rule := range a.Rules {
		for _, condact := range rule.Condacts {
			for _, operand := range condact.Operands {
				if operand.Type == ir.TextOperand {
					sources = append(sources, Source{Condact: condact, text: Squeeze(operand.Text)})
				}
			}
		}
	}
	return sources
}

// locateText finds where the goal's text comes from. player is the player's name.
func (a *Analysis) locateText(player string) {
	sources, whole, words := a.sources(), Squeeze(a.Goal.Text), strings.Fields(a.Goal.Text)
	best := len(whole)/2 + 1
	for _, source := range sources {
		shared := 0
		for i := range words { // pairs of words tell a part of the text from a text with the same words
			if pair := strings.Join(words[i:min(i+2, len(words))], ""); strings.Contains(source.text, pair) {
				shared += len(pair)
			}
		}
		if strings.Contains(source.text, whole) {
			shared = 3 * len(whole)
		}
		if shared > best {
			best, a.Goal.Likely = shared, nil
		}
		if shared == best {
			a.Goal.Likely = append(a.Goal.Likely, source)
		}
	}
	a.Goal.Composed = best < 3*len(whole)
	names := []string{Squeeze(player)}
	for _, object := range a.Game.Objects {
		names = append(names, Squeeze(object.Text))
	}
	for _, word := range strings.FieldsFunc(a.Goal.Text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		holders := a.onlyHolders(sources, names, word)
		if len(holders) > 0 && (a.Goal.Certain == nil || len(holders) < len(a.Goal.Certain)) {
			a.Goal.Certain = holders
		}
	}
}

// onlyHolders returns the sources that hold a word, or nil if the game could print it in some other way: as part of
// a name or of the library's own words, or in pieces. As in the goal, white space counts for nothing.
func (a *Analysis) onlyHolders(sources []Source, names []string, word string) (holders []Source) {
	holds := func(text string) bool { return strings.Contains(strings.ToLower(text), strings.ToLower(word)) }
	pieces := slices.Clone(names)
	for _, source := range sources {
		if pieces = append(pieces, source.text); holds(source.text) {
			holders = append(holders, source)
		}
	}
	elsewhere := slices.ContainsFunc(names, holds) || canBeJoined(word, pieces) ||
		slices.ContainsFunc(holders, func(s Source) bool { return s.Subject == ir.OnSystemMessage })
	a.eachLibraryNode(func(n *ir.Node) {
		if n.Kind != ir.KindPrint {
			return
		}
		if text := Squeeze(n.Text); holds(text) {
			hasIt := func(s Source) bool { return strings.Contains(s.text, text) }
			elsewhere = elsewhere || !slices.ContainsFunc(holders, hasIt)
		}
	})
	if elsewhere {
		return nil
	}
	return holders
}

// canBeJoined reports whether a word may start at the end of one piece of text, and go on in another.
func canBeJoined(word string, pieces []string) bool {
	for cut := 1; cut < len(word); cut++ {
		ends := func(piece string) bool { return strings.HasSuffix(piece, word[:cut]) }
		goesOn := func(piece string) bool {
			return strings.HasPrefix(piece, word[cut:]) || piece != "" && strings.HasPrefix(word[cut:], piece)
		}
		if slices.ContainsFunc(pieces, ends) && slices.ContainsFunc(pieces, goesOn) {
			return true
		}
	}
	return false
}

// Holds reports whether the goal has conditions, and they all hold.
func (g *Goal) Holds(m *engine.Machine) bool {
	return len(g.Conditions) > 0 && !slices.ContainsFunc(g.Conditions, func(c *Condact) bool { return !c.Test(m) })
}
