# German. Made by a model, and not checked by a native speaker.

## The language itself

language-name = Deutsch
decimal-mark = ,
thousands-mark = .
list = { $first }, { $second }
time-of-day = { $hour }:{ $minute }

## Words that many pages share

game-title = Dead Reckoning
battle = Gefecht
hunt = Jagd
sail = Segeln
menu = Menü
back = Zurück
close = Schließen
got-it = Alles klar
start = Start
restart = Neustart
on = An
off = Aus
hint = Tipp
fire = Feuer
fire-at = Feuer auf { $square }
review = Analyse
play-again = Noch mal
how-to-play = Anleitung
records = Chronik
settings = Optionen
full-screen = Vollbild
hit = TREFFER
miss = WASSER
log = Log
per-cent = { $number } %
like = z. B. { $example }

## Key caps

key-enter = Enter
key-escape = Esc
key-space = Leertaste
key-tab = Tab
key-backspace = Rücktaste
key-delete = Entf
key-arrows = Pfeile

## The main menu

game-subtitle = Drei Spiele auf hoher See
pick-a-game =
    { $device ->
       *[keys] Wähle ein Spiel per Klick oder Zifferntaste.
        [touch] Wähle ein Spiel.
        [pad] Wähle ein Spiel.
    }
continue-game = Weiter: { $kind } · { $standing }
continue-with-friend = Weiter: Gefecht gegen { $friend }
battle-card = Schiffe versenken, gegen den Computer oder gegen Freunde.
hunt-card = Finde fünf Schiffe mit Glück, Sonar oder Logik.
sail-card = Mit der Strömung zum Hafen. Meide Klippen und Kartenrand.
quit = Ende

## In any game

pause = Pause
paused = Pause
resume = Weiter
pause-note = Jeder Zug wird gespeichert. Die Chronik behält alle Spiele, auch nach einem Neustart.
ask-hint = Tipp zeigen?
ask-odds = Chancen zeigen?
ask-rule-out = Felder abdunkeln, die laut Bojen leer sind?
ask-ships = Schiffe zeigen?
hint-give-idea = Idee
hint-give-move = Lösung
hint-hide = Fertig
hint-step = { $number } von { $count }
hint-step-look = Schau hierher
hint-step-idea = Die Idee
hint-step-move = Der Zug
legend-evidence = Hinweis
legend-ruled-out = Unmöglich
legend-possible = Möglich
legend-played = Gespielt
legend-better = Besser
lesson-compare = Vergleiche den gespielten Zug mit dem besseren.
idea-no-room = Kein Platz
idea-no-room-definition = Ein Feld ist leer, wenn kein verbliebenes Schiff darüber passt, weder quer noch längs.
idea-follow-the-line = Der Linie nach
idea-follow-the-line-definition = Treffer in einer Linie sind meist ein Schiff, das an einem der Enden weitergeht.
idea-longer-way = Die längere Seite
idea-longer-way-definition = Schieß von einem Treffer aus zur Seite mit mehr Platz, denn dort passen mehr Schiffe.
idea-finish-first = Erst versenken
idea-finish-first-definition = Versenke ein getroffenes Schiff, bevor du weitersuchst, denn neben einem Treffer triffst du viel eher.
idea-spacing = Abstand
idea-spacing-definition = Setz Suchschüsse so weit auseinander, dass das kleinste verbliebene Schiff gerade nicht dazwischen passt.
idea-open-water = Offene See
idea-open-water-definition = Ein Feld mit viel Platz ringsum ist besser, weil Schiffe auf mehr Arten darüber liegen können.
idea-two-ships = Zwei Schiffe
idea-two-ships-definition = Treffer, die kein einzelnes verbliebenes Schiff abdecken kann, gehören zu mindestens zwei Schiffen.
idea-keep-apart = Kein Kontakt
idea-keep-apart-definition = Wenn Schiffe sich nicht berühren dürfen, sind die Felder um ein Schiff leer.
idea-spread-the-salvo = Salve streuen
idea-spread-the-salvo-definition = Schüsse einer Salve, die dicht beieinander liegen, suchen dieselben Schiffe, also verteile sie.
idea-too-near = Zu nah
idea-too-near-definition = Eine Boje zählt die Schritte zum nächsten Schiff, also ist jedes nähere Feld leer.
idea-last-square = Letztes Feld
idea-last-square-definition = Auf dem Ring jeder Boje liegt ein Schiff: Bleibt nur eines seiner Felder, liegt es dort.
idea-crossing = Kreuzung
idea-crossing-definition = Bleiben zu wenige Schiffe, als dass jeder Ring sein eigenes hätte, liegt eines dort, wo Ringe sich kreuzen.
idea-counting = Abzählen
idea-counting-definition = Ringe ohne gemeinsames Feld brauchen je ein Schiff, und sind damit alle vergeben, ist jedes andere Feld leer.
idea-echo = Echo
idea-echo-definition = Behält eine Boje ihre Zahl, wenn ein Schiff auf ihrem Ring sinkt, liegt dort noch eines.
idea-one-way = Einbahn
idea-one-way-definition = Gegen eine Strömung geht es nicht zurück, also hol zuerst die Fracht, von der sie dich abschneiden würde.
idea-long-way-is-short = Umweg spart Züge
idea-long-way-is-short-definition = Eine Strömung kostet einen Zug, egal wie weit sie trägt, darum kann ein Umweg kürzer sein.
idea-dead-end = Sackgasse
idea-dead-end-definition = Nach manchen Zügen kommt nicht mehr alle Fracht in den Hafen, also such den Ausweg, bevor du hineinfährst.
idea-cargo-order = Reihenfolge
idea-cargo-order-definition = Die Reihenfolge der Fracht bestimmt die Länge des Törns, und die nächste kommt nicht immer zuerst.
help-price = Ein Sieg mit Hilfe zählt nicht als Rekord. Nimmst du sie an, fragt dieses Spiel nicht mehr.
take-help = Ja, mit Hilfe
play-without-help = Ohne Hilfe weiter
help-sets-no-record = Siege mit Hilfe sind kein Rekord.
has-had-help = Dieses Spiel hatte Hilfe: kein Rekord.
no-record-seed = Kein Rekord: Der Seed war gewählt.
no-record-position = Kein Rekord: Die Stellung war vorgegeben.
no-record-help = Kein Rekord: Es gab Hilfe.
no-record-answer = Kein Rekord: Die Lösung war schon bekannt.
no-record-copy = Kein Rekord: Eine Kopie dieses Spiels wurde auch gespielt.
more-warnings = { $latest } (Und { $count } mehr. Defekte Spiele zeigt die Chronik.)

## Battle: its options

new-battle = Neues Gefecht
opponent = Gegner
cadet = Kadett
    .accusative = Kadetten
lieutenant = Leutnant
admiral = Admiral
two-players = Zu zweit
cadet-about = Sucht planlos, setzt aber nach Treffern nach.
lieutenant-about = Sucht mit System, wie ein geübter Spieler.
admiral-about = Rechnet alles durch und lernt deine Eigenheiten.
two-players-about = An einem Bildschirm. „Noch mal“ zählt die Siege mit.
players = Spieler
with-curtain = Vorhang
fleets-hidden = Kein Vorhang
curtain-about = Ihr seht nur die eigene Flotte. Nach dem Zug fällt ein Vorhang.
fleets-hidden-about = Beide Flotten bleiben verdeckt, ihr könnt also jeden Schuss verfolgen.
fires-first = Wer beginnt
toss = Zufall
first-shot-about = Wer beginnt, ist leicht im Vorteil. Bei „Noch mal“ wird daher gewechselt.
custom = Eigene
preset = Variante
preset-classic = Klassik
preset-russian = Russisch
preset-armada = Armada
preset-classic-about = Fünf Schiffe auf 10×10.
preset-russian-about = Zehn kleine Schiffe auf 10×10, mit Abstand. Wer trifft, schießt weiter.
preset-armada-about = Zehn große Schiffe auf 15×15.
custom-about = Brett und Flotte nach Wahl.
board = Brett
board-about = 5 bis 26 je Seite. Große Bretter sind zoombar.
columns =
    { $count ->
        [one] { $count } Spalte
       *[other] { $count } Spalten
    }
rows =
    { $count ->
        [one] { $count } Zeile
       *[other] { $count } Zeilen
    }
ships = Schiffe
may-touch = Berührung
apart = Abstand
touching-about = Schiffe dürfen sich berühren.
apart-about = Abstand auch über Eck. Felder um ein Wrack werden markiert.
turn = Zug
one-shot = Ein Schuss
extra-shot = Extraschuss
salvo = Salve
one-shot-about = Abwechselnd je ein Schuss.
extra-shot-about = Wer trifft, schießt weiter.
salvo-about = Ein Schuss je verbliebenem Schiff, alle auf einmal.
fleet = Flotte
ship-length = { $name }: { $length } lang
add-a-ship = Neues Schiff
remove = Löschen
pick-a-ship = Zum Ändern Schiff wählen. Bis zu 30.
no-layout = Keine Aufstellung
battle-about = { $opponent } · { $rules }
rules = { $fleet_rules }, { $spacing }, { $turn }
fleet-rules-preset = { $preset } { $size }
fleet-rules-counted =
    { $size }, { $count ->
        [one] { $count } Schiff
       *[other] { $count } Schiffe
    }
fleet-rules-listed = { $size }, Flotte { $fleet }
rules-touching = Berühren erlaubt
rules-apart = mit Abstand
rules-one-shot = ein Schuss
rules-extra-shot = Extraschuss
rules-salvo = Salve

## Battle: ships and sides

# Sentences about a ship choose between masculine and neuter only.
gunboat = Kanonenboot
    .gender = neuter
destroyer = Zerstörer
    .gender = masculine
cruiser = Kreuzer
    .gender = masculine
submarine = U-Boot
    .gender = neuter
battleship = Schlachtschiff
    .gender = neuter
carrier = Träger
    .gender = masculine
dreadnought = Dreadnought
    .gender = masculine
tanker = Tanker
    .gender = masculine
sister-ship = { $class } { $numeral }
    .gender = { FORM($class, "gender") }
ship-with-length = { $name } · { $length }
length-and-ship = { $length } · { $name }
ship-sunk = { $name } · versenkt
ships-of-length = { $length } lang · noch { $afloat } von { $count }
length-and-afloat = { $length }er · { $afloat } von { $count }
length-times = { $length } ×{ $afloat }
you = Du
    .person = second
player = Spieler { $number }

## Battle: placing

place-your-fleet = Flotte aufstellen
your-fleet = Deine Flotte
players-fleet = Flotte: { $player }
your-ships = Deine Schiffe
turn-the-ship = Schiff drehen
place-at-random = Zufällig setzen
clear-the-board = Brett leeren
turn-briefly = Drehen
random-briefly = Zufall
clear-briefly = Leeren
place = Setzen
done = Fertig
ready = Bereit
placing-guidance =
    { $device ->
       *[keys] Klicke zum Setzen oder gib Bug und Heck ein. Ein Klick aufs Schiff dreht es.
        [touch] Tippe zum Setzen aufs Meer. Ziehen bewegt ein Schiff, Tippen dreht es.
        [pad] Bewege es mit dem Stick und setze es. { $lift } hebt es wieder auf.
    }
now-the-stern =
    Der Bug liegt auf { $bow }. Nun das Heck: { $length ->
        [one] { $length } Feld
       *[other] { $length } Felder
    } Länge.
fleet-ready =
    { $device ->
       *[keys] Starte oder verschiebe ein Schiff. Ein Klick dreht es.
        [touch] Ziehen bewegt ein Schiff, Tippen dreht es.
        [pad] Starte oder wähle ein Schiff zum Drehen. { $lift } hebt es auf.
    }
all-placed = Alle Schiffe sind gesetzt. Ziehen bewegt sie
no-room-to-turn = Hier ist kein Platz zum Drehen
refusal-with-example = { $refusal }. Nimm { $example }
refusal-without-room = { $refusal }. Für dieses Schiff fehlt der Platz, heb ein anderes auf
curtain = Vorhang
curtain-note = Erst weiter, wenn niemand sonst zusieht.
i-am-ready = Bin bereit
look-away = { $player }, stell deine Flotte auf. { $other } schaut weg.
next-to-fire = { $shot }. { $player } ist dran.
pass-screen = Übergib an { $player }.
pass-screen-after = { $shot }. Übergib an { $player }.

## Battle: firing

battle-header = { $opponent } · { $rules } · Zug { $turn }
turn-number = Zug { $turn }
enemy-waters = Feindgewässer
players-waters = Gewässer: { $player }
enemy-fleet = Feindflotte
your-turn = Dein Zug
taking-aim = zielt.
battle-guidance =
    { $device ->
       *[keys] Klick, Eingabe oder Pfeiltasten. Rechtsklick setzt eine Notiz.
        [touch] Tippen zielt, erneutes Tippen feuert. Halten für eine Notiz.
        [pad] Ziele mit dem Stick und feuere.
    }
fire-at-their-fleet = feuert auf { $other }.
mark = Zielen
mark-squares =
    Wähle { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }, dann feuere.
mark-more-squares =
    Wähle noch { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }, dann feuere.
all-aimed =
    { $device ->
       *[keys] Alle Ziele gewählt. Feuere oder ändere eins per Klick.
        [touch] Alle Ziele gewählt. Feuere oder tippe eins zum Ändern an.
        [pad] Alle Ziele gewählt. Feuere oder nimm eins zurück.
    }
shells-in-the-air = Deine Granaten fliegen.
shot = { $shooter } { $square } { $answer }
shot-sinking = { $shooter } { $square } TREFFER, { $ship } versenkt
hit-on-your =
    TREFFER auf { FORM($ship, "gender") ->
        [neuter] dein
       *[masculine] deinen
    } { $ship }
sank-your = TREFFER, dein { $ship } sinkt
sank-the = TREFFER, { $ship } versenkt
odds = Chance
odds-title = Chance in %, Zufallsflotte
estimated-odds-title = % geschätzt, Zufallsflotte
working-on-odds = Berechne Chancen…
working-on-hint = Berechne Tipp…
odds-are-rough = Das sind grobe Werte.
rough-odds-title = % grob, Zufallsflotte
rough-odds-of-square = { $square } hat grob { $chance } % bei zufälliger Flotte.
odds-of-square = { $square } hat { $chance } % bei zufälliger Flotte.
guidance-with-odds = { $odds } { $guidance }
hinted-square = { $square } { $chance } %
battle-hint = Nimm { $squares } (Trefferchance bei Zufallsflotte). { $reason }
battle-hint-estimated = Nimm { $squares } (geschätzte Trefferchance, Zufallsflotte). { $reason }
battle-hint-rough = Nimm { $squares } (ungefähre Trefferchance, Zufallsflotte). { $reason }
reason-certain = Dort muss ein Schiff liegen.
reason-likeliest = Kein Feld ist besser.
reason-sentences = { $first } { $second }
reason-last-square = { $first } und { $second }
reason-square = { $square } ({ $chance } %)
reason-ways =
    { $count ->
        [one] { $count } Art
       *[other] { $count } Arten
    }
reason-share-of-ways =
    { $count } von { $all_ways ->
        [one] { $all_ways } Art
       *[other] { $all_ways } Arten
    }
reason-wounds =
    { $count ->
        [1] den Treffer auf { $listed }
       *[other] die Treffer auf { $listed }
    }
reason-touches =
    { $count ->
        [one] { $square } grenzt an { $count } Feld, das noch offen ist.
       *[other] { $square } grenzt an { $count } Felder, die noch offen sind.
    }
reason-fits = Über { $square } kann ein Schiff auf { $ways } liegen.
reason-fits-through = Durch { $wounds } kann ein Schiff auf { $ways } liegen.
reason-on-ways = { $square } liegt auf { $share }, ein Schiff durch { $wounds } zu legen.
reason-two-ships = Kein verbliebenes Schiff kann { $listed } zugleich bedecken, also sind es verschiedene Schiffe.
reason-keep-apart = Schiffe dürfen sich nicht berühren, also liegt eines eher dort, wo es die anderen weniger stört.
shot-look-at-region = Schau auf das Wasser von { $first } bis { $second }.
shot-look-at-board = Schau auf das ganze Spielfeld.
shot-look-at-likeliest = Schau auf die wahrscheinlichsten Felder: { $listed }.
shot-look-at-wounds = Schau auf { $wounds }.
shot-idea-line = Treffer in einer Linie sind meist ein Schiff. Es ist nicht versenkt, also geht es weiter.
shot-idea-across = Such eines, das quer zur Linie liegt.
shot-idea-more-room = Zur Seite mit mehr Platz führen mehr davon.
shot-idea-finish = Es schwimmt noch, und ihm nachzugehen lohnt mehr als eine neue Suche.
shot-idea-spacing =
    Das kürzeste verbliebene Schiff ist { $shortest } lang, passt also nicht zwischen Schüsse im Abstand { $shortest }. Wo es auch liegt, das markierte Netz aus { $count ->
        [one] { $count } Feld
       *[other] { $count } Feldern
    } fängt es.
shot-idea-open-water = Ein Schuss findet jedes Schiff über seinem Feld, also schieß dorthin, wo Platz ist. Über { $square } kann ein Schiff nur auf { $ways } liegen, über jedem markierten Feld auf mindestens { $minimum }.
shot-idea-sheltered = Jedes markierte Feld grenzt an höchstens { $maximum }.
shot-idea-finish-salvo = Ein getroffenes Schiff geht in einer Linie mit seinen Treffern weiter und muss ganz getroffen werden. Ziel erst dorthin, wo es liegen kann, und such dann das nächste.
shot-idea-spread = Ein Treffer genügt, um ein Schiff zu finden, und ein Schiff könnte unter mehreren dieser Felder liegen. Zusammen prüfen sie nur { $ways }, ein Schiff zu legen.
shot-idea-odds = Hier helfen nur die Chancen. Auf jedem markierten Feld liegt in mindestens { $chance } % der möglichen Flotten ein Schiff.
shot-move-on-net = Es gehört zum Netz.
shot-move-all-finish = Über jedem davon kann ein getroffenes Schiff liegen.
shot-move-some-finish = Über { $listed } kann ein getroffenes Schiff liegen. Der Rest der Salve sucht.
shot-move-spread = So verteilt prüfen sie { $ways } statt { $fewer }.
shot-behind-net = { $likeliest } hat { $chance } %, aber ein Netz darüber hat mehr Felder: { $there } statt { $here }.
shot-behind-short-ways = { $likeliest } hat { $chance } %, aber das Schiff der Länge { $shortest } ist am schwersten zu finden und passt über { $square } auf { $ways } statt { $there }.
shot-behind-longer-ships = { $likeliest } hat { $chance } %, aber vor allem wegen längerer Schiffe. Such das kürzeste (Länge { $shortest }), dann findest du sie nebenbei.
shot-behind-searches = { $likeliest } hat { $chance } %, aber ein Schuss kann auch ein neues Schiff finden, und das passt bei { $square } auf { $ways }, bei { $likeliest } nur auf { $there }.
shot-behind-later-shots = { $likeliest } hat { $chance } %, aber der Admiral bedenkt auch, was nach einem Fehlschuss zu suchen bliebe, und wählt dann { $square }.
shot-chance-counts-fleets = Die Chance weicht ab, denn sie zählt ganze Flotten.
shot-hulls-are-examples = Die Rümpfe sind nur Beispiele.
game-over = Spielende
pencil = Stift
ships-sunk = versenkt
ships-sunk-by = Punkte: { $count }
on-last-ship = { $side } · noch eins
last-ship-briefly = Nur noch 1!
to-fire = { $side } · am Zug
ship-sunk-tidings = { $ship } versenkt!
own-ship-lost = Dein { $ship } sinkt
ships-to-go = Noch { $count }
their-last-ship = Nur noch ein Schiff!
own-ships-left =
    Du hast noch { $count ->
        [one] ein Schiff
       *[other] { $count } Schiffe
    }
own-last-ship = Dir bleibt nur noch ein Schiff!
players-ships-left =
    { $count ->
        [one] { $owner } hat nur noch ein Schiff!
       *[other] { $owner } hat noch { $count } Schiffe
    }
resign-note-against-computer = Das zählt als Niederlage. Du siehst dann die Feindflotte.
resign-note-at-one-screen = { $loser } gibt auf, { $winner } gewinnt dieses Spiel.

## Battle: the ending

victory = Sieg
defeat = Verloren
player-wins = { $side } siegt
you-win =
    Du siegst mit { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }
they-win =
    { $winner } siegt mit { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }
battle-result = { $result }.
won-with-squares-left =
    { $count ->
        [one] { $result }. Ein Feld deiner Flotte blieb heil.
       *[other] { $result }. { $count } Felder deiner Flotte blieben heil.
    }
they-won-with-squares-left =
    { $count ->
        [one] { $result }. Ein Feld der Flotte blieb heil.
       *[other] { $result }. { $count } Felder der Flotte blieben heil.
    }
lost-by-squares =
    { $count ->
        [one] { $result }. Dir fehlte nur ein Treffer.
       *[other] { $result }. Dir fehlten { $count } Treffer.
    }
first-win-against-computer = Erster Sieg gegen den { FORM($level, "accusative") }
first-win-against-friend = Dein erster Sieg gegen { $friend }
new-best =
    Rekord! Bisher { $before ->
        [one] { $before } Schuss
       *[other] { $before } Schüsse
    }
wins-in-a-row =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    } in Folge
closest-yet = So knapp war es noch nie
promoted = Befördert: { $rank }
remark-by = { $side }: { $words }
you-begin-next = Im nächsten Spiel beginnst du.
they-begin-next = Im nächsten Spiel beginnt { $side }.
nothing-to-tell = In diesem Gefecht fiel kein Schuss.
your-chance = Deine Siegchance
players-chance = Siegchance: { $side }
chances-about = Gemessen daran, wie gut beide hier schossen.
mistake-key = • Fehler
graph-turn = Zug
chances-need-both-fleets = Erscheint, sobald die andere Flotte aufgedeckt ist.
hits-of-shots = { $hits } von { $shots }
hits-about = Treffer
accuracy-about = Präzision: Nähe der Schüsse zur besten Wahl
luck-about = Glück: Treffer über das Erwartbare hinaus
mistakes-about = Fehler: Ein anderes Feld war viel besser
no-mistakes = Kein einziger Fehler.
shots-could-be-better =
    { $count ->
        [one] Bei einem Schuss ging es besser.
       *[other] Bei { $count } Schüssen ging es besser.
    }
players-shots-could-be-better =
    { $count ->
        [one] { $side }: Bei einem Schuss ging es besser.
       *[other] { $side }: Bei { $count } Schüssen ging es besser.
    }
try-them-again =
    { $count ->
        [one] Den Fehler üben
       *[other] Fehler üben
    }
# "Kopieren" is too wide for a phone.
copy = Teilen
copy-result = Ergebnis teilen
copied-title = Dead Reckoning · { $about }
copied-result = { $headline }: { $margin }
copied-figures = { $side }: Treffer { $hits }, Präzision { $accuracy }, Glück { $luck }, Fehler { $mistakes }
copied-graph = Siegchance { $bars }

## Battle: rank

rank = Rang
deckhand = Matrose
midshipman = Bootsmann
ensign = Fähnrich
commander = Kommandant
captain = Kapitän
provisional-rank = { $rank } (vorläufig)
no-rank = Ohne Rang
working-on-rank = Berechne deinen Rang…
rank-about = Dein Rang hängt davon ab, wohin du zielst. Pech und Niederlagen schaden ihm nicht.
how-to-earn-rank = Beende dafür ein Gefecht ohne Hilfe. Siegen musst du nicht.
rank-briefly =
    { $count ->
        [one] Präzision { $accuracy } % in einem Gefecht.
       *[other] Präzision { $accuracy } % in den letzten { $count } Gefechten.
    } Glück zählt nicht.
rank-with-next = { $so_far } { $rank } ab { $accuracy } %.
rank-to-settle =
    { $count ->
        [one] { $so_far } Noch { $count } Gefecht lang vorläufig.
       *[other] { $so_far } Noch { $count } Gefechte lang vorläufig.
    }
too-short-to-rank = Abgebrochene Gefechte zählen ab deinem zehnten Schuss.
rank-unmoved = { $uncounted } Dein Rang bleibt gleich.
ladder = Ränge nach Präzision
from-accuracy = ab { $number } %
own-rung = { $rank } · du
ladder-about = Die drei Gegner stehen bei ihrer Präzision, die unter allen Regeln gleich ist.
battles-fought =
    { $count ->
        [one] Gefecht
       *[other] Gefechte
    }
best-accuracy = Beste Präzision zuletzt
days-in-a-row =
    { $count ->
        [one] Spieltag in Folge (max. { $longest })
       *[other] Spieltage in Folge (max. { $longest })
    }
winning-streak =
    { $count ->
        [one] Sieg in Folge (max. { $longest })
       *[other] Siege in Folge (max. { $longest })
    }
closest-battle = Knappste Niederlage
accuracy-over-time = Präzisionsverlauf
rank-graph-key = Punkte sind Gefechte, die Linie ist dein Rang. Gestrichelt: die drei Gegner.
graph-of-battles = Gefechte, vom ersten bis zum letzten
costliest-idea = Was dich am meisten kostet
costliest-idea-working = Deine letzten Gefechte werden durchgesehen…
costliest-idea-none = In deinen letzten Gefechten hat dich kein typischer Fehler einen Treffer gekostet.
trend-too-few =
    { $count ->
        [one] Noch zu wenige Gefechte, um einen Fortschritt zu erkennen. Spiel noch { $count } Gefecht.
       *[other] Noch zu wenige Gefechte, um einen Fortschritt zu erkennen. Spiel noch { $count } Gefechte.
    }
trend-better = Es wird besser: In den letzten Gefechten kostet es dich weniger als in den früheren.
trend-worse = Es wird schlechter: In den letzten Gefechten kostet es dich mehr als in den früheren.
trend-unclear = Noch keine klare Änderung: Ein Unterschied zwischen früheren und letzten Gefechten kann Zufall sein.
trend-graph-key = Ein Balken ist ein Gefecht: die dadurch verlorene Trefferchance je Schuss, in Prozent.
trend-graph-averages = { $key } Linien zeigen den Schnitt: früher { $earlier_rate }, zuletzt { $recent_rate }.

## Battle: the computer's remarks

remark-greeting =
    { $voice ->
       *[cadet] Mein erstes Kommando! Sei gnädig.
        [cadet-2] Ich kenne das ganze Handbuch. Fast.
        [lieutenant] Klar zum Gefecht. Wollen wir?
        [lieutenant-2] Streng nach Vorschrift. Gute Jagd.
        [admiral] Ich habe viele Flotten gesehen. Zeig mir deine.
        [admiral-2] Lass dir Zeit. Die See hat Geduld, ich auch.
    }
remark-first-hit =
    { $voice ->
       *[cadet] Treffer auf { $square }! Das war Absicht.
        [cadet-2] Hast du das gesehen? { $square }! Ein Treffer!
        [lieutenant] Kontakt auf { $square }. Wir gehen ran.
        [lieutenant-2] { $square }, Treffer. Jetzt den Kurs ermitteln.
        [admiral] { $square }. Dort also fangen wir an.
        [admiral-2] Rauch über { $square }. Dachte ich es mir doch.
    }
remark-sank =
    { $voice ->
       *[cadet] { $ship } versenkt! Das muss ich Mama schreiben.
        [cadet-2] Dein { $ship }! Tut mir leid. Nee, doch nicht.
        [lieutenant] { $ship } von der Liste gestrichen.
        [lieutenant-2] Dein { $ship } sinkt. Suche läuft weiter.
        [admiral] Dein { $ship } hat tapfer gekämpft.
        [admiral-2] Ein { $ship } weniger, und die See wird kleiner.
    }
remark-lost =
    { $voice ->
       *[cadet] Mein { $ship }! Und frisch gestrichen!
        [cadet-2] Nicht mein { $ship }! Geht das vom Sold ab?
        [lieutenant] { $ship } verloren. Steht im Logbuch.
        [lieutenant-2] Guter Schuss. Mein { $ship } wird mir fehlen.
        [admiral] Mein { $ship }. Saubere Arbeit.
        [admiral-2] Ich habe schon ohne { $ship } gesiegt.
    }
remark-lost-with-wound =
    { $voice ->
       *[cadet] Autsch! Aber auf { $square } hab ich eins von dir.
        [cadet-2] Macht nichts. Deins brennt auf { $square }!
        [lieutenant] Meins versenkt, deins auf { $square } getroffen.
        [lieutenant-2] Wir sind quitt, sobald ich auf { $square } fertig bin.
        [admiral] Gut getroffen. Nun sieh nach deinem auf { $square }.
        [admiral-2] Genieß es. Ich habe auf { $square } zu tun.
    }
remark-keeps-missing =
    { $voice ->
       *[cadet] Hast du überhaupt Schiffe aufgestellt?
        [cadet-2] Immerhin habe ich viele Fische erschreckt.
        [lieutenant] Noch nichts. Wir bleiben beim Raster.
        [lieutenant-2] Wieder Wasser. Die Suche geht weiter.
        [admiral] Jede Fontäne verrät mir, wo du nicht bist.
        [admiral-2] Du versteckst dich gut. Doch es wird eng.
    }
remark-you-keep-missing =
    { $voice ->
       *[cadet] Wieder Wasser! Verstecken kann ich wohl.
        [cadet-2] Puh. Und noch mal puh.
        [lieutenant] Lange Flaute. Das kennen wir alle.
        [lieutenant-2] Was hat dir das Wasser bloß getan?
        [admiral] Überleg, wo noch ein Schiff hinpasst.
        [admiral-2] Die See ist weit, nicht wahr?
    }
remark-own-last-ship =
    { $voice ->
       *[cadet] Nur noch eins. Zu spät fürs Seepferdchen?
        [cadet-2] Nur noch eins? Ich zähl lieber nach.
        [lieutenant] Noch ein Schiff. Wir kämpfen weiter.
        [lieutenant-2] Letztes Schiff. Alle Mann auf Posten.
        [admiral] Mehr als ein Schiff habe ich nie gebraucht.
        [admiral-2] Mein letztes Schiff. Nun gilt es.
    }
remark-your-last-ship =
    { $voice ->
       *[cadet] Nur noch eins? Ich könnte echt gewinnen!
        [cadet-2] Noch eins! Ruhig bleiben, ganz ruhig.
        [lieutenant] Noch ein Schiff. Das Netz zieht sich zu.
        [lieutenant-2] Dein letztes Schiff. Der Rest ist Routine.
        [admiral] Eines bleibt, und es kann nicht überall sein.
        [admiral-2] Dein letztes Schiff. Streich ruhig die Flagge.
    }
remark-won =
    { $voice ->
       *[cadet] Gewonnen? Gewonnen!
        [cadet-2] Anfängerglück. Aber das zählt!
        [lieutenant] Gefecht beendet. Gut gekämpft.
        [lieutenant-2] Methode siegt. Revanche?
        [admiral] Ein würdiger Kampf. Lerne daraus und komm wieder.
        [admiral-2] Heute gehört die See mir. Nur heute.
    }
remark-beaten =
    { $voice ->
       *[cadet] Versenkt! Zeigst du mir, wie das geht?
        [cadet-2] Ich lese wohl noch mal das Handbuch.
        [lieutenant] Flotte verloren. Meinen Respekt.
        [lieutenant-2] Fair geschlagen. Erbitte Revanche.
        [admiral] Mein Säbel ist dein. Das gelang nur wenigen.
        [admiral-2] Bezwungen. Das werde ich mir merken.
    }

## Battle: with a friend on another machine

with-a-friend = Mit Freunden übers Netz
battle-a-friend = Gegen Freunde
friend = Freund
friends-name = { $name }
your-name = Dein Name
ask-name = Wie heißt du?
name-note = { $friend } wird ihn sehen. Ein Name ist nicht nötig.
the-rules = Regeln
name-and-rules = Name, Regeln
invite = Einladen
invite-note = { $rules }. { $first }
toss-decides = Das Los entscheidet, wer zuerst feuert.
you-begin = Du feuerst zuerst.
friend-begins = Dein Gegenüber feuert zuerst.
host = Hosten
change-rules = Regeln ändern
server = Server
server-hint = Keiner
server-note = Im selben Netzwerk braucht ihr keinen. Gib sonst die Adresse eines Servers an, den ihr beide erreicht.
sealed-fleets = Flottensiegel
sealed-fleets-note = Jede Flotte wird vor dem ersten Schuss versiegelt und jede Antwort daran geprüft. Niemand kann Schiffe versetzen oder Treffer leugnen. Tipps und Chancen sind aus.
join = Beitreten
link-hint = Einladung einfügen
paste-and-join = Einfügen und los
on-this-network = In diesem Netz
look-nearby = Spiele suchen
stop-looking = Suche beenden
none-nearby = Noch keine. Ein Spiel erscheint, sobald sein Host „Im Netz sichtbar“ einschaltet.
join-friend = Zu { $friend }
later-rules = Regeln neuerer Version
waiting-for-friend = Warte auf Mitspieler
only-this-machine = Dieser Link gilt nur auf diesem Gerät. Für andere Geräte hoste neu in einem gemeinsamen Netzwerk.
send-the-link-to-paste = Schick diesen Link, zum Einfügen ins Spiel deines Gegenübers.
no-site = Im Browser öffnet er das Spiel nicht: Dazu muss der Ordner web aus einem Release oder von scripts/web neben dem Programm liegen.
server-note-in-browser = Ohne Angabe trefft ihr euch auf dem Server dieser Seite.
browser-cannot-host = Eine Webseite kann nicht selbst hosten. Gib einen Server an oder hoste im Spiel auf einem Computer.
handed-over = Diese Seite darf keinen http-Host erreichen, daher wird die Seite des Hosts geöffnet.
send-the-link = Verschick den Link oder lass ihn scannen.
copy-link = Link teilen
copied = Kopiert
not-copied = Nicht kopiert
place-my-fleet = Aufstellen
place-meanwhile = Stell ruhig schon deine Flotte auf.
begins-when-they-come = Deine Flotte ist bereit. Jetzt fehlt nur die andere.
send-link-again = Hast du eine neue Adresse, holt dieser Link dein Gegenüber zurück. Im Browser gehört er im bisherigen Tab unter „Neuer Link“.
address-changed = Du hast eine neue Adresse. Unter „Einladung“ steht ein neuer Link.
address-is-on = Diese Adresse gehört zu { $network }. Ist sie nicht erreichbar, nimm eine andere.
another-address = Andere Adresse
be-found = Im Netz sichtbar
be-found-note = Alle in diesem Netz sehen dann deinen Namen und die Regeln und können ohne Link anklopfen.
back-to-the-game = Zurück zum Spiel
invitation = Einladung
new-link = Neuer Link
cancel = Abbruch
joining = Beitritt…
calling = Rufe { $address }
waiting-for-host = Warten …
still-trying = Neuer Versuch …
code = Dein Code: { $code }
knocked = Der Host wurde um Einlass gebeten und sollte denselben Code sehen.
asks-to-join = { $friend } will beitreten
compare-codes = Nur einlassen, wenn drüben derselbe Code zu sehen ist.
let-in = Einlassen
decline = Ablehnen
cannot-host = Host-Fehler
cannot-join = Kein Beitritt
carry-game-over = Hast du unter der alten Adresse des Hosts gespielt? Kopiere diesen Link, pausiere das Spiel im alten Tab und füge ihn unter „Neuer Link“ ein.
friend-is-here = { $friend } ist da
friend-is-away = { $friend } ist weg
reconnecting = Verbinde neu
stopped = Gestoppt
fleet-sealed = Versiegelt
their-turn = Gegnerzug
friend-is-aiming = { $friend } zielt.
friend-is-placing = { $friend } stellt noch auf.
goes-on-when-back = Es geht weiter, wenn dein Gegenüber zurück ist. Du kannst später fortsetzen.
goes-on-when-reached = Dein Gegenüber ist weg oder das Netz gestört. Steht die Verbindung, geht es von selbst weiter.
keep-tab-open = Lass den Tab offen: Hier geht es weiter. Ein neuer Link kommt ins Pausenmenü.
not-saved = Ungespeichert
sent-once-saved = Gesendet wird erst nach dem Speichern. Schaffe oder erlaube Speicherplatz, dann geht es weiter.
goes-on-or-send-link = Es geht weiter, wenn dein Gegenüber zurück ist. Neue Adresse? Unter „Pause“ steht ein neuer Link.
first-shot =
    { FORM($side, "person") ->
        [second] { $side } beginnst
       *[third] { $side } beginnt
    }
friend-pause-note = Drüben läuft das Spiel weiter. Wenn du gehst, bringt „Weiter“ dich zurück.
friends-page-note = Diese Seite kommt vom Computer deines Gegenübers. Schließt das Spiel dort oder zieht es um, lädt sie nicht mehr. Lass den Tab offen.
resign = Aufgeben
ask-resign = Aufgeben?
resign-note = { $friend } gewinnt dann.
call-off-note = Das Spiel hat nicht begonnen. Es wird abgesagt und zählt nicht.
give-up = Verlassen
ask-give-up = Spiel verlassen?
give-up-note = Dein Gegenüber ist weg und erfährt es nicht. Das Spiel zählt nicht und bleibt nur in der Chronik.
play-on = Weiter
you-resign = Du gibst auf
they-resign = { $side } gibt auf
chat = Chat
chat-hint = Sag etwas
chat-line = „{ $line }“
chat-line-unsent = „{ $line }“ (noch nicht gesendet)
chat-is-kept = Deine Worte werden gesendet, sobald dein Gegenüber zurück ist.
chat-too-fast = Das ist zu schnell. Warte kurz und sende es erneut.
chat-too-much-waiting = Es wartet schon zu viel auf dein Gegenüber.
send = Senden
friend-says = { $friend } sagt: { $line }
friend-chats-too-fast = { $friend } schreibt zu schnell, daher fehlen einige Zeilen.
chat-hello = Ahoi!
chat-good-shot = Gut gezielt!
chat-one-moment = Moment
chat-good-game = Gutes Spiel
chat-no-rematch = Keine Revanche, danke
checking-fleet = Prüfe das Flottensiegel von { $friend }.
fleet-not-shown = Die Flotte wird geprüft, wenn { $friend } zurück ist.
fleets-verified = Flotten geprüft
every-answer-true = Jede Antwort stimmte.
verified-and-true = Flotten geprüft: Jede Antwort stimmte.
friends-page = Die Seite kommt von deinem Gegenüber und lädt nicht mehr, wenn es geht.
seal-broken = { $friend } hat geschummelt und verliert.
unverified = Ungeprüft
counts-for-nobody-yet = Das Spiel zählt erst, wenn die andere Flotte geprüft ist.
called-off = Abgesagt
counts-for-nobody = Dieses Spiel zählt nicht.
may-offer-rematch = Revanche mit denselben Regeln.
rematch = Revanche
accept-rematch = Ja, Revanche
rematch-offered = Revanche erbeten
rematch-declined = Revanche abgelehnt
friend-declines-rematch = { $friend } lehnt die Revanche ab
may-still-accept = Dein Gegenüber ist noch da und kann es sich anders überlegen.
friend-offers-rematch = { $friend } bietet Revanche an
rematch-waits = Sie beginnt, wenn { $friend } annimmt.
series = Serie: { $first } { $firsts }, { $second } { $seconds }
they-cheated =
    { FORM($side, "person") ->
        [second] { $side } hast
       *[third] { $side } hat
    } geschummelt: { $cheat }
cheat-denied-hit = Treffer auf { $square } geleugnet
cheat-false-answer = auf { $square } anders geantwortet als versiegelt
cheat-hid-sinking = Verlust verheimlicht
cheat-moved-ship = Schiff nach dem Versiegeln versetzt
cheat-illegal-fleet = unzulässige Flotte versiegelt
cheat-short-fleet = zu kleine Flotte versiegelt
cheat-impossible-answers = Antworten passen zu keiner gültigen Flotte
cheat-fired-twice = zweimal auf { $square } gefeuert
cheat-illegal-volley = regelwidrige Salve gefeuert
cheat-out-of-turn = unerlaubt gefeuert
cheat-changed-toss = Wahl beim Losen geändert
cheat-rewrote = schon gesendete Nachricht geändert
cheat-forged = Nachricht in deinem Namen gefälscht
cheat-out-of-order = Nachricht außer der Reihe gesendet
status-resigned =
    { FORM($side, "person") ->
        [second] { $side } gabst auf
       *[third] { $side } gab auf
    }
status-cheated =
    { FORM($side, "person") ->
        [second] { $side } hast geschummelt
       *[third] { $side } hat geschummelt
    }
status-not-begun = nicht begonnen
refused-while-away = Dein Gegenüber ist weg. Versuch es später wieder
needs-invitation = Ein Spiel mit Freunden beginnt mit einer Einladung: Hoste oder tritt bei
trouble-unreachable = { $address } antwortet nicht ({ $cause }). Läuft das Spiel oder der Server dort noch? Bist du im selben Netz, und lässt die Firewall dich durch?
trouble-no-answer = { $address } lässt auf sich warten. Läuft das Spiel oder der Server dort noch? Bist du im selben Netz, und lässt die Firewall dich durch?
trouble-not-a-server = Unter { $address } antwortet nicht dieses Spiel. Prüfe die Adresse und ob ein Proxy WebSockets durchlässt.
trouble-server-full = Der Server ist voll. Versuch es in ein paar Minuten wieder.
trouble-too-many = Der Server hat zu viele Verbindungen aus deinem Netz. Schließe dort ein anderes Spiel oder versuch es später.
trouble-server-newer = Der Server ist neuer als dein Spiel. Aktualisiere es.
trouble-server-older = Der Server ist älter als dein Spiel und braucht ein Update.
trouble-nobody-there = Das Spiel deines Gegenübers ist gerade nicht offen. Sobald es offen ist, trittst du bei. Ist es schon offen, lass dir den Link neu schicken.
trouble-full = Dieses Spiel hat schon zwei Spieler. Gehörst du dazu, spiel dort weiter, wo du beigetreten bist. Sonst bitte um ein neues.
trouble-declined = Der Host hat abgelehnt. Bitte ihn um den Link.
trouble-friend-newer = Drüben läuft eine neuere Version. Aktualisiere deine.
trouble-friend-older = Drüben läuft eine ältere Version. Sie braucht ein Update.
trouble-opened-elsewhere = Dieses Spiel wurde woanders geöffnet. Spiel dort weiter oder öffne es hier neu.
trouble-diverged = Jemand von euch hat eine Kopie mit anderem Spielverlauf geöffnet. Öffnet die zuletzt gespielte.
not-a-link = Darin steht keine Einladung. Kopiere den ganzen Link.
link-cut-short = Die Einladung ist zu kurz oder vertippt. Kopiere sie ganz, samt den 22 Zeichen nach dem #.
not-an-address = { $text } ist keine Serveradresse. Ein Beispiel: https://example.org/
port-in-use = Port { $port } ist belegt. Schließe das Programm, das ihn nutzt, oder leere listen in settings.toml für einen freien Port.
cannot-listen = { $socket } lässt sich nicht öffnen: { $cause }. Korrigiere oder leere listen in settings.toml.
game-in-play = Dieses Spiel läuft in einem anderen Fenster oder Terminal. Spiel dort weiter oder schließe es erst.
own-invitation = Das ist deine eigene Einladung. Folgst du ihr, nimmst du deinem Gegenüber den Platz weg. Schick sie weiter.
game-tampered = Das Protokoll dieses Spiels wurde verändert, es kann nicht weitergehen. Hoste ein neues.
no-network = Netzwerk nicht nutzbar: { $cause }
no-discovery = Die Suche nach Spielen geht nicht ({ $cause }). Lass dir den Link schicken.
not-announced = Dieses Spiel lässt sich nicht im Netz anzeigen. Dein Gegenüber braucht den Link.

## Battle: the review

battle-review = Analyse
review-about = { $result } · { $rules }
review-working = Prüfe Schuss { $done } von { $total }
admiral-working = Der Admiral versucht sich an derselben Flotte
accuracy = Präzision
luck = Trefferglück
admirals-shots = Schüsse, die der Admiral bräuchte
hiding-note = Der Admiral versteckt seine Schiffe, wo die Chancen klein sind. Pech gegen ihn ist also auch sein Können.
odds-before = Chance vor Schuss { $number }, in %
estimated-odds-before = Schätzung vor Schuss { $number }, in %
rough-odds-before = Grobe Chance vor Schuss { $number }, in %
rough-note =
    { $count ->
        [one] Bei einem Schuss sind die Werte grob, also auch Präzision und Glück.
       *[other] Bei { $count } Schüssen sind die Werte grob, also auch Präzision und Glück.
    }
your-shots-against-best = Trefferchance je Schuss
their-shots-against-best = { $side }: Trefferchance je Schuss
graph-key = Dahinter die beste Chance. × ist ein Treffer, ein Punkt ein Fehler.
graph-shot = Schuss
previous = Voriger
next = Weiter
next-mistake = Zum nächsten
your-shots = Deine Schüsse
their-shots = Schüsse: { $side }
reviewed-hit = Schuss { $number }: { $square } Treffer · { $verdict }
reviewed-miss = Schuss { $number }: { $square } Wasser · { $verdict }
verdict-best = beste Wahl
verdict-fair = gute Wahl
verdict-unsure = schwer zu sagen
fault-long-shot = gewagt
shot-was-best = Mit { $chance } % die beste Chance.
shot-was-fair = Er hatte { $chance } %, { $square } hatte { $best } %. Tipps planen voraus und nehmen nicht immer die höchste Chance.
shot-was-unsure = Er hatte grob { $chance } %. Für sichere Werte liegen die Schiffe hier zu dicht.
shot-flaw-no-room = Das kürzeste verbliebene Schiff ist { $shortest } lang, die Lücke bei { $square } aber nur { $across } breit und { $down } hoch.
shot-flaw-touching = Schiffe dürfen sich nicht berühren, und jedes Schiff über { $square } würde ein getroffenes berühren ({ $listed }).
shot-flaw-new-search = Ein getroffenes Schiff geht vor einer neuen Suche, und { $square } liegt neben keinem Treffer.
shot-flaw-off-the-line = Treffer in einer Linie sind meist ein Schiff, und { $square } liegt abseits der Linie von { $listed }.
shot-flaw-spacing = Das kürzeste verbliebene Schiff ist { $shortest } lang, also genügt Abstand { $shortest }, aber { $square } hat zum Fehlschuss auf { $earlier } nur Abstand { $gap }.
shot-flaw-edge = Der Rand des Spielfelds lässt bei { $square } wenig Platz.
shot-flaw-earlier-shots = Frühere Schüsse lassen bei { $square } wenig Platz.
shot-flaw-overlap = Mit { $listed } prüft die Salve ohnehin schon { $ways }, ein Schiff über { $square } zu legen.
shot-adds-ways = { $square } prüft zusätzlich { $ways }.
shot-merit-across = Eines quer zur Linie macht { $better } wahrscheinlicher als { $square }.
shot-share-of-fleets = In { $chance } % der möglichen Flotten liegt ein Schiff auf { $square }.
review-key = Ecken zeigen den Schuss, die Raute das beste Feld.
review-key-salvo = Der beste Schuss einer Salve wird am besten Feld gemessen, der zweite am zweiten usw.: hier an der Raute.
review-key-mistake = Die Rümpfe zeigen einige Schiffe, die noch passen, und eine Zahl zählt sie.
review-exact = { $key } Chancen gelten für Zufallsflotten.
review-rough = { $key } Chancen grob geschätzt, für Zufallsflotten.
review-estimated = { $key } Chancen geschätzt, für Zufallsflotten.

## Battle: trying mistakes again

try-again = Fehler üben
mistake-number = Fehler { $number } von { $count }
before-shot = Vor Schuss { $number }
find-a-better-square = Such ein besseres Feld
costliest-mistakes = Das sind die teuersten Fehler, einer je Idee.
shot-that-was-fired =
    Der Schuss ging auf { $square }, mit { $chance } % Chance. Überleg, wo die übrigen Schiffe liegen können.{ $kept ->
        [0] { "" }
       *[other] { " " }Der Rest der Salve bleibt gleich.
    }
retry-guidance =
    { $device ->
       *[keys] Wähle ein Feld per Klick, Pfeiltasten oder Eingabe.
        [touch] Tippen zielt, erneutes Tippen wählt.
        [pad] Ziele mit dem Stick und feuere.
    }
show-me = Lösung
merit-best = Bestens!
merit-fair = Gut
merit-poor = Schwach
retry-was-best = { $square } hat { $chance } %, kein Feld hat mehr.
retry-was-fair = { $square } hat { $chance } %. Noch besser ist { $better } mit { $best } %.
retry-look-further = Es gibt ein Feld mit { $best } %.
mended-at-once = Auf Anhieb verbessert: { $mended } von { $count }

## Hunt

new-hunt = Neue Jagd
pick-a-hunt =
    { $device ->
       *[keys] Wähle eine Jagd. Enter startet { $hunt }.
        [touch] Wähle eine Jagd.
        [pad] Wähle eine Jagd.
    }
hunt-classic = Klassik
hunt-sonar = Sonar
hunt-logic = Logik
graded-logic = Logik · { $difficulty }
classic-card = Fünf Schiffe auf hundert Feldern. Hier hilft nur Glück.
sonar-card = Jeder Fehlschuss setzt eine Boje, die den Abstand zum nächsten Schiff zeigt. Finde alle fünf und schlag den Computer.
logic-card = Die Bojen liegen schon aus. Fünf Schüsse reichen für alle fünf Schiffe, ganz ohne Raten.
how-hard-logic = Stufe bei Logik
classic-about = Klassik · fünf Schiffe, je ein Feld
sonar-about = Sonar · Bojen zeigen die Schritte zum nächsten Schiff
logic-about = { $name } · ganz ohne Raten
what-a-buoy-says = Eine Boje zählt die Schritte zum nächsten Schiff.
shots =
    { $count ->
        [one] Schuss
       *[other] Schüsse
    }
ships-left =
    { $count ->
        [one] Schiff übrig
       *[other] Schiffe übrig
    }
logic-misses =
    { $count ->
        [one] Fehlschuss
       *[other] Fehlschüsse
    }
orders = Befehl
hunt-orders = Versenke alle fünf mit möglichst wenig Schüssen.
classic-orders = Jedes Schiff füllt ein Feld und kann überall liegen.
sonar-orders = Ein Fehlschuss setzt eine Boje. Zeig darauf für ihren Ring: Auf ihm liegt ein Schiff, innen keins. Der Stift fixiert Ringe, so siehst du, wo sie sich kreuzen.
logic-orders = Eine Boje zählt die Schritte zum nächsten Schiff. Sinkt es, kann die Zahl steigen. Zeig auf die Boje für ihren Ring: Auf ihm liegt ein Schiff, innen keins. Ein Feld ist immer sicher. Ohne Fehlschuss gibt es drei Sterne.
logic-first-guidance = Eine Boje zählt die Schritte zum nächsten Schiff. Raten musst du nie.
logic-after-miss = Ein anderes Feld ist sicher. Der Tipp zeigt, warum.
logic-how-to-pin =
    { $device ->
       *[keys] Klick auf eine Boje fixiert ihren Ring: Seine Felder tragen dann ihren Buchstaben.
        [touch] Zweimal auf eine Boje tippen fixiert ihren Ring: Seine Felder tragen dann ihren Buchstaben.
        [pad] Wähl eine Boje, um ihren Ring zu fixieren: Seine Felder tragen dann ihren Buchstaben.
    }
logic-shading = Schraffierte Felder sind für ein Schiff zu nah an einer Boje.
rule-out = Streichen
show-ships = Aufdecken
your-shot = Dein Schuss
hunt-guidance =
    { $device ->
       *[keys] Ziele per Klick oder Pfeiltasten, oder gib Spalte und Zeile ein.
        [touch] Tippen zielt, erneutes Tippen feuert.
        [pad] Ziele mit dem Stick und feuere.
    }
miss-nearest = WASSER, Abstand { $distance }
miss-nearest-now = WASSER, Abstand { $distance }, nun { $now }
starting-buoy = Boje, Abstand { $distance }
starting-buoy-now = Boje, Abstand { $distance }, nun { $now }
buoys-changed =
    { $count ->
        [one] Eine Boje wies auf dieses Schiff. Jetzt zeigt sie das nächste an.
       *[other] { $count } Bojen wiesen auf dieses Schiff. Jetzt zeigen sie das nächste an.
    }
how-to-pin =
    { $device ->
       *[keys] Rechtsklick fixiert den Ring einer Boje oder setzt eine Notiz.
        [touch] Boje halten: Ring fixieren. Wasser halten: Notiz setzen.
        [pad] Der Stift fixiert Ringe oder setzt Notizen.
    }
pin-ring = Ring fixieren
unpin-ring = Ring lösen
pencil-square = Notiz { $square }
new-board = Neue Jagd
# Sentences call the solver "der Computer". These buttons show its solution.
solver = Lösung
solvers-shots = Lösungsweg
solvers-shot = Lösung: Schuss { $number } von { $count }
how-the-solver-thinks = Der Computer sieht die Schiffe nicht. Er zielt allein nach den Bojen.
sonar-sentences = { $first } { $second }
sonar-look-at-rings =
    { $count ->
        [1] Sieh dir Ring { $rings } an: die Felder, die genau so weit von Boje { $rings } entfernt sind, wie sie zeigt. Darauf liegt ein Schiff.
       *[other] Sieh dir die Ringe { $rings } an: die Felder, die genau so weit von ihrer Boje entfernt sind, wie sie zeigt. Auf jedem Ring liegt ein Schiff.
    }
sonar-look-at-open-water = Sieh dir das offene Wasser an, das kein Ring erreicht.
sonar-too-near =
    { $count ->
        [1] Im Innern von Ring { $rings } liegt kein Schiff, diese Felder entfallen.
       *[other] Im Innern der Ringe { $rings } liegt kein Schiff, diese Felder entfallen.
    }
sonar-too-near-everywhere = Im Innern eines Rings liegt nie ein Schiff.
sonar-inside-ring = Boje { $ring } zeigt { $distance }, und { $square } ist näher an ihr, also liegt dort kein Schiff.
sonar-echo = Boje { $ring } behielt ihre Zahl, als das Schiff auf { $square } sank, also liegt noch eines auf ihrem Ring.
sonar-last-square = Boje { $ring } zeigt { $distance }, also liegt ein Schiff auf ihrem Ring, und davon bleibt nur ein Feld.
sonar-counting =
    { $count ->
        [one] Das letzte Schiff liegt auf Ring { $rings }, alle anderen Felder entfallen.
       *[other] { $count } Schiffe bleiben. Die Ringe { $rings } teilen kein mögliches Feld und brauchen je eines, alle anderen Felder entfallen.
    }
sonar-last-ship-crossing = Nur ein Schiff bleibt, also liegt es dort, wo sich die Ringe { $rings } kreuzen.
sonar-crossing =
    { $count ->
        [1] { $ships } Schiffe bleiben. Ring { $apart } braucht ein eigenes, da er kein mögliches Feld mit { $rings } teilt. Diese teilen sich also das andere.
       *[other] { $ships } Schiffe bleiben. Die Ringe { $apart } brauchen je eines, da sie kein mögliches Feld miteinander oder mit { $rings } teilen. Also teilen sich { $rings } das letzte.
    }
sonar-one-shared-square = Sie kreuzen sich auf nur einem möglichen Feld.
sonar-nowhere-else = Damit sind alle Schiffe vergeben, alle anderen Felder entfallen.
sonar-ship-at = Auf { $square } muss ein Schiff liegen.
sonar-no-ship-at = Also liegt auf { $square } kein Schiff.
sonar-every-layout = Wie man auch jedem Ring ein Schiff gibt, ein Feld ist immer dabei.
sonar-no-layout = Mit einem Schiff auf { $square } blieben zu wenige für alle Ringe.
sonar-nothing-certain = Kein Feld ist sicher.
sonar-likeliest-on-rings =
    { $count ->
        [1] Auf jedem Ring liegt ein Schiff, und die beste Chance bietet Ring { $rings }.
       *[other] Die beste Chance ist dort, wo sich die Ringe { $rings } kreuzen: Ein Schiff dort erklärt sie alle.
    }
sonar-likeliest-off-rings = Die beste Chance ist im offenen Wasser, wo ein Fehlschuss einen neuen Ring bringt.
sonar-likeliest = Kein Feld ist besser als { $square } mit { $chance } %.
sonar-less-likely = Die Chance auf { $square } ist { $chance } %, und ein anderes Feld ist besser.
sonar-guess = { $square } ist mit { $chance } % geraten, und ein anderes Feld ist sicher.
sonar-was-ruled-out = Auf { $square } konnte kein Schiff liegen.
sonar-was-certain = Auf { $square } war ein Schiff sicher.
sonar-unavailable = Auf { $square } kannst du nicht feuern.
sonar-find-certain = Dein Schuss auf { $square } ging daneben, dabei war ein anderes Feld sicher. Findest du es?
sonar-find-possible = Du hast auf { $square } gefeuert, wo kein Schiff liegen konnte. Finde ein Feld mit möglichst guter Chance.
sonar-ships-afloat = Schiffe übrig: { $count }
sonar-best-try = Kein Schuss ist besser als { $square }.
sonar-learn = Warum?
sonar-ideas-to-learn = Übersehene Denkschritte: { $ideas }.
invalid-column = Ungültige Spalte
invalid-row = Ungültige Zeile
hunt-hit = TREFFER
last-ship = Das war das letzte Schiff.
hunt-over = SPIELENDE!
hunt-result =
    Alle fünf versenkt, mit { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }.
sonar-result =
    Geschafft mit { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }. Der Computer braucht hier { $solver }.
logic-result = { $misses ->
        [0] Fünf Schüsse, fünf Schiffe, kein Fehlschuss.
        [one] Ein Fehlschuss. Drei Sterne gibt es nur ohne.
       *[other] { $misses } Fehlschüsse. Drei Sterne gibt es nur ohne.
    }

## Sail

set-sail = Leinen los
home-chart = Heimatkarte
random-voyage = Zufallstörn
own-chart = { $title }
graded-voyage = Zufallstörn · { $difficulty }
how-hard = Stufe der Zufallstörns
easy = Leicht
medium = Mittel
hard = Schwer
voyages = Törns
my-charts = Meine Karten
new-chart = Neue Karte
open-a-file = Datei öffnen…
edit = Ändern
untitled = Ohne Titel
free-sailing = Freies Segeln
unwinnable-draft = Entwurf: unlösbar
empty-shelf = Hier liegen deine gezeichneten und geöffneten Karten samt Rekord.
drop-a-chart = Du kannst auch die Textdatei einer Karte in dieses Fenster ziehen.
voyages-caption = Fracht holen, Hafen anlaufen, Par schaffen
voyage-card = { $number }. { $title }
voyage-about = Törn { $number } · { $title }
voyage-par = Par { $par }
voyage-best = Rekord { $best }, Par { $par }
voyage-under-way = Unterwegs: weiter
voyage-finished = Gelöst, kein Rekord
voyage-title =
    { $number ->
        [1] Morgenrot
        [2] Volle Ladung
        [3] Mit der Flut
        [4] Falsche Freunde
        [5] Die Meerenge
        [6] Der große Umweg
        [7] Kein Zurück
        [8] Das Karussell
        [9] Kreuz und quer
        [10] Die Schären
        [11] Der Mahlstrom
       *[12] Koppelnavigation
    }
voyage-lesson =
    { $number ->
        [1] Steuere um die Insel zum Hafen.
        [2] In den Hafen darfst du nur mit der ganzen Fracht.
        [3] Eine Strömung trägt dich in einem Zug ans Ende.
        [4] Sieh erst nach, wo eine Strömung endet.
        [5] Eine Strömung ist eine Einbahnstraße.
        [6] Die nächste Kiste ist nicht immer die beste Wahl.
        [7] Manche Gewässer haben keinen Ausweg. Nimm sie zuletzt.
        [8] In Strömungen kannst du überall einfahren.
        [9] Eine Querströmung ist Mauer oder Fähre.
        [10] Plane die ganze Runde vor dem ersten Zug.
        [11] Alles strömt zur Mitte. Wähle, wann du nachgibst.
       *[12] Alles Gelernte auf einmal.
    }
voyage-goal = Hol alle Fracht und lauf den Hafen an.
voyage-goal-without-cargo = Lauf den Hafen an.
free-sailing-goal = Freie Fahrt. Meide Land und Kartenrand.
your-helm = Am Ruder
sail-guidance =
    { $device ->
       *[keys] { $goal } Steuere mit { $north } { $west } { $south } { $east } ({ $north } ist Nord), Pfeiltasten, Kompass oder Klick neben das Schiff.
        [touch] { $goal } Wische oder nutze den Kompass.
        [pad] { $goal } Steuere mit dem Stick.
    }
which-way = Wohin, Käpt'n?
north = Nord
south = Süd
east = Ost
west = West
moves =
    { $count ->
        [one] Zug
       *[other] Züge
    }
par = Par
cargo = Fracht
undos =
    { $count ->
        [one] Rücknahme
       *[other] Rücknahmen
    }
undo = Rückgängig
# "Wiederholen" is too wide for a phone.
redo = Vor
harbour-is-open = Alle Fracht ist an Bord, der Hafen ist offen.
harbour-is-closed = Der Hafen öffnet erst, wenn alle Fracht an Bord ist.
nothing-to-redo = Kein Zug zum Wiederholen
tap-again-to-sail = Dorthin geht es. Tippe erneut zum Segeln.
tap-again-to-wreck = Dort geht das Schiff verloren. Tippe erneut, um es zu wagen.
one-square-at-a-time = Das Schiff segelt Feld für Feld: Wähle eins daneben
ship-is-gone = Schiff verloren: Zurück oder Neustart
voyage-is-won = Törn geschafft
nothing-to-undo = Kein Zug zum Zurücknehmen
sail-hopeless = Von hier ist der Törn nicht mehr lösbar. Zurück oder Neustart.
sail-sentences = { $first } { $second }
sail-course =
    { $heading ->
       *[north] Kurs Nord
        [south] Kurs Süd
        [east] Kurs Ost
        [west] Kurs West
    }
sail-to-cargo = zur Fracht bei { $square }
sail-to-harbour = zum Hafen
sail-move-count =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
sail-square-count =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }
sail-find-way = Such den kürzesten Weg { $waypoint }.
sail-compare-cargo = Sieh dir die Fracht bei { $first } und die bei { $second } an: Welche kommt zuerst?
sail-follow-current = Sieh nach, wohin die Strömung bei { $square } führt.
sail-next-waypoint = Eine kürzeste Route führt als Nächstes { $waypoint } und braucht dafür { $move_count }.
sail-no-cargo-nearer = Keine andere Fracht liegt näher.
sail-ride = Der Weg { $waypoint } nutzt die Strömung bei { $entry }: Sie trägt dich in einem Zug { $square_count } weit bis { $end }.
sail-without-currents = Ohne Strömungen braucht der Weg { $waypoint } insgesamt { $move_count }.
sail-no-way-back = Die Fracht bei { $tempting } muss warten: Sie liegt hinter der Strömung bei { $entry }, und von dort führt kein Weg zurück zur Fracht bei { $first }.
sail-cargo-first-costs = Die Fracht bei { $square } ist { $move_count } entfernt, doch holst du sie zuerst, wird der ganze Törn { $extra_moves } länger.
sail-best-order = Eine beste Reihenfolge ist { $order }, dann der Hafen.
sail-then = { $first }, dann { $second }
sail-steer = Nimm { $course }. Von hier aus braucht der Törn { $move_count }.
sail-reaches = { $course } bringt dich { $waypoint }.
sail-leaves-away = Nach { $course } braucht der Weg { $waypoint } noch { $move_count }.
sail-leads-towards = { $course } führt auf die Fracht bei { $square } zu.
sail-is-best = { $course } ist richtig.
sail-is-as-good = { $course } braucht gleich viele Züge.
sail-costs = { $course } kostet { $extra_moves } mehr.
sail-costs-at-least = { $course } kostet { $extra_moves } mehr, selbst wenn du danach den Kurs änderst.
sail-carried = { $course } führt in die Strömung bei { $entry }, die dich bis { $end } trägt.
sail-steer-instead = Nimm stattdessen { $course }.
sail-loses = { $course } bringt dich { $fate }.
sail-loses-by-current = { $course } führt in die Strömung bei { $entry }, und die trägt dich { $fate }.
sail-onto-land = auf Land
sail-off-chart = über den Kartenrand
sail-cut-off = dorthin, von wo kein Weg zurück { $waypoint } führt
sail-lost-at = Der Törn ging mit Zug { $move_number } verloren, von { $square } aus.
sail-undo-moves = Nimm { $move_count } zurück, dann ist er wieder lösbar.
sail-played = Bei Zug { $move_number } hast du von { $square } aus { $course } genommen.
sail-par-was-lost = Dort ging das Par verloren.
ask-sail-review = Diesen Törn analysieren?
sail-review-price = Die Analyse zeigt Teile einer Par-Route. { $price }
sail-find-better-move = Finde einen besseren Zug
sail-shorter-way = Ein kürzerer Weg
sail-before-move = Vor Zug { $move_number }
sail-lesson-goal = Probier einen besseren Zug.
ending-sunk = RUMMS!!! Dein Schiff sinkt!
ending-lost = AAARGH!!! Du bist auf See verschollen!!!
ending-safe = Sicher im Hafen!
wake-and-par = Weiße Punkte sind dein Kielwasser, goldene eine Route, die Par schafft.
your-wake = Weiße Punkte sind dein Kielwasser.
par-route = Par-Route
ask-par-route = Eine Par-Route zeigen?
par-route-price = Dieser Sieg bleibt. Jede spätere Fahrt auf dieser Karte gilt als Spiel mit Hilfe und bringt keine Sterne.
undo-the-wreck = „Zurück“ rettet dein Schiff.
sail-result =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }, { $undos }-mal zurück.
voyage-result =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } bei Par { $par }, { $undos }-mal zurück.
next-voyage = Nächster Törn
another-chart = Andere Karte

## The chart editor

chart-editor = Karte zeichnen
editor = Editor
back-to-editor = Zum Editor
brush-sea = Meer
brush-land = Land
brush-current = Strömung
brush-harbour = Hafen
brush-ship = Schiff
painting-about = Ziehe zum Malen.
current-about = Ziehe in Fließrichtung. Erneutes Antippen dreht sie.
cargo-about = Setze bis zu acht Kisten. Erneutes Antippen entfernt sie.
moving-about = Wähle das neue Feld.
editor-guidance =
    { $device ->
       *[keys] { $what } Rechtsklick radiert. Tastatur: Pfeile, Leertaste, Steuertasten zum Zeichnen.
        [touch] { $what } Alles wird gespeichert.
        [pad] Ziele mit dem Stick und male. Schultertasten wechseln den Pinsel.
    }
ship-is-there = Da liegt das Schiff. Versetze es erst mit seinem Pinsel
harbour-is-there = Da liegt der Hafen. Versetze oder radiere ihn erst
too-much-cargo = Höchstens acht Kisten je Karte
sail-it = Segeln
more = Mehr
title-size-file = Titel, Größe, Datei…
this-chart = Diese Karte
chart-title-hint = Titel
show-route = Route zeigen
hide-route = Route verbergen
ask-route = Die Route eines noch ungelösten Törns zeigen?
can-be-won = Lösbar.
cannot-be-won = Nicht lösbar
no-harbour-no-par = Ohne Hafen gibt es kein Par.
obstacle-no-ship = Das Schiff fehlt. Setze eins.
obstacle-second-ship = Im roten Ring liegt ein zweites Schiff.
obstacle-second-harbour = Im roten Ring liegt ein zweiter Hafen.
obstacle-ring = Die Strömungen im roten Ring ließen ein Schiff ewig kreisen.
obstacle-harbour = Der Hafen ist unerreichbar.
obstacle-cargo = Die Kiste im roten Ring ist unerreichbar.
obstacle-dead-end = Von der Kiste im roten Ring führt kein Weg zum Hafen.
obstacle-one-or-the-other = Wer die Kiste im roten Ring holt, kann nicht alle holen.
save-a-copy = Kopie sichern…
copy-saved = Kopie gesichert.
copy-not-saved = Kopie nicht gesichert: { $cause }
ask-delete-chart = Karte löschen?
delete-chart-note = Das ist endgültig. Deine Spiele darauf bleiben in der Chronik.
chart-unsaved = Karte nicht gespeichert: { $cause }. Das Spiel versucht es erneut.

## Days and codes

today = Heute
voyage = Törn
puzzles = Rätsel
more-puzzles = Archiv und Codes
new-every-day = Täglich zwei Rätsel
daily-streak = Tagesserie: { $count }
daily-under-way = { $name } · weiter
daily-finished = { $name } ✓ { $score }
daily-helped = { $name } ✓
earlier-days = Früher
later-days = Später
daily-not-played = { $name } · ungespielt
daily-both-hunts = { $first }, { $second }
play-the-day = Spiel die Rätsel vom { $day }:
daily-voyage = Tagestörn
sonar-of-day = Sonar vom { $day }
logic-of-day = Logik vom { $day }
voyage-of-day = Törn vom { $day }
dailies-about = Beide Rätsel werden von Montag bis Sonntag schwerer. Löse eins am selben Tag, und deine Serie hält.
spread-of-misses = Tagesrätsel nach Fehlschüssen
spread-of-shots = Tagesrätsel nach Schüssen
spread-over-par = Tagesrätsel nach Zügen über Par
spread-bar = { $range }: { $count }
spread-marked-bar = { $range }: { $count }, mit diesem Rätsel
next-puzzles-in = { $hours ->
        [0] Neue Rätsel in { $minutes } Min.
       *[other] Neue Rätsel in { $hours } Std. { $minutes } Min.
    }
todays-puzzle-waits = Das heutige Rätsel steht im Menü.
day = { $day }. { $month } { $year }
weekday =
    { $number ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
from-a-friend = Von Freunden
code-hint = Code, Link oder Ergebnis einfügen
open = Öffnen
paste-and-open = Einfügen und los
codes-about = Sonar, Logik und Törns haben Codes. Kopiere sie in der Pause oder mit dem Ergebnis.
code-missing = Darin steht kein Code. Ein Code ist ein Wort, das mit DR beginnt.
code-damaged = Der Code ist vertippt oder zu kurz. Kopiere ihn ganz.
code-newer = Dieser Code braucht eine neuere Spielversion.
code-too-long = Der Text ist zu lang für die Suche. Füge nur den Code ein.
copy-code = Code kopieren
code-copied = Kopiert. Freunde können ihn im Spielmenü einfügen.
link-copied = Kopiert, mit einem Link zu diesem Rätsel.
to-beat = Vorgabe: { $score }
with-shots-to-beat =
    { $score ->
        [one] { $name } · Vorgabe 1 Schuss
       *[other] { $name } · Vorgabe { $score } Schüsse
    }
with-moves-to-beat =
    { $score ->
        [one] { $name } · Vorgabe 1 Zug
       *[other] { $name } · Vorgabe { $score } Züge
    }
beat-the-sender = Vorgabe von { $theirs } geschlagen!
tied-the-sender = Vorgabe von { $theirs } erreicht.
behind-the-sender = Die Vorgabe von { $theirs } bleibt vorn.
senders-score = Dein Gegenüber hat { $theirs }.
first-best = Dein Rekord bisher.
best-beaten = Neuer Rekord! Bisher { $best }.
your-best = Dein Rekord: { $best }.
solved-with-no-miss = Ohne Fehlschuss bei { $name }: { $count }
copied-sonar =
    { $stars } { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }. Der Computer braucht { $solver }.
copied-logic = { $stars } { $misses ->
        [0] Kein Fehlschuss
        [one] { $misses } Fehlschuss
       *[other] { $misses } Fehlschüsse
    }
copied-voyage = { $stars } { $result }
copied-marks = { $marks }
copied-with-help = Mit Hilfe:
copied-code = Code: { $code }

## How to play

controls =
    { $device ->
       *[keys] Tasten
        [touch] Touch
        [pad] Pad
    }
lesson-hide = Flotte verstecken
lesson-hide-text =
    { $device ->
       *[keys] Ein Klick setzt das Schiff auf seinen Umriss. Ziehen bewegt ein Schiff, Anklicken dreht es. { $turn } dreht den Umriss, { $random } setzt den Rest zufällig.
        [touch] Tippe aufs Meer, um ein Schiff zu setzen. Ziehen bewegt es, Tippen dreht es. „Zufall“ setzt den Rest für dich.
        [pad] Bewege jedes Schiff mit dem Stick und setze es. { $turn } dreht es, { $random } setzt den Rest zufällig.
    }
lesson-fire = Abwechselnd feuern
lesson-fire-text =
    Ein Ring heißt Wasser, ein brennendes Kreuz Treffer. Welches Schiff es war, erfährst du, wenn es sinkt. Bei Salven wählst du ein Feld je Schiff. { $device ->
       *[keys] Rechtsklick oder { $pencil } setzt eine Notiz.
        [touch] Halte ein Feld für eine Notiz.
        [pad] { $pencil } setzt eine Notiz.
    }
lesson-sink = Alle versenken
lesson-sink-text = Versenkte Schiffe sind dunkle Wracks. Gilt Abstand, werden die Felder ringsum markiert. Versenke zuerst die ganze Flotte, dann analysiere deine Schüsse.
lesson-call = Feld ansagen
lesson-call-text =
    { $device ->
       *[keys] Fünf Schiffe sind auf je einem Feld versteckt. Klicke ein Feld an oder gib Spalte und Zeile ein.
        [touch] Fünf Schiffe sind auf je einem Feld versteckt. Tippen zielt, erneutes Tippen feuert.
        [pad] Fünf Schiffe sind auf je einem Feld versteckt. Ziele mit dem Stick und feuere.
    } Versenke sie mit wenigen Schüssen.
lesson-buoys = Bojen lesen
lesson-buoys-text = Bei Sonar setzt jeder Fehlschuss eine Boje. Sie zählt die Schritte zum nächsten Schiff, waagerecht und senkrecht. Auf ihrem Ring liegt ein Schiff, innen keins.
lesson-rings = Ringe kreuzen
lesson-rings-text = Fixiere zwei Ringe mit dem Stift. Wo sie sich kreuzen, liegt oft ein Schiff. Sinkt eins, zeigen die Bojen das nächste an.
lesson-logic = Nie raten
lesson-logic-text = Logik beginnt mit Bojen, und ein Feld ist immer sicher. Hier lassen die 3 und die 4 vom Ring der 1 nur ein Feld übrig. Ohne Fehlschuss gibt es drei Sterne.
lesson-steer = Steuern
lesson-steer-text =
    { $device ->
       *[keys] { $north } ist Nord, { $west } West, { $south } Süd und { $east } Ost.
        [touch] Wische oder nutze den Kompass.
        [pad] Steuere mit dem Stick.
    } Land versenkt dich, hinterm Kartenrand bist du verloren. „Zurück“ geht auch nach Schiffbruch oder Neustart.
lesson-cargo = Fracht holen
lesson-cargo-text = Sammle auf einem Törn alle Kisten, dann öffnet der Hafen. Lauf ihn an. Par ist die kleinstmögliche Zugzahl und bringt drei Sterne.
lesson-currents = Strömungen nutzen
lesson-currents-text =
    { $device ->
       *[keys] Eine Strömung trägt dich in einem Zug an ihr Ende, auch auf Klippen. Zeig auf eine Richtung, um das Ziel zu sehen.
        [touch] Eine Strömung trägt dich in einem Zug an ihr Ende, auch auf Klippen. Tippe aufs Feld voraus, um das Ziel zu sehen.
        [pad] Eine Strömung trägt dich in einem Zug an ihr Ende, auch auf Klippen. Verfolge ihre Pfeile, bevor du einfährst.
    }
lesson-odds = Chancen lesen
lesson-odds-text = Nach dem Gefecht zeigt die Analyse vor jedem Schuss die Trefferchance aller Felder. Sie zählt jede noch mögliche Aufstellung. Goldene Felder sind die besten.
lesson-accuracy = Präzision und Glück
lesson-accuracy-text = Präzision misst deine Felder an den besten: 100 % heißt immer das beste. Glück sind Treffer über das Erwartbare hinaus. Für den Rang zählt nur Präzision.
lesson-try-again = Aus Fehlern lernen
lesson-try-again-text = Ein Schuss mit höchstens etwa der halben Bestchance ist ein Fehler, auch wenn er traf. „Fehler üben“ stellt bis zu drei nach, jeden mit eigener Idee, und zeigt, was besser ist.
keys-pencil = Notiz setzen oder Ring fixieren. Auch mit . oder Rechtsklick
keys-back = Pause oder zurück
keys-focus = Fokus im Menü bewegen; auch mit Pfeiltasten
keys-confirm = Auswahl bestätigen, feuern oder starten
keys-arrows = Visier bewegen oder steuern
keys-typing = Ziel eingeben oder einfügen, dann Enter. Jagd: 3 4
keys-turn = Schiff drehen; Salvenziel wählen
keys-erase = Schiff oder letztes Ziel aufheben
keys-random = Schiffe zufällig setzen
keys-steer = Nach Nord, West, Süd und Ost steuern
keys-undo = Zurück und vor, beim Segeln und im Editor
keys-restart = Törn neu starten
keys-odds = Chancen im Gefecht; Felder streichen bei Sonar
keys-ships = Jagd: Schiffe aufdecken
keys-zoom = Zoom; auch Strg + Mausrad. Ziehen oder Scrollen verschiebt
gesture-tap = Tippen
gesture-tap-again = Noch mal
gesture-hold = Halten
touch-hold = Notiz setzen oder Ring fixieren
gesture-drag = Ziehen
gesture-swipe = Wischen
gesture-pinch = Spreizen
touch-tap = Zielen, Salve wählen, Schiff setzen oder drehen, Ring oder Kurs zeigen
touch-tap-again = Feuern oder den gezeigten Kurs segeln
touch-drag = Schiff, gezoomtes Brett oder Liste bewegen
touch-swipe = Einen Zug segeln. Bei Zoom schnell wischen
touch-pinch = Brett zoomen
pad-left-stick = Linker Stick
pad-right-stick = Rechter Stick
pad-move = Fokus oder Visier bewegen, steuern; auch per Steuerkreuz
pad-look = Scrollen, Ausschnitt bewegen
pad-confirm = Bestätigen, setzen, zielen oder feuern
pad-back = Zurück, Schiff aufheben, Ziel oder Zug widerrufen
pad-hint = Tipp; Schiffe zufällig setzen
pad-pause = Pause
pad-clear = Notiz setzen; Brett leeren; Törn neu starten
pad-shoulders = Tab wechseln; im Spiel Chancen und Hilfen
pad-zoom = Kleiner und größer

## Settings

language = Sprache
language-about = Terminal und Dateien bleiben englisch.
system-language = Automatisch ({ $name })
settings-about = Tab oder Pfeile wählen, Enter ändert
scale = Skalierung
scale-about = Größe von Text und Knöpfen.
scale-held-back = Für eine größere Seite ist kein Platz, also wächst nur der Text.
full-screen-about-in-browser = Blendet die Browserleisten aus, sofern erlaubt.
full-screen-about = Geht überall auch mit F11.
volume = Ton
volume-about = Zu jedem Ton gibt es auch etwas zu sehen.
mute = Stumm
mute-about = Ton aus, die Lautstärke bleibt gemerkt.
speed = Animationstempo
speed-about = Dein nächster Zug beendet jede Animation sofort.
reduced-motion = Weniger Bewegung
reduced-motion-about = Ergebnisse sofort, ohne Granaten, Rauch und Gleiten.
your-games = Deine Spiele
your-games-about = Alle samt deinen Karten in einer Datei, für andere Geräte oder Browser.
export = Export
import = Import
nothing-to-export = Noch keine Spiele zum Exportieren.
no-file-chosen = Keine Datei gewählt.
no-file-dialog = Dieser Desktop kann keinen Dateidialog zeigen. Installiere xdg-desktop-portal oder zenity, oder gib im Terminal ein: { $command }
no-games-in-file = Die Datei enthält keine Spiele. Wähle eine aus dem Export.
import-empty = Die Datei ist leer. Exportiere deine Spiele noch einmal.
not-exported = Export fehlgeschlagen: { $cause }
not-imported = Nichts importiert: { $cause }.
exported-with-charts =
    { $exported } { $charts ->
        [one] Die Datei enthält auch 1 Karte.
       *[other] Die Datei enthält auch { $charts } Karten.
    }
exported-with-seats = { $exported } Gib die Datei nicht weiter: Sie enthält deine Plätze in offenen Spielen mit Freunden.
exported =
    { $games ->
        [one] 1 Spiel exportiert.
       *[other] { $games } Spiele exportiert.
    }{ $unreadable ->
        [0] { "" }
       *[other] { " " }Unlesbar und ausgelassen: { $unreadable }.
    }
imported =
    { $added ->
        [0] Keine neuen Spiele.
        [one] 1 Spiel importiert.
       *[other] { $added } Spiele importiert.
    }{ $known ->
        [0] { "" }
        [one] { " " }1 war schon da.
       *[other] { " " }{ $known } waren schon da.
    }
imported-but-unsaved = { $imported } Rest nicht gespeichert: { $cause }.
imported-with-charts =
    { $imported } { $charts ->
        [one] 1 Karte hinzugefügt.
       *[other] { $charts } Karten hinzugefügt.
    }
imported-but-unreadable = { $imported } Ausgelassen: { $unreadable }, zuerst in Zeile { $line }: { $cause }.
remarks = Sprüche
remarks-about = Der Computer sagt ab und zu ein paar Worte.
admiral-learns = Der Admiral lernt
admiral-learns-about = Aus deinen Aufstellungen und Schüssen. Siehe Chronik.

## Records

records-about = Kein Rekord mit Hilfe oder gewähltem Seed
reading-games = Lese deine Spiele…
results = Bilanz
past-games = Spiele
your-habits = Eigenheiten
unreadable = Unlesbar ({ $count })
no-results = Beende ein Spiel, dann steht hier das Ergebnis.
tally =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }{ $helped ->
        [0] { "" }
       *[other] { " " }({ $helped } mit Hilfe)
    }, { $losses } verloren
own-chart-tally = { $name } · { $size }, Par { $par }
best-in-shots = Rekorde, in Schüssen
boards-by-stars = Gelöst, nach Sternen
boards-with-stars = { $stars ->
        [3] 3 Sterne, fehlerfrei
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }
best-in-moves = Rekorde, in Zügen
best-over-par = Rekorde, in Zügen über Par
best = Bestes
second = Zweites
third = Drittes
graph-of-shots = Schüsse je Sieg, im Verlauf
graph-of-moves = Züge je Sieg, im Verlauf
graph-over-par = Züge über Par je Sieg, im Verlauf
graph-of-wins = Siege, vom ersten bis zum letzten
closest-battles = Knappste Gefechte, in fehlenden Treffern
graph-of-shortfalls = Fehlende Treffer, im Verlauf
no-wins = Hier erscheinen Spiele, die du ohne Hilfe beendest.
no-past-games = Jedes Spiel steht ab dem ersten Zug hier.
status-turn = Zug { $turn }
status-battle-won =
    { FORM($winner, "person") ->
        [second] Dein Sieg
       *[third] { $winner } siegte
    } mit { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }
status-ships-left =
    noch { $count ->
        [one] { $count } Schiff
       *[other] { $count } Schiffe
    }
status-hunt-won =
    Sieg mit { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }
status-moves-made =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } bisher
status-voyage-won =
    Sieg in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
status-sunk = Gesunken
status-lost = Verschollen
unfinished = Offen, { $standing }
abandoned = Abgebrochen, { $standing }
date = Beginn { $day }, { $time }
month =
    { $number ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
with-seed = { $date } · Seed gewählt
with-help = { $date } · mit Hilfe
with-help-and-seed = { $date } · Hilfe, Seed gewählt
continue = Weiter
see-ending = Ergebnis
replay-seed = Seed erneut spielen
why-no-replay = Der Seed verriete die Schiffe. Spiel erst zu Ende.
delete = Löschen
keep-it = Behalten
delete-warning = Gelöschte Spiele sind für immer weg.
delete-for-good = Wirklich löschen
how-it-learns = Er studiert deine letzten 30 beendeten Spiele mit gleichem Brett und gleicher Flotte und nutzt nur klare Muster.
fleet-rules-apart = { $fleet_rules }, Abstand
games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
habits-title = Wie oft dort ein Schiff lag, in %
no-habits = Beende ein Gefecht gegen den Computer, um deine liebsten Verstecke zu sehen.

## Refused moves

not-a-square = { $text } ist kein Feld: Gib Buchstabe und Zahl an, etwa A5
foreign-letter = „{ $letter }“ ist { $kind }, die Spalten heißen aber lateinisch A bis Z
letter-accented = ein Sonderbuchstabe
letter-greek = griechisch
letter-cyrillic = kyrillisch
letter-other = aus einem anderen Alphabet
off-any-board = { $text } liegt außerhalb
not-a-placement = { $text } ist weder Feld noch Schiffsposition
not-two-ends = Gib zwei Felder an: Bug und Heck
crooked = { $bow } und { $stern } liegen nicht in einer Reihe
ship-off-board =
    { FORM($name, "gender") ->
        [neuter] Das
       *[masculine] Der
    } { $name } ragt über das Brett (A1 bis { $last }) hinaus
wrong-length =
    { FORM($name, "gender") ->
        [neuter] Das
       *[masculine] Der
    } { $name } ist { $length ->
        [one] { $length } Feld
       *[other] { $length } Felder
    } lang, { $berth } aber { $given }
ship-overlaps = { $name } und { $other } würden sich überlappen
ship-touches = { $name } und { $other } dürfen sich nicht berühren
wrong-ship-count =
    Die Flotte hat { $wanted ->
        [one] { $wanted } Schiff
       *[other] { $wanted } Schiffe
    }, nicht { $given }
shot-off-board = { $square } liegt außerhalb, das Brett endet bei { $last }
already-fired = { $square } wurde schon beschossen
known-empty = { $square } ist sicher leer: Es liegt neben einem Wrack
aimed-twice = { $square } ist doppelt gewählt
wrong-shot-count =
    Dieser Zug braucht { $due ->
        [one] { $due } Feld
       *[other] { $due } Felder
    }, nicht { $given }
out-of-turn = Die andere Seite ist am Zug
game-is-over = Das Spiel ist aus
impossible-replies = Antworten und Schüsse passen nicht

## Refused options and charts

not-a-size = { $text } ist keine Größe: Gib Spalten und Zeilen an, etwa 12x10
size-out-of-range = ein Brett hat je 5 bis 26 Spalten und Zeilen
not-a-length = { $text } ist keine Schiffslänge: Gib Zahlen von 1 bis 26 an, etwa 5,4,3,3,2
fleet-out-of-range = eine Flotte hat 1 bis 30 Schiffe
ship-too-long = ein { $length }er-Schiff ist zu lang für { $size }
no-fit = Die Flotte passt nicht: { $cause }
no-fit-area =
    Die Flotte passt nicht: Sie belegt { $needed ->
        [one] { $needed } Feld
       *[other] { $needed } Felder
    }, das Brett hat { $area }
no-fit-apart = Die Flotte passt nicht: Mit Abstand braucht sie mehr Platz, als ein { $size }-Brett hat
no-fit-runs =
    Die Flotte passt nicht: Ein { $size }-Brett fasst höchstens { $most ->
        [one] { $most } Abschnitt
       *[other] { $most } Abschnitte
    } der Länge { $length }, die Schiffe brauchen { $needed }
no-fit-long =
    Die Flotte passt nicht: Ein { $size }-Brett fasst höchstens { $most ->
        [one] { $most } Schiff
       *[other] { $most } Schiffe
    } ab Länge { $length }
no-fit-tried = Die Flotte passt nicht: Jede Aufstellung auf { $size } wurde probiert
no-fit-around = Die übrigen Schiffe passen nicht zwischen die gesetzten
no-fit-gave-up = Suche nach einer Aufstellung abgebrochen. Vielleicht gibt es eine; nimm weniger Schiffe oder mehr Platz
chart-file-refused = { $file }: { $cause }
chart-refused = die Karte: { $cause }
chart-error = Zeile { $line }, Spalte { $column }: { $cause }
chart-unknown-symbol = „{ $symbol }“ ist kein Kartensymbol; nimm ~ . S C H ^ v < oder >
chart-ragged =
    diese Zeile hat { $found ->
        [one] { $found } Feld
       *[other] { $found } Felder
    }, die anderen haben { $width }
chart-label-order = diese Zeile ist falsch nummeriert; fehlt eine?
chart-too-large = eine Karte hat höchstens 64 Spalten und Zeilen
chart-too-small = eine Karte hat mindestens 2 Spalten und Zeilen
chart-empty = das ist keine Karte: Keine Zeile besteht aus Kartensymbolen
chart-no-ship = das Schiff fehlt: Markiere den Start mit S
chart-second-ship = ein zweites Schiff (S); erlaubt ist eins
chart-second-harbour = ein zweiter Hafen (H); erlaubt ist nur einer
chart-too-much-cargo = eine neunte Kiste (C); erlaubt sind bis zu 8
chart-ring = ein Strömungsring, in dem ein Schiff ewig kreisen würde
unwinnable-no-harbour = die Karte hat keinen Hafen: freies Segeln, ohne Par
unwinnable-harbour = der Törn ist unlösbar: Der Hafen ist unerreichbar
unwinnable-cargo = der Törn ist unlösbar: Die Fracht auf { $square } ist unerreichbar
unwinnable-no-tour = der Törn ist unlösbar: Mit der ganzen Fracht ist der Hafen unerreichbar
no-such-voyage = es gibt keinen Törn { $number }
nothing-to-resume = { $kind }: kein offenes Spiel zum Fortsetzen
still-secret = Dieses Spiel ist noch offen, und sein Seed würde die Schiffe verraten; spiel es erst zu Ende
opening-move-illegal = Eröffnungszug { $number } ist regelwidrig: { $cause }
review-not-a-battle = Die Analyse gibt es nur für Gefechte, nicht für „{ $kind }“
review-unfinished = Dieses Gefecht ist noch offen, die Analyse würde die Flotten verraten; beende es erst
review-none-finished = Kein beendetes Gefecht zum Analysieren

## Trouble with files

# Causes are main clauses, so they follow a colon and never "weil".
system-says = { $cause }
file-unreadable = Datei nicht lesbar: { $cause }
file-too-large = die Datei ist größer als { $limit } MiB
file-not-text = kein reiner Text; speichere als Text oder CSV
file-not-utf8 = kein UTF-8-Text; speichere die Datei als UTF-8
line-not-utf8 = Zeile { $line } ist kein UTF-8-Text; speichere die Datei als UTF-8
folder-unreadable = der Ordner { $place } ist nicht lesbar: { $cause }
file-left-alone = { $place } bleibt unverändert: { $cause }
file-newer = die Daten stammen aus einer neueren Version (Format { $version })
file-garbled = Daten defekt: { $cause }
garbled-cut-short = das Ende fehlt
garbled-not-json = kein gültiges JSON
garbled-too-large = sie sind viel größer als jedes Spiel
garbled-not-a-game = es ist kein Spiel enthalten
garbled-bad-field = ein Feld fehlt oder ist falsch
file-illegal = { $part } ist regelwidrig: { $cause }
part-version = die Version
part-setup = der Aufbau
part-fleet = die Flotte
part-chart = die Karte
part-move = Zug { $number }
breach-format-zero = es gibt kein Format 0
breach-missing-fleet = sie ist weder hier noch beim Gegenüber
breach-shared-square = zwei Schiffe auf einem Feld
breach-needless-call = das Feld war schon beschossen oder das Spiel aus
breach-wrong-par = das Par passt nicht zur Karte
breach-wrong-buoys = die Bojen passen nicht zum Spielfeld
breach-unknown-order = erlaubt sind nur n, s, e, w, u, y und r
browser-full = der Browserspeicher der Seite ist voll. Exportiere Spiele in den Optionen und lösche einige in der Chronik
browser-refuses = der Browser lässt diese Seite nichts speichern. Erlaube ihr Cookies und Websitedaten
no-home = kein Benutzerordner; setze DEAD_RECKONING_HOME
game-too-large = dieses Spiel ist größer als { $limit } MiB
game-unsaved = Speichern in { $place } geht nicht: { $cause }. Du spielst ohne Speichern weiter.
game-forked = Dieses Spiel wurde auch woanders fortgesetzt und läuft hier als eigenes weiter. Beide bleiben erhalten.
game-undeleted = { $place } lässt sich nicht löschen: { $cause }
settings-unread = settings.toml wird ignoriert: { $cause }
settings-unsaved = Optionen nicht gespeichert: { $cause }. Sie gelten bis zum Beenden.
lost-at-exit = Deine letzten Züge und Änderungen wurden nicht gespeichert: { $cause }.
bad-setting = settings.toml, Zeile { $number }: Statt { $line } gilt der Standard: { $cause }
setting-no-value = erwartet wird Name = Wert
setting-unknown = diese Option gibt es nicht
setting-not-a-number = nur Zahlen sind erlaubt
setting-out-of-range = erlaubt ist { $least } bis { $most }
setting-not-a-switch = erlaubt ist true oder false
setting-not-an-opponent = erlaubt ist cadet, lieutenant, admiral oder human
setting-not-a-first = erlaubt ist you, opponent oder random
setting-not-a-hunt = erlaubt ist classic, sonar oder logic
setting-not-a-chart = erlaubt ist home, random, own oder eine Törnnummer
setting-not-a-difficulty = erlaubt ist easy, medium oder hard
setting-not-a-language = erlaubt ist auto oder eins von { $tags }
setting-not-a-turn = erlaubt ist single, extra oder salvo
setting-not-a-window-size = nötig sind Breite und Höhe, etwa 1280x800
setting-not-a-socket = nötig sind Adresse und Port, etwa 0.0.0.0:7430
long-name = ein Name hat höchstens { $most } Zeichen

## The web pages

page-description = Drei Spiele auf See: Gefecht, Jagd und Segeln.
page-loading = Lädt
page-needs-javascript = Das Spiel braucht JavaScript, doch es ist ausgeschaltet.
page-needs-webassembly = Das Spiel braucht WebAssembly, das in diesem Browser fehlt oder aus ist. Versuch einen anderen.
page-needs-webgl = Das Spiel braucht WebGL 2, das in diesem Browser fehlt oder aus ist. Versuch einen anderen.
page-not-loaded = Das Spiel ließ sich nicht laden: { $cause }.
page-script-not-loaded = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung.
page-try-again = Erneut versuchen
page-server-answers = der Server meldet { $status }
page-crashed = Spiel abgestürzt. Deine Züge sind gesichert.
page-reload = Neu laden
page-to-menu = Zum Menü
page-from-a-friend = Diese Seite kommt vom Computer deines Gegenübers. Sie lädt nur, solange das Spiel dort offen ist.
page-link-cut = Falls du einer Einladung gefolgt bist, ist sie abgeschnitten: Das # und die 22 Zeichen danach fehlen. Lass sie dir ganz schicken.
page-own-invitation = Das ist deine eigene Einladung: Ihr Spiel ist auf diesem Computer offen. Der Link funktioniert hier. Trittst du bei, nimmst du deinem Gegenüber den Platz weg.
page-join-anyway = Trotzdem beitreten
page-another-invitation = Das ist eine Einladung zu einem Gefecht. Beitreten? Ein hier offenes Spiel bleibt gespeichert.
page-join = Beitreten
page-close = Schließen
page-not-copied = Die Zwischenablage hat den Text abgelehnt. Hier kannst du ihn markieren und kopieren.
page-invited = Hat dich jemand hergeschickt? Die Adresse dieser Seite ist deine Einladung zum Gefecht.
page-how-to-join = Kopiere sie ganz. Wähle im Spiel „Gefecht“, dann „Mit Freunden übers Netz“, und füge sie ein. Oder im Terminal:
page-the-address = DIE ADRESSE
page-no-site = Dieser Host hat keine Browserversion des Spiels. Damit du hier spielen kannst, muss er es aus einem Release mit dem Ordner web daneben starten oder diesen mit scripts/web bauen.
