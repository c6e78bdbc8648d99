// Package atlas draws a game's rooms.
//
// [New] reads a map from the upper level of the IR: the exits, and what the rules declare that they do. [Map.DOT]
// leaves the drawing to Graphviz. [Map.SVG] does it in three steps. The layout gives each room a cell of a compass
// grid. The router lays the lines along a finer lattice, in the gaps between rooms, and turns one that would be long or
// tangled into a note. Only then are sizes chosen, to fit the texts, so no two rooms or labels can overlap.
package atlas

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/source"
)

// Map is a game's rooms and the ways between them.
type Map struct {
	title    string
	language lang.Language
	rooms    []*room
	links    []*link
}

type room struct {
	number int32
	// name is what the source calls the room, and title the line that its text begins with, if that is one.
	name, title, text string
	objects           []string
	// notes are the ways in and out that have no line.
	notes       []string
	start, dark bool
	links       []*link
	cell        point
}

// heading is the room's number, and its name or else its title.
func (r *room) heading() string {
	return strings.TrimSpace(strconv.Itoa(int(r.number)) + " " + cmp.Or(r.name, r.title))
}

// link is a way from one room to another, and perhaps back.
type link struct {
	from, to *room
	out      way
	// back is nil for a way that leads only out.
	back *way
	// scripted says that a rule moves the player, not an exit.
	scripted bool
}

// way is how a link is taken.
type way struct {
	compass ir.Compass
	words   string
}

var (
	msgAnywhere  = lang.Text{En: "from elsewhere: %s", Es: "desde otro sitio: %s"}
	msgUnbidden  = lang.Text{En: "event", Es: "suceso"}
	msgMoreLines = lang.Text{En: "and %d more", Es: "y %d más"}
)

// New returns the map of a game, with its own words in a language.
func New(game *ir.Game, language lang.Language) *Map {
	m := &Map{title: oneLine(filepath.Base(game.File.Name)), language: language}
	rooms := make([]*room, len(game.Rooms))
	for i, r := range game.Rooms {
		rooms[i] = &room{number: int32(i), name: oneLine(r.Name), dark: r.Dark, start: int32(i) == game.StartRoom}
		rooms[i].title, rooms[i].text = splitTitle(r.Text)
	}
	for _, object := range game.Objects {
		if isRoom(game, object.Start) {
			rooms[object.Start].objects = append(rooms[object.Start].objects, objectLabel(object))
		}
	}
	m.addExits(game, rooms)
	m.addScripts(readScripts(game), rooms)
	for i, r := range rooms {
		// Limbo, and the inside of a container, are no places unless the player can get there.
		isStore := game.Rooms[i].Supplied || i < len(game.Objects) && game.Objects[i].Container
		if !isStore || r.start || len(r.links) > 0 || len(r.notes) > 0 {
			m.rooms = append(m.rooms, r)
		}
	}
	return m
}

func isRoom(game *ir.Game, place int32) bool { return place >= 0 && int(place) < len(game.Rooms) }

func objectLabel(object ir.Object) string {
	if text := strings.TrimSuffix(oneLine(object.Text), "."); text != "" {
		return text
	}
	return oneLine(object.Name)
}

// splitTitle parts a room's text into its title, if it has one, and the rest. A title is a short first line, whose
// sentence does not run on into the next.
func splitTitle(text string) (title, rest string) {
	const longest = 40
	title, rest, _ = strings.Cut(strings.TrimSpace(text), "\n")
	title, rest = oneLine(title), oneLine(rest)
	next, _ := utf8.DecodeRuneInString(rest)
	if rest == "" || unicode.IsLower(next) || strings.HasSuffix(title, ",") || utf8.RuneCountInString(title) > longest {
		return "", oneLine(text)
	}
	return title, rest
}

// nonCharacters removes the two code points that XML refuses.
var nonCharacters = strings.NewReplacer("\ufffe", "", "\uffff", "")

// oneLine returns a game's text with single spaces for its white space, and nothing that XML or a terminal refuses.
func oneLine(text string) string {
	text = source.WithoutControls(strings.ToValidUTF8(text, "\ufffd")) // a file's name may be in any encoding
	return strings.Join(strings.Fields(nonCharacters.Replace(text)), " ")
}

// addExits makes a link of each exit, or of an exit and the one that leads back.
func (m *Map) addExits(game *ir.Game, rooms []*room) {
	type pair struct{ from, to *room }
	compasses := compassesByWord(game)
	var links []*link
	between := map[pair][]*link{}
	for i, r := range game.Rooms {
		for _, exit := range r.Exits {
			if isRoom(game, exit.To) {
				l := &link{from: rooms[i], to: rooms[exit.To], out: way{compassOf(exit, compasses), oneLine(exit.Word)}}
				links = append(links, l)
				between[pair{l.from, l.to}] = append(between[pair{l.from, l.to}], l)
			}
		}
	}
	// Opposite exits are paired first, so that a crooked one cannot take the partner of a straight one.
	absorbed := map[*link]bool{}
	isSingle := func(l *link) bool { return l.back == nil && !absorbed[l] && l.from != l.to }
	for _, onlyOpposite := range []bool{true, false} {
		for _, l := range links {
			returns := between[pair{l.to, l.from}]
			partner := slices.IndexFunc(returns, func(back *link) bool {
				return isSingle(back) && (!onlyOpposite || back.out.compass == opposites[l.out.compass])
			})
			if partner >= 0 && isSingle(l) {
				l.back, absorbed[returns[partner]] = &returns[partner].out, true
			}
		}
	}
	for _, l := range links {
		if !absorbed[l] {
			m.add(l)
		}
	}
}

func (m *Map) addScripts(scripts *scripts, rooms []*room) {
	for _, number := range scripts.darkRooms {
		rooms[number].dark = true
	}
	links := map[[2]int32]*link{}
	for _, move := range scripts.moves {
		words := cmp.Or(strings.ToLower(oneLine(move.words)), msgUnbidden.In(m.language))
		to, taken := rooms[move.to], way{compassNamed(words), words}
		switch outward := links[[2]int32{move.to, move.from}]; {
		case move.from == ir.None:
			to.notes = append(to.notes, msgAnywhere.With(words).In(m.language))
		case outward != nil:
			outward.back = &taken
		default:
			l := &link{from: rooms[move.from], to: to, out: taken, scripted: true}
			links[[2]int32{move.from, move.to}] = l
			m.add(l)
		}
	}
}

func (m *Map) add(l *link) {
	m.links = append(m.links, l)
	l.from.links = append(l.from.links, l)
	if l.to != l.from {
		l.to.links = append(l.to.links, l)
	}
}
