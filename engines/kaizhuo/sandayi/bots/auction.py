"""Level 2's bidding, from a fit to the totals that its own play gives away."""

from math import exp

from kaizhuo.sandayi.bots import bidding
from kaizhuo.sandayi.bots.naming import layout_of, trump_choices
from kaizhuo.sandayi.cards import TRUMP_RANK
from kaizhuo.sandayi.rules import Rules
from kaizhuo.sandayi.scoring import shares_of
from kaizhuo.sandayi.view import View
from kaizhuo.tricks.actions import Action, Bid, Pass
from kaizhuo.tricks.bits import pairs_of
from kaizhuo.tricks.bots.trained import trained
from kaizhuo.tricks.bots.two_decks.spending import bombs_of
from kaizhuo.tricks.cards import JOKERS, RANK_POINTS, Cards
from kaizhuo.tricks.view import Option, Task

_HALF_A_FIVE = min(RANK_POINTS.values()) / 2
"""A total on the line holds, and the next one up does not."""
_BIDDERS_MARGIN = 8
"""The points that a bidder is taken to have in hand against three average defenders."""
_DEFENCE = 0.4
"""The share of a hand's edge as declarer that it keeps as a defender."""


def features(rules: Rules, hand: Cards) -> dict[str, float]:
    layout = layout_of(trump_choices(rules, hand)[0])
    held = layout.mask(hand)
    trumps, sides, pairs = held & layout.trumps, held & ~layout.trumps, pairs_of(held)
    armed = layout.bomb_cards(held) if rules.bombs else 0
    twos = layout.ranks[TRUMP_RANK]
    return {
        "base": 1,
        "jokers_in_deck": rules.jokers,
        "must_trump": rules.must_trump,
        "trumps": trumps.bit_count(),
        "little_jokers": hand.count(JOKERS[0]),
        "big_jokers": hand.count(JOKERS[1]),
        "twos": (held & twos).bit_count(),
        "trump_pairs": (pairs & trumps).bit_count(),
        "high_trump_pairs": (pairs & (twos | layout.mask(JOKERS))).bit_count(),
        "trump_points": layout.points(trumps),
        "aces": (held & layout.aces).bit_count(),
        "side_pairs": (pairs & sides).bit_count(),
        "high_side_pairs": (pairs & sides & (layout.aces | layout.ranks["K"])).bit_count(),
        "tractors": (pairs & pairs >> 2).bit_count(),
        "side_points": layout.points(sides),
        "longest_side": max((held & suit).bit_count() for suit in layout.sides),
        "largest_bomb": max(map(int.bit_count, bombs_of(layout, armed)), default=0),
        "has_bomb": bool(armed),
        "bomb_cards": armed.bit_count(),
        "bomb_trumps": (armed & trumps).bit_count(),
    }


def expected_total(rules: Rules, hand: Cards) -> float:
    """The defenders' likely total if this hand declares, before it sees the kitty."""
    points: dict[str, tuple[float, float]] = trained("sandayi", "fitted").POINTS
    return sum(points[name][rules.bombs] * n for name, n in features(rules, hand).items())


def chance_to_make(rules: Rules, total: float, line: int) -> float:
    spread = trained("sandayi", "fitted").SPREAD[rules.bombs]
    return 1 / (1 + exp((total - line - _HALF_A_FIVE) / spread))


def worths(rules: Rules, standing: int, total: float) -> dict[int, float]:
    """What each higher bid should score if nobody bids after it, and as 0, a pass."""
    found = {}
    for bid in (bid for bid in rules.bids if bid > standing):
        edge = 2 * chance_to_make(rules, total, rules.line_for(bid)) - 1
        found[bid] = shares_of(rules) * rules.unit_for(bid) * edge
    if not standing:
        return found | {0: 0}
    fitted = trained("sandayi", "fitted")
    line, defence = rules.line_for(standing), _DEFENCE * (fitted.AVERAGE[rules.bombs] - total)
    # Nobody is thought stronger than the best hands, whatever the line that they chose.
    theirs = max(line - _BIDDERS_MARGIN, fitted.STRONG[rules.bombs]) + defence
    return found | {0: rules.unit_for(standing) * (1 - 2 * chance_to_make(rules, theirs, line))}


def speak(view: View, task: Task) -> Action:
    worth = worths(view.rules, view.bid or 0, expected_total(view.rules, view.cards))
    if bidding.should_open(view) or Option(Pass()) not in task.options:
        del worth[0]
    bid = max(worth, key=worth.__getitem__)
    return Bid("bid", bid) if bid else Pass()
