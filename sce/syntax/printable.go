package syntax

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"pag/internal/source"
	"pag/sce/txp"
)

// isUnprintable reports whether a character is a control, or stands for a byte that Windows-1252 has no character for.
func isUnprintable(c rune) bool { return source.IsControl(c) || c == utf8.RuneError }

func printable(text string) string {
	return strings.ReplaceAll(source.WithoutControls(text), string(utf8.RuneError), "")
}

// printableText removes the unprintable characters from a text made of some lines, with a warning at the first.
func (r *reader) printableText(text string, lines []txp.Line) string {
	kept := printable(text)
	for i := 0; i < len(lines) && len(kept) < len(text); i++ {
		line := &lines[i]
		if at := strings.IndexFunc(line.Text, isUnprintable); at >= 0 && (r.dialect == Superglus || !isComment(line)) {
			r.diags.Warn(line.Pos(at), msgControlsRemoved)
			break
		}
	}
	if !r.escapesFit(kept) {
		r.exceed(lines[0].Pos(0), msgTooManyEscapes, MaxEscapes)
	}
	return kept
}

// printableString returns what is between a string's quotes, less any unprintable characters, of which it warns.
func (r *reader) printableString(t token) string {
	if r.numStrings++; r.numStrings == MaxStrings+1 {
		r.exceed(r.pos(t), msgTooManyStrings, MaxStrings)
	}
	text := t.text[1 : len(t.text)-1]
	kept := printable(text)
	if len(kept) < len(text) {
		r.warn(t, msgControlsRemoved)
	}
	if !r.escapesFit(kept) {
		r.exceed(r.pos(t), msgTooManyEscapes, MaxEscapes)
	}
	return kept
}

// escapesFit counts the characters of a text that stand for something, each of which becomes code. It is false for
// the text that passes the limit.
func (r *reader) escapesFit(text string) bool {
	escapes := r.null
	if r.dialect == Superglus {
		escapes = Escapes
	}
	for _, escape := range escapes {
		r.numEscapes += strings.Count(text, string(escape))
	}
	return r.numEscapes <= MaxEscapes || r.overLimit
}

// cursorMessage is the system message that holds the cursor on the Spectrum. Nothing else uses it.
const cursorMessage = 34

// isSpectrumGraphic reports whether a character is what decoding makes of a code from 128 to 159. The Spectrum has
// graphics there, and Windows-1252 mostly punctuation.
func isSpectrumGraphic(c rune) bool {
	code, _ := charmap.Windows1252.EncodeRune(c)
	return 128 <= code && code <= 159 || c == utf8.RuneError
}

// noteSpectrumCursor marks a classic game as converted from the Spectrum if its cursor is a graphic character.
func (r *reader) noteSpectrumCursor(item token, lines []txp.Line) {
	cursor := strings.TrimSpace(joinClassic(lines))
	if cursor != "" && strings.TrimFunc(cursor, isSpectrumGraphic) == "" {
		r.fromSpectrum = true
		r.warn(item, msgSpectrumGraphics)
	}
}

// removeSpectrumGraphics takes the graphic characters out of some texts.
func removeSpectrumGraphics(texts []Text) {
	for i := range texts {
		texts[i].Content = strings.Join(strings.FieldsFunc(texts[i].Content, isSpectrumGraphic), "")
	}
}
