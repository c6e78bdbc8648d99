package lint

import (
	"strings"
	"unicode"

	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/source"
)

type phrase = lang.Phrase

const (
	// quotedLength is how many characters of a text are quoted to tell which it is.
	quotedLength = 30
	// listedNames is how many things a warning names.
	listedNames = 5
)

// name returns what the author calls a thing: its name, or else its number and the start of its text.
func (checker) name(name, text string, number int32) phrase {
	start := strings.TrimSpace(text)
	start = start[:min(len(start), 8*quotedLength)]
	quoted := []rune(strings.Join(strings.Fields(start), " "))
	switch {
	case name != "":
		return lang.AsIs.With(name)
	case len(quoted) == 0:
		return lang.AsIs.With(number)
	case len(quoted) > quotedLength:
		quoted = append(quoted[:quotedLength], '…')
	}
	return numberAndText.With(number, string(quoted))
}

func (c checker) room(number int32) phrase {
	room := &c.game.Rooms[number]
	return theRoom.With(c.name(room.Name, room.Text, number))
}

func (c checker) object(number int32) phrase {
	object := &c.game.Objects[number]
	return theObject.With(c.name(object.Name, object.Text, number))
}

func (c checker) flag(number int32) phrase {
	return theFlag.With(c.name(c.game.Flags[number].Name, "", number))
}

func (c checker) message(m ir.Message) phrase {
	return theMessage.With(c.name(m.Name, m.Text, m.Number))
}

func ruleName(rule *ir.Rule) phrase {
	if rule.Words == "" {
		return theWordlessRule.With()
	}
	return theRule.With(rule.Words)
}

func spanName(s span) phrase {
	if n, single := s.only(); single {
		return lang.AsIs.With(n)
	}
	return fromTo.With(s.low, s.high)
}

// placeFrom says where something is, to one who is reading another place.
func placeFrom(reader, pos source.Pos) phrase {
	if pos.File == nil || pos.File == reader.File {
		return theLine.With(pos.Line)
	}
	return theLineOf.With(pos.Line, pos.File.Name)
}

// listOf names the first few of some things. There must be at least one.
func listOf[T any](things []T, name func(T) phrase) phrase {
	list := name(things[0])
	for i := 1; i < len(things); i++ {
		switch {
		case i == len(things)-1:
			return listAnd.With(list, name(things[i]))
		case i == listedNames:
			return listMore.With(list, len(things)-i)
		}
		list = listComma.With(list, name(things[i]))
	}
	return list
}

// isBlank reports whether a text is only there to fill a gap: it has no letter or digit.
func isBlank(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}
