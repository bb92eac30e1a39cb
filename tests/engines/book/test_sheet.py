"""Totals, and what each game's book carries from hand to hand."""

import pytest

from tests import evenings
from tests.engines.support import granted, refused
from tests.evenings import book, hand, row

DRAGON = "將士象車馬包卒卒"


def sheet(*arguments, page=0, **changes):
    return granted("book.sheet", book=book(*arguments, **changes), page=page)


def totals(reply, of="people"):
    return [each["total"] for each in reply[of]]


def says(reply):
    return " ".join(step["text"] for step in reply["next"]["situation"]["steps"])


@pytest.mark.parametrize("seed", range(5))
def test_sandayi_totals_follow_an_edit_in_the_middle(seed):
    rows = evenings.sandayi_hands(40, seed)
    assert totals(sheet("sandayi", rows)) == evenings.sandayi_totals(rows)
    rows[9] = hand(declarer=2, bid=120, points=0, won_trick=False)
    del rows[20]
    assert totals(sheet("sandayi", rows)) == evenings.sandayi_totals(rows)
    even = sheet("sandayi", rows, rules={"zero_sum": True})
    assert totals(even) == evenings.sandayi_totals(rows, shares=3)


@pytest.mark.parametrize("seed", range(5))
def test_mahjong_totals_and_the_deal_follow_an_edit_in_the_middle(seed):
    rows = evenings.mahjong_hands(40, seed)
    for edit in (rows[9], *(hand(winner=seat, tai=2) for seat in range(4))):
        rows[9] = edit
        reply = sheet("mahjong", rows, lineup=rows[-1]["lineup"], setup={"base": 30, "per_tai": 10})
        expected, carried = evenings.mahjong_totals(rows, 30, 10)
        assert totals(reply) == expected
        assert tuple(reply["next"]["carry"].values()) == carried


def test_a_streak_is_paid_as_the_rules_page_shows():
    rows = [hand(winner=0, discarder=1, tai=0)] * 2 + [hand(winner=2, tai=3)]
    line = sheet("mahjong", rows)["lines"][0]
    assert (line["label"], line["stage"]) == ("第 3 局", "东风东 连2")
    assert line["summary"] == "老王自摸 3 台"
    assert [cell["points"] for cell in line["cells"]] == [-260, -160, 580, -160]
    assert [cell["total"] for cell in line["cells"]] == [20, -440, 580, -160]


def test_the_winds_go_round_into_a_second_game():
    stages = [sheet("mahjong", [hand(winner=None)] * n)["next"]["situation"] for n in (5, 15, 16)]
    assert [each["stage"] for each in stages] == ["南风南", "北风北", "第2将 东风东"]
    assert stages[2]["steps"][1]["text"] == "四圈打完，满 1 将。"


def test_a_book_plays_by_its_own_rules():
    reply = sheet("mahjong", [hand(winner=None)], rules={"dealer_stays_on_draw": True})
    assert says(reply) == "阿明连 1 拉 1，庄家 3 台。"


def test_the_deal_goes_with_the_person_and_a_newcomer_has_no_streak():
    rows = [hand(winner=0, tai=1)]
    assert says(sheet("mahjong", rows, lineup=[[2], [1], [0], [3]])).startswith("阿明连 1 拉 1")
    assert says(sheet("mahjong", rows, lineup=[[4], [1], [2], [3]])).startswith("志强坐庄")


def test_a_reset_names_the_dealer_and_is_not_a_hand():
    rows = [
        row("reset", carry={"dealer": 3, "streak": 1, "passes": 5}),
        hand(winner=1, discarder=3, tai=0),
    ]
    reply = sheet("mahjong", rows)
    assert (reply["hands"], totals(reply)) == (1, [0, 160, 0, -160])
    assert [line["stage"] for line in reply["lines"]] == ["南风南 连1"] * 2


def test_an_edit_that_moves_the_deal_flags_a_later_heavenly_hand():
    heavenly = hand(winner=0, tiles={"hand": "將將士士馬馬兵兵", "events": ["heavenly"]})
    assert not sheet("mahjong", [hand(winner=0, tai=1), heavenly])["flagged"]
    reply = sheet("mahjong", [hand(winner=None), heavenly])
    assert reply["flagged"] == [{"label": "第 2 局", "page": 0}]
    assert reply["lines"][0]["summary"] == "阿明自摸 4 台（门清自摸、四对子）"
    assert "庄家是小红" in reply["lines"][0]["problem"]["text"]
    before = reply["lines"][0]["before"]
    error = refused(
        "book.preview", book=book("mahjong"), before=before, row={"id": "x", **heavenly}
    )
    assert error["rule"] == "tai-heavenly"


def test_a_self_draw_of_no_tai_keeps_its_figures_but_cannot_be_written_anew():
    bare = hand(winner=1, tai=0)
    reply = sheet("mahjong", [bare])
    assert [cell["points"] for cell in reply["lines"][0]["cells"]] == [-120, 320, -100, -100]
    assert reply["flagged"] == []
    anew = {"before": reply["next"]["before"], "row": {"id": "x", **bare}}
    assert refused("book.preview", book=book("mahjong"), **anew)["rule"] == "tai-self-draw"
    granted("book.preview", book=book("mahjong", rules={"tai": {"self_draw": 0}}), **anew)


def test_a_preview_scores_a_row_where_it_stands():
    before = sheet("mahjong", [hand(winner=0, tai=1)])["next"]["before"]
    won = {"id": "x", **hand(winner=0, discarder=2, tiles={"hand": DRAGON})}
    reply = granted("book.preview", book=book("mahjong"), before=before, row=won)
    assert reply["seats"] == [280, 0, -280, 0]  # 一条龙 4, 清一色 1, 门清 1, and 3 for the streak
    swapped = granted(
        "book.situation", book=book("mahjong"), before=before, lineup=[[1], [0], [2], [3]]
    )
    assert swapped["situation"]["marked"] == [1]


def test_the_winner_cuts_or_else_the_seat_after_the_declarer():
    assert says(sheet("sandayi", [hand(declarer=3, bid=80, points=40)])) == "美玲切牌，阿明先摸。"
    assert says(sheet("sandayi", [hand(declarer=3, bid=80, points=45)])) == "阿明切牌，小红先摸。"


def test_submarine_totals_go_by_team_and_by_person():
    first, second = ([0, 1], [2, 3], [4], []), ([0, 2], [1, 3], [4], [])
    rows = [
        hand(first, out={"S": None, "H": 2, "C": 1}),
        hand(second, out={"S": 3, "H": 3, "C": 1}, cheated=["C"]),
        row("adjust", second, note="唱歌", seats=[0, 2, 0, 0], people=[[0, -1]]),
    ]
    reply = sheet("submarine", rows, lineup=list(second))
    assert totals(reply, "columns") == [2, 3, -1]
    assert totals(reply) == [1, 4, 1, 3, -1]
    assert [each["place"] for each in reply["people"]] == [3, 1, 3, 2, 5]
    assert reply["lines"][1]["summary"] == "葵扇、红桃并列第一，梅花中弹不认"
    assert (says(reply), reply["transfers"]) == ("梅花先开火。", [])


def test_teams_out_together_throw_for_the_next_game():
    nobody = ([], [], [], [])
    reply = sheet(
        "submarine", [hand(nobody, out={"C": 1, "S": 1, "H": None})], names=[], lineup=list(nobody)
    )
    assert (says(reply), totals(reply, "columns")) == ("葵扇、梅花猜拳，赢的先开火。", [0, 1, 0])


def test_adjustments_change_totals_but_not_the_deal():
    rows = [
        row("forfeit", note="诈胡", seat=1, each=100),
        row("adjust", note="补分", people=[[4, 50], [0, -50]]),
    ]
    reply = sheet("mahjong", rows)
    assert totals(reply) == [50, -300, 100, 100, 50]
    assert [line["summary"] for line in reply["lines"]] == ["补分", "诈胡：小红赔每家 100"]
    assert (reply["hands"], reply["next"]["situation"]["stage"]) == (0, "东风东")


def test_namesakes_are_told_apart():
    reply = sheet("sandayi", names=["小明", "小明", "小明（2）", "小明"])
    assert reply["names"] == ["小明", "小明（3）", "小明（2）", "小明（4）"]


def test_a_long_book_comes_a_page_at_a_time():
    rows = evenings.sandayi_hands(700)
    newest, oldest = sheet("sandayi", rows), sheet("sandayi", rows, page=99)
    assert (newest["pages"][0], newest["pages"][-1]) == ("第 671–700 局", "第 1–10 局")
    assert (len(newest["lines"]), oldest["lines"][-1]["label"]) == (30, "第 1 局")
    chart = newest["chart"]
    assert len(chart["rows"]) == 121
    assert [series[-1] for series in chart["series"]] == evenings.sandayi_totals(rows)
    assert [each[60] for each in chart["series"]] == evenings.sandayi_totals(rows[:350])


def test_a_remembered_row_is_still_checked_against_its_book():
    rows = [hand((0, 1, 2, 4), winner=1, tai=1)]
    sheet("mahjong", rows)
    assert (
        "第 5 个人"
        in refused("book.sheet", book=book("mahjong", rows, evenings.NAMES[:4]))["message"]
    )
    sheet("mahjong", rows)
    rows[0]["hand"]["tai"] = True
    assert "台数" in refused("book.sheet", book=book("mahjong", rows))["message"]


@pytest.mark.parametrize(
    ("game", "bad", "cause"),
    [
        ("sandayi", hand(declarer=0, bid=85, points=0), "不能叫 85"),
        ("sandayi", hand(declarer=-1, bid=80, points=0), "庄家"),
        ("sandayi", hand((0, 0, 1, 2), declarer=0, bid=80, points=0), "阿明不能同时"),
        ("sandayi", hand((0, 1, 2, []), declarer=0, bid=80, points=0), "坐满 4 个人"),
        ("mahjong", hand(winner=1, discarder=1, tai=1), "自己打出"),
        ("mahjong", hand(winner=1), "二选一"),
        ("mahjong", hand(winner=None, tai=1), "流局"),
        ("mahjong", hand(winner=9, tiles={"hand": DRAGON, "events": ["heavenly"]}), "胡牌的人"),
        ("mahjong", row("reset", carry={"dealer": 4}), "庄家"),
        ("mahjong", row("forfeit", note=" ", seat=0, each=1), "备注不能空着"),
        ("mahjong", row("adjust", note="x", people=[[1, 0]]), "还没有给谁"),
        ("mahjong", row("adjust", note="x", people=[[-1, 5]]), "名单上没有"),
        ("submarine", hand(out={"S": None, "H": None}), "没打完"),
    ],
)
def test_an_impossible_row_is_refused_by_its_number(game, bad, cause):
    rows = [row("adjust", note="x", people=[[0, 1]]), bad]
    message = refused("book.sheet", book=book(game, rows))["message"]
    assert message.startswith("第 2 行有误") and cause in message


def test_balances_follow_the_person_and_name_whoever_is_under_the_minimum():
    rows = [hand(winner=1, discarder=2, tai=5)]
    assert sheet("mahjong", rows)["next"]["balances"] is None
    ahead = sheet("mahjong", rows, setup={"start": 500}, lineup=[[2], [1], [4], [3]])["next"]
    assert ahead["balances"] == [300, 700, 500, 500]
    assert [step["text"] for step in ahead["warnings"]] == ["老王不够开局要的 400 点。"]
