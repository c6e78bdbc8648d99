package txp

import (
	"path/filepath"
	"slices"
	"strings"

	"pag/internal/lang"
	"pag/internal/source"
)

// The limits of one game. Past one, reading stops with an error that names it.
const (
	// MaxLines bounds the lines, once files are included and macros expanded.
	MaxLines = 1_000_000
	// MaxIncludeDepth bounds the files that are open at once, and MaxIncludes the uses of #include and /LNK.
	MaxIncludeDepth = 64
	MaxIncludes     = 2000
	// MaxMacroDepth bounds macros within macros, and MaxExpansion the bytes that all macros produce.
	MaxMacroDepth = 64
	MaxExpansion  = 8 << 20
	// MaxReplacements bounds the uses of names and macros.
	MaxReplacements = 1_000_000
	// MaxNames bounds the names that are defined.
	MaxNames = 200_000
)

// Source is a game's text, and the names that it defines.
type Source struct {
	Lines []Line
	// Names are the author's own, in order of definition.
	Names []*Name
	// Preprocessed says that the game is a txtPAWS source.
	Preprocessed bool
	// Incomplete says that a file is missing or a limit was passed, so that compiling Lines would mislead.
	Incomplete bool

	loader *source.Loader
	diags  *source.Diagnostics

	byName   map[string]*Name
	initials [256]bool // the first bytes of the names, which spares most tokens a look-up
	section  Section
	branches []branch
	open     []string // the files being read, outermost first
	growing  *Name    // the macro that a + line would continue
	active   []*Name  // the macros being expanded, outermost first

	// What has been spent, against the limits.
	includes, expansion, replacements, comparisons int
}

// Read gathers the lines of the game whose main file is given. It preprocesses them if that is a txtPAWS source.
func Read(file *source.File, loader *source.Loader, diags *source.Diagnostics) *Source {
	s := &Source{Preprocessed: isTxtPAWS(file), loader: loader, diags: diags, byName: map[string]*Name{}}
	s.readFile(file)
	if !s.Incomplete {
		for _, branch := range s.branches {
			diags.Error(branch.pos, msgNoEndif)
		}
	}
	return s
}

// Expand returns the lines that a line of condacts from outside the game stands for, given the game's names.
func (s *Source) Expand(line Line) []Line {
	game := s.Lines
	s.Lines, s.section = nil, Process
	s.substitute(line, call{})
	expanded := s.Lines
	s.Lines = game
	return expanded
}

// isTxtPAWS reports whether a file is to be preprocessed: a .txp or a .lib always, a .sce never, and any other if it
// uses txtPAWS.
func isTxtPAWS(file *source.File) bool {
	switch strings.ToLower(filepath.Ext(file.Name)) {
	case ".txp", ".lib":
		return true
	case ".sce":
		return false
	}
	for line, section := range LinesBySection(file) {
		if keyword, _ := cutDirective(line.Text); keyword != "" || usesNames(line.Text[:commentStart(line.Text)], section) {
			return true
		}
	}
	return false
}

// FindDirective returns the place of a file's first directive. It passes over texts, where that could be prose.
func FindDirective(file *source.File) (source.Pos, bool) {
	for line, section := range LinesBySection(file) {
		if keyword, _ := cutDirective(line.Text); keyword != "" && !section.HoldsTexts() {
			return at(line, trimBlanks(line.Text)), true
		}
	}
	return source.Pos{}, false
}

// usesNames reports whether a line has one of the things that txtPAWS offers without a directive.
func usesNames(line string, section Section) bool {
	_, label := cutLabel(line)
	return label != "" && section.HoldsTexts() ||
		section == Objects && slices.Contains(strings.Fields(line), attributesKeyword) ||
		section == Process && strings.Contains(line, vocabularyPrefix)
}

func (s *Source) readFile(file *source.File) {
	s.open = append(s.open, filepath.Clean(file.Name))
	defer func() { s.open = s.open[:len(s.open)-1] }()
	s.Lines = slices.Grow(s.Lines, min(strings.Count(file.Text, "\n")+1, MaxLines))
	line := Line{File: file}
	for text := range strings.Lines(file.Text) {
		line.Text = strings.TrimSuffix(text, "\n")
		line.Number++
		switch {
		case s.Incomplete || s.diags.Full():
			s.Incomplete = true
			return
		case isLink(line.Text) && s.taking():
			s.link(line)
			return
		case s.Preprocessed:
			s.preprocess(line)
		default:
			s.emit(line)
		}
	}
}

func (s *Source) emit(line Line) {
	if len(s.Lines) == MaxLines {
		s.stop(line.Pos(0), msgTooManyLines, MaxLines)
		return
	}
	s.Lines = append(s.Lines, line)
	if opened := s.section.Opens(line.Text); opened != NoSection {
		s.section = opened
	}
}

// stop reports an error that leaves the source incomplete.
func (s *Source) stop(pos source.Pos, text lang.Text, args ...any) {
	if !s.Incomplete {
		s.diags.Error(pos, text, args...)
	}
	s.Incomplete = true
}

// at returns the place where rest, a suffix of a line's text, starts.
func at(line Line, rest string) source.Pos { return line.Pos(len(line.Text) - len(rest)) }

func isLink(line string) bool {
	return len(line) >= HeaderLength && line[0] == '/' && strings.EqualFold(line[:HeaderLength], "/LNK") &&
		(len(line) == HeaderLength || separates[line[HeaderLength]])
}

// link obeys /LNK, whose file's name lacks the extension.
func (s *Source) link(line Line) {
	rest := trimBlanks(line.Text[HeaderLength:])
	name, _ := cutField(rest, "")
	if extension := strings.ToLower(filepath.Ext(name)); name != "" && extension != ".sce" && extension != ".txp" {
		name += ".sce"
	}
	s.include(name, at(line, rest))
}

// include reads the file that is named at pos.
func (s *Source) include(name string, pos source.Pos) {
	s.includes++
	switch {
	case name == "":
		s.stop(pos, msgNoFileName)
	case s.includes > MaxIncludes:
		s.stop(pos, msgTooManyIncludes, MaxIncludes)
	case len(s.open) == MaxIncludeDepth:
		s.stop(pos, msgIncludesTooDeep, MaxIncludeDepth)
	}
	if s.Incomplete {
		return
	}
	file, err := s.loader.Include(pos.File, name)
	if err != nil {
		s.stop(pos, msgFailure, err)
		return
	}
	if first := slices.Index(s.open, filepath.Clean(file.Name)); first >= 0 {
		s.stop(pos, msgIncludeCycle, strings.Join(s.open[first:], " → ")+" → "+file.Name)
		return
	}
	s.readFile(file)
}
