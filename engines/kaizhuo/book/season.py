"""Several books added up, person by person. Between books a person is known only by name."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import TypedDict

from kaizhuo.book.ledger import Ledger
from kaizhuo.match.fold import is_hand

MAX_BOOKS = 2000


@dataclass(frozen=True)
class Showing:
    """One person's part in one book."""

    name: str
    hands: int
    wins: int
    total: int


@dataclass(frozen=True)
class Digest:
    """All that a season needs of a book, so that a call need not carry many whole ones."""

    date: str
    hands: int
    people: tuple[Showing, ...]


class Regular(TypedDict):
    key: int
    name: str
    place: int
    evenings: int
    hands: int
    wins: int
    total: int
    running: list[int]
    """The total before the first evening, and after each."""


class Season(TypedDict):
    dates: list[str]
    """An evening is a date on which any of the books has a row."""
    hands: int
    people: list[Regular]
    """By place."""


def digest(ledger: Ledger) -> Digest:
    """A hand is won by whoever gains most in it."""
    wins: Counter[int] = Counter()
    for entry in filter(is_hand, ledger.entries):
        most = max([1, *entry.people.values()])
        wins.update(person for person, points in entry.people.items() if points == most)
    names = ledger.book.names()
    people = tuple(
        Showing(names[each.key], each.hands, wins[each.key], each.total)
        for each in ledger.people
        if each.hands or each.total
    )
    return Digest(ledger.book.date, ledger.hands, people)


def _plain(name: str) -> str:
    """Spaces, case and width tell nobody apart."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def add_up(books: Sequence[Digest], same: Mapping[str, str]) -> Season:
    """`same` gives, for a spelling, the name that it stands for."""
    chosen = {_plain(spelling): name for spelling, name in same.items()}
    names = {_plain(name): name for name in chosen.values()}
    showings: dict[str, list[tuple[str, Showing]]] = defaultdict(list)
    for book in sorted(books, key=lambda book: book.date):
        for each in book.people:
            name = chosen.get(_plain(each.name), each.name)
            showings[names.setdefault(_plain(name), name)].append((book.date, each))
    dates = sorted({book.date for book in books if book.people})
    people = [_regular(key, *person, dates) for key, person in enumerate(showings.items())]
    people.sort(key=lambda each: -each["total"])
    totals = [each["total"] for each in people]
    for person in people:
        person["place"] = totals.index(person["total"]) + 1
    return {"dates": dates, "hands": sum(book.hands for book in books), "people": people}


def _regular(
    key: int, name: str, showings: Sequence[tuple[str, Showing]], dates: Sequence[str]
) -> Regular:
    by_date: Counter[str] = Counter()
    for date, each in showings:
        by_date[date] += each.total
    return {
        "key": key,
        "name": name,
        "place": 0,
        "evenings": len(by_date),
        "hands": sum(each.hands for _, each in showings),
        "wins": sum(each.wins for _, each in showings),
        "total": by_date.total(),
        "running": list(accumulate((by_date[date] for date in dates), initial=0)),
    }
