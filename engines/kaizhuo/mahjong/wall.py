"""The wall: four sides of seven stacks, broken where the dice say."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from kaizhuo.core.errors import Impossible
from kaizhuo.mahjong import play_messages as msg
from kaizhuo.mahjong.payments import check_range
from kaizhuo.mahjong.rules import SEATS, Rule
from kaizhuo.mahjong.setup import Setup
from kaizhuo.mahjong.tiles import ALL_TILES, without

STACKS_A_SIDE = 7
STACKS = SEATS * STACKS_A_SIDE
_HELPINGS = (2, 2, 2, 1)


@dataclass(frozen=True)
class Deal:
    """`wall` runs clockwise from the right end of seat 0's side, each stack's top tile first."""

    match: Setup
    dice: tuple[int, int]
    wall: str

    def __post_init__(self) -> None:
        for die in self.dice:
            check_range(msg.DIE, die, 6, low=1)
        if sorted(self.wall) != sorted(ALL_TILES):
            raise Impossible(msg.NOT_A_WALL(), Rule.TILES)

    @property
    def first_stack(self) -> int:
        """The dice count seats from the dealer as 1, then stacks to leave at that seat's right."""
        count = sum(self.dice)
        return (_right_end((self.match.dealer + count - 1) % SEATS) + count) % STACKS

    def hand_out(self) -> tuple[list[str], str]:
        """Each seat's seven tiles, and the rest from the break on. The dealer draws the next."""
        rest = self.wall[2 * self.first_stack :] + self.wall[: 2 * self.first_stack]
        hands = [""] * SEATS
        for helping in _HELPINGS:
            for offset in range(SEATS):
                hands[(self.match.dealer + offset) % SEATS] += rest[:helping]
                rest = rest[helping:]
        return hands, rest

    def heights(self, left: int, replacements: int) -> tuple[tuple[int, ...], ...]:
        """The tiles in each stack, by seat and from that seat's right."""
        end = len(ALL_TILES) - replacements
        stacks = [0] * STACKS
        for place in range(end - left, end):
            stacks[(self.first_stack + place // 2) % STACKS] += 1
        return tuple(tuple(stacks[_right_end(seat) :][:STACKS_A_SIDE]) for seat in range(SEATS))


def _right_end(seat: int) -> int:
    # Seats are numbered counter-clockwise, but the wall is taken clockwise.
    return -seat % SEATS * STACKS_A_SIDE


def shuffle(match: Setup, rng: Random) -> Deal:
    wall = "".join(rng.sample(ALL_TILES, len(ALL_TILES)))
    return Deal(match, (rng.randint(1, 6), rng.randint(1, 6)), wall)


def stack(match: Setup, hands: Sequence[str], draws: str = "", last: str = "") -> Deal:
    """`hands` by seat, seven each; `draws` from the dealer's eighth on; `last` ends the wall."""
    in_turn, dice = [hands[(match.dealer + offset) % SEATS] for offset in range(SEATS)], (1, 1)
    order = "".join(hand[at : at + 2] for at in (0, 2, 4, 6) for hand in in_turn) + draws
    order += without(ALL_TILES, order + last) + last
    cut = -2 * Deal(match, dice, order).first_stack
    return Deal(match, dice, order[cut:] + order[:cut])
