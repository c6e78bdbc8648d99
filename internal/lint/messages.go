package lint

import (
	"pag/internal/lang"
	"pag/internal/source"
)

// The codes of the warnings. Editors and scripts rely on them, and docs/check.md has a section for each.
const (
	UnreachableRoom     = "unreachable-room"
	ContainerIsRoom     = "container-is-room"
	AbsentObject        = "absent-object"
	LostTreasure        = "lost-treasure"
	ShadowedRule        = "shadowed-rule"
	ImpossibleCondition = "impossible-condition"
	UnreachableCondact  = "unreachable-condact"
	UnsetFlag           = "unset-flag"
	UnusedMessage       = "unused-message"
	UnusedProcess       = "unused-process"
	WordCollision       = source.WordCollision
)

var (
	warnRoomUnreached = warning{UnreachableRoom, lang.Text{
		En: "%v is unreachable: no exit or rule leads to it",
		Es: "%v es inalcanzable: ninguna salida ni regla lleva allí",
	}}
	warnRoomsUnreached = warning{UnreachableRoom, lang.Text{
		En: "%v is unreachable: nothing leads to it from the rest of the game, which also cuts off %v",
		Es: "%v es inalcanzable: nada lleva allí desde el resto del juego, lo que también aísla %v",
	}}
	warnContainerRoom = warning{ContainerIsRoom, lang.Text{
		En: "%v is a container, and its inside is %v, where the player can go: what is put in one shows up in the other",
		Es: "%v es un contenedor, y su interior es %v, adonde puede ir el jugador: lo que se deje en uno saldrá en el otro",
	}}
	warnObjectAbsent = warning{AbsentObject, lang.Text{
		En: "%v can never appear: it starts out of the game, and no rule brings it in",
		Es: "%v no puede aparecer nunca: empieza fuera del juego y ninguna regla lo trae",
	}}
	warnTreasureLost = warning{LostTreasure, lang.Text{
		En: "treasure %v can never reach the treasury, %v: %v",
		Es: "el tesoro %v no puede llegar nunca a la tesorería, %v: %v",
	}}
	warnTreasuryCutOff = warning{LostTreasure, lang.Text{
		En: "the player cannot get to the treasury, %v, so this treasure can never be stored: %v",
		Es: "el jugador no puede llegar a la tesorería, %v, así que nunca podrá guardar este tesoro: %v",
	}}
	warnRuleShadowed = warning{ShadowedRule, lang.Text{
		En: "%v never runs: it is shadowed by %v, which always applies first",
		Es: "%v no se ejecuta nunca: la tapa %v, que siempre se aplica antes",
	}}
	warnRulesShadowed = warning{ShadowedRule, lang.Text{
		En: "%v never runs: it is shadowed by %v, which always applies first; so are %d more, the last at %v",
		Es: "%v no se ejecuta nunca: la tapa %v, que siempre se aplica antes; también tapa %d más, hasta %v",
	}}
	warnContradiction = warning{ImpossibleCondition, lang.Text{
		En: "%s can never hold after %s, so the rule always stops here",
		Es: "%s no puede cumplirse nunca tras %s, así que la regla siempre se detiene aquí",
	}}
	warnValueNeverSet = warning{ImpossibleCondition, lang.Text{
		En: "%s can never hold: the only values that %v takes are %v",
		Es: "%s no puede cumplirse nunca: los únicos valores que toma %v son %v",
	}}
	warnAfterEnd = warning{UnreachableCondact, lang.Text{
		En: "%s never runs: the rule ends before it, at %s",
		Es: "%s no se ejecuta nunca: la regla termina antes, en %s",
	}}
	warnFlagNeverSet = warning{UnsetFlag, lang.Text{
		En: "%v is tested but never set: it is always 0",
		Es: "%v se consulta, pero nunca se activa: siempre vale 0",
	}}
	warnMessageUnused = warning{UnusedMessage, lang.Text{
		En: "%v is unused: nothing prints it",
		Es: "%v no se usa: nada lo muestra",
	}}
	warnMessagesUnused = warning{UnusedMessage, lang.Text{
		En: "%v is unused: nothing prints it, nor the next %d, which end with %v",
		Es: "%v no se usa: nada lo muestra, ni tampoco los %d siguientes, hasta %v",
	}}
	warnProcessUnused = warning{UnusedProcess, lang.Text{
		En: "%v is unused: no other process calls it",
		Es: "%v no se usa: ningún otro proceso lo llama",
	}}
	warnProcessesUnused = warning{UnusedProcess, lang.Text{
		En: "%v is unused: no process that runs calls it, which also leaves out %v",
		Es: "%v no se usa: no lo llama ningún proceso que se ejecute, lo que también deja sin uso %v",
	}}
	warnWordHidden = warning{WordCollision, lang.Text{
		En: "typing %s gives %s, because only the letters %s count",
		Es: "al escribir %s se entiende %s, porque solo cuentan las letras %s",
	}}
)

// Why a treasure cannot be stored.
var (
	becauseAbsent = lang.Text{
		En: "it starts out of the game, and no rule brings it in",
		Es: "empieza fuera del juego y ninguna regla lo trae",
	}
	becauseOutOfReach = lang.Text{
		En: "it is only ever in rooms that the player cannot get to",
		Es: "solo está en localidades a las que el jugador no puede llegar",
	}
	becauseNoNoun = lang.Text{
		En: "it has no noun to take or drop it by, and no rule brings it there",
		Es: "no tiene un nombre con el que cogerlo o dejarlo, y ninguna regla lo lleva allí",
	}
	becauseNotTaken = lang.Text{
		En: "a rule answers every attempt to take it, and none gives it to the player",
		Es: "una regla responde a todo intento de cogerlo, y ninguna se lo da al jugador",
	}
	becauseNotDropped = lang.Text{
		En: "a rule answers every attempt to drop it, and none leaves it there",
		Es: "una regla responde a todo intento de dejarlo, y ninguna lo deja allí",
	}
)

// The parts of a warning.
var (
	theRoom         = lang.Text{En: "room %v", Es: "la localidad %v"}
	theObject       = lang.Text{En: "object %v", Es: "el objeto %v"}
	theFlag         = lang.Text{En: "flag %v", Es: "la bandera %v"}
	theMessage      = lang.Text{En: "message %v", Es: "el mensaje %v"}
	theTable        = lang.Text{En: "%v", Es: "el %v"}
	theRule         = lang.Text{En: "the rule \"%s\"", Es: "la regla «%s»"}
	theWordlessRule = lang.Text{En: "the rule", Es: "la regla"}
	ruleAt          = lang.Text{En: "%v at %v", Es: "%v de %v"}
	withSynonyms    = lang.Text{En: "%v (its words are synonyms)", Es: "%v (sus palabras son sinónimas)"}
	theLine         = lang.Text{En: "line %d", Es: "la línea %d"}
	theLineOf       = lang.Text{En: "line %d of %s", Es: "la línea %d de %s"}
	numberAndText   = lang.Text{En: "%d (\"%s\")", Es: "%d («%s»)"}
	fromTo          = lang.Text{En: "%d to %d", Es: "de %d a %d"}
	listComma       = lang.Text{En: "%v, %v", Es: "%v, %v"}
	listAnd         = lang.Text{En: "%v and %v", Es: "%v y %v"}
	listMore        = lang.Text{En: "%v and %d more", Es: "%v y %d más"}
)
