"""The calls against the written cases, and against brute force."""

from fractions import Fraction
from functools import cache
from itertools import combinations, permutations
from random import Random

import pytest

from kaizhuo.cli import main
from kaizhuo.mahjong32.rules import ALL_TILES, DEFAULTS
from kaizhuo.mahjong32.shapes import WINS, shape
from kaizhuo.tiles.hands import Hand, readings
from kaizhuo.tiles.pieces import KINDS, kinds_in, sort, without
from tests.engines.support import cases, check_case, granted, refused
from tests.evenings import NAMES, book, hand


@pytest.mark.parametrize("case", cases("mahjong32."), ids=lambda case: case["why"])
def test_case(case):
    check_case(case)


@cache
def wins(tiles):
    """Straight from the rule, with no help from the engine."""
    sets = ("將士象", "車馬包", "帥仕相", "俥傌炮", "卒卒卒", "兵兵兵")
    orders = set(map("".join, permutations(tiles)))
    return any(x[:3] in sets and (x[3] == x[4] or x[3:] == "將帥") for x in orders)


def every_hand(size):
    return set(map("".join, combinations(ALL_TILES, size)))


def test_sixty_six_hands_win_and_each_in_one_way():
    ways = {tiles: len(readings(Hand(tiles), DEFAULTS)) for tiles in every_hand(5)}
    assert ways == {tiles: int(wins(tiles)) for tiles in ways}
    assert sorted(WINS) == sorted(filter(wins, ways))
    assert len(WINS) == 66


def test_every_hand_of_four_is_as_far_from_a_win_as_the_nearest_of_the_66():
    for tiles in every_hand(4):
        lacking = [without(goal, tiles) for goal in WINS]
        least = min(map(len, lacking))
        useful = kinds_in("".join(each for each in lacking if len(each) == least))
        assert shape(tiles) == (least, useful)


@cache
def best_chance(tiles, pool, draws):
    def after(drawn):
        full, rest = sort(tiles + drawn), without(pool, drawn)
        if wins(full) or draws == 1:
            return wins(full)
        return max(best_chance(without(full, each), rest, draws - 1) for each in set(full))

    return Fraction(sum(pool.count(drawn) * after(drawn) for drawn in set(pool)), len(pool))


@pytest.mark.parametrize(("unseen", "draws"), [(27, 1), (27, 2), (14, 3), (9, 4), (8, 5)])
def test_the_chance_of_a_self_draw_is_exact(unseen, draws):
    for seed in range(4):
        tiles = "".join(Random(seed).sample(ALL_TILES, 32))
        held, pool, seen = tiles[:5], sort(tiles[5 : 5 + unseen]), tiles[5 + unseen :]
        reply = granted("mahjong32.chance", hand=held, seen=seen, draws=draws)
        exact = {x: float(best_chance(sort(without(held, x)), pool, draws)) for x in held}
        assert {line["discard"]: line["chance"] for line in reply["lines"]} == exact
        assert reply["exact"]


def test_a_wait_that_is_all_gone_leaves_the_hand_further_away():
    (line,) = granted("mahjong32.analyse", hand="車馬兵兵", seen="包包")["lines"]
    assert (line["waits"], line["distance"]) == (["包"], 2)
    assert granted("mahjong32.waits", hand="將士象士")["waits"] == []
    assert granted("mahjong32.waits", hand="卒卒卒卒")["waits"] == ["卒"]
    assert len(granted("mahjong32.read", text=KINDS)["tiles"]) == 14


def test_a_host_changes_the_table_in_use_and_no_other():
    win = {"hand": "將士象兵兵", "winner": 1, "dealer": 0, "discarder": 2}
    changed = {"bbs_tai": {"palace_run": 7}}
    assert granted("mahjong32.score", **win, rules=changed)["tai"] == 1
    assert granted("mahjong32.score", **win, rules={**changed, "table": "bbs"})["tai"] == 9


def test_a_pattern_is_named_for_its_colour():
    for tiles, name in (("兵兵兵兵兵", "五兵合纵"), ("卒卒卒卒卒", "五卒连横")):
        items = granted("mahjong32.score", hand=tiles, winner=1, dealer=0)["items"]
        assert [item["label"] for item in items] == ["自摸", name, "清一色"]


def test_a_bare_count_includes_the_win_itself_and_a_seat_must_exist():
    assert "至少有 2 台" in refused("mahjong32.pay", tai=1, winner=1, dealer=0)["message"]
    error = refused("mahjong32.pay", tai=2, winner=2, dealer=0, rules={"players": 2})
    assert "胡牌的人" in error["message"]


def test_the_command_scores_for_two(capsys):
    arguments = ["將士象卒卒", "--winner", "1", "--dealer", "0", "--rules", '{"players": 2}']
    assert main(["score", "mahjong32", *arguments]) == 0
    assert capsys.readouterr().out.splitlines()[-1] == "seat 0 -180, seat 1 +180"


@pytest.mark.parametrize("totals", [[-160, 160], [-160, 300, -140], [-160, 440, -140, -140]])
def test_a_book_seats_as_many_as_its_rules(totals):
    players = len(totals)
    seated = range(players)
    rows = [hand(seated, winner=1, tai=2), hand(seated, winner=None)]
    kept = book("mahjong32", rows, NAMES[:players], rules={"players": players})
    kept["lineup"] = [[seat] for seat in seated]
    sheet = granted("book.sheet", book=kept)
    assert [column["total"] for column in sheet["columns"]] == totals
    assert sheet["next"]["carry"] == {"dealer": 2 % players, "streak": 0, "passes": 2}
    other = {**kept, "rules": {"players": 2 if players > 2 else 3}}
    assert "另开一本" in refused("book.check", book=other)["message"]
