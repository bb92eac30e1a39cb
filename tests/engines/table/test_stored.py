"""Tables as each release stored them."""

from random import Random

import pytest

from kaizhuo.registry import Parts
from kaizhuo.table import opening
from tests.engines.support import granted, refused
from tests.engines.table.sitting import Sitting
from tests.engines.table.stored import TABLES, TICK, opened, sample


@pytest.mark.parametrize("name", TABLES)
def test_a_stored_table_opens_on_its_hand(name):
    stored = sample(name)
    turn, _ = opened(stored)
    record = stored["record"]
    # A switch that is newer than the record stands at its default.
    rules = granted("rules.describe", game=record["game"])["defaults"] | record["rules"]
    assert turn["table"]["record"] == record | {"rules": rules}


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


@pytest.mark.parametrize(
    ("game", "totals", "names"),
    [
        ("mahjong", [-120, 120, 0, 0], ["阿明", "小红", "新手丙", "熟手丁"]),
        ("sandayi", [1, -2, 1, 1], ["你", "新手乙", "熟手丙", "高手丁"]),
        ("submarine", [0, 0, 1], ["阿明", "新手乙", "熟手丙"]),
    ],
)
def test_format_2_opens_in_its_second_hand_and_is_played_to_the_end(game, totals, names):
    stored = sample(f"table-{game}-2")
    turn, lines = opened(stored)
    frame = turn["frame"]
    assert (frame["phase"], frame["number"], frame["totals"]) == ("playing", 2, totals)
    assert [seat["people"][0]["name"] for seat in frame["seats"]] == names
    assert frame["career"] == stored["career"]
    assert [(line["points"], line["kept"]) for line in lines] == [(totals, 1)]
    at = Sitting(opening.read(Parts(game).steward, stored, Random(0)))
    assert at.finish_hand().frame["kept"] == 2


def test_a_kept_hand_replays_to_the_points_of_its_tables_row():
    seen = granted("game.view", record=sample("hand-mahjong-1")["record"], seat=None)
    assert seen["scores"] == opened(sample("table-mahjong-2"))[1][0]["points"]


def test_a_later_format_asks_for_an_update():
    error = refused("table.run", game="mahjong", table={"format": 3, "new": 1}, **TICK)
    assert "更新" in error["message"]
