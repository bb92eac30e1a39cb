"""Disputes at the table."""

import json

import pytest

from kaizhuo.mahjong.rules import ALL_TILES
from kaizhuo.mahjong.setup import Setup
from kaizhuo.mahjong.wall import Deal
from tests.engines.support import granted, refused
from tests.games.mahjong.stacked import Table

# Hands that can claim nothing but the tiles which these tests keep away from them.
IDLE = "將車卒帥俥炮兵"
ADDED = {"added_kong": True}


def test_the_dealer_has_eight_tiles_and_twenty_seven_are_left():
    view = Table(IDLE, IDLE, IDLE, "士士士象象象相", dealer=2).view(2)
    assert [seat["count"] for seat in view["seats"]] == [7, 7, 8, 7]
    assert [seat["wind"] for seat in view["seats"]] == [2, 3, 0, 1]
    assert view["left"] == sum(map(sum, view["wall"])) == 27


@pytest.mark.parametrize(
    ("dealer", "dice", "side", "stack"),
    [(0, (2, 3), 0, 5), (0, (1, 1), 1, 2), (1, (1, 2), 3, 3), (0, (3, 4), 1, 0), (0, (6, 6), 2, 5)],
)
def test_the_dice_place_the_break(dealer, dice, side, stack):
    heights = Deal(Setup(dealer=dealer), ALL_TILES, dice).heights(55, 0)
    assert heights[side][stack] == 1


def test_a_claimed_tile_leaves_the_discards():
    table = Table(IDLE, "士象馬馬相相仕", IDLE, IDLE, draws="包").play("0 discard 將")
    assert table.view(3)["discards"] == [{"seat": 0, "tile": "將"}]
    view = table.play("1 chow").view(3)
    assert view["discards"] == []
    assert view["seats"][1]["melds"] == [{"kind": "chow", "tiles": "將士象", "source": 0}]


def test_chow_is_offered_without_pung_and_only_to_the_next_seat():
    table = Table(IDLE, "士象馬馬相相仕", "士象馬馬相相仕", IDLE, draws="包").play("0 discard 將")
    assert table.turn == [1]
    assert table.options(1) == {"chow", "pass"}


@pytest.mark.parametrize("answers", [("1 chow", "2 pung"), ("2 pung", "1 chow")])
def test_a_seat_that_could_have_won_cannot_chow_ahead_of_a_pung(answers):
    table = Table(IDLE, "將士車馬包卒卒", "象象仕相傌馬包", IDLE, draws="象").play("0 discard 象")
    assert table.options(1) == {"win", "chow", "pass"}
    table.play(*answers)
    assert table.turn == [2]
    assert table.notices(1) == ["priority"]
    assert table.view(1)["own"]["passed_win"]


def test_being_outranked_is_not_passing():
    table = Table(IDLE, "將士車馬仕相傌", "象象仕相傌馬包", IDLE, draws="象")
    own = table.play("0 discard 象", "1 chow", "2 pung").view(1)["own"]
    assert (own["passed_win"], own["passed_pungs"]) == (False, "")


def test_of_two_winners_the_nearer_after_the_discarder_wins():
    waiting = "將士車馬包仕仕"
    table = Table(IDLE, waiting, IDLE, waiting, draws="象", dealer=2)
    table.play("2 discard 象", "1 win", "3 win")
    assert table.seen_by(0)["scores"] == [0, 0, -140, 140]


def test_a_passed_win_bars_others_tiles_until_the_seat_discards():
    table = Table(IDLE, IDLE, IDLE, "將士車馬包仕仕", draws="象象相相象")
    table.play("0 discard 象", "3 pass", "1 discard 象")
    assert table.turn == [2]
    assert table.notices(3) == ["ban-win"]
    assert table.notices(2) == []
    table.play("2 discard 相")
    assert table.view(3)["own"]["passed_win"], "a draw does not lift the ban"
    table.play("3 discard 相", "0 discard 象")
    assert table.options(3) == {"win", "pass"}


def test_a_self_draw_is_good_after_a_passed_win():
    table = Table(IDLE, "將士車馬包仕仕", IDLE, IDLE, draws="象象")
    assert table.play("0 discard 象", "1 pass", "1 win").patterns() == ["concealed_self_draw"]


def test_a_passed_pung_bars_that_tile():
    table = Table(IDLE, IDLE, IDLE, "象象士士仕相傌", draws="象象士")
    table.play("0 discard 象", "3 pass", "1 discard 象")
    assert (table.turn, table.notices(3)) == ([2], ["ban-pung"])
    assert table.play("2 discard 士").options(3) == {"pung", "pass"}


def test_the_tile_just_chowed_may_not_be_discarded():
    table = Table(IDLE, "將士馬馬仕相相", IDLE, IDLE, draws="象").play("0 discard 象", "1 chow")
    assert table.view(1)["own"]["barred"] is None
    table = Table(IDLE, "士馬馬帥仕相相", IDLE, IDLE, draws="相")
    table.play("0 discard 相", "1 chow")
    assert table.rule_against("1 discard 相") == "ban-swap"
    own = table.view(1)["own"]
    assert own["barred"]["rule"] == "ban-swap"
    assert table.lapse(1) == {"type": "discard", "tile": "馬"}


def test_a_chow_that_leaves_no_discard_is_not_allowed():
    table = Table(IDLE, "將士象象馬馬仕", IDLE, IDLE, draws="馬相相象")
    table.play("0 discard 馬", "1 pung", "1 discard 仕", "2 discard 相", "3 discard 相")
    table.play("0 discard 象")
    assert table.rule_against("1 chow") == "ban-swap"
    assert table.notices(1) == ["ban-swap"]


def test_the_tile_last_discarded_may_not_be_chowed():
    table = Table(IDLE, "將士馬馬仕仕包", IDLE, IDLE, draws="相象相相象")
    table.play("0 discard 相", "1 discard 象", "2 discard 相", "3 discard 相", "0 discard 象")
    assert table.notices(1) == ["ban-chow"]
    assert table.view(1)["own"]["drawn"]


def test_a_concealed_kong_is_offered_each_turn_and_stays_face_down():
    table = Table("士士士士馬包仕", IDLE, IDLE, IDLE, draws="相象象象象", last="仕")
    assert "concealed_kong" in table.options(0)
    table.play("0 discard 相", "1 discard 象", "2 discard 象", "3 discard 象")
    table.play("0 concealed_kong 士")
    assert table.view(0)["own"]["drawn"] == "仕", "the replacement comes from the far end"
    for seat in (1, 2, 3, None):
        view = table.view(seat)
        assert view["seats"][0]["melds"] == [
            {"kind": "concealed_kong", "tiles": "", "source": None}
        ]
        assert "士" not in json.dumps(view, ensure_ascii=False)


def test_a_win_on_the_replacement_is_not_heavenly():
    table = Table("士士士士車馬包", IDLE, IDLE, IDLE, draws="仕", last="仕")
    table.play("0 concealed_kong 士", "0 win")
    assert table.patterns() == ["concealed_self_draw", "kong_replacement", "no_ends"]


def test_no_kong_or_win_straight_after_a_pung():
    table = Table(IDLE, "士士士士象象仕", IDLE, IDLE, draws="象").play("0 discard 象", "1 pung")
    assert table.options(1) == {"discard"}
    assert table.rule_against("1 concealed_kong 士") == "turn"


def test_no_kong_with_an_empty_wall():
    table = Table(IDLE, IDLE, IDLE, "士士士士馬包仕", last="相").idle_until(0)
    assert table.rule_against("3 concealed_kong 士") == "replacement"


def test_the_last_discard_can_only_be_won_on():
    table = Table("象象象將士仕相", IDLE, IDLE, IDLE, last="象").idle_until(0).play("3 discard 象")
    assert table.notices(0) == ["last-discard"]
    assert table.seen_by(0)["scores"] == [0, 0, 0, 0]
    assert [seat["tiles"] for seat in table.view(None)["seats"]] == [None] * 4


def test_the_last_tile_scores_drawn_or_discarded():
    waiting = "象象象將士仕仕"
    drawn = Table(IDLE, IDLE, IDLE, waiting, last="象").idle_until(0).play("3 win")
    assert "last_draw" in drawn.patterns()
    discarded = Table(waiting, IDLE, IDLE, IDLE, last="象").idle_until(0).play("3 discard 象")
    assert discarded.options(0) == {"win", "pass"}
    assert "last_discard" in discarded.play("0 win").patterns()


@pytest.mark.parametrize("dealer", range(4))
def test_any_dealer_can_win_heavenly(dealer):
    hands = [IDLE] * 4
    hands[dealer] = "士士士象象象仕"
    table = Table(*hands, draws="仕", dealer=dealer)
    assert granted("game.bot", view=table.view(dealer), level=1)["action"] == {"type": "win"}
    assert "heavenly" in table.play(f"{dealer} win").patterns()


def about_to_add(rules):
    table = Table(IDLE, "象象士馬仕相傌", IDLE, "將士車馬包仕仕", draws="象相相相象", rules=rules)
    table.play("0 discard 象", "3 pass", "1 pung", "1 discard 士", "2 discard 相", "3 discard 相")
    return table.play("0 discard 相")


def test_adding_to_a_pung_needs_its_switch():
    assert about_to_add({}).rule_against("1 added_kong 象") == "added-kong"


def test_a_robbed_kong_stays_a_pung_and_its_owner_pays():
    table = about_to_add(ADDED).play("1 added_kong 象", "3 win")
    assert table.patterns() == ["robbed_kong", "concealed"]
    assert table.seen_by(0)["scores"] == [0, -140, 0, 140]
    assert table.view(0)["seats"][1]["melds"][0]["tiles"] == "象象象"


def test_a_kong_that_is_not_robbed_draws_its_replacement():
    view = about_to_add(ADDED).play("1 added_kong 象", "3 pass").view(1)
    assert view["seats"][1]["melds"] == [{"kind": "added_kong", "tiles": "象象象象", "source": 0}]
    assert view["own"]["drawn"]


@pytest.mark.parametrize(
    ("setup", "rule"),
    [({"balances": [400, 400, 399, 400]}, "minimum"), ({"rounds": 1, "passes": 4}, "match")],
)
def test_no_hand_is_dealt_once_the_match_has_ended(setup, rule):
    assert refused("game.new", game="mahjong", setup=setup)["rule"] == rule


def test_a_wall_that_is_not_the_set_is_refused():
    table = Table(IDLE, IDLE, IDLE, IDLE)
    table.record["deal"]["wall"] = "卒" * 56
    assert refused("game.view", record=table.record, seat=0)["code"] == "impossible"


def bot_move(table, seat):
    return granted("game.bot", view=table.view(seat), level=1, seed=1)["action"]


def test_a_bot_discards_toward_the_nearest_win():
    table = Table("將士象馬包仕仕", IDLE, IDLE, IDLE, draws="兵")
    assert bot_move(table, 0) == {"type": "discard", "tile": "兵"}


@pytest.mark.parametrize(("hand", "call"), [("象象馬包仕仕傌", "pung"), ("將士象象馬包傌", "pass")])
def test_a_bot_claims_only_to_come_nearer(hand, call):
    table = Table(IDLE, IDLE, hand, IDLE, draws="象").play("0 discard 象")
    assert bot_move(table, 2) == {"type": call}
