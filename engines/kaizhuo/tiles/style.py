"""Where one game's hand differs from its cousin's, beyond what its rules can say."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic

from kaizhuo.core.text import Step, Text
from kaizhuo.tiles import messages as msg
from kaizhuo.tiles.hands import Hand, Reading
from kaizhuo.tiles.payments import Win
from kaizhuo.tiles.rules import Event, R

if TYPE_CHECKING:
    from kaizhuo.tiles.state import Action, CallType, Offer, State, Turn

Needs = Mapping[Event, Sequence[tuple[bool, Text]]]
"""For each event, its conditions: whether each is met, and what to say if not."""


class Style(ABC, Generic[R]):
    @abstractmethod
    def met(
        self, hand: Hand, groups: Reading, self_drawn: bool, rules: R, events: Collection[Event]
    ) -> Mapping[str, bool]:
        """Whether a win has each pattern."""

    def label(self, pattern: str, groups: Reading) -> Text | None:
        """A pattern's name for this very hand, where the table's covers several."""
        return None

    @abstractmethod
    def needs(self, hand: Hand, win: Win, rules: R, events: Collection[Event]) -> Needs: ...

    @abstractmethod
    def why_no_win(self, hand: Hand, rules: R) -> Step: ...

    @abstractmethod
    def ban_move(self, state: "State", now: "Turn", action: "Action") -> Step | None:
        """Against a discard or 暗杠 that the seat has the tiles for."""

    @abstractmethod
    def ban_claim(
        self, state: "State", offer: "Offer", seat: int, claim: "CallType"
    ) -> Step | None:
        """Against a claim that the seat has the tiles for. The seat is told why."""

    @abstractmethod
    def nearest(self, hand: Hand, gone: str, rules: R) -> Sequence[str]:
        """The concealed tiles of the wins that lack fewest tiles, with none of those `gone`."""


AnyStyle = Style[Any]


def first_draw_needs(
    name: Text, hand: Hand, win: Win, events: Collection[Event]
) -> list[tuple[bool, Text]]:
    """What 天胡 and 地胡 both need."""
    return [
        (win.self_drawn, msg.FIRST_DRAW_IS_DRAWN(name=name)),
        (not hand.declared, msg.FIRST_DRAW_HAS_NO_SETS(name=name)),
        (len(set(events)) == 1, msg.FIRST_DRAW_IS_ALONE(name=name)),
    ]


def heavenly_needs(hand: Hand, win: Win, events: Collection[Event]) -> list[tuple[bool, Text]]:
    dealers = (win.winner == win.dealer, msg.HEAVENLY_IS_DEALERS())
    return [dealers, *first_draw_needs(msg.HEAVENLY(), hand, win, events)]
