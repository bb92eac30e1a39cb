from kaizhuo.core.text import catalogue

message = catalogue(__name__)

# The lesson
TITLE = message("打一局")
SUMMARY = message("藏好三艘潜艇，再把别组的找出来。")
WELCOME = message(
    "每组有一种花色的 13 张牌，这就是一片水域。把自己的潜艇藏进去，再猜别组藏在哪，撑到最后就赢。你来指挥葵扇（黑桃）组。"
)
THROW = message("先猜拳，赢的一组先开火。")
THROW_TASK = message("随便出一拳")
DRAW = message("你赢了。先开火的一组再抽一张鬼牌定方向：大鬼顺时针，小鬼逆时针。")
DRAW_TASK = message("抽一张")
DEPLOY = message(
    "大鬼，顺时针。现在部署：聚会时一人是一艘潜艇，各自偷偷写一个点数。这里三艘都归你。"
)
DEPLOY_TASK = message("给三艘潜艇挑三个不同的点数")
DEPLOY_APART = message("藏在一起也合规矩，可是挨一炮就一起沉。这一课先分开藏。")
FIRST_SHOT = message("开火就是点别组的一张牌。有潜艇藏在那个点数，它就沉了。")
FIRE_AT_HEARTS = message("在红桃的水域里挑一张，开火")
FIRE_AT_CLUBS = message("在梅花的水域里挑一张，开火")
HEARTS_FIRST = message("打哪一组都合规矩。这一炮先打红桃。")
MISSED = message(
    "红桃 {rank} 没有潜艇。打过的牌拿走，不能再打。第 1 轮是“每组一发”：各组的 1 号轮流打，再轮到 2 号、3 号。"
)
YOU_ARE_HIT = message(
    "红桃打中了你藏在 {rank} 的 2 号！中弹要马上认，亮出纸条；不认是作弊，要扣分。"
)
SUNK_BUT_FIRING = message("轮到你的 2 号。它已经中弹，可是这一轮开始时它还在，就照样打这一炮。")
TWO_AT_ONCE = message("一炮两艘！同组可以藏在同一个点数：不容易被找到，找到了就一起沉。")
SPARE_THE_SUNK = message("红桃全沉了，不过要等这一轮打完才出局，所以还在还手。轮到你的 3 号。")
WASTED = message("红桃已经全沉，朝他们开火是白打。打梅花吧。")
ROUND_OVER = message(
    "第 1 轮打完，清点：红桃一艘不剩，出局。你和梅花各剩两艘，沉了的从此不再开火。"
)
VOLLEY = message("第 2 轮起改成“每组连发”：一组的潜艇全打完，才换下一组。")
VOLLEY_GOES_ON = message("打中了！还是你：2 号沉了，跳过，轮到 3 号。")
LAST_WORD = message("梅花全沉。先别高兴：它这一轮的两炮还没打，要是把你也打光，就算并列。")
WON = message(
    "你还剩一艘，赢了，得 {points} 分。名次只看第几轮出局；三组分出先后，只有第一名得分。最先出局的红桃，下一局先开火。"
)

# Practice
NEXT_TITLE = message("轮到谁开火")
BOAT = message("{team} {number} 号")
SEATING = message("座位")
SEATED = message("顺时针坐{teams}，每组 {size} 人")
FIRST = message("先手")
DREW_BIG = message("{team}，抽到大鬼")
DREW_SMALL = message("{team}，抽到小鬼")
AFLOAT = message("这一轮开始时还有 {numbers} 号")
IS_OUT = message("已经出局")
THIS_ROUND = message("刚才")
JUST_HIT = message("{boat}中弹了")
WHO_FIRST = message("第 {round} 轮，谁打第一炮？")
WHO_NEXT = message("第 {round} 轮，{boat}刚打完，下一个是谁？")
GOES_CLOCKWISE = message("大鬼是顺时针：从先手起顺着座位轮，编号从小到大。")
GOES_BACK = message("小鬼是逆时针：从先手起倒着座位轮，编号从大到小。")
HIT_STILL_FIRES = message("{boat}是这一轮才中弹的，照样开火。")
WHOLE_ORDER = message("这一轮的顺序：{boats}。")
SCORE_TITLE = message("各组得几分")
OUT_IN = message("第 {round} 轮出局")
SURVIVES = message("幸存")
CHEAT = message("作弊")
DENIED = message("{teams}中弹不认，上面已是更正后的轮次")
WHAT_SCORES = message("这一局各组得几分？")
