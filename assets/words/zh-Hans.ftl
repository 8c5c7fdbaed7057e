# Simplified Chinese. Made by a model, and not checked by a native speaker.
# Keep each paragraph on one line, since a line break is shown. Numbers and squares are set off by spaces, and names are not.

## The language itself

language-name = 简体中文
decimal-mark = .
thousands-mark = ,
list = { $first }、{ $second }
time-of-day = { $hour }:{ $minute }

## Words that many pages share

game-title = Dead Reckoning
battle = 海战
hunt = 猎舰
sail = 航海
menu = 菜单
back = 返回
close = 关闭
got-it = 知道了
start = 开始
restart = 重来
on = 开
off = 关
hint = 提示
fire = 开火
fire-at = 炮击 { $square }
review = 复盘
play-again = 再来一局
how-to-play = 玩法说明
records = 战绩
settings = 设置
full-screen = 全屏
hit = 命中
miss = 未中
log = 日志
per-cent = { $number }%
like = 如 { $example }

## Key caps

key-enter = 回车
key-escape = Esc
key-space = 空格
key-tab = Tab
key-backspace = 退格
key-delete = Del
key-arrows = 方向键

## The main menu

game-subtitle = 一片汪洋，三种玩法
pick-a-game =
    { $device ->
       *[keys] 点击或按数字键选择游戏。
        [touch] 请选择游戏。
        [pad] 请选择游戏。
    }
continue-game = 继续{ $kind } · { $standing }
continue-with-friend = 继续与{ $friend }的海战
battle-card = 藏好舰队，击沉敌舰，与电脑或好友一决高下。
hunt-card = 五艘敌舰藏身海上，靠运气、声呐或推理找出。
sail-card = 乘着洋流驶向港口。别触礁，也别驶出海图。
quit = 退出

## In any game

pause = 暂停
paused = 已暂停
resume = 继续
pause-note = 每一步都会自动保存。即使重来，每一局也都留在“战绩”中。
ask-hint = 使用提示？
ask-odds = 显示概率？
ask-rule-out = 涂暗浮标已排除的格子？
ask-ships = 显示敌舰？
hint-give-idea = 思路
hint-give-move = 答案
hint-hide = 收起
hint-step = { $number }/{ $count }
hint-step-look = 看哪里
hint-step-idea = 思路
hint-step-move = 这一步
legend-evidence = 线索
legend-ruled-out = 已排除
legend-possible = 可能
legend-played = 实际走法
legend-better = 更好
lesson-compare = 比较一下实际走法和更好的走法。
idea-no-room = 放不下
idea-no-room-definition = 如果未沉的舰船横竖都放不下，这一格就是空的。
idea-follow-the-line = 顺线追击
idea-follow-the-line-definition = 连成一线的命中多半是同一艘舰，它会向某一端延伸。
idea-longer-way = 选长的一边
idea-longer-way-definition = 命中后朝空间更大的一边开火，因为那边的摆法更多。
idea-finish-first = 先击沉
idea-finish-first-definition = 先击沉受损的舰船再去搜索，因为命中点旁边的命中率高得多。
idea-spacing = 间隔
idea-spacing-definition = 搜索时留出间隔，让最小的未沉舰船刚好无法藏在其间。
idea-open-water = 开阔水域
idea-open-water-definition = 四周空旷的格子更可能命中，因为经过它的摆法更多。
idea-two-ships = 两艘舰
idea-two-ships-definition = 一艘未沉舰船无法覆盖的命中，必定属于两艘或更多舰船。
idea-keep-apart = 互不相邻
idea-keep-apart-definition = 如果舰船不能相邻，舰船周围的格子就是空的。
idea-spread-the-salvo = 分散齐射
idea-spread-the-salvo-definition = 齐射的落点靠得太近，找的就是同样的舰船，所以要分散开。
idea-too-near = 太近
idea-too-near-definition = 浮标显示到最近敌舰的步数，所以更近的格子都是空的。
idea-last-square = 最后一格
idea-last-square-definition = 每个浮标的距离圈上必有敌舰，圈上只剩一格时，敌舰就在那里。
idea-crossing = 交点
idea-crossing-definition = 剩下的敌舰不够每个圈各占一艘时，必有一艘在圈的交点上。
idea-counting = 计数
idea-counting-definition = 互不相交的圈各需一艘敌舰；如果正好用完所有敌舰，其余格子就都是空的。
idea-echo = 回声
idea-echo-definition = 圈上的敌舰沉没后，如果浮标的数字不变，同一个圈上就还有一艘。
idea-one-way = 单行道
idea-one-way-definition = 无法逆着洋流返回，所以要先取走会被它隔开的货物。
idea-long-way-is-short = 绕远反而近
idea-long-way-is-short-definition = 洋流不论把你带多远都只算一步，所以看似绕远的路线可能更短。
idea-dead-end = 死路
idea-dead-end-definition = 有些走法会让你无法把货物全部运到港口，所以进去之前先找好出路。
idea-cargo-order = 取货顺序
idea-cargo-order-definition = 取货的顺序决定航程的长短，最近的货物不一定要先取。
help-price = 使用辅助后获胜不计纪录。一旦使用，本局不再询问。
take-help = 使用辅助
play-without-help = 不用，继续
help-sets-no-record = 使用辅助后获胜不计纪录。
has-had-help = 本局已使用辅助，不计纪录。
no-record-seed = 不计纪录：本局指定了种子。
no-record-position = 不计纪录：本局从指定局面开始。
no-record-help = 不计纪录：本局使用了辅助。
no-record-answer = 不计纪录：已看过本题答案。
no-record-copy = 不计纪录：本局的另一份副本也被玩过。
more-warnings = { $latest }（另有 { $count } 条。损坏的对局列在“战绩”中。）

## Battle: its options

new-battle = 新的海战
opponent = 对手
cadet = 学员
lieutenant = 上尉
admiral = 上将
two-players = 双人
cadet-about = 随机搜索，但不会放过受损的舰船。
lieutenant-about = 搜索有章法，像个老手。
admiral-about = 算遍所有布阵，还会摸清你的习惯。
two-players-about = 与好友同屏对战。“再来一局”会累计比分。
players = 玩家
with-curtain = 有幕布
fleets-hidden = 无幕布
curtain-about = 各看各的舰队，换人时落下幕布。
fleets-hidden-about = 布阵后双方舰队都隐藏，两人可同看每一炮。
fires-first = 谁先开火
toss = 抛硬币
first-shot-about = 先手略占优势，“再来一局”会交换先手。
custom = 自定义
preset = 预设
preset-classic = 经典
preset-russian = 俄式
preset-armada = 大舰队
preset-classic-about = 10×10 棋盘，五艘舰船。
preset-russian-about = 10×10 棋盘，十艘小舰，不得相邻。命中可再开一炮。
preset-armada-about = 15×15 棋盘，十艘大舰。
custom-about = 自定棋盘和舰队。
board = 棋盘
board-about = 每边 5 至 26 格。大棋盘可缩放。
columns = { $count } 列
rows = { $count } 行
ships = 舰船
may-touch = 可相邻
apart = 不相邻
touching-about = 舰船可以紧挨着放。
apart-about = 斜角也不能相接。残骸周围会自动标出。
turn = 回合
one-shot = 单发
extra-shot = 连击
salvo = 齐射
one-shot-about = 双方轮流，每次一炮。
extra-shot-about = 命中可再开一炮。
salvo-about = 每艘未沉的己方舰船各开一炮，同时发射。
fleet = 舰队
ship-length = { $name }：长 { $length } 格
add-a-ship = 添加舰船
remove = 移除
pick-a-ship = 选中舰船即可修改。最多 30 艘。
no-layout = 未找到摆法
battle-about = { $opponent } · { $rules }
rules = { $fleet_rules }，{ $spacing }，{ $turn }
fleet-rules-preset = { $preset } { $size }
fleet-rules-counted = { $size }，{ $count } 艘
fleet-rules-listed = { $size }，舰队 { $fleet }
rules-touching = 可相邻
rules-apart = 不相邻
rules-one-shot = 单发
rules-extra-shot = 连击
rules-salvo = 齐射

## Battle: ships and sides

gunboat = 炮艇
destroyer = 驱逐舰
cruiser = 巡洋舰
submarine = 潜艇
battleship = 战列舰
carrier = 航母
dreadnought = 无畏舰
tanker = 油轮
sister-ship = { $class }{ $numeral }
ship-with-length = { $name } · { $length }
length-and-ship = { $length } · { $name }
ship-sunk = { $name } · 沉没
ships-of-length = { $length } 格 · 尚存 { $afloat }/{ $count } 艘
length-and-afloat = { $length } 格 · { $afloat }/{ $count }
length-times = { $length } ×{ $afloat }
you = 你
player = 玩家{ $number }

## Battle: placing

place-your-fleet = 部署舰队
your-fleet = 我方舰队
players-fleet = { $player }的舰队
your-ships = 我方舰船
turn-the-ship = 旋转舰船
place-at-random = 随机布阵
clear-the-board = 清空棋盘
turn-briefly = 旋转
random-briefly = 随机
clear-briefly = 清空
place = 放置
done = 完成
ready = 就绪
placing-guidance =
    { $device ->
       *[keys] 点击放置，或输入舰首和舰尾坐标。点击已放的舰船可旋转。
        [touch] 轻点海面放置。拖动舰船可移动，轻点可旋转。
        [pad] 用摇杆移动并放置。按 { $lift } 可重新拿起舰船。
    }
now-the-stern = 舰首在 { $bow }。请指定舰尾：此舰长 { $length } 格。
fleet-ready =
    { $device ->
       *[keys] 可以开始了。拖动舰船可移动，点击可旋转。
        [touch] 拖动舰船可移动，轻点可旋转。
        [pad] 可以开始，或对准舰船旋转。按 { $lift } 拿起。
    }
all-placed = 舰船已全部就位，拖动可调整
no-room-to-turn = 这里转不开
refusal-with-example = { $refusal }。试试 { $example }
refusal-without-room = { $refusal }。已放不下此舰，请先拿起另一艘
curtain = 幕布
curtain-note = 确认只有你能看到屏幕后再继续。
i-am-ready = 准备好了
look-away = 请{ $player }布阵，{ $other }先回避。
next-to-fire = { $shot }。轮到{ $player }。
pass-screen = 请把屏幕交给{ $player }。
pass-screen-after = { $shot }。请把屏幕交给{ $player }。

## Battle: firing

battle-header = { $opponent } · { $rules } · 第 { $turn } 回合
turn-number = 第 { $turn } 回合
enemy-waters = 敌方海域
players-waters = { $player }的海域
enemy-fleet = 敌方舰队
your-turn = 轮到你了
taking-aim = 正在瞄准。
battle-guidance =
    { $device ->
       *[keys] 点击、输入坐标或用方向键。右键可做记号。
        [touch] 轻点瞄准，再点开火。长按可做记号。
        [pad] 用摇杆瞄准，然后开火。
    }
fire-at-their-fleet = 向{ $other }的舰队开火。
mark = 标定
mark-squares = 标定 { $count } 格，然后开火。
mark-more-squares = 再标定 { $count } 格，然后开火。
all-aimed =
    { $device ->
       *[keys] 全部瞄准完毕。开火，或点击已标定的格子改选。
        [touch] 全部瞄准完毕。开火，或轻点已标定的格子改选。
        [pad] 全部瞄准完毕。开火，或撤回标定。
    }
shells-in-the-air = 炮弹正飞向目标。
shot = { $shooter } { $square } { $answer }
shot-sinking = { $shooter } { $square } 命中，击沉{ $ship }
hit-on-your = 命中我方{ $ship }
sank-your = 命中，击沉我方{ $ship }
sank-the = 命中，击沉{ $ship }
odds = 概率
odds-title = 概率 %（随机布阵）
estimated-odds-title = 估算概率 %（随机布阵）
working-on-odds = 正在计算概率…
working-on-hint = 正在生成提示…
odds-are-rough = 这些概率只是粗估。
rough-odds-title = 粗估概率 %（随机布阵）
rough-odds-of-square = 按随机布阵计，{ $square } 的概率约为 { $chance }%。
odds-of-square = 按随机布阵计，{ $square } 的概率为 { $chance }%。
guidance-with-odds = { $odds }{ $guidance }
hinted-square = { $square } { $chance }%
battle-hint = 试试 { $squares }（随机布阵时的命中率）。{ $reason }
battle-hint-estimated = 试试 { $squares }（按随机布阵估算的命中率）。{ $reason }
battle-hint-rough = 试试 { $squares }（按随机布阵粗估的命中率）。{ $reason }
reason-certain = 无论怎样布阵，那里都有船。
reason-likeliest = 没有概率更高的格子了。
reason-sentences = { $first }{ $second }
reason-last-square = { $first } 和 { $second }
reason-square = { $square }（{ $chance }%）
reason-ways = { $count } 种摆法
reason-share-of-ways = { $all_ways } 种摆法中有 { $count } 种
reason-wounds =
    { $count ->
       *[other] { $listed } 的命中点
    }
reason-touches = { $square } 挨着 { $count } 个未知格。
reason-fits = 经过 { $square } 的舰船有 { $ways }。
reason-fits-through = 经过 { $wounds }的舰船有 { $ways }。
reason-on-ways = 经过 { $wounds }的 { $share }经过 { $square }。
reason-two-ships = 没有一艘未沉的舰船能同时经过 { $listed }，所以它们属于不同的舰船。
reason-keep-apart = 舰船不能相邻，所以越不妨碍其他舰船的位置越可能有船。
shot-look-at-region = 看看 { $first } 到 { $second } 的海域。
shot-look-at-board = 看看整个棋盘。
shot-look-at-likeliest = 看看概率最高的格子：{ $listed }。
shot-look-at-wounds = 看看 { $wounds }。
shot-idea-line = 连成一线的命中多半是同一艘舰。它还没沉，所以还有延伸。
shot-idea-across = 找找与这条线交叉的那一艘。
shot-idea-more-room = 空间大的一侧摆法更多。
shot-idea-finish = 它还没沉，追击它比重新搜索更划算。
shot-idea-spacing = 最短的未沉舰船长 { $shortest } 格，每 { $shortest } 格打一炮它就无处可藏。无论它在哪里，都会落入标出的这张 { $count } 格的网。
shot-idea-open-water = 一炮能发现经过该格的任何舰船，所以要打空旷处。经过 { $square } 的只有 { $ways }，而每个标出的格子至少有 { $minimum } 种。
shot-idea-sheltered = 每个标出的格子最多挨着 { $maximum } 个。
shot-idea-finish-salvo = 受损的舰船沿命中点所在的直线延伸，而且每一格都得打中。先瞄准它可能在的位置，再找别的。
shot-idea-spread = 命中一次就能发现一艘舰，而同一艘舰可能经过其中好几格。它们合起来只能试探 { $ways }。
shot-idea-odds = 这里只能靠概率。在至少 { $chance }% 的可能布阵中，每个标出的格子都有船。
shot-move-on-net = 它在这张网上。
shot-move-all-finish = 受损的舰船可能经过其中每一格。
shot-move-some-finish = 受损的舰船可能经过 { $listed }。齐射的其余几炮用来搜索。
shot-move-spread = 这样分散开，能试探 { $ways }，而不是 { $fewer } 种。
shot-behind-net = { $likeliest } 有 { $chance }%，但经过它的网有 { $there } 格，这张网只有 { $here } 格。
shot-behind-short-ways = { $likeliest } 有 { $chance }%，但长 { $shortest } 格的舰船最难找，它经过 { $square } 有 { $ways }，经过那一格只有 { $there } 种。
shot-behind-longer-ships = { $likeliest } 有 { $chance }%，但多出的部分主要来自更长的舰船。去找最短的（长 { $shortest } 格），就会顺带找到它们。
shot-behind-searches = { $likeliest } 有 { $chance }%，但一炮也可能找到新的舰船：它在 { $square } 有 { $ways }，在 { $likeliest } 只有 { $there } 种。
shot-behind-later-shots = { $likeliest } 有 { $chance }%，但上将还会考虑未中之后剩下的搜索范围，因此选择 { $square }。
shot-chance-counts-fleets = 概率按整支舰队计算，所以与此不同。
shot-hulls-are-examples = 船形只是其中一部分。
game-over = 对局结束
pencil = 铅笔
ships-sunk = 击沉
ships-sunk-by = 击沉 { $count }
on-last-ship = { $side } · 仅剩一艘
last-ship-briefly = 最后一艘！
to-fire = { $side } · 开火
ship-sunk-tidings = 击沉{ $ship }！
own-ship-lost = 我方{ $ship }沉没
ships-to-go = 还剩 { $count } 艘
their-last-ship = 敌方只剩最后一艘！
own-ships-left = 我方还剩 { $count } 艘
own-last-ship = 我方只剩最后一艘了！
players-ships-left =
    { $count ->
        [1] { $owner }只剩最后一艘！
       *[other] { $owner }还剩 { $count } 艘
    }
resign-note-against-computer = 本局将判负。你可以看到敌舰的位置。
resign-note-at-one-screen = { $loser }认输，本局{ $winner }获胜。

## Battle: the ending

victory = 胜利
defeat = 战败
player-wins = { $side }获胜
you-win = 你用 { $shots } 炮获胜
they-win = { $winner }用 { $shots } 炮获胜
battle-result = { $result }。
won-with-squares-left = { $result }，舰队尚余 { $count } 格。
they-won-with-squares-left = { $result }，其舰队尚余 { $count } 格。
lost-by-squares =
    { $count ->
        [1] { $result }。你只差一次命中。
       *[other] { $result }。你还差 { $count } 次命中。
    }
first-win-against-computer = 首次战胜{ $level }
first-win-against-friend = 首次战胜{ $friend }
new-best = 新纪录！原为 { $before } 炮
wins-in-a-row = { $count } 连胜
closest-yet = 迄今离胜利最近的一战
promoted = 晋升为{ $rank }
remark-by = { $side }：{ $words }
you-begin-next = 再来一局将由你先开火。
they-begin-next = 再来一局将由{ $side }先开火。
nothing-to-tell = 本局没有可复盘的炮击。
your-chance = 你的胜率
players-chance = { $side }的胜率
chances-about = 根据双方本局的发挥推算。
mistake-key = • 失误
graph-turn = 回合
chances-need-both-fleets = 好友的舰队亮出后才能绘制。
hits-of-shots = { $hits }/{ $shots }
hits-about = 命中
accuracy-about = 精准度：每一炮有多接近最佳选择
luck-about = 运气：超出预期的命中数
mistakes-about = 失误：错过了明显更好的格子
no-mistakes = 没有一炮失误。
shots-could-be-better = 有 { $count } 炮本可以打得更好。
players-shots-could-be-better = { $side }有 { $count } 炮本可以打得更好。
try-them-again =
    { $count ->
        [1] 重试这一炮
       *[other] 重试失误
    }
copy = 复制
copy-result = 复制结果
copied-title = Dead Reckoning · { $about }
copied-result = { $headline }：{ $margin }
copied-figures = { $side }：命中 { $hits }，精准度 { $accuracy }，运气 { $luck }，失误 { $mistakes }
copied-graph = 胜率 { $bars }

## Battle: rank

rank = 军衔
deckhand = 水兵
midshipman = 准尉
ensign = 少尉
commander = 中校
captain = 上校
provisional-rank = { $rank }（暂定）
no-rank = 暂无军衔
working-on-rank = 正在评定军衔…
rank-about = 军衔只看你选择向哪里开火，运气差或战败都不影响晋升。
how-to-earn-rank = 不用辅助打完一局海战即可授衔，胜负不限。
rank-briefly =
    { $count ->
        [1] 一局的精准度为 { $accuracy }%。
       *[other] 最近 { $count } 局精准度为 { $accuracy }%。
    }只看选择，不看运气。
rank-with-next = { $so_far }晋升{ $rank }需 { $accuracy }%。
rank-to-settle = { $so_far }再打 { $count } 局即可定级。
too-short-to-rank = 未打完的海战，你须开满十炮才计入。
rank-unmoved = { $uncounted }你的军衔不变。
ladder = 军衔表（按精准度）
from-accuracy = { $number }% 起
own-rung = { $rank } · 你
ladder-about = 三位对手按各自的精准度排位，任何规则下都一样。
battles-fought =
    { $count ->
       *[other] 参战局数
    }
best-accuracy = 近期最佳精准度
days-in-a-row =
    { $count ->
       *[other] 连续游玩天数（最高 { $longest }）
    }
winning-streak =
    { $count ->
       *[other] 连胜（最高 { $longest }）
    }
closest-battle = 距胜利最少差几次命中
accuracy-over-time = 精准度走势
rank-graph-key = 每点是一局，实线是你的军衔，虚线是三位对手。
graph-of-battles = 历次海战，按时间先后
costliest-idea = 你损失最多的地方
costliest-idea-working = 正在查看你最近的海战…
costliest-idea-none = 最近的海战中，你没有因典型失误而错失命中。
trend-too-few = 对局太少，还看不出是否有进步。还需 { $count } 局。
trend-better = 有进步：最近的海战中，这方面的损失比以前少。
trend-worse = 有退步：最近的海战中，这方面的损失比以前多。
trend-unclear = 还没有明显变化：以前和最近的差别可能只是偶然。
trend-graph-key = 每根柱是一局：每发因此损失的命中率，以百分比计。
trend-graph-averages = { $key }横线是平均值：以前 { $earlier_rate }，最近 { $recent_rate }。

## Battle: the computer's remarks

remark-greeting =
    { $voice ->
       *[cadet] 我头一回指挥！请手下留情。
        [cadet-2] 手册我全看完了。差不多吧。
        [lieutenant] 各炮位准备完毕。开始吧？
        [lieutenant-2] 那就按条令来。祝你好运。
        [admiral] 舰队我见得多了。让我瞧瞧你的。
        [admiral-2] 不急。大海有耐心，我也有。
    }
remark-first-hit =
    { $voice ->
       *[cadet] { $square } 中了！我可不是蒙的。
        [cadet-2] 看见没？{ $square }！真打中了！
        [lieutenant] { $square } 发现目标，正在逼近。
        [lieutenant-2] { $square } 命中。下一步，查明航向。
        [admiral] { $square }。那就从这里开始吧。
        [admiral-2] { $square } 冒烟了。不出所料。
    }
remark-sank =
    { $voice ->
       *[cadet] 我击沉了你的{ $ship }！得给家里报喜。
        [cadet-2] 你的{ $ship }！真抱歉。才怪！
        [lieutenant] { $ship }，已从名单上划掉。
        [lieutenant-2] 你的{ $ship }已沉没。继续搜索。
        [admiral] 你的{ $ship }虽败犹荣。
        [admiral-2] 少了一艘{ $ship }，海也小了几分。
    }
remark-lost =
    { $voice ->
       *[cadet] 我的{ $ship }！才刚刷的漆啊。
        [cadet-2] 别打{ $ship }呀！不会扣我津贴吧？
        [lieutenant] { $ship }沉没。已记入日志。
        [lieutenant-2] 好炮法。可惜了那艘{ $ship }。
        [admiral] 我的{ $ship }。这一手漂亮。
        [admiral-2] 当年我也丢过{ $ship }，照样赢了。
    }
remark-lost-with-wound =
    { $voice ->
       *[cadet] 哎哟！可我在 { $square } 也逮着你一艘。
        [cadet-2] 没事。你在 { $square } 那艘也着火啦！
        [lieutenant] 我方沉没一艘，你方 { $square } 中弹一艘。
        [lieutenant-2] 等我解决了 { $square }，就算扯平。
        [admiral] 打得好。不过，先顾好你的 { $square } 吧。
        [admiral-2] 尽管高兴。我在 { $square } 还有笔账要算。
    }
remark-keeps-missing =
    { $voice ->
       *[cadet] 你确定你放船了吗？
        [cadet-2] 鱼倒是被我吓跑了不少。
        [lieutenant] 暂无发现。按原计划搜索。
        [lieutenant-2] 又是空格。搜索继续。
        [admiral] 每朵水花都告诉我，你不在哪里。
        [admiral-2] 藏得不错。只是能藏的地方不多了。
    }
remark-you-keep-missing =
    { $voice ->
       *[cadet] 又没中！看来我还挺会藏。
        [cadet-2] 好险。呼，又好险。
        [lieutenant] 久攻不中，兵家常事。
        [lieutenant-2] 你跟那片海水有仇吗？
        [admiral] 想想哪里还容得下一艘船。
        [admiral-2] 大海很辽阔，是不是？
    }
remark-own-last-ship =
    { $voice ->
       *[cadet] 只剩一艘了。现在学游泳还来得及吗？
        [cadet-2] 就剩一艘？我再数数。
        [lieutenant] 仅余一艘。继续战斗。
        [lieutenant-2] 最后一艘。全体坚守岗位。
        [admiral] 于我而言，一艘足矣。
        [admiral-2] 最后一艘了。好戏才开场。
    }
remark-your-last-ship =
    { $voice ->
       *[cadet] 只差一艘？我说不定真能赢！
        [cadet-2] 还剩一艘！稳住，稳住。
        [lieutenant] 敌舰仅余一艘。开始收网。
        [lieutenant-2] 你的最后一艘。按部就班即可。
        [admiral] 只剩一艘，它总不会分身。
        [admiral-2] 最后一艘了。你可以降旗了。
    }
remark-won =
    { $voice ->
       *[cadet] 我赢了？我赢啦！
        [cadet-2] 新手运气好。那我就不客气啦！
        [lieutenant] 战斗结束。打得不错。
        [lieutenant-2] 章法制胜。再来一局？
        [admiral] 好一场仗。回去琢磨琢磨，再来。
        [admiral-2] 今天这片海归我。也只是今天。
    }
remark-beaten =
    { $voice ->
       *[cadet] 全沉了！能教教我怎么打的吗？
        [cadet-2] 我还是回去啃手册吧。
        [lieutenant] 全军覆没。向你致敬。
        [lieutenant-2] 心服口服。申请再战。
        [admiral] 我的佩剑归你了。配得上它的人不多。
        [admiral-2] 技不如人。这一仗，我记下了。
    }

## Battle: with a friend on another machine

with-a-friend = 与好友联机
battle-a-friend = 好友对战
friend = 好友
friends-name = { $name }
your-name = 你的昵称
ask-name = 你叫什么名字？
name-note = { $friend }会看到它，也可以留空。
the-rules = 规则
name-and-rules = 名字与规则
invite = 邀请
invite-note = { $rules }。{ $first }
toss-decides = 掷币决定谁先开火。
you-begin = 你先开火。
friend-begins = 好友先开火。
host = 创建
change-rules = 修改规则
server = 服务器
server-hint = 无
server-note = 与好友在同一网络时无需填写。否则，请填写双方都能连上的服务器地址。
sealed-fleets = 舰队封存
sealed-fleets-note = 双方舰队在开火前封存，每次报告的结果都会与之核对。舰船无法挪动，命中也无法抵赖。提示和概率不可用。
join = 加入
link-hint = 粘贴邀请链接
paste-and-join = 粘贴并加入
on-this-network = 局域网
look-nearby = 搜索对局
stop-looking = 停止搜索
none-nearby = 暂未找到。好友开启“允许附近发现”后，对局就会显示在这里。
join-friend = 加入{ $friend }
later-rules = 新版本的规则
waiting-for-friend = 等待好友加入
only-this-machine = 此链接仅限本机使用。要邀请别处的好友，请连上同一网络后重新创建。
send-the-link-to-paste = 把此链接发给好友，让对方粘贴到游戏中。
no-site = 此链接无法在浏览器中打开游戏：需将发行版自带或由 scripts/web 生成的 web 文件夹放在本程序旁。
server-note-in-browser = 留空则使用本网页所在的服务器。
browser-cannot-host = 网页无法自行创建对局。请填写服务器地址，或在电脑版游戏中创建。
handed-over = 本页无法连接普通 http 主机，正在打开房主的页面。
send-the-link = 把此链接发给好友，或让对方扫码。
copy-link = 复制链接
copied = 已复制
not-copied = 未能复制
place-my-fleet = 部署舰队
place-meanwhile = 等待时可以先布阵。
begins-when-they-come = 你已布阵完毕。对方就绪后即开战。
send-link-again = 如果你的地址变了，好友可通过此链接回来。若用浏览器，需在原标签页的“新链接”中粘贴。
address-changed = 你的地址变了。请发送“邀请链接”中的新链接。
address-is-on = 此地址属于 { $network }。如果好友连不上，请换一个。
another-address = 换个地址
be-found = 允许附近发现
be-found-note = 开启后，此网络中的所有人都能看到你的名字和规则，无需链接即可申请加入。
back-to-the-game = 返回对局
invitation = 邀请链接
new-link = 新链接
cancel = 取消
joining = 正在加入…
calling = 正在连接 { $address }
waiting-for-host = 等待中…
still-trying = 正在重试…
code = 你的验证码是 { $code }
knocked = 已向房主申请加入，对方应看到相同的验证码。
asks-to-join = { $friend }申请加入
compare-codes = 请确认对方屏幕上的验证码相同后再同意。
let-in = 同意
decline = 拒绝
cannot-host = 无法创建
cannot-join = 无法加入
carry-game-over = 你之前在好友的旧地址玩本局吗？请复制此链接，回到原标签页，暂停对局，然后在“新链接”中粘贴。
friend-is-here = { $friend }在线
friend-is-away = { $friend }已离开
reconnecting = 正在重连
stopped = 已停止
fleet-sealed = 已封存
their-turn = 对方回合
friend-is-aiming = { $friend }正在瞄准。
friend-is-placing = { $friend }还在布阵。
goes-on-when-back = 对方回来后对局继续。你也可以先离开，稍后再续。
goes-on-when-reached = 对方已离开，或网络中断。连上后对局会自动继续。
keep-tab-open = 请勿关闭此标签页，对局将在这里继续。若收到新链接，请暂停后粘贴。
not-saved = 未保存
sent-once-saved = 保存成功前不会发送任何内容。请清理或允许存储，对局即可继续。
goes-on-or-send-link = 对方回来后对局继续。若你的地址变了，请发送“暂停”中的新链接。
first-shot = { $side }：先手
friend-pause-note = 好友那边不会暂停。离开后，按“继续”即可回来。
friends-page-note = 此页面来自好友的电脑。对方关闭游戏或更换地址后，将无法重新加载。请勿关闭此标签页。
resign = 认输
ask-resign = 要认输吗？
resign-note = 本局将判{ $friend }获胜。
call-off-note = 对局尚未开始，将直接取消，不计胜负。
give-up = 放弃
ask-give-up = 放弃本局？
give-up-note = 好友不在线，无法通知。本局不计胜负，以后只能从“战绩”中找回。
play-on = 继续对局
you-resign = 你已认输
they-resign = { $side }认输
chat = 聊天
chat-hint = 说点什么
chat-line = “{ $line }”
chat-line-unsent = “{ $line }”（尚未发送）
chat-is-kept = 消息会保留，对方回来后发送。
chat-too-fast = 发送太快，请稍候再发。
chat-too-much-waiting = 等待发送的消息太多了。
send = 发送
friend-says = { $friend }说：{ $line }
friend-chats-too-fast = { $friend }发送太快，部分消息未显示。
chat-hello = 你好！
chat-good-shot = 打得准！
chat-one-moment = 稍等
chat-good-game = 好局
chat-no-rematch = 不再战了，谢谢
checking-fleet = 正在按封存记录核验{ $friend }的舰队。
fleet-not-shown = { $friend }回来后再核验其舰队。
fleets-verified = 舰队已核验
every-answer-true = 每次报告均属实。
verified-and-true = 舰队已核验：每次报告均属实。
friends-page = 此页面来自好友的电脑，对方离开后将无法重新加载。
seal-broken = { $friend }作弊，判负。
unverified = 未核验
counts-for-nobody-yet = 好友的舰队核验之前，本局不判任何一方负。
called-off = 已取消
counts-for-nobody = 本局不计胜负。
may-offer-rematch = 再战沿用本局规则。
rematch = 再战
accept-rematch = 接受再战
rematch-offered = 已邀请再战
rematch-declined = 已拒绝再战
friend-declines-rematch = { $friend }拒绝了再战
may-still-accept = 对方还在，也许会改变主意。
friend-offers-rematch = { $friend }邀你再战
rematch-waits = { $friend }接受后即开始。
series = 总比分：{ $first } { $firsts }，{ $second } { $seconds }
they-cheated = { $side }作弊：{ $cheat }
cheat-denied-hit = 否认 { $square } 被命中
cheat-false-answer = 对 { $square } 的报告与封存记录不符
cheat-hid-sinking = 隐瞒舰船沉没
cheat-moved-ship = 封存舰队后挪动舰船
cheat-illegal-fleet = 封存的舰队不合规则
cheat-short-fleet = 封存的舰队不完整
cheat-impossible-answers = 报告与任何合规布阵都不符
cheat-fired-twice = 向 { $square } 重复开火
cheat-illegal-volley = 齐射不合规则
cheat-out-of-turn = 未轮到就开火
cheat-changed-toss = 抛硬币时改口
cheat-rewrote = 篡改已发出的消息
cheat-forged = 冒用你的名义伪造消息
cheat-out-of-order = 未按顺序发送消息
status-resigned = { $side }认输
status-cheated = { $side }作弊
status-not-begun = 尚未开始
refused-while-away = 好友已离开，请等对方回来再试
needs-invitation = 好友对战需要邀请：请创建对局，或加入对方的对局
trouble-unreachable = { $address } 没有响应（{ $cause }）。请确认那边的游戏或服务器仍在运行、你已连上其网络，且防火墙已放行。
trouble-no-answer = { $address } 迟迟没有响应。请确认那边的游戏或服务器仍在运行、你已连上其网络，且防火墙已放行。
trouble-not-a-server = 在 { $address } 响应的不是本游戏。请检查地址，并确认代理会转发 WebSocket。
trouble-server-full = 服务器已满，请过几分钟再试。
trouble-too-many = 来自你所在网络的连接过多。请关闭该服务器上的其他对局，或稍后再试。
trouble-server-newer = 服务器版本较新，请更新游戏。
trouble-server-older = 服务器版本较旧，需要管理员更新。
trouble-nobody-there = 好友的对局目前未打开，打开后你会自动加入。如果已经打开，请好友重新发送链接。
trouble-full = 本局已有两名玩家。如果你是其中之一，请回到当初加入的地方继续；否则请好友另建一局。
trouble-declined = 房主未同意你加入。请向对方索取链接。
trouble-friend-newer = 好友的游戏版本较新，请更新你的游戏。
trouble-friend-older = 好友的游戏版本较旧，需要对方更新。
trouble-opened-elsewhere = 本局已在别处打开。请在那里继续，或在这里重新打开。
trouble-diverged = 有一方打开了过程不同的对局副本。请打开你最后玩过的那一份。
not-a-link = 其中没有邀请链接。请完整复制好友发来的链接。
link-cut-short = 邀请链接不完整或有误。请完整复制，包括 # 后的 22 个字符。
not-an-address = { $text } 不是服务器地址。地址形如 https://example.org/
port-in-use = 端口 { $port } 已被占用。请关闭占用它的程序，或清空 settings.toml 中的 listen 以使用任意空闲端口。
cannot-listen = 无法监听 { $socket }：{ $cause }。请更正或清空 settings.toml 中的 listen。
game-in-play = 本局正在另一个窗口或终端中进行。请在那里继续，或先将其关闭。
own-invitation = 这是你自己的邀请链接，加入会占用好友的位置。请把它发给好友。
game-tampered = 本局的消息记录已被改动，无法继续。请另建一局。
no-network = 网络不可用：{ $cause }
no-discovery = 无法搜索附近的对局（{ $cause }）。请向好友索取链接。
not-announced = 无法在网络中公开本局，好友需要通过链接加入。

## Battle: the review

battle-review = 海战复盘
review-about = { $result } · { $rules }
review-working = 分析中：第 { $done }/{ $total } 炮
admiral-working = 分析中：上将正在试打同一支舰队
accuracy = 精准度
luck = 运气（命中数）
admirals-shots = 上将所需炮数
hiding-note = 上将专挑概率低的地方藏船，所以和他交手时运气差，有一部分是他的本事。
odds-before = 第 { $number } 炮前的概率 %
estimated-odds-before = 第 { $number } 炮前的估算概率 %
rough-odds-before = 第 { $number } 炮前的粗估概率 %
rough-note = 有 { $count } 炮的概率只是粗估，因此精准度和运气也是粗估。
your-shots-against-best = 每一炮的命中概率
their-shots-against-best = { $side }：每一炮的命中概率
graph-key = 衬底为全盘最高概率。× 是命中，圆点是失误。
graph-shot = 炮次
previous = 上一炮
next = 下一炮
next-mistake = 下一处失误
your-shots = 你的炮击
their-shots = { $side }的炮击
reviewed-hit = 第 { $number } 炮：{ $square } 命中 · { $verdict }
reviewed-miss = 第 { $number } 炮：{ $square } 未中 · { $verdict }
verdict-best = 最佳选择
verdict-fair = 还算不错
verdict-unsure = 难以判断
fault-long-shot = 概率偏低
shot-was-best = 概率为 { $chance }%，是当时最高的。
shot-was-fair = 概率为 { $chance }%，而 { $square } 有 { $best }%。提示会考虑之后的搜索，不一定选概率最高的。
shot-was-unsure = 概率约为 { $chance }%。舰船过于密集，难以算准。
shot-flaw-no-room = 最短的未沉舰船长 { $shortest } 格，而 { $square } 处的空隙横向只有 { $across } 格，纵向只有 { $down } 格。
shot-flaw-touching = 舰船不能相邻，而经过 { $square } 的舰船必定挨着一艘已被命中的舰船（{ $listed }）。
shot-flaw-new-search = 追击受损的舰船优先于重新搜索，而 { $square } 不挨着任何命中点。
shot-flaw-off-the-line = 连成一线的命中多半是同一艘舰，而 { $square } 不在 { $listed } 的连线上。
shot-flaw-spacing = 最短的未沉舰船长 { $shortest } 格，每 { $shortest } 格打一炮就够了，但 { $square } 离 { $earlier } 的未中点只有 { $gap } 格。
shot-flaw-edge = 棋盘边缘让 { $square } 周围空间很小。
shot-flaw-earlier-shots = 先前的炮击让 { $square } 周围空间很小。
shot-flaw-overlap = 齐射中已有 { $listed }，经过 { $square } 的 { $ways }本来就会被试探到。
shot-adds-ways = { $square } 能多试探 { $ways }。
shot-merit-across = 考虑与这条线交叉的舰船，{ $better } 比 { $square } 更可能命中。
shot-share-of-fleets = 在 { $chance }% 的可能布阵中，{ $square } 有船。
review-key = 角框是落点，菱形是概率最高的格子。
review-key-salvo = 齐射中最好的一炮与概率最高的格子比较，次好的与次高的比较，依此类推：本炮对应菱形。
review-key-mistake = 船形是仍放得下的部分舰船，数字是它们的总数。
review-exact = { $key }概率按随机布阵计算。
review-rough = { $key }概率按随机布阵粗估。
review-estimated = { $key }概率按随机布阵估算。

## Battle: trying mistakes again

try-again = 重试
mistake-number = 失误 { $number }/{ $count }
before-shot = 第 { $number } 炮之前
find-a-better-square = 找个更好的格子
costliest-mistakes = 这些是损失最大的失误，每种思路一个。
shot-that-was-fired =
    这一炮打在 { $square }，概率为 { $chance }%。想想未沉的敌舰还可能在哪里。{ $kept ->
        [0] { "" }
       *[other] 齐射的其余落点不变。
    }
retry-guidance =
    { $device ->
       *[keys] 点击格子、用方向键瞄准，或输入坐标。
        [touch] 轻点瞄准，再点确认。
        [pad] 用摇杆瞄准，然后开火。
    }
show-me = 看答案
merit-best = 最佳！
merit-fair = 不错
merit-poor = 再想想
retry-was-best = { $square } 有 { $chance }%，没有更高的了。
retry-was-fair = { $square } 有 { $chance }%。{ $better } 更好，有 { $best }%。
retry-look-further = 有一格高达 { $best }%。
mended-at-once = 一次就纠正：{ $mended }/{ $count }

## Hunt

new-hunt = 新的猎舰
pick-a-hunt =
    { $device ->
       *[keys] 请选择模式。按回车开始{ $hunt }模式。
        [touch] 请选择模式。
        [pad] 请选择模式。
    }
hunt-classic = 经典
hunt-sonar = 声呐
hunt-logic = 推理
graded-logic = 推理 · { $difficulty }
classic-card = 一百个格子，五艘敌舰，全凭运气。
sonar-card = 每次未中都会留下浮标，显示最近的敌舰有多远。靠推理找出全部五艘，胜过电脑。
logic-card = 浮标已经布好。五炮就能击沉五艘敌舰，完全不用猜。
how-hard-logic = 推理的难度
classic-about = 经典 · 五艘单格敌舰
sonar-about = 声呐 · 浮标显示到最近敌舰的步数
logic-about = { $name } · 不用猜
what-a-buoy-says = 浮标显示到最近敌舰的步数。
# These two stand under a figure. Each has a choice only to take the same argument as the English.
shots =
    { $count ->
       *[other] 炮数
    }
ships-left =
    { $count ->
       *[other] 剩余敌舰
    }
logic-misses =
    { $count ->
       *[other] 未中
    }
orders = 命令
hunt-orders = 用尽量少的炮弹击沉全部五艘敌舰。
classic-orders = 每艘占一格，任何一格都可能藏着敌舰。
sonar-orders = 未中会留下浮标。指向它可查看距离圈：圈上必有敌舰，圈内则没有。用铅笔固定距离圈，就能看出两圈在哪里相交。
logic-orders = 浮标显示到最近敌舰的步数，击沉敌舰后数字可能改变。指向它可查看距离圈：圈上必有敌舰，圈内则没有。总有一格可以确定，全部命中可得三星。
logic-first-guidance = 浮标显示到最近敌舰的步数。完全不用猜。
logic-after-miss = 另有一格可以确定，提示会说明原因。
logic-how-to-pin =
    { $device ->
       *[keys] 点击浮标可固定距离圈，圈上的格子会标上浮标的字母。
        [touch] 点两次浮标可固定距离圈，圈上的格子会标上浮标的字母。
        [pad] 选择浮标可固定距离圈，圈上的格子会标上浮标的字母。
    }
logic-shading = 斜线格离浮标太近，不会有敌舰。
rule-out = 排除
show-ships = 显示敌舰
your-shot = 请开火
hunt-guidance =
    { $device ->
       *[keys] 点击格子、用方向键瞄准，或输入列号和行号。
        [touch] 轻点瞄准，再点开火。
        [pad] 用摇杆瞄准，然后开火。
    }
miss-nearest = 未中，距离 { $distance }
miss-nearest-now = 未中，距离 { $distance }，现为 { $now }
starting-buoy = 浮标，距离 { $distance }
starting-buoy-now = 浮标，距离 { $distance }，现为 { $now }
buoys-changed = 有 { $count } 个浮标原本指向该舰，现已改指下一艘最近的敌舰。
how-to-pin =
    { $device ->
       *[keys] 右键点浮标可固定距离圈，点海面可做记号。
        [touch] 长按浮标可固定距离圈，长按海面可做记号。
        [pad] 铅笔可固定浮标的距离圈，或在海面做记号。
    }
pin-ring = 固定距离圈
unpin-ring = 取消固定
pencil-square = 标记 { $square }
new-board = 换一盘
# The solver is called "the computer" throughout.
solver = 电脑
solvers-shots = 电脑的炮击
solvers-shot = 电脑第 { $number }/{ $count } 炮
how-the-solver-thinks = 它看不到敌舰，只根据浮标向最可能的格子开火。
sonar-sentences = { $first }{ $second }
sonar-look-at-rings =
    { $count ->
        [1] 看距离圈 { $rings }：到浮标 { $rings } 的步数正好等于其数字的格子。圈上必有敌舰。
       *[other] 看距离圈 { $rings }。距离圈是到浮标的步数正好等于其数字的格子，每个圈上都有敌舰。
    }
sonar-look-at-open-water = 看看任何距离圈都够不到的海面。
sonar-too-near =
    { $count ->
        [1] 圈 { $rings } 的内部没有敌舰，可以排除。
       *[other] 圈 { $rings } 的内部都没有敌舰，可以排除。
    }
sonar-too-near-everywhere = 任何圈的内部都没有敌舰。
sonar-inside-ring = 浮标 { $ring } 显示 { $distance }，而 { $square } 离它更近，所以那里没有敌舰。
sonar-echo = { $square } 的敌舰沉没后浮标 { $ring } 的数字没变，所以同一个圈上还有一艘。
sonar-last-square = 浮标 { $ring } 显示 { $distance }，圈上必有敌舰，而这个圈只剩一格。
sonar-counting =
    { $count ->
        [1] 最后一艘在圈 { $rings } 上，其余格子都可排除。
       *[other] 还剩 { $count } 艘。圈 { $rings } 没有共同的可能格，各占一艘，其余格子都可排除。
    }
sonar-last-ship-crossing = 只剩一艘，所以它在圈 { $rings } 的交点上。
sonar-crossing =
    { $count ->
        [1] 还剩 { $ships } 艘。圈 { $apart } 与 { $rings } 没有共同的可能格，独占一艘。所以 { $rings } 共用另一艘。
       *[other] 还剩 { $ships } 艘。圈 { $apart } 彼此之间以及与 { $rings } 都没有共同的可能格，各占一艘。所以 { $rings } 共用最后一艘。
    }
sonar-one-shared-square = 它们只相交于一个可能格。
sonar-nowhere-else = 敌舰正好用完，其余格子都可排除。
sonar-ship-at = { $square } 必有敌舰。
sonar-no-ship-at = 所以 { $square } 没有敌舰。
sonar-every-layout = 要让每个圈上都有敌舰，每种摆法都会用到同一格。
sonar-no-layout = 如果 { $square } 有敌舰，剩下的就不够每个圈都有一艘。
sonar-nothing-certain = 没有可以确定的格子。
sonar-likeliest-on-rings =
    { $count ->
        [1] 每个圈上都有敌舰，概率最高的在圈 { $rings } 上。
       *[other] 概率最高的是圈 { $rings } 的交点：一艘敌舰就能同时满足它们。
    }
sonar-likeliest-off-rings = 概率最高的是空旷海面，即使未中也会得到新的距离圈。
sonar-likeliest = 没有比 { $square } 概率更高的格子（{ $chance }%）。
sonar-less-likely = { $square } 的概率是 { $chance }%，另有一格更高。
sonar-guess = 打 { $square } 只是猜测（{ $chance }%），另有一格可以确定。
sonar-was-ruled-out = { $square } 不可能有敌舰。
sonar-was-certain = { $square } 当时必有敌舰。
sonar-unavailable = 不能向 { $square } 开火。
sonar-find-certain = 你打 { $square } 未中，而当时有一格可以确定。能找到它吗？
sonar-find-possible = 你打了不可能有敌舰的 { $square }。找一个可能有敌舰的格子，概率越高越好。
sonar-ships-afloat = 剩余敌舰：{ $count }
sonar-best-try = 没有比 { $square } 更好的一击。
sonar-learn = 复盘
sonar-ideas-to-learn = 你没想到的思路：{ $ideas }。
invalid-column = 列号无效
invalid-row = 行号无效
hunt-hit = 命中
last-ship = 这是最后一艘。
hunt-over = 游戏结束！
hunt-result = 你用 { $shots } 炮击沉了全部五艘敌舰。
sonar-result = 你用了 { $shots } 炮。这一盘电脑要用 { $solver } 炮。
logic-result = { $misses ->
        [0] 五炮五舰，全部命中。
       *[other] 有 { $misses } 炮未中。全部命中可得三星。
    }

## Sail

set-sail = 起航
home-chart = 母港海图
random-voyage = 随机航程
own-chart = { $title }
graded-voyage = 随机航程 · { $difficulty }
how-hard = 随机航程的难度
easy = 简单
medium = 中等
hard = 困难
voyages = 航程
my-charts = 我的海图
new-chart = 新建海图
open-a-file = 打开文件…
edit = 编辑
untitled = 未命名海图
free-sailing = 自由航行
unwinnable-draft = 草稿：无法通关
empty-shelf = 你绘制或打开的海图都存放在这里，并附有各自的最佳成绩。
drop-a-chart = 把海图文本文件拖入此窗口也可添加。
voyages-caption = 收齐货物，驶入港口，力争标准步数
voyage-card = { $number }. { $title }
voyage-about = 航程 { $number } · { $title }
voyage-par = 标准 { $par } 步
voyage-best = 最佳 { $best }，标准 { $par }
voyage-under-way = 航行中：继续
voyage-finished = 已完成，无纪录
voyage-title =
    { $number ->
        [1] 破晓启航
        [2] 满载而归
        [3] 顺风顺水
        [4] 暗流陷阱
        [5] 一线海峡
        [6] 舍近求远
        [7] 有去无回
        [8] 回旋之海
        [9] 激流交错
        [10] 乱礁迷阵
        [11] 大漩涡
       *[12] 航位推算
    }
voyage-lesson =
    { $number ->
        [1] 绕过小岛，驶向港口。
        [2] 货物全部装船后才能入港。
        [3] 洋流一步就能把你送到它的尽头。
        [4] 驶入洋流前，先看清它通向哪里。
        [5] 洋流是一扇单向的门。
        [6] 最近的货物未必该最先取。
        [7] 有些水域有进无出，留到最后再去。
        [8] 洋流的任何一段都可以驶入。
        [9] 横在面前的洋流，是高墙，也是便车。
        [10] 迈出第一步前，先规划好全程。
        [11] 万流归心。何时随波而去，由你决定。
       *[12] 一路所学，尽在此程。
    }
voyage-goal = 收齐货物，然后驶入港口。
voyage-goal-without-cargo = 驶入港口。
free-sailing-goal = 自由航行。别撞上陆地，也别驶出海图。
your-helm = 你来掌舵
sail-guidance =
    { $device ->
       *[keys] { $goal }用 { $north } { $west } { $south } { $east }（{ $north } 为北）、方向键或罗盘操舵，也可点击船旁的格子。
        [touch] { $goal }滑动海面，或使用罗盘。
        [pad] { $goal }用摇杆操舵。
    }
which-way = 船长，往哪儿开？
north = 北
south = 南
east = 东
west = 西
moves =
    { $count ->
       *[other] 步数
    }
# Par is 标准步数 in a sentence, and 标准 where room is short.
par = 标准
cargo = 货物
undos =
    { $count ->
       *[other] 撤销
    }
undo = 撤销
redo = 重做
harbour-is-open = 货物已全部装船，港口已开放。
harbour-is-closed = 货物全部装船后，港口才会开放。
nothing-to-redo = 没有可重做的步骤
tap-again-to-sail = 这一步会到达那里。再点一次即可前往。
tap-again-to-wreck = 往那边走船会失事。仍要前往，请再点一次。
one-square-at-a-time = 船每次只走一格：请选择与它相邻的格子
ship-is-gone = 船已失事：请撤销或重来
voyage-is-won = 航程已通关
nothing-to-undo = 没有可撤销的步骤
sail-hopeless = 从这里已无法通关。请撤销或重来。
sail-sentences = { $first }{ $second }
sail-course =
    { $heading ->
       *[north] 向北
        [south] 向南
        [east] 向东
        [west] 向西
    }
sail-to-cargo = { $square } 的货物
sail-to-harbour = 港口
sail-move-count = { $count } 步
sail-square-count = { $count } 格
sail-find-way = 找一找到{ $waypoint }的最短路线。
sail-compare-cargo = 看看 { $first } 和 { $second } 的货物：该先取哪一个？
sail-follow-current = 看看 { $square } 的洋流通向哪里。
sail-next-waypoint = 最短航线的下一站是{ $waypoint }，需要 { $move_count }。
sail-no-cargo-nearer = 没有更近的货物。
sail-ride = 去{ $waypoint }要借助 { $entry } 的洋流，它一步就带你走 { $square_count }，到达 { $end }。
sail-without-currents = 不借助洋流，到{ $waypoint }需要 { $move_count }。
sail-no-way-back = { $tempting } 的货物要留到后面：它在 { $entry } 的洋流之后，从那里回不到 { $first } 的货物。
sail-cargo-first-costs = 到 { $square } 的货物需要 { $move_count }，但先取它会使整个航程多出 { $extra_moves }。
sail-best-order = 最佳顺序是 { $order }，最后进港。
sail-then = { $first }，然后 { $second }
sail-steer = { $course }航行。从这里起还需 { $move_count }。
sail-reaches = { $course }走就到达{ $waypoint }。
sail-leaves-away = { $course }走之后，离{ $waypoint }还有 { $move_count }。
sail-leads-towards = { $course }走是驶向 { $square } 的货物。
sail-is-best = { $course }走是对的。
sail-is-as-good = { $course }走步数也一样。
sail-costs = { $course }走要多花 { $extra_moves }。
sail-costs-at-least = { $course }走要多花 { $extra_moves }，即使随后改变航向也是如此。
sail-carried = { $course }走会进入 { $entry } 的洋流，被带到 { $end }。
sail-steer-instead = 应该改为{ $course }走。
sail-loses = { $course }走会{ $fate }。
sail-loses-by-current = { $course }走会进入 { $entry } 的洋流，然后{ $fate }。
sail-onto-land = 撞上陆地
sail-off-chart = 驶出海图
sail-cut-off = 再也回不到{ $waypoint }
sail-lost-at = 从 { $square } 走出第 { $move_number } 步后，就已无法通关。
sail-undo-moves = 撤销 { $move_count }，就又能通关了。
sail-played = 第 { $move_number } 步，你从 { $square } { $course }走。
sail-par-was-lost = 标准步数就是在这里错失的。
ask-sail-review = 复盘这次航行？
sail-review-price = 复盘会显示部分标准航线。{ $price }
sail-find-better-move = 找出更好的走法
sail-shorter-way = 更短的路线
sail-before-move = 第 { $move_number } 步之前
sail-lesson-goal = 试试更好的走法。
ending-sunk = 轰！！！你的船开始下沉！
ending-lost = 啊！！！你迷失在茫茫大海上！！！
ending-safe = 平安入港！
wake-and-par = 白点是你的航迹，金点是一条标准步数的航线。
your-wake = 白点是你的航迹。
par-route = 标准航线
ask-par-route = 显示一条标准步数的航线？
par-route-price = 本次成绩保留。以后在这张海图上的航行都算使用了帮助，不再获得星星。
undo-the-wreck = “撤销”可退回上一步。
sail-result = 共 { $moves } 步，撤销 { $undos } 次。
voyage-result = 共 { $moves } 步，标准 { $par } 步，撤销 { $undos } 次。
next-voyage = 下一航程
another-chart = 换张海图

## The chart editor

chart-editor = 海图编辑器
editor = 编辑器
back-to-editor = 返回编辑器
brush-sea = 海
brush-land = 陆地
brush-current = 洋流
brush-harbour = 港口
brush-ship = 船
painting-about = 拖动即可绘制。
current-about = 沿流向拖动。再点一下可转向。
cargo-about = 最多放八箱货物。再点一下可移除。
moving-about = 选择要移到的格子。
editor-guidance =
    { $device ->
       *[keys] { $what }右键擦除。也可用方向键、空格和操舵键绘制。
        [touch] { $what }修改会自动保存。
        [pad] 用摇杆对准并绘制。肩键可切换画笔。
    }
ship-is-there = 船在这一格。请先用“船”画笔移开它
harbour-is-there = 港口在这一格。请先移开或擦除
too-much-cargo = 每张海图最多八箱货物
sail-it = 试航
more = 更多
title-size-file = 标题、大小、文件…
this-chart = 当前海图
chart-title-hint = 标题
show-route = 显示航线
hide-route = 隐藏航线
ask-route = 此航程尚未完成，仍要显示航线？
can-be-won = 可以通关。
cannot-be-won = 无法通关
no-harbour-no-par = 没有港口，就没有标准步数。
obstacle-no-ship = 还没有船，请放置一艘。
obstacle-second-ship = 红圈处多了一艘船。
obstacle-second-harbour = 红圈处多了一座港口。
obstacle-ring = 红圈处的洋流会让船永远打转。
obstacle-harbour = 船无法到达港口。
obstacle-cargo = 船无法到达红圈处的货物。
obstacle-dead-end = 从红圈处的货物无法再驶向港口。
obstacle-one-or-the-other = 取了红圈处的货物，就无法收齐全部货物。
save-a-copy = 另存副本…
copy-saved = 副本已保存。
copy-not-saved = 无法保存副本：{ $cause }
ask-delete-chart = 删除这张海图？
delete-chart-note = 删除后无法恢复。相关对局仍保留在“战绩”中。
chart-unsaved = 无法保存海图：{ $cause }。游戏稍后会重试。

## Days and codes

today = 今日
voyage = 航程
puzzles = 谜题
more-puzzles = 往期与分享码
new-every-day = 每天两道新谜题
daily-streak = 每日连续：{ $count }
daily-under-way = { $name } · 继续
daily-finished = { $name } ✓ { $score }
daily-helped = { $name } ✓
earlier-days = 更早
later-days = 更晚
daily-not-played = { $name } · 未挑战
daily-both-hunts = { $first }，{ $second }
play-the-day = 挑战{ $day }的谜题：
daily-voyage = 每日航程
sonar-of-day = { $day }声呐
logic-of-day = { $day }推理
voyage-of-day = { $day }航程
dailies-about = 谜题从周一到周日逐渐变难。当天完成任一谜题，即可保持连续天数。
spread-of-misses = 每日成绩（未中炮数）
spread-of-shots = 每日成绩（炮数）
spread-over-par = 每日成绩（超出标准步数）
spread-bar = { $range }：{ $count }
spread-marked-bar = { $range }：{ $count }（含本题）
next-puzzles-in = { $hours ->
        [0] { $minutes } 分钟后有新谜题
       *[other] { $hours } 小时 { $minutes } 分钟后有新谜题
    }
todays-puzzle-waits = 今日谜题就在菜单里。
day = { $year }年{ $month }{ $day }日
weekday =
    { $number ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }
from-a-friend = 来自好友
code-hint = 粘贴分享码、链接或结果
open = 打开
paste-and-open = 粘贴并打开
codes-about = 声呐、推理和航程都有分享码。可在暂停时复制，或随结果一起复制。
code-missing = 其中没有分享码。分享码是以 DR 开头的一串字符。
code-damaged = 分享码有误或不完整。请重新完整复制。
code-newer = 请更新游戏后再使用此分享码。
code-too-long = 内容太长，无法查找。请只粘贴分享码。
copy-code = 复制分享码
code-copied = 已复制。好友可在游戏菜单中粘贴。
link-copied = 已复制，并附有可打开本题的链接。
to-beat = 挑战：{ $score }
with-shots-to-beat = { $name } · 挑战 { $score } 炮
with-moves-to-beat = { $name } · 挑战 { $score } 步
beat-the-sender = 你超越了好友的成绩（{ $theirs }）！
tied-the-sender = 你追平了好友的成绩（{ $theirs }）。
behind-the-sender = 好友仍然领先，成绩为 { $theirs }。
senders-score = 好友的成绩是 { $theirs }。
first-best = 这是你目前的最佳成绩。
best-beaten = 新纪录！原为 { $best }。
your-best = 你的最佳成绩是 { $best }。
solved-with-no-miss = { $name }：全部命中 { $count } 次
copied-sonar = { $stars } { $shots } 炮。电脑要用 { $solver } 炮。
copied-logic = { $stars } { $misses ->
        [0] 全部命中
       *[other] { $misses } 炮未中
    }
copied-voyage = { $stars } { $result }
copied-marks = { $marks }
copied-with-help = 使用了辅助：
copied-code = 分享码：{ $code }

## How to play

controls =
    { $device ->
       *[keys] 按键
        [touch] 触屏
        [pad] 手柄
    }
lesson-hide = 藏好舰队
lesson-hide-text =
    { $device ->
       *[keys] 点击即可把舰船放在虚影处。拖动舰船可移动，点击可旋转。按 { $turn } 旋转虚影，按 { $random } 随机放置其余舰船。
        [touch] 轻点海面放置舰船。拖动舰船可移动，轻点可旋转。“随机”会替你放好其余舰船。
        [pad] 用摇杆移动并放置舰船。按 { $turn } 旋转，按 { $random } 随机放置其余舰船。
    }
lesson-fire = 轮流开火
lesson-fire-text =
    圆圈表示未中，燃烧的叉表示命中。击沉后才知道是哪艘船。齐射时，你有几艘船就标定几格。{ $device ->
       *[keys] 右键或 { $pencil } 可做记号。
        [touch] 长按格子可做记号。
        [pad] 按 { $pencil } 可做记号。
    }
lesson-sink = 全歼敌舰
lesson-sink-text = 沉船显示为深色残骸。在“不相邻”规则下，其周围会自动标上小点。先击沉对方全部舰船即获胜，之后可以复盘。
lesson-call = 选格开火
lesson-call-text =
    { $device ->
       *[keys] 海上藏着五艘单格敌舰。点击格子，或输入列号和行号。
        [touch] 海上藏着五艘单格敌舰。轻点格子瞄准，再点开火。
        [pad] 海上藏着五艘单格敌舰。用摇杆瞄准，然后开火。
    }用尽量少的炮弹将它们全部击沉。
lesson-buoys = 看懂浮标
lesson-buoys-text = 声呐模式中，每次未中都会留下浮标。其数字是沿行列走到最近敌舰的步数。它的距离圈上必有敌舰，圈内则没有。
lesson-rings = 交叉定位
lesson-rings-text = 用铅笔固定两个距离圈，相交处很可能有敌舰。击沉一艘后，浮标会改指下一艘最近的敌舰。
lesson-logic = 不用猜
lesson-logic-text = 推理模式开局就有浮标，总有一格可以确定。图中 3 和 4 排除之后，1 的距离圈只剩一格。全部命中可得三星。
lesson-steer = 操舵
lesson-steer-text =
    { $device ->
       *[keys] { $north } 向北，{ $west } 向西，{ $south } 向南，{ $east } 向东。
        [touch] 滑动海面，或使用罗盘。
        [pad] 用摇杆操舵。
    }撞上陆地会沉船，驶出海图会迷航。“撤销”可退回一步，失事或重来后也能用。
lesson-cargo = 收集货物
lesson-cargo-text = 在航程中收齐货物，港口就会开放，驶入即可通关。标准步数是通关所需的最少步数，达到可得三星。
lesson-currents = 借力洋流
lesson-currents-text =
    { $device ->
       *[keys] 洋流一步就把你送到尽头，哪怕那里是礁石。指向一个方向，可查看会到达哪里。
        [touch] 洋流一步就把你送到尽头，哪怕那里是礁石。轻点前方的格子，可查看会到达哪里。
        [pad] 洋流一步就把你送到尽头，哪怕那里是礁石。驶入前先顺着箭头看清去向。
    }
lesson-odds = 看懂概率
lesson-odds-text = 海战结束后，复盘会显示每一炮之前各格有船的概率，算入了当时所有可能的摆法。金色格子的概率最高。
lesson-accuracy = 精准度与运气
lesson-accuracy-text = 精准度将你选的格子与最佳格子比较：100% 表示每炮都是最佳。运气是超出预期的命中数。只有精准度影响军衔。
lesson-try-again = 纠正失误
lesson-try-again-text = 概率只有最佳格子的约一半或更低，即使命中也算失误。“重试失误”最多还原三个思路不同的局面，并说明原因。
keys-pencil = 做记号，或固定浮标的距离圈。也可用句点键或右键
keys-back = 暂停或返回
keys-focus = 在菜单中移动焦点；也可用方向键
keys-confirm = 按下选中的按钮、开火或开始
keys-arrows = 移动准星或操舵
keys-typing = 输入或粘贴坐标后按回车。猎舰中如：3 4
keys-turn = 旋转舰船；齐射时标定格子
keys-erase = 拿起舰船，或撤回上一个标定
keys-random = 随机布阵
keys-steer = 向北、西、南、东航行
keys-undo = 在航海和编辑器中撤销、重做
keys-restart = 重新开始航程
keys-odds = 海战中显示概率；声呐中排除格子
keys-ships = 猎舰中显示敌舰
keys-zoom = 缩放；也可用 Ctrl 加滚轮。拖动或滚动可平移
gesture-tap = 轻点
gesture-tap-again = 再点
gesture-hold = 长按
touch-hold = 做记号，或固定浮标的距离圈
gesture-drag = 拖动
gesture-swipe = 滑动
gesture-pinch = 捏合
touch-tap = 瞄准、标定齐射、放置或旋转舰船、查看距离圈或航线
touch-tap-again = 开火，或沿显示的航线航行
touch-drag = 移动舰船、平移放大的棋盘或滚动列表
touch-swipe = 航行一步。海图放大时需快速轻扫
touch-pinch = 缩放棋盘
pad-left-stick = 左摇杆
pad-right-stick = 右摇杆
pad-move = 移动焦点、准星或操舵；也可用十字键
pad-look = 滚动，或平移放大的棋盘
pad-confirm = 按下选中的按钮、放置、标定或开火
pad-back = 返回、拿起舰船、撤回标定或撤销
pad-hint = 提示；随机布阵
pad-pause = 暂停
pad-clear = 做记号；清空棋盘；重新开始航程
pad-shoulders = 切换标签页；对局中使用概率等辅助
pad-zoom = 缩小和放大

## Settings

language = 语言 · Language
language-about = 终端和存档文件仍使用英语。
system-language = 自动（{ $name }）
settings-about = 用 Tab 或方向键移动，按回车更改
scale = 界面缩放
scale-about = 文字和按钮的大小。
scale-held-back = 窗口放不下更大的页面，因此只放大文字。
full-screen-about-in-browser = 在浏览器允许时隐藏其工具栏。
full-screen-about = 也可在任意界面按 F11 切换。
volume = 音量
volume-about = 每种声音都有对应的画面提示。
mute = 静音
mute-about = 关闭声音，保留音量设置。
speed = 动画速度
speed-about = 无论快慢，下一步操作都会立即结束动画。
reduced-motion = 减少动效
reduced-motion-about = 没有炮弹、烟雾和滑行动画，直接显示结果。
your-games = 你的对局
your-games-about = 对局和海图全部存入一个文件，方便转到其他设备或浏览器。
export = 导出
import = 导入
nothing-to-export = 还没有可导出的对局。
no-file-chosen = 未选择文件。
no-file-dialog = 此桌面无法显示文件对话框。请安装 xdg-desktop-portal 或 zenity，或在终端中运行：{ $command }
no-games-in-file = 该文件中没有对局。请选择由“导出”生成的文件。
import-empty = 该文件是空的。请重新导出对局。
not-exported = 无法导出对局：{ $cause }
not-imported = 未导入任何内容，因为{ $cause }。
exported-with-charts = { $exported }文件中还有 { $charts } 张海图。
exported-with-seats = { $exported }请勿外传此文件：其中有你在未结束的好友对局中的席位。
exported =
    已导出 { $games } 局。{ $unreadable ->
        [0] { "" }
       *[other] 另有 { $unreadable } 局无法读取，已跳过。
    }
imported =
    { $added ->
        [0] 没有新对局。
       *[other] 已导入 { $added } 局。
    }{ $known ->
        [0] { "" }
       *[other] 有 { $known } 局已存在。
    }
imported-but-unsaved = { $imported }其余无法保存：{ $cause }。
imported-with-charts = { $imported }已添加 { $charts } 张海图。
imported-but-unreadable = { $imported }已跳过 { $unreadable } 局，第一处在第 { $line } 行，因为{ $cause }。
remarks = 对手台词
remarks-about = 电脑会不时说上几句。
admiral-learns = 上将学习你的习惯
admiral-learns-about = 研究你以往的布阵和开火习惯。详见“战绩”。

## Records

records-about = 使用辅助或指定种子的胜局不计纪录
reading-games = 正在读取对局…
results = 成绩
past-games = 历史对局
your-habits = 你的习惯
unreadable = 无法读取（{ $count }）
no-results = 完成一局后，成绩就会显示在这里。
tally =
    { $helped ->
        [0] { $wins } 胜 { $losses } 负
       *[other] { $wins } 胜（{ $helped } 局有辅助）{ $losses } 负
    }
own-chart-tally = { $name } · { $size }，标准 { $par }
best-in-shots = 最佳成绩（炮数）
boards-by-stars = 完成盘数（按星级）
boards-with-stars = { $stars ->
        [3] 3 星，全部命中
       *[other] { $stars } 星
    }
best-in-moves = 最佳成绩（步数）
best-over-par = 最佳成绩（超出标准的步数）
best = 第一
second = 第二
third = 第三
graph-of-shots = 胜局炮数走势
graph-of-moves = 胜局步数走势
graph-over-par = 胜局超出标准的步数走势
graph-of-wins = 历次胜局，按时间先后
closest-battles = 最接近胜利的对局（所差命中数）
graph-of-shortfalls = 距胜利所差命中数走势
no-wins = 不用辅助完成的对局会显示在这里。
no-past-games = 每一局从第一步起都会保存在这里。
status-turn = 第 { $turn } 回合
status-battle-won = { $winner }用 { $shots } 炮获胜
status-ships-left = 还剩 { $count } 艘
status-hunt-won = { $shots } 炮获胜
status-moves-made = 已走 { $moves } 步
status-voyage-won = { $moves } 步通关
status-sunk = 沉没
status-lost = 迷航
unfinished = 未完成，{ $standing }
abandoned = 已放弃，{ $standing }
date = 始于{ $day } { $time }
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
with-seed = { $date } · 指定种子
with-help = { $date } · 有辅助
with-help-and-seed = { $date } · 有辅助，指定种子
continue = 继续
see-ending = 结局
replay-seed = 同种子重玩
why-no-replay = 种子会暴露舰船位置，请先完成本局。
delete = 删除
keep-it = 保留
delete-warning = 对局删除后无法恢复。
delete-for-good = 永久删除
how-it-learns = 上将研究你在相同棋盘和舰队下完成的最近 30 局，只针对明显并非偶然的习惯。
fleet-rules-apart = { $fleet_rules }，不相邻
games = { $count } 局
habits-title = 各格放有舰船的对局占比 %
no-habits = 与电脑打完一局海战，就能看到你爱把船放在哪里。

## Refused moves

not-a-square = { $text } 不是坐标：请输入字母加数字，如 A5
foreign-letter = “{ $letter }”是{ $kind }，列号应为英文字母 A 至 Z
letter-accented = 带变音符号的字母
letter-greek = 希腊字母
letter-cyrillic = 西里尔字母
letter-other = 其他文字的字符
off-any-board = { $text } 在棋盘之外
not-a-placement = { $text } 不是坐标，也不是舰船位置
not-two-ends = 请输入舰首和舰尾两个坐标
crooked = { $bow } 和 { $stern } 不在同一行或同一列
ship-off-board = { $name }会超出棋盘，范围是 A1 至 { $last }
wrong-length = { $name }长 { $length } 格，而 { $berth } 是 { $given } 格
ship-overlaps = { $name }会与{ $other }重叠
ship-touches = { $name }会紧挨{ $other }，而舰船不得相邻
wrong-ship-count = 舰队应有 { $wanted } 艘，而不是 { $given } 艘
shot-off-board = { $square } 在棋盘之外，棋盘只到 { $last }
already-fired = { $square } 已经打过了
known-empty = { $square } 紧挨残骸，肯定没有船
aimed-twice = 重复瞄准了 { $square }
wrong-shot-count = 本回合应选 { $due } 格，而不是 { $given } 格
out-of-turn = 现在是对方的回合
game-is-over = 对局已结束
impossible-replies = 报告的结果与炮击不符

## Refused options and charts

not-a-size = { $text } 不是尺寸：请输入列数和行数，如 12x10
size-out-of-range = 棋盘须为 5 至 26 列、5 至 26 行
not-a-length = { $text } 不是舰船长度：请输入 1 至 26 的数字，如 5,4,3,3,2
fleet-out-of-range = 舰队须有 1 至 30 艘舰船
ship-too-long = 长 { $length } 格的舰船超出了 { $size } 棋盘
no-fit = 舰队放不下：{ $cause }
no-fit-area = 舰队放不下：舰船共占 { $needed } 格，棋盘只有 { $area } 格
no-fit-apart = 舰队放不下：舰船之间要留空，{ $size } 棋盘不够大
no-fit-runs = 舰队放不下：无论怎么摆，{ $size } 棋盘最多容纳 { $most } 段连续的 { $length } 格，而舰船需要 { $needed } 段
no-fit-long = 舰队放不下：{ $size } 棋盘最多容纳 { $most } 艘长度不小于 { $length } 格的舰船
no-fit-tried = 舰队放不下：已试遍 { $size } 棋盘上的所有摆法
no-fit-around = 已放好的舰船周围放不下其余舰船
no-fit-gave-up = 未能找到摆法，已停止搜索。摆法也许存在；请试着减少舰船或扩大棋盘
chart-file-refused = { $file }：{ $cause }
chart-refused = 海图：{ $cause }
chart-error = 第 { $line } 行第 { $column } 列：{ $cause }
chart-unknown-symbol = “{ $symbol }”不是海图符号；请使用 ~ . S C H ^ v < 或 >
chart-ragged = 此行有 { $found } 格，其他行却有 { $width } 格
chart-label-order = 此行的编号顺序不对；是否漏了一行？
chart-too-large = 海图最多 64 列、64 行
chart-too-small = 海图至少 2 列、2 行
chart-empty = 这里没有海图：没有一行由海图符号组成
chart-no-ship = 没有船：请用 S 标出起点
chart-second-ship = 出现第二艘船（S）；海图只能有一艘
chart-second-harbour = 出现第二座港口（H）；海图最多一座
chart-too-much-cargo = 出现第九箱货物（C）；海图最多 8 箱
chart-ring = 洋流首尾相连，会让船永远打转
unwinnable-no-harbour = 海图没有港口，属于自由航行，没有标准步数
unwinnable-harbour = 航程无法通关：到不了港口
unwinnable-cargo = 航程无法通关：到不了 { $square } 处的货物
unwinnable-no-tour = 航程无法通关：无法载着全部货物抵达港口
no-such-voyage = 没有航程 { $number }
nothing-to-resume = 没有可继续的{ $kind }对局
still-secret = 本局尚未完成，同种子重玩会暴露舰船位置；请先完成本局
opening-move-illegal = 开局第 { $number } 步不合规则：{ $cause }
review-not-a-battle = 只有海战可以复盘，而这是一局{ $kind }
review-unfinished = 这局海战尚未完成，复盘会暴露双方舰队；请先完成本局
review-none-finished = 没有已完成的海战可供复盘

## Trouble with files

system-says = { $cause }
file-unreadable = 文件无法读取：{ $cause }
file-too-large = 文件超过了 { $limit } MiB 的上限
file-not-text = 文件不是纯文本；请另存为文本或 CSV
file-not-utf8 = 内容不是 UTF-8 文本；请将文件另存为 UTF-8
line-not-utf8 = 第 { $line } 行不是 UTF-8 文本；请将文件另存为 UTF-8
folder-unreadable = 无法读取文件夹 { $place }：{ $cause }
file-left-alone = { $place } 未作改动，因为{ $cause }
file-newer = 文件由较新版本的游戏保存（格式 { $version }）
file-garbled = 文件已损坏：{ $cause }
garbled-cut-short = 内容不完整
garbled-not-json = 不是有效的 JSON
garbled-too-large = 内容远大于任何对局
garbled-not-a-game = 其中没有对局
garbled-bad-field = 有字段缺失或有误
file-illegal = 其中的{ $part }不合规则：{ $cause }
part-version = 版本
part-setup = 开局设置
part-fleet = 舰队
part-chart = 海图
part-move = 第 { $number } 步
breach-format-zero = 不存在格式 0
breach-missing-fleet = 它既不在本地，也不在好友处
breach-shared-square = 两艘船占了同一格
breach-needless-call = 该格已经打过，或对局已经结束
breach-wrong-par = 标准步数与海图不符
breach-wrong-buoys = 浮标与棋盘不符
breach-unknown-order = 它不是 n、s、e、w、u、y、r 之一
browser-full = 浏览器为本站提供的存储空间已满。请在“设置”中导出对局，再到“战绩”中删除一些
browser-refuses = 浏览器不允许本站存储数据。请允许本站的 Cookie 和网站数据
no-home = 找不到主目录；请设置 DEAD_RECKONING_HOME
game-too-large = 本局已超过 { $limit } MiB 的上限
game-unsaved = 无法将对局保存到 { $place }：{ $cause }。游戏将继续，但不会保存。
game-forked = 本局在别处也有进展，因此这里将作为独立的一局继续。两局都会保留。
game-undeleted = 无法删除 { $place }：{ $cause }
settings-unread = 未使用 settings.toml，因为{ $cause }
settings-unsaved = 无法保存设置：{ $cause }。设置仅在退出前有效。
lost-at-exit = 你最近的操作和更改未能保存：{ $cause }。
bad-setting = settings.toml 第 { $number } 行：已忽略 { $line } 并使用默认值：{ $cause }
setting-no-value = 格式应为“名称 = 值”
setting-unknown = 没有这项设置
setting-not-a-number = 必须是数字
setting-out-of-range = 必须在 { $least } 至 { $most } 之间
setting-not-a-switch = 必须是 true 或 false
setting-not-an-opponent = 必须是 cadet、lieutenant、admiral 或 human
setting-not-a-first = 必须是 you、opponent 或 random
setting-not-a-hunt = 必须是 classic、sonar 或 logic
setting-not-a-chart = 必须是 home、random、own 或航程编号
setting-not-a-difficulty = 必须是 easy、medium 或 hard
setting-not-a-language = 必须是 auto 或以下之一：{ $tags }
setting-not-a-turn = 必须是 single、extra 或 salvo
setting-not-a-window-size = 必须是宽度和高度，如 1280x800
setting-not-a-socket = 必须是地址和端口，如 0.0.0.0:7430
long-name = 昵称最多 { $most } 个字符

## The web pages

page-description = 三款海上游戏：海战、猎舰和航海。
page-loading = 加载中
page-needs-javascript = 本游戏需要 JavaScript，但它已被禁用。
page-needs-webassembly = 本游戏需要 WebAssembly，但此浏览器不支持或已将其禁用。请换个浏览器试试。
page-needs-webgl = 本游戏需要 WebGL 2，但此浏览器不支持或已将其禁用。请换个浏览器试试。
page-not-loaded = 无法加载游戏：{ $cause }。
page-script-not-loaded = 游戏无法加载。请检查网络连接。
page-try-again = 重试
page-server-answers = 服务器返回 { $status }
page-crashed = 游戏出错了。你的进度已保存。
page-reload = 重新加载
page-to-menu = 前往菜单
page-from-a-friend = 此页面来自好友的电脑，仅在对方的游戏打开时才能加载。
page-link-cut = 如果你是通过邀请链接来的，该链接不完整：缺少 # 及其后的 22 个字符。请好友发送完整链接。
page-own-invitation = 这是你自己的邀请链接：对局就在这台电脑上。链接在本机可用。加入会占用好友的位置。
page-join-anyway = 仍要加入
page-another-invitation = 这是一场海战的邀请。要加入吗？当前打开的对局已保存。
page-join = 加入
page-close = 关闭
page-not-copied = 剪贴板没有接受这段文字。请在这里选中并复制。
page-invited = 如果是好友让你来的，本页的网址就是你的海战邀请链接。
page-how-to-join = 请完整复制网址。在游戏中依次选择“海战”“与好友联机”，然后粘贴。也可在终端中运行：
page-the-address = 本页网址
page-no-site = 此主机没有网页版游戏。若想直接在这里玩，请让房主从旁边带有 web 文件夹的发行版启动游戏，或用 scripts/web 生成该文件夹。
