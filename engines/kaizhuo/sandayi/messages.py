from kaizhuo.core.text import catalogue

message = catalogue(__name__)

# Trump
TO_OVERCALL = message("决定反不反主")
NEED_TWO = message("你没有{suit} 2，不能亮{suit}。你可以亮：{suits}。")
NEED_PAIR_OF_TWOS = message("你没有一对{suit} 2。")
NOT_AN_OVERCALL = message("反主要亮一对同花色的 2、一对小王或一对大王。")
OVERCALL_TOO_LOW = message("已经亮了{standing}，要反就得亮更大的。")

# The score
POINTS_WITHOUT_TRICK = message("闲家一轮都没赢，就不会有 {points} 分。")
KITTY_WITHOUT_TRICK = message("抠底要赢下最后一轮，闲家不会一轮都没赢。")
BOMB_WITHOUT_BOMBS = message("现在的规则没有炸弹，不能用炸弹抠底。")
BY_PLAIN = message("抠底")
BY_BOMB = message("用炸弹抠底")
BY_CHAIN = message("用连环炸弹抠底")
STEP_LINE_LESS_40 = message("分数线是叫分减 40：{bid} − 40 = {line} 分。")
STEP_SMALL_SWEEP = message("闲家一分未得，小光：一份变成 {unit} × {factor} = {result}。")
STEP_BIG_SWEEP = message("闲家一轮未赢，大光：一份变成 {unit} × {factor} = {result}。")
MADE = message("庄家赢")
SET = message("闲家赢")
SMALL_SWEEP = message("庄家赢 · 小光")
BIG_SWEEP = message("庄家赢 · 大光")
