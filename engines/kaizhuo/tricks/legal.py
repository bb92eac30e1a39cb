"""What a hand owes a trick, and every play that pays it.

The referee checks against the same `Duty` that the generators here are driven by.
"""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from kaizhuo.tricks.cards import TRUMPS, Card, Cards, without
from kaizhuo.tricks.shapes import bombs_in, doubled, pairs_in, runs_in, selections
from kaizhuo.tricks.trick import Trick


class Duty(NamedTuple):
    """Give `size` cards, from `held` as far as it goes."""

    size: int
    suit: str
    held: Cards
    """The hand's cards of `suit`: the led suit, or trumps for a void hand that must trump."""
    pairs: int = 0
    tractors: tuple[Cards, ...] = ()
    """If there are any, one of them must be played."""


def follow_duty(trick: Trick, hand: Cards) -> Duty:
    return _duty(trick, trick.lead.size, hand)


def top_up_duty(trick: Trick, index: int, hand: Cards) -> Duty:
    return _duty(trick, trick.shortfall(index), hand)


def _duty(trick: Trick, size: int, hand: Cards) -> Duty:
    layout = trick.table.layout
    held, pairs, tractors = trick.table.duty(layout.mask(hand))
    suit = TRUMPS if held & layout.trumps else trick.lead.suit
    named = tuple(map(layout.cards, reversed(tractors)))
    return Duty(size, suit, layout.ladder.of_suit(hand, suit), pairs, named)


def may_bomb(trick: Trick, hand: Cards) -> bool:
    return trick.table.may_bomb(trick.table.layout.mask(hand))


def legal_bombs(trick: Trick, hand: Cards) -> list[Cards]:
    return [bomb for bomb in bombs_in(hand) if trick.as_bomb(bomb)] if may_bomb(trick, hand) else []


def plain_leads(trick: Trick, hand: Cards) -> Iterator[Cards]:
    for held in trick.ladder.by_suit(hand).values():
        yield from selections(held, 1)
        for length in range(1, len(pairs_in(held)) + 1):
            yield from runs_in(held, length, trick.ladder)


def ways_to_pay(duty: Duty, hand: Cards) -> Iterator[Cards]:
    if duty.tractors:
        yield from duty.tractors
    elif len(duty.held) <= duty.size:
        for filler in selections(without(hand, duty.held), duty.size - len(duty.held)):
            yield duty.held + filler
    else:
        held = pairs_in(duty.held)
        for owed in combinations(held, duty.pairs):
            # Under a throw the rest may hold pairs too. Only later ones, or a way comes twice.
            skipped = (
                [card for card in held[: held.index(owed[-1])] if card not in owed] if owed else []
            )
            pool = without(duty.held, (*doubled(owed), *skipped))
            for rest in selections(pool, duty.size - 2 * len(owed)):
                yield doubled(owed) + rest


def cheapest_way(duty: Duty, hand: Cards, cost: Callable[[Card], float]) -> Cards:
    """The way to pay a duty that costs least, found without listing them all."""
    if duty.tractors:
        return min(duty.tractors, key=lambda cards: sum(map(cost, cards)))
    if len(duty.held) <= duty.size:
        given, pool = duty.held, hand
    else:
        given, pool = doubled(tuple(sorted(pairs_in(duty.held), key=cost)[: duty.pairs])), duty.held
    return given + tuple(sorted(without(pool, given), key=cost)[: duty.size - len(given)])


def legal_plays(trick: Trick, hand: Cards) -> Iterator[Cards]:
    """Each different legal play once, bombs last. Throws are too many to list."""
    bombs = legal_bombs(trick, hand)
    plain = ways_to_pay(follow_duty(trick, hand), hand) if trick.plays else plain_leads(trick, hand)
    yield from (cards for cards in plain if not (bombs and trick.as_bomb(cards)))
    yield from bombs


def usable_cards(duty: Duty, hand: Cards) -> Cards:
    """The cards that appear in some way to pay a duty."""
    if duty.tractors:
        return sum(duty.tractors, ())
    if len(duty.held) < duty.size:
        return hand
    return pairs_in(duty.held) if 2 * duty.pairs == duty.size else duty.held
