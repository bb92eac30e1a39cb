from kaizhuo.core.text import catalogue

message = catalogue(__name__)

TOO_LONG = message("名单太长：最多 {most} 个字，现在有 {count} 个。")
TOO_MANY = message("名单最多 {most} 人，现在有 {count} 人。")
TOO_MANY_ITEMS = message("名单太长：最多 {most} 条。只复制有名字的那一段就行。")
NO_NAMES = message("没读到名字。一行写一个，或用逗号、顿号隔开。")
GARBLED = message("第 {line} 行有乱码。请从原处重新复制一次。")

PLAYER = message("玩家 {number}")
GUEST = message("{name}的朋友")

HEADING = message("像是标题或说明")
UNNUMBERED = message("没有编号")
REMARK = message("像是备注")
NO_NAME = message("没写名字")
NAME_TOO_LONG = message("超过 {most} 个字")
DECLINED = message("说了不来")
WITHDREW = message("后来说了不来")
UNDECIDED = message("还没定")
RESERVE = message("候补")
CHAT = message("聊天内容")
COUNTED = message("这个人已经读过")

REPEATED = message("有 {count} 位“{name}”。要是重复报名，删掉多的。")
GUESTS = message("“{text}”算作 {count} 人。")
REMARKS = message("名字后面的备注已去掉：{remarks}")

IS_A_NAME = message("“{text}”是名字吗？")
NAME_OR_HEADING = message("“{text}”是名字吗？它下面的人都先算上了。")
IS_COMING = message("“{text}”，算不算上？")
WHO = message("“{text}”是谁？")
A_NAME = message("是名字")
NOT_A_NAME = message("不是")
COUNT_IN = message("算上")
COUNT_OUT = message("不算")
PEOPLE = message("{count} 人：{names}")
