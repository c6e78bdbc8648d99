package syntax

import (
	"cmp"
	"slices"
	"strings"

	"pag/sce/txp"
)

const (
	// numSystemMessages is how many every game must have. Superglús asks for one more.
	numSystemMessages = 60
	// The most objects and locations that a game may have.
	classicObjects, classicLocations = 255, 252
	superglusItems                   = 256
)

func (r *reader) readAllTexts(all *sections) {
	r.game.SystemMessages = r.readTexts(all.only(txp.SystemMessages))
	r.game.Messages = r.readTexts(all.only(txp.Messages))
	for _, text := range r.readTexts(all.only(txp.ObjectTexts)) {
		undefined := Object{Text: text, Definition: text.Pos, Start: NotCreated, Noun: NoWord, Adjective: NoWord}
		r.game.Objects = append(r.game.Objects, undefined)
	}
	for _, text := range r.readTexts(all.only(txp.LocationTexts)) {
		r.game.Locations = append(r.game.Locations, Location{Text: text})
	}
}

// freelyNumbered reports whether a section's texts may come in any order, with gaps.
func (r *reader) freelyNumbered(kind txp.Section) bool {
	return r.dialect == Superglus && kind <= txp.Messages
}

// mostTexts returns how many texts a section may have.
func (r *reader) mostTexts(kind txp.Section) int {
	switch {
	case kind <= txp.Messages:
		return MaxMessages
	case r.dialect == Superglus:
		return superglusItems
	case kind == txp.ObjectTexts:
		return classicObjects
	}
	return classicLocations
}

func (r *reader) readTexts(section *section) []Text {
	if section == nil {
		return nil
	}
	preamble, lines := cutText(section.lines[1:])
	s := newScanner(preamble, 0, r.null)
	if s.next.kind == itemToken && r.dialect == Superglus { // no text has started yet, so its column is free
		lines = section.lines[1+len(preamble)-len(s.lines):]
	} else if s.more() {
		r.stray(s.next, msgBeforeFirstText)
		r.items[section.kind].doubt()
	}
	var texts []Text
	for len(lines) > 0 && !r.stopped() {
		item := newScanner(lines[:1], 0, r.null).next
		var body []txp.Line
		body, lines = cutText(lines[1:])
		number, ok := r.itemNumber(section.kind, item)
		if !ok {
			continue
		}
		if number == 0 && len(texts) > 0 && !r.items[section.kind+1].present {
			break // the body of the missing section
		}
		if r.freelyNumbered(section.kind) {
			r.items[section.kind].add(number)
		} else {
			r.inTurn(section.kind, item, number)
		}
		if most := r.mostTexts(section.kind); len(texts) == most {
			r.fail(item, msgTooManyTexts, section.kind, most)
			r.items[section.kind].faulty, r.overLimit = true, most == MaxMessages
		}
		if r.dialect == Classic && section.kind == txp.SystemMessages && number == cursorMessage {
			r.noteSpectrumCursor(item, body)
		}
		texts = append(texts, Text{Number: number, Name: r.nameOf(item), Pos: r.pos(item), Content: r.content(body)})
	}
	r.checkEnough(section)
	if r.fromSpectrum {
		removeSpectrumGraphics(texts)
	}
	if r.freelyNumbered(section.kind) {
		return r.inOrder(texts)
	}
	return texts[:min(len(texts), r.mostTexts(section.kind))]
}

// cutText splits lines before the first that starts with a slash.
func cutText(lines []txp.Line) (text, rest []txp.Line) {
	for i := range lines {
		if strings.HasPrefix(lines[i].Text, "/") {
			return lines[:i], lines[i:]
		}
	}
	return lines, nil
}

// checkEnough reports a section with fewer texts than the dialect needs.
func (r *reader) checkEnough(section *section) {
	items := &r.items[section.kind]
	lastSystemMessage := int32(numSystemMessages - 1)
	if r.dialect == Superglus {
		lastSystemMessage++
	}
	switch {
	case items.faulty || r.stopped():
	case section.kind == txp.SystemMessages && items.lacks(lastSystemMessage):
		r.fail(section.header, msgFewSystemMessages, lastSystemMessage)
		items.present = false
	case items.count == 0 && !r.freelyNumbered(section.kind):
		r.fail(section.header, msgNoTexts, section.kind)
		items.present = false
	}
}

// inOrder sorts texts by number. Of two with one number the first counts.
func (r *reader) inOrder(texts []Text) []Text {
	order := make([]int64, len(texts)) // each number above its index, which sorts far faster than the texts would
	for i, text := range texts {
		order[i] = int64(text.Number)<<32 | int64(i)
	}
	slices.Sort(order)
	kept := make([]Text, 0, len(texts))
	for _, key := range order {
		if text := texts[uint32(key)]; len(kept) > 0 && kept[len(kept)-1].Number == text.Number {
			r.diags.Warn(text.Pos, msgTextRepeated, text.Number, kept[len(kept)-1].Pos)
		} else {
			kept = append(kept, text)
		}
	}
	return kept
}

// FindText returns where a number is, or would be, among texts that are in order.
func FindText(texts []Text, number int32) (index int, found bool) {
	return slices.BinarySearchFunc(texts, number, func(t Text, n int32) int { return cmp.Compare(t.Number, n) })
}

// textNumbered returns the text with a number, or nil.
func textNumbered(texts []Text, number int32) *Text {
	index, found := FindText(texts, number)
	if !found {
		return nil
	}
	return &texts[index]
}

// content makes one text of its lines.
func (r *reader) content(lines []txp.Line) string {
	if r.dialect == Classic {
		return r.printableText(joinClassic(lines), lines)
	}
	return replaceLayout(r.printableText(joinSuperglus(lines), lines))
}

func isComment(line *txp.Line) bool { return strings.HasPrefix(line.Text, ";") }

// joinClassic drops comments, turns an empty line into a newline, and puts a space between two other lines.
func joinClassic(lines []txp.Line) string {
	if len(lines) == 1 && lines[0].Text != "" && !isComment(&lines[0]) {
		return lines[0].Text
	}
	var text strings.Builder
	afterText := false
	for i := range lines {
		switch line := &lines[i]; {
		case isComment(line):
			continue
		case line.Text == "":
			text.WriteByte('\n')
		case afterText:
			text.WriteByte(' ')
		}
		text.WriteString(lines[i].Text)
		afterText = lines[i].Text != ""
	}
	return text.String()
}

// joinSuperglus drops only the comments that come first. The empty lines among those give one newline, and later ones
// a newline each. Every line of text but the first gets a space before it, even after a newline.
func joinSuperglus(lines []txp.Line) string {
	opening := ""
	for ; len(lines) > 0 && (lines[0].Text == "" || isComment(&lines[0])); lines = lines[1:] {
		if lines[0].Text == "" {
			opening = "\n"
		}
	}
	switch len(lines) {
	case 0:
		return ""
	case 1:
		return opening + lines[0].Text
	}
	var text strings.Builder
	text.WriteString(opening)
	for i := range lines {
		if lines[i].Text == "" {
			text.WriteByte('\n')
		} else if i > 0 {
			text.WriteByte(' ')
		}
		text.WriteString(lines[i].Text)
	}
	return text.String()
}

// replaceLayout turns ¬ into a space and \n into a newline. It steps over \\, and leaves every other escape.
func replaceLayout(text string) string {
	text = strings.ReplaceAll(text, "¬", " ")
	if !strings.Contains(text, `\\`) {
		return strings.ReplaceAll(text, `\n`, "\n")
	}
	pieces := strings.Split(text, `\\`)
	for i, piece := range pieces {
		pieces[i] = strings.ReplaceAll(piece, `\n`, "\n")
	}
	return strings.Join(pieces, `\\`)
}
