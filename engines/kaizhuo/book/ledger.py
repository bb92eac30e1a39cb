"""A book worked out and put into words: its lines, its standings and its chart."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from kaizhuo.book import messages as msg
from kaizhuo.book.model import Book
from kaizhuo.book.settle import Transfer, settle
from kaizhuo.book.sheet import Before, Line, Next, Sheet
from kaizhuo.core.text import Text
from kaizhuo.match.fold import Match, is_hand
from kaizhuo.match.tally import Tally

PAGE = 30
CHART_STEPS = 120


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"


class Ledger(Match):
    def __init__(self, book: Book, tally: Tally) -> None:
        super().__init__(tally, book.rows, book.lineup, book.names())
        self.book = book
        self.imbalance = 0 if self.by_team else sum(each.total for each in self.people)

    def running(self, changes: Sequence[Mapping[int, int]], key: int) -> list[int]:
        """A column's total before the first row, and after each."""
        return list(accumulate((change.get(key, 0) for change in changes), initial=0))

    def label(self, index: int) -> Text:
        if is_hand(self.entries[index]):
            return msg.HAND(number=self.numbers[index])
        return msg.ADJUSTMENT()

    def heading(self) -> list[Text]:
        return [
            msg.HEADING(game=self.tally.keeper.title, title=self.book.title),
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

    def sheet(self, page: int) -> Sheet:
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

    def _next(self) -> Next:
        balances, warnings = self.balances()
        return {
            "label": msg.HAND(number=self.hands + 1),
            "before": Before(*self.position),
            "carry": self.carry,
            "situation": self.situation(),
            "balances": balances,
            "warnings": warnings,
        }

    def _pages(self) -> Iterator[range]:
        """From the newest rows back, so that the first page is always full."""
        for end in range(len(self.entries), 0, -PAGE) or [0]:
            yield range(max(0, end - PAGE), end)

    def _page_label(self, rows: range) -> Text:
        hands = [self.numbers[index] for index in rows if is_hand(self.entries[index])]
        if not hands:
            return msg.ROWS(first=rows.start + 1, last=rows.stop)
        first, last = hands[0], hands[-1]
        return msg.HAND(number=first) if first == last else msg.HANDS(first=first, last=last)

    def _line(self, index: int, running: Mapping[int, list[int]]) -> Line:
        entry = self.entries[index]
        words = self.wording(entry)
        return {
            "id": entry.row.id,
            "label": self.label(index),
            "stage": words.stage,
            "summary": words.summary,
            "problem": words.problem,
            "before": Before(*entry.before),
            "cells": [
                {"key": key, "points": points, "total": running[key][index + 1]}
                for key, points in sorted(self.changes[index].items())
            ],
        }
