"""Who gives points to whom, the chat text and the CSV."""

import csv
from functools import cache
from io import StringIO
from itertools import combinations
from random import Random

import pytest

from kaizhuo.book.settle import settle
from tests import evenings
from tests.engines.support import granted
from tests.evenings import book, hand, row


@cache
def most_groups(totals):
    """Into how many groups that each sum to zero can these be split? By trying every way."""
    splits = (
        1 + most_groups(tuple(total for i, total in enumerate(totals) if i not in (0, *others)))
        for size in range(len(totals))
        for others in combinations(range(1, len(totals)), size)
        if totals[0] + sum(totals[i] for i in others) == 0
    )
    return max(splits, default=0)


def test_transfers_even_everyone_out_in_the_fewest_steps():
    rng = Random(5)
    for _ in range(400):
        totals = [rng.randint(-9, 9) for _ in range(rng.choice([3, 4, 5, 6, 7, 7, 30]))]
        totals.append(-sum(totals))
        transfers, left = settle(dict(enumerate(totals))), list(totals)
        for each in transfers:
            assert totals[each.giver] < 0 < totals[each.taker] and each.points > 0
            left[each.giver] += each.points
            left[each.taker] -= each.points
        assert not any(left)
        assert len(transfers) <= len(totals) - (
            most_groups(tuple(totals)) if len(totals) <= 8 else 1
        )


def test_scores_that_do_not_sum_to_zero_are_not_settled():
    reply = granted("book.sheet", book=book("sandayi", [hand(declarer=0, bid=90, points=5)]))
    assert (reply["transfers"], reply["unsettled"]) == (
        [],
        "各家加起来是 -2，不是零，所以不列谁给谁。",
    )


def totals(evening):
    return [[each["key"], each["total"]] for each in granted("book.sheet", book=evening)["people"]]


def remedied(evening):
    """The offer, and the book once it is taken, which must have the totals that it promised."""
    offer = granted("book.remedy", book=evening)["remedy"]
    rows = [*evening["rows"], {**offer["row"], "id": "even"}] if offer["row"] else evening["rows"]
    after = evening | {"rules": offer["rules"] or evening["rules"], "rows": rows}
    assert totals(after) == offer["totals"]
    return offer, after


def test_hands_are_rescored_first_and_then_what_adjustments_leave_is_shared_out():
    hands = [hand(declarer=0, bid=110, points=95)]
    rows = [*hands, row("adjust", note="奖励", people=[[1, 6]])]
    offer, evening = remedied(book("sandayi", rows, rules={"line": "200-bid"}))
    assert offer["rules"] == {"line": "200-bid", "zero_sum": True} and "+6" in offer["why"]
    assert offer["totals"] == [[0, -12], [1, 10], [2, 4], [3, 4]]

    offer, evening = remedied(evening)
    assert [(line["id"], line["total"]) for line in offer["lines"]] == [("r1", 6)]
    assert offer["totals"] == [[0, -13], [1, 8], [2, 2], [3, 3]]
    assert granted("book.remedy", book=evening)["remedy"] is None
    assert granted("book.sheet", book=evening)["transfers"]


@pytest.mark.parametrize("points", [-7, -1, 1, 5, 103])
@pytest.mark.parametrize("game", ["sandayi", "mahjong"])
def test_shares_differ_by_at_most_one_and_spare_whoever_has_only_just_sat_down(game, points):
    even = row("forfeit", note="认输", seat=0, each=2)
    rows = [even, row("adjust", note="奖励", people=[[1, points]])]
    offer, _ = remedied(book(game, rows, lineup=[[4], [1], [2], [3]]))
    shares = dict(offer["row"]["people"])
    assert sorted(shares) == [0, 1, 2, 3] and sum(shares.values()) == -points
    assert max(shares.values()) - min(shares.values()) <= 1


def test_the_chat_text_converts_our_words_but_not_a_name():
    evening = book("mahjong", [hand(winner=1, discarder=2, tai=2)], ["阿发", "小红", "<b>", "😀"])
    assert granted("book.export", book=evening, kind="text", script="zh-Hant")["text"] == (
        "象棋麻將 · 周五牌局\n2026-01-30 · 共 1 局\n\n"
        "1. 小红 +140\n2. 阿发 0\n2. 😀 0\n4. <b> -140\n\n誰給誰\n<b> 給 小红 140 分"
    )


def test_the_chat_text_of_a_team_game_lists_equals_together():
    teams = ([0, 1], [2, 3], [], [])
    evening = book("submarine", [hand(teams, out={"S": 2, "H": None})], lineup=list(teams))
    text = granted("book.export", book=evening, kind="text")["text"]
    assert text.endswith("各组\n1. 红桃 +1\n2. 葵扇 0\n\n个人\n1. 老王、美玲 +1\n3. 阿明、小红 0")


def table(evening):
    text = granted("book.export", book=evening, kind="csv")["text"]
    assert text.startswith("\ufeff") and "\n" not in text.replace("\r\n", "")
    return list(csv.reader(StringIO(text[1:])))


def test_the_csv_has_a_line_a_hand_whose_columns_add_up():
    rows = evenings.mahjong_hands(20)
    header, *lines, total, places = table(book("mahjong", rows))
    expected = evenings.mahjong_totals(rows)[0]
    assert header[3:8] == evenings.NAMES and len(lines) == 20
    assert {len(each) for each in (*lines, total, places)} == {len(header)}
    assert [sum(int(line[column] or 0) for line in lines) for column in range(3, 8)] == expected
    assert list(map(int, total[3:8])) == list(map(int, lines[-1][8:])) == expected
    assert (lines[0][7], lines[-1][4]) == ("", "")


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+86", "-_-", "@Amy", " =A1", "＝1+1", "007", "1-2", "1E5", "3月1日", "May 5", "true"],
)
def test_a_spreadsheet_is_told_that_a_name_or_note_is_text(name):
    rows = [row("adjust", note=name, people=[[0, -5]])]
    header, line, *_ = table(book("sandayi", rows, [name, *"乙丙丁"]))
    assert (header[3], line[2], line[3]) == (f"'{name}", f"'{name}", "-5")


@pytest.mark.parametrize("name", ["<b>", "😀", 'a,"b"', "3号", "May", "E", "小明"])
def test_other_names_are_left_alone(name):
    assert table(book("sandayi", [], [name, *"乙丙丁"]))[0][3] == name
