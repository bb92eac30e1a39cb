from kaizhuo.core.text import catalogue

message = catalogue(__name__)

TITLE = message("象棋麻将")
START = message("起始点数")
SHORT = message("{names}不够开局要的 {needed} 点。")
