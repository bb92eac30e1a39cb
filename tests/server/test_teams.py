"""A room whose seats are teams."""

from itertools import chain
from time import sleep

import pytest

from kaizhuo.submarine.rules import Rules
from kaizhuo.submarine.steward import STEWARD
from tests.games.submarine.partying import arrive, crews, leave, party, play
from tests.server.guests import Guest, open_room

SMALL = {"rules": {"teams": 2, "size": 2}, "setup": {"first": ["S"]}}


def sizes(guest):
    return [len(seat["people"]) for seat in guest.latest()["seats"]]


def four(serve, **options):
    host = open_room(serve(), "submarine", **SMALL, **options)
    return host, arrive(host, "甲", "乙", "丙", "丁")


@pytest.mark.parametrize(
    ("people", "teams", "size"),
    [(2, 2, 3), (6, 2, 3), (9, 3, 3), (12, 4, 3), (18, 3, 6), (20, 4, 5), (52, 4, 13), (60, 4, 13)],
)
def test_teams_suit_the_crowd(people, teams, size):
    assert STEWARD.compere.rules_for(Rules(), people) == Rules(teams, size)


def test_teams_grow_as_people_come_until_there_are_52(serve):
    host = open_room(serve(), "submarine")
    for number in range(53):
        host.do("add", name=f"客{number}")
    assert sizes(host) == [13] * 4
    assert [each["name"] for each in host.frame["room"]["members"] if each["waits"]] == ["客52"]


def test_a_deal_makes_equal_teams_and_fewer_teams_leave_nobody_out(serve):
    host = open_room(serve(), "submarine")
    guests = arrive(host, *"甲乙丙丁戊己庚辛壬")
    host.do("bot", seat=3, level=1)
    assert guests[0].refused("deal")["code"] == "owner"
    host.do("deal")
    assert sizes(host) == [3, 3, 3]
    host.do("terms", rules={"teams": 2, "size": 3}, setup={})
    assert sizes(host) == [5, 4]
    assert sorted(chain(*crews(host))) == sorted("甲乙丙丁戊己庚辛壬")


def test_a_team_is_renamed_by_its_own_people_or_the_owner(serve):
    host, guests = four(serve)
    guests[0].do("name_team", seat=0, name=" 深海  一号 ")
    assert guests[0].refused("name_team", seat=1, name="笨蛋")["code"] == "owner"
    assert "最多 8 个字" in host.refused("name_team", seat=1, name="一二三四五六七八九")["message"]
    assert "已经有" in host.refused("name_team", seat=1, name="深海 一号")["message"]
    assert party(host)["teams"] == ["深海 一号", "红桃"]
    host.do("name_team", seat=0, name="")
    assert party(host)["teams"] == ["葵扇", "红桃"]


def test_a_hiding_place_reaches_team_mates_and_nobody_else(serve):
    def heard(rank):
        host, guests = four(serve)
        screen = Guest(host.address, host.code).join(screen=True)
        host.do("start")
        guests[0].act("draw", card=0)
        guests[0].act("deploy", ranks=[rank])
        assert guests[2].latest()["parts"][0]["action"]["ranks"] == [rank]
        for guest in guests[1:]:
            guest.act("deploy", ranks=["2"])
        frames = [each.latest() for each in (screen, host, guests[1])]
        return [(x["view"]["seas"], x["parts"], x["room"]["party"]["show"]) for x in frames]

    assert heard("7") == heard("K")


def test_a_screen_has_no_name_no_seat_and_never_the_room(serve):
    host = open_room(serve(), "submarine")
    screen = Guest(host.address, host.code).join(screen=True, sit=True)
    assert "大屏" in screen.refused("sit", seat=0)["message"]
    leave(host)
    [guest] = arrive(host, "甲")
    room = screen.back().frame["room"]
    assert (room["owner"], len(room["members"]), room["party"]["screen"]) == (guest.member, 1, True)


def test_a_locked_room_admits_a_screen_that_the_owner_vouches_for_and_nobody_else(serve):
    host, guests = four(serve)
    host.do("adjust", policy={"locked": True})
    for fields in (
        {"screen": True},
        {"screen": True, "voucher": guests[0].token},
        {"voucher": host.token},
    ):
        assert Guest(host.address, host.code).knock(**fields)["error"]["code"] == "locked"
    screen = Guest(host.address, host.code).join(screen=True, voucher=host.token)
    assert (screen.frame["room"]["party"]["screen"], screen.frame["person"]) == (True, None)
    assert screen.token != host.token


def test_late_arrivals_take_a_leavers_place_then_a_bots_and_then_widen_the_teams(serve):
    host = open_room(serve(), "submarine", **SMALL)
    guests = arrive(host, "甲", "乙", "丙")
    host.do("bot", seat=1, level=1)
    host.do("start")
    leave(guests.pop())
    guests += arrive(host, "戊", "己")
    assert "打完" in host.refused("sit", seat=1, member=guests[0].member)["message"]
    play(host, guests)
    assert crews(host) == [["甲", "丙"], ["乙", "新手"]]
    host.do("start")
    assert crews(host) == [["甲", "戊"], ["乙", "己"]]
    play(host, guests)
    guests += arrive(host, "庚")
    host.do("sit", seat=1, member=guests[0].member)
    host.do("start")
    assert crews(host) == [["戊", "庚", "戊"], ["甲", "乙", "己"]]
    assert play(host, guests)["number"] == 3
    assert len(host.do("book", title="今晚", date="2026-01-01")["book"]["rows"]) == 4


def test_a_late_arrival_who_has_gone_again_is_not_seated(serve):
    host, guests = four(serve)
    host.do("start")
    [late] = arrive(host, "戊")
    late.close()
    host.until(lambda frame: frame["room"]["members"][-1]["signal"] == 0)
    host.do("cover", member=late.member)
    play(host, guests)
    assert sizes(host) == [2, 2]


def test_the_last_of_a_team_stays_in_it(serve):
    host = open_room(serve(), "submarine", **SMALL)
    guests = arrive(host, "甲", "乙")
    host.do("start")
    play(host, guests)
    assert "只剩一个人" in guests[0].refused("sit", seat=None)["message"]


def test_the_clock_waits_for_the_show_and_stands_still_in_a_pause(serve):
    host, guests = four(serve, options={"seconds": 10})
    host.do("teach")
    assert host.frame["timing"]["deadline"] == pytest.approx(host.frame["timing"]["lull"] + 10)
    assert host.frame["timing"]["lull"] > 40
    host.do("hurry")
    host.do("pause", on=True)
    left = host.frame["timing"]["deadline"]
    sleep(0.3)
    assert guests[0].back().frame["ask"]["seconds"] == left <= 10
    host.do("pause", on=False)
    assert host.frame["timing"]["deadline"] > left - 0.29


def test_a_round_ends_in_a_count_that_the_host_can_cut_short(serve):
    host, guests = four(serve, options={"pace": "normal"})
    host.do("start")
    guests[0].act("draw", card=0)
    for guest in guests:
        guest.act("deploy", ranks=["K"])
    host.latest()
    play(host, guests, lambda frame: frame["view"]["round"] == 2)
    assert party(host)["show"]["briefing"]["round"] == 1
    assert host.frame["timing"]["lull"] > 10
    host.do("hurry")
    assert host.frame["timing"]["lull"] == 0


def test_the_host_skips_an_ask_once_and_acts_only_for_someone_who_is_away(serve):
    host, guests = four(serve)
    host.do("start")
    [asked] = party(host)["awaited"]
    draw = {"person": asked["person"], "ask": asked["ask"], "action": {"type": "draw", "card": 0}}
    assert "还在线" in host.refused("act_for", **draw)["message"]
    for _ in range(2):
        host.do("skip", asks=[[asked["person"], asked["ask"]]])
    assert len(party(host)["awaited"]) == 4
    assert guests[0].latest()["lapsed"]["action"]["type"] == "draw"


def test_other_games_have_no_party(serve):
    host = open_room(serve(), "mahjong")
    assert party(host) is None
    assert "分组玩" in host.refused("pause", on=True)["message"]
