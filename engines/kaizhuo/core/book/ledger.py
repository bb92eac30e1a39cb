"""A book worked out and put into words: its lines, its standings and its chart."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from kaizhuo.core.book import messages as msg
from kaizhuo.core.book.keeper import Situation
from kaizhuo.core.book.model import AdjustRow, Book, ForfeitRow, HandRow, Lineup
from kaizhuo.core.book.settle import Transfer, settle
from kaizhuo.core.book.tally import Entry, Position, Tally
from kaizhuo.core.text import Step, Text, verbatim

GAME_NAMES = {"submarine": msg.SUBMARINE, "sandayi": msg.SANDAYI, "mahjong": msg.MAHJONG}
PAGE = 30
CHART_STEPS = 120


@dataclass(frozen=True)
class Standing:
    """Of a person or a team. `key` is the person's index or the team's seat."""

    key: int
    name: Text
    total: int
    place: int
    hands: int


@dataclass(frozen=True)
class Wording:
    stage: Text | None
    summary: Text
    steps: Sequence[Step] = ()
    problem: Step | None = None


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"


def seat_names(tally: Tally, lineup: Lineup, names: Sequence[str]) -> Sequence[object]:
    return tally.keeper.teams or [names[people[0]] for people in lineup]


def situation(tally: Tally, position: Position, lineup: Lineup, names: Sequence[str]) -> Situation:
    carry = tally.carry_into(position, lineup)
    return tally.keeper.situation(carry, seat_names(tally, lineup, names))


def wording(tally: Tally, entry: Entry, names: Sequence[str]) -> Wording:
    row = entry.row
    seats = seat_names(tally, row.lineup, names)
    if isinstance(row, HandRow):
        played = tally.play(row, entry.before, seats)
        stage = situation(tally, entry.before, row.lineup, names).stage
        return Wording(stage, played.summary, played.steps, played.problem)
    if isinstance(row, ForfeitRow):
        return Wording(None, msg.FORFEIT(note=row.note, name=seats[row.seat], each=row.each))
    if isinstance(row, AdjustRow):
        return Wording(None, verbatim(row.note))
    now = situation(tally, entry.after, row.lineup, names)
    return Wording(now.stage, now.steps[0].text)


class Ledger:
    """Its columns are the teams in a game of teams, and the people in any other."""

    def __init__(self, book: Book, tally: Tally) -> None:
        self.book = book
        self.tally = tally
        self.names = book.names()
        self.entries = tally.run(book)
        self.position = self.entries[-1].after if self.entries else tally.start
        self.by_team = bool(tally.keeper.teams)
        self.numbers = list(accumulate(int(_is_hand(entry)) for entry in self.entries))
        self.hands = self.numbers[-1] if self.numbers else 0

        seated = [person for people in book.lineup for person in people]
        by_person = [entry.people for entry in self.entries]
        self.people = self._standings(by_person, seated, [verbatim(name) for name in self.names])
        self.imbalance = 0 if self.by_team else sum(each.total for each in self.people)
        self.changes, self.columns = by_person, self.people
        if self.by_team:
            self.changes = [_played(entry.seats) for entry in self.entries]
            manned = [seat for seat, people in enumerate(book.lineup) if people]
            self.columns = self._standings(self.changes, manned, tally.keeper.teams)

    def _standings(
        self, changes: Sequence[Mapping[int, int]], present: Sequence[int], names: Sequence[Text]
    ) -> list[Standing]:
        """In the order of their keys. Equal totals share a place."""
        totals = dict.fromkeys(present, 0)
        for change in changes:
            for key, points in change.items():
                totals[key] = totals.get(key, 0) + points
        pairs = zip(changes, self.entries, strict=True)
        hands = Counter(key for change, entry in pairs if _is_hand(entry) for key in change)
        order = sorted(totals.values(), reverse=True)
        return [
            Standing(key, names[key], total, order.index(total) + 1, hands[key])
            for key, total in sorted(totals.items())
        ]

    def running(self, changes: Sequence[Mapping[int, int]], key: int) -> list[int]:
        """A column's total before the first row, and after each."""
        return list(accumulate((change.get(key, 0) for change in changes), initial=0))

    def label(self, index: int) -> Text:
        if _is_hand(self.entries[index]):
            return msg.HAND(number=self.numbers[index])
        return msg.ADJUSTMENT()

    def heading(self) -> list[Text]:
        return [
            msg.HEADING(game=GAME_NAMES[self.book.game](), title=self.book.title),
            msg.SUBHEADING(date=self.book.date, hands=self.hands),
        ]

    def settlement(self) -> tuple[list[Transfer], Text | None]:
        """Who gives points to whom, or why nobody does."""
        if self.by_team or not self.entries:
            return [], None
        if self.imbalance:
            return [], msg.NOT_ZERO_SUM(total=signed(self.imbalance))
        transfers = settle({each.key: each.total for each in self.people})
        return transfers, None if transfers else msg.ALL_EVEN()

    def sheet(self, page: int) -> dict[str, Any]:
        """All that the page draws. Its size does not grow with the book's, but for `pages`."""
        pages = list(self._pages())
        page = max(0, min(page, len(pages) - 1))
        running = {each.key: self.running(self.changes, each.key) for each in self.columns}
        count = len(self.entries)
        steps = min(count, CHART_STEPS)
        sampled = [step * count // steps for step in range(1, steps + 1)]
        transfers, unsettled = self.settlement()
        flagged = [index for index, entry in enumerate(self.entries) if entry.flagged]
        return {
            "heading": self.heading(),
            "names": self.names,
            "hands": self.hands,
            "columns": self.columns,
            "people": self.people,
            "next": self._next(),
            "page": page,
            "pages": [self._page_label(rows) for rows in pages],
            "lines": [self._line(index, running) for index in reversed(pages[page])],
            "flagged": [
                {"label": self.label(index), "page": (count - 1 - index) // PAGE}
                for index in flagged[:PAGE]
            ],
            "chart": {
                "rows": [0, *sampled],
                "hands": [0, *(self.numbers[rows - 1] for rows in sampled)],
                "series": [[totals[rows] for rows in (0, *sampled)] for totals in running.values()],
            },
            "transfers": transfers,
            "unsettled": unsettled,
            "imbalance": self.imbalance,
        }

    def _next(self) -> dict[str, Any]:
        tally, lineup = self.tally, self.book.lineup
        carry = tally.carry_into(self.position, lineup)
        totals = {each.key: each.total for each in self.people}
        by_seat = [sum(totals[person] for person in people) for people in lineup]
        names = seat_names(tally, lineup, self.names)
        balances, warnings = tally.keeper.balances(carry, by_seat, names)
        return {
            "label": msg.HAND(number=self.hands + 1),
            "before": self.position._asdict(),
            "carry": carry,
            "situation": tally.keeper.situation(carry, names),
            "balances": balances,
            "warnings": warnings,
        }

    def _pages(self) -> Iterator[range]:
        """From the newest rows back, so that the first page is always full."""
        for end in range(len(self.entries), 0, -PAGE) or [0]:
            yield range(max(0, end - PAGE), end)

    def _page_label(self, rows: range) -> Text:
        hands = [self.numbers[index] for index in rows if _is_hand(self.entries[index])]
        if not hands:
            return msg.ROWS(first=rows.start + 1, last=rows.stop)
        first, last = hands[0], hands[-1]
        return msg.HAND(number=first) if first == last else msg.HANDS(first=first, last=last)

    def _line(self, index: int, running: Mapping[int, list[int]]) -> dict[str, Any]:
        entry = self.entries[index]
        words = wording(self.tally, entry, self.names)
        return {
            "id": entry.row.id,
            "label": self.label(index),
            "stage": words.stage,
            "summary": words.summary,
            "problem": words.problem,
            "before": entry.before._asdict(),
            "cells": [
                {"key": key, "points": points, "total": running[key][index + 1]}
                for key, points in sorted(self.changes[index].items())
            ],
        }


def _is_hand(entry: Entry) -> bool:
    return entry.row.type == "hand"


def _played(seats: Sequence[int | None]) -> dict[int, int]:
    return {seat: points for seat, points in enumerate(seats) if points is not None}
