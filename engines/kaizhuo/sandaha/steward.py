"""三打哈 at the table."""

from random import Random

from kaizhuo.core.codec import Json
from kaizhuo.sandaha.book import Hand, Scorekeeper
from kaizhuo.sandaha.bots.coach import COACH
from kaizhuo.sandaha.game import GAME
from kaizhuo.sandaha.rules import Rules
from kaizhuo.sandaha.scoring import ending_of
from kaizhuo.sandaha.view import View
from kaizhuo.tricks.cards import SEATS
from kaizhuo.tricks.state import State
from kaizhuo.tricks.steward import SpeakerSteward


class SandahaSteward(SpeakerSteward[Rules, View]):
    game, keeper, coach = GAME, Scorekeeper, COACH

    def lots(self, rules: Rules, rng: Random) -> dict[str, Json]:
        return {"speaker": rng.randrange(SEATS)}

    def row(self, state: State[Rules]) -> Hand | None:
        if state.practice or state.outcome is None or state.declarer is None:
            return None
        return Hand(state.declarer, **vars(ending_of(state.outcome)))


STEWARD = SandahaSteward()
