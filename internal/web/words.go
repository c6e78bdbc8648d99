package web

import "pag/internal/lang"

// pageWords is all that the page itself says. A # stands for a number.
var pageWords = [...]struct {
	key  string
	text lang.Text
}{
	{"language", lang.Text{En: "en", Es: "es"}},
	{"needsScript", lang.Text{En: "This page needs JavaScript.", Es: "Esta página necesita JavaScript."}},
	{"controls", lang.Text{En: "Game controls", Es: "Controles del juego"}},
	{"undo", lang.Text{En: "Undo", Es: "Deshacer"}},
	{"redo", lang.Text{En: "Redo", Es: "Rehacer"}},
	{"save", lang.Text{En: "Save", Es: "Guardar"}},
	{"load", lang.Text{En: "Load", Es: "Cargar"}},
	{"restart", lang.Text{En: "Restart", Es: "Reiniciar"}},
	{"help", lang.Text{En: "Help", Es: "Ayuda"}},
	{"sound", lang.Text{En: "Sound", Es: "Sonido"}},
	{"theme", lang.Text{En: "Change the colours", Es: "Cambiar los colores"}},
	{"debugger", lang.Text{En: "Debugger", Es: "Depurador"}},
	{"cancel", lang.Text{En: "Cancel", Es: "Cancelar"}},
	{"story", lang.Text{En: "The story", Es: "La historia"}},
	{"room", lang.Text{En: "Where you are", Es: "Dónde estás"}},
	{"picture", lang.Text{En: "The game's picture", Es: "Ilustración del juego"}},
	{"command", lang.Text{En: "Your command", Es: "Tu orden"}},
	{"send", lang.Text{En: "Send", Es: "Enviar"}},
	{"more", lang.Text{En: "More", Es: "Más"}},
	{"continue", lang.Text{En: "Continue", Es: "Continuar"}},
	{"for-command", lang.Text{En: "Type a command", Es: "Escribe una orden"}},
	{"for-reply", lang.Text{En: "Type your answer", Es: "Escribe tu respuesta"}},
	{"for-file", lang.Text{En: "Type a file name", Es: "Escribe un nombre de archivo"}},
	{"for-anyKey", lang.Text{En: "Press any key", Es: "Pulsa cualquier tecla"}},
	{"for-key", lang.Text{En: "Press a key", Es: "Pulsa una tecla"}},
	{"for-time", lang.Text{En: "One moment…", Es: "Un momento…"}},
	{"for-over", lang.Text{
		En: "The game is over: undo, load or restart",
		Es: "Fin de la partida: deshaz, carga o reinicia",
	}},
	{"for-nothing", lang.Text{En: "pag has stopped", Es: "pag se ha detenido"}},
	{"queued", lang.Text{En: "Commands waiting their turn: #", Es: "Órdenes que esperan su turno: #"}},
	{"offline", lang.Text{
		En: "There is no connection with pag. Trying again…",
		Es: "No hay conexión con pag. Reintentando…",
	}},
	{"stopped", lang.Text{
		En: "pag has stopped. Start it again to play.",
		Es: "pag se ha detenido. Vuelve a iniciarlo para jugar.",
	}},
	{"soundBlocked", lang.Text{
		En: "Press a key or tap to hear the sound.",
		Es: "Pulsa una tecla o toca la pantalla para oír el sonido.",
	}},
	{"saveTitle", lang.Text{En: "Save the game", Es: "Guardar la partida"}},
	{"loadTitle", lang.Text{En: "Load a game", Es: "Cargar una partida"}},
	{"fileName", lang.Text{En: "File name", Es: "Nombre del archivo"}},
	{"saves", lang.Text{En: "Saved games in the working folder", Es: "Partidas guardadas en la carpeta de trabajo"}},
	{"noSaves", lang.Text{En: "There are none yet.", Es: "Todavía no hay ninguna."}},
	{"map", lang.Text{En: "Map", Es: "Mapa"}},
	{"mapHere", lang.Text{En: "Map. The player is in room #.", Es: "Mapa. El jugador está en la localidad #."}},
	{"roomNumber", lang.Text{En: "Room #", Es: "Localidad #"}},
	{"zoomIn", lang.Text{En: "Zoom in", Es: "Acercar"}},
	{"zoomOut", lang.Text{En: "Zoom out", Es: "Alejar"}},
	{"fit", lang.Text{En: "Show the whole map", Es: "Ver todo el mapa"}},
	{"turns", lang.Text{En: "Turns", Es: "Turnos"}},
	{"turnsHint", lang.Text{En: "Choose a turn to go back to it", Es: "Elige un turno para volver a él"}},
	{"trace", lang.Text{En: "Trace", Es: "Traza"}},
	{"flags", lang.Text{En: "Flags", Es: "Banderas"}},
	{"objects", lang.Text{En: "Objects", Es: "Objetos"}},
	{"faults", lang.Text{En: "Diagnostics", Es: "Diagnósticos"}},
	{"noFaults", lang.Text{En: "No errors and no warnings.", Es: "Ni errores ni avisos."}},
	{"error", lang.Text{En: "Error", Es: "Error"}},
	{"warning", lang.Text{En: "Warning", Es: "Aviso"}},
	{"keptOld", lang.Text{
		En: "The source has errors, so the old version is still running.",
		Es: "El código tiene errores; sigue en marcha la versión anterior.",
	}},
	{"filter", lang.Text{En: "Filter", Es: "Filtrar"}},
	{"number", lang.Text{En: "No.", Es: "N.º"}},
	{"name", lang.Text{En: "Name", Es: "Nombre"}},
	{"value", lang.Text{En: "Value", Es: "Valor"}},
	{"place", lang.Text{En: "Place", Es: "Lugar"}},
	{"flagValue", lang.Text{En: "Value of flag #", Es: "Valor de la bandera #"}},
	{"system", lang.Text{En: "system", Es: "sistema"}},
}

func wordsIn(language lang.Language) map[string]string {
	words := make(map[string]string, len(pageWords))
	for _, word := range pageWords {
		words[word.key] = word.text.In(language)
	}
	return words
}
