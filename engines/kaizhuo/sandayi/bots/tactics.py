"""The family's two-deck play, in this game's style."""

from functools import cache

from kaizhuo.sandayi.bots import tuned
from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks.bots.bits import Layout
from kaizhuo.tricks.bots.table import Table
from kaizhuo.tricks.bots.two_decks import burying, tactics
from kaizhuo.tricks.bots.two_decks.weights import Style, style_from


@cache
def style_for(must_trump: bool) -> Style:
    """Of all the switches, being made to trump changes good play the most."""
    return style_from(tuned.PLAY, tuned.KEEPING, 0 if must_trump else 1)


def choose(table: Table) -> int:
    return tactics.choose(table, style_for(table.rules.must_trump))


def play_out(table: Table) -> Table:
    return tactics.play_out(table, style_for(table.rules.must_trump))


def burials(rules: Rules, layout: Layout, hand: int, gone: int = 0) -> list[int]:
    return burying.burials(rules, layout, hand, style_for(rules.must_trump).keeping, gone)
