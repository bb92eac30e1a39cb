from kaizhuo.core.text import catalogue

message = catalogue(__name__)

OFF_SCRIPT = message("这样也合规矩，不过这一课请照提示来。")
LESSON_OVER = message("这一课只有 {total} 步。")
SEED_OR_PUZZLE = message("seed 和 puzzle 只能给一个。")
NOT_A_PUZZLE = message("这不是一道能做的题，链接可能被改动过。")
LIST = message("{items}")
GETS = message("{who} {points}")
