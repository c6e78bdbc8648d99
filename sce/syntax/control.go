package syntax

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"pag/engine/ir"
	"pag/internal/lang"
	"pag/sce/txp"
)

func (r *reader) readControl(section *section) {
	if r.dialect == Superglus {
		r.game.Presentation.Styles = defaultStyles()
	}
	switch {
	case section == nil:
	case r.dialect == Classic:
		r.readNull(r.scan(section), section.header)
	default:
		r.readSettings(r.scan(section))
	}
}

// readNull reads a classic /CTL.
func (r *reader) readNull(s *scanner, header token) {
	if !s.more() {
		r.missing(header, aNullCharacter)
		return
	}
	tree, taken := r.grammar.control.read(r, s)
	if tree == nil {
		return
	}
	null := taken.at(tree.Null)
	character, size := utf8.DecodeRuneInString(null.text)
	if size != len(null.text) || unicode.IsLetter(character) {
		r.unexpected(null, aNullCharacter)
		return
	}
	r.null, r.game.Null = null.text, character
	// Without /VOC, what follows is likely to be the body of that section.
	if s.more() && r.items[txp.Vocabulary].present {
		r.stray(s.next, msgAfterNull)
	}
}

func isSetting(t token) bool { return len(t.text) > 1 && t.text[0] == '$' }

// readSettings reads the /CTL of Superglús.
func (r *reader) readSettings(s *scanner) {
	for s.more() && !r.stopped() {
		t := s.take()
		if t.kind == nullToken {
			continue
		}
		s.skipLine(t)
		setting, _, _ := strings.Cut(t.line.Text[t.start:], ";")
		name, value, _ := strings.Cut(setting, "=")
		if !isSetting(t) {
			if !r.items[txp.Vocabulary].present {
				return
			}
			r.stray(t, msgNotASetting)
			continue
		}
		r.applySetting(t, strings.ToUpper(strings.TrimSpace(name)), strings.TrimSpace(value))
	}
}

// settingNames lists every setting. Those after the first seven are for one interpreter's window, and are ignored.
var settingNames = []string{
	"$FOREGROUND", "$BACKGROUND", "$BOLD", "$ITALIC", "$TYPEWRITER", "$GRAPHIC_POSITION", "$GRAPHIC_PERCENT",
	"$WINDOWBORDERS", "$WINDOWFRAME", "$WINDOWWIDTH", "$WINDOWHEIGHT", "$WINDOWMASK", "$PROPORTIONALFACE",
	"$PROPORTIONALSIZE", "$TYPEWRITERFACE", "$TYPEWRITERSIZE", "$MUSICSTOP",
}

// numStyleSettings is how many of settingNames take the number of a style, as in $BOLD_3.
const numStyleSettings = 5

// sideNames has the names of each ir.Side.
var sideNames = [...][]string{
	ir.Top: {"up", "top", "north"}, ir.Bottom: {"down", "bottom", "south"},
	ir.Left: {"left", "west"}, ir.Right: {"right", "east"},
}

func (r *reader) applySetting(t token, name, value string) {
	presentation := &r.game.Presentation
	aspect, suffix, _ := strings.Cut(name, "_")
	style, err := strconv.ParseUint(suffix, 10, 8)
	badValue := func(expected lang.Text) { r.warn(t, msgBadSetting, name, expected) }
	switch {
	case err == nil && style < ir.NumStyles && slices.Contains(settingNames[:numStyleSettings], aspect):
		if !setStyle(&presentation.Styles[style], aspect, value) {
			badValue(aColour)
		}
	case name == "$GRAPHIC_POSITION":
		value = strings.ToLower(value)
		if side := slices.IndexFunc(sideNames[:], func(n []string) bool { return slices.Contains(n, value) }); side >= 0 {
			presentation.PictureSide = ir.Side(side)
		} else {
			badValue(aSide)
		}
	case name == "$GRAPHIC_PERCENT":
		if percent, err := strconv.ParseUint(value, 10, 8); err == nil && percent <= 100 {
			presentation.PicturePercent = int32(percent)
		} else {
			badValue(aPercentage)
		}
	case !slices.Contains(settingNames[numStyleSettings:], name):
		r.diags.Warn(r.pos(t), msgUnknownSetting, shorten(name)).Suggestion = r.source.Nearest(name, allSettings)
	}
}

// allSettings yields the name of each setting, with each style's number.
func allSettings(yield func(string) bool) {
	for i, name := range settingNames {
		if i >= numStyleSettings && !yield(name) {
			return
		}
		for style := 0; i < numStyleSettings && style < ir.NumStyles; style++ {
			if !yield(name + "_" + strconv.Itoa(style)) {
				return
			}
		}
	}
}

// setStyle sets one aspect of a style. It fails for a colour that is not rrggbb.
func setStyle(style *ir.Style, aspect, value string) bool {
	on := strings.EqualFold(value, "on")
	colour, err := strconv.ParseUint(value, 16, 24)
	switch {
	case aspect == "$BOLD":
		style.Bold = on
	case aspect == "$ITALIC":
		style.Italic = on
	case aspect == "$TYPEWRITER":
		style.Typewriter = on
	case err != nil:
		return false
	case aspect == "$FOREGROUND":
		style.Foreground = int32(colour)
	default:
		style.Background = int32(colour)
	}
	return true
}

func defaultStyles() *[ir.NumStyles]ir.Style {
	const white = 0xffffff
	return &[ir.NumStyles]ir.Style{
		{Foreground: white},
		{Foreground: 0xff0000}, {Foreground: 0x00ff00}, {Foreground: 0x0000ff}, {Foreground: 0xffff00},
		{Foreground: 0x00ffff}, {Foreground: 0xff00ff}, {Foreground: 0x808080},
		{Foreground: white, Bold: true}, {Foreground: white, Bold: true}, {Foreground: white, Italic: true},
	}
}
