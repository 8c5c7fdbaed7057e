# Spanish. Made by a model, and not checked by a native speaker.

## The language itself

language-name = Español
decimal-mark = ,
thousands-mark = { "\u00A0" }
list = { $first }, { $second }
time-of-day = { $hour }:{ $minute }

## Words that many pages share

game-title = Dead Reckoning
battle = Batalla
hunt = Caza
sail = Rumbo
menu = Menú
back = Atrás
close = Cerrar
got-it = Entendido
start = Empezar
restart = Reiniciar
on = Sí
off = No
hint = Pista
fire = Fuego
fire-at = Fuego a { $square }
review = Análisis
play-again = Otra partida
how-to-play = Cómo jugar
records = Récords
settings = Ajustes
full-screen = Pantalla completa
hit = TOCADO
miss = AGUA
log = Diario
per-cent = { $number } %
like = p. ej., { $example }

## Key caps

key-enter = Enter
key-escape = Esc
key-space = Espacio
key-tab = Tab
key-backspace = Retroceso
key-delete = Supr
key-arrows = Flechas

## The main menu

game-subtitle = Tres juegos en alta mar
pick-a-game =
    { $device ->
       *[keys] Elige un juego con un clic o su número.
        [touch] Elige un juego.
        [pad] Elige un juego.
    }
continue-game = Continuar: { $kind } · { $standing }
continue-with-friend = Continuar Batalla con { $friend }
battle-card = Oculta tu flota y hunde la de la máquina o la de un amigo.
hunt-card = Halla cinco barcos ocultos con suerte, Sónar o Lógica.
sail-card = Sigue las corrientes a puerto, sin encallar ni salirte del mapa.
quit = Salir

## In any game

pause = Pausa
paused = Pausa
resume = Reanudar
pause-note = Cada jugada se guarda, y Récords conserva todas las partidas, aunque reinicies.
ask-hint = ¿Una pista?
ask-odds = ¿Ver probabilidades?
ask-rule-out = ¿Sombrear lo que descartan las boyas?
ask-ships = ¿Ver los barcos?
hint-give-idea = Idea
hint-give-move = Jugada
hint-hide = Ocultar
hint-step = { $number } de { $count }
hint-step-look = Dónde mirar
hint-step-idea = La idea
hint-step-move = La jugada
legend-evidence = Mira aquí
legend-ruled-out = Descartado
legend-possible = Posible
legend-played = Jugado
legend-better = Mejor
lesson-compare = Compara la jugada que se hizo con la mejor.
idea-no-room = No cabe
idea-no-room-definition = Una casilla está vacía si ningún barco a flote cabe sobre ella, ni en horizontal ni en vertical.
idea-follow-the-line = Sigue la línea
idea-follow-the-line-definition = Los impactos en línea suelen ser un solo barco, que sigue por uno de los extremos.
idea-longer-way = El lado largo
idea-longer-way-definition = Desde un impacto, dispara hacia donde hay más sitio, porque ahí caben más barcos.
idea-finish-first = Remata primero
idea-finish-first-definition = Hunde el barco tocado antes de seguir buscando, porque junto a un impacto es mucho más fácil acertar.
idea-spacing = Espaciado
idea-spacing-definition = Separa los tiros de búsqueda lo justo para que el menor barco a flote no quepa entre ellos.
idea-open-water = Mar abierto
idea-open-water-definition = Una casilla con sitio alrededor es más probable, porque los barcos caben sobre ella de más formas.
idea-two-ships = Dos barcos
idea-two-ships-definition = Los impactos que ningún barco a flote puede cubrir por sí solo son de dos barcos o más.
idea-keep-apart = Sin tocarse
idea-keep-apart-definition = Si los barcos no pueden tocarse, las casillas que rodean a un barco están vacías.
idea-spread-the-salvo = Reparte la salva
idea-spread-the-salvo-definition = Los tiros de una salva que caen juntos buscan los mismos barcos, así que repártelos.
idea-too-near = Muy cerca
idea-too-near-definition = La boya cuenta los pasos al barco más cercano, así que toda casilla más próxima está vacía.
idea-last-square = Última casilla
idea-last-square-definition = En el anillo de cada boya hay un barco: si solo le queda una casilla, el barco está ahí.
idea-crossing = Cruce
idea-crossing-definition = Si no quedan barcos para que cada anillo tenga el suyo, hay uno donde los anillos se cruzan.
idea-counting = Recuento
idea-counting-definition = Los anillos sin casillas en común necesitan un barco cada uno; si no sobra ninguno, el resto está vacío.
idea-echo = Eco
idea-echo-definition = Si una boya no cambia al hundirse un barco de su anillo, hay otro en el mismo anillo.
idea-one-way = Sentido único
idea-one-way-definition = No se puede volver contra una corriente, así que recoge antes la carga que dejarías atrás.
idea-long-way-is-short = El rodeo es un atajo
idea-long-way-is-short-definition = Una corriente cuesta un movimiento por lejos que te lleve, así que un rodeo puede ser más corto.
idea-dead-end = Sin salida
idea-dead-end-definition = Tras ciertos movimientos ya no se puede llevar toda la carga al puerto: busca la salida antes de entrar.
idea-cargo-order = Orden de carga
idea-cargo-order-definition = El orden en que recoges la carga decide lo que dura el viaje, y la más cercana no siempre va primero.
help-price = Ganar con ayuda no da récord. Si la aceptas, no se te preguntará más en esta partida.
take-help = Sí, quiero ayuda
play-without-help = Seguir sin ayuda
help-sets-no-record = Ganar con ayuda no da récord.
has-had-help = Esta partida tuvo ayuda y no da récord.
no-record-seed = Sin récord: se eligió la semilla.
no-record-position = Sin récord: la posición inicial venía dada.
no-record-help = Sin récord: hubo ayuda.
no-record-answer = Sin récord: ya habías visto la solución.
no-record-copy = Sin récord: también se jugó otra copia de esta partida.
more-warnings = { $latest } (Y { $count } más. Las partidas dañadas están en Récords).

## Battle: its options

new-battle = Nueva batalla
opponent = Rival
# .the is the name with its article. .kind chooses "del" over "de", and the verb that goes with "Tú".
cadet = Cadete
    .the = el Cadete
    .kind = computer-level
lieutenant = Teniente
    .the = el Teniente
    .kind = computer-level
admiral = Almirante
    .the = el Almirante
    .kind = computer-level
two-players = Dos jugadores
cadet-about = Busca al azar, pero remata los barcos tocados.
lieutenant-about = Busca con método, como quien tiene práctica.
admiral-about = Cuenta cada flota posible y aprende tus hábitos.
two-players-about = En esta pantalla. Otra partida conserva el marcador.
players = Jugadores
with-curtain = Telón
fleets-hidden = Sin telón
curtain-about = Cada cual ve su flota, y entre turnos baja un telón.
fleets-hidden-about = Ya colocadas, las flotas se ocultan y ambos pueden ver cada tiro.
fires-first = Quién empieza
toss = Sorteo
first-shot-about = Empezar da algo de ventaja; por eso, con Otra partida empieza el otro bando.
custom = A medida
preset = Modo
preset-classic = Clásico
preset-russian = Ruso
preset-armada = Armada
preset-classic-about = Cinco barcos en 10×10.
preset-russian-about = Diez barcos pequeños y separados en 10×10. Si aciertas, repites.
preset-armada-about = Diez barcos grandes en 15×15.
custom-about = Tu propio tablero y flota.
board = Tablero
board-about = De 5 a 26 por lado. Los grandes tienen zoom.
columns =
    { $count ->
        [one] { $count } columna
       *[other] { $count } columnas
    }
rows =
    { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }
ships = Barcos
may-touch = Juntos
apart = Separados
touching-about = Los barcos pueden tocarse.
apart-about = No se tocan ni en diagonal. Al hundirlos se marca su contorno.
turn = Turno
one-shot = Un tiro
extra-shot = Tiro extra
salvo = Salva
one-shot-about = Un tiro por turno.
extra-shot-about = Si aciertas, repites.
salvo-about = Un tiro por cada barco tuyo a flote, todos a la vez.
fleet = Flota
ship-length = { $name }: mide { $length }
add-a-ship = Añadir barco
remove = Quitar
pick-a-ship = Elige un barco y edítalo. Hasta 30.
no-layout = No se pudo ubicar
battle-about = { $opponent } · { $rules }
rules = { $fleet_rules }, { $spacing }, { $turn }
fleet-rules-preset = { $preset } { $size }
fleet-rules-counted =
    { $size }, { $count ->
        [one] { $count } barco
       *[other] { $count } barcos
    }
fleet-rules-listed = { $size }, flota { $fleet }
rules-touching = pueden tocarse
rules-apart = separados
rules-one-shot = un tiro
rules-extra-shot = tiro extra
rules-salvo = salva

## Battle: ships and sides

# Every class is masculine, and the sentences that name a ship rely on it.
gunboat = Cañonero
destroyer = Destructor
cruiser = Crucero
submarine = Submarino
battleship = Acorazado
carrier = Portaaviones
dreadnought = Dreadnought
tanker = Petrolero
sister-ship = { $class } { $numeral }
ship-with-length = { $name } · { $length }
length-and-ship = { $length } · { $name }
ship-sunk = { $name } · hundido
ships-of-length = De { $length } · { $afloat } de { $count } a flote
length-and-afloat = De { $length } · { $afloat } de { $count }
length-times = { $length } ×{ $afloat }
you = Tú
    .kind = second-person
player = Jugador { $number }

## Battle: placing

place-your-fleet = Coloca tu flota
your-fleet = Tu flota
players-fleet =
    Flota { FORM($player, "kind") ->
        [computer-level] del
       *[other] de
    } { $player }
your-ships = Tus barcos
turn-the-ship = Girar el barco
place-at-random = Colocar al azar
clear-the-board = Vaciar tablero
turn-briefly = Girar
random-briefly = Al azar
clear-briefly = Vaciar
place = Colocar
done = Listo
ready = Listo
placing-guidance =
    { $device ->
       *[keys] Colócalo con un clic o escribe su proa y su popa. Otro clic sobre él lo gira.
        [touch] Toca el mar para colocarlo. Arrastra un barco para moverlo; tócalo y girará.
        [pad] Muévelo con el stick y colócalo. { $lift } vuelve a levantar un barco.
    }
now-the-stern =
    Proa en { $bow }. Ahora, la popa: mide { $length ->
        [one] { $length } casilla
       *[other] { $length } casillas
    }.
fleet-ready =
    { $device ->
       *[keys] Empieza o arrastra un barco. Un clic lo gira.
        [touch] Arrastra un barco o tócalo para girarlo.
        [pad] Empieza o apunta a un barco y gíralo. { $lift } lo levanta.
    }
all-placed = Ya están todos. Arrastra uno para moverlo
no-room-to-turn = Aquí no hay espacio para girarlo
refusal-with-example = { $refusal }. Prueba { $example }
refusal-without-room = { $refusal }. Este barco ya no cabe: levanta otro
curtain = Telón
curtain-note = Sigue cuando solo tú veas la pantalla.
i-am-ready = Adelante
look-away = { $player }, coloca tu flota sin que { $other } mire.
next-to-fire = { $shot }. Le toca a { $player }.
pass-screen = Pasa la pantalla a { $player }.
pass-screen-after = { $shot }. Pasa la pantalla a { $player }.

## Battle: firing

battle-header = { $opponent } · { $rules } · Turno { $turn }
turn-number = Turno { $turn }
enemy-waters = Aguas enemigas
players-waters =
    Aguas { FORM($player, "kind") ->
        [computer-level] del
       *[other] de
    } { $player }
enemy-fleet = Flota enemiga
your-turn = Tu turno
taking-aim = está apuntando.
battle-guidance =
    { $device ->
       *[keys] Haz clic, escribe o usa las flechas. Clic derecho: lápiz.
        [touch] Un toque apunta y otro dispara. Mantén para usar el lápiz.
        [pad] Apunta con el stick y dispara.
    }
fire-at-their-fleet = dispara contra { $other }.
mark = Marcar
mark-squares =
    Marca { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    } y dispara.
mark-more-squares =
    Marca { $count ->
        [one] { $count } casilla más
       *[other] { $count } casillas más
    } y dispara.
all-aimed =
    { $device ->
       *[keys] Salva lista. Dispara o mueve una marca con un clic.
        [touch] Salva lista. Dispara o toca una marca para moverla.
        [pad] Salva lista. Dispara o quita una marca.
    }
shells-in-the-air = Tus tiros van por el aire.
shot = { $shooter } { $square } { $answer }
shot-sinking = { $shooter } { $square } { $ship } HUNDIDO
hit-on-your = TOCADO: tu { $ship }
sank-your = HUNDIDO tu { $ship }
sank-the = HUNDIDO el { $ship }
# "Probabilidades" does not fit on the button.
odds = Ver %
odds-title = % con una flota al azar
estimated-odds-title = % estimado, flota al azar
working-on-odds = Calculando los %…
working-on-hint = Buscando una pista…
odds-are-rough = Son % aproximados.
rough-odds-title = % aprox., flota al azar
rough-odds-of-square = { $square }: cerca de un { $chance } % con una flota al azar.
odds-of-square = { $square }: un { $chance } % con una flota al azar.
guidance-with-odds = { $odds } { $guidance }
hinted-square = { $square } { $chance } %
battle-hint = Prueba { $squares } (de acertar, con flota al azar). { $reason }
battle-hint-estimated = Prueba { $squares } (de acertar, estimado, flota al azar). { $reason }
battle-hint-rough = Prueba { $squares } (de acertar, aproximado, flota al azar). { $reason }
reason-certain = Toda flota posible tiene un barco ahí.
reason-likeliest = No hay otra más probable.
reason-sentences = { $first } { $second }
reason-last-square = { $first } y { $second }
reason-square = { $square } ({ $chance } %)
reason-ways =
    { $count ->
        [one] { $count } forma
       *[other] { $count } formas
    }
reason-share-of-ways =
    { $count } de { $all_ways ->
        [one] { $all_ways } forma
       *[other] { $all_ways } formas
    }
reason-wounds =
    { $count ->
        [1] el impacto en { $listed }
       *[other] los impactos en { $listed }
    }
reason-touches =
    { $count ->
        [one] { $square } toca { $count } casilla libre.
       *[other] { $square } toca { $count } casillas libres.
    }
reason-fits = Un barco cabe sobre { $square } de { $ways }.
reason-fits-through = Un barco puede pasar por { $wounds } de { $ways }.
reason-on-ways = { $square } está en { $share } de poner un barco por { $wounds }.
reason-two-ships = Ningún barco a flote puede cubrir a la vez { $listed }, así que son barcos distintos.
reason-keep-apart = Los barcos no pueden tocarse, así que es más probable uno donde estorba menos a los demás.
shot-look-at-region = Mira las aguas de { $first } a { $second }.
shot-look-at-board = Mira todo el tablero.
shot-look-at-likeliest = Mira las casillas más probables: { $listed }.
shot-look-at-wounds = Mira { $wounds }.
shot-idea-line = Los impactos en línea suelen ser un solo barco. No se ha hundido, así que continúa.
shot-idea-across = Busca uno que cruce la línea.
shot-idea-more-room = Hay más hacia el lado con más sitio.
shot-idea-finish = Sigue a flote, e ir a por él rinde más que buscar otro.
shot-idea-spacing =
    El menor barco a flote mide { $shortest }, así que no se cuela entre tiros a distancia { $shortest }. Esté donde esté, cae en la red marcada de { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }.
shot-idea-open-water = Un tiro da a cualquier barco que pase por su casilla, así que tira donde hay sitio. Un barco cabe sobre { $square } solo de { $ways }, y sobre cada casilla marcada, de { $minimum } o más.
shot-idea-sheltered = Cada casilla marcada toca { $maximum } como mucho.
shot-idea-finish-salvo = Un barco tocado sigue en línea con sus impactos, y hay que darle entero. Apunta donde puede estar antes de buscar otro.
shot-idea-spread = Un impacto basta para encontrar un barco, y un mismo barco podría estar bajo varias de estas casillas. Juntas solo prueban { $ways } de poner un barco.
shot-idea-odds = Aquí solo ayudan las probabilidades. Cada casilla marcada tiene barco en al menos el { $chance } % de las flotas posibles.
shot-move-on-net = Está en la red.
shot-move-all-finish = Un barco tocado puede pasar por cada una.
shot-move-some-finish = Un barco tocado puede pasar por { $listed }. El resto de la salva busca.
shot-move-spread = Repartidas así, prueban { $ways } en vez de { $fewer }.
shot-behind-net = { $likeliest } tiene un { $chance } %, pero una red que pase por ella tiene más casillas: { $there } frente a { $here }.
shot-behind-short-ways = { $likeliest } tiene un { $chance } %, pero el barco de { $shortest } es el más difícil de hallar, y cabe sobre { $square } de { $ways } frente a { $there }.
shot-behind-longer-ships = { $likeliest } tiene un { $chance } %, pero la diferencia viene sobre todo de barcos más largos. Busca el más corto (de { $shortest }) y los hallarás de paso.
shot-behind-searches = { $likeliest } tiene un { $chance } %, pero un tiro también puede hallar otro barco, y en { $square } cabe de { $ways }; en { $likeliest }, de { $there }.
shot-behind-later-shots = { $likeliest } tiene un { $chance } %, pero el Almirante también sopesa lo que quedaría por buscar tras un fallo, y prefiere { $square }.
shot-chance-counts-fleets = El porcentaje difiere porque cuenta flotas enteras.
shot-hulls-are-examples = Los cascos son solo ejemplos.
game-over = Se acabó
pencil = Lápiz
ships-sunk = hundidos
ships-sunk-by = puntos: { $count }
on-last-ship = { $side } · último barco
last-ship-briefly = ¡El último!
to-fire =
    { $side } · { FORM($side, "kind") ->
        [second-person] disparas
       *[other] dispara
    }
ship-sunk-tidings = ¡{ $ship } hundido!
own-ship-lost = Pierdes tu { $ship }
ships-to-go =
    { $count ->
        [one] Falta { $count }
       *[other] Faltan { $count }
    }
their-last-ship = ¡Solo le queda un barco!
own-ships-left =
    { $count ->
        [one] Te queda { $count } barco
       *[other] Te quedan { $count } barcos
    }
own-last-ship = ¡Solo te queda un barco!
players-ships-left =
    { $count ->
        [one] ¡A { $owner } le queda un barco!
       *[other] A { $owner } le quedan { $count } barcos
    }
resign-note-against-computer = Cuenta como derrota. Verás dónde estaban sus barcos.
resign-note-at-one-screen = { $loser } se rinde y { $winner } gana la partida.

## Battle: the ending

victory = Victoria
defeat = Derrota
player-wins = Gana { $side }
you-win =
    Ganas en { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
they-win =
    Gana { FORM($winner, "the") } en { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
battle-result = { $result }.
won-with-squares-left =
    { $count ->
        [one] { $result }, con una casilla de tu flota intacta.
       *[other] { $result }, con { $count } casillas de tu flota intactas.
    }
they-won-with-squares-left =
    { $count ->
        [one] { $result }, con una casilla de su flota intacta.
       *[other] { $result }, con { $count } casillas de su flota intactas.
    }
lost-by-squares =
    { $count ->
        [one] { $result }. Te faltó un solo acierto.
       *[other] { $result }. Te faltaron { $count } aciertos.
    }
first-win-against-computer = Primera victoria ante el { $level }
first-win-against-friend = Primera victoria ante { $friend }
new-best =
    ¡Récord! Antes, { $before ->
        [one] { $before } tiro
       *[other] { $before } tiros
    }
wins-in-a-row =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias seguidas
    }
closest-yet = Tu batalla más reñida
promoted = Asciendes a { $rank }
remark-by = { $side }: { $words }
you-begin-next = Si juegas otra, empiezas tú.
they-begin-next = Si juegas otra, empieza { FORM($side, "the") }.
nothing-to-tell = No hay tiros que analizar.
your-chance = Tus opciones de ganar
players-chance = { $side }: opciones de ganar
chances-about = Según lo bien que disparó cada bando.
mistake-key = • Error
graph-turn = Turno
chances-need-both-fleets = Aparecerá cuando tu rival muestre su flota.
hits-of-shots = { $hits } de { $shots }
hits-about = Aciertos
accuracy-about = Precisión: cercanía de cada tiro a la mejor opción
luck-about = Suerte: aciertos más allá de lo merecido
mistakes-about = Errores: tiros con otra casilla mucho mejor
no-mistakes = No hubo errores.
shots-could-be-better =
    { $count ->
        [one] Un tiro pudo ser mejor.
       *[other] { $count } tiros pudieron ser mejores.
    }
players-shots-could-be-better =
    { $count ->
        [one] { $side }: un tiro pudo ser mejor.
       *[other] { $side }: { $count } tiros pudieron ser mejores.
    }
try-them-again =
    { $count ->
        [one] Reintentarlo
       *[other] Reintentarlos
    }
copy = Copiar
copy-result = Copiar resumen
copied-title = Dead Reckoning · { $about }
copied-result = { $headline }: { $margin }
copied-figures = { $side }: aciertos { $hits }, precisión { $accuracy }, suerte { $luck }, errores { $mistakes }
copied-graph = Opciones de ganar { $bars }

## Battle: rank

rank = Rango
deckhand = Grumete
midshipman = Guardiamarina
ensign = Alférez
# The exact ranks, capitán de fragata and capitán de navío, are too long. These two keep the order.
commander = Capitán
captain = Comodoro
provisional-rank = { $rank } (provisional)
no-rank = Aún sin rango
working-on-rank = Calculando tu rango…
rank-about = Tu rango depende de dónde eliges disparar: ni la suerte ni las derrotas lo frenan.
how-to-earn-rank = Para tenerlo, termina una Batalla sin ayuda, ganes o no.
rank-briefly =
    { $count ->
        [one] Precisión: { $accuracy } % en una batalla.
       *[other] Precisión: { $accuracy } % en las últimas { $count } batallas.
    } La suerte no cuenta.
rank-with-next = { $so_far } { $rank } exige un { $accuracy } %.
rank-to-settle =
    { $count ->
        [one] { $so_far } Es provisional durante { $count } batalla más.
       *[other] { $so_far } Es provisional durante { $count } batallas más.
    }
too-short-to-rank = Una batalla inacabada cuenta desde tu décimo tiro.
rank-unmoved = { $uncounted } Tu rango no cambia.
ladder = Escalafón por Precisión
from-accuracy = desde { $number } %
own-rung = { $rank } · tú
ladder-about = Los tres rivales figuran con su Precisión, igual con cualquier regla.
battles-fought =
    { $count ->
        [one] Batalla jugada
       *[other] Batallas jugadas
    }
best-accuracy = Precisión máx. reciente
days-in-a-row =
    { $count ->
        [one] Día de juego seguido (máx. { $longest })
       *[other] Días de juego seguidos (máx. { $longest })
    }
winning-streak =
    { $count ->
        [one] Victoria seguida (máx. { $longest })
       *[other] Victorias seguidas (máx. { $longest })
    }
closest-battle = Derrota más ajustada
accuracy-over-time = Precisión histórica
rank-graph-key = Cada punto es una batalla; la línea, tu rango; los guiones, los tres rivales.
graph-of-battles = Batallas, de la primera a la última
costliest-idea = Lo que más te cuesta
costliest-idea-working = Repasando tus últimas batallas…
costliest-idea-none = Ningún error típico te ha costado un impacto en tus últimas batallas.
trend-too-few =
    { $count ->
        [one] Aún son pocas batallas para saber si mejoras. Juega { $count } batalla más.
       *[other] Aún son pocas batallas para saber si mejoras. Juega { $count } batallas más.
    }
trend-better = Vas mejorando: te cuesta menos en tus últimas batallas que en las anteriores.
trend-worse = Va a peor: te cuesta más en tus últimas batallas que en las anteriores.
trend-unclear = Aún no hay un cambio claro: la diferencia entre tus batallas anteriores y las últimas puede ser azar.
trend-graph-key = Cada barra es una batalla: la probabilidad de impacto perdida así por disparo, en porcentaje.
trend-graph-averages = { $key } Las líneas son medias: { $earlier_rate } antes, { $recent_rate } ahora.

## Battle: the computer's remarks

remark-greeting =
    { $voice ->
       *[cadet] ¡Mi primer mando! Ten piedad.
        [cadet-2] Me leí el manual entero. O casi.
        [lieutenant] Cañones listos. ¿Empezamos?
        [lieutenant-2] Según el reglamento. Buena caza.
        [admiral] He visto muchas flotas. Muéstrame la tuya.
        [admiral-2] Sin prisa. El mar es paciente, y yo también.
    }
remark-first-hit =
    { $voice ->
       *[cadet] ¡Tocado en { $square }! Fue a propósito.
        [cadet-2] ¿Viste? ¡{ $square }! ¡Tocado de verdad!
        [lieutenant] Contacto en { $square }. Me acerco.
        [lieutenant-2] { $square }, tocado. Ahora, a ver su rumbo.
        [admiral] { $square }. Así que por ahí empezamos.
        [admiral-2] Hay humo en { $square }. Me lo imaginaba.
    }
remark-sank =
    { $voice ->
       *[cadet] ¡Hundí tu { $ship }! Cuando lo cuente en casa…
        [cadet-2] ¡Tu { $ship }! Lo siento. Bueno, no.
        [lieutenant] { $ship } tachado de la lista.
        [lieutenant-2] Tu { $ship }, a pique. Sigo buscando.
        [admiral] Tu { $ship } luchó con honor.
        [admiral-2] Un { $ship } menos, y el mar se encoge.
    }
remark-lost =
    { $voice ->
       *[cadet] ¡Mi { $ship }! Estaba recién pintado.
        [cadet-2] ¡El { $ship } no! ¿Me lo descontarán del sueldo?
        [lieutenant] { $ship } perdido. Consta en el diario.
        [lieutenant-2] Buen tiro. Extrañaré ese { $ship }.
        [admiral] Mi { $ship }. Así es como se hace.
        [admiral-2] Ya perdí un { $ship } una vez, y gané.
    }
remark-lost-with-wound =
    { $voice ->
       *[cadet] ¡Ay! Pero tengo uno tuyo en { $square }.
        [cadet-2] No importa. ¡El tuyo arde en { $square }!
        [lieutenant] Uno mío hundido; uno tuyo tocado en { $square }.
        [lieutenant-2] Estaremos a la par cuando acabe en { $square }.
        [admiral] Buen golpe. Ahora cuida el tuyo, en { $square }.
        [admiral-2] Disfrútalo. Tengo un asunto en { $square }.
    }
remark-keeps-missing =
    { $voice ->
       *[cadet] ¿Seguro que pusiste algún barco?
        [cadet-2] Debo de haber asustado a muchos peces.
        [lieutenant] Sin novedad. Mantengo el plan.
        [lieutenant-2] Agua otra vez. La búsqueda continúa.
        [admiral] Cada salpicón me dice dónde no estás.
        [admiral-2] Te escondes bien. Ya queda menos dónde.
    }
remark-you-keep-missing =
    { $voice ->
       *[cadet] ¡Agua otra vez! Qué bien me escondo.
        [cadet-2] Uf. Y otra vez uf.
        [lieutenant] Mala racha. A todos nos pasa.
        [lieutenant-2] ¿Qué te ha hecho esa pobre agua?
        [admiral] Piensa dónde cabe aún un barco.
        [admiral-2] Ancho es el mar, ¿verdad?
    }
remark-own-last-ship =
    { $voice ->
       *[cadet] Me queda uno. ¿Es tarde para aprender a nadar?
        [cadet-2] ¿Solo uno? Voy a contar otra vez.
        [lieutenant] Un solo barco. Seguimos luchando.
        [lieutenant-2] Último barco. Todos a sus puestos.
        [admiral] Nunca he necesitado más de un barco.
        [admiral-2] Mi último barco. Ahora veremos.
    }
remark-your-last-ship =
    { $voice ->
       *[cadet] ¿Solo uno más? ¡Hasta podría ganar!
        [cadet-2] ¡Falta uno! Calma, mucha calma.
        [lieutenant] Queda un barco. Estrecho el cerco.
        [lieutenant-2] Tu último barco. Es cuestión de método.
        [admiral] Queda uno, y no puede estar en todas partes.
        [admiral-2] Tu último barco. Puedes arriar la bandera.
    }
remark-won =
    { $voice ->
       *[cadet] ¿Gané? ¡Gané!
        [cadet-2] Suerte de novato. ¡Pero cuenta!
        [lieutenant] Fin del combate. Bien luchado.
        [lieutenant-2] Gana el método. ¿Otra?
        [admiral] Un digno combate. Estúdialo y vuelve.
        [admiral-2] Hoy el mar es mío. Solo hoy.
    }
remark-beaten =
    { $voice ->
       *[cadet] ¡Hundido! ¿Me enseñas cómo se hace?
        [cadet-2] Me toca repasar el manual.
        [lieutenant] Flota perdida. Mis respetos.
        [lieutenant-2] Derrota justa. Solicito la revancha.
        [admiral] Mi sable es tuyo. Pocos lo han merecido.
        [admiral-2] Me has superado. No lo olvidaré.
    }

## Battle: with a friend on another machine

with-a-friend = Con un amigo en otro aparato
battle-a-friend = Reta a un amigo
friend = Colega
friends-name = { $name }
your-name = Tu nombre
ask-name = ¿Cómo te llamas?
name-note = { $friend } lo verá. Puedes dejarlo vacío.
the-rules = Reglas
name-and-rules = Nombre, reglas
invite = Invitar
invite-note = { $rules }. { $first }
toss-decides = Un sorteo decide quién dispara primero.
you-begin = Disparas primero.
friend-begins = Tu rival dispara primero.
host = Crear
change-rules = Cambiar reglas
server = Servidor
server-hint = Ninguno
server-note = En tu misma red no hace falta. Para jugar a distancia, indica la dirección de un servidor al alcance de ambos.
sealed-fleets = Flotas selladas
sealed-fleets-note = Cada flota se sella antes del primer tiro y toda respuesta se coteja con el sello. No se pueden mover barcos ni negar aciertos. No hay pistas ni probabilidades.
join = Unirse
link-hint = Pega una invitación
paste-and-join = Pegar y unirse
on-this-network = En esta red
look-nearby = Buscar partidas
stop-looking = No buscar más
none-nearby = Aún no hay. La partida aparecerá cuando tu rival active «Visible en la red».
join-friend = Unirse a { $friend }
later-rules = Reglas de versión posterior
waiting-for-friend = Esperando a tu rival
only-this-machine = Este enlace solo sirve en este equipo. Para jugar con otro, crea la partida en una red compartida.
send-the-link-to-paste = Envíale este enlace para que lo pegue en su copia del juego.
no-site = No abrirá el juego en un navegador: falta, junto a este programa, la carpeta web de una versión publicada o de scripts/web.
server-note-in-browser = Si no indicas uno, se usa el servidor de esta página.
browser-cannot-host = Una página sola no puede crear partidas. Indica un servidor o créala desde el juego de escritorio.
handed-over = Esta página no puede acceder a un anfitrión sin https, así que se abre la del anfitrión.
send-the-link = Envíale este enlace o deja que lo escanee.
copy-link = Copiar
copied = Copiado
not-copied = No se copió
place-my-fleet = Colocar mi flota
place-meanwhile = Mientras, puedes colocar tu flota.
begins-when-they-come = Tu flota está lista. Falta la suya para empezar.
send-link-again = Si tu dirección cambió, tu rival volverá con este enlace. En un navegador, debe pegarlo en «Nuevo enlace», en la pestaña donde jugaba.
address-changed = Tu dirección cambió. Envía el nuevo enlace de Invitación.
address-is-on = Esta dirección es de { $network }. Si tu rival no puede acceder, prueba otra.
another-address = Otra dirección
be-found = Visible en la red
be-found-note = Todos en esta red verán tu nombre y las reglas, y podrán pedir unirse sin el enlace.
back-to-the-game = Volver al juego
invitation = Invitación
new-link = Nuevo enlace
cancel = Cancelar
joining = Entrando…
calling = Llamando a { $address }
waiting-for-host = Esperando…
still-trying = Reintentando…
code = Tu código es { $code }
knocked = Se pidió permiso al anfitrión, que debería ver este mismo código.
asks-to-join = { $friend } quiere unirse
compare-codes = Admite solo a quien vea este mismo código en su pantalla.
let-in = Admitir
decline = Rechazar
cannot-host = Error al crear
cannot-join = Error al unirse
carry-game-over = ¿Jugabas esta partida en la dirección anterior? Copia este enlace, vuelve a esa pestaña, pausa la partida y pégalo en «Nuevo enlace».
friend-is-here = { $friend } en línea
friend-is-away = { $friend } ausente
reconnecting = Reconectando
stopped = Detenida
fleet-sealed = Sellada
their-turn = Su turno
friend-is-aiming = { $friend } está apuntando.
friend-is-placing = { $friend } sigue colocando.
goes-on-when-back = La partida seguirá cuando vuelva. Puedes salir y continuar más tarde.
goes-on-when-reached = Se fue o falla la red. La partida seguirá sola cuando vuelva la conexión.
keep-tab-open = No cierres la pestaña: la partida sigue aquí. Si recibes otro enlace, pausa y pégalo.
not-saved = Sin guardar
sent-once-saved = No se envía nada hasta guardar la partida. Libera o permite el almacenamiento para seguir.
goes-on-or-send-link = La partida seguirá cuando vuelva. Si tu dirección cambió, envíale el nuevo enlace de Pausa.
first-shot = { $side }: primer tiro
friend-pause-note = Tu rival sigue en la partida. Si sales, vuelve con Continuar.
friends-page-note = Esta página viene del equipo de tu rival y no podrá recargarse si su juego se cierra o cambia de dirección. No cierres la pestaña.
resign = Rendirse
ask-resign = ¿Te rindes?
resign-note = { $friend } gana la partida.
call-off-note = La partida no ha empezado: se anula y no cuenta para nadie.
give-up = Abandonar
ask-give-up = ¿Dejar la partida?
give-up-note = No se puede avisar a tu rival. No cuenta para nadie y solo podrás retomarla desde Récords.
play-on = Seguir
you-resign = Te rindes
they-resign = { $side } se rinde
chat = Chat
chat-hint = Di algo
chat-line = «{ $line }»
chat-line-unsent = «{ $line }» (sin enviar)
chat-is-kept = Lo que digas se guarda y se envía cuando vuelva tu rival.
chat-too-fast = Demasiado rápido. Espera un segundo y vuelve a enviarlo.
chat-too-much-waiting = Ya hay demasiados mensajes en espera.
send = Enviar
friend-says = { $friend } dice: { $line }
friend-chats-too-fast = { $friend } escribe demasiado rápido, así que se omiten algunas líneas.
chat-hello = ¡Hola!
chat-good-shot = ¡Buen tiro!
chat-one-moment = Un momento
chat-good-game = Bien jugado
chat-no-rematch = No quiero revancha, gracias
checking-fleet = Cotejando la flota de { $friend } con su sello.
fleet-not-shown = La flota de { $friend } se validará a su vuelta.
fleets-verified = Flotas validadas
every-answer-true = Nadie mintió.
verified-and-true = Flotas validadas: nadie mintió.
friends-page = Esta página viene del equipo de tu rival y no podrá recargarse cuando se vaya.
seal-broken = { $friend } no jugó limpio y pierde.
unverified = Sin validar
counts-for-nobody-yet = Esta partida no cuenta contra nadie hasta validar la flota de tu rival.
called-off = Anulada
counts-for-nobody = No cuenta para nadie.
may-offer-rematch = Revancha con las mismas reglas.
rematch = Revancha
accept-rematch = Aceptar revancha
rematch-offered = Revancha pedida
rematch-declined = Revancha rechazada
friend-declines-rematch = { $friend } rechaza la revancha
may-still-accept = Sigue aquí y aún puede cambiar de idea.
friend-offers-rematch = { $friend } pide la revancha
rematch-waits = Empezará cuando { $friend } acepte.
series = Serie: { $first } { $firsts }, { $second } { $seconds }
# The cheats are nouns, so that they suit any $side.
they-cheated =
    { FORM($side, "kind") ->
        [second-person] Hiciste
       *[other] { $side } hizo
    } trampa: { $cheat }
cheat-denied-hit = acierto negado en { $square }
cheat-false-answer = respuesta en { $square } distinta de la sellada
cheat-hid-sinking = hundimiento oculto
cheat-moved-ship = barco movido tras sellar la flota
cheat-illegal-fleet = flota sellada ilegal
cheat-short-fleet = flota sellada incompleta
cheat-impossible-answers = respuestas imposibles con una flota legal
cheat-fired-twice = dos tiros a { $square }
cheat-illegal-volley = salva contraria a las reglas
cheat-out-of-turn = tiro fuera de turno
cheat-changed-toss = cambio de elección en el sorteo
cheat-rewrote = cambio de un mensaje ya enviado
cheat-forged = mensaje falso en tu nombre
cheat-out-of-order = mensaje fuera de orden
status-resigned =
    { FORM($side, "kind") ->
        [second-person] Te rendiste
       *[other] { $side } se rindió
    }
status-cheated =
    { FORM($side, "kind") ->
        [second-person] Hiciste trampa
       *[other] { $side } hizo trampa
    }
status-not-begun = sin empezar
refused-while-away = Tu rival no está. Inténtalo cuando vuelva
needs-invitation = Para jugar con un amigo hace falta una invitación: crea una o acepta la suya
trouble-unreachable = Nada responde en { $address } ({ $cause }). Comprueba que el juego o servidor siga abierto, que estés en su red y que su firewall permita el acceso.
trouble-no-answer = { $address } tarda en responder. Comprueba que el juego o servidor siga abierto, que estés en su red y que su firewall permita el acceso.
trouble-not-a-server = Lo que responde en { $address } no es este juego. Revisa la dirección y, si hay proxy, que admita WebSockets.
trouble-server-full = El servidor no admite más partidas. Inténtalo en unos minutos.
trouble-too-many = El servidor tiene demasiadas conexiones de tu red. Cierra otra partida allí o inténtalo más tarde.
trouble-server-newer = El servidor tiene una versión más nueva. Actualiza.
trouble-server-older = El servidor tiene una versión antigua. Quien lo lleve debe actualizarlo.
trouble-nobody-there = Tu rival no tiene la partida abierta ahora. Entrarás en cuanto la abra. Si ya la tiene abierta, pide que reenvíe el enlace.
trouble-full = Esta partida ya tiene dos jugadores. Si ya estás en ella, sigue desde donde te uniste. Si no, pide que creen otra.
trouble-declined = El anfitrión no te admitió. Pídele el enlace.
trouble-friend-newer = Tu rival tiene una versión más nueva. Actualiza la tuya.
trouble-friend-older = Tu rival tiene una versión más antigua. Debe actualizarla.
trouble-opened-elsewhere = Esta partida se abrió en otro lugar. Sigue allí o vuelve a abrirla aquí.
trouble-diverged = Alguien abrió una copia de esta partida con jugadas distintas. Abre la última copia que jugaste.
not-a-link = Ahí no hay ninguna invitación. Copia entero el enlace que recibiste.
link-cut-short = La invitación está cortada o mal escrita. Cópiala entera, con los 22 caracteres tras el #.
not-an-address = { $text } no es una dirección de servidor. Usa una como https://example.org/
port-in-use = El puerto { $port } está ocupado. Cierra el programa que lo usa o deja vacío listen en settings.toml para usar uno libre.
cannot-listen = No se puede escuchar en { $socket }: { $cause }. Corrige o vacía listen en settings.toml.
game-in-play = Esta partida está abierta en otra ventana o terminal. Sigue allí o ciérrala primero.
own-invitation = Esta es tu propia invitación: al seguirla ocuparías el sitio de tu rival. Envíasela.
game-tampered = Se alteró el registro de mensajes y la partida no puede seguir. Crea otra.
no-network = No se puede usar la red: { $cause }
no-discovery = No se pueden buscar partidas cercanas ({ $cause }). Pide el enlace a tu rival.
not-announced = Esta partida no se puede anunciar en la red, así que tu rival necesita el enlace.

## Battle: the review

battle-review = Análisis
review-about = { $result } · { $rules }
review-working = Calculando: tiro { $done } de { $total }
admiral-working = Calculando: el Almirante ataca la misma flota
accuracy = Precisión
luck = Suerte
admirals-shots = Tiros que necesitaría el Almirante
hiding-note = El Almirante se oculta donde estos % son bajos: parte de tu mala Suerte contra él es mérito suyo.
odds-before = % antes del tiro { $number }
estimated-odds-before = % estimado antes del tiro { $number }
rough-odds-before = % aproximado antes del tiro { $number }
rough-note =
    { $count ->
        [one] Un tiro tuvo % aproximados, así que Precisión y Suerte también lo son.
       *[other] { $count } tiros tuvieron % aproximados, así que Precisión y Suerte también lo son.
    }
your-shots-against-best = Probabilidad de cada tiro
their-shots-against-best = { $side }: probabilidad de cada tiro
graph-key = Detrás, la mejor del tablero. × es un acierto; un punto, un error.
graph-shot = Tiro
previous = Anterior
next = Próximo
next-mistake = Próximo error
your-shots = Tus tiros
their-shots =
    Tiros { FORM($side, "kind") ->
        [computer-level] del
       *[other] de
    } { $side }
reviewed-hit = Tiro { $number }: { $square }, tocado · { $verdict }
reviewed-miss = Tiro { $number }: { $square }, agua · { $verdict }
verdict-best = inmejorable
verdict-fair = razonable
verdict-unsure = incierto
fault-long-shot = improbable
shot-was-best = Tenía un { $chance } %, el máximo posible.
shot-was-fair = Tenía un { $chance } %; { $square }, un { $best } %. Las pistas miran más allá y no siempre eligen la más probable.
shot-was-unsure = Tenía cerca de un { $chance } %. Con barcos tan apretados, el cálculo no es seguro.
shot-flaw-no-room = El menor barco a flote mide { $shortest }, y el hueco en { $square } solo mide { $across } de ancho y { $down } de alto.
shot-flaw-touching = Los barcos no pueden tocarse, y cualquiera sobre { $square } rozaría a otro ya alcanzado ({ $listed }).
shot-flaw-new-search = Un barco tocado va antes que una nueva búsqueda, y { $square } no está junto a ningún impacto.
shot-flaw-off-the-line = Los impactos en línea suelen ser un solo barco, y { $square } queda fuera de la línea de { $listed }.
shot-flaw-spacing = El menor barco a flote mide { $shortest }, así que basta tirar a distancia { $shortest }, pero { $square } está a solo { $gap } del fallo en { $earlier }.
shot-flaw-edge = El borde del tablero deja poco sitio en { $square }.
shot-flaw-earlier-shots = Los tiros anteriores dejan poco sitio en { $square }.
shot-flaw-overlap = Con { $listed }, la salva ya prueba { $ways } de poner un barco sobre { $square }.
shot-adds-ways = { $square } añade { $ways }.
shot-merit-across = Uno que cruce la línea hace a { $better } más probable que { $square }.
shot-share-of-fleets = El { $chance } % de las flotas posibles tiene un barco en { $square }.
review-key = Las esquinas marcan el tiro; el rombo, la casilla más probable.
review-key-salvo = El mejor tiro de una salva se compara con la casilla más probable; el segundo, con la segunda, etc.: aquí, el rombo.
review-key-mistake = Los cascos son algunos de los barcos que aún caben, y el número los cuenta.
review-exact = { $key } Los % suponen una flota al azar.
review-rough = { $key } Los % son aproximados, con una flota al azar.
review-estimated = { $key } Los % son estimados, con una flota al azar.

## Battle: trying mistakes again

try-again = Reintentar
mistake-number = Error { $number } de { $count }
before-shot = Antes del tiro { $number }
find-a-better-square = Busca una casilla mejor
costliest-mistakes = Son los errores más costosos, uno por idea.
shot-that-was-fired =
    El tiro fue a { $square }, que tenía un { $chance } %. Piensa dónde caben aún los barcos a flote.{ $kept ->
        [0] { "" }
       *[other] { " " }El resto de la salva no cambia.
    }
retry-guidance =
    { $device ->
       *[keys] Haz clic, usa las flechas o escribe la casilla.
        [touch] Un toque apunta y otro elige.
        [pad] Apunta con el stick y dispara.
    }
show-me = Solución
merit-best = ¡La mejor!
merit-fair = Bien
merit-poor = Aún no
retry-was-best = { $square } tiene un { $chance } %, y ninguna la supera.
retry-was-fair = { $square } tiene un { $chance } %. Aún mejor es { $better }: { $best } %.
retry-look-further = Hay una casilla con un { $best } %.
mended-at-once = Corregidos a la primera: { $mended } de { $count }

## Hunt

new-hunt = Nueva caza
pick-a-hunt =
    { $device ->
       *[keys] Elige una caza. Enter inicia { $hunt }.
        [touch] Elige una caza.
        [pad] Elige una caza.
    }
hunt-classic = Clásica
hunt-sonar = Sónar
hunt-logic = Lógica
graded-logic = Lógica · { $difficulty }
classic-card = Cinco barcos en cien casillas, sin más guía que la suerte.
sonar-card = Cada tiro al agua deja una boya con la distancia al barco más cercano. Deduce dónde están los cinco y vence al robot.
logic-card = Las boyas ya están puestas. Bastan cinco tiros para los cinco barcos, sin adivinar nunca.
how-hard-logic = Dificultad de Lógica
classic-about = Clásica · cinco barcos de una casilla
sonar-about = Sónar · cada boya da los pasos al barco más cercano
logic-about = { $name } · sin adivinar
what-a-buoy-says = La boya cuenta los pasos al barco más cercano.
shots =
    { $count ->
        [one] Tiro
       *[other] Tiros
    }
ships-left =
    { $count ->
        [one] Restante
       *[other] Restantes
    }
logic-misses =
    { $count ->
        [one] Fallo
       *[other] Fallos
    }
orders = Órdenes
hunt-orders = Hunde los cinco barcos con el mínimo de tiros.
classic-orders = Cada uno ocupa una casilla, y puede ser cualquiera.
sonar-orders = Un tiro al agua deja una boya. Señálala y verás su anillo: hay un barco en él y ninguno dentro. El lápiz fija anillos para ver dónde se cruzan.
logic-orders = Una boya cuenta los pasos al barco más cercano. Si este se hunde, el número puede cambiar. Señálala y verás su anillo: hay un barco en él y ninguno dentro. Siempre hay una casilla segura. Sin fallos ganas tres estrellas.
logic-first-guidance = La boya cuenta los pasos al barco más cercano. No hace falta adivinar.
logic-after-miss = Otra casilla es segura. La pista dice por qué.
logic-how-to-pin =
    { $device ->
       *[keys] Haz clic en una boya para fijar su anillo: sus casillas llevarán la letra de la boya.
        [touch] Toca dos veces una boya para fijar su anillo: sus casillas llevarán la letra de la boya.
        [pad] Elige una boya para fijar su anillo: sus casillas llevarán la letra de la boya.
    }
logic-shading = Las casillas rayadas están demasiado cerca de una boya para tener barco.
rule-out = Descartar
show-ships = Ver barcos
your-shot = Tu tiro
hunt-guidance =
    { $device ->
       *[keys] Haz clic, apunta con las flechas o escribe columna y fila.
        [touch] Un toque apunta y otro dispara.
        [pad] Apunta con el stick y dispara.
    }
miss-nearest = AGUA, barco a { $distance }
miss-nearest-now = AGUA, barco a { $distance }, ahora { $now }
starting-buoy = Boya, barco a { $distance }
starting-buoy-now = Boya, barco a { $distance }, ahora { $now }
buoys-changed =
    { $count ->
        [one] Era el barco más cercano a una boya, que ahora indica el siguiente.
       *[other] Era el barco más cercano a { $count } boyas, que ahora indican el siguiente.
    }
how-to-pin =
    { $device ->
       *[keys] Clic derecho: en una boya, fija su anillo; en el mar, marca a lápiz.
        [touch] Mantén una boya para fijar su anillo, o el mar para marcarlo.
        [pad] El lápiz fija el anillo de una boya o marca el mar.
    }
pin-ring = Fijar anillo
unpin-ring = Soltar anillo
pencil-square = Anotar { $square }
new-board = Otro tablero
solver = Robot
solvers-shots = Tiros del robot
solvers-shot = Robot: tiro { $number } de { $count }
how-the-solver-thinks = No ve los barcos: dispara donde son más probables según las boyas.
sonar-sentences = { $first } { $second }
sonar-look-at-rings =
    { $count ->
        [1] Mira el anillo { $rings }: las casillas que están a tantos pasos de la boya { $rings } como marca. En él hay un barco.
       *[other] Mira los anillos { $rings }. Un anillo son las casillas a tantos pasos de su boya como esta marca. En cada uno hay un barco.
    }
sonar-look-at-open-water = Mira el mar abierto, adonde no llega ningún anillo.
sonar-too-near =
    { $count ->
        [1] Dentro del anillo { $rings } no hay barcos: esas casillas se descartan.
       *[other] Dentro de los anillos { $rings } no hay barcos: esas casillas se descartan.
    }
sonar-too-near-everywhere = Dentro de un anillo nunca hay barcos.
sonar-inside-ring = La boya { $ring } marca { $distance } y { $square } está más cerca, así que ahí no hay barco.
sonar-echo = La boya { $ring } no cambió al hundirse el barco de { $square }, así que hay otro en el mismo anillo.
sonar-last-square = La boya { $ring } marca { $distance }: hay un barco en su anillo, al que solo le queda una casilla.
sonar-counting =
    { $count ->
        [one] El último barco está en el anillo { $rings }, y el resto se descarta.
       *[other] Quedan { $count } barcos. Los anillos { $rings } no comparten casilla posible: cada uno se lleva uno, y el resto se descarta.
    }
sonar-last-ship-crossing = Solo queda un barco, así que está donde se cruzan los anillos { $rings }.
sonar-crossing =
    { $count ->
        [1] Quedan { $ships } barcos. El anillo { $apart } necesita uno propio, pues no comparte casilla posible con { $rings }. Así que estos comparten el otro.
       *[other] Quedan { $ships } barcos. Los anillos { $apart } necesitan uno cada uno: no comparten casilla posible entre sí ni con { $rings }. Así que { $rings } comparten el último.
    }
sonar-one-shared-square = Solo se cruzan en una casilla posible.
sonar-nowhere-else = Con eso no sobra ningún barco, y el resto se descarta.
sonar-ship-at = Tiene que haber un barco en { $square }.
sonar-no-ship-at = Así que en { $square } no hay barco.
sonar-every-layout = Toda forma de dar un barco a cada anillo usa una misma casilla.
sonar-no-layout = Con un barco en { $square }, no quedarían bastantes para todos los anillos.
sonar-nothing-certain = Ninguna casilla es segura.
sonar-likeliest-on-rings =
    { $count ->
        [1] En cada anillo hay un barco, y la mejor opción está en el anillo { $rings }.
       *[other] La mejor opción es donde se cruzan los anillos { $rings }: un solo barco ahí los explicaría.
    }
sonar-likeliest-off-rings = La mejor opción es el mar abierto, donde un fallo deja un anillo nuevo.
sonar-likeliest = Ninguna casilla supera a { $square }, con un { $chance } %.
sonar-less-likely = { $square } tiene un { $chance } %, y otra casilla es más probable.
sonar-guess = Disparar a { $square } es adivinar, con un { $chance } %, y otra casilla es segura.
sonar-was-ruled-out = En { $square } no podía haber barco.
sonar-was-certain = En { $square } había un barco seguro.
sonar-unavailable = No puedes disparar a { $square }.
sonar-find-certain = Disparaste a { $square } y fallaste, cuando otra casilla era segura. ¿La encuentras?
sonar-find-possible = Disparaste a { $square }, donde no podía haber barco. Busca una casilla posible: cuanto más probable, mejor.
sonar-ships-afloat = Barcos restantes: { $count }
sonar-best-try = No hay mejor disparo que { $square }.
sonar-learn = Ver por qué
sonar-ideas-to-learn = Razonamiento que no viste: { $ideas }.
invalid-column = Columna inválida
invalid-row = Fila inválida
hunt-hit = HUNDIDO
last-ship = Era el último barco.
hunt-over = ¡FIN!
hunt-result =
    Hundiste los cinco barcos en { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }.
sonar-result =
    Usaste { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }. El robot usa { $solver } en este tablero.
logic-result = { $misses ->
        [0] Cinco tiros, cinco barcos y ningún fallo.
        [one] Fallaste una vez. Sin fallos son tres estrellas.
       *[other] Fallaste { $misses } veces. Sin fallos son tres estrellas.
    }

## Sail

set-sail = Zarpar
home-chart = Mapa base
random-voyage = Viaje al azar
own-chart = { $title }
graded-voyage = Viaje al azar · { $difficulty }
how-hard = Dificultad del viaje al azar
easy = Fácil
medium = Medio
hard = Difícil
voyages = Viajes
my-charts = Mis mapas
new-chart = Nuevo mapa
open-a-file = Abrir archivo…
edit = Editar
untitled = Mapa sin título
free-sailing = Rumbo libre
unwinnable-draft = Borrador sin solución
empty-shelf = Aquí se guardan los mapas que dibujes o abras, con tu récord.
drop-a-chart = También puedes soltar en esta ventana el archivo de un mapa.
voyages-caption = Recoge la carga, llega a puerto, iguala el par
voyage-card = { $number }. { $title }
voyage-about = Viaje { $number } · { $title }
voyage-par = Par { $par }
voyage-best = Récord { $best }, par { $par }
voyage-under-way = En curso: seguir
voyage-finished = Hecho, sin récord
voyage-title =
    { $number ->
        [1] Al alba
        [2] Bodega llena
        [3] Buena marea
        [4] Falsos amigos
        [5] El estrecho
        [6] El gran rodeo
        [7] Sin retorno
        [8] El carrusel
        [9] Aguas cruzadas
        [10] Los escollos
        [11] La vorágine
       *[12] Por estima
    }
voyage-lesson =
    { $number ->
        [1] Rodea la isla hasta el puerto.
        [2] El puerto solo te recibe con toda la carga a bordo.
        [3] Una corriente te lleva a su fin en una jugada.
        [4] Antes de entrar en una corriente, mira su fin.
        [5] Una corriente es una puerta solo de ida.
        [6] La carga más cercana no siempre va primero.
        [7] Hay aguas sin salida. Déjalas para el final.
        [8] A una corriente se entra por cualquier punto.
        [9] Una corriente de través es un muro o un atajo.
        [10] Planea toda la ruta antes de zarpar.
        [11] Todo fluye al centro. Elige cuándo ceder.
       *[12] Todo lo aprendido, a la vez.
    }
voyage-goal = Recoge toda la carga y llega a puerto.
voyage-goal-without-cargo = Llega a puerto.
free-sailing-goal = Navegación libre. No encalles ni te salgas del mapa.
your-helm = Al timón
sail-guidance =
    { $device ->
       *[keys] { $goal } Navega con { $north } { $west } { $south } { $east } ({ $north } es norte), las flechas, la brújula o un clic junto al barco.
        [touch] { $goal } Desliza el dedo o usa la brújula.
        [pad] { $goal } Navega con el stick.
    }
which-way = ¿Qué rumbo, capitán?
north = Norte
south = Sur
east = Este
west = Oeste
moves =
    { $count ->
        [one] Jugada
       *[other] Jugadas
    }
par = Par
cargo = Carga
undos =
    { $count ->
        [one] Deshecha
       *[other] Deshechas
    }
undo = Deshacer
redo = Rehacer
harbour-is-open = Toda la carga a bordo: el puerto está abierto.
harbour-is-closed = El puerto no abre hasta que lleves toda la carga.
nothing-to-redo = No hay nada que rehacer
tap-again-to-sail = Lleva hasta ahí. Toca otra vez para ir.
tap-again-to-wreck = Por ahí pierdes el barco. Toca otra vez para ir igualmente.
one-square-at-a-time = El barco va de casilla en casilla: elige una a su lado
ship-is-gone = Barco perdido: deshaz o reinicia
voyage-is-won = Viaje completado
nothing-to-undo = No hay nada que deshacer
sail-hopeless = Desde aquí ya no se puede ganar. Deshaz o reinicia.
sail-sentences = { $first } { $second }
sail-course =
    { $heading ->
       *[north] al norte
        [south] al sur
        [east] al este
        [west] al oeste
    }
sail-to-cargo = a la carga de { $square }
sail-to-harbour = al puerto
sail-move-count =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
sail-square-count =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
sail-find-way = Busca el camino más corto { $waypoint }.
sail-compare-cargo = Mira la carga de { $first } y la de { $second }: ¿cuál debe ir primero?
sail-follow-current = Mira adónde lleva la corriente de { $square }.
sail-next-waypoint = Una ruta óptima va ahora { $waypoint }, a { $move_count }.
sail-no-cargo-nearer = No hay otra carga más cerca.
sail-ride = El camino { $waypoint } toma la corriente de { $entry }, que te lleva { $square_count } hasta { $end } en una sola jugada.
sail-without-currents = Sin corrientes, llegar { $waypoint } cuesta { $move_count }.
sail-no-way-back = La carga de { $tempting } debe esperar: está tras la corriente de { $entry }, y desde allí no hay vuelta a la carga de { $first }.
sail-cargo-first-costs = La carga de { $square } está a { $move_count }, pero recogerla primero alarga toda la travesía en { $extra_moves }.
sail-best-order = Un orden óptimo es { $order } y luego el puerto.
sail-then = { $first }, luego { $second }
sail-steer = Pon rumbo { $course }. Desde aquí, la travesía lleva { $move_count }.
sail-reaches = Yendo { $course } llegas { $waypoint }.
sail-leaves-away = Tras ir { $course }, llegar { $waypoint } cuesta { $move_count }.
sail-leads-towards = Ir { $course } te acerca a la carga de { $square }.
sail-is-best = Ir { $course } es lo correcto.
sail-is-as-good = Ir { $course } lleva las mismas jugadas.
sail-costs = Ir { $course } cuesta { $extra_moves } de más.
sail-costs-at-least = Ir { $course } cuesta { $extra_moves } de más, aunque luego cambies de rumbo.
sail-carried = Yendo { $course } entras en la corriente de { $entry }, que te lleva hasta { $end }.
sail-steer-instead = Mejor pon rumbo { $course }.
sail-loses = Ir { $course } te lleva { $fate }.
sail-loses-by-current = Yendo { $course } entras en la corriente de { $entry }, que te lleva { $fate }.
sail-onto-land = contra tierra
sail-off-chart = fuera de la carta
sail-cut-off = a un lugar sin vuelta { $waypoint }
sail-lost-at = La travesía se perdió en la jugada { $move_number }, desde { $square }.
sail-undo-moves = Deshaz { $move_count } y podrás ganar de nuevo.
sail-played = En la jugada { $move_number } fuiste { $course } desde { $square }.
sail-par-was-lost = Ahí se perdió el par.
ask-sail-review = ¿Analizar esta travesía?
sail-review-price = El análisis muestra partes de una ruta del par. { $price }
sail-find-better-move = Busca una jugada mejor
sail-shorter-way = Un camino más corto
sail-before-move = Antes de la jugada { $move_number }
sail-lesson-goal = Prueba una jugada mejor.
ending-sunk = ¡¡¡CRAC!!! ¡Tu barco se va a pique!
ending-lost = ¡¡¡AAAH!!! ¡¡¡Te perdiste en el mar!!!
ending-safe = ¡A buen puerto!
wake-and-par = Los puntos blancos son tu estela; los dorados, una ruta que logra el par.
your-wake = Los puntos blancos son tu estela.
par-route = Ruta del par
ask-par-route = ¿Mostrar una ruta que logra el par?
par-route-price = Esta victoria cuenta. Las próximas travesías en esta carta contarán como ayudadas y no darán estrellas.
undo-the-wreck = Deshacer anula la última jugada.
sail-result =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } y { $undos ->
        [one] { $undos } deshecha
       *[other] { $undos } deshechas
    }.
voyage-result =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } (par { $par }) y { $undos ->
        [one] { $undos } deshecha
       *[other] { $undos } deshechas
    }.
next-voyage = Próximo viaje
another-chart = Otro mapa

## The chart editor

chart-editor = Editar mapa
editor = Editor
back-to-editor = Volver al editor
brush-sea = Mar
brush-land = Tierra
brush-current = Corriente
brush-harbour = Puerto
brush-ship = Barco
painting-about = Arrastra y pinta.
current-about = Arrastra hacia donde fluye. Toca una para girarla.
cargo-about = Pon hasta ocho cajas. Toca una para quitarla.
moving-about = Elige a qué casilla moverlo.
editor-guidance =
    { $device ->
       *[keys] { $what } Clic derecho borra. Teclado: flechas, Espacio y las teclas de rumbo para dibujar.
        [touch] { $what } Se guarda solo.
        [pad] Apunta con el stick y pinta. Los botones superiores cambian el pincel.
    }
ship-is-there = Ahí está el barco. Muévelo antes con su pincel
harbour-is-there = Ahí está el puerto. Muévelo o bórralo antes
too-much-cargo = Un mapa admite hasta ocho cajas
sail-it = Zarpar
more = Más
title-size-file = Título, tamaño…
this-chart = Este mapa
chart-title-hint = Título
show-route = Ver la ruta
hide-route = Ocultar la ruta
ask-route = ¿Ver la ruta de un viaje que no has terminado?
can-be-won = Tiene solución.
cannot-be-won = No tiene solución
no-harbour-no-par = Sin puerto no hay par.
obstacle-no-ship = No hay barco. Pon uno.
obstacle-second-ship = Hay un segundo barco, en el círculo rojo.
obstacle-second-harbour = Hay un segundo puerto, en el círculo rojo.
obstacle-ring = Las corrientes del círculo rojo harían girar al barco sin fin.
obstacle-harbour = El barco no puede llegar a puerto.
obstacle-cargo = El barco no llega a la caja del círculo rojo.
obstacle-dead-end = Desde la caja del círculo rojo no se puede llegar a puerto.
obstacle-one-or-the-other = Quien recoja la caja del círculo rojo no podrá recogerlas todas.
save-a-copy = Guardar copia…
copy-saved = Copia guardada.
copy-not-saved = No se pudo guardar la copia: { $cause }
ask-delete-chart = ¿Borrar este mapa?
delete-chart-note = No podrás recuperarlo. Sus partidas seguirán en Récords.
chart-unsaved = No se puede guardar el mapa: { $cause }. El juego volverá a intentarlo.

## Days and codes

today = Hoy
voyage = Viaje
puzzles = Retos
more-puzzles = Otros días y códigos
new-every-day = Dos retos nuevos al día
daily-streak = Racha diaria: { $count }
daily-under-way = { $name } · seguir
daily-finished = { $name } ✓ { $score }
daily-helped = { $name } ✓
earlier-days = Anteriores
later-days = Siguientes
daily-not-played = { $name } · sin jugar
daily-both-hunts = { $first }, { $second }
play-the-day = Juega los retos del { $day }:
daily-voyage = Viaje del día
sonar-of-day = Sónar del { $day }
logic-of-day = Lógica del { $day }
voyage-of-day = Viaje del { $day }
dailies-about = Los retos se complican de lunes a domingo. Termina uno en su día para mantener la racha.
spread-of-misses = Tus retos, por fallos
spread-of-shots = Tus retos, por tiros
spread-over-par = Tus retos, sobre el par
spread-bar = { $range }: { $count }
spread-marked-bar = { $range }: { $count }, con este reto
next-puzzles-in = { $hours ->
        [0] Nuevos retos en { $minutes } min
       *[other] Nuevos retos en { $hours } h { $minutes } min
    }
todays-puzzle-waits = El reto de hoy está en el menú.
day = { $day } { $month } { $year }
weekday =
    { $number ->
        [1] Lunes
        [2] Martes
        [3] Miércoles
        [4] Jueves
        [5] Viernes
        [6] Sábado
       *[7] Domingo
    }
from-a-friend = De un amigo
code-hint = Pega código, enlace o resultado
open = Abrir
paste-and-open = Pegar y abrir
codes-about = Sónar, Lógica y los viajes tienen códigos. Cópialos en la pausa o con tu resultado.
code-missing = Ahí no hay ningún código. Es una palabra que empieza por DR.
code-damaged = El código está cortado o mal escrito. Cópialo entero.
code-newer = El código requiere una versión más nueva.
code-too-long = El texto es demasiado largo. Pega solo el código.
copy-code = Copiar código
code-copied = Copiado. Tu rival puede pegarlo en el menú del juego.
link-copied = Copiado, con un enlace que abre este reto.
to-beat = A batir: { $score }
with-shots-to-beat =
    { $score ->
        [one] { $name } · a batir: { $score } tiro
       *[other] { $name } · a batir: { $score } tiros
    }
with-moves-to-beat =
    { $score ->
        [one] { $name } · a batir: { $score } jugada
       *[other] { $name } · a batir: { $score } jugadas
    }
beat-the-sender = ¡Superas el { $theirs } de tu rival!
tied-the-sender = Igualas el { $theirs } de tu rival.
behind-the-sender = Tu rival sigue delante, con { $theirs }.
senders-score = La marca de tu rival es { $theirs }.
first-best = Tu mejor marca.
best-beaten = ¡Récord! Antes, { $best }.
your-best = Tu récord es { $best }.
solved-with-no-miss = Sin fallos en { $name }: { $count }
copied-sonar =
    { $stars } { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }. El robot usa { $solver }.
copied-logic = { $stars } { $misses ->
        [0] Sin fallos
        [one] { $misses } fallo
       *[other] { $misses } fallos
    }
copied-voyage = { $stars } { $result }
copied-marks = { $marks }
copied-with-help = Con ayuda:
copied-code = Código: { $code }

## How to play

controls =
    { $device ->
       *[keys] Teclas
        [touch] Táctil
        [pad] Mando
    }
lesson-hide = Oculta tu flota
lesson-hide-text =
    { $device ->
       *[keys] Un clic coloca cada barco donde está su silueta. Arrástralo para moverlo o gíralo con un clic. { $turn } gira la silueta y { $random } coloca el resto al azar.
        [touch] Toca el mar para colocar cada barco. Arrástralo para moverlo y tócalo para girarlo. «Al azar» coloca el resto.
        [pad] Mueve cada barco con el stick y colócalo. { $turn } lo gira y { $random } coloca el resto al azar.
    }
lesson-fire = Dispara por turnos
lesson-fire-text =
    Un aro es agua; una cruz en llamas, tocado. No sabrás qué barco es hasta hundirlo. En una salva, marca una casilla por cada barco tuyo. { $device ->
       *[keys] Anota a lápiz con clic derecho o { $pencil }.
        [touch] Mantén una casilla para anotar a lápiz.
        [pad] { $pencil } anota a lápiz.
    }
lesson-sink = Húndelos todos
lesson-sink-text = Un barco hundido se ve oscuro. Si los barcos no pueden tocarse, su contorno se marca solo. Hunde la flota antes que tu rival para ganar y luego analiza tus tiros.
lesson-call = Elige casilla
lesson-call-text =
    { $device ->
       *[keys] Hay cinco barcos ocultos, de una casilla. Haz clic en una o escribe su columna y fila.
        [touch] Hay cinco barcos ocultos, de una casilla. Un toque apunta y otro dispara.
        [pad] Hay cinco barcos ocultos, de una casilla. Apunta con el stick y dispara.
    } Húndelos con el mínimo de tiros.
lesson-buoys = Lee las boyas
lesson-buoys-text = En Sónar, cada tiro al agua deja una boya. Su número da los pasos, por filas y columnas, al barco más cercano. Hay un barco en su anillo y ninguno dentro.
lesson-rings = Cruza los anillos
lesson-rings-text = Fija dos anillos con el lápiz. Donde se cruzan suele haber un barco. Al hundirlo, las boyas indican el siguiente más cercano.
lesson-logic = No adivines
lesson-logic-text = Lógica empieza con boyas, y siempre hay una casilla segura. Aquí el 3 y el 4 dejan una sola casilla en el anillo del 1. Sin fallos ganas tres estrellas.
lesson-steer = Navega
lesson-steer-text =
    { $device ->
       *[keys] { $north } es norte; { $west }, oeste; { $south }, sur; y { $east }, este.
        [touch] Desliza el dedo o usa la brújula.
        [pad] Navega con el stick.
    } En tierra naufragas y fuera del mapa te pierdes. Deshacer anula una jugada, incluso tras naufragar o reiniciar.
lesson-cargo = Recoge la carga
lesson-cargo-text = En un viaje, recoge todas las cajas para abrir el puerto y llega a él. El par es el mínimo de jugadas posible y da tres estrellas.
lesson-currents = Usa las corrientes
lesson-currents-text =
    { $device ->
       *[keys] Una corriente te lleva a su fin en una jugada, aunque acabe en las rocas. Señala un rumbo para ver adónde va.
        [touch] Una corriente te lleva a su fin en una jugada, aunque acabe en las rocas. Toca la casilla vecina para ver adónde va.
        [pad] Una corriente te lleva a su fin en una jugada, aunque acabe en las rocas. Mira sus flechas antes de entrar.
    }
lesson-odds = Lee los %
lesson-odds-text = Tras una Batalla, el análisis muestra la probabilidad de barco en cada casilla antes de cada tiro. Cuenta todas las posiciones aún posibles. Las doradas son las más probables.
lesson-accuracy = Precisión y Suerte
lesson-accuracy-text = La Precisión compara tus casillas con las mejores: 100 % es elegir siempre la mejor. La Suerte es acertar más de lo merecido. Solo la Precisión cambia tu rango.
lesson-try-again = Corrige tus errores
lesson-try-again-text = Un tiro con cerca de la mitad de la mejor probabilidad, o menos, es un error aunque acierte. «Reintentarlos» trae hasta tres, cada uno con su idea, y explica qué era mejor.
keys-pencil = Anotar a lápiz o fijar un anillo. También con el punto o clic derecho
keys-back = Pausar o volver
keys-focus = Moverse por los menús; también las flechas
keys-confirm = Pulsar el botón, disparar o empezar
keys-arrows = Mover la mira o navegar
keys-typing = Escribir o pegar la casilla, y Enter. En Caza: 3 4
keys-turn = Girar un barco; marcar en una salva
keys-erase = Quitar barco o última marca
keys-random = Colocar barcos al azar
keys-steer = Ir al norte, oeste, sur y este
keys-undo = Deshacer y rehacer (Rumbo y editor)
keys-restart = Reiniciar el viaje
keys-odds = Ver % en Batalla; descartar en Sónar
keys-ships = Ver los barcos en Caza
keys-zoom = Zoom, o Ctrl y la rueda. Para mover, arrastra o usa la rueda
gesture-tap = Tocar
gesture-tap-again = Otro toque
gesture-hold = Mantener
touch-hold = Anotar a lápiz o fijar un anillo
gesture-drag = Arrastrar
gesture-swipe = Deslizar
gesture-pinch = Pellizcar
touch-tap = Apuntar, marcar una salva, colocar o girar un barco, ver un anillo o rumbo
touch-tap-again = Disparar o seguir el rumbo indicado
touch-drag = Mover un barco, un tablero con zoom o una lista
touch-swipe = Navegar una jugada. Con zoom, más rápido
touch-pinch = Hacer zoom
pad-left-stick = Stick izq.
pad-right-stick = Stick der.
pad-move = Elegir, apuntar o navegar; también con la cruceta
pad-look = Mover lista o tablero con zoom
pad-confirm = Pulsar el botón, colocar, marcar o disparar
pad-back = Volver, levantar un barco, desmarcar o deshacer
pad-hint = Pista; colocar barcos al azar
pad-pause = Pausa
pad-clear = Anotar a lápiz; vaciar el tablero; reiniciar el viaje
pad-shoulders = Cambiar de pestaña; al jugar, % y otras ayudas
pad-zoom = Alejar y acercar

## Settings

language = Idioma
language-about = La terminal y los archivos siguen en inglés.
system-language = Automático ({ $name })
settings-about = Tab o las flechas mueven; Enter cambia
scale = Escala
scale-about = Tamaño del texto y los botones.
scale-held-back = La página no puede crecer más en esta ventana, así que solo crece el texto.
full-screen-about-in-browser = Oculta las barras del navegador, si este lo permite.
full-screen-about = F11 hace lo mismo en todo el juego.
volume = Volumen
volume-about = Todo sonido tiene su señal visual.
mute = Silencio
mute-about = Quita el sonido y recuerda el volumen.
speed = Velocidad
speed-about = De las animaciones. Tu próxima jugada siempre las corta.
reduced-motion = Menos animación
reduced-motion-about = Sin proyectiles, humo ni movimiento. Solo el resultado.
your-games = Tus partidas
your-games-about = Todas, con tus mapas, en un archivo para llevar a otro aparato o navegador.
export = Exportar
import = Importar
nothing-to-export = Aún no hay partidas que exportar.
no-file-chosen = No se eligió archivo.
no-file-dialog = Este escritorio no puede mostrar un diálogo de archivos. Instala xdg-desktop-portal o zenity, o ejecuta en un terminal: { $command }
no-games-in-file = Ese archivo no tiene partidas. Elige uno creado con Exportar.
import-empty = Ese archivo está vacío. Vuelve a exportar tus partidas.
not-exported = No se pudo exportar: { $cause }
not-imported = No se importó nada porque { $cause }.
exported-with-charts =
    { $exported } { $charts ->
        [one] El archivo incluye también { $charts } mapa.
       *[other] El archivo incluye también { $charts } mapas.
    }
exported-with-seats = { $exported } No compartas el archivo: contiene tus puestos en partidas sin terminar con amigos.
exported =
    { $games ->
        [one] { $games } partida exportada.
       *[other] { $games } partidas exportadas.
    }{ $unreadable ->
        [0] { "" }
       *[other] { " " }Omitidas por ilegibles: { $unreadable }.
    }
imported =
    { $added ->
        [0] Sin partidas nuevas.
        [one] { $added } partida importada.
       *[other] { $added } partidas importadas.
    }{ $known ->
        [0] { "" }
        [one] { " " }{ $known } ya estaba.
       *[other] { " " }{ $known } ya estaban.
    }
imported-but-unsaved = { $imported } No se puede guardar el resto: { $cause }.
imported-with-charts =
    { $imported } { $charts ->
        [one] { $charts } mapa añadido.
       *[other] { $charts } mapas añadidos.
    }
imported-but-unreadable = { $imported } Omitidas: { $unreadable }; la primera, en la línea { $line }, porque { $cause }.
remarks = Frases
remarks-about = La máquina comenta algo de vez en cuando.
admiral-learns = El Almirante aprende
admiral-learns-about = De cómo colocaste y disparaste antes. Consulta Récords.

## Records

records-about = Con ayuda o semilla elegida no hay récord
reading-games = Leyendo partidas…
results = Marcas
past-games = Historial
your-habits = Tus hábitos
unreadable = Ilegibles ({ $count })
no-results = Termina una partida y verás aquí el resultado.
tally =
    { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }{ $helped ->
        [0] { "" }
       *[other] { " " }({ $helped } con ayuda)
    }, { $losses ->
        [one] { $losses } perdida
       *[other] { $losses } perdidas
    }
own-chart-tally = { $name } · { $size }, par { $par }
best-in-shots = Récords, en tiros
boards-by-stars = Resueltos, por estrellas
boards-with-stars = { $stars ->
        [3] 3 estrellas, sin fallos
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
best-in-moves = Récords, en jugadas
best-over-par = Récords, en jugadas sobre par
best = Mejor
second = Segunda
third = Tercera
graph-of-shots = Tiros en cada victoria
graph-of-moves = Jugadas en cada victoria
graph-over-par = Jugadas sobre par en cada victoria
graph-of-wins = Victorias, de la primera a la última
closest-battles = Las más reñidas, en aciertos que faltaron
graph-of-shortfalls = Aciertos que faltaron para ganar
no-wins = Aquí verás las partidas que termines sin ayuda.
no-past-games = Aquí se guarda cada partida desde que empieza.
status-turn = turno { $turn }
status-battle-won =
    { FORM($winner, "kind") ->
        [second-person] Ganaste
       *[other] Ganó { FORM($winner, "the") }
    } en { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
status-ships-left =
    { $count ->
        [one] falta { $count } barco
       *[other] faltan { $count } barcos
    }
status-hunt-won =
    Ganada en { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
status-moves-made =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
status-voyage-won =
    Ganada en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
status-sunk = Hundido
status-lost = A la deriva
unfinished = Sin acabar, { $standing }
abandoned = Abandonada, { $standing }
date = Inicio: { $day }, { $time }
month =
    { $number ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
with-seed = { $date } · semilla elegida
with-help = { $date } · con ayuda
with-help-and-seed = { $date } · ayuda, semilla elegida
continue = Continuar
see-ending = Final
replay-seed = Repetir su semilla
why-no-replay = Su semilla delataría los barcos: termínala antes.
delete = Borrar
keep-it = Conservar
delete-warning = Una partida borrada no se recupera.
delete-for-good = Sí, borrar
how-it-learns = Estudia tus últimas 30 partidas terminadas con igual tablero y flota, y solo aprovecha hábitos muy claros.
fleet-rules-apart = { $fleet_rules }, separados
games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
habits-title = % de partidas con barco en cada casilla
no-habits = Termina una Batalla contra la máquina para ver dónde sueles poner tus barcos.

## Refused moves

not-a-square = { $text } no es una casilla: escribe letra y número, como A5
foreign-letter = «{ $letter }» es { $kind }, y las columnas son letras latinas, de la A a la Z
letter-accented = una letra con tilde
letter-greek = una letra griega
letter-cyrillic = una letra cirílica
letter-other = una letra de otro alfabeto
off-any-board = { $text } se sale del tablero
not-a-placement = { $text } no es una casilla ni una posición de barco
not-two-ends = Indica dos casillas: proa y popa
crooked = { $bow } y { $stern } no comparten fila ni columna
ship-off-board = El { $name } se saldría del tablero, que va de A1 a { $last }
wrong-length =
    El { $name } mide { $length ->
        [one] { $length } casilla
       *[other] { $length } casillas
    }, pero { $berth } mide { $given }
ship-overlaps = El { $name } chocaría con el { $other }
ship-touches = El { $name } tocaría el { $other }, y deben ir separados
wrong-ship-count =
    La flota tiene { $wanted ->
        [one] { $wanted } barco
       *[other] { $wanted } barcos
    }, no { $given }
shot-off-board = { $square } se sale del tablero, que acaba en { $last }
already-fired = Ya se disparó a { $square }
known-empty = { $square } es agua: está junto a un barco hundido
aimed-twice = Apuntas dos veces a { $square }
wrong-shot-count =
    Este turno pide { $due ->
        [one] { $due } casilla
       *[other] { $due } casillas
    }, no { $given }
out-of-turn = Le toca al otro bando
game-is-over = La partida terminó
impossible-replies = Respuestas y tiros no concuerdan

## Refused options and charts

not-a-size = { $text } no es un tamaño: indica columnas y filas, como 12x10
size-out-of-range = un tablero tiene de 5 a 26 columnas y filas
not-a-length = { $text } no es un largo de barco: usa números del 1 al 26, como 5,4,3,3,2
fleet-out-of-range = una flota tiene de 1 a 30 barcos
ship-too-long = un barco de { $length } excede un tablero de { $size }
no-fit = La flota no cabe: { $cause }
no-fit-area =
    La flota no cabe: ocupa { $needed ->
        [one] { $needed } casilla
       *[other] { $needed } casillas
    } y el tablero tiene { $area }
no-fit-apart = La flota no cabe: con agua entre los barcos, no basta un tablero de { $size }
no-fit-runs =
    La flota no cabe: un tablero de { $size } admite como máximo { $most ->
        [one] { $most } tramo
       *[other] { $most } tramos
    } de { $length ->
        [one] { $length } casilla
       *[other] { $length } casillas
    }, y los barcos necesitan { $needed }
no-fit-long =
    La flota no cabe: un tablero de { $size } admite como máximo { $most ->
        [one] { $most } barco
       *[other] { $most } barcos
    } de { $length ->
        [one] { $length } casilla
       *[other] { $length } casillas
    } o más
no-fit-tried = La flota no cabe: se probaron todas las posiciones en un tablero de { $size }
no-fit-around = Los demás barcos no caben junto a los ya colocados
no-fit-gave-up = No se halló cómo colocar estos barcos, aunque quizá se pueda. Prueba con menos barcos o más espacio
chart-file-refused = { $file }: { $cause }
chart-refused = el mapa: { $cause }
chart-error = línea { $line }, columna { $column }: { $cause }
chart-unknown-symbol = «{ $symbol }» no es un símbolo de mapa; usa ~ . S C H ^ v < o >
chart-ragged =
    esta fila tiene { $found ->
        [one] { $found } casilla
       *[other] { $found } casillas
    }, y las demás, { $width }
chart-label-order = el número de esta fila no sigue el orden; ¿falta una?
chart-too-large = un mapa tiene hasta 64 columnas y 64 filas
chart-too-small = un mapa tiene al menos 2 columnas y 2 filas
chart-empty = aquí no hay mapa: ninguna línea es una fila de símbolos
chart-no-ship = no hay barco: marca su salida con S
chart-second-ship = un segundo barco (S); solo se admite uno
chart-second-harbour = un segundo puerto (H); solo se admite uno
chart-too-much-cargo = una novena caja (C); el máximo es 8
chart-ring = un círculo de corrientes, que arrastraría al barco sin fin
unwinnable-no-harbour = el mapa no tiene puerto: es de rumbo libre y no tiene par
unwinnable-harbour = el viaje no tiene solución: no se llega al puerto
unwinnable-cargo = el viaje no tiene solución: no se llega a la carga de { $square }
unwinnable-no-tour = el viaje no tiene solución: no se llega al puerto con toda la carga
no-such-voyage = no existe el viaje { $number }
nothing-to-resume = No hay partida de { $kind } que reanudar
still-secret = Esta partida no ha terminado, y repetir su semilla delataría los barcos; termínala antes
opening-move-illegal = La jugada inicial { $number } incumple las reglas: { $cause }
review-not-a-battle = Solo se analizan Batallas, y esta es una partida de { $kind }
review-unfinished = Esta Batalla no ha terminado, y el análisis delataría las flotas; termínala antes
review-none-finished = No hay Batalla terminada que analizar

## Trouble with files

system-says = { $cause }
file-unreadable = no se puede leer: { $cause }
file-too-large = supera el límite de { $limit } MiB
file-not-text = no es texto plano; guárdalo como texto o CSV
file-not-utf8 = no es texto UTF-8; guarda el archivo como UTF-8
line-not-utf8 = la línea { $line } no es texto UTF-8; guarda el archivo como UTF-8
folder-unreadable = no se puede leer la carpeta { $place }: { $cause }
file-left-alone = { $place } se dejó como estaba porque { $cause }
file-newer = se guardó con una versión más nueva del juego (formato { $version })
file-garbled = tiene daños: { $cause }
garbled-cut-short = le falta el final
garbled-not-json = no es JSON válido
garbled-too-large = es mucho mayor que cualquier partida
garbled-not-a-game = no contiene ninguna partida
garbled-bad-field = falta un campo o es incorrecto
file-illegal = su { $part } incumple las reglas: { $cause }
part-version = versión
part-setup = configuración
part-fleet = flota
part-chart = mapa
part-move = jugada { $number }
breach-format-zero = no existe el formato 0
breach-missing-fleet = no está aquí ni la tiene un rival
breach-shared-square = dos barcos comparten casilla
breach-needless-call = la casilla ya se jugó o la partida había terminado
breach-wrong-par = el par no corresponde al mapa
breach-wrong-buoys = las boyas no corresponden al tablero
breach-unknown-order = no es n, s, e, w, u, y ni r
browser-full = el navegador no tiene más espacio para este sitio. Exporta tus partidas en Ajustes y borra algunas en Récords
browser-refuses = el navegador no deja que este sitio guarde nada. Permite sus cookies y datos
no-home = no hay carpeta personal; define DEAD_RECKONING_HOME
game-too-large = esta partida supera el límite de { $limit } MiB
game-unsaved = No se puede guardar en { $place }: { $cause }. La partida sigue sin guardarse.
game-forked = Esta partida también siguió en otro lugar, así que aquí continúa por separado. Se guardan ambas.
game-undeleted = No se puede borrar { $place }: { $cause }
settings-unread = No se usa settings.toml porque { $cause }
settings-unsaved = No se pueden guardar los ajustes: { $cause }. Valen hasta que salgas.
lost-at-exit = No se guardaron tus últimas jugadas y cambios: { $cause }.
bad-setting = settings.toml, línea { $number }: se ignora { $line } y se usa el valor por defecto: { $cause }
setting-no-value = no tiene la forma nombre = valor
setting-unknown = ese ajuste no existe
setting-not-a-number = debe ser un número
setting-out-of-range = debe estar entre { $least } y { $most }
setting-not-a-switch = debe ser true o false
setting-not-an-opponent = debe ser cadet, lieutenant, admiral o human
setting-not-a-first = debe ser you, opponent o random
setting-not-a-hunt = debe ser classic, sonar o logic
setting-not-a-chart = debe ser home, random, own o el número de un viaje
setting-not-a-difficulty = debe ser easy, medium o hard
setting-not-a-language = debe ser auto o uno de estos: { $tags }
setting-not-a-turn = debe ser single, extra o salvo
setting-not-a-window-size = debe ser un ancho y un alto, como 1280x800
setting-not-a-socket = debe ser una dirección y un puerto, como 0.0.0.0:7430
long-name =
    un nombre admite hasta { $most ->
        [one] { $most } carácter
       *[other] { $most } caracteres
    }

## The web pages

page-description = Tres juegos navales: Batalla, Caza y Rumbo.
page-loading = Cargando
page-needs-javascript = El juego necesita JavaScript, que está desactivado.
page-needs-webassembly = El juego necesita WebAssembly, que falta o está desactivado en este navegador. Prueba con otro.
page-needs-webgl = El juego necesita WebGL 2, que falta o está desactivado en este navegador. Prueba con otro.
page-not-loaded = No se pudo cargar el juego: { $cause }.
page-script-not-loaded = No se pudo cargar el juego. Comprueba tu conexión.
page-try-again = Reintentar
page-server-answers = el servidor responde { $status }
page-crashed = El juego falló. Tus jugadas están guardadas.
page-reload = Recargar
page-to-menu = Ir al menú
page-from-a-friend = Esta página viene del equipo de tu rival. Solo se puede cargar mientras su juego esté abierto.
page-link-cut = Si llegaste por una invitación, está cortada: faltan el # y los 22 caracteres siguientes. Pide que te la envíen entera.
page-own-invitation = Esta es tu propia invitación: la partida está abierta en este equipo. El enlace funciona aquí. Si te unes, ocuparás el sitio de tu rival.
page-join-anyway = Unirse de todos modos
page-another-invitation = Es una invitación a una Batalla. ¿Quieres unirte? Si tienes una partida abierta, queda guardada.
page-join = Unirse
page-close = Cerrar
page-not-copied = El portapapeles rechazó el texto. Aquí puedes seleccionarlo y copiarlo.
page-invited = Si te envió un amigo, la dirección de esta página es tu invitación a una Batalla.
page-how-to-join = Cópiala entera. En el juego, elige Batalla, luego «Con un amigo», y pégala ahí. O en una terminal:
page-the-address = LA DIRECCIÓN
page-no-site = Este anfitrión no tiene el juego para navegador. Para jugar aquí, pídele que inicie una versión publicada con su carpeta web al lado, o que la genere con scripts/web.
