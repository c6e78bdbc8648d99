package advgen

import (
	"strings"

	"pag/internal/source"
)

// game is an adventure with every name resolved to an index.
type game struct {
	file *source.File

	rooms     []room // the first is Limbo
	items     []item
	variables []declaration
	messages  []message // the first is the greeting
	verbs     vocabulary
	nouns     vocabulary
	daemons   []rule
	rules     []rule

	startRoom, treasury, hellRoom int32
	lamp                          int32 // or noItem
	// firstItem is 1 if item 0 is the placeholder of a compiled file, which rules can move but nothing lists or counts.
	firstItem int32
	// treasures is the total that Score expects. A compiled file states it.
	treasures                                   int32
	wordSize, inventorySize, lampLife, lampWarn int32
	// directions are the names that the author gave, or nil.
	directions []string
}

// Numbers with a fixed meaning.
const (
	limbo    = 0  // a room
	carried  = -1 // an item's place
	noItem   = -1
	greeting = 0 // a message

	noWord   = 0
	goVerb   = 1
	getVerb  = 2
	dropVerb = 3
	// The nouns from 1 to numDirections are the directions, in the order of exitLetters.
	numDirections = 6
	exitLetters   = "NSEWUD"

	// certain is the chance of a daemon that needs no luck. Chances are in 255ths.
	certain = 255
)

// The settings of a game that gives none.
const (
	defaultGreeting      = "Enjoy your adventure!"
	defaultWordSize      = 3
	defaultInventorySize = 5
	defaultLampLife      = 240
	defaultLampWarn      = 25
	limboName            = "Limbo"
)

var defaultDirections = []string{"North", "South", "East", "West", "Up", "Down"}

// declaration is the name of a thing, and where it is given.
type declaration struct {
	name string
	pos  source.Pos
}

type room struct {
	declaration
	description string
	dark        bool
	exits       [numDirections]exit
}

// exit is a way out of a room. One that leads to Limbo is none.
type exit struct {
	to  int32
	pos source.Pos
}

type item struct {
	declaration
	description string
	noun        int32 // or noWord
	start       int32 // a room, or carried
}

// message is a text that rules say. It has no name if it is written in the rule.
type message struct {
	declaration
	text string
}

// rule is one alternative of a rule, or a daemon.
type rule struct {
	pos source.Pos
	// verb and noun are meanings or ir.AnyWord, and words is how the author wrote them.
	verb, noun int32
	words      string
	chance     int32
	conditions []step
	actions    []step
}

// step is a condition or an action.
type step struct {
	form     *form
	negated  bool
	operands [2]int32
	pos      source.Pos
	spelling string
}

// says reports whether the step prints a message, which is then its operand.
func (s *step) says() bool { return s.form.name == "Say" }

// chanceOf quantises a percentage as the compiled format does, so that a game rolls alike in both forms.
func chanceOf(percentage int32) int32 { return min(max(percentage, 0), 100) * certain / 100 }

// percentageOf returns the percentage whose chance is nearest.
func percentageOf(chance int32) int32 { return (chance*100 + certain/2) / certain }

// directionNames returns the names of the directions as the room view shows them.
func (g *game) directionNames() []string {
	if g.directions == nil {
		return defaultDirections
	}
	names := make([]string, numDirections)
	for i, name := range g.directions {
		names[i] = strings.ToUpper(name)
	}
	return names
}

// treasureItems returns the items that Score counts: those whose description starts with *, but never the placeholder.
func (g *game) treasureItems() []int32 {
	var found []int32
	for i := g.firstItem; int(i) < len(g.items); i++ {
		if strings.HasPrefix(g.items[i].description, "*") {
			found = append(found, i)
		}
	}
	return found
}

func (g *game) countTreasures() int32 { return int32(len(g.treasureItems())) }

// eachStep calls visit for every condition and action of the game.
func (g *game) eachStep(visit func(*step)) {
	for _, rules := range [][]rule{g.daemons, g.rules} {
		for _, rule := range rules {
			for _, steps := range [][]step{rule.conditions, rule.actions} {
				for i := range steps {
					visit(&steps[i])
				}
			}
		}
	}
}
