package term

import (
	"os"
	"slices"
	"strings"

	"pag/engine/ir"
)

// look is the parameters of ECMA-48's "select graphic rendition". The empty look is the terminal's own.
type look string

const (
	bold    look = "1"
	italic  look = "3"
	reverse look = "7"
)

// Nothing tells whether the terminal is light or dark, so each colour is a middle tone of the 256-colour palette. Its
// contrast with both black and white is at least 3.5 to 1.
const (
	red     look = "38;5;160"
	yellow  look = "38;5;100"
	green   look = "38;5;28"
	cyan    look = "38;5;30"
	blue    look = "38;5;27"
	magenta look = "38;5;164"
	grey    look = "38;5;244"
)

// glkStyles are the looks of a game that does not give its own.
var glkStyles = [ir.NumStyles][]look{
	1: {italic}, 3: {bold}, 4: {bold}, 5: {bold, red}, 6: {italic}, 7: {italic}, ir.InputStyle: {bold},
	9: {green}, 10: {magenta},
}

// palette has a look for each kind of text.
type palette struct {
	game                         [ir.NumStyles]look
	heading, note, warning, more look
}

// newPalette returns the looks for a game's styles, which may be nil. NO_COLOR takes away the colours alone, as its
// standard says.
func newPalette(styles *[ir.NumStyles]ir.Style, plain bool) palette {
	if plain {
		return palette{}
	}
	colourless := os.Getenv("NO_COLOR") != ""
	combine := func(parts ...look) look {
		var kept []string
		for _, part := range parts {
			if part != "" && (!colourless || slices.Contains([]look{bold, italic, reverse}, part)) {
				kept = append(kept, string(part))
			}
		}
		return look(strings.Join(kept, ";"))
	}
	p := palette{heading: bold, note: combine(cyan), warning: combine(red), more: reverse}
	for n := range p.game {
		parts := glkStyles[n]
		if styles != nil {
			parts = partsOf(styles[n], styles[0])
		}
		p.game[n] = combine(parts...)
	}
	return p
}

// partsOf renders a style. The terminal's own colours stand for those of the game's normal text.
func partsOf(style, normal ir.Style) (parts []look) {
	if style.Bold {
		parts = append(parts, bold)
	}
	if style.Italic {
		parts = append(parts, italic)
	}
	switch {
	case style.Background != normal.Background:
		parts = append(parts, reverse, toneOf(style.Background))
	case style.Foreground != normal.Foreground:
		parts = append(parts, toneOf(style.Foreground))
	}
	return parts
}

// toneOf returns the readable colour that is nearest in hue to 0xRRGGBB. There is none for black or white.
func toneOf(colour int32) look {
	const faint = 0x30 // a difference between channels that shows no hue
	r, g, b := colour>>16&0xff, colour>>8&0xff, colour&0xff
	low, high := min(r, g, b), max(r, g, b)
	if high-low < faint {
		if high < faint || low > 0xff-2*faint {
			return ""
		}
		return grey
	}
	strong := 0 // a bit for each channel that is nearer the highest than the lowest
	for i, channel := range [...]int32{r, g, b} {
		if 2*channel > low+high {
			strong |= 1 << i
		}
	}
	return [...]look{1: red, 2: green, 3: yellow, 4: blue, 5: magenta, 6: cyan}[strong]
}
