package syntax

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"pag/internal/source"
	"pag/sce/txp"
)

// section is a header and the lines up to the next one.
type section struct {
	kind   txp.Section
	header token
	// lines starts with the header's own.
	lines    []txp.Line
	misspelt bool
}

// sections holds a game's sections by kind. Only processes may be many.
type sections [txp.Process + 1][]*section

// only returns the section of a kind, or nil.
func (s *sections) only(kind txp.Section) *section {
	if len(s[kind]) == 0 {
		return nil
	}
	return s[kind][0]
}

func (r *reader) splitSections() *sections {
	var all sections
	lines := r.source.Lines
	current, start := &section{lines: lines}, 0
	all[txp.NoSection] = []*section{current}
	for i := 0; i < len(lines) && !r.stopped(); i++ {
		opened := r.header(&lines[i], current.kind, &all)
		if opened == nil {
			continue
		}
		switch earlier := all.only(opened.kind); {
		case earlier != nil && opened.kind != txp.Process:
			r.fail(opened.header, msgSecondSection, opened.kind, r.pos(earlier.header))
		case opened.kind < current.kind:
			r.fail(opened.header, msgSectionOrder, opened.kind, current.kind)
		}
		current.lines, opened.lines = lines[start:i], lines[i:]
		current, start = opened, i
		all[opened.kind] = append(all[opened.kind], opened)
	}
	// A repeated section is an error, but what it defines still counts, or each use of that would be one too.
	for _, kind := range []txp.Section{txp.Vocabulary, txp.SystemMessages, txp.Messages} {
		if first := all.only(kind); first != nil {
			first.lines = slices.Clip(first.lines)
			for _, repeat := range all[kind][1:] {
				first.lines = append(first.lines, repeat.lines[1:]...)
			}
		}
	}
	return &all
}

// header returns the section that a line opens, or nil. A slip for the header of a section that is still to come is
// an error, and opens that section.
func (r *reader) header(line *txp.Line, current txp.Section, seen *sections) *section {
	if kind := current.Opens(line.Text); kind != txp.NoSection {
		start := strings.IndexByte(line.Text, '/')
		end := len(line.Text) - len(strings.TrimLeftFunc(line.Text[start+1:], unicode.IsLetter))
		return &section{kind: kind, header: token{text: line.Text[start:end], line: line, start: int32(start)}}
	}
	if !strings.HasPrefix(line.Text, "/") || !isName(line.Text[1:min(2, len(line.Text))]) {
		return nil
	}
	slip := newScanner([]txp.Line{*line}, 0, r.null).next
	slip.line = line
	awaited := map[string]txp.Section{}
	for kind := current + 1; kind <= txp.Process; kind++ {
		if seen[kind] == nil {
			awaited[kind.String()[1:]] = kind
		}
	}
	next := min(current+1, txp.Process)
	meant := source.Nearest(slip.text[1:], slices.Values([]string{next.String()[1:]}))
	if meant == "" {
		meant = source.Nearest(slip.text[1:], maps.Keys(awaited))
	}
	if meant == "" {
		return nil
	}
	r.fail(slip, msgUnknownSection, slip.text).Suggestion = "/" + meant
	return &section{kind: txp.NoSection.Opens("/" + meant), header: slip, misspelt: true}
}

// checkPresence reports the sections that the dialect requires and the game lacks, and anything before the first.
func (r *reader) checkPresence(all *sections) {
	var absent []string
	for kind := txp.Control; kind <= txp.Process; kind++ {
		if next := all.only(kind); next != nil {
			r.items[kind].present = true
			r.reportAbsent(absent, r.pos(next.header))
			absent = nil
		} else if r.dialect == Classic || kind != txp.Control && kind != txp.Process {
			absent = append(absent, kind.String())
		}
	}
	r.reportAbsent(absent, r.endOfSource())
	// Without /CTL, what comes first is likely to be the body of that section.
	if s := newScanner(all.only(txp.NoSection).lines, 0, r.null); s.more() && !r.diags.Full() {
		if all[txp.Control] != nil || r.dialect == Superglus && all[txp.Vocabulary] != nil {
			r.stray(s.next, msgBeforeSections)
		}
	}
}

func (r *reader) reportAbsent(headers []string, pos source.Pos) {
	switch {
	case len(headers) == 1:
		r.diags.Error(pos, msgNoSection, headers[0])
	case len(headers) > 1:
		r.diags.Error(pos, msgNoSections, strings.Join(headers, ", "))
	}
}

// endOfSource returns the place of the last line that is not empty.
func (r *reader) endOfSource() source.Pos {
	for _, line := range slices.Backward(r.source.Lines) {
		if line.Text != "" {
			return line.Pos(0)
		}
	}
	return source.Pos{File: r.game.File}
}

// chooseDialect tells the dialect from the lines of /OBJ: a classic object has six fields after its number, and one of
// Superglús has four or ends in strings of bits. In a valid game they all agree. Going by most of them keeps a slip in
// the first from turning the whole game into errors.
func chooseDialect(all *sections) Dialect {
	lead := 0 // of Superglús over classic
	if objects := all.only(txp.Objects); objects != nil {
		for s := newScanner(objects.lines, objects.header.end(), "_"); s.more(); {
			if item := s.take(); item.kind == itemToken {
				lead += objectVote(s, item)
			}
		}
	}
	if lead > 0 || lead == 0 && hasSuperglusTraits(all) {
		return Superglus
	}
	return Classic
}

// objectVote takes the fields of an object, and returns 1 if they are those of Superglús, -1 if classic, or else 0.
func objectVote(s *scanner, item token) int {
	fields, bits := 0, false
	for ; s.onLine(item) && s.next.kind != itemToken; fields++ {
		t := s.take()
		bits = bits || len(t.text) > bitsLength/2 && txp.LeadingDigits(t.text) == t.text
	}
	switch {
	case bits || fields == 4:
		return 1
	case fields == 6:
		return -1
	}
	return 0
}

// hasSuperglusTraits looks for a setting, a string or an indirect argument.
func hasSuperglusTraits(all *sections) bool {
	for _, section := range slices.Concat(all[txp.Control], all[txp.Process]) {
		for s := newScanner(section.lines[1:], 0, "_"); s.more(); {
			if t := s.take(); t.kind == stringToken || t.kind == atToken || isSetting(t) {
				return true
			}
		}
	}
	return false
}
