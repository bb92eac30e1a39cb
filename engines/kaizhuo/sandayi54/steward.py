"""One-deck 三打一 at the table."""

from collections.abc import Sequence

from kaizhuo.core.codec import Json
from kaizhuo.sandayi54.book import Carry, Hand, Scorekeeper
from kaizhuo.sandayi54.bots.coach import COACH
from kaizhuo.sandayi54.dealing import Deal, Setup
from kaizhuo.sandayi54.game import GAME
from kaizhuo.sandayi54.rules import Rules
from kaizhuo.sandayi54.view import View
from kaizhuo.table.steward import Earlier, Opening
from kaizhuo.tricks.state import State
from kaizhuo.tricks.steward import TrickSteward


class Sandayi54Steward(TrickSteward[Rules, Setup, View]):
    """No hand is decided early: the last trick can always change its score."""

    game, keeper, coach = GAME, Scorekeeper, COACH

    def opening(self, first: Setup) -> Opening:
        return Opening(Carry(first.speaker))

    def next_setup(
        self, first: Setup, carry: Carry, totals: Sequence[int], last: State[Rules] | None
    ) -> Setup:
        passed_out = last is not None and last.phase == "over" and last.declarer is None
        return Setup(last.auction[0].seat if last and passed_out else carry.speaker)

    def row(self, state: State[Rules]) -> Hand | None:
        outcome = state.outcome
        if state.practice or outcome is None or state.declarer is None:
            return None
        last = outcome.last
        return Hand(
            state.declarer, outcome.bid, outcome.points, last if last == "declarer" else "plain"
        )

    def earlier(self, deal: Deal, extra: dict[str, Json]) -> Earlier[Setup]:
        return Earlier(Setup(deal.speaker))


STEWARD = Sandayi54Steward()
