package advgen

import (
	"fmt"
	"strconv"
	"strings"

	"pag/advgen/syntax"
	"pag/internal/source"
)

// maxLine is the most bytes in a line that the original run-time can read.
const maxLine = 255

// Write compiles source to the format that the original run-time loads. It returns nil after errors, which include
// whatever that format cannot hold, and a result that is too large to be read back.
func Write(file *source.File, options Options, diags *source.Diagnostics) []byte {
	g := resolve(file, options, diags)
	if g == nil {
		return nil
	}
	w := &writer{game: g, encoder: newEncoder(g, diags)}
	// Encoding a rule may add a message, and the messages come first in the file.
	daemons, rules := w.encodeDaemons(), w.encodeRules()
	w.writeHeader(options.Interpreter)
	w.writeRooms()
	w.writeWords(&g.verbs)
	w.writeWords(&g.nouns)
	w.writeItems()
	w.writeMessages()
	w.writeCodes(daemons)
	w.writeCodes(rules)
	if w.text.Len() > MaxCompiled {
		diags.Error(source.Pos{File: file}, msgCompiledTooLarge, MaxCompiled>>20)
	}
	if diags.HasErrors() {
		return nil
	}
	return []byte(w.text.String())
}

type writer struct {
	*game
	*encoder
	text strings.Builder
}

// line writes a line that is already escaped. pos is the place to blame if it is too long.
func (w *writer) line(pos source.Pos, text string) {
	if len(text) > maxLine {
		w.diags.Error(pos, msgLineTooLong, len(text), maxLine)
	}
	w.text.WriteString(text + "\n")
}

func (w *writer) number(n int32) { w.line(source.Pos{}, strconv.Itoa(int(n))) }

func (w *writer) count(n int) { w.number(int32(n)) }

// list writes entries with commas between them, and breaks the line where it grows long.
func (w *writer) list(entries []string) {
	const comfortable = 72
	length := 0
	for i, entry := range entries {
		if length > 0 && length+len(entry) > comfortable {
			w.text.WriteByte('\n')
			length = 0
		}
		if i < len(entries)-1 {
			entry += ","
		}
		w.text.WriteString(entry)
		length += len(entry)
	}
	w.text.WriteByte('\n')
}

func (w *writer) writeHeader(interpreter string) {
	if interpreter != "" {
		// The system reads this line as it is, and the original run-time as it reads any other.
		if len(interpreter)+len("#!") > maxLine || strings.ContainsAny(interpreter, "\r\n") ||
			strings.HasSuffix(interpreter, "$") {
			w.diags.Error(source.Pos{}, msgBadInterpreter, interpreter)
		}
		w.text.WriteString("#!" + interpreter + "\n")
	}
	if w.wordSize != defaultWordSize {
		fmt.Fprintf(&w.text, "!w%d\n", w.wordSize)
	}
	if w.lamp != noItem {
		fmt.Fprintf(&w.text, "!l%d\n", w.lamp+1)
	}
	fmt.Fprintf(&w.text, "!h%d\n", w.hellRoom)
	if w.directions != nil {
		w.line(w.nouns.words[0].pos, "!d"+syntax.Escape(strings.Join(w.directions, " "), ""))
	}
	for _, n := range []int32{w.startRoom, w.treasury, w.treasures, w.inventorySize, w.lampLife, w.lampWarn} {
		w.number(n)
	}
}

// described writes the line of a room or an item.
func (w *writer) described(pos source.Pos, details, description string) {
	kept := strings.TrimLeft(description, blanks)
	if kept != description {
		w.diags.Warn(pos, msgBlanksLost)
	}
	w.line(pos, details+":"+syntax.Escape(kept, ""))
}

func (w *writer) writeRooms() {
	w.count(len(w.rooms))
	for _, room := range w.rooms {
		details := ""
		for direction, exit := range room.exits {
			if exit.to != limbo {
				details += fmt.Sprintf("%c%d", exitLetters[direction], exit.to)
			}
		}
		if room.dark {
			details += "%"
		}
		w.described(room.pos, details, room.description)
	}
}

func (w *writer) writeWords(v *vocabulary) {
	entries := []string{filler}
	for meaning, group := range v.groups()[1:] {
		if len(group) == 0 {
			entries = append(entries, filler) // only a built-in meaning can lose all its words
		} else if meaning+1 == wildcard {
			w.diags.Error(group[0].pos, msgTooManyMeanings, wildcard-1)
		}
		for i, word := range group {
			entry := syntax.Escape(word.key, "")
			if i > 0 {
				entry = "*" + entry
			}
			if length := len(entry + ","); length > maxLine {
				w.diags.Error(word.pos, msgLineTooLong, length, maxLine)
			}
			entries = append(entries, entry)
		}
	}
	w.count(len(entries))
	w.list(entries)
}

func (w *writer) writeItems() {
	nouns := w.nouns.groups()
	w.count(1 + len(w.items))
	w.described(source.Pos{}, "0", "")
	for _, item := range w.items {
		details := strconv.Itoa(int(item.start))
		if item.noun != noWord {
			details += "=" + syntax.Escape(nouns[item.noun][0].key, "")
		}
		w.described(item.pos, details, item.description)
	}
}

func (w *writer) writeMessages() {
	w.count(1 + len(w.pieces))
	w.line(w.messages[greeting].pos, messageLine(w.messages[greeting].text))
	for _, piece := range w.pieces {
		w.line(source.Pos{}, messageLine(piece))
	}
}

// messageLine escapes a message. The reader would skip an empty line, and drop a leading space.
func messageLine(text string) string {
	if text == "" {
		return "$00"
	}
	if rest, ok := strings.CutPrefix(text, " "); ok {
		return "$20" + syntax.Escape(rest, "")
	}
	return syntax.Escape(text, "")
}

func (w *writer) writeCodes(rules [][]int32) {
	w.count(len(rules))
	for _, codes := range rules {
		entries := make([]string, len(codes))
		for i, code := range codes {
			entries[i] = strconv.Itoa(int(code))
		}
		w.list(entries)
	}
}
