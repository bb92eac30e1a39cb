from kaizhuo.core.text import catalogue

message = catalogue(__name__)

DRAGON = message("一条龙")
TWIN_RUNS = message("双龙抱")
CONCEALED_SELF_DRAW = message("门清自摸")
ALL_TRIPLETS = message("碰碰胡")
ALL_ENDS = message("将帅领兵")
TWO_KONGS = message("二杠子")
KONG_REPLACEMENT = message("杠上开花")
ALL_CLAIMED = message("全求")
HALF_CLAIMED = message("半求")
NO_ENDS = message("断头尾")
FOUR_PAIRS = message("四对子")
LAST_DISCARD = message("河底捞鱼")
ROBBED_KONG = message("抢杠")
CONCEALED = message("门清")

CAP = message("满台")
CAP_HELP = message("牌型最多算几台。自摸和庄家的台另加。")
QUAD_AS_PAIRS = message("四张当两对")
QUAD_AS_PAIRS_HELP = message("四张相同的牌可以当两对，凑成四对子。")
ADDED_KONG = message("加杠")
ADDED_KONG_HELP = message("碰过的牌可以补上第四张成杠，别家可以抢杠。")
TAI_TABLE = message("台数表")

BALANCES = message("起始点数")

NO_WIN = message("这手牌还没胡：凑不成两组加一对眼睛，也不是四对子。")
NO_WIN_QUAD = message("这手牌还没胡：四张相同的牌不能当两对，除非打开“四张当两对”。")
REPLACEMENT_NEEDS_KONG = message("杠上开花要先有杠，这手牌没有。")
REPLACEMENT_IS_DRAWN = message("杠上开花是自摸，不会有人放枪。")
ROBBING_IS_OFF = message("这桌不能加杠，也就没有抢杠。要算抢杠，请先打开“加杠”。")
ROBBING_IS_NOT_DRAWN = message("抢杠胡的是别人的牌，不是自摸。")
ROBBING_IS_NOT_LAST = message("牌摸完就不能杠了，抢杠不会是最后一张。")
ROBBING_NEEDS_A_SINGLE = message("抢杠胡的那种牌，你只可能有一张，可这手牌每种都不止一张。")

CAPPED = message("合计 {total} 台，满台只算 {cap} 台。")
CAPPED_SELF_DRAW = message(
    "合计 {total} 台：牌型满台算 {cap} 台，自摸 {extra} 台另加，共 {tai} 台。"
)
STREAK_TAI = message(
    "庄家 1 台，连 {streak} 拉 {streak} 再加 {extra} 台：庄家输赢都多算 {tai} 台。"
)
STREAK_LIMIT = message("连庄最多算到连 {most} 拉 {most}。")
PENALTY = message("离局罚点：1 底 = {penalty}")
STREAK_PENALTY = message("离局罚点：有人连庄，1.5 底 = {penalty}")
MOST_TAI = message("一局最多输：满台 {cap} + 自摸 {self_draw} + 庄家和连庄 {dealer} = {tai} 台")
MINIMUM = message("最低点数：底 {base} + {tai} 台 × {per_tai} + 罚点 {penalty} = {minimum}")
ON_STREAK = message("连 {streak} 拉 {streak}")
ADDED_KONG_IS_OFF = message("这桌不能加杠。")
