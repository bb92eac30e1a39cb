import pytest

from kaizhuo.mahjong.rules import DEFAULTS, Rules
from kaizhuo.mahjong.setup import Setup
from tests.engines.support import cases, check_case, granted, refused

ON_A_DISCARD = {"winner": 1, "dealer": 0, "discarder": 2}
SELF_DRAWN = {"winner": 1, "dealer": 0}
PLAIN = "將士象俥傌炮兵兵"


def patterns(hand, how=ON_A_DISCARD, **more):
    return [item["name"] for item in granted("mahjong.score", hand=hand, **how, **more)["items"]]


@pytest.mark.parametrize("case", cases("mahjong."), ids=lambda case: case["why"])
def test_case(case):
    check_case(case)


@pytest.mark.parametrize(
    ("hand", "more", "on_a_discard", "self_drawn"),
    [
        ("卒卒", {"melds": ["將士象", "車馬包"]}, "dragon all_claimed one_colour",
         "dragon half_claimed one_colour self_draw"),
        ("將士象兵兵", {"melds": ["將士象"]}, "twin_runs", "twin_runs self_draw"),
        ("卒卒", {"melds": ["將將將將"], "concealed_kongs": ["兵兵兵兵"]},
         "all_triplets all_ends two_kongs", "all_triplets all_ends two_kongs self_draw"),
        ("士士車車傌傌炮炮", {}, "no_ends four_pairs concealed",
         "concealed_self_draw no_ends four_pairs"),
        (PLAIN, {"events": ["last_tile"]}, "last_discard concealed",
         "concealed_self_draw last_draw"),
    ],
)  # fmt: skip
def test_patterns(hand, more, on_a_discard, self_drawn):
    assert patterns(hand, **more) == on_a_discard.split()
    assert patterns(hand, SELF_DRAWN, **more) == self_drawn.split()


def test_a_replacement_that_is_the_last_tile_counts_as_both():
    events = ["kong_replacement", "last_tile"]
    found = patterns("車馬包士士", SELF_DRAWN, melds=["兵兵兵兵"], events=events)
    assert found == ["kong_replacement", "last_draw", "self_draw"]


@pytest.mark.parametrize(
    ("request_", "rule"),
    [
        ({"hand": PLAIN[:-1]}, "deal"),
        ({"hand": PLAIN, "melds": ["卒卒卒"]}, "deal"),
        ({"hand": "將士象兵兵", "melds": ["士象車"]}, "sets"),
        ({"hand": "將士象兵兵", "melds": ["卒卒"]}, "sets"),
        ({"hand": "將士象兵兵", "melds": [""]}, "sets"),
        ({"hand": "將士象兵兵", "melds": ["兵兵兵"]}, "tiles"),
        ({"hand": "將士象兵兵", "concealed_kongs": ["卒卒卒"]}, "concealed-kong"),
        ({"hand": "", "melds": ["將士象"] * 3}, "winning-hand"),
        ({"hand": "卒卒卒卒兵兵車車"}, "four-pairs"),
        ({"discarder": 1}, "win"),
        ({"events": ["heavenly"]}, "tai-heavenly"),
        ({"events": ["heavenly"], "dealer": 1, "discarder": 2}, "tai-heavenly"),
        ({"events": ["heavenly", "last_tile"], "dealer": 1}, "tai-heavenly"),
        ({"events": ["heavenly"], "dealer": 1, "hand": "將士象兵兵",
          "concealed_kongs": ["卒卒卒卒"]}, "tai-heavenly"),
        ({"events": ["kong_replacement"], "hand": "將士象兵兵", "melds": ["卒卒卒卒"],
          "discarder": 2}, "tai-kong-replacement"),
        ({"events": ["robbed_kong"], "discarder": 2}, "tai-robbed-kong"),
        ({"events": ["robbed_kong"], "rules": {"added_kong": True}}, "tai-robbed-kong"),
        ({"events": ["robbed_kong", "last_tile"], "discarder": 2,
          "rules": {"added_kong": True}}, "tai-robbed-kong"),
        ({"events": ["robbed_kong"], "discarder": 2, "hand": "卒卒卒兵兵兵車車",
          "rules": {"added_kong": True}}, "tai-robbed-kong"),
        ({"extras": ["地胡"]}, "own-patterns"),
    ],
)  # fmt: skip
def test_an_impossible_entry_is_refused_with_its_rule(request_, rule):
    error = refused("mahjong.score", **{"hand": PLAIN, **SELF_DRAWN, **request_})
    assert (error["code"], error["rule"]) == ("impossible", rule)


@pytest.mark.parametrize(
    "wrong", [{"winner": 4}, {"discarder": -1}, {"dealer": 9}, {"streak": -1}, {"base": -5},
              {"per_tai": 1.5}, {"events": ["earthly"]}, {"rules": {"tai": {"dragon": -1}}}]
)  # fmt: skip
def test_a_number_out_of_range_is_a_bad_request(wrong):
    assert refused("mahjong.score", **{"hand": PLAIN, **SELF_DRAWN, **wrong})["code"] == "request"


@pytest.mark.parametrize(
    "typed",
    [
        "将士象，红车 红马 炮、兵\r\n兵",
        "\ufeff將士象\u3000伡㐷炮\u00a0兵兵\n",
        "黑将 黑仕 黑相 紅車 紅馬 紅砲 红兵 兵",
        "\U0001fa67\U0001fa68\U0001fa69\U0001fa64\U0001fa63\U0001fa65\U0001fa66\U0001fa66",
    ],
)
def test_tiles_are_read_as_people_type_them(typed):
    assert granted("mahjong.score", hand=typed, **SELF_DRAWN)["groups"] == [
        "將士象",
        "俥傌炮",
        "兵兵",
    ]


@pytest.mark.parametrize("typed", ["红卒", "黑帅", "將红", "<b>", "1m"])
def test_what_is_not_a_tile_is_named(typed):
    assert refused("mahjong.waits", hand=typed)["code"] == "notation"


def test_a_mixed_run_that_spoils_a_hand_is_queried():
    query = "“車馬包”还是“俥傌炮”"
    assert query in refused("mahjong.score", hand="将士象车马炮卒卒", **SELF_DRAWN)["message"]
    in_a_meld = refused("mahjong.score", hand="將士象卒卒", melds=["車馬炮"], **SELF_DRAWN)
    assert query in in_a_meld["message"]
    assert query in granted("mahjong.waits", hand="將士象車馬炮卒")["hint"]
    assert patterns("包車馬炮炮卒卒卒") == ["concealed"]


def test_the_streak_counts_up_to_eighteen():
    paid = [
        granted("mahjong.pay", tai=0, winner=0, dealer=0, discarder=1, streak=streak)["payments"][0]
        for streak in (0, 1, 18, 19)
    ]
    assert paid == [120, 160, 840, 840]


def test_a_bare_count_is_capped_as_a_hand_is():
    assert granted("mahjong.pay", tai=12, **ON_A_DISCARD)["tai"] == 8
    assert granted("mahjong.pay", tai=12, **SELF_DRAWN)["payments"] == [-300, 860, -280, -280]


def test_a_host_changes_the_table_and_adds_patterns():
    rules = {"tai": {"concealed": 2}, "own_patterns": {"<地胡>": 5}, "cap": 6}
    reply = granted("mahjong.score", hand=PLAIN, extras=["<地胡>"] * 2, rules=rules, **ON_A_DISCARD)
    assert [(item["label"], item["tai"]) for item in reply["items"]] == [("门清", 2), ("<地胡>", 5)]
    assert reply["tai"] == 6


def test_a_table_without_concealed_self_draw_counts_its_halves():
    rules = {"tai": {"concealed_self_draw": 0}}
    assert patterns(PLAIN, SELF_DRAWN, rules=rules) == ["concealed", "self_draw"]


def test_half_a_point_of_penalty_rounds_up():
    assert granted("mahjong.minimum", base=5, per_tai=1, streak=1)["penalty"] == 8


@pytest.mark.parametrize("rules", [{}, {"cap": 4, "tai": {"self_draw": 2}}])
@pytest.mark.parametrize("streak", [0, 3, 25])
def test_the_minimum_covers_the_worst_hand_and_the_penalty(rules, streak):
    worst = granted("mahjong.pay", tai=99, streak=streak, rules=rules, **SELF_DRAWN)["payments"][0]
    needed = granted("mahjong.minimum", base=100, per_tai=20, streak=streak, rules=rules)
    assert needed["minimum"] == needed["penalty"] - worst


def test_the_deal_stays_with_a_winning_dealer_and_otherwise_passes():
    match = Setup(dealer=3, streak=2)
    assert match.after(3, DEFAULTS) == Setup(dealer=3, streak=3)
    assert match.after(1, DEFAULTS) == Setup(dealer=0, passes=1)
    assert match.after(None, DEFAULTS) == Setup(dealer=0, passes=1)
    assert match.after(None, Rules(dealer_stays_on_draw=True)) == Setup(dealer=3, streak=3)


def test_four_dealers_make_a_round_and_four_rounds_a_game():
    match, winds = Setup(dealer=2), []
    while match.ending(DEFAULTS) is None:
        now = match.standing(DEFAULTS)
        winds.append((now.game_number, now.round_wind, now.hand_wind))
        match = match.after(None, DEFAULTS)
    assert winds == [(1, round_, hand) for round_ in range(4) for hand in range(4)]
    assert (match.ending(DEFAULTS).rule, match.dealer) == ("match", 2)
    assert match.standing(DEFAULTS).game_number == 2


def test_a_seat_short_of_the_minimum_ends_the_match():
    match = Setup(balances=(1000, 500, 1000, 1000))
    assert match.with_changes([0, -100, 100, 0]).after(2, DEFAULTS).ending(DEFAULTS) is None
    after = match.with_changes([100, -100, 0, 0]).after(0, DEFAULTS)  # a streak raises the minimum
    assert after.ending(DEFAULTS, "甲乙丙丁").text.render().startswith("乙不到最低点数")


@pytest.mark.parametrize(
    ("table", "least"),
    [
        ({}, 1),
        ({"self_draw": 2}, 2),
        ({"self_draw": 0}, 0),
        ({"self_draw": 4, "concealed_self_draw": 3}, 3),
        ({"self_draw": 2, "concealed_self_draw": 0}, 2),
    ],
)
def test_a_bare_count_for_a_self_draw_includes_what_the_table_gives_for_it(table, least):
    win = {"winner": 1, "dealer": 0, "rules": {"tai": table}}
    assert granted("mahjong.pay", tai=least, **win)["tai"] == least
    assert granted("mahjong.pay", tai=0, discarder=2, **win)["tai"] == 0
    if least:
        error = refused("mahjong.pay", tai=least - 1, **win)
        assert (error["code"], error["rule"]) == ("impossible", "tai-self-draw")
        assert f"至少有 {least} 台" in error["message"]
