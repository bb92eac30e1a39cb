"""Restoring a saved book: every released format opens, and damage is refused by name."""

import json
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from tests.engines.support import ask, granted, refused
from tests.evenings import book, hand

SAMPLES = Path(__file__).parents[2] / "samples"
TOTALS = {
    "sandayi": [15, 0, -1, 3, -17],
    "mahjong": [-120, 20, 320, -230, 10],
    "submarine": [1, 1, 2, 2, 0, 2],
}
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    4,
    99,
    2**60,
    1.5,
    "",
    "S",
    "=1",
    "\ud83d",
    "\n",
    "x" * 99,
    [],
    [[]],
    {},
]


def sample(game):
    return (SAMPLES / f"book-{game}-1.json").read_text("utf-8")


@pytest.mark.parametrize("game", TOTALS)
def test_format_1_opens_with_the_same_totals(game):
    restored = granted("book.read", text=sample(game), game=game)["book"]
    assert [each["total"] for each in granted("book.sheet", book=restored)["people"]] == TOTALS[
        game
    ]


def test_format_2_opens_without_those_merged_or_removed():
    text = (SAMPLES / "book-sandayi-2.json").read_text("utf-8")
    restored = granted("book.read", text=text, game="sandayi")["book"]
    assert restored["people"] == json.loads(text)["people"]
    reply = granted("book.sheet", book=restored)
    assert reply["names"] == ["", "小红", "老王", "美玲", "阿明", ""]
    assert [each["total"] for each in reply["people"]] == [-2, -2, -2, 4]


@pytest.mark.parametrize(
    ("person", "gone"),
    [(4, {"removed": True}), (4, {"merged_into": 0}), (5, {"merged_into": 5})],
)
def test_nothing_may_point_at_someone_who_is_gone(person, gone):
    evening = book("mahjong", [hand((0, 1, 2, 4), winner=None)], "甲乙丙丁戊己", format=2)
    granted("book.sheet", book=evening)
    evening["people"][person] |= gone
    assert f"没有第 {person + 1} 个人" in refused("book.sheet", book=evening)["message"]


def test_a_book_in_format_1_gains_no_field_of_format_2():
    assert granted("book.check", book=book("sandayi"))["book"]["people"][0] == {"name": "阿明"}


def test_an_editor_may_add_a_mark_and_windows_line_ends():
    text = json.dumps(json.loads(sample("mahjong")), indent=2).replace("\n", "\r\n")
    plain = granted("book.read", text=sample("mahjong"), game="mahjong")
    assert granted("book.read", text=f"\ufeff{text}\r\n", game="mahjong") == plain


def test_a_preset_is_kept_as_its_switches():
    rules = granted("book.check", book=book("sandayi", rules={"preset": "common"}))["book"]["rules"]
    assert "preset" not in rules and rules["zero_sum"] and not rules["bombs"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "空的"),
        ("\ufeff局,局况,结果\r\n", "CSV"),
        ('{"format": 1, "game": "mahjong", "actions": []}', "不是记分簿"),
        (json.dumps(book("mahjong"))[:-30], "不完整"),
        ('{"rows": ' + "[" * 100_000, "嵌套太深"),
        ('{"rows": [], "rows": []}', "写了两次"),
        (json.dumps(book("mahjong", format=3, novelty=1)), "请更新"),
        (json.dumps(book("sandayi")), "请到三打一的计分页"),
        (json.dumps(book("mahjong", date="昨天")), "日期"),
        (json.dumps(book("mahjong", id="../x")), "编号"),
        (json.dumps(book("mahjong", names=["a\nb", *"乙丙丁"])), "换行"),
        (json.dumps(book("mahjong", [{**hand(winner=None), "id": "a"}] * 2)), "重复"),
        (json.dumps(book("mahjong", [{}] * 5001)), "最多 5000 行"),
        (json.dumps(book("mahjong", names=["x"] * 201)), "最多 200 人"),
    ],
    ids=lambda each: each[:12],
)
def test_damage_is_refused_with_its_cause(text, cause):
    assert cause in refused("book.read", text=text, game="mahjong")["message"]


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def damaged(text, rng):
    if rng.random() < 0.25:
        start = rng.randrange(len(text))
        return (
            text[:start]
            + rng.choice(["", *'{]",-09e\0將'])
            + text[start + rng.choice([0, 1, 40]) :]
        )
    parsed = json.loads(text)
    found = list(places(parsed))
    parent, key = rng.choice(found)
    other, other_key = rng.choice(found)
    if rng.random() < 0.2:
        del parent[key]
    else:
        parent[key] = deepcopy(rng.choice([rng.choice(ODD_VALUES), other[other_key]]))
    return json.dumps(parsed)


@pytest.mark.parametrize("game", TOTALS)
def test_a_fuzzed_file_is_refused_by_name_or_opens_whole(game):
    """`ask` fails on any fault that the engine did not foresee."""
    rng, text, opened = Random(game), sample(game), 0
    for _ in range(500):
        reply = ask("book.read", text=damaged(text, rng), game=game)
        if reply["ok"]:
            opened += 1
            granted("book.sheet", book=reply["book"])
            granted("book.export", book=reply["book"], kind="csv")
            granted("book.export", book=reply["book"], kind="text")
    assert 20 < opened < 400
