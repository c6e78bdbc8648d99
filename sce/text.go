package sce

import (
	"strconv"
	"unicode/utf8"

	. "pag/engine/ir"
	"pag/sce/syntax"
)

var newline = Print("\n")

// sys prints a system message. One that the game lacks prints nothing.
func (l *library) sys(number int) Stmt {
	text, lowered := l.systemTexts[number]
	if !lowered {
		text = l.systemMessage(E(number))
		l.systemTexts[number] = text
	}
	return text
}

// contentOf returns a numbered text, or "" if there is none.
func contentOf(texts []syntax.Text, number int32) string {
	if at, found := syntax.FindText(texts, number); found {
		return texts[at].Content
	}
	return ""
}

// initial is the folded first character of a system message, which a reply is compared with. An empty message has 0.
func (l *library) initial(number int32) int32 {
	content := contentOf(l.parsed.SystemMessages, number)
	if content == "" {
		return 0
	}
	first, _ := utf8.DecodeRuneInString(content)
	return l.game.Lexicon.FoldRune(first)
}

// startsAs tests that the first character of a reply is that of a system message.
func (l *library) startsAs(reply Expr, number int32) Expr {
	l.effects = append(l.effects, reads(OnSystemMessage, Lit(number))...)
	return And(Bool(l.initial(number) != 0), Eq(reply, l.initial(number)))
}

func (l *library) message(number Expr) Stmt {
	return l.numbered("message", l.parsed.Messages, number)
}

func (l *library) systemMessage(number Expr) Stmt {
	return l.numbered("systemMessage", l.parsed.SystemMessages, number)
}

func (l *library) locationText(number Expr) Stmt {
	return l.call("locationText number", func(*Routine) Stmt {
		cases := make([]Stmt, len(l.parsed.Locations))
		for i, location := range l.parsed.Locations {
			cases[i] = l.dialect.text(location.Content, "")
		}
		return Switch(number, cases...)
	}, &number)
}

// numbered prints the text that has a number, if any. Only a computed number needs the routine of that name.
func (l *library) numbered(name string, texts []syntax.Text, number Expr) Stmt {
	n, known := number.Constant()
	if !known {
		return l.call(name+" number", func(*Routine) Stmt { return l.pickText(texts, number) }, &number)
	}
	// Back ends repeat a condact's body wherever it is used, so a text of many pieces is a routine.
	const maxInlinePieces = 2
	text := l.dialect.text(contentOf(texts, n), "")
	if text.Kind == KindSeq && len(text.Args) > maxInlinePieces {
		return l.call(name+"."+strconv.Itoa(int(n)), func(*Routine) Stmt { return text })
	}
	return text
}

// pickText chooses among texts by number. Numbers may be far apart, so it halves the list until a part is dense
// enough for a Switch.
func (l *library) pickText(texts []syntax.Text, number Expr) Stmt {
	if len(texts) == 0 {
		return Seq()
	}
	first := texts[0].Number
	span := int64(texts[len(texts)-1].Number-first) + 1
	if middle := len(texts) / 2; span > 2*int64(len(texts)) {
		return IfElse(Lt(number, texts[middle].Number),
			l.pickText(texts[:middle], number), l.pickText(texts[middle:], number))
	}
	cases := make([]Stmt, span)
	for _, text := range texts {
		cases[text.Number-first] = l.dialect.text(text.Content, "")
	}
	return Switch(Sub(number, first), cases...)
}

// perObject is a routine that prints one thing for each object, and nothing for any other number.
func (l *library) perObject(name string, obj Expr, wording func(syntax.Object) Stmt) Stmt {
	return l.call(name+" obj", func(*Routine) Stmt {
		cases := make([]Stmt, len(l.parsed.Objects))
		for i, object := range l.parsed.Objects {
			cases[i] = wording(object)
		}
		return Switch(obj, cases...)
	}, &obj)
}

// separator prints what follows an item of a list in a sentence, given how many are still to come.
func (l *library) separator(left Expr) Stmt {
	return l.call("separator left", func(*Routine) Stmt {
		return First(When(Gt(left, 1), l.sys(46)), When(Eq(left, 1), l.sys(47)), Otherwise(l.sys(48)))
	}, &left)
}

// showTurns is TURNS.
func (l *library) showTurns() Stmt {
	return l.call("showTurns", func(r *Routine) Stmt {
		turns := r.Local("turns")
		return Seq(
			Set(turns, Add(Mul(l.flag(turnsHighFlag), 256), l.flag(turnsLowFlag))),
			l.sys(17), PrintNumber(turns), l.sys(18), If(Ne(turns, 1), l.sys(19)), l.sys(20))
	})
}

// showScore is SCORE.
func (l *library) showScore() Stmt {
	return l.call("showScore", func(*Routine) Stmt { return Seq(l.sys(21), PrintNumber(l.flag(scoreFlag)), l.sys(22)) })
}
