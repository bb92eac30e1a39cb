"""What the defenders' total is worth, read from the game's own score so that any stakes count."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import pairwise
from math import tanh
from statistics import fmean
from typing import Generic, NamedTuple

from kaizhuo.tricks.cards import RANK_POINTS
from kaizhuo.tricks.rules import Rules
from kaizhuo.tricks.scoring import Finish, LastTrick, Score
from kaizhuo.tricks.table import Table

_FIVE = min(RANK_POINTS.values())


def chance_within(line: int, totals: Iterable[float], blur: float) -> float:
    return fmean(1 - tanh((total - line - _FIVE / 2) / blur) for total in totals) / 2


class Payoff(NamedTuple):
    """One side's score at one bid."""

    least: int
    """For the least total."""
    edges: list[tuple[float, int]]
    """The totals at which it changes, and by how much."""

    def after(self, points: int) -> "Payoff":
        """Once the defenders have so many."""
        passed = sum(rise for at, rise in self.edges if at < points)
        return Payoff(self.least + passed, [edge for edge in self.edges if edge[0] > points])

    def of(self, total: float, blur: float) -> float:
        """`blur`, in points, lets a near miss tell a few deals apart.

        It is less near 0, where totals crowd together and a sweep is all or nothing.
        """
        return self.least + sum(
            [rise * (1 + tanh((total - at) / min(blur, at))) / 2 for at, rise in self.edges]
        )


class Stakes(Generic[Rules]):
    def __init__(self, rules: Rules, score: Callable[[Rules, Finish], Score]) -> None:
        self.rules, self.score = rules, score
        self.payoff, self.dig_factor = cache(self._payoff), cache(self._dig_factor)

    def total(self, ended: Table) -> int:
        points, factor = ended.layout.points, self.dig_factor(*ended.last_trick(ended.declarer))
        return points(ended.taken) + factor * points(ended.kitty)

    def _dig_factor(self, last: LastTrick, trumps: int) -> int:
        finish = Finish(self.rules.bids[0], 0, True, _FIVE, last, trumps)
        return self.score(self.rules, finish).total // _FIVE

    def _payoff(self, bid: int, declares: bool) -> Payoff:
        totals = range(0, self.rules.pack.points + 1, _FIVE)
        scores = [self.score(self.rules, Finish(bid, total)) for total in totals]
        paid = [each.declarer if declares else each.defender for each in scores]
        edges = [
            (total + _FIVE / 2, high - low)
            for total, (low, high) in zip(totals, pairwise(paid), strict=False)
            if high != low
        ]
        return Payoff(paid[0], edges)


stakes_of = lru_cache(4)(Stakes)
