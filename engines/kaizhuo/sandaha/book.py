"""The scorebook's hands, and who speaks first in the next one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from kaizhuo.match.keeper import Keeper, NoSetup, Played, Situation
from kaizhuo.sandaha import messages as msg
from kaizhuo.sandaha.rules import Rule, Rules
from kaizhuo.sandaha.scoring import Ending, Last, score
from kaizhuo.tricks.book import Contract, Speaker
from kaizhuo.tricks.messages import KITTY
from kaizhuo.tricks.state import after


@dataclass(frozen=True)
class Hand(Contract):
    kitty: Annotated[int, KITTY] = 0
    last: Last = "declarer"
    last_cards: Annotated[int, msg.LAST_CARDS] = 1
    surrendered: bool = False


class Scorekeeper(Keeper[Rules, NoSetup, Hand, Speaker]):
    title = msg.TITLE()
    rules_type, setup_type, hand_type, carry_type = Rules, NoSetup, Hand, Speaker

    def play(self, carry: Speaker, hand: Hand, names: Sequence[object]) -> Played[Speaker]:
        ending = Ending(
            hand.bid, hand.points, hand.kitty, hand.last, hand.last_cards, hand.surrendered
        )
        result = score(self.rules, ending)
        speaker = Speaker(hand.declarer if result.declarer > 0 else after(hand.declarer))
        played = hand.played(result, speaker, names, dug=hand.last == "trump")
        if not hand.surrendered:
            return played
        return replace(
            played, summary=msg.SURRENDER_SUMMARY(name=names[hand.declarer], bid=hand.bid)
        )

    def situation(self, carry: Speaker, names: Sequence[object]) -> Situation:
        return carry.situation(names, msg.LOTS(), Rule.SPEAKER)

    def reseat(self, carry: Speaker, moved: Mapping[int, int]) -> Speaker:
        return carry.reseated(moved)
