package txp

import (
	"strconv"
	"strings"
)

const (
	attributesKeyword = "ATTR"
	numAttributes     = 64
)

// substitute emits a line with its names replaced and its macros expanded. For a line that came out of a macro, origin
// is the outermost use.
func (s *Source) substitute(line Line, origin call) {
	written := line.Text
	if origin.macro != "" {
		line.history = &history{written: written, call: origin}
	}
	end := len(written)
	if !s.section.HoldsTexts() || strings.HasPrefix(written, "/") {
		end = commentStart(written)
	}
	changes := rewrite{written: written}
	for offset, token := range tokens(written, 0, end) {
		if token == attributesKeyword && s.section == Objects {
			to := argumentsEnd(written, offset)
			changes.replace(offset, to, s.attributeStrings(line, offset+len(token), to))
			break
		}
		kept, name := s.cutName(token)
		if name == nil {
			continue
		}
		if s.replacements++; s.replacements > MaxReplacements {
			s.stop(line.Pos(offset), msgTooManyReplacements, MaxReplacements)
			return
		}
		if name.Kind == Macro {
			s.expand(name, line, offset+kept, offset+len(token))
			return
		}
		changes.replace(offset+kept, offset+len(token), strconv.Itoa(int(name.Value)))
	}
	if changes.edits != nil {
		line.Text, line.history = changes.result(), &history{written: written, edits: changes.edits, call: origin}
	}
	s.emit(line)
}

// rewrite builds a line out of another, from left to right.
type rewrite struct {
	written string
	copied  int // how much of written is dealt with
	text    []byte
	edits   []edit
}

func (r *rewrite) replace(from, to int, replacement string) {
	r.text = append(r.text, r.written[r.copied:from]...)
	r.edits = append(r.edits, edit{int32(from), int32(to), int32(len(r.text)), int32(len(r.text) + len(replacement))})
	r.text, r.copied = append(r.text, replacement...), to
}

func (r *rewrite) result() string { return string(r.text) + r.written[r.copied:] }

// attributeStrings returns the two strings of zeros and ones for the attributes that line.Text[from:to] lists.
func (s *Source) attributeStrings(line Line, from, to int) string {
	bits := []byte(strings.Repeat("0", numAttributes))
	for offset, token := range tokens(line.Text, from, to) {
		number, err := strconv.Atoi(token)
		if name := s.Lookup(token); name != nil && name.Kind != Macro {
			number, err = int(name.Value), nil
		}
		if err != nil || number < 0 || number >= numAttributes {
			s.diags.Error(line.Pos(offset), msgBadAttribute, token, numAttributes-1).Suggestion =
				s.Nearest(token, s.Spellings)
			break
		}
		bits[number] = '1'
	}
	return string(bits[:numAttributes/2]) + " " + string(bits[numAttributes/2:])
}
