"""What a person may send to a room (docs/dev/rooms.md). A signature is its schema."""

from dataclasses import dataclass, field
from typing import Literal

from kaizhuo.core.codec import Json
from kaizhuo.core.game import Level
from kaizhuo.core.text import Lang
from kaizhuo.registry import GameName
from kaizhuo.table.saved import Options

PROTOCOL = 1

Phrase = Literal[
    "hello", "hurry", "wait", "nice", "thanks", "oops", "again", "bye",
    "smile", "cry", "shock", "think", "clap", "tea",
]  # fmt: skip


@dataclass(frozen=True)
class Policy:
    locked: bool = False
    """Only those with a token get in, and the owner's big screen."""
    hints: bool = False
    penalty: bool = True
    """Whether staying away to the end of a hand costs what leaving does."""


@dataclass(frozen=True)
class Opening:
    """The body of `POST rooms`."""

    game: GameName
    rules: dict[str, Json] | None = None
    setup: dict[str, Json] | None = None
    options: Options | None = None
    policy: Policy = field(default_factory=Policy)
    lang: Lang = "zh-Hans"


@dataclass(frozen=True)
class Join:
    type: Literal["join"]
    protocol: int
    name: str = ""
    """With a token it may be left out, and changes nothing once the person has a name."""
    token: str | None = None
    lang: Lang = "zh-Hans"
    sit: bool = False
    """On first coming into a lobby, take the emptiest seat; at a party, in the next hand."""
    screen: bool = False
    """Come in as a big screen, which has no name and only watches."""
    voucher: str | None = None
    """The owner's token, which lets a big screen into a locked room."""


@dataclass(frozen=True)
class Sit:
    """With no seat, to watch. The owner may name a `member`, who swaps if the seat is full."""

    type: Literal["sit"]
    seat: int | None
    member: int | None = None


@dataclass(frozen=True)
class Bot:
    """With no level, takes a bot out of the seat."""

    type: Literal["bot"]
    seat: int
    level: Level | None


@dataclass(frozen=True)
class Act:
    type: Literal["act"]
    ask: int
    action: Json


@dataclass(frozen=True)
class Plain:
    type: Literal["start", "next", "rush", "end", "again", "leave"]


@dataclass(frozen=True)
class Ready:
    type: Literal["ready"]
    on: bool


@dataclass(frozen=True)
class Auto:
    type: Literal["auto"]
    on: bool


@dataclass(frozen=True)
class Rename:
    type: Literal["rename"]
    name: str


@dataclass(frozen=True)
class ByOwner:
    """`cover` has a bot stand in at once for someone who is not connected."""

    type: Literal["remove", "cover"]
    member: int


@dataclass(frozen=True)
class Give:
    """Hands an onlooker the place of a `person` at the table, with its points."""

    type: Literal["give"]
    member: int
    person: int


@dataclass(frozen=True)
class Terms:
    type: Literal["terms"]
    rules: dict[str, Json]
    setup: dict[str, Json]


@dataclass(frozen=True)
class Adjust:
    type: Literal["adjust"]
    options: Options | None = None
    policy: Policy | None = None


@dataclass(frozen=True)
class Ping:
    type: Literal["ping"]
    ms: float | None = None
    """How long the last ping took to be answered, for the signal that the others see."""


@dataclass(frozen=True)
class Say:
    type: Literal["say"]
    phrase: Phrase


@dataclass(frozen=True)
class Query:
    """`previous` asks about the match before this one."""

    type: Literal["hint", "unseen", "rules", "lines", "book", "hand"]
    previous: bool = False
    number: int = 0
    title: str = ""
    date: str = ""


@dataclass(frozen=True)
class Cue:
    """`deal` draws equal teams; `teach` starts with the rules; `hurry` ends the show's pause."""

    type: Literal["deal", "teach", "hurry"]


@dataclass(frozen=True)
class Pause:
    type: Literal["pause"]
    on: bool


@dataclass(frozen=True)
class Skip:
    type: Literal["skip"]
    asks: tuple[tuple[int, int], ...]
    """Each a person and the id of their ask."""


@dataclass(frozen=True)
class Add:
    """Someone with no phone."""

    type: Literal["add"]
    name: str


@dataclass(frozen=True)
class ActFor:
    type: Literal["act_for"]
    person: int
    ask: int
    action: Json


@dataclass(frozen=True)
class NameTeam:
    """An empty name gives it back the game's own."""

    type: Literal["name_team"]
    seat: int
    name: str


PartyOrder = Cue | Pause | Skip | Add | ActFor | NameTeam
Order = (
    Sit | Bot | Act | Plain | Ready | Auto | Rename | ByOwner | Give | Terms | Adjust | PartyOrder
)
"""Changes the room, so it is stored before anyone hears of it."""
Message = Order | Join | Ping | Say | Query
