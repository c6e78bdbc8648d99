package sce

import (
	"iter"
	"strings"
	"unicode/utf8"

	. "pag/engine/ir"
	"pag/sce/syntax"
)

// piece is a part of a text: a literal run, and then at most one placeholder or change of style.
type piece struct {
	literal string
	// escape is a placeholder's character, '\\' for a change to style, or 0.
	escape byte
	style  int
}

// pieces splits a text at its special characters.
func pieces(content string) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		for content != "" {
			at := strings.IndexAny(content, syntax.Escapes)
			if at < 0 {
				yield(piece{literal: content})
				return
			}
			p := piece{literal: content[:at], escape: content[at]}
			content = content[at+1:]
			if p.escape == '\\' {
				next, size := utf8.DecodeRuneInString(content)
				content = content[size:]
				if p.style = strings.IndexRune("0123456789A", next); p.style < 0 {
					p.escape = 0
				}
				if strings.ContainsRune(syntax.Escapes, next) {
					p.literal += string(next)
				}
			}
			if !yield(p) {
				return
			}
		}
	}
}

// escapeSet says which escapes some text of a game has. operand is any that reads flag 11.
type escapeSet struct {
	style, operand, message, systemMessage, location, process bool
	// inPrompt says that a system message runs a process, or prints another kind of text that might.
	inPrompt bool
}

func findEscapes(parsed *syntax.Game) escapeSet {
	var seen [utf8.RuneSelf]bool
	scan := func(content string) {
		for p := range pieces(content) {
			seen[p.escape] = true
		}
	}
	for _, text := range parsed.SystemMessages {
		scan(text.Content)
	}
	inPrompt := seen['*'] || seen['@'] || seen['^']
	for _, text := range parsed.Messages {
		scan(text.Content)
	}
	for _, location := range parsed.Locations {
		scan(location.Content)
	}
	for condact := range allCondacts(parsed) {
		for i := range condact.Operands {
			scan(condact.Operands[i].Text)
		}
	}
	return escapeSet{
		style: seen['\\'], message: seen['*'], systemMessage: seen['|'], location: seen['@'], process: seen['^'],
		inPrompt: inPrompt, operand: seen['#'] || seen['*'] || seen['|'] || seen['@'] || seen['^'],
	}
}

// effects says what printing a text may do.
func (e escapeSet) effects() effects {
	var all effects
	add := func(present bool, more effects) {
		if present {
			all = append(all, more...)
		}
	}
	add(e.operand, onFlags(Reads, escapeFlag))
	add(e.message, shows(OnMessage, inFlag(escapeFlag)))
	add(e.systemMessage, shows(OnSystemMessage, computed))
	add(e.location, shows(OnPlayer, inFlag(escapeFlag)))
	add(e.process, declare(Runs, OnTable, inFlag(escapeFlag), computed))
	return all
}

func (s *superglus) promptsAct() bool { return s.escapes.inPrompt && s.escapes.process }

func (s *superglus) text(content, ending string) Stmt {
	var (
		buffer  [8]Stmt
		steps   = buffer[:0]
		literal []string
	)
	flush := func(last string) {
		if len(literal) > 0 {
			last, literal = strings.Join(append(literal, last), ""), nil
		}
		if last != "" {
			steps = append(steps, Print(last))
		}
	}
	if s.escapes.style {
		steps = append(steps, s.call("startText", func(*Routine) Stmt {
			return If(s.restyled, Notify(EventStyle, s.style), Set(s.restyled, 0))
		}))
	}
	for p := range pieces(content) {
		if p.escape == 0 {
			literal = append(literal, p.literal)
			continue
		}
		flush(p.literal)
		steps = append(steps, s.escape(p))
	}
	flush(ending)
	return Seq(steps...)
}

func (s *superglus) escape(p piece) Stmt {
	operand := s.flag(escapeFlag)
	switch p.escape {
	case '_':
		return s.call("currentName", func(*Routine) Stmt {
			return Seq(If(Eq(s.flag(objectFlag), noObjectInFlag), s.referToNamed()), s.name(s.flag(objectFlag)))
		})
	case '#':
		return s.name(operand)
	case '*':
		return s.message(operand)
	case '|':
		return s.systemMessage(operand)
	case '@':
		return s.locationText(operand)
	case '^':
		return s.runProcess(operand)
	}
	style := E(p.style)
	return s.call("restyle style", func(*Routine) Stmt {
		return Seq(Notify(EventStyle, style), Set(s.restyled, 1))
	}, &style)
}

// plain drops the changes of style, and keeps the placeholders as they are written.
func (s *superglus) plain(content string) string {
	if !strings.Contains(content, `\`) {
		return content
	}
	var text strings.Builder
	for p := range pieces(content) {
		text.WriteString(p.literal)
		if p.escape != 0 && p.escape != '\\' {
			text.WriteByte(p.escape)
		}
	}
	return text.String()
}

// chooseStyle is CHARSET.
func (s *superglus) chooseStyle(style Expr) Stmt {
	if !s.escapes.style {
		return Notify(EventStyle, style)
	}
	return Seq(Set(s.style, style), Notify(EventStyle, style))
}

// write prints one of the current condact's strings.
func (s *superglus) write(operand int, ending string) Stmt {
	return s.text(s.site.operands[operand].Text, ending)
}

// writeOneOfThree is RNDWRITE.
func (s *superglus) writeOneOfThree(ending string) Stmt {
	return Switch(s.game.Dice.Roll(E(3)), s.write(0, ending), s.write(1, ending), s.write(2, ending))
}

const versionText = "Superglus 1.2 - Enero 2011"

// helpText is part of the game, which Superglús takes to be in Spanish.
const helpText = `CÓMO SE JUEGA

El juego te cuenta dónde estás y qué ocurre, y tú le contestas con órdenes breves: un verbo y, si hace falta, ` +
	`aquello a lo que se aplica. Por ejemplo: ABRE LA VENTANA, METE LA CARTA EN EL SOBRE.

Para desplazarte, escribe una dirección: NORTE, SUR, ESTE, OESTE, SUBIR, BAJAR, ENTRAR o SALIR. Suele bastar la inicial.

Casi todos los juegos entienden estas órdenes:
  MIRAR vuelve a describir el lugar.
  EXAMINAR algo da más detalles.
  COGER y DEJAR mueven objetos, e INVENTARIO dice cuáles llevas.
  GRABAR guarda la partida, CARGAR la recupera y FIN la termina.

Puedes encadenar órdenes con comas, con puntos o con Y, y referirte a lo último que nombraste: ` +
	`COGE EL LIBRO Y LÉELO. Para dar una orden a alguien, ponla entre comillas: DECIR A ANA "DAME LA LLAVE".

Si te atascas, examínalo todo, dibuja un mapa y prueba a decir lo mismo con otras palabras.
`
