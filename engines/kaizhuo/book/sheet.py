"""What a page is told of a book."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from kaizhuo.book.settle import Transfer
from kaizhuo.core.codec import Json
from kaizhuo.core.text import Step, Text
from kaizhuo.match.fold import Standing
from kaizhuo.match.keeper import Situation
from kaizhuo.match.rows import Lineup
from kaizhuo.match.tally import Names


@dataclass(frozen=True)
class Before:
    """Where the book stands ahead of a row. The page hands it back to have that row scored."""

    carry: dict[str, Json]
    lineup: Lineup | None


class Cell(TypedDict):
    key: int
    points: int
    total: int


class Line(TypedDict):
    id: str
    label: Text
    stage: Text | None
    summary: Text
    problem: Step | None
    before: Before
    cells: list[Cell]


class Next(TypedDict):
    label: Text
    before: Before
    carry: dict[str, Json]
    situation: Situation
    balances: Sequence[int] | None
    """By seat, where play began with points in hand."""
    warnings: Sequence[Step]


class Flag(TypedDict):
    label: Text
    page: int


class Chart(TypedDict):
    rows: list[int]
    hands: list[int]
    series: list[list[int]]


class Sheet(TypedDict):
    heading: list[Text]
    names: Names
    hands: int
    columns: list[Standing]
    """The teams in a game of teams, and the people in any other."""
    people: list[Standing]
    next: Next
    page: int
    pages: list[Text]
    lines: list[Line]
    """One page of rows, the newest first."""
    flagged: list[Flag]
    chart: Chart
    transfers: list[Transfer]
    unsettled: Text | None
    imbalance: int
    """What the totals sum to, in a game where they should sum to zero."""
