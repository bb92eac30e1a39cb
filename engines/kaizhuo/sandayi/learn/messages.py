from kaizhuo.core.text import catalogue

message = catalogue(__name__)

# The lessons
DECLARING_TITLE = message("坐一回庄")
DECLARING_SUMMARY = message("从叫分打到算分，学完就能上桌。")
WELCOME = message(
    "一个庄家打三个闲家，抢的是分牌：5 算 5 分，10 和 K 算 10 分，两副牌共 {all} 分。闲家要多抓分，庄家要拦住。"
)
BID = message(
    "先叫分，每人一次，最高的坐庄。这一课按“均衡”打：叫得越高，能让闲家抓的分（线）越少，输赢也越大。你的牌很好。"
)
BID_TASK = message("叫 110")
BURY = message(
    "你坐庄：闲家抓分不超过 {line}，你就赢。庄家拿起 {kitty_size} 张底牌，再扣回 {kitty_size} 张没用的。"
)
BURY_TASK = message("把 {kitty_size} 张方块都扣掉")
BURY_ASIDE = message("扣哪几张都合规矩。不过把方块扣光，等会儿有好处。")
TRUMP = message("亮一张 2，它的花色就是“主”。这门花色，加上所有的 2 和王，都叫主牌，比别的牌都大。")
TRUMP_TASK = message("亮你最多的那门花色")
TRUMP_ASIDE = message("也能亮，可是你的黑桃更多。主牌越多越好打。")
SINGLE = message(
    "主牌排到了最前面。庄家先出，每人跟一次是一轮，最大的收走这一轮的分。不是主的花色里，A 最大。"
)
SINGLE_TASK = message("出梅花 A")
PAIR = message(
    "你最大，接着出。两张花色、点数都一样的牌是对子。要压它，得用同花色更大的对子；缺门的人还能毙、能炸。"
)
PAIR_TASK = message("出一对红桃 A")
TRACTOR = message(
    "下家的一对 10 被逼了出来，{taken} 分闲家拿不到了。同花色、点数挨着的对子叫拖拉机，更难管。"
)
TRACTOR_TASK = message("找出梅花里的拖拉机，打出去")
TRACTOR_ASIDE = message("这样出也行。不过梅花 8 8 7 7 是拖拉机，四张一起出。")
GIVE_WAY = message(
    "没人管得住。先出的人只能出一种牌型，不能几样混着甩。现在出张小牌，看闲家怎么抓分。"
)
GIVE_WAY_TASK = message("出红桃 4")
FIRST_OF_EQUALS = message(
    "两张 K 一样大，先出的对家赢，下一轮他先出。三个闲家是一伙的，分记在一起：现在 {points} 分。"
)
FOLLOW = message("对家出梅花 A。别人先出什么花色，你有就必须跟，哪怕管不住。")
FOLLOW_TASK = message("跟一张牌")
FOLLOW_PAIR = message("对家出一对红桃 Q。出几张就跟几张；这门花色里有对子，就必须跟对子。")
FOLLOW_PAIR_TASK = message("跟两张牌")
RUFF = message(
    "对家出方块 A，你的方块早扣光了。没有这门花色，有主牌就得出主牌，叫“毙”：再小的主牌也大过方块 A。"
)
RUFF_TASK = message("用最小的主牌毙掉")
RUFF_ASIDE = message("这张也毙得住，可是黑桃 4 就够了，大的留着。")
LAST_HEART = message("毙住了，{taken} 分没让闲家拿走，又轮到你先出。")
LAST_HEART_TASK = message("出红桃 6")
TOP_UP = message(
    "下家没有红桃，扔出四张 Q：四张同点数是炸弹，缺门时能炸，大过普通牌型。他多出了三张，别人要补垫一样多。"
)
TOP_UP_TASK = message("垫掉最小的三张")
TOP_UP_ASIDE = message("垫哪三张都合规矩，可是大牌还有用。垫黑桃 9、7、6。")
TWO = message(
    "闲家已有 {points} 分，不能再丢了。记住：2 不管印着什么花色都是主牌，比主花色的 A 还大。"
)
TWO_TASK = message("用红桃 2 毙掉方块 A")
TWO_ASIDE = message("这张也是主牌。这回试试红桃 2。")
DRAW_TRUMPS = message(
    "主牌从大到小：大王、小王、黑桃 2、别的 2、黑桃 A 到 3。你剩下的都是大牌，接下来三轮替你打。"
)
GUARD = message(
    "最后一轮最要紧：闲家赢了叫“抠底”，你扣的 {kitty} 分要乘 {factor} 算给他们，那就超过 {line} 了。"
)
LAST_TASK = message("出最后一张")
MADE = message("守住了！闲家 {total} 分，没超过 {line}。你得 {declarer}，三个闲家各扣 {defender}。")

DEFENDING_TITLE = message("当一回闲家")
DEFENDING_SUMMARY = message("给同伴送分，用炸弹，最后抠底。")
PASS = message("上家叫了 {bid}。你的王和 2 太少，坐庄守不住。")
PASS_TASK = message("不叫")
PARTNERS = message("上家坐庄，红桃是主。你和下家、对家是一伙，合起来抓分超过 {line} 就赢。")
FOLLOW_TRACTOR = message("庄家出拖拉机。你这门花色里有一样长的拖拉机，就必须跟；没有才拿对子凑。")
FOLLOW_TRACTOR_TASK = message("跟四张牌")
DUCK = message("庄家出方块 4。你只有一张方块，只能跟它；后面还有两个同伴。")
FEED = message("同伴的梅花 A 最大，庄家已经出过了。这一轮稳是你们的，有分就往里送。")
FEED_TASK = message("给同伴送分")
FEED_ASIDE = message("合规矩，可是这张没有分。K 是 10 分。")
MUST_TRUMP = message(
    "你没有方块了。手里有主牌就必须出主牌，哪怕现在最大的是同伴。你最后出，正好把分带回来。"
)
MUST_TRUMP_TASK = message("用红桃 10 毙")
MUST_TRUMP_ASIDE = message("也合规矩，不过红桃 10 带回来的分最多。")
EXIT = message("闲家有 {points} 分了，轮到你先出。")
EXIT_TASK = message("出梅花 4")
OVER_BOMB = message(
    "庄家先出了炸弹。一轮里的第一个炸弹，只有首家或缺门的人能出；可是桌上一有炸弹，谁都能用更大的压。"
)
OVER_BOMB_TASK = message("找出四张同点数的牌，压住它")
OVER_BOMB_ASIDE = message("这样跟也合规矩，可是你有四张 9，花色不同也算炸弹。")
BOMB_DRAWS_TRUMPS = message(
    "炸弹先比张数，再比点数。先出的炸弹算主牌，不压的人要跟主牌。中间几轮没有新规矩，替你打。"
)
KEEP = message(
    "只剩两轮，闲家 {points} 分，还不够。赢下最后一轮就能抠底，底牌的分乘 {factor} 算给你们。"
)
KEEP_TASK = message("把最大的牌留到最后")
KEEP_ASIDE = message("一样大，先出的赢：你的大王现在管不住庄家。先出另一张。")
DIG = message("最后一轮，就等这一下。")
SET = message(
    "抠底！底牌 {kitty} 分乘 {factor}，合计 {total} 分，超过了 {line}。庄家扣 {declarer}，你们各得 {defender}。"
)

# Practice
TOOK_NO_POINTS = message("赢过一轮，但没抓到分")
TOOK_NOTHING = message("一轮都没赢")
LAST_PLAIN = message("闲家用普通的牌赢")
LAST_BOMB = message("闲家用炸弹赢")
LAST_CHAIN = message("闲家用连环炸弹赢")
