from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from kaizhuo.mahjong.chance import Search
from kaizhuo.mahjong.goals import goals, pack
from kaizhuo.mahjong.rules import ALL_TILES, DEFAULTS, Rules
from kaizhuo.tiles.hands import Hand, readings
from kaizhuo.tiles.pieces import sort, without
from tests.engines.support import granted, refused


@cache
def wins(hand):
    return bool(readings(hand, DEFAULTS))


@cache
def brute_chance(hand, pool, draws):
    """Every draw and every discard, with no pruning."""
    chance = Fraction(0)
    for tile, copies in Counter(pool).items() if draws else ():
        full, rest = hand.plus(tile), without(pool, tile)
        after = wins(full) or max(
            brute_chance(full.minus(each), rest, draws - 1) for each in set(full.tiles)
        )
        chance += Fraction(copies, len(pool)) * after
    return chance


def small_case(seed, pool_size):
    """A hand of few kinds, so that a small pool can still complete it."""
    rng = Random(seed)
    melds = [(), ("俥傌炮",), ("俥傌炮", "兵兵兵")][seed % 3]
    size = 7 - 3 * len(melds)
    drawn = "".join(rng.sample(ALL_TILES[:32], size + pool_size))
    hand, pool = Hand(sort(drawn[:size]), melds), sort(drawn[size:])
    seen = without(ALL_TILES, hand.everything + pool)
    return hand, pool, {"hand": hand.tiles, "melds": melds, "seen": seen}


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("draws", [1, 2, 3, 4])
def test_the_chance_is_that_of_a_brute_force(seed, draws):
    hand, pool, request = small_case(seed, 7)
    reply = granted("mahjong.chance", draws=draws, **request)
    assert reply["exact"]
    assert reply["lines"] == [{"discard": None, "chance": float(brute_chance(hand, pool, draws))}]


@pytest.mark.parametrize("seed", range(12))
def test_the_distance_is_the_fewest_draws_that_can_win(seed):
    hand, pool, request = small_case(seed, 7)
    fewest = next((draws for draws in range(1, 5) if brute_chance(hand, pool, draws)), None)
    assert granted("mahjong.analyse", **request)["distance"] == fewest


def test_each_discard_has_its_own_chance_from_the_whole_pool():
    hand = Hand("將士車馬卒卒仕兵")
    pool = without(ALL_TILES, hand.tiles)
    lines = granted("mahjong.chance", hand=hand.tiles, draws=2)["lines"]
    assert {line["discard"]: line["chance"] for line in lines} == {
        tile: float(brute_chance(hand.minus(tile), pool, 2)) for tile in hand.tiles
    }


def test_beyond_four_draws_the_chance_is_a_close_estimate():
    hand, melds = "將士仕炮", ("車馬包",)
    pool = without(ALL_TILES, hand + melds[0])
    search = Search(goals(Hand(hand, melds), "", DEFAULTS), pack(hand), pack(pool))
    replies = [granted("mahjong.chance", hand=hand, melds=melds, draws=n) for n in (4, 5, 6, 7)]
    chances = [reply["lines"][0]["chance"] for reply in replies]
    assert [reply["exact"] for reply in replies] == [True, False, False, False]
    assert chances == sorted(set(chances))
    assert chances[1] == pytest.approx(search.exact(pack(hand), 5), abs=0.01)


@pytest.mark.parametrize("left", ["", "卒", "象兵", "象兵兵仕仕", "將將士士卒卒"])
def test_no_more_is_drawn_than_is_unseen(left):
    hand = "將士車馬包仕仕"
    reply = granted("mahjong.chance", hand=hand, seen=without(ALL_TILES, hand + left), draws=7)
    assert reply["draws"] == len(left)
    assert reply["lines"][0]["chance"] == brute_chance(Hand(hand), sort(left), len(left))


def test_the_goals_are_the_winning_hands():
    assert len(goals(Hand(""), "", DEFAULTS)) == 2917
    assert len(goals(Hand(""), "", Rules(quad_as_pairs=True))) == 4088


def test_discards_are_ranked_with_their_useful_tiles_and_what_they_lead_to():
    reply = granted("mahjong.analyse", hand="將士象車馬卒卒兵", seen="包")
    best = reply["lines"][0]
    assert (reply["distance"], reply["unseen"], reply["win"]) == (1, 47, None)
    assert (best["discard"], best["waits"], best["left"]) == ("兵", ["包"], 3)
    assert best["useful"][0]["best"] == {
        "groups": ["將士象", "車馬包", "卒卒"],
        "patterns": ["一条龙", "清一色", "门清"],
        "tai": 6,
        "self_draw_tai": 8,
    }
    assert {line["distance"] for line in reply["lines"][1:]} == {2}


@pytest.mark.parametrize(("hand", "best"), [("將將士士象卒兵兵", "卒"), ("帥帥仕仕相兵卒卒", "兵")])
def test_of_equally_likely_discards_the_one_worth_more_comes_first(hand, best):
    first, second, *_ = granted("mahjong.analyse", hand=hand)["lines"]
    assert (first["discard"], first["left"]) == (best, second["left"])


def test_equal_chances_are_ranked_by_worth():
    first, second, *_ = granted("mahjong.chance", hand="將將士士象卒兵兵", draws=1)["lines"]
    assert (first["discard"], first["chance"]) == ("卒", second["chance"])


def test_an_estimate_that_outgrows_its_bound_falls_back_on_a_narrower_search(monkeypatch):
    request = {"hand": "將士車馬卒卒仕", "draws": 7}
    wide = granted("mahjong.chance", **request)["lines"][0]["chance"]
    monkeypatch.setattr("kaizhuo.mahjong.chance.MOST_HANDS", 10)
    assert 0.7 * wide < granted("mahjong.chance", **request)["lines"][0]["chance"] < wide


def test_a_wait_with_none_left_is_named_but_is_no_way_to_win():
    line = granted("mahjong.analyse", hand="將士象車馬卒卒", seen="包包包包")["lines"][0]
    assert (line["waits"], line["distance"]) == (["包"], 2)
    assert "包" not in [each["tile"] for each in line["useful"]]


def test_a_winning_hand_is_at_no_distance():
    reply = granted("mahjong.analyse", hand="將將士士象象兵兵")
    assert (reply["distance"], reply["win"]["tai"]) == (0, 5)


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ({"hand": "將士象"}, "7 或 8 张，现在是 3 张"),
        ({"hand": "將士象車馬卒卒", "seen": "卒卒卒"}, "“卒”有 5 张"),
        ({"hand": "將士象車馬卒卒", "draws": 8}, "1 到 7"),
    ],
)
def test_a_position_that_cannot_be_is_refused(request_, words):
    assert words in refused("mahjong.chance", **request_)["message"]


def test_pasted_text_is_sorted_and_a_mixed_run_is_queried():
    assert granted("mahjong.read", text="兵 红车，将") == {
        "ok": True,
        "tiles": "將俥兵",
        "hint": None,
    }
    assert "俥傌炮" in granted("mahjong.read", text="车马炮")["hint"]
