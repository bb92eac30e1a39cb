"""A match looked back on: its lines, the hands kept for review, and its scorebook."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from kaizhuo.core.game import Action
from kaizhuo.core.records import Record
from kaizhuo.core.text import Text
from kaizhuo.match.tally import Entry
from kaizhuo.table import messages as msg
from kaizhuo.table.between import row_id
from kaizhuo.table.opening import Player
from kaizhuo.table.table import Table


@dataclass(frozen=True)
class Line:
    label: Text
    summary: Text | None
    points: Sequence[int]
    """By seat; empty for a hand that did not count."""
    kept: int | None
    """The number under which its hand can be reviewed."""


@dataclass(frozen=True)
class Kept(Generic[Action]):
    """A finished hand, as its review needs it."""

    record: Record[Action, Any, Any]
    players: Sequence[Player]
    names: Sequence[Text]


def kept(table: Table) -> Kept[Any] | None:
    """The hand that the last command finished."""
    if table.just_finished is None:
        return None
    levels = [
        [table.person(key).level for key in table.at(seat)] for seat in range(table.saved.seats)
    ]
    players: list[Player] = [(all(each) and each[0]) or 0 for each in levels]
    return Kept(table.just_finished, players, table.seat_names())


def lines(table: Table) -> list[Line]:
    saved, match = table.saved, table.match()
    index = {entry.row.id: at for at, entry in enumerate(match.entries)}

    def points(entry: Entry) -> list[int]:
        return [each or 0 for each in entry.seats[: saved.seats]]

    def hand(number: int) -> Line:
        if (at := index.get(row_id(number))) is None:
            return Line(msg.UNCOUNTED(), None, (), number)
        entry, label = match.entries[at], msg.HAND(number=saved.earlier + match.numbers[at])
        return Line(label, match.wording(entry).summary, points(entry), number)

    numbers = {row_id(number): number for number in range(1, saved.finished + 1)}
    placed, last = [(number, hand(number)) for number in numbers.values()], 0
    for entry in match.entries:
        last = numbers.get(entry.row.id, last)
        if entry.row.type == "adjust":
            placed.append((last, Line(match.wording(entry).summary, None, points(entry), None)))
    return [line for _, line in sorted(placed, key=lambda each: each[0])]
