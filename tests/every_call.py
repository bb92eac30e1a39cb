"""At least one good request for each call, for the shipped runtime to run and for fuzzing."""

import json
from functools import cache

from kaizhuo.registry import GAMES
from steps.paths import ROOT
from tests.engines.support import granted

TILES = "將士象車馬包卒"
TRICK = {"trump": "♠", "plays": ["♥AA"]}

PLAIN = {
    "submarine.order": {
        **{"teams": ["S", "H", "C"], "size": 3, "first": "C", "clockwise": True, "round": 2},
        "afloat": {"S": [1, 3]},
    },
    "submarine.score": {"out": {"S": None, "红桃": 2, "C": 1}, "cheated": ["C"]},
    "submarine.shot": {"team": "H", "fleet": ["3", "8"], "rank": "8"},
    "submarine.advice": {},
    "submarine.odds": {"rules": {"size": 5}},
    "submarine.trial": {
        **{"rules": {"teams": 3, "size": 3}, "piles": [2, 1], "rivals": "anyhow"},
        **{"level": 2, "games": 20, "seed": 1},
    },
    "host.plans": {"people": 14, "host_listed": True, "rules": {"teams": 3, "size": 4}},
    "host.lineup": {
        **{"names": ["阿明", "小红", "老王"], "rules": {"teams": 2, "size": 1}},
        **{"previous": [["阿明"], ["小红"]], "rested": ["老王"]},
    },
    "host.game": {
        **{"rules": {"teams": 2, "size": 1}, "sealed": False, "first": ["S", "H"]},
        "entries": [
            *({"type": "first", "team": "H"}, {"type": "joker", "joker": "LJ"}),
            *({"type": "written"}, {"type": "fire", "team": "S", "rank": "7", "hits": []}),
            *({"type": "strike", "shot": 3}, {"type": "fire", "team": "S", "rank": "8"}),
            {"type": "fire", "team": "H", "rank": "A", "hits": [1]},
            {"type": "slip", "team": "S", "number": 1, "rank": "8"},
            {"type": "excuse", "team": "S", "number": 1},
        ],
        "entry": {"type": "amend", "shot": 5, "team": "S", "rank": "9", "hits": [1]},
    },
    "host.evening": {
        "games": [
            {
                **{"id": "a", "rules": {"teams": 2, "size": 1}, "reopened": True},
                "result": {"out": {"S": 1, "H": None}, "cheated": ["H"]},
            },
            {"id": "b", "rules": {"teams": 2, "size": 1}, "sealed": True, "first": ["S"]},
        ],
        **{"at": 1, "entry": {"type": "joker", "joker": "LJ"}, "booked": ["a"], "rewrite": ["a"]},
    },
    "sandayi.follow": {**TRICK, "hand": "红桃5 5♥ H9、大王", "play": "H5 H5"},
    "sandayi.winner": {**TRICK, "plays": ["♥AA", "S3 S3", "C9 C9 D9 D9"]},
    "sandayi.score": {"bid": 80, "points": 40, "kitty": 10, "last": "bomb"},
    "sandayi.explain": {**TRICK, "hand": "H5 H5 H9 BJ", "play": "H5 H9"},
    "sandayi.read": {"trump": "黑桃", "trick": "♥AA / ♥KK", "hand": "♥5 5 9"},
    "sandayi.facts": {"rules": {"preset": "common", "jokers": 2}},
    "mahjong.waits": {"hand": "将士象卒", "melds": ["红车红马炮"]},
    "mahjong.score": {"hand": TILES + "卒", "winner": 1, "dealer": 0, "events": ["last_tile"]},
    "mahjong.pay": {"tai": 3, "winner": 1, "dealer": 0, "discarder": 2, "streak": 1},
    "mahjong.minimum": {"base": 100, "per_tai": 20, "streak": 2},
    "mahjong.analyse": {"hand": TILES + "兵", "seen": "卒卒"},
    "mahjong.chance": {"hand": TILES, "draws": 2},
    "mahjong.read": {"text": "将 士、象"},
    "roster.read": {"text": "#接龙\n周五聚会\n1. 阿明\n2. 小红、老王\n\n3. 美玲\t志强"},
}


def _game_requests(game):
    yield {"op": "engine.load", "game": game}
    yield {"op": "rules.describe", "game": game}
    yield {
        "op": "rules.resolve",
        "game": game,
        "rules": granted("rules.resolve", game=game)["rules"],
    }
    yield {"op": "game.new", "game": game, "seed": 1}
    whole = json.loads((ROOT / f"tests/samples/record-{game}-1.json").read_text("utf-8"))
    whole = whole.get("record", whole)
    yield {"op": "game.view", "record": whole, "seat": 0}
    for length in (0, len(whole["actions"]) * 3 // 4):
        record, move = {**whole, "actions": whole["actions"][:length]}, whole["actions"][length]
        yield {"op": "game.act", "record": record, **move}
        view = granted("game.view", record=record, seat=move["seat"])["view"]
        for level in (1, 2, 3):
            yield {"op": "game.bot", "view": view, "level": level, "seed": 1, "seconds": 0.05}
    yield {"op": f"{game}.hint", "view": view, "seed": 1}
    yield {"op": f"{game}.weigh", "view": view, "action": move["action"], "seed": 1}
    if game == "mahjong":
        yield {"op": "mahjong.leave", "match": view["match"], "seat": 0}


def _table_requests(game):
    old = json.loads((ROOT / f"tests/samples/table-{game}-1.json").read_text("utf-8"))
    people = [{"seat": 0, "name": "阿明"}, *({"seat": seat, "level": 1} for seat in (1, 2, 3))]
    opening = {"game": game, "people": people, "options": {"seconds": 20}, "seed": 1}
    yield {"op": "table.describe", "game": game}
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
    text = (ROOT / f"tests/samples/book-{game}-1.json").read_text("utf-8")
    book = json.loads(text)
    before = granted("book.sheet", book=book)["next"]["before"]
    row = next(row for row in book["rows"] if row["type"] == "adjust")
    yield {"op": "book.read", "text": text, "game": game}
    yield {"op": "book.check", "book": book}
    yield {"op": "book.sheet", "book": book}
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
    return [*({"op": op, **arguments} for op, arguments in PLAIN.items()), *by_game]
