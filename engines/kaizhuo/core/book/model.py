"""A book as it is stored. It holds only what happened: no score, total or dealer is kept."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from kaizhuo.core.book import messages as msg
from kaizhuo.core.codec import Json, Limit, Where, call_with, decode, excerpt
from kaizhuo.core.errors import BadRequest, OverLimit
from kaizhuo.core.messages import OUT_OF_RANGE, UNKNOWN_VERSION
from kaizhuo.core.text import Message

FORMAT = 2
SEATS = 4
MAX_ROWS = 5000
MAX_PEOPLE = 200
MAX_WORDS = 40
MAX_ID = 64
MAX_POINTS = 10**9

Lineup = tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...], tuple[int, ...]]
"""Who sits in each seat, or is in each team, as indexes into the book's people."""
Points = Annotated[int, msg.POINTS]

_ID = re.compile(rf"[\w-]{{1,{MAX_ID}}}", re.ASCII)
_DATE = re.compile(r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])", re.ASCII)
# Line breaks, controls, the marks that reverse the text after them, and half an emoji.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def check_range(label: Message, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise BadRequest(OUT_OF_RANGE(field=label(), low=low, high=high, value=value))


def check_seat(label: Message, seat: int) -> None:
    check_range(label, seat, 0, SEATS - 1)


def _check_words(label: Message, words: str) -> None:
    if not words.strip():
        raise BadRequest(msg.BLANK(field=label()))
    if len(words) > MAX_WORDS:
        raise OverLimit(msg.TOO_LONG(field=label(), most=MAX_WORDS, count=len(words)))
    if _UNPRINTABLE.search(words):
        raise BadRequest(msg.UNPRINTABLE(field=label()))


def _check_id(given: str) -> None:
    if not _ID.fullmatch(given):
        raise BadRequest(msg.BAD_ID(id=excerpt(given), most=MAX_ID))


@dataclass(frozen=True)
class Person:
    name: str
    known_as: str | None = None
    """Their id in the host's console, or the name first given. It survives a renaming."""
    merged_into: int | None = None
    removed: bool = False

    def __post_init__(self) -> None:
        _check_words(msg.NAME, self.name)

    @property
    def present(self) -> bool:
        return self.merged_into is None and not self.removed


@dataclass(frozen=True)
class _Row:
    id: str
    lineup: Lineup

    def __post_init__(self) -> None:
        _check_id(self.id)


@dataclass(frozen=True)
class HandRow(_Row):
    type: Literal["hand"]
    hand: dict[str, Any]


@dataclass(frozen=True)
class ForfeitRow(_Row):
    """One seat pays each of the others, as for 诈胡, a revoke or a concession."""

    type: Literal["forfeit"]
    note: str
    seat: int
    each: Points

    def __post_init__(self) -> None:
        super().__post_init__()
        check_seat(msg.SEAT, self.seat)
        check_range(msg.POINTS, self.each, 1, MAX_POINTS)
        _check_words(msg.NOTE, self.note)


@dataclass(frozen=True)
class AdjustRow(_Row):
    """Any points: for all those in a seat or team, and for single people, seated or not."""

    type: Literal["adjust"]
    note: str
    seats: tuple[Points, Points, Points, Points] = (0, 0, 0, 0)
    people: tuple[tuple[int, Points], ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        changes = [*self.seats, *(points for _, points in self.people)]
        for points in changes:
            check_range(msg.POINTS, points, -MAX_POINTS, MAX_POINTS)
        if not any(changes):
            raise BadRequest(msg.NOTHING_CHANGES())
        if len(self.people) > MAX_PEOPLE:
            raise OverLimit(msg.TOO_MANY_PEOPLE(most=MAX_PEOPLE))
        _check_words(msg.NOTE, self.note)


@dataclass(frozen=True)
class ResetRow(_Row):
    """Overrules what the book had carried forward, such as who deals."""

    type: Literal["reset"]
    carry: dict[str, Any]


Row = HandRow | ForfeitRow | AdjustRow | ResetRow


@dataclass(frozen=True)
class Book:
    format: int
    game: Literal["submarine", "sandayi", "mahjong"]
    id: str
    title: str
    date: str
    rules: dict[str, Any]
    people: tuple[Person, ...]
    lineup: Lineup
    """For the next hand."""
    rows: Annotated[list[Any], Limit(MAX_ROWS, msg.TOO_MANY_ROWS)]
    """`tally` reads them one by one, so that a refusal can name its row."""
    setup: dict[str, Any] | None = None
    closed: bool = False

    def __post_init__(self) -> None:
        _check_id(self.id)
        _check_words(msg.TITLE, self.title)
        if not _DATE.fullmatch(self.date):
            raise BadRequest(msg.BAD_DATE(date=excerpt(self.date)))
        if len(self.people) > MAX_PEOPLE:
            raise OverLimit(msg.TOO_MANY_PEOPLE(most=MAX_PEOPLE))
        unmerged = {at for at, each in enumerate(self.people) if each.merged_into is None}
        for into in (each.merged_into for each in self.people):
            if into is not None and into not in unmerged:
                raise BadRequest(msg.NO_SUCH_PERSON(number=into + 1))

    @classmethod
    def from_json(cls, value: Json, where: Where = "") -> "Book":
        # Checked first, since a later format may have fields that this one does not know.
        found = decode(dict, value, where).get("format")
        if type(found) is int and not 1 <= found <= FORMAT:
            raise BadRequest(UNKNOWN_VERSION(field="format", found=found, known=FORMAT))
        return call_with(cls, value, where)

    def names(self) -> list[str]:
        """A name for each person, with namesakes numbered from the second on; "" for one gone."""
        taken = {person.name for person in self.people if person.present}
        seen: Counter[str] = Counter()
        names = []
        for person in self.people:
            if not person.present:
                names.append("")
                continue
            seen[person.name] += 1
            name, number = person.name, seen[person.name]
            while number > 1 and name in taken:
                name = msg.NAMESAKE(name=person.name, number=number).render()
                number += 1
            taken.add(name)
            names.append(name)
        return names
