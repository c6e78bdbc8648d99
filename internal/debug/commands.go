package debug

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"text/tabwriter"

	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/session"
)

var (
	usageFilter = lang.Text{En: "[text]", Es: "[texto]"}
	usageFlag   = lang.Text{En: "FLAG [value]", Es: "BANDERA [valor]"}
	usageObject = lang.Text{En: "OBJECT [place]", Es: "OBJETO [lugar]"}
	usageRoom   = lang.Text{En: "ROOM", Es: "LOCALIDAD"}
	usageWatch  = lang.Text{En: "[flag]", Es: "[bandera]"}
	usageWhy    = lang.Text{En: "[all]", Es: "[all]"}
	usageTrace  = lang.Text{En: "[on|off]", Es: "[on|off]"}

	helpWhy     = lang.Text{En: "explain the last command", Es: "explica la última orden"}
	helpFlags   = lang.Text{En: "list the flags that are named or not 0", Es: "lista las banderas con nombre o valor"}
	helpFlag    = lang.Text{En: "show a flag, or set it", Es: "muestra una bandera, o la cambia"}
	helpObjects = lang.Text{En: "list the objects and their places", Es: "lista los objetos y sus lugares"}
	helpObject  = lang.Text{
		En: "show an object, or move it: a room, here, carried, worn, nowhere",
		Es: "muestra un objeto, o lo mueve: una localidad, aquí, llevado, puesto, ausente",
	}
	helpRooms   = lang.Text{En: "list the rooms", Es: "lista las localidades"}
	helpGoto    = lang.Text{En: "go to a room", Es: "va a una localidad"}
	helpWatch   = lang.Text{En: "say what changes a flag", Es: "avisa de qué cambia una bandera"}
	helpUnwatch = lang.Text{En: "stop watching a flag, or all", Es: "deja de vigilar una bandera, o todas"}
	helpTrace   = lang.Text{
		En: "show each condact as it runs, or stop",
		Es: "muestra cada condacto al ejecutarse, o para",
	}

	msgUsage    = lang.Text{En: "usage: /%s %v", Es: "uso: /%s %v"}
	msgSentence = lang.Text{En: "%v.", Es: "%v."}
	msgNothing  = lang.Text{En: "There is nothing to list.", Es: "No hay nada que listar."}
	msgBadValue = lang.Text{
		En: "%q is not a whole number from %d to %d",
		Es: "%q no es un número entero entre %d y %d",
	}
	msgWatching    = lang.Text{En: "Watching: %s.", Es: "Se vigila: %s."}
	msgNotWatching = lang.Text{En: "No flag is being watched.", Es: "No se vigila ninguna bandera."}
	msgTraceOn     = lang.Text{En: "Tracing is on.", Es: "La traza está activada."}
	msgTraceOff    = lang.Text{En: "Tracing is off.", Es: "La traza está desactivada."}
	msgYouAreHere  = lang.Text{En: "<- the player", Es: "<- el jugador"}
)

// errUsage refuses a command's arguments. It is replaced by that command's usage.
var errUsage = lang.Text{En: "wrong arguments", Es: "argumentos incorrectos"}.With()

func (d *Debugger) commands() []session.SlashCommand {
	return []session.SlashCommand{
		command("why", "porque", usageWhy, helpWhy, d.why),
		command("flags", "banderas", usageFilter, helpFlags, d.listFlags),
		command("flag", "bandera", usageFlag, helpFlag, d.flag),
		command("objects", "objetos", usageFilter, helpObjects, d.listObjects),
		command("object", "objeto", usageObject, helpObject, d.object),
		command("rooms", "localidades", usageFilter, helpRooms, d.listRooms),
		command("goto", "ir", usageRoom, helpGoto, d.goTo),
		command("watch", "vigilar", usageWatch, helpWatch, d.watch),
		command("unwatch", "olvidar", usageWatch, helpUnwatch, d.unwatch),
		command("trace", "traza", usageTrace, helpTrace, d.switchTrace),
	}
}

// command makes a slash command of a function that returns what to say, or nil.
func command(
	name, alias string, usage, help lang.Text, run func(string) (lang.Translatable, error),
) session.SlashCommand {
	return session.SlashCommand{Name: name, Alias: alias, Usage: usage, Help: help,
		Run: func(s *session.Session, argument string) error {
			reply, err := run(argument)
			if errors.Is(err, errUsage) {
				return msgUsage.With(name, usage)
			}
			if err == nil && reply != nil {
				s.Note(reply)
			}
			return err
		}}
}

func (d *Debugger) why(argument string) (lang.Translatable, error) {
	all := strings.EqualFold(argument, "all") || strings.EqualFold(argument, "todo")
	if !all && argument != "" {
		return nil, errUsage
	}
	var lines []string
	for _, line := range d.explain(all) {
		lines = append(lines, line.String())
	}
	return verbatim(strings.Join(lines, "\n")), nil
}

// table aligns rows whose cells are separated by tabs, and keeps those that have a text in them.
func table(rows []string, filter string) (lang.Translatable, error) {
	var aligned strings.Builder
	writer := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', tabwriter.DiscardEmptyColumns)
	for _, row := range rows {
		if (item{text: row}).mentions(filter) {
			fmt.Fprintln(writer, strings.ReplaceAll(row, "\t", "\v")) // only such cells are discarded
		}
	}
	if err := writer.Flush(); err != nil || aligned.Len() == 0 {
		return msgNothing, err
	}
	var lines []string
	for line := range strings.Lines(aligned.String()) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	return verbatim(strings.Join(lines, "\n")), nil
}

func (d *Debugger) listFlags(filter string) (lang.Translatable, error) {
	var rows []string
	for _, f := range d.notableFlags() {
		rows = append(rows, fmt.Sprintf("%3d\t%s\t= %d\t%s", f.Number, f.Name, f.Value, f.Use))
	}
	return table(rows, filter)
}

func (d *Debugger) listObjects(filter string) (lang.Translatable, error) {
	var rows []string
	for _, o := range d.allObjects() {
		rows = append(rows, fmt.Sprintf("%3d\t%s\t%s\t%s", o.Number, o.Name, o.Text, o.Where))
	}
	return table(rows, filter)
}

func (d *Debugger) listRooms(filter string) (lang.Translatable, error) {
	var rows []string
	for i, room := range d.names.rooms.items {
		row := fmt.Sprintf("%3d\t%s\t%s", i, room.name, room.text)
		if int32(i) == d.room() {
			row += "  " + d.say(msgYouAreHere)
		}
		rows = append(rows, row)
	}
	return table(rows, filter)
}

// fieldsOf splits an argument at blanks and at any equals sign.
func fieldsOf(argument string) []string {
	return strings.Fields(strings.ReplaceAll(argument, "=", " "))
}

func (d *Debugger) flag(argument string) (lang.Translatable, error) {
	fields := fieldsOf(argument)
	if len(fields) == 0 || len(fields) > 2 {
		return nil, errUsage
	}
	number, err := d.names.flags.find(fields[0])
	if err != nil {
		return nil, err
	}
	value := d.flags()[number]
	if len(fields) == 2 {
		if value, err = d.flagValue(number, fields[1]); err == nil {
			err = d.session.Set(d.names.game.State.Flags, number, value)
		}
	}
	return msgSentence.With(d.explainFact(fact{ir.OnFlag, number, value})), err
}

// flagValue reads a value that a flag can hold. The flag for the player's room holds only rooms.
func (d *Debugger) flagValue(number int32, text string) (int32, error) {
	state := &d.names.game.State
	if d.names.isFlag(state.Player, number) {
		return d.names.rooms.find(text)
	}
	var lowest, highest int64 = 0, math.MaxUint8
	if state.WideFlags {
		lowest, highest = math.MinInt32, math.MaxInt32
	}
	value, err := strconv.ParseInt(text, 10, 32)
	if err != nil || value < lowest || value > highest {
		return 0, msgBadValue.With(text, lowest, highest)
	}
	return int32(value), nil
}

// object takes as many words as name an object, and the rest for a place.
func (d *Debugger) object(argument string) (lang.Translatable, error) {
	fields := fieldsOf(argument)
	err := error(errUsage)
	for end := len(fields); end > 0; end-- {
		var number int32
		if number, err = d.names.findObject(strings.Join(fields[:end], " ")); err != nil {
			continue
		}
		place := d.places()[number]
		if end < len(fields) {
			if place, err = d.names.findPlace(strings.Join(fields[end:], " "), d.room()); err == nil {
				err = d.move(number, place)
			}
		}
		return msgSentence.With(d.explainFact(fact{ir.OnPlace, number, place})), err
	}
	return nil, err
}

func (d *Debugger) move(object, to int32) error {
	game := d.names.game
	gained := ir.Bool(to == game.Places.Carried).Value - ir.Bool(d.places()[object] == game.Places.Carried).Value
	err := d.session.Set(game.State.Places, object, to)
	if array, index, counts := game.State.CarriedCount.Cell(); err == nil && counts && gained != 0 {
		err = d.session.Set(array, index, max(d.session.Machine().Value(game.State.CarriedCount)+gained, 0))
	}
	return err
}

// goTo says nothing itself, because the session describes the room.
func (d *Debugger) goTo(argument string) (lang.Translatable, error) {
	if argument == "" {
		return nil, errUsage
	}
	room, err := d.names.rooms.find(argument)
	if err != nil {
		return nil, err
	}
	array, index, _ := d.names.game.State.Player.Cell()
	return nil, d.session.Set(array, index, room)
}

func (d *Debugger) watch(argument string) (lang.Translatable, error) {
	return d.changeWatches(argument, func(number int32) { d.watches.add(d.names, number, d.flags()[number]) })
}

func (d *Debugger) unwatch(argument string) (lang.Translatable, error) {
	if argument == "" {
		d.watches.list = nil
	}
	return d.changeWatches(argument, d.watches.remove)
}

// changeWatches calls change for each flag that is named, and says which are then watched.
func (d *Debugger) changeWatches(argument string, change func(number int32)) (lang.Translatable, error) {
	for query := range strings.FieldsSeq(argument) {
		number, err := d.names.flags.find(query)
		if err != nil {
			return nil, err
		}
		change(number)
	}
	if len(d.watches.list) == 0 {
		return msgNotWatching, nil
	}
	var labels []string
	for _, w := range d.watches.list {
		labels = append(labels, d.say(d.names.flags.label(w.number)))
	}
	return msgWatching.With(strings.Join(labels, ", ")), nil
}

func (d *Debugger) switchTrace(argument string) (lang.Translatable, error) {
	on, known := map[string]bool{"": !d.tracer.on, "on": true, "off": false}[strings.ToLower(argument)]
	if !known {
		return nil, errUsage
	}
	if d.tracer.on = on; on {
		return msgTraceOn, nil
	}
	return msgTraceOff, nil
}
