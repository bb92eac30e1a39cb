"""The exact chance of a self-draw within some draws, under best play.

Each draw is taken evenly from the unseen tiles. Nobody claims, kongs or wins first.
"""

from collections.abc import Sequence
from functools import cache
from math import perm

from kaizhuo.mahjong32.rules import Rules
from kaizhuo.mahjong32.shapes import discards, shape, swaps
from kaizhuo.tiles.analysis import Odds
from kaizhuo.tiles.hands import Hand

MAX_DRAWS = 5


def _search(hand: Hand, kept: Sequence[str], unseen: str, draws: int, rules: Rules) -> list[float]:
    @cache
    def choices(full: str, draws: int) -> list[str]:
        """The hands worth keeping: those that so many draws can still complete."""
        return [rest for _, rest in discards(full) if shape(rest)[0] <= draws]

    @cache
    def winning_ways(tiles: str, pool: str, draws: int) -> int:
        """Of the orders in which `draws` tiles can come from the pool, how many win."""
        lacking, useful = shape(tiles)
        if lacking > draws:
            return 0
        if draws == 1:
            return sum(map(pool.count, useful))
        ways = 0
        for tile, full in swaps(tiles).items():
            if not (copies := pool.count(tile)):
                continue
            if lacking == 1 and tile in useful:
                ways += copies * perm(len(pool) - 1, draws - 1)
            elif open_to := choices(full, draws - 1):
                rest = pool.replace(tile, "", 1)
                ways += copies * max([winning_ways(each, rest, draws - 1) for each in open_to])
        return ways

    return [winning_ways(each, unseen, draws) / perm(len(unseen), draws) for each in kept]


ODDS = Odds(MAX_DRAWS, MAX_DRAWS, _search)
