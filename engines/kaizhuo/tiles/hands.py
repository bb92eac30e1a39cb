"""A player's tiles: the ways in which they win, and what they wait on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from kaizhuo.core.errors import Impossible
from kaizhuo.core.scratch import Same, remembered
from kaizhuo.tiles import messages as msg
from kaizhuo.tiles.notation import querying_mixed_run, read_tiles
from kaizhuo.tiles.pieces import (
    KINDS,
    KONG,
    RUNS,
    check_copies,
    meld_kind,
    run_of,
    sort,
    without,
)
from kaizhuo.tiles.rules import Anchor, TileRules

Reading = tuple[str, ...]
"""A winning hand in groups: its sets and then the pair, or nothing but pairs."""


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
        return (2 - len(self.tiles)) % 3

    def plus(self, tile: str) -> "Hand":
        return Hand(sort(self.tiles + tile), self.melds, self.concealed_kongs)

    def minus(self, tile: str) -> "Hand":
        return Hand(without(self.tiles, tile), self.melds, self.concealed_kongs)


def read_hand(
    rules: TileRules, tiles: str, melds: Sequence[str] = (), concealed_kongs: Sequence[str] = ()
) -> Hand:
    """A hand as typed, of any size. Tiles or sets that cannot exist are refused."""
    if (count := len(melds) + len(concealed_kongs)) > rules.SETS_TO_WIN:
        text = msg.TOO_MANY_SETS(most=rules.SETS_TO_WIN, count=count)
        raise Impossible(text, Anchor.WINNING_HAND)
    hand = Hand(
        sort(read_tiles(tiles)),
        tuple(map(_read_meld, melds)),
        tuple(map(_read_kong, concealed_kongs)),
    )
    check_copies(hand.everything, rules)
    for kind in [*map(meld_kind, hand.melds), *["concealed_kong"] * len(concealed_kongs)]:
        if absent := rules.without_move(kind):
            raise Impossible(absent.text, absent.rule)
    return hand


def _read_meld(text: str) -> str:
    tiles = read_tiles(text)
    with querying_mixed_run(text):
        if sort(tiles) not in RUNS and not (len(set(tiles)) == 1 and 3 <= len(tiles) <= KONG):
            raise Impossible(msg.NOT_A_SET(tiles=tiles), Anchor.SETS)
    return sort(tiles)


def _read_kong(text: str) -> str:
    tiles = read_tiles(text)
    if len(tiles) != KONG or len(set(tiles)) != 1:
        raise Impossible(msg.NOT_A_KONG(tiles=tiles), Anchor.CONCEALED_KONG)
    return tiles


def check_size(hand: Hand, rules: TileRules, *missing: int) -> None:
    """Refuse a hand that is not short of a winning size by one of `missing`."""
    count, sets = len(hand.tiles), len(hand.declared)
    sizes = sorted(rules.winning_size - 3 * sets - each for each in missing)
    if count in sizes:
        return
    expected = sizes[0] if len(sizes) == 1 else msg.EITHER(fewer=sizes[0], more=sizes[-1])
    message = msg.WRONG_COUNT_WITH_SETS if sets else msg.WRONG_COUNT
    raise Impossible(message(sets=sets, expected=expected, count=count), Anchor.DEAL)


def readings(hand: Hand, rules: TileRules) -> list[Reading]:
    """Every way in which a full hand wins; none if it does not."""
    if _strays(hand.tiles, rules):
        return []
    found = [
        (*sets, *hand.declared, pair)
        for pair in rules.PAIRS
        if pair[0] in hand.tiles and pair[1] in hand.tiles.replace(pair[0], "", 1)
        for sets in _as_sets(without(hand.tiles, pair))
    ]
    pairs = tuple(hand.tiles[start : start + 2] for start in range(0, len(hand.tiles), 2))
    if rules.all_pairs_win(pairs):
        found.append(pairs)
    return found


def _as_sets(tiles: str) -> Iterator[tuple[str, ...]]:
    if not tiles:
        yield ()
        return
    three, run = tiles[0] * 3, run_of(tiles[0])
    if three in tiles:
        yield from ((three, *rest) for rest in _as_sets(without(tiles, three)))
    if run and run[0] in tiles and run[1] in tiles and run[2] in tiles:
        yield from ((run, *rest) for rest in _as_sets(without(tiles, run)))


@cache
def _mates(pairs: tuple[str, ...]) -> dict[str, frozenset[str]]:
    """For each kind, those that it can share a set or a pair with."""
    return {
        tile: frozenset(tile + "".join(group for group in (*RUNS, *pairs) if tile in group))
        for tile in KINDS
    }


def _strays(tiles: str, rules: TileRules) -> list[str]:
    """Those with nothing to go with. Most hands have one, and need no further look."""
    mates, held = _mates(tuple(rules.PAIRS)), set(tiles)
    return [tile for tile in held if len(mates[tile] & held) == 1 and tiles.count(tile) == 1]


def _worth_trying(tiles: str, rules: TileRules) -> set[str]:
    """The winning tile goes with every stray. It makes all pairs, or leaves two outside sets."""
    mates = _mates(tuple(rules.PAIRS))
    if strays := _strays(tiles, rules):
        near = frozenset.intersection(*[mates[tile] for tile in strays])
    else:
        near = frozenset[str]().union(*[mates[tile] for tile in tiles])
    if not near:
        return set()
    groups = [run_of(tile) or tile for tile in tiles]
    spare = sum([groups.count(group) % 3 for group in set(groups)])
    odd = {tile for tile in tiles if tiles.count(tile) % 2}
    return {
        tile
        for tile in near
        if spare == 1
        or (spare == 4 and groups.count(run_of(tile) or tile) % 3 == 2)
        or odd == {tile}
    }


def waits_after(
    hand: Hand, discards: Iterable[str], rules: TileRules
) -> dict[str, tuple[str, ...]]:
    """For each of these discards that would leave a full hand waiting."""
    mates, strays = _mates(tuple(rules.PAIRS)), _strays(hand.tiles, rules)
    found = {}
    for tile in discards:
        kept = [mates[stray] for stray in strays if stray != tile]
        if len(kept) > 1 and not frozenset.intersection(*kept):
            continue  # no one tile goes with all the strays that are left
        if waiting := waits(hand.minus(tile), rules):
            found[tile] = tuple(waiting)
    return found


def waits(hand: Hand, rules: TileRules) -> list[str]:
    """The tiles that complete a hand which is one short. Nobody waits on a kind all their own."""
    return list(_waits(hand.tiles, hand.melds, hand.concealed_kongs, Same(rules)))


@remembered  # a hand is shown many times between its turns
def _waits(
    tiles: str, melds: tuple[str, ...], kongs: tuple[str, ...], under: Same[TileRules]
) -> str:
    rules = under.it
    if not (tried := _worth_trying(tiles, rules)):
        return ""
    hand = Hand(tiles, melds, kongs)
    return sort(
        tile
        for tile in tried
        if readings(hand.plus(tile), rules)
        and hand.everything.count(tile) < rules.TILES.count(tile)
    )
