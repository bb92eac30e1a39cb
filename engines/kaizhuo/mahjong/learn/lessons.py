"""The lessons of 象棋麻將: a win made of claims, and a concealed self-draw."""

from collections.abc import Sequence
from functools import partial

from kaizhuo.core.records import Move
from kaizhuo.core.text import Message
from kaizhuo.learn.lessons import LEARNER, Ask, Beat, Lesson, Say, Script
from kaizhuo.mahjong.learn import messages as msg
from kaizhuo.mahjong.rules import DEFAULTS, SEATS, Rule
from kaizhuo.mahjong.setup import Setup
from kaizhuo.mahjong.state import Call, Play
from kaizhuo.mahjong.view import View
from kaizhuo.mahjong.wall import stack


def _discards(seat: int, tiles: str) -> list[Move[Play]]:
    """One tile from each seat in turn."""
    return [Move((seat + at) % SEATS, Play("discard", tile)) for at, tile in enumerate(tiles)]


def _discard(text: Message, rule: Rule, tile: str, aside: Message | None = None) -> Ask:
    return Ask(text, rule, Play("discard", tile), partial(msg.DISCARD, tile=tile), aside)


def _figures(view: View) -> dict[str, object]:
    score = view.result and view.result.outcome.score
    return {
        "base": view.match.base,
        "per_tai": view.match.per_tai,
        "dealer_tai": view.standing.dealer_tai,
        "tai": score and score.tai,
        "gain": score and score.payments[LEARNER],
    }


_CLAIMING_DEAL = stack(
    Setup(),
    ("將士車仕炮兵兵", "將將士帥帥俥俥", "士馬馬帥仕俥卒", "將車馬包傌卒兵"),
    draws="卒象相包傌兵相包象相炮",
)
_CLAIMING: Sequence[Beat] = (
    Say(msg.WELCOME, Rule.WINNING_HAND),
    Say(msg.SETS, Rule.SETS),
    _discard(msg.LONELY, Rule.TURN, "卒"),
    *_discards(1, "象"),
    Say(msg.ONLY_UPPER, Rule.CHOW),
    *_discards(2, "相包"),
    _discard(msg.COLOURS, Rule.SETS, "車"),
    *_discards(1, "兵"),
    Ask(msg.PUNG, Rule.PUNG, Call("pung"), msg.PUNG_TASK),
    _discard(msg.AFTER_CLAIM, Rule.TURN, "仕"),
    *_discards(1, "士卒象"),
    Ask(msg.CHOW, Rule.CHOW, Call("chow"), msg.CHOW_TASK),
    _discard(msg.READY, Rule.WINNING_HAND, "傌", msg.KEEP_CANNON),
    Say(msg.WAITING, Rule.WAITS),
    *_discards(1, "俥炮"),
    Ask(msg.WIN, Rule.WIN, Call("win"), msg.WIN_TASK),
    Say(msg.WON, Rule.PAYMENT),
)

_CONCEALING_DEAL = stack(
    Setup(dealer=3),
    ("將卒卒卒仕俥傌", "士車馬帥仕相兵", "象包包仕炮炮兵", "士象車馬帥俥炮"),
    draws="兵傌仕馬帥車卒",
    last="炮",
)
_CONCEALING: Sequence[Beat] = (
    *_discards(3, "炮"),
    Ask(msg.RACE, Rule.CHOW, Call("chow"), msg.CHOW_TASK),
    Move(2, Call("pung")),
    Say(msg.OUTRANKED, Rule.PRIORITY),
    *_discards(2, "兵傌"),
    Ask(msg.TIDY, Rule.WAITS, Play("discard", "將"), msg.FIND_SPARE, msg.NOT_READY),
    *_discards(1, "仕"),
    Ask(msg.DECLINE, Rule.TAI_CONCEALED, Call("pass"), msg.DECLINE_TASK),
    *_discards(2, "仕"),
    Say(msg.BANNED, Rule.BAN_PUNG),
    *_discards(3, "車"),
    Ask(msg.KONG, Rule.CONCEALED_KONG, Play("concealed_kong", "卒"), msg.KONG_TASK),
    Ask(msg.BLOOM, Rule.TAI_KONG_REPLACEMENT, Call("win"), msg.BLOOM_TASK),
    Say(msg.SELF_DRAWN, Rule.PAYMENT),
)

LESSONS = {
    "claim": Lesson(
        msg.FIRST_TITLE,
        msg.FIRST_SUMMARY,
        lambda _: Script(DEFAULTS, _CLAIMING_DEAL, _CLAIMING, _figures),
    ),
    "draw": Lesson(
        msg.SECOND_TITLE,
        msg.SECOND_SUMMARY,
        lambda _: Script(DEFAULTS, _CONCEALING_DEAL, _CONCEALING, _figures),
    ),
}
