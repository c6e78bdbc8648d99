package txp

import "pag/internal/lang"

// Files and limits.
var (
	msgFailure         = lang.Text{En: "%v", Es: "%v"}
	msgNoFileName      = lang.Text{En: "expected the name of a file", Es: "se esperaba el nombre de un archivo"}
	msgIncludeCycle    = lang.Text{En: "a file includes itself: %s", Es: "un archivo se incluye a sí mismo: %s"}
	msgIncludesTooDeep = lang.Text{
		En: "files include each other deeper than the limit of %d",
		Es: "los archivos se incluyen unos a otros más allá del límite de %d niveles",
	}
	msgTooManyIncludes = lang.Text{
		En: "the game includes more files than the limit of %d",
		Es: "el juego incluye más archivos que el límite de %d",
	}
	msgTooManyLines = lang.Text{
		En: "the source is longer than the limit of %d lines",
		Es: "el código fuente supera el límite de %d líneas",
	}
	msgTooManyNames = lang.Text{
		En: "the game defines more names than the limit of %d",
		Es: "el juego define más nombres que el límite de %d",
	}
	msgTooManyReplacements = lang.Text{
		En: "names and macros are used more often than the limit of %d times",
		Es: "los nombres y las macros se usan más veces que el límite de %d",
	}
)

// Directives.
var (
	msgUnknownDirective = lang.Text{
		En: "#%s is not a txtPAWS directive",
		Es: "#%s no es una directiva de txtPAWS",
	}
	msgNoEndif = lang.Text{
		En: "this conditional has no #endif",
		Es: "a este condicional le falta su #endif",
	}
	msgNoIfdef = lang.Text{
		En: "#%s has no #ifdef or #ifndef before it",
		Es: "#%s no tiene delante ningún #ifdef ni #ifndef",
	}
	msgSecondElse = lang.Text{
		En: "the conditional at %v already has an #else",
		Es: "el condicional de %v ya tiene un #else",
	}
)

// Names.
var (
	msgUnknownKind = lang.Text{
		En: "#define must be followed by a kind of name: %s",
		Es: "tras #define debe ir una clase de nombre: %s",
	}
	msgNoName  = lang.Text{En: "%s needs a name", Es: "%s necesita un nombre"}
	msgBadName = lang.Text{
		En: "%s cannot be a name: a name is a letter and then letters, digits, _ and full stops",
		Es: "%s no puede ser un nombre: un nombre es una letra seguida de letras, cifras, _ y puntos",
	}
	msgRedefined   = lang.Text{En: "%s is already defined, at %v", Es: "%s ya está definido en %v"}
	msgNoValue     = lang.Text{En: "%s needs a number", Es: "%s necesita un número"}
	msgValueIsZero = lang.Text{
		En: "%s is not a number, so %s stands for 0",
		Es: "%s no es un número, así que %s vale 0",
	}
	msgValueTooLarge = lang.Text{
		En: "the number of %s must be %d or less",
		Es: "el número de %s no puede pasar de %d",
	}
	msgNotMedia = lang.Text{
		En: "%s is ignored: its extension is not that of a picture or a sound",
		Es: "se ignora %s: su extensión no es de imagen ni de sonido",
	}
	msgBadAttribute = lang.Text{
		En: "%s is not an attribute: expected a number from 0 to %d, or a name for one",
		Es: "%s no es un atributo: se esperaba un número de 0 a %d, o un nombre que lo represente",
	}
)

// Macros.
var (
	msgBadBody = lang.Text{
		En: "the text of macro %s must stand between two quotes, and not be empty",
		Es: "el texto de la macro %s debe ir entre comillas y no estar vacío",
	}
	msgUnusedArgument = lang.Text{
		En: "macro %s does not use %%%d, but is given %s for it",
		Es: "la macro %s no usa %%%d, pero recibe %s en su lugar",
	}
	msgMissingArgument = lang.Text{
		En: "macro %s needs an argument for %%%d",
		Es: "la macro %s necesita un argumento para %%%d",
	}
	msgMacroCycle    = lang.Text{En: "macro %s uses itself: %s", Es: "la macro %s se usa a sí misma: %s"}
	msgMacrosTooDeep = lang.Text{
		En: "macros use each other deeper than the limit of %d",
		Es: "las macros se usan unas a otras más allá del límite de %d niveles",
	}
	msgExpansionTooLarge = lang.Text{
		En: "macros expand to more than the limit of %d MB",
		Es: "la expansión de las macros supera el límite de %d MB",
	}
)
