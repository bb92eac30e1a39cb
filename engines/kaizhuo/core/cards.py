"""Suits and ranks of playing cards, and the ways in which people write them."""

from kaizhuo.core import messages as msg
from kaizhuo.core.codec import excerpt
from kaizhuo.core.errors import BadNotation
from kaizhuo.core.typed import bare

SUITS = ("S", "H", "C", "D")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
BIG_JOKER = "BJ"
LITTLE_JOKER = "LJ"

SUIT_NAMES = {"S": msg.SPADES, "H": msg.HEARTS, "C": msg.CLUBS, "D": msg.DIAMONDS}


def _spellings(**words: str) -> dict[str, str]:
    return {word: code for code, others in words.items() for word in (code, *others.split())}


SUIT_WORDS = _spellings(
    S="♠ ♤ 黑桃 葵扇 SPADE SPADES",
    H="♥ ♡ ❤ 红桃 紅桃 红心 紅心 爱心 愛心 HEART HEARTS",
    C="♣ ♧ 梅花 草花 黑梅 梅 草 CLUB CLUBS",
    D="♦ ♢ ◆ ◇ 方块 方塊 方片 方砖 方磚 阶砖 階磚 红砖 紅磚 菱形 钻石 鑽石 方 DIAMOND DIAMONDS",
)
RANK_WORDS = {
    **{rank: rank for rank in RANKS},
    **dict(zip("二三四五六七八九十", RANKS[1:], strict=False)),
    **_spellings(
        A="尖 尖儿 尖兒 尖子 老A 幺 烟 煙 ACE",
        J="勾 钩 鉤 鈎 勾儿 勾兒 钩儿 鉤兒 丁 丁勾 丁钩 丁鉤 积 積 JACK",
        Q="圈 圈儿 圈兒 皮蛋 蛋 女 QUEEN",
        K="老K 凯 凱 倾 傾 KING",
    ),
    "T": "10",
}


def read_suit(text: str) -> str:
    suit = SUIT_WORDS.get(bare(text))
    if suit is None:
        raise BadNotation(msg.NOT_A_SUIT(text=excerpt(text)))
    return suit


def read_rank(text: str) -> str:
    rank = RANK_WORDS.get(bare(text))
    if rank is None:
        raise BadNotation(msg.NOT_A_RANK(text=excerpt(text)))
    return rank
