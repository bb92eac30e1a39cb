import pytest

from tests.engines.support import granted, refused


@pytest.mark.parametrize(
    ("last", "total"), [("declarer", 20), ("plain", 40), ("bomb", 60), ("chain", 100)]
)
def test_the_kitty_is_multiplied_by_how_the_last_trick_was_won(last, total):
    assert granted("sandayi.score", bid=100, points=20, kitty=10, last=last)["total"] == total


def test_a_total_of_nothing_is_doubled_even_after_an_empty_kitty_is_dug():
    result = granted("sandayi.score", bid=90, points=0, last="plain", rules={"zero_sum": True})
    assert (result["declarer"], result["defender"]) == (12, -4)
    assert "sweep" in [step["rule"] for step in result["steps"]]


def test_the_two_lines_agree_only_at_the_top_bid():
    lines = [
        [each["line"] for each in granted("sandayi.facts", rules={"preset": preset})["bids"]]
        for preset in ("classic", "balanced")
    ]
    assert lines == [[30, 40, 50, 60, 70, 80], [130, 120, 110, 100, 90, 80]]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"bid": 75}, "不能叫 75"),
        ({"points": -5}, "负数"),
        ({"kitty": 12}, "底牌分不会是 12"),
        ({"points": 180, "kitty": 25}, "205"),
        ({"kitty": 85}, "最多 80"),
        ({"kitty": 65, "rules": {"jokers": 2}}, "最多 60"),
        ({"points": 0, "won_trick": False, "last": "plain"}, "抠底"),
        ({"last": "chain", "rules": {"preset": "common"}}, "没有炸弹"),
    ],
)
def test_an_impossible_entry_is_refused_with_its_cause(entry, cause):
    error = refused("sandayi.score", **{"bid": 80, "points": 40, **entry})
    assert error["code"] == "impossible"
    assert cause in error["message"]


def test_steps_come_in_the_script_asked_for():
    result = granted("sandayi.score", bid=80, points=30, kitty=10, last="plain", lang="zh-Hant")
    assert result["steps"][1]["text"] == "閒家摳底：底牌 10 分 × 2 = 20 分，合計 50 分。"
