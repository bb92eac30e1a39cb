from kaizhuo.core.text import catalogue

message = catalogue(__name__)

DECLARING_TITLE = message("坐一回庄")
DECLARING_SUMMARY = message("从叫分打到算分，学完就能上桌。")
WELCOME = message(
    "一个庄家打三个闲家，一次只出一张牌。抢的是分牌：5 算 5 分，10 和 K 算 10 分，一副牌共 {all} 分。"
)
BID = message(
    "先叫分，每人一次，最高的坐庄。叫多少，就是说你能保住多少分。你的王、2 和黑桃都不少。"
)
BID_TASK = message("叫 70")
BURY = message(
    "你坐庄：闲家抓分不能超过 {line}。拿起 {kitty_size} 张底牌，再扣回 {kitty_size} 张。扣下的分，闲家永远抓不到。"
)
BURY_TASK = message("扣掉四张梅花，和方块 K、10")
BURY_ASIDE = message("扣哪几张都合规矩。不过照提示扣，能藏起 45 分，梅花也扣光了。")
TRUMP = message("定一门花色做“主”。这门花色，加上所有的 2 和王，都叫主牌，比别的牌都大。")
TRUMP_TASK = message("定你最多的那门花色")
TRUMP_ASIDE = message("哪门都能定，可是你的黑桃最多。主牌越多越好打。")
LEAD = message("庄家先出，每人跟一张是一轮，最大的收走这一轮的分。不是主的花色里，A 最大。")
LEAD_TASK = message("出红桃 A")
GIVE_WAY = message("你最大，{taken} 分闲家拿不到了，接着由你先出。出张小牌，看闲家怎么抓分。")
GIVE_WAY_TASK = message("出红桃 4")
TOGETHER = message(
    "下家的 K 最大，上家趁机放上一张 10。三个闲家是一伙，分记在一起：现在 {points} 分。"
)
FOLLOW = message("下家先出方块。别人先出什么花色，你有就必须跟，哪怕管不住。")
FOLLOW_TASK = message("跟一张牌")
RUFF = message(
    "闲家已有 {points} 分，快到线了。这一轮出的是梅花，你没有，可以用主牌“毙”：再小的主也大过梅花 A。"
)
RUFF_TASK = message("用最小的主牌毙掉")
RUFF_ASIDE = message("这张也毙得住，可是黑桃 4 就够了，大的留着。")
TWO = message("2 不管印着什么花色都是主牌，比黑桃 A 还大。你出主，别人就得跟主，这叫调主。")
TWO_TASK = message("出红桃 2")
TWO_ASIDE = message("这张也是主牌。这回试试红桃 2。")
LADDER = message(
    "梅花 2 和红桃 2 一样大，先出的赢。主牌从大到小：大王、小王、黑桃 2、别的 2、黑桃 A 到 3。后面几轮替你打。"
)
GUARD = message("最后一轮最要紧：闲家赢了叫“抠底”，不论抓了多少分，都算你输。所以总要留一张大主。")
LAST_TASK = message("出最后一张")
MADE = message("保庄！闲家 {total} 分，没超过 {line}。你得 {declarer}，三个闲家各扣 {defender}。")

DEFENDING_TITLE = message("当一回闲家")
DEFENDING_SUMMARY = message("给同伴送分，忍住大王，最后抠底。")
PASS = message("上家叫了 {bid}。你只有一张王，没有 2，坐庄守不住。")
PASS_TASK = message("不叫")
SHOWN = message("上家坐庄。叫得低，底牌就要先亮给大家看：这几张只会在他手里，或者被他扣掉。")
PARTNERS = message(
    "红桃是主。你和下家、对家是一伙：合起来抓分超过 {line}，或者赢下最后一轮，就赢了。"
)
FEED = message("同伴的黑桃 A 最大，庄家已经出过了。这一轮稳是你们的，有分就往里送。")
FEED_TASK = message("给同伴送分")
FEED_ASIDE = message("合规矩，可是这张没有分。K 是 10 分。")
DUCK = message("庄家出红桃 2 调主，你必须跟主。大王管得住，可是桌上没有分，不必去争。")
DUCK_TASK = message("跟最小的主")
DUCK_ASIDE = message("合规矩。不过这一轮不值得争，出红桃 3，大的留着。")
DISCARD = message(
    "你没有方块了，出什么都行：用主是“毙”，出别的是“垫”。庄家已经毙了，你的小主管不住。"
)
DISCARD_TASK = message("垫掉梅花 6")
DISCARD_ASIDE = message("合规矩。不过主牌要留着，跟庄家耗到最后。垫梅花 6。")
KEEP = message("只剩两轮，闲家 {points} 分，还不够。不过只要赢下最后一轮，分不够也算赢。")
KEEP_TASK = message("把大王留到最后")
KEEP_ASIDE = message("大王能赢这一轮，可最后一轮就只剩小主了。先出另一张。")
DIG = message("最后一轮，就等这一下。")
SET = message(
    "抠底！闲家 {total} 分，没超过 {line}，照样赢，还加倍。庄家扣 {declarer}，你们各得 {defender}。"
)

# Practice
LAST_DEFENDER = message("闲家赢")
