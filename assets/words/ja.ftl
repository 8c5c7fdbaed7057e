# Japanese. Made by a model, and not checked by a native speaker.

## The language itself

language-name = 日本語
decimal-mark = .
thousands-mark = ,
list = { $first }、{ $second }
time-of-day = { $hour }:{ $minute }

## Words that many pages share

game-title = Dead Reckoning
battle = 海戦
hunt = 索敵
sail = 航海
menu = メニュー
back = 戻る
close = 閉じる
got-it = 了解
start = 開始
restart = 最初から
on = オン
off = オフ
hint = ヒント
fire = 発射
fire-at = { $square }に発射
review = 検討
play-again = もう一度
how-to-play = 遊び方
# The page is 戦績. A best score is 記録.
records = 戦績
settings = 設定
full-screen = 全画面
hit = 命中
miss = はずれ
log = ログ
per-cent = { $number }%
like = 例：{ $example }

## Key caps

key-enter = Enter
key-escape = Esc
key-space = Space
key-tab = Tab
key-backspace = Backspace
key-delete = Del
key-arrows = 矢印

## The main menu

game-subtitle = 大海原で遊ぶ3つのゲーム
pick-a-game =
    { $device ->
       *[keys] クリックか数字キーでゲームを選びます。
        [touch] ゲームを選択
        [pad] ゲームを選択
    }
continue-game = { $kind }を再開 · { $standing }
continue-with-friend = { $friend }との海戦を再開
battle-card = 艦隊を隠し、敵艦を沈めましょう。相手はCPUか友達です。
hunt-card = 隠れた5隻を、運、ソナー、ロジックで探します。
sail-card = 海流に乗って港へ。岩を避け、海図の中を進みましょう。
quit = 終了

## In any game

pause = 中断
paused = 中断中
resume = 再開
pause-note = 1手ごとに保存されます。最初からやり直しても、すべて「戦績」に残ります。
ask-hint = ヒントを見る？
ask-odds = 確率を見る？
ask-rule-out = ブイで除外できるマスを暗くする？
ask-ships = 艦を表示する？
hint-give-idea = 考え方
hint-give-move = 答え
hint-hide = 隠す
hint-step = { $number }/{ $count }
hint-step-look = 見る場所
hint-step-idea = 考え方
hint-step-move = 次の一手
legend-evidence = 手がかり
legend-ruled-out = 除外
legend-possible = 候補
legend-played = 実際の手
legend-better = より良い手
lesson-compare = 実際の手と、より良い手を比べてみましょう。
idea-no-room = 入らない
idea-no-room-definition = 残っている艦が縦にも横にも入らないマスは空です。
idea-follow-the-line = 列をたどる
idea-follow-the-line-definition = 一列に並んだ命中はたいてい1隻の艦で、どちらかの端に続いています。
idea-longer-way = 長いほうへ
idea-longer-way-definition = 命中のとなりは、空きが長いほうを撃ちます。艦の入り方が多いからです。
idea-finish-first = とどめが先
idea-finish-first-definition = 次を探す前に手負いの艦を沈めます。命中のとなりはずっと当たりやすいからです。
idea-spacing = 間隔
idea-spacing-definition = 残っている最小の艦がぎりぎり隠れられない間隔で撃って探します。
idea-open-water = 広い海
idea-open-water-definition = まわりが空いているマスほど艦の入り方が多く、当たりやすくなります。
idea-two-ships = 2隻の艦
idea-two-ships-definition = 1隻では説明できない命中は、2隻以上の艦のものです。
idea-keep-apart = 接しない
idea-keep-apart-definition = 艦どうしが接してはいけないルールでは、艦のまわりのマスは空です。
idea-spread-the-salvo = 斉射を散らす
idea-spread-the-salvo-definition = 斉射の弾が近いと同じ艦を探すことになるので、離して撃ちます。
idea-too-near = 近すぎる
idea-too-near-definition = ブイの数字は最寄りの艦までの距離なので、それより近いマスはすべて空です。
idea-last-square = 最後のマス
idea-last-square-definition = ブイの輪の上には必ず艦がいるので、残りが1マスならそこに艦がいます。
idea-crossing = 交点
idea-crossing-definition = 輪ごとに1隻ずつでは艦が足りないとき、輪の交点に艦がいます。
idea-counting = 数え上げ
idea-counting-definition = 重ならない輪には1隻ずつ必要です。それで艦を使い切るなら、ほかのマスは空です。
idea-echo = こだま
idea-echo-definition = 輪の上の艦が沈んでもブイの数字が同じなら、同じ輪にもう1隻います。
idea-one-way = 一方通行
idea-one-way-definition = 海流はさかのぼれないので、戻れなくなる側の積荷を先に取ります。
idea-long-way-is-short = 急がば回れ
idea-long-way-is-short-definition = 海流はどこまで流されても1手なので、遠回りのほうが早いことがあります。
idea-dead-end = 行き止まり
idea-dead-end-definition = 積荷を全部港へ運べなくなる手があります。入る前に出口を確かめましょう。
idea-cargo-order = 積荷の順番
idea-cargo-order-definition = 航海の長さは積荷を取る順番で決まります。近いものが先とは限りません。
help-price = 補助を使った勝利は記録になりません。一度使うと、このゲームでは再確認しません。
take-help = 補助を使う
play-without-help = 使わずに続ける
help-sets-no-record = 補助ありの勝利は記録対象外です。
has-had-help = 補助を使ったため、記録対象外です。
no-record-seed = 記録対象外：シード指定のゲームです。
no-record-position = 記録対象外：途中から始めたゲームです。
no-record-help = 記録対象外：補助を使いました。
no-record-answer = 記録対象外：答えを見たパズルです。
no-record-copy = 記録対象外：このゲームの別のコピーも遊ばれました。
more-warnings = { $latest }（ほか{ $count }件。破損したゲームは「戦績」にあります）

## Battle: its options

new-battle = 新しい海戦
opponent = 対戦相手
cadet = 練習生
lieutenant = 大尉
admiral = 提督
two-players = 2人対戦
cadet-about = 探し方は運任せですが、手負いの艦は仕留めます。
lieutenant-about = 熟練者のように、規則的に探します。
admiral-about = あらゆる配置を数え、あなたの癖も学びます。
two-players-about = この画面で対戦。「もう一度」で勝敗を通算します。
players = 対戦者
with-curtain = 目隠し
fleets-hidden = 目隠しなし
curtain-about = 自分の艦隊が見えます。交代時は画面を隠します。
fleets-hidden-about = 配置後は両艦隊とも隠れるので、2人で同じ画面を見られます。
fires-first = 先攻
toss = 抽選
first-shot-about = 先攻はやや有利なので、「もう一度」では先攻が交代します。
custom = 自由
preset = 形式
preset-classic = 標準
preset-russian = ロシア式
preset-armada = 大艦隊
preset-classic-about = 10×10に5隻です。
preset-russian-about = 10×10に小型艦10隻を離して置きます。命中するともう1発撃てます。
preset-armada-about = 15×15に大型艦10隻です。
custom-about = 盤面と艦隊を選べます。
board = 盤面
board-about = 縦横5～26マス。大きな盤面は拡大できます。
columns = { $count }列
rows = { $count }行
ships = 配置
may-touch = 隣接可
apart = 離す
touching-about = 艦を隣り合わせに置けます。
apart-about = 角の接触も不可です。沈没艦の周りには印が付きます。
turn = 手番
one-shot = 単発
extra-shot = 追撃
salvo = 斉射
one-shot-about = 交互に1発ずつ撃ちます。
extra-shot-about = 命中でもう1発撃てます。
salvo-about = 残っている自艦の数だけ、一斉に撃ちます。
fleet = 艦隊
ship-length = { $name }：{ $length }マス
add-a-ship = 艦を追加
remove = 削除
pick-a-ship = 艦を選んで変更します。最大30隻。
no-layout = 配置できません
battle-about = { $opponent } · { $rules }
rules = { $fleet_rules }、{ $spacing }、{ $turn }
fleet-rules-preset = { $preset } { $size }
fleet-rules-counted = { $size }、{ $count }隻
fleet-rules-listed = { $size }、艦隊 { $fleet }
rules-touching = 隣接可
rules-apart = 隣接不可
rules-one-shot = 単発
rules-extra-shot = 追撃
rules-salvo = 斉射

## Battle: ships and sides

gunboat = 砲艦
destroyer = 駆逐艦
cruiser = 巡洋艦
submarine = 潜水艦
battleship = 戦艦
carrier = 空母
dreadnought = 弩級戦艦
tanker = 給油艦
sister-ship = { $class }{ $numeral }
ship-with-length = { $name } · { $length }
length-and-ship = { $length } · { $name }
ship-sunk = { $name } · 沈没
ships-of-length = { $length }マス · 残り{ $afloat }/{ $count }隻
length-and-afloat = { $length }マス · { $afloat }/{ $count }隻
length-times = { $length } ×{ $afloat }
you = あなた
player = { $number }P

## Battle: placing

place-your-fleet = 艦隊を配置
your-fleet = 自艦隊
players-fleet = { $player }の艦隊
your-ships = 自軍の艦
turn-the-ship = 艦を回転
place-at-random = 自動で配置
clear-the-board = すべて消去
turn-briefly = 回転
random-briefly = 自動
clear-briefly = 消去
place = 配置
done = 完了
ready = 準備OK
placing-guidance =
    { $device ->
       *[keys] クリックか、艦首と艦尾の入力で配置します。置いた艦はクリックで回転します。
        [touch] 海をタップして配置します。艦はドラッグで移動、タップで回転します。
        [pad] スティックで動かして配置します。{ $lift }で置き直せます。
    }
now-the-stern = 艦首は{ $bow }です。次は艦尾です（全長{ $length }マス）。
fleet-ready =
    { $device ->
       *[keys] 開始できます。艦はドラッグで移動、クリックで回転します。
        [touch] 艦はドラッグで移動、タップで回転します。
        [pad] 開始できます。艦を選ぶと回転、{ $lift }で置き直せます。
    }
all-placed = 全艦配置済みです。ドラッグで動かせます
no-room-to-turn = ここでは回転できません
refusal-with-example = { $refusal }。例：{ $example }
refusal-without-room = { $refusal }。置く場所がないので、別の艦をどけてください
curtain = 目隠し
curtain-note = 相手に見えない状態で進んでください。
i-am-ready = 準備OK
look-away = { $player }が配置します。{ $other }は見ないでください。
next-to-fire = { $shot }。次は{ $player }です。
pass-screen = { $player }に交代してください。
pass-screen-after = { $shot }。{ $player }に交代してください。

## Battle: firing

battle-header = { $opponent } · { $rules } · { $turn }手目
turn-number = { $turn }手目
enemy-waters = 敵海域
players-waters = { $player }の海域
enemy-fleet = 敵艦隊
your-turn = あなたの番
taking-aim = 照準中です。
battle-guidance =
    { $device ->
       *[keys] クリック、入力、矢印キーで狙います。右クリックでメモ。
        [touch] タップで狙い、再タップで撃ちます。長押しでメモ。
        [pad] スティックで狙って撃ちます。
    }
fire-at-their-fleet = { $other }の艦隊を撃ちます。
mark = 照準
mark-squares = { $count }マス狙って撃ちます。
mark-more-squares = あと{ $count }マス狙って撃ちます。
all-aimed =
    { $device ->
       *[keys] 照準完了です。撃つか、照準をクリックして変更します。
        [touch] 照準完了です。撃つか、照準をタップして変更します。
        [pad] 照準完了です。撃つか、照準を取り消します。
    }
shells-in-the-air = まもなく着弾します。
shot = { $shooter } { $square } { $answer }
shot-sinking = { $shooter } { $square } 命中、{ $ship }を撃沈
hit-on-your = 味方の{ $ship }に命中
sank-your = 命中、味方{ $ship }沈没
sank-the = 命中、{ $ship }を撃沈
odds = 確率
odds-title = 確率%（ランダム配置時）
estimated-odds-title = 推定%（ランダム配置時）
working-on-odds = 確率を計算中…
working-on-hint = ヒントを計算中…
odds-are-rough = この確率は概算です。
rough-odds-title = 概算%（ランダム配置時）
rough-odds-of-square = ランダム配置なら{ $square }は約{ $chance }%です。
odds-of-square = ランダム配置なら{ $square }は{ $chance }%です。
guidance-with-odds = { $odds }{ $guidance }
hinted-square = { $square } { $chance }%
battle-hint = 狙い目は{ $squares }（ランダム配置時の命中率）。{ $reason }
battle-hint-estimated = 狙い目は{ $squares }（ランダム配置時の推定命中率）。{ $reason }
battle-hint-rough = 狙い目は{ $squares }（ランダム配置時の命中率の概算）。{ $reason }
reason-certain = どの配置でも、そこに艦がいます。
reason-likeliest = 最も有力なマスです。
reason-sentences = { $first }{ $second }
reason-last-square = { $first }と{ $second }
reason-square = { $square }（{ $chance }%）
reason-ways = { $count }通り
reason-share-of-ways = { $all_ways }通りのうち{ $count }通り
reason-wounds =
    { $count ->
       *[other] { $listed }の命中
    }
reason-touches = { $square }は未確認の{ $count }マスに接しています。
reason-fits = { $square }を通る艦の置き方は{ $ways }です。
reason-fits-through = { $wounds }を通る艦の置き方は{ $ways }です。
reason-on-ways = { $wounds }を通る艦の置き方{ $share }が{ $square }を通ります。
reason-two-ships = 残りのどの艦も{ $listed }を1隻では通れないので、別々の艦です。
reason-keep-apart = 艦どうしは接しないので、ほかの艦のじゃまになりにくい場所ほど有力です。
shot-look-at-region = { $first }から{ $second }までの海域を見ましょう。
shot-look-at-board = 盤全体を見ましょう。
shot-look-at-likeliest = 最有力のマス、{ $listed }を見ましょう。
shot-look-at-wounds = { $wounds }を見ましょう。
shot-idea-line = 一列の命中はたいてい1隻の艦です。まだ沈んでいないので、続きがあります。
shot-idea-across = この列と交わる向きの艦を探しましょう。
shot-idea-more-room = 広く空いている側ほど、置き方が多くなります。
shot-idea-finish = この艦はまだ沈んでいません。別の艦を探すより、追うほうが有利です。
shot-idea-spacing = 残りの最小の艦は長さ{ $shortest }なので、{ $shortest }マスごとに撃てば逃げられません。どこにいても、印の{ $count }マスの網にかかります。
shot-idea-open-water = 撃ったマスを通る艦ならどれでも見つかるので、広い場所を撃ちます。{ $square }を通る置き方は{ $ways }だけですが、印のマスはどれも{ $minimum }通り以上です。
shot-idea-sheltered = 印のマスはどれも{ $maximum }マス以下です。
shot-idea-finish-salvo = 手負いの艦は命中と同じ列に続いていて、全部に当てる必要があります。別の艦を探す前に、その艦がいそうな場所を狙いましょう。
shot-idea-spread = 艦を見つけるには1発で十分ですが、これらのマスには同じ艦が重なることがあります。全部で調べられる置き方は{ $ways }だけです。
shot-idea-odds = ここは確率だけが頼りです。印のマスはどれも、ありうる配置の{ $chance }%以上で艦がいます。
shot-move-on-net = 網の上のマスです。
shot-move-all-finish = どのマスにも手負いの艦がいる可能性があります。
shot-move-some-finish = { $listed }には手負いの艦がいる可能性があります。残りの弾で別の艦を探します。
shot-move-spread = こう散らすと、{ $fewer }通りではなく{ $ways }を調べられます。
shot-behind-net = { $likeliest }は{ $chance }%ですが、そこを通る網は{ $there }マスで、この網なら{ $here }マスで済みます。
shot-behind-short-ways = { $likeliest }は{ $chance }%ですが、最も見つけにくい長さ{ $shortest }の艦の置き方は、そこが{ $there }通り、{ $square }が{ $ways }です。
shot-behind-longer-ships = { $likeliest }は{ $chance }%ですが、その差は主に長い艦の分です。最も短い艦（長さ{ $shortest }）を探せば、長い艦も途中で見つかります。
shot-behind-searches = { $likeliest }は{ $chance }%ですが、別の艦に当たることもあります。その置き方は{ $square }なら{ $ways }、{ $likeliest }なら{ $there }通りです。
shot-behind-later-shots = { $likeliest }は{ $chance }%ですが、提督ははずれた後に探す範囲も考えて{ $square }を選びます。
shot-chance-counts-fleets = 確率は艦隊全体で数えるため、この割合とは違います。
shot-hulls-are-examples = 船形は一部の例です。
game-over = 対戦終了
pencil = メモ
ships-sunk = 撃沈
ships-sunk-by = 撃沈{ $count }
on-last-ship = { $side } · 残り1隻
last-ship-briefly = 残り1隻！
to-fire = { $side } · 手番
ship-sunk-tidings = { $ship }撃沈！
own-ship-lost = 味方の{ $ship }が沈没
ships-to-go = あと{ $count }隻
their-last-ship = 敵は最後の1隻です！
own-ships-left = 味方は残り{ $count }隻です
own-last-ship = 味方は最後の1隻です！
players-ships-left =
    { $count ->
        [1] { $owner }は最後の1隻です！
       *[other] { $owner }は残り{ $count }隻です
    }
resign-note-against-computer = 負けとして数えます。敵艦の位置は公開されます。
resign-note-at-one-screen = { $loser }が降参し、{ $winner }の勝ちになります。

## Battle: the ending

victory = 勝利
defeat = 敗北
player-wins = { $side }の勝ち
you-win = { $shots }発であなたの勝ち
they-win = { $shots }発で{ $winner }の勝ち
battle-result = { $result }。
won-with-squares-left = { $result }。自艦隊は残り{ $count }マスでした。
they-won-with-squares-left = { $result }。勝者の艦隊は残り{ $count }マスでした。
lost-by-squares = { $result }。勝利まであと{ $count }発でした。
first-win-against-computer = { $level }に初勝利
first-win-against-friend = { $friend }に初勝利
new-best = 新記録！これまでは{ $before }発
wins-in-a-row = { $count }連勝
closest-yet = これまでで一番の接戦
promoted = { $rank }に昇進
remark-by = { $side }：{ $words }
you-begin-next = 次の対戦はあなたが先攻です。
they-begin-next = 次の対戦は{ $side }が先攻です。
nothing-to-tell = この海戦には振り返る砲撃がありません。
your-chance = あなたの勝率
players-chance = { $side }の勝率
chances-about = この対戦での両者の腕前に基づきます。
mistake-key = • 悪手
graph-turn = 手数
chances-need-both-fleets = 友達の艦隊が公開されると表示されます。
hits-of-shots = { $hits }/{ $shots }発
hits-about = 命中
accuracy-about = 精度：各砲撃がどれだけ最善に近かったか
luck-about = 運：期待値を上回った命中数
mistakes-about = 悪手：ずっと良いマスがあった砲撃
no-mistakes = 悪手はありません。
shots-could-be-better = { $count }発に改善の余地があります。
players-shots-could-be-better = { $side }の{ $count }発に改善の余地があります。
# A choice of one keeps $count, which the message must use. So too in shots and ships-left.
try-them-again =
    { $count ->
       *[other] 悪手を復習
    }
copy = コピー
copy-result = 結果をコピー
copied-title = Dead Reckoning · { $about }
copied-result = { $headline }：{ $margin }
copied-figures = { $side }：命中 { $hits }、精度 { $accuracy }、運 { $luck }、悪手 { $mistakes }
copied-graph = 勝率 { $bars }

## Battle: rank

rank = 階級
deckhand = 水兵
midshipman = 候補生
ensign = 少尉
commander = 中佐
captain = 大佐
provisional-rank = { $rank }（暫定）
no-rank = 階級なし
working-on-rank = 階級を計算中…
rank-about = 階級はどこを撃ったかで決まり、運や勝敗には左右されません。
how-to-earn-rank = 補助なしで海戦を終えると、負けても階級が付きます。
rank-briefly = 直近{ $count }戦の精度は{ $accuracy }%。運ではなく判断の評価です。
rank-with-next = { $so_far }{ $accuracy }%で{ $rank }です。
rank-to-settle = { $so_far }あと{ $count }戦で階級が確定します。
too-short-to-rank = 途中で終えた海戦は、10発以上撃つと評価されます。
rank-unmoved = { $uncounted }階級は変わりません。
ladder = 精度別の階級表
from-accuracy = { $number }%以上
own-rung = { $rank } · 現在
ladder-about = 3人の相手の位置は各自の精度で、どのルールでも同じです。
battles-fought =
    { $count ->
       *[other] 対戦数
    }
best-accuracy = 直近精度の最高値
days-in-a-row =
    { $count ->
       *[other] 連続プレイ日数（最高{ $longest }）
    }
winning-streak =
    { $count ->
       *[other] 連勝（最高{ $longest }）
    }
closest-battle = 惜敗の最小差（発）
accuracy-over-time = 精度の推移
rank-graph-key = 点は各対戦、実線は階級、破線は3人の相手です。
graph-of-battles = 対戦（古い順）
costliest-idea = いちばん損している点
costliest-idea-working = 最近の対戦を調べています…
costliest-idea-none = 最近の対戦では、典型的なミスで命中を逃していません。
trend-too-few = 対戦が少なく、上達しているかはまだわかりません。あと{ $count }戦必要です。
trend-better = 上達しています。最近の対戦では、以前より損が減りました。
trend-worse = 悪化しています。最近の対戦では、以前より損が増えました。
trend-unclear = はっきりした変化はまだありません。以前と最近の差は偶然の範囲です。
trend-graph-key = 棒は各対戦で、1発あたりに失った命中率（%）です。
trend-graph-averages = { $key }線は平均で、以前は{ $earlier_rate }、最近は{ $recent_rate }です。

## Battle: the computer's remarks

remark-greeting =
    { $voice ->
       *[cadet] 初めての指揮です！お手柔らかに。
        [cadet-2] 教本は全部読みました。だいたい。
        [lieutenant] 砲戦用意よし。始めようか。
        [lieutenant-2] では定石どおりに。健闘を祈る。
        [admiral] 数多の艦隊を見てきた。お手並み拝見。
        [admiral-2] 急ぐことはない。海もわしも、気は長い。
    }
remark-first-hit =
    { $voice ->
       *[cadet] { $square }に命中！ね、狙いどおりです。
        [cadet-2] 見ました？{ $square }！本当に当たった！
        [lieutenant] { $square }に敵影。距離を詰める。
        [lieutenant-2] { $square }、命中。次は艦の向きだ。
        [admiral] { $square }か。ここから始めよう。
        [admiral-2] { $square }に煙が見える。やはりな。
    }
remark-sank =
    { $voice ->
       *[cadet] { $ship }撃沈！故郷のみんなに自慢しなきゃ。
        [cadet-2] { $ship }、ごめんなさい！なんてね。
        [lieutenant] { $ship }、名簿より抹消。
        [lieutenant-2] { $ship }の沈没を確認。索敵に戻る。
        [admiral] 君の{ $ship }はよく戦った。
        [admiral-2] { $ship }が消え、海がまた狭くなったな。
    }
remark-lost =
    { $voice ->
       *[cadet] { $ship }が！ペンキ塗りたてなのに。
        [cadet-2] ああ、{ $ship }が！給料から天引きですか？
        [lieutenant] { $ship }喪失。日誌に記す。
        [lieutenant-2] いい腕だ。惜しい{ $ship }をなくした。
        [admiral] わしの{ $ship }を。見事だ。
        [admiral-2] { $ship }を失って勝ったこともある。
    }
remark-lost-with-wound =
    { $voice ->
       *[cadet] 痛っ！でも{ $square }の艦はもらいますよ。
        [cadet-2] 平気です。そっちも{ $square }が燃えてます！
        [lieutenant] 当方1隻沈没。そちらは{ $square }に被弾。
        [lieutenant-2] { $square }を仕留めれば、五分と五分だ。
        [admiral] お見事。だが{ $square }の心配もしたまえ。
        [admiral-2] 喜ぶがよい。わしは{ $square }に用がある。
    }
remark-keeps-missing =
    { $voice ->
       *[cadet] あの、本当に艦を置きました？
        [cadet-2] 魚をおどかしてばかりです。
        [lieutenant] 手応えなし。手順を続行する。
        [lieutenant-2] ここも空か。索敵を続ける。
        [admiral] 水柱の一つ一つが、君のいぬ場所を語る。
        [admiral-2] うまく隠れたな。だが残る場所は少ないぞ。
    }
remark-you-keep-missing =
    { $voice ->
       *[cadet] またはずれ！隠れる才能があるのかも。
        [cadet-2] セーフ。またまたセーフ。
        [lieutenant] 当たらない時は、誰にでもある。
        [lieutenant-2] 海面に何か恨みでも？
        [admiral] 艦がまだ収まる場所を考えたまえ。
        [admiral-2] 海は広かろう？
    }
remark-own-last-ship =
    { $voice ->
       *[cadet] 残り1隻。今から水泳を習えますか？
        [cadet-2] あと1隻だけ？数え直します。
        [lieutenant] 残存1隻。戦闘を続行する。
        [lieutenant-2] 最後の1隻だ。総員、踏みとどまれ。
        [admiral] 昔から、1隻あれば事足りた。
        [admiral-2] 最後の1隻か。勝負はここからだ。
    }
remark-your-last-ship =
    { $voice ->
       *[cadet] あと1隻？本当に勝てちゃうかも！
        [cadet-2] あと1隻！落ち着け、落ち着け。
        [lieutenant] 敵は残り1隻。包囲を狭める。
        [lieutenant-2] 最後の1隻だな。あとは手順の問題だ。
        [admiral] 残るは1隻。いつまでも隠れられまい。
        [admiral-2] 最後の1隻だ。白旗を揚げてもよいぞ。
    }
remark-won =
    { $voice ->
       *[cadet] 勝った？勝った！
        [cadet-2] まぐれでも、勝ちは勝ちです！
        [lieutenant] 戦闘終了。いい戦いだった。
        [lieutenant-2] 定石の勝利だ。もう一戦？
        [admiral] よい戦であった。学んで、また来たまえ。
        [admiral-2] 今日の海はわしのものだ。今日はな。
    }
remark-beaten =
    { $voice ->
       *[cadet] 全滅です！今のやり方、教えてください。
        [cadet-2] 教本を読み直してきます。
        [lieutenant] 艦隊全滅。敬意を表する。
        [lieutenant-2] 完敗だ。再戦を申し込みたい。
        [admiral] この剣を受け取れ。値する者はまれだ。
        [admiral-2] 参った。この一戦、忘れまい。
    }

## Battle: with a friend on another machine

with-a-friend = 友達と通信対戦
battle-a-friend = 友達と対戦
friend = 友達
friends-name = { $name }
your-name = 名前
ask-name = お名前は？
name-note = { $friend }に表示されます。空欄でも構いません。
the-rules = ルール
name-and-rules = 名前とルール
invite = 招待
invite-note = { $rules }。{ $first }
toss-decides = 先攻はくじで決めます。
you-begin = あなたが先攻です。
friend-begins = 相手が先攻です。
host = 募集
change-rules = ルールを変更
server = サーバー
server-hint = なし
server-note = 同じネットワークの友達なら不要です。遠くの友達とは、双方が接続できるサーバーのアドレスを指定します。
sealed-fleets = 艦隊の封印
sealed-fleets-note = 両艦隊は開戦前に封印され、すべての応答が封印と照合されます。艦を動かすことも、命中をごまかすこともできません。ヒントと確率は使えません。
join = 参加
link-hint = 招待状を貼り付け
paste-and-join = 貼り付けて参加
on-this-network = ネットワーク内
look-nearby = 対戦を探す
stop-looking = 検索を中止
none-nearby = まだありません。友達が「近くに公開」をオンにすると表示されます。
join-friend = { $friend }と対戦
later-rules = 新しい版のルール
waiting-for-friend = 友達を待っています
only-this-machine = このリンクはこの端末でしか使えません。別の端末の友達とは、同じネットワークで募集し直してください。
send-the-link-to-paste = このリンクを送り、友達のゲームに貼り付けてもらいます。
no-site = ブラウザでは開けません。開くには、リリース版か scripts/web の web フォルダーを、このプログラムの隣に置きます。
server-note-in-browser = 空欄なら、このページの配信元サーバーを使います。
browser-cannot-host = ページ単独では募集できません。サーバーのアドレスを指定するか、PC版で募集してください。
handed-over = このページからは http のホストに接続できないため、ホスト側のページを開きます。
send-the-link = リンクを送るか、読み取ってもらいます。
copy-link = URLコピー
copied = コピー済
not-copied = コピーできません
place-my-fleet = 艦隊を配置
place-meanwhile = 待つ間に艦隊を配置できます。
begins-when-they-come = 配置済みです。相手の配置が終わると始まります。
send-link-again = アドレスが変わったときは、このリンクで友達が戻れます。ブラウザーでは、対戦していたタブの「新しいリンク」に貼り付けます。
address-changed = アドレスが変わりました。「招待状」から新しいリンクを送れます。
address-is-on = { $network }のアドレスです。友達がつながらないときは、別のものを試してください。
another-address = 別のアドレス
be-found = 近くに公開
be-found-note = このネットワークの全員に名前とルールが見え、リンクなしで参加を申し込めます。
back-to-the-game = 対戦に戻る
invitation = 招待状
new-link = 新しいリンク
cancel = 中止
joining = 参加中…
calling = { $address }に接続中
waiting-for-host = 待機中…
still-trying = 再試行中…
code = 確認コード：{ $code }
knocked = ホストに参加を申請しました。相手にも同じコードが表示されます。
asks-to-join = { $friend }が参加を希望
compare-codes = 相手の画面のコードと同じ場合だけ許可してください。
let-in = 許可
decline = 拒否
cannot-host = 募集失敗
cannot-join = 参加失敗
carry-game-over = 友達の前のアドレスで対戦していましたか？このリンクをコピーして元のタブに戻り、一時停止して「新しいリンク」に貼り付けてください。
friend-is-here = { $friend }は在席
friend-is-away = { $friend }は不在
reconnecting = 再接続中
stopped = 停止
fleet-sealed = 封印済
their-turn = 相手の番
friend-is-aiming = { $friend }が照準中です。
friend-is-placing = { $friend }が配置中です。
goes-on-when-back = 相手が戻ると再開します。いったん抜けて、後で続けることもできます。
goes-on-when-reached = 相手が退出したか、通信が切れました。つながり次第、自動で再開します。
keep-tab-open = タブは閉じないでください。新しいリンクが届いたら、一時停止して貼り付けます。
not-saved = 未保存
sent-once-saved = 保存できるまで何も送信しません。空きを作るか保存を許可すると再開します。
goes-on-or-send-link = 相手が戻ると再開します。アドレスが変わったら、「中断」から新しいリンクを送れます。
first-shot = { $side }が先攻
friend-pause-note = 友達の側では対戦が続きます。抜けても「再開」で戻れます。
friends-page-note = このページは友達のパソコンから届いています。相手のゲームが閉じるかアドレスが変わると、再読み込みできません。タブは閉じないでください。
resign = 降参
ask-resign = 降参する？
resign-note = { $friend }の勝ちになります。
call-off-note = 開戦前なので中止となり、どちらの戦績にもなりません。
give-up = 放棄
ask-give-up = 対戦を放棄する？
give-up-note = 友達は不在のため通知されません。勝敗は付かず、再開は「戦績」からのみできます。
play-on = 続ける
you-resign = あなたが降参
they-resign = { $side }が降参
chat = 会話
chat-hint = ひとこと入力
chat-line = 「{ $line }」
chat-line-unsent = 「{ $line }」（未送信）
chat-is-kept = メッセージは保存され、相手が戻ると送信されます。
chat-too-fast = 速すぎます。少し待ってから送信してください。
chat-too-much-waiting = 未送信のメッセージが多すぎます。
send = 送信
friend-says = { $friend }：{ $line }
friend-chats-too-fast = { $friend }の送信が速すぎるため、一部は表示されません。
chat-hello = やあ！
chat-good-shot = お見事！
chat-one-moment = 少し待って
chat-good-game = いい勝負
chat-no-rematch = 再戦は遠慮します
checking-fleet = { $friend }の艦隊を封印と照合中です。
fleet-not-shown = { $friend }の艦隊は、戻り次第照合します。
fleets-verified = 艦隊照合済み
every-answer-true = 応答はすべて正当です。
verified-and-true = 艦隊照合済み：応答はすべて正当です。
friends-page = このページは友達のパソコンのものです。相手が去ると再読み込みできません。
seal-broken = { $friend }は不正により負けです。
unverified = 未照合
counts-for-nobody-yet = 友達の艦隊を照合するまで、どちらの負けにもなりません。
called-off = 対戦中止
counts-for-nobody = この対戦に勝敗は付きません。
may-offer-rematch = 再戦は同じルールです。
rematch = 再戦
accept-rematch = 再戦を受ける
rematch-offered = 再戦を申込中
rematch-declined = 再戦なし
friend-declines-rematch = { $friend }が再戦を断りました
may-still-accept = 相手はまだいます。気が変わるかもしれません。
friend-offers-rematch = { $friend }が再戦を希望
rematch-waits = { $friend }が受けると始まります。
series = 通算：{ $first } { $firsts }勝、{ $second } { $seconds }勝
they-cheated = { $side }の不正：{ $cheat }
cheat-denied-hit = { $square }への命中を否認
cheat-false-answer = { $square }で封印と異なる応答
cheat-hid-sinking = 沈没を隠蔽
cheat-moved-ship = 封印後に艦を移動
cheat-illegal-fleet = ルール違反の艦隊を封印
cheat-short-fleet = 数の足りない艦隊を封印
cheat-impossible-answers = どの正しい配置とも矛盾する応答
cheat-fired-twice = { $square }を2度砲撃
cheat-illegal-volley = ルール違反の斉射
cheat-out-of-turn = 手番外の砲撃
cheat-changed-toss = 抽選の申告を変更
cheat-rewrote = 送信済みのメッセージを改ざん
cheat-forged = あなた名義のメッセージを偽造
cheat-out-of-order = 順序違いのメッセージを送信
status-resigned = { $side }が降参
status-cheated = { $side }が不正
status-not-begun = 開戦前
refused-while-away = 友達は不在です。戻ってからお試しください
needs-invitation = 友達との対戦には招待状が必要です。募集するか、参加してください
trouble-unreachable = { $address }から応答がありません（{ $cause }）。相手のゲームやサーバーが動作中か、同じネットワークか、ファイアウォールが許可しているかを確認してください。
trouble-no-answer = { $address }の応答が遅れています。相手のゲームやサーバーが動作中か、同じネットワークか、ファイアウォールが許可しているかを確認してください。
trouble-not-a-server = { $address }の応答はこのゲームのものではありません。アドレスと、プロキシが WebSocket を通すかを確認してください。
trouble-server-full = サーバーが満員です。数分後にもう一度お試しください。
trouble-too-many = このネットワークからの接続が多すぎます。ほかの対戦を閉じるか、後でもう一度試してください。
trouble-server-newer = サーバーの方が新しい版です。ゲームを更新してください。
trouble-server-older = サーバーが古い版です。管理者による更新が必要です。
trouble-nobody-there = 友達の対戦は今は開かれていません。開かれると自動で参加します。すでに開いている場合は、リンクを再送してもらってください。
trouble-full = この対戦はすでに2人そろっています。参加済みなら参加した場所で続け、未参加なら新しく募集してもらってください。
trouble-declined = 参加を断られました。リンクをもらってください。
trouble-friend-newer = 友達の方が新しい版です。更新してください。
trouble-friend-older = 友達のゲームが古い版です。更新してもらってください。
trouble-opened-elsewhere = この対戦は別の場所で開かれました。そちらで続けるか、ここで開き直してください。
trouble-diverged = どちらかが、進行の異なる対戦のコピーを開きました。最後に遊んだものを開いてください。
not-a-link = 招待状が見つかりません。届いたリンク全体をコピーしてください。
link-cut-short = 招待状に欠けか誤りがあります。# の後の22文字まで、すべてコピーしてください。
not-an-address = { $text }はサーバーのアドレスではありません。例：https://example.org/
port-in-use = ポート{ $port }は使用中です。使用中のプログラムを閉じるか、settings.toml の listen を空にして空きポートを使ってください。
cannot-listen = { $socket }で待ち受けできません：{ $cause }。settings.toml の listen を直すか空にしてください。
game-in-play = この対戦は別のウィンドウかターミナルで進行中です。そちらで続けるか、先に閉じてください。
own-invitation = これは自分の招待状です。参加すると友達の席が埋まります。友達に送ってください。
game-tampered = この対戦の通信履歴が変更されたため、続行できません。新しく募集してください。
no-network = ネットワークを使えません：{ $cause }
no-discovery = 近くの対戦を探せません（{ $cause }）。友達にリンクをもらってください。
not-announced = この対戦はネットワークに公開できません。友達にはリンクが必要です。

## Battle: the review

battle-review = 海戦の検討
review-about = { $result } · { $rules }
review-working = 解析中：{ $done }/{ $total }発
admiral-working = 解析中：提督が同じ艦隊に挑戦しています
accuracy = 精度
luck = 運（命中数）
admirals-shots = 提督なら必要な弾数
hiding-note = 提督は確率の低い場所に艦を隠します。提督戦での不運の一部は、相手の実力です。
odds-before = { $number }発目直前の確率（%）
estimated-odds-before = { $number }発目直前の推定確率（%）
rough-odds-before = { $number }発目直前の概算確率（%）
rough-note = { $count }発分の確率が概算のため、精度と運も概算です。
your-shots-against-best = 各砲撃の命中確率
their-shots-against-best = { $side }：各砲撃の命中確率
graph-key = 背後は盤上の最高値です。×は命中、点は悪手です。
graph-shot = 弾数
previous = 前へ
next = 次へ
next-mistake = 次の悪手
your-shots = 自分の砲撃
their-shots = { $side }の砲撃
reviewed-hit = { $number }発目：{ $square } 命中 · { $verdict }
reviewed-miss = { $number }発目：{ $square } はずれ · { $verdict }
verdict-best = 最善手
verdict-fair = まずまず
verdict-unsure = 判定困難
fault-long-shot = 望み薄
shot-was-best = 確率{ $chance }%で、盤上最高でした。
shot-was-fair = 確率は{ $chance }%、{ $square }なら{ $best }%でした。ヒントは先も考えるため、最高の確率を選ぶとは限りません。
shot-was-unsure = 確率は約{ $chance }%でした。艦が密集しているため、正確には求められません。
shot-flaw-no-room = 残りの最小の艦は長さ{ $shortest }ですが、{ $square }のすき間は横{ $across }、縦{ $down }しかありません。
shot-flaw-touching = 艦どうしは接しませんが、{ $square }を通る艦は必ず手負いの艦（{ $listed }）に接してしまいます。
shot-flaw-new-search = 新しく探すより手負いの艦が先ですが、{ $square }はどの命中の隣でもありません。
shot-flaw-off-the-line = 一列の命中はたいてい1隻の艦ですが、{ $square }は{ $listed }の列からはずれています。
shot-flaw-spacing = 残りの最小の艦は長さ{ $shortest }なので{ $shortest }マスごとに撃てば十分ですが、{ $square }は{ $earlier }のはずれから{ $gap }マスしか離れていません。
shot-flaw-edge = { $square }は盤の端に近く、余地がわずかです。
shot-flaw-earlier-shots = { $square }はこれまでの砲撃に囲まれ、余地がわずかです。
shot-flaw-overlap = 斉射に{ $listed }があるので、{ $square }を通る置き方のうち{ $ways }はすでに調べられます。
shot-adds-ways = { $square }で増えるのは{ $ways }です。
shot-merit-across = 列と交わる向きの艦を考えると、{ $square }より{ $better }が有力です。
shot-share-of-fleets = ありうる配置の{ $chance }%で、{ $square }に艦がいます。
review-key = 枠は撃ったマス、ひし形は最有力のマスです。
review-key-salvo = 斉射は、良い砲撃から順に有力なマスと比べます。この砲撃の比較先はひし形です。
review-key-mistake = 船形はまだ入る艦の例で、数字はその総数です。
review-exact = { $key }確率はランダム配置時の値です。
review-rough = { $key }確率はランダム配置時の概算です。
review-estimated = { $key }確率はランダム配置時の推定です。

## Battle: trying mistakes again

try-again = 再挑戦
mistake-number = 悪手 { $number }/{ $count }
before-shot = { $number }発目の直前
find-a-better-square = より良いマスを探す
costliest-mistakes = 損の大きい悪手を、考え方ごとに一つ選びました。
shot-that-was-fired =
    撃ったのは{ $square }で、確率は{ $chance }%でした。残りの艦がいそうな場所を考えましょう。{ $kept ->
        [0] { "" }
       *[other] 斉射のほかの弾はそのままです。
    }
retry-guidance =
    { $device ->
       *[keys] クリック、矢印キー、入力でマスを選びます。
        [touch] タップで狙い、再タップで決定します。
        [pad] スティックで狙って撃ちます。
    }
show-me = 答え
merit-best = 最善手！
merit-fair = 好手
merit-poor = いま一歩
retry-was-best = { $square }は{ $chance }%。これが最高です。
retry-was-fair = { $square }は{ $chance }%。{ $better }ならさらに高く{ $best }%です。
retry-look-further = { $best }%のマスがあります。
mended-at-once = 一発正解：{ $count }問中{ $mended }問

## Hunt

new-hunt = 新規索敵
pick-a-hunt =
    { $device ->
       *[keys] 種類を選びます。Enterで{ $hunt }を開始。
        [touch] 種類を選択
        [pad] 種類を選択
    }
hunt-classic = 標準
hunt-sonar = ソナー
hunt-logic = ロジック
graded-logic = ロジック · { $difficulty }
classic-card = 100マスに5隻。頼れるのは運だけです。
sonar-card = はずれるとブイが残り、最寄りの艦までの距離を示します。推理で5隻を見つけ、ソルバーに勝ちましょう。
logic-card = ブイは最初から置かれています。勘に頼らず、5発で5隻を沈められます。
how-hard-logic = ロジックの難易度
classic-about = 標準 · 1マスの艦が5隻
sonar-about = ソナー · ブイは最寄りの艦までの距離
logic-about = { $name } · 勘は不要
what-a-buoy-says = ブイの数字は最寄りの艦までの距離です。
shots =
    { $count ->
       *[other] 弾数
    }
ships-left =
    { $count ->
       *[other] 残りの艦
    }
logic-misses =
    { $count ->
       *[other] はずれ
    }
orders = 指令
hunt-orders = できるだけ少ない弾数で5隻を沈めましょう。
classic-orders = 艦は1マスで、どこにいても不思議はありません。
sonar-orders = はずれるとブイが残り、指すと輪が見えます。艦は輪の上にいて、内側にはいません。メモで輪を固定すると、輪どうしの交点がわかります。
logic-orders = ブイの数字は最寄りの艦までの距離で、艦が沈むと変わることがあります。指すと輪が見えます。艦は輪の上にいて、内側にはいません。確実なマスが必ずあり、はずれなしで星3つです。
logic-first-guidance = ブイの数字は最寄りの艦までの距離。勘は不要です。
logic-after-miss = 確実なマスがあります。理由はヒントで。
logic-how-to-pin =
    { $device ->
       *[keys] ブイをクリックすると輪が固定され、輪のマスにブイの文字が付きます。
        [touch] ブイを2回タップすると輪が固定され、輪のマスにブイの文字が付きます。
        [pad] ブイを選ぶと輪が固定され、輪のマスにブイの文字が付きます。
    }
logic-shading = 斜線のマスはブイに近すぎて、艦はいません。
rule-out = 除外
show-ships = 艦を表示
your-shot = あなたの番
hunt-guidance =
    { $device ->
       *[keys] マスをクリックするか、矢印キーか、列と行の入力で狙います。
        [touch] タップで狙い、再タップで撃ちます。
        [pad] スティックで狙って撃ちます。
    }
miss-nearest = はずれ、距離{ $distance }
miss-nearest-now = はずれ、距離{ $distance }、今は{ $now }
starting-buoy = ブイ、距離{ $distance }
starting-buoy-now = ブイ、距離{ $distance }、今は{ $now }
buoys-changed = この艦を指していた{ $count }個のブイが、次に近い艦を示します。
how-to-pin =
    { $device ->
       *[keys] 右クリックで、ブイの輪の固定や海へのメモができます。
        [touch] 長押しで、ブイの輪の固定や海へのメモができます。
        [pad] メモでブイの輪を固定し、海に印を付けます。
    }
pin-ring = 輪を固定
unpin-ring = 固定を解除
pencil-square = { $square }にメモ
new-board = 別の盤面
solver = ソルバー
solvers-shots = ソルバーの手順
solvers-shot = ソルバー { $number }/{ $count }発目
how-the-solver-thinks = 艦の位置は見ずに、ブイから最も有力なマスを撃ちます。
sonar-sentences = { $first }{ $second }
sonar-look-at-rings =
    { $count ->
        [1] 輪{ $rings }に注目。ブイ{ $rings }から数字ちょうどの距離のマスで、その上に艦がいます。
       *[other] 輪{ $rings }に注目。輪はブイから数字ちょうどの距離のマスで、どの輪の上にも艦がいます。
    }
sonar-look-at-open-water = どの輪も届かない海に注目。
sonar-too-near =
    { $count ->
        [1] 輪{ $rings }の内側に艦はいないので除外します。
       *[other] 輪{ $rings }の内側に艦はいないので、どれも除外します。
    }
sonar-too-near-everywhere = どの輪の内側にも艦はいません。
sonar-inside-ring = ブイ{ $ring }の数字は{ $distance }で、{ $square }はそれより近いので艦はいません。
sonar-echo = { $square }の艦が沈んでもブイ{ $ring }の数字は同じなので、同じ輪にもう1隻います。
sonar-last-square = ブイ{ $ring }の数字は{ $distance }なので輪の上に艦がいて、その輪の残りは1マスだけです。
sonar-counting =
    { $count ->
        [1] 最後の艦は輪{ $rings }の上なので、ほかのマスは除外できます。
       *[other] 残りは{ $count }隻。輪{ $rings }は候補が重ならず1隻ずつ必要なので、ほかのマスは除外できます。
    }
sonar-last-ship-crossing = 残りは1隻なので、輪{ $rings }の交点にいます。
sonar-crossing =
    { $count ->
        [1] 残りは{ $ships }隻。輪{ $apart }は{ $rings }と候補が重ならず、1隻が必要です。もう1隻は{ $rings }の交点にいます。
       *[other] 残りは{ $ships }隻。輪{ $apart }は互いにも{ $rings }とも候補が重ならず、1隻ずつ必要です。最後の1隻は{ $rings }の交点にいます。
    }
sonar-one-shared-square = 交点の候補は1マスだけです。
sonar-nowhere-else = これで艦を使い切るので、ほかのマスは除外できます。
sonar-ship-at = { $square }に必ず艦がいます。
sonar-no-ship-at = だから{ $square }に艦はいません。
sonar-every-layout = どの輪にも艦を置く配置は、すべて同じ1マスを使います。
sonar-no-layout = { $square }に艦がいると、すべての輪に置く艦が足りません。
sonar-nothing-certain = 確実なマスはありません。
sonar-likeliest-on-rings =
    { $count ->
        [1] どの輪にも艦がいて、最有力は輪{ $rings }の上です。
       *[other] 最有力は輪{ $rings }の交点です。そこなら1隻で説明がつきます。
    }
sonar-likeliest-off-rings = 最有力は輪のない海です。はずれても新しい輪ができます。
sonar-likeliest = 最有力は{ $square }で、{ $chance }%です。
sonar-less-likely = { $square }の確率は{ $chance }%で、もっと有力なマスがあります。
sonar-guess = { $square }は確率{ $chance }%の運任せです。確実なマスがほかにあります。
sonar-was-ruled-out = { $square }に艦がいるはずはありませんでした。
sonar-was-certain = { $square }には確実に艦がいました。
sonar-unavailable = { $square }は撃てません。
sonar-find-certain = { $square }を撃ってはずれましたが、確実なマスがありました。どこでしょう？
sonar-find-possible = 艦がいるはずのない{ $square }を撃ちました。できるだけ有力なマスを探しましょう。
sonar-ships-afloat = 残りの艦：{ $count }
sonar-best-try = { $square }より良い手はありません。
sonar-learn = 復習
sonar-ideas-to-learn = 見落とした考え方：{ $ideas }。
invalid-column = 列が無効です
invalid-row = 行が無効です
hunt-hit = 命中
last-ship = これが最後の1隻でした。
hunt-over = 任務完了！
hunt-result = { $shots }発で5隻すべてを沈めました。
sonar-result = 結果は{ $shots }発。この盤面でソルバーは{ $solver }発です。
logic-result = { $misses ->
        [0] 5発で5隻、はずれなしです。
       *[other] はずれは{ $misses }発。はずれなしで星3つです。
    }

## Sail

set-sail = 出航
home-chart = 母港の海図
random-voyage = ランダム航路
own-chart = { $title }
graded-voyage = ランダム航路 · { $difficulty }
how-hard = ランダム航路の難易度
easy = 初級
medium = 中級
hard = 上級
voyages = 航路
my-charts = 自作海図
new-chart = 新規作成
open-a-file = 開く…
edit = 編集
untitled = 無題の海図
free-sailing = 自由航行
unwinnable-draft = 下書き：クリア不可
empty-shelf = 描いた海図や開いた海図が、自己ベストと共にここに並びます。
drop-a-chart = 海図のテキストファイルをここにドロップしても追加できます。
voyages-caption = 積荷を集め、最短手数で港へ
voyage-card = { $number }. { $title }
voyage-about = 航路{ $number } · { $title }
voyage-par = 最短{ $par }手
voyage-best = 自己{ $best }、最短{ $par }
voyage-under-way = 航行中：再開
voyage-finished = クリア、記録なし
voyage-title =
    { $number ->
        [1] 暁の船出
        [2] 満載御礼
        [3] 追い潮
        [4] 偽りの友
        [5] 瀬戸を抜けて
        [6] 急がば回れ
        [7] 帰らずの海
        [8] 回転木馬
        [9] 交わる潮
        [10] 岩礁の群れ
        [11] 大渦
       *[12] 推測航法
    }
voyage-lesson =
    { $number ->
        [1] 島を回り込んで港へ向かいましょう。
        [2] 積荷をすべて積まないと入港できません。
        [3] 海流に乗ると、1手で終点まで進みます。
        [4] 海流に入る前に、終点を確かめましょう。
        [5] 海流は一方通行の扉です。
        [6] 近い積荷から取るのが正解とは限りません。
        [7] 戻れない海域は、最後に回しましょう。
        [8] 海流には途中からでも乗れます。
        [9] 横切る海流は、壁にも近道にもなります。
        [10] 動く前に、全体の道筋を立てましょう。
        [11] すべては中心へ。いつ身を任せるかが鍵です。
       *[12] これまでの総仕上げです。
    }
voyage-goal = 積荷をすべて集めて、港へ向かいましょう。
voyage-goal-without-cargo = 港へ向かいましょう。
free-sailing-goal = 自由航海です。陸を避け、海図の中を進みましょう。
your-helm = 操舵
sail-guidance =
    { $device ->
       *[keys] { $goal }操舵は{ $north } { $west } { $south } { $east }（{ $north }が北）、矢印キー、羅針盤、船の隣のクリックです。
        [touch] { $goal }スワイプか羅針盤で進みます。
        [pad] { $goal }スティックで進みます。
    }
which-way = 船長、針路は？
north = 北
south = 南
east = 東
west = 西
moves =
    { $count ->
       *[other] 手数
    }
# Par is the fewest moves that win, so it is 最短 and not golf's パー.
par = 最短
cargo = 積荷
undos =
    { $count ->
       *[other] 待った
    }
undo = 戻す
redo = 進める
harbour-is-open = 積荷がそろい、港が開きました。
harbour-is-closed = 積荷がそろうまで、港は開きません。
nothing-to-redo = 進められる手がありません
tap-again-to-sail = 行き先はここです。再タップで進みます。
tap-again-to-wreck = その先では船を失います。それでも進むなら再タップ。
one-square-at-a-time = 船は1マスずつ進みます。隣のマスを選んでください
ship-is-gone = 難破です。「戻す」か「最初から」へ
voyage-is-won = クリア済みです
nothing-to-undo = 戻せる手がありません
sail-hopeless = ここからはクリアできません。「戻す」か「最初から」を選んでください。
sail-sentences = { $first }{ $second }
sail-course =
    { $heading ->
       *[north] 北
        [south] 南
        [east] 東
        [west] 西
    }
sail-to-cargo = { $square }の積荷
sail-to-harbour = 港
sail-move-count = { $count }手
sail-square-count = { $count }マス
sail-find-way = { $waypoint }への最短の道を探しましょう。
sail-compare-cargo = { $first }の積荷と{ $second }の積荷では、どちらを先に取るべきでしょうか？
sail-follow-current = { $square }の海流の行き先を確かめましょう。
sail-next-waypoint = 最短ルートで次に向かうのは{ $waypoint }で、{ $move_count }かかります。
sail-no-cargo-nearer = これより近い積荷はありません。
sail-ride = { $waypoint }へは{ $entry }の海流に乗ります。1手で{ $square_count }進み、{ $end }に着きます。
sail-without-currents = 海流を使わないと、{ $waypoint }まで{ $move_count }かかります。
sail-no-way-back = { $tempting }の積荷は後回しです。{ $entry }の海流の先にあり、そこから{ $first }の積荷へは戻れません。
sail-cargo-first-costs = { $square }の積荷までは{ $move_count }ですが、先に取ると航海全体が{ $extra_moves }長くなります。
sail-best-order = 最善の順番は、{ $order }、最後に港です。
sail-then = { $first }、次に{ $second }
sail-steer = 針路は{ $course }です。ここから{ $move_count }でクリアできます。
sail-reaches = { $course }へ進むと{ $waypoint }に着きます。
sail-leaves-away = { $course }へ進むと、{ $waypoint }まであと{ $move_count }です。
sail-leads-towards = { $course }は{ $square }の積荷へ向かう手です。
sail-is-best = { $course }で正解です。
sail-is-as-good = { $course }でも同じ手数です。
sail-costs = { $course }へ進むと{ $extra_moves }の損です。
sail-costs-at-least = { $course }へ進むと、あとで針路を変えても{ $extra_moves }の損です。
sail-carried = { $course }へ進むと{ $entry }の海流に入り、{ $end }まで流されます。
sail-steer-instead = 代わりに{ $course }へ進みましょう。
sail-loses = { $course }へ進むと、{ $fate }。
sail-loses-by-current = { $course }へ進むと{ $entry }の海流に流され、{ $fate }。
sail-onto-land = 座礁します
sail-off-chart = 海図の外へ出てしまいます
sail-cut-off = { $waypoint }へ戻れなくなります
sail-lost-at = { $move_number }手目、{ $square }からの手でクリアできなくなりました。
sail-undo-moves = { $move_count }戻せば、またクリアできます。
sail-played = { $move_number }手目に、{ $square }から{ $course }へ進みました。
sail-par-was-lost = ここで最短手数を逃しました。
ask-sail-review = この航海を検討しますか？
sail-review-price = 検討では最短ルートの一部が表示されます。{ $price }
sail-find-better-move = もっと良い手を探しましょう
sail-shorter-way = もっと短い道
sail-before-move = { $move_number }手目の前
sail-lesson-goal = もっと良い手を試しましょう。
ending-sunk = ガシャーン！船が沈んでいく！
ending-lost = うわあああ！…遭難してしまった！
ending-safe = 無事に入港！
wake-and-par = 白い点はあなたの航跡、金の点は最短ルートです。
your-wake = 白い点はあなたの航跡です。
par-route = 最短ルート
ask-par-route = 最短ルートを表示しますか？
par-route-price = 今回の記録は残ります。この海図での以後の航海はヒント使用扱いになり、星はつきません。
undo-the-wreck = 「戻す」で1手前に戻れます。
sail-result = { $moves }手、待った{ $undos }回。
voyage-result = { $moves }手（最短{ $par }手）、待った{ $undos }回。
next-voyage = 次の航路
another-chart = 別の海図

## The chart editor

chart-editor = 海図の編集
editor = 編集
back-to-editor = 編集に戻る
brush-sea = 海
brush-land = 陸
brush-current = 海流
brush-harbour = 港
brush-ship = 船
painting-about = なぞって描きます。
current-about = 流す向きにドラッグします。再度押すと回転します。
cargo-about = 積荷は8個まで置けます。再度押すと取り除きます。
moving-about = 移動先のマスを選びます。
editor-guidance =
    { $device ->
       *[keys] { $what }右クリックで消去。矢印キー、Space、操舵キーでも描けます。
        [touch] { $what }自動で保存されます。
        [pad] スティックで狙って描きます。L/Rボタンでブラシを替えます。
    }
ship-is-there = 船があります。先に「船」ブラシで動かしてください
harbour-is-there = 港があります。先に動かすか消してください
too-much-cargo = 積荷は8個までです
sail-it = 試走
more = その他
title-size-file = 題名・寸法・保存…
this-chart = この海図
chart-title-hint = 題名
show-route = ルートを表示
hide-route = ルートを隠す
ask-route = 未クリアの航路のルートを表示する？
can-be-won = クリア可能。
cannot-be-won = クリア不可
no-harbour-no-par = 港がないと最短手数は出ません。
obstacle-no-ship = 船がありません。置きましょう。
obstacle-second-ship = 赤い輪の中に2隻目の船があります。
obstacle-second-harbour = 赤い輪の中に2つ目の港があります。
obstacle-ring = 赤い輪の海流では、船が永遠に回り続けます。
obstacle-harbour = 船が港にたどり着けません。
obstacle-cargo = 赤い輪の積荷にたどり着けません。
obstacle-dead-end = 赤い輪の積荷から港へ向かう道がありません。
obstacle-one-or-the-other = 赤い輪の積荷を取ると、全部は集められません。
save-a-copy = 複製を保存…
copy-saved = 複製を保存しました。
copy-not-saved = 複製を保存できませんでした：{ $cause }
ask-delete-chart = 海図を削除する？
delete-chart-note = 元には戻せません。この海図でのゲームは「戦績」に残ります。
chart-unsaved = 海図を保存できません：{ $cause }。あとでもう一度試します。

## Days and codes

today = 今日
voyage = 航路
puzzles = パズル
more-puzzles = 過去問とコード
new-every-day = 毎日2問の新作パズル
daily-streak = デイリー連続：{ $count }
daily-under-way = { $name } · 再開
daily-finished = { $name } ✓ { $score }
daily-helped = { $name } ✓
earlier-days = 以前の日
later-days = 以降の日
daily-not-played = { $name } · 未挑戦
daily-both-hunts = { $first }、{ $second }
play-the-day = { $day }のパズル：
daily-voyage = 日替わり航路
sonar-of-day = { $day }のソナー
logic-of-day = { $day }のロジック
voyage-of-day = { $day }の航路
dailies-about = パズルは月曜から日曜へと難しくなります。どちらかを当日に解くと、連続記録が続きます。
spread-of-misses = デイリー成績（はずれ数）
spread-of-shots = デイリー成績（弾数）
spread-over-par = デイリー成績（最短との差）
spread-bar = { $range }：{ $count }
spread-marked-bar = { $range }：{ $count }（このパズルを含む）
next-puzzles-in = { $hours ->
        [0] 次のパズルまで{ $minutes }分
       *[other] 次のパズルまで{ $hours }時間{ $minutes }分
    }
todays-puzzle-waits = 今日のパズルはメニューにあります。
day = { $year }年{ $month }{ $day }日
weekday =
    { $number ->
        [1] 月曜日
        [2] 火曜日
        [3] 水曜日
        [4] 木曜日
        [5] 金曜日
        [6] 土曜日
       *[7] 日曜日
    }
from-a-friend = 友達から
code-hint = コード・リンク・結果を貼り付け
open = 開く
paste-and-open = 貼り付けて開く
codes-about = ソナー、ロジック、航路にはコードがあります。中断画面から、または結果と一緒にコピーできます。
code-missing = コードが見つかりません。コードはDRで始まる文字列です。
code-damaged = コードに欠けか誤りがあります。全体をコピーしてください。
code-newer = このコードには新しい版のゲームが必要です。
code-too-long = 長すぎて探せません。コードだけを貼り付けてください。
copy-code = コードをコピー
code-copied = コピーしました。友達はメニュー画面で貼り付けられます。
link-copied = パズルを開くリンク付きでコピーしました。
to-beat = 目標：{ $score }
with-shots-to-beat = { $name } · 目標{ $score }発
with-moves-to-beat = { $name } · 目標{ $score }手
beat-the-sender = 友達の記録{ $theirs }を破りました！
tied-the-sender = 友達の記録{ $theirs }に並びました。
behind-the-sender = 友達の記録{ $theirs }には及びません。
senders-score = 友達の記録は{ $theirs }です。
first-best = 自己ベストです。
best-beaten = 新記録！これまでは{ $best }。
your-best = 自己ベストは{ $best }。
solved-with-no-miss = { $name }：はずれなし{ $count }回
copied-sonar = { $stars } { $shots }発。ソルバーは{ $solver }発。
copied-logic = { $stars } { $misses ->
        [0] はずれなし
       *[other] はずれ{ $misses }発
    }
copied-voyage = { $stars } { $result }
copied-marks = { $marks }
copied-with-help = 補助あり：
copied-code = コード：{ $code }

## How to play

controls =
    { $device ->
       *[keys] キー
        [touch] タッチ
        [pad] パッド
    }
lesson-hide = 艦隊を隠す
lesson-hide-text =
    { $device ->
       *[keys] クリックで影の位置に艦を置きます。艦はドラッグで移動、クリックで回転します。{ $turn }で影を回転、{ $random }で残りを自動配置します。
        [touch] 海をタップして艦を置きます。艦はドラッグで移動、タップで回転します。「自動」で残りを配置できます。
        [pad] スティックで艦を動かして置きます。{ $turn }で回転、{ $random }で残りを自動配置します。
    }
lesson-fire = 交互に撃つ
lesson-fire-text =
    丸ははずれ、燃える×は命中です。どの艦かは沈むまでわかりません。斉射では、自艦の数だけマスを狙います。{ $device ->
       *[keys] 右クリックか{ $pencil }でメモできます。
        [touch] マスの長押しでメモできます。
        [pad] { $pencil }でメモできます。
    }
lesson-sink = 全艦を沈める
lesson-sink-text = 沈んだ艦は暗い残骸になります。艦を離すルールでは、周りのマスに点が付きます。先に全艦を沈めれば勝ちです。対戦後は砲撃を検討できます。
lesson-call = マスを狙う
lesson-call-text =
    { $device ->
       *[keys] 1マスの艦が5隻隠れています。マスをクリックするか、列と行を入力します。
        [touch] 1マスの艦が5隻隠れています。タップで狙い、再タップで撃ちます。
        [pad] 1マスの艦が5隻隠れています。スティックで狙って撃ちます。
    }少ない弾数で5隻を沈めましょう。
lesson-buoys = ブイを読む
lesson-buoys-text = ソナーでは、はずれるとブイが残ります。数字は、最寄りの艦まで縦横に数えたマス数です。艦はその輪の上にいて、内側にはいません。
lesson-rings = 輪を重ねる
lesson-rings-text = メモで2つの輪を固定します。交点には艦がいそうです。1隻沈むと、ブイは次に近い艦を示します。
lesson-logic = 勘に頼らない
lesson-logic-text = ロジックはブイのある盤面から始まり、確実なマスが必ずあります。図では3と4のブイにより、1の輪に残るのは1マスだけです。はずれなしで星3つです。
lesson-steer = 操舵
lesson-steer-text =
    { $device ->
       *[keys] { $north }が北、{ $west }が西、{ $south }が南、{ $east }が東です。
        [touch] スワイプか羅針盤で進みます。
        [pad] スティックで進みます。
    }陸に当たると沈没、海図の外に出ると遭難です。「戻す」は、難破の後や「最初から」の後でも使えます。
lesson-cargo = 積荷を集める
lesson-cargo-text = 航路では、積荷をすべて集めると港が開き、入港すればクリアです。「最短」はクリアに必要な最少の手数で、達成すると星3つです。
lesson-currents = 海流に乗る
lesson-currents-text =
    { $device ->
       *[keys] 海流に乗ると、先が岩でも1手で終点まで流されます。方角を指すと行き先が見えます。
        [touch] 海流に乗ると、先が岩でも1手で終点まで流されます。進む先のマスをタップすると行き先が見えます。
        [pad] 海流に乗ると、先が岩でも1手で終点まで流されます。入る前に矢印をたどりましょう。
    }
lesson-odds = 確率を読む
lesson-odds-text = 海戦後の「検討」では、各砲撃の直前に艦がいた確率をマスごとに示します。あり得る配置をすべて数えた値で、金色のマスが最有力です。
lesson-accuracy = 精度と運
lesson-accuracy-text = 精度は撃ったマスと最善のマスの比較で、常に最善なら100%です。運は期待値を上回った命中数です。階級は精度だけで決まります。
lesson-try-again = 悪手を直す
lesson-try-again-text = 確率が最善のおよそ半分以下の砲撃は、命中しても悪手です。「悪手を復習」では考え方の違う局面を3つまで再現し、理由を示します。
keys-pencil = マスにメモ、ブイの輪を固定。「.」や右クリックも可
keys-back = 中断、戻る
keys-focus = メニューの選択を移動。矢印キーも可
keys-confirm = 選択中のボタンを押す、発射、開始
keys-arrows = 照準の移動、操舵
keys-typing = 目標を入力か貼り付けてEnter。索敵の例：3 4
keys-turn = 艦を回転、斉射の照準を置く
keys-erase = 艦や最後の照準を取り消す
keys-random = 艦を自動で配置
keys-steer = 北、西、南、東へ進む
keys-undo = 航海と編集で、戻す・進める
keys-restart = 航路を最初から
keys-odds = 海戦では確率、ソナーではマスの除外
keys-ships = 索敵で艦を表示
keys-zoom = 拡大縮小。Ctrl＋ホイールも可。ドラッグかスクロールで移動
gesture-tap = タップ
gesture-tap-again = 再タップ
gesture-hold = 長押し
touch-hold = マスにメモ、ブイの輪を固定
gesture-drag = ドラッグ
gesture-swipe = スワイプ
gesture-pinch = ピンチ
touch-tap = 狙う、斉射の照準、艦の配置と回転、ブイの輪や行き先の確認
touch-tap-again = 発射、表示中の行き先へ進む
touch-drag = 艦や拡大中の盤面の移動、一覧のスクロール
touch-swipe = 1手進む。海図の拡大中はフリック
touch-pinch = 盤面の拡大縮小
pad-left-stick = 左スティック
pad-right-stick = 右スティック
pad-move = 選択や照準の移動、操舵。十字キーも可
pad-look = スクロール、拡大中の盤面の移動
pad-confirm = 選択中のボタンを押す、配置、照準、発射
pad-back = 戻る、艦の置き直し、照準の取り消し、1手戻す
pad-hint = ヒント、艦を自動で配置
pad-pause = 中断
pad-clear = マスにメモ、すべて消去、航路を最初から
pad-shoulders = タブの切り替え。ゲーム中は確率などの補助
pad-zoom = 縮小と拡大

## Settings

language = 言語 · Language
language-about = ターミナルと保存ファイルは英語のままです。
system-language = 自動（{ $name }）
settings-about = Tabか矢印キーで移動、Enterで変更
scale = 表示倍率
scale-about = 文字とボタンの大きさです。
scale-held-back = ページはこれ以上広げられないため、文字だけが大きくなります。
full-screen-about-in-browser = 可能な場合、ブラウザのバーを隠します。
full-screen-about = どの画面でもF11で切り替えられます。
volume = 音量
volume-about = 音の情報はすべて画面にも出ます。
mute = 消音
mute-about = 音量の設定を保ったまま音を消します。
speed = 演出の速さ
speed-about = どの速さでも、次の操作で演出はすぐ終わります。
reduced-motion = 動きを減らす
reduced-motion-about = 砲弾や煙、移動の演出を省き、結果だけ示します。
your-games = 保存データ
your-games-about = 全ゲームと海図を1ファイルにして、別の端末やブラウザに移せます。
export = 書き出し
import = 読み込み
nothing-to-export = 書き出すゲームがまだありません。
no-file-chosen = ファイル未選択です。
no-file-dialog = この環境ではファイル選択画面を表示できません。xdg-desktop-portal か zenity をインストールするか、端末で次を実行してください：{ $command }
no-games-in-file = ゲームがないファイルです。「書き出し」で作ったものを選んでください。
import-empty = 空のファイルです。もう一度書き出してください。
not-exported = 書き出せませんでした：{ $cause }
not-imported = 読み込めませんでした：{ $cause }。
exported-with-charts = { $exported }海図{ $charts }件も含まれています。
exported-with-seats = { $exported }対戦中の友達とのゲームの席が含まれるため、他の人には渡さないでください。
exported =
    { $games }件を書き出しました。{ $unreadable ->
        [0] { "" }
       *[other] 読めない{ $unreadable }件は除きました。
    }
imported =
    { $added ->
        [0] 新しいゲームはありません。
       *[other] { $added }件を読み込みました。
    }{ $known ->
        [0] { "" }
       *[other] { $known }件は保存済みでした。
    }
imported-but-unsaved = { $imported }残りは保存できません：{ $cause }。
imported-with-charts = { $imported }海図{ $charts }件を追加しました。
imported-but-unreadable = { $imported }{ $unreadable }件を除きました。最初は{ $line }行目：{ $cause }。
remarks = セリフ
remarks-about = CPUがときどき話しかけてきます。
admiral-learns = 提督の学習
admiral-learns-about = 過去の配置と砲撃から学びます。詳しくは「戦績」へ。

## Records

records-about = 補助ありやシード指定の勝利は記録対象外です
reading-games = 読み込み中…
results = 成績
past-games = 履歴
your-habits = あなたの癖
unreadable = 読込不可（{ $count }）
no-results = ゲームを終えると、ここに成績が出ます。
tally =
    { $helped ->
        [0] { $wins }勝{ $losses }敗
       *[other] { $wins }勝（補助あり{ $helped }）{ $losses }敗
    }
own-chart-tally = { $name } · { $size }、最短{ $par }手
best-in-shots = 上位記録（弾数）
boards-by-stars = クリア数（星別）
boards-with-stars = { $stars ->
        [3] 星3つ（はずれなし）
       *[other] 星{ $stars }つ
    }
best-in-moves = 上位記録（手数）
best-over-par = 上位記録（最短との差）
best = 1位
second = 2位
third = 3位
graph-of-shots = 勝利時の弾数の推移
graph-of-moves = クリア時の手数の推移
graph-over-par = クリア時の最短との差の推移
graph-of-wins = 勝利（古い順）
closest-battles = 惜敗の記録（勝利まであと何発）
graph-of-shortfalls = 勝利に足りなかった命中数の推移
no-wins = 補助なしで最後まで遊ぶと、ここに表示されます。
no-past-games = どのゲームも1手目からここに残ります。
status-turn = { $turn }手目
status-battle-won = { $shots }発で{ $winner }の勝ち
status-ships-left = 残り{ $count }隻
status-hunt-won = { $shots }発でクリア
status-moves-made = { $moves }手経過
status-voyage-won = { $moves }手でクリア
status-sunk = 沈没
status-lost = 遭難
unfinished = 途中、{ $standing }
abandoned = 放棄、{ $standing }
date = { $day } { $time }開始
month =
    { $number ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }
with-seed = { $date } · シード指定
with-help = { $date } · 補助あり
with-help-and-seed = { $date } · 補助あり、シード指定
continue = 再開
see-ending = 結果
replay-seed = 同じシードで遊ぶ
why-no-replay = 艦の位置がわかってしまうため、先に終えてください。
delete = 削除
keep-it = 残す
delete-warning = 削除したゲームは元に戻せません。
delete-for-good = 完全に削除
how-it-learns = 同じ盤面と艦隊で終えた直近30戦を調べ、偶然とは思えない癖だけを利用します。
fleet-rules-apart = { $fleet_rules }、隣接不可
games = { $count }戦
habits-title = 各マスに艦を置いた割合（%）
no-habits = CPUとの海戦を終えると、艦を置きがちな場所がわかります。

## Refused moves

not-a-square = { $text }はマスではありません。A5のように英字と数字で指定します
foreign-letter = 「{ $letter }」は{ $kind }です。列は半角英字のA～Zで指定します
letter-accented = アクセント付きの文字
letter-greek = ギリシャ文字
letter-cyrillic = キリル文字
letter-other = 別の種類の文字
off-any-board = { $text }は盤面の外です
not-a-placement = { $text }はマスでも艦の位置でもありません
not-two-ends = 艦首と艦尾の2マスを指定してください
crooked = { $bow }と{ $stern }は同じ行や列にありません
ship-off-board = { $name }が盤面（A1～{ $last }）からはみ出します
wrong-length = { $name }は{ $length }マスですが、{ $berth }は{ $given }マスです
ship-overlaps = { $name }が{ $other }と重なります
ship-touches = { $name }が{ $other }と接します。離して置いてください
wrong-ship-count = 艦隊は{ $given }隻ではなく{ $wanted }隻です
shot-off-board = { $square }は盤面（{ $last }まで）の外です
already-fired = { $square }は砲撃済みです
known-empty = { $square }は沈没艦の隣なので、艦はいません
aimed-twice = { $square }を2度狙っています
wrong-shot-count = この手番は{ $given }マスではなく{ $due }マス狙います
out-of-turn = 相手の番です
game-is-over = 終了済みです
impossible-replies = 応答が砲撃と合いません

## Refused options and charts

not-a-size = { $text }はサイズではありません。12x10のように列と行を指定します
size-out-of-range = 盤面は5～26列、5～26行です
not-a-length = { $text }は艦の長さではありません。5,4,3,3,2のように1～26で指定します
fleet-out-of-range = 艦隊は1～30隻です
ship-too-long = { $length }マスの艦は{ $size }の盤面には長すぎます
no-fit = 艦隊が収まりません：{ $cause }
no-fit-area = 艦隊が収まりません：艦は計{ $needed }マスですが、盤面は{ $area }マスです
no-fit-apart = 艦隊が収まりません：艦を離して置くには、{ $size }の盤面では足りません
no-fit-runs = 艦隊が収まりません：{ $size }の盤面に{ $length }マスの並びは最大{ $most }本ですが、{ $needed }本必要です
no-fit-long = 艦隊が収まりません：{ $size }の盤面に{ $length }マス以上の艦は{ $most }隻までです
no-fit-tried = 艦隊が収まりません：{ $size }の盤面ですべての配置を試しました
no-fit-around = 配置済みの艦の周りに、残りの艦が収まりません
no-fit-gave-up = 配置の探索を打ち切りました。収まる可能性はありますが、艦を減らすか盤面を広げてください
chart-file-refused = { $file }：{ $cause }
chart-refused = 海図：{ $cause }
chart-error = { $line }行{ $column }列：{ $cause }
chart-unknown-symbol = 「{ $symbol }」は海図記号ではありません。~ . S C H ^ v < > を使います
chart-ragged = この行は{ $found }マスですが、ほかの行は{ $width }マスです
chart-label-order = 行番号の順序が違います。行が抜けていませんか？
chart-too-large = 海図は最大64列、64行です
chart-too-small = 海図は最小2列、2行です
chart-empty = 海図がありません。海図記号の行が見つかりません
chart-no-ship = 船がありません。出発点にSを置いてください
chart-second-ship = 2隻目の船（S）です。船は1隻だけです
chart-second-harbour = 2つ目の港（H）です。港は1つまでです
chart-too-much-cargo = 9個目の積荷（C）です。積荷は8個までです
chart-ring = 海流が輪になっていて、船が永遠に流されます
unwinnable-no-harbour = 港のない海図は自由航行となり、最短手数はありません
unwinnable-harbour = クリアできない航路です：港にたどり着けません
unwinnable-cargo = クリアできない航路です：{ $square }の積荷にたどり着けません
unwinnable-no-tour = クリアできない航路です：積荷をすべて積んで港に着くことができません
no-such-voyage = 航路{ $number }はありません
nothing-to-resume = 再開できる{ $kind }のゲームはありません
still-secret = このゲームは途中で、同じシードで遊ぶと艦の位置がわかってしまいます。先に終えてください
opening-move-illegal = 開始時の{ $number }手目がルールに反しています：{ $cause }
review-not-a-battle = 検討できるのは海戦だけです。これは{ $kind }のゲームです
review-unfinished = この海戦は途中で、検討すると配置がわかってしまいます。先に終えてください
review-none-finished = 検討できる終了済みの海戦がありません

## Trouble with files

system-says = { $cause }
file-unreadable = 読み込めません：{ $cause }
file-too-large = 上限の{ $limit } MiBを超えています
file-not-text = テキストではありません。テキストかCSVで保存してください
file-not-utf8 = UTF-8のテキストではありません。UTF-8で保存してください
line-not-utf8 = { $line }行目がUTF-8ではありません。UTF-8で保存してください
folder-unreadable = フォルダー{ $place }を読めません：{ $cause }
file-left-alone = { $place }はそのまま残しました：{ $cause }
file-newer = 新しい版のゲームで保存されています（形式{ $version }）
file-garbled = 破損しています：{ $cause }
garbled-cut-short = 途中で切れています
garbled-not-json = 正しいJSONではありません
garbled-too-large = ゲームとしては大きすぎます
garbled-not-a-game = ゲームが含まれていません
garbled-bad-field = 項目が足りないか、正しくありません
file-illegal = { $part }がルールに反しています：{ $cause }
part-version = バージョン
part-setup = 初期設定
part-fleet = 艦隊
part-chart = 海図
part-move = { $number }手目
breach-format-zero = 形式0は存在しません
breach-missing-fleet = 手元にも友達の側にもありません
breach-shared-square = 2隻が同じマスにいます
breach-needless-call = 砲撃済みのマスか、ゲーム終了後の手です
breach-wrong-par = 最短手数が海図と合いません
breach-wrong-buoys = ブイが盤面と合いません
breach-unknown-order = n、s、e、w、u、y、r のどれでもありません
browser-full = このサイト用のブラウザの保存領域が満杯です。「設定」でゲームを書き出し、「戦績」で一部を削除してください
browser-refuses = ブラウザがこのサイトの保存を許可していません。Cookieとサイトデータを許可してください
no-home = ホームフォルダーがありません。DEAD_RECKONING_HOME を設定してください
game-too-large = このゲームは上限の{ $limit } MiBを超えました
game-unsaved = { $place }にゲームを保存できません：{ $cause }。保存せずに続けます。
game-forked = このゲームは別の場所でも進められたため、ここでは別のゲームとして続けます。どちらも保存されます。
game-undeleted = { $place }を削除できません：{ $cause }
settings-unread = settings.toml を使えません：{ $cause }
settings-unsaved = 設定を保存できません：{ $cause }。終了するまでは有効です。
lost-at-exit = 最後の手と変更を保存できませんでした：{ $cause }。
bad-setting = settings.toml の{ $number }行目：{ $line }を無視し、既定値を使います：{ $cause }
setting-no-value = 「名前 = 値」の形式ではありません
setting-unknown = そのような設定はありません
setting-not-a-number = 数値を指定してください
setting-out-of-range = { $least }～{ $most }で指定してください
setting-not-a-switch = true か false から選びます
setting-not-an-opponent = cadet、lieutenant、admiral、human から選びます
setting-not-a-first = you、opponent、random から選びます
setting-not-a-hunt = classic、sonar、logic から選びます
setting-not-a-chart = home、random、own か航路の番号を指定してください
setting-not-a-difficulty = easy、medium、hard から選びます
setting-not-a-language = auto か { $tags } から選びます
setting-not-a-turn = single、extra、salvo から選びます
setting-not-a-window-size = 1280x800 のように幅と高さを指定してください
setting-not-a-socket = 0.0.0.0:7430 のようにアドレスとポートを指定してください
long-name = 名前は{ $most }文字までです

## The web pages

page-description = 海戦、索敵、航海。3つの海のゲーム。
page-loading = 読込中
page-needs-javascript = このゲームに必要な JavaScript が無効です。
page-needs-webassembly = このゲームには WebAssembly が必要ですが、非対応か無効です。別のブラウザをお試しください。
page-needs-webgl = このゲームには WebGL 2 が必要ですが、非対応か無効です。別のブラウザをお試しください。
page-not-loaded = ゲームを読み込めませんでした：{ $cause }。
page-script-not-loaded = ゲームを読み込めませんでした。接続を確認してください。
page-try-again = 再試行
page-server-answers = サーバーの応答は{ $status }です
page-crashed = ゲームが停止しました。進行は保存済みです。
page-reload = 再読込
page-to-menu = メニューへ
page-from-a-friend = このページは友達のパソコンから届いています。相手のゲームが開いている間だけ読み込めます。
page-link-cut = 招待状から来た場合、リンクが途中で切れています。# とその後の22文字がありません。全体を送り直してもらってください。
page-own-invitation = これは自分の招待状です。対戦はこのパソコンで開かれており、リンクはここでは有効です。参加すると友達の席が埋まります。
page-join-anyway = それでも参加
page-another-invitation = 海戦への招待状です。参加しますか？ここで開いているゲームは保存されています。
page-join = 参加
page-close = 閉じる
page-not-copied = クリップボードに書き込めませんでした。次の文字を選択してコピーしてください。
page-invited = 友達に案内された方は、このページのアドレスが海戦への招待状です。
page-how-to-join = 全体をコピーし、ゲームの「海戦」から「友達と通信対戦」を選んで貼り付けます。ターミナルの場合：
page-the-address = アドレス
page-no-site = このホストにはブラウザ版がありません。ここで遊ぶには、web フォルダーを隣に置いたリリース版で起動するか、scripts/web でそれをビルドするよう、相手に頼んでください。
