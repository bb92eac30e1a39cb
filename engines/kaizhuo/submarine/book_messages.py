from kaizhuo.core.text import catalogue

message = catalogue(__name__)

TITLE = message("打潜艇")
WON = message("{teams}第一")
SHARED = message("{teams}并列第一")
WITH_CHEATS = message("{result}，{teams}中弹不认")
FIRST = message("先")
ALL_THROW = message("各组猜拳，赢的先开火。")
STARTS = message("{teams}先开火。")
THROW = message("{teams}猜拳，赢的先开火。")
