"""A refused switch is named as its form names it."""

import re

import pytest

from kaizhuo.registry import GAMES
from tests.engines.support import granted, refused

NOT_NUMBERS = ["", "  ", "八", "3台", 1.5, None, True, [], 10**20]


def fields():
    """Each field of each game's rules form: its label, and rules that have it wrong."""
    for game in GAMES:
        for spec in granted("rules.describe", game=game)["switches"]:
            kind, name = spec["kind"], spec["name"]
            numbers = [*NOT_NUMBERS, spec["low"] - 1, spec["high"] + 1]
            wrong = numbers if kind == "number" else ["", "开", 7, None, []]
            yield pytest.param(game, spec["label"], [{name: each} for each in wrong], id=name)
            rows = {row["value"]: row["label"] for row in spec["choices"] if kind == "table"}
            for key, label in ({"五子登科": "五子登科"} if kind == "named" else rows).items():
                choices = [{name: {key: each}} for each in numbers]
                yield pytest.param(game, label, choices, id=f"{name}.{key}")


@pytest.mark.parametrize(("game", "label", "choices"), list(fields()))
def test_a_refused_switch_is_named_by_its_label(game, label, choices):
    for rules in choices:
        message = refused("rules.resolve", game=game, rules=rules)["message"]
        assert message.startswith(f"“{label}”"), rules


@pytest.mark.parametrize(
    ("op", "given", "field", "label"),
    [
        ("sandayi.score", {"bid": 80, "points": 0}, "bid", "叫分"),
        ("sandayi.score", {"bid": 80, "points": 0}, "points", "闲家得分"),
        ("sandayi.score", {"bid": 80, "points": 0}, "kitty", "底牌"),
        ("mahjong.minimum", {"base": 1, "per_tai": 1}, "base", "底"),
        ("mahjong.minimum", {"base": 1, "per_tai": 1}, "per_tai", "每台"),
        ("mahjong.minimum", {"base": 1, "per_tai": 1}, "streak", "连庄"),
        ("mahjong.pay", {"winner": 0, "dealer": 0}, "tai", "台数"),
    ],
)
def test_a_number_that_a_form_sends_is_named_by_its_label(op, given, field, label):
    for typed in ("", "八", -1, 10**14):
        message = refused(op, **{**given, field: typed})["message"]
        assert label in message
        assert not re.search("[a-z]", message)


def test_an_emptied_field_is_said_to_be_empty_in_either_script():
    request = {"game": "mahjong", "rules": {"cap": ""}}
    assert refused("rules.resolve", **request)["message"] == "“满台”还空着，要填整数。"
    assert "滿台" in refused("rules.resolve", **request, lang="zh-Hant")["message"]
