"""Levels 2 and 3, and what the coach asks of them."""

from functools import cached_property
from random import Random

from kaizhuo.core.game import OutOfTime, pick_best
from kaizhuo.mahjong32.bots import club
from kaizhuo.mahjong32.bots.position import Position
from kaizhuo.mahjong32.bots.search import Search
from kaizhuo.tiles.bots.thinker import Thinker
from kaizhuo.tiles.state import Action


class Levels(Thinker):
    position: Position

    def __init__(self, position: Position, out_of_time: OutOfTime) -> None:
        self.position, self._out_of_time = position, out_of_time

    @cached_property
    def _search(self) -> Search:
        return Search(self.position)

    def counted(self, rng: Random) -> Action:
        return club.choose(self.position, rng)

    def searched(self, rng: Random) -> Action:
        """Level 2's choice is worked out first, so that running out of time costs least."""
        position, first, values = self.position, self.counted(rng), {}
        lacking = {x: min(map(position.lacking, position.kept_after(x))) for x in position.options}
        # A discard that sets the hand back is tried only when no tile is left to draw.
        rivals = [
            each
            for each in position.options
            if each != first
            and (position.offered or not position.view.left or lacking[each] <= lacking[first])
        ]
        for action in [first, *rivals] if rivals else ():
            if self._out_of_time():
                break
            values[action] = round(self.value(action), 6)
        return pick_best(values, rng) if values else first

    def value(self, action: Action) -> float:
        return self._search.value(action)

    def danger(self, tile: str) -> float:
        return self._search.danger(tile)

    def pace(self, tile: str) -> float:
        search, position = self._search, self.position
        coming = search.reading.drawn[tile] + len(position.opponents) * search.discarded[tile]
        return coming / position.unseen.count(tile)
