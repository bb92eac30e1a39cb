from kaizhuo.core.text import catalogue

message = catalogue(__name__)

NAME = message("名字")
SEAT = message("座位")
SECONDS = message("思考时间")
HANDS = message("局数")

YOU = message("你")
ME = message("我")
PLAYER = message("玩家{seat}")
BOT = message("{level}{seat}")
BEGINNER = message("新手")
REGULAR = message("熟手")
EXPERT = message("高手")
ONLOOKER = message("旁观")
EMPTY_SEAT = message("空位")

# These three are stored in rows, so they read the same in both scripts.
HAND = message("第 {number} 局")
EARLIER = message("之前各局")
LEFT = message("中途退出")
UNCOUNTED = message("不计分")

DAMAGED = message("这张牌桌的存档前后对不上。")
NOBODY = message("桌上没有这个人。")
TOO_MANY_PEOPLE = message("一桌最多 {most} 人。")
SEAT_TAKEN = message("这个位子坐满了。")
SEAT_EMPTY = message("还有位子空着。")
ALREADY_BEGUN = message("已经开打了。")
TOO_LATE = message("这一步已经过去了。")
NOT_YOUR_PHONE = message("手机还没轮到你。")
NOTHING_TO_UNDO = message("没有能悔的一步。只有一个人和电脑打的时候才能悔。")
NOT_DECIDED = message("输赢还没定，要接着打。")
NO_PARTY = message("只有分组玩的房间能这样做。")
NOT_ASKED = message("还没轮到你。")
