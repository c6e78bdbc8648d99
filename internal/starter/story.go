package starter

import "pag/internal/lang"

// thing is a room, an object or a message. Its number is its place in its list.
type thing struct{ name, text lang.Text }

// named makes a name. Its first letter says what kind of thing it names.
func named(en, es string) lang.Text { return lang.Text{En: en, Es: es} }

// flags are by number. The run-time library has a use for those below 60.
var flags = map[int]lang.Text{
	0:   named("fDark", "fOscuridad"),
	5:   named("fHorn", "fSirena"),
	30:  named("fScore", "fPuntos"),
	34:  named("fNoun", "fNombre"),
	44:  named("fNoun2", "fNombre2"),
	53:  named("fLists", "fListas"),
	100: named("fStarted", "fEmpezado"),
	101: named("fDoorOpen", "fPuertaAbierta"),
}

// rooms ends with the inside of the basket, which must have that object's number.
var rooms = []thing{
	{named("lJetty", "lMuelle"), lang.Text{
		En: "You are on a stone jetty, beside an upturned boat. To the north is the door of the lighthouse.",
		Es: "Estás en un muelle de piedra, junto a una barca volcada. Al norte está la puerta del faro.",
	}},
	{named("lKitchen", "lCocina"), lang.Text{
		En: "You are in the keeper's kitchen. A stair winds up and down, and the jetty is to the south.",
		Es: "Estás en la cocina del farero. Una escalera de caracol sube y baja, y al sur queda el muelle.",
	}},
	{named("lCellar", "lBodega"), lang.Text{
		En: "You are in a damp cellar. The stair leads up.",
		Es: "Estás en una bodega húmeda. La escalera lleva arriba.",
	}},
	{named("lTop", "lTorre"), lang.Text{
		En: "You are at the top of the tower, where the great beacon stands cold. The stair leads down.",
		Es: "Estás en lo alto de la torre, donde la gran lámpara sigue apagada. La escalera lleva abajo.",
	}},
	{named("lBasket", "lCesta"), lang.Text{En: "Inside the basket.", Es: "Dentro de la cesta."}},
}

// objects begins with the lantern, because in classic PAW only object 0 gives light.
var objects = []thing{
	{named("oLantern", "oCandil"), lang.Text{En: "a glowing lantern", Es: "un candil encendido"}},
	{named("oKey", "oLlave"), lang.Text{En: "an iron key", Es: "una llave de hierro"}},
	{named("oOil", "oAceite"), lang.Text{En: "a can of oil", Es: "una lata de aceite"}},
	{named("oCoat", "oAbrigo"), lang.Text{En: "a yellow coat", Es: "un abrigo amarillo"}},
	{named("oBasket", "oCesta"), lang.Text{En: "a wicker basket", Es: "una cesta de mimbre"}},
}

// messages are what the rules say.
var messages = []thing{
	{named("mIntro", "mInicio"), lang.Text{
		En: "Night is falling, the lighthouse is dark, and a ship is on its way in. Light the beacon!",
		Es: "Cae la noche, el faro está apagado y un barco se acerca. ¡Enciende la lámpara!",
	}},
	{named("mHorn", "mSirena"), lang.Text{
		En: "Out at sea, a ship sounds its horn.",
		Es: "Mar adentro suena la sirena de un barco.",
	}},
	{named("mFound", "mHallazgo"), lang.Text{
		En: "You lift the boat a little, and a key slides out.",
		Es: "Levantas un poco la barca y de debajo cae una llave.",
	}},
	{named("mLocked", "mCerrada"), lang.Text{En: "The door is locked.", Es: "La puerta está cerrada con llave."}},
	{named("mOpened", "mAbres"), lang.Text{
		En: "The key turns, and the door swings open.",
		Es: "La llave gira y la puerta se abre.",
	}},
	{named("mOpen", "mAbierta"), lang.Text{En: "The door is open.", Es: "La puerta está abierta."}},
	{named("mGrope", "mTientas"), lang.Text{
		En: "You grope about in the dark, and find nothing.",
		Es: "Buscas a tientas y no encuentras nada.",
	}},
	{named("mDry", "mSeca"), lang.Text{
		En: "The beacon has run out of oil.",
		Es: "A la lámpara se le ha acabado el aceite.",
	}},
	{named("mWon", "mVictoria"), lang.Text{
		En: "You pour in the oil, and the wick catches. A beam sweeps the bay, and the ship turns away " +
			"from the rocks.",
		Es: "Echas el aceite y la mecha prende. Un haz de luz barre la bahía y el barco se aparta de las " +
			"rocas.",
	}},
	{named("mInside", "mDentro"), lang.Text{En: "In the basket you see ", Es: "En la cesta ves "}},
	{named("mPlain", "mNormal"), lang.Text{En: "You notice nothing special.", Es: "No ves nada especial."}},
	{named("mWait", "mEspera"), lang.Text{En: "Time passes.", Es: "Pasa el tiempo."}},
	{named("mHelp", "mAyuda"), lang.Text{
		En: "Type short commands, such as NORTH, EXAMINE BOAT, GET KEY or INVENTORY.",
		Es: "Escribe órdenes cortas, como NORTE, EXAMINAR BARCA, COGER LLAVE o INVENTARIO.",
	}},
}
