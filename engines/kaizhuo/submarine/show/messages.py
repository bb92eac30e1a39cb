from kaizhuo.core.text import catalogue

message = catalogue(__name__)

ALL_MISSED = message("这一轮全打空了。")
FIERCEST = message("{teams}火力最猛，击沉 {count} 艘。")
GONE = message("{teams}全沉，出局。")
AHEAD = message("{teams}还有 {count} 艘，暂时领先。")
LEVEL = message("场上各组都剩 {count} 艘，不相上下。")
CORNERED = message("{teams}只剩最后一艘。")

BEST_SHOT = message("神炮手")
BEST_SHOT_FOR = message("一共击沉 {count} 艘")
LONGEST_AFLOAT = message("不沉之艇")
LONGEST_AFLOAT_FOR = message("在海里撑过 {count} 发")
BIGGEST_BLAST = message("一炮多响")
BIGGEST_BLAST_FOR = message("一发击沉 {count} 艘")
AVENGER = message("临别一击")
AVENGER_FOR = message("中弹以后还击沉 {count} 艘")
SPLASHER = message("水花大王")
SPLASHER_FOR = message("打空 {count} 发")
SHARED = message("{deed}，{count} 人并列")
