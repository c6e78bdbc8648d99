package syntax

import "pag/internal/lang"

// Files that are no game of ours.
var (
	msgEmptyFile = lang.Text{En: "the file is empty", Es: "el archivo está vacío"}
	msgBinary    = lang.Text{
		En: "this is not a game that pag can read: it is a binary file, not source code",
		Es: "esto no es un juego que pag sepa leer: es un archivo binario, no código fuente",
	}
	msgStoryFile = lang.Text{
		En: "this is a compiled story file: play it in a Glulx interpreter, or give pag its source",
		Es: "esto es un juego ya compilado: juégalo en un intérprete de Glulx, o dale a pag su código fuente",
	}
	msgScottAdams = lang.Text{
		En: "this is a Scott Adams database (.dat), which pag does not play; ScottFree does",
		Es: "esto es una base de datos de Scott Adams (.dat), que pag no ejecuta; ScottFree sí",
	}
	msgDAAD = lang.Text{
		En: "this is a DAAD source, which pag does not compile; it reads PAW, Paguaglús, Superglús and advgen",
		Es: "esto es código fuente de DAAD, que pag no compila; lee PAW, Paguaglús, Superglús y advgen",
	}
	msgNgPAWS = lang.Text{
		En: "this is an ngPAWS game: %s is one of its own extensions to Superglús, which pag does not have",
		Es: "esto es un juego de ngPAWS: %s es una de sus extensiones a Superglús, que pag no tiene",
	}
	msgInPAWS = lang.Text{
		En: "this is an InPAWS source, which pag does not compile; InPAWS can convert it to a .sce file",
		Es: "esto es código fuente de InPAWS, que pag no compila; InPAWS puede convertirlo en un archivo .sce",
	}
	msgNotPreprocessed = lang.Text{
		En: "this is a txtPAWS directive, but a .sce file is not preprocessed; give the file a name that ends in .txp",
		Es: "esto es una directiva de txtPAWS, pero un archivo .sce no se preprocesa; ponle un nombre que acabe en .txp",
	}
	msgNoGame = lang.Text{
		En: "this is not a game that pag can read: it has no sections such as /CTL and /VOC, and is not advgen",
		Es: "esto no es un juego que pag sepa leer: no tiene secciones como /CTL y /VOC, ni es de advgen",
	}
)

// Limits.
var (
	msgTooManyEscapes = lang.Text{
		En: "the texts have more placeholders and escapes than the limit of %d",
		Es: "los textos tienen más comodines y secuencias de escape que el límite de %d",
	}
	msgTooManyWords = lang.Text{
		En: "the vocabulary has more words than the limit of %d",
		Es: "el vocabulario tiene más palabras que el límite de %d",
	}
	msgTooManyCondacts = lang.Text{
		En: "the game has more condacts than the limit of %d",
		Es: "el juego tiene más condactos que el límite de %d",
	}
	msgTooManyStrings = lang.Text{
		En: "the game has more texts in quotes than the limit of %d",
		Es: "el juego tiene más textos entre comillas que el límite de %d",
	}
	msgTooManyMedia = lang.Text{
		En: "the game has more pictures and sounds than the limit of %d",
		Es: "el juego tiene más imágenes y sonidos que el límite de %d",
	}
	msgGoalTooLong = lang.Text{
		En: "the goal takes more than the limit of %d MB",
		Es: "el objetivo ocupa más que el límite de %d MB",
	}
)

// Any statement.
var (
	msgInMacro    = lang.Text{En: "%v (in macro %s)", Es: "%v (en la macro %s)"}
	msgUnexpected = lang.Text{En: "expected %v, but found %s", Es: "se esperaba %v, pero aparece %s"}
	msgMissing    = lang.Text{En: "expected %v after %s", Es: "se esperaba %v después de %s"}
	msgLineGoesOn = lang.Text{
		En: "unexpected %s: the line should end before it",
		Es: "sobra %s: la línea debería acabar antes",
	}
	msgUnclosed = lang.Text{
		En: "this quote is not closed on its line",
		Es: "estas comillas no se cierran en su línea",
	}
	msgNumberTooLarge = lang.Text{
		En: "%s is too large: no number may be above %d",
		Es: "%s es demasiado grande: ningún número puede pasar de %d",
	}
	msgOutOfRange = lang.Text{
		En: "%v must be from %d to %d, not %s",
		Es: "%v debe estar entre %d y %d, y no ser %s",
	}
	msgUndefinedName = lang.Text{
		En: "%s is not a defined name; expected %v",
		Es: "%s no es un nombre definido; se esperaba %v",
	}
	msgUsedAgain = lang.Text{En: "%v (it is also used at %v)", Es: "%v (también se usa en %v)"}
	msgUsedOften = lang.Text{
		En: "%v (it is used %d more times, next at %v)",
		Es: "%v (se usa %d veces más, la siguiente en %v)",
	}
	msgDefinedLater = lang.Text{
		En: "%s is used before its definition, at %v",
		Es: "%s se usa antes de su definición, en %v",
	}
	msgUnknownDirective = lang.Text{En: "%s is not a txtPAWS directive", Es: "%s no es una directiva de txtPAWS"}
)

// Sections and their items.
var (
	msgUnknownSection = lang.Text{En: "%s is not a section", Es: "%s no es una sección"}
	msgSecondSection  = lang.Text{
		En: "there is already a %v section, at %v",
		Es: "ya hay una sección %v, en %v",
	}
	msgSectionOrder = lang.Text{
		En: "the %v section must come before %v",
		Es: "la sección %v debe ir antes que %v",
	}
	msgNoSection      = lang.Text{En: "the %s section is missing", Es: "falta la sección %s"}
	msgNoSections     = lang.Text{En: "these sections are missing: %s", Es: "faltan estas secciones: %s"}
	msgBeforeSections = lang.Text{
		En: "unexpected %s before the first section; a comment starts with ;",
		Es: "sobra %s antes de la primera sección; un comentario empieza por ;",
	}
	msgOutOfTurn = lang.Text{
		En: "%v must be numbered in order from 0: expected %d, but found %d",
		Es: "%v debe numerarse en orden desde 0: se esperaba %d, pero aparece %d",
	}
	msgPastTheLast     = lang.Text{En: "%v: the last is %d", Es: "%v: solo hay hasta el número %d"}
	msgSectionHasNone  = lang.Text{En: "%v: %v is empty", Es: "%v: la sección %v está vacía"}
	msgItemWithoutText = lang.Text{
		En: "%v has an item %d, but %v has no text with that number",
		Es: "%v tiene un elemento %d, pero %v no tiene ningún texto con ese número",
	}
	msgItemsMissing = lang.Text{
		En: "%v lacks /%d: it needs an item for each text of %v, up to /%d",
		Es: "a %v le falta /%d: necesita un elemento por cada texto de %v, hasta /%d",
	}
	msgDoesNothing = lang.Text{En: "%v, so this does nothing", Es: "%v, así que esto no hace nada"}
)

// /CTL.
var (
	msgAfterNull = lang.Text{
		En: "unexpected %s: /CTL ends with the null character",
		Es: "sobra %s: /CTL acaba con el carácter nulo",
	}
	msgNotASetting = lang.Text{
		En: "expected _ or a setting such as $GRAPHIC_PERCENT=50, but found %s",
		Es: "se esperaba _ o un ajuste como $GRAPHIC_PERCENT=50, pero aparece %s",
	}
	msgUnknownSetting = lang.Text{
		En: "%s is not a setting, and is ignored",
		Es: "%s no es un ajuste, y se ignora",
	}
	msgBadSetting = lang.Text{
		En: "%s is ignored: its value must be %v",
		Es: "se ignora %s: su valor debe ser %v",
	}
)

// Words.
var (
	msgBadLetters = lang.Text{
		En: "%s cannot be typed as one word: a word has only letters and digits",
		Es: "%s no se puede teclear como una sola palabra: una palabra solo tiene letras y cifras",
	}
	msgWordRepeated = lang.Text{
		En: "%s is already in the vocabulary, at %v",
		Es: "%s ya está en el vocabulario, en %v",
	}
	msgWordsCollide = lang.Text{
		En: "%s is the same word as %s, at %v: only the first %d letters count, without accents",
		Es: "%s es la misma palabra que %s, en %v: solo cuentan las %d primeras letras, sin acentos",
	}
	msgWordDropped = lang.Text{
		En: "%s is ignored: without accents it is the same word as %s, at %v",
		Es: "se ignora %s: sin acentos es la misma palabra que %s, en %v",
	}
	msgUnknownWord = lang.Text{
		En: "%s is not in the vocabulary; expected %v",
		Es: "%s no está en el vocabulario; se esperaba %v",
	}
	msgNameForWord = lang.Text{
		En: "%s is a txtPAWS name for the number %s; expected %v",
		Es: "%s es un nombre de txtPAWS para el número %s; se esperaba %v",
	}
	msgNumberIsWord = lang.Text{
		En: "%s is read as a number here; for the word that is spelt so, write %d",
		Es: "aquí %s se lee como un número; para la palabra que se escribe así, pon %d",
	}
	msgWrongClass   = lang.Text{En: "%s is %v, not %v", Es: "%s es %v, no %v"}
	msgNounIsNoVerb = lang.Text{
		En: "%s is not a verb: it is noun %d, and only nouns below %d act as verbs",
		Es: "%s no es un verbo: es el nombre %d, y solo los nombres menores que %d hacen de verbo",
	}
)

// Texts.
var (
	msgBeforeFirstText = lang.Text{
		En: "unexpected %s: a text starts after a line with its number, such as /0",
		Es: "sobra %s: un texto empieza tras una línea con su número, como /0",
	}
	msgSlashInText = lang.Text{
		En: "a line that starts with / must open a text, as /12 does, or a section",
		Es: "una línea que empieza por / debe abrir un texto, como /12, o una sección",
	}
	msgTooManyTexts = lang.Text{
		En: "%v has more texts than the limit of %d",
		Es: "%v tiene más textos que el límite de %d",
	}
	msgNoTexts           = lang.Text{En: "%v needs at least one text", Es: "%v necesita al menos un texto"}
	msgFewSystemMessages = lang.Text{
		En: "too few system messages: /STX must go up to /%d at least",
		Es: "faltan mensajes del sistema: /STX debe llegar al menos hasta /%d",
	}
	msgTextRepeated = lang.Text{
		En: "this text is ignored: number %d is already defined, at %v",
		Es: "se ignora este texto: el número %d ya está definido en %v",
	}
	msgSpectrumGraphics = lang.Text{
		En: "this is the cursor of a Spectrum game, so its graphic characters (128 to 159) are removed from all texts",
		Es: "este es el cursor de un juego de Spectrum, así que sus caracteres gráficos (128 a 159) se eliminan de " +
			"todos los textos",
	}
	msgControlsRemoved = lang.Text{
		En: "the control characters in this text are removed",
		Es: "se eliminan los caracteres de control de este texto",
	}
)

// Exits and objects.
var (
	msgBeforeFirstLocation = lang.Text{
		En: "unexpected %s: exits follow a line with their location's number, such as /0",
		Es: "sobra %s: las salidas van tras una línea con el número de su localidad, como /0",
	}
	msgNotADirection = lang.Text{
		En: "%s is not a direction: that must be a verb, or a noun below %d",
		Es: "%s no es una dirección: debe ser un verbo, o un nombre menor que %d",
	}
	msgVerbIsNoDirection = lang.Text{
		En: "this exit is ignored: %s is verb %d, and directions go up to %d",
		Es: "se ignora esta salida: %s es el verbo %d, y las direcciones llegan hasta el %d",
	}
	msgExitIgnored = lang.Text{
		En: "this exit is ignored: %s, at %v, is the same direction",
		Es: "se ignora esta salida: %s, en %v, es la misma dirección",
	}
	msgAfterObjects = lang.Text{
		En: "expected /PRO 0 after the last object, but found %s",
		Es: "se esperaba /PRO 0 tras el último objeto, pero aparece %s",
	}
	msgContainerWithoutInside = lang.Text{
		En: "a container needs the location of its own number as its inside, and there is no location %d",
		Es: "un contenedor necesita como interior la localidad de su mismo número, y no existe la localidad %d",
	}
	msgStartsNowhere = lang.Text{
		En: "%v, so the object starts out of reach",
		Es: "%v, así que el objeto empieza fuera de alcance",
	}
	msgWornButNotWearable = lang.Text{
		En: "the object starts worn, so it must be wearable: write Y here",
		Es: "el objeto empieza puesto, así que debe ser una prenda: escribe Y aquí",
	}
	msgAdjectiveWithoutNoun = lang.Text{
		En: "an object cannot have an adjective and no noun",
		Es: "un objeto no puede tener adjetivo si no tiene nombre",
	}
)

// Processes.
var (
	msgFewProcesses = lang.Text{
		En: "/PRO %d is missing: processes 0, 1 and 2 are required, though they may be empty",
		Es: "falta /PRO %d: los procesos 0, 1 y 2 son obligatorios, aunque pueden estar vacíos",
	}
	msgProcessRepeated = lang.Text{
		En: "process %d is already defined, at %v",
		Es: "el proceso %d ya está definido en %v",
	}
	msgProcessOrder = lang.Text{
		En: "process %d must come before process %d",
		Es: "el proceso %d debe ir antes que el proceso %d",
	}
	msgInterruptTooLow = lang.Text{
		En: "the interrupt process must be numbered %d or more",
		Es: "el proceso de interrupción debe tener el número %d o uno mayor",
	}
	msgSecondInterrupt = lang.Text{
		En: "there is already an interrupt process, at %v",
		Es: "ya hay un proceso de interrupción, en %v",
	}
	msgEmptyEntry    = lang.Text{En: "this entry has no condacts", Es: "esta entrada no tiene condactos"}
	msgEntryIndented = lang.Text{
		En: "an entry must start in the first column",
		Es: "una entrada debe empezar en la primera columna",
	}
	msgCondactNotIndented = lang.Text{
		En: "%s must be indented: a word in the first column opens an entry",
		Es: "%s debe ir sangrado: una palabra en la primera columna abre una entrada",
	}
	msgCondactWithoutEntry = lang.Text{
		En: "%s belongs to no entry: a verb and a noun must come first, such as _ _",
		Es: "%s no pertenece a ninguna entrada: antes deben ir un verbo y un nombre, como _ _",
	}
	msgUnknownCondact   = lang.Text{En: "%s is not a condact", Es: "%s no es un condacto"}
	msgSuperglusCondact = lang.Text{
		En: "%s is a condact of Superglús, but the /OBJ section makes this a classic game",
		Es: "%s es un condacto de Superglús, pero por su sección /OBJ este juego es clásico",
	}
	msgIndirectInClassic = lang.Text{
		En: "@ is an indirection of Superglús, but the /OBJ section makes this a classic game",
		Es: "@ es una indirección de Superglús, pero por su sección /OBJ este juego es clásico",
	}
	msgTwoCondacts = lang.Text{
		En: "%s needs a line of its own: a classic game has one condact to a line",
		Es: "%s necesita su propia línea: un juego clásico lleva un condacto por línea",
	}
	msgMissingArgument = lang.Text{
		En: "%s needs %v as argument %d of %d",
		Es: "%s necesita %v como argumento %d de %d",
	}
	msgSurplusArgument = lang.Text{En: "%s %v, so %s is one too many", Es: "%s %v, así que sobra %s"}
	msgEmptyGoal       = lang.Text{En: "the goal has no condacts", Es: "el objetivo no tiene condactos"}
)

// Names and media.
var (
	msgNameIsCondact = lang.Text{
		En: "the name %s is also a condact, which it replaces wherever they are spelt alike",
		Es: "el nombre %s es también un condacto, al que sustituye donde se escriban igual",
	}
	msgNameIsWord = lang.Text{
		En: "the name %s is also a vocabulary word, which it replaces wherever they are spelt alike",
		Es: "el nombre %s es también una palabra del vocabulario, a la que sustituye donde se escriban igual",
	}
	msgWrongExtension = lang.Text{
		En: "%s is left out: its name must end in %v",
		Es: "se omite %s: su nombre debe acabar en %v",
	}
	msgMediaSkipped     = lang.Text{En: "%v; the game plays without it", Es: "%v; el juego funciona sin él"}
	msgMediaNumberTaken = lang.Text{
		En: "%s has the same number as %s, at %v",
		Es: "%s tiene el mismo número que %s, en %v",
	}
	msgMediaFileIgnored = lang.Text{
		En: "%s is left out: it has the same number as %s",
		Es: "se omite %s: tiene el mismo número que %s",
	}
)
