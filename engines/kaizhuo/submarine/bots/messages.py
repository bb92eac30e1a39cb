from kaizhuo.core.text import catalogue

message = catalogue(__name__)

NOT_A_VIEW = message("这个局面对不上，不可能出现在对局里。")

THROW = message("猜拳全凭运气，出什么都一样。")
DRAW = message("两张牌都盖着，抽哪张都一样。")
ALONE = message("点数随手挑，别让对手猜到。")
APART = message("{size} 艘潜艇各藏一个点数，对手一炮最多打中一艘，全组撑得更久。")
TOGETHER = message("{size} 艘潜艇藏在 {ranks} 个点数上，藏在一起的会被一炮同时打中。")

HIDDEN = message("{team}还有 {afloat} 艘潜艇，藏在 {cards} 张牌里，打哪张都是碰运气。")
CORNERED = message("{team}只剩一张牌，{afloat} 艘潜艇就在那里，一定打中。")
STRONGEST = message("名次看谁撑得久，对手里{team}最难打光，先打它。{facts}")
AS_STRONG = message("名次看谁撑得久，没有哪个对手比{team}更难打光。{facts}")
NOTHING_THERE = message("{team}的潜艇都已被打中，这一炮打不到东西。")
ALL_HIT = message("对手的潜艇都已被打中，这一炮打哪里都一样。")

LOSS = message("这一步平均少得约 {loss} 分。")
NO_LOSS = message("这一步没有明显更好的打法。")
