"""What a game must tell a match: what a hand scores, and what it leaves to the next."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from kaizhuo.core.codec import Json, decode
from kaizhuo.core.house_rules import HouseRules
from kaizhuo.core.text import Step, Text

Rules = TypeVar("Rules", bound=HouseRules)
Setup = TypeVar("Setup")
Hand = TypeVar("Hand")
Carry = TypeVar("Carry")


@dataclass(frozen=True)
class NoSetup:
    pass


@dataclass(frozen=True)
class Played(Generic[Carry]):
    points: Sequence[int | None]
    """By seat; None for a team that did not play."""
    carry: Carry
    summary: Text
    steps: Sequence[Step]
    problem: Step | None = None
    """Set where an edit to an earlier row has made a part of this one impossible."""


@dataclass(frozen=True)
class Situation:
    """How things stand before a hand."""

    stage: Text | None = None
    """The hand's own name, such as 东风南."""
    marked: Sequence[int] = ()
    """The seats that deal or start."""
    mark: Text | None = None
    steps: Sequence[Step] = ()


@dataclass(frozen=True)
class EvenRules:
    """Switches under which every hand sums to zero."""

    changes: dict[str, Json]
    why: Text
    action: Text


class Keeper(ABC, Generic[Rules, Setup, Hand, Carry]):
    """One game's scoring under one match's rules. `names` are by seat, and only for wording.

    A `Carry` is what one hand leaves to the next. It is a frozen dataclass that can be
    hashed, and its defaults are how a match begins.
    """

    title: Text
    seats = 4
    """On the class, or in a game of teams, the most that there may be."""
    rules_type: type[Rules]
    setup_type: type[Setup]
    hand_type: type[Hand]
    carry_type: type[Carry]
    teams: Sequence[Text] = ()
    """The seats' names, in a game whose seats are teams."""

    def __init__(self, rules: Json, setup: Json) -> None:
        self.rules: Rules = self.rules_type.from_json(rules)
        self.setup: Setup = decode(self.setup_type, setup or {}, "setup")

    @abstractmethod
    def play(self, carry: Carry, hand: Hand, names: Sequence[object]) -> Played[Carry]: ...

    @abstractmethod
    def situation(self, carry: Carry, names: Sequence[object]) -> Situation: ...

    @abstractmethod
    def reseat(self, carry: Carry, moved: Mapping[int, int]) -> Carry:
        """Follow a change of line-up. `moved` maps old seats to new, for those still playing."""

    def even_rules(self) -> EvenRules | None:
        """Only where these rules let a hand's points miss zero."""
        return None

    def check_new(self, hand: Hand) -> None:
        """Refuse a hand that may not be written now, though stored ones like it still count."""

    def balances(
        self, carry: Carry, totals: Sequence[int], names: Sequence[object]
    ) -> tuple[Sequence[int] | None, Sequence[Step]]:
        """Where play began with points in hand: what each seat has now, and who has too little."""
        return None, ()


AnyKeeper = Keeper[Any, Any, Any, Any]
