"""The fast table's bits under this game's order of cards, and its count of a hand played out."""

from kaizhuo.sandayi.cards import ladder_of
from kaizhuo.sandayi.scoring import KITTY_FACTORS
from kaizhuo.tricks.bots.bits import Layout, layout_for
from kaizhuo.tricks.bots.table import Table


def layout_of(trump: str) -> Layout:
    return layout_for(ladder_of(trump))


def defenders_total(ended: Table) -> int:
    points = ended.layout.points
    return points(ended.taken) + KITTY_FACTORS[ended.last_trick()] * points(ended.kitty)
