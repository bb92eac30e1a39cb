from kaizhuo.core.text import catalogue

message = catalogue(__name__)

MINIMUM = message("开局每人至少要有 {minimum} 点，中途离开罚 {penalty} 点。")
NEXT_MINIMUM = message("最低点数 {minimum}。")
SHORT = message("{names}不到最低点数 {minimum}，牌局结束。")
PENALTY = message("这一局还没打完，现在离开要罚 {points} 点，不归任何人。")
SOMEONE = message("有人")
