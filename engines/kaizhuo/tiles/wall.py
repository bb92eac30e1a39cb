"""The wall: four sides of stacks, two tiles high."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import add
from typing import Self

from kaizhuo.core.errors import Impossible
from kaizhuo.core.scratch import remembered
from kaizhuo.tiles import play_messages as msg
from kaizhuo.tiles.pieces import sort, without
from kaizhuo.tiles.rules import Anchor, TileRules
from kaizhuo.tiles.setup import Setup

SIDES = 4


@dataclass(frozen=True)
class Deal:
    """`wall` runs clockwise from the right end of the first side, each stack's top tile first."""

    match: Setup
    wall: str

    @property
    def first_stack(self) -> int:
        return 0

    def hand_out(self, rules: TileRules) -> tuple[list[str], str]:
        """Each seat's tiles, and the rest from the break on. The dealer draws the next."""
        if sorted(self.wall) != sorted(rules.TILES):
            raise Impossible(msg.NOT_A_WALL(count=len(rules.TILES)), Anchor.TILES)
        rest = self.wall[2 * self.first_stack :] + self.wall[: 2 * self.first_stack]
        hands, size = [""] * rules.seats, rules.winning_size - 1
        for taken in range(0, size, 2):
            helping = min(2, size - taken)
            for seat in _in_turn(self.match, rules):
                hands[seat], rest = sort(hands[seat] + rest[:helping]), rest[helping:]
        return hands, rest

    def heights(self, left: int, replacements: int) -> tuple[tuple[int, ...], ...]:
        """The tiles in each stack, by side and from that side's right."""
        return _heights(len(self.wall), self.first_stack, left, replacements)

    def laid(self, order: str) -> Self:
        """With these tiles from the break on."""
        cut = -2 * self.first_stack
        return replace(self, wall=order[cut:] + order[:cut])

    def right_end(self, side: int) -> int:
        return _right_end(len(self.wall), side)


def _right_end(size: int, side: int) -> int:
    # Sides are numbered counter-clockwise, as seats are, but the wall is taken clockwise.
    return -side % SIDES * (size // 2 // SIDES)


@remembered
def _heights(size: int, first: int, left: int, replacements: int) -> tuple[tuple[int, ...], ...]:
    present = bytes(size - replacements - left) + b"\1" * left + bytes(replacements)
    from_break = tuple(map(add, present[::2], present[1::2]))
    around, width = from_break[-first:] + from_break[:-first], size // 2 // SIDES
    return tuple([around[_right_end(size, side) :][:width] for side in range(SIDES)])


def _in_turn(match: Setup, rules: TileRules) -> list[int]:
    return [(match.dealer + offset) % rules.seats for offset in range(rules.seats)]


def stacked(
    rules: TileRules, match: Setup, hands: Sequence[str], draws: str, last: str = ""
) -> str:
    """The tiles from the break on: `hands` by seat, `draws` from the dealer's first, and `last`."""
    in_turn = [hands[seat] for seat in _in_turn(match, rules)]
    order = "".join(hand[at : at + 2] for at in range(0, len(hands[0]), 2) for hand in in_turn)
    return order + draws + without(rules.TILES, order + draws + last) + last
