package record

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/source"
)

// A file's first line is the magic and the version. A later pag must go on reading every earlier version.
const (
	magic   = "pag recording"
	version = 1
)

// The characters that give a line a meaning when they start it. Any other line is the game's text.
const (
	markCommand   = ">"
	markDirective = "@"
	markComment   = "#"
	markText      = `\`
)

var diceNames = map[ir.DiceMode]string{ir.DiceLow: "low", ir.DiceHigh: "high"}

// keyNames are the keys that have no character to show. The codes are Glk's.
var keyNames = map[int32]string{
	' ': "space", -2: "left", -3: "right", -4: "up", -5: "down",
	ir.KeyEnter: "enter", -7: "delete", -8: "escape", -9: "tab",
}

// Bytes returns the recording as a file.
func (r *Recording) Bytes() []byte {
	var out bytes.Buffer
	r.writeSettings(&out)
	for _, s := range r.steps {
		writeLines(&out, s.notes)
		if s.kind != opening {
			fmt.Fprintln(&out, s.input)
		}
		for _, file := range s.files {
			fmt.Fprintln(&out, file)
		}
		writeResponse(&out, s.response)
	}
	writeLines(&out, r.endNotes)
	if r.crlf {
		return bytes.ReplaceAll(out.Bytes(), []byte("\n"), []byte("\r\n"))
	}
	return out.Bytes()
}

func writeLines(out io.Writer, lines []string) {
	for _, line := range lines {
		fmt.Fprintln(out, line)
	}
}

func (h *Header) writeSettings(out io.Writer) {
	setting := func(name, value string, present bool) {
		if present {
			fmt.Fprintf(out, "%s: %s\n", name, value)
		}
	}
	fmt.Fprintln(out, magic, version)
	writeLines(out, h.notes)
	setting("game", quotedIfNeeded(h.Game), h.Game != "")
	setting("seed", strconv.Itoa(int(h.Seed)), true)
	setting("dice", diceNames[h.Dice], h.Dice != ir.DiceSeeded)
	setting("name", quotedIfNeeded(h.Name), h.Name != "")
	setting("debug", "on", h.Debug)
	setting("from", pack(h.From), h.From != nil)
	fmt.Fprintln(out)
}

func writeResponse(out io.Writer, response []textLine) {
	for _, line := range response {
		fmt.Fprintln(out, escaped(line.text))
	}
}

// escaped returns a line of the game's text as the file has it.
func escaped(text string) string {
	if strings.IndexAny(text, markCommand+markDirective+markComment+markText) == 0 {
		return markText + text
	}
	return text
}

// String returns the input as the file has it.
func (in input) String() string {
	switch in.kind {
	case typed:
		if !survivesEditors(in.text) {
			return "@line " + strconv.QuoteToASCII(in.text)
		}
		return trimEnd(markCommand + " " + in.text)
	case pressedAny:
		return "@key"
	case pressed:
		return "@key " + keyName(in.number)
	case timedOut:
		return "@timeout"
	case ticked:
		return fmt.Sprint("@ticks ", in.number)
	default:
		return ""
	}
}

func keyName(key int32) string {
	if name, ok := keyNames[key]; ok {
		return name
	}
	if key == engine.KeyCode(key) && unicode.IsPrint(key) {
		return string(key)
	}
	return fmt.Sprint("code ", key)
}

// String returns the directive for the file.
func (f outsideFile) String() string {
	if f.refused {
		return "@refused " + strconv.QuoteToASCII(f.name)
	}
	return trimEnd("@file " + strconv.QuoteToASCII(f.name) + " " + pack(f.data))
}

// survivesEditors reports whether a text can end a line of the file as it is, and be read back the same.
func survivesEditors(text string) bool {
	return text == trimEnd(text) && text == source.Printable(text) && !strings.Contains(text, "\n") &&
		norm.NFC.IsNormalString(text)
}

func quotedIfNeeded(value string) string {
	if !survivesEditors(value) || value != strings.TrimSpace(value) || strings.HasPrefix(value, `"`) {
		return strconv.QuoteToASCII(value)
	}
	return value
}

// pack returns a saved game as one word. It is empty for none.
func pack(data []byte) string {
	if data == nil {
		return ""
	}
	var packed bytes.Buffer
	writer := zlib.NewWriter(&packed)
	_, _ = writer.Write(data) // a buffer takes all that it is given
	_ = writer.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

// unpack is the reverse of pack. It gives up at a limit of bytes.
func unpack(word string, limit int) ([]byte, bool) {
	reader, err := zlib.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(word)))
	if err != nil {
		return nil, false
	}
	data, err := io.ReadAll(io.LimitReader(reader, int64(limit)+1))
	return data, err == nil && len(data) <= limit
}
