"""Sets of cards as integers, so that a search can play a hand out in under a millisecond.

Each card has two neighbouring bits, one for each deck. Suits lie side by side, trumps last, each
in rising order: a set's lowest card is `cards & -cards`, and its highest is at `bit_length()`.
"""

from collections.abc import Iterable
from functools import cache

from kaizhuo.core.cards import SUITS
from kaizhuo.core.scratch import remembered
from kaizhuo.tricks.cards import (
    RANK_OF,
    RANKS,
    TRUMPS,
    WORTH,
    Card,
    Cards,
    Ladder,
    Pack,
)
from kaizhuo.tricks.shapes import BOMB_SIZE, Shape, bomb_shape, plain_shape, runs_in, single

FIRST_PACK = int("01" * 54, 2)
"""`cards & cards >> 1 & FIRST_PACK` has one bit for each pair, and three times that has both."""


def pairs_of(cards: int) -> int:
    return cards & cards >> 1 & FIRST_PACK


def each_bit(cards: int) -> list[int]:
    bits = []
    while cards:
        bits.append(cards & -cards)
        cards &= cards - 1
    return bits


class Layout:
    """The bits of one trump suit. Lists named `*_at` are indexed by a set's `bit_length()`."""

    def __init__(self, ladder: Ladder) -> None:
        self.ladder, order = ladder, ladder.order
        names = ladder.sort(ladder.suit)[::-1]
        self.bit = {card: 1 << 2 * place for place, card in enumerate(names)}
        self.card_at = ["", *(card for card in names for _ in range(2))]
        self.suits = {suit: self._both(ladder.of_suit(names, suit)) for suit in ladder.steps}
        self.trumps = self.suits[TRUMPS]
        self.sides = tuple(mask for suit, mask in self.suits.items() if suit != TRUMPS)
        self.ranks = {
            rank: self._both(c for c in names if c[1:] == rank and c in RANK_OF) for rank in RANKS
        }
        self.fives = self._both(card for card in WORTH if WORTH[card] == 5)
        self.tens = self._both(card for card in WORTH if WORTH[card] == 10)
        self.counters = self.fives | self.tens
        self.aces = self.ranks["A"] & ~self.trumps
        plain = sum(self.ranks[rank] for rank in order.plain)
        self.standing = sum(self.suits.values()) & ~plain
        """常主, jokers included."""
        self.small = plain & ~self.counters & ~self.aces
        """Cards that are neither points nor likely winners."""
        standing = [s + rank for s in SUITS if s != ladder.trump for rank in order.standing]
        self.modest = self.ranks["A"] | self._both(standing)
        """Winners that are worth less than ten points: aces and 副2."""
        cards = self.card_at[1:]
        self.worth_at = [0, *(WORTH.get(card, 0) for card in cards)]
        self.suit_at = [0, *(self.suits[ladder.suit[card]] for card in cards)]
        beaters = self._beaters(names)
        self.beaters_at = [0, *(beaters[card] for card in cards)]
        self.above_at = [a & suit for a, suit in zip(self.beaters_at, self.suit_at, strict=True)]
        place = {card: (ladder.suit[card], ladder.step[card]) for card in names}
        self.level_at = [
            0,
            *(self._both(ladder.steps[s][at]) for s, at in map(place.__getitem__, cards)),
        ]
        """A card and its equals."""
        self.rank_at = [0, *(self.ranks.get(RANK_OF.get(card, ""), 0) for card in cards)]
        # A search tries each action in one deal, so the same holdings come up again and again.
        self.shape, self.runs = remembered(self._shape), remembered(self._runs)

    def _both(self, cards: Iterable[Card]) -> int:
        return sum(3 * self.bit[card] for card in cards)

    def _beaters(self, cards: Cards) -> dict[Card, int]:
        """What tops each card, by `Shape.beats`. A pair or tractor goes by its top card."""
        shapes = {card: single(card, self.ladder) for card in cards}
        return {
            card: self._both(other for other in cards if shapes[other].beats(shape))
            for card, shape in shapes.items()
        }

    def mask(self, cards: Iterable[Card], taken: int = 0) -> int:
        """`cards`, using second copies where the first are `taken`."""
        bit, given = self.bit, taken
        for card in cards:
            first = bit[card]
            given |= first << 1 if given & first else first
        return given ^ taken

    def masks(self, piles: Iterable[Cards]) -> list[int]:
        """Piles of one deal, which share no bit."""
        masks: list[int] = []
        for pile in piles:
            masks.append(self.mask(pile, sum(masks)))
        return masks

    def pick(self, cards: Iterable[Card], hand: int) -> int:
        """`cards`, as the copies that `hand` holds."""
        return self.mask(cards, FIRST_PACK & ~hand)

    def cards(self, cards: int) -> Cards:
        """In the order in which a hand is shown."""
        return tuple(self.card_at[bit.bit_length()] for bit in reversed(each_bit(cards)))

    def points(self, cards: int) -> int:
        return 5 * (cards & self.fives).bit_count() + 10 * (cards & self.tens).bit_count()

    def bomb_cards(self, hand: int) -> int:
        if hand.bit_count() < BOMB_SIZE:
            return 0
        held = 0
        for rank in self.ranks.values():
            if (hand & rank).bit_count() >= BOMB_SIZE:
                held |= hand & rank
        return held

    def _shape(self, cards: int) -> tuple[Shape | None, Shape | None]:
        """What `cards` are as a bomb, and as a plain play."""
        named = self.cards(cards)
        return bomb_shape(named), plain_shape(named, self.ladder)

    def _runs(self, pairs: int, length: int) -> tuple[int, ...]:
        """The tractors among one suit's `pairs`, lowest first."""
        return tuple(sorted(map(self.mask, runs_in(self.cards(3 * pairs), length, self.ladder))))


layout_for = cache(Layout)


@cache
def pack_mask(pack: Pack, trump: str) -> int:
    return layout_for(pack.ladder(trump)).mask(pack.cards)
