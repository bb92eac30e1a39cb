from kaizhuo.core.text import catalogue

message = catalogue(__name__)

NOT_A_WALL = message("牌墙要正好是全副 {count} 张牌。")

NOT_HELD = message("你手里没有“{tile}”。")
MUST_DISCARD = message("现在轮到你打一张牌。")
MUST_ANSWER = message("先决定要不要这张“{tile}”。")
NOT_A_WIN = message("这手牌还不能胡。")
ONLY_AFTER_A_DRAW = message("要了别人的牌，要先打一张牌。")
NO_FOUR_ALIKE = message("暗杠要手里有四张“{tile}”。")
NOTHING_TO_ADD_TO = message("加杠要先碰过“{tile}”，手里又有第四张。")
NO_REPLACEMENT = message("牌已经摸完，没有牌可补，不能杠。")
NOT_READY = message("打了“{tile}”还没听牌，不能报听。")
PICK_FROM_UPPER_SEAT = message("只能捡上家打的牌。")
PICK_UP_WINS = message("捡了“{tile}”就胡了，算上家放枪，请直接喊胡。")
NO_RUN = message("手里的牌跟“{tile}”凑不成顺子。")
NOT_UPPER_SEAT = message("只能吃上家打的牌。")
TOO_FEW_ALIKE = message("手里要有 {count} 张“{tile}”才行。")
ONLY_ROBBING = message("别人加杠的牌只能抢来胡。")
ONLY_WIN_ON_LAST = message("最后一张打出的牌只能胡，不能吃、碰、杠。")

OUTRANKED = message("“{tile}”被别家拿走了：胡先于碰、杠，碰、杠先于吃。")
NEARER_WINNER = message("别家也胡这张“{tile}”。只算一家：从打牌的人起，逆时针最先轮到的。")

NO_DECISION = message("这个座位现在不用做决定。")
