"""The family's coach, with this game's bots and reasons."""

from collections.abc import Mapping

from kaizhuo.core.text import Step, Text
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandaha.bots import messages as msg
from kaizhuo.sandaha.bots.expert import EXPERT
from kaizhuo.sandaha.bots.hands import trump_choices
from kaizhuo.sandaha.game import GAME
from kaizhuo.sandaha.rules import Rule
from kaizhuo.sandaha.scoring import defender_score
from kaizhuo.sandaha.view import View
from kaizhuo.tricks.actions import Action, Concede, Give, Guard, NameTrump
from kaizhuo.tricks.bots.coach import Coach
from kaizhuo.tricks.bots.contract_reasons import explain_bid, explain_burial, trumps_held
from kaizhuo.tricks.bots.play_reasons import explain_play
from kaizhuo.tricks.bots.search import Decision
from kaizhuo.tricks.cards import NO_TRUMP, TRUMPS, Cards, points_in
from kaizhuo.tricks.notation import suit_name
from kaizhuo.tricks.shapes import pairs_in

_CONCEDING = {"surrender": msg.SURRENDER, "accept": msg.ACCEPT, "refuse": msg.REFUSE}


class SandahaCoach(Coach[View]):
    game = GAME
    least_loss_in_bidding = 2

    def bid_scores(self, view: View) -> Mapping[Action, float]:
        return EXPERT.usual_prospects(view).scores

    def decision(self, view: View) -> Decision | None:
        return EXPERT.decision(view)

    def explain(self, view: View, action: Action) -> Step:
        match action:
            case Give(type="bury"):
                return Step(_burial(view, read_cards(action.cards)), Rule.BURY)
            case Give():
                return explain_play(view, read_cards(action.cards))
            case NameTrump():
                return Step(_naming(view, action.suit), Rule.NAME_TRUMP)
            case Guard():
                count = len(view.ladder.of_suit(view.cards, action.suit))
                return Step(msg.GUARD(suit=suit_name(action.suit), count=count), Rule.REPORT)
        trump = trump_choices(view.rules, view.cards)[0]
        if isinstance(action, Concede):
            paid = defender_score(view.rules, view.bid or 0, "touxiang")
            count = len(trumps_held(view, trump))
            return Step(
                _CONCEDING[action.type](count=count, bid=view.bid, paid=paid), Rule.SURRENDER
            )
        chance_of = EXPERT.usual_prospects(view).chance_to_make
        return Step(explain_bid(view, action, trump, chance_of), Rule.AUCTION)


def _burial(view: View, cards: Cards) -> Text:
    points = points_in(cards)
    kitty = msg.KITTY_POINTS(points=points) if points else msg.KITTY_CLEAN()
    return explain_burial(view, cards, view.trump or NO_TRUMP, kitty)


def _naming(view: View, trump: str) -> Text:
    pack, held = view.rules.pack, trumps_held(view, trump)
    count, every = len(held), len(pack.ladder(trump).of_suit(pack.cards, TRUMPS))
    message = msg.NAME_NO_TRUMP if trump == NO_TRUMP else msg.NAME_TRUMP
    pairs = len(pairs_in(held))
    return message(suit=suit_name(trump), count=count, pairs=pairs, all=every, out=every - count)


COACH = SandahaCoach()
