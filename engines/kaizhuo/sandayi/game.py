"""三打一 as a game of the shared protocol. One game is one hand."""

from random import Random

from kaizhuo.core.errors import IllegalMove
from kaizhuo.core.game import Game, Level, OutOfTime, never
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandayi import contract, dealing, play
from kaizhuo.sandayi import messages as msg
from kaizhuo.sandayi.actions import Action, Bid, Give, NameTrump, Pass
from kaizhuo.sandayi.bots import beginner, club, search
from kaizhuo.sandayi.dealing import Deal, Setup
from kaizhuo.sandayi.rules import SEATS, Rule, Rules
from kaizhuo.sandayi.scoring import score
from kaizhuo.sandayi.state import State
from kaizhuo.sandayi.view import View, view_of

_WITH_CARDS = {
    "bury": contract.bury,
    "overcall": contract.overcall,
    "play": play.play,
    "top_up": play.top_up,
}
_DUE = {
    "bid": (msg.TO_BID, Rule.AUCTION),
    "bury": (msg.TO_BURY, Rule.BURY),
    "trump": (msg.TO_NAME_TRUMP, Rule.NAME_TRUMP),
    "overcall": (msg.TO_OVERCALL, Rule.OVERCALL),
    "play": (msg.TO_PLAY, Rule.TURN),
    "top_up": (msg.TO_TOP_UP, Rule.TOP_UP),
}


class Sandayi(Game[Rules, Setup, Deal, State, Action, View]):
    name = "sandayi"
    revision = 1
    turn_rule = Rule.TURN

    rules_type = Rules
    setup_type = Setup
    deal_type = Deal
    action_type = Action
    view_type = View

    def deal(self, rules: Rules, setup: Setup, rng: Random) -> Deal:
        return dealing.deal(rules, setup, rng)

    def start(self, rules: Rules, deal: Deal) -> State:
        return dealing.start(rules, deal)

    def seats(self, state: State) -> int:
        return SEATS

    def turn(self, state: State) -> list[int]:
        return [] if state.phase == "over" else [state.actor]

    def act(self, state: State, seat: int, action: Action) -> State:
        match state.phase, action:
            case "bid", Pass():
                return contract.speak(state, None)
            case "bid", Bid(bid=bid):
                return contract.speak(state, bid)
            case "trump", NameTrump() as named:
                return contract.name_trump(state, named)
            case "overcall", Pass():
                return contract.overcall(state, None)
            case phase, Give(type=kind, cards=cards) if kind == phase:
                return _WITH_CARDS[kind](state, read_cards(cards))
        due, rule = _DUE[state.phase]
        raise IllegalMove(msg.WRONG_PHASE(due=due()), rule)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def scores(self, state: State) -> list[int] | None:
        if state.phase != "over":
            return None
        if state.outcome is None:
            return [0] * SEATS
        paid = score(state.rules, state.outcome)
        return [paid.declarer if s == state.declarer else paid.defender for s in range(SEATS)]

    def bot(self, view: View, level: Level, rng: Random, out_of_time: OutOfTime = never) -> Action:
        if level == 3:
            return search.act(view, rng, out_of_time)
        return club.act(view) if level == 2 else beginner.act(view)


GAME = Sandayi()
