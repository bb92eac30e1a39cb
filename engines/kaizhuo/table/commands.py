"""All that can be done at a table. `person` is an index into its people."""

from dataclasses import dataclass
from typing import Generic, Literal

from kaizhuo.core.codec import Json
from kaizhuo.core.game import Action, Level
from kaizhuo.table.saved import Options


@dataclass(frozen=True)
class Join:
    """With no seat, as an onlooker. With a level, a bot."""

    type: Literal["join"] = "join"
    name: str = ""
    seat: int | None = None
    level: Level | None = None


@dataclass(frozen=True)
class Sit:
    type: Literal["sit"]
    person: int
    seat: int | None


@dataclass(frozen=True)
class Act(Generic[Action]):
    type: Literal["act"]
    person: int
    ask: int
    action: Action


@dataclass(frozen=True)
class Auto:
    type: Literal["auto"]
    person: int
    on: bool


@dataclass(frozen=True)
class Next:
    """Ready for the next hand. `wish` holds the fields of its set-up that people may choose."""

    type: Literal["next"]
    person: int | None = None
    wish: dict[str, Json] | None = None


@dataclass(frozen=True)
class End:
    """Ends the match. In mid-hand the hand is void, and `person` pays what leaving costs."""

    type: Literal["end"]
    person: int | None = None


@dataclass(frozen=True)
class Adjust:
    type: Literal["adjust"]
    options: Options


@dataclass(frozen=True)
class ByPerson:
    """`rush` plays out a hand that is decided; `take` picks up a shared phone.

    `walk_out` and `fine` charge what leaving costs, where it does. The first voids the hand.
    `skip` ends a person's time at once.
    """

    type: Literal["undo", "rush", "take", "walk_out", "fine", "skip"]
    person: int


@dataclass(frozen=True)
class Plain:
    """At a shared phone, `put_down` hides its holder's hand and `go_on` lets an offer go.

    At a party, `teach` stops play for the rules, and `hurry` ends any such pause.
    """

    type: Literal["start", "tick", "put_down", "go_on", "teach", "hurry"]


Command = Join | Sit | Act[Action] | Auto | Next | End | Adjust | ByPerson | Plain
