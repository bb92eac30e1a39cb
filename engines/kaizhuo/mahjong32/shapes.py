"""The 66 winning hands, and how far any tiles are from them. Tiles are sorted strings."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from sys import intern

from kaizhuo.mahjong32.rules import ALL_TILES, PAIRS, SOLDIERS
from kaizhuo.tiles.pieces import KINDS, RUNS, holds, kinds_in, sort, without

SETS = (*RUNS, *(tile * 3 for tile in SOLDIERS))
WINS = tuple(sort(one + pair) for one in SETS for pair in PAIRS if holds(ALL_TILES, one + pair))


def goals(tiles: str) -> tuple[str, ...]:
    """A hand of one or two tiles has its set laid down, and needs only the pair."""
    return WINS if len(tiles) > 2 else PAIRS


def parts(tiles: str, size: int) -> set[str]:
    return set(map("".join, combinations(tiles, size)))


def _wanted(among: Iterable[str]) -> dict[str, str]:
    """Every part of a goal, with the kinds that would make it a greater part of one."""
    found: dict[str, str] = {}
    for goal in among:
        for size in range(len(goal) + 1):
            for part in parts(goal, size):
                found[part] = found.get(part, "") + without(goal, part)
    return {part: kinds_in(tiles) for part, tiles in found.items()}


_WANTED = {5: _wanted(WINS), 2: _wanted(PAIRS)}


@cache  # there are only some nine thousand hands
def shape(tiles: str) -> tuple[int, str]:
    """How many tiles are lacking, and the kinds that bring a win nearer."""
    full = len(goals(tiles)[0])
    wanted = _WANTED[full]
    for size in range(len(tiles), -1, -1):
        if found := [wanted[part] for part in parts(tiles, size) if part in wanted]:
            return full - size, intern(kinds_in("".join(found)))
    raise AssertionError("no tiles at all are a part of every goal")


@cache
def swaps(hand: str) -> dict[str, str]:
    """For each kind that a set still has, the hand with it drawn."""
    return {
        tile: intern(sort(hand + tile))
        for tile in KINDS
        if hand.count(tile) < ALL_TILES.count(tile)
    }


@cache
def discards(full: str) -> tuple[tuple[str, str], ...]:
    """Each kind held, with the hand that discarding it leaves."""
    return tuple((tile, intern(full.replace(tile, "", 1))) for tile in dict.fromkeys(full))
