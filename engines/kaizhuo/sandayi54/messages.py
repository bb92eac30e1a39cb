from kaizhuo.core.text import catalogue

message = catalogue(__name__)

TITLE = message("一副牌三打一")

LATE_MINIMUM = message("前面都不叫，你是第 {place} 家，至少要叫 {least}。")
OVER_ALL_POINTS = message("一副牌一共 {most} 分，闲家不会有 {value} 分。")

KOUDI = message("闲家赢 · 抠底")
XIAZHUANG = message("闲家赢 · 下庄")
QINGGUANG = message("庄家赢 · 清光")
BAOZHUANG = message("庄家赢 · 保庄")
STEP_LAST_TRICK = message("最后一轮是闲家赢的，抠底：不论抓了多少分，都算闲家赢。")
FOR_DIG = message("抠底")
FOR_DIG_OVER_LINE = message("抠底，得分又超过了分数线 {line}")
FOR_DIG_WITH_HALF = message("抠底，又抓满了 {half} 分")
FOR_HALF = message("闲家抓满了 {half} 分")
FOR_SWEEP = message("闲家一分未得，清光")
FOR_TOP_BID = message("叫 {bid} 不论输赢都加倍")

HOLDER_SPEAKS = message("拿到方块 3 的人先叫。")
