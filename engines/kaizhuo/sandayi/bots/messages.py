from kaizhuo.core.text import catalogue

message = catalogue(__name__)

KITTY_CLEAN = message("底牌不带分，不怕抠底。")
KITTY_POINTS = message("底牌有 {points} 分，要守住最后一轮。")
NAME_LONGEST = message("亮{suit}有 {count} 张主，能亮的花色里没有更长的。")
NAME_TRUMP = message("亮{suit}有 {count} 张主，其中 {pairs} 对。")
OVERCALL = message("反成{suit}，换掉现在的主；你会有 {count} 张主。")
OVERCALL_SAME = message("主仍是{suit}，别人再想反，得亮更大的牌。")
NO_OVERCALL = message("不反，照现在的主打，你有 {count} 张主。")
CANNOT_OVERCALL = message("你没有能反主的牌。")
NOT_WEIGHED = message("反不反主，复盘不作评判。")
