from kaizhuo.core.text import catalogue

message = catalogue(__name__)

NOT_A_WALL = message("牌墙要正好是 14 种牌各 4 张。")
DIE = message("骰子")
MATCH_FINISHED = message("{rounds} 圈已经打完。")
MATCH_SHORT = message("有人不到最低点数 {minimum}，不能开局。")

NOT_HELD = message("你手里没有“{tile}”。")
MUST_DISCARD = message("现在轮到你打一张牌。")
MUST_ANSWER = message("先决定要不要这张“{tile}”。")
NOT_A_WIN = message("这手牌还不能胡。")
ONLY_AFTER_A_DRAW = message("吃、碰之后要先打一张牌。")
NO_FOUR_ALIKE = message("暗杠要手里有四张“{tile}”。")
ADDED_KONG_IS_OFF = message("这桌不能加杠。")
NOTHING_TO_ADD_TO = message("加杠要先碰过“{tile}”，手里又有第四张。")
NO_REPLACEMENT = message("牌已经摸完，没有牌可补，不能杠。")
NO_RUN = message("手里的牌跟“{tile}”凑不成顺子。")
NOT_UPPER_SEAT = message("只能吃上家打的牌。")
TOO_FEW_ALIKE = message("手里要有 {count} 张“{tile}”才行。")
ONLY_ROBBING = message("别人加杠的牌只能抢来胡。")
ONLY_WIN_ON_LAST = message("最后一张打出的牌只能胡，不能吃、碰、杠。")

BAN_SWAP = message("过水：刚吃了“{tile}”，不能马上打“{tile}”。")
BAN_STRANDED = message("过水：吃了“{tile}”就只剩“{tile}”可打，所以不能吃。")
BAN_CHOW = message("过水：你上一张打的就是“{tile}”，不能吃回来。")
BAN_WIN = message("过水：你刚才能胡没胡，打过一张牌之前，不能胡别人的“{tile}”。")
BAN_PUNG = message("过水：你刚才没碰“{tile}”，打过一张牌之前不能碰它。")
OUTRANKED = message("“{tile}”被别家拿走了：胡先于碰、杠，碰、杠先于吃。")
NEARER_WINNER = message("别家也胡这张“{tile}”。只算一家：从打牌的人起，逆时针最先轮到的。")

NO_DECISION = message("这个座位现在不用做决定。")
