"""Every lesson, replayed under the referee."""

import re

import pytest

from kaizhuo.registry import GAMES, Parts
from tests.engines.learn.support import said
from tests.engines.support import anchors_of, granted, refused

LESSONS = [
    (game, lesson["id"])
    for game in GAMES
    for lesson in granted("learn.contents", game=game)["lessons"]
]
READING_SPEED = 300
"""Chinese characters a minute, for an unhurried reader."""


@pytest.mark.parametrize(("game", "lesson"), LESSONS)
def test_a_lesson_plays_to_its_end_without_a_bot_and_cites_real_rules(game, lesson, monkeypatch):
    monkeypatch.setattr(type(Parts(game).game), "bot", None)
    anchors = anchors_of(game)
    steps = said(game, lesson)
    assert {step["rule"] for step in steps} <= anchors
    assert not re.search("None|[{}]", "".join(step["text"] for step in steps))
    assert len(steps) >= 8
    assert sum(len(step["text"]) for step in steps) <= 3 * READING_SPEED


def test_lessons_are_given_in_traditional_too():
    text = "".join(step["text"] for step in said("mahjong", "draw", lang="zh-Hant"))
    assert all(word in text for word in ("過水", "暗槓", "5 台", "也能胡"))


def test_an_unknown_lesson_and_moves_past_the_end_are_named():
    assert "claim" in refused("learn.lesson", game="mahjong", lesson="x", moves=[])["message"]
    moves = [{"type": "pass"}] * 50
    assert "只有" in refused("learn.lesson", game="mahjong", lesson="claim", moves=moves)["message"]
