"""Level 2's choice of the cards to bury."""

from dataclasses import replace

from kaizhuo.tricks.bits import Layout, each_bit, pairs_of
from kaizhuo.tricks.bots.two_decks.weights import Keeping
from kaizhuo.tricks.rules import TrickRules

_TRUMP_WORTH = 1000
_MOST_PLANS = 5
_DOUBTS = (
    {"five": -4, "ten": -8, "king": -8},
    {"five": 6, "ten": 12, "king": 12},
    {"pair": -10},
    {"pair": 10},
    {"bomb": -15},
    {"bomb": 20},
    {"ace": 15},
    {"void": -12},
)
"""Ways in which level 2's values may be wrong for one hand."""


def burials(
    rules: TrickRules, layout: Layout, hand: int, keeping: Keeping, gone: int = 0
) -> list[int]:
    """One burial for each set of suits that could be emptied, best first. All include `gone`."""
    size = rules.pack.kitty
    armed = layout.bomb_cards(hand) if rules.bombs else 0
    worth = _worths(layout, hand, armed, keeping)
    cheapest = sorted(worth, key=worth.__getitem__)
    # Aces and bombs are led for themselves, so a suit with nothing else is as good as void.
    suits = [cards for suit in layout.sides if (cards := hand & suit & ~layout.aces & ~armed)]
    plans = [gone]
    for cards in suits:
        plans += [plan | cards for plan in plans if (plan | cards).bit_count() <= size]
    costs = {}
    for plan in plans:
        rest = [card for card in cheapest if not card & plan][: size - plan.bit_count()]
        buried = plan | sum(rest)
        voids = sum(cards & buried == cards for cards in suits)
        costs[buried] = sum(worth[card] for card in each_bit(buried)) - keeping.void * voids
    return sorted(costs, key=costs.__getitem__)


def other_burials(rules: TrickRules, layout: Layout, hand: int, keeping: Keeping) -> list[int]:
    """The few that are worth a search's time, level 2's first."""
    plans = burials(rules, layout, hand, keeping)[:_MOST_PLANS]
    for doubt in _DOUBTS:
        values = {name: getattr(keeping, name) + shift for name, shift in doubt.items()}
        plans.append(burials(rules, layout, hand, replace(keeping, **values))[0])
    return list(dict.fromkeys(plans))


def _worths(layout: Layout, hand: int, armed: int, keeping: Keeping) -> dict[int, float]:
    paired = 3 * pairs_of(hand)
    by_rank = {"A": keeping.ace, "K": keeping.king, "10": keeping.ten, "5": keeping.five}
    worths: dict[int, float] = {}
    for card in each_bit(hand):
        name = layout.card_at[card.bit_length()]
        step = layout.ladder.step[name]
        if card & layout.trumps:
            worths[card] = _TRUMP_WORTH + step
            continue
        worth = keeping.step * step + by_rank.get(name[1:], 0)
        if card & paired:
            worth += keeping.pair + keeping.pair_step * step
            worth += keeping.pair_points if card & layout.counters else 0
        worths[card] = worth + keeping.bomb if card & armed else worth
    return worths
