"""The scorebook's hands, and who speaks first in the next one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kaizhuo.core.errors import check_range
from kaizhuo.core.text import Step
from kaizhuo.match.keeper import Keeper, NoSetup, Played, Situation
from kaizhuo.sandayi54 import messages as msg
from kaizhuo.sandayi54.rules import Rule, Rules
from kaizhuo.sandayi54.scoring import Last, score
from kaizhuo.tricks.book import Contract
from kaizhuo.tricks.cards import SEATS
from kaizhuo.tricks.scoring import Outcome
from kaizhuo.tricks.state import after


@dataclass(frozen=True)
class Hand(Contract):
    last: Last = "declarer"


@dataclass(frozen=True)
class Carry:
    speaker: int | None = None
    """None until a hand has been played."""

    def __post_init__(self) -> None:
        check_range(msg.SPEAKER, self.speaker or 0, 0, SEATS - 1)


class Scorekeeper(Keeper[Rules, NoSetup, Hand, Carry]):
    title = msg.TITLE()
    rules_type, setup_type, hand_type, carry_type = Rules, NoSetup, Hand, Carry

    def play(self, carry: Carry, hand: Hand, names: Sequence[object]) -> Played[Carry]:
        result = score(self.rules, Outcome(hand.bid, hand.points, last=hand.last))
        speaker = after(hand.declarer) if self.rules.next_speaker == "next" else hand.declarer
        return hand.played(result, Carry(speaker), names)

    def situation(self, carry: Carry, names: Sequence[object]) -> Situation:
        if carry.speaker is None:
            return Situation(steps=[Step(msg.HOLDER_SPEAKS(), Rule.SPEAKER)])
        text = msg.SPEAKS_FIRST(name=names[carry.speaker])
        return Situation(None, [carry.speaker], msg.SPEAKS(), [Step(text, Rule.SPEAKER)])

    def reseat(self, carry: Carry, moved: Mapping[int, int]) -> Carry:
        return carry if carry.speaker is None else Carry(moved.get(carry.speaker, carry.speaker))
