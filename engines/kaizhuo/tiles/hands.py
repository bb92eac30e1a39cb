"""A player's tiles: the ways in which they win, and what they wait on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement

from kaizhuo.core.errors import Impossible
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
    found = [
        (*sets, *hand.declared, pair)
        for pair in rules.PAIRS
        if pair[0] in hand.tiles and pair[1] in hand.tiles.replace(pair[0], "", 1)
        for sets in _as_sets(without(hand.tiles, pair))
    ]
    if rules.all_pairs_win(pairs := _in_twos(hand.tiles)):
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


def _in_twos(tiles: str) -> tuple[str, ...]:
    return tuple([tiles[start : start + 2] for start in range(0, len(tiles), 2)])


@cache
def _one_short(sets: int, pairs: tuple[str, ...]) -> dict[str, str]:
    """Each hand that lacks one tile of so many sets and a pair, with the tiles that would do."""
    lacking: dict[str, str] = {}
    for chosen in combinations_with_replacement((*RUNS, *(tile * 3 for tile in KINDS)), sets):
        for pair in pairs:
            whole = sort("".join(chosen) + pair)
            for tile in set(whole):
                short = whole.replace(tile, "", 1)
                known = lacking.get(short)
                lacking[short] = sort({*known, tile}) if known else tile
    return lacking


def completing(tiles: str, rules: TileRules) -> str:
    """The tiles that win with these concealed ones, whether or not any is left to be had."""
    found = _one_short(len(tiles) // 3, rules.PAIRS).get(tiles, "")
    if 2 * len(kinds := set(tiles)) <= len(tiles) + 1:
        odd = [tile for tile in kinds if tiles.count(tile) % 2]
        if len(odd) == 1 and rules.all_pairs_win(_in_twos(sort(tiles + odd[0]))):
            return sort({*found, *odd})
    return found


def waits(hand: Hand, rules: TileRules) -> list[str]:
    """The tiles that complete a hand which is one short. Nobody waits on a kind all their own."""
    return list(_still_out(completing(hand.tiles, rules), hand.everything, rules))


def waits_after(
    hand: Hand, discards: Iterable[str], rules: TileRules
) -> dict[str, tuple[str, ...]]:
    """For each of these discards that would leave a full hand waiting."""
    return {
        tile: waiting
        for tile in discards
        if (found := completing(hand.tiles.replace(tile, "", 1), rules))
        and (waiting := _still_out(found, hand.everything.replace(tile, "", 1), rules))
    }


def _still_out(tiles: str, own: str, rules: TileRules) -> tuple[str, ...]:
    return tuple([tile for tile in tiles if own.count(tile) < rules.TILES.count(tile)])
