"""Every list, map and text in a request has a limit, and none within it makes a call slow."""

import json
from copy import deepcopy
from functools import reduce
from operator import getitem
from time import process_time

import pytest

from kaizhuo import api
from kaizhuo.core.codec import MAX_CHARACTERS, MAX_ITEMS
from kaizhuo.table.flow import BOT_SECONDS
from tests.engines.support import granted, refused
from tests.every_call import requests

# As docs/dev/api.md states them.
LONGER = {
    ("record", "actions"): 2000,
    ("book", "rows"): 5000,
    ("table", "record", "actions"): 2000,
    ("table", "rows"): 5000,
    ("book.season", "books"): 2000,
    ("host.lineup", "rested"): 20_000,
    ("roster.read", "text"): 20_000,
    ("book.read", "text"): api.MAX_BYTES,
}
READ_NO_ROWS = ("book.preview", "book.situation")
# A game's share of the work on 5000 rows is reading and scoring them, which every call has done
# in the same way. So the other calls are timed on one game's.
EVERY_GAMES_ROWS = ("book.sheet", "book.export", "table.run")
SECONDS = 3
YARDSTICK_SECONDS = 0.025
"""What `slowness` takes on the machine for which SECONDS is stated."""


def places(value, path=()):
    """The path of each list, map and text. A list's first item stands for the rest."""
    if isinstance(value, dict | list | str) and path and path != ("op",):
        yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value))[:1]:
            yield from places(value[key], (*path, key))


def stretched(request, path, beyond):
    """The request with one value repeated up to its limit, and `beyond` it."""
    request = deepcopy(request)
    holder = reduce(getitem, path[:-1], request)
    value = holder[path[-1]]
    usual = MAX_CHARACTERS if isinstance(value, str) else MAX_ITEMS
    size = LONGER.get(path, LONGER.get((request["op"], *path), usual)) + beyond
    if isinstance(value, dict):
        filler = next(iter(value.values()), 0)
        holder[path[-1]] = value | {f"#{key}": filler for key in range(size - len(value))}
    else:
        value = value or ("1" if isinstance(value, str) else [1])
        value = (value * (size // len(value) + 1))[:size]
        holder[path[-1]] = value if isinstance(value, str) else distinct(value, path)
    return json.dumps(request)


def distinct(items, path):
    """Rows and names that repeat would be refused before the work began."""
    if path[1:] == ("rows",):
        return [{**row, "id": str(number)} for number, row in enumerate(items)]
    return [str(number) for number in range(len(items))] if path == ("names",) else items


def variants(op, beyond):
    seen = set()
    for request in requests():
        game = request.get("game") or request.get("book", request.get("record", {})).get("game")
        for path in places(request) if request["op"] == op else ():
            alike = path[1:] == ("rows",) and not beyond and op not in EVERY_GAMES_ROWS
            if (key := (None if alike else game, path)) not in seen:
                seen.add(key)
                yield path, stretched(request, path, beyond)


def slowness():
    """How many times slower this machine is just now, and never under 1."""
    began = process_time()
    for _ in range(100):
        deepcopy([{"row": [number]} for number in range(100)])
    return max(1, (process_time() - began) / YARDSTICK_SECONDS)


OPS = sorted({request["op"] for request in requests()})


@pytest.mark.parametrize("op", OPS)
def test_a_value_past_its_limit_is_refused(op):
    for path, text in variants(op, beyond=1):
        if op in READ_NO_ROWS and path[:3] == ("book", "rows", 0):
            continue
        error = json.loads(api.call(text)).get("error")
        assert error and "unforeseen" not in error, path
        # Where only a few words or fields are allowed, the refusal lists them instead.
        assert error["code"] == "limit" or "只能是" in error["message"], (path, error)


@pytest.mark.parametrize("op", OPS)
def test_a_value_at_its_limit_does_not_take_long(op, monkeypatch):
    # A hint searches for a fixed time whatever the request, so that is counted and not spent.
    monkeypatch.setattr("kaizhuo.calls.table.BOT_SECONDS", 0.01)
    allowed = SECONDS - BOT_SECONDS * (op == "table.hint")
    for path, text in variants(op, beyond=0):
        began = process_time()
        api.call(text)
        spent = process_time() - began
        assert spent < allowed or spent < allowed * slowness(), path


def test_a_refusal_names_the_field_its_limit_and_its_size():
    names = [str(number) for number in range(30_000)]
    error = refused("host.lineup", names=names, rules={})
    assert error == {
        **error,
        "code": "limit",
        "message": "连主持人在内最多 101 人，现在有 30000 人。",
    }
    error = refused("submarine.shot", team="S", fleet=["A"] * 501, rank="A")
    assert error == {**error, "code": "limit", "message": "“fleet”最多 500 项，现在有 501 项。"}


def test_a_long_evening_of_a_large_room_is_within_the_limits():
    names = [str(number) for number in range(100)]
    reply = granted(
        "host.lineup", names=names, rules={"teams": 2, "size": 1}, rested=names[2:] * 200
    )
    assert reply["teams"] == [["2"], ["3"]]
