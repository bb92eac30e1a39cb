"""What the pages of the 56-tile game compute."""

from functools import partial

from docs.tiles import figures as family
from docs.tiles import scenes
from docs.tiles.scenes import Course, course
from kaizhuo.mahjong.chance import EXACT_DRAWS, MAX_DRAWS
from kaizhuo.mahjong.goals import winning
from kaizhuo.mahjong.rules import DEFAULTS, MAX_COUNTED_STREAK, PATTERNS, SETS_TO_WIN

# What the pages read besides the functions below.
__all__ = ["EXACT_DRAWS", "MAX_COUNTED_STREAK", "MAX_DRAWS", "PATTERNS", "family"]

Scene = partial(scenes.Scene, "mahjong")
dealer_tai = DEFAULTS.dealer_extra


def winning_hands(quad_as_pairs: bool) -> int:
    return len(winning(SETS_TO_WIN, quad_as_pairs))


def after_a_chow() -> list[Course]:
    scene = Scene("將士象馬炮炮兵", "象 chow")
    return [course(f"打{tile}", scene, "discard", tile) for tile in "象馬兵"]


def chowing_back() -> list[Course]:
    return [
        course(f"上一张打的是{own}", Scene("車包帥帥仕炮兵", f"相 {own} 俥 傌 馬"), "chow")
        for own in "馬卒"
    ]


def after_passing_a_win() -> list[Course]:
    hand, passed = "將士象炮炮兵兵", "車 卒 炮"
    return [
        course("对家接着打兵", Scene(hand, f"{passed} 兵"), "win"),
        course("自己摸到兵", Scene(hand, f"{passed} 相 俥", draw="兵"), "win"),
        course("打过一张，下家打兵", Scene(hand, f"{passed} 相 俥 傌 兵"), "win"),
    ]


def after_passing_a_pung() -> list[Course]:
    hand, passed = "將馬帥炮炮兵兵", "相 卒 俥 兵"
    return [
        course("上家也打兵", Scene(hand, f"{passed} 兵"), "pung"),
        course("上家打炮", Scene(hand, f"{passed} 炮"), "pung"),
        course("打过一张，下家打兵", Scene(hand, f"{passed} 相 卒 兵"), "pung"),
    ]


def two_winners() -> list[Course]:
    orders = {"上家打炮": "炮", "下家打炮": "相 帥 炮"}
    return [
        course(label, Scene("將士象兵兵俥傌", moves, opposite="車馬包卒卒俥傌"), "win")
        for label, moves in orders.items()
    ]
