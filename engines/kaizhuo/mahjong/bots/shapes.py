"""Fast distances for packed hands, whatever has been seen.

Swapping two runs, two tiles of one run, or 卒 and 兵 changes no distance. That leaves a few
hundred shapes, and each is measured against the winning hands only once.
"""

from functools import cache
from itertools import product

from kaizhuo.core.scratch import remembered
from kaizhuo.mahjong.goals import Bits, each_bit, tops, winning
from kaizhuo.mahjong.rules import COPIES
from kaizhuo.tiles.pieces import KINDS

KIND_BITS = tuple(0b1111 << COPIES * index for index in range(len(KINDS)))


def index_of(tile: Bits) -> int:
    return (tile.bit_length() - 1) // COPIES


def next_copies(hand: Bits) -> Bits:
    """For each kind, the bit that drawing it would set."""
    return (hand << 1 | 0x11111111111111) & ~hand


def _codes() -> tuple[dict[Bits, int], dict[Bits, int]]:
    """A number for each way to hold a run, and a pawn, such that their sums tell shapes apart."""
    copies = [(1 << count) - 1 for count in range(COPIES + 1)]
    pawns = {bits: 3**place for place, bits in enumerate(copies)}
    patterns: dict[tuple[int, ...], int] = {}
    runs = {
        a | b << 4 | c << 8: patterns.setdefault(tuple(sorted((a, b, c))), 243 * 5 ** len(patterns))
        for a, b, c in sorted(product(copies, repeat=3), key=sum)
    }
    return runs, pawns


_RUN, _PAWN = _codes()


def shape_of(hand: Bits) -> int:
    black, red = hand & 0xFFFFFFF, hand >> 28
    return (
        _RUN[black & 0xFFF] + _RUN[black >> 12 & 0xFFF] + _PAWN[black >> 24]
        + _RUN[red & 0xFFF] + _RUN[red >> 12 & 0xFFF] + _PAWN[red >> 24]
    )  # fmt: skip


class Shapes:
    """A hand's size tells how many sets it still needs, so its melds are not asked for."""

    def __init__(self, quad_as_pairs: bool) -> None:
        self._quad_as_pairs = quad_as_pairs
        self._lacking: dict[int, int] = {}
        self.useful = remembered(self._useful)
        self.spare = remembered(self._spare)

    def lacking(self, hand: Bits) -> int:
        """0 for a win, 1 for 听牌."""
        shape = shape_of(hand)
        found = self._lacking.get(shape)
        if found is None:
            goals = winning((hand.bit_count() - 1) // 3, self._quad_as_pairs)
            most_held = max(map(int.bit_count, map(hand.__and__, goals)))
            found = self._lacking[shape] = goals[0].bit_count() - most_held
        return found

    def _useful(self, hand: Bits) -> Bits:
        """All four bits of each kind that brings a hand, one tile short, nearer."""
        lacking, drawn = self.lacking(hand), next_copies(hand)
        return sum(k for k in KIND_BITS if k & drawn and self.lacking(hand | k & drawn) < lacking)

    def _spare(self, full: Bits) -> tuple[Bits, ...]:
        """The tiles that a full hand can discard and be no further from a win."""
        lacking = self.lacking(full)
        return tuple(x for x in each_bit(tops(full)) if self.lacking(full ^ x) <= lacking)


shapes_for = cache(Shapes)
