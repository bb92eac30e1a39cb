"""A hand from the deal to the score."""

import pytest

from tests.engines.support import granted, refused
from tests.games.sandayi.table import Table


@pytest.mark.parametrize(("jokers", "hand", "kitty"), [(4, 25, 8), (2, 25, 6), (0, 24, 8)])
def test_the_three_decks(jokers, hand, kitty):
    deal = granted("game.new", game="sandayi", rules={"jokers": jokers})["record"]["deal"]
    assert [len(each.split()) for each in (*deal["hands"], deal["kitty"])] == [hand] * 4 + [kitty]


def test_a_deal_with_a_card_changed_is_refused():
    record = Table("BJ").record
    record["deal"]["hands"][0] = record["deal"]["hands"][0].replace("BJ", "H3")
    assert refused("game.view", record=record, seat=0)["code"] == "impossible"


def test_the_first_heart_three_drawn_opens():
    assert Table("S4 H3", "", "H3").actor == 2
    assert Table("H3", "", "H3", cutter=3).actor == 0
    assert Table("H3", "", "H3", cutter=0).actor == 2
    assert Table(kitty="H3 H3", cutter=2).actor == 3


def test_each_seat_speaks_once_and_the_highest_declares():
    table = Table("H3 H3").do("bid", bid=80).do("bid", bid=90)
    assert table.refusal("bid", bid=90)["rule"] == "auction"
    assert table.refusal("bid", bid=95)["rule"] == "auction"
    view = table.do("pass").do("pass").view()
    assert (view["declarer"], view["bid"], view["counts"]) == (1, 90, [25, 33, 25, 25])


def test_four_passes_score_nothing():
    over = Table(cutter=1).do("pass").do("pass").do("pass").do("pass").ask()
    assert over["scores"] == [0, 0, 0, 0]


@pytest.mark.parametrize("forced", [{"forced_bid": True}, {"setup": {"redeals": 2}}])
def test_the_last_seat_may_have_to_bid(forced):
    assert Table(**forced).do("pass").do("pass").do("pass").refusal("pass")["rule"] == "redeal"
    assert Table(**forced).do("bid", bid=70).do("pass").do("pass").do("pass").view()["bid"] == 70


def test_in_a_practice_deal_one_seat_bids_alone():
    table = Table(setup={"practice": 2})
    assert table.refusal("pass")["code"] == "illegal"
    assert table.do("bid", bid=80).view()["declarer"] == 2


def test_only_the_declarer_sees_the_kitty():
    table = Table("H3 H3", kitty="D55 D66 D77 D88").do("bid", bid=120)
    assert table.refusal("bury", cards="D55")["rule"] == "bury"
    assert table.view(1)["picked_up"] == []
    table.do("bury", cards="方块55667788")
    assert table.record["actions"][-1]["action"]["cards"] == "D5 D5 D6 D6 D7 D7 D8 D8"
    assert [len(table.view(seat)["kitty"]) for seat in (0, 1, None)] == [8, 0, 0]


def test_trump_is_the_suit_of_a_held_two():
    assert Table("H33 C2").declare().refusal("trump", suit="S")["rule"] == "name-trump"
    assert Table("H33 C2", show_two=False).declare().do("trump", suit="S").view()["trump"] == "S"
    assert Table("H33").declare().do("trump", suit="S").view()["phase"] == "play"


def overcall_table(**rules):
    return Table("H33 S22", "C22", "D22 LJ LJ", "H2", overcall=True, **rules).declare()


def test_an_overcall_must_be_higher_and_sends_the_declarer_back_to_the_kitty():
    table = overcall_table().do("trump", suit="S").do("overcall", cards="C22")
    assert table.refusal("overcall", cards="D22")["rule"] == "overcall"
    assert table.refusal("overcall", cards="LJ")["rule"] == "overcall"
    view = table.do("overcall", cards="LJ LJ").do("pass").view()
    assert (view["trump"], view["phase"], view["declarer"], view["bid"]) == ("NT", "bury", 0, 120)
    view = table.do("bury", cards=table.record["deal"]["kitty"]).view()
    assert (view["trump"], view["phase"], view["actor"]) == ("NT", "play", 0)


def test_the_declarers_pair_of_twos_stands_against_another():
    table = overcall_table().do("trump", suit="S", pair=True)
    assert table.refusal("overcall", cards="C22")["rule"] == "overcall"
    assert table.do("pass").do("pass").do("pass").view()["phase"] == "play"


def test_after_a_bomb_everyone_tops_up_from_the_led_suit():
    hands = (
        "H33 S2 DA DK D4 CK",
        "C55 H55 S334466778899JJQQKKAA C3",
        "D10 D6 D7 D8 D9 C4",
        "D33 DQQ",
    )
    table = Table(*hands).declare().do("trump", suit="S")
    for cards in ("DA", "C55 H55", "D6", "D3"):
        table.do("play", cards=cards)
    assert (table.view()["phase"], table.actor) == ("top_up", 0)
    assert table.refusal("top_up", cards="DK D4")["rule"] == "top-up"
    assert table.refusal("top_up", cards="H33 CK")["rule"] == "top-up"
    table.do("top_up", cards=granted("sandayi.hint", view=table.view(0))["action"]["cards"])
    assert table.refusal("top_up", cards="D7 D8 C4")["rule"] == "top-up"
    view = table.do("top_up", cards="D10 D7 D8").do("top_up", cards="D3 DQQ").view()
    assert (view["counts"], view["actor"]) == ([21] * 4, 1)
    plays = view["tricks"][0]["plays"]
    assert [len(each["added"]) for each in plays] == [3, 0, 3, 3]
    declarers = sum(view["worth"].get(card, 0) for card in plays[0]["added"])
    assert view["points"] == 20 + 10 + declarers


@pytest.mark.parametrize("seed", range(2))
def test_the_settlement_is_the_calculators_and_says_who_cuts(seed):
    table = Table(forced_bid=True, preset="balanced")
    table.record["deal"] = granted("game.new", game="sandayi", seed=seed)["record"]["deal"]
    while (now := table.ask())["turn"]:
        table.do(**granted("game.bot", view=table.view(now["turn"][0]), level=1)["action"])
    view = now["view"]
    declarer, by_hand = (
        view["declarer"],
        granted("sandayi.score", **view["outcome"], rules=view["rules"]),
    )
    assert now["scores"][declarer] == by_hand["declarer"]
    assert view["outcome"]["points"] == sum(
        t["points"] for t in view["tricks"] if t["winner"] != declarer
    )
    assert (view["outcome"]["last"] == "declarer") == (view["tricks"][-1]["winner"] == declarer)
