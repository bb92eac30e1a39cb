"""The `book.*` calls (docs/dev/scorebooks.md). They serve the site, and are free to change."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypedDict, cast

from kaizhuo.book import backup
from kaizhuo.book import messages as msg
from kaizhuo.book.export import chat_text, csv_text
from kaizhuo.book.ledger import Ledger, signed
from kaizhuo.book.model import Book, Person, StoredPerson, StoredRow
from kaizhuo.book.remedy import Remedy, remedy
from kaizhuo.book.season import MAX_BOOKS, Digest, Season, add_up, digest
from kaizhuo.book.sheet import Before, Sheet
from kaizhuo.core.codec import MAX_BYTES, Json, Limit, decode
from kaizhuo.core.errors import BadRequest, Impossible
from kaizhuo.core.text import Lang, Step, Text
from kaizhuo.match.fold import situation, wording
from kaizhuo.match.keeper import AnyKeeper, Situation
from kaizhuo.match.rows import HandRow, Lineup
from kaizhuo.match.tally import Position, Tally, tally_for
from kaizhuo.registry import GameName, Parts


@dataclass(frozen=True)
class Seats:
    seats: int
    teams: bool


def describe(game: GameName) -> Seats:
    keeper = Parts(game).keeper
    return Seats(keeper.seats, bool(keeper.teams))


def _keeper(book: Book) -> type[AnyKeeper]:
    return Parts(decode(GameName, book.game, "game")).keeper


def _tally(book: Book) -> Tally:
    return tally_for(_keeper(book), book.rules, book.setup)


def _ledger(book: Book) -> Ledger:
    return Ledger(book, _tally(book))


def _position(tally: Tally, before: Before) -> Position:
    return Position(decode(tally.keeper.carry_type, before.carry, "carry"), before.lineup)


def sheet(book: Book, page: int = 0) -> Sheet:
    return _ledger(book).sheet(page)


class Remedied(TypedDict):
    remedy: Remedy | None


def remedy_for(book: Book) -> Remedied:
    return {"remedy": remedy(_ledger(book), _ledger)}


class Preview(TypedDict):
    summary: Text
    steps: Sequence[Step]
    seats: Sequence[int | None]
    people: list[tuple[int, int]]
    warning: Text | None


def preview(book: Book, before: Before, row: Json) -> Preview:
    """One row as it would be scored. The book's own rows are not needed, and may be left out."""
    tally, names = _tally(book), book.names()
    entry = tally.one(row, _position(tally, before), names)
    if isinstance(entry.row, HandRow):
        tally.keeper.check_new(decode(tally.keeper.hand_type, entry.row.hand, "hand"))
    words = wording(tally, entry, names)
    if words.problem:
        raise Impossible(words.problem.text, words.problem.rule)
    total = sum(entry.people.values())
    uneven = total and entry.row.type == "adjust" and not tally.keeper.teams
    return {
        "summary": words.summary,
        "steps": words.steps,
        "seats": entry.seats,
        "people": list(entry.people.items()),
        "warning": msg.UNBALANCED(total=signed(total)) if uneven else None,
    }


class Situated(TypedDict):
    situation: Situation


def situation_for(book: Book, before: Before, lineup: Lineup) -> Situated:
    """Who deals or starts, were these people to play the hand."""
    tally, names = _tally(book), book.names()
    tally.check_lineup(lineup, names)
    return {"situation": situation(tally, _position(tally, before), lineup, names)}


class Exported(TypedDict):
    text: str


def export(book: Book, kind: Literal["text", "csv"], script: Lang = "zh-Hans") -> Exported:
    write = chat_text if kind == "text" else csv_text
    return {"text": write(_ledger(book), script)}


class StoredBook(TypedDict):
    """A `Book` that has been checked, as a page stores it."""

    format: Literal[1, 2]
    game: GameName
    id: str
    title: str
    date: str
    rules: dict[str, Any]
    people: list[StoredPerson]
    lineup: Lineup
    rows: list[StoredRow]
    setup: dict[str, Any]
    closed: bool


class Checked(TypedDict):
    book: StoredBook


def check(book: Book) -> Checked:
    """The book with every switch spelled out, so that no later preset can change its scores."""
    tally = _ledger(book).tally
    # Without their defaults, since format 1 has no `merged_into` or `removed`.
    people = [
        {key: value for key, value in vars(each).items() if value is not getattr(Person, key, None)}
        for each in book.people
    ]
    settled = {"rules": tally.keeper.rules, "setup": tally.keeper.setup, "people": people}
    return {"book": cast(StoredBook, vars(book) | settled)}


def read(text: Annotated[str, Limit(MAX_BYTES)], game: GameName) -> Checked:
    book = Book.from_json(backup.parse(text))
    if book.game != game:
        raise BadRequest(msg.OTHER_GAME(game=_keeper(book).title))
    return check(book)


def digest_of(book: Book) -> Digest:
    return digest(_ledger(book))


def season(
    books: Annotated[tuple[Digest, ...], Limit(MAX_BOOKS, msg.TOO_MANY_BOOKS)], same: dict[str, str]
) -> Season:
    return add_up(books, same)


CALLS = {
    "book.describe": describe,
    "book.sheet": sheet,
    "book.remedy": remedy_for,
    "book.preview": preview,
    "book.situation": situation_for,
    "book.export": export,
    "book.check": check,
    "book.read": read,
    "book.digest": digest_of,
    "book.season": season,
}
