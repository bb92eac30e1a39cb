"""Level 3: the family's search, with this game's auction, trumps and surrender."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from random import Random

from kaizhuo.core.game import OutOfTime, never
from kaizhuo.core.scratch import remembered
from kaizhuo.sandaha.bots import bidding
from kaizhuo.sandaha.bots.hands import likely_total, strength, strength_with, style, trump_choices
from kaizhuo.sandaha.declaring import SURRENDER
from kaizhuo.sandaha.rules import Rules
from kaizhuo.sandaha.scoring import score_finish
from kaizhuo.sandaha.view import View
from kaizhuo.tricks.actions import Action, Bid, NameTrump, Pass
from kaizhuo.tricks.bots.search import Decision
from kaizhuo.tricks.bots.two_decks.expert import BID_BLUR, Expert, Prospects
from kaizhuo.tricks.bots.two_decks.weights import Style
from kaizhuo.tricks.cards import NO_TRUMP, SEATS, TRUMPS, Cards
from kaizhuo.tricks.scoring import surrender_at
from kaizhuo.tricks.view import task_in

_CLOSE_TRUMPS = 2
_STANDING_FOR_NO_TRUMP = 10
_WORTH_SAYING, _WORTH_JUMPING = 0.15, 0.3
"""What a bid must gain on a pass, and a jump on one step, since rivals are not all as modelled."""


class SandahaExpert(Expert[View]):
    game, slack = "sandaha", 20
    score = staticmethod(score_finish)

    def style(self, rules: Rules) -> Style:
        return style()

    def best_trump(self, rules: Rules, hand: Cards) -> str:
        return trump_choices(rules, hand)[0]

    def likely_total(self, rules: Rules, hand: Cards) -> float:
        return likely_total(rules, strength(rules, hand), "bidding")[0]

    def decision(self, view: View) -> Decision | None:
        """None for what is only said: a bid, a consent or 留守."""
        if view.phase == "play":
            return self.card_play(view)
        if view.phase == "trump":
            return self.first_lead(view, _namings(view))
        if view.phase == "bury":
            return self.first_lead(view, self.burials(view, view.trump or NO_TRUMP))
        return None

    def prospects(self, view: View, rng: Random, out_of_time: OutOfTime = never) -> Prospects:
        """A bid is worth its best plan: to go on by single steps as far as some limit.

        Here a bid is its place in `rules.bids`. In each deal, rivals go as far as level 2 would.
        """
        rules, seat = view.rules, view.seat or 0
        standing = rules.bids.index(view.bid) if view.bid in rules.bids else -1
        places = range(standing + 1, len(rules.bids))
        sums: dict[tuple[int, int] | None, float] = defaultdict(float)
        own = []
        for piles, total_if in self.auction_deals(view, rng, out_of_time):
            own.append(total_if(seat))
            paid = cache(partial(self._paid, view, piles, total_if))
            limits = _limits(view, piles)
            rival = max(limits, key=limits.__getitem__, default=seat)
            *_, second, first = sorted([-1, -1, *limits.values()])
            if first >= 0:
                sums[None] += paid(rival, max(standing, second, 0))
            for limit in places:
                for start in range(places.start, limit + 1):
                    sums[start, limit] += (
                        paid(rival, max(limit + 1, second))
                        if first > limit
                        else paid(seat, max(start, min(first + 1, limit)))
                    )
        scores: dict[Action, float] = {Pass(): sums[None] / len(own)}
        for start in places:
            best = max(sums[start, limit] for limit in range(start, places.stop)) / len(own)
            doubt = _WORTH_SAYING + _WORTH_JUMPING * (start > places.start)
            scores[Bid("bid", rules.bids[start])] = best - doubt
        offered = (option.action for option in task_in(view).options)
        return Prospects(rules, {action: scores[action] for action in offered}, own)

    def _paid(
        self,
        view: View,
        piles: list[Cards],
        total_if: Callable[[int], int],
        declarer: int,
        place: int,
    ) -> float:
        rules, bid, declares = view.rules, view.rules.bids[place], declarer == view.seat
        held = _held(rules, piles[declarer] + piles[SEATS])
        if rules.surrender == "free" and bidding.beats_surrender(rules, bid, held, "holding"):
            score = score_finish(rules, surrender_at(bid))
            return score.declarer if declares else score.defender
        return self.stakes(rules).payoff(bid, declares).of(total_if(declarer), BID_BLUR)


@remembered
def _held(rules: Rules, hand: Cards) -> float:
    """Rounded, so that what follows from it can be kept."""
    return round(2 * strength(rules, hand)) / 2


def _limits(view: View, piles: list[Cards]) -> dict[int, int]:
    """How far each rival who has not passed would go."""
    rules, limits = view.rules, {}
    said = {speech.seat: speech.bid for speech in view.auction}
    for seat in () if view.practice else range(SEATS):
        if seat != view.seat and said.get(seat, True):
            bid = said.get(seat)
            so_far = rules.bids.index(bid) if bid in rules.bids else -1
            limits[seat] = max(so_far, bidding.limit(rules, _held(rules, piles[seat])))
    return limits


def _namings(view: View) -> list[Action]:
    rules, cards = view.rules, view.cards
    best, *others = trump_choices(rules, cards)
    enough = strength_with(rules, cards, best) - _CLOSE_TRUMPS
    trumps = [best, *(suit for suit in others if strength_with(rules, cards, suit) >= enough)]
    if len(view.ladder.of_suit(cards, TRUMPS)) >= _STANDING_FOR_NO_TRUMP:
        trumps.append(NO_TRUMP)
    offered = [each.action for each in task_in(view).options]
    wanted: list[Action] = [*(NameTrump("trump", trump) for trump in trumps), SURRENDER]
    return [action for action in wanted if action in offered]


EXPERT = SandahaExpert()
