"""Driving the 象棋麻將 table as a player does, from positions that a test has laid."""

from tests.games.mahjong.stacked import Table
from tests.games.tiles.board import OWN, PUBLIC, discard, faces, hand, make

__all__ = ["OWN", "PUBLIC", "discard", "faces", "hand", "make"]

START = 20000
WAITING_ON_ELEPHANT = ("將士象象象兵兵", "帥帥仕俥炮炮卒", "車車馬士士相卒", "俥俥傌仕將包卒")
"""Seat 0 can 吃, 碰, 杠 and 胡 the last 象."""


def position(*hands, **more):
    return Table(*(hands or WAITING_ON_ELEPHANT), **{"balances": [START] * 4, **more})


def elephant_on_offer(**match):
    """From the dealer on, each seat throws what it drew, and the upper seat's is the 象."""
    table = position(draws="包馬傌"[: 3 - match.get("dealer", 0)] + "象", **match)
    while table.view(0)["offered"] != "象":
        seat = table.turn[0]
        action = table.lapse(seat)
        table.play(f"{seat} {action['type']} {action.get('tile', '')}")
    return table
