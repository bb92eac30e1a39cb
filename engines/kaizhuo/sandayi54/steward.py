"""One-deck 三打一 at the table."""

from kaizhuo.sandayi54.book import Hand, Scorekeeper
from kaizhuo.sandayi54.bots.coach import COACH
from kaizhuo.sandayi54.game import GAME
from kaizhuo.sandayi54.rules import Rules
from kaizhuo.sandayi54.view import View
from kaizhuo.tricks.state import State
from kaizhuo.tricks.steward import SpeakerSteward


class Sandayi54Steward(SpeakerSteward[Rules, View]):
    """No hand is decided early: the last trick can always change its score."""

    game, keeper, coach = GAME, Scorekeeper, COACH

    def row(self, state: State[Rules]) -> Hand | None:
        outcome = state.outcome
        if state.practice or outcome is None or state.declarer is None:
            return None
        last = outcome.last
        return Hand(
            state.declarer, outcome.bid, outcome.points, last if last == "declarer" else "plain"
        )


STEWARD = Sandayi54Steward()
