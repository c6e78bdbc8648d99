package report

import (
	"pag/internal/lang"
	"pag/internal/solve"
)

var (
	msgOneCommand  = lang.Text{En: "1 command", Es: "1 orden"}
	msgCommands    = lang.Text{En: "%d commands", Es: "%d órdenes"}
	msgOnePosition = lang.Text{En: "1 position", Es: "1 posición"}
	msgPositions   = lang.Text{En: "%d positions", Es: "%d posiciones"}
	msgAnyDice     = lang.Text{En: "for every roll of the dice", Es: "para cualquier tirada de los dados"}
	msgWithDice    = lang.Text{En: "for %s", Es: "para %s"}

	msgSolved = lang.Text{
		En: "Solved in %v. pag run %s replays the route.",
		Es: "Resuelto en %v. pag run %s reproduce el recorrido.",
	}
	msgWinnable   = lang.Text{En: "The goal can be reached, in %v.", Es: "El objetivo puede alcanzarse, en %v."}
	msgImpossible = lang.Text{
		En: "The goal is impossible to reach: proved %v.",
		Es: "Es imposible alcanzar el objetivo: demostrado %v.",
	}
	msgAllPositions = lang.Text{
		En: "The search was exhaustive, over %v.",
		Es: "La búsqueda fue exhaustiva, sobre %v.",
	}
	msgByRules = lang.Text{
		En: "No chain of rules leads to it, even if nothing were ever lost or used up.",
		Es: "Ninguna cadena de reglas lleva a él, ni aunque nada se perdiera ni se gastara.",
	}
	msgNoRoute = lang.Text{
		En: "No route to the goal was found, but there may be one.",
		Es: "No se encontró un camino hasta el objetivo, pero puede haberlo.",
	}
	msgNoSuchText = lang.Text{
		En: "No message or description holds the goal's text. Check its spelling, capitals included.",
		Es: "Ningún mensaje ni descripción contiene el texto buscado. Revisa la grafía y las mayúsculas.",
	}
	msgOtherDice = lang.Text{
		En: "The goal can be reached with other rolls of the dice than those tried from %s. Try another seed.",
		Es: "El objetivo se alcanza con tiradas distintas de las probadas con %s. Prueba otra semilla.",
	}
	msgNearest = lang.Text{
		En: "The route printed got furthest, in %v, but does not finish the game. pag run %s replays it.",
		Es: "El recorrido escrito es el que llegó más lejos, en %v; no termina el juego. pag run %s lo reproduce.",
	}
	msgScore = lang.Text{En: "Its score is %d.", Es: "Su puntuación es %d."}

	msgInterrupted = lang.Text{En: "The search was interrupted", Es: "La búsqueda se interrumpió"}
	msgOutOfTime   = lang.Text{En: "The search ran out of --time", Es: "La búsqueda agotó su --time"}
	msgOutOfMemory = lang.Text{En: "The search ran out of --memory", Es: "La búsqueda agotó su --memory"}
	msgStopped     = lang.Text{En: "The search stopped", Es: "La búsqueda se detuvo"}
	msgPlayed      = lang.Text{En: "%v after %d turns.", Es: "%v tras %d turnos."}
	msgOutOfBoth   = lang.Text{
		En: "The search ran out of --memory and --time",
		Es: "La búsqueda agotó su --memory y su --time",
	}
	msgLooked = lang.Text{
		En: "%v after %d turns. It tried every command in %v, and so every route up to a length of %d.",
		Es: "%v tras %d turnos. Probó todas las órdenes en %v, y con ello todo recorrido de longitud hasta %d.",
	}
	msgRanOut = lang.Text{
		En: "The search went through all that it could reach: %v.",
		Es: "La búsqueda recorrió todo lo que pudo alcanzar: %v.",
	}
	msgGap = lang.Text{En: "It left something out: %v.", Es: "Quedó algo sin cubrir: %v."}

	msgEnding      = lang.Text{En: "Ending %d (%v): score %d, in %v", Es: "Final %d (%v): puntuación %d, en %v"}
	msgCalledFrom  = lang.Text{En: "%v, called from %v", Es: "%v, llamado desde %v"}
	msgOneEnding   = lang.Text{En: "1 ending", Es: "1 final"}
	msgManyEndings = lang.Text{En: "%d endings", Es: "%d finales"}
	msgEndings     = lang.Text{
		En: "Reached %v. pag run %s replays each route; --goal-text aims at one ending.",
		Es: "Se llegó a %v. pag run %s reproduce cada recorrido; --goal-text busca un solo final.",
	}
	msgGivingUp = lang.Text{En: "%v: the player can also give up: %s", Es: "%v: el jugador también puede rendirse: %s"}
	msgRuledOut = lang.Text{
		En: "%v: this ending cannot be reached: proved %v",
		Es: "%v: este final es inalcanzable: demostrado %v",
	}
	msgMissed    = lang.Text{En: "%v: this ending was not reached", Es: "%v: no se llegó a este final"}
	msgNoEndings = lang.Text{
		En: "The game is impossible to finish, other than by giving up: proved %v.",
		Es: "Es imposible terminar el juego, salvo rindiéndose: demostrado %v.",
	}
	msgNoEndingFound = lang.Text{
		En: "No route to an ending was found, but there may be one.",
		Es: "No se encontró un camino hasta un final, pero puede haberlo.",
	}

	msgOneDeadEnd = lang.Text{En: "1 dead end", Es: "1 callejón sin salida"}
	msgDeadEnds   = lang.Text{En: "%d dead ends", Es: "%d callejones sin salida"}
	msgNoDeadEnds = lang.Text{
		En: "There are no dead ends: proved %v.",
		Es: "No hay callejones sin salida: demostrado %v.",
	}
	msgAllDeadEnds = lang.Text{
		En: "Found %v. There are no others, and no route to one is shorter.",
		Es: "La búsqueda encontró %v. No hay más, ni recorridos más cortos hasta ellos.",
	}
	msgSomeDeadEnds = lang.Text{
		En: "Found %v. There may be others, and shorter routes.",
		Es: "La búsqueda encontró %v. Puede haber más, y recorridos más cortos.",
	}
	msgAfter         = lang.Text{En: "after '%s'", Es: "tras «%s»"}
	msgAtStart       = lang.Text{En: "as the game starts", Es: "al empezar el juego"}
	msgPassing       = lang.Text{En: "as a turn passes", Es: "al pasar un turno"}
	msgProvedDeadEnd = lang.Text{
		En: "%v: dead end %v: proved %v",
		Es: "%v: callejón sin salida %v: demostrado %v",
	}
	msgLikelyDeadEnd = lang.Text{
		En: "%v: likely dead end %v: no way on was found in %v",
		Es: "%v: probable callejón sin salida %v: no se halló salida en %v",
	}
	msgWithFlag = lang.Text{En: "%v, with %s:", Es: "%v, con %s:"}
	msgWithLuck = lang.Text{En: "%v, with certain rolls of the dice:", Es: "%v, con ciertas tiradas de los dados:"}

	msgUnseenRooms = lang.Text{
		En: "Rooms that the search never reached:",
		Es: "Localidades a las que la búsqueda no llegó:",
	}
	msgUnseenObjects = lang.Text{
		En: "Objects that the search never reached:",
		Es: "Objetos a los que la búsqueda no llegó:",
	}
)

var gaps = []struct {
	gap  solve.Gap
	text lang.Text
}{
	{solve.RealTime, lang.Text{
		En: "the game can change while the player types nothing",
		Es: "el juego puede cambiar mientras el jugador no escribe nada",
	}},
	{solve.Files, lang.Text{
		En: "the story itself saves or loads a file",
		Es: "la propia historia guarda o carga un archivo",
	}},
	{solve.Runaway, lang.Text{
		En: "some command sends the game into an endless loop",
		Es: "alguna orden mete el juego en un bucle sin fin",
	}},
	{solve.Branching, lang.Text{
		En: "some turn has too many questions or rolls",
		Es: "algún turno tiene demasiadas preguntas o tiradas",
	}},
	{solve.Speech, lang.Text{
		En: "the game reads several phrases of speech in one turn",
		Es: "el juego lee varias frases de diálogo en un turno",
	}},
	{solve.Wordy, lang.Text{
		En: "the game tells too many commands apart to try them all",
		Es: "el juego distingue demasiadas órdenes para probarlas todas",
	}},
	{solve.Prompts, lang.Text{
		En: "the goal's text may be in a prompt, which is drawn at random",
		Es: "el texto buscado puede estar en una invitación a escribir, que se elige al azar",
	}},
	{solve.Pronouns, lang.Text{
		En: "a rule makes the pronoun mean something that no word names",
		Es: "una regla hace que el pronombre se refiera a algo que ninguna palabra nombra",
	}},
}
