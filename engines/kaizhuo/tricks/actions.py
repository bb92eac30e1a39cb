"""What a seat may do. Cards are read as typed and kept as replies write them."""

from dataclasses import dataclass
from typing import Literal

from kaizhuo.core.cards import read_suit
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.tricks.notation import read_named, write_cards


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
        object.__setattr__(self, "suit", read_named(self.suit))


@dataclass(frozen=True)
class Give:
    type: Literal["bury", "overcall", "play", "top_up"]
    cards: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", write_cards(read_cards(self.cards)))


@dataclass(frozen=True)
class Concede:
    """A declarer's surrender (投降), and a defender's answer where one is asked for."""

    type: Literal["surrender", "accept", "refuse"]


@dataclass(frozen=True)
class Guard:
    """Tell the table which side suit one will keep (留守)."""

    type: Literal["guard"]
    suit: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "suit", read_suit(self.suit))


Action = Pass | Bid | NameTrump | Give | Concede | Guard
