"""A hand as a row of the scorebook."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from kaizhuo.core.errors import check_range
from kaizhuo.core.text import Step, Text
from kaizhuo.match.keeper import Carry, Played, Situation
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


@dataclass(frozen=True)
class Speaker:
    """The carry of a game in which one hand decides who speaks first in the next."""

    speaker: int | None = None
    """None until a hand has been played."""

    def __post_init__(self) -> None:
        check_range(msg.SPEAKER, self.speaker or 0, 0, SEATS - 1)

    def situation(self, names: Sequence[object], at_first: Text, rule: str) -> Situation:
        if self.speaker is None:
            return Situation(steps=[Step(at_first, rule)])
        text = msg.SPEAKS_FIRST(name=names[self.speaker])
        return Situation(None, [self.speaker], msg.SPEAKS(), [Step(text, rule)])

    def reseated(self, moved: Mapping[int, int]) -> "Speaker":
        return self if self.speaker is None else Speaker(moved.get(self.speaker, self.speaker))
