"""What a bid should score: by a count of the hand at levels 1 and 2, by play-outs at level 3."""

from collections import Counter
from functools import lru_cache
from math import inf
from random import Random

from kaizhuo.core.game import OutOfTime, never
from kaizhuo.sandayi54.bots.decisions import declared
from kaizhuo.sandayi54.bots.hands import NEEDED, strength
from kaizhuo.sandayi54.rules import Rules
from kaizhuo.sandayi54.scoring import SHARES, defender_score
from kaizhuo.sandayi54.view import View
from kaizhuo.tricks.actions import Action, Bid, Pass
from kaizhuo.tricks.cards import Cards, without
from kaizhuo.tricks.view import task_in

Endings = Counter[tuple[int, bool]]
"""How often the defenders ended with so many points, and with or without the last trick."""

DEALS, _FEWEST_DEALS = 400, 20
_DEFENDING = -0.25
"""What a defender scores against a sound bid, in units."""
_OPENING, _STRETCH = 1, 1
"""What a bot will give up to save a redeal: in score, and in `strength`."""


def by_count(view: View, boldly: bool) -> Action:
    """A beginner says the lowest bid that is left; `boldly`, the highest that the hand can bear."""
    held, options = strength(view.rules, view.cards), task_in(view).options
    bids = [each.action for each in options if isinstance(each.action, Bid)]
    if sound := [each for each in bids if held >= NEEDED.get(each.bid, inf)]:
        return sound[-1 if boldly else 0]
    opens = view.bid is None and held + _STRETCH >= NEEDED[bids[0].bid]
    return bids[0] if opens or len(bids) == len(options) else Pass()


def play_outs(rules: Rules, hand: Cards, rng: Random, out_of_time: OutOfTime = never) -> Endings:
    """As the declarer, with any kitty."""
    unseen, endings = without(rules.pack.cards, hand), Endings()
    for dealt in range(DEALS):
        if dealt >= _FEWEST_DEALS and out_of_time():
            break
        shuffled = tuple(rng.sample(unseen, len(unseen)))
        ended = declared(rules, hand + shuffled[: rules.pack.kitty], shuffled[rules.pack.kitty :])
        endings[ended.layout.points(ended.taken), ended.winner != ended.declarer] += 1
    return endings


@lru_cache(4)
def usual_endings(rules: Rules, hand: Cards) -> Endings:
    """From a fixed seed, so that a hint, its reason and a review agree."""
    return play_outs(rules, hand, Random(0))


def chance_to_make(rules: Rules, endings: Endings, bid: int) -> float:
    made = sum(n for ending, n in endings.items() if defender_score(rules, bid, *ending) < 0)
    return made / endings.total()


def scores(view: View, endings: Endings) -> dict[Action, float]:
    """What each thing that the seat may say should score, if nobody bids after it."""
    rules, found = view.rules, dict[Action, float]()
    for option in task_in(view).options:
        if isinstance(bid := option.action, Bid):
            paid = sum(n * defender_score(rules, bid.bid, *ending) for ending, n in endings.items())
            found[bid] = -SHARES * paid / endings.total()
        else:
            found[bid] = _DEFENDING * rules.unit_for(view.bid) if view.bid else 0
    return found


def by_play(view: View, rng: Random, out_of_time: OutOfTime) -> Action:
    worth = scores(view, play_outs(view.rules, view.cards, rng, out_of_time))
    if view.bid is None and Pass() in worth:
        worth[Pass()] -= _OPENING
    return max(worth, key=worth.__getitem__)
