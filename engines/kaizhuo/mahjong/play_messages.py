from kaizhuo.core.text import catalogue

message = catalogue(__name__)

DIE = message("骰子")

BAN_SWAP = message("过水：刚吃了“{tile}”，不能马上打“{tile}”。")
BAN_STRANDED = message("过水：吃了“{tile}”就只剩“{tile}”可打，所以不能吃。")
BAN_CHOW = message("过水：你上一张打的就是“{tile}”，不能吃回来。")
BAN_WIN = message("过水：你刚才能胡没胡，打过一张牌之前，不能胡别人的“{tile}”。")
BAN_PUNG = message("过水：你刚才没碰“{tile}”，打过一张牌之前不能碰它。")
