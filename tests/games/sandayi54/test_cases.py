import pytest

from tests.engines.support import cases, check_case, granted, refused


@pytest.mark.parametrize("case", cases("sandayi54."))
def test_case(case):
    check_case(case)


@pytest.mark.parametrize(
    ("trump", "plays", "code", "words"),
    [
        ("S", ["HA", "HA"], "impossible", "只有 1 张"),
        ("S", ["HA HK"], "impossible", "一次只能出一张"),
        ("S", ["HA", "S6 H6 C6 D6"], "impossible", "不能出 4 张"),
        ("NT", ["HA"], "notation", "不打无主"),
        ("X", ["HA"], "notation", "不能做主"),
    ],
)
def test_a_trick_that_one_deck_cannot_make_is_refused(trump, plays, code, words):
    error = refused("sandayi54.winner", trump=trump, plays=plays)
    assert error["code"] == code
    assert words in error["message"]
    assert "炸弹" not in error["message"]


@pytest.mark.parametrize("trick", ["♥A ♥3 ♠4", "红桃A、红桃３／黑桃4", "HA\r\nH3\r\nS4\r\n"])
def test_a_pasted_trick_needs_no_separators(trick):
    read = granted("sandayi54.read", trump="黑桃", trick=trick, hand="")
    assert read["plays"] == [["HA"], ["H3"], ["S4"]]
