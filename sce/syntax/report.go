package syntax

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"pag/internal/lang"
	"pag/internal/source"
)

// longestQuote is the most characters of a token that a message repeats.
const longestQuote = 60

func (r *reader) pos(t token) source.Pos { return r.locator.Pos(t.line, int(t.start)) }

// fail reports an error at a token. One that came out of a macro is shown where the macro is used.
func (r *reader) fail(t token, text lang.Text, args ...any) *source.Diagnostic {
	return r.failAt(t, int(t.start), text, args...)
}

func (r *reader) failAt(t token, offset int, text lang.Text, args ...any) *source.Diagnostic {
	for i, arg := range args {
		if quoted, ok := arg.(string); ok {
			args[i] = shorten(quoted)
		}
	}
	pos := r.locator.Pos(t.line, offset)
	if macro := t.line.Macro(int(t.start)); macro != "" {
		return r.diags.Error(pos, msgInMacro, text.With(args...), macro)
	}
	return r.diags.Error(pos, text, args...)
}

func (r *reader) warn(t token, text lang.Text, args ...any) { r.diags.Warn(r.pos(t), text, args...) }

// errors counts the errors so far, shown or not.
func (r *reader) errors() int { return r.diags.Count(source.Error) + r.numRepeats }

// undefined is the one error for a word or a name that lacks its definition, however often it is used.
type undefined struct {
	fault   *source.Diagnostic
	message lang.Phrase
	// repeats counts the uses after the first, and second is where they start.
	repeats int
	second  source.Pos
}

// failOnce calls report for the first use of something undefined, and adds each later use to that error.
func (r *reader) failOnce(key string, t token, report func() *source.Diagnostic) {
	first := r.undefined[key]
	if first == nil {
		fault := report()
		r.undefined[key] = &undefined{fault: fault, message: fault.Message}
		return
	}
	r.numRepeats++
	if first.repeats++; first.repeats == 1 {
		first.second = r.pos(t)
		first.fault.Message = msgUsedAgain.With(first.message, first.second)
	} else {
		first.fault.Message = msgUsedOften.With(first.message, first.repeats, first.second)
	}
}

func shorten(text string) string { return source.Shorten(text, longestQuote) }

// missing reports that a statement ends too soon.
func (r *reader) missing(last token, expected lang.Text) {
	if !last.line.Faulty {
		r.failAt(last, last.end(), msgMissing, r.describe(expected), last.written())
	}
}

// unexpected reports a token that is not what its place calls for. It may be a slip for one of some keywords.
func (r *reader) unexpected(t token, expected lang.Text, keywords ...string) {
	switch name := strings.TrimPrefix(strings.TrimPrefix(t.text, "/"), "&&"); {
	case t.kind == unclosedToken:
		r.fail(t, msgUnclosed)
	case r.vocabularyLost && strings.HasPrefix(name, "_voc_"):
		r.numRepeats++
	case r.source.Preprocessed && isNumeric(expected) && (t.kind == wordToken || expected == anItem) && isName(name):
		r.failOnce("name "+name, t, func() *source.Diagnostic { return r.undefinedName(t, name, expected, keywords) })
	default:
		fault := r.fail(t, msgUnexpected, r.describe(expected), t.written())
		fault.Suggestion = r.source.Nearest(t.text, slices.Values(keywords))
	}
}

// undefinedName reports a word where a number, or a txtPAWS name for one, should be.
func (r *reader) undefinedName(t token, name string, expected lang.Text, keywords []string) *source.Diagnostic {
	if later := r.source.Lookup(name); later != nil && later.Pos.File != nil {
		return r.fail(t, msgDefinedLater, name, later.Pos)
	}
	fault := r.fail(t, msgUndefinedName, name, r.describe(expected))
	if fault.Suggestion = r.source.Nearest(name, r.source.Spellings); fault.Suggestion == "" {
		fault.Suggestion = r.source.Nearest(name, slices.Values(keywords))
	}
	return fault
}

// describe words an expectation with the game's own null character.
func (r *reader) describe(expected lang.Text) lang.Text {
	return lang.Text{En: strings.ReplaceAll(expected.En, "_", r.null), Es: strings.ReplaceAll(expected.Es, "_", r.null)}
}

// isNumeric reports whether an expectation is one that a number meets.
func isNumeric(expected lang.Text) bool {
	switch expected {
	case aNumber, anItem, aStart, aWeight, aFlag, aPercentage, anObject, aLocation, aPlace, aMessage, aSystemMessage,
		aProcess:
		return true
	}
	return false
}

// number returns the value of a token of digits.
func (r *reader) number(t token, digits string) (int32, bool) {
	value, err := strconv.ParseInt(digits, 10, 32)
	if err != nil {
		r.fail(t, msgNumberTooLarge, digits, math.MaxInt32)
	}
	return int32(value), err == nil
}

// numberWithin returns the value of a number token that must be in a range.
func (r *reader) numberWithin(t token, what lang.Text, lowest, highest int32) (int32, bool) {
	value, ok := r.number(t, t.text)
	if ok && (value < lowest || value > highest) {
		r.fail(t, msgOutOfRange, what, lowest, highest, spelt(t))
		return value, false
	}
	return value, ok
}

// spelt returns a number as the author wrote it, followed by its value if that was a name.
func spelt(t token) string {
	if written := t.written(); written != t.text {
		return written + " (" + t.text + ")"
	}
	return t.text
}

// stray reports a line that belongs nowhere. If it starts with a #, it was meant as a directive.
func (r *reader) stray(t token, text lang.Text) {
	if strings.HasPrefix(t.text, "#") {
		text = msgUnknownDirective
	}
	r.fail(t, text, t.written())
}

// isName reports whether a token looks like a txtPAWS name.
func isName(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimPrefix(text, "&&"))
	return unicode.IsLetter(first) || strings.HasPrefix(text, "_voc")
}
