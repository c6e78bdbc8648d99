package syntax

// statement is the tokens of one rule of the grammar, or of a condact.
type statement []token

// at returns the token that a field of the statement's tree stands for.
func (s statement) at(f field) token { return s[f.Pos.Offset] }

func (s statement) last() token { return s[len(s)-1] }

// written returns the statement with the author's own names, and one space between its fields.
func (s statement) written() string {
	tidy := true
	for i := 1; i < len(s) && tidy; i++ {
		tidy = s[i].line == s[0].line && (s[i-1].kind == atToken || s[i].line.Text[s[i-1].end():s[i].start] == " ")
	}
	if tidy {
		return s[0].line.Written(int(s[0].start), s.last().end())
	}
	joined := make([]byte, 0, 64)
	for i, t := range s {
		if i > 0 && s[i-1].kind != atToken {
			joined = append(joined, ' ')
		}
		joined = append(joined, t.written()...)
	}
	return string(joined)
}
