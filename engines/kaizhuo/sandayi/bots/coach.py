"""The family's coach, with this game's bots."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from kaizhuo.core.coach import Weighing
from kaizhuo.core.game import OutOfTime, never
from kaizhuo.core.text import Step
from kaizhuo.sandayi.bots import messages as msg
from kaizhuo.sandayi.bots import reasons
from kaizhuo.sandayi.bots.expert import EXPERT
from kaizhuo.sandayi.contract import MOST_REDEALS
from kaizhuo.sandayi.game import GAME
from kaizhuo.sandayi.rules import Rules
from kaizhuo.sandayi.view import View
from kaizhuo.tricks.actions import Action, Pass
from kaizhuo.tricks.bots.coach import Coach
from kaizhuo.tricks.bots.search import Decision
from kaizhuo.tricks.state import State
from kaizhuo.tricks.view import Option, task_in


class SandayiCoach(Coach[View]):
    game = GAME
    least_loss_in_bidding = 0.5

    def bid_scores(self, view: View) -> Mapping[Action, float]:
        return EXPERT.usual_prospects(view).scores

    def decision(self, view: View) -> Decision | None:
        return EXPERT.decision(view)

    def explain(self, view: View, action: Action) -> Step:
        return reasons.explain(view, action)

    def known_state(self, view: View) -> State[Rules]:
        may_pass = Option(Pass()) in task_in(view).options
        return replace(super().known_state(view), redeals=0 if may_pass else MOST_REDEALS)

    def weigh(
        self,
        view: View,
        action: Action,
        rng: Random,
        stop_search: OutOfTime = never,
        stop_measuring: OutOfTime = never,
    ) -> Weighing[Action]:
        if view.phase != "overcall":
            return super().weigh(view, action, rng, stop_search, stop_measuring)
        self.check(view, action)
        return Weighing(action, self.explain(view, action), 0, msg.NOT_WEIGHED())


COACH = SandayiCoach()
