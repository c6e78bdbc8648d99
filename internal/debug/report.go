package debug

import (
	"pag/engine/ir"
	"pag/internal/lang"
)

var (
	usePlayer  = lang.Text{En: "the player's room", Es: "localidad del jugador"}
	useScore   = lang.Text{En: "the score", Es: "puntuación"}
	useDark    = lang.Text{En: "darkness", Es: "oscuridad"}
	useCarried = lang.Text{En: "objects carried", Es: "objetos llevados"}
	uses       = map[ir.FlagUse]lang.Text{
		ir.SystemFlag:  {En: "system", Es: "sistema"},
		ir.TimerFlag:   {En: "timer", Es: "temporizador"},
		ir.CounterFlag: {En: "turns", Es: "turnos"},
		ir.PhraseFlag:  {En: "the current phrase or object", Es: "frase u objeto actual"},
		ir.PronounFlag: {En: "pronoun", Es: "pronombre"},
		ir.DisplayFlag: {En: "display", Es: "presentación"},
	}
)

// Report is the state of a play and the explanation of its last command, as plain data in the session's language.
// Its texts come from the game: show them as text.
type Report struct {
	// Room is where the player is.
	Room    int32    `json:"room"`
	Flags   []Flag   `json:"flags"`
	Objects []Object `json:"objects"`
	// Why is what `/why all` shows.
	Why []Line `json:"why"`
}

// Flag is a flag and its value. Name may be empty.
type Flag struct {
	Number int32  `json:"number"`
	Name   string `json:"name"`
	Value  int32  `json:"value"`
	// System says that the run-time library uses it too, and Use says what for.
	System  bool   `json:"system"`
	Use     string `json:"use,omitempty"`
	Watched bool   `json:"watched"`
}

// Object is an object and its place. Name may be empty, and Text is how its description begins.
type Object struct {
	Number int32  `json:"number"`
	Name   string `json:"name"`
	Text   string `json:"text"`
	// Place is a room's number or one of the game's [ir.Places], and Where says that in words.
	Place int32  `json:"place"`
	Where string `json:"where"`
}

// Report describes the play as it stands. It leaves out the flags that have no name, are 0 and are not watched. Call
// it once the session has begun, as from its console's Read.
func (d *Debugger) Report() Report {
	return Report{Room: d.room(), Flags: d.notableFlags(), Objects: d.allObjects(), Why: d.explain(true)}
}

func (d *Debugger) notableFlags() []Flag {
	watched := map[int32]bool{}
	for _, w := range d.watches.list {
		watched[w.number] = true
	}
	flags, values := []Flag{}, d.flags()
	for i, flag := range d.names.game.Flags {
		if number := int32(i); flag.Name != "" || values[i] != 0 || watched[number] {
			flags = append(flags, Flag{
				Number: number, Name: flag.Name, Value: values[i], Watched: watched[number],
				System: flag.Use != ir.AuthorFlag, Use: d.say(d.names.use(number)),
			})
		}
	}
	return flags
}

func (d *Debugger) allObjects() []Object {
	objects, places := make([]Object, len(d.names.objects.items)), d.places()
	for i, it := range d.names.objects.items {
		objects[i] = Object{int32(i), it.name, it.text, places[i], d.say(d.names.place(places[i]))}
	}
	return objects
}

// isFlag reports whether a cell, which may be unset, is a certain flag.
func (n *names) isFlag(cell ir.Expr, number int32) bool {
	array, index, ok := cell.Cell()
	return ok && array == n.game.State.Flags && index == number
}

// use says what the run-time library keeps in a flag. It is empty for one that is the author's alone.
func (n *names) use(number int32) lang.Translatable {
	state := &n.game.State
	for slot, cell := range state.Command {
		if n.isFlag(cell, number) {
			return slotName(ir.Slot(slot))
		}
	}
	switch {
	case n.isFlag(state.Player, number):
		return usePlayer
	case n.isFlag(state.Score, number):
		return useScore
	case n.isFlag(state.Dark, number):
		return useDark
	case n.isFlag(state.CarriedCount, number):
		return useCarried
	}
	return uses[n.game.Flags[number].Use]
}
