package atlas

import (
	"strings"

	"pag/engine/ir"
)

// point is a cell of the grid, a node of the lattice, or a step between two. y grows southwards.
type point struct{ x, y int }

func (p point) plus(q point) point  { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }
func (p point) times(n int) point   { return point{p.x * n, p.y * n} }
func (p point) unit() point         { return point{min(max(p.x, -1), 1), min(max(p.y, -1), 1)} }

// reach is the length in king's moves, and blocks the length in rook's steps.
func (p point) reach() int  { return max(p.x, -p.x, p.y, -p.y) }
func (p point) blocks() int { return max(p.x, -p.x) + max(p.y, -p.y) }

// isStraight reports whether a step is along a row, a column or a diagonal.
func (p point) isStraight() bool { return p == p.unit().times(p.reach()) }

// headings gives the step of each direction that lies in the plane.
var headings = map[ir.Compass]point{
	ir.North: {0, -1}, ir.South: {0, 1}, ir.East: {1, 0}, ir.West: {-1, 0},
	ir.NorthEast: {1, -1}, ir.NorthWest: {-1, -1}, ir.SouthEast: {1, 1}, ir.SouthWest: {-1, 1},
}

var opposites = map[ir.Compass]ir.Compass{
	ir.North: ir.South, ir.South: ir.North, ir.East: ir.West, ir.West: ir.East, ir.Up: ir.Down, ir.Down: ir.Up,
	ir.NorthEast: ir.SouthWest, ir.SouthWest: ir.NorthEast, ir.NorthWest: ir.SouthEast, ir.SouthEast: ir.NorthWest,
}

// compassWords has the English and Spanish words for each direction, cut to five letters as PAW cuts them, except where
// that would confuse two. The surer words come first: a game may make "arriba" a synonym of "norte".
var compassWords = []struct {
	compass ir.Compass
	words   string
}{
	{ir.NorthEast, "NE NORTHEAST NORES NORDE"}, {ir.NorthWest, "NW NO NORTHWEST NOROE"},
	{ir.SouthEast, "SE SOUTHEAST SURES SUDES"}, {ir.SouthWest, "SW SO SOUTHWEST SUROE SUDOE"},
	{ir.North, "N NORTH NORTE NOR"}, {ir.South, "S SOUTH SUR SOU"},
	{ir.East, "E EAST ESTE EAS"}, {ir.West, "W O WEST OESTE WES"},
	{ir.Up, "U UP ASCEN ARRIB SUBIR SUBE SUBO"}, {ir.Down, "D DOWN DOW DESCE ABAJO BAJAR BAJA BAJO"},
}

// compassNamed returns the direction that a word names, if any.
func compassNamed(word string) ir.Compass {
	if rank := compassRank(word); rank < len(compassWords) {
		return compassWords[rank].compass
	}
	return ir.NoCompass
}

// compassRank returns the row of compassWords that has a word, or one past the last.
func compassRank(word string) int {
	const significant = 5
	word = strings.ToUpper(word)
	for rank, row := range compassWords {
		for known := range strings.FieldsSeq(row.words) {
			if word == known || len(known) == significant && strings.HasPrefix(word, known) && !strings.Contains(word, " ") {
				return rank
			}
		}
	}
	return len(compassWords)
}

// compassesByWord returns, for the value of each word that is a direction, the surest of its synonyms.
func compassesByWord(game *ir.Game) map[int32]string {
	surest := map[int32]string{}
	for _, word := range game.Words {
		if (word.Class == ir.Verb || word.ActsAsVerb) && compassRank(word.Spelling) < compassRank(surest[word.Value]) {
			surest[word.Value] = word.Spelling
		}
	}
	return surest
}

func compassOf(exit ir.Exit, surest map[int32]string) ir.Compass {
	if exit.Compass != ir.NoCompass {
		return exit.Compass
	}
	return compassNamed(surest[exit.Direction])
}
