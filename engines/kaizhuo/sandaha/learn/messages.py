from kaizhuo.core.text import catalogue

message = catalogue(__name__)

DECLARING_TITLE = message("坐一回庄")
DECLARING_SUMMARY = message("往下叫分，出拖拉机，再试两回甩主。")
WELCOME = message(
    "一个庄家打三个闲家，抢的是分牌：5 算 5 分，10 和 K 算 10 分，一共 {all} 分。王、7、2 永远是主牌，叫常主。"
)
BID = message(
    "叫分是说“闲家抓不到这么多”，所以往下叫，最低的坐庄。上家叫了 {bid}；你有九张常主，可以更低。"
)
BID_TASK = message("叫 60")
TRUMP = message("你坐庄，底牌已经拿进手里。定一门花色做主，它和常主合成一门，比别的牌都大。")
TRUMP_TASK = message("定黑桃")
TRUMP_ASIDE = message("哪样都合规矩。不过定黑桃，你有一对主 7、一对主 2，还能连成拖拉机。")
BURY = message("再扣回 {kitty_size} 张。把一门扣光，以后别人出这门，你就能用主牌压。")
BURY_TASK = message("扣掉所有的方块，和 A 以外的梅花")
BURY_ASIDE = message("扣哪几张都合规矩。这回照提示扣：方块扣光，梅花只留 A。")
TRACTOR = message("庄家先出。紧挨着的对子叫拖拉机；7 另算常主，所以 8 和 6 是挨着的。")
TRACTOR_TASK = message("出黑桃 8、8、6、6")
PAIRS_DRAWN = message(
    "闲家有对必须跟对。他们的对子虽然大，可是不相连，管不住拖拉机。下面几轮替你打。"
)
RUFF = message("闲家已有 {points} 分。这一轮出的是梅花，你没有了，可以用主牌“毙”。")
RUFF_TASK = message("用黑桃 A 毙掉")
RUFF_ASIDE = message("这张也毙得住，可是黑桃 A 就够了，大的留着。")
TRY_THROW = message("主牌可以几手一起出，叫甩主，但每一手都得没人管得住。先试一回甩不成的。")
TRY_THROW_TASK = message("甩两张大王、小王和梅花 2")
FAILED = message("没甩成：有人手里有比梅花 2 大的主。你只能出这张 2，三张王收回，还让大家看见了。")
THROW = message("剩下一对大王，和主 7、副 7、主 2 连成的拖拉机。两手都没人管得住。")
THROW_TASK = message("把剩下的牌全甩出去")
MADE = message(
    "过庄！闲家 {total} 分，不到 {bid}。庄家赢了加倍：你得 {declarer}，三个闲家各扣 {defender}。"
)

DEFENDING_TITLE = message("当一回闲家")
DEFENDING_SUMMARY = message("给同伴送分，留住一对大王，最后抠底。")
FORCED = message("上家叫了 {bid}。你有七张常主：别人的叫分高于 70，你就不能不叫。")
FORCED_TASK = message("叫 75")
PASS = message("上家又叫到 {bid}，这回可以不叫了。你的副牌又小又散，坐庄难守。")
PASS_TASK = message("不叫")
PARTNERS = message("红桃是主。你和下家、对家是一伙：合起来抓够 {bid} 分，庄家就垮。")
FEED = message("同伴的黑桃 A 最大，庄家已经出过了。这一轮稳是你们的，有分就往里送。")
FEED_TASK = message("给同伴送分")
FEED_ASIDE = message("合规矩，可是这张没有分。K 是 10 分。")
PAIR = message("庄家出一对主 7 调主。有对必须跟对，你有两对主，跟哪一对随你。")
PAIR_TASK = message("跟一对方块 2")
PAIR_ASIDE = message("大王管得住，可是桌上没有分。这一对留到最后更值钱。")
DUCK = message("庄家多半在底里扣了分。闲家用主牌赢下最后一轮叫抠底，几张主，底分就乘几。")
DUCK_TASK = message("跟最小的主，别拆大王")
DUCK_ASIDE = message("合规矩。不过这一轮没有分，出红桃 9 就行。")
DIG = message("闲家才 {points} 分。可是最后一手，庄家的一对小王撞上了你。")
DIG_TASK = message("出一对大王")
SET = message(
    "抠底！底牌 {kitty} 分乘 2，闲家一共 {total} 分，够了 {bid}，垮庄。庄家扣 {declarer}，你们各得 {defender}。"
)

# Practice
LAST_TRUMPS = message("闲家用 {count} 张主赢")
LAST_SIDE = message("闲家用副牌赢")
