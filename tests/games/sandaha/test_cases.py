import pytest

from tests.engines.support import cases, check_case, granted, refused


@pytest.mark.parametrize("case", cases("sandaha."))
def test_case(case):
    check_case(case)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"bid": 85}, "从 80 到 5"),
        ({"bid": 62}, "5 的倍数"),
        ({"points": 33}, "5 的倍数"),
        ({"points": 180, "kitty": 25}, "一共 200 分"),
        ({"kitty": 85}, "最多 80 分"),
        ({"last_cards": 0}, "1 到 21 张"),
        ({"last_cards": 20, "rules": {"no_sixes": True}}, "1 到 19 张"),
        ({"surrendered": True, "points": 5}, "没有出过牌"),
        ({"surrendered": True, "rules": {"surrender": "off"}}, "不许投降"),
    ],
)
def test_an_impossible_score_is_refused(fields, words):
    error = refused("sandaha.score", **{"bid": 60, "points": 0, **fields})
    assert (error["code"], words in error["message"]) == ("impossible", True)


@pytest.mark.parametrize(
    ("hand", "play", "rules"),
    [("H3", "H3", {}), ("H5", "H4", {}), ("H6", "H6", {"no_sixes": True}), ("H5 H5 H5", "H5", {})],
)
def test_a_card_that_the_pack_lacks_is_refused(hand, play, rules):
    error = refused("sandaha.follow", trump="S", plays=[], hand=hand, play=play, rules=rules)
    assert (error["code"], error["rule"]) == ("impossible", "deck")


@pytest.mark.parametrize(
    ("trump", "cards", "rules", "is_tractor"),
    [
        ("S", "H88 H55", {}, False),
        ("S", "H88 H55", {"no_sixes": True}, True),
        ("NT", "H77 C22", {}, True),
        ("NT", "H77 C22", {"nt_link": False}, False),
        ("NT", "LJ LJ H77", {"nt_link": False}, True),
        ("S", "H77 S22", {"nt_link": False}, True),
    ],
)
def test_switches_change_which_pairs_are_consecutive(trump, cards, rules, is_tractor):
    rules = {**rules, "throws": "off"}
    reply = granted("sandaha.explain", trump=trump, plays=[], hand=cards, play=cards, rules=rules)
    assert reply["verdict"]["legal"] == is_tractor


def test_four_of_a_rank_are_not_spoken_of_as_a_bomb():
    four = "S5 H5 C5 D5"
    for plays, rules in (([], {"throws": "off"}), (["HAA HKK"], {})):
        error = refused(
            "sandaha.follow", trump="S", plays=plays, hand=f"{four} H9", play=four, rules=rules
        )
        assert "炸弹" not in error["message"]


@pytest.mark.parametrize(
    ("fields", "rules", "defender"),
    [
        ({"bid": 50, "points": 35}, {"bands": True}, -4),
        ({"bid": 30, "points": 100}, {"bands": True}, 9),
        ({"bid": 30, "points": 0, "surrendered": True}, {"bands": True}, 3),
        ({"bid": 55, "points": 0, "surrendered": True}, {"bands": True}, 1),
        ({"bid": 60, "points": 0}, {"units": {"60": 5}, "factors": {"daguang": 4}}, -40),
        ({"bid": 60, "points": 30}, {"double_win": False, "factors": {"xiaoguang": 3}}, -3),
        ({"bid": 60, "points": 40, "kitty": 10, "last": "trump"}, {"factors": {"dig": 2}}, 1),
    ],
)
def test_bands_and_a_tables_own_stakes(fields, rules, defender):
    score = granted("sandaha.score", **fields, rules=rules)
    assert (score["defender"], score["declarer"]) == (defender, -3 * defender)
