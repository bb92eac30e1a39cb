"""What a bid should score: by a count of the hand at levels 1 and 2, by play-outs at level 3."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import NormalDist

from kaizhuo.core.game import OutOfTime, never
from kaizhuo.sandaha.bots.clues import shuffle_by_bids
from kaizhuo.sandaha.bots.decisions import declared
from kaizhuo.sandaha.bots.hands import likely_total
from kaizhuo.sandaha.rules import STEP, Rules
from kaizhuo.sandaha.scoring import SHARES, defender_score, result_of
from kaizhuo.sandaha.view import View
from kaizhuo.tricks.actions import Action, Bid, Pass
from kaizhuo.tricks.view import task_in

Totals = Sequence[int]
"""The defenders' totals, all equally likely."""

DEALS, _FEWEST_DEALS = 120, 16
_QUANTILES = 40
_MOST_COUNTED = 170
_WORST_BID = 10
"""A rival is taken to expect to give away no more than this over its bid."""


def spread_out(total: NormalDist) -> Totals:
    quantiles = total.quantiles(_QUANTILES) if total.stdev else [total.mean]
    return [max(0, STEP * round(each / STEP)) for each in quantiles]


def by_count(view: View) -> Totals:
    return spread_out(likely_total(view.rules, view.cards, "bidding"))


def by_play(view: View, rng: Random, out_of_time: OutOfTime = never) -> Totals:
    """As the declarer, with any kitty.

    The totals are smoothed: one 大光 more or less among so few would swing a bid.
    """
    totals: list[int] = []
    size = view.kitty_size
    while len(totals) < DEALS and (len(totals) < _FEWEST_DEALS or not out_of_time()):
        unseen = shuffle_by_bids(view, rng)
        totals.append(declared(view.rules, view.cards + unseen[-size:], unseen[:-size]))
    return spread_out(NormalDist.from_samples(min(_MOST_COUNTED, total) for total in totals))


def defenders_mean(rules: Rules, bid: int, totals: Totals) -> float:
    results = Counter(result_of(rules, bid, total) for total in totals)
    return sum(n * defender_score(rules, bid, each) for each, n in results.items()) / len(totals)


def chance_to_make(totals: Totals, bid: int) -> float:
    return sum(total < bid for total in totals) / len(totals)


def _as_defender(view: View) -> float:
    rules, bid = view.rules, view.bid or view.rules.top_bid
    total = likely_total(rules, view.cards, "defending")
    total -= max(0, total.mean - bid - _WORST_BID)
    return defenders_mean(rules, bid, spread_out(total))


def scores(view: View, totals: Totals) -> dict[Action, float]:
    """What each thing that the seat may say should score, if nobody bids after it."""
    return {
        each.action: -SHARES * defenders_mean(view.rules, each.action.bid, totals)
        if isinstance(each.action, Bid)
        else _as_defender(view)
        for each in task_in(view).options
    }


def best(view: View, totals: Totals) -> Action:
    worth = scores(view, totals)
    return max(worth, key=worth.__getitem__)


def timidly(view: View) -> Action:
    """A beginner goes one step lower while the bid is likelier made than not."""
    actions = [each.action for each in task_in(view).options]
    step = actions[0]
    sound = isinstance(step, Bid) and chance_to_make(by_count(view), step.bid) > 0.5
    return step if sound or Pass() not in actions else Pass()
