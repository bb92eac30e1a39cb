from kaizhuo.core.text import catalogue

message = catalogue(__name__)

BURIED_POINTS = message("扣下的 {points} 分，闲家再也抓不到。")
NAME_TRUMP = message("{suit}做主，你有 {count} 张主，闲家手里最多 {out} 张。")
KEEP_FOR_LAST = message("只剩两轮了，把大的主留到最后：最后一轮谁赢最要紧。")
