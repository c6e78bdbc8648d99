package debug

import "pag/engine/ir"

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
	// System says that the run-time library uses it too.
	System  bool `json:"system"`
	Watched bool `json:"watched"`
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
			flags = append(flags, Flag{number, flag.Name, values[i], flag.Use != ir.AuthorFlag, watched[number]})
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
