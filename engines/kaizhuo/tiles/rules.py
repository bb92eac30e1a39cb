"""What the library reads of a game's house rules, and the anchors that it cites."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Literal, Self, TypeVar

from kaizhuo.core.house_rules import HouseRules, Switch
from kaizhuo.core.text import Message, Step, Text
from kaizhuo.tiles import messages as msg

MOST_SEATS = 4
MAX_TAI = 999
MAX_PATTERN_TAI = 99

Event = Literal["heavenly", "earthly", "last_tile", "kong_replacement", "robbed_kong", "ready"]
"""What a win's tiles do not show."""


class Anchor(StrEnum):
    """A game's own `Rule` lists those that its rules can reach, and its page has a heading each."""

    TILES = "tiles"
    DEAL = "deal"
    DEALER = "dealer"
    MATCH = "match"
    TURN = "turn"
    EXHAUSTED = "exhausted"
    SETS = "sets"
    WINNING_HAND = "winning-hand"
    WAITS = "waits"
    CHOW = "chow"
    PUNG = "pung"
    KONG = "kong"
    CONCEALED_KONG = "concealed-kong"
    REPLACEMENT = "replacement"
    WIN = "win"
    PRIORITY = "priority"
    LAST_DISCARD = "last-discard"
    TAI_TABLE = "tai-table"
    OWN_PATTERNS = "own-patterns"
    ADDING_UP = "adding-up"
    PAYMENT = "payment"
    DEALER_TAI = "dealer-tai"
    # Where the game has them
    FOUR_PAIRS = "four-pairs"
    ADDED_KONG = "added-kong"
    PICK_UP = "pick-up"
    READY = "ready"


DEALER_STAYS = Switch("flag", msg.DEALER_STAYS, msg.DEALER_STAYS_HELP, Anchor.DEALER)
OWN_PATTERNS = Switch(
    "named", msg.OWN_PATTERNS, msg.OWN_PATTERNS_HELP, Anchor.OWN_PATTERNS, high=MAX_PATTERN_TAI
)


@dataclass(frozen=True)
class Pattern:
    label: Message
    rule: str


def tai_table(label: Message, patterns: Mapping[str, Pattern], **only_with: list[str]) -> Switch:
    rows = {name: pattern.label for name, pattern in patterns.items()}
    return Switch(
        "table", label, msg.TAI_TABLE_HELP, Anchor.TAI_TABLE, rows, 0, MAX_PATTERN_TAI, only_with
    )


_NO_SUCH_MOVE = Step(msg.NO_SUCH_MOVE(), Anchor.TURN)


class TileRules(HouseRules):
    """A game makes switches of `dealer_stays_on_draw` and `own_patterns`, and gives the rest."""

    TILES: ClassVar[str]
    """Every tile, sorted."""
    SETS_TO_WIN: ClassVar[int]
    PAIRS: ClassVar[tuple[str, ...]]
    PATTERNS: ClassVar[Mapping[str, Pattern]]
    EVENTS: ClassVar[Sequence[Event]]

    dealer_stays_on_draw: bool
    own_patterns: dict[str, int]

    @property
    def seats(self) -> int:
        return MOST_SEATS

    @property
    def winning_size(self) -> int:
        return 3 * self.SETS_TO_WIN + 2

    @property
    def values(self) -> Mapping[str, int]:
        """The 台 of each pattern."""
        raise NotImplementedError

    def without_move(self, move: str) -> Step | None:
        """Why this table has no such move or meld, if it has none."""
        if move in ("added_kong", "pick_up", "ready"):
            return _NO_SUCH_MOVE
        return None

    def counts(self, event: Event) -> bool:
        return event in self.EVENTS

    def all_pairs_win(self, pairs: Sequence[str]) -> bool:
        return False

    def capped(self, total: int, self_drawn: bool) -> int:
        return total

    def uncapped(self) -> Self:
        return self

    def cap_steps(self, total: int, tai: int) -> list[Step]:
        return []

    def check_count(self, tai: int, self_drawn: bool) -> None:
        """Refuse a bare count of 台 that no such win could have."""

    def dealer_extra(self, streak: int) -> int:
        """The 台 more in any payment that the dealer makes or gets."""
        raise NotImplementedError

    def dealer_words(self, streak: int) -> list[Text]:
        raise NotImplementedError

    def streak_name(self, streak: int) -> Text:
        return msg.ON_STREAK(streak=streak)


R = TypeVar("R", bound=TileRules)
