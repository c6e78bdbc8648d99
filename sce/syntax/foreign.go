package syntax

import (
	"strconv"
	"strings"

	"pag/internal/lang"
	"pag/internal/source"
	"pag/sce/txp"
)

// ngPAWSCondacts are those that ngPAWS added to the language of Superglús.
var ngPAWSCondacts = []string{
	"ASK", "BLOCK", "COMMAND", "FADEIN", "FADEOUT", "HOOK", "ISVIDEO", "LISTCONTENTS", "LISTSAVEDGAMES", "LOG",
	"PAUSEVIDEO", "PLAYVIDEO", "RESUMEVIDEO", "SETWEIGHT", "SOFTBLOCK", "TITLE", "VOLUMEVIDEO", "WARNINGS", "YOUTUBE",
}

// reportForeign looks at a file that did not compile. If it is for another system, or no game at all, it gives one
// error that says so and returns true.
func (r *reader) reportForeign(diags *source.Diagnostics) bool {
	file := r.game.File
	what, isData := identifyData(file.Text)
	switch trait, isDAAD := r.findDAAD(); {
	case isData:
		diags.Error(source.Pos{File: file}, what)
	case isDAAD:
		diags.Error(trait, msgDAAD)
	case r.ngPAWS.line != nil:
		diags.Error(r.pos(r.ngPAWS), msgNgPAWS, r.dialect.fold(r.ngPAWS.text))
	case !r.source.Incomplete && !r.hasSections():
		diags.Error(source.Pos{File: file, Line: 1, Column: 1}, msgNoGame)
	default:
		return false
	}
	return true
}

func (r *reader) hasSections() bool {
	for i := range r.source.Lines {
		if txp.NoSection.Opens(r.source.Lines[i].Text) != txp.NoSection {
			return true
		}
	}
	return false
}

// identifyData recognises, from how it starts, a file that is not source code.
func identifyData(text string) (lang.Text, bool) {
	start := text[:min(len(text), 4096)]
	switch {
	case strings.TrimSpace(text) == "":
		return msgEmptyFile, true
	case strings.HasPrefix(start, "Glul\x00") || strings.HasPrefix(start, "FORM") && strings.Contains(start, "IFRS"):
		return msgStoryFile, true
	case strings.Contains(start, "\x00") || len(source.WithoutControls(start)) < len(start)*19/20:
		return msgBinary, true
	case isScottAdams(strings.Fields(start)):
		return msgScottAdams, true
	}
	return lang.Text{}, false
}

// isScottAdams recognises the twelve numbers of a database's header and the eight of its first action.
func isScottAdams(fields []string) bool {
	const numbers = 12 + 8
	for _, field := range fields[:min(len(fields), numbers)] {
		if _, err := strconv.Atoi(field); err != nil {
			return false
		}
	}
	return len(fields) >= numbers
}

// findDAAD looks for what only a DAAD source has: a /TOK or /END line, an entry that starts with >, or an object with
// sixteen flags of its own. The main file is searched as written, since DAAD's directives are not those of txtPAWS.
func (r *reader) findDAAD() (source.Pos, bool) {
	const objectFields = 1 + 6 + 16
	pos := source.Pos{File: r.game.File, Column: 1}
	section := txp.NoSection
	for line := range strings.Lines(r.game.File.Text) {
		pos.Line++
		line, _, _ = strings.Cut(line, ";")
		if opened := section.Opens(line); opened != txp.NoSection {
			section = opened
		}
		switch line = strings.TrimSpace(line); {
		case section < txp.SystemMessages && strings.EqualFold(line, "/TOK"),
			section == txp.Process && (strings.HasPrefix(line, ">") || strings.EqualFold(line, "/END")),
			section == txp.Objects && len(line) < 1000 && len(strings.Fields(line)) == objectFields &&
				!strings.Contains(line, "ATTR"):
			return pos, true
		}
	}
	return pos, false
}
