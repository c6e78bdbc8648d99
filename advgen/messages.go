package advgen

import "pag/internal/lang"

// Faults in source.
var (
	msgRoom     = lang.Text{En: "a room", Es: "una localidad"}
	msgItem     = lang.Text{En: "an item", Es: "un objeto"}
	msgVariable = lang.Text{En: "a variable", Es: "una variable"}
	msgMessage  = lang.Text{En: "a message", Es: "un mensaje"}

	msgUndeclared      = lang.Text{En: "%s is not declared as %v", Es: "%s no se ha declarado como %v"}
	msgWrongKind       = lang.Text{En: "%s is %v, not %v", Es: "%s es %v, no %v"}
	msgItemsAsMessages = lang.Text{
		En: "%s is an item too, not a message; the keyword Message may be missing above line %d",
		Es: "%s también es un objeto, no un mensaje; puede que falte la palabra clave Message antes de la línea %d",
	}
	msgDeclaredTwice = lang.Text{
		En: "%s is already declared, as %v on line %d",
		Es: "%s ya se ha declarado, como %v en la línea %d",
	}
	msgUnknownVerb = lang.Text{En: "%s is not declared as a verb", Es: "%s no se ha declarado como verbo"}
	msgUnknownNoun = lang.Text{En: "%s is not declared as a noun", Es: "%s no se ha declarado como nombre"}
	msgUnknownWord = lang.Text{
		En: "%s is not declared as a verb or a noun",
		Es: "%s no se ha declarado como verbo ni nombre",
	}
	msgBadExitLabel = lang.Text{
		En: "%s is not a direction; an exit's label starts with N, S, E, W, U or D",
		Es: "%s no es una dirección; la etiqueta de una salida empieza por N, S, E, W, U o D",
	}

	msgUndeclaredVariable = lang.Text{
		En: "the variable %s is used but not declared",
		Es: "la variable %s se usa sin haberse declarado",
	}
	msgRoomOnlyInExit = lang.Text{
		En: "the room %s is not declared, so it has no description and no way out",
		Es: "la localidad %s no se ha declarado, así que no tiene descripción ni salidas",
	}
	msgExitTwice = lang.Text{
		En: "this room already has an exit %s; the last one counts",
		Es: "esta localidad ya tiene una salida %s; cuenta la última",
	}
	msgKeyTaken = lang.Text{
		En: "%s is read as %s, which already means %s",
		Es: "%s se lee como %s, que ya significa %s",
	}
	msgGroupJoins = lang.Text{
		En: "%s is read as %s, which already means %s, so this group joins that word",
		Es: "%s se lee como %s, que ya significa %s, así que este grupo se une a esa palabra",
	}
	msgBadValue = lang.Text{
		En: "values go from 0 to 255; this one is taken as %d",
		Es: "los valores van de 0 a 255; este se toma como %d",
	}
	msgBadPercentage = lang.Text{
		En: "percentages go from 0 to 100; this one is taken as %d",
		Es: "los porcentajes van de 0 a 100; este se toma como %d",
	}
	msgNotPositive = lang.Text{
		En: "%s must be 1 or more; this statement is ignored",
		Es: "%s debe ser 1 o más; se ignora esta sentencia",
	}
	msgUnusuallyLarge = lang.Text{En: "%s is unusually large (over %d)", Es: "%s es inusualmente grande (más de %d)"}
	msgSpecialTwice   = lang.Text{
		En: "%s is already given on line %d; the last one counts",
		Es: "%s ya aparece en la línea %d; cuenta el último",
	}
	msgDefaultRoom = lang.Text{En: "no %s is given; it is %s", Es: "no se indica %s; se usa %s"}
	msgNoTreasures = lang.Text{
		En: "the game has no treasures (items whose description starts with *)",
		Es: "el juego no tiene tesoros (objetos cuya descripción empieza por *)",
	}
)

// Faults in a compiled file.
var (
	msgCompiledTooLarge = lang.Text{
		En: "the compiled game is larger than the limit of %d MB",
		Es: "el juego compilado supera el límite de %d MB",
	}
	msgEndsEarly = lang.Text{En: "the compiled game ends early, in its %v", Es: "el juego compilado se corta en %v"}
	msgNoNumber  = lang.Text{
		En: "expected a number, in the compiled game's %v",
		Es: "se esperaba un número en %v del juego compilado",
	}
	msgNoColon = lang.Text{
		En: `expected ":" and a description, in the compiled game's %v`,
		Es: "se esperaba «:» y una descripción en %v del juego compilado",
	}
	msgOutOfRange = lang.Text{
		En: "%d is not the number of %v in this game",
		Es: "%d no es el número de %v de este juego",
	}
	msgUnknownCondition = lang.Text{En: "%d is not the code of a condition", Es: "%d no es el código de una condición"}
	msgUnknownAction    = lang.Text{En: "%d is not the code of an action", Es: "%d no es el código de una acción"}

	msgHeader   = lang.Text{En: "header", Es: "la cabecera"}
	msgRooms    = lang.Text{En: "rooms", Es: "las localidades"}
	msgVerbs    = lang.Text{En: "verbs", Es: "los verbos"}
	msgNouns    = lang.Text{En: "nouns", Es: "los nombres"}
	msgItems    = lang.Text{En: "items", Es: "los objetos"}
	msgMessages = lang.Text{En: "messages", Es: "los mensajes"}
	msgDaemons  = lang.Text{En: "daemons", Es: "los demonios"}
	msgRules    = lang.Text{En: "rules", Es: "las reglas"}
)

// What source can hold and a compiled file cannot.
var (
	msgLineTooLong = lang.Text{
		En: "this needs a line of %d bytes in the compiled file, where the limit is %d",
		Es: "esto necesita una línea de %d bytes en el archivo compilado, donde el límite es %d",
	}
	msgRuleTooLong = lang.Text{
		En: "this rule is too long for the compiled file, where the limit is %d codes and operands",
		Es: "esta regla es demasiado larga para el archivo compilado, donde el límite es de %d códigos y operandos",
	}
	msgOperandTooHigh = lang.Text{
		En: "this uses %v whose number is %d; a rule in a compiled file cannot go past %d",
		Es: "esto usa %v cuyo número es %d; una regla de un archivo compilado no puede pasar de %d",
	}
	msgTooManyMeanings = lang.Text{
		En: "a compiled file holds at most %d groups of verbs, and as many of nouns, counting the built-in ones",
		Es: "un archivo compilado admite hasta %d grupos de verbos, y otros tantos de nombres, con los predefinidos",
	}
	msgLimboOperand = lang.Text{
		En: "a compiled file cannot hold %s(Limbo); declare a room to use instead",
		Es: "un archivo compilado no admite %s(Limbo); declara una localidad y úsala en su lugar",
	}
	msgBlanksLost = lang.Text{
		En: "the compiled file loses the blanks at the start of this description",
		Es: "el archivo compilado pierde los espacios iniciales de esta descripción",
	}
	msgBadInterpreter = lang.Text{
		En: "the interpreter %q (from ADVINT) does not fit on a #! line",
		Es: "el intérprete %q (de ADVINT) no cabe en una línea #!",
	}
)

// What a compiled file can hold and source cannot.
var (
	msgUnspellable = lang.Text{
		En: "the word %q cannot be written in source, and is left out",
		Es: "la palabra %q no se puede escribir en el código fuente, y se omite",
	}
	msgOtherTotal = lang.Text{
		En: "the file expects %d treasures; the source will expect the %d that the game has",
		Es: "el archivo espera %d tesoros; el código fuente esperará los %d que tiene el juego",
	}
	msgOtherChance = lang.Text{
		En: "no percentage gives a chance of exactly %d in 255; the source has %d%%",
		Es: "ningún porcentaje da exactamente %d entre 255; el código fuente usa %d%%",
	}
	msgOtherWords = lang.Text{
		En: "in the source, %s will not mean what it does in the compiled game",
		Es: "en el código fuente, %s no significará lo mismo que en el juego compilado",
	}
	msgPlaceholderUsed = lang.Text{
		En: "rules use item 0, which is never listed or counted; in the source it is an ordinary item",
		Es: "las reglas usan el objeto 0, que nunca se lista ni se cuenta; en el código fuente es un objeto normal",
	}
	msgNoPack = lang.Text{
		En: "source cannot say that nothing may be carried; Inventorysize will be 1",
		Es: "el código fuente no puede impedir llevar objetos; Inventorysize será 1",
	}
)
