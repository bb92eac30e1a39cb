"""三打哈 as a game of the shared protocol."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import ClassVar

from kaizhuo.core.text import Message
from kaizhuo.sandaha import auction, declaring, reports, scoring
from kaizhuo.sandaha import messages as msg
from kaizhuo.sandaha.bots import levels
from kaizhuo.sandaha.bots.hands import strength
from kaizhuo.sandaha.rules import Rule, Rules
from kaizhuo.sandaha.view import View
from kaizhuo.tricks.actions import Action, Concede, Guard
from kaizhuo.tricks.cards import SEATS
from kaizhuo.tricks.dealing import Deal, Setup, deal_cards, read_deal
from kaizhuo.tricks.game import TrickGame
from kaizhuo.tricks.scoring import Finish, Score
from kaizhuo.tricks.state import State
from kaizhuo.tricks.view import Task


class Sandaha(TrickGame[Rules, Setup, Deal, View]):
    name = "sandaha"
    revision = 1
    rules_type, setup_type, deal_type, view_type = Rules, Setup, Deal, View
    due: ClassVar[Mapping[str, tuple[Message, str]]] = {
        **TrickGame.due,
        "consent": (msg.TO_CONSENT, Rule.SURRENDER),
        "guard": (msg.TO_GUARD, Rule.REPORT),
    }

    speak = staticmethod(auction.speak)
    bid_task = staticmethod(auction.bid_task)
    bot = staticmethod(levels.act)

    def deal(self, rules: Rules, setup: Setup, rng: Random) -> Deal:
        hands, kitty = deal_cards(
            rules.pack, rng, setup.practice, lambda hand: strength(rules, hand)
        )
        speaker = rng.randrange(SEATS) if setup.speaker is None else setup.speaker
        return Deal(speaker, setup.practice, hands=hands, kitty=kitty)

    def start(self, rules: Rules, deal: Deal) -> State[Rules]:
        hands, kitty = read_deal(rules.pack, deal.hands, deal.kitty)
        first = (deal.speaker or 0) if deal.practice is None else deal.practice
        return State(rules, 0, deal.practice is not None, hands, kitty, first)

    def act(self, state: State[Rules], seat: int, action: Action) -> State[Rules]:
        match state.phase, action:
            case ("trump", Concede(type="surrender") as said) | (
                "consent",
                Concede(type="accept" | "refuse") as said,
            ):
                return declaring.concede(state, said)
            case "guard", Guard() as kept:
                return reports.guard(state, kept)
        moved = super().act(state, seat, action)
        return reports.after_play(moved) if state.phase == "play" else moved

    def task(self, state: State[Rules]) -> Task:
        if state.phase == "trump":
            return declaring.trump_task(state)
        if state.phase == "consent":
            return declaring.CONSENT_TASK
        return reports.guard_task(state) if state.phase == "guard" else super().task(state)

    def view(self, state: State[Rules], seat: int | None) -> View:
        view = super().view(state, seat)
        return replace(view, ending=scoring.ending_of(state.outcome)) if state.outcome else view

    def score(self, rules: Rules, outcome: Finish) -> Score:
        return scoring.score_finish(rules, outcome)


GAME = Sandaha()
