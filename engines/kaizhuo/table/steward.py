"""What a game tells the table. Whatever takes a view can give no secret away."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Literal

from kaizhuo.core.coach import Advice
from kaizhuo.core.codec import Json
from kaizhuo.core.game import Action, Game, Level, Rules, Setup, State, View
from kaizhuo.core.text import Step, Text
from kaizhuo.match.keeper import AnyKeeper
from kaizhuo.table.compere import Compere

Boats = tuple[int, ...] | None
"""The pieces that one of a seat's people answers for; None where an ask is not split."""
Sound = Literal["none", "shuffle", "dice", "card", "tile", "claim", "splash", "blast", "win"]


@dataclass(frozen=True)
class Event:
    """Something that everyone saw happen. The game's kit puts `call` and `piece` into words."""

    sound: Sound
    seat: int | None = None
    call: str = ""
    piece: str = ""


@dataclass(frozen=True)
class Beat:
    pause: int
    """Milliseconds in which an eye can follow. Only a person may move sooner."""
    events: Sequence[Event] = ()


@dataclass(frozen=True)
class Offer:
    """A piece that others may claim. Who can is a secret."""

    mover: int
    then: int
    """The seat that plays on if nobody does."""


@dataclass(frozen=True)
class Opening:
    """A match's first set-up, in its scorebook's terms."""

    carry: object
    stakes: dict[str, Json] = field(default_factory=dict)


@dataclass(frozen=True)
class Earlier(Generic[Setup]):
    """What is known of the match around a hand that was begun elsewhere."""

    setup: Setup
    points: Sequence[Sequence[int]] = ()
    """By seat: for each earlier hand, or for all of them together."""
    hands: int = 0


@dataclass(frozen=True)
class Penalty:
    points: int
    warning: Step


@dataclass(frozen=True)
class Unseen:
    """A row of the 记牌器: how many of each piece the seat has not seen."""

    label: Text
    counts: Sequence[tuple[str, int]]


class Steward(ABC, Generic[Rules, Setup, State, Action, View]):
    game: Game[Rules, Setup, Any, State, Action, View]
    keeper: type[AnyKeeper]
    compere: Compere[Rules, View] | None = None
    top_level: Level = 3
    has_offers = False
    has_penalty = False
    wishes: tuple[str, ...] = ()
    """The fields of a set-up that a person may choose between hands."""

    def lots(self, rules: Rules, rng: Random) -> dict[str, Json]:
        """The fields of the first set-up that chance decides, unless they are given."""
        return {}

    def notes(self, rules: Rules, first: Setup) -> Sequence[Step]:
        """What the players should know before they begin."""
        return ()

    def ahead(self, rules: Rules, setup: Setup) -> Sequence[Step]:
        """What a settlement says of the next hand, beside who deals it."""
        return ()

    @abstractmethod
    def opening(self, first: Setup) -> Opening: ...

    @abstractmethod
    def next_setup(
        self, first: Setup, carry: Any, totals: Sequence[int], last: State | None
    ) -> Setup: ...

    def ending(self, rules: Rules, setup: Setup, names: Sequence[object]) -> Step | None:
        """Why the hand of this set-up is not dealt. By default a match runs until it is ended."""
        return None

    @abstractmethod
    def row(self, state: State) -> object | None:
        """A finished hand as the keeper's `Hand`; None if it does not count."""

    @abstractmethod
    def earlier(self, deal: Any, extra: dict[str, Json]) -> Earlier[Setup]:
        """`extra` is that of a table of format 1, or empty."""

    @abstractmethod
    def beat(self, before: View | None, after: View) -> Beat:
        """From an onlooker's views. `before` is None at the deal."""

    @abstractmethod
    def unseen(self, view: View) -> Sequence[Unseen]: ...

    @abstractmethod
    def hint(self, view: View, seed: int, seconds: float) -> Advice[Action]: ...

    def offer(self, state: State) -> Offer | None:
        return None

    def is_private(self, view: View) -> bool:
        """Whether those now asked need to see, or choose, what an onlooker may not."""
        return True

    def lapse(self, view: View, rng: Random) -> Action:
        """The move made for a seat whose time has run out."""
        return self.game.bot(view, 1, rng)

    def could_win(self, view: View) -> bool:
        """Whether a lapse now passes up a win, which the person must be told."""
        return False

    def penalty(self, view: View) -> Penalty | None:
        """What leaving during the hand costs."""
        return None

    def is_decided(self, view: View) -> bool:
        """Whether every way of playing on gives the same scores."""
        return False

    def room(self, rules: Rules) -> int:
        """The most people in a seat."""
        return 1

    def share(self, view: View, people: int) -> Mapping[int, Boats]:
        """Which of a seat's people are asked, by their place in it, and for what."""
        return {0: None}

    def narrow(self, action: Action, boats: Boats) -> Action:
        """One person's part of a whole seat's action."""
        return action

    def merge(self, view: View, parts: Mapping[Boats, Action]) -> Action:
        """A seat's action. Parts not yet in are made up, so that the others can be judged."""
        return parts[None]


AnySteward = Steward[Any, Any, Any, Any, Any]
