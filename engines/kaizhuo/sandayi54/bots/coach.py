"""The family's coach, with this game's bots and reasons."""

from collections.abc import Mapping
from functools import partial

from kaizhuo.core.text import Step
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandayi54.bots import bidding
from kaizhuo.sandayi54.bots import messages as msg
from kaizhuo.sandayi54.bots.decisions import decision_in
from kaizhuo.sandayi54.bots.hands import trump_choices
from kaizhuo.sandayi54.game import GAME
from kaizhuo.sandayi54.rules import Rule
from kaizhuo.sandayi54.view import View
from kaizhuo.tricks.actions import Action, Give, NameTrump
from kaizhuo.tricks.bots.coach import Coach
from kaizhuo.tricks.bots.contract_reasons import explain_bid, explain_burial, trumps_held
from kaizhuo.tricks.bots.play_reasons import explain_play
from kaizhuo.tricks.bots.search import Decision
from kaizhuo.tricks.cards import TRUMPS, Cards, points_in, without
from kaizhuo.tricks.notation import suit_name
from kaizhuo.tricks.view import task_in


class Sandayi54Coach(Coach[View]):
    game = GAME
    least_loss_in_bidding = 1

    def bid_scores(self, view: View) -> Mapping[Action, float]:
        return bidding.scores(view, bidding.usual_endings(view.rules, view.cards))

    def decision(self, view: View) -> Decision:
        return decision_in(view)

    def explain(self, view: View, action: Action) -> Step:
        if isinstance(action, NameTrump):
            return _naming(view, action.suit)
        if isinstance(action, Give):
            return (_play if view.trick else _burial)(view, read_cards(action.cards))
        rules, trump = view.rules, trump_choices(view.rules, view.cards)[0]
        chance_of = partial(bidding.chance_to_make, rules, bidding.usual_endings(rules, view.cards))
        return Step(explain_bid(view, action, trump, chance_of), Rule.AUCTION)


def _burial(view: View, cards: Cards) -> Step:
    trump, points = trump_choices(view.rules, without(view.cards, cards))[0], points_in(cards)
    kitty = msg.BURIED_POINTS(points=points) if points else ""
    return Step(explain_burial(view, cards, trump, kitty), Rule.BURY)


def _naming(view: View, trump: str) -> Step:
    pack, count = view.rules.pack, len(trumps_held(view, trump))
    out = pack.ladder(trump).of_suit(without(pack.cards, view.cards + view.kitty), TRUMPS)
    return Step(msg.NAME_TRUMP(suit=suit_name(trump), count=count, out=len(out)), Rule.NAME_TRUMP)


def _play(view: View, cards: Cards) -> Step:
    ladder, (best, *others) = view.ladder, view.cards
    keeps = others == list(cards) and ladder.suit[best] == TRUMPS and not task_in(view).only
    if keeps and (ladder.suit[cards[0]], ladder.step[cards[0]]) != (TRUMPS, ladder.step[best]):
        return Step(msg.KEEP_FOR_LAST(), Rule.LAST_TRICK)
    return explain_play(view, cards)


COACH = Sandayi54Coach()
