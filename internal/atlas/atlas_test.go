package atlas

import (
	"encoding/xml"
	"fmt"
	"image"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/load"
	"pag/internal/source"
	"pag/internal/testenv"
)

// picture is what a test needs of an SVG.
type picture struct {
	Width  int `xml:"width,attr"`
	Height int `xml:"height,attr"`
	Groups []struct {
		ID   string `xml:"id,attr"`
		Rect struct {
			X      int    `xml:"x,attr"`
			Y      int    `xml:"y,attr"`
			Width  int    `xml:"width,attr"`
			Height int    `xml:"height,attr"`
			Fill   string `xml:"fill,attr"`
		} `xml:"rect"`
		Texts []string `xml:"text"`
	} `xml:"g"`
	Paths []struct {
		Data string `xml:"d,attr"`
	} `xml:"path"`
}

// drawTidily draws a game, checks that nothing overlaps, and returns each room's box and words by its id.
func drawTidily(t *testing.T, game *ir.Game) (boxes map[string]image.Rectangle, words map[string]string) {
	t.Helper()
	var svg picture
	if err := xml.Unmarshal(New(game, lang.English).SVG(), &svg); err != nil {
		t.Fatal(err)
	}
	boxes, words = map[string]image.Rectangle{}, map[string]string{}
	var all []image.Rectangle
	for _, g := range svg.Groups {
		box := image.Rect(g.Rect.X, g.Rect.Y, g.Rect.X+g.Rect.Width, g.Rect.Y+g.Rect.Height)
		for _, other := range all {
			if box.Overlaps(other) || !box.In(image.Rect(0, 0, svg.Width, svg.Height)) {
				t.Fatalf("%q at %v overlaps %v, or the edge", g.Texts, box, other)
			}
		}
		if all = append(all, box); g.ID != "" {
			boxes[g.ID], words[g.ID] = box, strings.Join(g.Texts, " ")+" "+g.Rect.Fill
		}
	}
	for _, path := range svg.Paths {
		checkClearOfRooms(t, path.Data, boxes)
	}
	return boxes, words
}

func checkClearOfRooms(t *testing.T, path string, boxes map[string]image.Rectangle) {
	t.Helper()
	var corners []image.Point
	for corner := range strings.SplitSeq(path[1:], "L") {
		var p image.Point
		if _, err := fmt.Sscan(corner, &p.X, &p.Y); err != nil {
			t.Fatal(err)
		}
		corners = append(corners, p)
	}
	for i := 1; i < len(corners); i++ {
		segment := image.Rectangle{corners[i-1], corners[i]}.Canon().Inset(-1)
		for id, box := range boxes {
			if segment.Overlaps(box.Inset(2)) {
				t.Fatalf("the line %s passes through %s", path, id)
			}
		}
	}
}

func loaded(t *testing.T, result *load.Result) *ir.Game {
	t.Helper()
	if err := result.Err(); err != nil {
		t.Fatal(err)
	}
	return result.Game
}

const manor = `Startroom hall; Treasury hall; Verb pray climb; Noun rope;
Room hall (N: study E: yard D: cellar) "hall <script>&amp;\";
     study (S: hall) "study"; yard "yard"; cellar Dark (U: hall) "cellar"; roof "roof"; heaven "cloud";
Item rope @ yard "a hanging rope"; gem @ study "*gem*"; knotted "a knotted rope";
Action climb rope: Sameroom(knotted) => Moveto(roof) | => rope <-> knotted;
       pray: => Moveto(heaven);
`

func TestAMapShowsWhatTheSourceSays(t *testing.T) {
	game := loaded(t, load.Text("manor.adv", manor))
	boxes, words := drawTidily(t, game)
	id := map[string]string{}
	for i, room := range game.Rooms {
		id[room.Name] = "room-" + strconv.Itoa(i)
	}
	hall, study, yard := boxes[id["hall"]].Min, boxes[id["study"]].Min, boxes[id["yard"]].Min
	if study.X != hall.X || study.Y >= hall.Y || yard.Y != hall.Y || yard.X <= hall.X || len(boxes) != 6 {
		t.Errorf("the rooms are at %v", boxes)
	}
	for name, want := range map[string]string{
		"hall": `<script>&amp;\`, "study": "*gem*", "cellar": darkColour, "heaven": "from elsewhere: pray",
		"yard": "⇢ " + strings.TrimPrefix(id["roof"], "room-") + ": climb rope",
	} {
		if !strings.Contains(words[id[name]], want) {
			t.Errorf("%s says %q, and not %q", name, words[id[name]], want)
		}
	}
	svg, dot := string(New(game, lang.English).SVG()), string(New(game, lang.English).DOT())
	if strings.Count(svg, `marker-end="url`) != 2 || !strings.Contains(svg, "▲</text>") ||
		!strings.Contains(svg, "▼</text>") {
		t.Errorf("wrong arrows or stairs in\n%s", svg)
	}
	if strings.Count(dot, " -> ") != 6 || !strings.Contains(dot, `<script>&amp;amp;\\`) {
		t.Errorf("wrong edges or escapes in\n%s", dot)
	}
}

func TestRulesMakeDarkRooms(t *testing.T) {
	text := testenv.ReadFile(t, "../session/testdata/classic.sce")
	text = strings.Replace(text, "/PRO 0\n", "/PRO 0\nDOWN _\tAT 0\n\tSET 0\n\tNOTDONE\n", 1)
	_, words := drawTidily(t, loaded(t, load.Text("cellar.sce", text)))
	if !strings.Contains(words["room-4"], darkColour) || strings.Contains(words["room-0"], darkColour) || len(words) != 3 {
		t.Errorf("the rooms are %q", words)
	}
}

// Every exit must be told by a line, a stub or a note, however tangled the rooms.
func TestTanglesLoseNoExit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		game := &ir.Game{File: source.NewFile("tangle", nil), Rooms: make([]ir.Room, 1+random.IntN(25))}
		exits := 0
		for i := range game.Rooms {
			game.Rooms[i].Text = strings.Repeat("WM ", random.IntN(30))
			for range random.IntN(12) {
				exit := ir.Exit{Word: "mmmmmmm", Compass: ir.Compass(random.IntN(11)), To: random.Int32N(int32(len(game.Rooms)))}
				game.Rooms[i].Exits, exits = append(game.Rooms[i].Exits, exit), exits+1
			}
		}
		drawTidily(t, game)
		d := New(game, lang.English).draw()
		shown := len(d.stubs) + len(d.routes)
		for _, r := range d.routes {
			if r.link.back != nil {
				shown++
			}
		}
		for _, notes := range d.notes {
			shown += len(notes)
		}
		if shown != exits {
			t.Fatalf("%d of %d exits are shown", shown, exits)
		}
	}
}

func TestRealGamesAreTidy(t *testing.T) {
	drawn := map[string]bool{}
	for _, c := range testenv.Cases(t) {
		if !drawn[c.Game] {
			drawn[c.Game] = true
			t.Run(c.Name, func(t *testing.T) { drawTidily(t, loaded(t, load.File(c.Game, load.Options{}))) })
		}
	}
}

func TestAShortFirstLineIsATitle(t *testing.T) {
	for text, want := range map[string][2]string{
		"\nThe square\nPeople wait.\nIt rains.": {"The square", "People wait. It rains."},
		"You are in\na square.":                 {"", "You are in a square."},
		"A square.\n":                           {"", "A square."},
	} {
		if title, rest := splitTitle(text); title != want[0] || rest != want[1] {
			t.Errorf("%q is split into %q and %q", text, title, rest)
		}
	}
}

func TestAFileNameInLatin1GivesValidXML(t *testing.T) {
	drawTidily(t, load.Text("caba\xf1a.adv", `Room hut (N: hut) "hut";`).Game)
}
