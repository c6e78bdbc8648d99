package debug

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/source"
)

var (
	kindFlag   = lang.Text{En: "flag", Es: "bandera"}
	kindObject = lang.Text{En: "object", Es: "objeto"}
	kindRoom   = lang.Text{En: "room", Es: "localidad"}

	placeCarried = lang.Text{En: "carried", Es: "llevado"}
	placeWorn    = lang.Text{En: "worn", Es: "puesto"}
	placeNowhere = lang.Text{En: "nowhere", Es: "ausente"}
	placeHere    = lang.Text{En: "here", Es: "aquí"}
	placeIn      = lang.Text{En: "in %v", Es: "en %v"}

	msgNumbered = lang.Text{En: "%v %d", Es: "%v %d"}
	msgGlossed  = lang.Text{En: "%v (%s)", Es: "%v (%s)"}
	msgNoSuch   = lang.Text{En: "there is no %v %q", Es: "no existe %v %q"}
	msgNoNumber = lang.Text{En: "there is no %v %d; the last is %d", Es: "no existe %v %d; el máximo es %d"}
	msgWhich    = lang.Text{En: "%q could be any of: %s", Es: "%q puede referirse a: %s"}
)

// verbatim is a text that is the same in every language.
type verbatim string

func (v verbatim) In(lang.Language) string { return string(v) }

// names are what an author calls the things of one game.
type names struct {
	game                  *ir.Game
	flags, objects, rooms catalogue
	// words has the vocabulary by key.
	words map[string][]*ir.Word
}

// catalogue is all the flags, all the objects or all the rooms.
type catalogue struct {
	kind  lang.Text
	items []item
}

// item is one thing of a catalogue. Either field may be empty.
type item struct{ name, text string }

func newNames(game *ir.Game) *names {
	n := &names{game: game, words: map[string][]*ir.Word{}}
	n.flags.kind, n.objects.kind, n.rooms.kind = kindFlag, kindObject, kindRoom
	for _, flag := range game.Flags {
		n.flags.items = append(n.flags.items, item{name: flag.Name})
	}
	for _, object := range game.Objects {
		n.objects.items = append(n.objects.items, item{object.Name, gist(object.Text)})
	}
	for _, room := range game.Rooms {
		n.rooms.items = append(n.rooms.items, item{room.Name, gist(room.Text)})
	}
	for i := range game.Words {
		if word := &game.Words[i]; !word.Hidden {
			n.words[word.Key] = append(n.words[word.Key], word)
		}
	}
	return n
}

// gist returns the first words of a text, enough to know it by.
func gist(text string) string {
	const longest = 32
	text, _, _ = strings.Cut(strings.TrimSpace(text), "\n")
	text, _, _ = strings.Cut(text, ". ")
	text = strings.TrimSuffix(strings.Join(strings.Fields(source.WithoutControls(text)), " "), ".")
	if letters := []rune(text); len(letters) > longest {
		text = string(letters[:longest])
		if space := strings.LastIndexByte(text, ' '); space > 0 {
			text = text[:space]
		}
		text += "…"
	}
	return text
}

// label returns the author's name for a thing, or else its number and how its text begins.
func (c *catalogue) label(number int32) lang.Translatable {
	numbered := msgNumbered.With(c.kind, number)
	if number < 0 || int(number) >= len(c.items) {
		return numbered
	}
	switch it := c.items[number]; {
	case it.name != "":
		return verbatim(it.name)
	case it.text != "":
		return msgGlossed.With(numbered, it.text)
	}
	return numbered
}

// find returns the one thing that an author means: by its number, its name, any of the further tests, or its text.
func (c *catalogue) find(query string, further ...func(number int) bool) (int32, error) {
	if number, err := strconv.Atoi(query); err == nil && len(c.items) > 0 {
		if number < 0 || number >= len(c.items) {
			return 0, msgNoNumber.With(c.kind, number, len(c.items)-1)
		}
		return int32(number), nil
	}
	tests := slices.Concat([]func(int) bool{
		func(i int) bool { return c.items[i].name == query },
		func(i int) bool { return strings.EqualFold(c.items[i].name, query) },
	}, further, []func(int) bool{func(i int) bool { return c.items[i].mentions(query) }})
	for _, test := range tests {
		switch found := c.matching(test); {
		case len(found) == 1:
			return found[0], nil
		case len(found) > 1:
			return 0, msgWhich.With(query, c.listed(found))
		}
	}
	known := map[string]bool{}
	for _, it := range c.items {
		known[it.name] = true
	}
	missing := source.Diagnostic{Message: msgNoSuch.With(c.kind, query)}
	missing.Suggest(query, maps.Keys(known))
	return 0, lang.AsIs.With(&missing)
}

func (it item) mentions(query string) bool {
	return strings.Contains(strings.ToLower(it.name+"\n"+it.text), strings.ToLower(query))
}

func (c *catalogue) matching(test func(number int) bool) (numbers []int32) {
	for i := range c.items {
		if test(i) {
			numbers = append(numbers, int32(i))
		}
	}
	return numbers
}

// listed names the first few of some things, with their numbers.
func (c *catalogue) listed(numbers []int32) string {
	const most = 8
	var parts []string
	for _, number := range numbers[:min(len(numbers), most)] {
		it := c.items[number]
		if it.name != "" {
			it.text = it.name
		}
		parts = append(parts, strconv.Itoa(int(number))+" ("+it.text+")")
	}
	if len(numbers) > most {
		parts = append(parts, "…")
	}
	return strings.Join(parts, ", ")
}

// findObject also knows an object by the noun, and perhaps the adjective, that a player would type.
func (n *names) findObject(query string) (int32, error) {
	var meanings [][]*ir.Word
	for typed := range strings.FieldsSeq(query) {
		meanings = append(meanings, n.words[n.game.Lexicon.Key(typed)])
	}
	return n.objects.find(query, func(i int) bool {
		object := &n.game.Objects[i]
		fits := func(w *ir.Word) bool {
			return w.Class == ir.Noun && w.Value == object.Noun || w.Class == ir.Adjective && w.Value == object.Adjective
		}
		return !slices.ContainsFunc(meanings, func(words []*ir.Word) bool { return !slices.ContainsFunc(words, fits) })
	})
}

// specialPlaces returns the game's places that are not rooms.
func (n *names) specialPlaces() map[int32]lang.Text {
	p := n.game.Places
	places := map[int32]lang.Text{p.Carried: placeCarried, p.Worn: placeWorn, p.Nowhere: placeNowhere}
	delete(places, ir.None)
	return places
}

// place says where an object is: "carried", "in lCave".
func (n *names) place(place int32) lang.Translatable {
	isNamedRoom := place >= 0 && int(place) < len(n.game.Rooms) && n.game.Rooms[place].Name != ""
	if special, ok := n.specialPlaces()[place]; ok && !isNamedRoom {
		return special
	}
	return placeIn.With(n.rooms.label(place))
}

// findPlace returns the room or other place that an author means, in either language.
func (n *names) findPlace(query string, here int32) (int32, error) {
	says := func(text lang.Text) bool {
		return strings.EqualFold(query, text.En) || strings.EqualFold(query, text.Es)
	}
	if says(placeHere) || strings.EqualFold(query, "aqui") {
		return here, nil
	}
	for place, text := range n.specialPlaces() {
		if says(text) || query == strconv.Itoa(int(place)) {
			return place, nil
		}
	}
	return n.rooms.find(query)
}
