"""What a bid or a surrender should score, by a count of the hand: levels 1 and 2."""

from functools import lru_cache
from statistics import NormalDist, fmean

from kaizhuo.sandaha.bots.hands import Role, likely_total, strength
from kaizhuo.sandaha.rules import Rules
from kaizhuo.sandaha.scoring import defender_score, score_finish
from kaizhuo.sandaha.view import View
from kaizhuo.tricks.actions import Action, Bid, Pass
from kaizhuo.tricks.bots.stakes import stakes_of
from kaizhuo.tricks.view import task_in

_WORST_BID = 10
"""A rival is taken to expect to give away no more than this over its bid."""
_SPREAD = NormalDist().quantiles(12)


def expected(rules: Rules, bid: int, held: float, role: Role, declares: bool) -> float:
    """One side's score, if a hand of that `strength` plays in that role."""
    total, deviation = likely_total(rules, held, role)
    if role == "defending":
        total = min(total, bid + _WORST_BID)
    payoff = stakes_of(rules, score_finish).payoff(bid, declares)
    return fmean(payoff.of(max(0, total + z * deviation), deviation / 3) for z in _SPREAD)


@lru_cache(1024)
def beats_surrender(rules: Rules, bid: int, held: float, role: Role) -> bool:
    """Whether playing on should pay the defenders more than a surrender does."""
    return expected(rules, bid, held, role, False) > defender_score(rules, bid, "touxiang")


def by_count(view: View) -> Action:
    """What should score best, if nobody bids after it."""
    rules, held = view.rules, strength(view.rules, view.cards)

    def worth(action: Action) -> float:
        if isinstance(action, Bid):
            return expected(rules, action.bid, held, "bidding", True)
        return expected(rules, view.bid or rules.top_bid, held, "defending", False)

    return max((option.action for option in task_in(view).options), key=worth)


@lru_cache(256)
def limit(rules: Rules, held: float) -> int:
    """The last of `rules.bids`, by its place, that `by_count` would make; -1 for none."""
    bids = rules.bids
    for place, (standing, bid) in enumerate(zip((bids[0], *bids), bids, strict=False)):
        passing = expected(rules, standing, held, "defending", False)
        if expected(rules, bid, held, "bidding", True) < passing:
            return place - 1
    return len(bids) - 1


def timidly(view: View) -> Action:
    """A beginner goes one step lower while the bid is likelier made than not."""
    actions = [each.action for each in task_in(view).options]
    total, _ = likely_total(view.rules, strength(view.rules, view.cards), "bidding")
    step = actions[0]
    return step if (isinstance(step, Bid) and total < step.bid) or Pass() not in actions else Pass()
