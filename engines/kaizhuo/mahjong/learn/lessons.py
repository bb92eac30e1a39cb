"""The lessons of 象棋麻將: a win made of claims, and a concealed self-draw."""

from collections.abc import Sequence

from kaizhuo.core.records import Move
from kaizhuo.learn.lessons import Ask, Beat, Say
from kaizhuo.mahjong.learn import messages as msg
from kaizhuo.mahjong.rules import DEFAULTS, Rule
from kaizhuo.mahjong.setup import Setup
from kaizhuo.mahjong.wall import stack
from kaizhuo.tiles.learn.messages import (
    CHOW_TASK,
    DECLINE_TASK,
    FIND_SPARE,
    PUNG_TASK,
    SELF_DRAW_TASK,
    WIN_TASK,
)
from kaizhuo.tiles.learn.script import discard, discards, lesson
from kaizhuo.tiles.state import Call, Play

_CLAIMING_DEAL = stack(
    Setup(),
    ("將士車仕炮兵兵", "將將士帥帥俥俥", "士馬馬帥仕俥卒", "將車馬包傌卒兵"),
    draws="卒象相包傌兵相包象相炮",
)
_CLAIMING: Sequence[Beat] = (
    Say(msg.WELCOME, Rule.WINNING_HAND),
    Say(msg.SETS, Rule.SETS),
    discard(msg.LONELY, Rule.TURN, "卒"),
    *discards(1, "象"),
    Say(msg.ONLY_UPPER, Rule.CHOW),
    *discards(2, "相包"),
    discard(msg.COLOURS, Rule.SETS, "車"),
    *discards(1, "兵"),
    Ask(msg.PUNG, Rule.PUNG, Call("pung"), PUNG_TASK),
    discard(msg.AFTER_CLAIM, Rule.TURN, "仕"),
    *discards(1, "士卒象"),
    Ask(msg.CHOW, Rule.CHOW, Call("chow"), CHOW_TASK),
    discard(msg.READY, Rule.WINNING_HAND, "傌", msg.KEEP_CANNON),
    Say(msg.WAITING, Rule.WAITS),
    *discards(1, "俥炮"),
    Ask(msg.WIN, Rule.WIN, Call("win"), WIN_TASK),
    Say(msg.WON, Rule.PAYMENT),
)

_CONCEALING_DEAL = stack(
    Setup(dealer=3),
    ("將卒卒卒仕俥傌", "士車馬帥仕相兵", "象包包仕炮炮兵", "士象車馬帥俥炮"),
    draws="兵傌仕馬帥車卒",
    last="炮",
)
_CONCEALING: Sequence[Beat] = (
    *discards(3, "炮"),
    Ask(msg.RACE, Rule.CHOW, Call("chow"), CHOW_TASK),
    Move(2, Call("pung")),
    Say(msg.OUTRANKED, Rule.PRIORITY),
    *discards(2, "兵傌"),
    Ask(msg.TIDY, Rule.WAITS, Play("discard", "將"), FIND_SPARE, msg.NOT_READY),
    *discards(1, "仕"),
    Ask(msg.DECLINE, Rule.TAI_CONCEALED, Call("pass"), DECLINE_TASK),
    *discards(2, "仕"),
    Say(msg.BANNED, Rule.BAN_PUNG),
    *discards(3, "車"),
    Ask(msg.KONG, Rule.CONCEALED_KONG, Play("concealed_kong", "卒"), msg.KONG_TASK),
    Ask(msg.BLOOM, Rule.TAI_KONG_REPLACEMENT, Call("win"), SELF_DRAW_TASK),
    Say(msg.SELF_DRAWN, Rule.PAYMENT),
)

LESSONS = {
    "claim": lesson(msg.FIRST_TITLE, msg.FIRST_SUMMARY, DEFAULTS, _CLAIMING_DEAL, _CLAIMING),
    "draw": lesson(msg.SECOND_TITLE, msg.SECOND_SUMMARY, DEFAULTS, _CONCEALING_DEAL, _CONCEALING),
}
