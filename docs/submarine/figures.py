"""The table of places and points on the 打潜艇 rules page."""

from collections.abc import Iterator
from dataclasses import dataclass

from kaizhuo.core.cards import SUITS
from kaizhuo.submarine.rules import CROWDED_ABOVE, MAX_SIZE
from kaizhuo.submarine.scoring import CHEATING_COST, score

__all__ = ["CHEATING_COST", "CROWDED_ABOVE", "MAX_SIZE", "endings"]

_TRADITIONAL = {(1, 1, 1, 1), (2, 1, 1), (1, 2, 1), (1, 3), (1, 1, 1), (2, 1)}
"""The endings, as sizes of tied groups from the top, that need no ruling of ours."""


@dataclass(frozen=True)
class Ending:
    name: str
    points: list[int]
    ruled: bool


def endings(teams: int) -> list[Ending]:
    found = [_ending(groups) for groups in _ties(teams)]
    return sorted(found, key=lambda ending: ending.ruled)


def _ties(teams: int) -> Iterator[tuple[int, ...]]:
    for first in range(1, teams):
        yield from ((first, *rest) for rest in _ties(teams - first))
    yield (teams,)


def _ending(groups: tuple[int, ...]) -> Ending:
    rounds: list[int | None] = []
    ties = []
    for index, size in enumerate(groups):
        if size > 1:
            ties.append(f"第{'、'.join('一二三四'[len(rounds) :][:size])}并列")
        rounds += [None if not index and size == 1 else len(groups) - index] * size
    points = score(dict(zip(SUITS, rounds, strict=False))).points
    name = "同归于尽" if len(groups) == 1 else "，".join(ties) or "没有并列"
    return Ending(name, list(points.values()), groups not in _TRADITIONAL)
