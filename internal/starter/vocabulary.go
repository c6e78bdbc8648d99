package starter

import "pag/internal/lang"

// meaning is a group of synonyms. Spellings are ASCII, as advgen needs.
type meaning struct {
	value     int
	class     string
	spellings lang.Text
}

var vocabulary = []meaning{
	{1, "noun", lang.Text{En: "NORTH N", Es: "NORTE N"}},
	{2, "noun", lang.Text{En: "SOUTH S", Es: "SUR S"}},
	{3, "noun", lang.Text{En: "EAST E", Es: "ESTE E"}},
	{4, "noun", lang.Text{En: "WEST W", Es: "OESTE O"}},
	{5, "noun", lang.Text{En: "NE NORTHEAST", Es: "NORESTE NE"}},
	{6, "noun", lang.Text{En: "NW NORTHWEST", Es: "NOROESTE NO"}},
	{7, "noun", lang.Text{En: "SE SOUTHEAST", Es: "SURESTE SE"}},
	{8, "noun", lang.Text{En: "SW SOUTHWEST", Es: "SUROESTE SO"}},
	{9, "noun", lang.Text{En: "UP U", Es: "ARRIBA SUBIR SUBE"}},
	{10, "noun", lang.Text{En: "DOWN D", Es: "BAJAR BAJA ABAJO"}},
	{11, "noun", lang.Text{En: "ENTER", Es: "ENTRAR ENTRA"}},
	{12, "noun", lang.Text{En: "OUT EXIT", Es: "SALIR SAL FUERA"}},
	{14, "noun", lang.Text{En: "INVENTORY INV I", Es: "INVENTARIO INV I"}},
	{20, "verb", lang.Text{En: "GET TAKE PICK", Es: "COGER COGE TOMAR TOMA"}},
	{21, "verb", lang.Text{En: "DROP LEAVE", Es: "DEJAR DEJA SOLTAR SUELTA"}},
	{22, "verb", lang.Text{En: "PUT INSERT", Es: "PONER PON METER METE"}},
	{23, "verb", lang.Text{En: "WEAR", Es: "PONTE PONERSE VESTIR VISTE"}},
	{24, "verb", lang.Text{En: "REMOVE", Es: "QUITAR QUITA QUITATE QUITARSE SACAR SACA"}},
	{25, "verb", lang.Text{En: "EXAMINE X LOOK L SEARCH", Es: "EXAMINAR EXAMINA EX X MIRAR MIRA M"}},
	{26, "verb", lang.Text{En: "OPEN UNLOCK", Es: "ABRIR ABRE"}},
	{27, "verb", lang.Text{En: "LIGHT FILL", Es: "ENCENDER ENCIENDE LLENAR LLENA"}},
	{28, "verb", lang.Text{En: "WAIT Z", Es: "ESPERAR ESPERA Z"}},
	{29, "verb", lang.Text{En: "HELP", Es: "AYUDA"}},
	{30, "verb", lang.Text{En: "SCORE", Es: "PUNTOS PUNTUACION"}},
	{31, "verb", lang.Text{En: "SAVE", Es: "GUARDAR GRABAR"}},
	{32, "verb", lang.Text{En: "LOAD RESTORE", Es: "CARGAR"}},
	{33, "verb", lang.Text{En: "QUIT Q", Es: "FIN ABANDONAR"}},
	{20, "noun", lang.Text{En: "ALL EVERYTHING", Es: "TODO"}},
	{50, "noun", lang.Text{En: "LANTERN LAMP", Es: "CANDIL"}},
	{51, "noun", lang.Text{En: "KEY", Es: "LLAVE"}},
	{52, "noun", lang.Text{En: "OIL CAN", Es: "ACEITE LATA"}},
	{53, "noun", lang.Text{En: "COAT", Es: "ABRIGO"}},
	{54, "noun", lang.Text{En: "BASKET", Es: "CESTA"}},
	{55, "noun", lang.Text{En: "BOAT", Es: "BARCA"}},
	{56, "noun", lang.Text{En: "DOOR", Es: "PUERTA"}},
	{57, "noun", lang.Text{En: "BEACON", Es: "LAMPARA FARO"}},
	{2, "adjective", lang.Text{En: "YELLOW", Es: "AMARILLO"}},
	{2, "preposition", lang.Text{En: "IN INTO", Es: "EN DENTRO"}},
	{3, "preposition", lang.Text{En: "ON", Es: "SOBRE"}},
	{4, "preposition", lang.Text{En: "OFF FROM", Es: "DE"}},
	{2, "pronoun", lang.Text{En: "IT THEM", Es: "LO LA LOS LAS"}},
	{2, "conjunction", lang.Text{En: "AND THEN", Es: "Y LUEGO"}},
}
