package syntax

import "pag/internal/lang"

var (
	msgExpected         = lang.Text{En: "expected %v, found %v", Es: "se esperaba %v, pero aparece %v"}
	msgMissingSemicolon = lang.Text{
		En: `missing ";" at the end of the statement`,
		Es: "falta «;» al final de la sentencia",
	}
	msgNotKeyword      = lang.Text{En: "%s is not a keyword", Es: "%s no es una palabra clave"}
	msgNotCondition    = lang.Text{En: "there is no condition called %s", Es: "no existe la condición %s"}
	msgNotAction       = lang.Text{En: "there is no action called %s", Es: "no existe la acción %s"}
	msgStray           = lang.Text{En: "unexpected character %q", Es: "carácter inesperado: %q"}
	msgUnopenedBracket = lang.Text{En: `this ")" closes nothing`, Es: "este «)» no cierra nada"}
	msgDoubleNegative  = lang.Text{En: `a condition may have only one "!"`, Es: "una condición solo admite un «!»"}
	msgUnclosedBracket = lang.Text{
		En: `this "(" is not closed; brackets go around a single condition`,
		Es: "este «(» no se cierra; los paréntesis rodean una sola condición",
	}
	msgUnclosedString = lang.Text{
		En: "this string has no closing quote (%s) on its line",
		Es: "a esta cadena le falta la comilla de cierre (%s) en su línea",
	}
	msgCurlyQuote = lang.Text{
		En: "%s cannot start a string; use straight quotes",
		Es: "%s no puede abrir una cadena; usa comillas rectas",
	}
	msgForeignName = lang.Text{
		En: "%s cannot be a name; names have only unaccented letters, digits, _ and $",
		Es: "%s no puede ser un nombre; los nombres solo llevan letras sin tilde, cifras, _ y $",
	}
	msgNeedsCaret = lang.Text{
		En: "%[1]s is not a name; to use it as one, write ^%[1]s",
		Es: "%[1]s no es un nombre; para usarlo como tal, escribe ^%[1]s",
	}
	msgWrongSection = lang.Text{
		En: "this statement is outside its section (%s); is the keyword missing above it?",
		Es: "esta sentencia está fuera de su sección (%s); ¿falta la palabra clave más arriba?",
	}
	msgTooManyTokens = lang.Text{
		En: "the game is longer than the limit of %d tokens",
		Es: "el juego supera el límite de %d símbolos",
	}
	msgTooManyStatements = lang.Text{
		En: "the game has more statements than the limit of %d",
		Es: "el juego tiene más sentencias que el límite de %d",
	}
	msgTooLong = lang.Text{
		En: "this statement is longer than the limit of %d tokens",
		Es: "esta sentencia supera el límite de %d símbolos",
	}

	msgOpening = lang.Text{
		En: "a section, such as Room, or a special, such as Greeting",
		Es: "una sección, como Room, o un ajuste, como Greeting",
	}
	msgName      = lang.Text{En: "a name", Es: "un nombre"}
	msgNumber    = lang.Text{En: "a number", Es: "un número"}
	msgString    = lang.Text{En: "a string", Es: "una cadena"}
	msgCondition = lang.Text{En: "a condition", Es: "una condición"}
	msgAction    = lang.Text{En: "an action", Es: "una acción"}
	msgEnd       = lang.Text{En: "the end of the text", Es: "el final del texto"}
	msgQuoted    = lang.Text{En: `"%s"`, Es: "«%s»"}
	msgComma     = lang.Text{En: "%v, %v", Es: "%v, %v"}
	msgOr        = lang.Text{En: "%v or %v", Es: "%v o %v"}
)
