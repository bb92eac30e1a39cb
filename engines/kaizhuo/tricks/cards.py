"""A game's pack, the point cards, and the order that a trump suit puts the cards in."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple

from kaizhuo.core.cards import BIG_JOKER, LITTLE_JOKER, SUITS

Card = str
Cards = tuple[Card, ...]

SEATS = 4
TRUMPS = "T"
"""The suit, for following, of every trump."""
NO_TRUMP = "NT"
JOKERS = (LITTLE_JOKER, BIG_JOKER)
PLAIN_RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
RANKS = (*PLAIN_RANKS, "2")
RANK_POINTS = {"5": 5, "10": 10, "K": 10}

RANK_OF = {suit + rank: rank for suit in SUITS for rank in RANKS}
"""Jokers have no rank."""
WORTH = {card: RANK_POINTS[rank] for card, rank in RANK_OF.items() if rank in RANK_POINTS}


def points_in(cards: Iterable[Card]) -> int:
    return sum([WORTH[card] for card in cards if card in WORTH])


def without(cards: Cards, taken: Iterable[Card]) -> Cards:
    """`cards` less one copy of each taken card, all of which it must hold."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def missing(cards: Cards, wanted: Cards) -> Cards:
    return tuple((Counter(wanted) - Counter(cards)).elements())


class Order(NamedTuple):
    """Both from the lowest."""

    plain: tuple[str, ...]
    """The ranks of a side suit."""
    standing: tuple[str, ...]
    """The ranks that are trumps in every suit (常主), between the trump ace and the jokers."""
    linked: bool = True
    """Whether the standing ranks make tractors with each other when there is no trump suit."""


class Ladder:
    """Each card's suit for following, and its step in that suit. Equal cards share a step."""

    def __init__(self, order: Order, trump: str) -> None:
        self.order, self.trump = order, trump
        # Red and black alternate, so that neighbouring suits are told apart in a hand.
        sides = {"H": "SDC", "C": "HSD"}.get(trump) or [s for s in SUITS if s != trump]
        suited = trump != NO_TRUMP
        trumps: list[Cards] = [(trump + rank,) for rank in order.plain if suited]
        for rank in order.standing:
            if trumps and not (suited or order.linked):
                trumps.append(())
            trumps.append(tuple(suit + rank for suit in sides))
            trumps += [(trump + rank,)] if suited else []
        self.steps: dict[str, list[Cards]] = {
            TRUMPS: [*trumps, *((joker,) for joker in JOKERS)],
            **{suit: [(suit + rank,) for rank in order.plain] for suit in sides},
        }
        self.suit: dict[Card, str] = {}
        self.step: dict[Card, int] = {}
        self._place: dict[Card, int] = {}
        for suit, steps in self.steps.items():
            for step in reversed(range(len(steps))):
                for card in steps[step]:
                    self.suit[card], self.step[card] = suit, step
                    self._place[card] = len(self._place)

    def sort(self, cards: Iterable[Card]) -> Cards:
        """Trumps first, and each suit from the top."""
        return tuple(sorted(cards, key=self._place.__getitem__))

    def of_suit(self, cards: Iterable[Card], suit: str) -> Cards:
        return tuple([card for card in cards if self.suit[card] == suit])

    def by_suit(self, cards: Iterable[Card]) -> dict[str, Cards]:
        """The suits that `cards` has, sorted."""
        runs = groupby(self.sort(cards), self.suit.__getitem__)
        return {suit: tuple(held) for suit, held in runs}


_ladder_of = cache(Ladder)


@dataclass(frozen=True, eq=False)
class Pack:
    """The cards that a game deals. Make each pack once: caches are keyed by its identity."""

    order: Order
    decks: int
    jokers: int
    kitty: int

    @cached_property
    def cards(self) -> Cards:
        ranks = self.order.plain + self.order.standing
        deck = tuple(card for card, rank in RANK_OF.items() if rank in ranks)
        return deck * self.decks + JOKERS * (self.jokers // len(JOKERS))

    @property
    def hand(self) -> int:
        return (len(self.cards) - self.kitty) // SEATS

    @cached_property
    def points(self) -> int:
        return points_in(self.cards)

    def ladder(self, trump: str) -> Ladder:
        return _ladder_of(self.order, trump)
