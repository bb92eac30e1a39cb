"""Tables as each release stored them."""

import json

import pytest

from tests.engines.support import granted, refused
from tests.samples import SAMPLES

TICK = {"command": {"type": "tick"}, "now": 0, "seed": 1}


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text("utf-8"))


def opened(stored):
    game = stored["record"]["game"]
    turn = granted("table.run", game=game, table=stored, **TICK)
    assert granted("table.run", game=game, table=turn["table"], **TICK)["frame"] == turn["frame"]
    return turn, granted("table.lines", game=game, table=turn["table"])["lines"]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("table-*.json")), ids=lambda path: path.stem)
def test_a_stored_table_opens_on_its_hand(path):
    stored = sample(path.stem)
    turn, _ = opened(stored)
    assert turn["table"]["record"] == stored["record"]


def test_sandayi_keeps_each_earlier_hands_scores():
    stored = sample("table-sandayi-1")
    assert opened(stored)[0]["frame"]["totals"] == [4, 4, -8, 1]
    del stored["record"]["actions"][40:]
    turn, lines = opened(stored)
    frame = turn["frame"]
    assert (frame["phase"], frame["number"], frame["totals"]) == ("playing", 3, [5, 2, -7, 2])
    assert [seat["people"][0]["level"] for seat in frame["seats"]] == [None, 1, 2, 3]
    assert [(line["label"], line["points"]) for line in lines] == [
        ("第 1 局", [2, -1, -1, -1]),
        ("第 2 局", [3, 3, -6, 3]),
    ]


def test_mahjong_keeps_its_balances_dealer_and_streak():
    stored = sample("table-mahjong-1")
    match = {"balances": [20300, 19700, 20100, 19900], "streak": 1, "passes": 5}
    stored["record"]["deal"]["match"] |= match
    turn, lines = opened(stored)
    assert [seat["balance"] for seat in turn["frame"]["seats"]] == match["balances"]
    assert [line["points"] for line in lines] == [[300, -300, 100, -100]]
    named = {"title": "周五", "date": "2026-01-30"}
    book = granted("table.book", game="mahjong", table=turn["table"], **named)["book"]
    ahead = granted("book.sheet", book=book)["next"]
    assert ahead["carry"] == {"dealer": 2, "streak": 1, "passes": 5}
    assert ahead["balances"] == match["balances"]


def test_submarine_adds_a_finished_game_to_its_totals_once_and_keeps_it():
    record = sample("record-submarine-1")
    scores = record["scores"]
    extra = {"game": 4, "totals": {"S": 3, "H": 1}}
    stored = {"format": 1, "record": record["record"], "players": [0] * len(scores), "extra": extra}
    turn, lines = opened(stored)
    assert (turn["frame"]["phase"], turn["frame"]["number"]) == ("settled", 4)
    assert turn["frame"]["totals"] == [scores[0] + 3, scores[1] + 1, *scores[2:]]
    assert turn["kept"]["record"] == record["record"]
    assert [(line["label"], line["kept"]) for line in lines] == [("之前各局", None), ("第 4 局", 1)]


def test_a_later_format_asks_for_an_update():
    error = refused("table.run", game="mahjong", table={"format": 3, "new": 1}, **TICK)
    assert "更新" in error["message"]
