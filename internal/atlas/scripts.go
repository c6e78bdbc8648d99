package atlas

import (
	"slices"
	"strings"
	"unicode"

	"pag/engine/ir"
)

// scripts is what a game's rules add to its map.
type scripts struct {
	game *ir.Game
	// moves has at most one from each room to each other.
	moves     []move
	darkRooms []int32

	effects map[*ir.Rule][]ir.Effect
	known   map[[2]int32]bool
	homes   *homes
	// callers has, for a table, the one room from which rules run it, or ir.None if there are several.
	callers map[int32]int32
}

// move is a rule's moving the player. It is from ir.None if the rule does not say where it applies.
type move struct {
	from, to int32
	words    string
}

func readScripts(game *ir.Game) *scripts {
	s := &scripts{game: game, known: map[[2]int32]bool{}, homes: &homes{}, callers: map[int32]int32{}}
	s.effects = map[*ir.Rule][]ir.Effect{}
	for _, table := range game.Tables {
		for _, rule := range table.Rules {
			s.effects[rule] = ruleEffects(game, rule)
		}
	}
	// Knowing one object's home can tell where a rule puts another, so they are worked out twice.
	for range 2 {
		found := newHomes(game)
		s.eachEffect(func(at *setting, effect ir.Effect) { found.learn(game, effect, at.here()) })
		s.homes = found
	}
	s.eachEffect(s.noteCall)
	s.eachEffect(s.noteMove)
	s.eachEffect(s.noteDarkness)
	return s
}

func ruleEffects(game *ir.Game, rule *ir.Rule) (effects []ir.Effect) {
	for i := range rule.Condacts {
		effects = append(effects, game.Effects(&rule.Condacts[i])...)
	}
	return effects
}

// setting is what is known at some point of a rule.
type setting struct {
	table *ir.Table
	rule  *ir.Rule
	// The player is in a room from low to high. bounded says that the rule, or its caller, narrowed that.
	low, high int32
	bounded   bool
	excluded  []int32
	// destination is where the whole rule moves the player, or ir.None.
	destination int32
	// moved says that the rule has moved the player already.
	moved bool
}

// room is the one room in which the rule applies, or ir.None.
func (at *setting) room() int32 {
	if at.bounded && at.low == at.high {
		return at.low
	}
	return ir.None
}

// here is the player's room at this point, if that is known.
func (at *setting) here() int32 {
	if at.moved {
		return at.destination
	}
	return at.room()
}

// eachEffect visits every effect of every rule, with what the conditions before it say of the player's room.
func (s *scripts) eachEffect(visit func(*setting, ir.Effect)) {
	for _, table := range s.game.Tables {
		for _, rule := range table.Rules {
			at := &setting{table: table, rule: rule, high: int32(len(s.game.Rooms)) - 1, destination: ir.None}
			if caller, ok := s.callers[table.Number]; ok && caller != ir.None && table.Role == ir.Subroutine {
				at.narrow(ir.Is, caller)
			}
			effects := s.effects[rule]
			if i := slices.IndexFunc(effects, s.isMove); i >= 0 {
				at.destination = effects[i].Value.Value
			}
			for _, effect := range effects {
				s.learn(at, effect)
				if at.low <= at.high {
					visit(at, effect)
				}
				if effect.Subject == ir.OnPlayer && effect.Op.IsWrite() {
					at.moved = true
				}
			}
		}
	}
}

func (s *scripts) learn(at *setting, effect ir.Effect) {
	switch {
	case effect.Subject == ir.OnPlayer && effect.Value.Kind == ir.Literal:
		at.narrow(effect.Op, effect.Value.Value)
	case effect.Subject == ir.OnPlace && effect.Op == ir.Is && effect.Index.Kind == ir.Literal:
		// An object that is merely near may have been carried there, if the player can name it.
		atHand := effect.Value.Kind == ir.HerePlace ||
			effect.Value.Kind == ir.NearPlace && s.game.Objects[effect.Index.Value].Noun == ir.None
		if home, known := s.homes.rooms[effect.Index.Value]; known && home != anyRoom && atHand && at.room() == ir.None {
			at.narrow(ir.Is, home)
		}
	}
}

func (at *setting) narrow(op ir.Op, room int32) {
	switch op {
	case ir.Is:
		at.low, at.high = max(at.low, room), min(at.high, room)
	case ir.IsAbove:
		at.low = max(at.low, room+1)
	case ir.IsBelow:
		at.high = min(at.high, room-1)
	case ir.IsNot:
		at.excluded = append(at.excluded, room)
		return
	default:
		return
	}
	at.bounded = true
}

func (s *scripts) isMove(effect ir.Effect) bool {
	return effect.Subject == ir.OnPlayer && effect.Op.IsWrite() && effect.Value.Kind == ir.Literal &&
		isRoom(s.game, effect.Value.Value)
}

func (s *scripts) noteCall(at *setting, effect ir.Effect) {
	if effect.Op != ir.Runs || effect.Index.Kind != ir.Literal {
		return
	}
	room := at.room()
	if earlier, ok := s.callers[effect.Index.Value]; ok && earlier != room {
		room = ir.None
	}
	s.callers[effect.Index.Value] = room
}

func (s *scripts) noteMove(at *setting, effect ir.Effect) {
	if !s.isMove(effect) {
		return
	}
	from, to := at.room(), effect.Value.Value
	hasExit := from != ir.None && slices.ContainsFunc(s.game.Rooms[from].Exits, func(e ir.Exit) bool { return e.To == to })
	if from == to || hasExit || s.known[[2]int32{from, to}] {
		return
	}
	s.known[[2]int32{from, to}] = true
	s.moves = append(s.moves, move{from, to, commandOf(at.rule)})
}

// commandOf returns what the player types to make a rule apply, if anything.
func commandOf(rule *ir.Rule) string {
	if rule.Verb == ir.AnyWord && rule.Noun == ir.AnyWord {
		return ""
	}
	// A wildcard is written as a mark, not as a word.
	words := slices.DeleteFunc(strings.Fields(rule.Words), func(word string) bool {
		return !strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	})
	return strings.Join(words, " ")
}

// noteDarkness marks the rooms for which a rule sets the dark flag: the one that it moves the player to, the one that
// the player is about to walk to, or else those in which it applies.
func (s *scripts) noteDarkness(at *setting, effect ir.Effect) {
	_, darkFlag, ok := s.game.State.Dark.Cell()
	if !ok || effect.Subject != ir.OnFlag || effect.Op != ir.Sets || effect.Index != ir.Lit(darkFlag) ||
		effect.Value.Kind != ir.Literal || effect.Value.Value == 0 {
		return
	}
	if at.destination != ir.None {
		s.darkRooms = append(s.darkRooms, at.destination)
		return
	}
	for room := at.low; at.bounded && room <= at.high; room++ {
		exits := s.game.Rooms[room].Exits
		taken := slices.IndexFunc(exits, func(exit ir.Exit) bool { return exit.Direction == at.rule.Verb })
		switch {
		case slices.Contains(at.excluded, room):
		case at.table.Role == ir.Responses && taken >= 0 && isRoom(s.game, exits[taken].To):
			s.darkRooms = append(s.darkRooms, exits[taken].To)
		default:
			s.darkRooms = append(s.darkRooms, room)
		}
	}
}
