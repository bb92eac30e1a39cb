"""What happened in a match, row by row. No score, total or dealer is kept."""

import re
from collections.abc import Sized
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from kaizhuo.core.codec import excerpt
from kaizhuo.core.errors import BadRequest, OverLimit, check_range
from kaizhuo.core.messages import WRONG_LENGTH
from kaizhuo.match import messages as msg
from kaizhuo.match.names import MAX_PEOPLE, check_words

MAX_ROWS = 5000
MAX_ID = 64
MAX_POINTS = 10**9

Lineup = tuple[tuple[int, ...], ...]
"""Who sits in each seat, or is in each team, as indexes into the match's people."""
Points = Annotated[int, msg.POINTS]

_ID = re.compile(rf"[\w-]{{1,{MAX_ID}}}", re.ASCII)


def check_id(given: str) -> None:
    if not _ID.fullmatch(given):
        raise BadRequest(msg.BAD_ID(id=excerpt(given), most=MAX_ID))


def check_length(field: str, by_seat: Sized, seats: int) -> None:
    if len(by_seat) != seats:
        raise BadRequest(WRONG_LENGTH(field=field, expected=seats, count=len(by_seat)))


@dataclass(frozen=True)
class _Row:
    id: str
    lineup: Lineup

    def __post_init__(self) -> None:
        check_id(self.id)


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
        check_range(msg.SEAT, self.seat, 0, len(self.lineup) - 1)
        check_range(msg.POINTS, self.each, 1, MAX_POINTS)
        check_words(msg.NOTE, self.note)


@dataclass(frozen=True)
class AdjustRow(_Row):
    """Any points: for all those in a seat or team, and for single people, seated or not."""

    type: Literal["adjust"]
    note: str
    seats: tuple[Points, ...] = ()
    people: tuple[tuple[int, Points], ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.seats:
            check_length("seats", self.seats, len(self.lineup))
        changes = [*self.seats, *(points for _, points in self.people)]
        for points in changes:
            check_range(msg.POINTS, points, -MAX_POINTS, MAX_POINTS)
        if not any(changes):
            raise BadRequest(msg.NOTHING_CHANGES())
        if len(self.people) > MAX_PEOPLE:
            raise OverLimit(msg.TOO_MANY_PEOPLE(most=MAX_PEOPLE))
        check_words(msg.NOTE, self.note)


@dataclass(frozen=True)
class ResetRow(_Row):
    """Overrules what the book had carried forward, such as who deals."""

    type: Literal["reset"]
    carry: dict[str, Any]


Row = HandRow | ForfeitRow | AdjustRow | ResetRow
