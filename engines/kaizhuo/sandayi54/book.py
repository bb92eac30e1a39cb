"""The scorebook's hands, and who speaks first in the next one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kaizhuo.match.keeper import Keeper, NoSetup, Played, Situation
from kaizhuo.sandayi54 import messages as msg
from kaizhuo.sandayi54.rules import Rule, Rules
from kaizhuo.sandayi54.scoring import Last, score
from kaizhuo.tricks.book import Contract, Speaker
from kaizhuo.tricks.scoring import Outcome
from kaizhuo.tricks.state import after


@dataclass(frozen=True)
class Hand(Contract):
    last: Last = "declarer"


class Scorekeeper(Keeper[Rules, NoSetup, Hand, Speaker]):
    title = msg.TITLE()
    rules_type, setup_type, hand_type, carry_type = Rules, NoSetup, Hand, Speaker

    def play(self, carry: Speaker, hand: Hand, names: Sequence[object]) -> Played[Speaker]:
        result = score(self.rules, Outcome(hand.bid, hand.points, last=hand.last))
        speaker = after(hand.declarer) if self.rules.next_speaker == "next" else hand.declarer
        return hand.played(result, Speaker(speaker), names)

    def situation(self, carry: Speaker, names: Sequence[object]) -> Situation:
        return carry.situation(names, msg.HOLDER_SPEAKS(), Rule.SPEAKER)

    def reseat(self, carry: Speaker, moved: Mapping[int, int]) -> Speaker:
        return carry.reseated(moved)
