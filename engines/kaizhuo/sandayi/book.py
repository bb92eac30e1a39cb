"""The scorebook's hands, and who cuts the next one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from kaizhuo.core.errors import check_range
from kaizhuo.core.text import Step
from kaizhuo.match.keeper import EvenRules, Keeper, NoSetup, Played, Situation
from kaizhuo.sandayi import book_messages as msg
from kaizhuo.sandayi.rules import Rule, Rules
from kaizhuo.sandayi.scoring import score
from kaizhuo.tricks.book import Contract
from kaizhuo.tricks.cards import SEATS
from kaizhuo.tricks.messages import KITTY
from kaizhuo.tricks.scoring import LastTrick, Outcome
from kaizhuo.tricks.state import after


@dataclass(frozen=True)
class Hand(Contract):
    won_trick: bool = True
    kitty: Annotated[int, KITTY] = 0
    last: LastTrick = "declarer"


@dataclass(frozen=True)
class Carry:
    cutter: int = 0

    def __post_init__(self) -> None:
        check_range(msg.CUTTER, self.cutter, 0, SEATS - 1)


class Scorekeeper(Keeper[Rules, NoSetup, Hand, Carry]):
    title = msg.TITLE()
    rules_type = Rules
    setup_type = NoSetup
    hand_type = Hand
    carry_type = Carry

    def play(self, carry: Carry, hand: Hand, names: Sequence[object]) -> Played[Carry]:
        outcome = Outcome(hand.bid, hand.points, hand.won_trick, hand.kitty, hand.last)
        result = score(self.rules, outcome)
        cutter = hand.declarer if result.declarer > 0 else after(hand.declarer)
        return hand.played(result, Carry(cutter), names, dug=hand.last != "declarer")

    def situation(self, carry: Carry, names: Sequence[object]) -> Situation:
        text = msg.CUTS(cutter=names[carry.cutter], first=names[after(carry.cutter)])
        return Situation(None, [carry.cutter], msg.CUT(), [Step(text, Rule.DRAW)])

    def even_rules(self) -> EvenRules | None:
        if self.rules.zero_sum:
            return None
        return EvenRules({"zero_sum": True}, msg.TWO_SHARES(), msg.RESCORE())

    def reseat(self, carry: Carry, moved: Mapping[int, int]) -> Carry:
        return Carry(moved.get(carry.cutter, carry.cutter))
