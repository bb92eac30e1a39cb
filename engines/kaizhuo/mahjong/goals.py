"""How far a hand is from each winning hand.

Tiles are packed into one integer, four bits a kind, filled from the low bit: three 將 are 0b0111.
The tiles that a hand lacks for a goal are then `goal & ~hand`.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement

from kaizhuo.mahjong.rules import ALL_TILES, COPIES, SETS_TO_WIN, Rules
from kaizhuo.tiles.hands import Hand
from kaizhuo.tiles.pieces import KINDS, RUNS, without

Bits = int

_LOWEST = int("0001" * len(KINDS), 2)
_SETS = (*RUNS, *(tile * 3 for tile in KINDS))


def pack(tiles: str) -> Bits:
    return sum(((1 << tiles.count(tile)) - 1) << COPIES * KINDS.index(tile) for tile in set(tiles))


def unpack(bits: Bits) -> str:
    return "".join(KINDS[(bit.bit_length() - 1) // COPIES] for bit in each_bit(bits))


def each_bit(bits: Bits) -> Iterator[Bits]:
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest


def tops(tiles: Bits) -> Bits:
    """The last copy of each kind held: clearing one of these takes a tile away."""
    return tiles & ~(tiles >> 1 & _LOWEST * 0b0111)


def whole_kinds(bits: Bits) -> Bits:
    """All four bits of each kind that has any set."""
    return ((bits | bits >> 1 | bits >> 2 | bits >> 3) & _LOWEST) * 0b1111


@cache
def winning(sets: int, quad_as_pairs: bool) -> tuple[Bits, ...]:
    hands = [
        "".join(chosen) + pair * 2
        for chosen in combinations_with_replacement(_SETS, sets)
        for pair in KINDS
    ]
    if sets == SETS_TO_WIN:
        choose = combinations_with_replacement if quad_as_pairs else combinations
        hands += ["".join(chosen) * 2 for chosen in choose(KINDS, 4)]
    return tuple(sorted({pack(each) for each in hands if max(map(each.count, each)) <= COPIES}))


def goals(hand: Hand, gone: str, rules: Rules) -> list[Bits]:
    """The concealed tiles of every win open to a hand without its declared tiles or `gone`."""
    out_of_reach = ~pack(without(ALL_TILES, "".join(hand.declared) + gone))
    every = winning(SETS_TO_WIN - len(hand.declared), rules.quad_as_pairs)
    return [goal for goal in every if not goal & out_of_reach]


def nearest(tiles: str, among: Iterable[Bits]) -> tuple[int | None, list[Bits]]:
    """How many tiles are lacking for the nearest goals, and those goals."""
    absent = ~pack(tiles)
    lacking = [((goal & absent).bit_count(), goal) for goal in among]
    least = min(lacking)[0] if lacking else None
    return least, [goal for count, goal in lacking if count == least]
