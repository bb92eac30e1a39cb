"""Levels 2 and 3, and what the coach asks of them."""

from random import Random

from kaizhuo.core.game import OutOfTime
from kaizhuo.mahjong.bots import club, expert
from kaizhuo.mahjong.bots.position import Position
from kaizhuo.mahjong.bots.search import Search
from kaizhuo.mahjong.rules import SEATS
from kaizhuo.tiles.bots.thinker import Thinker
from kaizhuo.tiles.pieces import KINDS
from kaizhuo.tiles.state import Action


class Levels(Thinker):
    position: Position

    def __init__(self, position: Position, out_of_time: OutOfTime) -> None:
        self.position, self.search = position, Search(position, out_of_time)

    def counted(self, rng: Random) -> Action:
        return club.choose(self.position, rng)

    def searched(self, rng: Random) -> Action:
        return expert.choose(self.search, rng)

    def value(self, action: Action) -> float:
        return self.search.value(action)

    def danger(self, tile: str) -> float:
        return self.search.reading.danger(tile)

    def pace(self, tile: str) -> float:
        reading, kind = self.search.reading, KINDS.index(tile)
        return reading.drawn[kind] + (SEATS - 1) * reading.discarded[kind]

    @property
    def concealment_pays(self) -> bool:
        table = self.position.view.rules.tai
        return bool(table["concealed"] or table["concealed_self_draw"])
