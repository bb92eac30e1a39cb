"""Level 3: the family's search, with this game's auction and trumps."""

from collections import defaultdict
from functools import cache
from random import Random
from statistics import fmean

from kaizhuo.core.game import OutOfTime, never
from kaizhuo.sandayi.bots import auction, bidding, club
from kaizhuo.sandayi.bots.beginner import naming
from kaizhuo.sandayi.bots.naming import trump_choices, trump_merit
from kaizhuo.sandayi.rules import Rules
from kaizhuo.sandayi.scoring import score
from kaizhuo.sandayi.view import View
from kaizhuo.tricks.actions import Action, Bid, Pass
from kaizhuo.tricks.bots.search import Decision
from kaizhuo.tricks.bots.two_decks.expert import BID_BLUR, Expert, Prospects
from kaizhuo.tricks.cards import SEATS, Cards
from kaizhuo.tricks.state import after
from kaizhuo.tricks.view import task_in

_CLOSE_TRUMPS = 2
_BURIALS_FOR_SECOND_TRUMP = 3
_WORTH_SAYING = 0.1
"""A low bid that is sure to be overcalled scores as a pass does, and only looks foolish."""


class SandayiExpert(Expert[View]):
    game, slack = "sandayi", 0
    style = staticmethod(club.style_for)
    likely_total = staticmethod(auction.expected_total)
    score = staticmethod(score)

    def best_trump(self, rules: Rules, hand: Cards) -> str:
        return trump_choices(rules, hand)[0]

    def act(self, view: View, rng: Random, out_of_time: OutOfTime = never) -> Action:
        if view.phase == "bid":
            worth = dict(self.prospects(view, rng, out_of_time).scores)
            if bidding.should_open(view):
                worth.pop(Pass(), None)
            return max(worth, key=worth.__getitem__)
        decision = None if task_in(view).only else self.decision(view)
        return self.choose(view, decision, rng, out_of_time) if decision else club.act(view)

    def decision(self, view: View) -> Decision | None:
        """None for a bid or an overcall."""
        if view.trick:
            return self.card_play(view)
        if view.phase == "trump":
            return self.first_lead(view, [naming(task_in(view), s) for s in _close_trumps(view)])
        if view.phase != "bury":
            return None
        best, *close = _close_trumps(view)
        actions = self.burials(view, best)
        for trump in close:
            actions += self.burials(view, trump)[:_BURIALS_FOR_SECOND_TRUMP]
        return self.first_lead(view, actions)

    def prospects(self, view: View, rng: Random, out_of_time: OutOfTime = never) -> Prospects:
        """In each deal, those yet to speak answer as level 2 would."""
        rules, seat, stakes = view.rules, view.seat or 0, self.stakes(view.rules)
        to_speak = 0 if view.practice else SEATS - 1 - len(view.auction)
        later = [after(seat, places + 1) for places in range(to_speak)]
        holder = next(
            (each.seat for each in view.auction if each.bid and each.bid == view.bid), seat
        )

        @cache
        def answer(standing: int, total: int) -> int:
            worth = auction.worths(rules, standing, total)
            return max(worth, key=worth.__getitem__)

        results, own = defaultdict(list), []
        for piles, total_if in self.auction_deals(view, rng, out_of_time):
            own.append(total_if(seat))
            totals = [round(auction.expected_total(rules, piles[other])) for other in later]
            for action in (option.action for option in task_in(view).options):
                declarer, bid = (
                    (seat, action.bid) if isinstance(action, Bid) else (holder, view.bid or 0)
                )
                for other, total in zip(later, totals, strict=True):
                    if higher := answer(bid, total):
                        declarer, bid = other, higher
                results[action].append(
                    stakes.payoff(bid, declarer == seat).of(total_if(declarer), BID_BLUR)
                    if bid
                    else 0
                )
        scores = {
            action: fmean(paid) - _WORTH_SAYING * isinstance(action, Bid)
            for action, paid in results.items()
        }
        return Prospects(rules, scores, own)


def _close_trumps(view: View) -> list[str]:
    if view.trump:
        return [view.trump]
    suits = trump_choices(view.rules, view.cards)[:2]
    enough = trump_merit(view.cards, suits[0]) - _CLOSE_TRUMPS
    return [suit for suit in suits if trump_merit(view.cards, suit) >= enough]


EXPERT = SandayiExpert()
