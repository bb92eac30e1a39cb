"""The fast table's bits under this game's order of cards, and its count of a hand played out."""

from kaizhuo.sandayi.cards import ladder_of
from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks.bots.bits import Layout, layout_for
from kaizhuo.tricks.bots.table import Table


def layout_of(trump: str) -> Layout:
    return layout_for(ladder_of(trump))


def defenders_total(rules: Rules, ended: Table) -> int:
    points = ended.layout.points
    return points(ended.taken) + rules.kitty_factor(ended.last_trick()) * points(ended.kitty)
