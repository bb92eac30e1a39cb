"""What the discards and sets on the table say of the wall and of the others' waits."""

from collections.abc import Mapping
from math import prod

from kaizhuo.mahjong.bots import clues, factors
from kaizhuo.mahjong.bots.position import Position
from kaizhuo.mahjong.rules import SETS_TO_WIN
from kaizhuo.tiles.pieces import KINDS, run_of, without

ByKind = list[float]

_MOST_DANGER = 0.6
"""Factors multiply without bound, and a chance may not."""


def _product(table: Mapping[str, float], found: clues.Clues) -> float:
    return prod(table.get(clue, 1.0) for clue in found)


def _could_chow(position: Position, tile: str) -> float:
    run, next_seat = run_of(tile), position.opponents[0]
    if run is None or tile in next_seat.discarded or next_seat.claimed == SETS_TO_WIN:
        return 0.0
    elsewhere = max(1 - position.view.seats[next_seat.seat].count / len(position.unseen), 0)
    return prod(1 - elsewhere ** position.unseen.count(mate) for mate in without(run, tile))


class Reading:
    def __init__(self, position: Position) -> None:
        self._left = [position.unseen.count(tile) for tile in KINDS]
        found = [clues.of_tile(position, tile) for tile in KINDS]
        self.drawn = self._shares([_product(factors.WALL, each) for each in found])
        """For one unseen copy of each kind, the chance that it is the next tile drawn."""
        self.discarded = self._shares([_product(factors.DISCARD, each) for each in found])
        """Likewise, that it is the next tile that an opponent discards."""
        self.chows = [_could_chow(position, tile) for tile in KINDS]
        """For each kind, the chance that the next seat holds the rest of its run."""
        self.waits: list[list[ByKind]] = [[] for _ in range(clues.FURTHEST_ROUND + 1)]
        """By round from now and by opponent, the chance that each kind completes its hand."""
        for opponent in position.opponents:
            now, later = (
                [_product(factors.WAIT, clues.of_wait(position, opponent, x, when)) for x in KINDS]
                for when in (False, True)
            )
            for rounds, waits in enumerate(self.waits):
                ready = clues.USUAL_WAIT * factors.WAIT.get(
                    clues.of_progress(opponent, rounds), 1.0
                )
                waits.append([min(ready * x, _MOST_DANGER) for x in (later if rounds else now)])

    def _shares(self, weights: ByKind) -> ByKind:
        total = self.expected(weights)
        return [weight / total for weight in weights]

    def expected(self, *by_kind: ByKind) -> float:
        """The product of these figures, summed over the unseen tiles."""
        return sum(map(prod, zip(self._left, *by_kind, strict=True)))

    def danger(self, tile: str) -> float:
        """The chance that discarding a tile now loses the hand."""
        return 1 - prod(1 - waits[KINDS.index(tile)] for waits in self.waits[0])
