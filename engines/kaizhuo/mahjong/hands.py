"""A player's tiles: the ways in which they win, and what they wait on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kaizhuo.core.errors import Impossible
from kaizhuo.mahjong import messages as msg
from kaizhuo.mahjong.notation import querying_mixed_run, read_tiles
from kaizhuo.mahjong.rules import Rule, Rules
from kaizhuo.mahjong.tiles import (
    COPIES,
    KINDS,
    RUNS,
    check_copies,
    holds,
    kinds_in,
    run_of,
    sort,
    without,
)

SETS_TO_WIN = 2
WINNING_SIZE = 8

Reading = tuple[str, ...]
"""A winning hand in groups: two sets and then the pair, or four pairs."""


@dataclass(frozen=True)
class Hand:
    """Concealed tiles, claimed sets and concealed kongs, each sorted."""

    tiles: str
    melds: tuple[str, ...] = ()
    concealed_kongs: tuple[str, ...] = ()

    @property
    def declared(self) -> tuple[str, ...]:
        return self.melds + self.concealed_kongs

    @property
    def everything(self) -> str:
        return self.tiles + "".join(self.declared)

    @property
    def missing(self) -> int:
        """How many tiles short of a winning hand's size: 1 between turns, 0 after a draw."""
        return WINNING_SIZE - 3 * len(self.declared) - len(self.tiles)

    def plus(self, tile: str) -> "Hand":
        return replace(self, tiles=sort(self.tiles + tile))

    def minus(self, tile: str) -> "Hand":
        return replace(self, tiles=without(self.tiles, tile))


def read_hand(tiles: str, melds: Sequence[str] = (), concealed_kongs: Sequence[str] = ()) -> Hand:
    """A hand as typed, of any size. Tiles or sets that cannot exist are refused."""
    if len(melds) + len(concealed_kongs) > SETS_TO_WIN:
        count = len(melds) + len(concealed_kongs)
        raise Impossible(msg.TOO_MANY_SETS(count=count), Rule.WINNING_HAND)
    hand = Hand(
        sort(read_tiles(tiles)),
        tuple(map(_read_meld, melds)),
        tuple(map(_read_kong, concealed_kongs)),
    )
    check_copies(hand.everything)
    return hand


def _read_meld(text: str) -> str:
    tiles = read_tiles(text)
    with querying_mixed_run(text):
        if sort(tiles) not in RUNS and not (len(set(tiles)) == 1 and len(tiles) >= 3):
            raise Impossible(msg.NOT_A_SET(tiles=tiles), Rule.SETS)
    return sort(tiles)


def _read_kong(text: str) -> str:
    tiles = read_tiles(text)
    if len(tiles) != COPIES or len(set(tiles)) != 1:
        raise Impossible(msg.NOT_A_KONG(tiles=tiles), Rule.CONCEALED_KONG)
    return tiles


def check_size(hand: Hand, *missing: int) -> None:
    """Refuse a hand that is not short of a winning size by one of `missing`."""
    if hand.missing in missing:
        return
    count, sets = len(hand.tiles), len(hand.declared)
    sizes = sorted(count + hand.missing - each for each in missing)
    expected = sizes[0] if len(sizes) == 1 else msg.EITHER(fewer=sizes[0], more=sizes[-1])
    message = msg.WRONG_COUNT_WITH_SETS if sets else msg.WRONG_COUNT
    raise Impossible(message(sets=sets, expected=expected, count=count), Rule.DEAL)


def readings(hand: Hand, rules: Rules) -> list[Reading]:
    """Every way in which a full hand wins; none if it does not."""
    found = [
        (*sets, *hand.declared, tile * 2)
        for tile in kinds_in(hand.tiles)
        if hand.tiles.count(tile) >= 2
        for sets in _as_sets(without(hand.tiles, tile * 2))
    ]
    pairs = tuple(hand.tiles[start : start + 2] for start in range(0, len(hand.tiles), 2))
    all_pairs = len(pairs) == 4 and all(pair == pair[0] * 2 for pair in pairs)
    if all_pairs and (rules.quad_as_pairs or len(set(pairs)) == 4):
        found.append(pairs)
    return found


def _as_sets(tiles: str) -> Iterator[tuple[str, ...]]:
    if not tiles:
        yield ()
        return
    for first in (tiles[0] * 3, run_of(tiles[0])):
        if first and holds(tiles, first):
            for rest in _as_sets(without(tiles, first)):
                yield (first, *rest)


def waits(hand: Hand, rules: Rules) -> list[str]:
    """The tiles that complete a hand which is one short. Nobody waits on a fifth copy."""
    return [
        tile
        for tile in KINDS
        if hand.everything.count(tile) < COPIES and readings(hand.plus(tile), rules)
    ]
