"""Reading a saved book, which may have been through a chat app or an editor."""

import json
from itertools import pairwise
from typing import NoReturn

from kaizhuo.book import messages as msg
from kaizhuo.core.codec import Json, excerpt
from kaizhuo.core.errors import BadNotation, OverLimit
from kaizhuo.core.messages import REPEATED_FIELD

_AROUND = " \t\r\n\ufeff\u200b\xa0\u3000"


def parse(text: str) -> dict[str, Json]:
    """The file's object, if it is a book at all. Its contents are for `Book` to check."""
    bare = text.strip(_AROUND)
    if not bare:
        raise BadNotation(msg.EMPTY_FILE())
    if not bare.startswith("{"):
        raise BadNotation(msg.NOT_A_BOOK())
    try:
        parsed = json.loads(bare, parse_constant=_no_constant, object_pairs_hook=_no_repeats)
    except json.JSONDecodeError as error:
        raise BadNotation(msg.CUT_SHORT(line=error.lineno, column=error.colno)) from None
    except (RecursionError, ValueError):
        raise OverLimit(msg.UNREADABLE()) from None
    # What a browser had stored, as offered when it could not be read, holds the book inside.
    book = parsed.get("book", parsed)
    if not isinstance(book, dict) or not {"rows", "people"} & book.keys():
        raise BadNotation(msg.NOT_A_BOOK())
    return book


def _no_constant(name: str) -> NoReturn:
    raise ValueError(name)


def _no_repeats(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        keys = sorted(key for key, _ in pairs)
        twice = next(key for key, other in pairwise(keys) if key == other)
        raise BadNotation(REPEATED_FIELD(field=excerpt(twice)))
    return fields
