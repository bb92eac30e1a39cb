"""What a seat may do. Cards are read as typed and kept as replies write them."""

from dataclasses import dataclass
from typing import Literal

from kaizhuo.core.cards import read_suit
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.tricks.notation import write_cards


@dataclass(frozen=True)
class Pass:
    """In the auction, or when asked to overcall."""

    type: Literal["pass"] = "pass"


@dataclass(frozen=True)
class Bid:
    type: Literal["bid"]
    bid: int


@dataclass(frozen=True)
class NameTrump:
    type: Literal["trump"]
    suit: str
    pair: bool = False
    """Show both of the suit's 2s, which only jokers can overcall."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "suit", read_suit(self.suit))


@dataclass(frozen=True)
class Give:
    type: Literal["bury", "overcall", "play", "top_up"]
    cards: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", write_cards(read_cards(self.cards)))


Action = Pass | Bid | NameTrump | Give
