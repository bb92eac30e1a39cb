"""Level 2's choice of trump."""

from kaizhuo.sandayi.cards import TRUMP_RANK, ladder_of
from kaizhuo.sandayi.contract import nameable_suits
from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks.bits import Layout, layout_for, pairs_of
from kaizhuo.tricks.cards import Cards


def layout_of(trump: str) -> Layout:
    return layout_for(ladder_of(trump))


def trump_merit(hand: Cards, trump: str) -> float:
    """About how many trumps the hand would hold, with a little more for good ones."""
    layout = layout_of(trump)
    held = layout.mask(hand) & layout.trumps
    merit = held.bit_count() + 0.4 * pairs_of(held).bit_count()
    # An ace of trumps is one fewer among the side suits.
    return merit + 0.3 * hand.count(trump + TRUMP_RANK) - 0.3 * hand.count(trump + "A")


def trump_choices(rules: Rules, hand: Cards) -> list[str]:
    """The suits that the hand may name, best first."""
    return sorted(nameable_suits(rules, hand), key=lambda suit: -trump_merit(hand, suit))
