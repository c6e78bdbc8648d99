package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"pag/internal/source"
	"pag/sce/txp"
)

// printable removes the control characters from a text, with a warning at the first. The text was made of the lines,
// from an offset in the first.
func (r *reader) printable(text string, lines []txp.Line, offset int) string {
	if len(lines) == 0 {
		return text
	}
	file := lines[0].File
	if len(source.WithoutControls(text)) == len(text) && !(file.EightBit && hasWindowsCodes(text)) {
		return text
	}
	graphics := file.EightBit && r.dialect == Classic && r.hasGraphicCodes(file)
	isControl := func(c rune) bool {
		return source.IsControl(c) || file.EightBit && c == utf8.RuneError || graphics && isWindowsCode(c)
	}
	kept := strings.Map(func(c rune) rune {
		if isControl(c) {
			return -1
		}
		return c
	}, text)
	for i := 0; i < len(lines) && len(kept) < len(text); i, offset = i+1, 0 {
		if at := strings.IndexFunc(lines[i].Text[offset:], isControl); at >= 0 && !isComment(&lines[i]) {
			r.diags.Warn(r.locator.Pos(&lines[i], offset+at), msgControlsRemoved)
			break
		}
	}
	return kept
}

// isWindowsCode reports whether a character of an eight-bit file was a byte from 128 to 159. Latin-1 has control
// characters there, and Windows-1252 mostly punctuation.
func isWindowsCode(c rune) bool { return c > unicode.MaxLatin1 }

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
