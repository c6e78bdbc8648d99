package record

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/session"
	"pag/internal/source"
)

// MaxSize is the most bytes that a recording may have. The saved games in it may unpack to as many again.
const MaxSize = 64 << 20

// maxTicks is the most ticks of one step: over four days of them.
const maxTicks = 10_000_000

var (
	msgAt       = lang.Text{En: "%s:%d: %v", Es: "%s:%d: %v"}
	msgNotMagic = lang.Text{
		En: "this is not a recording: pag run --record makes one, and its first line is %q",
		Es: "esto no es una grabación: se hacen con pag run --record, y su primera línea es %q",
	}
	msgNewer = lang.Text{
		En: "the recording is of version %s, and this pag reads version %d",
		Es: "la grabación es de la versión %s, y este pag lee la versión %d",
	}
	msgBadSetting = lang.Text{
		En: "%q is not a setting; those are game, seed, dice, name, debug and from, and an empty line ends them",
		Es: "%q no es un ajuste; los ajustes son game, seed, dice, name, debug y from, y una línea vacía los termina",
	}
	msgBadDirective = lang.Text{
		En: `%q is none of @timeout, @key, @ticks, @line, @file and @refused; if it is the game's text, put \ before it`,
		Es: `%q no es @timeout, @key, @ticks, @line, @file ni @refused; si es texto del juego, pon \ delante`,
	}
	msgNeeds = lang.Text{En: "%s takes %v", Es: "%s lleva %v"}

	needsNumber   = lang.Text{En: "a whole number", Es: "un número entero"}
	needsDice     = lang.Text{En: "low or high", Es: "low o high"}
	needsSwitch   = lang.Text{En: "on or off", Es: "on u off"}
	needsQuoted   = lang.Text{En: "a text between double quotes", Es: "un texto entre comillas dobles"}
	msgNoArgument = lang.Text{En: "%s takes nothing after it", Es: "%s no lleva nada detrás"}
	needsTicks    = lang.Text{En: "a number from 1 to %d", Es: "un número entre 1 y %d"}
	needsKey      = lang.Text{
		En: "one character, or a name such as enter or space",
		Es: "un carácter, o un nombre como enter o space",
	}
	needsSave = lang.Text{
		En: "a saved game as pag packed it; this one is damaged or too large",
		Es: "una partida tal como la empaquetó pag; esta está dañada o es demasiado grande",
	}
)

// parser reads a file line by line.
type parser struct {
	Recording
	number   int
	inHeader bool
	// notes are the comments that wait for the next step.
	notes []string
	// room is how many more bytes of saved games may be unpacked.
	room int
}

// Parse reads a recording, as any editor saved it. The name is for errors.
func Parse(name string, data []byte) (*Recording, error) {
	p := &parser{inHeader: true, room: MaxSize}
	p.steps, p.crlf = []step{{input: input{kind: opening}}}, bytes.Contains(data, []byte("\r\n"))
	// The newline makes a first line of an empty file.
	for line := range strings.Lines(source.Decode(data) + "\n") {
		p.number++
		if err := p.line(trimEnd(line)); err != nil {
			return nil, msgAt.With(name, p.number, err)
		}
	}
	for i := range p.steps {
		p.steps[i].response = withoutBlankEnd(p.steps[i].response)
	}
	p.endNotes = p.notes
	return &p.Recording, nil
}

func (p *parser) last() *step { return &p.steps[len(p.steps)-1] }

func (p *parser) line(line string) error {
	if p.number == 1 {
		return checkVersion(line)
	}
	if p.inHeader {
		p.last().line = p.number
	}
	switch {
	case strings.HasPrefix(line, markComment) && p.inHeader:
		p.Header.notes = append(p.Header.notes, line)
	case strings.HasPrefix(line, markComment):
		p.notes = append(p.notes, line)
	case strings.HasPrefix(line, markCommand):
		return p.add(input{kind: typed, text: strings.TrimPrefix(line[1:], " ")})
	case strings.HasPrefix(line, markDirective):
		return p.directive(line)
	case p.inHeader && line == "":
		p.inHeader = false
	case p.inHeader:
		return p.setting(line)
	default:
		p.last().response = append(p.last().response, textLine{strings.TrimPrefix(line, markText), p.number})
	}
	return nil
}

func checkVersion(line string) error {
	given, ok := strings.CutPrefix(line, magic+" ")
	switch {
	case !ok:
		return msgNotMagic.With(magic + " " + strconv.Itoa(version))
	case given != strconv.Itoa(version):
		return msgNewer.With(excerpt(given), version)
	}
	return nil
}

// excerpt returns enough of a faulty line to find it by.
func excerpt(text string) string {
	const longest = 40
	return source.Shorten(text, longest)
}

func (p *parser) add(in input) error {
	if utf8.RuneCountInString(in.text) > ir.MaxLine {
		return session.ErrLongLine
	}
	p.steps = append(p.steps, step{notes: p.notes, line: p.number, input: in})
	p.notes, p.inHeader = nil, false
	return nil
}

// need returns an error unless a setting or a directive has what it takes.
func need(ok bool, name string, what lang.Translatable) error {
	if ok {
		return nil
	}
	return msgNeeds.With(name, what)
}

func (p *parser) setting(line string) error {
	name, value, _ := strings.Cut(line, ":")
	name, value = strings.TrimSpace(name), strings.TrimSpace(value)
	var ok bool
	switch name {
	case "game":
		p.Game, ok = unquotedIfNeeded(value)
		return need(ok, name, needsQuoted)
	case "name":
		p.Name, ok = unquotedIfNeeded(value)
		return need(ok, name, needsQuoted)
	case "seed":
		seed, err := strconv.ParseInt(value, 10, 64)
		p.Seed = int32(seed) // as --seed does
		return need(err == nil, name, needsNumber)
	case "dice":
		p.Dice, ok = keyOf(diceNames, value)
		return need(ok, name, needsDice)
	case "debug":
		p.Debug = value == "on"
		return need(p.Debug || value == "off", name, needsSwitch)
	case "from":
		p.From, ok = p.unpack(value)
		return need(ok, name, needsSave)
	}
	return msgBadSetting.With(excerpt(name))
}

func unquotedIfNeeded(value string) (string, bool) {
	if !strings.HasPrefix(value, `"`) {
		return value, true
	}
	text, err := strconv.Unquote(value)
	return text, err == nil
}

func keyOf[K comparable](names map[K]string, name string) (key K, ok bool) {
	for key, known := range names {
		if strings.EqualFold(known, name) {
			return key, true
		}
	}
	return key, false
}

func (p *parser) unpack(word string) ([]byte, bool) {
	data, ok := unpack(word, p.room)
	p.room -= len(data)
	return data, ok
}

func (p *parser) directive(line string) error {
	name := strings.Fields(line)[0]
	argument := strings.TrimLeftFunc(line[len(name):], unicode.IsSpace)
	var in input
	var err error
	switch name {
	case "@timeout":
		if in.kind = timedOut; argument != "" {
			err = msgNoArgument.With(name)
		}
	case "@ticks":
		count, _ := strconv.Atoi(argument) // a failure gives a number that is out of range
		in = input{kind: ticked, number: int32(count)}
		err = need(count > 0 && count <= maxTicks, name, needsTicks.With(maxTicks))
	case "@key":
		var ok bool
		in, ok = parseKey(argument)
		err = need(ok, name, needsKey)
	case "@line":
		text, bad := strconv.Unquote(argument)
		in, err = input{kind: typed, text: text}, need(bad == nil, name, needsQuoted)
	case "@file", "@refused":
		return p.file(name, argument)
	default:
		err = msgBadDirective.With(excerpt(name))
	}
	if err != nil {
		return err
	}
	return p.add(in)
}

func parseKey(text string) (input, bool) {
	if text == "" {
		return input{kind: pressedAny}, true
	}
	if r, size := utf8.DecodeRuneInString(text); size == len(text) {
		return input{kind: pressed, number: engine.KeyCode(r)}, true
	}
	if digits, ok := strings.CutPrefix(text, "code "); ok {
		code, err := strconv.ParseInt(digits, 10, 32)
		return input{kind: pressed, number: int32(code)}, err == nil && code != ir.KeyTimeout && code != ir.KeyTick
	}
	code, ok := keyOf(keyNames, text)
	return input{kind: pressed, number: code}, ok
}

func (p *parser) file(directive, argument string) error {
	quoted, err := strconv.QuotedPrefix(argument)
	if err != nil {
		return msgNeeds.With(directive, needsQuoted)
	}
	file, ok := outsideFile{refused: directive == "@refused"}, true
	file.name, _ = strconv.Unquote(quoted) // QuotedPrefix has checked it
	if word := strings.TrimSpace(argument[len(quoted):]); word != "" {
		file.data, ok = p.unpack(word)
	}
	p.last().files, p.inHeader = append(p.last().files, file), false
	return need(ok, directive, needsSave)
}
