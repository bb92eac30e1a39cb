"""Judging a hand: which suit to name, what to bury, and how strong it is."""

from itertools import combinations

from kaizhuo.core.cards import SUITS
from kaizhuo.sandayi54.rules import Rules
from kaizhuo.tricks.bits import Layout, each_bit, layout_for
from kaizhuo.tricks.cards import Cards

_HONOURS = (1.5, 1.1, 0.8, 0.5, 0.5, 0.5, 0.3, 0.15)
"""What the highest trumps are worth besides their length, from 大王 down."""
_ACE = 0.5
NEEDED = {60: 7.5, 65: 9.5, 70: 10.5, 75: 12, 80: 13}
"""The `strength` from which each bid scores best, in level 2's play."""


def layout_of(rules: Rules, trump: str) -> Layout:
    return layout_for(rules.pack.ladder(trump))


def _strength_with(layout: Layout, hand: Cards) -> float:
    held, top = layout.mask(hand), layout.trumps.bit_length() - 2
    honours = sum(worth for down, worth in enumerate(_HONOURS) if held >> top - 2 * down & 1)
    return (held & layout.trumps).bit_count() + honours + _ACE * (held & layout.aces).bit_count()


def trump_choices(rules: Rules, hand: Cards) -> list[str]:
    """The best first."""
    return sorted(SUITS, key=lambda suit: -_strength_with(layout_of(rules, suit), hand))


def strength(rules: Rules, hand: Cards) -> float:
    """A count of trumps, with more for high ones and for side aces."""
    return max(_strength_with(layout_of(rules, suit), hand) for suit in SUITS)


def burials(layout: Layout, cards: int, size: int, gone: int = 0) -> list[int]:
    """Kitties that include `gone`, the best first.

    Buried points are safe for good, so they go first, with whole suits where those fit.
    """
    losers = [cards & suit & ~_winners(layout, cards & suit) & ~gone for suit in layout.sides]
    spare = sorted(each_bit(cards & ~gone), key=lambda card: _use(layout, sum(losers), card))
    plans: dict[int, float] = {}
    for count in range(len(losers) + 1):
        for cleared in combinations(losers, count):
            kitty = gone + sum(cleared)
            if (room := size - kitty.bit_count()) >= 0:
                kitty += sum([card for card in spare if not card & kitty][:room])
                left = [suit & ~kitty for suit in losers]
                plans[kitty] = sum(map(bool, left)) + layout.points(sum(left)) / 10
    return sorted(plans, key=plans.__getitem__) or [sum(each_bit(gone)[:size])]


def _winners(layout: Layout, suit: int) -> int:
    """The ace, and the king beside it."""
    ace = suit & layout.aces
    return ace | suit & ace >> 2


def _use(layout: Layout, losers: int, card: int) -> tuple[bool, bool, bool, int]:
    blank = not card & layout.counters
    return bool(card & layout.trumps), not card & losers, blank, card
