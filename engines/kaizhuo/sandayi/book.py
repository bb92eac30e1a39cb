"""The scorebook's hands, and who cuts the next one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from kaizhuo.core.errors import check_range
from kaizhuo.core.text import Step
from kaizhuo.match.keeper import EvenRules, Keeper, NoSetup, Played, Situation
from kaizhuo.sandayi import book_messages as msg
from kaizhuo.sandayi import messages as labels
from kaizhuo.sandayi.rules import SEATS, Rule, Rules
from kaizhuo.sandayi.scoring import LastTrick, Outcome, score
from kaizhuo.sandayi.state import after, next_cutter


@dataclass(frozen=True)
class Hand:
    declarer: Annotated[int, msg.DECLARER]
    bid: Annotated[int, labels.BID]
    points: Annotated[int, labels.POINTS]
    won_trick: bool = True
    kitty: Annotated[int, labels.KITTY] = 0
    last: LastTrick = "declarer"

    def __post_init__(self) -> None:
        check_range(msg.DECLARER, self.declarer, 0, SEATS - 1)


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
        summary = msg.SUMMARY(
            name=names[hand.declarer],
            bid=hand.bid,
            total=result.total,
            kitty="" if hand.last == "declarer" else msg.WITH_KITTY(),
            verdict=result.verdict,
        )
        points = [result.defender] * SEATS
        points[hand.declarer] = result.declarer
        cutter = next_cutter(hand.declarer, made=result.declarer > 0)
        return Played(points, Carry(cutter), summary, result.steps)

    def situation(self, carry: Carry, names: Sequence[object]) -> Situation:
        text = msg.CUTS(cutter=names[carry.cutter], first=names[after(carry.cutter)])
        return Situation(None, [carry.cutter], msg.CUT(), [Step(text, Rule.DRAW)])

    def even_rules(self) -> EvenRules | None:
        if self.rules.zero_sum:
            return None
        return EvenRules({"zero_sum": True}, msg.TWO_SHARES(), msg.RESCORE())

    def reseat(self, carry: Carry, moved: Mapping[int, int]) -> Carry:
        return Carry(moved.get(carry.cutter, carry.cutter))
