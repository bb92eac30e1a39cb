"""One-deck 三打一 as a game of the shared protocol."""

from kaizhuo.sandayi54 import auction, dealing, scoring
from kaizhuo.sandayi54.bots import levels
from kaizhuo.sandayi54.rules import Rules
from kaizhuo.sandayi54.view import View
from kaizhuo.tricks import tasks
from kaizhuo.tricks.dealing import Deal, Setup
from kaizhuo.tricks.game import TrickGame
from kaizhuo.tricks.state import State
from kaizhuo.tricks.view import Task


class Sandayi54(TrickGame[Rules, Setup, Deal, View]):
    name = "sandayi54"
    revision = 1
    rules_type, setup_type, deal_type, view_type = Rules, Setup, Deal, View

    deal = staticmethod(dealing.deal)
    start = staticmethod(dealing.start)
    speak = staticmethod(auction.speak)
    score = staticmethod(scoring.score)
    bot = staticmethod(levels.act)

    def bid_task(self, state: State[Rules]) -> Task:
        return tasks.bid_task(state.rules, auction.open_bids(state), may_pass=not state.practice)


GAME = Sandayi54()
