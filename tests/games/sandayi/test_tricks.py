"""Disputes at the table. Spades are trumps throughout."""

import pytest

from tests.engines.support import ask, granted, refused


def refusal(plays, hand, play, **rules):
    return ask("sandayi.follow", trump="S", plays=plays, hand=hand, play=play, rules=rules).get(
        "error"
    )


def winner(*plays, trump="S"):
    return granted("sandayi.winner", trump=trump, plays=plays)["winner"]


@pytest.mark.parametrize(
    ("plays", "hand", "play", "rule", "words"),
    [
        (["HA HA"], "H5 H5 H9 HK", "H9 HK", "follow-pair", "你还有一对红桃 5"),
        (["HAAKK"], "H55 H99 H34", "H55 H34", "follow-pair", "（红桃 9），必须跟 2 对"),
        (["HAAKK"], "H33 H77 H88", "H33 H77", "follow-tractor", "红桃 8 8 7 7"),
        (["HA"], "H2 H6", "H2", "follow-suit", "红桃 2 是主牌，不算红桃。你还有红桃 6"),
        (["HA HA"], "H5 H6 H9", "H5", "follow-suit", "要跟 2 张"),
        (["HA HA"], "S3 C4 C5", "C4 C5", "ruff", "黑桃 3"),
        (["C88 D88"], "S3 H3456", "H3456", "bomb-led", "等于出主牌"),
        (["HA"], "C55 D55 H9", "C55 D55", "bomb-when", "你还有红桃 9，不能炸"),
        (["HA", "C88 D88"], "C55 D55 H9", "C55 D55", "bomb-when", "大不过"),
        (["S7788"], "H22 D22 S3344", "H22 D22", "bomb-when", "不能炸"),
        ([], "H22 D22", "H2 D2", "lead", "不是对子"),
        ([], "H33 HAA", "H33 HAA", "tractor", "不是拖拉机"),
        ([], "CAA DAA C22 D22", "CAA DAA C22 D22", "tractor", "不是拖拉机"),
        ([], "C33 D33 C44 D44 H4", "C33 D33 C44 D44 H4", "lead", "不能甩牌"),
        ([], "H5 H6", "H5 H5", "turn", "没有这些牌：红桃 5"),
        ([], "H5 H6", "", "turn", "还没有选牌"),
    ],
)
def test_a_refusal_names_its_rule_and_the_cards_held(plays, hand, play, rule, words):
    error = refusal(plays, hand, play)
    assert (error["code"], error["rule"]) == ("illegal", rule)
    assert words in error["message"]


@pytest.mark.parametrize(
    ("plays", "hand", "play"),
    [
        (["HAAKKQQ"], "C55 D55 S3467", "C55 D55"),  # a bomb smaller than the lead
        (["C88 D88"], "S33 S4567", "S4567"),  # a led bomb draws no pairs
        (["HA HA"], "S33 S45 C9", "S45"),  # nor does the duty to trump
        (["HAAKKQQ"], "H3344 H77 H99", "H33 H77 H99"),  # a shorter tractor is not forced
        (["HA", "C88 D88"], "H9 C3456", "H9"),  # after a bomb, one card still follows a single
        (["HAAKK"], "H9 C99 D9 S3", "H9 C99 D9"),  # four of a rank as an ordinary follow
        ([], "C33 D33 C44 D44", "C33 D33 C44 D44"),
    ],
)
def test_legal_plays(plays, hand, play):
    assert refusal(plays, hand, play) is None


def test_four_of_a_rank_is_no_lead_without_bombs():
    assert refusal([], "C55 D55", "C55 D55", bombs=False)["rule"] == "bomb"


def test_a_chain_compares_by_its_size_and_then_its_top_rank():
    assert winner("HAA CAA DAA SA", "C33 D33 C44 D44") == 1
    assert winner("C33 D33 C44 D44", "H55 C55 D55 S55") == 1
    assert winner("H55 C55 D55 S55", "C66 D66 C77 D77") == 1


def test_twos_are_a_bomb_only_where_a_bomb_is_allowed():
    assert winner("H22 S22", "BJ BJ LJ LJ") == 0
    assert winner("S3344", "H22 S22", "BJ BJ LJ LJ") == 2
    assert winner("H3344", "H22 S22", "BJ BJ LJ LJ") == 1
    assert winner("HAA CAA", "H22 C22") == 1


def test_four_of_a_rank_with_a_card_of_the_led_suit_does_not_win():
    assert winner("H3344", "H9 C99 D9") == 0


def test_equal_bombs_go_to_the_first():
    assert winner("H88 C88", "D88 S88") == 0


def test_with_no_trump_suit_twos_adjoin_the_small_jokers():
    assert winner("H3344", "C22 LJ LJ", trump="NT") == 1


@pytest.mark.parametrize(
    ("plays", "rules"),
    [
        ([], {}),
        (["HA", ""], {}),
        (["HA HK"], {}),
        (["HA", "H3 H4"], {}),
        (["HA", "H5 C55 D5"], {}),
        (["HA", "C55 D55"], {"bombs": False}),
        (["H3", "H4", "H5", "H6", "H7"], {}),
        (["BJ"], {"jokers": 0}),
        (["BJ", "BJ"], {"jokers": 2}),
    ],
)
def test_a_trick_that_could_not_happen(plays, rules):
    assert refused("sandayi.winner", trump="S", plays=plays, rules=rules)["code"] == "impossible"


def test_a_hand_that_could_not_follow():
    assert refusal(["HA HA"], "HA H3", "HA H3")["code"] == "impossible"
    assert refusal(["HA HA"], "H3", "H3")["code"] == "impossible"
    assert refusal(["H3", "H4", "H5", "H6"], "H7", "H7")["code"] == "impossible"


def test_the_lab_lists_the_choices_and_judges_one():
    lab = granted("sandayi.explain", trump="S", plays=["H99"], hand="H55 HKK H3", play="HKK")
    assert lab["choices"]["plays"] == [["HK", "HK"], ["H5", "H5"]]
    assert lab["choices"]["duties"][0]["rule"] == "follow-pair"
    assert (lab["verdict"]["legal"], lab["verdict"]["wins"]) == (True, True)
    assert lab["ladder"][:4] == [["BJ"], ["LJ"], ["S2"], ["H2", "C2", "D2"]]


def test_the_lab_says_why_each_play_stands_and_who_tops_up():
    lab = granted("sandayi.explain", trump="S", plays=["HA", "S3", "C55 D55", "HK"])
    assert [step["rule"] for step in lab["steps"]] == ["lead", "ruff", "bomb", "bomb"]
    assert (lab["winner"], lab["points"]) == (2, 30)
    assert lab["top_up"]["text"].count("补垫 3 张") == 3


def test_a_long_list_of_choices_keeps_its_bombs():
    lab = granted("sandayi.explain", trump="S", plays=["HAA"], hand="S346789JQ C55 D55")
    assert lab["choices"]["more"]
    assert lab["choices"]["plays"][-1] == ["C5", "C5", "D5", "D5"]
