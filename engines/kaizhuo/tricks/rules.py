"""What the library reads of a game's house rules, and the anchors that it cites."""

from enum import StrEnum
from typing import TypeVar

from kaizhuo.core.house_rules import HouseRules
from kaizhuo.tricks.cards import Pack


class Anchor(StrEnum):
    """A game's own `Rule` lists those that its rules can reach, and its page has a heading each."""

    DECK = "deck"
    POINTS = "points"
    AUCTION = "auction"
    BURY = "bury"
    NAME_TRUMP = "name-trump"
    TRUMPS = "trumps"
    TURN = "turn"
    LEAD = "lead"
    FOLLOW_SUIT = "follow-suit"
    RUFF = "ruff"
    WINNER = "winner"
    UNIT = "unit"
    # With more than one deck
    TRACTOR = "tractor"
    FOLLOW_PAIR = "follow-pair"
    FOLLOW_TRACTOR = "follow-tractor"
    # With `may_throw`
    THROW = "throw"
    # With `bombs`
    BOMB = "bomb"
    CHAIN = "chain"
    BOMB_WHEN = "bomb-when"
    BOMB_LED = "bomb-led"
    TOP_UP = "top-up"


class TrickRules(HouseRules):
    """A game may turn any of the three flags into a switch of its own, under the same name."""

    bombs: bool = False
    must_trump: bool = False
    no_trump: bool = True
    """Whether a hand can be played with no trump suit."""

    @property
    def pack(self) -> Pack:
        raise NotImplementedError

    @property
    def bids(self) -> tuple[int, ...]:
        """In the order in which they overcall each other."""
        raise NotImplementedError

    def line_for(self, bid: int) -> int:
        """The most that the defenders may take."""
        raise NotImplementedError

    def unit_for(self, bid: int) -> int:
        raise NotImplementedError

    @property
    def may_throw(self) -> bool:
        """Whether any group of trumps is a lead (甩牌)."""
        return False

    @property
    def throws_wait(self) -> bool:
        """Whether a throw must wait until the other three are declared out of trumps."""
        return False

    @property
    def knows_bombs(self) -> bool:
        """Whether a player might expect bombs, even at a table that has turned them off."""
        return "bombs" in self.switches()

    @property
    def singles_only(self) -> bool:
        return self.pack.decks == 1 and not self.bombs


Rules = TypeVar("Rules", bound=TrickRules)
