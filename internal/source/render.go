package source

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"

	"pag/internal/lang"
)

var msgWarning = lang.Text{En: "warning: ", Es: "aviso: "}

// excerptReach is how many characters of a long line are shown on each side of the caret.
const excerptReach = 70

// Render returns the fault as a compiler shows it: file:line:column and the message, the source line, and a caret.
func (d *Diagnostic) Render(language lang.Language) string {
	heading := d.In(language)
	if d.Severity == Warning {
		heading = msgWarning.In(language) + heading
	}
	if d.Pos.File != nil {
		heading = d.Pos.String() + ": " + heading
	}
	return Printable(heading) + "\n" + d.Pos.Excerpt()
}

// Excerpt returns two lines: the source line, and a caret under the column. It is empty if that line is blank.
func (p Pos) Excerpt() string {
	whole, caret := p.SourceLine(), max(int(p.Column)-1, 0)
	if strings.TrimSpace(whole) == "" {
		return ""
	}
	// Of a long line, only what may be shown is looked at.
	unseen := max(caret-excerptReach-1, 0)
	near := Prefix(whole[len(Prefix(whole, unseen)):], 2*excerptReach+2)
	line := []rune(Printable(strings.ReplaceAll(near, "\t", " ")))
	caret = min(caret-unseen, len(line))
	before, after := string(line[:caret]), string(line[caret:])
	if caret > excerptReach {
		before = "…" + string(line[caret-excerptReach:caret])
	}
	if len(line) > caret+excerptReach {
		after = string(line[caret:caret+excerptReach]) + "…"
	}
	gutter := fmt.Sprintf("%5d", p.Line)
	indent := (&runewidth.Condition{}).StringWidth(before)
	return fmt.Sprintf("%s | %s\n%*s | %*s^\n", gutter, strings.TrimRight(before+after, " "), len(gutter), "", indent, "")
}

// Prefix returns a text's first characters, or all of it if it has no more than those.
func Prefix(text string, characters int) string {
	for offset := range text {
		if characters--; characters < 0 {
			return text[:offset]
		}
	}
	return text
}

// Shorten cuts a text that is too long to quote after so many characters, and marks the cut.
func Shorten(text string, characters int) string {
	if start := Prefix(text, characters); len(start) < len(text) {
		return start + "…"
	}
	return text
}

// IsControl reports whether a terminal could take a character for a command. Tab and newline are text.
func IsControl(r rune) bool { return unicode.IsControl(r) && r != '\t' && r != '\n' }

// Printable replaces each control character with U+FFFD, for quoting untrusted text in a message.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// WithoutControls removes the control characters from a text that the player will see.
func WithoutControls(text string) string {
	for i := range len(text) {
		// In UTF-8 every control character starts with one of these bytes.
		if b := text[i]; b < ' ' && b != '\n' && b != '\t' || b == 0x7f || b == 0xc2 {
			return strings.Map(func(r rune) rune {
				if IsControl(r) {
					return -1
				}
				return r
			}, text)
		}
	}
	return text
}
