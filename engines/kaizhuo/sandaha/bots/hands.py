"""Judging a hand without playing it: which trump to name, what to bury, and how strong it is."""

from functools import cache
from typing import Literal

from kaizhuo.core.cards import SUITS
from kaizhuo.sandaha.rules import Rules
from kaizhuo.tricks.bits import Layout, layout_for, pairs_of
from kaizhuo.tricks.bots.trained import trained
from kaizhuo.tricks.bots.two_decks.weights import Style, style_from
from kaizhuo.tricks.cards import Cards

Role = Literal["bidding", "holding", "defending"]
"""A hand that declares, before and after it has the kitty; or one that meets the best other."""

_HONOURS = (1.2, 0.9, 0.7, 0.5, 0.35, 0.25)
"""What the highest trumps are worth besides their length, from 大王 to 副2."""
_TRUMP_PAIR, _ACE, _SIDE_PAIR = 0.6, 0.3, 0.2


@cache
def style() -> Style:
    tuned = trained("sandaha", "tuned")
    return style_from(tuned.PLAY, tuned.KEEPING)


def layout_of(rules: Rules, trump: str) -> Layout:
    return layout_for(rules.pack.ladder(trump))


def _length(layout: Layout, held: int) -> float:
    pairs, trumps = pairs_of(held), layout.trumps
    return (
        (held & trumps).bit_count()
        + _TRUMP_PAIR * (pairs & trumps).bit_count()
        + _SIDE_PAIR * (pairs & ~trumps).bit_count()
        + _ACE * (held & layout.aces).bit_count()
    )


def strength_with(rules: Rules, hand: Cards, suit: str) -> float:
    """A count of trumps, with more for high ones, for pairs and for side aces."""
    layout = layout_of(rules, suit)
    held = layout.mask(hand)
    total, top = _length(layout, held), layout.trumps
    for worth in _HONOURS:
        level = layout.level_at[top.bit_length()]
        total += worth * (held & level).bit_count()
        top ^= level
    return total


def trump_choices(rules: Rules, hand: Cards) -> list[str]:
    """The suits, best first. Only a search can tell when no trump suit is better still."""
    return sorted(SUITS, key=lambda suit: -strength_with(rules, hand, suit))


def strength(rules: Rules, hand: Cards) -> float:
    return max(strength_with(rules, hand, suit) for suit in SUITS)


def likely_total(rules: Rules, held: float, role: Role) -> tuple[float, float]:
    """The defenders' mean total for a hand's `strength`, and its deviation, in level 2's play."""
    base, slope, spread = trained("sandaha", "fitted").LINES[role, rules.no_sixes]
    return base + slope * held, spread
