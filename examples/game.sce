; --------------------------------------------------------------------------------------------------
; LAS DOCE DE VALDENIEVE
; Una aventura de ejemplo en el dialecto clásico de Paguaglús.
;
;     pag run game.sce
;
; Está escrita para leerla y copiar de ella: tiene un contenedor (el morral), ropa (el abrigo),
; oscuridad (la bodega) y un personaje que obedece órdenes (Nico). La solución está en
; game.walkthrough. Las líneas que empiezan por punto y coma son comentarios.
;
; Banderas propias. Todas valen 0 al empezar, y SET las pone a 255.
;   11  dónde está Nico
;   12  Nico te sigue
;   13  Nico tiene su harina
;   14  la urraca se ha ido
;   15  la rueda ya no está en el nido
;   16  torre abierta
;   17  rueda puesta
;   18  reloj engrasado
;   19  pesa subida
;   20  mazo sin hielo
;   21  llave encontrada
; Banderas del intérprete que se usan aquí.
;    0  oscuridad      30  puntos      33  verbo      34  nombre      38  localidad
;   44  segundo nombre                 53  forma de las listas        54  lugar del objeto nombrado
; --------------------------------------------------------------------------------------------------
/CTL
_
; --------------------------------------------------------------------------------------------------
; Vocabulario: palabra, valor y tipo. Solo cuentan las cinco primeras letras, sin tildes, y las
; palabras del mismo tipo y valor son sinónimas.
; --------------------------------------------------------------------------------------------------
/VOC
; Direcciones. Un nombre de valor menor que 20 sirve también de verbo, y los menores de 14 son
; movimientos. «Ir», «ve», «al» y los demás términos que no figuran aquí se pasan por alto.
NORTE          1  noun
N              1  noun
SUR            2  noun
S              2  noun
ESTE           3  noun
E              3  noun
OESTE          4  noun
O              4  noun
SUBIR          5  verb
SUBE           5  verb
SUBA           5  verb
SUBETE         5  verb
TREPAR         5  verb
ESCALAR        5  verb
ARRIBA         5  noun
BAJAR          6  verb
BAJA           6  verb
ABAJO          6  noun
ENTRAR         7  verb
DENTRO         7  noun
SALIR          8  verb
SAL            8  verb
FUERA          8  noun
; Verbos, en infinitivo y en imperativo. EXAMINAR vale también por «examina»: coinciden en cinco letras.
COGER         20  verb
COGE          20  verb
TOMAR         20  verb
TOMA          20  verb
RECOGER       20  verb
AGARRAR       20  verb
DEJAR         21  verb
DEJA          21  verb
SOLTAR        21  verb
SUELTA        21  verb
LANZAR        21  verb
EXAMINAR      22  verb
EX            22  verb
X             22  verb
MIRAR         22  verb
MIRA          22  verb
M             22  verb
LEER          22  verb
LEE           22  verb
REGISTRAR     22  verb
BUSCAR        22  verb
PONER         23  verb
PON           23  verb
PONTE         23  verb
COLOCAR       23  verb
ENCAJAR       23  verb
VESTIR        23  verb
ECHAR         23  verb
ECHA          23  verb
ACERCAR       23  verb
ARRIMAR       23  verb
QUITAR        24  verb
METER         25  verb
METE          25  verb
INTRODUCIR    25  verb
SACAR         26  verb
SACA          26  verb
ABRIR         27  verb
ABRE          27  verb
ENCENDER      28  verb
ENCIENDE      28  verb
PRENDER       28  verb
APAGAR        29  verb
SOPLAR        29  verb
DECIR         30  verb
DI            30  verb
DILE          30  verb
HABLAR        30  verb
PEDIR         30  verb
PIDE          30  verb
PIDELE        30  verb
PREGUNTAR     30  verb
DAR           31  verb
DA            31  verb
DALE          31  verb
OFRECER       31  verb
ENTREGAR      31  verb
REGALAR       31  verb
ENGRASAR      32  verb
LUBRICAR      32  verb
EMPUJAR       33  verb
MOVER         33  verb
MUEVE         33  verb
GIRAR         33  verb
GIRA          33  verb
TIRAR         33  verb
TIRA          33  verb
GOLPEAR       33  verb
TOCAR         33  verb
TOCA          33  verb
ROMPER        33  verb
CALENTAR      34  verb
CALIENTA      34  verb
DERRETIR      34  verb
DERRITE       34  verb
FUNDIR        34  verb
FUNDE         34  verb
DESCONGELAR   34  verb
USAR          35  verb
USA           35  verb
UTILIZAR      35  verb
SEGUIR        36  verb
SIGUEME       36  verb
VEN           36  verb
VAMOS         36  verb
ACOMPAÑAME    36  verb
ESPERAR       37  verb
Z             37  verb
QUEDATE       37  verb
INVENTARIO    38  verb
I             38  verb
AYUDA         39  verb
PISTA         40  verb
PUNTOS        41  verb
PUNTUACION    41  verb
GRABAR        42  verb
GUARDAR       42  verb
SAVE          42  verb
CARGAR        43  verb
LOAD          43  verb
FIN           44  verb
TERMINAR      44  verb
QUIT          44  verb
; Nombres. Un pronombre («cógelo») solo puede referirse a los de valor 50 o más.
TODO          20  noun
NICO          21  noun
APRENDIZ      21  noun
CHICO         21  noun
ABUELO        22  noun
VECINOS       23  noun
GENTE         23  noun
FAROL         50  noun
LAMPARA       50  noun
LINTERNA      50  noun
MORRAL        51  noun
BOLSA         51  noun
ZURRON        51  noun
NOTA          52  noun
CARTA         52  noun
PAPEL         52  noun
CERILLAS      53  noun
CAJA          53  noun
FOSFOROS      53  noun
ABRIGO        54  noun
GABAN         54  noun
BOLSILLOS     54  noun
CUCHARILLA    55  noun
LLAVE         56  noun
ACEITERA      57  noun
HARINA        58  noun
SACO          58  noun
RUEDA         59  noun
PIEZA         59  noun
RELOJ         60  noun
MAQUINARIA    60  noun
MECANISMO     60  noun
EJE           60  noun
EJES          60  noun
PUERTA        61  noun
CERRADURA     61  noun
TORRE         62  noun
URRACA        63  noun
PAJARO        63  noun
AVE           63  noun
NIDO          64  noun
NOGAL         65  noun
ARBOL         65  noun
RAMA          65  noun
RAMAS         65  noun
MANIVELA      66  noun
PENDULO       67  noun
PESA          68  noun
CADENA        68  noun
MAZO          69  noun
MARTILLO      69  noun
HIELO         69  noun
CAMPANA       70  noun
BANCO         71  noun
MESA          71  noun
HORNO         72  noun
ARTESA        72  noun
BANDEJAS      72  noun
MOSTRADOR     72  noun
RIO           73  noun
AVISO         74  noun
PARED         74  noun
TIZA          74  noun
TAHONA        75  noun
PANADERIA     75  noun
; Palabras que unen a las demás.
DE             2  preposition
DEL            2  preposition
LO             2  pronoun
LA             2  pronoun
LOS            2  pronoun
LAS            2  pronoun
Y              2  conjunction
LUEGO          2  conjunction
DESPUES        2  conjunction
; --------------------------------------------------------------------------------------------------
; Mensajes del sistema: el intérprete los pide por su número. En cualquier texto, las líneas
; seguidas se unen, una línea vacía es un salto de línea y «_» es el nombre del objeto en juego.
; Algunos, como el 1 y el 46, terminan a propósito en un espacio.
; --------------------------------------------------------------------------------------------------
/STX
/0
No se ve nada. Por suerte, recuerdas que la escalera sube.

/1
Ves 
/2

¿Qué haces?

/3

¿Y ahora?

/4

Tú dirás.

/5

El año se acaba. ¿Qué haces?

/6
No te he entendido. Prueba con otras palabras, o pide AYUDA.

/7
Por ahí no se puede ir.

/8
No ves manera de hacer eso.

/9
Llevas:
/10
 (puesto)
/11
las manos vacías

/12
¿Seguro que quieres dejarlo? (S/N)

/13

¿Otra partida? (S/N)

/14
¡Feliz año!
/15
Hecho.

/16

(Pulsa una tecla.)

/17
Has dado 
/18
 paso
/19
s
/20
.

/21
Tienes 
/22
 puntos de 100.

/23
No llevas puesto eso.

/24
Antes tendrías que quitarte _.

/25
Ya tienes _.

/26
No ves eso por aquí.

/27
No te quedan manos. Mete algo en el morral.

/28
No llevas eso en las manos.

/29
Ya llevas puesto _.

/30
S
/31
N
/32
(Sigue...)
/33
> 
/34
/35
El tiempo pasa.

/36
Coges _.

/37
Te pones _.

/38
Te quitas _.

/39
Dejas _.

/40
No puedes ponerte _.

/41
No puedes quitarte _.

/42
Con las manos llenas no puedes quitarte _.

/43
Con todo lo que llevas, no puedes con _.

/44
Metes _ en 
/45
No hace falta sacar _ de 
/46
, 
/47
 y 
/48
.

/49
No llevas _.

/50
No llevas puesto eso.

/51
.

/52
No hay tal cosa en 
/53
solo pelusa.

/54
No existe ese archivo.
/55
Ese archivo no es una partida de este juego.
/56
No se ha podido escribir el archivo.
/57
El disco está lleno.
/58
La carpeta está llena.
/59
Ese nombre no sirve para un archivo.
/60
¿Nombre del archivo?

; --------------------------------------------------------------------------------------------------
; Mensajes del juego, que escriben MESSAGE y MES.
; --------------------------------------------------------------------------------------------------
/MTX
/0
Abres la puerta, y el frío te devuelve adentro de un empujón. Necesitas llevar puesto algo de
abrigo.
/1
La puerta de la torre está cerrada con llave.
/2
Con este abrigo, que te llega a los tobillos, no pasas de la primera rama. Haría falta alguien más
ágil.
/3
A tientas solo encuentras telarañas.
/4
El farol ya está encendido.
/5
No tienes el farol a mano.
/6
Necesitas tener a mano unas cerillas. El abuelo suele llevarlas en el morral.
/7
A la tercera cerilla, la mecha prende. El farol da buena luz, y hasta un poco de calor.
/8
Soplas la llama.
/9
El abuelo carraspea bajo las mantas.
/10
La urraca ladea la cabeza. Solo entiende de cosas que brillan.
/11
«¿Dará tiempo?», te preguntan. Les dices que de eso se trata.
/12
Nadie te contesta.
/13
Nico vacía el saco en la artesa y se quita el delantal. «¡Listo! Ahora, tú mandas». Prueba con: DI A
NICO "SÍGUEME".
/14
La urraca se deja caer, te arranca la cucharilla de los dedos y se marcha río abajo, a enseñársela a
alguien.
/15
No llevas eso en las manos.
/16
Aquí nadie parece necesitarlo.
/17
Ya está abierta.
/18
Te hace falta tener la llave en la mano. El abuelo nunca sale de casa sin ella.
/19
La llave da dos vueltas y la puerta cede. Un murmullo de esperanza recorre los soportales.
/20
Aquí no hay ninguna puerta que te cierre el paso.
/21
La rueda entra en su eje con un clic que te sabe a gloria.
/22
Mejor guarda el aceite para el reloj de la torre.
/23
Ya tiene bastante. «El aceite, como los consejos», dice el abuelo: «poco y donde haga falta».
/24
Necesitas tener la aceitera en la mano.
/25
Una gota en cada eje, como te enseñaron. El óxido se rinde.
/26
Te cuelgas de la manivela, y ni se entera. Esto es para brazos acostumbrados a amasar.
/27
La pesa ya está arriba del todo.
/28
Ya no queda hielo.
/29
Con el aliento no basta. Necesitas una llama que aguante el viento.
/30
Arrimas el farol. El hielo suda, cruje y cae de una pieza: el mazo queda libre.
/31
El hielo es duro como la piedra. Habría que derretirlo.
/32
Dar las horas a mano sería hacer trampa, y el año nuevo lo notaría.
/33
No tienes el morral a mano.
/34
El abuelo lo intentó una vez, y tardó tres días en encontrarlo.
/35
Eso no cabe en el morral.
/36
El nido está demasiado alto para ti.
/37
Algo pesa en uno de los bolsillos.
/38
No ves dónde ponerlo.
/39
A mano no sale. Habría que derretirlo.
/40
¿Con la que está cayendo? Ya hay bastante con un enfermo en casa.
/41
Pasa un rato, aunque no hay reloj que lo confirme.
/42
Muévete con N, S, E, O, SUBE y BAJA. Puedes MIRAR, COGER, DEJAR, METER, SACAR, DAR, PONERTE algo y
mucho más. Para dar una orden: DI A NICO "ESPERA". También entiendo INVENTARIO, PUNTOS, GRABAR,
CARGAR y FIN. Si lo que quieres es un empujón, pide una PISTA.
/43
Te parece oír al abuelo:
/44
Una urraca monta guardia junto al nido.
/45
Nico, el aprendiz del panadero, mira con desconsuelo una artesa vacía.
/46
Nico está aquí, blanco de harina hasta las cejas.
/47
Un niño se come una uva a escondidas, y su madre vuelve a contarlas.
/48
Un cuco se asoma, no ve a nadie importante y vuelve a meterse.
/49
«Al reloj le pasan cuatro cosas. Una urraca se llevó la rueda de escape. Los ejes piden aceite. La
pesa está en el suelo, y tú no podrás subirla sin ayuda. Y con esta helada, mira el mazo de la
campana. Después, empuja el péndulo. Abrígate».
/50
El morral de las reparaciones. Dentro ves 
/51
Al registrar los bolsillos, cae al suelo una llave de hierro.
/52
De paño gordo, y tres tallas más grande que tú.
/53
Tiene mecha y petróleo. Solo le falta una cerilla.
/54
La llama arde tranquila tras el cristal, que quema al tocarlo.
/55
Quedan de sobra.
/56
Es la del jarabe, y brilla como la plata. El abuelo no la echará de menos.
/57
Lleva un cartón atado que dice: «Torre. No perder otra vez».
/58
Tiene el pico largo, para engrasar donde no llegan los dedos.
/59
Una arroba escasa, con el nombre de la tahona.
/60
Treinta dientes de latón, y no le falta ninguno.
/61
Trece años, brazos de amasar y fama de trepar a todo lo que tenga ramas.
/62
Tiene mal color y buen oído. Habla con él si necesitas consejo.
/63
Pinzas, lupas y muelles, todo en un orden que solo entiende el abuelo.
/64
Ninguno es el que importa esta noche.
/65
Están todos, hasta los que no se hablan.
/66
De roble, con una cerradura por la que cabe un dedo.
/67
Allá arriba, las agujas siguen en las cuatro y diez.
/68
Todo está a punto para los roscones, menos los roscones.
/69
Bajo el hielo, una trucha espera también al año que viene.
/70
«El saco es para la tahona. Que se lo lleve quien pase, que yo me voy a las uvas».
/71
Te mira las manos, por si traes algo que brille más que su tesoro.
/72
Entre las ramitas asoma algo dorado y con dientes.
/73
Es alto, pero tiene buenas ramas para quien sepa trepar.
/74
Es la que mueve el reloj. Se sube desde arriba, con una manivela.
/75
Al girarla se enrolla la cadena de la pesa.
/76
Cuando todo lo demás esté en orden, bastará con empujarlo.
/77
En el corazón de la máquina hay un eje desnudo: ahí iba la rueda.
/78
No le falta ninguna pieza, pero los ejes están rojos de óxido.
/79
Completo y engrasado. Casi se le oye contener la respiración.
/80
En el bronce se lee: «Ni antes ni después».
/81
Un puño de hielo lo tiene pegado a la viga. Con algo de calor se derretiría.
/82
Gotea, listo para el golpe.
/83
No ves nada que te llame la atención.
/84
«No puedo moverme de aquí sin dejar hecha la masa, y la harina sigue en el molino. Si me la traes,
te ayudo en lo que sea».
/85
«Dímelo clarito y entre comillas: "sígueme", "espera", "sube al nogal"...».
/86
«¡Voy contigo!».
/87
«Aquí me quedo».
/88
«Arriba solo quedan un dedal y media gafa».
/89
Nico trepa tres ramas, recibe un picotazo y las baja de golpe. «¡Con ese bicho ahí, no! Dale algo
que brille, a ver si se va».
/90
Nico sube como un gato y hurga en el nido. Una rueda dentada cae en la nieve, a tus pies, y él poco
después.
/91
«Eso se hace desde la sala del reloj, ¿no?».
/92
Nico empuja hasta ponerse colorado. «Está agarrotada. ¿No tienes aceite?».
/93
Nico se escupe en las manos. Ochenta vueltas después, la pesa cuelga en lo más alto. «Peor es el
hojaldre», jadea.
/94
Nico se rasca la cabeza, y levanta una nubecilla. «Eso mejor lo haces tú».
/95
«Registra mi abrigo, que está en la alcoba, y póntelo para salir».
/96
«La aceitera está en la bodega. Enciende el farol antes de bajar».
/97
«Nico, el de la tahona, te echará una mano si le llevas la harina del molino».
/98
«Esa urraca del huerto daría el nido por mi cucharilla».
/99
«Llévate a Nico al huerto y dile que suba al nogal».
/100
«Abre la torre, sube y pon la rueda en su sitio».
/101
«Engrasa el reloj, criatura».
/102
«Dile a Nico que gire la manivela».
/103
«Sube al campanario con el farol y derrite el hielo del mazo».
/104
«¿A qué esperas? ¡Empuja el péndulo!».
/105
El péndulo va y viene sin tocar nada. Falta la rueda de escape.
/106
La máquina chirría y se clava. Hay que engrasarla.
/107
Tic... y nada más. Con la pesa en el suelo, el reloj no tiene fuerza.
/108
Lo sujetas a tiempo: el cable del mazo está tieso. Algo lo atasca allá arriba, y el reloj andaría
mudo.
/109
Llevas las agujas hasta las doce menos un minuto, y empujas. Tic. Tac. Tic.


La Puntual da doce campanadas redondas, y abajo un pueblo entero se atraganta de alegría. En una
ventana de la calle del Péndulo, alguien envuelto en tres mantas consulta su reloj de bolsillo y
asiente.


El año nuevo ha entrado en Valdenieve. Has ganado.
; --------------------------------------------------------------------------------------------------
; Nombres de los objetos. El 0 es siempre la fuente de luz.
; --------------------------------------------------------------------------------------------------
/OTX
/0
un farol encendido
/1
un morral de cuero
/2
un farol apagado
/3
una nota del abuelo
/4
una caja de cerillas
/5
el abrigo del abuelo
/6
una cucharilla reluciente
/7
una llave de hierro
/8
una aceitera
/9
un saco de harina
/10
una rueda dentada
; --------------------------------------------------------------------------------------------------
; Localidades. El juego empieza en la 0, que hace de portada. La 1 es el interior del objeto 1.
; --------------------------------------------------------------------------------------------------
/LTX
/0
LAS DOCE DE VALDENIEVE


Es Nochevieja, y el reloj de la torre lleva parado desde el martes. Tu abuelo, que lo ha cuidado
cuarenta años, está en cama con fiebre. En Valdenieve se dice que, si el reloj no da las doce, el
año nuevo pasa de largo y hay que repetir el viejo. Nadie se lo cree, por supuesto. Pero nadie
quiere repetir este.


Escribe órdenes como LEE LA NOTA, COGE EL FAROL, SUBE o NORTE. Si te atascas, pide AYUDA.

/1
Dentro del morral.

/2

El taller

Treinta relojes cuchichean en las paredes, cada uno con su opinión sobre la hora. Bajo la ventana
está el banco de trabajo del abuelo. Una escalera sube a la alcoba, otra baja a la bodega, y la
puerta de la calle queda al este.

/3

La alcoba

Huele a eucalipto. Del abuelo solo asoman, entre tres mantas, la nariz y un ojo muy despierto. La
escalera baja al taller.

/4

La bodega

La luz del farol resbala por estantes llenos de relojes que no tuvieron arreglo. El abuelo no tira
ninguno: dice que aciertan dos veces al día. La escalera sube al taller.

/5

La calle del Péndulo

Nieva despacio, como si sobrara tiempo. El taller queda al oeste. La calle desemboca al norte en la
plaza, y al sur se estrecha camino del río.

/6

La plaza Mayor

Los vecinos esperan bajo los soportales con las uvas contadas, mirando de reojo un reloj que marca
las cuatro y diez. La puerta de la torre está al norte. Del este llega el olor de la tahona, y tu
calle sale hacia el sur.

/7

La tahona

El horno ronronea, y da gusto quedarse cerca. Sobre el mostrador se alinean las bandejas de los
roscones. La plaza está al oeste.

/8

El puente

El río se ha helado a media frase. Un sendero lleva al este, al molino, y otro al oeste, a un huerto
tapiado. El pueblo queda al norte.

/9

El huerto

Entre las coles nevadas se alza un nogal enorme. En su rama más alta hay un nido. El sendero vuelve
al puente por el este.

/10

El molino

El molinero se ha ido a la plaza, como todos. En la pared ha dejado un aviso escrito con tiza. El
puente queda al oeste.

/11

Al pie de la torre

Una pesa de piedra, grande como un ternero, descansa en el suelo al final de su cadena. La escalera
de caracol sube hacia la maquinaria. La plaza está al sur.

/12

La sala del reloj

La maquinaria del reloj llena la sala, negra y callada. A un lado sobresale una manivela; en el
centro cuelga el péndulo. Se puede bajar por el caracol o subir al campanario.

/13

El campanario

Todo Valdenieve cabe entre dos arcos. Sobre tu cabeza cuelga la campana, la Puntual, y junto a ella
el mazo que da las horas. Solo se puede bajar.

; --------------------------------------------------------------------------------------------------
; Conexiones: para cada localidad, una palabra de movimiento y adónde lleva.
; --------------------------------------------------------------------------------------------------
/CON
/0          ; portada
/1          ; interior del morral
/2          ; taller
SUBIR   3   ; alcoba
BAJAR   4   ; bodega
ESTE    5   ; calle
SALIR   5   ; calle
/3          ; alcoba
BAJAR   2   ; taller
SALIR   2   ; taller
/4          ; bodega
SUBIR   2   ; taller
SALIR   2   ; taller
/5          ; calle
OESTE   2   ; taller
ENTRAR  2   ; taller
NORTE   6   ; plaza
SUR     8   ; puente
/6          ; plaza
NORTE   11  ; torre
ENTRAR  11  ; torre
ESTE    7   ; tahona
SUR     5   ; calle
/7          ; tahona
OESTE   6   ; plaza
SALIR   6   ; plaza
/8          ; puente
NORTE   5   ; calle
ESTE    10  ; molino
OESTE   9   ; huerto
/9          ; huerto
ESTE    8   ; puente
SALIR   8   ; puente
/10         ; molino
OESTE   8   ; puente
SALIR   8   ; puente
/11         ; torre
SUR     6   ; plaza
SALIR   6   ; plaza
SUBIR   12  ; sala
/12         ; sala
BAJAR   11  ; torre
SUBIR   13  ; campanario
/13         ; campanario
BAJAR   12  ; sala
; --------------------------------------------------------------------------------------------------
; Objetos. Un lugar «_» quiere decir que el objeto aún no existe.
; --------------------------------------------------------------------------------------------------
/OBJ
;     lugar peso contiene se viste nombre      adjetivo
/0    _     2    _        _        FAROL       _   ; un farol encendido
/1    2     1    Y        _        MORRAL      _   ; un morral de cuero
/2    2     2    _        _        FAROL       _   ; un farol apagado
/3    2     0    _        _        NOTA        _   ; una nota del abuelo
/4    1     1    _        _        CERILLAS    _   ; una caja de cerillas
/5    3     3    _        Y        ABRIGO      _   ; el abrigo del abuelo
/6    3     1    _        _        CUCHARILLA  _   ; una cucharilla reluciente
/7    _     1    _        _        LLAVE       _   ; una llave de hierro
/8    4     1    _        _        ACEITERA    _   ; una aceitera
/9    10    10   _        _        HARINA      _   ; un saco de harina
/10   _     1    _        _        RUEDA       _   ; una rueda dentada
; --------------------------------------------------------------------------------------------------
; Procesos: las reglas del juego.
; --------------------------------------------------------------------------------------------------
/PRO 0
; Respuestas. Tras cada frase del jugador se prueban, por orden, las entradas cuyo verbo y nombre
; coinciden con los suyos («_» vale por cualquiera). Una condición falsa pasa a la entrada
; siguiente; DONE da la frase por atendida. Por eso lo particular va antes que lo general.

; --- Caminos con condiciones. Los demás los resuelve /CON.
ESTE       _          AT 2               ; taller
                      NOTWORN 5          ; abrigo
                      MESSAGE 0          ; Abres la puerta, y el frío te devuelve adentro de…
                      DONE

SALIR      _          AT 2               ; taller
                      NOTWORN 5          ; abrigo
                      MESSAGE 0          ; Abres la puerta, y el frío te devuelve adentro de…
                      DONE

BAJAR      _          AT 2               ; taller
                      SET 0              ; oscuridad
                      GOTO 4             ; bodega
                      DESC

SALIR      _          AT 4               ; bodega
                      LET 33 5           ; sigue como SUBIR

SUBIR      _          AT 4               ; bodega
                      CLEAR 0            ; oscuridad
                      GOTO 2             ; taller
                      DESC

NORTE      _          AT 6               ; plaza
                      ZERO 16            ; torre abierta
                      MESSAGE 1          ; La puerta de la torre está cerrada con llave.
                      DONE

ENTRAR     TAHONA     AT 6               ; plaza
                      GOTO 7             ; tahona
                      DESC

ENTRAR     _          AT 6               ; plaza
                      ZERO 16            ; torre abierta
                      MESSAGE 1          ; La puerta de la torre está cerrada con llave.
                      DONE

SUBIR      _          AT 9               ; huerto
                      MESSAGE 2          ; Con este abrigo, que te llega a los tobillos, no…
                      DONE

; --- Sin luz no se puede mirar ni coger nada en la bodega.
EXAMINAR   _          NOTZERO 0          ; oscuridad
                      ABSENT 0           ; farol encendido
                      MESSAGE 3          ; A tientas solo encuentras telarañas.
                      DONE

COGER      _          NOTZERO 0          ; oscuridad
                      ABSENT 0           ; farol encendido
                      MESSAGE 3          ; A tientas solo encuentras telarañas.
                      DONE

; --- Mirar. Sin nombre, describe el lugar.
EXAMINAR   _          EQ 34 255          ; el nombre
                      DESC

EXAMINAR   _          PROCESS 3          ; examinar
                      DONE

; --- El farol son dos objetos, uno apagado y otro encendido, que se intercambian.
USAR       CERILLAS   LET 33 28          ; sigue como ENCENDER

ENCENDER   CERILLAS   LET 34 50          ; sigue como ENCENDER FAROL

ENCENDER   FAROL      PRESENT 0          ; farol encendido
                      MESSAGE 4          ; El farol ya está encendido.
                      DONE

ENCENDER   FAROL      ABSENT 2           ; farol
                      MESSAGE 5          ; No tienes el farol a mano.
                      DONE

ENCENDER   FAROL      ABSENT 4           ; cerillas
                      MESSAGE 6          ; Necesitas tener a mano unas cerillas. El abuelo…
                      DONE

ENCENDER   FAROL      SWAP 2 0           ; farol, farol encendido
                      MESSAGE 7          ; A la tercera cerilla, la mecha prende. El farol da…
                      ZERO 0             ; oscuridad
                      DONE

ENCENDER   FAROL      DESC

APAGAR     FAROL      PRESENT 0          ; farol encendido
                      SWAP 2 0           ; farol, farol encendido
                      MESSAGE 8          ; Soplas la llama.
                      DONE

; --- Hablar. Lo que va entre comillas lo atiende el proceso 4.
DECIR      _          AT 3               ; alcoba
                      MESSAGE 9          ; El abuelo carraspea bajo las mantas.
                      PROCESS 5          ; pistas
                      DONE

DECIR      URRACA     AT 9               ; huerto
                      ZERO 14            ; la urraca se ha ido
                      MESSAGE 10         ; La urraca ladea la cabeza. Solo entiende de cosas…
                      DONE

DECIR      VECINOS    AT 6               ; plaza
                      MESSAGE 11         ; «¿Dará tiempo?», te preguntan. Les dices que de eso…
                      DONE

DECIR      _          SAME 11 38         ; dónde está Nico, dónde estás
                      PROCESS 4          ; órdenes
                      DONE

DECIR      _          MESSAGE 12         ; Nadie te contesta.
                      DONE

; --- Dar. «Dale a Nico el saco» se convierte en «da el saco».
DAR        NICO       COPYFF 44 34       ; el segundo nombre, el nombre

DAR        URRACA     COPYFF 44 34       ; el segundo nombre, el nombre

DEJAR      HARINA     AT 7               ; tahona
                      LET 33 31          ; sigue como DAR

DAR        HARINA     CARRIED 9          ; harina
                      SAME 11 38         ; dónde está Nico, dónde estás
                      DESTROY 9          ; harina
                      SET 13             ; Nico tiene su harina
                      PLUS 30 10         ; puntos
                      MESSAGE 13         ; Nico vacía el saco en la artesa y se quita el…
                      DONE

DEJAR      CUCHARILLA AT 9               ; huerto
                      LET 33 31          ; sigue como DAR

USAR       CUCHARILLA AT 9               ; huerto
                      LET 33 31          ; sigue como DAR

DAR        CUCHARILLA AT 9               ; huerto
                      CARRIED 6          ; cucharilla
                      DESTROY 6          ; cucharilla
                      SET 14             ; la urraca se ha ido
                      PLUS 30 10         ; puntos
                      MESSAGE 14         ; La urraca se deja caer, te arranca la cucharilla de…
                      DONE

DAR        _          WHATO
                      NOTEQ 54 254       ; 54: dónde está el objeto nombrado; 254: en tus manos
                      MESSAGE 15         ; No llevas eso en las manos.
                      DONE

DAR        _          MESSAGE 16         ; Aquí nadie parece necesitarlo.
                      DONE

; --- La puerta de la torre.
USAR       LLAVE      LET 33 27          ; sigue como ABRIR PUERTA
                      LET 34 61          ; el nombre, PUERTA

ABRIR      TORRE      LET 34 61          ; sigue como ABRIR PUERTA

ABRIR      PUERTA     AT 6               ; plaza
                      NOTZERO 16         ; torre abierta
                      MESSAGE 17         ; Ya está abierta.
                      DONE

ABRIR      PUERTA     AT 6               ; plaza
                      NOTCARR 7          ; llave
                      MESSAGE 18         ; Te hace falta tener la llave en la mano. El abuelo…
                      DONE

ABRIR      PUERTA     AT 6               ; plaza
                      SET 16             ; torre abierta
                      PLUS 30 10         ; puntos
                      MESSAGE 19         ; La llave da dos vueltas y la puerta cede. Un…
                      DONE

ABRIR      PUERTA     MESSAGE 20         ; Aquí no hay ninguna puerta que te cierre el paso.
                      DONE

ABRIR      MORRAL     PROCESS 3          ; examinar
                      DONE

; --- Las cuatro averías del reloj.
USAR       RUEDA      LET 33 23          ; sigue como PONER

METER      RUEDA      NOUN2 RELOJ
                      LET 33 23          ; sigue como PONER

PONER      RUEDA      AT 12              ; sala
                      NOTEQ 44 51        ; el segundo nombre, MORRAL
                      CARRIED 10         ; rueda
                      DESTROY 10         ; rueda
                      SET 17             ; rueda puesta
                      PLUS 30 10         ; puntos
                      MESSAGE 21         ; La rueda entra en su eje con un clic que te sabe a…
                      DONE

USAR       ACEITERA   LET 33 32          ; sigue como ENGRASAR

PONER      ACEITERA   NOUN2 RELOJ
                      LET 33 32          ; sigue como ENGRASAR

ENGRASAR   _          NOTAT 12           ; sala
                      MESSAGE 22         ; Mejor guarda el aceite para el reloj de la torre.
                      DONE

ENGRASAR   _          NOTZERO 18         ; reloj engrasado
                      MESSAGE 23         ; Ya tiene bastante. «El aceite, como los consejos»,…
                      DONE

ENGRASAR   _          NOTCARR 8          ; aceitera
                      MESSAGE 24         ; Necesitas tener la aceitera en la mano.
                      DONE

ENGRASAR   _          SET 18             ; reloj engrasado
                      PLUS 30 10         ; puntos
                      MESSAGE 25         ; Una gota en cada eje, como te enseñaron. El óxido…
                      DONE

EMPUJAR    MANIVELA   AT 12              ; sala
                      ZERO 19            ; pesa subida
                      MESSAGE 26         ; Te cuelgas de la manivela, y ni se entera. Esto es…
                      DONE

EMPUJAR    MANIVELA   AT 12              ; sala
                      MESSAGE 27         ; La pesa ya está arriba del todo.
                      DONE

USAR       FAROL      AT 13              ; campanario
                      LET 33 34          ; sigue como CALENTAR

PONER      FAROL      NOUN2 MAZO
                      LET 33 34          ; sigue como CALENTAR

CALENTAR   _          AT 13              ; campanario
                      NOTZERO 20         ; mazo sin hielo
                      MESSAGE 28         ; Ya no queda hielo.
                      DONE

CALENTAR   _          AT 13              ; campanario
                      ABSENT 0           ; farol encendido
                      MESSAGE 29         ; Con el aliento no basta. Necesitas una llama que…
                      DONE

CALENTAR   _          AT 13              ; campanario
                      SET 20             ; mazo sin hielo
                      PLUS 30 10         ; puntos
                      MESSAGE 30         ; Arrimas el farol. El hielo suda, cruje y cae de una…
                      DONE

EMPUJAR    MAZO       AT 13              ; campanario
                      ZERO 20            ; mazo sin hielo
                      MESSAGE 31         ; El hielo es duro como la piedra. Habría que…
                      DONE

EMPUJAR    MAZO       AT 13              ; campanario
                      MESSAGE 32         ; Dar las horas a mano sería hacer trampa, y el año…
                      DONE

EMPUJAR    PENDULO    AT 12              ; sala
                      PROCESS 6          ; péndulo
                      DONE

; --- El morral. Es el objeto 1, así que su interior es la localidad 1.
GRABAR     _          NOTEQ 34 255       ; «guarda la llave» no es «guarda la partida»
                      LET 33 25          ; sigue como METER

PONER      _          NOUN2 MORRAL
                      LET 33 25          ; sigue como METER

DEJAR      _          NOUN2 MORRAL
                      LET 33 25          ; sigue como METER

COGER      _          NOUN2 MORRAL
                      PREP DE
                      LET 33 26          ; sigue como SACAR

METER      _          ABSENT 1           ; morral
                      MESSAGE 33         ; No tienes el morral a mano.
                      DONE

METER      MORRAL     MESSAGE 34         ; El abuelo lo intentó una vez, y tardó tres días en…
                      DONE

METER      HARINA     MESSAGE 35         ; Eso no cabe en el morral.
                      DONE

METER      ABRIGO     MESSAGE 35         ; Eso no cabe en el morral.
                      DONE

METER      FAROL      MESSAGE 35         ; Eso no cabe en el morral.
                      DONE

METER      TODO       DOALL CARRIED

METER      _          AUTOP 1            ; interior del morral
                      DONE

SACAR      _          ABSENT 1           ; morral
                      MESSAGE 33         ; No tienes el morral a mano.
                      DONE

SACAR      TODO       DOALL 1            ; interior del morral

SACAR      _          AUTOT 1            ; interior del morral
                      DONE

; --- Coger, dejar y vestirse. DOALL repite las entradas siguientes con cada objeto.
COGER      RUEDA      AT 9               ; huerto
                      ZERO 15            ; la rueda ya no está en el nido
                      MESSAGE 36         ; El nido está demasiado alto para ti.
                      DONE

COGER      NIDO       AT 9               ; huerto
                      MESSAGE 36         ; El nido está demasiado alto para ti.
                      DONE

COGER      TODO       DOALL HERE

COGER      _          WHATO
                      EQ 54 1            ; interior del morral
                      PRESENT 1          ; morral
                      AUTOT 1            ; interior del morral
                      DONE

COGER      _          AUTOG
                      DONE

DEJAR      TODO       DOALL CARRIED

DEJAR      _          AUTOD
                      DONE

USAR       ABRIGO     LET 33 23          ; sigue como PONER

PONER      ABRIGO     ISAT 5 HERE        ; abrigo
                      GET 5              ; abrigo

PONER      ABRIGO     AUTOW
                      NOTZERO 21         ; llave encontrada
                      DONE

PONER      ABRIGO     MESSAGE 37         ; Algo pesa en uno de los bolsillos.
                      DONE

PONER      _          MESSAGE 38         ; No ves dónde ponerlo.
                      DONE

QUITAR     MAZO       AT 13              ; campanario
                      ZERO 20            ; mazo sin hielo
                      MESSAGE 39         ; A mano no sale. Habría que derretirlo.
                      DONE

QUITAR     ABRIGO     WORN 5             ; abrigo
                      ATGT 4             ; bodega
                      MESSAGE 40         ; ¿Con la que está cayendo? Ya hay bastante con un…
                      DONE

QUITAR     _          AUTOR
                      DONE

; --- Órdenes de siempre.
INVENTARIO _          INVEN

ESPERAR    _          MESSAGE 41         ; Pasa un rato, aunque no hay reloj que lo confirme.
                      DONE

AYUDA      _          MESSAGE 42         ; Muévete con N, S, E, O, SUBE y BAJA. Puedes MIRAR,…
                      DONE

PISTA      _          MESSAGE 43         ; Te parece oír al abuelo:
                      PROCESS 5          ; pistas
                      DONE

PUNTOS     _          SCORE
                      DONE

GRABAR     _          SAVE

CARGAR     _          LOAD

FIN        _          QUIT
                      SCORE
                      END

/PRO 1
; Se ejecuta después de describir cada localidad.

; La portada solo se ve una vez, y sirve para preparar la partida.
_          _          AT 0               ; portada
                      ABILITY 8 25       ; ocho objetos, y 25 de peso
                      MODE 1             ; no borra la pantalla
                      LET 53 64          ; listas en una sola frase
                      LET 11 7           ; dónde está Nico, tahona
                      ANYKEY
                      GOTO 2             ; taller
                      DESC

; Nico va detrás de ti, pero a oscuras no se ve nada más.
_          _          NOTZERO 12         ; Nico te sigue
                      COPYFF 38 11       ; dónde estás, dónde está Nico

_          _          NOTZERO 0          ; oscuridad
                      ABSENT 0           ; farol encendido
                      DONE

_          _          AT 9               ; huerto
                      ZERO 14            ; la urraca se ha ido
                      MESSAGE 44         ; Una urraca monta guardia junto al nido.

_          _          SAME 11 38         ; dónde está Nico, dónde estás
                      ZERO 13            ; Nico tiene su harina
                      MESSAGE 45         ; Nico, el aprendiz del panadero, mira con…

_          _          SAME 11 38         ; dónde está Nico, dónde estás
                      NOTZERO 13         ; Nico tiene su harina
                      MESSAGE 46         ; Nico está aquí, blanco de harina hasta las cejas.

_          _          LISTOBJ

/PRO 2
; Se ejecuta antes de cada orden. Aquí solo pone ambiente: el azar no decide nada.

_          _          AT 6               ; plaza
                      CHANCE 25
                      MESSAGE 47         ; Un niño se come una uva a escondidas, y su madre…

_          _          AT 2               ; taller
                      CHANCE 15
                      MESSAGE 48         ; Un cuco se asoma, no ve a nadie importante y vuelve…

/PRO 3
; Examinar. Cada entrada termina en DONE, de modo que a la última solo llega lo que no tiene texto.

_          NOTA       PRESENT 3          ; nota
                      MESSAGE 49         ; «Al reloj le pasan cuatro cosas. Una urraca se…
                      DONE

_          MORRAL     PRESENT 1          ; morral
                      MES 50             ; El morral de las reparaciones. Dentro ves
                      LISTAT 1           ; interior del morral
                      DONE

_          ABRIGO     PRESENT 5          ; abrigo
                      ZERO 21            ; llave encontrada
                      SET 21             ; llave encontrada
                      CREATE 7           ; llave
                      PLUS 30 10         ; puntos
                      MESSAGE 51         ; Al registrar los bolsillos, cae al suelo una llave…
                      DONE

_          ABRIGO     PRESENT 5          ; abrigo
                      MESSAGE 52         ; De paño gordo, y tres tallas más grande que tú.
                      DONE

_          FAROL      PRESENT 2          ; farol
                      MESSAGE 53         ; Tiene mecha y petróleo. Solo le falta una cerilla.
                      DONE

_          FAROL      PRESENT 0          ; farol encendido
                      MESSAGE 54         ; La llama arde tranquila tras el cristal, que quema…
                      DONE

_          CERILLAS   PRESENT 4          ; cerillas
                      MESSAGE 55         ; Quedan de sobra.
                      DONE

_          CUCHARILLA PRESENT 6          ; cucharilla
                      MESSAGE 56         ; Es la del jarabe, y brilla como la plata. El abuelo…
                      DONE

_          LLAVE      PRESENT 7          ; llave
                      MESSAGE 57         ; Lleva un cartón atado que dice: «Torre. No perder…
                      DONE

_          ACEITERA   PRESENT 8          ; aceitera
                      MESSAGE 58         ; Tiene el pico largo, para engrasar donde no llegan…
                      DONE

_          HARINA     PRESENT 9          ; harina
                      MESSAGE 59         ; Una arroba escasa, con el nombre de la tahona.
                      DONE

_          RUEDA      PRESENT 10         ; rueda
                      MESSAGE 60         ; Treinta dientes de latón, y no le falta ninguno.
                      DONE

_          NICO       SAME 11 38         ; dónde está Nico, dónde estás
                      MESSAGE 61         ; Trece años, brazos de amasar y fama de trepar a…
                      DONE

_          ABUELO     AT 3               ; alcoba
                      MESSAGE 62         ; Tiene mal color y buen oído. Habla con él si…
                      DONE

_          BANCO      AT 2               ; taller
                      MESSAGE 63         ; Pinzas, lupas y muelles, todo en un orden que solo…
                      DONE

_          RELOJ      ATLT 5             ; calle
                      MESSAGE 64         ; Ninguno es el que importa esta noche.
                      DONE

_          VECINOS    AT 6               ; plaza
                      MESSAGE 65         ; Están todos, hasta los que no se hablan.
                      DONE

_          PUERTA     AT 6               ; plaza
                      MESSAGE 66         ; De roble, con una cerradura por la que cabe un dedo.
                      DONE

_          TORRE      AT 6               ; plaza
                      MESSAGE 67         ; Allá arriba, las agujas siguen en las cuatro y diez.
                      DONE

_          RELOJ      AT 6               ; plaza
                      MESSAGE 67         ; Allá arriba, las agujas siguen en las cuatro y diez.
                      DONE

_          HORNO      AT 7               ; tahona
                      MESSAGE 68         ; Todo está a punto para los roscones, menos los…
                      DONE

_          RIO        AT 8               ; puente
                      MESSAGE 69         ; Bajo el hielo, una trucha espera también al año que…
                      DONE

_          AVISO      AT 10              ; molino
                      MESSAGE 70         ; «El saco es para la tahona. Que se lo lleve quien…
                      DONE

_          URRACA     AT 9               ; huerto
                      ZERO 14            ; la urraca se ha ido
                      MESSAGE 71         ; Te mira las manos, por si traes algo que brille más…
                      DONE

_          NIDO       AT 9               ; huerto
                      ZERO 15            ; la rueda ya no está en el nido
                      MESSAGE 72         ; Entre las ramitas asoma algo dorado y con dientes.
                      DONE

_          NOGAL      AT 9               ; huerto
                      MESSAGE 73         ; Es alto, pero tiene buenas ramas para quien sepa…
                      DONE

_          PESA       AT 11              ; torre
                      MESSAGE 74         ; Es la que mueve el reloj. Se sube desde arriba, con…
                      DONE

_          MANIVELA   AT 12              ; sala
                      MESSAGE 75         ; Al girarla se enrolla la cadena de la pesa.
                      DONE

_          PENDULO    AT 12              ; sala
                      MESSAGE 76         ; Cuando todo lo demás esté en orden, bastará con…
                      DONE

_          RELOJ      AT 12              ; sala
                      ZERO 17            ; rueda puesta
                      MESSAGE 77         ; En el corazón de la máquina hay un eje desnudo: ahí…
                      DONE

_          RELOJ      AT 12              ; sala
                      ZERO 18            ; reloj engrasado
                      MESSAGE 78         ; No le falta ninguna pieza, pero los ejes están…
                      DONE

_          RELOJ      AT 12              ; sala
                      MESSAGE 79         ; Completo y engrasado. Casi se le oye contener la…
                      DONE

_          CAMPANA    AT 13              ; campanario
                      MESSAGE 80         ; En el bronce se lee: «Ni antes ni después».
                      DONE

_          MAZO       AT 13              ; campanario
                      ZERO 20            ; mazo sin hielo
                      MESSAGE 81         ; Un puño de hielo lo tiene pegado a la viga. Con…
                      DONE

_          MAZO       AT 13              ; campanario
                      MESSAGE 82         ; Gotea, listo para el golpe.
                      DONE

_          _          MESSAGE 83         ; No ves nada que te llame la atención.

/PRO 4
; Órdenes para Nico. PARSE lee la frase entrecomillada: si la entiende, pasa a la entrada
; siguiente con el verbo y el nombre de esa frase; si no, continúa con la misma entrada.

_          _          ZERO 13            ; Nico tiene su harina
                      MESSAGE 84         ; «No puedo moverme de aquí sin dejar hecha la masa,…
                      DONE

_          _          PARSE
                      MESSAGE 85         ; «Dímelo clarito y entre comillas: "sígueme",…
                      DONE

SEGUIR     _          SET 12             ; Nico te sigue
                      MESSAGE 86         ; «¡Voy contigo!».
                      DONE

ESPERAR    _          CLEAR 12           ; Nico te sigue
                      MESSAGE 87         ; «Aquí me quedo».
                      DONE

COGER      _          AT 9               ; huerto
                      LET 33 5           ; sigue como SUBIR

SUBIR      _          AT 9               ; huerto
                      NOTZERO 15         ; la rueda ya no está en el nido
                      MESSAGE 88         ; «Arriba solo quedan un dedal y media gafa».
                      DONE

SUBIR      _          AT 9               ; huerto
                      ZERO 14            ; la urraca se ha ido
                      MESSAGE 89         ; Nico trepa tres ramas, recibe un picotazo y las…
                      DONE

SUBIR      _          AT 9               ; huerto
                      SET 15             ; la rueda ya no está en el nido
                      CREATE 10          ; rueda
                      PLUS 30 10         ; puntos
                      MESSAGE 90         ; Nico sube como un gato y hurga en el nido. Una…
                      DONE

SUBIR      PESA       LET 33 33          ; sigue como EMPUJAR MANIVELA
                      LET 34 66          ; el nombre, MANIVELA

USAR       MANIVELA   LET 33 33          ; sigue como EMPUJAR

EMPUJAR    MANIVELA   NOTAT 12           ; sala
                      MESSAGE 91         ; «Eso se hace desde la sala del reloj, ¿no?».
                      DONE

EMPUJAR    MANIVELA   NOTZERO 19         ; pesa subida
                      MESSAGE 27         ; La pesa ya está arriba del todo.
                      DONE

EMPUJAR    MANIVELA   ZERO 18            ; reloj engrasado
                      MESSAGE 92         ; Nico empuja hasta ponerse colorado. «Está…
                      DONE

EMPUJAR    MANIVELA   SET 19             ; pesa subida
                      PLUS 30 10         ; puntos
                      MESSAGE 93         ; Nico se escupe en las manos. Ochenta vueltas…
                      DONE

_          _          MESSAGE 94         ; Nico se rasca la cabeza, y levanta una nubecilla.…

/PRO 5
; Pistas. Solo se da la primera que haga falta.

_          _          ZERO 21            ; llave encontrada
                      MESSAGE 95         ; «Registra mi abrigo, que está en la alcoba, y…
                      DONE

_          _          ZERO 18            ; reloj engrasado
                      ISAT 8 4           ; aceitera, bodega
                      MESSAGE 96         ; «La aceitera está en la bodega. Enciende el farol…
                      DONE

_          _          ZERO 13            ; Nico tiene su harina
                      MESSAGE 97         ; «Nico, el de la tahona, te echará una mano si le…
                      DONE

_          _          ZERO 14            ; la urraca se ha ido
                      MESSAGE 98         ; «Esa urraca del huerto daría el nido por mi…
                      DONE

_          _          ZERO 15            ; la rueda ya no está en el nido
                      MESSAGE 99         ; «Llévate a Nico al huerto y dile que suba al nogal».
                      DONE

_          _          ZERO 17            ; rueda puesta
                      MESSAGE 100        ; «Abre la torre, sube y pon la rueda en su sitio».
                      DONE

_          _          ZERO 18            ; reloj engrasado
                      MESSAGE 101        ; «Engrasa el reloj, criatura».
                      DONE

_          _          ZERO 19            ; pesa subida
                      MESSAGE 102        ; «Dile a Nico que gire la manivela».
                      DONE

_          _          ZERO 20            ; mazo sin hielo
                      MESSAGE 103        ; «Sube al campanario con el farol y derrite el hielo…
                      DONE

_          _          MESSAGE 104        ; «¿A qué esperas? ¡Empuja el péndulo!».

/PRO 6
; El péndulo: o dice qué falta, o termina el juego.

_          _          ZERO 17            ; rueda puesta
                      MESSAGE 105        ; El péndulo va y viene sin tocar nada. Falta la…
                      DONE

_          _          ZERO 18            ; reloj engrasado
                      MESSAGE 106        ; La máquina chirría y se clava. Hay que engrasarla.
                      DONE

_          _          ZERO 19            ; pesa subida
                      MESSAGE 107        ; Tic... y nada más. Con la pesa en el suelo, el…
                      DONE

_          _          ZERO 20            ; mazo sin hielo
                      MESSAGE 108        ; Lo sujetas a tiempo: el cable del mazo está tieso.…
                      DONE

_          _          PLUS 30 10         ; puntos
                      MESSAGE 109        ; Llevas las agujas hasta las doce menos un minuto, y…
                      SCORE
                      TURNS
                      END
