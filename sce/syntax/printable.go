package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"pag/internal/source"
	"pag/sce/txp"
)

// printableText removes the control characters from a text that was made of some lines, with a warning at the first.
func (r *reader) printableText(text string, lines []txp.Line) string {
	if text == "" {
		return text
	}
	kept := r.printable(text, lines[0].File)
	for i := 0; i < len(lines) && len(kept) < len(text); i++ {
		line := &lines[i]
		at := strings.IndexFunc(line.Text, func(c rune) bool { return r.isControl(c, lines[0].File) })
		if at >= 0 && (r.dialect == Superglus || !isComment(line)) {
			r.diags.Warn(line.Pos(at), msgControlsRemoved)
			break
		}
	}
	r.countEscapes(kept, func() source.Pos { return lines[0].Pos(0) })
	return kept
}

// printableString returns what is between a string's quotes, less any control characters, of which it warns.
func (r *reader) printableString(t token) string {
	text := t.text[1 : len(t.text)-1]
	kept := r.printable(text, t.line.File)
	if len(kept) < len(text) {
		r.warn(t, msgControlsRemoved)
	}
	r.countEscapes(kept, func() source.Pos { return r.pos(t) })
	return kept
}

// countEscapes counts the characters of a text that stand for something, each of which becomes code.
func (r *reader) countEscapes(text string, pos func() source.Pos) {
	escapes := string(r.null)
	if r.dialect == Superglus {
		escapes = `_#*|@^\`
	}
	for _, escape := range escapes {
		r.escapes += strings.Count(text, string(escape))
	}
	if r.escapes > MaxEscapes && !r.overLimit {
		r.exceed(pos(), msgTooManyEscapes, MaxEscapes)
	}
}

func (r *reader) printable(text string, file *source.File) string {
	if !file.EightBit || !hasWindowsCodes(text) {
		return source.WithoutControls(text)
	}
	return strings.Map(func(c rune) rune {
		if r.isControl(c, file) {
			return -1
		}
		return c
	}, text)
}

// isControl reports whether a character of a file is, or was in its bytes, a control character.
func (r *reader) isControl(c rune, file *source.File) bool {
	if !file.EightBit || !isWindowsCode(c) {
		return source.IsControl(c)
	}
	return c == utf8.RuneError || r.dialect == Classic && r.hasGraphicCodes(file)
}

// isWindowsCode reports whether a character of an eight-bit file was a byte from 128 to 159. Latin-1 has control
// characters there, and Windows-1252 mostly punctuation.
func isWindowsCode(c rune) bool { return c > unicode.MaxLatin1 }

// hasWindowsCodes looks for a byte that, in UTF-8, starts a character beyond Latin-1.
func hasWindowsCodes(text string) bool {
	for i := range len(text) {
		if text[i] > "ÿ"[0] {
			return true
		}
	}
	return false
}

// hasGraphicCodes reports whether the bytes from 128 to 159 in a file are not Windows punctuation, but the graphic
// characters of a game converted from the Spectrum. Punctuation touches words. Those never do, and somewhere they make
// up a whole line that would be nonsense as punctuation: one with a quotation mark or a byte that Windows lacks.
func (r *reader) hasGraphicCodes(file *source.File) bool {
	verdict, known := r.graphicCodes[file]
	if known {
		return verdict
	}
	for line := range strings.SplitSeq(file.Text, "\n") {
		if !hasWindowsCodes(line) || strings.HasPrefix(line, ";") {
			continue
		}
		if codeTouchesLetter(line) {
			verdict = false
			break
		}
		verdict = verdict || strings.TrimFunc(line, isWindowsCode) == "" && strings.ContainsAny(line, "‘’“”\ufffd")
	}
	r.graphicCodes[file] = verdict
	return verdict
}

func codeTouchesLetter(line string) bool {
	previous := ' '
	for _, c := range line {
		if isWindowsCode(c) && unicode.IsLetter(previous) || isWindowsCode(previous) && unicode.IsLetter(c) {
			return true
		}
		previous = c
	}
	return false
}
