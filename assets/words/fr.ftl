# French. Made by a model, and not checked by a native speaker.

## The language itself

language-name = Français
decimal-mark = ,
thousands-mark = { "\u00A0" }
list = { $first }, { $second }
time-of-day = { $hour }:{ $minute }

## Words that many pages share

game-title = Dead Reckoning
battle = Bataille
hunt = Chasse
sail = Voile
menu = Menu
back = Retour
close = Fermer
got-it = Compris
start = Jouer
restart = Relancer
on = Oui
off = Non
hint = Indice
fire = Feu
fire-at = Feu en { $square }
review = Bilan
play-again = Rejouer
how-to-play = Règles
records = Palmarès
settings = Options
full-screen = Plein écran
hit = TOUCHÉ
miss = À L’EAU
log = Journal
per-cent = { $number } %
like = ex. { $example }

## Key caps

key-enter = Entrée
key-escape = Échap
key-space = Espace
key-tab = Tab
key-backspace = Retour arr.
key-delete = Suppr
key-arrows = Flèches

## The main menu

game-subtitle = Trois jeux en haute mer
pick-a-game =
    { $device ->
       *[keys] Cliquez sur un jeu ou tapez son numéro.
        [touch] Choisissez un jeu.
        [pad] Choisissez un jeu.
    }
continue-game = Reprendre { $kind } · { $standing }
continue-with-friend = Reprendre contre { FORM($friend, "the") }
battle-card = Touché, coulé ! Affrontez la flotte de l’ordinateur ou d’un ami.
hunt-card = Cinq navires cachés, à trouver par chance, Sonar ou Logique.
sail-card = Suivez les courants jusqu’au port. Gare aux récifs et aux bords !
quit = Quitter

## In any game

pause = Pause
paused = Pause
resume = Continuer
pause-note = Chaque coup est enregistré, et le Palmarès garde toutes les parties, même relancées.
ask-hint = Un indice ?
ask-odds = Voir les probas ?
ask-rule-out = Griser les cases exclues par les bouées ?
ask-ships = Voir les navires ?
hint-give-idea = L’idée
hint-give-move = Le coup
hint-hide = Cacher
hint-step = { $number } sur { $count }
hint-step-look = Où regarder
hint-step-idea = L’idée
hint-step-move = Le coup
legend-evidence = À observer
legend-ruled-out = Exclu
legend-possible = Possible
legend-played = Joué
legend-better = Mieux
lesson-compare = Comparez le coup joué avec le meilleur.
idea-no-room = Pas de place
idea-no-room-definition = Une case est vide si aucun navire à flot n’y tient, ni en ligne ni en colonne.
idea-follow-the-line = Suivre la ligne
idea-follow-the-line-definition = Des touches alignées sont le plus souvent un seul navire, qui continue à l’un des bouts.
idea-longer-way = Le côté long
idea-longer-way-definition = Depuis une touche, tirez du côté le plus dégagé, car plus de navires y tiennent.
idea-finish-first = Achever d’abord
idea-finish-first-definition = Coulez un navire touché avant de chercher ailleurs, car un tir près d’une touche a bien plus de chances.
idea-spacing = Espacement
idea-spacing-definition = Espacez vos tirs juste assez pour que le plus petit navire à flot ne tienne pas entre eux.
idea-open-water = Le large
idea-open-water-definition = Une case bien dégagée est plus probable, car les navires peuvent la couvrir de plus de façons.
idea-two-ships = Deux navires
idea-two-ships-definition = Des touches qu’aucun navire à flot ne peut couvrir seul appartiennent à deux navires ou plus.
idea-keep-apart = Sans contact
idea-keep-apart-definition = Quand les navires ne peuvent pas se toucher, les cases autour d’un navire sont vides.
idea-spread-the-salvo = Étaler la salve
idea-spread-the-salvo-definition = Les tirs rapprochés d’une salve cherchent les mêmes navires, alors écartez-les.
idea-too-near = Trop près
idea-too-near-definition = La bouée compte les pas jusqu’au navire le plus proche, donc toute case plus proche est vide.
idea-last-square = Dernière case
idea-last-square-definition = L’anneau de chaque bouée porte un navire : s’il n’y reste qu’une case, le navire est là.
idea-crossing = Croisement
idea-crossing-definition = S’il reste trop peu de navires pour que chaque anneau ait le sien, l’un d’eux est là où des anneaux se croisent.
idea-counting = Décompte
idea-counting-definition = Des anneaux sans case commune demandent chacun un navire ; s’il n’en reste aucun, tout le reste est vide.
idea-echo = Écho
idea-echo-definition = Si une bouée ne change pas quand un navire de son anneau coule, un autre est sur le même anneau.
idea-one-way = Sens unique
idea-one-way-definition = On ne remonte pas un courant : prenez d’abord le fret dont il vous couperait.
idea-long-way-is-short = Le détour est court
idea-long-way-is-short-definition = Un courant ne coûte qu’un coup, aussi loin qu’il vous porte : un détour peut donc être plus court.
idea-dead-end = Impasse
idea-dead-end-definition = Après certains coups, tout le fret ne peut plus arriver au port : cherchez la sortie avant d’entrer.
idea-cargo-order = L’ordre du fret
idea-cargo-order-definition = L’ordre dans lequel vous prenez le fret décide de la longueur du trajet, et le plus proche ne passe pas toujours en premier.
help-price = Une victoire avec aide ne vaut pas de record. La question n’est posée qu’une fois par partie.
take-help = Oui, aidez-moi
play-without-help = Jouer sans aide
help-sets-no-record = Avec une aide, pas de record.
has-had-help = Partie jouée avec aide : pas de record.
no-record-seed = Pas de record : tirage choisi.
no-record-position = Pas de record : position de départ imposée.
no-record-help = Pas de record : aide utilisée.
no-record-answer = Pas de record : solution déjà vue.
no-record-copy = Pas de record : une autre copie de cette partie a été jouée.
more-warnings = { $latest } (Et { $count } de plus. Parties endommagées : voir Palmarès.)

## Battle: its options

new-battle = Au combat
opponent = Adversaire
# .the is the form inside a sentence. A typed name has none, and is printed as it is.
cadet = Cadet
    .the = le Cadet
lieutenant = Lieutenant
    .the = le Lieutenant
admiral = Amiral
    .the = l’Amiral
two-players = Deux joueurs
cadet-about = Tire au hasard, mais achève un navire touché.
lieutenant-about = Ratisse avec méthode, en joueur aguerri.
admiral-about = Calcule toutes les flottes et apprend vos habitudes.
two-players-about = À deux sur cet écran. Rejouer garde le score.
players = Joueurs
with-curtain = Rideau
fleets-hidden = Sans rideau
curtain-about = Chacun voit sa flotte, et un rideau tombe entre les tours.
fleets-hidden-about = Une fois placées, les flottes restent cachées : chacun suit tous les tirs.
fires-first = Qui commence
toss = Hasard
first-shot-about = Commencer est un petit avantage : Rejouer le donne à l’autre camp.
custom = Libre
preset = Variante
preset-classic = Classique
preset-russian = Russe
preset-armada = Armada
preset-classic-about = Cinq navires sur 10×10.
preset-russian-about = Dix petits navires sur 10×10, sans contact. Qui touche tire encore.
preset-armada-about = Dix grands navires sur 15×15.
custom-about = Grille et flotte au choix.
board = Grille
board-about = De 5 à 26 par côté. Zoom sur les grandes grilles.
columns =
    { $count ->
        [one] { $count } colonne
       *[other] { $count } colonnes
    }
rows =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
ships = Navires
may-touch = Contact
apart = Espacés
touching-about = Ils peuvent être bord à bord.
apart-about = Aucun contact, même en coin. Le tour des épaves est marqué.
turn = Tour
one-shot = Un tir
extra-shot = Tir bonus
salvo = Salve
one-shot-about = Un tir chacun son tour.
extra-shot-about = Qui touche tire encore.
salvo-about = Un tir par navire à flot, tous en même temps.
fleet = Flotte
ship-length = { $name } : taille { $length }
add-a-ship = Ajouter
remove = Retirer
pick-a-ship = Choisissez un navire à modifier (30 au plus).
no-layout = Aucun placement
battle-about = { $opponent } · { $rules }
rules = { $fleet_rules }, { $spacing }, { $turn }
fleet-rules-preset = { $preset } { $size }
fleet-rules-counted =
    { $size }, { $count ->
        [one] { $count } navire
       *[other] { $count } navires
    }
fleet-rules-listed = { $size }, flotte { $fleet }
rules-touching = contact permis
rules-apart = sans contact
rules-one-shot = un tir
rules-extra-shot = tir bonus
rules-salvo = salve

## Battle: ships and sides

# Every class is masculine, and the sentences rely on it.
gunboat = Aviso
    .lower = aviso
    .the = l’aviso
destroyer = Torpilleur
    .lower = torpilleur
    .the = le torpilleur
cruiser = Croiseur
    .lower = croiseur
    .the = le croiseur
submarine = Sous-marin
    .lower = sous-marin
    .the = le sous-marin
battleship = Cuirassé
    .lower = cuirassé
    .the = le cuirassé
carrier = Porte-avions
    .lower = porte-avions
    .the = le porte-avions
dreadnought = Dreadnought
    .lower = dreadnought
    .the = le dreadnought
tanker = Pétrolier
    .lower = pétrolier
    .the = le pétrolier
sister-ship = { $class } { $numeral }
    .lower = { FORM($class, "lower") } { $numeral }
    .the = { FORM($class, "the") } { $numeral }
ship-with-length = { $name } · { $length }
length-and-ship = { $length } · { $name }
ship-sunk = { $name } · coulé
ships-of-length = Taille { $length } · { $afloat }/{ $count } à flot
length-and-afloat = Taille { $length } · { $afloat }/{ $count }
length-times = { $length } ×{ $afloat }
you = Vous
    .person = second
player = Joueur { $number }

## Battle: placing

place-your-fleet = Placez la flotte
your-fleet = Votre flotte
# No "de" before a name, here or elsewhere: a typed name may need "d’".
players-fleet = Flotte · { $player }
your-ships = Vos navires
turn-the-ship = Pivoter
place-at-random = Placer au hasard
clear-the-board = Vider la grille
turn-briefly = Pivoter
random-briefly = Hasard
clear-briefly = Vider
place = Placer
done = OK
ready = Paré
placing-guidance =
    { $device ->
       *[keys] Cliquez pour le poser, ou tapez proue et poupe. Un autre clic le fait pivoter.
        [touch] Touchez la mer pour le poser, puis faites-le glisser, ou pivoter d’un appui.
        [pad] Déplacez-le au stick, puis placez-le. { $lift } reprend un navire.
    }
now-the-stern =
    Proue en { $bow }. Et la poupe ? Il mesure { $length ->
        [one] { $length } case
       *[other] { $length } cases
    }.
fleet-ready =
    { $device ->
       *[keys] Jouez, ou déplacez un navire. Un clic le fait pivoter.
        [touch] Faites glisser un navire, ou pivoter d’un appui.
        [pad] Jouez, ou visez un navire pour le tourner. { $lift } le reprend.
    }
all-placed = Tout est placé. Glissez pour déplacer
no-room-to-turn = Pas la place de pivoter ici
refusal-with-example = { $refusal }. Essayez { $example }
refusal-without-room = { $refusal }. Plus de place pour lui : retirez-en un autre
curtain = Rideau
curtain-note = Continuez à l’abri des regards.
i-am-ready = C’est bon
look-away = { $player }, placez votre flotte. { $other } ne regarde pas !
next-to-fire = { $shot }. À vous, { $player }.
pass-screen = Passez l’écran à { $player }.
pass-screen-after = { $shot }. Passez l’écran à { $player }.

## Battle: firing

battle-header = { $opponent } · { $rules } · Tour { $turn }
turn-number = Tour { $turn }
enemy-waters = Eaux ennemies
players-waters = Eaux · { $player }
enemy-fleet = Flotte ennemie
your-turn = À vous
taking-aim = vise.
battle-guidance =
    { $device ->
       *[keys] Cliquez, tapez ou visez aux flèches. Clic droit : crayon.
        [touch] Un appui vise, un second tire. Appui long : crayon.
        [pad] Visez au stick, puis tirez.
    }
fire-at-their-fleet = tire sur { $other }.
mark = Cibler
mark-squares =
    Ciblez { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }, puis tirez.
mark-more-squares =
    Ciblez encore { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }, puis tirez.
all-aimed =
    { $device ->
       *[keys] Salve prête. Tirez, ou déplacez une cible d’un clic.
        [touch] Salve prête. Tirez, ou déplacez une cible d’un appui.
        [pad] Salve prête. Tirez, ou retirez une cible.
    }
shells-in-the-air = Vos obus sont partis.
shot = { $shooter } { $square } { $answer }
shot-sinking = { $shooter } { $square } TOUCHÉ, { FORM($ship, "lower") } coulé
hit-on-your = TOUCHÉ : votre { FORM($ship, "lower") }
sank-your = TOUCHÉ, votre { FORM($ship, "lower") } coule
sank-the = TOUCHÉ, { FORM($ship, "lower") } coulé
odds = Probas
odds-title = Probas en %, flotte au hasard
estimated-odds-title = % estimés, flotte au hasard
working-on-odds = Calcul des probas…
working-on-hint = Calcul d’un indice…
odds-are-rough = Probas approximatives.
rough-odds-title = % approx., flotte au hasard
rough-odds-of-square = { $square } : environ { $chance } % contre une flotte au hasard.
odds-of-square = { $square } : { $chance } % contre une flotte au hasard.
guidance-with-odds = { $odds } { $guidance }
hinted-square = { $square } { $chance } %
battle-hint = Tentez { $squares } (de toucher, flotte au hasard). { $reason }
battle-hint-estimated = Tentez { $squares } (de toucher, estimation, flotte au hasard). { $reason }
battle-hint-rough = Tentez { $squares } (de toucher, environ, flotte au hasard). { $reason }
reason-certain = Il y a forcément un navire ici.
reason-likeliest = Rien de plus probable.
reason-sentences = { $first } { $second }
reason-last-square = { $first } et { $second }
reason-square = { $square } ({ $chance } %)
reason-ways =
    { $count ->
        [one] { $count } façon
       *[other] { $count } façons
    }
reason-share-of-ways =
    { $count } sur { $all_ways ->
        [one] { $all_ways } façon
       *[other] { $all_ways } façons
    }
reason-wounds =
    { $count ->
        [1] la touche en { $listed }
       *[other] les touches en { $listed }
    }
reason-touches =
    { $count ->
        [one] { $square } touche { $count } case libre.
       *[other] { $square } touche { $count } cases libres.
    }
reason-fits = Un navire peut couvrir { $square } de { $ways }.
reason-fits-through = Un navire peut passer par { $wounds } de { $ways }.
reason-on-ways = { $square } figure dans { $share } de placer un navire par { $wounds }.
reason-two-ships = Aucun navire à flot ne peut couvrir à la fois { $listed } : ce sont donc des navires différents.
reason-keep-apart = Les navires ne peuvent pas se toucher : un navire est donc plus probable là où il gêne moins les autres.
shot-look-at-region = Regardez la zone de { $first } à { $second }.
shot-look-at-board = Regardez toute la grille.
shot-look-at-likeliest = Regardez les cases les plus probables : { $listed }.
shot-look-at-wounds = Regardez { $wounds }.
shot-idea-line = Des touches alignées sont souvent un seul navire. Il n’a pas coulé, donc il continue.
shot-idea-across = Cherchez-en un en travers de la ligne.
shot-idea-more-room = Il y en a plus du côté le plus dégagé.
shot-idea-finish = Il flotte encore, et le poursuivre vaut mieux qu’en chercher un autre.
shot-idea-spacing =
    Le plus petit navire à flot mesure { $shortest } : il ne passe pas entre des tirs espacés de { $shortest }. Où qu’il soit, il est pris dans le filet marqué de { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }.
shot-idea-open-water = Un tir trouve tout navire qui couvre sa case : tirez donc là où il y a de la place. Un navire ne peut couvrir { $square } que de { $ways }, contre au moins { $minimum } pour chaque case marquée.
shot-idea-sheltered = Chaque case marquée en touche au plus { $maximum }.
shot-idea-finish-salvo = Un navire touché continue dans l’axe de ses touches, et il faut le toucher en entier. Visez là où il peut être avant d’en chercher un autre.
shot-idea-spread = Une touche suffit pour trouver un navire, et un même navire peut couvrir plusieurs de ces cases. Ensemble, elles ne testent que { $ways } de placer un navire.
shot-idea-odds = Ici, seules les probas aident. Chaque case marquée a un navire dans au moins { $chance } % des flottes possibles.
shot-move-on-net = Elle est sur le filet.
shot-move-all-finish = Un navire touché peut couvrir chacune d’elles.
shot-move-some-finish = Un navire touché peut couvrir { $listed }. Le reste de la salve cherche.
shot-move-spread = Ainsi écartés, ces tirs testent { $ways } au lieu de { $fewer }.
shot-behind-net = { $likeliest } a { $chance } %, mais un filet qui y passe compte plus de cases : { $there } contre { $here }.
shot-behind-short-ways = { $likeliest } a { $chance } %, mais le navire de { $shortest } est le plus dur à trouver, et couvre { $square } de { $ways } contre { $there }.
shot-behind-longer-ships = { $likeliest } a { $chance } %, mais l’écart vient surtout des navires plus longs. Cherchez le plus court ({ $shortest } de long) : vous les trouverez en chemin.
shot-behind-searches = { $likeliest } a { $chance } %, mais un tir peut aussi trouver un autre navire, qui tient en { $square } de { $ways }, contre { $there } en { $likeliest }.
shot-behind-later-shots = { $likeliest } a { $chance } %, mais l’Amiral pèse aussi ce qu’un tir manqué laisserait à fouiller, et préfère alors { $square }.
shot-chance-counts-fleets = Le pourcentage diffère, car il compte des flottes entières.
shot-hulls-are-examples = Les coques sont des exemples.
game-over = Terminé
pencil = Crayon
ships-sunk = coulés
ships-sunk-by = score : { $count }
on-last-ship = { $side } · plus qu’un
last-ship-briefly = Plus qu’un !
to-fire = { $side } · au tir
ship-sunk-tidings = { $ship } coulé !
own-ship-lost = Votre { FORM($ship, "lower") } coule
ships-to-go = Encore { $count }
their-last-ship = Plus qu’un navire à couler !
own-ships-left =
    Il vous reste { $count ->
        [one] { $count } navire
       *[other] { $count } navires
    }
own-last-ship = Il ne vous reste qu’un navire !
players-ships-left =
    { $count ->
        [1] { $owner } n’a plus qu’un navire !
        [one] { $owner } a { $count } navire à flot
       *[other] { $owner } a { $count } navires à flot
    }
resign-note-against-computer = Ce sera une défaite. Vous verrez où étaient ses navires.
resign-note-at-one-screen = { $loser } capitule et { $winner } gagne la partie.

## Battle: the ending

victory = Victoire
defeat = Défaite
player-wins = { $side } gagne
you-win =
    Vous gagnez en { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
they-win =
    Victoire pour { FORM($winner, "the") } en { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
battle-result = { $result }.
won-with-squares-left =
    { $count ->
        [one] { $result }, avec { $count } case de flotte intacte.
       *[other] { $result }, avec { $count } cases de flotte intactes.
    }
they-won-with-squares-left =
    { $count ->
        [one] { $result }, avec { $count } case de flotte intacte.
       *[other] { $result }, avec { $count } cases de flotte intactes.
    }
lost-by-squares =
    { $count ->
        [one] { $result }. Il vous manquait { $count } touché.
       *[other] { $result }. Il vous manquait { $count } touchés.
    }
first-win-against-computer = Première victoire sur { FORM($level, "the") }
first-win-against-friend = Première victoire sur { FORM($friend, "the") }
new-best =
    Record battu ! Avant : { $before ->
        [one] { $before } tir
       *[other] { $before } tirs
    }
wins-in-a-row =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    } de suite
closest-yet = Votre duel le plus serré
promoted = Promotion : { $rank }
remark-by = { $side } : { $words }
you-begin-next = Si vous rejouez, vous commencez.
they-begin-next = Si vous rejouez, { FORM($side, "the") } commence.
nothing-to-tell = Aucun tir à revoir dans cette bataille.
your-chance = Vos chances de gagner
players-chance = { $side } : chances de gagner
chances-about = Selon la qualité des tirs de chaque camp.
mistake-key = • Erreur
graph-turn = Tour
chances-need-both-fleets = S’affichera une fois la flotte de votre ami révélée.
hits-of-shots = { $hits } sur { $shots }
hits-about = Touchés
accuracy-about = Précision : les tirs comparés aux meilleurs choix
luck-about = Chance : touchés en plus de ceux mérités
mistakes-about = Erreurs : tirs où il y avait bien mieux à faire
no-mistakes = Aucune erreur de tir.
shots-could-be-better =
    { $count ->
        [one] { $count } tir pouvait être meilleur.
       *[other] { $count } tirs pouvaient être meilleurs.
    }
players-shots-could-be-better =
    { $count ->
        [one] { $side } : { $count } tir pouvait être meilleur.
       *[other] { $side } : { $count } tirs pouvaient être meilleurs.
    }
try-them-again =
    { $count ->
        [one] Le corriger
       *[other] Les corriger
    }
copy = Copier
copy-result = Copier score
copied-title = Dead Reckoning · { $about }
copied-result = { $headline } : { $margin }
copied-figures = { $side } : touchés { $hits }, précision { $accuracy }, chance { $luck }, erreurs { $mistakes }
copied-graph = Chances de gagner { $bars }

## Battle: rank

rank = Grade
deckhand = Mousse
midshipman = Aspirant
ensign = Enseigne
# Not swapped by mistake: in French a Commandant outranks a Capitaine.
commander = Capitaine
captain = Commandant
provisional-rank = { $rank } (provisoire)
no-rank = Aucun grade
working-on-rank = Calcul de votre grade…
rank-about = Votre grade dépend de vos choix de tir : ni la malchance ni les défaites ne le freinent.
how-to-earn-rank = Pour en avoir un, finissez une Bataille sans aide, même perdue.
rank-briefly =
    { $count ->
        [one] Précision : { $accuracy } % sur { $count } bataille.
       *[other] Précision : { $accuracy } % sur { $count } batailles récentes.
    } Seuls vos choix comptent.
rank-with-next = { $so_far } { $rank } dès { $accuracy } %.
rank-to-settle =
    { $count ->
        [one] { $so_far } Provisoire pendant encore { $count } bataille.
       *[other] { $so_far } Provisoire pendant encore { $count } batailles.
    }
too-short-to-rank = Une bataille écourtée compte à partir de votre dixième tir.
rank-unmoved = { $uncounted } Votre grade est inchangé.
ladder = Les grades, par précision
from-accuracy = dès { $number } %
own-rung = { $rank } · vous
ladder-about = Les trois adversaires sont classés selon leur précision, la même sous toutes les règles.
battles-fought =
    { $count ->
        [one] Bataille livrée
       *[other] Batailles livrées
    }
best-accuracy = Précision récente max.
days-in-a-row =
    { $count ->
        [one] Jour joué de suite (max. { $longest })
       *[other] Jours joués de suite (max. { $longest })
    }
winning-streak =
    { $count ->
        [one] Victoire de suite (max. { $longest })
       *[other] Victoires de suite (max. { $longest })
    }
closest-battle = Défaite la plus serrée
accuracy-over-time = Suivi de la précision
rank-graph-key = Points : batailles. Courbe : votre grade. Tirets : les trois adversaires.
graph-of-battles = Batailles, de la première à la dernière
costliest-idea = Ce qui vous coûte le plus
costliest-idea-working = Examen de vos dernières batailles…
costliest-idea-none = Aucune erreur typique ne vous a coûté de tir au but dans vos dernières batailles.
trend-too-few =
    { $count ->
        [one] Trop peu de batailles pour dire si vous progressez. Jouez encore { $count } bataille.
       *[other] Trop peu de batailles pour dire si vous progressez. Jouez encore { $count } batailles.
    }
trend-better = Vous progressez : cela vous coûte moins dans vos dernières batailles qu’avant.
trend-worse = Cela empire : cela vous coûte plus dans vos dernières batailles qu’avant.
trend-unclear = Pas encore de changement net : l’écart entre vos anciennes et vos dernières batailles peut tenir au hasard.
trend-graph-key = Une barre par bataille : la chance de toucher ainsi perdue par tir, en pourcentage.
trend-graph-averages = { $key } Les lignes sont les moyennes : { $earlier_rate } avant, { $recent_rate } récemment.

## Battle: the computer's remarks

remark-greeting =
    { $voice ->
       *[cadet] Mon baptême du feu ! Allez-y doucement.
        [cadet-2] J’ai lu tout le manuel. Ou presque.
        [lieutenant] Canons parés. On y va ?
        [lieutenant-2] Dans les règles, donc. Bonne chasse.
        [admiral] J’en ai vu, des flottes. Voyons la vôtre.
        [admiral-2] Rien ne presse. La mer est patiente, moi aussi.
    }
remark-first-hit =
    { $voice ->
       *[cadet] Touché en { $square } ! C’était fait exprès.
        [cadet-2] Vous avez vu ? { $square } ! Touché, pour de vrai !
        [lieutenant] Contact en { $square }. En approche.
        [lieutenant-2] { $square }, touché. Reste à trouver son cap.
        [admiral] { $square }. C’est donc là que tout commence.
        [admiral-2] De la fumée en { $square }. Je m’en doutais.
    }
remark-sank =
    { $voice ->
       *[cadet] J’ai coulé votre { FORM($ship, "lower") } ! Je vais l’écrire à maman.
        [cadet-2] Votre { FORM($ship, "lower") } ! Pardon. Enfin, non.
        [lieutenant] { $ship } rayé des listes.
        [lieutenant-2] { $ship } par le fond. La traque reprend.
        [admiral] Votre { FORM($ship, "lower") } s’est bien battu.
        [admiral-2] Un { FORM($ship, "lower") } de moins, et la mer rétrécit.
    }
remark-lost =
    { $voice ->
       *[cadet] Mon { FORM($ship, "lower") } ! Je venais de le repeindre.
        [cadet-2] Pas { FORM($ship, "the") } ! C’est retenu sur ma solde ?
        [lieutenant] { $ship } perdu. C’est consigné.
        [lieutenant-2] Joli tir. Mon { FORM($ship, "lower") } me manquera.
        [admiral] Mon { FORM($ship, "lower") }. Du beau travail.
        [admiral-2] J’ai déjà perdu un { FORM($ship, "lower") }, et vaincu.
    }
remark-lost-with-wound =
    { $voice ->
       *[cadet] Aïe ! Mais j’en tiens un en { $square }.
        [cadet-2] Même pas mal. Le vôtre brûle en { $square } !
        [lieutenant] Un coulé chez moi, un touché chez vous en { $square }.
        [lieutenant-2] Nous serons quittes quand j’aurai fini en { $square }.
        [admiral] Beau coup. Veillez donc au grain en { $square }.
        [admiral-2] Savourez. J’ai à faire en { $square }.
    }
remark-keeps-missing =
    { $voice ->
       *[cadet] Vous avez bien mis des navires, hein ?
        [cadet-2] J’ai dû en effrayer, des poissons.
        [lieutenant] Rien à signaler. On garde le cap.
        [lieutenant-2] Encore une case vide. On continue.
        [admiral] Chaque gerbe me dit où vous n’êtes pas.
        [admiral-2] Vous vous cachez bien. Mais la place se fait rare.
    }
remark-you-keep-missing =
    { $voice ->
       *[cadet] Encore raté ! Je suis fort à cache-cache.
        [cadet-2] Ouf. Et re-ouf.
        [lieutenant] Calme plat. Cela arrive à tout le monde.
        [lieutenant-2] Que vous a donc fait cette eau ?
        [admiral] Cherchez où un navire tient encore.
        [admiral-2] La mer est vaste, n’est-ce pas ?
    }
remark-own-last-ship =
    { $voice ->
       *[cadet] Plus qu’un. Trop tard pour apprendre à nager ?
        [cadet-2] Plus qu’un ? Attendez, je recompte.
        [lieutenant] Plus qu’un. Le combat continue.
        [lieutenant-2] Dernier navire. Tenez vos postes.
        [admiral] Un seul navire m’a toujours suffi.
        [admiral-2] Mon dernier navire. À nous deux.
    }
remark-your-last-ship =
    { $voice ->
       *[cadet] Plus qu’un ? Mais je peux gagner, alors !
        [cadet-2] Plus qu’un ! Du calme, du calme.
        [lieutenant] Reste un navire. L’étau se resserre.
        [lieutenant-2] Votre dernier navire. Question de méthode.
        [admiral] Il en reste un, et il ne peut être partout.
        [admiral-2] Le dernier. Vous pouvez baisser pavillon.
    }
remark-won =
    { $voice ->
       *[cadet] J’ai gagné ? J’ai gagné !
        [cadet-2] La chance du débutant. Je prends !
        [lieutenant] Halte au feu. Beau combat.
        [lieutenant-2] La méthode paie. Une autre ?
        [admiral] Un noble combat. Méditez-le, et revenez.
        [admiral-2] La mer est à moi. Pour aujourd’hui.
    }
remark-beaten =
    { $voice ->
       *[cadet] Coulé ! Vous m’apprendrez, dites ?
        [cadet-2] Bon, je retourne au manuel.
        [lieutenant] Flotte perdue. Mes compliments.
        [lieutenant-2] Battu à la loyale. Je demande une revanche.
        [admiral] Voici mon épée. Peu l’ont méritée.
        [admiral-2] Vaincu. Je m’en souviendrai.
    }

## Battle: with a friend on another machine

with-a-friend = Avec un ami à distance
battle-a-friend = Défier un ami
friend = Ami
    .the = votre ami
friends-name = { $name }
your-name = Votre nom
ask-name = Quel est votre nom ?
name-note = { $friend } le verra. Vous pouvez le laisser vide.
the-rules = Règles
name-and-rules = Nom, règles
invite = Inviter
invite-note = { $rules }. { $first }
toss-decides = Le sort décide qui tire en premier.
you-begin = Vous tirez en premier.
friend-begins = Votre ami tire en premier.
host = Créer
change-rules = Changer les règles
server = Serveur
server-hint = Aucun
server-note = Inutile si votre ami est sur votre réseau. Sinon, donnez l’adresse d’un serveur accessible à vous deux.
sealed-fleets = Flottes scellées
sealed-fleets-note = Chaque flotte est scellée avant le premier tir, et chaque réponse vérifiée. Impossible de déplacer un navire ou de nier un touché. Ni indices ni probas.
join = Rejoindre
link-hint = Collez l’invitation
paste-and-join = Coller et rejoindre
on-this-network = Sur ce réseau
look-nearby = Rechercher
stop-looking = Arrêter
none-nearby = Rien encore. La partie s’affiche dès que votre ami active « Visible sur le réseau ».
join-friend = Rejoindre { $friend }
later-rules = Règles trop récentes
waiting-for-friend = En attente de votre ami
only-this-machine = Ce lien ne marche que sur cet appareil. Pour un ami ailleurs, recréez la partie sur un réseau commun.
send-the-link-to-paste = Envoyez-lui ce lien, à coller dans son propre jeu.
no-site = Il n’ouvrira pas le jeu dans un navigateur : il faut, à côté du programme, le dossier web d’une version publiée ou de scripts/web.
server-note-in-browser = À défaut, c’est le serveur de cette page qui vous réunit.
browser-cannot-host = Une page ne peut pas héberger seule. Indiquez un serveur, ou créez la partie dans le jeu sur ordinateur.
handed-over = Cette page ne peut pas joindre un hôte en http simple : celle de l’hôte va s’ouvrir.
send-the-link = Envoyez ce lien, ou faites-le scanner.
copy-link = Copier lien
copied = Copié
not-copied = Copie impossible
place-my-fleet = Placer ma flotte
place-meanwhile = Placez votre flotte en attendant.
begins-when-they-come = Votre flotte est placée. On n’attend plus que la sienne.
send-link-again = Si votre adresse a changé, ce lien ramène votre ami. Dans un navigateur, il le colle sous « Nouveau lien », dans l’onglet de la partie.
address-changed = Votre adresse a changé. Envoyez le nouveau lien, sous Invitation.
address-is-on = Cette adresse est sur { $network }. Si votre ami ne l’atteint pas, essayez-en une autre.
another-address = Autre adresse
be-found = Visible sur le réseau
be-found-note = Tout ce réseau voit alors votre nom et vos règles, et peut demander à jouer sans le lien.
back-to-the-game = Retour au jeu
invitation = Invitation
new-link = Nouveau lien
cancel = Annuler
joining = Connexion…
calling = Appel de { $address }
waiting-for-host = En attente…
still-trying = Nouvel essai…
code = Votre code : { $code }
knocked = L’hôte a reçu votre demande et doit voir le même code.
asks-to-join = { $friend } veut jouer
compare-codes = N’acceptez que si son écran affiche le même code.
let-in = Accepter
decline = Refuser
cannot-host = Partie non créée
cannot-join = Pas d’accès
carry-game-over = Vous jouiez à l’ancienne adresse de l’hôte ? Copiez ce lien, revenez à cet onglet, mettez en pause et collez-le sous « Nouveau lien ».
friend-is-here = { $friend } est là
friend-is-away = { $friend } hors ligne
reconnecting = Reconnexion
stopped = À l’arrêt
fleet-sealed = Scellée
their-turn = Son tour
friend-is-aiming = { $friend } vise.
friend-is-placing = { $friend } place sa flotte.
goes-on-when-back = La partie reprend à son retour. Vous pouvez quitter et revenir plus tard.
goes-on-when-reached = Votre ami a quitté, ou le réseau est coupé. La partie reprendra dès le contact rétabli.
keep-tab-open = Gardez cet onglet : la partie reprend ici. Un nouveau lien se colle depuis la pause.
not-saved = Non enregistré
sent-once-saved = Rien n’est envoyé avant d’être enregistré. Libérez ou autorisez le stockage pour continuer.
goes-on-or-send-link = La partie reprend à son retour. Si votre adresse a changé, envoyez le nouveau lien, dans Pause.
first-shot = { $side } : premier tir
friend-pause-note = La partie continue pour votre ami. Si vous quittez, Reprendre vous y ramène.
friends-page-note = Cette page vient de l’ordinateur de votre ami. Si son jeu ferme ou change d’adresse, elle ne se rechargera plus. Gardez l’onglet ouvert.
resign = Capituler
ask-resign = Capituler ?
resign-note = { $friend } gagne la partie.
call-off-note = La partie n’a pas commencé : elle est annulée et ne compte pas.
give-up = Renoncer
ask-give-up = Vraiment renoncer ?
give-up-note = Votre ami, hors ligne, n’en saura rien. Elle ne comptera pas, et seul le Palmarès la proposera.
play-on = Continuer
you-resign = Vous capitulez
they-resign = { $side } capitule
chat = Chat
chat-hint = Votre message
chat-line = « { $line } »
chat-line-unsent = « { $line } » (pas encore envoyé)
chat-is-kept = Vos messages sont gardés et envoyés au retour de votre ami.
chat-too-fast = Trop rapide. Attendez une seconde, puis renvoyez-le.
chat-too-much-waiting = Trop de messages attendent déjà votre ami.
send = Envoyer
friend-says = { $friend } dit : { $line }
friend-chats-too-fast = { $friend } écrit trop vite : certaines lignes ne sont pas affichées.
chat-hello = Ohé !
chat-good-shot = Joli tir !
chat-one-moment = Un instant
chat-good-game = Bien joué
chat-no-rematch = Pas de revanche, merci
checking-fleet = { $friend } : vérification de sa flotte scellée.
fleet-not-shown = { $friend } : flotte vérifiée à son retour.
fleets-verified = Flottes vérifiées
every-answer-true = Aucune fausse réponse.
verified-and-true = Flottes vérifiées : aucune fausse réponse.
friends-page = Cette page vient de chez votre ami, et ne se rechargera plus après son départ.
seal-broken = { $friend } a triché et perd la partie.
unverified = Non vérifiée
counts-for-nobody-yet = Personne n’est pénalisé tant que la flotte de votre ami n’est pas vérifiée.
called-off = Annulée
counts-for-nobody = Cette partie ne compte pas.
may-offer-rematch = Revanche avec les mêmes règles.
rematch = Revanche
accept-rematch = Relever le défi
rematch-offered = Revanche offerte
rematch-declined = Revanche refusée
friend-declines-rematch = { $friend } refuse la revanche
may-still-accept = Votre ami est encore là et peut changer d’avis.
friend-offers-rematch = { $friend } offre une revanche
rematch-waits = Elle débute si { FORM($friend, "the") } accepte.
series = Série : { $first } { $firsts }, { $second } { $seconds }
they-cheated =
    { FORM($side, "person") ->
        [second] Vous avez triché : { $cheat }
       *[other] { $side } a triché : { $cheat }
    }
cheat-denied-hit = touché nié en { $square }
cheat-false-answer = réponse en { $square } contraire à la flotte scellée
cheat-hid-sinking = naufrage caché
cheat-moved-ship = navire déplacé après scellement
cheat-illegal-fleet = flotte scellée non conforme
cheat-short-fleet = flotte scellée incomplète
cheat-impossible-answers = réponses qu’aucune flotte ne permet
cheat-fired-twice = deux tirs en { $square }
cheat-illegal-volley = salve interdite par les règles
cheat-out-of-turn = tir hors de son tour
cheat-changed-toss = choix modifié au tirage au sort
cheat-rewrote = message modifié après envoi
cheat-forged = faux message en votre nom
cheat-out-of-order = message hors séquence
status-resigned =
    { FORM($side, "person") ->
        [second] Vous avez capitulé
       *[other] { $side } a capitulé
    }
status-cheated =
    { FORM($side, "person") ->
        [second] Vous avez triché
       *[other] { $side } a triché
    }
status-not-begun = pas commencée
refused-while-away = Votre ami est hors ligne. Réessayez à son retour
needs-invitation = Jouer avec un ami exige une invitation : la vôtre ou la sienne
trouble-unreachable = Rien ne répond à { $address } ({ $cause }). Vérifiez que le jeu ou le serveur y tourne encore, que vous êtes sur son réseau et que son pare-feu laisse passer.
trouble-no-answer = { $address } tarde à répondre. Vérifiez que le jeu ou le serveur y tourne encore, que vous êtes sur son réseau et que son pare-feu laisse passer.
trouble-not-a-server = Ce qui répond à { $address } n’est pas ce jeu. Vérifiez l’adresse, et que tout proxy relaie les WebSockets.
trouble-server-full = Le serveur est complet. Réessayez dans quelques minutes.
trouble-too-many = Le serveur a trop de connexions venant de votre réseau. Fermez-y une autre partie, ou réessayez plus tard.
trouble-server-newer = Le serveur est plus récent. Mettez ce jeu à jour.
trouble-server-older = Le serveur est trop ancien. Son responsable doit le mettre à jour.
trouble-nobody-there = La partie de votre ami n’est pas ouverte. Vous la rejoindrez dès qu’elle le sera. Si elle l’est déjà, demandez-lui de renvoyer le lien.
trouble-full = Cette partie a déjà ses deux joueurs. Si vous en êtes, reprenez là où vous l’avez rejointe. Sinon, demandez-en une autre.
trouble-declined = L’hôte a refusé. Demandez-lui le lien.
trouble-friend-newer = Votre ami a un jeu plus récent. Mettez le vôtre à jour.
trouble-friend-older = Votre ami a un jeu plus ancien et doit le mettre à jour.
trouble-opened-elsewhere = Cette partie a été ouverte ailleurs. Continuez là-bas, ou rouvrez-la ici.
trouble-diverged = L’un de vous a ouvert une copie de la partie jouée autrement. Ouvrez la dernière que vous avez jouée.
not-a-link = Aucune invitation ici. Copiez tout le lien envoyé par votre ami.
link-cut-short = Invitation tronquée ou mal saisie. Copiez-la en entier, avec les 22 caractères après le #.
not-an-address = { $text } n’est pas une adresse de serveur. Exemple : https://example.org/
port-in-use = Le port { $port } est pris. Fermez le programme qui l’occupe, ou videz listen dans settings.toml pour un port libre.
cannot-listen = Écoute impossible sur { $socket } : { $cause }. Corrigez ou videz listen dans settings.toml.
game-in-play = Cette partie se joue dans une autre fenêtre ou un terminal. Continuez là-bas, ou fermez d’abord.
own-invitation = C’est votre propre invitation : en la suivant, vous prendriez la place de votre ami. Envoyez-la-lui.
game-tampered = Les messages de cette partie ont été altérés : elle s’arrête là. Créez-en une autre.
no-network = Réseau inutilisable : { $cause }
no-discovery = Recherche de parties impossible ({ $cause }). Demandez le lien à votre ami.
not-announced = Cette partie ne peut pas être annoncée sur le réseau. Votre ami a donc besoin du lien.

## Battle: the review

battle-review = Bilan
review-about = { $result } · { $rules }
review-working = Calcul : tir { $done } sur { $total }
admiral-working = Calcul : l’Amiral affronte la même flotte
accuracy = Précision
luck = Chance (touchés)
admirals-shots = Tirs qu’il faudrait à l’Amiral
hiding-note = L’Amiral se cache là où ces probas sont faibles : votre malchance tient en partie à son talent.
odds-before = Probas avant le tir { $number }, en %
estimated-odds-before = Probas estimées avant le tir { $number }, en %
rough-odds-before = Probas approx. avant le tir { $number }, en %
rough-note =
    { $count ->
        [one] Probas approximatives sur { $count } tir : précision et chance le sont aussi.
       *[other] Probas approximatives sur { $count } tirs : précision et chance le sont aussi.
    }
your-shots-against-best = Proba de toucher, par tir
their-shots-against-best = { $side } : proba de toucher, par tir
graph-key = Au fond, la meilleure case. × : touché. Point : erreur.
graph-shot = Tir
previous = Précédent
next = Suivant
next-mistake = Autre erreur
your-shots = Vos tirs
their-shots = Tirs · { $side }
reviewed-hit = Tir { $number } : { $square } touché · { $verdict }
reviewed-miss = Tir { $number } : { $square } à l’eau · { $verdict }
verdict-best = choix idéal
verdict-fair = choix correct
verdict-unsure = dur à juger
fault-long-shot = hasardeux
shot-was-best = Il avait { $chance } %, le maximum possible.
shot-was-fair = Il avait { $chance } %, contre { $best } % en { $square }. Un indice anticipe, et ne vise pas toujours le plus probable.
shot-was-unsure = Il avait environ { $chance } %. Les navires sont trop serrés ici pour un calcul sûr.
shot-flaw-no-room = Le plus petit navire à flot mesure { $shortest }, et l’espace en { $square } ne fait que { $across } de large et { $down } de haut.
shot-flaw-touching = Les navires ne peuvent pas se toucher, et tout navire en { $square } serait collé à un autre, déjà atteint ({ $listed }).
shot-flaw-new-search = Un navire touché passe avant une nouvelle recherche, et { $square } n’est voisine d’aucune touche.
shot-flaw-off-the-line = Des touches alignées sont souvent un seul navire, et { $square } est hors de la ligne de { $listed }.
shot-flaw-spacing = Le plus petit navire à flot mesure { $shortest }, donc un écart de { $shortest } suffit, mais { $square } n’est qu’à { $gap } du tir manqué en { $earlier }.
shot-flaw-edge = Le bord de la grille laisse peu de place en { $square }.
shot-flaw-earlier-shots = Les tirs précédents laissent peu de place en { $square }.
shot-flaw-overlap = Avec { $listed }, la salve teste déjà { $ways } de placer un navire en { $square }.
shot-adds-ways = { $square } ajoute { $ways }.
shot-merit-across = Un navire en travers de la ligne rend { $better } plus probable que { $square }.
shot-share-of-fleets = { $chance } % des flottes possibles ont un navire en { $square }.
review-key = Coins : le tir. Losange : la case la plus probable.
review-key-salvo = Le meilleur tir d’une salve est comparé à la meilleure case, le suivant à la suivante, etc. Ici, le losange.
review-key-mistake = Les coques montrent des navires qui tiennent encore, et le nombre les compte.
review-exact = { $key } Probas pour une flotte au hasard.
review-rough = { $key } Probas approximatives, pour une flotte au hasard.
review-estimated = { $key } Probas estimées, pour une flotte au hasard.

## Battle: trying mistakes again

try-again = Réessayer
mistake-number = Erreur { $number } sur { $count }
before-shot = Avant le tir { $number }
find-a-better-square = Trouvez mieux
costliest-mistakes = Voici les erreurs les plus coûteuses, une par idée.
shot-that-was-fired =
    Le tir en { $square } avait { $chance } % de chances. Où les navires à flot peuvent-ils encore être ?{ $kept ->
        [0] { "" }
       *[other] { " " }Le reste de la salve ne change pas.
    }
retry-guidance =
    { $device ->
       *[keys] Cliquez, visez aux flèches ou tapez la case.
        [touch] Un appui vise, un second valide.
        [pad] Visez au stick, puis tirez.
    }
show-me = Solution
merit-best = Parfait !
merit-fair = Bien
merit-poor = Pas encore
retry-was-best = { $square } a { $chance } %, et aucune case n’a plus.
retry-was-fair = { $square } a { $chance } %. { $better } fait encore mieux : { $best } %.
retry-look-further = Une autre case a { $best } %.
mended-at-once = Corrigées d’emblée : { $mended } sur { $count }

## Hunt

new-hunt = En chasse
pick-a-hunt =
    { $device ->
       *[keys] Quelle chasse ? Entrée lance { $hunt }.
        [touch] Quelle chasse ?
        [pad] Quelle chasse ?
    }
hunt-classic = Classique
hunt-sonar = Sonar
hunt-logic = Logique
graded-logic = Logique · { $difficulty }
classic-card = Cinq navires sur cent cases, et la chance pour seul guide.
sonar-card = Chaque tir à l’eau laisse une bouée : la distance au navire le plus proche. Déduisez les cinq et battez le solveur.
logic-card = Les bouées sont déjà là. Cinq tirs suffisent pour les cinq navires, sans jamais deviner.
how-hard-logic = Niveau de Logique
classic-about = Classique · cinq navires d’une case
sonar-about = Sonar · chaque bouée situe le navire le plus proche
logic-about = { $name } · sans deviner
what-a-buoy-says = La bouée compte les pas jusqu’au navire le plus proche.
shots =
    { $count ->
        [one] Tir
       *[other] Tirs
    }
ships-left =
    { $count ->
        [one] Restant
       *[other] Restants
    }
logic-misses =
    { $count ->
        [one] Raté
       *[other] Ratés
    }
orders = Ordres
hunt-orders = Coulez les cinq navires en un minimum de tirs.
classic-orders = Chacun occupe une case, n’importe laquelle.
sonar-orders = Un tir à l’eau laisse une bouée. Pointez-la pour voir son anneau : un navire est dessus, aucun dedans. Le crayon fixe les anneaux, pour voir où ils se croisent.
logic-orders = Une bouée compte les pas jusqu’au plus proche navire. S’il coule, le nombre peut changer. Pointez-la pour voir son anneau : un navire est dessus, aucun dedans. Une case est toujours sûre. Un sans-faute vaut trois étoiles.
logic-first-guidance = La bouée compte les pas jusqu’au plus proche navire. Inutile de deviner.
logic-after-miss = Une autre case est sûre. L’indice dit pourquoi.
logic-how-to-pin =
    { $device ->
       *[keys] Cliquez sur une bouée pour fixer son anneau : ses cases portent alors sa lettre.
        [touch] Touchez deux fois une bouée pour fixer son anneau : ses cases portent alors sa lettre.
        [pad] Choisissez une bouée pour fixer son anneau : ses cases portent alors sa lettre.
    }
logic-shading = Les cases hachurées sont trop près d’une bouée pour porter un navire.
rule-out = Exclure
show-ships = Révéler
your-shot = À vous
hunt-guidance =
    { $device ->
       *[keys] Cliquez, visez aux flèches ou tapez une colonne et une ligne.
        [touch] Un appui vise, un second tire.
        [pad] Visez au stick, puis tirez.
    }
miss-nearest = À L’EAU, navire à { $distance }
miss-nearest-now = À L’EAU, navire à { $distance }, puis { $now }
starting-buoy = Bouée, navire à { $distance }
starting-buoy-now = Bouée, navire à { $distance }, puis { $now }
buoys-changed =
    { $count ->
        [one] { $count } bouée signalait ce navire. Elle indique maintenant le suivant.
       *[other] { $count } bouées signalaient ce navire. Elles indiquent maintenant le suivant.
    }
how-to-pin =
    { $device ->
       *[keys] Clic droit : fixer l’anneau d’une bouée ou annoter la mer.
        [touch] Appui long : fixer l’anneau d’une bouée ou annoter la mer.
        [pad] Le crayon fixe un anneau ou annote la mer.
    }
pin-ring = Fixer l’anneau
unpin-ring = Ôter l’anneau
pencil-square = Annoter { $square }
new-board = Autre grille
solver = Solveur
solvers-shots = Tirs du solveur
solvers-shot = Solveur : tir { $number } sur { $count }
how-the-solver-thinks = Il ne voit pas les navires et tire au plus probable, d’après les bouées.
sonar-sentences = { $first } { $second }
sonar-look-at-rings =
    { $count ->
        [1] Regardez l’anneau { $rings } : les cases à autant de pas de la bouée { $rings } qu’elle l’indique. Un navire s’y trouve.
       *[other] Regardez les anneaux { $rings }. Un anneau, ce sont les cases à autant de pas d’une bouée qu’elle l’indique. Chacun porte un navire.
    }
sonar-look-at-open-water = Regardez le large, qu’aucun anneau n’atteint.
sonar-too-near =
    { $count ->
        [1] Aucun navire n’est à l’intérieur de l’anneau { $rings } : ces cases sont exclues.
       *[other] Aucun navire n’est à l’intérieur des anneaux { $rings } : ces cases sont exclues.
    }
sonar-too-near-everywhere = Aucun navire n’est à l’intérieur d’un anneau.
sonar-inside-ring = La bouée { $ring } indique { $distance } et { $square } en est plus proche : aucun navire n’y est.
sonar-echo = La bouée { $ring } n’a pas changé quand le navire en { $square } a coulé : un autre est sur le même anneau.
sonar-last-square = La bouée { $ring } indique { $distance } : un navire est sur son anneau, où il ne reste qu’une case.
sonar-counting =
    { $count ->
        [one] Le dernier navire est sur l’anneau { $rings }, ce qui exclut toute autre case.
       *[other] Il reste { $count } navires. Sans case possible commune, les anneaux { $rings } en prennent un chacun, ce qui exclut toute autre case.
    }
sonar-last-ship-crossing = Il ne reste qu’un navire : il est là où les anneaux { $rings } se croisent.
sonar-crossing =
    { $count ->
        [1] Il reste { $ships } navires. L’anneau { $apart } en prend un, faute de case possible commune avec { $rings }. Ceux-ci se partagent donc l’autre.
       *[other] Il reste { $ships } navires. Les anneaux { $apart } en prennent un chacun, faute de case possible commune entre eux ou avec { $rings }. Donc { $rings } se partagent le dernier.
    }
sonar-one-shared-square = Ils ne se croisent que sur une case possible.
sonar-nowhere-else = Tous les navires sont ainsi pris, ce qui exclut les autres cases.
sonar-ship-at = Un navire est forcément en { $square }.
sonar-no-ship-at = Il n’y a donc pas de navire en { $square }.
sonar-every-layout = Toute façon de donner un navire à chaque anneau passe par une même case.
sonar-no-layout = Avec un navire en { $square }, il en resterait trop peu pour tous les anneaux.
sonar-nothing-certain = Aucune case n’est sûre.
sonar-likeliest-on-rings =
    { $count ->
        [1] Chaque anneau porte un navire, et la meilleure chance est sur l’anneau { $rings }.
       *[other] La meilleure chance est au croisement des anneaux { $rings } : un seul navire les expliquerait.
    }
sonar-likeliest-off-rings = La meilleure chance est au large, où un tir manqué laisse un nouvel anneau.
sonar-likeliest = Aucune case ne vaut mieux que { $square }, à { $chance } %.
sonar-less-likely = { $square } a { $chance } % de chances, et une autre case en a plus.
sonar-guess = Tirer en { $square } est un pari, à { $chance } %, et une autre case est sûre.
sonar-was-ruled-out = Aucun navire ne pouvait être en { $square }.
sonar-was-certain = Un navire était certain en { $square }.
sonar-unavailable = Impossible de tirer en { $square }.
sonar-find-certain = Votre tir en { $square } a manqué, alors qu’une autre case était sûre. La trouverez-vous ?
sonar-find-possible = Vous avez tiré en { $square }, où aucun navire ne pouvait être. Trouvez une case possible, la plus probable si vous pouvez.
sonar-ships-afloat = Navires restants : { $count }
sonar-best-try = Aucun tir ne vaut mieux que { $square }.
sonar-learn = Pourquoi ?
sonar-ideas-to-learn = Raisonnement qui vous a échappé : { $ideas }.
invalid-column = Colonne invalide
invalid-row = Ligne invalide
hunt-hit = COULÉ
last-ship = C’était le dernier.
hunt-over = TERMINÉ !
hunt-result =
    Cinq navires coulés en { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }.
sonar-result =
    Réussi en { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }. Sur cette grille, le solveur en fait { $solver }.
logic-result = { $misses ->
        [0] Cinq tirs, cinq navires : un sans-faute.
        [one] Un tir à l’eau. Un sans-faute vaut trois étoiles.
       *[other] { $misses } tirs à l’eau. Un sans-faute vaut trois étoiles.
    }

## Sail

set-sail = En mer
home-chart = Carte type
random-voyage = Voyage surprise
own-chart = { $title }
graded-voyage = Voyage surprise · { $difficulty }
how-hard = Niveau du voyage surprise
easy = Facile
medium = Moyen
hard = Difficile
voyages = Voyages
my-charts = Mes cartes
new-chart = Créer
open-a-file = Ouvrir…
edit = Éditer
untitled = Sans titre
free-sailing = Voile libre
unwinnable-draft = Ébauche sans solution
empty-shelf = Vos cartes dessinées ou ouvertes sont ici, avec vos records.
drop-a-chart = Vous pouvez aussi déposer ici le fichier texte d’une carte.
voyages-caption = Chargez le fret, gagnez le port, faites le par
voyage-card = { $number }. { $title }
voyage-about = Voyage { $number } · { $title }
voyage-par = Par { $par }
voyage-best = Record { $best }, par { $par }
voyage-under-way = En cours
voyage-finished = Fini, sans record
voyage-title =
    { $number ->
        [1] Point du jour
        [2] Cale pleine
        [3] Au fil de l’eau
        [4] Faux amis
        [5] Le Goulet
        [6] Le Grand Détour
        [7] Sans retour
        [8] Le Manège
        [9] Contre-courants
        [10] Les Brisants
        [11] Le Maelström
       *[12] À l’estime
    }
voyage-lesson =
    { $number ->
        [1] Contournez l’île jusqu’au port.
        [2] Le port n’ouvre qu’une fois tout le fret à bord.
        [3] Un courant vous entraîne jusqu’au bout en un coup.
        [4] Voyez où mène un courant avant d’y entrer.
        [5] Un courant est une porte à sens unique.
        [6] La caisse la plus proche peut parfois attendre.
        [7] Certaines eaux sont sans retour. Finissez par là.
        [8] On peut prendre un courant en cours de route.
        [9] Un courant de travers : mur ou tremplin.
        [10] Prévoyez tout le trajet avant de partir.
        [11] Tout va vers le centre. Cédez au bon moment.
       *[12] Toutes vos leçons à la fois.
    }
voyage-goal = Chargez tout le fret, puis gagnez le port.
voyage-goal-without-cargo = Gagnez le port.
free-sailing-goal = Navigation libre. Évitez la terre, restez sur la carte.
your-helm = À la barre
sail-guidance =
    { $device ->
       *[keys] { $goal } Barrez avec { $north } { $west } { $south } { $east } ({ $north } : nord), les flèches, la boussole ou un clic près du navire.
        [touch] { $goal } Balayez, ou barrez à la boussole.
        [pad] { $goal } Barrez au stick.
    }
which-way = Quel cap, capitaine ?
north = Nord
south = Sud
east = Est
west = Ouest
moves =
    { $count ->
        [one] Coup
       *[other] Coups
    }
par = Par
cargo = Fret
undos =
    { $count ->
        [one] Annulé
       *[other] Annulés
    }
undo = Annuler
redo = Refaire
harbour-is-open = Tout le fret est à bord : le port est ouvert.
harbour-is-closed = Le port reste fermé tant qu’il manque du fret.
nothing-to-redo = Aucun coup à refaire
tap-again-to-sail = Voici le trajet. Appuyez encore pour partir.
tap-again-to-wreck = Par là, c’est le naufrage. Appuyez encore pour y aller.
one-square-at-a-time = Le navire avance case par case : choisissez une case voisine
ship-is-gone = Navire perdu : annulez ou relancez
voyage-is-won = Le voyage est réussi
nothing-to-undo = Aucun coup à annuler
sail-hopeless = Impossible de réussir d’ici. Annulez ou relancez.
sail-sentences = { $first } { $second }
sail-course =
    { $heading ->
       *[north] au nord
        [south] au sud
        [east] à l’est
        [west] à l’ouest
    }
sail-to-cargo = au fret en { $square }
sail-to-harbour = au port
sail-move-count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
sail-square-count =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
sail-find-way = Cherchez le plus court chemin menant { $waypoint }.
sail-compare-cargo = Regardez le fret en { $first } et celui en { $second } : lequel prendre d’abord ?
sail-follow-current = Voyez où mène le courant en { $square }.
sail-next-waypoint = Une route optimale mène d’abord { $waypoint }, à { $move_count } d’ici.
sail-no-cargo-nearer = Aucun autre fret n’est plus proche.
sail-ride = Le chemin menant { $waypoint } prend le courant en { $entry }, qui vous porte de { $square_count } jusqu’en { $end } en un seul coup.
sail-without-currents = Sans courant, il faut { $move_count } pour arriver { $waypoint }.
sail-no-way-back = Le fret en { $tempting } doit attendre : il est au-delà du courant en { $entry }, d’où aucune route ne ramène au fret en { $first }.
sail-cargo-first-costs = Le fret en { $square } est à { $move_count }, mais le prendre d’abord allonge tout le voyage de { $extra_moves }.
sail-best-order = Un ordre optimal est { $order }, puis le port.
sail-then = { $first }, puis { $second }
sail-steer = Cap { $course }. D’ici, il faut encore { $move_count }.
sail-reaches = En allant { $course }, vous arrivez { $waypoint }.
sail-leaves-away = Après un coup { $course }, il faut { $move_count } pour arriver { $waypoint }.
sail-leads-towards = Aller { $course } vous rapproche du fret en { $square }.
sail-is-best = Aller { $course } est le bon choix.
sail-is-as-good = Aller { $course } prend autant de coups.
sail-costs = Aller { $course } coûte { $extra_moves } de plus.
sail-costs-at-least = Aller { $course } coûte { $extra_moves } de plus, même en changeant de cap ensuite.
sail-carried = En allant { $course }, vous entrez dans le courant en { $entry }, qui vous porte en { $end }.
sail-steer-instead = Mettez plutôt le cap { $course }.
sail-loses = Aller { $course } vous mène { $fate }.
sail-loses-by-current = En allant { $course }, vous entrez dans le courant en { $entry }, qui vous porte { $fate }.
sail-onto-land = sur la côte
sail-off-chart = hors de la carte
sail-cut-off = là d’où aucune route ne ramène { $waypoint }
sail-lost-at = Le voyage a été perdu au coup { $move_number }, joué depuis { $square }.
sail-undo-moves = Annulez { $move_count }, et il redevient possible de réussir.
sail-played = Au coup { $move_number }, vous avez mis le cap { $course } depuis { $square }.
sail-par-was-lost = C’est là que le par a été perdu.
ask-sail-review = Faire le bilan de ce voyage ?
sail-review-price = Le bilan montre en partie une route du par. { $price }
sail-find-better-move = Trouvez un meilleur coup
sail-shorter-way = Un chemin plus court
sail-before-move = Avant le coup { $move_number }
sail-lesson-goal = Essayez un meilleur coup.
ending-sunk = CRAC !!! Votre bateau coule !
ending-lost = AAARGH !!! Navire perdu en mer !!!
ending-safe = À bon port !
wake-and-par = Points blancs : votre sillage. Points dorés : une route qui fait le par.
your-wake = Points blancs : votre sillage.
par-route = Route du par
ask-par-route = Montrer une route qui fait le par ?
par-route-price = Cette victoire reste acquise. Vos prochains voyages sur cette carte compteront comme aidés, sans étoiles.
undo-the-wreck = Annuler retire le dernier coup.
sail-result =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, { $undos ->
        [one] { $undos } annulation
       *[other] { $undos } annulations
    }.
voyage-result =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } pour un par de { $par }, { $undos ->
        [one] { $undos } annulation
       *[other] { $undos } annulations
    }.
next-voyage = Suivant
another-chart = Autre carte

## The chart editor

chart-editor = Éditeur
editor = Éditeur
back-to-editor = Vers l’éditeur
brush-sea = Mer
brush-land = Terre
brush-current = Courant
brush-harbour = Port
brush-ship = Navire
painting-about = Glissez pour peindre.
current-about = Glissez dans le sens du courant. Un appui le fait pivoter.
cargo-about = Posez jusqu’à huit caisses. Un autre appui les retire.
moving-about = Choisissez sa nouvelle case.
editor-guidance =
    { $device ->
       *[keys] { $what } Clic droit : gomme. Clavier : flèches, Espace et touches de cap pour tracer.
        [touch] { $what } Tout est enregistré.
        [pad] Visez au stick et peignez. Boutons de tranche : autre pinceau.
    }
ship-is-there = Le navire est là. Déplacez-le avec son pinceau
harbour-is-there = Le port est là. Déplacez-le ou gommez-le
too-much-cargo = Huit caisses au plus par carte
sail-it = Tester
more = Plus
title-size-file = Titre, taille, fichier…
this-chart = Cette carte
chart-title-hint = Titre
show-route = Voir la route
hide-route = Cacher la route
ask-route = Voir la route d’un voyage que vous n’avez pas fini ?
can-be-won = Carte faisable.
cannot-be-won = Carte infaisable
no-harbour-no-par = Sans port, pas de par.
obstacle-no-ship = Aucun navire. Placez-en un.
obstacle-second-ship = Il y a un second navire, cerclé de rouge.
obstacle-second-harbour = Il y a un second port, cerclé de rouge.
obstacle-ring = Les courants cerclés de rouge feraient tourner un navire sans fin.
obstacle-harbour = Le port est hors d’atteinte.
obstacle-cargo = La caisse cerclée de rouge est hors d’atteinte.
obstacle-dead-end = De la caisse cerclée de rouge, aucune route ne mène au port.
obstacle-one-or-the-other = Charger la caisse cerclée de rouge empêche de les avoir toutes.
save-a-copy = Exporter…
copy-saved = Copie enregistrée.
copy-not-saved = Copie non enregistrée : { $cause }
ask-delete-chart = Effacer la carte ?
delete-chart-note = C’est définitif. Vos parties dessus restent au Palmarès.
chart-unsaved = Carte non enregistrée : { $cause }. Le jeu réessaiera.

## Days and codes

today = Aujourd’hui
voyage = Voyage
puzzles = Défis
more-puzzles = Archives et codes
new-every-day = Deux défis par jour
daily-streak = Série du jour : { $count }
daily-under-way = { $name } · à finir
daily-finished = { $name } ✓ { $score }
daily-helped = { $name } ✓
earlier-days = Plus anciens
later-days = Plus récents
daily-not-played = { $name } · non joué
daily-both-hunts = { $first }, { $second }
play-the-day = Jouer les défis du { $day } :
daily-voyage = Voyage du jour
sonar-of-day = Sonar du { $day }
logic-of-day = Logique du { $day }
voyage-of-day = Voyage du { $day }
dailies-about = Les défis se corsent du lundi au dimanche. Finissez-en un le jour même pour garder votre série.
spread-of-misses = Vos défis, par tirs à l’eau
spread-of-shots = Vos défis, par tirs
spread-over-par = Vos défis, par écart au par
spread-bar = { $range } : { $count }
spread-marked-bar = { $range } : { $count }, avec ce défi
next-puzzles-in = { $hours ->
        [0] Nouveaux défis dans { $minutes } min
       *[other] Nouveaux défis dans { $hours } h { $minutes } min
    }
todays-puzzle-waits = Le défi du jour est dans le menu.
day = { $day } { $month } { $year }
weekday =
    { $number ->
        [1] Lundi
        [2] Mardi
        [3] Mercredi
        [4] Jeudi
        [5] Vendredi
        [6] Samedi
       *[7] Dimanche
    }
from-a-friend = Reçu d’un ami
code-hint = Collez code, lien ou score
open = Ouvrir
paste-and-open = Coller et ouvrir
codes-about = Sonar, Logique et les voyages ont un code, à copier en pause ou avec votre score.
code-missing = Aucun code ici. Un code est un mot qui commence par DR.
code-damaged = Code mal saisi ou tronqué. Recopiez-le en entier.
code-newer = Ce code exige une version plus récente du jeu.
code-too-long = Texte trop long pour y chercher un code. Collez le code seul.
copy-code = Copier code
code-copied = Copié. Votre ami peut le coller dans le menu du jeu.
link-copied = Copié, avec un lien vers ce défi.
to-beat = À battre : { $score }
with-shots-to-beat =
    { $score ->
        [one] { $name } · { $score } tir à battre
       *[other] { $name } · { $score } tirs à battre
    }
with-moves-to-beat =
    { $score ->
        [one] { $name } · { $score } coup à battre
       *[other] { $name } · { $score } coups à battre
    }
beat-the-sender = Vous battez votre ami ({ $theirs }) !
tied-the-sender = Vous égalez votre ami ({ $theirs }).
behind-the-sender = Votre ami reste en tête, avec { $theirs }.
senders-score = Le score de votre ami est { $theirs }.
first-best = Premier record.
best-beaten = Record battu ! Avant : { $best }.
your-best = Votre record : { $best }.
solved-with-no-miss = Sans faute en { $name } : { $count }
copied-sonar =
    { $stars } { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }. Le solveur en fait { $solver }.
copied-logic = { $stars } { $misses ->
        [0] Sans faute
        [one] { $misses } tir à l’eau
       *[other] { $misses } tirs à l’eau
    }
copied-voyage = { $stars } { $result }
copied-marks = { $marks }
copied-with-help = Avec aide :
copied-code = Code : { $code }

## How to play

controls =
    { $device ->
       *[keys] Clavier
        [touch] Tactile
        [pad] Manette
    }
lesson-hide = Cachez la flotte
lesson-hide-text =
    { $device ->
       *[keys] Cliquez pour poser chaque navire sur sa silhouette. Faites-le glisser, ou pivoter d’un clic. { $turn } tourne la silhouette et { $random } place le reste au hasard.
        [touch] Touchez la mer pour poser chaque navire. Faites-le glisser, ou pivoter d’un appui. Hasard place le reste pour vous.
        [pad] Déplacez chaque navire au stick, puis placez-le. { $turn } le fait pivoter et { $random } place le reste au hasard.
    }
lesson-fire = Tirez tour à tour
lesson-fire-text =
    Un rond : à l’eau. Une croix en feu : touché. Le navire n’est nommé qu’une fois coulé. En salve, ciblez une case par navire à flot. { $device ->
       *[keys] Clic droit ou { $pencil } annote une case.
        [touch] Un appui long annote une case.
        [pad] { $pencil } annote une case.
    }
lesson-sink = Coulez-les tous
lesson-sink-text = Un navire coulé devient une épave sombre. Si les navires sont espacés, des points marquent les cases autour. Coulez toute la flotte en premier, puis voyez le bilan.
lesson-call = Visez une case
lesson-call-text =
    { $device ->
       *[keys] Cinq navires d’une case sont cachés. Cliquez, ou tapez colonne et ligne.
        [touch] Cinq navires d’une case sont cachés. Un appui vise, un second tire.
        [pad] Cinq navires d’une case sont cachés. Visez au stick, puis tirez.
    } Coulez-les tous en un minimum de tirs.
lesson-buoys = Lisez les bouées
lesson-buoys-text = En Sonar, un tir à l’eau laisse une bouée. Elle compte les pas, en ligne et en colonne, jusqu’au plus proche navire. Il est sur son anneau, jamais dedans.
lesson-rings = Recoupez-les
lesson-rings-text = Fixez deux anneaux au crayon. Là où ils se croisent, un navire est probable. S’il coule, les bouées indiquent le suivant.
lesson-logic = Ne devinez pas
lesson-logic-text = En Logique, les bouées sont déjà là et une case est toujours sûre. Ici, le 3 et le 4 ne laissent qu’une case à l’anneau du 1. Un sans-faute vaut trois étoiles.
lesson-steer = Barrez
lesson-steer-text =
    { $device ->
       *[keys] { $north } : nord, { $west } : ouest, { $south } : sud, { $east } : est.
        [touch] Balayez, ou barrez à la boussole.
        [pad] Barrez au stick.
    } La terre vous coule, et sortir de la carte vous perd. Annuler retire un coup, même après un naufrage ou une relance.
lesson-cargo = Chargez le fret
lesson-cargo-text = En voyage, chargez toutes les caisses pour ouvrir le port, puis gagnez-le. Le par est le minimum de coups possible et vaut trois étoiles.
lesson-currents = Suivez le courant
lesson-currents-text =
    { $device ->
       *[keys] Un courant vous entraîne jusqu’au bout en un coup, quitte à vous jeter sur les récifs. Pointez un cap pour voir où il mène.
        [touch] Un courant vous entraîne jusqu’au bout en un coup, quitte à vous jeter sur les récifs. Touchez la case voisine pour voir où il mène.
        [pad] Un courant vous entraîne jusqu’au bout en un coup, quitte à vous jeter sur les récifs. Suivez ses flèches avant d’y entrer.
    }
lesson-odds = Lisez les probas
lesson-odds-text = Après une Bataille, le bilan donne, avant chaque tir, la probabilité d’un navire sur chaque case, d’après tous les placements possibles. Les cases dorées sont les meilleures.
lesson-accuracy = Précision et chance
lesson-accuracy-text = La précision compare vos cases aux meilleures : 100 %, c’est le sans-faute. La chance, ce sont les touchés non mérités. Seule la précision fait votre grade.
lesson-try-again = Corrigez vos erreurs
lesson-try-again-text = Un tir à environ la moitié de la meilleure proba, ou moins, est une erreur, même s’il touche. « Les corriger » en rejoue jusqu’à trois, chacune avec son idée, et les explique.
keys-pencil = Annoter une case ou fixer un anneau. Ou touche point, ou clic droit
keys-back = Pause ou retour
keys-focus = Parcourir les menus, comme les flèches
keys-confirm = Valider le bouton choisi, tirer ou jouer
keys-arrows = Viser ou barrer
keys-typing = Taper ou coller une cible, puis Entrée. En Chasse : 3 4
keys-turn = Tourner un navire ; cibler en salve
keys-erase = Ôter un navire ou une cible
keys-random = Placer au hasard
keys-steer = Barrer : nord, ouest, sud, est
keys-undo = Annuler et refaire (Voile, éditeur)
keys-restart = Relancer un voyage
keys-odds = Probas en Bataille ; exclure en Sonar
keys-ships = Voir les navires en Chasse
keys-zoom = Zoomer (ou Ctrl + molette). Glisser ou défiler bouge la vue
gesture-tap = Appui
gesture-tap-again = 2e appui
gesture-hold = Appui long
touch-hold = Annoter une case ou fixer un anneau
gesture-drag = Glisser
gesture-swipe = Balayer
gesture-pinch = Pincer
touch-tap = Viser, cibler, poser ou tourner un navire, voir un anneau ou un trajet
touch-tap-again = Tirer, ou suivre le trajet affiché
touch-drag = Déplacer un navire, la vue zoomée ou une liste
touch-swipe = Jouer un coup. En zoom, geste vif
touch-pinch = Zoomer
pad-left-stick = Stick gauche
pad-right-stick = Stick droit
pad-move = Choisir, viser ou barrer, comme la croix
pad-look = Défiler, ou bouger la vue
pad-confirm = Valider, placer, cibler ou tirer
pad-back = Retour, retirer un navire ou une cible, annuler
pad-hint = Indice ; placer au hasard
pad-pause = Pause
pad-clear = Annoter ; vider la grille ; relancer un voyage
pad-shoulders = Changer d’onglet ; en jeu, probas et aides
pad-zoom = Zoom arrière, avant

## Settings

language = Langue
language-about = Terminal et sauvegardes restent en anglais.
system-language = Auto ({ $name })
settings-about = Tab ou flèches : choisir. Entrée : modifier
scale = Échelle
scale-about = Taille du texte et des boutons.
scale-held-back = La page ne peut plus grandir dans cette fenêtre : seul le texte grandit.
full-screen-about-in-browser = Masque les barres du navigateur, s’il le permet.
full-screen-about = F11 fait de même partout.
volume = Volume
volume-about = Chaque son a son signal visuel.
mute = Muet
mute-about = Coupe le son, mais retient le volume.
speed = Animations
speed-about = Leur vitesse. Votre coup suivant y met toujours fin.
reduced-motion = Effets réduits
reduced-motion-about = Ni obus, ni fumée, ni glissement. Juste le résultat.
your-games = Vos parties
your-games-about = Toutes, avec vos cartes, dans un fichier pour changer d’appareil ou de navigateur.
export = Exporter
import = Importer
nothing-to-export = Aucune partie à exporter.
no-file-chosen = Aucun fichier choisi.
no-file-dialog = Ce bureau ne peut pas afficher de sélecteur de fichiers. Installez xdg-desktop-portal ou zenity, ou lancez dans un terminal : { $command }
no-games-in-file = Aucune partie dans ce fichier. Prenez-en un créé par Exporter.
import-empty = Ce fichier est vide. Exportez de nouveau vos parties.
not-exported = Export des parties impossible : { $cause }
not-imported = Rien n’a été importé, car { $cause }.
exported-with-charts =
    { $exported } { $charts ->
        [one] Le fichier contient aussi { $charts } carte.
       *[other] Le fichier contient aussi { $charts } cartes.
    }
exported-with-seats = { $exported } Gardez ce fichier pour vous : il contient vos places dans les parties en cours entre amis.
exported =
    { $games ->
        [one] { $games } partie exportée.
       *[other] { $games } parties exportées.
    }{ $unreadable ->
        [0] { "" }
        [one] { " " }{ $unreadable } omise, car illisible.
       *[other] { " " }{ $unreadable } omises, car illisibles.
    }
imported =
    { $added ->
        [0] Rien de nouveau.
        [one] { $added } partie importée.
       *[other] { $added } parties importées.
    }{ $known ->
        [0] { "" }
        [one] { " " }{ $known } déjà présente.
       *[other] { " " }{ $known } déjà présentes.
    }
imported-but-unsaved = { $imported } Le reste n’est pas stocké : { $cause }.
imported-with-charts =
    { $imported } { $charts ->
        [one] { $charts } carte ajoutée.
       *[other] { $charts } cartes ajoutées.
    }
imported-but-unreadable = { $imported } Rejets : { $unreadable }, le premier à la ligne { $line }, car { $cause }.
remarks = Répliques
remarks-about = L’ordinateur dit un mot de temps en temps.
admiral-learns = L’Amiral apprend
admiral-learns-about = De vos placements et tirs passés. Voir le Palmarès.

## Records

records-about = Pas de record avec aide ou tirage choisi
reading-games = Lecture des parties…
results = Résultats
past-games = Historique
your-habits = Habitudes
unreadable = Illisibles ({ $count })
no-results = Finissez une partie pour voir son résultat ici.
tally =
    { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }{ $helped ->
        [0] { "" }
       *[other] { " " }({ $helped } avec aide)
    }, { $losses ->
        [one] { $losses } perdue
       *[other] { $losses } perdues
    }
own-chart-tally = { $name } · { $size }, par { $par }
best-in-shots = Records, en tirs
boards-by-stars = Grilles résolues, par étoiles
boards-with-stars = { $stars ->
        [3] 3 étoiles, sans faute
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
best-in-moves = Records, en coups
best-over-par = Records, en écart au par
best = 1er
second = 2e
third = 3e
graph-of-shots = Tirs au fil des victoires
graph-of-moves = Coups au fil des victoires
graph-over-par = Écart au par au fil des victoires
graph-of-wins = Victoires, de la première à la dernière
closest-battles = Défaites serrées, en touchés manquants
graph-of-shortfalls = Touchés manquants, par défaite
no-wins = Les parties finies sans aide s’afficheront ici.
no-past-games = Toute partie est gardée ici dès le premier coup.
status-turn = tour { $turn }
status-battle-won =
    { FORM($winner, "person") ->
        [second] Gagnée
       *[other] { $winner } gagne
    } en { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
status-ships-left =
    encore { $count ->
        [one] { $count } navire
       *[other] { $count } navires
    }
status-hunt-won =
    Gagnée en { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
status-moves-made =
    { $moves ->
        [one] { $moves } coup joué
       *[other] { $moves } coups joués
    }
status-voyage-won =
    Gagnée en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
status-sunk = Coulé
status-lost = Perdu en mer
unfinished = En cours, { $standing }
abandoned = Abandon, { $standing }
date = Début : { $day }, { $time }
month =
    { $number ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
with-seed = { $date } · tirage choisi
with-help = { $date } · aide
with-help-and-seed = { $date } · aide, tirage choisi
continue = Reprendre
see-ending = Résultat
replay-seed = Rejouer ce tirage
why-no-replay = Son tirage trahirait ses navires : finissez-la d’abord.
delete = Effacer
keep-it = Garder
delete-warning = Une partie effacée est perdue à jamais.
delete-for-good = Effacer à jamais
how-it-learns = Il étudie vos 30 dernières parties finies (même grille, même flotte) et ne retient que les habitudes très nettes.
fleet-rules-apart = { $fleet_rules }, espacés
games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
habits-title = Parties avec un navire, en % par case
no-habits = Finissez une Bataille contre l’ordinateur pour voir vos placements favoris.

## Refused moves

not-a-square = { $text } n’est pas une case : donnez une lettre et un nombre, comme A5
foreign-letter = « { $letter } » est { $kind } : les colonnes vont de A à Z, en lettres latines
letter-accented = une lettre accentuée
letter-greek = une lettre grecque
letter-cyrillic = une lettre cyrillique
letter-other = une lettre d’un autre alphabet
off-any-board = { $text } est hors grille
not-a-placement = { $text } n’est ni une case ni un emplacement
not-two-ends = Donnez deux cases : proue et poupe
crooked = { $bow } et { $stern } : ni même ligne ni même colonne
ship-off-board = Ici, { FORM($name, "the") } sortirait de la grille, qui va de A1 à { $last }
wrong-length =
    Votre { FORM($name, "lower") } fait { $length ->
        [one] { $length } case
       *[other] { $length } cases
    }, mais { $berth } en fait { $given }
ship-overlaps = Ici, { FORM($name, "the") } serait sur { FORM($other, "the") }
ship-touches = Contact interdit entre { FORM($name, "the") } et { FORM($other, "the") }
wrong-ship-count =
    La flotte a { $wanted ->
        [one] { $wanted } navire
       *[other] { $wanted } navires
    }, pas { $given }
shot-off-board = { $square } sort de la grille, qui finit en { $last }
already-fired = Vous avez déjà tiré en { $square }
known-empty = { $square } est forcément vide : elle borde une épave
aimed-twice = { $square } est ciblée deux fois
wrong-shot-count =
    Ce tour demande { $due ->
        [one] { $due } case
       *[other] { $due } cases
    }, pas { $given }
out-of-turn = C’est à l’adversaire
game-is-over = La partie est finie
impossible-replies = Réponses et tirs ne concordent pas

## Refused options and charts

not-a-size = { $text } n’est pas une taille : donnez colonnes et lignes, comme 12x10
size-out-of-range = une grille a 5 à 26 colonnes et 5 à 26 lignes
not-a-length = { $text } n’est pas une taille de navire : donnez des nombres de 1 à 26, comme 5,4,3,3,2
fleet-out-of-range = une flotte a 1 à 30 navires
ship-too-long = un navire de { $length } dépasse d’une grille { $size }
no-fit = La flotte ne tient pas : { $cause }
no-fit-area =
    La flotte ne tient pas : elle couvre { $needed ->
        [one] { $needed } case
       *[other] { $needed } cases
    }, et la grille en a { $area }
no-fit-apart = La flotte ne tient pas : avec de l’eau entre les navires, une grille { $size } est trop petite
no-fit-runs =
    La flotte ne tient pas : une grille { $size } offre au plus { $most ->
        [one] { $most } suite
       *[other] { $most } suites
    } de { $length ->
        [one] { $length } case
       *[other] { $length } cases
    }, et il en faut { $needed }
no-fit-long =
    La flotte ne tient pas : une grille { $size } loge au plus { $most ->
        [one] { $most } navire
       *[other] { $most } navires
    } de { $length ->
        [one] { $length } case
       *[other] { $length } cases
    } ou plus
no-fit-tried = La flotte ne tient pas : tous les placements sur { $size } ont été essayés
no-fit-around = Les autres navires ne tiennent pas entre ceux déjà placés
no-fit-gave-up = Aucun placement trouvé à temps. Il en existe peut-être un ; essayez moins de navires ou plus de place
chart-file-refused = { $file } : { $cause }
chart-refused = la carte : { $cause }
chart-error = ligne { $line }, colonne { $column } : { $cause }
chart-unknown-symbol = « { $symbol } » n’est pas un symbole ; utilisez ~ . S C H ^ v < ou >
chart-ragged =
    cette ligne a { $found ->
        [one] { $found } case
       *[other] { $found } cases
    }, et les autres { $width }
chart-label-order = cette ligne est mal numérotée ; en manque-t-il une ?
chart-too-large = une carte a au plus 64 colonnes et 64 lignes
chart-too-small = une carte a au moins 2 colonnes et 2 lignes
chart-empty = il n’y a pas de carte : aucune ligne de symboles
chart-no-ship = aucun navire : marquez son départ d’un S
chart-second-ship = un second navire (S) ; un seul par carte
chart-second-harbour = un second port (H) ; un au plus par carte
chart-too-much-cargo = une neuvième caisse (C) ; 8 au plus par carte
chart-ring = une boucle de courants, où un navire tournerait sans fin
unwinnable-no-harbour = la carte n’a pas de port : c’est de la voile libre, sans par
unwinnable-harbour = voyage infaisable : le port est hors d’atteinte
unwinnable-cargo = voyage infaisable : la caisse en { $square } est hors d’atteinte
unwinnable-no-tour = voyage infaisable : le port est hors d’atteinte avec tout le fret à bord
no-such-voyage = il n’y a pas de voyage { $number }
nothing-to-resume = Aucune partie de { $kind } à reprendre
still-secret = Cette partie est en cours, et rejouer son tirage trahirait ses navires ; finissez-la d’abord
opening-move-illegal = Le coup d’ouverture { $number } enfreint les règles : { $cause }
review-not-a-battle = Seule une Bataille a un bilan, et c’est une partie de { $kind }
review-unfinished = Cette Bataille est en cours, et le bilan trahirait les flottes ; finissez-la d’abord
review-none-finished = Aucune Bataille finie, donc aucun bilan

## Trouble with files

system-says = { $cause }
file-unreadable = le fichier est illisible : { $cause }
file-too-large = le fichier dépasse la limite de { $limit } Mio
file-not-text = ce n’est pas du texte brut ; enregistrez en texte ou CSV
file-not-utf8 = ce n’est pas du texte UTF-8 ; enregistrez le fichier en UTF-8
line-not-utf8 = la ligne { $line } n’est pas en UTF-8 ; enregistrez le fichier en UTF-8
folder-unreadable = le dossier { $place } est illisible : { $cause }
file-left-alone = { $place } reste tel quel, car { $cause }
file-newer = le fichier vient d’un jeu plus récent (format { $version })
file-garbled = le fichier est abîmé : { $cause }
garbled-cut-short = il manque la fin
garbled-not-json = ce n’est pas du JSON valide
garbled-too-large = il est bien plus gros que toute partie
garbled-not-a-game = il ne contient aucune partie
garbled-bad-field = un champ manque ou est incorrect
file-illegal = { $part } enfreint les règles : { $cause }
part-version = sa version
part-setup = sa configuration
part-fleet = sa flotte
part-chart = sa carte
part-move = son coup { $number }
breach-format-zero = il n’y a pas de format 0
breach-missing-fleet = elle n’est ni ici ni chez un ami
breach-shared-square = deux navires partagent une case
breach-needless-call = la case était déjà jouée, ou la partie finie
breach-wrong-par = son par ne correspond pas à sa carte
breach-wrong-buoys = ses bouées ne correspondent pas à sa grille
breach-unknown-order = ce n’est pas n, s, e, w, u, y ou r
browser-full = le stockage du navigateur est plein pour ce site. Exportez vos parties (Options) et effacez-en (Palmarès)
browser-refuses = le navigateur interdit tout stockage à ce site. Autorisez ses cookies et ses données
no-home = aucun dossier personnel ; définissez DEAD_RECKONING_HOME
game-too-large = cette partie dépasse la limite de { $limit } Mio
game-unsaved = Sauvegarde impossible dans { $place } : { $cause }. Le jeu continue sans enregistrer.
game-forked = Cette partie a aussi avancé ailleurs : elle continue ici séparément. Les deux sont gardées.
game-undeleted = Impossible d’effacer { $place } : { $cause }
settings-unread = settings.toml est ignoré, car { $cause }
settings-unsaved = Options non enregistrées : { $cause }. Elles seront perdues en quittant.
lost-at-exit = Vos derniers coups et changements n’ont pas été enregistrés : { $cause }.
bad-setting = settings.toml, ligne { $number } : { $line } cède la place à la valeur par défaut : { $cause }
setting-no-value = il faut la forme nom = valeur
setting-unknown = cette option n’existe pas
setting-not-a-number = il faut un nombre
setting-out-of-range = il faut un nombre de { $least } à { $most }
setting-not-a-switch = il faut true ou false
setting-not-an-opponent = il faut cadet, lieutenant, admiral ou human
setting-not-a-first = il faut you, opponent ou random
setting-not-a-hunt = il faut classic, sonar ou logic
setting-not-a-chart = il faut home, random, own ou un numéro de voyage
setting-not-a-difficulty = il faut easy, medium ou hard
setting-not-a-language = il faut auto ou un code parmi { $tags }
setting-not-a-turn = il faut single, extra ou salvo
setting-not-a-window-size = il faut une largeur et une hauteur, comme 1280x800
setting-not-a-socket = il faut une adresse et un port, comme 0.0.0.0:7430
long-name =
    un nom a au plus { $most ->
        [one] { $most } caractère
       *[other] { $most } caractères
    }

## The web pages

page-description = Trois jeux navals : Bataille, Chasse et Voile.
page-loading = Chargement
page-needs-javascript = Ce jeu nécessite JavaScript, qui est désactivé.
page-needs-webassembly = Ce jeu nécessite WebAssembly, absent ou désactivé dans ce navigateur. Essayez-en un autre.
page-needs-webgl = Ce jeu nécessite WebGL 2, absent ou désactivé dans ce navigateur. Essayez-en un autre.
page-not-loaded = Impossible de charger le jeu : { $cause }.
page-script-not-loaded = Le jeu n’a pas pu être chargé. Vérifiez votre connexion.
page-try-again = Réessayer
page-server-answers = le serveur répond { $status }
page-crashed = Le jeu a planté. Vos coups sont enregistrés.
page-reload = Recharger
page-to-menu = Aller au menu
page-from-a-friend = Cette page vient de l’ordinateur d’un ami. Elle ne se charge que tant que son jeu est ouvert.
page-link-cut = Si vous suivez une invitation, elle est tronquée : il manque le # et les 22 caractères suivants. Demandez-la en entier.
page-own-invitation = C’est votre propre invitation : sa partie est ouverte sur cet ordinateur. Le lien fonctionne ici. En rejoignant, vous prendriez la place de votre ami.
page-join-anyway = Rejoindre quand même
page-another-invitation = C’est une invitation à une Bataille. La rejoindre ? Toute partie ouverte ici est enregistrée.
page-join = Rejoindre
page-close = Fermer
page-not-copied = Le presse-papiers a refusé le texte. Le voici, à sélectionner et à copier.
page-invited = Si un ami vous envoie, l’adresse de cette page est votre invitation à une Bataille.
page-how-to-join = Copiez-la en entier. Dans le jeu, choisissez Bataille, puis Avec un ami, et collez-la. Ou, dans un terminal :
page-the-address = ADRESSE
page-no-site = Cet hôte n’a pas le jeu pour navigateur. Pour jouer ici, demandez-lui de lancer une version publiée avec son dossier web à côté, ou de créer celui-ci avec scripts/web.
