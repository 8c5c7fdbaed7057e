# All of the text of the window and the web page. `docs/languages.md` says how to correct or add a language.
# $device is what the player last used: keys (with a mouse), touch or pad.

## The language itself

language-name = English
decimal-mark = .
thousands-mark = ,
# Two items of a list. A longer list is built by repeating it.
list = { $first }, { $second }
time-of-day = { $hour }:{ $minute }

## Words that many pages share

game-title = Dead Reckoning
battle = Battle
hunt = Hunt
sail = Sail
menu = Menu
back = Back
close = Close
got-it = Got it
start = Start
restart = Restart
on = On
off = Off
hint = Hint
fire = Fire
fire-at = Fire at { $square }
review = Review
play-again = Play again
how-to-play = How to play
records = Records
settings = Settings
full-screen = Full screen
hit = HIT
miss = MISS
log = Log
per-cent = { $number }%
# In an empty text field.
like = like { $example }

## Key caps

key-enter = Enter
key-escape = Esc
key-space = Space
key-tab = Tab
key-backspace = Backspace
key-delete = Del
key-arrows = Arrows

## The main menu

game-subtitle = Three games on the open sea
pick-a-game =
    { $device ->
       *[keys] Pick a game: click it, or press its number.
        [touch] Pick a game.
        [pad] Pick a game.
    }
continue-game = Continue { $kind } · { $standing }
continue-with-friend = Continue Battle with { $friend }
battle-card = Hide your fleet and sink theirs, against the computer or a friend.
hunt-card = Five ships lie hidden. Find them by luck, Sonar or Logic.
sail-card = Ride the currents to harbour. Keep off the rocks and on the chart.
quit = Quit

## In any game

pause = Pause
paused = Paused
resume = Resume
pause-note = Games are saved after every move, and Records keeps them all, even after a restart.
ask-hint = Take a hint?
ask-odds = Show the odds?
ask-rule-out = Shade the squares that the buoys rule out?
ask-ships = Show the ships?
# The next three are labels of the Hint button, which say what another press gives. Keep them as short as "hint".
hint-give-idea = Idea
hint-give-move = Answer
hint-hide = Hide
# Which step of a hint is shown. There is room for about eight letters.
hint-step = { $number } of { $count }
hint-step-look = Where to look
hint-step-idea = The idea
hint-step-move = The move
# The next five name the marks that are drawn over a board.
legend-evidence = Look here
legend-ruled-out = Ruled out
legend-possible = Possible
legend-played = Played
legend-better = Better
lesson-compare = Compare the move that was played with the better one.
# The name of each idea, which heads a narrow panel, and then its definition.
idea-no-room = No room
idea-no-room-definition = A square is empty if no ship still afloat fits over it, across or down.
idea-follow-the-line = Follow the line
idea-follow-the-line-definition = Hits in a line are most likely one ship, which goes on at one end or the other.
idea-longer-way = The longer way
idea-longer-way-definition = From a hit, fire to the side with more room, because more ships fit that way.
idea-finish-first = Finish first
idea-finish-first-definition = Sink a wounded ship before you search again, because a shot beside a hit is far likelier to hit.
idea-spacing = Spacing
idea-spacing-definition = Space your searching shots so that the smallest ship afloat just cannot hide between them.
idea-open-water = Open water
idea-open-water-definition = A square with room all around it is likelier, because ships can lie over it in more ways.
idea-two-ships = Two ships
idea-two-ships-definition = Hits that no single ship afloat could cover belong to two ships or more.
idea-keep-apart = Keep apart
idea-keep-apart-definition = When ships may not touch, the squares around a ship are empty.
idea-spread-the-salvo = Spread the salvo
idea-spread-the-salvo-definition = Shots of a salvo that lie close together look for the same ships, so spread them out.
idea-too-near = Too near
idea-too-near-definition = A buoy counts the steps to the nearest ship, so every square nearer than that is empty.
idea-last-square = Last square
idea-last-square-definition = Every buoy's ring has a ship on it, so when only one of its squares is left, the ship is there.
idea-crossing = Crossing
idea-crossing-definition = When too few ships are left for each ring to have its own, a ship must lie where rings cross.
idea-counting = Counting
idea-counting-definition = Rings that share no square need a ship each, and if that takes all the ships, every other square is empty.
idea-echo = Echo
idea-echo-definition = If a buoy keeps its number when a ship on its ring sinks, another ship is on the same ring.
idea-one-way = One way
idea-one-way-definition = You cannot sail back against a current, so first fetch the cargo that it would cut you off from.
idea-long-way-is-short = The long way is short
idea-long-way-is-short-definition = A current takes one move however far it carries you, so a route that looks longer can be shorter.
idea-dead-end = Dead end
idea-dead-end-definition = Some moves leave no way to bring all the cargo to the harbour, so look for the way out before you go in.
idea-cargo-order = Order of cargo
idea-cargo-order-definition = The order in which you fetch the cargo decides the length of the voyage, and the nearest does not always come first.
help-price = A win with help sets no record. You will not be asked again in this game.
take-help = Yes, take the help
play-without-help = Play on without
help-sets-no-record = A win with help sets no record.
has-had-help = This game has had help, and sets no record.
no-record-seed = No record: this game had a chosen seed.
no-record-position = No record: this game began from a given position.
no-record-help = No record: this game had help.
no-record-answer = No record: this puzzle's answer had been seen.
no-record-copy = No record: another copy of this game was played too.
more-warnings = { $latest } (And { $count } more. Records lists any damaged games.)

## Battle: its options

new-battle = New battle
opponent = Opponent
cadet = Cadet
lieutenant = Lieutenant
admiral = Admiral
two-players = Two players
cadet-about = Searches at random, but finishes a wounded ship.
lieutenant-about = Searches in a pattern, like a practised player.
admiral-about = Counts every possible fleet, and learns your habits.
two-players-about = A friend at this screen. Play again keeps the score.
players = Players
with-curtain = Curtain
fleets-hidden = No curtain
curtain-about = Each sees their own fleet, and a curtain falls between turns.
fleets-hidden-about = Once placed, both fleets stay hidden, so you can both watch every shot.
fires-first = Who fires first
toss = Toss
first-shot-about = The first shot is a small advantage, so Play again gives it to the other side.
custom = Custom
preset = Preset
preset-classic = Classic
preset-russian = Russian
preset-armada = Armada
preset-classic-about = Five ships on 10×10.
preset-russian-about = Ten small ships on 10×10, which may not touch. A hit earns another shot.
preset-armada-about = Ten large ships on 15×15.
custom-about = Your own board and fleet.
board = Board
board-about = From 5 to 26 each way. Large boards can be zoomed.
columns =
    { $count ->
        [one] { $count } column
       *[other] { $count } columns
    }
rows =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }
ships = Ships
may-touch = May touch
apart = Apart
touching-about = Ships may lie side by side.
apart-about = Not even corners touch. Squares around a wreck are marked.
turn = Turn
one-shot = One shot
extra-shot = Extra shot
salvo = Salvo
one-shot-about = One shot each, in turn.
extra-shot-about = A hit earns another shot.
salvo-about = One shot for each of your ships afloat, all fired together.
fleet = Fleet
ship-length = { $name }: { $length } long
add-a-ship = Add a ship
remove = Remove
pick-a-ship = Pick a ship to change it. Up to 30.
no-layout = No layout found
battle-about = { $opponent } · { $rules }
rules = { $fleet_rules }, { $spacing }, { $turn }
fleet-rules-preset = { $preset } { $size }
fleet-rules-counted =
    { $size }, { $count ->
        [one] { $count } ship
       *[other] { $count } ships
    }
fleet-rules-listed = { $size }, fleet { $fleet }
rules-touching = ships may touch
rules-apart = ships apart
rules-one-shot = one shot
rules-extra-shot = extra shot
rules-salvo = salvo

## Battle: ships and sides

gunboat = Gunboat
destroyer = Destroyer
cruiser = Cruiser
submarine = Submarine
battleship = Battleship
carrier = Carrier
dreadnought = Dreadnought
tanker = Tanker
sister-ship = { $class } { $numeral }
ship-with-length = { $name } · { $length }
length-and-ship = { $length } · { $name }
ship-sunk = { $name } · sunk
# A large fleet is listed by length. The shorter forms are for less room.
ships-of-length = { $length } long · { $afloat } of { $count } afloat
length-and-afloat = { $length } long · { $afloat } of { $count }
length-times = { $length } ×{ $afloat }
you = You
player = Player { $number }

## Battle: placing

place-your-fleet = Place your fleet
your-fleet = Your fleet
players-fleet = { $player }'s fleet
your-ships = Your ships
turn-the-ship = Turn the ship
place-at-random = Place at random
clear-the-board = Clear the board
turn-briefly = Turn
random-briefly = Random
clear-briefly = Clear
place = Place
done = Done
ready = Ready
placing-guidance =
    { $device ->
       *[keys] Click to drop it, or type its bow and stern. Click a placed ship to turn it.
        [touch] Tap the sea to drop it. Drag a ship to move it, and tap it to turn it.
        [pad] Move it with the stick, and place it. { $lift } picks a ship up again.
    }
now-the-stern =
    The bow is on { $bow }. Now its stern: it is { $length ->
        [one] { $length } square
       *[other] { $length } squares
    } long.
fleet-ready =
    { $device ->
       *[keys] Start, or drag a ship to move it. A click turns it.
        [touch] Drag a ship to move it, and tap it to turn it.
        [pad] Start, or aim at a ship to turn it. { $lift } picks it up.
    }
all-placed = Every ship is placed. Drag one to move it
no-room-to-turn = There is no room to turn it here
refusal-with-example = { $refusal }. Try { $example }
refusal-without-room = { $refusal }. There is no room left for this ship, so lift another
curtain = Curtain
curtain-note = Go on when only you can see the screen.
i-am-ready = I am ready
look-away = { $player }, place your fleet while { $other } looks away.
next-to-fire = { $shot }. { $player } is next.
pass-screen = Pass the screen to { $player }.
pass-screen-after = { $shot }. Pass the screen to { $player }.

## Battle: firing

battle-header = { $opponent } · { $rules } · Turn { $turn }
turn-number = Turn { $turn }
enemy-waters = Enemy waters
players-waters = { $player }'s waters
enemy-fleet = Enemy fleet
your-turn = Your turn
# After the opponent's name.
taking-aim = is taking aim.
battle-guidance =
    { $device ->
       *[keys] Click, type or use the arrows. Right-click for a pencil mark.
        [touch] Tap to aim, and tap again to fire. Hold for a pencil mark.
        [pad] Aim with the stick, and fire.
    }
# After the name of one of two players.
fire-at-their-fleet = fires at { $other }'s fleet.
mark = Mark
mark-squares =
    Mark { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }, then fire.
mark-more-squares =
    Mark { $count ->
        [one] { $count } more square
       *[other] { $count } more squares
    }, then fire.
all-aimed =
    { $device ->
       *[keys] All shots are aimed. Fire, or click a mark to move it.
        [touch] All shots are aimed. Fire, or tap a mark to move it.
        [pad] All shots are aimed. Fire, or take a mark back.
    }
shells-in-the-air = Your shells are in the air.
shot = { $shooter } { $square } { $answer }
shot-sinking = { $shooter } { $square } HIT, sank the { $ship }
hit-on-your = HIT on your { $ship }
sank-your = HIT, sank your { $ship }
sank-the = HIT, sank the { $ship }
odds = Odds
odds-title = Odds in %, random fleet
estimated-odds-title = Estimated %, random fleet
working-on-odds = Working out the odds…
working-on-hint = Working out a hint…
odds-are-rough = These odds are rough.
rough-odds-title = Rough %, random fleet
rough-odds-of-square = { $square } has roughly { $chance }% against a random fleet.
odds-of-square = { $square } has { $chance }% against a random fleet.
guidance-with-odds = { $odds } { $guidance }
hinted-square = { $square } { $chance }%
battle-hint = Try { $squares } (hit chance, random fleet). { $reason }
battle-hint-estimated = Try { $squares } (estimated hit chance, random fleet). { $reason }
battle-hint-rough = Try { $squares } (rough hit chance, random fleet). { $reason }
reason-certain = Every fleet that fits has a ship there.
reason-likeliest = No square is likelier.
# Two sentences of one explanation. A longer explanation is built by repeating it.
reason-sentences = { $first } { $second }
# The end of a list of squares.
reason-last-square = { $first } and { $second }
reason-square = { $square } ({ $chance }%)
# A way is one place in which a ship afloat can still lie. This is the $ways of the messages below.
reason-ways =
    { $count ->
        [one] { $count } way
       *[other] { $count } ways
    }
# This is the $share of the messages below.
reason-share-of-ways =
    { $count } of { $all_ways ->
        [one] { $all_ways } way
       *[other] { $all_ways } ways
    }
# This is the $wounds of the messages below, where it is always an object.
reason-wounds =
    { $count ->
        [1] the hit at { $listed }
       *[other] the hits at { $listed }
    }
reason-touches =
    { $count ->
        [one] { $square } touches { $count } square that is still open.
       *[other] { $square } touches { $count } squares that are still open.
    }
reason-fits = A ship can lie over { $square } in { $ways }.
reason-fits-through = A ship can lie through { $wounds } in { $ways }.
reason-on-ways = { $square } is on { $share } for a ship to lie through { $wounds }.
reason-two-ships = No ship still afloat can cover all of { $listed }, so they are on different ships.
reason-keep-apart = Ships may not touch, so a ship is likelier where it is less in the way of the others.
shot-look-at-region = Look at the water from { $first } to { $second }.
shot-look-at-board = Look at the whole board.
shot-look-at-likeliest = Look at the likeliest squares, { $listed }.
shot-look-at-wounds = Look at { $wounds }.
shot-idea-line = Hits in a line are usually one ship, and it has not sunk, so it goes on.
shot-idea-across = Look for one that lies across the line.
shot-idea-more-room = More of them run to the side that has more room.
shot-idea-finish = It is still afloat, and going after it beats a new search.
shot-idea-spacing =
    The shortest ship afloat is { $shortest } long, so it cannot slip between shots { $shortest } apart. Wherever it lies, it is caught by the marked net of { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }.
shot-idea-open-water = A shot finds any ship that lies over its square, so fire where ships have room. A ship can lie over { $square } in only { $ways }, but over each marked square in { $minimum } or more.
shot-idea-sheltered = Each marked square touches at most { $maximum }.
shot-idea-finish-salvo = A wounded ship goes on in line with its hits, and all of it must be hit. Aim where it can lie before you search for another.
shot-idea-spread = One hit is enough to find a ship, and one ship could lie under more than one of these squares. Together they test only { $ways } for a ship to lie.
shot-idea-odds = Only the odds help here. Each marked square has a ship in at least { $chance }% of the fleets that fit.
shot-move-on-net = It is on the net.
shot-move-all-finish = A wounded ship can lie over each of them.
shot-move-some-finish = A wounded ship can lie over { $listed }. The rest of the salvo searches.
shot-move-spread = Spread like this, they test { $ways } instead of { $fewer }.
# These five say why the hinted $square is better than $likeliest, which has a greater $chance.
shot-behind-net = { $likeliest } has { $chance }%, but a net through it has more squares: { $there } against { $here }.
shot-behind-short-ways = { $likeliest } has { $chance }%, but the ship of { $shortest } is the hardest to find, and fits over { $square } in { $ways } against { $there }.
shot-behind-longer-ships = { $likeliest } has { $chance }%, but the extra comes mostly from longer ships. Hunt the shortest ({ $shortest } long), and you find those on the way.
shot-behind-searches = { $likeliest } has { $chance }%, but a shot can also find a new ship, and { $square } has more room for one: { $ways }, to { $there } at { $likeliest }.
shot-behind-later-shots = { $likeliest } has { $chance }%, but the Admiral also weighs what a miss would leave to search, and then prefers { $square }.
# It follows a share of ways, such as 4 of 8, that is not the same as the chance.
shot-chance-counts-fleets = The chance differs, as it counts whole fleets.
shot-hulls-are-examples = The hulls are only examples.
game-over = Game over
pencil = Pencil
ships-sunk = sunk
ships-sunk-by = sank { $count }
on-last-ship = { $side } · last ship
last-ship-briefly = Last ship!
to-fire = { $side } · to fire
ship-sunk-tidings = { $ship } sunk!
own-ship-lost = Your { $ship } is lost
ships-to-go = { $count } to go
their-last-ship = Their last ship! One to go
own-ships-left =
    You have { $count ->
        [one] { $count } ship
       *[other] { $count } ships
    } left
own-last-ship = You are down to your last ship!
players-ships-left =
    { $count ->
        [one] { $owner } has one last ship!
       *[other] { $owner } has { $count } ships left
    }
resign-note-against-computer = It counts as a defeat. You will see where their ships were.
resign-note-at-one-screen = { $loser } gives up, and { $winner } wins this game.

## Battle: the ending

victory = Victory
defeat = Defeat
player-wins = { $side } wins
you-win =
    You win in { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
they-win =
    { $winner } wins in { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
battle-result = { $result }.
won-with-squares-left =
    { $count ->
        [one] { $result }, with one square of your fleet left.
       *[other] { $result }, with { $count } squares of your fleet left.
    }
they-won-with-squares-left =
    { $count ->
        [one] { $result }, with one square of their fleet left.
       *[other] { $result }, with { $count } squares of their fleet left.
    }
lost-by-squares =
    { $count ->
        [one] { $result }. You needed just one more hit.
       *[other] { $result }. You needed { $count } more hits.
    }
first-win-against-computer = Your first win against the { $level }
first-win-against-friend = Your first win against { $friend }
new-best =
    A new best! It was { $before ->
        [one] { $before } shot
       *[other] { $before } shots
    }
wins-in-a-row =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    } in a row
closest-yet = Your closest battle yet
promoted = Promoted to { $rank }
remark-by = { $side }: { $words }
you-begin-next = If you play again, you fire first.
they-begin-next = If you play again, { $side } fires first.
nothing-to-tell = This battle has no shots to go over.
your-chance = Your chance of winning
players-chance = { $side }'s chance of winning
chances-about = Given how well each side shot in this game.
mistake-key = • Mistake
graph-turn = Turn
chances-need-both-fleets = This is drawn once your friend's fleet has been shown.
hits-of-shots = { $hits } of { $shots }
hits-about = Hits
accuracy-about = Accuracy: how near each shot was to the best choice
luck-about = Luck: hits beyond what those shots deserved
mistakes-about = Mistakes: shots with a far better square on offer
no-mistakes = No shot was a mistake.
shots-could-be-better =
    { $count ->
        [one] One shot could have been better.
       *[other] { $count } shots could have been better.
    }
players-shots-could-be-better =
    { $count ->
        [one] One of { $side }'s shots could have been better.
       *[other] { $count } of { $side }'s shots could have been better.
    }
try-them-again =
    { $count ->
        [one] Try it again
       *[other] Try them again
    }
copy = Copy
copy-result = Copy result
copied-title = Dead Reckoning · { $about }
copied-result = { $headline }: { $margin }
copied-figures = { $side }: hits { $hits }, accuracy { $accuracy }, luck { $luck }, mistakes { $mistakes }
copied-graph = Chance of winning { $bars }

## Battle: rank

rank = Rank
deckhand = Deckhand
midshipman = Midshipman
ensign = Ensign
commander = Commander
captain = Captain
provisional-rank = { $rank } (provisional)
no-rank = No rank yet
working-on-rank = Working out your rank…
rank-about = Your rank comes from where you choose to fire, so luck and losing cannot hold it back.
how-to-earn-rank = Finish a Battle without help to earn one. You need not win.
rank-briefly =
    { $count ->
        [one] Accuracy { $accuracy }% in one battle.
       *[other] Accuracy { $accuracy }% over your last { $count } battles.
    } Choices count, not luck.
rank-with-next = { $so_far } { $rank } takes { $accuracy }%.
rank-to-settle =
    { $count ->
        [one] { $so_far } The rank is provisional for { $count } more battle.
       *[other] { $so_far } The rank is provisional for { $count } more battles.
    }
too-short-to-rank = A battle that is not played out counts from your tenth shot.
rank-unmoved = { $uncounted } Your rank stays as it was.
ladder = The ladder, by Accuracy
from-accuracy = from { $number }%
own-rung = { $rank } · you
ladder-about = The three opponents stand at their own Accuracy, which is the same under any rules.
battles-fought =
    { $count ->
        [one] Battle fought
       *[other] Battles fought
    }
best-accuracy = Best recent Accuracy
days-in-a-row =
    { $count ->
        [one] Day played in a row (best { $longest })
       *[other] Days played in a row (best { $longest })
    }
winning-streak =
    { $count ->
        [one] Win in a row (best { $longest })
       *[other] Wins in a row (best { $longest })
    }
closest-battle = Closest battle, in hits short of a win
accuracy-over-time = Accuracy over time
rank-graph-key = A dot is a battle, and the line your rank. Dashes are the three opponents.
graph-of-battles = Battles, from the earliest to the latest
costliest-idea = What costs you most
costliest-idea-working = Looking through your recent battles…
costliest-idea-none = No typical mistake has cost you a hit in your recent battles.
trend-too-few =
    { $count ->
        [one] Too few battles to tell whether it is getting better. Play { $count } more battle.
       *[other] Too few battles to tell whether it is getting better. Play { $count } more battles.
    }
trend-better = Getting better: it costs you less in your recent battles than in the earlier ones.
trend-worse = Getting worse: it costs you more in your recent battles than in the earlier ones.
trend-unclear = No clear change yet: any difference between your earlier and recent battles could be chance.
trend-graph-key = A bar is one battle: the chance of a hit that this cost you per shot, in per cent.
trend-graph-averages = { $key } Lines are averages: { $earlier_rate } earlier, { $recent_rate } recently.

## Battle: the computer's remarks
# The Cadet is eager, the Lieutenant brisk, and the Admiral unhurried. Each has two ways to say a thing.

remark-greeting =
    { $voice ->
       *[cadet] My first command! Do go easy on me.
        [cadet-2] I have read the whole manual. Nearly.
        [lieutenant] Guns manned and ready. Shall we?
        [lieutenant-2] By the book, then. Good hunting.
        [admiral] I have seen a great many fleets. Show me yours.
        [admiral-2] Take your time. The sea is patient, and so am I.
    }
remark-first-hit =
    { $voice ->
       *[cadet] A hit at { $square }! I meant to do that.
        [cadet-2] Did you see that? { $square }! A real hit!
        [lieutenant] Contact at { $square }. Closing in.
        [lieutenant-2] { $square }, a hit. Now to find her heading.
        [admiral] { $square }. So that is where we begin.
        [admiral-2] There is smoke at { $square }. I thought there might be.
    }
remark-sank =
    { $voice ->
       *[cadet] I sank your { $ship }! Wait till they hear at home.
        [cadet-2] Your { $ship }! Sorry. No, I'm not.
        [lieutenant] { $ship } struck off the list.
        [lieutenant-2] Your { $ship } is down. Resuming the search.
        [admiral] Your { $ship } fought well.
        [admiral-2] One { $ship } the fewer, and the sea grows smaller.
    }
remark-lost =
    { $voice ->
       *[cadet] My { $ship }! I had only just painted her.
        [cadet-2] Not the { $ship }! Will that come out of my pay?
        [lieutenant] { $ship } lost. Noted in the log.
        [lieutenant-2] Good shooting. I shall miss that { $ship }.
        [admiral] My { $ship }. That was properly done.
        [admiral-2] I have lost a { $ship } before, and won.
    }
remark-lost-with-wound =
    { $voice ->
       *[cadet] Ouch! But I have one of yours at { $square }.
        [cadet-2] Never mind. Yours is on fire at { $square }!
        [lieutenant] One of mine down, and one of yours hit at { $square }.
        [lieutenant-2] A fair trade, once I have finished at { $square }.
        [admiral] Well struck. Now look to your own, at { $square }.
        [admiral-2] Enjoy it. I have business at { $square }.
    }
remark-keeps-missing =
    { $voice ->
       *[cadet] Are you sure that you put any ships out?
        [cadet-2] I must have frightened a lot of fish.
        [lieutenant] Nothing yet. Holding to the pattern.
        [lieutenant-2] Another empty square. The search goes on.
        [admiral] Every splash tells me where you are not.
        [admiral-2] You hide well. There is less room for it now.
    }
remark-you-keep-missing =
    { $voice ->
       *[cadet] Missed again! I must be good at hiding.
        [cadet-2] Phew. And phew again.
        [lieutenant] A long dry spell. It happens to us all.
        [lieutenant-2] You are giving that water a hard time.
        [admiral] Think where a ship could still fit.
        [admiral-2] The sea is wide, is it not?
    }
remark-own-last-ship =
    { $voice ->
       *[cadet] One ship left. Is it too late to learn to swim?
        [cadet-2] Only one left? Let me count again.
        [lieutenant] Down to one ship. We fight on.
        [lieutenant-2] Last ship. All hands, stand fast.
        [admiral] One ship is all that I have ever needed.
        [admiral-2] My last ship. Now we shall see.
    }
remark-your-last-ship =
    { $voice ->
       *[cadet] Just one more? I might really win this!
        [cadet-2] One to go! Keep calm, keep calm.
        [lieutenant] One ship remains. Tightening the net.
        [lieutenant-2] Your last ship. It is a matter of method.
        [admiral] One remains, and it cannot be everywhere.
        [admiral-2] Your last ship. You may strike your colours.
    }
remark-won =
    { $voice ->
       *[cadet] I won? I won!
        [cadet-2] Beginner's luck. But I'll take it!
        [lieutenant] Action ended. Well fought.
        [lieutenant-2] Method wins. Another?
        [admiral] A worthy action. Study it, and come again.
        [admiral-2] The sea is mine today. Only today.
    }
remark-beaten =
    { $voice ->
       *[cadet] Sunk! Will you show me how you did that?
        [cadet-2] Back to the manual for me.
        [lieutenant] The fleet is lost. My compliments.
        [lieutenant-2] Beaten fairly. I request a return match.
        [admiral] My sword is yours. Few have earned it.
        [admiral-2] Outfought. I shall remember this.
    }

## Battle: with a friend on another machine

with-a-friend = With a friend on another machine
battle-a-friend = Battle a friend
# One who has given no name.
friend = Friend
friends-name = { $name }
your-name = Your name
ask-name = What is your name?
name-note = { $friend } will see it. You may leave it empty.
the-rules = The rules
name-and-rules = Name and rules
invite = Invite
invite-note = { $rules }. { $first }
toss-decides = A toss decides who fires first.
you-begin = You fire first.
friend-begins = Your friend fires first.
host = Host
change-rules = Change the rules
server = Server
server-hint = None
server-note = A friend on your own network needs none. For one farther off, give the address of a server that you can both reach.
sealed-fleets = Sealed fleets
sealed-fleets-note = Each fleet is sealed before the first shot, and every answer is checked against the seal. No ship can be moved, and no hit denied. Hints and odds are off.
join = Join
link-hint = Paste an invitation
paste-and-join = Paste and join
on-this-network = On this network
look-nearby = Look for games
stop-looking = Stop looking
none-nearby = None so far. A game shows here once its host has switched on Findable nearby.
join-friend = Join { $friend }
later-rules = Rules of a later version
waiting-for-friend = Waiting for your friend
only-this-machine = This link works only on this machine. For a friend elsewhere, host again on a network that you share.
send-the-link-to-paste = Send them this link, to paste into their own copy of the game.
no-site = It will not open the game in a browser: that needs the folder web from a release, or from scripts/web, beside this program.
server-note-in-browser = With none, you meet at the server that this page came from.
browser-cannot-host = A page cannot host by itself. Give the address of a server, or host from the game on a computer.
handed-over = This page may not reach a plain-http host, so the host's own page is being opened.
send-the-link = Send them this link, or let them scan it.
copy-link = Copy link
copied = Copied
not-copied = Not copied
place-my-fleet = Place my fleet
place-meanwhile = You can place your fleet meanwhile.
begins-when-they-come = Your fleet is placed. The game begins when theirs is.
send-link-again = If your address has changed, this link brings your friend back. In a browser, they paste it under New link, in the tab where they played.
address-changed = Your address has changed. Invitation has a new link to send.
address-is-on = This address is on { $network }. If your friend cannot reach it, try another.
another-address = Another address
be-found = Findable nearby
be-found-note = Everyone on this network can then see your name and rules, and ask to join without the link.
back-to-the-game = Back to the game
invitation = Invitation
new-link = New link
cancel = Cancel
joining = Joining…
calling = Calling { $address }
waiting-for-host = Waiting…
still-trying = Still trying…
code = Your code is { $code }
knocked = The host has been asked to let you in, and should see this same code.
asks-to-join = { $friend } asks to join
compare-codes = Let them in only if their screen shows this same code.
let-in = Let them in
decline = Decline
cannot-host = Cannot host
cannot-join = Cannot join
carry-game-over = Were you playing this game at the host's old address? Copy this link, go back to that tab, pause the game, and paste it under New link.
friend-is-here = { $friend } is here
friend-is-away = { $friend } is away
reconnecting = Reconnecting
stopped = Stopped
fleet-sealed = Sealed
their-turn = Their turn
friend-is-aiming = { $friend } is taking aim.
friend-is-placing = { $friend } is still placing.
goes-on-when-back = The game goes on when they are back. You can leave, and continue later.
goes-on-when-reached = They have left, or the network is down. The game goes on by itself when they can be reached.
keep-tab-open = Keep this tab open: the game goes on here. If they send a new link, pause and paste it.
not-saved = Not saved
sent-once-saved = Nothing is sent until the game is saved. Free some storage, or allow it, and play goes on.
goes-on-or-send-link = The game goes on when they are back. If your address has changed, Pause has a new link to send.
first-shot = { $side }: first shot
friend-pause-note = Your friend's game goes on. If you leave, Continue brings you back to it.
friends-page-note = This page comes from your friend's computer, and cannot be loaded again once their game closes or moves. Keep the tab open.
resign = Resign
ask-resign = Resign?
resign-note = { $friend } wins this game.
call-off-note = The game has not begun, so it is called off and counts for nobody.
give-up = Give up
ask-give-up = Give up this game?
give-up-note = Your friend is not here to be told. It counts for nobody, and only Records will offer it again.
play-on = Play on
you-resign = You resign
they-resign = { $side } resigns
chat = Chat
chat-hint = Say something
chat-line = “{ $line }”
chat-line-unsent = “{ $line }” (not sent yet)
chat-is-kept = What you say is kept, and sent when your friend is back.
chat-too-fast = That is too fast. Wait a second, and send it again.
chat-too-much-waiting = Too much is already waiting for your friend.
send = Send
friend-says = { $friend } says: { $line }
friend-chats-too-fast = { $friend } is writing too fast, so some lines are not shown.
chat-hello = Ahoy!
chat-good-shot = Good shot!
chat-one-moment = One moment
chat-good-game = Good game
chat-no-rematch = No rematch, thank you
checking-fleet = Checking { $friend }'s fleet against its seal.
fleet-not-shown = { $friend }'s fleet is checked when they are back.
fleets-verified = Fleets verified
every-answer-true = Every answer was true.
verified-and-true = Fleets verified: every answer was true.
friends-page = This page comes from your friend's computer, and cannot be reloaded once they leave.
seal-broken = { $friend } did not play fair, and loses.
unverified = Unverified
counts-for-nobody-yet = This game counts against nobody until your friend's fleet has been checked.
called-off = Called off
counts-for-nobody = This game counts for nobody.
may-offer-rematch = A rematch has the same rules.
rematch = Rematch
accept-rematch = Accept rematch
rematch-offered = Rematch offered
rematch-declined = Rematch declined
friend-declines-rematch = { $friend } declines the rematch
may-still-accept = They are still here, and may change their mind.
friend-offers-rematch = { $friend } offers a rematch
rematch-waits = It begins when { $friend } accepts.
series = Series: { $first } { $firsts }, { $second } { $seconds }
they-cheated = { $side } cheated: { $cheat }
cheat-denied-hit = denied a hit at { $square }
cheat-false-answer = gave an answer at { $square } that is not the one it sealed
cheat-hid-sinking = hid a sinking
cheat-moved-ship = moved a ship after sealing its fleet
cheat-illegal-fleet = sealed an illegal fleet
cheat-short-fleet = sealed a short fleet
cheat-impossible-answers = gave answers that no legal fleet fits
cheat-fired-twice = fired twice at { $square }
cheat-illegal-volley = fired a volley that the rules do not allow
cheat-out-of-turn = fired out of turn
cheat-changed-toss = changed its call of the toss
cheat-rewrote = changed a message that it had already sent
cheat-forged = made up a message in your name
cheat-out-of-order = sent a message out of order
status-resigned = { $side } resigned
status-cheated = { $side } cheated
status-not-begun = not yet begun
refused-while-away = Your friend is away. Try again when they are back
needs-invitation = A game with a friend begins with an invitation: host one, or join theirs
trouble-unreachable = Nothing answers at { $address } ({ $cause }). Check that the game or server there is still running, that you are on its network, and that its firewall lets it in.
trouble-no-answer = { $address } is slow to answer. Check that the game or server there is still running, that you are on its network, and that its firewall lets it in.
trouble-not-a-server = What answers at { $address } is not this game. Check the address, and that any proxy passes WebSockets on.
trouble-server-full = The server has no room for another game. Try again in a few minutes.
trouble-too-many = The server has too many connections from your network. Close another game there, or try again later.
trouble-server-newer = The server is newer than this game. Update this game.
trouble-server-older = The server is older than this game. Whoever runs it should update it.
trouble-nobody-there = Your friend's game is not open just now. You join as soon as it is. If they have it open, ask them to send the link again.
trouble-full = This game already has its two players. If you are one, go on where you joined it. If not, ask your friend to host another.
trouble-declined = The host did not let you in. Ask them for the link.
trouble-friend-newer = Your friend's game is newer than yours. Update yours.
trouble-friend-older = Your friend's game is older than yours. They should update it.
trouble-opened-elsewhere = This game has been opened somewhere else. Play on there, or open it here again.
trouble-diverged = One of you has opened a copy of this game that was played differently. Open the copy that you last played.
not-a-link = There is no invitation in that. Copy the whole link that your friend sent.
link-cut-short = This invitation is cut short or mistyped. Copy all of it, with the 22 characters after the #.
not-an-address = { $text } is not a server's address. Give one such as https://example.org/
port-in-use = Port { $port } is in use. Close the program that has it, or empty listen in settings.toml to use any free port.
cannot-listen = { $socket } cannot be listened on: { $cause }. Correct or empty listen in settings.toml.
game-in-play = This game is being played in another window or terminal. Go on there, or close that one first.
own-invitation = This is your own invitation, and following it would take your friend's seat. Send it to them.
game-tampered = This game's record of its messages has been changed, so it cannot go on. Host another.
no-network = The network cannot be used: { $cause }
no-discovery = Games nearby cannot be looked for ({ $cause }). Ask your friend for the link.
not-announced = This game cannot be announced on the network, so your friend needs the link.

## Battle: the review

battle-review = Battle review
review-about = { $result } · { $rules }
review-working = Working: shot { $done } of { $total }
admiral-working = Working: the Admiral is trying the same fleet
accuracy = Accuracy
luck = Luck, in hits
admirals-shots = Shots that the Admiral would need
hiding-note = The Admiral hides its ships where these odds are low, so some bad Luck against it is its skill.
odds-before = Odds before shot { $number }, in %
estimated-odds-before = Estimated odds before shot { $number }, in %
rough-odds-before = Rough odds before shot { $number }, in %
rough-note = { $count ->
    [one] The odds were rough for one shot, so Accuracy and Luck are rough too.
   *[other] The odds were rough for { $count } shots, so Accuracy and Luck are rough too.
}
your-shots-against-best = Each shot's chance of a hit
their-shots-against-best = { $side }: each shot's chance of a hit
graph-key = Behind it, the best on the board. × is a hit, and a dot a mistake.
graph-shot = Shot
previous = Previous
next = Next
next-mistake = Next mistake
your-shots = Your shots
their-shots = { $side }'s shots
reviewed-hit = Shot { $number }: { $square } hit · { $verdict }
reviewed-miss = Shot { $number }: { $square } missed · { $verdict }
verdict-best = as good as any
verdict-fair = a fair choice
verdict-unsure = hard to judge
fault-long-shot = a long shot
shot-was-best = It had { $chance }%, the best chance going.
shot-was-fair = It had { $chance }%, and { $square } had { $best }%. Hints plan ahead, so they may skip the likeliest square.
shot-was-unsure = It had roughly { $chance }%. The ships are packed too tightly here for the odds to be sure.
# A flaw says what is wrong with a square, and a merit what a better one has. The position is on the board.
shot-flaw-no-room = The shortest ship afloat is { $shortest } long, and the gap at { $square } is only { $across } across and { $down } down.
shot-flaw-touching = Ships may not touch, and any ship over { $square } would touch another that has been hit ({ $listed }).
shot-flaw-new-search = A wounded ship comes before a new search, and { $square } is next to no hit.
shot-flaw-off-the-line = Hits in a line are usually one ship, and { $square } is off the line of { $listed }.
shot-flaw-spacing = The shortest ship afloat is { $shortest } long, so shots can be { $shortest } apart, but { $square } is only { $gap } from the miss at { $earlier }.
shot-flaw-edge = The edge of the board leaves little room at { $square }.
shot-flaw-earlier-shots = Earlier shots leave little room at { $square }.
shot-flaw-overlap = With { $listed } in the salvo, { $ways } for a ship to lie over { $square } would be tested anyway.
shot-adds-ways = { $square } adds { $ways }.
shot-merit-across = One that lies across the line makes { $better } likelier than { $square }.
shot-share-of-fleets = Of the fleets that fit, { $chance }% have a ship at { $square }.
review-key = Corners mark the shot, and a diamond the likeliest square.
review-key-salvo = A salvo's best shot is compared with the likeliest square, its next with the next, and so on: here, the diamond.
review-key-mistake = The hulls are some of the ships that still fit, and a number counts them.
review-exact = { $key } Odds are against a random fleet.
review-rough = { $key } Odds are roughly estimated, against a random fleet.
review-estimated = { $key } Odds are estimated, against a random fleet.

## Battle: trying mistakes again

try-again = Try again
mistake-number = Mistake { $number } of { $count }
before-shot = Before shot { $number }
find-a-better-square = Find a better square
costliest-mistakes = These are the costliest mistakes, one for each idea.
shot-that-was-fired =
    The shot went to { $square }, whose chance was { $chance }%. Think where the ships afloat could still lie.{ $kept ->
        [0] { "" }
       *[other] { " " }The rest of the salvo stays as it was.
    }
retry-guidance =
    { $device ->
       *[keys] Click a square, aim with the arrows, or type it.
        [touch] Tap to aim, and tap again to choose.
        [pad] Aim with the stick, and fire.
    }
show-me = Show me
merit-best = The best!
merit-fair = Good
merit-poor = Not yet
retry-was-best = { $square } has { $chance }%, and no square has more.
retry-was-fair = { $square } has { $chance }%. { $better } is better still, with { $best }%.
retry-look-further = There is a square with { $best }%.
mended-at-once = Mended at the first try: { $mended } of { $count }

## Hunt

new-hunt = New hunt
pick-a-hunt =
    { $device ->
       *[keys] Pick a hunt. Enter starts { $hunt }.
        [touch] Pick a hunt.
        [pad] Pick a hunt.
    }
hunt-classic = Classic
hunt-sonar = Sonar
# The kind of Hunt that never needs a guess.
hunt-logic = Logic
graded-logic = Logic · { $difficulty }
classic-card = Five ships on a hundred squares, and nothing to go on but luck.
sonar-card = Each miss leaves a buoy that shows how far the nearest ship is. Reason your way to all five, and beat the solver.
logic-card = The buoys are already out. Five shots can sink all five ships, and you never need to guess.
how-hard-logic = How hard a Logic board is
classic-about = Classic · five ships of one square
sonar-about = Sonar · each buoy shows the steps to the nearest ship
logic-about = { $name } · no shot needs a guess
what-a-buoy-says = A buoy counts the steps to the nearest ship.
# Under a figure.
shots =
    { $count ->
        [one] Shot
       *[other] Shots
    }
ships-left =
    { $count ->
        [one] Ship left
       *[other] Ships left
    }
logic-misses =
    { $count ->
        [one] Miss
       *[other] Misses
    }
orders = Orders
hunt-orders = Sink all five ships in as few shots as you can.
classic-orders = Each fills one square, and any square may hide one.
sonar-orders = A miss leaves a buoy. Point at it or tap it to see its ring: a ship lies on the ring, and none inside. The pencil pins a ring, so that you can see where two cross.
logic-orders = A buoy counts the steps to the nearest ship. Its number can change when a ship sinks. Point at it or tap it to see its ring: a ship lies on the ring, and none inside. One square is always certain. Three stars are for no miss.
logic-first-guidance = A buoy counts the steps to the nearest ship. You never need to guess.
logic-after-miss = Another square is certain. Hint shows why.
logic-how-to-pin =
    { $device ->
       *[keys] Click a buoy to pin its ring. Each of the ring's squares gets the buoy's letter.
        [touch] Tap a buoy twice to pin its ring. Each of the ring's squares gets the buoy's letter.
        [pad] Choose a buoy to pin its ring. Each of the ring's squares gets the buoy's letter.
    }
logic-shading = Hatched squares are too near a buoy to have a ship.
rule-out = Rule out
show-ships = Show ships
your-shot = Your shot
hunt-guidance =
    { $device ->
       *[keys] Click a square, aim with the arrows, or type a column and a row.
        [touch] Tap to aim, and tap again to fire.
        [pad] Aim with the stick, and fire.
    }
miss-nearest = MISS, nearest { $distance }
miss-nearest-now = MISS, nearest { $distance }, now { $now }
starting-buoy = Buoy, nearest { $distance }
starting-buoy-now = Buoy, nearest { $distance }, now { $now }
buoys-changed =
    { $count ->
        [one] That ship was nearest to one buoy, which now shows the next nearest.
       *[other] That ship was nearest to { $count } buoys, which now show the next nearest.
    }
how-to-pin =
    { $device ->
       *[keys] Right-click a buoy to pin its ring, or the sea for a pencil mark.
        [touch] Hold a buoy to pin its ring, or the sea for a pencil mark.
        [pad] The pencil pins a buoy's ring, or marks the sea.
    }
pin-ring = Pin the ring
unpin-ring = Unpin the ring
pencil-square = Pencil { $square }
new-board = New board
solver = Solver
solvers-shots = Solver's shots
solvers-shot = Solver's shot { $number } of { $count }
how-the-solver-thinks = It cannot see the ships, and fires where the buoys make one likeliest.
# Joins two sentences of a reason.
sonar-sentences = { $first } { $second }
# A buoy and its ring have a letter on the board. $rings is a list of letters, and $count is its length.
sonar-look-at-rings =
    { $count ->
        [1] Look at ring { $rings }: the squares that are just as many steps from buoy { $rings } as its number. A ship is on it.
       *[other] Look at rings { $rings }. A ring is the squares just as many steps from a buoy as its number. Each has a ship on it.
    }
sonar-look-at-open-water = Look at the open water, which no ring reaches.
sonar-too-near =
    { $count ->
        [1] No ship is inside ring { $rings }, so those squares are ruled out.
       *[other] No ship is inside rings { $rings }, so those squares are ruled out.
    }
sonar-too-near-everywhere = No ship is inside any ring.
sonar-inside-ring = Buoy { $ring } shows { $distance }, and { $square } is nearer to it than that, so no ship is there.
sonar-echo = Buoy { $ring } kept its number when the ship at { $square } sank, so another ship is on the same ring.
sonar-last-square = Buoy { $ring } shows { $distance }, so a ship is on its ring, and only one square of that ring is left.
sonar-counting =
    { $count ->
        [one] The last ship is on ring { $rings }, which rules out every other square.
       *[other] { $count } ships are left. Rings { $rings } share no possible square, so they take one each, which rules out every other square.
    }
sonar-last-ship-crossing = Only one ship is left, so it is where rings { $rings } cross.
# $count is the length of the list $apart. $ships is from 2 to 5.
sonar-crossing =
    { $count ->
        [1] { $ships } ships are left. Ring { $apart } needs one to itself, as it shares no possible square with { $rings }. So those rings share the other.
       *[other] { $ships } ships are left. Rings { $apart } need one each, as they share no possible square with each other or with { $rings }. So { $rings } share the last.
    }
sonar-one-shared-square = They cross on only one possible square.
sonar-nowhere-else = That places every ship, and rules out all other squares.
sonar-ship-at = A ship must be at { $square }.
sonar-no-ship-at = So no ship is at { $square }.
sonar-every-layout = Every way to give each ring a ship uses one same square.
sonar-no-layout = With a ship at { $square }, too few would be left to put one on every ring.
sonar-nothing-certain = No square is certain.
sonar-likeliest-on-rings =
    { $count ->
        [1] Every ring has a ship on it, and the best chance is on ring { $rings }.
       *[other] The best chance is where rings { $rings } cross: one ship there would explain each.
    }
sonar-likeliest-off-rings = The best chance is in open water, where a miss leaves a new ring.
sonar-likeliest = No square is likelier than { $square }, at { $chance }%.
sonar-less-likely = The chance of a ship at { $square } is { $chance }%, and another square is likelier.
sonar-guess = A shot at { $square } is a guess, at { $chance }%, and another square is certain.
sonar-was-ruled-out = No ship could be at { $square }.
sonar-was-certain = A ship was certain at { $square }.
sonar-unavailable = You cannot fire at { $square }.
sonar-find-certain = You fired at { $square } and missed, while another square was certain. Can you find it?
sonar-find-possible = You fired at { $square }, where no ship could be. Find a square that can have one: the likelier, the better.
sonar-ships-afloat = Ships left: { $count }
sonar-best-try = No shot is better than { $square }.
# The button that opens the lessons of a finished Sonar or Logic game.
sonar-learn = Learn why
sonar-ideas-to-learn = Reasoning you overlooked: { $ideas }.
invalid-column = Invalid column
invalid-row = Invalid row
# Here every hit sinks a ship.
hunt-hit = HIT
last-ship = That was the last ship.
hunt-over = GAME OVER!
hunt-result =
    You sank all five ships in { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }.
sonar-result =
    You took { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }. The solver takes { $solver } on this board.
logic-result = { $misses ->
        [0] Five shots, five ships, and no miss.
        [one] You missed once. Three stars are for no miss.
       *[other] You missed { $misses } times. Three stars are for no miss.
    }

## Sail

set-sail = Set sail
home-chart = Home chart
random-voyage = Random voyage
own-chart = { $title }
graded-voyage = Random voyage · { $difficulty }
how-hard = How hard a random voyage is
easy = Easy
medium = Medium
hard = Hard
voyages = Voyages
my-charts = My charts
new-chart = New chart
open-a-file = Open a file…
edit = Edit
untitled = Untitled chart
free-sailing = Free sailing
unwinnable-draft = Draft: cannot be won
empty-shelf = Charts that you draw or open are kept here, with your best on each.
drop-a-chart = A chart's text file that is dropped on this window joins them too.
voyages-caption = Collect the cargo, reach the harbour, match par
voyage-card = { $number }. { $title }
voyage-about = Voyage { $number } · { $title }
voyage-par = Par { $par }
voyage-best = Best { $best }, par { $par }
voyage-under-way = Under way: go on
voyage-finished = Finished, no record
voyage-title =
    { $number ->
        [1] First Light
        [2] A Full Hold
        [3] Fair Tide
        [4] False Friends
        [5] The Narrows
        [6] The Long Way Round
        [7] No Way Back
        [8] The Carousel
        [9] Crosscurrents
        [10] The Skerries
        [11] The Maelstrom
       *[12] Dead Reckoning
    }
# The one idea that each teaches.
voyage-lesson =
    { $number ->
        [1] Steer around the island to the harbour.
        [2] The harbour takes you in only with all the cargo aboard.
        [3] A current carries you to its end in one move.
        [4] See where a current ends before you enter it.
        [5] A current is a door that opens one way.
        [6] The nearest cargo is not always the one to fetch first.
        [7] Some waters cannot be left. Save them for last.
        [8] Currents can be joined anywhere along their length.
        [9] A current across your path is a wall, or a lift.
        [10] Plan the whole round before the first move.
        [11] Everything flows inwards. Choose when to give in.
       *[12] All that you have learnt, at once.
    }
voyage-goal = Collect all the cargo, then reach the harbour.
voyage-goal-without-cargo = Reach the harbour.
free-sailing-goal = Free sailing. Keep off the land, and on the chart.
your-helm = Your helm
sail-guidance =
    { $device ->
       *[keys] { $goal } Use { $north } { $west } { $south } { $east } ({ $north } is north), the arrows, the compass, or a click beside the ship.
        [touch] { $goal } Swipe the sea, or use the compass.
        [pad] { $goal } Steer with the stick.
    }
which-way = Which way, Captain?
north = North
south = South
east = East
west = West
moves =
    { $count ->
        [one] Move
       *[other] Moves
    }
par = Par
cargo = Cargo
undos =
    { $count ->
        [one] Undo
       *[other] Undos
    }
undo = Undo
redo = Redo
harbour-is-open = All the cargo is aboard, and the harbour is open.
harbour-is-closed = The harbour is closed until all the cargo is aboard.
nothing-to-redo = There is no move to make again
tap-again-to-sail = That is where it leads. Tap again to sail.
tap-again-to-wreck = That way the ship is lost. Tap again to sail all the same.
one-square-at-a-time = The ship sails one square at a time: choose a square next to it
ship-is-gone = The ship is gone: undo or restart
voyage-is-won = The voyage is won
nothing-to-undo = There is no move to take back
sail-hopeless = The voyage can no longer be won from here. Undo, or restart.
# Joins the sentences of a hint or a lesson.
sail-sentences = { $first } { $second }
# This is $course in the sentences below.
sail-course =
    { $heading ->
       *[north] north
        [south] south
        [east] east
        [west] west
    }
# This and the next are $waypoint below. It is always a destination, so it may include the word for "to".
sail-to-cargo = the cargo at { $square }
sail-to-harbour = the harbour
# This is $move_count and $extra_moves below.
sail-move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
# This is $square_count below.
sail-square-count =
    { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }
sail-find-way = Look for the shortest way to { $waypoint }.
sail-compare-cargo = Look at the cargo at { $first } and the cargo at { $second }: which should come first?
sail-follow-current = See where the current at { $square } leads.
sail-next-waypoint = A shortest route goes next to { $waypoint }, which is { $move_count } away.
sail-no-cargo-nearer = No other cargo is nearer.
sail-ride = The way to { $waypoint } takes the current at { $entry }, which carries you { $square_count } to { $end } in one move.
sail-without-currents = Without currents, { $waypoint } is { $move_count } away.
sail-no-way-back = The cargo at { $tempting } must wait: it lies beyond the current at { $entry }, and no route leads back from there to the cargo at { $first }.
sail-cargo-first-costs = The cargo at { $square } is { $move_count } away, but collecting it first makes the whole voyage { $extra_moves } longer.
sail-best-order = A best order is { $order }, then the harbour.
# Joins the squares of $order.
sail-then = { $first }, then { $second }
sail-steer = Steer { $course }. From here the voyage takes { $move_count }.
sail-reaches = Going { $course } reaches { $waypoint }.
sail-leaves-away = Going { $course } leaves you { $move_count } from { $waypoint }.
sail-leads-towards = Going { $course } makes for the cargo at { $square }.
sail-is-best = Going { $course } is right.
sail-is-as-good = Going { $course } takes just as many moves.
sail-costs = Going { $course } wastes { $extra_moves }.
sail-costs-at-least = Going { $course } wastes { $extra_moves }, even if you then change course.
sail-carried = Going { $course } enters the current at { $entry }, which carries you to { $end }.
sail-steer-instead = Steer { $course } instead.
# $fate is one of the three messages after the next.
sail-loses = Going { $course } takes you { $fate }.
sail-loses-by-current = Going { $course } enters the current at { $entry }, which carries you { $fate }.
sail-onto-land = onto land
sail-off-chart = off the chart
sail-cut-off = to where no route leads back to { $waypoint }
sail-lost-at = The voyage was lost at move { $move_number }, from { $square }.
sail-undo-moves = Undo { $move_count }, and it can be won again.
sail-played = At move { $move_number } you steered { $course } from { $square }.
sail-par-was-lost = That is where par was lost.
ask-sail-review = Review this voyage?
sail-review-price = The review shows parts of a par route. { $price }
sail-find-better-move = Find a better move
sail-shorter-way = A shorter way
sail-before-move = Before move { $move_number }
sail-lesson-goal = Try a better move.
# These two are spelt just so by the rules.
ending-sunk = CRASH!!! You boat begins to sink!
ending-lost = ARGGGH!!!...you have been lost at sea!!!
ending-safe = Safe in harbour!
wake-and-par = The white dots are your wake, and the golden ones a route that makes par.
your-wake = The white dots are your wake.
par-route = Par route
ask-par-route = Show a par route?
par-route-price = This win stands. Every later voyage on this chart will count as helped, and earn no stars.
undo-the-wreck = Undo takes back the last move.
sail-result =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, with { $undos ->
        [one] { $undos } undo
       *[other] { $undos } undos
    }.
voyage-result =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } against par { $par }, with { $undos ->
        [one] { $undos } undo
       *[other] { $undos } undos
    }.
next-voyage = Next voyage
another-chart = Another chart

## The chart editor

chart-editor = Chart editor
editor = Editor
back-to-editor = Back to editor
brush-sea = Sea
brush-land = Land
brush-current = Current
brush-harbour = Harbour
brush-ship = Ship
painting-about = Drag to paint.
current-about = Drag the way that it flows. Touch one again to turn it.
cargo-about = Put down up to eight crates. Touch one again to lift it.
moving-about = Choose the square to move it to.
editor-guidance =
    { $device ->
       *[keys] { $what } Right-click rubs out. By keys: arrows, Space, and the steering keys to draw.
        [touch] { $what } It is saved as you go.
        [pad] Aim with the stick, and paint. The shoulders change the brush.
    }
ship-is-there = The ship is there. Move it first, with its own brush
harbour-is-there = The harbour is there. Move it first, or rub it out
too-much-cargo = A chart has at most eight crates
sail-it = Sail it
more = More
title-size-file = Title, size, file…
this-chart = This chart
chart-title-hint = Title
show-route = Show the route
hide-route = Hide the route
ask-route = Show the route of a voyage that you have not finished?
can-be-won = It can be won.
cannot-be-won = It cannot be won
no-harbour-no-par = With no harbour there is no par.
obstacle-no-ship = There is no ship. Put one down.
obstacle-second-ship = There is a second ship, in the red ring.
obstacle-second-harbour = There is a second harbour, in the red ring.
obstacle-ring = The currents in the red ring would carry a ship round for ever.
obstacle-harbour = The ship cannot reach the harbour.
obstacle-cargo = The ship cannot reach the crate in the red ring.
obstacle-dead-end = From the crate in the red ring there is no way on to the harbour.
obstacle-one-or-the-other = Whoever fetches the crate in the red ring cannot fetch them all.
save-a-copy = Save a copy…
copy-saved = The copy is saved.
copy-not-saved = The copy could not be saved: { $cause }
ask-delete-chart = Delete this chart?
delete-chart-note = It cannot be brought back. Your games on it stay in Records.
chart-unsaved = The chart cannot be saved: { $cause }. The game will try again.

## Days and codes

today = Today
voyage = Voyage
puzzles = Puzzles
more-puzzles = Past days and codes
new-every-day = Two new puzzles daily
daily-streak = Daily streak: { $count }
daily-under-way = { $name } · go on
daily-finished = { $name } ✓ { $score }
daily-helped = { $name } ✓
earlier-days = Earlier days
later-days = Later days
daily-not-played = { $name } · not played
# How each of a day's two Hunts has gone.
daily-both-hunts = { $first }, { $second }
play-the-day = Play the puzzles of { $day }:
daily-voyage = Daily voyage
sonar-of-day = Sonar of { $day }
logic-of-day = Logic of { $day }
voyage-of-day = Voyage of { $day }
dailies-about = Both puzzles get harder from Monday to Sunday. Finish either on its day to keep your streak.
# Over a bar chart of the player's results in the daily puzzles.
spread-of-misses = Your dailies, by misses
spread-of-shots = Your dailies, by shots
spread-over-par = Your dailies, by moves over par
# One bar of that chart, for a screen reader. The range is like "0", "1–2" or "4+", and the count is of puzzles.
spread-bar = { $range }: { $count }
spread-marked-bar = { $range }: { $count }, with this puzzle
next-puzzles-in = { $hours ->
        [0] Next puzzles in { $minutes } min
       *[other] Next puzzles in { $hours } h { $minutes } min
    }
todays-puzzle-waits = Today's puzzle is on the menu.
day = { $day } { $month } { $year }
weekday =
    { $number ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
from-a-friend = From a friend
code-hint = Paste a code, a link or a result
open = Open
paste-and-open = Paste and open
codes-about = Sonar, Logic and voyages all have codes. Copy one from the pause, or with your result.
code-missing = There is no code in that. A code is one word that begins with DR.
code-damaged = This code is mistyped or cut short. Copy all of it again.
code-newer = This code needs a newer version of the game.
code-too-long = That is too long to look for a code in. Paste the code alone.
copy-code = Copy its code
code-copied = Copied. Your friend can paste it on the game's menu.
link-copied = Copied, with a link that opens this puzzle.
to-beat = To beat: { $score }
with-shots-to-beat =
    { $score ->
        [one] { $name } · 1 shot to beat
       *[other] { $name } · { $score } shots to beat
    }
with-moves-to-beat =
    { $score ->
        [one] { $name } · 1 move to beat
       *[other] { $name } · { $score } moves to beat
    }
beat-the-sender = You beat your friend's { $theirs }!
tied-the-sender = You matched your friend's { $theirs }.
behind-the-sender = Your friend stays ahead, with { $theirs }.
senders-score = Your friend's score is { $theirs }.
first-best = Your best so far.
best-beaten = A new best! It was { $best }.
your-best = Your best is { $best }.
# The name is like "Logic · Hard", and the count is of boards.
solved-with-no-miss = Solved with no miss in { $name }: { $count }
copied-sonar =
    { $stars } { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }. The solver takes { $solver }.
copied-logic = { $stars } { $misses ->
        [0] No miss
        [one] { $misses } miss
       *[other] { $misses } misses
    }
copied-voyage = { $stars } { $result }
copied-marks = { $marks }
copied-with-help = With help:
copied-code = Code: { $code }

## How to play

controls =
    { $device ->
       *[keys] Keys
        [touch] Touch
        [pad] Pad
    }
lesson-hide = Hide your fleet
lesson-hide-text =
    { $device ->
       *[keys] Click to drop each ship where its ghost is. Drag a ship to move it, and click it to turn it. { $turn } turns the ghost, and { $random } places the rest at random.
        [touch] Tap the sea to drop each ship. Drag a ship to move it, and tap it to turn it. Random places the rest for you.
        [pad] Move each ship with the stick, and place it. { $turn } turns it, and { $random } places the rest at random.
    }
lesson-fire = Take turns to fire
lesson-fire-text =
    A ring is a miss, and a burning cross a hit. You are not told which ship until it sinks. In a salvo, mark a square for each of your ships. { $device ->
       *[keys] Right-click or { $pencil } pencils a note.
        [touch] Hold a square to pencil a note.
        [pad] { $pencil } pencils a note.
    }
lesson-sink = Sink them all
lesson-sink-text = A sunk ship shows as a dark wreck. Where ships lie apart, the squares around it are dotted for you. Sink the whole fleet first to win, then review your shots.
lesson-call = Call a square
lesson-call-text =
    { $device ->
       *[keys] Five ships of one square lie hidden. Click a square, or type its column and row.
        [touch] Five ships of one square lie hidden. Tap a square to aim, and again to fire.
        [pad] Five ships of one square lie hidden. Aim with the stick, and fire.
    } Sink all five in as few shots as you can.
lesson-buoys = Read the buoys
lesson-buoys-text = In Sonar each miss leaves a buoy. Its number counts the steps, along rows and columns, to the nearest ship. A ship lies on its ring, and none inside.
lesson-rings = Cross the rings
lesson-rings-text = Pin two rings with the pencil. Where they meet, a ship is likely. When one sinks, every buoy points to the next nearest.
lesson-logic = Never guess
lesson-logic-text = Logic begins with buoys, and one square is always certain. Here the 3 and the 4 rule out all but one square of the ring of the 1. Three stars are for no miss.
lesson-steer = Steer
lesson-steer-text =
    { $device ->
       *[keys] { $north } is north, { $west } west, { $south } south and { $east } east.
        [touch] Swipe the sea, or use the compass.
        [pad] Steer with the stick.
    } Land sinks you, and past the chart's edge you are lost. Undo takes a move back, even after a wreck or a restart.
lesson-cargo = Fetch the cargo
lesson-cargo-text = On a voyage, collect every crate, which unlocks the harbour, then reach it. Par is the fewest moves that can do it, and earns three stars.
lesson-currents = Ride the currents
lesson-currents-text =
    { $device ->
       *[keys] A current carries you to its end in a single move, even onto the rocks. Point at a heading to see where it leads.
        [touch] A current carries you to its end in a single move, even onto the rocks. Tap the square ahead to see where it leads.
        [pad] A current carries you to its end in a single move, even onto the rocks. Follow its arrows before you enter it.
    }
lesson-odds = Read the odds
lesson-odds-text = After a Battle, the review shows each square's chance of a ship just before each shot. It counts every way that the ships could still lie. The golden squares are the likeliest.
lesson-accuracy = Accuracy and Luck
lesson-accuracy-text = Accuracy compares your squares with the best ones: 100% is always the best. Luck is the hits beyond what your squares deserved. Only Accuracy moves your rank.
lesson-try-again = Mend your mistakes
lesson-try-again-text = A shot with about half the best chance or less is a mistake, even if it hit. Try them again brings back up to three, each with its own idea, and shows why another square is better.
keys-pencil = Pencil a square, or pin a buoy's ring. So do . and a right-click
keys-back = Pause, or go back
keys-focus = Move the focus in menus; so do the arrows
keys-confirm = Take the focused button, fire, or start
keys-arrows = Move the sight, or steer
keys-typing = Type or paste a target, then Enter. In Hunt: 3 4
keys-turn = Turn a ship; mark a square in a salvo
keys-erase = Lift a ship, or the last mark
keys-random = Place ships at random
keys-steer = Steer north, west, south and east
keys-undo = Undo and redo, in Sail and the editor
keys-restart = Restart a voyage
keys-odds = Odds in Battle; rule out squares in Sonar
keys-ships = Show the ships in Hunt
keys-zoom = Zoom; so does Ctrl with the wheel. Drag or scroll to pan
gesture-tap = Tap
gesture-tap-again = Tap again
gesture-hold = Hold
touch-hold = Pencil a square, or pin a buoy's ring
gesture-drag = Drag
gesture-swipe = Swipe
gesture-pinch = Pinch
touch-tap = Aim, mark a salvo, drop or turn a ship, or see a buoy's ring or a course
touch-tap-again = Fire, or sail the course that is shown
touch-drag = Move a ship, pan a zoomed board, or scroll a list
touch-swipe = Sail one move. On a zoomed chart, flick
touch-pinch = Zoom a board
pad-left-stick = Left stick
pad-right-stick = Right stick
pad-move = Move the focus or the sight, or steer; so does the cross
pad-look = Scroll, or pan a zoomed board
pad-confirm = Take the focused button, place, mark or fire
pad-back = Go back, pick up a ship, take back a mark, or undo
pad-hint = Hint; place ships at random
pad-pause = Pause
pad-clear = Pencil a square; clear the board; restart a voyage
pad-shoulders = Change tabs; in a game, odds and other help
pad-zoom = Zoom out and in

## Settings

# With the English word beside it if the alphabet is not Latin, so that whoever cannot read this finds the way out.
language = Language
language-about = The terminal and saved files stay in English.
system-language = Automatic ({ $name })
settings-about = Tab or the arrows move, and Enter changes
scale = Interface scale
scale-about = The size of text and buttons.
scale-held-back = This window has no room for a larger page, so only the text grows.
full-screen-about-in-browser = Hides the browser's own bars, where it allows that.
full-screen-about = F11 does the same on any screen.
volume = Volume
volume-about = Every sound has something to see as well.
mute = Mute
mute-about = Silence, keeping your volume for later.
speed = Animation speed
speed-about = At any speed, your next move ends an animation at once.
reduced-motion = Reduced motion
reduced-motion-about = No shells, smoke or gliding. Results simply appear.
your-games = Your games
your-games-about = All of them and your charts in one file, to carry to another machine or browser.
export = Export
import = Import
nothing-to-export = There are no games to export yet.
no-file-chosen = No file was chosen.
no-file-dialog = This desktop cannot show a dialog for files. Install xdg-desktop-portal or zenity, or run this in a terminal: { $command }
no-games-in-file = There are no games in that file. Choose one that Export made.
import-empty = That file is empty. Export your games again.
not-exported = The games could not be exported: { $cause }
not-imported = Nothing was imported, because { $cause }.
exported-with-charts =
    { $exported } { $charts ->
        [one] The file also holds 1 chart.
       *[other] The file also holds { $charts } charts.
    }
exported-with-seats = { $exported } Keep the file private: it holds your seats in unfinished games with friends.
exported =
    { $games ->
        [one] Exported 1 game.
       *[other] Exported { $games } games.
    }{ $unreadable ->
        [0] { "" }
       *[other] { " " }Left out, as unreadable: { $unreadable }.
    }
imported =
    { $added ->
        [0] No new games.
        [one] Imported 1 game.
       *[other] Imported { $added } games.
    }{ $known ->
        [0] { "" }
        [one] { " " }1 was here already.
       *[other] { " " }{ $known } were here already.
    }
imported-but-unsaved = { $imported } The rest cannot be stored: { $cause }.
imported-with-charts =
    { $imported } { $charts ->
        [one] Added 1 chart.
       *[other] Added { $charts } charts.
    }
imported-but-unreadable = { $imported } Left out: { $unreadable }, the first at line { $line }, because { $cause }.
remarks = Remarks
remarks-about = The computer says a few words now and then.
admiral-learns = The Admiral learns
admiral-learns-about = From how you placed and fired in earlier games. See Records.

## Records

records-about = A win with help or a chosen seed sets no record
reading-games = Reading your games…
results = Results
past-games = Past games
your-habits = Your habits
unreadable = Unreadable ({ $count })
no-results = Finish a game, and its result will be here.
tally =
    { $helped ->
        [0] { $wins } won, { $losses } lost
       *[other] { $wins } won ({ $helped } with help), { $losses } lost
    }
own-chart-tally = { $name } · { $size }, par { $par }
best-in-shots = Best games, in shots
boards-by-stars = Boards solved, by stars
# Under a figure, which is a number of Logic boards.
boards-with-stars = { $stars ->
        [3] 3 stars, no miss
        [one] { $stars } star
       *[other] { $stars } stars
    }
best-in-moves = Best games, in moves
best-over-par = Best games, in moves over par
best = Best
second = Second
third = Third
graph-of-shots = Shots in each win, over time
graph-of-moves = Moves in each win, over time
graph-over-par = Moves over par in each win, over time
graph-of-wins = Wins, from the earliest to the latest
closest-battles = Closest battles, in hits short of a win
graph-of-shortfalls = Hits short of a win, over time
no-wins = A game that is played out without help will show here.
no-past-games = Every game is kept here from its first move.
status-turn = turn { $turn }
status-battle-won =
    { $winner } won in { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
status-ships-left =
    { $count ->
        [one] { $count } ship
       *[other] { $count } ships
    } left
status-hunt-won =
    Won in { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
status-moves-made =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } made
status-voyage-won =
    Won in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
status-sunk = Sunk
status-lost = Lost at sea
unfinished = Unfinished, { $standing }
abandoned = Abandoned, { $standing }
date = Begun { $day }, { $time }
month =
    { $number ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
with-seed = { $date } · chosen seed
with-help = { $date } · helped
with-help-and-seed = { $date } · helped, chosen seed
continue = Continue
see-ending = Ending
replay-seed = Play its seed again
why-no-replay = Its seed would give away its ships, so finish it first.
delete = Delete
keep-it = Keep it
delete-warning = A deleted game cannot be brought back.
delete-for-good = Delete for good
how-it-learns = It studies your last 30 finished games on the same board and fleet, and acts only on a habit far beyond chance.
fleet-rules-apart = { $fleet_rules }, apart
games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
habits-title = Games with a ship on each square, in %
no-habits = Finish a Battle against the computer to see where you tend to put your ships.

## Refused moves

not-a-square = { $text } is not a square: give a letter and a number, such as A5
foreign-letter = "{ $letter }" is { $kind }, and the columns are the Latin letters A to Z
letter-accented = an accented letter
letter-greek = a Greek letter
letter-cyrillic = a Cyrillic letter
letter-other = a letter of another alphabet
off-any-board = { $text } is off the board
not-a-placement = { $text } is not a square, or a place for a ship
not-two-ends = Give two squares, the bow and the stern
crooked = { $bow } and { $stern } are not in one row or column
ship-off-board = The { $name } would be off the board, which runs from A1 to { $last }
wrong-length =
    The { $name } is { $length ->
        [one] { $length } square
       *[other] { $length } squares
    } long, but { $berth } is { $given }
ship-overlaps = The { $name } would overlap the { $other }
ship-touches = The { $name } would touch the { $other }, and ships must lie apart
wrong-ship-count =
    The fleet has { $wanted ->
        [one] { $wanted } ship
       *[other] { $wanted } ships
    }, not { $given }
shot-off-board = { $square } is off the board, which ends at { $last }
already-fired = { $square } has already been fired at
known-empty = { $square } is known to be empty: it lies beside a wreck
aimed-twice = { $square } is aimed at twice
wrong-shot-count =
    This turn takes { $due ->
        [one] { $due } square
       *[other] { $due } squares
    }, not { $given }
out-of-turn = It is the other side's turn
game-is-over = The game is over
impossible-replies = The replies do not fit the shots

## Refused options and charts

not-a-size = { $text } is not a size: give columns and rows, such as 12x10
size-out-of-range = a board has 5 to 26 columns and 5 to 26 rows
not-a-length = { $text } is not a ship's length: give numbers from 1 to 26, such as 5,4,3,3,2
fleet-out-of-range = a fleet has 1 to 30 ships
ship-too-long = a ship of { $length } is longer than a { $size } board
no-fit = The fleet cannot fit: { $cause }
no-fit-area =
    The fleet cannot fit: its ships cover { $needed ->
        [one] { $needed } square
       *[other] { $needed } squares
    }, and the board has { $area }
no-fit-apart = The fleet cannot fit: with water between its ships it needs more room than a { $size } board has
no-fit-runs =
    The fleet cannot fit: however they lie, a { $size } board holds at most { $most ->
        [one] { $most } run
       *[other] { $most } runs
    } of { $length ->
        [one] { $length } square
       *[other] { $length } squares
    }, and the ships need { $needed }
no-fit-long =
    The fleet cannot fit: a { $size } board has room for at most { $most ->
        [one] { $most } ship
       *[other] { $most } ships
    } of { $length ->
        [one] { $length } square
       *[other] { $length } squares
    } or more
no-fit-tried = The fleet cannot fit: every way to lay it out on a { $size } board was tried
no-fit-around = The other ships cannot fit around those already placed
no-fit-gave-up = The search for a way to lay out these ships gave up. There may be one; try fewer ships or more room
chart-file-refused = { $file }: { $cause }
chart-refused = the chart: { $cause }
chart-error = line { $line }, column { $column }: { $cause }
chart-unknown-symbol = "{ $symbol }" is not a chart symbol; use ~ . S C H ^ v < or >
chart-ragged =
    this row has { $found ->
        [one] { $found } square
       *[other] { $found } squares
    }, and the others have { $width }
chart-label-order = this row is numbered out of order; is a row missing?
chart-too-large = a chart has at most 64 columns and 64 rows
chart-too-small = a chart has at least 2 columns and 2 rows
chart-empty = there is no chart here: no line is a row of chart symbols
chart-no-ship = there is no ship: mark its start with S
chart-second-ship = a second ship (S); a chart has one
chart-second-harbour = a second harbour (H); a chart has at most one
chart-too-much-cargo = a ninth cargo (C); a chart has at most 8
chart-ring = a ring of currents, which would carry a ship for ever
unwinnable-no-harbour = the chart has no harbour, so it is free sailing and has no par
unwinnable-harbour = the voyage cannot be won: the harbour cannot be reached
unwinnable-cargo = the voyage cannot be won: the cargo at { $square } cannot be reached
unwinnable-no-tour = the voyage cannot be won: the harbour cannot be reached with all the cargo aboard
no-such-voyage = there is no voyage { $number }
nothing-to-resume = There is no unfinished game of { $kind } to resume
still-secret = This game is unfinished, and playing its seed again would give its ships away; finish it first
opening-move-illegal = Opening move { $number } breaks the rules: { $cause }
review-not-a-battle = Only a Battle can be reviewed, and this is a game of { $kind }
review-unfinished = This Battle is unfinished, and a review would give its fleets away; finish it first
review-none-finished = There is no finished Battle to review

## Trouble with files

# The operating system's own words.
system-says = { $cause }
file-unreadable = it cannot be read: { $cause }
file-too-large = it is larger than the limit of { $limit } MiB
file-not-text = it is not plain text; save it as text or CSV
file-not-utf8 = it is not UTF-8 text; save the file as UTF-8
line-not-utf8 = line { $line } is not UTF-8 text; save the file as UTF-8
folder-unreadable = the folder { $place } cannot be read: { $cause }
file-left-alone = { $place } was left as it is, because { $cause }
file-newer = it was saved by a newer version of the game (format { $version })
file-garbled = it is damaged: { $cause }
garbled-cut-short = it is cut short
garbled-not-json = it is not valid JSON
garbled-too-large = it is far larger than any game
garbled-not-a-game = it holds no game
garbled-bad-field = a field is missing or wrong
file-illegal = its { $part } breaks the rules: { $cause }
part-version = version
part-setup = setup
part-fleet = fleet
part-chart = chart
part-move = move { $number }
breach-format-zero = there is no format 0
breach-missing-fleet = it is neither here nor with a friend
breach-shared-square = two ships share a square
breach-needless-call = the square was already called, or the game was over
breach-wrong-par = its par does not suit its chart
breach-wrong-buoys = its buoys do not suit its board
breach-unknown-order = it is not one of n, s, e, w, u, y and r
browser-full = the browser's storage for this site is full. Export your games in Settings, and delete some in Records
browser-refuses = the browser does not let this site store anything. Allow its cookies and site data
no-home = there is no home folder; set DEAD_RECKONING_HOME
game-too-large = this game has outgrown the limit of { $limit } MiB
game-unsaved = Games cannot be saved in { $place }: { $cause }. Play goes on without saving.
game-forked = This game was also played on elsewhere, so it goes on here as a game of its own. Both are kept.
game-undeleted = { $place } cannot be deleted: { $cause }
settings-unread = settings.toml is not used, because { $cause }
settings-unsaved = Settings cannot be saved: { $cause }. They hold until you quit.
lost-at-exit = Your latest moves and changes were not saved: { $cause }.
bad-setting = settings.toml, line { $number }: { $line } is ignored and the default used: { $cause }
setting-no-value = it is not of the form name = value
setting-unknown = there is no such setting
setting-not-a-number = it must be a number
setting-out-of-range = it must be from { $least } to { $most }
setting-not-a-switch = it must be true or false
setting-not-an-opponent = it must be cadet, lieutenant, admiral or human
setting-not-a-first = it must be you, opponent or random
setting-not-a-hunt = it must be classic, sonar or logic
setting-not-a-chart = it must be home, random, own or a voyage's number
setting-not-a-difficulty = it must be easy, medium or hard
setting-not-a-language = it must be auto or one of { $tags }
setting-not-a-turn = it must be single, extra or salvo
setting-not-a-window-size = it must be a width and a height, such as 1280x800
setting-not-a-socket = it must be an address and a port, such as 0.0.0.0:7430
long-name =
    a name has at most { $most ->
        [one] { $most } character
       *[other] { $most } characters
    }

## The web pages
# These are read without Fluent, before the game has loaded. Each stays on one line, with no choices.

page-description = Three naval games: Battle, Hunt and Sail.
page-loading = Loading
page-needs-javascript = This game needs JavaScript, which is switched off.
page-needs-webassembly = This game needs WebAssembly, which this browser lacks or has switched off. Try another browser.
page-needs-webgl = This game needs WebGL 2, which this browser lacks or has switched off. Try another browser.
page-not-loaded = The game could not be loaded: { $cause }.
page-script-not-loaded = The game could not be loaded. Check your connection.
page-try-again = Try again
page-server-answers = the server answers { $status }
page-crashed = The game has failed. Your moves are saved.
page-reload = Reload
page-to-menu = Go to the menu
page-from-a-friend = This page comes from a friend's computer. It can be loaded only while their game is open.
page-link-cut = If you came by an invitation, it is cut short: the # and the 22 characters after it are missing. Ask your friend to send all of it.
page-own-invitation = This is your own invitation: its game is open on this computer. The link works here. Joining would take your friend's seat.
page-join-anyway = Join anyway
page-another-invitation = This is an invitation to a Battle. Join it? Any game that is open here is saved.
page-join = Join
page-close = Close
page-not-copied = The clipboard refused the text. Here it is, for you to select and copy.
page-invited = If a friend sent you here, this page's address is your invitation to a Battle.
page-how-to-join = Copy all of it. In the game, choose Battle, then With a friend, and paste it there. Or, in a terminal:
page-the-address = THE ADDRESS
page-no-site = This host has no copy of the game for browsers. To play right here, ask them to start the game from a release, with its web folder beside it, or to build that with scripts/web.
