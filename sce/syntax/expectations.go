package syntax

import "pag/internal/lang"

// What a statement calls for. An underscore stands for the game's null character.
var (
	aNullCharacter = lang.Text{En: "the null character, usually _", Es: "el carácter nulo, normalmente _"}
	aWord          = lang.Text{En: "a word", Es: "una palabra"}
	aWordValue     = lang.Text{En: "the word's number", Es: "el número de la palabra"}
	aNumber        = lang.Text{En: "a number", Es: "un número"}
	aWordClass     = lang.Text{
		En: "a type of word (verb, noun, adjective, adverb, preposition, pronoun or conjunction)",
		Es: "un tipo de palabra (verb, noun, adjective, adverb, preposition, pronoun o conjunction)",
	}
	aDirection = lang.Text{En: "a direction", Es: "una dirección"}
	anItem     = lang.Text{En: "a slash and a number", Es: "una barra y un número"}
	aStart     = lang.Text{
		En: "where the object starts: a location's number, CARRIED, WORN or _",
		Es: "dónde empieza el objeto: un número de localidad, CARRIED, WORN o _",
	}
	aWeight        = lang.Text{En: "the object's weight", Es: "el peso del objeto"}
	aContainerMark = lang.Text{En: "Y for a container, or _", Es: "Y si es un contenedor, o _"}
	aWearableMark  = lang.Text{En: "Y for something wearable, or _", Es: "Y si es una prenda, o _"}
	someBits       = lang.Text{
		En: "the attributes, as two strings of 32 zeros and ones",
		Es: "los atributos, como dos series de 32 ceros y unos",
	}
	aCondact    = lang.Text{En: "a condact", Es: "un condacto"}
	aFlag       = lang.Text{En: "a flag's number", Es: "un número de flag"}
	aPercentage = lang.Text{En: "a percentage", Es: "un porcentaje"}
	anObject    = lang.Text{En: "an object's number", Es: "un número de objeto"}
	aLocation   = lang.Text{En: "a location's number", Es: "un número de localidad"}
	aPlace      = lang.Text{
		En: "a location's number, CARRIED, WORN, HERE or _",
		Es: "un número de localidad, CARRIED, WORN, HERE o _",
	}
	aMessage       = lang.Text{En: "a message's number", Es: "un número de mensaje"}
	aSystemMessage = lang.Text{En: "a system message's number", Es: "un número de mensaje del sistema"}
	aProcess       = lang.Text{En: "a process's number", Es: "un número de proceso"}
	aVerb          = lang.Text{En: "a verb or _", Es: "un verbo o _"}
	aNoun          = lang.Text{En: "a noun or _", Es: "un nombre o _"}
	anAdjective    = lang.Text{En: "an adjective or _", Es: "un adjetivo o _"}
	anAdverb       = lang.Text{En: "an adverb or _", Es: "un adverbio o _"}
	aPreposition   = lang.Text{En: "a preposition or _", Es: "una preposición o _"}
	aString        = lang.Text{En: "a text in quotes", Es: "un texto entre comillas"}
	aColour        = lang.Text{En: "a colour, as in ff8000", Es: "un color, como ff8000"}
	aSide          = lang.Text{En: "up, down, left or right", Es: "up, down, left o right"}
	aPictureFile   = lang.Text{En: ".png, .jpg, .gif or .svg", Es: ".png, .jpg, .gif o .svg"}
	aSoundFile     = lang.Text{En: ".ogg, .mod, .aif, .mp3 or .ogm", Es: ".ogg, .mod, .aif, .mp3 u .ogm"}
)

// Numbers that have a range.
var (
	theValue         = lang.Text{En: "the value", Es: "el valor"}
	theWordValue     = lang.Text{En: "a word's number", Es: "el número de una palabra"}
	theWeight        = lang.Text{En: "an object's weight", Es: "el peso de un objeto"}
	theFlagNumber    = lang.Text{En: "a flag's number", Es: "el número de un flag"}
	theProcessNumber = lang.Text{En: "a process's number", Es: "el número de un proceso"}
	thePercentage    = lang.Text{En: "the percentage", Es: "el porcentaje"}
)

// Things that a game lacks.
var (
	noSystemMessage = lang.Text{
		En: "there is no system message %s",
		Es: "no existe el mensaje del sistema %s",
	}
	noMessage  = lang.Text{En: "there is no message %s", Es: "no existe el mensaje %s"}
	noObject   = lang.Text{En: "there is no object %s", Es: "no existe el objeto %s"}
	noLocation = lang.Text{En: "there is no location %s", Es: "no existe la localidad %s"}
	noProcess  = lang.Text{En: "there is no process %s", Es: "no existe el proceso %s"}
)

// How many arguments a condact takes.
var (
	noArguments   = lang.Text{En: "takes no arguments", Es: "no lleva argumentos"}
	oneArgument   = lang.Text{En: "takes one argument", Es: "lleva un argumento"}
	someArguments = lang.Text{En: "takes %d arguments", Es: "lleva %d argumentos"}
)
