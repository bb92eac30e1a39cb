"""A table as it is stored (docs/dev/formats.md). Times are milliseconds on the caller's clock."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from kaizhuo.core.codec import Json, Limit
from kaizhuo.core.errors import BadRequest, check_range
from kaizhuo.core.game import Level
from kaizhuo.match.names import MAX_PEOPLE, check_words
from kaizhuo.match.rows import MAX_ROWS, check_id
from kaizhuo.table import messages as msg
from kaizhuo.table.steward import Boats

FORMAT = 2
MAX_SECONDS = 600

Phase = Literal["lobby", "playing", "settled", "ended"]
Pace = Literal["slow", "normal", "fast", "instant"]
PAUSE_SCALES: dict[Pace, float] = {"slow": 1.7, "normal": 1, "fast": 0.45, "instant": 0}


@dataclass(frozen=True)
class Options:
    seconds: Annotated[int, msg.SECONDS] = 0
    """For a move; 0 is no clock."""
    pace: Pace = "normal"

    def __post_init__(self) -> None:
        check_range(msg.SECONDS, self.seconds, 0, MAX_SECONDS)


@dataclass(frozen=True)
class Person:
    name: str = ""
    """Empty for one whom the table names."""
    seat: int | None = None
    level: Level | None = None
    """A bot's."""
    auto: bool = False
    """托管: a bot plays until they come back."""
    asked: int = 0
    """The id of their latest ask. Each counts their own, so an id tells nothing of others."""
    lapses: int = 0
    """In a row."""
    lapsed: Any = None
    """The action last played for them, until they next act."""
    missed: bool = False
    """Whether that action passed up a win."""
    ready: bool = False
    deeds: dict[str, int] | None = None
    """At a party, what the awards count."""

    def __post_init__(self) -> None:
        if self.name:
            check_words(msg.NAME, self.name)

    @property
    def plays_by_hand(self) -> bool:
        return self.seat is not None and self.level is None and not self.auto


@dataclass(frozen=True)
class Ask:
    """Those who are asked together are played together, once the last has answered."""

    person: int
    seat: int
    boats: Boats = None
    answer: Any = None


@dataclass(frozen=True)
class Career:
    """A lone person's hands against bots whose weakest was of this level."""

    level: Level
    hands: int
    wins: int


@dataclass
class Saved:
    format: int
    game: str
    id: str
    rules: Any
    setup: Any
    """Of the first hand."""
    seats: int
    options: Options
    one_phone: bool
    """Whether its people pass one device around."""
    people: Annotated[tuple[Person, ...], Limit(MAX_PEOPLE)] = ()
    career: tuple[Career, ...] = ()
    phase: Phase = "lobby"
    rows: Annotated[tuple[Json, ...], Limit(MAX_ROWS)] = ()
    """The match, as a scorebook's rows."""
    earlier: int = 0
    """Hands that were played before the rows begin."""
    finished: int = 0
    """Hands played out here, counted or not. Each is kept under its number."""
    left: bool = False
    """The match was ended before its rules ended it."""

    record: Any = None
    fixed: int = 0
    """How many of the record's actions were made elsewhere, and cannot be undone."""
    now: int = 0
    until: int = 0
    """The end of the last move's pause."""
    deadline: int | None = None
    offering: bool = False
    asks: tuple[Ask, ...] = ()

    holder: int | None = None
    """Of a shared phone."""
    undecided: tuple[int, ...] = ()
    """At a shared phone, everyone who may yet want the offer, whether they can claim it or not."""
    claimant: int | None = None

    def __post_init__(self) -> None:
        check_id(self.id)
        check_range(msg.HANDS, self.finished, 0, MAX_ROWS)
        seats = [each.seat for each in self.people if each.seat is not None]
        named = [*(ask.person for ask in self.asks), *self.undecided, self.holder, self.claimant]
        seated = {at for at, each in enumerate(self.people) if each.seat is not None}
        if (
            any(not 0 <= seat < self.seats for seat in seats)
            or not seated.issuperset(set(named) - {None})
            or any(ask.seat != self.people[ask.person].seat for ask in self.asks)
            or (self.record is None) != (self.phase in ("lobby", "ended"))
            or (self.phase != "lobby" and len({self.people[at].seat for at in seated}) < self.seats)
        ):
            raise BadRequest(msg.DAMAGED())
