"""The shuffle, and the reading of a deal."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from kaizhuo.core.errors import BadRequest, Impossible
from kaizhuo.core.messages import OUT_OF_RANGE
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.tricks import messages as msg
from kaizhuo.tricks.cards import SEATS, Cards, Pack
from kaizhuo.tricks.notation import write_cards
from kaizhuo.tricks.rules import Anchor

Hands = tuple[str, str, str, str]
"""By seat, each in the order in which it was drawn."""

_PRACTICE_SHUFFLES = 12


@dataclass(frozen=True)
class Setup:
    """Of a game in which one hand decides who speaks first in the next."""

    speaker: int | None = None
    """Who speaks first. In a first hand nobody is named, and the game decides."""
    practice: int | None = None
    """A seat that is dealt a good hand, and bids alone."""

    def __post_init__(self) -> None:
        check_up_to(SEATS - 1, speaker=self.speaker, practice=self.practice)


@dataclass(frozen=True, kw_only=True)
class Deal(Setup):
    hands: Hands
    kitty: str


def shuffle(pack: Pack, rng: Random) -> list[Cards]:
    """The four hands, then the kitty."""
    cards = tuple(rng.sample(pack.cards, len(pack.cards)))
    drawn = len(cards) - pack.kitty
    return [*(cards[seat:drawn:SEATS] for seat in range(SEATS)), cards[drawn:]]


def deal_cards(
    pack: Pack, rng: Random, practice: int | None, strength: Callable[[Cards], float]
) -> tuple[Hands, str]:
    """The hands and the kitty. The `practice` seat gets the strongest hand of several shuffles."""
    piles = shuffle(pack, rng)
    if practice is not None:
        others = [shuffle(pack, rng) for _ in range(_PRACTICE_SHUFFLES)]
        piles = max(others, key=lambda each: strength(each[practice]))
    first, second, third, fourth, kitty = map(write_cards, piles)
    return (first, second, third, fourth), kitty


def read_deal(pack: Pack, hands: Sequence[str], kitty: str) -> tuple[tuple[Cards, ...], Cards]:
    held, left = tuple(map(read_cards, hands)), read_cards(kitty)
    whole = Counter(sum(held, left)) == Counter(pack.cards)
    if not whole or any(len(hand) != pack.hand for hand in held):
        raise Impossible(msg.BAD_DEAL(hand=pack.hand, kitty=pack.kitty), Anchor.DECK)
    return held, left


def check_up_to(high: int, **fields: int | None) -> None:
    """A set-up's numbers, under their names in the request."""
    for field, value in fields.items():
        if value is not None and not 0 <= value <= high:
            raise BadRequest(OUT_OF_RANGE(field=field, low=0, high=high, value=value))
