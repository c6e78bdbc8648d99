package txp

import (
	"slices"
	"strings"

	"pag/internal/lang"
)

// maxArguments is the most that a macro takes: %1 to %8.
const maxArguments = 8

// body is what a macro stands for.
type body struct {
	lines []string
	// size is the bytes in the lines, and uses how often they have each argument.
	size int
	uses [maxArguments]int
	// faulty says that the definition had an error, which its uses should not repeat.
	faulty bool
}

// addToMacro adds the string that rest starts with to a macro's body, as one line.
func (s *Source) addToMacro(macro *Name, line Line, rest string) {
	quoted, opened := strings.CutPrefix(rest, `"`)
	text, _, closed := strings.Cut(quoted, `"`)
	if !opened || !closed || text == "" {
		s.diags.Error(at(line, rest), msgBadBody, macro.Spelling)
		macro.body.faulty = true
		return
	}
	macro.body.lines = append(macro.body.lines, text)
	macro.body.size += len(text) + 1
	for i := range len(text) {
		if argument, ok := parameterAt(text, i); ok {
			macro.body.uses[argument]++
		}
	}
}

// parameterAt reports whether text[i] starts one of %1 to %8, and which, counting from 0.
func parameterAt(text string, i int) (int, bool) {
	if text[i] != '%' || i+1 == len(text) || text[i+1] < '1' || text[i+1] > '0'+maxArguments {
		return 0, false
	}
	return int(text[i+1] - '1'), true
}

// expand emits a line that uses a macro at line.Text[start:end]. The rest of the line holds the arguments.
func (s *Source) expand(macro *Name, line Line, start, end int) {
	pos := line.Pos(start)
	origin := call{macro: macro.Spelling, offset: start, column: pos.Column}
	if line.history != nil {
		origin = line.history.call
	}
	var arguments []string
	for _, argument := range tokens(line.Text, end, argumentsEnd(line.Text, end)) {
		if arguments = append(arguments, argument); len(arguments) > maxArguments {
			break
		}
	}
	before := line.Text[:start]
	s.expansion += len(before) + macro.body.expandedSize(arguments)
	fault, faulty := macro.checkArguments(arguments)
	switch first := slices.Index(s.active, macro); {
	case first >= 0:
		s.stop(pos, msgMacroCycle, macro.Spelling, chain(append(s.active[first:], macro)))
	case len(s.active) == MaxMacroDepth:
		s.stop(pos, msgMacrosTooDeep, MaxMacroDepth)
	case s.expansion > MaxExpansion:
		s.stop(pos, msgExpansionTooLarge, MaxExpansion>>20)
	case faulty || macro.body.faulty:
		if !macro.body.faulty {
			s.diags.Error(pos, fault.Text, fault.Args...)
		}
		line.Text, line.Faulty = before, true
		s.substitute(line, origin)
	default:
		s.active = append(s.active, macro)
		for i := 0; i < len(macro.body.lines) && !s.Incomplete && !s.diags.Full(); i++ {
			line.Text = before + fill(macro.body.lines[i], arguments)
			s.substitute(line, origin)
			before, origin.offset = "", 0
		}
		s.active = s.active[:len(s.active)-1]
	}
}

// checkArguments says what is wrong, if the arguments are not just those that the macro's body uses.
func (n *Name) checkArguments(arguments []string) (fault lang.Phrase, faulty bool) {
	for i, argument := range arguments {
		if i == maxArguments || n.body.uses[i] == 0 {
			return msgUnusedArgument.With(n.Spelling, i+1, argument), true
		}
	}
	for i := len(arguments); i < maxArguments; i++ {
		if n.body.uses[i] > 0 {
			return msgMissingArgument.With(n.Spelling, i+1), true
		}
	}
	return lang.Phrase{}, false
}

// expandedSize is no less than the bytes of the body with its arguments filled in.
func (b *body) expandedSize(arguments []string) int {
	size := b.size
	for i, argument := range arguments[:min(len(arguments), maxArguments)] {
		size += b.uses[i] * len(argument)
	}
	return size
}

// fill puts the arguments in a line of a macro's body.
func fill(text string, arguments []string) string {
	var filled strings.Builder
	for i := 0; i < len(text); i++ {
		if argument, ok := parameterAt(text, i); ok {
			filled.WriteString(arguments[argument])
			i++
		} else {
			filled.WriteByte(text[i])
		}
	}
	return filled.String()
}

func chain(macros []*Name) string {
	spellings := make([]string, len(macros))
	for i, macro := range macros {
		spellings[i] = macro.Spelling
	}
	return strings.Join(spellings, " → ")
}
