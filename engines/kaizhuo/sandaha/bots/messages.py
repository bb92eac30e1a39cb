from kaizhuo.core.text import catalogue

message = catalogue(__name__)

NAME_TRUMP = message("{suit}做主，你有 {count} 张主，其中 {pairs} 对；闲家一共有 {out} 张。")
NAME_NO_TRUMP = message("打无主，{all} 张常主你有 {count} 张，其中 {pairs} 对。")
SURRENDER = message("最多凑出 {count} 张主，却要把闲家压在 {bid} 分以下。投降每家给 {paid} 分。")
ACCEPT = message("同意投降，稳得 {paid} 分。")
REFUSE = message("同意只得 {paid} 分；打下去可能小倒、大倒，也可能让庄家打成。")
GUARD = message("你还有 {count} 张{suit}。说留这一门，同伴就可以去留别的。")
KITTY_POINTS = message("底里有 {points} 分，最后一轮别让闲家用主赢走。")
KITTY_CLEAN = message("底里没有分，不怕抠底。")
