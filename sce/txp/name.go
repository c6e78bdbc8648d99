package txp

import (
	"iter"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"pag/internal/source"
)

// Name is a name that the source defines.
type Name struct {
	Spelling string
	Kind     Kind
	// Value is the number that it stands for.
	Value int32
	Pos   source.Pos
	// Section is the one that it was defined in.
	Section Section

	body *body // of a macro
}

// Kind is what a name was defined as. It never limits where the name may be used.
type Kind uint8

// The kinds of name. That of a Picture or a Sound is also the name of a file.
const (
	Constant Kind = iota
	Flag
	Object
	Message
	Location
	Picture
	Sound
	Macro
	Word
)

const (
	lastLocation     = 255
	vocabularyPrefix = "_voc_"
)

// definition is one kind of #define.
type definition struct {
	keyword string
	kind    Kind
	// highest is the largest value that may be written, and offset is added to it.
	highest, offset int32
}

var definitions = [...]definition{
	{"const", Constant, math.MaxInt32, 0},
	{"flg", Flag, math.MaxInt32, 0},
	{"obj", Object, math.MaxInt32, 0},
	{"msg", Message, math.MaxInt32, 0},
	{"loc", Location, lastLocation, 0},
	{"pic", Picture, lastLocation, 0},
	{"msc", Sound, lastLocation, 0},
	{"grf", Picture, math.MaxInt32 - 256, 256},
	{"snd", Sound, math.MaxInt32 - 256, 256},
	{"macro", Macro, 0, 0},
}

// labelKinds gives the kind of a label in each section that may have them, and is Constant for the others.
var labelKinds = [Process + 1]Kind{
	SystemMessages: Message, Messages: Message, ObjectTexts: Object, LocationTexts: Location, Objects: Object,
}

// MediaKind tells a Picture from a Sound by the extension of its file. It is false for any other file.
func MediaKind(file string) (Kind, bool) {
	switch strings.ToLower(filepath.Ext(file)) {
	case ".png", ".jpg", ".jpeg", ".gif", ".svg":
		return Picture, true
	case ".ogg", ".mod", ".aif", ".aiff", ".mp3", ".ogm":
		return Sound, true
	}
	return Constant, false
}

// Lookup returns the name that a token stands for, or nil. The token may have the prefixes that a use allows.
func (s *Source) Lookup(token string) *Name {
	_, name := s.cutName(token)
	return name
}

// cutName returns the name that a token stands for, or nil, and the length of the prefix that stays before its value.
func (s *Source) cutName(token string) (kept int, name *Name) {
	if token != "" && (token[0] == '/' || token[0] == '@') {
		kept = 1
	}
	token = strings.TrimPrefix(token[kept:], "&&")
	if token == "" || !s.initials[token[0]] {
		return 0, nil
	}
	return kept, s.byName[token]
}

// Spellings yields every name, those of vocabulary words included, in no order.
func (s *Source) Spellings(yield func(string) bool) {
	for spelling := range s.byName {
		if !yield(spelling) {
			return
		}
	}
}

// Nearest is [source.Nearest] with a budget for the whole game, so that many errors among many names stay quick.
func (s *Source) Nearest(word string, candidates iter.Seq[string]) string {
	const maxComparisons = 200_000
	if s.comparisons > maxComparisons {
		return ""
	}
	return source.Nearest(word, func(yield func(string) bool) {
		for candidate := range candidates {
			if s.comparisons++; !yield(candidate) {
				return
			}
		}
	})
}

func (s *Source) define(name *Name) {
	switch earlier := s.byName[name.Spelling]; {
	case earlier != nil:
		s.diags.Error(name.Pos, msgRedefined, name.Spelling, earlier.Pos)
	case len(s.Names) == MaxNames:
		s.stop(name.Pos, msgTooManyNames, MaxNames)
	default:
		name.Section = s.section
		s.byName[name.Spelling], s.initials[name.Spelling[0]] = name, true
		s.Names = append(s.Names, name)
	}
}

// defineWord gives a line of the vocabulary its name. What is wrong with the line is for the compiler to say.
func (s *Source) defineWord(line string) {
	word, rest := cutField(trimBlanks(line), "")
	value, _ := strconv.ParseInt(LeadingDigits(rest), 10, 32)
	if spelling := vocabularyPrefix + strings.ToUpper(word); word[0] != '/' && s.byName[spelling] == nil {
		s.byName[spelling], s.initials[spelling[0]] = &Name{Spelling: spelling, Kind: Word, Value: int32(value)}, true
	}
}

// readDefinition reads what follows #define. A name with a faulty definition is still defined, if it can be made out,
// so that its uses are not errors too.
func (s *Source) readDefinition(line Line, rest string) {
	keyword, afterKind := cutField(rest, "")
	spelling, value := cutField(afterKind, `="`)
	value = trimBlanks(strings.TrimPrefix(value, "="))
	index := slices.IndexFunc(definitions[:], func(d definition) bool { return strings.EqualFold(d.keyword, keyword) })
	switch {
	case index < 0:
		s.unknownKind(at(line, rest), keyword)
		if leadingName(spelling) == "" { // the kind was left out
			spelling, afterKind, value = keyword, rest, afterKind
		}
		if spelling == "" {
			return
		}
	case spelling == "":
		s.diags.Error(at(line, afterKind), msgNoName, "#define "+keyword)
		return
	case leadingName(spelling) != spelling:
		s.diags.Error(at(line, afterKind), msgBadName, spelling)
		if isDigits(spelling) {
			return
		}
	}
	kind := definitions[max(index, 0)]
	name := &Name{Spelling: spelling, Kind: kind.kind, Pos: at(line, afterKind)}
	if name.Kind == Macro || index < 0 && strings.HasPrefix(value, `"`) {
		name.Kind, name.body, s.growing = Macro, &body{}, name
		s.addToMacro(name, line, value)
	} else {
		name.Value = s.readValue(name, kind.highest, at(line, value), value) + kind.offset
	}
	s.define(name)
}

func (s *Source) unknownKind(pos source.Pos, keyword string) {
	keywords := make([]string, len(definitions))
	for i, definition := range definitions {
		keywords[i] = definition.keyword
	}
	s.diags.Error(pos, msgUnknownKind, strings.Join(keywords, ", ")).Suggest(keyword, slices.Values(keywords))
}

// readValue reads the digits that text starts with, as the value of a name.
func (s *Source) readValue(name *Name, highest int32, pos source.Pos, text string) int32 {
	field, _ := cutField(text, "")
	value, err := strconv.ParseInt(LeadingDigits(field), 10, 32)
	switch {
	case field == "" && name.Kind != Constant:
		s.diags.Error(pos, msgNoValue, name.Spelling)
	case field == "":
	case !isDigit(field[0]):
		s.diags.Warn(pos, msgValueIsZero, field, name.Spelling)
	case err != nil || int32(value) > highest:
		s.diags.Error(pos, msgValueTooLarge, name.Spelling, highest)
	default:
		return int32(value)
	}
	return 0
}

// cutLabel splits a line such as "/12 = name" into the item's number and the rest from the name on. For a line with no
// label both are empty.
func cutLabel(line string) (number, label string) {
	item, isItem := strings.CutPrefix(line, "/")
	number = LeadingDigits(item)
	label, hasSign := strings.CutPrefix(trimBlanks(item[len(number):]), "=")
	if label = trimBlanks(label); !isItem || number == "" || !hasSign || leadingName(label) == "" {
		return "", ""
	}
	return number, label
}

// withoutLabel defines a line's label, if it has one, and returns the line with blanks in its place.
func (s *Source) withoutLabel(line Line) Line {
	kind := labelKinds[s.section]
	if kind == Constant {
		return line
	}
	number, label := cutLabel(line.Text)
	if label == "" {
		return line
	}
	value, _ := strconv.ParseInt(number, 10, 32) // the compiler reports a number that is too large
	spelling := leadingName(label)
	s.define(&Name{Spelling: spelling, Kind: kind, Value: int32(value), Pos: at(line, label)})
	start, end := len("/")+len(number), len(line.Text)-len(label)+len(spelling)
	if kind == Location {
		end = s.defineLocationMedia(line, end, int32(value))
	}
	line.Text = line.Text[:start] + strings.Repeat(" ", utf8.RuneCountInString(line.Text[start:end])) + line.Text[end:]
	return line
}

// defineLocationMedia defines the files that follow a location's label, and returns where they end.
func (s *Source) defineLocationMedia(line Line, from int, location int32) int {
	var locator Locator
	end := argumentsEnd(line.Text, from)
	for offset, file := range tokens(line.Text, from, end) {
		if s.Incomplete || s.diags.Full() {
			break
		}
		if strings.Contains(file, ".") { // other words are the ignored rest of the line
			kind, known := MediaKind(file)
			if !known {
				s.diags.Warn(locator.Pos(&line, offset), msgNotMedia, file)
			}
			s.define(&Name{Spelling: file, Kind: kind, Value: location, Pos: locator.Pos(&line, offset)})
		}
	}
	return end
}
