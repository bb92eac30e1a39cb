"""A hand as a row of the scorebook."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from kaizhuo.core.errors import check_range
from kaizhuo.match.keeper import Carry, Played
from kaizhuo.tricks import messages as msg
from kaizhuo.tricks.cards import SEATS
from kaizhuo.tricks.scoring import Score


@dataclass(frozen=True)
class Contract:
    """How every game's `Hand` begins."""

    declarer: Annotated[int, msg.DECLARER]
    bid: Annotated[int, msg.BID]
    points: Annotated[int, msg.POINTS]

    def __post_init__(self) -> None:
        check_range(msg.DECLARER, self.declarer, 0, SEATS - 1)

    def played(
        self, score: Score, carry: Carry, names: Sequence[object], dug: bool = False
    ) -> Played[Carry]:
        """`dug` adds 抠底 to a verdict that does not name it."""
        summary = msg.SUMMARY(
            name=names[self.declarer],
            bid=self.bid,
            total=score.total,
            kitty=msg.WITH_KITTY() if dug else "",
            verdict=score.verdict,
        )
        return Played(score.by_seat(self.declarer), carry, summary, score.steps)
