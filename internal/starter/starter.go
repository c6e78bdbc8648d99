// Package starter writes the small game that `pag new` gives an author, in three dialects and two languages.
//
// The story, the vocabulary and the system messages are tables, which all the versions share. The rules are in two
// outlines, one for advgen and one for both kinds of PAW. An outline is a source file with these additions:
//
//	en|…  es|…  sce|…  txp|…    a line for that language or dialect alone; tags may be chained
//	~GET                        the word whose first English spelling that is
//	~lJetty                     a thing's name; in a .sce, its number, with the name in a comment
//	~lJetty.text  ~GET.all      a thing's text; all the spellings of a word, as an advgen group
//	~MESSAGES and the like      the items of a section
//	a tab                       spaces up to the next column
package starter

import (
	_ "embed"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"pag/internal/lang"
)

var (
	//go:embed paw.outline
	pawOutline string
	//go:embed advgen.outline
	advgenOutline string
)

// dialect is how one kind of source file is written.
type dialect struct {
	outline string
	// significant is how many letters of a word count.
	significant int
	// numbered says that things have no names.
	numbered bool
	// text spells a text for a section of texts, with the ending of its last line. It is nil if there are none.
	text func(string) string
}

var dialects = map[string]dialect{
	".sce": {outline: pawOutline, significant: 5, numbered: true, text: classicText},
	".txp": {outline: pawOutline, significant: 10, text: superglusText},
	".adv": {outline: advgenOutline, significant: 5},
}

// Extensions returns the endings of the file names that [Source] knows.
func Extensions() []string { return slices.Sorted(maps.Keys(dialects)) }

// Source returns the game for a file name, whose ending chooses the dialect. It reports whether there is one.
func Source(name string, language lang.Language) (string, bool) {
	extension := strings.ToLower(filepath.Ext(name))
	d, ok := dialects[extension]
	if !ok {
		return "", false
	}
	w := newWriter(d, language)
	tags := []string{extension[1:], lang.Text{En: "en", Es: "es"}.In(language)}
	var text strings.Builder
	for line := range strings.Lines(d.outline) {
		if line, wanted := untagged(strings.TrimRight(line, "\r\n"), tags); wanted {
			text.WriteString(w.fill(line) + "\n")
		}
	}
	return text.String(), true
}

// writer writes one version of the game.
type writer struct {
	dialect
	language lang.Language
	term     *regexp.Regexp
	// terms has what each ~term stands for, and glosses what a comment should say of one that is a bare number.
	terms, glosses map[string]string
}

func newWriter(d dialect, language lang.Language) *writer {
	w := &writer{dialect: d, language: language, terms: map[string]string{}, glosses: map[string]string{}}
	w.term = regexp.MustCompile(`~\w+(\.text|\.all)?`)
	w.defineWords()
	w.defineThings()
	return w
}

// untagged removes the tags from a line, and reports whether all of them are wanted.
func untagged(line string, wanted []string) (string, bool) {
	for {
		tag, rest, _ := strings.Cut(line, "|")
		switch {
		case slices.Contains(wanted, tag):
			line = rest
		case slices.Contains([]string{"en", "es", "sce", "txp"}, tag):
			return "", false
		default:
			return line, true
		}
	}
}

// fill replaces the terms and the tabs of a line.
func (w *writer) fill(line string) string {
	var glosses []string
	line = inColumns(w.term.ReplaceAllStringFunc(line, func(term string) string {
		if gloss, ok := w.glosses[term[1:]]; ok {
			glosses = append(glosses, gloss)
		}
		return w.terms[term[1:]]
	}))
	if glosses != nil {
		const commentColumn = 44
		return fmt.Sprintf("%-*s ; %s", commentColumn, line, strings.Join(glosses, ", "))
	}
	return line
}

func inColumns(line string) string {
	const width = 12
	for {
		before, after, found := strings.Cut(line, "\t")
		if !found {
			return line
		}
		line = before + strings.Repeat(" ", width-utf8.RuneCountInString(before)%width) + after
	}
}

func (w *writer) defineWords() {
	var section strings.Builder
	taken := map[string]bool{}
	for _, word := range vocabulary {
		var spellings []string
		for spelling := range strings.FieldsSeq(word.spellings.In(w.language)) {
			// A spelling that the dialect cannot tell from an earlier one is understood as that one.
			if key := spelling[:min(len(spelling), w.significant)]; !taken[key] {
				taken[key], spellings = true, append(spellings, spelling)
				fmt.Fprintf(&section, "%-12s%3d  %s\n", spelling, word.value, word.class)
			}
		}
		term := strings.Fields(word.spellings.En)[0]
		w.terms[term], w.terms[term+".all"] = spellings[0], strings.ToLower(strings.Join(spellings, "="))
		if w.text == nil {
			w.terms[term] = strings.ToLower(spellings[0])
		}
	}
	w.terms["WORDS"] = strings.TrimSuffix(section.String(), "\n")
}

func (w *writer) defineThings() {
	for number, name := range flags {
		w.defineName(name, number)
	}
	for term, things := range map[string][]thing{"MESSAGES": messages, "OBJECTS": objects, "ROOMS": rooms} {
		headings, texts := make([]string, len(things)), make([]lang.Text, len(things))
		for number, t := range things {
			headings[number], texts[number] = w.defineName(t.name, number), t.text
			w.terms[t.name.En+".text"] = t.text.In(w.language)
		}
		w.defineSection(term, texts, headings)
	}
	w.defineSection("SYSTEM", systemMessages, make([]string, len(systemMessages)))
}

// defineName makes the term for a thing, and returns what follows its number in the heading of its text.
func (w *writer) defineName(name lang.Text, number int) string {
	own := name.In(w.language)
	if !w.numbered {
		w.terms[name.En] = own
		return " = " + own
	}
	w.terms[name.En], w.glosses[name.En] = strconv.Itoa(number), own[1:]
	return " ; " + own[1:]
}

func (w *writer) defineSection(term string, texts []lang.Text, headings []string) {
	if w.text == nil {
		return
	}
	var section strings.Builder
	for number, text := range texts {
		fmt.Fprintf(&section, "/%d%s\n%s", number, headings[number], w.text(text.In(w.language)))
	}
	w.terms[term] = strings.TrimSuffix(section.String(), "\n")
}

// classicText has an empty line for each newline.
func classicText(text string) string {
	var lines strings.Builder
	for i, part := range strings.Split(text, "\n") {
		if i > 0 {
			lines.WriteString("\n")
		}
		if part != "" {
			lines.WriteString(wrapped(part) + "\n")
		}
	}
	return lines.String()
}

// superglusText has escapes for newlines, and for a last space, which an editor might trim.
func superglusText(text string) string {
	if text == "" {
		return ""
	}
	if before, ok := strings.CutSuffix(text, " "); ok {
		text = before + "¬"
	}
	return wrapped(strings.ReplaceAll(text, "\n", `\n`)) + "\n"
}

// wrapped breaks a long text at spaces. Both kinds of PAW join the lines with a space again.
func wrapped(text string) string {
	const width = 80
	if len(text) <= width {
		return text
	}
	space := strings.LastIndexByte(text[:width], ' ')
	return text[:space] + "\n" + wrapped(text[space+1:])
}
