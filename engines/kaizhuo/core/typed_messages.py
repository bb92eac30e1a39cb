from kaizhuo.core.text import catalogue

message = catalogue(__name__)

BAD_COUNT = message("“{count}”不是牌的张数。")
COUNTS_NOTHING = message("“{count}”没说是什么牌。")
COUNTS_WHICH = message("分不清“{count}”数的是哪张牌。请把它和那张牌写在一起，用空格和别的牌隔开。")

UNREADABLE = message("读不懂“{word}”里的“{part}”。牌可以写成 ♥10、红桃K、SA、大王。")
NO_SUIT = message("“{ranks}”没写花色。请写成 ♥5、红桃5 或 H5 这样。")
NO_RANK = message("“{suit}”没写点数。请写成 ♥5、红桃5 或 H5 这样。")
AMBIGUOUS = message("分不清“{word}”里哪个点数配哪个花色。请把每张牌分开写，如 ♥A ♠K。")
WHICH_JOKER = message("读不懂“{word}”：是大王还是小王？")
WHICH_SUIT = message("“{word}”不止一种花色。请写明黑桃、红桃、梅花还是方块。")
WHICH_RANK = message("分不清“{word}”是一张牌还是两张。请写 Q、K，或者用空格隔开。")
NO_TRUMP_SUIT = message("这里的“{word}”看不出是哪种花色。请写明黑桃、红桃、梅花还是方块。")
RANGE = message("分不清“{word}”是两张牌还是一连串。请把每张牌都写出来。")
