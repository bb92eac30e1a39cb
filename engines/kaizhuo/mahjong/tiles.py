"""The tiles. Several tiles are one string."""

from collections.abc import Iterable

from kaizhuo.core.errors import Impossible
from kaizhuo.mahjong import messages as msg
from kaizhuo.mahjong.rules import Rule

BLACK = "將士象車馬包卒"
RED = "帥仕相俥傌炮兵"
KINDS = BLACK + RED
COPIES = 4
ALL_TILES = "".join(tile * COPIES for tile in KINDS)
RUNS = ("將士象", "車馬包", "帥仕相", "俥傌炮")
ENDS = "將帥卒兵"


def sort(tiles: Iterable[str]) -> str:
    return "".join(sorted(tiles, key=KINDS.index))


def kinds_in(tiles: str) -> str:
    return sort(set(tiles))


def without(tiles: str, taken: str) -> str:
    for tile in taken:
        tiles = tiles.replace(tile, "", 1)
    return tiles


def holds(tiles: str, wanted: str) -> bool:
    return all(tiles.count(tile) >= wanted.count(tile) for tile in wanted)


def run_of(tile: str) -> str | None:
    return next((run for run in RUNS if tile in run), None)


def check_copies(tiles: str) -> None:
    for tile in kinds_in(tiles):
        if tiles.count(tile) > COPIES:
            raise Impossible(msg.FIVE_ALIKE(tile=tile, count=tiles.count(tile)), Rule.TILES)
