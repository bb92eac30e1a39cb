"""At least one good request for each call, for the shipped runtime to run and for fuzzing."""

import json
from functools import cache
from importlib import import_module

from kaizhuo.registry import GAMES, Parts
from tests.engines.support import granted
from tests.samples import samples

PLAIN = {
    "roster.read": {"text": "#接龙\n周五聚会\n1. 阿明\n2. 小红、老王\n\n3. 美玲\t志强"},
}


def _own(game):
    return import_module(f"tests.games.{game}.calls")


def _oldest(sample):
    return samples(sample)[0].read_text("utf-8")


def _plain(arguments_by_op):
    return ({"op": op, **arguments} for op, arguments in arguments_by_op.items())


def _game_requests(game):
    yield from _plain(_own(game).PLAIN)
    yield {"op": "engine.load", "game": game}
    yield {"op": "rules.describe", "game": game}
    yield {
        "op": "rules.resolve",
        "game": game,
        "rules": granted("rules.resolve", game=game)["rules"],
    }
    yield {"op": "game.new", "game": game, "seed": 1}
    whole = json.loads(_oldest(f"record-{game}"))
    whole = whole.get("record", whole)
    yield {"op": "game.view", "record": whole, "seat": 0}
    for length in (0, len(whole["actions"]) * 3 // 4):
        record, move = {**whole, "actions": whole["actions"][:length]}, whole["actions"][length]
        yield {"op": "game.act", "record": record, **move}
        view = granted("game.view", record=record, seat=move["seat"])["view"]
        for level in (1, 2, 3):
            yield {"op": "game.bot", "view": view, "level": level, "seed": 1, "seconds": 0.05}
    yield from _own(game).in_play(view, move["action"])


def _table_requests(game):
    old = json.loads(_oldest(f"table-{game}"))
    bots = ({"seat": seat, "level": 1} for seat in range(1, Parts(game).keeper.seats))
    people = [{"seat": 0, "name": "阿明"}, *bots]
    opening = {"game": game, "people": people, "options": {"seconds": 20}, "seed": 1}
    yield {"op": "table.describe", "game": game, "rules": {}, "setup": {}}
    yield {"op": "table.open", **opening, "rules": {}, "setup": {}}
    yield {
        "op": "table.branch",
        **opening,
        "record": granted("game.new", game=game, seed=1)["record"],
    }
    turn = {"table": old, "now": 0}
    while not turn.get("frame", {}).get("ask"):
        command = {"type": "next"} if turn.get("frame", {}).get("scores") else {"type": "tick"}
        if bot := turn.get("bot"):
            action = granted("game.bot", view=bot["view"], level=1, seed=1)["action"]
            command = {"type": "act", "person": bot["person"], "ask": bot["ask"], "action": action}
        request = {"op": "table.run", "game": game, "table": turn["table"], "command": command}
        request |= {"now": turn["now"] + 5000, "seed": 1}
        if turn["table"] is old:
            yield request
        turn = granted(**request)
    at = {"game": game, "table": turn["table"]}
    action = granted("table.hint", **at, person=0)["action"]
    command = {"type": "act", "person": 0, "ask": turn["frame"]["ask"]["id"], "action": action}
    yield {"op": "table.run", **at, "command": command, "now": turn["now"], "seed": 1}
    yield {"op": "table.hint", **at, "person": 0}
    yield {"op": "table.lines", **at}
    yield {"op": "table.book", **at, "title": "周五", "date": "2026-01-30"}


def _book_requests(game):
    text = _oldest(f"book-{game}")
    book = json.loads(text)
    before = granted("book.sheet", book=book)["next"]["before"]
    row = next(row for row in book["rows"] if row["type"] == "adjust")
    yield {"op": "book.read", "text": text, "game": game}
    yield {"op": "book.describe", "game": game}
    yield {"op": "book.check", "book": book}
    yield {"op": "book.sheet", "book": book}
    yield {"op": "book.digest", "book": book}
    digest = granted("book.digest", book=book)
    del digest["ok"]
    yield {"op": "book.season", "books": [digest], "same": {"明仔": "阿明"}}
    yield {"op": "book.remedy", "book": book}
    yield {"op": "book.preview", "book": book, "before": before, "row": row}
    yield {"op": "book.situation", "book": book, "before": before, "lineup": book["lineup"]}
    for kind in ("text", "csv"):
        yield {"op": "book.export", "book": book, "kind": kind}


def _learning_requests(game):
    contents = granted("learn.contents", game=game)
    yield {"op": "learn.contents", "game": game}
    for lesson in contents["lessons"]:
        asked = {"game": game, "lesson": lesson["id"]}
        move = granted("learn.lesson", **asked, moves=[])["prompt"]["action"]
        yield {"op": "learn.lesson", **asked, "moves": [move]}
    for kind in contents["kinds"]:
        asked = {"game": game, "kind": kind["id"]}
        puzzle = granted("learn.exercise", **asked, seed=1)["puzzle"]
        yield {"op": "learn.exercise", **asked, "seed": 1}
        yield {"op": "learn.exercise", **asked, "puzzle": puzzle}


@cache
def requests():
    by_game = [
        each
        for game in GAMES
        for part in (_game_requests, _table_requests, _book_requests, _learning_requests)
        for each in part(game)
    ]
    return [*_plain(PLAIN), *by_game]
