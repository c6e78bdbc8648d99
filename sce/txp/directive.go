package txp

import (
	"slices"
	"strings"

	"pag/internal/source"
)

var directives = []string{"define", "include", "ifdef", "ifndef", "else", "endif"}

// branch is a conditional that has not met its #endif.
type branch struct {
	pos source.Pos
	// reached says that the lines around the conditional are taken, and holds that the current arm is the true one.
	reached, holds bool
	hadElse        bool
}

// taking reports whether the current line is outside every branch that is not taken.
func (s *Source) taking() bool {
	if len(s.branches) == 0 {
		return true
	}
	innermost := s.branches[len(s.branches)-1]
	return innermost.reached && innermost.holds
}

// cutDirective returns a directive's keyword, in lower case, and what follows it. For any other line both are empty.
func cutDirective(line string) (keyword, rest string) {
	rest, marked := strings.CutPrefix(trimBlanks(line), "#")
	if !marked {
		return "", ""
	}
	keyword, rest = cutField(strings.TrimPrefix(rest, "#"), `"`)
	if keyword = strings.ToLower(keyword); slices.Contains(directives, keyword) {
		return keyword, rest
	}
	return "", ""
}

// preprocess does whatever one line of a txtPAWS source asks for.
func (s *Source) preprocess(line Line) {
	content := trimBlanks(line.Text)
	keyword, rest := cutDirective(content)
	if keyword == "" && strings.HasPrefix(content, "#") && !s.section.HoldsTexts() && s.section != Vocabulary {
		keyword, rest = s.misspeltDirective(line, content)
	}
	switch {
	case keyword == "ifdef" || keyword == "ifndef":
		s.openBranch(line, keyword, rest)
	case keyword == "else" || keyword == "endif":
		s.closeArm(at(line, content), keyword)
	case !s.taking():
	case content == "" || content[0] == ';':
		line.Text = ""
		s.emit(line)
	case content[0] == '+' && s.growing != nil && strings.HasPrefix(trimBlanks(content[1:]), `"`):
		s.addToMacro(s.growing, line, trimBlanks(content[1:]))
	default:
		s.growing = nil
		s.obey(line, keyword, rest)
	}
}

// misspeltDirective reports a slip for a directive, and takes it as that directive so that no other error follows.
func (s *Source) misspeltDirective(line Line, content string) (keyword, rest string) {
	slip, rest := cutField(strings.TrimLeft(content, "#"), `"`)
	if !s.taking() || s.byName[vocabularyPrefix+"#"+strings.ToUpper(slip)] != nil {
		return "", ""
	}
	if keyword = s.Nearest(slip, slices.Values(directives)); keyword != "" {
		s.diags.Error(at(line, content), msgUnknownDirective, slip).Suggestion = "#" + keyword
	}
	return keyword, rest
}

// obey handles a line that has content: a definition, an inclusion or, with no keyword, a line of the game.
func (s *Source) obey(line Line, keyword, rest string) {
	switch {
	case keyword == "define":
		s.readDefinition(line, rest)
	case keyword == "include":
		name, _ := cutField(rest, "")
		if quoted, ok := strings.CutPrefix(rest, `"`); ok {
			name, _, _ = strings.Cut(quoted, `"`)
		}
		s.include(name, at(line, rest))
	case s.section == Vocabulary:
		s.defineWord(line.Text)
		s.emit(line)
	default:
		s.substitute(s.withoutLabel(line), call{})
	}
}

func (s *Source) openBranch(line Line, keyword, rest string) {
	if len(s.branches) == MaxLines {
		s.stop(line.Pos(0), msgTooManyLines, MaxLines)
		return
	}
	field, _ := cutField(rest, "")
	if field == "" && s.taking() {
		s.diags.Error(at(line, rest), msgNoName, "#"+keyword)
	}
	name := s.byName[field]
	defined := name != nil && name.Kind == Constant
	s.branches = append(s.branches, branch{
		pos: at(line, trimBlanks(line.Text)), reached: s.taking(), holds: defined == (keyword == "ifdef"),
	})
}

// closeArm obeys #else and #endif.
func (s *Source) closeArm(pos source.Pos, keyword string) {
	if len(s.branches) == 0 {
		s.diags.Error(pos, msgNoIfdef, keyword)
		return
	}
	switch innermost := &s.branches[len(s.branches)-1]; {
	case keyword == "endif":
		s.branches = s.branches[:len(s.branches)-1]
	case innermost.hadElse:
		s.diags.Error(pos, msgSecondElse, innermost.pos)
		innermost.holds = false
	default:
		innermost.hadElse, innermost.holds = true, !innermost.holds
	}
}
