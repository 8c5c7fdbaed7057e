# Russian. Made by a model, and not checked by a native speaker.

## The language itself

language-name = Русский
decimal-mark = ,
thousands-mark = { "\u00A0" }
list = { $first }, { $second }
time-of-day = { $hour }:{ $minute }

## Words that many pages share

game-title = Dead Reckoning
battle = Бой
hunt = Охота
sail = Поход
menu = Меню
back = Назад
close = Закрыть
got-it = Ясно
start = Начать
restart = Заново
on = Вкл.
off = Выкл.
hint = Совет
fire = Огонь
fire-at = Огонь: { $square }
review = Разбор
play-again = Ещё раз
how-to-play = Как играть
records = Рекорды
settings = Настройки
full-screen = Весь экран
hit = РАНЕН
miss = МИМО
log = Ходы
per-cent = { $number }%
like = напр. { $example }

## Key caps

key-enter = Enter
key-escape = Esc
key-space = Пробел
key-tab = Tab
key-backspace = Backspace
key-delete = Del
key-arrows = Стрелки

## The main menu

game-subtitle = Три игры в открытом море
pick-a-game =
    { $device ->
       *[keys] Выберите игру щелчком или цифрой.
        [touch] Выберите игру.
        [pad] Выберите игру.
    }
continue-game = Доиграть: { $kind } · { $standing }
continue-with-friend = Доиграть: Бой · { $friend }
battle-card = Спрячьте свой флот и потопите чужой. С компьютером или другом.
hunt-card = Найдите пять кораблей: наугад, сонаром или логикой.
sail-card = По течениям — в гавань. Берегитесь скал и края карты.
quit = Выход

## In any game

pause = Пауза
paused = Пауза
resume = К игре
pause-note = Игра сохраняется после каждого хода и остаётся в «Рекордах», даже если начать заново.
ask-hint = Нужен совет?
ask-odds = Показать шансы?
ask-rule-out = Затенить клетки, исключённые буями?
ask-ships = Показать корабли?
hint-give-idea = Идея
hint-give-move = Ответ
hint-hide = Скрыть
hint-step = { $number } из { $count }
hint-step-look = Куда смотреть
hint-step-idea = Идея
hint-step-move = Ход
legend-evidence = Зацепка
legend-ruled-out = Исключено
legend-possible = Возможно
legend-played = Сыграно
legend-better = Лучше
lesson-compare = Сравните сделанный ход с лучшим.
idea-no-room = Нет места
idea-no-room-definition = Клетка пуста, если ни один уцелевший корабль не помещается на ней ни вдоль, ни поперёк.
idea-follow-the-line = По линии
idea-follow-the-line-definition = Попадания в ряд — скорее всего один корабль, и он продолжается с одного из концов.
idea-longer-way = Где длиннее
idea-longer-way-definition = От попадания стреляйте туда, где больше места: там помещается больше кораблей.
idea-finish-first = Сначала добить
idea-finish-first-definition = Добейте раненый корабль, прежде чем искать новый: рядом с попаданием шанс намного выше.
idea-spacing = Шаг поиска
idea-spacing-definition = Ищите с таким шагом, чтобы самый малый уцелевший корабль едва не помещался между выстрелами.
idea-open-water = Открытая вода
idea-open-water-definition = Клетка, вокруг которой просторно, вероятнее: корабли могут лечь на неё большим числом способов.
idea-two-ships = Два корабля
idea-two-ships-definition = Если один уцелевший корабль не может накрыть все попадания, кораблей там два или больше.
idea-keep-apart = Без касаний
idea-keep-apart-definition = Если кораблям нельзя соприкасаться, клетки вокруг корабля пусты.
idea-spread-the-salvo = Залп вразброс
idea-spread-the-salvo-definition = Близкие выстрелы залпа ищут одни и те же корабли, поэтому разносите их.
idea-too-near = Слишком близко
idea-too-near-definition = Буй считает шаги до ближайшего корабля, значит, все клетки ближе пусты.
idea-last-square = Последняя клетка
idea-last-square-definition = На кольце каждого буя есть корабль: если на кольце осталась одна клетка, он там.
idea-crossing = Пересечение
idea-crossing-definition = Если кораблей не хватает, чтобы у каждого кольца был свой, корабль стоит на пересечении колец.
idea-counting = Подсчёт
idea-counting-definition = Кольцам без общих клеток нужно по кораблю, и если на это уходят все корабли, остальные клетки пусты.
idea-echo = Эхо
idea-echo-definition = Если корабль на кольце затонул, а число на буе прежнее, на том же кольце есть ещё один.
idea-one-way = В одну сторону
idea-one-way-definition = Против течения не вернуться, поэтому сначала заберите груз, от которого оно вас отрежет.
idea-long-way-is-short = В обход короче
idea-long-way-is-short-definition = Течение отнимает один ход, как бы далеко ни несло, поэтому обход бывает короче.
idea-dead-end = Тупик
idea-dead-end-definition = После некоторых ходов весь груз уже не доставить в гавань, поэтому ищите выход, прежде чем войти.
idea-cargo-order = Порядок грузов
idea-cargo-order-definition = Длина рейса зависит от порядка, в котором вы берёте грузы, и ближайший не всегда первый.
help-price = Взяв помощь, рекорд не поставить. Согласитесь — и в этой игре вопросов больше не будет.
take-help = Да, нужна помощь
play-without-help = Обойдусь
help-sets-no-record = Взяв помощь, рекорд не поставить.
has-had-help = В этой игре была помощь: рекорда не будет.
no-record-seed = Без рекорда: сид задан вручную.
no-record-position = Без рекорда: начальная позиция была задана.
no-record-help = Без рекорда: была помощь.
no-record-answer = Без рекорда: решение уже было открыто.
no-record-copy = Без рекорда: сыграна и другая копия этой игры.
more-warnings = { $latest } (И ещё { $count }. Повреждённые игры — в «Рекордах».)

## Battle: its options

new-battle = Новый бой
opponent = Соперник
cadet = Кадет
    .instrumental = кадетом
lieutenant = Лейтенант
    .instrumental = лейтенантом
admiral = Адмирал
    .instrumental = адмиралом
two-players = Вдвоём
cadet-about = Ищет наугад, но раненых добивает.
lieutenant-about = Ищет по системе, как опытный игрок.
admiral-about = Считает все варианты и учит ваши привычки.
two-players-about = С другом за одним экраном. Счёт серии ведётся.
players = Игроки
with-curtain = Ширма
fleets-hidden = Без ширмы
curtain-about = Каждый видит свой флот, между ходами экран закрыт.
fleets-hidden-about = После расстановки флоты скрыты: за боем можно следить вдвоём.
fires-first = Первый выстрел
toss = Жребий
first-shot-about = Первый выстрел даёт небольшую фору, поэтому стороны чередуются.
custom = Свой
preset = Вариант
preset-classic = Классика
preset-russian = Русский
preset-armada = Армада
preset-classic-about = Пять кораблей, 10×10.
preset-russian-about = Десять малых кораблей, 10×10, без касаний. Попал — стреляй ещё.
preset-armada-about = Десять больших кораблей, 15×15.
custom-about = Своё поле и свой флот.
board = Поле
board-about = Стороны от 5 до 26. Поле можно приблизить.
columns =
    { $count ->
        [one] { $count } столбец
        [few] { $count } столбца
       *[many] { $count } столбцов
    }
rows =
    { $count ->
        [one] { $count } строка
        [few] { $count } строки
       *[many] { $count } строк
    }
ships = Корабли
may-touch = Вплотную
apart = Порознь
touching-about = Корабли могут касаться.
apart-about = Не касаются даже углами. Клетки у убитого помечаются.
turn = Ход
one-shot = По одному
extra-shot = До промаха
salvo = Залп
one-shot-about = По выстрелу, по очереди.
extra-shot-about = Попал — стреляй ещё.
salvo-about = По выстрелу за каждый ваш корабль на плаву, все разом.
fleet = Флот
ship-length = { $name }: длина { $length }
add-a-ship = Добавить
remove = Убрать
pick-a-ship = Выберите корабль. Всего до 30.
no-layout = Не расставить
battle-about = { $opponent } · { $rules }
rules = { $fleet_rules }, { $spacing }, { $turn }
fleet-rules-preset = { $preset } { $size }
fleet-rules-counted =
    { $size }, { $count ->
        [one] { $count } корабль
        [few] { $count } корабля
       *[many] { $count } кораблей
    }
fleet-rules-listed = { $size }, флот { $fleet }
rules-touching = можно касаться
rules-apart = порознь
rules-one-shot = по одному
rules-extra-shot = до промаха
rules-salvo = залп

## Battle: ships and sides

# .nominative and .accusative are for the middle of a sentence, so they are in lower case.
gunboat = Катер
    .gender = masculine
    .nominative = катер
    .accusative = катер
destroyer = Эсминец
    .gender = masculine
    .nominative = эсминец
    .accusative = эсминец
cruiser = Крейсер
    .gender = masculine
    .nominative = крейсер
    .accusative = крейсер
submarine = Подлодка
    .gender = feminine
    .nominative = подлодка
    .accusative = подлодку
battleship = Линкор
    .gender = masculine
    .nominative = линкор
    .accusative = линкор
carrier = Авианосец
    .gender = masculine
    .nominative = авианосец
    .accusative = авианосец
dreadnought = Дредноут
    .gender = masculine
    .nominative = дредноут
    .accusative = дредноут
tanker = Танкер
    .gender = masculine
    .nominative = танкер
    .accusative = танкер
sister-ship = { $class } { $numeral }
    .gender = { FORM($class, "gender") }
    .nominative = { FORM($class, "nominative") } { $numeral }
    .accusative = { FORM($class, "accusative") } { $numeral }
ship-with-length = { $name } · { $length }
length-and-ship = { $length } · { $name }
ship-sunk =
    { $name } · { FORM($name, "gender") ->
        [feminine] убита
       *[masculine] убит
    }
ships-of-length = Длина { $length } · цело { $afloat } из { $count }
length-and-afloat = Длина { $length } · { $afloat } из { $count }
length-times = { $length } ×{ $afloat }
# A typed name has no cases and no known gender, so a side stays in the nominative, and its verb in the present tense.
you = Вы
    .person = second
player = Игрок { $number }

## Battle: placing

place-your-fleet = Расставьте флот
your-fleet = Ваш флот
players-fleet = Флот: { $player }
your-ships = Ваши корабли
turn-the-ship = Повернуть
place-at-random = Случайно
clear-the-board = Очистить поле
turn-briefly = Поворот
random-briefly = Наугад
clear-briefly = Сброс
place = Ставить
done = Готово
ready = Готово
placing-guidance =
    { $device ->
       *[keys] Щёлкните по полю или введите нос и корму. Щелчок по кораблю — поворот.
        [touch] Коснитесь моря, чтобы поставить. Корабль можно тянуть, касание — поворот.
        [pad] Двигайте стиком и ставьте. { $lift } — снова поднять корабль.
    }
now-the-stern =
    Нос на { $bow }. Теперь корма: длина — { $length ->
        [one] { $length } клетка
        [few] { $length } клетки
       *[many] { $length } клеток
    }.
fleet-ready =
    { $device ->
       *[keys] Начните или перетащите корабль. Щелчок — поворот.
        [touch] Корабль можно тянуть, касание — поворот.
        [pad] Начните или поверните корабль в прицеле. { $lift } — поднять.
    }
all-placed = Флот расставлен. Корабли можно двигать
no-room-to-turn = Здесь не развернуться
refusal-with-example = { $refusal }. Пример: { $example }
refusal-without-room = { $refusal }. Этому кораблю нет места: поднимите другой
curtain = Ширма
curtain-note = Продолжайте, когда экран виден только вам.
i-am-ready = Можно
look-away = { $player }, расставьте флот, пока { $other } не смотрит.
next-to-fire = { $shot }. Ходит { $player }.
pass-screen = К экрану — { $player }.
pass-screen-after = { $shot }. К экрану — { $player }.

## Battle: firing

battle-header = { $opponent } · { $rules } · Ход { $turn }
turn-number = Ход { $turn }
enemy-waters = Воды врага
players-waters = Воды: { $player }
enemy-fleet = Флот врага
your-turn = Ваш ход
taking-aim = целится.
battle-guidance =
    { $device ->
       *[keys] Щелчок, ввод или стрелки. Правая кнопка — метка.
        [touch] Касание — прицел, ещё одно — огонь. Удержание — метка.
        [pad] Цельтесь стиком и стреляйте.
    }
fire-at-their-fleet = стреляет. Цель — { $other }.
mark = Цель
mark-squares =
    Укажите { $count ->
        [one] { $count } цель
        [few] { $count } цели
       *[many] { $count } целей
    } — и огонь.
mark-more-squares =
    Укажите ещё { $count ->
        [one] { $count } цель
        [few] { $count } цели
       *[many] { $count } целей
    } — и огонь.
all-aimed =
    { $device ->
       *[keys] Залп наведён. Стреляйте или снимите цель щелчком.
        [touch] Залп наведён. Стреляйте или снимите цель касанием.
        [pad] Залп наведён. Стреляйте или снимите цель.
    }
shells-in-the-air = Ваши снаряды в воздухе.
shot = { $shooter }: { $square } { $answer }
shot-sinking =
    { $shooter }: { $square } { FORM($ship, "gender") ->
        [feminine] УБИТА
       *[masculine] УБИТ
    } { FORM($ship, "nominative") }
hit-on-your =
    { FORM($ship, "gender") ->
        [feminine] РАНЕНА ваша
       *[masculine] РАНЕН ваш
    } { FORM($ship, "nominative") }
sank-your =
    { FORM($ship, "gender") ->
        [feminine] УБИТА ваша
       *[masculine] УБИТ ваш
    } { FORM($ship, "nominative") }
sank-the =
    { FORM($ship, "gender") ->
        [feminine] УБИТА
       *[masculine] УБИТ
    } { FORM($ship, "nominative") }
odds = Шансы
odds-title = Шансы в %, случайный флот
estimated-odds-title = Оценка в %, случайный флот
working-on-odds = Считаем шансы…
working-on-hint = Готовим совет…
odds-are-rough = Это грубая оценка.
rough-odds-title = Грубо, %, случайный флот
rough-odds-of-square = { $square }: около { $chance }% при случайном флоте.
odds-of-square = { $square }: { $chance }% при случайном флоте.
guidance-with-odds = { $odds } { $guidance }
hinted-square = { $square } { $chance }%
battle-hint = Совет: { $squares } (шанс попасть, флот случайный). { $reason }
battle-hint-estimated = Совет: { $squares } (оценка шанса попасть, флот случайный). { $reason }
battle-hint-rough = Совет: { $squares } (примерный шанс попасть, флот случайный). { $reason }
reason-certain = При любом раскладе там корабль.
reason-likeliest = Выше шансов нет нигде.
reason-sentences = { $first } { $second }
reason-last-square = { $first } и { $second }
reason-square = { $square } ({ $chance }%)
reason-ways =
    { $count ->
        [one] { $count } способ
        [few] { $count } способа
       *[many] { $count } способов
    }
reason-share-of-ways =
    { $count } из { $all_ways ->
        [one] { $all_ways } способа
        [few] { $all_ways } способов
       *[many] { $all_ways } способов
    }
reason-wounds =
    { $count ->
        [1] попадание на { $listed }
       *[other] попадания на { $listed }
    }
reason-touches =
    { $count ->
        [one] { $square } граничит с { $count } открытой клеткой.
        [few] { $square } граничит с { $count } открытыми клетками.
       *[many] { $square } граничит с { $count } открытыми клетками.
    }
reason-fits = Есть { $ways } поставить корабль на { $square }.
reason-fits-through = Есть { $ways } поставить корабль через { $wounds }.
reason-on-ways = { $square } входит в { $share } поставить корабль через { $wounds }.
reason-two-ships = Ни один уцелевший корабль не накроет сразу { $listed }, значит, это разные корабли.
reason-keep-apart = Кораблям нельзя соприкасаться, поэтому корабль вероятнее там, где он меньше мешает другим.
shot-look-at-region = Посмотрите на воду от { $first } до { $second }.
shot-look-at-board = Посмотрите на всё поле.
shot-look-at-likeliest = Посмотрите на самые вероятные клетки: { $listed }.
shot-look-at-wounds = Посмотрите на { $wounds }.
shot-idea-line = Попадания в ряд — обычно один корабль. Он не потоплен, значит, продолжается.
shot-idea-across = Ищите тот, что стоит поперёк ряда.
shot-idea-more-room = В ту сторону, где просторнее, их больше.
shot-idea-finish = Он ещё на плаву, и добивать его выгоднее, чем искать новый.
shot-idea-spacing =
    Длина самого короткого уцелевшего корабля — { $shortest }, и между выстрелами с шагом { $shortest } ему не спрятаться. Где бы он ни стоял, его поймает отмеченная сеть из { $count ->
        [one] { $count } клетки
        [few] { $count } клеток
       *[many] { $count } клеток
    }.
shot-idea-open-water = Выстрел найдёт любой корабль на своей клетке, поэтому стреляйте туда, где просторно. Есть лишь { $ways } поставить корабль на { $square }, а на каждую отмеченную клетку — не меньше { $minimum }.
shot-idea-sheltered = У каждой отмеченной клетки таких соседей не больше { $maximum }.
shot-idea-finish-salvo = Раненый корабль продолжается на одной линии с попаданиями, и подбить его нужно целиком. Цельтесь туда, где он может стоять, и лишь потом ищите другой.
shot-idea-spread = Чтобы найти корабль, хватит одного попадания, а один корабль может стоять сразу на нескольких из этих клеток. Вместе они проверяют лишь { $ways } поставить корабль.
shot-idea-odds = Здесь помогут только шансы. На каждой отмеченной клетке корабль стоит не меньше чем в { $chance }% возможных расстановок.
shot-move-on-net = Эта клетка входит в сеть.
shot-move-all-finish = На каждой из них может стоять раненый корабль.
shot-move-some-finish = Раненый корабль может стоять на { $listed }. Остальной залп ведёт поиск.
shot-move-spread = Разнесённые так, они проверяют { $ways } вместо { $fewer }.
shot-behind-net = У { $likeliest } — { $chance }%, но в сети через неё больше клеток: { $there } против { $here }.
shot-behind-short-ways = У { $likeliest } — { $chance }%, но труднее всего найти корабль длиной { $shortest }, а для него на { $square } есть { $ways } против { $there }.
shot-behind-longer-ships = У { $likeliest } — { $chance }%, но перевес в основном дают длинные корабли. Ищите самый короткий (длиной { $shortest }), а они найдутся по пути.
shot-behind-searches = У { $likeliest } — { $chance }%, но выстрел может найти и новый корабль, а для него на { $square } больше места: { $ways } против { $there } на { $likeliest }.
shot-behind-later-shots = У { $likeliest } — { $chance }%, но Адмирал учитывает и то, что останется искать после промаха, и выбирает { $square }.
shot-chance-counts-fleets = Шанс другой: он считается по целым флотам.
shot-hulls-are-examples = Контуры — лишь примеры.
game-over = Конец игры
pencil = Метка
ships-sunk = убито
ships-sunk-by = очки: { $count }
on-last-ship = { $side } · последний
last-ship-briefly = Последний!
to-fire = { $side } · ход
ship-sunk-tidings =
    { $ship } { FORM($ship, "gender") ->
        [feminine] потоплена
       *[masculine] потоплен
    }!
own-ship-lost =
    { FORM($ship, "gender") ->
        [feminine] Ваша { FORM($ship, "nominative") } убита
       *[masculine] Ваш { FORM($ship, "nominative") } убит
    }
ships-to-go =
    Ещё { $count ->
        [one] { $count } корабль
        [few] { $count } корабля
       *[many] { $count } кораблей
    }
their-last-ship = Остался последний!
own-ships-left =
    У вас ещё { $count ->
        [one] { $count } корабль
        [few] { $count } корабля
       *[many] { $count } кораблей
    }
own-last-ship = У вас последний корабль!
players-ships-left =
    { $count ->
        [1] { $owner }: последний корабль!
        [one] { $owner }: ещё { $count } корабль
        [few] { $owner }: ещё { $count } корабля
       *[many] { $owner }: ещё { $count } кораблей
    }
resign-note-against-computer = Это поражение. Вы увидите, где стояли корабли врага.
resign-note-at-one-screen = { $loser } сдаётся, { $winner } побеждает.

## Battle: the ending

victory = Победа
defeat = Поражение
player-wins = Победа: { $side }
you-win =
    Вы победили за { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }
they-win =
    { $winner } побеждает за { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }
battle-result = { $result }.
won-with-squares-left =
    { $result }. У вас { $count ->
        [one] уцелела { $count } палуба
        [few] уцелели { $count } палубы
       *[many] уцелело { $count } палуб
    }.
they-won-with-squares-left =
    { $result }, сохранив { $count ->
        [one] { $count } палубу
        [few] { $count } палубы
       *[many] { $count } палуб
    }.
lost-by-squares =
    { $result }. Вам не хватило { $count ->
        [one] { $count } попадания
        [few] { $count } попаданий
       *[many] { $count } попаданий
    }.
first-win-against-computer = Первая победа над { FORM($level, "instrumental") }
first-win-against-friend = { $friend }: ваша первая победа
new-best =
    Рекорд! Прежний — { $before ->
        [one] { $before } выстрел
        [few] { $before } выстрела
       *[many] { $before } выстрелов
    }
wins-in-a-row =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    } подряд
closest-yet = Ваш самый упорный бой
promoted = Новое звание: { $rank }
remark-by = { $side }: { $words }
you-begin-next = Следующий бой начинаете вы.
they-begin-next = Следующий бой начинает { $side }.
nothing-to-tell = В этом бою не было выстрелов.
your-chance = Ваши шансы на победу
players-chance = { $side }: шансы на победу
chances-about = С учётом того, как стреляла каждая сторона.
mistake-key = • Ошибка
graph-turn = Ход
chances-need-both-fleets = График появится, когда откроется флот друга.
hits-of-shots = { $hits } из { $shots }
hits-about = В цель
accuracy-about = Точность: близость выстрелов к лучшему выбору
luck-about = Удача: попадания сверх ожидаемых
mistakes-about = Ошибки: когда была клетка намного лучше
no-mistakes = Ни одной ошибки.
shots-could-be-better =
    { $count ->
        [one] { $count } выстрел мог
        [few] { $count } выстрела могли
       *[many] { $count } выстрелов могли
    } быть лучше.
players-shots-could-be-better =
    { $side }: { $count ->
        [one] { $count } выстрел мог
        [few] { $count } выстрела могли
       *[many] { $count } выстрелов могли
    } быть лучше.
try-them-again =
    { $count ->
        [1] Исправить
       *[other] Исправить все
    }
copy = Копия
copy-result = Копия итога
copied-title = Dead Reckoning · { $about }
copied-result = { $headline }: { $margin }
copied-figures = { $side }: попадания { $hits }, точность { $accuracy }, удача { $luck }, ошибки { $mistakes }
copied-graph = Шансы на победу { $bars }

## Battle: rank

rank = Звание
deckhand = Юнга
midshipman = Гардемарин
ensign = Мичман
# «Капитан-лейтенант» has no room.
commander = Старпом
captain = Капитан
provisional-rank = { $rank } (условно)
no-rank = Без звания
working-on-rank = Определяем звание…
rank-about = Звание зависит от того, куда вы стреляете. Невезение и поражения ему не помеха.
how-to-earn-rank = Доиграйте бой без помощи. Побеждать не обязательно.
rank-briefly =
    { $count ->
        [one] Точность { $accuracy }% за { $count } бой.
        [few] Точность { $accuracy }% за последние { $count } боя.
       *[many] Точность { $accuracy }% за последние { $count } боёв.
    } Важен выбор, не удача.
rank-with-next = { $so_far } { $rank } — от { $accuracy }%.
rank-to-settle =
    { $count ->
        [one] { $so_far } Звание закрепится через { $count } бой.
        [few] { $so_far } Звание закрепится через { $count } боя.
       *[many] { $so_far } Звание закрепится через { $count } боёв.
    }
too-short-to-rank = Недоигранный бой идёт в зачёт с десятого выстрела.
rank-unmoved = { $uncounted } Звание остаётся прежним.
ladder = Звания по точности
from-accuracy = от { $number }%
own-rung = { $rank } · вы
ladder-about = Три соперника стоят по своей точности: при любых правилах она одна.
battles-fought =
    { $count ->
       *[other] Всего боёв
    }
best-accuracy = Пик точности
days-in-a-row =
    { $count ->
        [one] День игры подряд (макс. { $longest })
        [few] Дня игры подряд (макс. { $longest })
       *[many] Дней игры подряд (макс. { $longest })
    }
winning-streak =
    { $count ->
        [one] Победа подряд (макс. { $longest })
        [few] Победы подряд (макс. { $longest })
       *[many] Побед подряд (макс. { $longest })
    }
closest-battle = Самое близкое поражение
accuracy-over-time = История точности
rank-graph-key = Точка — бой, линия — ваше звание, пунктир — три соперника.
graph-of-battles = Бои, от первого до последнего
costliest-idea = Главная потеря
costliest-idea-working = Идёт разбор ваших последних боёв…
costliest-idea-none = В последних боях типичные ошибки не стоили вам ни одного попадания.
trend-too-few =
    { $count ->
        [one] Боёв пока мало, чтобы судить о прогрессе. Сыграйте ещё { $count } бой.
        [few] Боёв пока мало, чтобы судить о прогрессе. Сыграйте ещё { $count } боя.
       *[many] Боёв пока мало, чтобы судить о прогрессе. Сыграйте ещё { $count } боёв.
    }
trend-better = Становится лучше: в последних боях вы теряете на этом меньше, чем раньше.
trend-worse = Становится хуже: в последних боях вы теряете на этом больше, чем раньше.
trend-unclear = Явных перемен пока нет: разница между прежними и последними боями может быть случайной.
trend-graph-key = Столбик — один бой: потерянный на этом шанс попадания за выстрел, в процентах.
trend-graph-averages = { $key } Линии — среднее: раньше { $earlier_rate }, теперь { $recent_rate }.

## Battle: the computer's remarks

remark-greeting =
    { $voice ->
       *[cadet] Мой первый бой! Вы уж полегче.
        [cadet-2] Я прочёл весь устав. Почти.
        [lieutenant] Орудия к бою готовы. Начнём?
        [lieutenant-2] Действуем по уставу. Удачной охоты.
        [admiral] Повидал я флотов на своём веку. Каков ваш?
        [admiral-2] Не спешите. Море терпеливо, и я тоже.
    }
remark-first-hit =
    { $voice ->
       *[cadet] { $square }, попал! Так и было задумано.
        [cadet-2] Видали? { $square }! Взаправду попал!
        [lieutenant] Контакт на { $square }. Иду на сближение.
        [lieutenant-2] { $square }, ранен. Выясняю курс цели.
        [admiral] { $square }. Отсюда, стало быть, и начнём.
        [admiral-2] На { $square } дымок. Так я и думал.
    }
remark-sank =
    { $voice ->
       *[cadet] Я потопил { FORM($ship, "accusative") }! Вот дома удивятся!
        [cadet-2] Прощай, { FORM($ship, "nominative") }! Мне жаль. Ну, почти.
        [lieutenant] Вычёркиваю { FORM($ship, "accusative") } из списка.
        [lieutenant-2] { $ship } на дне. Продолжаю поиск.
        [admiral] { $ship } { FORM($ship, "gender") ->
            [feminine] сражалась
           *[masculine] сражался
        } достойно.
        [admiral-2] Минус { FORM($ship, "nominative") }, и море всё теснее.
    }
remark-lost =
    { $voice ->
       *[cadet] { FORM($ship, "gender") ->
            [feminine] Моя { FORM($ship, "nominative") }! Я же только её покрасил.
           *[masculine] Мой { FORM($ship, "nominative") }! Я же только его покрасил.
        }
        [cadet-2] Только не { FORM($ship, "nominative") }! Из жалованья вычтут?
        [lieutenant] Потеряли { FORM($ship, "accusative") }. Заношу в журнал.
        [lieutenant-2] Метко. А жаль { FORM($ship, "accusative") }.
        [admiral] { FORM($ship, "gender") ->
            [feminine] Моя
           *[masculine] Мой
        } { FORM($ship, "nominative") }. Чистая работа.
        [admiral-2] Случалось мне терять { FORM($ship, "accusative") } — и побеждать.
    }
remark-lost-with-wound =
    { $voice ->
       *[cadet] Ай! Зато ваш на { $square } ранен.
        [cadet-2] Ну и пусть. А ваш на { $square } горит!
        [lieutenant] Мой убит, ваш на { $square } ранен.
        [lieutenant-2] Добью на { $square } — и будем квиты.
        [admiral] Славный удар. А теперь взгляните на { $square }.
        [admiral-2] Радуйтесь. А у меня дела на { $square }.
    }
remark-keeps-missing =
    { $voice ->
       *[cadet] А вы точно расставили корабли?
        [cadet-2] Зато всю рыбу распугал.
        [lieutenant] Пока пусто. Держусь плана.
        [lieutenant-2] Квадрат чист. Поиск продолжается.
        [admiral] Каждый всплеск говорит мне, где вас нет.
        [admiral-2] Ловко прячетесь. Но места всё меньше.
    }
remark-you-keep-missing =
    { $voice ->
       *[cadet] Опять мимо! Здорово же я спрятался.
        [cadet-2] Уф. И ещё раз уф.
        [lieutenant] Полоса промахов. Со всеми бывает.
        [lieutenant-2] Чем вам так насолила эта вода?
        [admiral] Подумайте, где ещё встанет корабль.
        [admiral-2] Раскинулось море широко, а?
    }
remark-own-last-ship =
    { $voice ->
       *[cadet] Последний корабль. Учиться плавать поздно?
        [cadet-2] Всего один? Дайте пересчитаю.
        [lieutenant] В строю один. Продолжаем бой.
        [lieutenant-2] Последний корабль. Все по местам!
        [admiral] Мне всегда хватало одного корабля.
        [admiral-2] Мой последний. Теперь посмотрим.
    }
remark-your-last-ship =
    { $voice ->
       *[cadet] Всего один? Я ведь и выиграть могу!
        [cadet-2] Ещё один! Спокойно, только спокойно.
        [lieutenant] Остался один. Сжимаю кольцо.
        [lieutenant-2] Ваш последний. Дело техники.
        [admiral] Остался один, и везде ему не быть.
        [admiral-2] Ваш последний. Можете спустить флаг.
    }
remark-won =
    { $voice ->
       *[cadet] Я победил? Победил!
        [cadet-2] Новичкам везёт. И я не против!
        [lieutenant] Отбой тревоги. Хороший бой.
        [lieutenant-2] Система не подводит. Ещё?
        [admiral] Достойный бой. Изучите его и приходите.
        [admiral-2] Сегодня море моё. Лишь сегодня.
    }
remark-beaten =
    { $voice ->
       *[cadet] Буль-буль… А меня так научите?
        [cadet-2] Пойду зубрить устав.
        [lieutenant] Флот потерян. Честь имею.
        [lieutenant-2] Разбит честно. Прошу реванша.
        [admiral] Мой кортик ваш. Редкая честь.
        [admiral-2] Ваша взяла. Я это запомню.
    }

## Battle: with a friend on another machine

with-a-friend = С другом по сети
battle-a-friend = Бой с другом
friend = Друг
friends-name = { $name }
your-name = Ваше имя
ask-name = Как вас зовут?
name-note = { $friend } увидит его. Можно оставить пустым.
the-rules = Правила
name-and-rules = Имя, правила
invite = Позвать
invite-note = { $rules }. { $first }
toss-decides = Кто стреляет первым, решит жребий.
you-begin = Первый выстрел ваш.
friend-begins = Первым стреляет друг.
host = Создать
change-rules = Другие правила
server = Сервер
server-hint = Нет
server-note = В одной сети с другом он не нужен. Если друг далеко, укажите адрес сервера, доступного вам обоим.
sealed-fleets = Флоты опечатаны
sealed-fleets-note = Флоты опечатываются до первого выстрела, и каждый ответ сверяется с печатью. Сдвинуть корабль или скрыть попадание нельзя. Советов и шансов нет.
join = Войти
link-hint = Вставьте ссылку
paste-and-join = Вставить и войти
on-this-network = В этой сети
look-nearby = Искать игры
stop-looking = Не искать
none-nearby = Пока пусто. Игра появится, когда друг включит «Видна в сети».
join-friend = Войти: { $friend }
later-rules = Правила новой версии
waiting-for-friend = Ждём друга
only-this-machine = Ссылка работает только на этом устройстве. Для другого создайте игру заново в общей с ним сети.
send-the-link-to-paste = Отправьте ссылку другу: пусть вставит её в свою игру.
no-site = В браузере она не откроется: для этого рядом с программой нужна папка web из релиза или от scripts/web.
server-note-in-browser = Если не указан, вы встретитесь на сервере этой страницы.
browser-cannot-host = Страница сама не создаст игру. Укажите сервер или создайте игру в версии для компьютера.
handed-over = Этой странице нельзя обращаться по http, поэтому откроется страница хозяина игры.
send-the-link = Отправьте ссылку или дайте отсканировать.
copy-link = Копировать
copied = В буфере
not-copied = Не скопировано
place-my-fleet = Расставить флот
place-meanwhile = Пока можно расставить флот.
begins-when-they-come = Ваш флот готов. Начнём, когда будет готов и друг.
send-link-again = Если ваш адрес сменился, эта ссылка вернёт друга. В браузере её вставляют через «Новая ссылка» в той вкладке, где шла игра.
address-changed = Ваш адрес сменился. Новая ссылка — в «Приглашении».
address-is-on = Это адрес в сети { $network }. Если другу он недоступен, выберите другой.
another-address = Другой адрес
be-found = Видна в сети
be-found-note = Все в этой сети увидят ваше имя и правила и смогут попроситься в игру без ссылки.
back-to-the-game = Назад к игре
invitation = Приглашение
new-link = Новая ссылка
cancel = Отмена
joining = Входим…
calling = Вызываем { $address }
waiting-for-host = Ждём…
still-trying = Пробуем снова…
code = Ваш код: { $code }
knocked = Хозяина игры попросили вас впустить. У него должен быть тот же код.
asks-to-join = { $friend } хочет войти
compare-codes = Впускайте, только если у друга на экране тот же код.
let-in = Впустить
decline = Отказать
cannot-host = Не создать
cannot-join = Не войти
carry-game-over = Вы играли по прежнему адресу друга? Скопируйте ссылку, вернитесь в ту вкладку, откройте паузу и вставьте её через «Новая ссылка».
friend-is-here = { $friend } в сети
friend-is-away = { $friend } не в сети
reconnecting = Ищем связь
stopped = Прервано
fleet-sealed = Опечатан
their-turn = Ход друга
friend-is-aiming = { $friend } целится.
friend-is-placing = { $friend } расставляет флот.
goes-on-when-back = Игра продолжится, когда друг вернётся. Можно выйти и доиграть потом.
goes-on-when-reached = Друга нет в игре или пропала сеть. Появится связь — игра продолжится сама.
keep-tab-open = Не закрывайте вкладку: игра продолжится здесь. Новую ссылку вставьте на паузе.
not-saved = Не сохранено
sent-once-saved = Пока игра не сохранена, ничего не отправляется. Освободите или разрешите хранилище.
goes-on-or-send-link = Игра продолжится, когда друг вернётся. Если ваш адрес сменился, новая ссылка — в «Паузе».
first-shot = { $side }: первый ход
friend-pause-note = У друга игра идёт. Если выйдете, вернуться поможет «Доиграть».
friends-page-note = Эта страница идёт с компьютера друга. Если его игра закроется или сменит адрес, она не загрузится снова. Не закрывайте вкладку.
resign = Сдаться
ask-resign = Сдаться?
resign-note = Победит { $friend }.
call-off-note = Игра не началась, поэтому отменяется и никому не идёт в зачёт.
give-up = Бросить
ask-give-up = Бросить эту игру?
give-up-note = Друг не в сети и не узнает об этом. Игра не идёт в зачёт и останется только в «Рекордах».
play-on = Играть
you-resign = Вы сдались
they-resign = { $side } сдаётся
chat = Чат
chat-hint = Сообщение
chat-line = «{ $line }»
chat-line-unsent = «{ $line }» (пока не отправлено)
chat-is-kept = Сообщения сохранятся и уйдут, когда друг вернётся.
chat-too-fast = Слишком быстро. Подождите секунду и отправьте снова.
chat-too-much-waiting = Слишком много сообщений уже ждут друга.
send = Послать
friend-says = { $friend } пишет: { $line }
friend-chats-too-fast = { $friend } пишет слишком быстро, часть строк не показана.
chat-hello = Привет!
chat-good-shot = Метко!
chat-one-moment = Минутку
chat-good-game = Славный бой
chat-no-rematch = Без реванша, спасибо
checking-fleet = { $friend }: сверяем флот с печатью.
fleet-not-shown = Флот сверим, когда { $friend } вернётся.
fleets-verified = Флоты сверены
every-answer-true = Все ответы честные.
verified-and-true = Флоты сверены: все ответы честные.
friends-page = Страница идёт с компьютера друга и не загрузится снова, когда он выйдет.
seal-broken = { $friend } жульничает и проигрывает.
unverified = Не сверено
counts-for-nobody-yet = Поражение не засчитано, пока не сверен флот друга.
called-off = Бой отменён
counts-for-nobody = Эта игра не идёт в зачёт.
may-offer-rematch = Реванш — по тем же правилам.
rematch = Реванш
accept-rematch = Принять вызов
rematch-offered = Вызов брошен
rematch-declined = Реванш отклонён
friend-declines-rematch = { $friend } отказывается от реванша
may-still-accept = Друг ещё здесь и может передумать.
friend-offers-rematch = { $friend } предлагает реванш
rematch-waits = Начнём, когда { $friend } согласится.
series = Серия: { $first } { $firsts }, { $second } { $seconds }
they-cheated =
    { FORM($side, "person") ->
        [second] { $side } сжульничали: { $cheat }
       *[third] { $side } жульничает: { $cheat }
    }
cheat-denied-hit = скрыто попадание в { $square }
cheat-false-answer = ответ по { $square } не совпал с опечатанным
cheat-hid-sinking = скрыта гибель корабля
cheat-moved-ship = сдвинут корабль опечатанного флота
cheat-illegal-fleet = опечатан флот не по правилам
cheat-short-fleet = опечатан неполный флот
cheat-impossible-answers = ответы невозможны ни при каком флоте
cheat-fired-twice = два выстрела по { $square }
cheat-illegal-volley = залп не по правилам
cheat-out-of-turn = выстрел вне очереди
cheat-changed-toss = подменён выбор при жребии
cheat-rewrote = изменено отправленное сообщение
cheat-forged = подделано сообщение от вас
cheat-out-of-order = нарушен порядок сообщений
status-resigned =
    { FORM($side, "person") ->
        [second] { $side } сдались
       *[third] { $side } сдаётся
    }
status-cheated =
    { FORM($side, "person") ->
        [second] { $side } сжульничали
       *[third] { $side } жульничает
    }
status-not-begun = бой не начат
refused-while-away = Друг не в сети. Повторите, когда вернётся
needs-invitation = Для игры с другом нужно приглашение: создайте или примите его
trouble-unreachable = { $address } не отвечает ({ $cause }). Проверьте, что игра или сервер там работает, вы в той же сети и брандмауэр не мешает.
trouble-no-answer = { $address } долго не отвечает. Проверьте, что игра или сервер там работает, вы в той же сети и брандмауэр не мешает.
trouble-not-a-server = По адресу { $address } отвечает не эта игра. Проверьте адрес и пропускает ли прокси WebSocket.
trouble-server-full = На сервере нет места для новой игры. Повторите через несколько минут.
trouble-too-many = На сервере слишком много подключений из вашей сети. Закройте там другую игру или попробуйте позже.
trouble-server-newer = Сервер новее вашей игры. Обновите игру.
trouble-server-older = Сервер старее вашей игры. Владельцу нужно его обновить.
trouble-nobody-there = Игра друга сейчас не открыта. Вы войдёте, как только она откроется. Если она уже открыта, попросите прислать ссылку снова.
trouble-full = В этой игре уже двое. Если вы из их числа, играйте там, где входили. Если нет, попросите друга создать новую.
trouble-declined = Хозяин игры вас не впустил. Попросите ссылку.
trouble-friend-newer = У друга игра новее вашей. Обновите свою.
trouble-friend-older = У друга игра старее вашей. Пусть обновит её.
trouble-opened-elsewhere = Эта игра открыта в другом месте. Играйте там или снова откройте её здесь.
trouble-diverged = Кто-то из вас открыл копию этой игры с другими ходами. Откройте ту, в которой играли в последний раз.
not-a-link = Здесь нет приглашения. Скопируйте ссылку друга целиком.
link-cut-short = Приглашение обрезано или с опечаткой. Скопируйте его целиком, с 22 знаками после #.
not-an-address = { $text } — не адрес сервера. Пример: https://example.org/
port-in-use = Порт { $port } занят. Закройте занявшую его программу или очистите listen в settings.toml, чтобы взять свободный.
cannot-listen = Не удаётся открыть { $socket }: { $cause }. Исправьте или очистите listen в settings.toml.
game-in-play = Эта игра идёт в другом окне или терминале. Играйте там или сначала закройте его.
own-invitation = Это ваше собственное приглашение: войдя по нему, вы займёте место друга. Отправьте его другу.
game-tampered = Журнал сообщений этой игры изменён, продолжить нельзя. Создайте новую.
no-network = Сеть недоступна: { $cause }
no-discovery = Поиск игр рядом недоступен ({ $cause }). Попросите у друга ссылку.
not-announced = Эту игру не удаётся показать в сети, поэтому другу нужна ссылка.

## Battle: the review

battle-review = Разбор боя
review-about = { $result } · { $rules }
review-working = Считаем: выстрел { $done } из { $total }
admiral-working = Считаем: адмирал ищет тот же флот
accuracy = Точность
luck = Удача
admirals-shots = Выстрелов ушло бы у адмирала
hiding-note = Адмирал прячет корабли там, где шансы малы, так что ваше невезение — отчасти его мастерство.
odds-before = Шансы до выстрела { $number }, %
estimated-odds-before = Оценка шансов до выстрела { $number }, %
rough-odds-before = Шансы до выстрела { $number }, грубо, %
rough-note =
    Для { $count ->
        [one] { $count } выстрела
        [few] { $count } выстрелов
       *[many] { $count } выстрелов
    } шансы оценены грубо, а значит, и точность с удачей.
your-shots-against-best = Шанс каждого выстрела
their-shots-against-best = { $side }: шанс каждого выстрела
graph-key = Позади — лучший шанс на поле. × — попадание, точка — ошибка.
graph-shot = Выстрел
previous = Ранее
next = Далее
next-mistake = К ошибке
your-shots = Ваши ходы
their-shots = Ходы: { $side }
reviewed-hit = Выстрел { $number }: { $square } в цель · { $verdict }
reviewed-miss = Выстрел { $number }: { $square } мимо · { $verdict }
verdict-best = лучший выбор
verdict-fair = неплохо
verdict-unsure = трудно судить
fault-long-shot = на авось
shot-was-best = Шанс был { $chance }%, лучший на поле.
shot-was-fair = Шанс был { $chance }%, а у { $square } — { $best }%. Совет учитывает будущие ходы и не всегда выбирает высший шанс.
shot-was-unsure = Шанс был около { $chance }%. Корабли стоят слишком тесно для точного расчёта.
shot-flaw-no-room = Длина самого короткого уцелевшего корабля — { $shortest }, а просвет у { $square } лишь { $across } в ширину и { $down } в высоту.
shot-flaw-touching = Кораблям нельзя соприкасаться, а любой корабль на { $square } коснулся бы раненого ({ $listed }).
shot-flaw-new-search = Раненый корабль важнее нового поиска, а рядом с { $square } нет попаданий.
shot-flaw-off-the-line = Попадания в ряд — обычно один корабль, а { $square } в стороне от ряда { $listed }.
shot-flaw-spacing = Длина самого короткого уцелевшего корабля — { $shortest }, так что хватит шага { $shortest }, а от { $square } до промаха на { $earlier } всего { $gap }.
shot-flaw-edge = Край поля оставляет у { $square } мало места.
shot-flaw-earlier-shots = Прежние выстрелы оставляют у { $square } мало места.
shot-flaw-overlap = Залп с { $listed } и так проверяет { $ways } поставить корабль на { $square }.
shot-adds-ways = { $square } добавляет { $ways }.
shot-merit-across = Корабль поперёк ряда делает { $better } вероятнее, чем { $square }.
shot-share-of-fleets = В { $chance }% возможных расстановок на { $square } стоит корабль.
review-key = Уголки — выстрел, ромб — самая вероятная клетка.
review-key-salvo = Лучший выстрел залпа сравнивается с лучшей клеткой, второй — со второй и так далее. Здесь это ромб.
review-key-mistake = Контуры — часть кораблей, которые ещё помещаются, а число — сколько их всего.
review-exact = { $key } Шансы — при случайном флоте.
review-rough = { $key } Шансы оценены грубо, при случайном флоте.
review-estimated = { $key } Шансы примерные, при случайном флоте.

## Battle: trying mistakes again

try-again = Исправить
mistake-number = Ошибка { $number } из { $count }
before-shot = До выстрела { $number }
find-a-better-square = Найдите клетку лучше
costliest-mistakes = Это самые дорогие ошибки, по одной на идею.
shot-that-was-fired =
    Выстрел был по { $square } с шансом { $chance }%. Подумайте, где ещё могут стоять корабли.{ $kept ->
        [0] { "" }
       *[other] { " " }Остальной залп не меняется.
    }
retry-guidance =
    { $device ->
       *[keys] Укажите клетку мышью, стрелками или вводом.
        [touch] Касание — прицел, ещё одно — выбор.
        [pad] Цельтесь стиком и стреляйте.
    }
show-me = Ответ
merit-best = Отлично!
merit-fair = Хорошо
merit-poor = Пока нет
retry-was-best = У { $square } — { $chance }%, больше нет нигде.
retry-was-fair = У { $square } — { $chance }%. Но { $better } ещё лучше: { $best }%.
retry-look-further = Есть клетка с { $best }%.
mended-at-once = Исправлено сразу: { $mended } из { $count }

## Hunt

new-hunt = Новая охота
pick-a-hunt =
    { $device ->
       *[keys] Выберите охоту. Enter — { $hunt }.
        [touch] Выберите охоту.
        [pad] Выберите охоту.
    }
hunt-classic = Классика
hunt-sonar = Сонар
hunt-logic = Логика
graded-logic = Логика · { $difficulty }
classic-card = Пять кораблей на ста клетках, и вся надежда на удачу.
sonar-card = Промах оставляет буй с расстоянием до ближайшего корабля. Вычислите все пять и обыграйте робота.
logic-card = Буи уже стоят. На пять кораблей хватит пяти выстрелов, и гадать не придётся.
how-hard-logic = Сложность «Логики»
classic-about = Классика · пять однопалубных
sonar-about = Сонар · на буях шаги до ближайшего корабля
logic-about = { $name } · без угадывания
what-a-buoy-says = Буй считает шаги до ближайшего корабля.
shots =
    { $count ->
        [one] Выстрел
        [few] Выстрела
       *[many] Выстрелов
    }
ships-left =
    { $count ->
        [one] Остался
        [few] Осталось
       *[many] Осталось
    }
logic-misses =
    { $count ->
        [one] Промах
        [few] Промаха
        [many] Промахов
       *[other] Промаха
    }
orders = Приказ
hunt-orders = Потопите все пять, не тратя лишних выстрелов.
classic-orders = Каждый занимает одну клетку, причём любую.
sonar-orders = Промах оставляет буй. Укажите на него и увидите кольцо: на нём есть корабль, внутри — нет. Закрепите кольца меткой, чтобы найти пересечение.
logic-orders = Буй считает шаги до ближайшего корабля. Когда тот тонет, число может измениться. Укажите на буй и увидите кольцо: на нём есть корабль, внутри — нет. Верная клетка есть всегда. Без промахов — три звезды.
logic-first-guidance = Буй считает шаги до ближайшего корабля. Гадать не нужно.
logic-after-miss = Есть верная клетка. Совет объяснит.
logic-how-to-pin =
    { $device ->
       *[keys] Щёлкните по бую, чтобы закрепить кольцо: его клетки получат букву буя.
        [touch] Дважды коснитесь буя, чтобы закрепить кольцо: его клетки получат букву буя.
        [pad] Выберите буй, чтобы закрепить кольцо: его клетки получат букву буя.
    }
logic-shading = Заштрихованные клетки слишком близко к бую: корабля там нет.
rule-out = Отсеять
show-ships = Корабли
your-shot = Ваш ход
hunt-guidance =
    { $device ->
       *[keys] Цельтесь мышью, стрелками или введите столбец и строку.
        [touch] Касание — прицел, ещё одно — огонь.
        [pad] Цельтесь стиком и стреляйте.
    }
miss-nearest = МИМО, до цели { $distance }
miss-nearest-now = МИМО, до цели { $distance }, уже { $now }
starting-buoy = Буй, до цели { $distance }
starting-buoy-now = Буй, до цели { $distance }, уже { $now }
buoys-changed =
    { $count ->
        [1] На этот корабль указывал один буй. Теперь он ведёт к следующему.
        [one] На этот корабль указывал { $count } буй. Теперь они ведут к следующим.
        [few] На этот корабль указывали { $count } буя. Теперь они ведут к следующим.
       *[many] На этот корабль указывали { $count } буёв. Теперь они ведут к следующим.
    }
how-to-pin =
    { $device ->
       *[keys] Правая кнопка: на буе — закрепить кольцо, на море — метка.
        [touch] Удержание: на буе — закрепить кольцо, на море — метка.
        [pad] Метка на буе закрепляет его кольцо.
    }
pin-ring = Закрепить
unpin-ring = Открепить
pencil-square = Метка { $square }
new-board = Новое поле
solver = Робот
solvers-shots = Ходы робота
solvers-shot = Ход робота { $number } из { $count }
how-the-solver-thinks = Он не видит кораблей и бьёт туда, где по буям шанс выше всего.
sonar-sentences = { $first } { $second }
sonar-look-at-rings =
    { $count ->
        [1] Посмотрите на кольцо { $rings }: клетки, до которых от буя { $rings } столько шагов, сколько он показывает. На нём есть корабль.
       *[other] Посмотрите на кольца { $rings }: клетки, до которых от буя столько шагов, сколько он показывает. На каждом есть корабль.
    }
sonar-look-at-open-water = Посмотрите на открытую воду, куда не достаёт ни одно кольцо.
sonar-too-near =
    { $count ->
        [1] Внутри кольца { $rings } кораблей нет, эти клетки отпадают.
       *[other] Внутри колец { $rings } кораблей нет, эти клетки отпадают.
    }
sonar-too-near-everywhere = Внутри колец кораблей нет.
sonar-inside-ring = Буй { $ring } показывает { $distance }, а клетка { $square } ближе к нему, значит, корабля там нет.
sonar-echo = Буй { $ring } не изменился, когда затонул корабль на { $square }, значит, на том же кольце есть ещё один.
sonar-last-square = Буй { $ring } показывает { $distance }: на его кольце есть корабль, а клетка там осталась одна.
sonar-counting =
    { $count ->
        [1] Последний корабль — на кольце { $rings }, остальные клетки отпадают.
       *[other] Осталось кораблей: { $count }. У колец { $rings } нет общих возможных клеток, каждому нужен свой, и остальные клетки отпадают.
    }
sonar-last-ship-crossing = Корабль остался один, значит, он на пересечении колец { $rings }.
sonar-crossing =
    { $count ->
        [1] Осталось кораблей: { $ships }. Кольцу { $apart } нужен свой: общих возможных клеток с { $rings } у него нет. Значит, второй у них общий.
       *[other] Осталось кораблей: { $ships }. Кольцам { $apart } нужно по одному: общих возможных клеток друг с другом и с { $rings } у них нет. Значит, у { $rings } последний — общий.
    }
sonar-one-shared-square = Они пересекаются лишь в одной возможной клетке.
sonar-nowhere-else = Других кораблей нет, и остальные клетки отпадают.
sonar-ship-at = На { $square } точно есть корабль.
sonar-no-ship-at = Значит, на { $square } корабля нет.
sonar-every-layout = Как ни расставь корабли по кольцам, одна клетка занята всегда.
sonar-no-layout = Будь корабль на { $square }, на все кольца их бы не хватило.
sonar-nothing-certain = Верной клетки нет.
sonar-likeliest-on-rings =
    { $count ->
        [1] На каждом кольце есть корабль, и лучший шанс — на кольце { $rings }.
       *[other] Лучший шанс — на пересечении колец { $rings }: один корабль там объяснил бы их все.
    }
sonar-likeliest-off-rings = Лучший шанс — в открытой воде, где промах даст новое кольцо.
sonar-likeliest = Нет клетки вероятнее, чем { $square }: { $chance }%.
sonar-less-likely = Шанс на { $square } — { $chance }%, но есть клетка вероятнее.
sonar-guess = Выстрел по { $square } — наугад, шанс { $chance }%, а верная клетка есть.
sonar-was-ruled-out = На { $square } корабля быть не могло.
sonar-was-certain = На { $square } корабль был наверняка.
sonar-unavailable = По { $square } стрелять нельзя.
sonar-find-certain = Вы промахнулись по { $square }, хотя была верная клетка. Найдёте её?
sonar-find-possible = Вы стреляли по { $square }, где корабля быть не могло. Найдите возможную клетку: чем вероятнее, тем лучше.
sonar-ships-afloat = Осталось кораблей: { $count }
sonar-best-try = Нет выстрела лучше, чем { $square }.
sonar-learn = Разбор
sonar-ideas-to-learn = Упущенные приёмы: { $ideas }.
invalid-column = Неверный столбец
invalid-row = Неверная строка
hunt-hit = УБИТ
last-ship = Убит последний корабль.
hunt-over = КОНЕЦ ИГРЫ!
hunt-result =
    Все пять потоплены за { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }.
sonar-result =
    У вас { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }. У робота на этом поле — { $solver }.
logic-result = { $misses ->
        [0] Пять выстрелов, пять кораблей, ни одного промаха.
        [one] { $misses } промах. Три звезды — за игру без промахов.
        [few] { $misses } промаха. Три звезды — за игру без промахов.
       *[many] { $misses } промахов. Три звезды — за игру без промахов.
    }

## Sail

set-sail = В море
home-chart = Родные воды
random-voyage = Случайный рейс
own-chart = { $title }
graded-voyage = Случайный рейс · { $difficulty }
how-hard = Сложность случайного рейса
easy = Лёгкий
medium = Средний
hard = Трудный
voyages = Рейсы
my-charts = Мои карты
new-chart = Создать
open-a-file = Из файла…
edit = Правка
untitled = Без названия
free-sailing = Прогулка
unwinnable-draft = Черновик: не пройти
empty-shelf = Здесь хранятся созданные и открытые вами карты и рекорды на них.
drop-a-chart = Файл карты можно просто перетащить в это окно.
voyages-caption = Груз — на борт, курс — в гавань, ходы — в норму
voyage-card = { $number }. { $title }
voyage-about = Рейс { $number } · { $title }
voyage-par = Норма { $par }
voyage-best = Ваш { $best }, норма { $par }
voyage-under-way = В пути: доиграть
voyage-finished = Пройден вне зачёта
voyage-title =
    { $number ->
        [1] На заре
        [2] Полный трюм
        [3] По течению
        [4] Ложные друзья
        [5] Пролив
        [6] Окольный путь
        [7] Без возврата
        [8] Карусель
        [9] Наперерез
        [10] Шхеры
        [11] Мальстрём
       *[12] Счисление пути
    }
voyage-lesson =
    { $number ->
        [1] Обогните остров и войдите в гавань.
        [2] В гавань пустят только со всем грузом.
        [3] Течение несёт до конца за один ход.
        [4] Сперва проверьте, куда несёт течение.
        [5] Течение — дверь в одну сторону.
        [6] Ближний груз не всегда берут первым.
        [7] Воды без выхода оставьте напоследок.
        [8] В течение можно войти где угодно.
        [9] Течение поперёк пути — стена или лифт.
        [10] Продумайте весь путь до первого хода.
        [11] Всё течёт к центру. Решите, когда поддаться.
       *[12] Вся морская наука разом.
    }
voyage-goal = Соберите весь груз и идите в гавань.
voyage-goal-without-cargo = Идите в гавань.
free-sailing-goal = Вольное плавание. Берегитесь суши и края карты.
your-helm = Вы у руля
sail-guidance =
    { $device ->
       *[keys] { $goal } Руль: { $north } { $west } { $south } { $east } ({ $north } — север), стрелки, компас или щелчок рядом с кораблём.
        [touch] { $goal } Руль — свайп или компас.
        [pad] { $goal } Руль — стик.
    }
which-way = Куда идём, капитан?
north = Север
south = Юг
east = Восток
west = Запад
moves =
    { $count ->
        [one] Ход
        [few] Хода
       *[many] Ходов
    }
par = Норма
cargo = Груз
undos =
    { $count ->
        [one] Отмена
        [few] Отмены
       *[many] Отмен
    }
undo = Отмена
redo = Повтор
harbour-is-open = Весь груз на борту, гавань открыта.
harbour-is-closed = Гавань закрыта, пока не собран весь груз.
nothing-to-redo = Повторять нечего
tap-again-to-sail = Курс ведёт сюда. Ещё касание — и в путь.
tap-again-to-wreck = Там корабль погибнет. Всё равно идти? Коснитесь снова.
one-square-at-a-time = Корабль идёт по одной клетке: выберите соседнюю
ship-is-gone = Корабль погиб: «Отмена» или «Заново»
voyage-is-won = Рейс пройден
nothing-to-undo = Отменять нечего
sail-hopeless = Отсюда рейс уже не пройти. Нажмите «Отмена» или «Заново».
sail-sentences = { $first } { $second }
sail-course =
    { $heading ->
       *[north] на север
        [south] на юг
        [east] на восток
        [west] на запад
    }
sail-to-cargo = до груза на { $square }
sail-to-harbour = до гавани
sail-move-count =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
sail-square-count =
    { $count ->
        [one] { $count } клетку
        [few] { $count } клетки
       *[many] { $count } клеток
    }
sail-find-way = Найдите кратчайший путь { $waypoint }.
sail-compare-cargo = Посмотрите на грузы на { $first } и { $second }: какой взять первым?
sail-follow-current = Проследите, куда ведёт течение на { $square }.
sail-next-waypoint = Кратчайший маршрут идёт сначала { $waypoint }, это { $move_count }.
sail-no-cargo-nearer = Ближе груза нет.
sail-ride = Путь { $waypoint } идёт через течение на { $entry }: за один ход оно несёт вас на { $square_count }, до { $end }.
sail-without-currents = Без течений { $waypoint } — { $move_count }.
sail-no-way-back = Груз на { $tempting } подождёт: он лежит за течением на { $entry }, а оттуда не вернуться к грузу на { $first }.
sail-cargo-first-costs = До груза на { $square } — { $move_count }, но если взять его первым, весь рейс станет длиннее на { $extra_moves }.
sail-best-order = Лучший порядок: { $order }, затем гавань.
sail-then = { $first }, затем { $second }
sail-steer = Курс { $course }. До конца рейса { $move_count }.
sail-reaches = Ход { $course } доводит { $waypoint }.
sail-leaves-away = После хода { $course } { $waypoint } — { $move_count }.
sail-leads-towards = Ход { $course } ведёт к грузу на { $square }.
sail-is-best = Ход { $course } верен.
sail-is-as-good = Ход { $course } даёт столько же ходов.
sail-costs = Ход { $course } удлиняет рейс на { $extra_moves }.
sail-costs-at-least = Ход { $course } удлиняет рейс на { $extra_moves }, даже если потом сменить курс.
sail-carried = Ход { $course } ведёт в течение на { $entry }, и оно несёт вас до { $end }.
sail-steer-instead = Лучше идти { $course }.
sail-loses = Ход { $course } ведёт { $fate }.
sail-loses-by-current = Ход { $course } ведёт в течение на { $entry }, и оно несёт вас { $fate }.
sail-onto-land = на берег
sail-off-chart = за край карты
sail-cut-off = туда, откуда не добраться { $waypoint }
sail-lost-at = Рейс был проигран на ходу { $move_number }, сделанном с { $square }.
sail-undo-moves = Отмените { $move_count }, и рейс снова можно будет пройти.
sail-played = На ходу { $move_number } вы пошли с { $square } { $course }.
sail-par-was-lost = Здесь и была упущена норма.
ask-sail-review = Разобрать рейс?
sail-review-price = Разбор покажет части пути по норме. { $price }
sail-find-better-move = Найдите ход лучше
sail-shorter-way = Путь короче
sail-before-move = Перед ходом { $move_number }
sail-lesson-goal = Попробуйте ход лучше.
ending-sunk = ТРЕСК!!! Корабль идёт ко дну!
ending-lost = А-А-А!!! Вы сгинули в море!!!
ending-safe = Вы в гавани!
wake-and-par = Белые точки — ваш путь, золотые — маршрут по норме.
your-wake = Белые точки — ваш путь.
par-route = Путь по норме
ask-par-route = Показать маршрут по норме?
par-route-price = Эта победа останется. Следующие плавания по этой карте будут считаться с подсказкой и не принесут звёзд.
undo-the-wreck = «Отмена» вернёт на ход назад.
sail-result =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, { $undos ->
        [one] { $undos } отмена
        [few] { $undos } отмены
       *[many] { $undos } отмен
    }.
voyage-result =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    } при норме { $par }, { $undos ->
        [one] { $undos } отмена
        [few] { $undos } отмены
       *[many] { $undos } отмен
    }.
next-voyage = Дальше
another-chart = Другая карта

## The chart editor

chart-editor = Редактор карт
editor = Редактор
back-to-editor = В редактор
brush-sea = Море
brush-land = Суша
brush-current = Течение
brush-harbour = Гавань
brush-ship = Судно
painting-about = Ведите по клеткам.
current-about = Ведите по ходу течения. Нажмите снова — оно повернёт.
cargo-about = До восьми ящиков. Нажмите на ящик, чтобы убрать.
moving-about = Выберите новую клетку.
editor-guidance =
    { $device ->
       *[keys] { $what } Правая кнопка стирает. Клавиши: стрелки, пробел, клавиши руля.
        [touch] { $what } Всё сохраняется само.
        [pad] Наводите стиком и рисуйте. Бамперы меняют кисть.
    }
ship-is-there = Здесь корабль. Перенесите его кистью «Судно»
harbour-is-there = Здесь гавань. Перенесите или сотрите её
too-much-cargo = Не больше восьми ящиков на карте
sail-it = В путь
more = Ещё
title-size-file = Имя, размер, файл…
this-chart = Эта карта
chart-title-hint = Имя
show-route = Показать путь
hide-route = Скрыть путь
ask-route = Показать маршрут ещё не пройденного рейса?
can-be-won = Пройти можно.
cannot-be-won = Пройти нельзя
no-harbour-no-par = Без гавани нет и нормы.
obstacle-no-ship = Корабля нет. Поставьте его.
obstacle-second-ship = В красном круге второй корабль.
obstacle-second-harbour = В красном круге вторая гавань.
obstacle-ring = Течения в красном круге будут кружить корабль вечно.
obstacle-harbour = До гавани не добраться.
obstacle-cargo = До ящика в красном круге не добраться.
obstacle-dead-end = От ящика в красном круге нет пути в гавань.
obstacle-one-or-the-other = Если взять ящик в красном круге, всех уже не собрать.
save-a-copy = Копия в файл…
copy-saved = Копия сохранена.
copy-not-saved = Копия не сохранена: { $cause }
ask-delete-chart = Удалить карту?
delete-chart-note = Вернуть её нельзя. Игры на ней останутся в «Рекордах».
chart-unsaved = Карта не сохраняется: { $cause }. Игра попробует ещё раз.

## Days and codes

today = Сегодня
voyage = Рейс
puzzles = Задачи
more-puzzles = Архив и коды
new-every-day = Две задачи в день
daily-streak = Серия задач дня: { $count }
daily-under-way = { $name } · идёт
daily-finished = { $name } ✓ { $score }
daily-helped = { $name } ✓
earlier-days = Раньше
later-days = Позже
daily-not-played = { $name } · не сыгран
daily-both-hunts = { $first }, { $second }
play-the-day = Задачи за { $day }:
daily-voyage = Рейс дня
sonar-of-day = Сонар за { $day }
logic-of-day = Логика за { $day }
voyage-of-day = Рейс за { $day }
dailies-about = С понедельника к воскресенью задачи всё труднее. Решайте любую в её день, и серия не прервётся.
spread-of-misses = Задачи дня по промахам
spread-of-shots = Задачи дня по выстрелам
spread-over-par = Задачи дня: ходы сверх нормы
spread-bar = { $range }: { $count }
spread-marked-bar = { $range }: { $count }, включая эту задачу
next-puzzles-in = { $hours ->
        [0] Новые задачи через { $minutes } мин
       *[many] Новые задачи через { $hours } ч { $minutes } мин
    }
todays-puzzle-waits = Сегодняшняя задача ждёт в меню.
day = { $day } { $month } { $year }
weekday =
    { $number ->
        [1] Понедельник
        [2] Вторник
        [3] Среда
        [4] Четверг
        [5] Пятница
        [6] Суббота
       *[7] Воскресенье
    }
from-a-friend = От друга
code-hint = Вставьте код, ссылку или итог
open = Открыть
paste-and-open = Из буфера
codes-about = У «Сонара», «Логики» и рейсов есть коды. Скопируйте код в паузе или вместе с итогом.
code-missing = Здесь нет кода. Код — это одно слово, начинается с DR.
code-damaged = Код обрезан или с опечаткой. Скопируйте его целиком.
code-newer = Для этого кода нужно обновить игру.
code-too-long = Текст слишком длинный. Вставьте только код.
copy-code = Копировать код
code-copied = Скопировано. Друг может вставить код в меню игры.
link-copied = Скопировано со ссылкой на эту задачу.
to-beat = У друга: { $score }
with-shots-to-beat =
    { $name } · у друга { $score ->
        [one] { $score } выстрел
        [few] { $score } выстрела
       *[many] { $score } выстрелов
    }
with-moves-to-beat =
    { $name } · у друга { $score ->
        [one] { $score } ход
        [few] { $score } хода
       *[many] { $score } ходов
    }
beat-the-sender = Вы обошли друга ({ $theirs })!
tied-the-sender = Ничья с другом: по { $theirs }.
behind-the-sender = Друг пока впереди: { $theirs }.
senders-score = Результат друга: { $theirs }.
first-best = Это ваш рекорд.
best-beaten = Рекорд! Прежний — { $best }.
your-best = Ваш рекорд — { $best }.
solved-with-no-miss = { $name }: без промахов — { $count }
copied-sonar =
    { $stars } { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }. У робота — { $solver }.
copied-logic = { $stars } { $misses ->
        [0] Без промахов
        [one] { $misses } промах
        [few] { $misses } промаха
       *[many] { $misses } промахов
    }
copied-voyage = { $stars } { $result }
copied-marks = { $marks }
copied-with-help = С помощью:
copied-code = Код: { $code }

## How to play

controls =
    { $device ->
       *[keys] Ввод
        [touch] Жесты
        [pad] Ввод
    }
lesson-hide = Спрячьте флот
lesson-hide-text =
    { $device ->
       *[keys] Щелчок ставит корабль на место контура. Корабль можно тянуть, а щелчком — повернуть. { $turn } вращает контур, { $random } ставит остальные наугад.
        [touch] Касание моря ставит корабль. Его можно тянуть, а касанием — повернуть. «Наугад» расставит остальные.
        [pad] Двигайте корабль стиком и ставьте. { $turn } поворачивает его, { $random } ставит остальные наугад.
    }
lesson-fire = Бейте по очереди
lesson-fire-text =
    Кружок — мимо, горящий крест — ранен. Какой это корабль, вы узнаете, потопив его. В залпе укажите по цели за каждый свой корабль. { $device ->
       *[keys] Правая кнопка или { $pencil } — метка.
        [touch] Удержание ставит метку.
        [pad] { $pencil } ставит метку.
    }
lesson-sink = Потопите всех
lesson-sink-text = Убитый корабль темнеет. Если корабли стоят порознь, вокруг него появятся точки. Потопите весь флот раньше соперника, а потом разберите бой.
lesson-call = Назовите клетку
lesson-call-text =
    { $device ->
       *[keys] Спрятано пять однопалубных. Щёлкните клетку или введите столбец и строку.
        [touch] Спрятано пять однопалубных. Касание — прицел, ещё одно — огонь.
        [pad] Спрятано пять однопалубных. Цельтесь стиком и стреляйте.
    } Потопите все, не тратя лишних выстрелов.
lesson-buoys = Читайте буи
lesson-buoys-text = В «Сонаре» промах оставляет буй. Число на нём — шаги по строкам и столбцам до ближайшего корабля. На кольце буя есть корабль, внутри — нет.
lesson-rings = Сведите кольца
lesson-rings-text = Закрепите два кольца меткой. На пересечении, скорее всего, корабль. Когда он тонет, буи указывают на следующий.
lesson-logic = Не гадайте
lesson-logic-text = В «Логике» буи стоят с начала, и верная клетка есть всегда. Здесь 3 и 4 оставляют на кольце единицы одну клетку. Без промахов — три звезды.
lesson-steer = К рулю
lesson-steer-text =
    { $device ->
       *[keys] { $north } — север, { $west } — запад, { $south } — юг, { $east } — восток.
        [touch] Руль — свайп по морю или компас.
        [pad] Руль — стик.
    } О сушу вы разобьётесь, за краем карты сгинете. «Отмена» вернёт ход даже после крушения или «Заново».
lesson-cargo = Соберите груз
lesson-cargo-text = В рейсе соберите все ящики, чтобы открыть гавань, и войдите в неё. Норма — наименьшее число ходов, за неё дают три звезды.
lesson-currents = Ловите течения
lesson-currents-text =
    { $device ->
       *[keys] Течение несёт до конца за один ход, даже на скалы. Наведите мышь на курс и увидите, куда он ведёт.
        [touch] Течение несёт до конца за один ход, даже на скалы. Коснитесь клетки впереди и увидите, куда попадёте.
        [pad] Течение несёт до конца за один ход, даже на скалы. Прежде чем войти, проследите его по стрелкам.
    }
lesson-odds = Читайте шансы
lesson-odds-text = Разбор боя показывает шанс каждой клетки перед каждым выстрелом. Учтены все ещё возможные расстановки. Золотые клетки — самые вероятные.
lesson-accuracy = Точность и удача
lesson-accuracy-text = Точность сравнивает ваши клетки с лучшими: 100% — всегда лучшая. Удача — попадания сверх ожидаемых. На звание влияет только точность.
lesson-try-again = Исправьте ошибки
lesson-try-again-text = Выстрел с шансом около половины лучшего и ниже — ошибка, даже если он попал. «Исправить все» вернёт до трёх ошибок, каждую со своей идеей, и объяснит их.
keys-pencil = Метка на клетке или кольцо буя. Также «.» и правая кнопка
keys-back = Пауза или назад
keys-focus = Выбор кнопки в меню; также стрелки
keys-confirm = Нажать кнопку, выстрелить или начать
keys-arrows = Прицел или руль
keys-typing = Введите или вставьте цель, затем Enter. В «Охоте»: 3 4
keys-turn = Поворот корабля; цель для залпа
keys-erase = Снять корабль или последнюю цель
keys-random = Расставить наугад
keys-steer = На север, запад, юг и восток
keys-undo = Отмена и повтор в «Походе» и редакторе
keys-restart = Рейс заново
keys-odds = Шансы в «Бою»; отсев клеток в «Сонаре»
keys-ships = Корабли в «Охоте»
keys-zoom = Масштаб; также Ctrl с колесом. Сдвиг — мышью или колесом
gesture-tap = Касание
gesture-tap-again = Ещё одно
gesture-hold = Держать
touch-hold = Метка на клетке или кольцо буя
gesture-drag = Тянуть
gesture-swipe = Свайп
gesture-pinch = Щипок
touch-tap = Прицел, цель залпа, место или поворот корабля, кольцо буя, курс
touch-tap-again = Огонь или ход показанным курсом
touch-drag = Двигать корабль, увеличенное поле или список
touch-swipe = Один ход. На увеличенной карте — резко
touch-pinch = Масштаб поля
pad-left-stick = Левый стик
pad-right-stick = Правый стик
pad-move = Выбор кнопки, прицел или руль; также крестовина
pad-look = Прокрутка или сдвиг поля
pad-confirm = Нажать кнопку, поставить, навести, выстрелить
pad-back = Назад, поднять корабль, снять цель, отмена
pad-hint = Совет; расставить наугад
pad-pause = Пауза
pad-clear = Метка; очистить поле; рейс заново
pad-shoulders = Вкладки; в игре — шансы и другая помощь
pad-zoom = Масштаб

## Settings

language = Язык · Language
language-about = Терминал и файлы остаются на английском.
system-language = Авто ({ $name })
settings-about = Tab или стрелки — выбор, Enter — изменить
scale = Масштаб
scale-about = Размер текста и кнопок.
scale-held-back = Страница уже занимает всё окно, поэтому растёт только текст.
full-screen-about-in-browser = Скрывает панели браузера, если тот позволяет.
full-screen-about = То же делает F11 на любом экране.
volume = Звук
volume-about = Всё, что слышно, видно и на экране.
mute = Тишина
mute-about = Без звука; громкость запомнится.
speed = Темп анимации
speed-about = При любом темпе ваш ход сразу завершает анимацию.
reduced-motion = Без анимации
reduced-motion-about = Без снарядов, дыма и движения. Сразу результат.
your-games = Ваши игры
your-games-about = Все игры и ваши карты в одном файле — для другого устройства или браузера.
export = Экспорт
import = Импорт
nothing-to-export = Игр для экспорта пока нет.
no-file-chosen = Файл не выбран.
no-file-dialog = В этой системе нет диалога выбора файла. Установите xdg-desktop-portal или zenity либо выполните в терминале: { $command }
no-games-in-file = В этом файле нет игр. Нужен файл из «Экспорта».
import-empty = Этот файл пуст. Повторите экспорт игр.
not-exported = Экспорт не удался: { $cause }
not-imported = Импорт не удался: { $cause }.
exported-with-charts =
    { $exported } { $charts ->
        [one] В файле также { $charts } карта.
        [few] В файле также { $charts } карты.
       *[many] В файле также { $charts } карт.
    }
exported-with-seats = { $exported } Никому не передавайте файл: в нём ваши места в незаконченных играх с друзьями.
exported =
    { $games ->
        [one] Выгружена { $games } игра.
        [few] Выгружены { $games } игры.
       *[many] Выгружено { $games } игр.
    }{ $unreadable ->
        [0] { "" }
       *[other] { " " }Пропущено нечитаемых: { $unreadable }.
    }
imported =
    { $added ->
        [0] Новых игр нет.
        [one] Добавлена { $added } игра.
        [few] Добавлены { $added } игры.
       *[many] Добавлено { $added } игр.
    }{ $known ->
        [0] { "" }
        [one] { " " }{ $known } уже была.
        [few] { " " }{ $known } уже были.
       *[many] { " " }{ $known } уже было.
    }
imported-but-unsaved = { $imported } Остальные не сохранить: { $cause }.
imported-with-charts =
    { $imported } { $charts ->
        [one] Добавлена { $charts } карта.
        [few] Добавлены { $charts } карты.
       *[many] Добавлено { $charts } карт.
    }
imported-but-unreadable = { $imported } Пропущено: { $unreadable }, первая — в строке { $line }: { $cause }.
remarks = Реплики
remarks-about = Компьютер иногда вставляет словечко.
admiral-learns = Адмирал учится
admiral-learns-about = На ваших прошлых расстановках и выстрелах. См. «Рекорды».

## Records

records-about = Помощь или свой сид — игра без рекорда
reading-games = Читаем ваши игры…
results = Итоги
past-games = История
your-habits = Привычки
unreadable = Сбойные ({ $count })
no-results = Закончите игру, и здесь появится итог.
tally =
    { $helped ->
        [0] Счёт { $wins }:{ $losses }
       *[other] Счёт { $wins }:{ $losses } (с помощью: { $helped })
    }
own-chart-tally = { $name } · { $size }, норма { $par }
best-in-shots = Лучшие, в выстрелах
boards-by-stars = Решено, по звёздам
boards-with-stars = { $stars ->
        [3] 3 звезды, без промахов
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[many] { $stars } звёзд
    }
best-in-moves = Лучшие, в ходах
best-over-par = Лучшие, в ходах сверх нормы
best = Первое
second = Второе
third = Третье
graph-of-shots = Выстрелы в каждой победе
graph-of-moves = Ходы в каждой победе
graph-over-par = Ходы сверх нормы в каждой победе
graph-of-wins = Победы, от первой до последней
closest-battles = Упорные бои: попаданий до победы
graph-of-shortfalls = Попаданий до победы, по боям
no-wins = Здесь появятся игры, доигранные без помощи.
no-past-games = Здесь хранится каждая игра с первого хода.
status-turn = ход { $turn }
status-battle-won =
    { FORM($winner, "person") ->
        [second] { $winner } победили
       *[third] { $winner } побеждает
    } за { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }
status-ships-left =
    ещё { $count ->
        [one] { $count } корабль
        [few] { $count } корабля
       *[many] { $count } кораблей
    }
status-hunt-won =
    Победа за { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }
status-moves-made =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
status-voyage-won =
    Победа за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
status-sunk = На дне
status-lost = Сгинул в море
unfinished = Не окончено, { $standing }
abandoned = Брошено, { $standing }
date = Начало: { $day }, { $time }
month =
    { $number ->
        [1] янв.
        [2] фев.
        [3] мар.
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сен.
        [10] окт.
        [11] нояб.
       *[12] дек.
    }
with-seed = { $date } · свой сид
with-help = { $date } · помощь
with-help-and-seed = { $date } · помощь, свой сид
continue = Доиграть
see-ending = Итог
replay-seed = С тем же сидом
why-no-replay = Сид выдал бы корабли, так что сначала доиграйте.
delete = Удалить
keep-it = Оставить
delete-warning = Удалённую игру не вернуть.
delete-for-good = Да, удалить
how-it-learns = Он изучает 30 ваших последних боёв с тем же полем и флотом и учитывает лишь явно неслучайные привычки.
fleet-rules-apart = { $fleet_rules }, порознь
games =
    { $count ->
        [one] { $count } игра
        [few] { $count } игры
       *[many] { $count } игр
    }
habits-title = Как часто в клетке был корабль, %
no-habits = Доиграйте бой с компьютером и узнаете, куда вы обычно ставите корабли.

## Refused moves

not-a-square = { $text } — не клетка: нужны буква и число, например A5
foreign-letter = «{ $letter }» — { $kind }, а столбцы обозначены латиницей, от A до Z
letter-accented = буква с диакритикой
letter-greek = греческая буква
letter-cyrillic = кириллица
letter-other = буква другого алфавита
off-any-board = { $text } — за краем поля
not-a-placement = { $text } — не клетка и не место для корабля
not-two-ends = Укажите две клетки: нос и корму
crooked = { $bow } и { $stern } не на одной линии
ship-off-board = { $name } выйдет за край: поле — от A1 до { $last }
wrong-length =
    { $name } занимает { $length ->
        [one] { $length } клетку
        [few] { $length } клетки
       *[many] { $length } клеток
    }, а { $berth } — { $given }
ship-overlaps = { $name } наткнётся на { FORM($other, "accusative") }
ship-touches = { $name } заденет { FORM($other, "accusative") }, а касаться нельзя
wrong-ship-count =
    Во флоте { $wanted ->
        [one] { $wanted } корабль
        [few] { $wanted } корабля
       *[many] { $wanted } кораблей
    }, а не { $given }
shot-off-board = { $square } за краем: поле кончается на { $last }
already-fired = По { $square } уже стреляли
known-empty = На { $square } точно пусто: рядом убитый корабль
aimed-twice = Цель { $square } указана дважды
wrong-shot-count =
    В этот ход { $due ->
        [one] нужна { $due } цель
        [few] нужны { $due } цели
       *[many] нужно { $due } целей
    }, а не { $given }
out-of-turn = Сейчас ход соперника
game-is-over = Игра окончена
impossible-replies = Ответы не сходятся с выстрелами

## Refused options and charts

not-a-size = { $text } — не размер: укажите столбцы и строки, например 12x10
size-out-of-range = на поле от 5 до 26 столбцов и строк
not-a-length = { $text } — не длина корабля: нужны числа от 1 до 26, например 5,4,3,3,2
fleet-out-of-range = во флоте от 1 до 30 кораблей
ship-too-long = корабль длиной { $length } не встанет на поле { $size }
no-fit = Флот не помещается: { $cause }
no-fit-area =
    Флот не помещается: он занимает { $needed ->
        [one] { $needed } клетку
        [few] { $needed } клетки
       *[many] { $needed } клеток
    }, а на поле их { $area }
no-fit-apart = Флот не помещается: чтобы корабли не касались, поля { $size } мало
no-fit-runs =
    Флот не помещается: на поле { $size } не больше { $most ->
        [one] { $most } отрезка
        [few] { $most } отрезков
       *[many] { $most } отрезков
    } длиной { $length }, а кораблям нужно { $needed }
no-fit-long =
    Флот не помещается: на поле { $size } встанет не больше { $most ->
        [one] { $most } корабля
        [few] { $most } кораблей
       *[many] { $most } кораблей
    } длиной от { $length }
no-fit-tried = Флот не помещается: проверены все расстановки на поле { $size }
no-fit-around = Остальным кораблям не встать среди уже поставленных
no-fit-gave-up = Поиск расстановки прекращён. Возможно, она есть; уберите часть кораблей или увеличьте поле
chart-file-refused = { $file }: { $cause }
chart-refused = карта: { $cause }
chart-error = строка { $line }, столбец { $column }: { $cause }
chart-unknown-symbol = «{ $symbol }» — не символ карты; допустимы ~ . S C H ^ v < и >
chart-ragged =
    в этой строке { $found ->
        [one] { $found } клетка
        [few] { $found } клетки
       *[many] { $found } клеток
    }, а в остальных — { $width }
chart-label-order = номер строки не по порядку; пропущена строка?
chart-too-large = на карте не больше 64 столбцов и 64 строк
chart-too-small = на карте не меньше 2 столбцов и 2 строк
chart-empty = здесь нет карты: ни одной строки из её символов
chart-no-ship = нет корабля: отметьте старт буквой S
chart-second-ship = второй корабль (S); нужен один
chart-second-harbour = вторая гавань (H); можно только одну
chart-too-much-cargo = девятый груз (C); можно не больше 8
chart-ring = кольцо течений, где корабль кружил бы вечно
unwinnable-no-harbour = на карте нет гавани, так что это прогулка без нормы
unwinnable-harbour = рейс не пройти: до гавани не добраться
unwinnable-cargo = рейс не пройти: до груза на { $square } не добраться
unwinnable-no-tour = рейс не пройти: до гавани не добраться со всем грузом
no-such-voyage = рейса { $number } нет
nothing-to-resume = В режиме «{ $kind }» нет неоконченных игр
still-secret = Игра не окончена, и повтор её сида выдал бы корабли; сначала доиграйте
opening-move-illegal = Начальный ход { $number } нарушает правила: { $cause }
review-not-a-battle = Разобрать можно только «Бой», а это «{ $kind }»
review-unfinished = Бой не окончен, и разбор выдал бы флоты; сначала доиграйте
review-none-finished = Нет оконченных боёв для разбора

## Trouble with files

system-says = { $cause }
file-unreadable = файл не читается: { $cause }
file-too-large = файл больше предела в { $limit } МиБ
file-not-text = это не простой текст; сохраните как текст или CSV
file-not-utf8 = это не текст в UTF-8; сохраните файл в UTF-8
line-not-utf8 = строка { $line } не в кодировке UTF-8; сохраните файл в UTF-8
folder-unreadable = папка { $place } не читается: { $cause }
file-left-alone = { $place } — без изменений: { $cause }
file-newer = файл сохранён более новой версией игры (формат { $version })
file-garbled = файл повреждён: { $cause }
garbled-cut-short = он обрезан
garbled-not-json = это некорректный JSON
garbled-too-large = он намного больше любой игры
garbled-not-a-game = в нём нет игры
garbled-bad-field = поле отсутствует или неверно
file-illegal = { $part } нарушает правила: { $cause }
part-version = версия
part-setup = настройка игры
part-fleet = флот
part-chart = карта
part-move = ход { $number }
breach-format-zero = формата 0 не бывает
breach-missing-fleet = его нет ни здесь, ни у друга
breach-shared-square = два корабля в одной клетке
breach-needless-call = клетку уже называли или игра была окончена
breach-wrong-par = норма не подходит к карте
breach-wrong-buoys = буи не подходят к полю
breach-unknown-order = допустимы только n, s, e, w, u, y и r
browser-full = хранилище сайта в браузере заполнено. Экспортируйте игры в «Настройках» и удалите часть в «Рекордах»
browser-refuses = браузер не даёт сайту ничего хранить. Разрешите ему cookie и данные сайта
no-home = нет домашней папки; задайте DEAD_RECKONING_HOME
game-too-large = эта игра превысила предел в { $limit } МиБ
game-unsaved = Игры не сохраняются в { $place }: { $cause }. Играем без сохранения.
game-forked = Эту игру продолжали и в другом месте, поэтому здесь она идёт отдельно. Сохранены обе.
game-undeleted = Не удаётся удалить { $place }: { $cause }
settings-unread = settings.toml не используется: { $cause }
settings-unsaved = Настройки не сохраняются: { $cause }. Они действуют до выхода.
lost-at-exit = Последние ходы и изменения не сохранены: { $cause }.
bad-setting = settings.toml, строка { $number }: вместо { $line } взято значение по умолчанию: { $cause }
setting-no-value = нужен вид имя = значение
setting-unknown = такой настройки нет
setting-not-a-number = нужно число
setting-out-of-range = нужно от { $least } до { $most }
setting-not-a-switch = нужно true или false
setting-not-an-opponent = нужно cadet, lieutenant, admiral или human
setting-not-a-first = нужно you, opponent или random
setting-not-a-hunt = нужно classic, sonar или logic
setting-not-a-chart = нужно home, random, own или номер рейса
setting-not-a-difficulty = нужно easy, medium или hard
setting-not-a-language = нужно auto или одно из: { $tags }
setting-not-a-turn = нужно single, extra или salvo
setting-not-a-window-size = нужны ширина и высота, например 1280x800
setting-not-a-socket = нужны адрес и порт, например 0.0.0.0:7430
long-name =
    в имени не больше { $most ->
        [one] { $most } знака
        [few] { $most } знаков
       *[many] { $most } знаков
    }

## The web pages

page-description = Три морские игры: «Бой», «Охота» и «Поход».
page-loading = Загрузка
page-needs-javascript = Игре нужен JavaScript, а он отключён.
page-needs-webassembly = Игре нужен WebAssembly, но в этом браузере его нет или он отключён. Попробуйте другой.
page-needs-webgl = Игре нужен WebGL 2, но в этом браузере его нет или он отключён. Попробуйте другой.
page-not-loaded = Не удалось загрузить игру: { $cause }.
page-script-not-loaded = Не удалось загрузить игру. Проверьте соединение.
page-try-again = Повторить
page-server-answers = сервер отвечает { $status }
page-crashed = В игре сбой. Ваши ходы сохранены.
page-reload = Обновить
page-to-menu = В меню
page-from-a-friend = Эта страница идёт с компьютера друга. Она загружается, только пока у него открыта игра.
page-link-cut = Если вы пришли по приглашению, оно обрезано: нет знака # и 22 знаков после него. Попросите прислать его целиком.
page-own-invitation = Это ваше собственное приглашение: игра открыта на этом компьютере. Здесь ссылка работает. Войдя, вы займёте место друга.
page-join-anyway = Всё равно войти
page-another-invitation = Это приглашение в бой. Войти? Открытая здесь игра сохранена.
page-join = Войти
page-close = Закрыть
page-not-copied = Буфер обмена не принял текст. Выделите и скопируйте его здесь.
page-invited = Если вас позвал сюда друг, адрес этой страницы — ваше приглашение в бой.
page-how-to-join = Скопируйте его целиком. В игре выберите «Бой», затем «С другом по сети» и вставьте. Или в терминале:
page-the-address = АДРЕС
page-no-site = У хозяина нет версии игры для браузера. Чтобы играть прямо здесь, попросите его запустить игру из релиза с папкой web рядом или собрать её через scripts/web.
