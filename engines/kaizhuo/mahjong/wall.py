"""The wall: four sides of seven stacks, broken where the dice say."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from kaizhuo.core.errors import check_range
from kaizhuo.mahjong import play_messages as msg
from kaizhuo.mahjong.rules import ALL_TILES, DEFAULTS, SEATS
from kaizhuo.mahjong.setup import Setup
from kaizhuo.tiles import wall


@dataclass(frozen=True)
class Deal(wall.Deal):
    match: Setup
    dice: tuple[int, int]

    def __post_init__(self) -> None:
        for die in self.dice:
            check_range(msg.DIE, die, 1, 6)

    @property
    def first_stack(self) -> int:
        """The dice count seats from the dealer as 1, then stacks to leave at that seat's right."""
        count = sum(self.dice)
        side = (self.match.dealer + count - 1) % SEATS
        return (self.right_end(side) + count) % (len(ALL_TILES) // 2)


def shuffle(match: Setup, rng: Random) -> Deal:
    tiles = "".join(rng.sample(ALL_TILES, len(ALL_TILES)))
    return Deal(match, tiles, (rng.randint(1, 6), rng.randint(1, 6)))


def stack(match: Setup, hands: Sequence[str], draws: str = "", last: str = "") -> Deal:
    """`hands` by seat, seven each; `draws` from the dealer's eighth on; `last` ends the wall."""
    return Deal(match, ALL_TILES, (1, 1)).laid(wall.stacked(DEFAULTS, match, hands, draws, last))
