"""Two-deck 三打一: the family's hand, with a 2 to show for trump, and overcalls."""

from collections.abc import Mapping
from random import Random
from typing import ClassVar

from kaizhuo.core.errors import IllegalMove
from kaizhuo.core.game import Level, OutOfTime, never
from kaizhuo.core.text import Message
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandayi import contract, dealing, scoring
from kaizhuo.sandayi import messages as msg
from kaizhuo.sandayi.bots import beginner, club
from kaizhuo.sandayi.bots.expert import EXPERT
from kaizhuo.sandayi.dealing import Deal, Setup
from kaizhuo.sandayi.rules import Rule, Rules
from kaizhuo.sandayi.view import View
from kaizhuo.tricks import tasks
from kaizhuo.tricks.actions import Action, Give, NameTrump, Pass
from kaizhuo.tricks.contract import speak
from kaizhuo.tricks.game import TrickGame
from kaizhuo.tricks.messages import MUST_BID
from kaizhuo.tricks.scoring import Outcome, Score
from kaizhuo.tricks.state import State
from kaizhuo.tricks.view import Task


class Sandayi(TrickGame[Rules, Setup, Deal, View]):
    name = "sandayi"
    revision = 1
    due: ClassVar[Mapping[str, tuple[Message, str]]] = {
        **TrickGame.due,
        "overcall": (msg.TO_OVERCALL, Rule.OVERCALL),
    }

    rules_type = Rules
    setup_type = Setup
    deal_type = Deal
    view_type = View

    def deal(self, rules: Rules, setup: Setup, rng: Random) -> Deal:
        return dealing.deal(rules, setup, rng)

    def start(self, rules: Rules, deal: Deal) -> State[Rules]:
        return dealing.start(rules, deal)

    def speak(self, state: State[Rules], bid: int | None) -> State[Rules]:
        if bid is None and contract.must_bid(state):
            raise IllegalMove(MUST_BID(), Rule.REDEAL)
        return speak(state, bid)

    def bid_task(self, state: State[Rules]) -> Task:
        higher = [bid for bid in state.rules.bids if bid > state.bid]
        return tasks.bid_task(state.rules, higher, may_pass=not contract.must_bid(state))

    def name_trump(self, state: State[Rules], action: NameTrump) -> State[Rules]:
        return contract.name_trump(state, action)

    def act(self, state: State[Rules], seat: int, action: Action) -> State[Rules]:
        match state.phase, action:
            case "overcall", Pass():
                return contract.overcall(state, None)
            case "overcall", Give(type="overcall", cards=cards):
                return contract.overcall(state, read_cards(cards))
        return super().act(state, seat, action)

    def task(self, state: State[Rules]) -> Task:
        if state.phase == "trump":
            return contract.trump_task(state)
        return contract.overcall_task(state) if state.phase == "overcall" else super().task(state)

    def score(self, rules: Rules, outcome: Outcome) -> Score:
        return scoring.score(rules, outcome)

    def bot(self, view: View, level: Level, rng: Random, out_of_time: OutOfTime = never) -> Action:
        if level == 3:
            return EXPERT.act(view, rng, out_of_time)
        return club.act(view) if level == 2 else beginner.act(view)


GAME = Sandayi()
