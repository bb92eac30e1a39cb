"""A book as it is stored. It holds only what happened: no score, total or dealer is kept."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from kaizhuo.book import messages as msg
from kaizhuo.core.codec import Json, Limit, Where, call_with, decode, excerpt
from kaizhuo.core.errors import BadRequest
from kaizhuo.core.messages import UNKNOWN_VERSION
from kaizhuo.match.messages import NO_SUCH_PERSON, TOO_MANY_PEOPLE
from kaizhuo.match.names import MAX_PEOPLE, check_words, numbered
from kaizhuo.match.rows import MAX_ROWS, Lineup, check_id

FORMAT = 2
_DATE = re.compile(r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])", re.ASCII)


@dataclass(frozen=True)
class Person:
    name: str
    known_as: str | None = None
    """Their id in the host's console, or the name first given. It survives a renaming."""
    merged_into: int | None = None
    removed: bool = False

    def __post_init__(self) -> None:
        check_words(msg.NAME, self.name)

    @property
    def present(self) -> bool:
        return self.merged_into is None and not self.removed


@dataclass(frozen=True)
class Book:
    format: int
    game: str
    id: str
    title: str
    date: str
    rules: dict[str, Any]
    people: Annotated[tuple[Person, ...], Limit(MAX_PEOPLE, TOO_MANY_PEOPLE)]
    lineup: Lineup
    """For the next hand."""
    rows: Annotated[list[Any], Limit(MAX_ROWS, msg.TOO_MANY_ROWS)]
    """`tally` reads them one by one, so that a refusal can name its row."""
    setup: dict[str, Any] | None = None
    closed: bool = False

    def __post_init__(self) -> None:
        check_id(self.id)
        check_words(msg.TITLE, self.title)
        if not _DATE.fullmatch(self.date):
            raise BadRequest(msg.BAD_DATE(date=excerpt(self.date)))
        unmerged = {at for at, each in enumerate(self.people) if each.merged_into is None}
        for into in (each.merged_into for each in self.people):
            if into is not None and into not in unmerged:
                raise BadRequest(NO_SUCH_PERSON(number=into + 1))

    @classmethod
    def from_json(cls, value: Json, where: Where = "") -> "Book":
        # Checked first, since a later format may have fields that this one does not know.
        found = decode(dict, value, where).get("format")
        if type(found) is int and not 1 <= found <= FORMAT:
            raise BadRequest(UNKNOWN_VERSION(field="format", found=found, known=FORMAT))
        return call_with(cls, value, where)

    def names(self) -> list[str]:
        """A name for each person, with namesakes numbered from the second on; "" for one gone."""
        return numbered([person.name if person.present else "" for person in self.people])


class StoredPerson(TypedDict):
    name: str
    known_as: NotRequired[str]
    merged_into: NotRequired[int]
    removed: NotRequired[bool]


class StoredRow(TypedDict):
    """With the fields that its type adds."""

    id: str
    type: Literal["hand", "forfeit", "adjust", "reset"]
    lineup: Lineup
