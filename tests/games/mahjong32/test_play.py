"""The referee, rule by rule."""

import pytest

from kaizhuo.core.codec import encode
from kaizhuo.mahjong32.rules import Rules
from kaizhuo.tiles.setup import Setup
from kaizhuo.tiles.wall import stacked
from tests.engines.support import granted, refused
from tests.engines.table.sitting import Sitting, seated
from tests.games.tiles.table import Played

IDLE = ("士車仕俥", "象馬相傌")


def table(*hands, draws="", last="", **rules):
    """Seat 0 deals. `hands` by seat, four each; `draws` from the dealer's fifth on."""
    rules = {"players": len(hands), **rules}
    record = granted("game.new", game="mahjong32", rules=rules)["record"]
    record["deal"]["wall"] = stacked(Rules.from_json(rules), Setup(), hands, draws, last)
    return Played(record)


@pytest.mark.parametrize(("players", "left"), [(2, 23), (3, 19), (4, 15)])
def test_the_dealer_has_five_and_the_rest_is_the_wall(players, left):
    made = {"rules": {"players": players}, "setup": {"dealer": 1}}
    record = granted("game.new", game="mahjong32", **made)["record"]
    view = granted("game.view", record=record, seat=None)["view"]
    assert [seat["count"] for seat in view["seats"]] == [4, 5, 4, 4][:players]
    assert view["left"] == left == sum(map(sum, view["wall"]))


def test_a_dealer_needs_a_seat():
    error = refused("game.new", game="mahjong32", rules={"players": 2}, setup={"dealer": 2})
    assert "庄家" in error["message"]


def test_only_the_next_seat_may_chow_and_may_then_throw_either_tile():
    at = table("將卒仕俥", "車馬包士", "車馬象相", draws="包").play("0 discard 包")
    assert at.turn == [1]
    at.play("1 chow")
    assert {each["tile"] for each in at.view(1)["own"]["options"]} == {"士", "包"}


@pytest.mark.parametrize(
    ("claims", "options"), [("sets", {"pung", "pass"}), ("runs", set()), ("free", set())]
)
def test_pung_is_for_anyone_but_only_under_sets(claims, options):
    at = table(*IDLE, "兵兵將炮", draws="兵", claims=claims).play("0 discard 兵")
    assert at.options(2) == options


def test_a_win_beats_a_pung_and_the_nearer_winner_takes_it():
    at = table(IDLE[0], "兵兵象相", "車馬包兵", "俥傌炮兵", draws="兵").play("0 discard 兵")
    at.play("3 win", "1 pung", "2 win")
    assert at.seen_by(None)["scores"] == [-140, 0, 140, 0]


def test_passing_a_win_bars_nothing():
    at = table(*IDLE, "卒卒兵兵", draws="卒兵").play("0 discard 卒", "2 pass", "1 discard 兵")
    assert "win" in at.options(2)


def test_a_pick_up_shows_nothing_and_cannot_be_made_twice_running():
    at = table(*IDLE, draws="卒兵", claims="free").play("0 discard 卒", "1 pick_up")
    assert (at.view(0)["seats"][1]["melds"], at.view(0)["discards"]) == ([], [])
    at.play("1 discard 象", "0 pass", "0 discard 兵")
    assert at.notices(1) == ["pick-up"]
    assert at.view(1)["own"]["drawn"]


def test_a_pick_up_that_completes_a_hand_is_a_win_on_a_discard():
    at = table(IDLE[0], "卒卒兵兵", draws="卒", claims="free").play("0 discard 卒")
    assert at.options(1) == {"win", "pass"}
    assert at.play("1 win").patterns() == ["win"]


def test_a_kong_draws_from_the_far_end_and_needs_its_switch():
    hands = (IDLE[0], "兵兵兵將")
    assert "kong" not in table(*hands, draws="兵").play("0 discard 兵").options(1)
    at = table(*hands, draws="兵", last="帥", kongs=True).play("0 discard 兵", "1 kong", "1 win")
    assert at.patterns() == ["self_draw", "generals"]
    hidden = table("卒卒卒卒", IDLE[1], draws="將", kongs=True).play("0 concealed_kong 卒")
    assert [meld["tiles"] for meld in hidden.view(1)["seats"][0]["melds"]] == [""]


def test_ready_needs_a_wait_and_then_freezes_the_hand():
    at = table("卒卒車馬", IDLE[0], draws="相卒兵炮包", ready=True)
    assert at.rule_against("0 ready 車") == "ready"
    at.play("0 ready 相", "1 discard 卒")
    assert at.view(1)["seats"][0]["ready"]
    assert at.view(0)["own"]["options"] == [{"type": "discard", "tile": "兵"}]
    at.play("0 discard 兵", "1 discard 炮", "0 win")
    assert at.patterns() == ["self_draw", "one_colour", "ready"]


def test_ready_cannot_wait_on_a_tile_that_is_all_its_own():
    assert table("將士象士", IDLE[1], draws="兵", ready=True).rule_against("0 ready 兵") == "ready"


@pytest.mark.parametrize("earthly", [False, True])
def test_a_first_draw_wins_for_heaven_or_by_agreement_for_earth(earthly):
    dealt = table("車馬包兵", IDLE[0], draws="兵", earthly=earthly).play("0 win")
    assert dealt.patterns() == ["self_draw", "heavenly"]
    drawn = table(IDLE[0], "車馬包兵", draws="將兵", earthly=earthly).play("0 discard 將", "1 win")
    assert drawn.patterns() == ["self_draw", *["earthly"] * earthly]


def test_a_claim_spoils_the_earthly_win():
    at = table(IDLE[0], "卒卒象相", "車馬包兵", draws="卒兵", earthly=True)
    at.play("0 discard 卒", "1 pung", "1 discard 象", "2 win")
    assert at.patterns() == ["self_draw"]


def test_the_last_discard_can_only_be_won_on_and_then_nobody_pays():
    at = table("卒卒仕俥", IDLE[1], last="卒").idle_until(0).play("1 discard 卒")
    assert at.seen_by(None)["scores"] == [0, 0]
    assert at.notices(0) == ["last-discard"]


@pytest.mark.parametrize("players", [2, 3])
def test_a_match_ends_when_each_seat_has_lost_the_deal_as_often_as_agreed(players):
    rules = {"players": players}
    at = Sitting.open("mahjong32", seated(*[1] * players), rules, {"rounds": 1}, pace="instant")
    while at.idle().phase != "ended":
        at.do("next")
    assert encode(at.table.match().carry)["passes"] == players
    assert (len(at.frame["totals"]), sum(at.frame["totals"])) == (players, 0)
