"""The lessons: a win by 吃 among four, and a self-draw of 將帥 between two."""

from collections.abc import Sequence

from kaizhuo.learn.lessons import Ask, Beat, Say
from kaizhuo.mahjong32.learn import messages as msg
from kaizhuo.mahjong32.rules import DEFAULTS, Rule, Rules
from kaizhuo.tiles.learn import messages as tasks
from kaizhuo.tiles.learn.script import discard, discards, lesson
from kaizhuo.tiles.setup import Setup
from kaizhuo.tiles.state import Call, Play
from kaizhuo.tiles.wall import Deal, stacked

_FOUR_DEAL = Deal(
    Setup(),
    stacked(DEFAULTS, Setup(), ("士車馬兵", "象卒仕俥", "將卒相傌", "車卒帥俥"), "炮包士包相兵"),
)
_FOUR: Sequence[Beat] = (
    Say(msg.WELCOME, Rule.WINNING_HAND),
    Say(msg.SETS, Rule.SETS),
    discard(msg.LONELY, Rule.TURN, "炮"),
    *discards(1, "包"),
    Say(msg.ONLY_UPPER, Rule.CHOW),
    *discards(2, "士包"),
    Ask(msg.CHOW, Rule.CHOW, Call("chow"), tasks.CHOW_TASK),
    Ask(msg.COUNT, Rule.WAITS, Play("discard", "士"), tasks.FIND_SPARE, msg.DEAD_WAIT),
    Say(msg.WAITING, Rule.WAITS),
    *discards(1, "俥兵"),
    Ask(msg.WIN, Rule.WIN, Call("win"), tasks.WIN_TASK),
    Say(msg.WON, Rule.PAYMENT),
)

_TWO_RULES, _THEY_DEAL = Rules(players=2), Setup(dealer=1)
_TWO_DEAL = Deal(
    _THEY_DEAL, stacked(_TWO_RULES, _THEY_DEAL, ("將卒卒俥", "士馬仕兵"), "卒炮相包帥")
)
_TWO: Sequence[Beat] = (
    Say(msg.TWO_PLAYERS, Rule.DEAL),
    Say(msg.OUTLOOK, Rule.SETS),
    *discards(1, "卒"),
    Ask(msg.PUNG, Rule.PUNG, Call("pung"), tasks.PUNG_TASK),
    discard(msg.GENERALS, Rule.WINNING_HAND, "俥", msg.KEEP_GENERAL),
    *discards(1, "炮"),
    Say(msg.ONE_CLAIM, Rule.CLAIMS),
    discard(msg.STILL_WAITING, Rule.WAITS, "相", msg.KEEP_WAITING),
    *discards(1, "士"),
    Ask(msg.SELF_DRAW, Rule.WIN, Call("win"), tasks.SELF_DRAW_TASK),
    Say(msg.SELF_DRAWN, Rule.PAYMENT),
)

LESSONS = {
    "claim": lesson(msg.FIRST_TITLE, msg.FIRST_SUMMARY, DEFAULTS, _FOUR_DEAL, _FOUR),
    "draw": lesson(msg.SECOND_TITLE, msg.SECOND_SUMMARY, _TWO_RULES, _TWO_DEAL, _TWO),
}
