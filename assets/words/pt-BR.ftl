# Brazilian Portuguese. Made by a model, and not checked by a native speaker.

## The language itself

language-name = Português (Brasil)
decimal-mark = ,
thousands-mark = .
list = { $first }, { $second }
time-of-day = { $hour }:{ $minute }

## Words that many pages share

game-title = Dead Reckoning
battle = Batalha
hunt = Caça
sail = Vela
menu = Menu
back = Voltar
close = Fechar
got-it = Entendi
start = Iniciar
restart = Reiniciar
on = Sim
off = Não
hint = Dica
fire = Atirar
fire-at = Atirar em { $square }
review = Análise
play-again = Jogar outra
how-to-play = Como jogar
records = Recordes
settings = Ajustes
full-screen = Tela cheia
# The calls of batalha naval. "Fogo" always means a hit, so to fire is "atirar".
hit = FOGO
miss = ÁGUA
log = Diário
per-cent = { $number }%
like = ex.: { $example }

## Key caps

key-enter = Enter
key-escape = Esc
key-space = Espaço
key-tab = Tab
key-backspace = Backspace
key-delete = Del
key-arrows = Setas

## The main menu

game-subtitle = Três jogos em alto-mar
pick-a-game =
    { $device ->
       *[keys] Escolha um jogo: clique ou tecle o número.
        [touch] Escolha um jogo.
        [pad] Escolha um jogo.
    }
continue-game = Retomar { $kind } · { $standing }
continue-with-friend = Retomar Batalha com { $friend }
battle-card = Esconda sua frota e afunde a do computador ou a de um amigo.
hunt-card = Ache cinco navios ocultos com sorte, Sonar ou Lógica.
sail-card = Pegue as correntes até o porto, sem bater nem sair do mapa.
quit = Sair

## In any game

pause = Pausar
paused = Pausa
resume = Retomar
pause-note = As partidas são salvas a cada lance e ficam em Recordes, mesmo se você reiniciar.
ask-hint = Quer uma dica?
ask-odds = Ver as chances?
ask-rule-out = Sombrear as casas que as boias eliminam?
ask-ships = Ver os navios?
hint-give-idea = Ideia
hint-give-move = Lance
hint-hide = Ocultar
hint-step = { $number } de { $count }
hint-step-look = Onde olhar
hint-step-idea = A ideia
hint-step-move = O lance
legend-evidence = Olhe aqui
legend-ruled-out = Eliminado
legend-possible = Possível
legend-played = Jogado
legend-better = Melhor
lesson-compare = Compare o lance jogado com o melhor.
idea-no-room = Não cabe
idea-no-room-definition = Uma casa está vazia se nenhum navio à tona cabe nela, nem na horizontal nem na vertical.
idea-follow-the-line = Siga a linha
idea-follow-the-line-definition = Acertos em linha costumam ser um só navio, que continua por uma das pontas.
idea-longer-way = O lado longo
idea-longer-way-definition = A partir de um acerto, atire para o lado com mais espaço, pois ali cabem mais navios.
idea-finish-first = Afunde primeiro
idea-finish-first-definition = Afunde o navio atingido antes de procurar outro, pois ao lado de um acerto a chance é bem maior.
idea-spacing = Intervalo
idea-spacing-definition = Afaste os tiros de busca só até onde o menor navio à tona não caiba entre eles.
idea-open-water = Mar aberto
idea-open-water-definition = Uma casa com espaço em volta é mais provável, pois os navios cabem nela de mais maneiras.
idea-two-ships = Dois navios
idea-two-ships-definition = Acertos que nenhum navio à tona cobre sozinho são de dois navios ou mais.
idea-keep-apart = Sem encostar
idea-keep-apart-definition = Quando os navios não podem se tocar, as casas em volta de um navio estão vazias.
idea-spread-the-salvo = Espalhe a salva
idea-spread-the-salvo-definition = Tiros próximos numa salva procuram os mesmos navios, então espalhe-os.
idea-too-near = Perto demais
idea-too-near-definition = A boia conta os passos até o navio mais próximo, então toda casa mais perto está vazia.
idea-last-square = Última casa
idea-last-square-definition = Há um navio no anel de cada boia: se só resta uma casa nele, o navio está ali.
idea-crossing = Cruzamento
idea-crossing-definition = Se não restam navios para cada anel ter o seu, há um onde os anéis se cruzam.
idea-counting = Contagem
idea-counting-definition = Anéis sem casa em comum pedem um navio cada; se não sobra nenhum, todo o resto está vazio.
idea-echo = Eco
idea-echo-definition = Se uma boia não muda quando um navio do anel dela afunda, há outro no mesmo anel.
idea-one-way = Mão única
idea-one-way-definition = Não dá para voltar contra a corrente, então pegue antes a carga que ficaria para trás.
idea-long-way-is-short = A volta é um atalho
idea-long-way-is-short-definition = Uma corrente custa um lance, por mais longe que leve, então dar a volta pode ser mais curto.
idea-dead-end = Sem saída
idea-dead-end-definition = Depois de certos lances não dá mais para levar toda a carga ao porto: procure a saída antes de entrar.
idea-cargo-order = Ordem da carga
idea-cargo-order-definition = A ordem em que você pega a carga decide a duração da viagem, e a mais próxima nem sempre vem primeiro.
help-price = Vitória com ajuda não vale recorde. Se aceitar, esta partida não pergunta de novo.
take-help = Sim, quero ajuda
play-without-help = Seguir sem ajuda
help-sets-no-record = Com ajuda, não vale recorde.
has-had-help = Esta partida teve ajuda e não vale recorde.
no-record-seed = Sem recorde: a semente foi escolhida.
no-record-position = Sem recorde: a posição inicial foi predefinida.
no-record-help = Sem recorde: houve ajuda.
no-record-answer = Sem recorde: a solução já tinha sido vista.
no-record-copy = Sem recorde: outra cópia desta partida também foi jogada.
more-warnings = { $latest } (E mais { $count }. Recordes lista as partidas com defeito.)

## Battle: its options

new-battle = Nova batalha
opponent = Oponente
# FORM($side, "article") chooses "do Almirante" over "de Ana". A typed name has no article.
cadet = Grumete
    .article = masculine
lieutenant = Tenente
    .article = masculine
admiral = Almirante
    .article = masculine
two-players = 2 jogadores
cadet-about = Procura ao acaso, mas liquida navios atingidos.
lieutenant-about = Procura com método, como quem tem prática.
admiral-about = Conta toda frota possível e aprende seus hábitos.
two-players-about = Um amigo nesta tela. Jogar outra mantém o placar.
players = Jogadores
with-curtain = Cortina
fleets-hidden = Sem cortina
curtain-about = Cada um vê sua frota, e uma cortina desce entre os turnos.
fleets-hidden-about = Posicionadas, as frotas ficam ocultas, e os dois veem todos os tiros.
fires-first = Quem começa
toss = Sortear
first-shot-about = Começar é uma pequena vantagem, então Jogar outra inverte a ordem.
custom = Livre
preset = Modo
preset-classic = Clássico
preset-russian = Russo
preset-armada = Armada
preset-classic-about = Cinco navios em 10×10.
preset-russian-about = Dez navios pequenos em 10×10, sem encostar. Acertou, atira de novo.
preset-armada-about = Dez navios grandes em 15×15.
custom-about = Grade e frota do seu jeito.
board = Grade
board-about = De 5 a 26 por lado. As grandes têm zoom.
columns =
    { $count ->
        [one] { $count } coluna
       *[other] { $count } colunas
    }
rows =
    { $count ->
        [one] { $count } linha
       *[other] { $count } linhas
    }
ships = Navios
may-touch = Encostam
apart = Isolados
touching-about = Os navios podem se encostar.
apart-about = Nem os cantos se tocam. O entorno dos destroços é marcado.
turn = Turno
one-shot = Um tiro
extra-shot = Tiro extra
salvo = Salva
one-shot-about = Um tiro de cada vez.
extra-shot-about = Acertou, atira de novo.
salvo-about = Um tiro por navio seu à tona, todos de uma vez.
fleet = Frota
ship-length =
    { $name }: { $length ->
        [one] { $length } casa
       *[other] { $length } casas
    }
add-a-ship = Novo navio
remove = Remover
pick-a-ship = Escolha um navio para mudar. Até 30.
no-layout = Sem encaixe
battle-about = { $opponent } · { $rules }
rules = { $fleet_rules }, { $spacing }, { $turn }
fleet-rules-preset = { $preset } { $size }
fleet-rules-counted =
    { $size }, { $count ->
        [one] { $count } navio
       *[other] { $count } navios
    }
fleet-rules-listed = { $size }, frota { $fleet }
rules-touching = podem encostar
rules-apart = isolados
rules-one-shot = um tiro
rules-extra-shot = tiro extra
rules-salvo = salva

## Battle: ships and sides

# Every class is masculine, and the sentences around them rely on it. "Canhoneira" would need a .gender.
gunboat = Torpedeiro
destroyer = Destróier
cruiser = Cruzador
submarine = Submarino
battleship = Encouraçado
carrier = Porta-aviões
dreadnought = Dreadnought
tanker = Petroleiro
sister-ship = { $class } { $numeral }
ship-with-length = { $name } · { $length }
length-and-ship = { $length } · { $name }
ship-sunk = { $name } · a pique
ships-of-length =
    { $length ->
        [one] { $length } casa
       *[other] { $length } casas
    } · { $afloat } de { $count } à tona
length-and-afloat =
    { $length ->
        [one] { $length } casa
       *[other] { $length } casas
    } · { $afloat } de { $count }
length-times = { $length } ×{ $afloat }
you = Você
player = Jogador { $number }
    .article = masculine

## Battle: placing

place-your-fleet = Monte sua frota
your-fleet = Sua frota
players-fleet =
    { FORM($player, "article") ->
        [masculine] Frota do { $player }
       *[none] Frota de { $player }
    }
your-ships = Seus navios
turn-the-ship = Girar o navio
place-at-random = Sortear posições
clear-the-board = Limpar a grade
turn-briefly = Girar
random-briefly = Sortear
clear-briefly = Limpar
place = Colocar
done = Pronto
ready = Pronto
placing-guidance =
    { $device ->
       *[keys] Clique para colocar ou digite proa e popa. Clique em um navio para girá-lo.
        [touch] Toque no mar para colocar. Arraste um navio para mover; toque para girar.
        [pad] Mova com o analógico e coloque. { $lift } pega um navio de volta.
    }
now-the-stern =
    A proa está em { $bow }. Agora a popa: ele tem { $length ->
        [one] { $length } casa
       *[other] { $length } casas
    }.
fleet-ready =
    { $device ->
       *[keys] Inicie ou arraste um navio. Um clique o gira.
        [touch] Arraste um navio para mover; toque para girar.
        [pad] Inicie ou mire em um navio para girar. { $lift } o pega.
    }
all-placed = Frota completa. Arraste um navio para mover
no-room-to-turn = Não há espaço para girar aqui
refusal-with-example = { $refusal }. Tente { $example }
refusal-without-room = { $refusal }. Não sobrou espaço para este navio: retire outro
curtain = Cortina
curtain-note = Siga quando só você puder ver a tela.
i-am-ready = Tudo pronto
look-away = { $player }, monte sua frota sem { $other } olhar.
next-to-fire = { $shot }. Agora, { $player }.
pass-screen =
    Passe a tela { FORM($player, "article") ->
        [masculine] ao
       *[none] para
    } { $player }.
pass-screen-after =
    { $shot }. Passe a tela { FORM($player, "article") ->
        [masculine] ao
       *[none] para
    } { $player }.

## Battle: firing

battle-header = { $opponent } · { $rules } · Turno { $turn }
turn-number = Turno { $turn }
enemy-waters = Mar inimigo
players-waters =
    { FORM($player, "article") ->
        [masculine] Mar do { $player }
       *[none] Mar de { $player }
    }
enemy-fleet = Frota inimiga
your-turn = Sua vez
taking-aim = está mirando.
battle-guidance =
    { $device ->
       *[keys] Clique, digite ou use as setas. O botão direito anota a lápis.
        [touch] Toque para mirar e de novo para atirar. Segure para anotar.
        [pad] Mire com o analógico e atire.
    }
fire-at-their-fleet =
    ataca a frota { FORM($other, "article") ->
        [masculine] do
       *[none] de
    } { $other }.
mark = Marcar
mark-squares =
    Marque { $count ->
        [one] { $count } casa
       *[other] { $count } casas
    } e atire.
mark-more-squares =
    Marque mais { $count ->
        [one] { $count } casa
       *[other] { $count } casas
    } e atire.
all-aimed =
    { $device ->
       *[keys] Mira pronta. Atire ou clique em uma marca para mudar.
        [touch] Mira pronta. Atire ou toque em uma marca para mudar.
        [pad] Mira pronta. Atire ou retire uma marca.
    }
shells-in-the-air = Seus tiros estão no ar.
shot = { $shooter } { $square } { $answer }
shot-sinking = { $shooter } { $square } FOGO, afundou o { $ship }
hit-on-your = FOGO no seu { $ship }
sank-your = FOGO, afundou seu { $ship }
sank-the = FOGO, afundou o { $ship }
odds = Chance
odds-title = % com frota ao acaso
estimated-odds-title = % estimada, frota ao acaso
working-on-odds = Calculando as chances…
working-on-hint = Calculando a dica…
odds-are-rough = Chances aproximadas.
rough-odds-title = % aprox., frota ao acaso
rough-odds-of-square = { $square } tem cerca de { $chance }% contra frota ao acaso.
odds-of-square = { $square } tem { $chance }% contra frota ao acaso.
guidance-with-odds = { $odds } { $guidance }
hinted-square = { $square } { $chance }%
battle-hint = Tente { $squares } (de acerto, com frota ao acaso). { $reason }
battle-hint-estimated = Tente { $squares } (de acerto, estimativa, frota ao acaso). { $reason }
battle-hint-rough = Tente { $squares } (de acerto, aproximação, frota ao acaso). { $reason }
reason-certain = Toda frota possível tem um navio ali.
reason-likeliest = É a maior chance.
reason-sentences = { $first } { $second }
reason-last-square = { $first } e { $second }
reason-square = { $square } ({ $chance }%)
reason-ways =
    { $count ->
        [one] { $count } maneira
       *[other] { $count } maneiras
    }
reason-share-of-ways =
    { $count } de { $all_ways ->
        [one] { $all_ways } maneira
       *[other] { $all_ways } maneiras
    }
reason-wounds =
    { $count ->
        [1] o acerto em { $listed }
       *[other] os acertos em { $listed }
    }
reason-touches =
    { $count ->
        [one] { $square } toca { $count } casa livre.
       *[other] { $square } toca { $count } casas livres.
    }
reason-fits = Um navio cabe em { $square } de { $ways }.
reason-fits-through = Um navio pode cobrir { $wounds } de { $ways }.
reason-on-ways = { $square } está em { $share } de um navio cobrir { $wounds }.
reason-two-ships = Nenhum navio à tona cobre ao mesmo tempo { $listed }, então são navios diferentes.
reason-keep-apart = Os navios não podem se tocar, então um navio é mais provável onde atrapalha menos os outros.
shot-look-at-region = Olhe as águas de { $first } a { $second }.
shot-look-at-board = Olhe a grade inteira.
shot-look-at-likeliest = Olhe as casas mais prováveis: { $listed }.
shot-look-at-wounds = Olhe { $wounds }.
shot-idea-line = Acertos em linha costumam ser um só navio. Ele não afundou, então continua.
shot-idea-across = Procure um que cruze a linha.
shot-idea-more-room = Há mais delas para o lado com mais espaço.
shot-idea-finish = Ele ainda está à tona, e ir atrás dele vale mais que procurar outro.
shot-idea-spacing =
    O menor navio à tona mede { $shortest }, então não passa entre tiros à distância { $shortest }. Onde quer que esteja, cai na rede marcada de { $count ->
        [one] { $count } casa
       *[other] { $count } casas
    }.
shot-idea-open-water = Um tiro acha qualquer navio que passe pela casa, então atire onde há espaço. Um navio cabe em { $square } só de { $ways }, e em cada casa marcada, de { $minimum } ou mais.
shot-idea-sheltered = Cada casa marcada toca no máximo { $maximum }.
shot-idea-finish-salvo = Um navio atingido continua em linha com os acertos, e é preciso atingi-lo inteiro. Mire onde ele pode estar antes de procurar outro.
shot-idea-spread = Um acerto basta para achar um navio, e um mesmo navio pode estar sob várias destas casas. Juntas, elas testam só { $ways } de pôr um navio.
shot-idea-odds = Aqui só as chances ajudam. Cada casa marcada tem navio em pelo menos { $chance }% das frotas possíveis.
shot-move-on-net = Ela está na rede.
shot-move-all-finish = Um navio atingido pode passar por cada uma.
shot-move-some-finish = Um navio atingido pode passar por { $listed }. O resto da salva procura.
shot-move-spread = Espalhadas assim, testam { $ways } em vez de { $fewer }.
shot-behind-net = { $likeliest } tem { $chance }%, mas uma rede por ela tem mais casas: { $there } contra { $here }.
shot-behind-short-ways = { $likeliest } tem { $chance }%, mas o navio de { $shortest } é o mais difícil de achar, e cabe em { $square } de { $ways } contra { $there }.
shot-behind-longer-ships = { $likeliest } tem { $chance }%, mas a diferença vem sobretudo de navios maiores. Procure o menor (de { $shortest }) e você os acha no caminho.
shot-behind-searches = { $likeliest } tem { $chance }%, mas um tiro também pode achar outro navio, que cabe em { $square } de { $ways }, contra { $there } em { $likeliest }.
shot-behind-later-shots = { $likeliest } tem { $chance }%, mas o Almirante também pesa o que restaria procurar após um erro, e prefere { $square }.
shot-chance-counts-fleets = A chance difere porque conta frotas inteiras.
shot-hulls-are-examples = Os cascos são só exemplos.
game-over = Fim de jogo
pencil = Lápis
ships-sunk = a pique
ships-sunk-by = afundou { $count }
on-last-ship = { $side } · só um navio
last-ship-briefly = Só um navio!
to-fire = { $side } · atira
ship-sunk-tidings = { $ship } a pique!
own-ship-lost = Seu { $ship } afundou
ships-to-go =
    { $count ->
        [one] Falta { $count }
       *[other] Faltam { $count }
    }
their-last-ship = Último navio! Só falta um
own-ships-left =
    Você ainda tem { $count ->
        [one] { $count } navio
       *[other] { $count } navios
    }
own-last-ship = Só resta um navio seu!
players-ships-left =
    { $count ->
        [one] { $owner } só tem um navio!
       *[other] { $owner } ainda tem { $count } navios
    }
resign-note-against-computer = Conta como derrota. Você verá onde estavam os navios.
resign-note-at-one-screen = { $loser } se rende, e { $winner } vence a partida.

## Battle: the ending

victory = Vitória
defeat = Derrota
player-wins = { $side } vence
you-win =
    Você venceu com { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
they-win =
    { $winner } venceu com { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
battle-result = { $result }.
won-with-squares-left =
    { $count ->
        [one] { $result }. Restou uma casa da sua frota.
       *[other] { $result }. Restaram { $count } casas da sua frota.
    }
they-won-with-squares-left =
    { $count ->
        [one] { $result } e ainda tem uma casa intacta.
       *[other] { $result } e ainda tem { $count } casas intactas.
    }
lost-by-squares =
    { $count ->
        [one] { $result }. Você perdeu por um só acerto.
       *[other] { $result }. Você perdeu por { $count } acertos.
    }
first-win-against-computer = Primeira vitória sobre o { $level }
first-win-against-friend = Primeira vitória sobre { $friend }
new-best =
    Novo recorde! Era { $before ->
        [one] { $before } tiro
       *[other] de { $before } tiros
    }
wins-in-a-row =
    { $count ->
        [one] { $count } vitória seguida
       *[other] { $count } vitórias seguidas
    }
closest-yet = Sua batalha mais acirrada
promoted = Promoção a { $rank }
remark-by = { $side }: { $words }
you-begin-next = Se jogar outra, você começa.
they-begin-next = Se jogar outra, { $side } começa.
nothing-to-tell = Esta batalha não tem tiros para rever.
your-chance = Sua chance de vencer
players-chance = { $side }: chance de vencer
chances-about = Conforme a pontaria de cada lado na partida.
mistake-key = • Erro
graph-turn = Turno
chances-need-both-fleets = Aparece quando a frota do seu amigo for revelada.
hits-of-shots = { $hits } de { $shots }
hits-about = Acertos
accuracy-about = Precisão: quão perto da melhor escolha foi cada tiro
luck-about = Sorte: acertos além do que os tiros mereciam
mistakes-about = Erros: tiros quando havia casa bem melhor
no-mistakes = Nenhum tiro foi um erro.
shots-could-be-better =
    { $count ->
        [one] Um tiro podia ter sido melhor.
       *[other] { $count } tiros podiam ter sido melhores.
    }
players-shots-could-be-better =
    { $count ->
        [one] { $side }: um tiro podia ter sido melhor.
       *[other] { $side }: { $count } tiros podiam ter sido melhores.
    }
try-them-again =
    { $count ->
        [one] Corrigir erro
       *[other] Corrigir erros
    }
copy = Copiar
copy-result = Copiar placar
copied-title = Dead Reckoning · { $about }
copied-result = { $headline }: { $margin }
copied-figures = { $side }: acertos { $hits }, precisão { $accuracy }, sorte { $luck }, erros { $mistakes }
copied-graph = Chance de vencer { $bars }

## Battle: rank

rank = Posto
deckhand = Recruta
midshipman = Aspirante
ensign = Guarda-marinha
# Not swapped: in the Brazilian navy a capitão-tenente is below the officers addressed as "Comandante".
commander = Capitão
captain = Comandante
provisional-rank = { $rank } (interino)
no-rank = Sem posto
working-on-rank = Calculando seu posto…
rank-about = Seu posto depende de onde você decide atirar: azar e derrotas não atrapalham.
how-to-earn-rank = Termine uma Batalha sem ajuda. Não precisa vencer.
rank-briefly =
    { $count ->
        [one] Precisão de { $accuracy }% em uma batalha.
       *[other] Precisão de { $accuracy }% nas últimas { $count } batalhas.
    } A sorte não conta.
rank-with-next = { $so_far } { $rank } exige { $accuracy }%.
rank-to-settle =
    { $count ->
        [one] { $so_far } É provisória por mais { $count } batalha.
       *[other] { $so_far } É provisória por mais { $count } batalhas.
    }
too-short-to-rank = Batalha interrompida só conta a partir do seu décimo tiro.
rank-unmoved = { $uncounted } Seu posto não muda.
ladder = Hierarquia, por Precisão
from-accuracy = mín. { $number }%
own-rung = { $rank } · você
ladder-about = Os três oponentes aparecem com sua Precisão, igual em quaisquer regras.
battles-fought =
    { $count ->
        [one] Batalha
       *[other] Batalhas
    }
best-accuracy = Pico de Precisão
days-in-a-row =
    { $count ->
        [one] Dia de jogo seguido (máx. { $longest })
       *[other] Dias de jogo seguidos (máx. { $longest })
    }
winning-streak =
    { $count ->
        [one] Vitória seguida (máx. { $longest })
       *[other] Vitórias seguidas (máx. { $longest })
    }
closest-battle = Menor derrota, em acertos
accuracy-over-time = Evolução da Precisão
rank-graph-key = Ponto: uma batalha. Linha: seu posto. Tracejados: os três oponentes.
graph-of-battles = Batalhas, da primeira à última
costliest-idea = O que mais custa a você
costliest-idea-working = Examinando suas últimas batalhas…
costliest-idea-none = Nenhum erro típico custou um acerto nas suas últimas batalhas.
trend-too-few =
    { $count ->
        [one] Ainda são poucas batalhas para saber se você melhora. Jogue mais { $count } batalha.
       *[other] Ainda são poucas batalhas para saber se você melhora. Jogue mais { $count } batalhas.
    }
trend-better = Está melhorando: custa menos nas suas últimas batalhas do que nas anteriores.
trend-worse = Está piorando: custa mais nas suas últimas batalhas do que nas anteriores.
trend-unclear = Ainda sem mudança clara: a diferença entre as batalhas anteriores e as últimas pode ser acaso.
trend-graph-key = Cada barra é uma batalha: a chance de acerto perdida assim por tiro, em porcentagem.
trend-graph-averages = { $key } As linhas são médias: { $earlier_rate } antes, { $recent_rate } agora.

## Battle: the computer's remarks

remark-greeting =
    { $voice ->
       *[cadet] Meu primeiro comando! Pega leve, tá?
        [cadet-2] Eu li o manual inteirinho. Quase.
        [lieutenant] Canhões guarnecidos. Vamos?
        [lieutenant-2] Pelo regulamento, então. Boa caça.
        [admiral] Já vi muitas frotas. Mostre-me a sua.
        [admiral-2] Sem pressa. O mar é paciente, e eu também.
    }
remark-first-hit =
    { $voice ->
       *[cadet] Acertei { $square }! Foi de propósito, juro.
        [cadet-2] Viu isso? { $square }! Acertei de verdade!
        [lieutenant] Contato em { $square }. Aproximando.
        [lieutenant-2] { $square }, impacto. Agora, achar o rumo.
        [admiral] { $square }. Então é por aí que começamos.
        [admiral-2] Há fumaça em { $square }. Eu já imaginava.
    }
remark-sank =
    { $voice ->
       *[cadet] Afundei seu { $ship }! Minha mãe nem vai acreditar.
        [cadet-2] Seu { $ship }! Foi mal. Foi nada!
        [lieutenant] { $ship } riscado da lista.
        [lieutenant-2] Seu { $ship } afundou. Retomando a busca.
        [admiral] Seu { $ship } lutou bem.
        [admiral-2] Um { $ship } a menos, e o mar vai encolhendo.
    }
remark-lost =
    { $voice ->
       *[cadet] Meu { $ship }! Eu tinha acabado de pintar.
        [cadet-2] O { $ship } não! Vão descontar do meu soldo?
        [lieutenant] { $ship } perdido. Consta no diário.
        [lieutenant-2] Boa pontaria. Esse { $ship } fará falta.
        [admiral] Meu { $ship }. Um belo trabalho.
        [admiral-2] Já perdi um { $ship } antes, e venci.
    }
remark-lost-with-wound =
    { $voice ->
       *[cadet] Ai! Mas peguei um dos seus em { $square }.
        [cadet-2] Nem ligo. O seu está em chamas em { $square }!
        [lieutenant] Um meu a pique, um seu avariado em { $square }.
        [lieutenant-2] Troca justa, assim que eu acabar em { $square }.
        [admiral] Belo golpe. Agora cuide do seu, em { $square }.
        [admiral-2] Aproveite. Tenho assuntos em { $square }.
    }
remark-keeps-missing =
    { $voice ->
       *[cadet] Tem certeza de que pôs algum navio aí?
        [cadet-2] Devo ter assustado um monte de peixe.
        [lieutenant] Nada ainda. Mantendo o plano.
        [lieutenant-2] Outra casa vazia. A busca continua.
        [admiral] Cada respingo me diz onde você não está.
        [admiral-2] Você se esconde bem. Mas o espaço diminui.
    }
remark-you-keep-missing =
    { $voice ->
       *[cadet] Água de novo! Sou craque em esconde-esconde.
        [cadet-2] Ufa. E ufa de novo.
        [lieutenant] Maré de azar. Acontece com todos.
        [lieutenant-2] O que essa água fez contra você?
        [admiral] Pense onde ainda caberia um navio.
        [admiral-2] O mar é vasto, não é mesmo?
    }
remark-own-last-ship =
    { $voice ->
       *[cadet] Só um navio. Dá tempo de aprender a nadar?
        [cadet-2] Só sobrou um? Vou contar de novo.
        [lieutenant] Resta um navio. A luta continua.
        [lieutenant-2] Último navio. Todos a postos.
        [admiral] Nunca precisei de mais que um navio.
        [admiral-2] Meu último navio. Agora veremos.
    }
remark-your-last-ship =
    { $voice ->
       *[cadet] Só mais um? E não é que eu posso ganhar?
        [cadet-2] Falta um! Respira, respira.
        [lieutenant] Resta um navio. Fechando o cerco.
        [lieutenant-2] Seu último navio. É questão de método.
        [admiral] Resta um, e não pode estar em toda parte.
        [admiral-2] Seu último navio. Já pode arriar a bandeira.
    }
remark-won =
    { $voice ->
       *[cadet] Ganhei? Ganhei!
        [cadet-2] Sorte de principiante. Mas valeu!
        [lieutenant] Fim do combate. Lutou bem.
        [lieutenant-2] O método vence. Outra?
        [admiral] Um combate digno. Estude-o e volte.
        [admiral-2] Hoje o mar é meu. Só hoje.
    }
remark-beaten =
    { $voice ->
       *[cadet] Afundei! Me ensina como você fez isso?
        [cadet-2] Lá vou eu reler o manual.
        [lieutenant] Frota perdida. Bravo Zulu!
        [lieutenant-2] Derrota justa. Solicito revanche.
        [admiral] Minha espada é sua. Poucos a mereceram.
        [admiral-2] Fui superado. Não esquecerei.
    }

## Battle: with a friend on another machine

with-a-friend = Com um amigo em outro aparelho
battle-a-friend = Contra um amigo
friend = Amigo
    .article = masculine
friends-name = { $name }
your-name = Seu nome
ask-name = Qual é o seu nome?
name-note = { $friend } vai vê-lo. Pode deixar em branco.
the-rules = Regras
name-and-rules = Nome, regras
invite = Convidar
invite-note = { $rules }. { $first }
toss-decides = Um sorteio decide quem atira primeiro.
you-begin = Você atira primeiro.
friend-begins = Seu amigo atira primeiro.
host = Criar
change-rules = Mudar as regras
server = Servidor
server-hint = Nenhum
server-note = Na mesma rede, não é preciso. Para um amigo distante, informe o endereço de um servidor que os dois acessem.
sealed-fleets = Frotas lacradas
sealed-fleets-note = Cada frota é lacrada antes do primeiro tiro, e toda resposta é conferida com o lacre. Não dá para mover navios nem negar acertos. Sem dicas nem chances.
join = Entrar
link-hint = Cole um convite
paste-and-join = Colar e entrar
on-this-network = Nesta rede
look-nearby = Buscar partidas
stop-looking = Parar busca
none-nearby = Nada ainda. A partida aparece aqui quando seu amigo ativar “Visível na rede”.
join-friend = Contra { $friend }
later-rules = Regras de versão mais nova
waiting-for-friend = Aguardando seu amigo
only-this-machine = Este link só funciona neste aparelho. Para jogar com outro, crie a partida de novo em uma rede em comum.
send-the-link-to-paste = Envie este link para seu amigo colar no jogo dele.
no-site = Ele não abre o jogo no navegador: isso exige a pasta web, de uma versão publicada ou de scripts/web, ao lado deste programa.
server-note-in-browser = Se ficar vazio, vocês se encontram no servidor desta página.
browser-cannot-host = Uma página não cria partidas sozinha. Informe um servidor ou crie pelo jogo no computador.
handed-over = Esta página não pode acessar um anfitrião em http simples. Abrindo a página dele.
send-the-link = Envie este link ou mostre para escanear.
copy-link = Copiar link
copied = Copiado
not-copied = Não foi copiado
place-my-fleet = Montar a frota
place-meanwhile = Enquanto isso, monte sua frota.
begins-when-they-come = Sua frota está pronta. Falta a outra para começar.
send-link-again = Se seu endereço mudou, este link traz seu amigo de volta. No navegador, ele o cola em “Novo link”, na aba em que jogava.
address-changed = Seu endereço mudou. Envie o novo link, em Convite.
address-is-on = Este endereço é de { $network }. Se seu amigo não conseguir acessar, tente outro.
another-address = Outro endereço
be-found = Visível na rede
be-found-note = Todos nesta rede verão seu nome e as regras, e poderão pedir para entrar sem o link.
back-to-the-game = Voltar à partida
invitation = Convite
new-link = Novo link
cancel = Cancelar
joining = Entrando…
calling = Chamando { $address }
waiting-for-host = Aguardando…
still-trying = Tentando…
code = Seu código é { $code }
knocked = O anfitrião recebeu seu pedido e deve ver este mesmo código.
asks-to-join = { $friend } quer entrar
compare-codes = Só aceite se a outra tela mostrar este mesmo código.
let-in = Aceitar
decline = Recusar
cannot-host = Erro ao criar
cannot-join = Erro ao entrar
carry-game-over = Você jogava esta partida no endereço antigo? Copie este link, volte àquela aba, pause a partida e cole-o em “Novo link”.
friend-is-here = { $friend } on-line
friend-is-away = { $friend } ausente
reconnecting = Reconectando
stopped = Parado
fleet-sealed = Lacrada
their-turn = Vez do rival
friend-is-aiming = { $friend } está mirando.
friend-is-placing = { $friend } ainda monta a frota.
goes-on-when-back = A partida segue quando seu amigo voltar. Você pode sair e retomar depois.
goes-on-when-reached = Seu amigo saiu ou a rede caiu. A partida segue sozinha quando a conexão voltar.
keep-tab-open = Não feche a aba: a partida segue aqui. Se receber outro link, pause e cole-o.
not-saved = Não salvo
sent-once-saved = Nada é enviado até a partida ser salva. Libere ou permita o armazenamento para seguir.
goes-on-or-send-link = A partida segue quando seu amigo voltar. Se seu endereço mudou, envie o novo link, em Pausar.
first-shot = { $side } começa
friend-pause-note = Para seu amigo, a partida segue. Se sair, use Retomar para voltar.
friends-page-note = Esta página vem do computador do seu amigo e não recarrega se o jogo dele fechar ou mudar de endereço. Não feche a aba.
resign = Render-se
ask-resign = Render-se?
resign-note = { $friend } vence a partida.
call-off-note = A partida não começou: será cancelada e não conta para ninguém.
give-up = Desistir
ask-give-up = Desistir da partida?
give-up-note = Seu amigo está ausente e não será avisado. Ela não conta para ninguém e só ficará em Recordes.
play-on = Continuar
you-resign = Você se rende
they-resign = { $side } se rende
chat = Chat
chat-hint = Diga algo
chat-line = “{ $line }”
chat-line-unsent = “{ $line }” (ainda não enviado)
chat-is-kept = O que você disser fica guardado e é enviado quando seu amigo voltar.
chat-too-fast = Rápido demais. Espere um segundo e envie de novo.
chat-too-much-waiting = Já há mensagens demais à espera.
send = Enviar
friend-says = { $friend } diz: { $line }
friend-chats-too-fast = { $friend } escreve rápido demais, e algumas linhas não aparecem.
chat-hello = Olá!
chat-good-shot = Belo tiro!
chat-one-moment = Um momento
chat-good-game = Bom jogo
chat-no-rematch = Sem revanche, obrigado
checking-fleet =
    Conferindo o lacre da frota { FORM($friend, "article") ->
        [masculine] do
       *[none] de
    } { $friend }.
fleet-not-shown = A frota será conferida quando { $friend } voltar.
fleets-verified = Frotas conferidas
every-answer-true = Nenhuma resposta falsa.
verified-and-true = Frotas conferidas: nenhuma resposta falsa.
friends-page = Esta página vem do computador do seu amigo e não recarrega depois que ele sair.
seal-broken = { $friend } não jogou limpo e perdeu.
unverified = Não conferida
counts-for-nobody-yet = A partida não conta contra ninguém até a frota do seu amigo ser conferida.
called-off = Cancelada
counts-for-nobody = Não conta para ninguém.
may-offer-rematch = A revanche tem as mesmas regras.
rematch = Revanche
accept-rematch = Aceitar revanche
rematch-offered = Revanche pedida
rematch-declined = Revanche recusada
friend-declines-rematch = { $friend } recusa a revanche
may-still-accept = Seu amigo ainda está aqui e pode mudar de ideia.
friend-offers-rematch = { $friend } pede revanche
rematch-waits = Começa quando { $friend } aceitar.
series = Série: { $first } { $firsts }, { $second } { $seconds }
they-cheated = { $side } trapaceou: { $cheat }
cheat-denied-hit = negou um acerto em { $square }
cheat-false-answer = deu em { $square } uma resposta diferente da lacrada
cheat-hid-sinking = omitiu um naufrágio
cheat-moved-ship = moveu um navio após lacrar a frota
cheat-illegal-fleet = lacrou uma frota ilegal
cheat-short-fleet = lacrou frota incompleta
cheat-impossible-answers = deu respostas que nenhuma frota explica
cheat-fired-twice = repetiu o tiro em { $square }
cheat-illegal-volley = disparou uma salva que as regras proíbem
cheat-out-of-turn = atirou fora da vez
cheat-changed-toss = mudou o palpite no sorteio
cheat-rewrote = alterou uma mensagem já enviada
cheat-forged = forjou uma mensagem em seu nome
cheat-out-of-order = enviou mensagem fora de ordem
status-resigned = { $side } se rendeu
status-cheated = { $side } trapaceou
status-not-begun = não iniciada
refused-while-away = Seu amigo está ausente. Tente quando ele voltar
needs-invitation = Para jogar com um amigo, crie uma partida ou entre pelo convite dele
trouble-unreachable = Nada responde em { $address } ({ $cause }). Veja se o jogo ou servidor ainda está aberto lá, se você está na mesma rede e se o firewall permite o acesso.
trouble-no-answer = { $address } demora a responder. Veja se o jogo ou servidor ainda está aberto lá, se você está na mesma rede e se o firewall permite o acesso.
trouble-not-a-server = O que responde em { $address } não é este jogo. Confira o endereço e se o proxy, caso haja, repassa WebSockets.
trouble-server-full = O servidor está lotado. Tente de novo em alguns minutos.
trouble-too-many = O servidor tem conexões demais da sua rede. Feche outra partida nele ou tente mais tarde.
trouble-server-newer = O servidor é mais novo que este jogo. Atualize o jogo.
trouble-server-older = O servidor é mais antigo que este jogo. O dono precisa atualizá-lo.
trouble-nobody-there = A partida do seu amigo não está aberta agora. Você entra assim que ela abrir. Se já estiver aberta, peça o link de novo.
trouble-full = Esta partida já tem dois jogadores. Se você é um deles, continue por onde entrou. Se não, peça a seu amigo que crie outra.
trouble-declined = O anfitrião recusou sua entrada. Peça o link a ele.
trouble-friend-newer = O jogo do seu amigo é mais novo. Atualize o seu.
trouble-friend-older = O jogo do seu amigo é mais antigo. Ele precisa atualizar.
trouble-opened-elsewhere = Esta partida foi aberta em outro lugar. Continue lá ou reabra aqui.
trouble-diverged = Um de vocês abriu uma cópia da partida com outros lances. Abra a cópia que jogou por último.
not-a-link = Não há convite aí. Copie o link inteiro que seu amigo enviou.
link-cut-short = Este convite está cortado ou errado. Copie tudo, com os 22 caracteres depois do #.
not-an-address = { $text } não é endereço de servidor. Use um como https://example.org/
port-in-use = A porta { $port } está em uso. Feche o programa que a ocupa ou deixe listen vazio em settings.toml para usar uma livre.
cannot-listen = Não foi possível escutar em { $socket }: { $cause }. Corrija ou esvazie listen em settings.toml.
game-in-play = Esta partida está aberta em outra janela ou terminal. Continue lá ou feche-a antes.
own-invitation = Este convite é seu: ao abri-lo, você tomaria o lugar do seu amigo. Envie-o para ele.
game-tampered = O registro de mensagens foi alterado, e a partida não pode seguir. Crie outra.
no-network = Não foi possível usar a rede: { $cause }
no-discovery = A busca por partidas falhou ({ $cause }). Peça o link a seu amigo.
not-announced = Não é possível anunciar esta partida na rede, então seu amigo precisa do link.

## Battle: the review

battle-review = Análise tática
review-about = { $result } · { $rules }
review-working = Análise: tiro { $done } de { $total }
admiral-working = Análise: o Almirante ataca a mesma frota
accuracy = Precisão
luck = Sorte (acertos)
admirals-shots = Tiros que o Almirante usaria
hiding-note = O Almirante se esconde onde as chances são baixas: parte da má Sorte contra ele é mérito dele.
odds-before = Chance antes do tiro { $number } (%)
estimated-odds-before = Estimativa antes do tiro { $number } (%)
rough-odds-before = Aproximação antes do tiro { $number } (%)
rough-note = { $count ->
    [one] Um tiro teve chances aproximadas, então Precisão e Sorte também são.
   *[other] { $count } tiros tiveram chances aproximadas, então Precisão e Sorte também são.
}
your-shots-against-best = Chance de acerto por tiro
their-shots-against-best = { $side }: chance de acerto por tiro
graph-key = Ao fundo, a melhor da grade. × é acerto, e ponto é erro.
graph-shot = Tiro
previous = Anterior
next = Próximo
next-mistake = Próximo erro
your-shots = Seus tiros
their-shots =
    { FORM($side, "article") ->
        [masculine] Tiros do { $side }
       *[none] Tiros de { $side }
    }
reviewed-hit = Tiro { $number }: { $square } fogo · { $verdict }
reviewed-miss = Tiro { $number }: { $square } água · { $verdict }
verdict-best = escolha ideal
verdict-fair = boa escolha
verdict-unsure = difícil julgar
fault-long-shot = um chute
shot-was-best = Tinha { $chance }%, a melhor chance.
shot-was-fair = Tinha { $chance }%, e { $square } tinha { $best }%. As dicas pensam adiante e nem sempre escolhem a mais provável.
shot-was-unsure = Tinha cerca de { $chance }%. Os navios estão apertados demais para um cálculo seguro.
shot-flaw-no-room = O menor navio à tona mede { $shortest }, e o vão em { $square } tem só { $across } de largura e { $down } de altura.
shot-flaw-touching = Os navios não podem se tocar, e qualquer um em { $square } tocaria outro já atingido ({ $listed }).
shot-flaw-new-search = Um navio atingido vem antes de uma nova busca, e { $square } não fica ao lado de nenhum acerto.
shot-flaw-off-the-line = Acertos em linha costumam ser um só navio, e { $square } fica fora da linha de { $listed }.
shot-flaw-spacing = O menor navio à tona mede { $shortest }, então basta atirar à distância { $shortest }, mas { $square } fica a só { $gap } do tiro na água em { $earlier }.
shot-flaw-edge = A borda da grade deixa pouco espaço em { $square }.
shot-flaw-earlier-shots = Os tiros anteriores deixam pouco espaço em { $square }.
shot-flaw-overlap = Com { $listed }, a salva já testa { $ways } de pôr um navio em { $square }.
shot-adds-ways = { $square } acrescenta { $ways }.
shot-merit-across = Um que cruze a linha torna { $better } mais provável que { $square }.
shot-share-of-fleets = Em { $chance }% das frotas possíveis há um navio em { $square }.
review-key = Os cantos marcam o tiro; o losango, a casa mais provável.
review-key-salvo = O melhor tiro da salva é comparado à casa mais provável, o segundo à segunda, e assim por diante: aqui, o losango.
review-key-mistake = Os cascos são alguns dos navios que ainda cabem, e o número os conta.
review-exact = { $key } Chances contra frota ao acaso.
review-rough = { $key } Chances aproximadas, contra frota ao acaso.
review-estimated = { $key } Chances estimadas, contra frota ao acaso.

## Battle: trying mistakes again

try-again = Corrigir
mistake-number = Erro { $number } de { $count }
before-shot = Antes do tiro { $number }
find-a-better-square = Ache uma casa melhor
costliest-mistakes = São os erros mais custosos, um por ideia.
shot-that-was-fired =
    O tiro foi em { $square }, com { $chance }% de chance. Pense onde os navios à tona ainda podem estar.{ $kept ->
        [0] { "" }
       *[other] { " " }O resto da salva não muda.
    }
retry-guidance =
    { $device ->
       *[keys] Clique em uma casa, use as setas ou digite.
        [touch] Toque para mirar e de novo para escolher.
        [pad] Mire com o analógico e atire.
    }
show-me = Mostrar
merit-best = A melhor!
merit-fair = Boa
merit-poor = Ainda não
retry-was-best = { $square } tem { $chance }%, e nenhuma casa tem mais.
retry-was-fair = { $square } tem { $chance }%. { $better } é ainda melhor, com { $best }%.
retry-look-further = Há uma casa com { $best }%.
mended-at-once = Corrigidos de primeira: { $mended } de { $count }

## Hunt

new-hunt = Nova caça
pick-a-hunt =
    { $device ->
       *[keys] Escolha a caça. Enter inicia { $hunt }.
        [touch] Escolha a caça.
        [pad] Escolha a caça.
    }
hunt-classic = Clássica
hunt-sonar = Sonar
hunt-logic = Lógica
graded-logic = Lógica · { $difficulty }
classic-card = Cinco navios em cem casas, e só a sorte para ajudar.
sonar-card = Cada tiro na água deixa uma boia com a distância do navio mais próximo. Deduza os cinco e vença o robô.
logic-card = As boias já estão no mar. Cinco tiros bastam para os cinco navios, sem nunca chutar.
how-hard-logic = Nível da Lógica
classic-about = Clássica · cinco navios de uma casa
sonar-about = Sonar · cada boia dá os passos até o navio mais próximo
logic-about = { $name } · sem chutar
what-a-buoy-says = A boia conta os passos até o navio mais próximo.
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
        [one] Erro
       *[other] Erros
    }
orders = Ordens
hunt-orders = Afunde os cinco navios com o mínimo de tiros.
classic-orders = Cada um ocupa uma casa e pode estar em qualquer uma.
sonar-orders = Tiro na água deixa uma boia. Aponte para ver o anel dela: há um navio no anel e nenhum dentro. Fixe anéis com o lápis para ver onde se cruzam.
logic-orders = Uma boia conta os passos até o navio mais próximo. Se ele afunda, o número pode mudar. Aponte para ver o anel dela: há um navio no anel e nenhum dentro. Sempre há uma casa certa. Sem erros são três estrelas.
logic-first-guidance = A boia conta os passos até o navio mais próximo. Não é preciso chutar.
logic-after-miss = Outra casa é certa. A dica mostra por quê.
logic-how-to-pin =
    { $device ->
       *[keys] Clique numa boia para fixar o anel: as casas dele recebem a letra da boia.
        [touch] Toque duas vezes numa boia para fixar o anel: as casas dele recebem a letra da boia.
        [pad] Escolha uma boia para fixar o anel: as casas dele recebem a letra da boia.
    }
logic-shading = As casas hachuradas ficam perto demais de uma boia para ter navio.
rule-out = Eliminar
show-ships = Ver navios
your-shot = Seu tiro
hunt-guidance =
    { $device ->
       *[keys] Clique em uma casa, use as setas ou digite coluna e linha.
        [touch] Toque para mirar e de novo para atirar.
        [pad] Mire com o analógico e atire.
    }
miss-nearest = ÁGUA, navio a { $distance }
miss-nearest-now = ÁGUA, navio a { $distance }, agora { $now }
starting-buoy = Boia, navio a { $distance }
starting-buoy-now = Boia, navio a { $distance }, agora { $now }
buoys-changed =
    { $count ->
        [one] Esse era o mais próximo de uma boia, que agora indica o seguinte.
       *[other] Esse era o mais próximo de { $count } boias, que agora indicam o seguinte.
    }
how-to-pin =
    { $device ->
       *[keys] O botão direito fixa o anel de uma boia ou anota no mar.
        [touch] Segure uma boia para fixar o anel, ou o mar para anotar.
        [pad] O lápis fixa o anel de uma boia ou anota no mar.
    }
pin-ring = Fixar o anel
unpin-ring = Soltar o anel
pencil-square = Anotar { $square }
new-board = Nova grade
solver = Robô
solvers-shots = Tiros do robô
solvers-shot = Robô: tiro { $number } de { $count }
how-the-solver-thinks = Ele não vê os navios: atira onde as boias indicam mais chance.
sonar-sentences = { $first } { $second }
sonar-look-at-rings =
    { $count ->
        [1] Veja o anel { $rings }: as casas a tantos passos da boia { $rings } quanto ela marca. Há um navio nele.
       *[other] Veja os anéis { $rings }. Um anel são as casas a tantos passos da boia quanto ela marca. Há um navio em cada um.
    }
sonar-look-at-open-water = Veja o mar aberto, aonde nenhum anel chega.
sonar-too-near =
    { $count ->
        [1] Dentro do anel { $rings } não há navio: essas casas são eliminadas.
       *[other] Dentro dos anéis { $rings } não há navio: essas casas são eliminadas.
    }
sonar-too-near-everywhere = Dentro de um anel nunca há navio.
sonar-inside-ring = A boia { $ring } marca { $distance } e { $square } fica mais perto, então ali não há navio.
sonar-echo = A boia { $ring } não mudou quando o navio em { $square } afundou, então há outro no mesmo anel.
sonar-last-square = A boia { $ring } marca { $distance }: há um navio no anel dela, e só resta uma casa nele.
sonar-counting =
    { $count ->
        [one] O último navio está no anel { $rings }, o que elimina as outras casas.
       *[other] Restam { $count } navios. Os anéis { $rings } não têm casa possível em comum e levam um cada, o que elimina as outras casas.
    }
sonar-last-ship-crossing = Só resta um navio, então ele está onde os anéis { $rings } se cruzam.
sonar-crossing =
    { $count ->
        [1] Restam { $ships } navios. O anel { $apart } precisa de um só seu, pois não tem casa possível em comum com { $rings }. Então estes dividem o outro.
       *[other] Restam { $ships } navios. Os anéis { $apart } levam um cada, pois não têm casa possível em comum entre si nem com { $rings }. Então { $rings } dividem o último.
    }
sonar-one-shared-square = Eles só se cruzam em uma casa possível.
sonar-nowhere-else = Assim não sobra navio, o que elimina as outras casas.
sonar-ship-at = Tem de haver um navio em { $square }.
sonar-no-ship-at = Então não há navio em { $square }.
sonar-every-layout = Todo jeito de dar um navio a cada anel usa uma mesma casa.
sonar-no-layout = Com um navio em { $square }, faltariam navios para todos os anéis.
sonar-nothing-certain = Nenhuma casa é certa.
sonar-likeliest-on-rings =
    { $count ->
        [1] Há um navio em cada anel, e a maior chance está no anel { $rings }.
       *[other] A maior chance é onde os anéis { $rings } se cruzam: um só navio ali explicaria todos.
    }
sonar-likeliest-off-rings = A maior chance é no mar aberto, onde um erro deixa um anel novo.
sonar-likeliest = Nenhuma casa supera { $square }, com { $chance }%.
sonar-less-likely = A chance em { $square } é de { $chance }%, e outra casa é mais provável.
sonar-guess = Atirar em { $square } é um palpite, de { $chance }%, e outra casa é certa.
sonar-was-ruled-out = Não podia haver navio em { $square }.
sonar-was-certain = Em { $square } havia um navio com certeza.
sonar-unavailable = Não dá para atirar em { $square }.
sonar-find-certain = Você atirou em { $square } e errou, mas outra casa era certa. Consegue achá-la?
sonar-find-possible = Você atirou em { $square }, onde não podia haver navio. Ache uma casa possível: quanto mais provável, melhor.
sonar-ships-afloat = Navios restantes: { $count }
sonar-best-try = Não há tiro melhor que { $square }.
sonar-learn = Ver por quê
sonar-ideas-to-learn = Raciocínio que você não viu: { $ideas }.
invalid-column = Coluna inválida
invalid-row = Linha inválida
hunt-hit = FOGO
last-ship = Era o último navio.
hunt-over = FIM DE JOGO!
hunt-result =
    Você afundou os cinco com { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }.
sonar-result =
    Você usou { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }. O robô usa { $solver } nesta grade.
logic-result = { $misses ->
        [0] Cinco tiros, cinco navios e nenhum erro.
        [one] Você errou uma vez. Sem erros são três estrelas.
       *[other] Você errou { $misses } vezes. Sem erros são três estrelas.
    }

## Sail

set-sail = Zarpar
home-chart = Mapa inicial
random-voyage = Viagem aleatória
own-chart = { $title }
graded-voyage = Viagem aleatória · { $difficulty }
how-hard = Nível da viagem aleatória
easy = Fácil
medium = Médio
hard = Difícil
voyages = Viagens
my-charts = Meus mapas
new-chart = Novo mapa
open-a-file = Abrir arquivo…
edit = Editar
untitled = Mapa sem título
free-sailing = Passeio livre
unwinnable-draft = Esboço: sem solução
empty-shelf = Os mapas que você desenha ou abre ficam aqui, com seus recordes.
drop-a-chart = Você também pode soltar o arquivo de texto de um mapa nesta janela.
voyages-caption = Pegue a carga, chegue ao porto, bata a meta
voyage-card = { $number }. { $title }
voyage-about = Viagem { $number } · { $title }
voyage-par = Meta { $par }
voyage-best = Melhor { $best }, meta { $par }
voyage-under-way = No mar: retomar
voyage-finished = Feita, sem recorde
voyage-title =
    { $number ->
        [1] Alvorada
        [2] Porão Cheio
        [3] Maré a Favor
        [4] Falsos Amigos
        [5] O Estreito
        [6] A Grande Volta
        [7] Sem Retorno
        [8] O Carrossel
        [9] Mar Cruzado
        [10] Os Abrolhos
        [11] O Redemoinho
       *[12] Navegação Estimada
    }
voyage-lesson =
    { $number ->
        [1] Contorne a ilha até o porto.
        [2] O porto só abre com toda a carga a bordo.
        [3] A corrente leva você até o fim em um lance.
        [4] Antes de entrar, veja onde a corrente acaba.
        [5] A corrente é uma via de mão única.
        [6] Nem sempre a carga mais próxima vem primeiro.
        [7] Há águas sem saída. Deixe-as para o fim.
        [8] Dá para entrar na corrente em qualquer ponto.
        [9] Corrente no caminho é muro, ou carona.
        [10] Planeje a rota toda antes de zarpar.
        [11] Tudo corre para o centro. Escolha quando ceder.
       *[12] Tudo o que você aprendeu, junto.
    }
voyage-goal = Pegue toda a carga e chegue ao porto.
voyage-goal-without-cargo = Chegue ao porto.
free-sailing-goal = Navegação livre. Não encalhe nem saia do mapa.
your-helm = Ao leme
sail-guidance =
    { $device ->
       *[keys] { $goal } Use { $north } { $west } { $south } { $east } ({ $north } é norte), as setas, a bússola ou clique ao lado do navio.
        [touch] { $goal } Deslize no mar ou use a bússola.
        [pad] { $goal } Use o analógico.
    }
which-way = Qual o rumo, Capitão?
north = Norte
south = Sul
east = Leste
west = Oeste
moves =
    { $count ->
        [one] Lance
       *[other] Lances
    }
par = Meta
cargo = Carga
undos =
    { $count ->
        [one] Recuo
       *[other] Recuos
    }
undo = Desfazer
redo = Refazer
harbour-is-open = Toda a carga está a bordo, e o porto abriu.
harbour-is-closed = O porto só abre com toda a carga a bordo.
nothing-to-redo = Não há lance para refazer
tap-again-to-sail = Vai dar ali. Toque de novo para navegar.
tap-again-to-wreck = Por aí o navio se perde. Toque de novo para ir mesmo assim.
one-square-at-a-time = O navio avança uma casa por vez: escolha uma ao lado dele
ship-is-gone = O navio se foi: desfaça ou reinicie
voyage-is-won = Viagem concluída
nothing-to-undo = Não há lance para desfazer
sail-hopeless = Daqui não dá mais para vencer. Desfaça ou reinicie.
sail-sentences = { $first } { $second }
sail-course =
    { $heading ->
       *[north] para o norte
        [south] para o sul
        [east] para o leste
        [west] para o oeste
    }
sail-to-cargo = à carga em { $square }
sail-to-harbour = ao porto
sail-move-count =
    { $count ->
        [one] { $count } lance
       *[other] { $count } lances
    }
sail-square-count =
    { $count ->
        [one] { $count } casa
       *[other] { $count } casas
    }
sail-find-way = Procure o caminho mais curto para chegar { $waypoint }.
sail-compare-cargo = Veja a carga em { $first } e a carga em { $second }: qual deve vir primeiro?
sail-follow-current = Veja aonde leva a corrente em { $square }.
sail-next-waypoint = Uma rota ideal segue agora rumo { $waypoint }, a { $move_count } daqui.
sail-no-cargo-nearer = Nenhuma outra carga está mais perto.
sail-ride = O caminho rumo { $waypoint } pega a corrente em { $entry }, que leva você por { $square_count } até { $end } em um só lance.
sail-without-currents = Sem correntes, chegar { $waypoint } leva { $move_count }.
sail-no-way-back = A carga em { $tempting } deve esperar: fica além da corrente em { $entry }, e de lá não há volta à carga em { $first }.
sail-cargo-first-costs = A carga em { $square } está a { $move_count }, mas pegá-la primeiro alonga a viagem toda em { $extra_moves }.
sail-best-order = Uma ordem ideal é { $order }, depois o porto.
sail-then = { $first }, depois { $second }
sail-steer = Rume { $course }. Daqui, a viagem leva { $move_count }.
sail-reaches = Indo { $course }, você chega { $waypoint }.
sail-leaves-away = Depois de ir { $course }, chegar { $waypoint } leva { $move_count }.
sail-leads-towards = Ir { $course } aproxima você da carga em { $square }.
sail-is-best = Ir { $course } é o certo.
sail-is-as-good = Ir { $course } leva os mesmos lances.
sail-costs = Ir { $course } custa { $extra_moves } a mais.
sail-costs-at-least = Ir { $course } custa { $extra_moves } a mais, mesmo que você mude de rumo depois.
sail-carried = Indo { $course }, você entra na corrente em { $entry }, que leva até { $end }.
sail-steer-instead = Em vez disso, rume { $course }.
sail-loses = Ir { $course } leva você { $fate }.
sail-loses-by-current = Indo { $course }, você entra na corrente em { $entry }, que leva { $fate }.
sail-onto-land = contra a terra
sail-off-chart = para fora da carta
sail-cut-off = a um lugar sem volta { $waypoint }
sail-lost-at = A viagem foi perdida no lance { $move_number }, a partir de { $square }.
sail-undo-moves = Desfaça { $move_count } e dará para vencer de novo.
sail-played = No lance { $move_number }, você foi { $course } a partir de { $square }.
sail-par-was-lost = Foi aí que a meta se perdeu.
ask-sail-review = Analisar esta viagem?
sail-review-price = A análise mostra partes de uma rota da meta. { $price }
sail-find-better-move = Ache um lance melhor
sail-shorter-way = Um caminho mais curto
sail-before-move = Antes do lance { $move_number }
sail-lesson-goal = Tente um lance melhor.
ending-sunk = CRÁS!!! Seu barco está afundando!
ending-lost = AAARGH!!!... você se perdeu no mar!!!
ending-safe = A salvo no porto!
wake-and-par = Os pontos brancos são sua esteira; os dourados, uma rota dentro da meta.
your-wake = Os pontos brancos são sua esteira.
par-route = Rota da meta
ask-par-route = Mostrar uma rota dentro da meta?
par-route-price = Esta vitória vale. As próximas viagens nesta carta contarão como ajudadas e não darão estrelas.
undo-the-wreck = Desfazer anula o último lance.
sail-result =
    { $moves ->
        [one] { $moves } lance
       *[other] { $moves } lances
    }, { $undos ->
        [0] sem recuos
        [one] com { $undos } recuo
       *[other] com { $undos } recuos
    }.
voyage-result =
    { $moves ->
        [one] { $moves } lance
       *[other] { $moves } lances
    } para a meta de { $par }, { $undos ->
        [0] sem recuos
        [one] com { $undos } recuo
       *[other] com { $undos } recuos
    }.
next-voyage = Próxima
another-chart = Outro mapa

## The chart editor

chart-editor = Editor de mapa
editor = Editor
back-to-editor = Voltar ao editor
brush-sea = Mar
brush-land = Terra
brush-current = Corrente
brush-harbour = Porto
brush-ship = Navio
painting-about = Arraste e pinte.
current-about = Arraste no sentido do fluxo. Toque de novo para girar.
cargo-about = Ponha até oito caixas. Toque de novo para retirar.
moving-about = Escolha a casa de destino.
editor-guidance =
    { $device ->
       *[keys] { $what } O botão direito apaga. No teclado: setas, Espaço e as teclas do leme.
        [touch] { $what } Tudo é salvo na hora.
        [pad] Mire com o analógico e pinte. Os botões de ombro trocam o pincel.
    }
ship-is-there = O navio está aí. Mova-o antes, com o pincel Navio
harbour-is-there = O porto está aí. Mova-o ou apague-o antes
too-much-cargo = Um mapa tem até oito caixas
sail-it = Zarpar
more = Mais
title-size-file = Título, tamanho…
this-chart = Este mapa
chart-title-hint = Título
show-route = Mostrar a rota
hide-route = Ocultar a rota
ask-route = Mostrar a rota de uma viagem que você não terminou?
can-be-won = Tem solução.
cannot-be-won = Não tem solução
no-harbour-no-par = Sem porto, não há meta.
obstacle-no-ship = Não há navio. Coloque um.
obstacle-second-ship = Há um segundo navio, no anel vermelho.
obstacle-second-harbour = Há um segundo porto, no anel vermelho.
obstacle-ring = As correntes no anel vermelho fariam o navio girar para sempre.
obstacle-harbour = O navio não alcança o porto.
obstacle-cargo = O navio não alcança a caixa no anel vermelho.
obstacle-dead-end = Da caixa no anel vermelho não há caminho até o porto.
obstacle-one-or-the-other = Quem pega a caixa no anel vermelho não consegue pegar todas.
save-a-copy = Salvar cópia…
copy-saved = Cópia salva.
copy-not-saved = A cópia não foi salva: { $cause }
ask-delete-chart = Excluir este mapa?
delete-chart-note = Não dá para recuperá-lo. Suas partidas nele ficam em Recordes.
chart-unsaved = Não foi possível salvar o mapa: { $cause }. O jogo vai tentar de novo.

## Days and codes

today = Hoje
voyage = Viagem
puzzles = Desafios
more-puzzles = Outros dias e códigos
new-every-day = Dois desafios por dia
daily-streak = Série diária: { $count }
daily-under-way = { $name } · seguir
daily-finished = { $name } ✓ { $score }
daily-helped = { $name } ✓
earlier-days = Anteriores
later-days = Seguintes
daily-not-played = { $name } · a jogar
daily-both-hunts = { $first }, { $second }
play-the-day = Jogue os desafios de { $day }:
daily-voyage = Viagem do dia
sonar-of-day = Sonar de { $day }
logic-of-day = Lógica de { $day }
voyage-of-day = Viagem de { $day }
dailies-about = A dificuldade dos desafios sobe de segunda a domingo. Conclua um no dia para manter a sequência.
spread-of-misses = Seus desafios, por erros
spread-of-shots = Seus desafios, por tiros
spread-over-par = Seus desafios, acima da meta
spread-bar = { $range }: { $count }
spread-marked-bar = { $range }: { $count }, com este desafio
next-puzzles-in = { $hours ->
        [0] Novos desafios em { $minutes } min
       *[other] Novos desafios em { $hours } h { $minutes } min
    }
todays-puzzle-waits = O desafio de hoje está no menu.
day = { $day }/{ $month }/{ $year }
weekday =
    { $number ->
        [1] Segunda
        [2] Terça
        [3] Quarta
        [4] Quinta
        [5] Sexta
        [6] Sábado
       *[7] Domingo
    }
from-a-friend = De um amigo
code-hint = Cole código, link ou placar
open = Abrir
paste-and-open = Colar e abrir
codes-about = Sonar, Lógica e viagens têm códigos. Copie-os na pausa ou junto com seu placar.
code-missing = Não há código aí. Um código é uma palavra que começa com DR.
code-damaged = Este código está errado ou cortado. Copie tudo de novo.
code-newer = Este código exige uma versão mais nova do jogo.
code-too-long = O texto é longo demais. Cole apenas o código.
copy-code = Copiar código
code-copied = Copiado. Seu amigo pode colá-lo no menu do jogo.
link-copied = Copiado, com um link que abre este desafio.
to-beat = A bater: { $score }
with-shots-to-beat =
    { $score ->
        [one] { $name } · a bater: { $score } tiro
       *[other] { $name } · a bater: { $score } tiros
    }
with-moves-to-beat =
    { $score ->
        [one] { $name } · a bater: { $score } lance
       *[other] { $name } · a bater: { $score } lances
    }
beat-the-sender = Você superou seu amigo ({ $theirs })!
tied-the-sender = Você igualou seu amigo ({ $theirs }).
behind-the-sender = Seu amigo segue na frente, com { $theirs }.
senders-score = A marca do seu amigo é { $theirs }.
first-best = Seu melhor até agora.
best-beaten = Novo recorde! Era { $best }.
your-best = Seu recorde é { $best }.
solved-with-no-miss = Sem erros em { $name }: { $count }
copied-sonar =
    { $stars } { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }. O robô usa { $solver }.
copied-logic = { $stars } { $misses ->
        [0] Sem erros
        [one] { $misses } erro
       *[other] { $misses } erros
    }
copied-voyage = { $stars } { $result }
copied-marks = { $marks }
copied-with-help = Com ajuda:
copied-code = Código: { $code }

## How to play

controls =
    { $device ->
       *[keys] Teclas
        [touch] Toque
        [pad] Botões
    }
lesson-hide = Esconda a frota
lesson-hide-text =
    { $device ->
       *[keys] Clique para colocar cada navio onde está a silhueta. Arraste um navio para mover; clique para girar. { $turn } gira a silhueta, e { $random } sorteia o resto.
        [touch] Toque no mar para colocar cada navio. Arraste um navio para mover; toque para girar. Sortear coloca o resto.
        [pad] Mova cada navio com o analógico e coloque-o. { $turn } gira, e { $random } sorteia o resto.
    }
lesson-fire = Atire na sua vez
lesson-fire-text =
    Círculo é água; cruz em chamas, acerto. Você só sabe qual é o navio quando ele afunda. Na salva, marque uma casa por navio seu. { $device ->
       *[keys] O botão direito ou { $pencil } anota a lápis.
        [touch] Segure uma casa para anotar a lápis.
        [pad] { $pencil } anota a lápis.
    }
lesson-sink = Afunde todos
lesson-sink-text = Navio afundado vira um destroço escuro. Com navios isolados, as casas em volta ganham pontinhos. Afunde a frota toda primeiro para vencer, e analise seus tiros.
lesson-call = Cante uma casa
lesson-call-text =
    { $device ->
       *[keys] Há cinco navios ocultos, de uma casa cada. Clique na casa ou digite coluna e linha.
        [touch] Há cinco navios ocultos, de uma casa cada. Toque para mirar e de novo para atirar.
        [pad] Há cinco navios ocultos, de uma casa cada. Mire com o analógico e atire.
    } Afunde todos com o mínimo de tiros.
lesson-buoys = Leia as boias
lesson-buoys-text = No Sonar, tiro na água deixa uma boia. O número conta os passos, por linhas e colunas, até o navio mais próximo. Há um navio no anel e nenhum dentro.
lesson-rings = Cruze os anéis
lesson-rings-text = Fixe dois anéis com o lápis. Onde se cruzam, deve haver um navio. Quando um afunda, as boias indicam o seguinte.
lesson-logic = Nunca chute
lesson-logic-text = A Lógica começa com boias, e sempre há uma casa certa. Aqui o 3 e o 4 deixam só uma casa no anel do 1. Sem erros são três estrelas.
lesson-steer = Navegue
lesson-steer-text =
    { $device ->
       *[keys] { $north } é norte, { $west } oeste, { $south } sul e { $east } leste.
        [touch] Deslize no mar ou use a bússola.
        [pad] Navegue com o analógico.
    } Se bater em terra, você afunda; se sair do mapa, se perde. Desfazer anula um lance, mesmo após naufragar ou reiniciar.
lesson-cargo = Pegue a carga
lesson-cargo-text = Na viagem, pegue todas as caixas para abrir o porto e vá até ele. A meta é o mínimo de lances possível e vale três estrelas.
lesson-currents = Use as correntes
lesson-currents-text =
    { $device ->
       *[keys] A corrente leva você até o fim em um só lance, mesmo contra as pedras. Aponte para um rumo e veja onde vai dar.
        [touch] A corrente leva você até o fim em um só lance, mesmo contra as pedras. Toque na casa à frente e veja onde vai dar.
        [pad] A corrente leva você até o fim em um só lance, mesmo contra as pedras. Observe as setas antes de entrar.
    }
lesson-odds = Leia as chances
lesson-odds-text = Após a Batalha, a análise mostra a chance de haver navio em cada casa antes de cada tiro. Ela conta todas as posições ainda possíveis. As casas douradas são as mais prováveis.
lesson-accuracy = Precisão e Sorte
lesson-accuracy-text = A Precisão compara suas casas com as melhores: 100% é escolher sempre a melhor. Sorte são os acertos além do merecido. Só a Precisão muda seu posto.
lesson-try-again = Corrija seus erros
lesson-try-again-text = Um tiro com até cerca de metade da melhor chance é um erro, mesmo que acerte. Corrigir erros traz de volta até três, cada um com sua ideia, e explica o que era melhor.
keys-pencil = Anotar na casa ou fixar o anel da boia. Também tecla ponto e botão direito
keys-back = Pausar ou voltar
keys-focus = Mover o foco nos menus; as setas também
keys-confirm = Acionar o botão em foco, atirar ou iniciar
keys-arrows = Mover a mira ou navegar
keys-typing = Digitar ou colar o alvo, e Enter. Na Caça: 3 4
keys-turn = Girar navio; marcar casa na salva
keys-erase = Retirar navio ou última marca
keys-random = Sortear posições
keys-steer = Ir a norte, oeste, sul e leste
keys-undo = Desfazer e refazer, na Vela e no editor
keys-restart = Reiniciar viagem
keys-odds = Chances na Batalha; eliminar casas no Sonar
keys-ships = Ver os navios na Caça
keys-zoom = Zoom; também Ctrl com a roda. Arraste ou role para mover
gesture-tap = Tocar
gesture-tap-again = Novo toque
gesture-hold = Segurar
touch-hold = Anotar na casa ou fixar o anel da boia
gesture-drag = Arrastar
gesture-swipe = Deslizar
gesture-pinch = Pinçar
touch-tap = Mirar, marcar salva, colocar ou girar navio, ver um anel ou um rumo
touch-tap-again = Atirar ou seguir o rumo mostrado
touch-drag = Mover navio ou grade ampliada; rolar uma lista
touch-swipe = Navegar um lance. Com zoom, seja rápido
touch-pinch = Zoom na grade
pad-left-stick = Analógico E
pad-right-stick = Analógico D
pad-move = Mover o foco ou a mira, ou navegar; o direcional também
pad-look = Rolar ou mover a grade ampliada
pad-confirm = Acionar o botão em foco, colocar, marcar ou atirar
pad-back = Voltar, pegar navio, retirar marca ou desfazer
pad-hint = Dica; sortear posições
pad-pause = Pausar
pad-clear = Anotar na casa; limpar a grade; reiniciar viagem
pad-shoulders = Trocar de aba; no jogo, chances e outras ajudas
pad-zoom = Reduzir e ampliar

## Settings

language = Idioma
language-about = O terminal e os arquivos ficam em inglês.
system-language = Automático ({ $name })
settings-about = Tab ou as setas movem, e Enter altera
scale = Escala da tela
scale-about = Tamanho de textos e botões.
scale-held-back = A página não pode crescer mais nesta janela, então só o texto aumenta.
full-screen-about-in-browser = Oculta as barras do navegador, se ele permitir.
full-screen-about = F11 faz o mesmo em qualquer tela.
volume = Volume
volume-about = Todo som tem também um sinal visual.
mute = Mudo
mute-about = Silencia sem alterar o volume.
speed = Ritmo da animação
speed-about = Em qualquer ritmo, um novo lance encerra a animação.
reduced-motion = Menos animação
reduced-motion-about = Sem projéteis, fumaça ou deslizes. Só o resultado.
your-games = Suas partidas
your-games-about = Todas, com seus mapas, em um arquivo para levar a outro aparelho ou navegador.
export = Exportar
import = Importar
nothing-to-export = Ainda não há partidas a exportar.
no-file-chosen = Nada foi escolhido.
no-file-dialog = Esta área de trabalho não consegue mostrar um diálogo de arquivos. Instale xdg-desktop-portal ou zenity, ou execute em um terminal: { $command }
no-games-in-file = Não há partidas nesse arquivo. Escolha um criado por Exportar.
import-empty = Esse arquivo está vazio. Exporte suas partidas de novo.
not-exported = Não foi possível exportar: { $cause }
not-imported = Nada foi importado, porque { $cause }.
exported-with-charts =
    { $exported } { $charts ->
        [one] O arquivo inclui também { $charts } mapa.
       *[other] O arquivo inclui também { $charts } mapas.
    }
exported-with-seats = { $exported } Não compartilhe o arquivo: ele contém seus lugares em partidas inacabadas com amigos.
exported =
    { $games ->
        [one] 1 partida exportada.
       *[other] { $games } partidas exportadas.
    }{ $unreadable ->
        [0] { "" }
       *[other] { " " }Ilegíveis, ignoradas: { $unreadable }.
    }
imported =
    { $added ->
        [0] Nada de novo.
        [one] { $added } partida importada.
       *[other] { $added } partidas importadas.
    }{ $known ->
        [0] { "" }
        [one] { " " }{ $known } já estava aqui.
       *[other] { " " }{ $known } já estavam aqui.
    }
imported-but-unsaved = { $imported } O resto não pôde ser salvo: { $cause }.
imported-with-charts =
    { $imported } { $charts ->
        [one] { $charts } mapa adicionado.
       *[other] { $charts } mapas adicionados.
    }
imported-but-unreadable = { $imported } Ignoradas: { $unreadable }, a primeira na linha { $line }, porque { $cause }.
remarks = Falas
remarks-about = O computador comenta de vez em quando.
admiral-learns = O Almirante aprende
admiral-learns-about = Com suas frotas e tiros de outras partidas. Veja Recordes.

## Records

records-about = Com ajuda ou semente escolhida, não vale recorde
reading-games = Lendo as partidas…
results = Placar
past-games = Histórico
your-habits = Hábitos
unreadable = Ilegíveis ({ $count })
no-results = Termine uma partida para ver o placar aqui.
tally =
    { $wins ->
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }{ $helped ->
        [0] { "" }
       *[other] { " " }({ $helped } com ajuda)
    }, { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
own-chart-tally = { $name } · { $size }, meta { $par }
best-in-shots = Melhores, em tiros
boards-by-stars = Resolvidos, por estrelas
boards-with-stars = { $stars ->
        [3] 3 estrelas, sem erros
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }
best-in-moves = Melhores, em lances
best-over-par = Melhores, em lances além da meta
best = 1º
second = 2º
third = 3º
graph-of-shots = Evolução dos tiros por vitória
graph-of-moves = Evolução dos lances por vitória
graph-over-par = Lances além da meta, a cada vitória
graph-of-wins = Vitórias, da primeira à última
closest-battles = Menores derrotas, em acertos que faltaram
graph-of-shortfalls = Acertos que faltaram, por batalha
no-wins = Partidas jogadas até o fim sem ajuda aparecem aqui.
no-past-games = Toda partida fica aqui desde o primeiro lance.
status-turn = turno { $turn }
status-battle-won =
    { $winner } venceu com { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
status-ships-left =
    { $count ->
        [one] falta { $count } navio
       *[other] faltam { $count } navios
    }
status-hunt-won =
    Vitória em { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
status-moves-made =
    { $moves ->
        [one] { $moves } lance
       *[other] { $moves } lances
    }
status-voyage-won =
    Vitória em { $moves ->
        [one] { $moves } lance
       *[other] { $moves } lances
    }
status-sunk = A pique
status-lost = À deriva
unfinished = Em curso, { $standing }
abandoned = Abandonada, { $standing }
date = Início: { $day }, { $time }
month =
    { $number ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }
with-seed = { $date } · semente fixa
with-help = { $date } · com ajuda
with-help-and-seed = { $date } · ajuda, semente fixa
continue = Retomar
see-ending = Final
replay-seed = Repetir a semente
why-no-replay = A semente revelaria os navios. Termine a partida antes.
delete = Excluir
keep-it = Manter
delete-warning = Partida excluída não volta mais.
delete-for-good = Excluir de vez
how-it-learns = Ele estuda suas últimas 30 partidas concluídas com a mesma grade e frota, e só explora hábitos muito além do acaso.
fleet-rules-apart = { $fleet_rules }, isolados
games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
habits-title = Partidas com navio em cada casa, em %
no-habits = Termine uma Batalha contra o computador para ver onde você costuma pôr seus navios.

## Refused moves

not-a-square = { $text } não é uma casa: use letra e número, como A5
foreign-letter = “{ $letter }” é { $kind }, e as colunas são letras latinas de A a Z
letter-accented = uma letra acentuada
letter-greek = uma letra grega
letter-cyrillic = uma letra cirílica
letter-other = uma letra de outro alfabeto
off-any-board = { $text } fica fora da grade
not-a-placement = { $text } não é casa nem posição de navio
not-two-ends = Indique duas casas: a proa e a popa
crooked = { $bow } e { $stern } não estão na mesma linha ou coluna
ship-off-board = O { $name } sairia da grade, que vai de A1 a { $last }
wrong-length =
    O { $name } tem { $length ->
        [one] { $length } casa
       *[other] { $length } casas
    }, mas { $berth } tem { $given }
ship-overlaps = O { $name } ficaria sobre o { $other }
ship-touches = O { $name } tocaria o { $other }, e os navios ficam isolados
wrong-ship-count =
    A frota tem { $wanted ->
        [one] { $wanted } navio
       *[other] { $wanted } navios
    }, não { $given }
shot-off-board = { $square } fica fora da grade, que vai até { $last }
already-fired = { $square } já levou um tiro
known-empty = { $square } é água: fica ao lado de um destroço
aimed-twice = { $square } tem dois tiros
wrong-shot-count =
    Este turno pede { $due ->
        [one] { $due } casa
       *[other] { $due } casas
    }, não { $given }
out-of-turn = É a vez do outro lado
game-is-over = A partida acabou
impossible-replies = Respostas e tiros não batem

## Refused options and charts

not-a-size = { $text } não é um tamanho: use colunas e linhas, como 12x10
size-out-of-range = a grade tem de 5 a 26 colunas e de 5 a 26 linhas
not-a-length = { $text } não é tamanho de navio: use números de 1 a 26, como 5,4,3,3,2
fleet-out-of-range = a frota tem de 1 a 30 navios
ship-too-long = um navio de { $length } é maior que a grade { $size }
no-fit = A frota não cabe: { $cause }
no-fit-area =
    A frota não cabe: os navios ocupam { $needed ->
        [one] { $needed } casa
       *[other] { $needed } casas
    }, e a grade tem { $area }
no-fit-apart = A frota não cabe: com água entre os navios, falta espaço na grade { $size }
no-fit-runs =
    A frota não cabe: a grade { $size } comporta no máximo { $most ->
        [one] { $most } faixa
       *[other] { $most } faixas
    } de { $length ->
        [one] { $length } casa
       *[other] { $length } casas
    }, e os navios precisam de { $needed }
no-fit-long =
    A frota não cabe: a grade { $size } comporta no máximo { $most ->
        [one] { $most } navio
       *[other] { $most } navios
    } de { $length ->
        [one] { $length } casa
       *[other] { $length } casas
    } ou mais
no-fit-tried = A frota não cabe: todos os encaixes na grade { $size } foram testados
no-fit-around = Os outros navios não cabem entre os já colocados
no-fit-gave-up = A busca parou sem achar um encaixe para os navios. Talvez exista; tente menos navios ou mais espaço
chart-file-refused = { $file }: { $cause }
chart-refused = o mapa: { $cause }
chart-error = linha { $line }, coluna { $column }: { $cause }
chart-unknown-symbol = “{ $symbol }” não é símbolo de mapa; use ~ . S C H ^ v < ou >
chart-ragged =
    esta linha tem { $found ->
        [one] { $found } casa
       *[other] { $found } casas
    }, e as outras têm { $width }
chart-label-order = o número desta linha está fora de ordem; falta alguma?
chart-too-large = um mapa tem até 64 colunas e 64 linhas
chart-too-small = um mapa tem ao menos 2 colunas e 2 linhas
chart-empty = não há mapa aqui: nenhuma linha é feita de símbolos de mapa
chart-no-ship = não há navio: marque o início com S
chart-second-ship = um segundo navio (S); só pode haver um
chart-second-harbour = um segundo porto (H); o máximo é um
chart-too-much-cargo = uma nona carga (C); o máximo é 8
chart-ring = um anel de correntes, que levaria o navio para sempre
unwinnable-no-harbour = o mapa não tem porto, então é um passeio livre, sem meta
unwinnable-harbour = a viagem não tem solução: o porto é inalcançável
unwinnable-cargo = a viagem não tem solução: a carga em { $square } é inalcançável
unwinnable-no-tour = a viagem não tem solução: não dá para chegar ao porto com toda a carga
no-such-voyage = não existe a viagem { $number }
nothing-to-resume = Não há partida de { $kind } para retomar
still-secret = Esta partida está em curso, e repetir a semente revelaria os navios; termine-a antes
opening-move-illegal = O lance inicial { $number } viola as regras: { $cause }
review-not-a-battle = Só a Batalha tem análise, e esta é uma partida de { $kind }
review-unfinished = Esta Batalha está em curso, e a análise revelaria as frotas; termine-a antes
review-none-finished = Não há Batalha concluída para analisar

## Trouble with files

system-says = { $cause }
file-unreadable = a leitura falhou: { $cause }
file-too-large = o arquivo excede o limite de { $limit } MiB
file-not-text = não é texto simples; salve como texto ou CSV
file-not-utf8 = não é texto UTF-8; salve o arquivo como UTF-8
line-not-utf8 = a linha { $line } não é texto UTF-8; salve o arquivo como UTF-8
folder-unreadable = não foi possível ler a pasta { $place }: { $cause }
file-left-alone = { $place } ficou como estava, porque { $cause }
file-newer = vem de uma versão mais nova do jogo (formato { $version })
file-garbled = há dados corrompidos: { $cause }
garbled-cut-short = falta o final
garbled-not-json = não é um JSON válido
garbled-too-large = é muito maior que qualquer partida
garbled-not-a-game = não contém nenhuma partida
garbled-bad-field = um campo está ausente ou errado
file-illegal = { $part } viola as regras: { $cause }
part-version = a versão
part-setup = a configuração
part-fleet = a frota
part-chart = o mapa
part-move = o lance { $number }
breach-format-zero = não existe formato 0
breach-missing-fleet = não está aqui nem com um amigo
breach-shared-square = dois navios ocupam a mesma casa
breach-needless-call = a casa já tinha sido cantada, ou a partida tinha acabado
breach-wrong-par = a meta não condiz com o mapa
breach-wrong-buoys = as boias não condizem com o tabuleiro
breach-unknown-order = não é n, s, e, w, u, y nem r
browser-full = o espaço deste site no navegador acabou. Exporte suas partidas em Ajustes e exclua algumas em Recordes
browser-refuses = o navegador não deixa este site salvar nada. Permita cookies e dados do site
no-home = não há pasta pessoal; defina DEAD_RECKONING_HOME
game-too-large = esta partida excedeu o limite de { $limit } MiB
game-unsaved = Não foi possível salvar partidas em { $place }: { $cause }. O jogo segue sem salvar.
game-forked = Esta partida também continuou em outro lugar, então aqui segue em separado. As duas ficam salvas.
game-undeleted = Não foi possível excluir { $place }: { $cause }
settings-unread = settings.toml não foi usado, porque { $cause }
settings-unsaved = Os ajustes não foram salvos: { $cause }. Eles valem até você sair.
lost-at-exit = Suas últimas jogadas e alterações não foram salvas: { $cause }.
bad-setting = settings.toml, linha { $number }: { $line } foi ignorado, e vale o padrão: { $cause }
setting-no-value = não está no formato nome = valor
setting-unknown = esse ajuste não existe
setting-not-a-number = deve ser um número
setting-out-of-range = deve ser de { $least } a { $most }
setting-not-a-switch = deve ser true ou false
setting-not-an-opponent = deve ser cadet, lieutenant, admiral ou human
setting-not-a-first = deve ser you, opponent ou random
setting-not-a-hunt = deve ser classic, sonar ou logic
setting-not-a-chart = deve ser home, random, own ou o número de uma viagem
setting-not-a-difficulty = deve ser easy, medium ou hard
setting-not-a-language = deve ser auto ou um destes: { $tags }
setting-not-a-turn = deve ser single, extra ou salvo
setting-not-a-window-size = deve ser largura e altura, como 1280x800
setting-not-a-socket = deve ser endereço e porta, como 0.0.0.0:7430
long-name =
    um nome tem até { $most ->
        [one] { $most } caractere
       *[other] { $most } caracteres
    }

## The web pages

page-description = Três jogos navais: Batalha, Caça e Vela.
page-loading = Carregando
page-needs-javascript = Este jogo exige JavaScript, que está desativado.
page-needs-webassembly = Este jogo exige WebAssembly, ausente ou desativado neste navegador. Tente outro.
page-needs-webgl = Este jogo exige WebGL 2, ausente ou desativado neste navegador. Tente outro.
page-not-loaded = O jogo não carregou: { $cause }.
page-script-not-loaded = Não foi possível carregar o jogo. Verifique sua conexão.
page-try-again = Tentar de novo
page-server-answers = o servidor responde { $status }
page-crashed = O jogo falhou. Seus lances estão salvos.
page-reload = Recarregar
page-to-menu = Ir para o menu
page-from-a-friend = Esta página vem do computador de um amigo. Ela só carrega enquanto o jogo dele estiver aberto.
page-link-cut = Se você veio por um convite, ele está cortado: faltam o # e os 22 caracteres seguintes. Peça o convite inteiro.
page-own-invitation = Este convite é seu: a partida está aberta neste computador. O link funciona aqui. Se entrar, você tomará o lugar do seu amigo.
page-join-anyway = Entrar mesmo assim
page-another-invitation = Este é um convite para uma Batalha. Quer entrar? Se houver uma partida aberta, ela fica salva.
page-join = Entrar
page-close = Fechar
page-not-copied = A área de transferência recusou o texto. Aqui está ele, para selecionar e copiar.
page-invited = Se um amigo enviou esta página, o endereço dela é seu convite para uma Batalha.
page-how-to-join = Copie-o inteiro. No jogo, escolha Batalha, depois Com um amigo, e cole lá. Ou, em um terminal:
page-the-address = O ENDEREÇO
page-no-site = Este anfitrião não tem o jogo para navegador. Para jogar aqui, peça que ele abra o jogo de uma versão publicada, com a pasta web ao lado, ou que a gere com scripts/web.
