"""What a set of cards is, and which such sets a hand holds."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import Literal, NamedTuple

from kaizhuo.tricks.cards import PLAIN_RANKS, RANK_OF, RANKS, TRUMPS, Card, Cards, Ladder

Kind = Literal["single", "pair", "tractor", "throw", "bomb", "chain"]

BOMB_SIZE = 4


class Shape(NamedTuple):
    kind: Kind
    suit: str
    size: int
    top: int
    """The highest step on the suit's ladder, or a bomb's highest rank."""
    loose: int = 0
    """A throw's cards that are in no pair."""

    @property
    def is_bomb(self) -> bool:
        return self.kind in ("bomb", "chain")

    @property
    def pairs(self) -> int:
        return 0 if self.is_bomb else (self.size - self.loose) // 2

    def beats(self, best: "Shape") -> bool:
        if self.is_bomb or best.is_bomb:
            return (self.is_bomb, self.size, self.top) > (best.is_bomb, best.size, best.top)
        if self.size != best.size or best.kind == "throw":
            return False
        return self.top > best.top if self.suit == best.suit else self.suit == TRUMPS


def single(card: Card, ladder: Ladder) -> Shape:
    return Shape("single", ladder.suit[card], 1, ladder.step[card])


def plain_shape(cards: Cards, ladder: Ladder) -> Shape | None:
    """A single, a pair or a tractor."""
    if len(cards) == 1:
        return single(cards[0], ladder)
    suit, pairs = ladder.suit[cards[0]], pairs_in(cards)
    if 2 * len(pairs) != len(cards) or any(ladder.suit[card] != suit for card in pairs):
        return None
    steps = sorted(ladder.step[card] for card in pairs)
    if not _consecutive(steps):
        return None
    return Shape("pair" if len(pairs) == 1 else "tractor", suit, len(cards), steps[-1])


def throw_shape(cards: Cards, ladder: Ladder) -> Shape | None:
    """Trumps that make no plain shape, as a lead."""
    if ladder.of_suit(cards, TRUMPS) != cards:
        return None
    top, loose = max(ladder.step[card] for card in cards), len(cards) - 2 * len(pairs_in(cards))
    return Shape("throw", TRUMPS, len(cards), top, loose)


def bomb_shape(cards: Cards) -> Shape | None:
    """A bomb or a chain. Its suit is trumps, which is what it draws when led."""
    if len(cards) < BOMB_SIZE or any(card not in RANK_OF for card in cards):
        return None
    counts = Counter(RANKS.index(RANK_OF[card]) for card in cards)
    ranks, sizes = sorted(counts), set(counts.values())
    if len(ranks) == 1:
        return Shape("bomb", TRUMPS, len(cards), ranks[0])
    even = len(sizes) == 1 and min(sizes) >= BOMB_SIZE
    if even and _consecutive(ranks) and ranks[-1] < len(PLAIN_RANKS):
        return Shape("chain", TRUMPS, len(cards), ranks[-1])
    return None


def pairs_in(cards: Cards) -> Cards:
    """One card of each pair."""
    return tuple(card for card in dict.fromkeys(cards) if cards.count(card) > 1)


def doubled(cards: Cards) -> Cards:
    return tuple(card for card in cards for _ in range(2))


def runs_in(held: Cards, length: int, ladder: Ladder) -> list[Cards]:
    """Every run of `length` pairs among cards of one suit: its pairs, or its tractors."""
    by_step: dict[int, list[Card]] = {}
    for card in pairs_in(held):
        by_step.setdefault(ladder.step[card], []).append(card)
    return [
        doubled(run)
        for top in by_step
        for run in product(*(by_step.get(top - down, ()) for down in range(length)))
    ]


def bombs_in(hand: Cards) -> Iterator[Cards]:
    """Every bomb and chain that can be made from a hand."""
    by_rank: dict[str, Cards] = dict.fromkeys(RANKS, ())
    for card in hand:
        if card in RANK_OF:
            by_rank[RANK_OF[card]] += (card,)
    for size in range(BOMB_SIZE, max(map(len, by_rank.values())) + 1):
        ending_here: list[Cards] = []
        for rank, cards in by_rank.items():
            bombs = list(selections(cards, size))
            below = ending_here if rank in PLAIN_RANKS else []
            ending_here = bombs + [bomb + rest for bomb in bombs for rest in below]
            yield from ending_here


def selections(cards: Cards, count: int) -> Iterator[Cards]:
    """Every different choice of `count` cards; a card's two copies are not told apart."""
    if count == 0:
        yield ()
        return
    while len(cards) >= count:
        first = cards[0]
        for rest in selections(cards[1:], count - 1):
            yield (first, *rest)
        cards = tuple(card for card in cards if card != first)


def _consecutive(steps: list[int]) -> bool:
    return steps == list(range(steps[0], steps[0] + len(steps)))
