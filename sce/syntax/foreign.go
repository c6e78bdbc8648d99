package syntax

import (
	"regexp"
	"slices"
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

// ngPAWSTags are the sequence tags of ngPAWS that take arguments, as in {ACTION|go north|the gate}.
var ngPAWSTags = []string{
	"ACTION", "CLASS", "EXITS", "EXTERN", "FLAG", "HTML", "INK", "LOCATION", "MESSAGE", "OBJECT", "OLOCATION", "PAPER",
	"PROCESS", "RESTART", "STYLE", "SYSMESS", "TEXTPIC", "TOOLTIP", "TT", "URL", "WEIGHT",
}

// inPAWSBlock matches how InPAWS opens a location, an object or the vocabulary.
const inPAWSBlock = `(?mi)^[ \t]*((LOCATION|OBJECT)[ \t]+\w[\w \t]*|VOCABULARY)\s*\{`

// noteNgPAWS remembers a token that makes no sense in Superglús, if it does in ngPAWS: one of its condacts, the brace
// of a block, or a condact with a mark before it.
func (r *reader) noteNgPAWS(t token) {
	if r.dialect != Superglus || r.ngPAWS.line != nil {
		return
	}
	unmarked := token{kind: t.kind, text: strings.TrimLeft(t.text, "#:.")}
	if t.text == "{" || t.text == "}" || r.keywordIndex(unmarked, ngPAWSCondacts) >= 0 ||
		unmarked.text != t.text && r.signature(unmarked) != nil {
		r.ngPAWS = t
	}
}

// noteSequenceTag looks for a sequence tag of ngPAWS. Superglús would compile it, and print nonsense.
func (r *reader) noteSequenceTag() {
	for i := 0; i < len(r.source.Lines) && r.dialect == Superglus && r.ngPAWS.line == nil; i++ {
		line := &r.source.Lines[i]
		for _, rest, found := strings.Cut(line.Text, "{"); found; _, rest, found = strings.Cut(rest, "{") {
			tag, _, hasArguments := strings.Cut(source.Prefix(rest, len("OLOCATION|")), "|")
			if hasArguments && slices.Contains(ngPAWSTags, tag) && !isComment(line) {
				r.ngPAWS = token{text: "{" + tag + "|…}", line: line, start: int32(len(line.Text) - len(rest) - len("{"))}
				break
			}
		}
	}
}

// reportForeign gives one error for a file that is for another system, or no game at all, and then returns true.
func (r *reader) reportForeign(diags *source.Diagnostics) bool {
	if !r.diags.HasErrors() && r.ngPAWS.line == nil {
		return false
	}
	file := r.game.File
	what, isData := identifyData(file.Text)
	daad, isDAAD := r.findDAAD()
	directive, hasDirective := txp.FindDirective(file)
	switch {
	case isData:
		diags.Error(source.Pos{File: file}, what)
	case isDAAD:
		diags.Error(daad, msgDAAD)
	case !r.hasSections() && regexp.MustCompile(inPAWSBlock).MatchString(source.Prefix(file.Text, 1<<16)):
		diags.Error(source.Pos{File: file, Line: 1, Column: 1}, msgInPAWS)
	case hasDirective && !r.source.Preprocessed && r.hasSections():
		diags.Error(directive, msgNotPreprocessed)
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
	for line, section := range txp.LinesBySection(r.game.File) {
		text, _, _ := strings.Cut(line.Text, ";")
		switch text = strings.TrimSpace(text); {
		case section < txp.SystemMessages && strings.EqualFold(text, "/TOK"),
			section == txp.Process && (strings.HasPrefix(text, ">") || strings.EqualFold(text, "/END")),
			section == txp.Objects && len(text) < 1000 && len(strings.Fields(text)) == objectFields &&
				!strings.Contains(text, "ATTR"):
			return line.Pos(0), true
		}
	}
	return source.Pos{}, false
}
