"""The tiles. Several tiles are one string."""

from collections.abc import Iterable

from kaizhuo.core.errors import Impossible
from kaizhuo.tiles import messages as msg
from kaizhuo.tiles.rules import Anchor, TileRules

BLACK = "將士象車馬包卒"
RED = "帥仕相俥傌炮兵"
KINDS = BLACK + RED
KONG = 4
RUNS = ("將士象", "車馬包", "帥仕相", "俥傌炮")
_RUN_OF = {tile: run for run in RUNS for tile in run}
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
    return _RUN_OF.get(tile)


def check_copies(tiles: str, rules: TileRules) -> None:
    for tile in kinds_in(tiles):
        if (count := tiles.count(tile)) > (most := rules.TILES.count(tile)):
            raise Impossible(msg.TOO_MANY_ALIKE(tile=tile, count=count, most=most), Anchor.TILES)


def meld_kind(tiles: str) -> str:
    """Of a set that lies open."""
    return "chow" if tiles in RUNS else "kong" if len(tiles) == KONG else "pung"
